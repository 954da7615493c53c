//! What is shown of a city and beside it.

use apocalipsis::campaign::{self, AIDED_STARS, HELPED_STARS, Place};
use apocalipsis::{Outcome, Solution};
use messages::{Text, text};

use super::attempt::Attempt;
use super::narration::{is_caught, narrate, things_left};
use super::scene::Scene;
use crate::apocalipsis::action::{Action, Button};
use crate::apocalipsis::names::{city_name, district_name};
use crate::shell::Date;
use players::apocalipsis::origin::Origin;
use players::apocalipsis::progress::Progress;

/// A city and the panel beside it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CityPage {
    /// The city.
    pub scene: Scene,
    /// The turn in words, for a screen reader.
    pub narration: Vec<Text>,
    /// What kind of city it is.
    pub kind: Text,
    /// Its name.
    pub name: Text,
    /// Its line of story, or once the attempt has ended its cause.
    pub story: Text,
    /// What is left to do before the way out opens, and what is left of a flare.
    pub things_left: Vec<Text>,
    /// The ending in a word.
    pub ending: Option<Text>,
    /// The length of the shortest escape, if one is known.
    pub par: Option<u32>,
    /// The fewest steps in which the player has escaped it.
    pub best: Option<u32>,
    /// The stars that this escape has earned.
    pub stars: Option<u32>,
    /// Whether Tom is walking the best route by himself.
    pub watching: bool,
    /// Where to go from here. After an ending, the first is the default.
    pub ways_on: Vec<Button>,
    /// Practice, the aids and copying.
    pub tools: Vec<Button>,
}

impl CityPage {
    /// The page of an attempt.
    pub(in crate::apocalipsis) fn new(attempt: &Attempt, progress: &Progress) -> Self {
        let game = attempt.game;
        let is_helped = progress.was_helped_in(&attempt.city);
        let ending = game.outcome().map(ending);
        let story = story(attempt, is_helped);
        let hint = attempt.hint.and_then(|way| game.tom().neighbour(way));
        let district = attempt.origin.place().and_then(Place::district);
        let scene = Scene { hint, district, ..Scene::of(game) };
        let is_own =
            attempt.origin == Origin::Pasted && progress.own_cities().contains(&attempt.city);
        let mut narration = narrate(&attempt.before, &scene);
        if let Some(ending) = &ending {
            narration.extend([ending.clone(), story.clone()]);
        }
        Self {
            scene,
            narration,
            kind: kind(attempt),
            name: if is_own { text!("city-own") } else { city_name(&attempt.origin) },
            story,
            things_left: things_left(&game),
            ending,
            par: attempt.par(),
            best: progress.best(&attempt.origin),
            stars: stars(attempt, is_helped),
            watching: attempt.watching,
            ways_on: match attempt.origin.place() {
                Some(place) => ways_on_in_the_story(attempt, place, progress),
                None => ways_on(attempt, is_own),
            },
            tools: tools(attempt, is_own),
        }
    }
}

fn kind(attempt: &Attempt) -> Text {
    match attempt.origin {
        _ if attempt.practice => text!("kind-practice"),
        Origin::Story(number) => {
            let district = Place::Main(number).district().map_or(Text::verbatim(""), district_name);
            text!("kind-story", district = district, number = number, all = campaign::MAIN_ROAD)
        }
        Origin::Campaign(_) => text!("kind-side"),
        Origin::Dealt(_) => text!("mode-new"),
        Origin::Daily(date) => Text::verbatim(Date::from_number(date).written('-')),
        Origin::Pasted => Text::verbatim("Caracas, 2013"),
    }
}

fn ending(outcome: Outcome) -> Text {
    match outcome {
        Outcome::Bitten => text!("bitten"),
        Outcome::Detected => text!("detected"),
        Outcome::Trapped => text!("trapped"),
        Outcome::Escaped => text!("escaped"),
    }
}

fn story(attempt: &Attempt, is_helped: bool) -> Text {
    let is_the_last = attempt.origin.place() == Some(Place::LAST);
    let steps = attempt.game.steps();
    match attempt.game.outcome() {
        None => introduction(attempt),
        Some(Outcome::Bitten) if is_caught(&attempt.game) => text!("caught-why"),
        Some(Outcome::Bitten) => text!("bitten-why"),
        Some(Outcome::Detected) => text!("detected-why"),
        Some(Outcome::Trapped) => text!("trapped-why"),
        Some(Outcome::Escaped) if attempt.practice => text!("escaped-practice"),
        Some(Outcome::Escaped) if is_the_last => text!("campaign-end"),
        Some(Outcome::Escaped) if is_helped && attempt.is_story() => text!("helped-story"),
        Some(Outcome::Escaped) if is_helped => text!("helped"),
        Some(Outcome::Escaped) => match attempt.par() {
            Some(par) if par < steps => text!("escaped-long", steps = steps, par = par),
            _ if attempt.has_undone => text!("escaped-undone"),
            _ => text!("escaped-why", steps = steps),
        },
    }
}

fn introduction(attempt: &Attempt) -> Text {
    match (&attempt.solution, attempt.origin.place()) {
        (Solution::Impossible, _) => text!("city-impossible"),
        (Solution::Unknown, _) => text!("city-unknown"),
        (_, Some(Place::Main(number))) => text!("road-story", number = number),
        (_, Some(Place::Side(number))) => text!("campaign-story", number = number),
        (_, None) => text!("city-goal"),
    }
}

fn stars(attempt: &Attempt, is_helped: bool) -> Option<u32> {
    let par = attempt.par().filter(|_| attempt.is_a_counted_escape())?;
    let earned = campaign::stars(attempt.game.steps(), par);
    Some(match attempt.is_story() {
        true if is_helped || attempt.has_undone => earned.min(AIDED_STARS),
        false if is_helped => HELPED_STARS,
        _ => earned,
    })
}

fn ways_on(attempt: &Attempt, is_own: bool) -> Vec<Button> {
    let retry = (text!("city-retry"), Action::Retry);
    let menu = (if is_own { text!("editor") } else { text!("city-menu") }, Action::Back);
    let another = (text!("city-another"), Action::Deal { practice: attempt.practice });
    match attempt.game.outcome() {
        None => vec![retry, menu],
        Some(_) if is_own => vec![menu, retry],
        Some(_) if attempt.is_a_counted_escape() => vec![another, retry, menu],
        Some(_) => vec![retry, another, menu],
    }
}

fn ways_on_in_the_story(attempt: &Attempt, place: Place, progress: &Progress) -> Vec<Button> {
    let retry = Some((text!("city-retry"), Action::Retry));
    let map = Some((text!("city-map-button"), Action::Back));
    let undo = Some((text!("undo"), Action::Undo));
    let hint = Some((text!("hint"), Action::Hint));
    let onward = |label| Some((label, Action::Visit(progress.place_after(place)?)));
    let buttons = match attempt.game.outcome() {
        None => vec![undo, hint, retry, map],
        Some(Outcome::Escaped) if place == Place::LAST => {
            vec![Some((text!("front-page"), Action::FrontPage)), retry, map]
        }
        Some(Outcome::Escaped) => vec![onward(text!("city-next")), retry, map],
        Some(_) => vec![undo, hint, retry, onward(text!("city-another")), map],
    };
    buttons.into_iter().flatten().collect()
}

fn tools(attempt: &Attempt, is_own: bool) -> Vec<Button> {
    let is_a_random_city_under_way =
        matches!(attempt.origin, Origin::Dealt(_)) && attempt.game.outcome().is_none();
    let mut tools = Vec::new();
    if attempt.practice {
        tools.push((text!("undo"), Action::Undo));
        tools.push((text!("hint"), Action::Hint));
        if attempt.route().is_some() {
            tools.push((text!("watch"), Action::Watch));
        }
        tools.push((text!("practice-off"), Action::Practise(false)));
    } else if !attempt.is_story() && !is_a_random_city_under_way {
        tools.push((text!("practice-on"), Action::Practise(true)));
    }
    if attempt.origin == Origin::Pasted && !attempt.practice && !is_own {
        tools.push((text!("city-edit"), Action::Adapt));
    }
    tools.push((text!("city-copy"), Action::Copy));
    tools
}
