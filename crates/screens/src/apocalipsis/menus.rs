//! The three carousels.

use messages::{Text, text};

use super::city_page::city_name;
use super::{Action, Apocalipsis, Icon, Menu, MenuItem, Page, campaign};

fn item(icon: Icon, label: Text, description: Text, action: Action) -> MenuItem {
    MenuItem { icon, label, description, locked: false, action }
}

impl Apocalipsis {
    pub(super) fn turn_carousel(&mut self, places: i32) {
        if matches!(self.page(), Page::Menu(_)) {
            self.turned = self.turned.wrapping_add(places);
            self.notice = None;
        }
    }

    pub(super) fn main_menu(&self) -> Menu {
        let locked = self.installation.owner.is_none();
        let (install, game) = if locked {
            (text!("installation-about"), text!("locked"))
        } else {
            (text!("installed-about"), text!("game-about"))
        };
        self.menu(
            text!("main-menu"),
            vec![
                item(Icon::Disk, text!("installation"), install, Action::Install),
                MenuItem { locked, ..item(Icon::Zombie, text!("game"), game, Action::GameMenu) },
                item(Icon::Door, text!("quit"), text!("quit-about"), Action::Quit),
            ],
        )
    }

    pub(super) fn game_menu(&self) -> Menu {
        self.menu(
            text!("game-menu"),
            vec![
                item(Icon::Zombie, text!("game"), text!("modes-about"), Action::Modes),
                item(
                    Icon::Notebook,
                    text!("help-instructions"),
                    text!("instructions-about"),
                    Action::Instructions,
                ),
                item(Icon::Studio, text!("credits"), text!("credits-about"), Action::Credits),
                item(Icon::Door, text!("quit"), text!("leave-about"), Action::Back),
            ],
        )
    }

    pub(super) fn modes(&self) -> Menu {
        let stops = campaign::stops(&self.progress);
        let stars: u32 = stops.iter().map(|stop| stop.stars).sum();
        let campaign = text!("mode-campaign-about", stars = stars, most = 3 * stops.len());
        let mut items = vec![
            item(
                Icon::Tom,
                text!("mode-new"),
                text!("mode-new-about"),
                Action::Deal { practice: false },
            ),
            item(Icon::Mountain, text!("mode-campaign"), campaign, Action::Campaign),
            item(Icon::Calendar, text!("mode-daily"), text!("mode-daily-about"), Action::Daily),
            item(
                Icon::Lantern,
                text!("mode-practice"),
                text!("mode-practice-about"),
                Action::Deal { practice: true },
            ),
            item(Icon::Clipboard, text!("mode-paste"), text!("mode-paste-about"), Action::Paste),
        ];
        items.extend(
            self.left_off()
                .map(|about| item(Icon::Sparkle, text!("continue"), about, Action::Resume)),
        );
        Menu { tier: Some(self.progress.tier()), ..self.menu(text!("modes"), items) }
    }

    /// Where the player last left a city half played.
    pub(super) fn left_off(&self) -> Option<Text> {
        let left = self.progress.unfinished.last()?;
        Some(text!("mode-resume-about", city = city_name(&left.origin), steps = left.keys.len()))
    }

    fn menu(&self, title: Text, items: Vec<MenuItem>) -> Menu {
        Menu { title, items, turned: self.turned, tier: None }
    }
}
