//! The screens and styles that a tour is taken in.

/// A desktop to tour on.
#[derive(Clone, Copy)]
pub struct Look {
    pub name: &'static str,
    pub size: (u32, u32),
    pub scale: u32,
    /// The variable that sets its style, and its value.
    pub style: (&'static str, &'static str),
}

/// What a panel leaves of an 800×600 screen.
const SMALL: (u32, u32) = (800, 568);

const LIGHT: (&str, &str) = ("ADW_DEBUG_COLOR_SCHEME", "prefer-light");
const DARK: (&str, &str) = ("ADW_DEBUG_COLOR_SCHEME", "prefer-dark");
const CONTRAST: (&str, &str) = ("ADW_DEBUG_HIGH_CONTRAST", "1");

/// That of the documents.
pub const MANUAL: Look = Look { name: "manual", size: (900, 640), scale: 1, style: LIGHT };

/// Those that every screen should be looked at in.
pub const LOOKS: [Look; 9] = [
    Look { name: "light-800", size: SMALL, scale: 1, style: LIGHT },
    Look { name: "dark-800", size: SMALL, scale: 1, style: DARK },
    Look { name: "contrast-800", size: SMALL, scale: 1, style: CONTRAST },
    Look { name: "light-1600", size: (1600, 900), scale: 1, style: LIGHT },
    Look { name: "dark-2x", size: (1600, 1200), scale: 2, style: DARK },
    Look { name: "phone-360", size: (360, 640), scale: 1, style: LIGHT },
    Look { name: "half-683", size: (683, 700), scale: 1, style: LIGHT },
    Look { name: "low-480", size: (800, 480), scale: 1, style: DARK },
    Look { name: "monitor-1920", size: (1920, 1080), scale: 1, style: LIGHT },
];
