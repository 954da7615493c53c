//! A person at the screen, with a home of their own.

use apocalipsis::campaign::Place;
use apocalipsis::{City, Direction, Solution, solve};
use messages::{Catalog, Language, Text};
use players::apocalipsis::progress::Progress;
use players::apocalipsis::results;
use players::roster;
use screens::apocalipsis::*;
use screens::shell::{Date, Job, Now, Screen};

use crate::home::Home;

pub struct Player {
    pub game: Apocalipsis,
    pub home: Home,
    pub today: u32,
    /// Jobs are kept here instead of being run at once while this is `Some`.
    pub held_jobs: Option<Vec<Job>>,
    pub effects: Vec<Effect>,
    /// Kept because one is slow to make, and a long test chooses many buttons.
    pub catalog: Catalog,
}

/// A city from its last rows, with open streets above them.
pub fn city(last_rows: &str) -> String {
    format!("{}{last_rows}", "........../".repeat(9 - last_rows.matches('/').count()))
}

/// The text of the side street with this number.
pub fn side_street(number: usize) -> &'static str {
    let row =
        include_str!("../../../apocalipsis/src/campaign.tsv").lines().nth(number - 1).unwrap();
    row.split('\t').next().unwrap()
}

pub fn say(text: &Text) -> String {
    Catalog::new(Language::Spanish).say(text)
}

impl Player {
    /// At the main menu, with nothing installed.
    pub fn new() -> Self {
        let home = Home::new();
        let game = Apocalipsis::new(&home.club, Opening { seed: 5, city: None });
        let catalog = Catalog::new(Language::Spanish);
        let mut player =
            Self { game, home, today: 20_131_224, held_jobs: None, effects: Vec::new(), catalog };
        player.send(Event::Act(Action::MainMenu));
        player
    }

    /// At the ways to play.
    pub fn installed() -> Self {
        let mut player = Self::new();
        player.install();
        player.choose("Juego/Juego");
        player
    }

    pub fn in_city(last_rows: &str) -> Self {
        let mut player = Self::installed();
        player.choose("Pegar ciudad");
        player.submit(&[&city(last_rows)]);
        player
    }

    pub fn install(&mut self) {
        self.choose("Instalación");
        self.submit(&["itjo"]);
        self.submit(&[" José  Ñáñez", "peru", "jose@example.com"]);
    }

    /// Closes the program and opens it again, at the main menu or in a city.
    pub fn restart(&mut self, city: Option<City>) {
        self.game = Apocalipsis::new(self.home.reopen(), Opening { seed: 5, city });
        self.send(Event::Opened);
        self.send(Event::Act(Action::MainMenu));
    }

    pub fn send(&mut self, event: Event) {
        let now = Now { today: Some(Date::from_number(self.today)), ..Now::default() };
        for effect in self.game.handle(event, now) {
            match (effect, &mut self.held_jobs) {
                (Effect::Work(job), Some(held)) => held.push(job),
                (Effect::Work(job), None) => self.send(job.run().into()),
                (other, _) => self.effects.push(other),
            }
        }
    }

    /// Presses the items or buttons with these labels, which are joined with `/`.
    #[track_caller]
    pub fn choose(&mut self, labels: &str) {
        for label in labels.split('/') {
            let offered = match self.game.page() {
                Page::Menu(menu) | Page::Modes(menu) => {
                    menu.items.into_iter().map(|item| (item.label, item.action)).collect()
                }
                Page::Message { buttons, .. } => buttons,
                Page::City(city) => [city.ways_on, city.tools].concat(),
                Page::Map(map) => {
                    let stops =
                        map.stops().map(|stop| (stop.name.clone(), Action::Visit(stop.place)));
                    stops.chain(map.buttons.clone()).collect()
                }
                Page::Strip(strip) => vec![strip.onward],
                Page::Editor(editor) => editor.buttons,
                _ => Vec::new(),
            };
            let found = offered.iter().find(|(text, _)| self.catalog.say(text) == label);
            self.send(Event::Act(found.unwrap_or_else(|| panic!("no {label} in {offered:?}")).1));
        }
    }

    pub fn submit(&mut self, values: &[&str]) {
        self.send(Event::Submit(values.iter().map(ToString::to_string).collect()));
    }

    pub fn walk(&mut self, keys: &str) {
        keys.chars().for_each(|key| self.send(Event::Step(Direction::from_key(key).unwrap())));
    }

    pub fn escape(&mut self) {
        let Solution::Escape(route) = solve(&self.city().scene.game) else { panic!("no escape") };
        route.into_iter().for_each(|way| self.send(Event::Step(way)));
    }

    #[track_caller]
    pub fn menu(&self) -> Menu {
        let (Page::Menu(menu) | Page::Modes(menu)) = self.game.page() else {
            panic!("{:?}", self.game.page())
        };
        menu
    }

    #[track_caller]
    pub fn city(&self) -> CityPage {
        let Page::City(city) = self.game.page() else { panic!("{:?}", self.game.page()) };
        *city
    }

    #[track_caller]
    pub fn map(&self) -> MapPage {
        let Page::Map(map) = self.game.page() else { panic!("{:?}", self.game.page()) };
        map
    }

    /// Goes from the ways to play to the story's map, past any panels.
    pub fn open_the_map(&mut self) {
        self.choose("La historia");
        if matches!(self.game.page(), Page::Strip(_)) {
            self.send(Event::Act(Action::Back));
        }
    }

    /// Goes from the ways to play into a city of the story, past any panels.
    #[track_caller]
    pub fn visit(&mut self, place: Place) {
        self.open_the_map();
        self.send(Event::Act(Action::Map(place.district().unwrap())));
        self.send(Event::Act(Action::Visit(place)));
        self.skip_panels();
    }

    pub fn skip_panels(&mut self) {
        if matches!(self.game.page(), Page::Strip(_)) {
            self.choose("Continuar");
        }
    }

    /// The stars of the side streets of the district on the map.
    pub fn side_stars(&self) -> Vec<u32> {
        self.map().side_streets.iter().map(|stop| stop.stars).collect()
    }

    #[track_caller]
    pub fn hears(&self, words: &str) {
        let notice = self.game.notice().map(|notice| say(&notice.text)).unwrap_or_default();
        assert!(notice.contains(words), "{notice:?} lacks {words:?}");
    }

    /// The progress that is stored for whoever is playing.
    pub fn stored(&self) -> Progress {
        self.home.read(|db| results::of(db, &roster::current(db)?.name))
    }
}
