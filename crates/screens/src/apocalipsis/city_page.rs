//! What is shown of a city and beside it.

use apocalipsis::{Outcome, Solution};
use messages::{Text, text};

use super::attempt::Attempt;
use super::narration::narrate;
use super::progress::{HELPED_STARS, Origin, Progress, stars};
use super::{Action, Button, Scene, campaign};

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
    /// The ending in a word.
    pub ending: Option<Text>,
    /// The length of the shortest escape, if one is known.
    pub par: Option<u32>,
    /// The fewest steps in which the player has escaped it.
    pub best: Option<u32>,
    /// The stars that this escape has earned.
    pub stars: Option<u32>,
    /// Whether Tom is walking the best route, a step at each [`Event::Beat`](super::Event::Beat).
    pub watching: bool,
    /// Where to go from here. After an ending, the first is the default.
    pub ways_on: Vec<Button>,
    /// Practice and its aids, and copying. An ending leaves them as they are, under the pointer.
    pub tools: Vec<Button>,
}

pub(super) fn city_name(origin: &Origin) -> Text {
    match origin {
        Origin::Dealt(tier) => tier_name(tier),
        Origin::Campaign(number) => Text::verbatim(campaign::district(*number)),
        Origin::Daily(_) => text!("mode-daily"),
        Origin::Pasted => text!("city-shared"),
    }
}

/// What a tier is called, given its name in files.
pub fn tier_name(tier: &str) -> Text {
    text!("tier-name", tier = tier)
}

impl CityPage {
    pub(super) fn new(attempt: &Attempt, progress: &Progress) -> Self {
        let Attempt { game, origin, practice, .. } = attempt;
        let escaped = game.outcome() == Some(Outcome::Escaped);
        let is_helped = progress.was_helped_in(&attempt.city);
        let (ending, story) = match game.outcome() {
            None => (None, introduction(attempt)),
            Some(Outcome::Bitten) => (Some(text!("bitten")), text!("bitten-why")),
            Some(Outcome::Detected) => (Some(text!("detected")), text!("detected-why")),
            Some(Outcome::Trapped) => (Some(text!("trapped")), text!("trapped-why")),
            Some(Outcome::Escaped) if *practice => {
                (Some(text!("escaped")), text!("escaped-practice"))
            }
            Some(Outcome::Escaped)
                if origin
                    .campaign_number()
                    .is_some_and(|number| campaign::city(number + 1).is_none()) =>
            {
                (Some(text!("escaped")), text!("campaign-end"))
            }
            Some(Outcome::Escaped) if is_helped => (Some(text!("escaped")), text!("helped")),
            Some(Outcome::Escaped) => {
                (Some(text!("escaped")), text!("escaped-why", steps = game.steps()))
            }
        };
        let scene = Scene {
            hint: attempt.hint.and_then(|way| game.tom().neighbour(way)),
            ..Scene::of(*game)
        };
        let mut narration = narrate(&attempt.before, &scene);
        narration.extend(ending.iter().flat_map(|ending| [ending, &story]).cloned());
        Self {
            scene,
            narration,
            kind: match origin {
                _ if *practice => text!("kind-practice"),
                Origin::Campaign(number) => text!("kind-campaign", number = *number),
                Origin::Dealt(_) => text!("mode-new"),
                Origin::Daily(date) => Text::verbatim(format!(
                    "{}-{:02}-{:02}",
                    date / 10_000,
                    date / 100 % 100,
                    date % 100
                )),
                Origin::Pasted => Text::verbatim("Caracas, 2013"),
            },
            name: city_name(origin),
            story,
            ending,
            par: attempt.par(),
            best: progress.best(origin),
            stars: attempt
                .par()
                .filter(|_| escaped && !practice)
                .map(|par| if is_helped { HELPED_STARS } else { stars(game.steps(), par) }),
            watching: attempt.watching,
            ways_on: ways_on(attempt, progress),
            tools: tools(attempt),
        }
    }
}

fn introduction(attempt: &Attempt) -> Text {
    match (&attempt.solution, attempt.origin.campaign_number()) {
        (Solution::Impossible, _) => text!("city-impossible"),
        (Solution::Unknown, _) => text!("city-unknown"),
        (_, Some(number)) => campaign::story(number),
        (_, None) => text!("city-goal"),
    }
}

fn ways_on(attempt: &Attempt, progress: &Progress) -> Vec<Button> {
    let (retry, menu) = ((text!("city-retry"), Action::Retry), (text!("city-menu"), Action::Back));
    let Some(outcome) = attempt.game.outcome() else { return vec![retry, menu] };
    let next = attempt.origin.campaign_number().map(|number| number + 1);
    let another = match next
        .filter(|&next| progress.has_escaped(&attempt.origin) && campaign::city(next).is_some())
    {
        Some(next) => (text!("city-next"), Action::Visit(next)),
        None => (text!("mode-new"), Action::Deal { practice: attempt.practice }),
    };
    if outcome == Outcome::Escaped && !attempt.practice {
        vec![another, retry, menu]
    } else {
        vec![retry, another, menu]
    }
}

fn tools(attempt: &Attempt) -> Vec<Button> {
    let Attempt { practice, .. } = *attempt;
    let offers = [
        (practice, text!("undo"), Action::Undo),
        (practice, text!("hint"), Action::Hint),
        (practice && attempt.route().is_some(), text!("watch"), Action::Watch),
        (practice, text!("practice-off"), Action::Practise(false)),
        (!practice, text!("practice-on"), Action::Practise(true)),
        (true, text!("city-copy"), Action::Copy),
    ];
    offers.into_iter().filter(|offer| offer.0).map(|(_, label, action)| (label, action)).collect()
}
