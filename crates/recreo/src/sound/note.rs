//! What every sound and tune is written in.

/// What a note is played on.
#[derive(Clone, Copy)]
pub enum Voice {
    /// Partials that are not in tune with each other, as in a block of wood.
    Wood,
    /// A small bell.
    Chime,
    /// A plucked string.
    Strum,
    /// A plain tone that slides to this multiple of its pitch.
    Glide(f32),
    /// A wavering, reedy tone.
    Throat,
    /// Noise with little above its pitch.
    Puff,
}

/// Its voice, its start and length in seconds, its pitch in hertz, and its loudness.
#[derive(Clone, Copy)]
pub struct Note(pub Voice, pub f32, pub f32, pub f32, pub f32);
