//! The Apocalipsis screen: what each event does, and where it leads.

use std::collections::BTreeSet;
use std::time::Duration;

use apocalipsis::campaign::{District, Place};
use apocalipsis::{City, Tier};
use messages::{Text, text};
use phrases::ToText;
use players::apocalipsis::installation::{self, Owner};
use players::apocalipsis::progress::Progress;
use players::roster::Player;
use players::{Club, Name};

use super::action::Action;
use super::city::attempt::Attempt;
use super::city::entrance::Entrance;
use super::city::play::Play;
use super::command::Command;
use super::context::{Context, Notice};
use super::edition::SERIALS;
use super::editor::tool::Tool;
use super::event::{Effect, Event, Motion};
use super::fields::Field;
use super::owner;
use super::page::Page;
use super::stage::{Stage, Turns};
use super::story::strip;
use crate::shell::{Date, Input, JobSlot, Now, Report, Screen, Sound, Wake};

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
    turns: Turns,
    /// The chapters whose panels have been shown since the window opened.
    opened_chapters: BTreeSet<District>,
    /// The district whose tune was played last.
    last_district: Option<District>,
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
        if let Stage::Editor(editor) = &mut self.stage {
            editor.settle(&mut self.context);
        }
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
        Self {
            turns: Turns { main: first_in_the_main_menu(&context), ..Turns::default() },
            context,
            opening,
            stage: Stage::Title,
            opened_chapters: BTreeSet::new(),
            last_district: None,
            visit: 0,
            next_city: JobSlot::default(),
        }
    }

    /// What to show now.
    pub fn page(&self) -> Page {
        self.stage.page(&self.turns, &self.context)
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
            (Command::Step(way), Stage::City(_) | Stage::Editor(_)) => Event::Step(way),
            (Command::Retry, Stage::City(_)) => Event::Act(Action::Retry),
            (Command::Copy, Stage::City(_) | Stage::Editor(_)) => Event::Act(Action::Copy),
            (Command::Undo, Stage::City(_) | Stage::Editor(_)) => Event::Act(Action::Undo),
            (Command::Hint, Stage::City(_)) => Event::Act(Action::Hint),
            (Command::NextTool, Stage::Editor(editor)) => {
                Event::Act(Action::Pick(editor.tool_after(1)))
            }
            (Command::PreviousTool, Stage::Editor(editor)) => {
                Event::Act(Action::Pick(editor.tool_after(Tool::ALL.len() - 1)))
            }
            (Command::TurnLeft, Stage::MainMenu | Stage::GameMenu | Stage::Modes) => {
                Event::Turn(-1)
            }
            (Command::TurnRight, Stage::MainMenu | Stage::GameMenu | Stage::Modes) => {
                Event::Turn(1)
            }
            (Command::Harder, Stage::Modes) => tier_after(1),
            (Command::Easier, Stage::Modes) => tier_after(Tier::ALL.len() - 1),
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
            (Event::SampleFilled, _) => context.notice = None,
            (Event::Finished(report), _) => self.receive(&report),
            (Event::Turn(places), _) => self.turn(places),
            (Event::Step(direction), Stage::City(play)) => play.step(direction, context),
            (Event::Press(cell), Stage::City(play)) => play.press(cell, context),
            (Event::Beat, Stage::City(play)) => play.show_next_step(context),
            (Event::Step(direction), Stage::Editor(editor)) => editor.move_cursor(direction),
            (Event::Press(cell), Stage::Editor(editor)) => editor.press(cell, context),
            (Event::Sweep(cell), Stage::Editor(editor)) => editor.sweep(cell, context),
            (Event::Stamp, Stage::Editor(editor)) => editor.stamp(context),
            (
                Event::Step(_) | Event::Press(_) | Event::Sweep(_) | Event::Stamp | Event::Beat,
                _,
            ) => {}
        }
    }

    fn turn(&mut self, places: i32) {
        let turned = match self.stage {
            Stage::MainMenu => &mut self.turns.main,
            Stage::GameMenu => &mut self.turns.game,
            Stage::Modes => &mut self.turns.modes,
            _ => return,
        };
        *turned = turned.wrapping_add(places);
        // The ways to play grow by one after a game, so a count that had wrapped round would slip.
        if let Page::Modes(menu) = self.page() {
            self.turns.modes = menu.front_place() as i32;
        }
        self.context.notice = None;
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
            Action::MainMenu => self.go(Stage::MainMenu),
            Action::Install if is_installed => self.go(Stage::Installed),
            Action::Install => self.go(Stage::Serial),
            Action::GameMenu if is_installed => self.go(Stage::GameMenu),
            Action::GameMenu => context.complain(text!("locked")),
            Action::AskToUninstall => self.go(Stage::Uninstall),
            Action::Uninstall => self.uninstall(),
            Action::EraseProgress => self.erase_progress(),
            Action::Modes => self.go(Stage::Modes),
            Action::Story => self.open_the_story(),
            Action::Map(district) => self.go(Stage::Map(district)),
            Action::Strip(district) => self.go(Stage::Strip(district, None)),
            Action::FrontPage => self.go(Stage::FrontPage),
            Action::Workshop if context.profile.progress.own_cities().is_empty() => self.edit(None),
            Action::Workshop => self.go(Stage::Workshop),
            Action::Edit(place) => {
                let cities = context.profile.progress.own_cities();
                self.edit(place.and_then(|place| cities.get(place).copied()));
            }
            Action::Adapt => {
                if let Stage::City(play) = &self.stage {
                    self.edit(Some(play.attempt.city));
                }
            }
            Action::Try => {
                if let Stage::Editor(editor) = &self.stage {
                    self.enter(Some(Entrance::pasted(editor.city, &self.context.profile.progress)));
                }
            }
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
            Action::Visit(place) => self.visit_place(place),
            Action::Resume => self.enter(Entrance::latest(&self.context.profile.progress)),
            Action::Retry
            | Action::Practise(_)
            | Action::Undo
            | Action::Hint
            | Action::Watch
            | Action::Copy
            | Action::Pick(_)
            | Action::Clear => match &mut self.stage {
                Stage::City(play) => {
                    if play.stays_for(action) {
                        self.next_city.cancel();
                    }
                    play.act(action, context);
                }
                Stage::Editor(editor) => editor.act(action, context),
                _ => {}
            },
        }
    }

    /// Shows the map where the player has got to. A newcomer has nothing to choose, and just begins.
    fn open_the_story(&mut self) {
        let progress = &self.context.profile.progress;
        let next = progress.next_place().unwrap_or(Place::LAST);
        if progress.is_empty() && self.opened_chapters.is_empty() {
            self.visit_place(next);
        } else {
            self.go(Stage::Map(next.district().unwrap_or(District::Centre)));
        }
    }

    fn visit_place(&mut self, place: Place) {
        let progress = &self.context.profile.progress;
        match strip::opened_by(place, progress).filter(|&own| self.opened_chapters.insert(own)) {
            Some(district) => self.go(Stage::Strip(district, Some(place))),
            None => self.enter(Entrance::story(place, progress)),
        }
    }

    fn edit(&mut self, city: Option<City>) {
        self.go(Stage::editor(city, &self.context));
    }

    fn go(&mut self, stage: Stage) {
        self.stage = stage;
        self.visit += 1;
        self.context.notice = None;
        self.next_city.cancel();
        if let Some(district) = self.page().district()
            && self.last_district.replace(district) != Some(district)
        {
            self.context.effects.push(Effect::Sound(Sound::Tune(district)));
        }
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
        } else if let Stage::Editor(editor) = &mut self.stage {
            editor.receive(report);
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
        let is_their_own = profile.known().is_empty() && owner.name != owner::sample().name;
        if let Some(name) = Name::new(&owner.name).filter(|_| is_their_own) {
            profile.switch_to(&name);
        }
        profile.owner = Some(owner.clone());
        profile.store(move |db, _| installation::install(db, &owner));
        self.turns.main = first_in_the_main_menu(&self.context);
        self.go(Stage::MainMenu);
        self.context.tell(welcome);
        self.enter_given_city();
    }

    fn uninstall(&mut self) {
        let profile = &mut self.context.profile;
        let store = profile.club().store().clone();
        profile.owner = None;
        profile.store(move |db, _| installation::uninstall(db, &store));
        if self.context.profile.progress.is_empty() {
            self.go(Stage::MainMenu);
        } else {
            self.go(Stage::EraseProgress);
        }
        self.context.tell(text!("uninstalled"));
    }

    fn erase_progress(&mut self) {
        self.context.change_progress(Progress::erase);
        self.go(Stage::MainMenu);
        self.context.tell(text!("progress-erased"));
    }
}

/// Once there is nothing to install, the main menu has the game in front.
fn first_in_the_main_menu(context: &Context) -> i32 {
    context.is_installed().into()
}
