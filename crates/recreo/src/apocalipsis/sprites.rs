//! The game's drawings, which are SVG files built into the program.

use apocalipsis::campaign::District;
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
    PENCIL "pencil" ERASER "eraser" CURSOR "cursor" FLASH "flash" CARACAS "caracas"
    CENTRE "views/centre" ALTAMIRA "views/altamira" MARKET "views/market" METRO "views/metro"
    PETARE "views/petare" CABLE_CAR "views/cable-car" AVILA "views/avila"
    HEDGE "barricades/hedge" BALUSTRADE "barricades/balustrade"
    CRATES "barricades/crates" STALL "barricades/stall"
    TURNSTILE "barricades/turnstile" PILLAR "barricades/pillar"
    BRICK_HOUSE "barricades/brick-house" PAINTED_HOUSE "barricades/painted-house"
    CABLE_DRUM "barricades/cable-drum" GIRDER "barricades/girder"
    BOULDER "barricades/boulder" LOGS "barricades/logs"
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
            Icon::Pencil => PENCIL,
        }
    }
}

/// The picture of a district.
pub fn view(district: District) -> Sprite {
    match district {
        District::Centre => CENTRE,
        District::Altamira => ALTAMIRA,
        District::Market => MARKET,
        District::Metro => METRO,
        District::Petare => PETARE,
        District::CableCar => CABLE_CAR,
        District::Avila => AVILA,
    }
}

/// What blocks the way in a district: the commoner thing, and the other.
pub fn barricades(district: District) -> [Sprite; 2] {
    match district {
        District::Centre => [BARRICADE, SANDBAGS],
        District::Altamira => [HEDGE, BALUSTRADE],
        District::Market => [CRATES, STALL],
        District::Metro => [TURNSTILE, PILLAR],
        District::Petare => [BRICK_HOUSE, PAINTED_HOUSE],
        District::CableCar => [GIRDER, CABLE_DRUM],
        District::Avila => [BOULDER, LOGS],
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
