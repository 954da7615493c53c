//! The Apocalipsis screen: what each event does, and where it leads.

use std::time::Duration;

use apocalipsis::{City, Tier};
use messages::{Text, text};
use phrases::ToText;
use players::apocalipsis::installation::{self, Owner};
use players::roster::Player;
use players::{Club, Name};

use super::action::Action;
use super::city::attempt::Attempt;
use super::city::entrance::Entrance;
use super::city::play::Play;
use super::command::Command;
use super::context::{Context, Notice};
use super::edition::SERIALS;
use super::event::{Effect, Event, Motion};
use super::fields::Field;
use super::owner;
use super::page::Page;
use super::stage::{Carousel, Stage};
use crate::shell::{Date, Input, JobSlot, Now, Report, Screen, Wake};
use players::apocalipsis::progress::Progress;

/// The time between the steps of the route being watched.
const BEAT: Duration = Duration::from_millis(450);

/// What the game takes from the world around it.
#[derive(Clone, Copy, Debug)]
pub struct Opening {
    /// The seed of the first city dealt. Each later one takes the next.
    pub seed: u64,
    /// A city to go straight to, once the game is installed.
    pub city: Option<City>,
}

/// The state of one Apocalipsis window.
pub struct Apocalipsis {
    context: Context,
    opening: Opening,
    stage: Stage,
    /// Counts the changes of stage.
    visit: u64,
    /// The city that is being dealt or solved, to be entered next.
    next_city: JobSlot<Attempt>,
}

impl Screen for Apocalipsis {
    type Event = Event;
    type Command = Command;
    type Motion = Motion;

    fn event_for(input: Input<Command>) -> Option<Event> {
        match input {
            Input::Opened => Some(Event::Opened),
            Input::Tick => Some(Event::Beat),
            Input::Command(command) => Some(Event::Command(command)),
            Input::Finished(report) => Some(Event::Finished(report)),
            Input::Watched(is_watched) => is_watched.then_some(Event::Returned),
            Input::Pasted(_) | Input::Picture(_) | Input::Stored | Input::Errand(_) => None,
        }
    }

    fn handle(&mut self, event: Event, now: Now) -> Vec<Effect> {
        self.apply(event, now);
        self.context.take_effects()
    }

    fn allows(&self, command: Command) -> bool {
        matches!(command, Command::General(_)) || self.meaning_of(command).is_some()
    }

    fn player(&self) -> Option<&Player> {
        Some(self.context.profile.player())
    }

    fn next_tick(&self) -> Option<Wake> {
        let is_watching = matches!(&self.stage, Stage::City(play) if play.attempt.watching);
        is_watching.then_some(Wake::After(BEAT))
    }
}

impl Apocalipsis {
    /// The title screen. This waits for the disk. The first event should be [`Event::Opened`].
    pub fn new(club: &Club, opening: Opening) -> Self {
        let context = Context::new(club);
        Self { context, opening, stage: Stage::Title, visit: 0, next_city: JobSlot::default() }
    }

    /// What to show now.
    pub fn page(&self) -> Page {
        self.stage.page(&self.context)
    }

    /// A number that changes whenever the window must build another page.
    pub fn visit(&self) -> u64 {
        self.visit
    }

    /// The latest thing that the game has to say, such as why something was refused.
    pub fn notice(&self) -> Option<&Notice> {
        self.context.notice.as_ref()
    }

    /// The event that a game's command stands for at this stage, if it stands for any.
    fn meaning_of(&self, command: Command) -> Option<Event> {
        let tier_after = |places: usize| {
            let place = self.context.profile.progress.tier() as usize + places;
            Event::Act(Action::SetTier(Tier::ALL[place % Tier::ALL.len()]))
        };
        Some(match (command, &self.stage) {
            (Command::Back, _) => Event::Act(Action::Back),
            (Command::Step(way), Stage::City(_)) => Event::Step(way),
            (Command::Retry, Stage::City(_)) => Event::Act(Action::Retry),
            (Command::Copy, Stage::City(_)) => Event::Act(Action::Copy),
            (Command::Undo, Stage::City(_)) => Event::Act(Action::Undo),
            (Command::Hint, Stage::City(_)) => Event::Act(Action::Hint),
            (Command::TurnLeft, Stage::Menu(..)) => Event::Turn(-1),
            (Command::TurnRight, Stage::Menu(..)) => Event::Turn(1),
            (Command::Harder, Stage::Menu(Carousel::Modes, _)) => tier_after(1),
            (Command::Easier, Stage::Menu(Carousel::Modes, _)) => tier_after(Tier::ALL.len() - 1),
            _ => return None,
        })
    }

    fn apply(&mut self, event: Event, now: Now) {
        let context = &mut self.context;
        match (event, &mut self.stage) {
            (Event::Opened, _) => self.enter_given_city(),
            (Event::Returned, _) => context.profile.refresh(),
            (Event::Command(Command::General(general)), _) => {
                context.effects.push(general.effect())
            }
            (Event::Command(command), _) => {
                if let Some(meaning) = self.meaning_of(command) {
                    self.apply(meaning, now);
                }
            }
            (Event::Act(action), _) => self.act(action, now),
            (Event::Submit(values), _) => {
                if let Err((field, why)) = self.submit(&values) {
                    self.context.complain_of(field, why);
                }
            }
            (Event::Refused(field, why), _) => context.complain_of(field, why),
            (Event::Finished(report), _) => self.receive(&report),
            (Event::Turn(places), Stage::Menu(_, turned)) => {
                *turned = turned.wrapping_add(places);
                context.notice = None;
            }
            (Event::Step(direction), Stage::City(play)) => play.step(direction, context),
            (Event::Press(cell), Stage::City(play)) => play.press(cell, context),
            (Event::Beat, Stage::City(play)) => play.show_next_step(context),
            (Event::Turn(_) | Event::Step(_) | Event::Press(_) | Event::Beat, _) => {}
        }
    }

    /// Presses a button, if it is on the page and not a late click on an earlier one.
    fn act(&mut self, action: Action, now: Now) {
        if !self.page().offers(action) {
            return;
        }
        let context = &mut self.context;
        let is_installed = context.is_installed();
        match action {
            Action::Back => match self.stage.previous(context) {
                Some(previous) => self.go(previous),
                None => context.effects.push(Effect::Close),
            },
            Action::Quit => context.effects.push(Effect::Close),
            Action::MainMenu => self.go(Stage::main_menu(&self.context)),
            Action::Install if is_installed => self.go(Stage::Installed),
            Action::Install => self.go(Stage::Serial),
            Action::GameMenu if is_installed => self.go(Stage::GAME_MENU),
            Action::GameMenu => context.complain(text!("locked")),
            Action::AskToUninstall => self.go(Stage::Uninstall),
            Action::Uninstall => self.uninstall(),
            Action::EraseProgress => self.erase_progress(),
            Action::Modes => self.go(Stage::MODES),
            Action::Campaign => self.go(Stage::Campaign),
            Action::Paste => self.go(Stage::Paste),
            Action::Instructions => self.go(Stage::Instructions),
            Action::Credits => self.go(Stage::Credits),
            Action::SetTier(tier) => {
                context.change_progress(move |progress| progress.tier = tier.name().to_owned());
            }
            Action::Deal { practice } => {
                let entrance =
                    Entrance::dealt(context.profile.progress.tier(), self.opening.seed, practice);
                self.opening.seed = self.opening.seed.wrapping_add(1);
                self.enter(Some(entrance));
            }
            Action::Daily => {
                let today = now.today.map_or(0, Date::number);
                self.enter(Some(Entrance::daily(today, &self.context.profile.progress)));
            }
            Action::Visit(number) => {
                self.enter(Entrance::district(number, &self.context.profile.progress))
            }
            Action::Resume => self.enter(Entrance::latest(&self.context.profile.progress)),
            Action::Retry
            | Action::Practise(_)
            | Action::Undo
            | Action::Hint
            | Action::Watch
            | Action::Copy => {
                if let Stage::City(play) = &mut self.stage {
                    if play.stays_for(action) {
                        self.next_city.cancel();
                    }
                    play.act(action, context);
                }
            }
        }
    }

    fn go(&mut self, stage: Stage) {
        self.stage = stage;
        self.visit += 1;
        self.context.notice = None;
        self.next_city.cancel();
    }

    /// Starts to deal or solve a city, and goes there when that is done.
    fn enter(&mut self, entrance: Option<Entrance>) {
        let Some(entrance) = entrance else { return };
        if let Stage::City(play) = &mut self.stage {
            play.drop_hint();
        }
        self.context.tell(text!("dealing"));
        self.context.effects.push(Effect::Work(self.next_city.start(|_| entrance.attempt())));
    }

    /// Enters the city of the command line, as soon as the game is installed.
    fn enter_given_city(&mut self) {
        if let Some(city) = self.opening.city.take_if(|_| self.context.is_installed()) {
            self.enter(Some(Entrance::pasted(city, &self.context.profile.progress)));
        }
    }

    fn receive(&mut self, report: &Report) {
        self.context.profile.receive(report);
        if let Some(attempt) = self.next_city.finish(report) {
            self.go(Stage::City(Box::new(Play::new(attempt))));
            if let Stage::City(play) = &self.stage {
                play.tell_of_help(&mut self.context);
            }
        } else if let Stage::City(play) = &mut self.stage {
            play.receive(report, &mut self.context);
        }
    }

    /// Takes the values of a form, or says which one will not do and why.
    fn submit(&mut self, values: &[String]) -> Result<(), (Field, Text)> {
        match (&self.stage, values) {
            (Stage::Serial, [serial]) => {
                // A blank entry is no attempt, so it does not close the game.
                let serial = Field::Serial.check(serial).map_err(|why| (Field::Serial, why))?;
                let is_right = SERIALS.iter().any(|right| right.eq_ignore_ascii_case(&serial));
                self.go(if is_right { Stage::Details } else { Stage::WrongSerial });
            }
            (Stage::Details, [name, country, email]) => {
                self.install(owner::of_form(name, country, email)?)
            }
            (Stage::Paste, [text]) => {
                let city = text.parse::<City>().map_err(|error| (Field::City, error.to_text()))?;
                self.enter(Some(Entrance::pasted(city, &self.context.profile.progress)));
            }
            _ => {}
        }
        Ok(())
    }

    fn install(&mut self, owner: Owner) {
        let welcome = text!("installed-welcome", name = owner.name.as_str());
        let profile = &mut self.context.profile;
        // Someone who has not yet played under any name plays under this one.
        if let Some(name) = Name::new(&owner.name).filter(|_| profile.known().is_empty()) {
            profile.switch_to(&name);
        }
        profile.owner = Some(owner.clone());
        profile.store(move |db, _| installation::install(db, &owner));
        self.go(Stage::main_menu(&self.context));
        self.context.tell(welcome);
        self.enter_given_city();
    }

    fn uninstall(&mut self) {
        let profile = &mut self.context.profile;
        let store = profile.club().store().clone();
        profile.owner = None;
        profile.store(move |db, _| installation::uninstall(db, &store));
        if self.context.profile.progress.is_empty() {
            self.go(Stage::main_menu(&self.context));
        } else {
            self.go(Stage::EraseProgress);
        }
        self.context.tell(text!("uninstalled"));
    }

    fn erase_progress(&mut self) {
        self.context.change_progress(|progress| *progress = Progress::default());
        self.go(Stage::main_menu(&self.context));
        self.context.tell(text!("progress-erased"));
    }
}
