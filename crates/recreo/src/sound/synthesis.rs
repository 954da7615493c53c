//! Every sound is a few struck tones and puffs of noise, worked out when it is wanted.

use std::f32::consts::TAU;
use std::num::NonZero;

use screens::shell::Sound;

use super::note::{Note, Voice};
use super::tunes;
use crate::paint::drawing::noise;

/// Samples a second.
pub const RATE: NonZero<u32> = NonZero::new(44_100).expect("it is not zero");

/// The seconds in which a note swells, so that it does not begin with a click.
const ATTACK: f32 = 0.002;

/// A sound that follows another, such as a crowning after its move, begins with a rest.
fn score(sound: Sound) -> Vec<Note> {
    use Voice::{Chime, Glide, Puff, Throat, Wood};
    let notes: &[Note] = match sound {
        Sound::Tune(district) => return tunes::notes(district),
        Sound::Move => &[Note(Wood, 0.0, 0.09, 430.0, 0.42), Note(Puff, 0.0, 0.02, 3500.0, 0.25)],
        Sound::Capture => &[
            Note(Wood, 0.0, 0.07, 640.0, 0.42),
            Note(Puff, 0.0, 0.025, 5000.0, 0.3),
            Note(Wood, 0.075, 0.13, 330.0, 0.5),
        ],
        Sound::Crown => &[
            Note(Chime, 0.1, 0.35, 784.0, 0.2),
            Note(Chime, 0.19, 0.35, 1047.0, 0.2),
            Note(Chime, 0.28, 0.5, 1568.0, 0.17),
        ],
        Sound::Step => {
            &[Note(Glide(0.6), 0.0, 0.08, 190.0, 0.3), Note(Puff, 0.0, 0.07, 1300.0, 0.3)]
        }
        Sound::Bump => &[Note(Wood, 0.0, 0.1, 150.0, 0.35), Note(Wood, 0.09, 0.12, 120.0, 0.3)],
        Sound::Groan => &[Note(Throat, 0.1, 0.55, 105.0, 0.2)],
        Sound::Pill => &[Note(Glide(2.1), 0.0, 0.13, 480.0, 0.3)],
        Sound::Crash => {
            &[Note(Puff, 0.0, 0.4, 1100.0, 0.7), Note(Glide(0.3), 0.0, 0.4, 210.0, 0.4)]
        }
        Sound::Win => &[
            Note(Chime, 0.3, 0.3, 523.3, 0.2),
            Note(Chime, 0.41, 0.3, 659.3, 0.2),
            Note(Chime, 0.52, 0.3, 784.0, 0.2),
            Note(Chime, 0.66, 0.8, 1046.5, 0.2),
            Note(Chime, 0.66, 0.8, 523.3, 0.12),
        ],
        Sound::Over => &[Note(Chime, 0.3, 0.4, 392.0, 0.22), Note(Chime, 0.52, 0.7, 293.7, 0.22)],
    };
    notes.to_vec()
}

/// A sound's samples, from -1 to 1.
pub fn samples(sound: Sound) -> Vec<f32> {
    let rate = RATE.get() as f32;
    let mut mix = Vec::new();
    for Note(voice, start, length, pitch, loudness) in score(sound) {
        let first = (start * rate) as usize;
        let count = (length * rate) as usize;
        mix.resize(mix.len().max(first + count), 0.0);
        let mut phase = 0.0_f32;
        let mut filtered = 0.0;
        for (index, sample) in mix[first..first + count].iter_mut().enumerate() {
            let time = index as f32 / rate;
            let share = index as f32 / count as f32;
            let bend = match voice {
                Voice::Glide(end) => end.powf(share),
                Voice::Throat => 1.15 - 0.35 * share + 0.04 * (TAU * 9.0 * time).sin(),
                _ => 1.0,
            };
            phase += TAU * pitch * bend / rate;
            // Higher partials die sooner.
            let partial = |ratio: f32| (ratio * phase).sin() * (-2.0 * ratio * share).exp() / ratio;
            let wave = match voice {
                Voice::Wood => partial(1.0) + partial(2.4) + partial(4.1),
                Voice::Chime => partial(1.0) + 0.6 * partial(2.0) + 0.5 * partial(3.0),
                Voice::Strum => [1.0, 2.0, 3.0, 4.0, 5.0].map(partial).iter().sum(),
                Voice::Glide(_) => phase.sin(),
                Voice::Throat => {
                    (3.0 * phase.sin() + (3.0 * phase).cos()).tanh() * (6.0 * share).min(1.0)
                }
                Voice::Puff => {
                    let white = 2.0 * noise(index as u32) as f32 - 1.0;
                    filtered += (white - filtered) * TAU * pitch / rate;
                    filtered
                }
            };
            *sample += wave * loudness * (time / ATTACK).min(1.0) * (1.0 - share).powi(2);
        }
    }
    mix
}

#[cfg(test)]
mod tests {
    use apocalipsis::campaign::District;

    use super::*;

    fn check(sound: Sound, seconds: std::ops::Range<f32>) {
        let samples = samples(sound);
        let peak = samples.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
        assert!((0.1..0.8).contains(&peak), "{sound:?} peaks at {peak}");
        assert!(seconds.contains(&(samples.len() as f32 / RATE.get() as f32)), "{sound:?}");
        assert!(samples[0] == 0.0 && samples[samples.len() - 1].abs() < 1e-3, "{sound:?}");
    }

    #[test]
    fn every_sound_is_short_audible_unclipped_and_ends_in_silence() {
        use Sound::*;
        for sound in [Move, Capture, Crown, Step, Bump, Groan, Pill, Crash, Win, Over] {
            check(sound, 0.0..1.5);
        }
    }

    #[test]
    fn each_district_has_a_short_tune_of_its_own() {
        let mut heard = Vec::new();
        for district in District::ALL {
            check(Sound::Tune(district), 2.0..3.5);
            let pitches: Vec<_> = tunes::notes(district).iter().map(|note| note.3).collect();
            assert!(!heard.contains(&pitches), "{district:?}");
            heard.push(pitches);
        }
    }
}
