//! The short tune of each district of Apocalipsis.

use apocalipsis::campaign::District;

use super::note::{Note, Voice};

/// A few bars.
struct Tune {
    voice: Voice,
    /// The seconds that a beat lasts.
    beat: f32,
    /// Each note's MIDI number, and its beats.
    melody: &'static [(u8, u8)],
    /// The same for the low notes under it.
    bass: &'static [(u8, u8)],
}

/// A note rings on for so many times its own length.
const RING: f32 = 1.6;

const fn tune(district: District) -> Tune {
    match district {
        // Church bells in a minor key.
        District::Centre => Tune {
            voice: Voice::Chime,
            beat: 0.22,
            melody: &[(69, 2), (72, 1), (71, 1), (64, 2), (68, 1), (71, 1), (69, 3)],
            bass: &[(45, 4), (40, 4), (45, 3)],
        },
        // A waltz.
        District::Altamira => Tune {
            voice: Voice::Glide(1.0),
            beat: 0.17,
            melody: &[(74, 3), (78, 2), (81, 1), (79, 2), (76, 2), (73, 2), (74, 3)],
            bass: &[(50, 6), (45, 6), (50, 3)],
        },
        // A quick joropo, in threes against twos.
        District::Market => Tune {
            voice: Voice::Strum,
            beat: 0.13,
            melody: &[
                (67, 1),
                (71, 1),
                (74, 1),
                (76, 1),
                (72, 1),
                (69, 1),
                (78, 2),
                (74, 2),
                (69, 2),
                (79, 4),
            ],
            bass: &[(43, 3), (48, 3), (50, 6), (43, 4)],
        },
        // The doors' chime, over the beat of the wheels.
        District::Metro => Tune {
            voice: Voice::Chime,
            beat: 0.15,
            melody: &[(82, 3), (77, 5), (82, 1), (84, 2), (77, 4)],
            bass: &[(46, 1), (46, 3), (46, 1), (46, 3), (46, 1), (46, 3), (41, 3)],
        },
        // Drums that climb the steps, off the beat.
        District::Petare => Tune {
            voice: Voice::Wood,
            beat: 0.12,
            melody: &[(67, 3), (70, 3), (72, 2), (74, 2), (77, 1), (74, 2), (77, 3), (79, 3)],
            bass: &[(43, 6), (48, 4), (50, 6), (43, 3)],
        },
        // Open fifths that rise.
        District::CableCar => Tune {
            voice: Voice::Glide(1.01),
            beat: 0.2,
            melody: &[(64, 1), (71, 2), (68, 1), (75, 2), (71, 1), (78, 2), (83, 3)],
            bass: &[(52, 6), (47, 3), (52, 3)],
        },
        // A phrase and its mirror image, like the sorcerer's steps.
        District::Avila => Tune {
            voice: Voice::Strum,
            beat: 0.2,
            melody: &[(62, 1), (63, 1), (68, 3), (62, 1), (61, 1), (56, 2), (62, 3)],
            bass: &[(38, 5), (44, 4), (38, 3)],
        },
    }
}

/// The notes of a district's tune.
pub fn notes(district: District) -> Vec<Note> {
    let Tune { voice, beat, melody, bass } = tune(district);
    let mut notes = Vec::new();
    for (line, voice, loudness) in [(melody, voice, 0.2), (bass, Voice::Strum, 0.14)] {
        let mut start = 0.0;
        for &(key, beats) in line {
            let length = beat * f32::from(beats);
            let pitch = 440.0 * ((f32::from(key) - 69.0) / 12.0).exp2();
            notes.push(Note(voice, start, RING * length, pitch, loudness));
            start += length;
        }
    }
    notes
}
