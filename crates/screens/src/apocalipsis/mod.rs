//! Apocalipsis.
//!
//! The window hands each [`Event`] to [`Apocalipsis::handle`], carries out the [`Effect`]s, and
//! draws the [`Page`]. Dealing and solving come out as [`Job`]s for another thread.

mod attempt;
mod campaign;
mod city_page;
mod event;
mod fields;
mod installer;
pub mod instructions;
mod job;
mod menus;
mod narration;
mod page;
mod play;
mod progress;
mod scene;
mod soundness;

use apocalipsis::City;
use messages::Text;
use phrases::ToText;
use store::{Kept, Store};

pub use campaign::Stop;
pub use city_page::{CityPage, tier_name};
pub use event::{Action, Effect, Event};
pub use fields::Field;
pub use job::{Job, Report};
pub use page::{Button, Icon, Menu, MenuItem, Notice, Page};
pub use scene::{Beam, Scene};

use attempt::Attempt;
use installer::Installation;
use progress::Progress;

/// The studio that makes the game.
pub const COMPANY: &str = "ITJOGAMES";

/// The game's own version.
pub const VERSION: &str = "1.0";

/// The serial as the licence card shows it, and as a telephone's keys spell it.
pub const SERIALS: [&str; 2] = ["ITJO", "4856"];

/// What the game takes from the world around it.
#[derive(Clone, Copy, Debug)]
pub struct Opening {
    /// The seed of the first city dealt. Each later one takes the next.
    pub seed: u64,
    /// A city to go straight to, once the game is installed.
    pub city: Option<City>,
}

#[derive(Clone, Debug)]
enum Stage {
    Title,
    MainMenu,
    Serial,
    WrongSerial,
    Details,
    Installed,
    Uninstall,
    EraseProgress,
    GameMenu,
    Modes,
    Campaign,
    Paste,
    Instructions,
    Credits,
    City(Box<Attempt>),
}

/// The state of one Apocalipsis window.
pub struct Apocalipsis {
    installation: Kept<Installation>,
    progress: Kept<Progress>,
    opening: Opening,
    stage: Stage,
    /// Counts the changes of stage.
    visit: u64,
    /// How many places the carousel has turned to the right, or if negative to the left.
    turned: i32,
    notice: Option<Notice>,
    /// Counts jobs; only the report of the latest is heard.
    ticket: u64,
    effects: Vec<Effect>,
}

impl Apocalipsis {
    /// The title screen. The first event should be [`Event::Opened`].
    pub fn new(store: Store, opening: Opening) -> Self {
        Self {
            installation: store.open(),
            progress: store.open(),
            opening,
            stage: Stage::Title,
            visit: 0,
            turned: 0,
            notice: None,
            ticket: 0,
            effects: Vec::new(),
        }
    }

    /// Applies an event on a date, given as the number `20131224`.
    pub fn handle(&mut self, event: Event, today: u32) -> Vec<Effect> {
        match event {
            Event::Opened => self.open_given_city(),
            Event::Act(action) if self.page().offers(action) => self.act(action, today),
            Event::Act(_) => {}
            Event::Turn(places) => self.turn_carousel(places),
            Event::Submit(values) => self.submit(&values),
            Event::Refused(field, text) => {
                self.notice = Some(Notice { text, about: Some(field), is_problem: true });
            }
            Event::Step(direction) => self.step(direction),
            Event::Press(cell) => self.press(cell),
            Event::Beat => self.show_next_step(),
            Event::Finished(report) => self.receive(report),
        }
        let troubles = [self.installation.take_trouble(), self.progress.take_trouble()];
        self.effects
            .extend(troubles.iter().flatten().map(|trouble| Effect::Warn(trouble.to_text())));
        std::mem::take(&mut self.effects)
    }

    /// A number that changes whenever the window must build another page.
    pub fn visit(&self) -> u64 {
        self.visit
    }

    /// The latest thing that the game has to say, such as why something was refused.
    pub fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }

    fn act(&mut self, action: Action, today: u32) {
        match action {
            Action::Back => self.go_back(),
            Action::Quit => self.effects.push(Effect::Close),
            Action::MainMenu => self.go(Stage::MainMenu),
            Action::Install if self.installation.owner.is_some() => self.go(Stage::Installed),
            Action::Install => self.go(Stage::Serial),
            Action::GameMenu if self.installation.owner.is_none() => {
                self.complain(messages::text!("locked"))
            }
            Action::GameMenu => self.go(Stage::GameMenu),
            Action::AskToUninstall => self.go(Stage::Uninstall),
            Action::Uninstall => self.uninstall(),
            Action::EraseProgress => self.erase_progress(),
            Action::Modes => self.go(Stage::Modes),
            Action::Campaign => self.go(Stage::Campaign),
            Action::Paste => self.go(Stage::Paste),
            Action::Instructions => self.go(Stage::Instructions),
            Action::Credits => self.go(Stage::Credits),
            Action::SetTier(tier) => {
                self.progress.change(move |progress| progress.tier = tier.name().to_owned())
            }
            Action::Deal { practice } => self.deal(practice),
            Action::Daily => self.open_daily(today),
            Action::Visit(number) => self.open_campaign_city(number),
            Action::Resume => self.resume(),
            Action::Retry
            | Action::Practise(_)
            | Action::Undo
            | Action::Hint
            | Action::Watch
            | Action::Copy => {
                self.act_in_city(action);
            }
        }
    }

    fn go(&mut self, stage: Stage) {
        (self.stage, self.notice, self.turned) = (stage, None, 0);
        self.visit += 1;
        self.ticket += 1;
        // Once there is nothing to install, the game is what a person has come for.
        if matches!(self.stage, Stage::MainMenu) && self.installation.owner.is_some() {
            self.turned = 1;
        }
    }

    fn go_back(&mut self) {
        let previous = match &self.stage {
            Stage::WrongSerial => return self.effects.push(Effect::Close),
            Stage::MainMenu => Stage::Title,
            Stage::Uninstall => Stage::Installed,
            Stage::Modes | Stage::Instructions | Stage::Credits => Stage::GameMenu,
            Stage::City(attempt) if attempt.origin.campaign_number().is_some() => Stage::Campaign,
            Stage::Campaign | Stage::Paste | Stage::City(_) => Stage::Modes,
            _ => Stage::MainMenu,
        };
        self.go(previous);
    }

    fn tell(&mut self, text: Text) {
        self.notice = Some(Notice { text, about: None, is_problem: false });
    }

    fn complain(&mut self, text: Text) {
        self.notice = Some(Notice { text, about: None, is_problem: true });
    }
}
