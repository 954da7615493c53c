//! What is shown of a city and beside it.

use apocalipsis::campaign::{self, HELPED_STARS};
use apocalipsis::{Outcome, Solution};
use messages::{Text, text};

use super::attempt::Attempt;
use super::narration::{is_caught, narrate, things_left};
use super::scene::Scene;
use crate::apocalipsis::action::{Action, Button};
use crate::apocalipsis::names::city_name;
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
    /// Practice and its aids, and copying. An ending leaves them as they are, under the pointer.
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
        let scene = Scene { hint, ..Scene::of(game) };
        let mut narration = narrate(&attempt.before, &scene);
        if let Some(ending) = &ending {
            narration.extend([ending.clone(), story.clone()]);
        }
        Self {
            scene,
            narration,
            kind: kind(attempt),
            name: city_name(&attempt.origin),
            story,
            things_left: things_left(&game),
            ending,
            par: attempt.par(),
            best: progress.best(&attempt.origin),
            stars: stars(attempt, is_helped),
            watching: attempt.watching,
            ways_on: ways_on(attempt, progress),
            tools: tools(attempt),
        }
    }
}

fn kind(attempt: &Attempt) -> Text {
    match attempt.origin {
        _ if attempt.practice => text!("kind-practice"),
        Origin::Campaign(number) => text!("kind-campaign", number = number),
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
    let is_the_last = attempt.origin == Origin::Campaign(campaign::LENGTH);
    match attempt.game.outcome() {
        None => introduction(attempt),
        Some(Outcome::Bitten) if is_caught(&attempt.game) => text!("caught-why"),
        Some(Outcome::Bitten) => text!("bitten-why"),
        Some(Outcome::Detected) => text!("detected-why"),
        Some(Outcome::Trapped) => text!("trapped-why"),
        Some(Outcome::Escaped) if attempt.practice => text!("escaped-practice"),
        Some(Outcome::Escaped) if is_the_last => text!("campaign-end"),
        Some(Outcome::Escaped) if is_helped => text!("helped"),
        Some(Outcome::Escaped) => text!("escaped-why", steps = attempt.game.steps()),
    }
}

fn introduction(attempt: &Attempt) -> Text {
    match (&attempt.solution, attempt.origin.campaign_number()) {
        (Solution::Impossible, _) => text!("city-impossible"),
        (Solution::Unknown, _) => text!("city-unknown"),
        (_, Some(number)) => text!("campaign-story", number = number),
        (_, None) => text!("city-goal"),
    }
}

fn stars(attempt: &Attempt, is_helped: bool) -> Option<u32> {
    let par = attempt.par().filter(|_| attempt.is_a_counted_escape())?;
    Some(if is_helped { HELPED_STARS } else { campaign::stars(attempt.game.steps(), par) })
}

fn ways_on(attempt: &Attempt, progress: &Progress) -> Vec<Button> {
    let retry = (text!("city-retry"), Action::Retry);
    let menu = (text!("city-menu"), Action::Back);
    if attempt.game.outcome().is_none() {
        return vec![retry, menu];
    }
    let another = match attempt.origin.campaign_number() {
        Some(number) if number < campaign::LENGTH && progress.has_escaped(&attempt.origin) => {
            (text!("city-next"), Action::Visit(number + 1))
        }
        _ => (text!("mode-new"), Action::Deal { practice: attempt.practice }),
    };
    if attempt.is_a_counted_escape() {
        vec![another, retry, menu]
    } else {
        vec![retry, another, menu]
    }
}

fn tools(attempt: &Attempt) -> Vec<Button> {
    let mut tools = Vec::new();
    if attempt.practice {
        tools.push((text!("undo"), Action::Undo));
        tools.push((text!("hint"), Action::Hint));
        if attempt.route().is_some() {
            tools.push((text!("watch"), Action::Watch));
        }
        tools.push((text!("practice-off"), Action::Practise(false)));
    } else {
        tools.push((text!("practice-on"), Action::Practise(true)));
    }
    tools.push((text!("city-copy"), Action::Copy));
    tools
}
