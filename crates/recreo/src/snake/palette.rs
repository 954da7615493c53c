//! The colours of a garden, in each season by day and by night.

use snake::garden::Season;

/// What night shades everything towards.
const NIGHT: u32 = 0x0A1636;

/// A season at a time of day. The classic game and duels are played in spring.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Palette {
    /// The season.
    pub season: Season,
    /// Whether it is night.
    pub is_night: bool,
}

impl Palette {
    /// The two colours that the cells take by turns, and that of the tufts on them.
    pub fn lawn(self) -> [u32; 3] {
        match (self.season, self.is_night) {
            (Season::Spring, false) => [0xA9DC72, 0x9FD468, 0x7DB94C],
            (Season::Summer, false) => [0xE0E58A, 0xD6DD7C, 0xB2BC4E],
            (Season::Autumn, false) => [0xD9BC8C, 0xD0B180, 0xB08C58],
            (Season::Winter, false) => [0xF2F8FD, 0xE5EFF8, 0xB9D0E6],
            (Season::Spring, true) => [0x173A3C, 0x143335, 0x24534E],
            (Season::Summer, true) => [0x283A30, 0x23342B, 0x3E5539],
            (Season::Autumn, true) => [0x362B36, 0x302630, 0x513D40],
            (Season::Winter, true) => [0x2A3D68, 0x263860, 0x46608F],
        }
    }

    /// A hedge's depths, and the two colours of its leaves. At night the moon is on them.
    pub fn hedge(self) -> [u32; 3] {
        let by_day = match self.season {
            Season::Spring => [0x23693A, 0x2F8547, 0x3A9652],
            Season::Summer => [0x14553A, 0x1B7048, 0x268556],
            Season::Autumn => [0x6E2A14, 0xB8481C, 0xD8702A],
            Season::Winter => [0x173F45, 0x20595A, 0x2B6E68],
        };
        let [depths, leaves, other_leaves] = by_day;
        match (self.is_night, self.season) {
            (false, _) => by_day,
            (true, Season::Autumn) => {
                [mix(depths, NIGHT, 0.6), mix(leaves, NIGHT, 0.2), mix(other_leaves, NIGHT, 0.2)]
            }
            (true, _) => [
                mix(depths, NIGHT, 0.7),
                mix(leaves, 0x5FB0C0, 0.2),
                mix(other_leaves, 0x5FB0C0, 0.25),
            ],
        }
    }

    /// The colour of something small that lies about, in this light.
    pub fn lit(self, colour: u32) -> u32 {
        if self.is_night { mix(colour, NIGHT, 0.5) } else { colour }
    }
}

/// A colour so far on the way to another, from 0 to 1.
fn mix(colour: u32, other: u32, share: f64) -> u32 {
    let channel = |shift: u32| {
        let [own, other] = [colour, other].map(|colour| f64::from(colour >> shift & 0xFF));
        ((own + (other - own) * share) as u32) << shift
    };
    channel(16) | channel(8) | channel(0)
}
