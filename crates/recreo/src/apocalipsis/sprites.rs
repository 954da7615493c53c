//! The game's drawings, which are SVG files built into the program.

use gtk::prelude::*;
use screens::apocalipsis::Icon;

pub use crate::paint::sprite::Sprite;
use crate::widgets;

macro_rules! sprites {
    ($($name:ident $file:literal)*) => {
        $(pub const $name: Sprite = Sprite::new(include_str!(concat!("../../art/apocalipsis/", $file, ".svg")));)*
    };
}

sprites! {
    TOM "tom" ZOMBIE "zombie" SLEEPER "sleeper" SNORE "snore" DETECTOR "detector" SPARKLE "sparkle"
    BARRICADE "barricade" LAMP "lamp" SANDBAGS "sandbags" FLAME "flame"
    PHOTOGRAPH "photograph" MANGOS "mangos" STATION "station" FLARE "flare" SMOKE "smoke"
    BEWITCHED "bewitched" DOZING "dozing" NEIGHBOUR "neighbour" SORCERER "sorcerer" RUNE "rune"
    HALO "halo" TARGET "target" CROSS "cross" POINTER "pointer" STAR "star" NO_STAR "no-star" LOCK "lock"
    LOGO "logo" STUDIO "studio" DISK "disk" DOOR "door" NOTEBOOK "notebook" MOUNTAIN "mountain"
    CALENDAR "calendar" LANTERN "lantern" CLIPBOARD "clipboard"
}

impl From<Icon> for Sprite {
    fn from(icon: Icon) -> Self {
        match icon {
            Icon::Disk => DISK,
            Icon::Zombie => ZOMBIE,
            Icon::Door => DOOR,
            Icon::Notebook => NOTEBOOK,
            Icon::Studio => STUDIO,
            Icon::Tom => TOM,
            Icon::Mountain => MOUNTAIN,
            Icon::Calendar => CALENDAR,
            Icon::Lantern => LANTERN,
            Icon::Clipboard => CLIPBOARD,
            Icon::Sparkle => SPARKLE,
        }
    }
}

/// Three stars, of which so many are earned.
pub fn stars(earned: u32, name: &str) -> gtk::Box {
    let row = gtk::Box::builder()
        .accessible_role(gtk::AccessibleRole::Img)
        .halign(gtk::Align::Center)
        .spacing(2)
        .build();
    widgets::name_for_screen_reader(&row, name);
    for star in 0..3 {
        let sprite = if star < earned { STAR } else { NO_STAR };
        row.append(&sprite.widget("star"));
    }
    row
}
