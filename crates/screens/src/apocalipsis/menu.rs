//! The two carousels, and the ways to play.

use apocalipsis::Tier;
use apocalipsis::campaign::ALL_STARS;
use messages::{Text, text};

use super::action::Action;
use super::names::city_name;
use players::apocalipsis::progress::Progress;

/// The picture of an item of a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is named for what it shows")]
pub enum Icon {
    Disk,
    Zombie,
    Door,
    Notebook,
    Studio,
    Tom,
    Mountain,
    Calendar,
    Lantern,
    Clipboard,
    Sparkle,
    Pencil,
}

/// An item of a menu.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MenuItem {
    /// Its picture.
    pub icon: Icon,
    /// Its name.
    pub label: Text,
    /// What it does, or while it is locked why it cannot.
    pub description: Text,
    /// Whether it is inactive.
    pub locked: bool,
    /// What choosing it does.
    pub action: Action,
}

/// Items of which one is in front.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Menu {
    /// Its heading.
    pub title: Text,
    /// Its items, from left to right.
    pub items: Vec<MenuItem>,
    /// How many places it has turned; this goes on counting as it wraps round.
    pub turned: i32,
    /// The tier of dealt cities, in the menu that deals them.
    pub tier: Option<Tier>,
}

impl Menu {
    /// The item in front.
    pub fn front(&self) -> &MenuItem {
        &self.items[self.front_place()]
    }

    /// Its place among the items.
    pub fn front_place(&self) -> usize {
        self.turned.rem_euclid(self.items.len() as i32) as usize
    }

    /// How many places to turn, by the shorter way round, to bring the item at a place to the front.
    pub fn turn_to(&self, place: usize) -> i32 {
        let count = self.items.len() as i32;
        let half = count / 2;
        (place as i32 - self.turned + half).rem_euclid(count) - half
    }

    /// The main menu. The game is locked until it is installed.
    pub(super) fn main(is_installed: bool, turned: i32) -> Self {
        let about_installing =
            if is_installed { text!("installed-about") } else { text!("installation-about") };
        let about_the_game = if is_installed { text!("game-about") } else { text!("locked") };
        let game = item(Icon::Zombie, text!("game"), about_the_game, Action::GameMenu);
        let items = vec![
            item(Icon::Disk, text!("installation"), about_installing, Action::Install),
            MenuItem { locked: !is_installed, ..game },
            item(Icon::Door, text!("quit"), text!("quit-about"), Action::Quit),
        ];
        Self { title: text!("main-menu"), items, turned, tier: None }
    }

    /// The game's own menu.
    pub(super) fn game(turned: i32) -> Self {
        let instructions = text!("help-instructions");
        let items = vec![
            item(Icon::Zombie, text!("game"), text!("modes-about"), Action::Modes),
            item(Icon::Notebook, instructions, text!("instructions-about"), Action::Instructions),
            item(Icon::Studio, text!("credits"), text!("credits-about"), Action::Credits),
            item(Icon::Door, text!("quit"), text!("leave-about"), Action::Back),
        ];
        Self { title: text!("game-menu"), items, turned, tier: None }
    }

    /// The ways to play: the story, a random city, and then the lesser ones.
    pub(super) fn modes(progress: &Progress, turned: i32) -> Self {
        let story = text!("mode-story-about", stars = progress.campaign_stars(), most = ALL_STARS);
        let deal = |practice| Action::Deal { practice };
        let mut items = vec![
            item(Icon::Mountain, text!("mode-story"), story, Action::Story),
            item(Icon::Tom, text!("mode-new"), text!("mode-new-about"), deal(false)),
            item(Icon::Calendar, text!("mode-daily"), text!("mode-daily-about"), Action::Daily),
            item(Icon::Lantern, text!("mode-practice"), text!("mode-practice-about"), deal(true)),
            item(Icon::Clipboard, text!("mode-paste"), text!("mode-paste-about"), Action::Paste),
            item(Icon::Pencil, text!("editor"), text!("editor-about"), Action::Workshop),
        ];
        if let Some(about) = left_off(progress) {
            items.push(item(Icon::Sparkle, text!("continue"), about, Action::Resume));
        }
        Self { title: text!("modes"), items, turned, tier: Some(progress.tier()) }
    }
}

fn item(icon: Icon, label: Text, description: Text, action: Action) -> MenuItem {
    MenuItem { icon, label, description, locked: false, action }
}

/// Where the player last left a city half played.
fn left_off(progress: &Progress) -> Option<Text> {
    let left = progress.unfinished.last()?;
    Some(text!("mode-resume-about", city = city_name(&left.origin), steps = left.keys.len()))
}

/// The city that a returning player goes on with: the one left half played, or the story's next.
pub(super) fn way_back_in(progress: &Progress) -> Option<Text> {
    let next = || Some(text!("title-next", city = city_name(&progress.next_place()?.into())));
    left_off(progress).or_else(next)
}
