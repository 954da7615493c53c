//! What is said when a game or a round ends, and what can be done next.

use messages::{Text, text};
use players::Name;
use players::snake::records::Entry;
use snake::duel::Match;
use snake::garden::{GARDENS, MOST_STARS, Walk};
use snake::play::{Mode, Play};
use snake::{Crash, Game, Outcome, scoring};

use super::event::{Event, Tab};
use super::holdings::Holdings;
use super::run::{Driver, Run};
use super::words;

/// A button of a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// Go on after a pause.
    Continue,
    /// Start again.
    Restart,
    /// Go to the next garden.
    Onward,
    /// Watch what has just ended.
    Watch,
    /// Go to a menu.
    Open(Tab),
    /// Close Snake.
    Quit,
}

impl Answer {
    /// Its label.
    pub fn label(self) -> Text {
        match self {
            Self::Continue => text!("continue"),
            Self::Restart => text!("snake-restart"),
            Self::Onward => text!("garden-next"),
            Self::Watch => text!("snake-watch-again"),
            Self::Open(Tab::Gardens) => text!("snake-gardens"),
            Self::Open(_) => text!("snake-options"),
            Self::Quit => text!("quit"),
        }
    }

    /// What it sends.
    pub fn event(self) -> Event {
        match self {
            Self::Continue => Event::Pause,
            Self::Restart => Event::Again,
            Self::Onward => Event::Onward,
            Self::Watch => Event::WatchAgain,
            Self::Open(tab) => Event::Open(tab),
            Self::Quit => Event::Quit,
        }
    }

    /// The way to the menu in which a mode is chosen.
    pub fn options_of(mode: Mode) -> Self {
        Self::Open(match mode {
            Mode::Classic(_) => Tab::Options,
            Mode::Garden(..) => Tab::Gardens,
            Mode::Duel(..) => Tab::Duel,
        })
    }
}

/// The end of a game in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// Its heading.
    pub title: Text,
    /// The stars of a garden that was finished.
    pub stars: Option<u32>,
    /// What each snake ran into, the score, any record, and the question.
    pub lines: Vec<Text>,
    /// The answer that stands beside [`Answer::Quit`], and that Enter gives.
    pub default: Answer,
    /// The quieter ones.
    pub others: Vec<Answer>,
}

impl Verdict {
    /// The end of a run, which has taken a place from 1 among the records or none.
    pub(super) fn of(run: &Run, place: Option<usize>, holdings: &Holdings) -> Self {
        let mut verdict = match &run.play {
            _ if !run.play.is_over() => Self::new(text!("snake-stopped"), Vec::new()),
            Play::Classic(game) => Self::of_classic(game),
            Play::Garden(walk) => Self::of_garden(walk, run.driver, holdings),
            Play::Duel(duel) => Self::of_duel(duel, &run.names),
        };
        if let (Mode::Classic(options), [snake]) = (run.replay.mode, run.play.snakes()) {
            verdict.lines.push(text!(
                "snake-final",
                score = scoring::score(snake),
                length = snake.body.len()
            ));
            verdict.lines.extend(record(holdings.records.table(options), place));
        } else if run.driver == Driver::People {
            verdict.others.push(Answer::Watch);
        }
        verdict.lines.extend((verdict.default == Answer::Restart).then(|| text!("snake-again")));
        verdict.others.push(Answer::options_of(run.replay.mode));
        verdict
    }

    fn new(title: Text, lines: Vec<Text>) -> Self {
        Self { title, stars: None, lines, default: Answer::Restart, others: Vec::new() }
    }

    fn of_classic(game: &Game) -> Self {
        let is_alone = game.snakes().len() == 1;
        let who = |snake| if is_alone { text!("the-snake") } else { words::snake(&[], snake) };
        let title = match (game.outcome(), scoring::winner(game)) {
            (_, Some(winner)) => text!("snake-wins", who = who(winner)),
            _ if !is_alone => text!("snake-tie"),
            (Some(Outcome::Filled), _) => text!("snake-filled"),
            _ => text!("snake-crashed"),
        };
        let crashes = game
            .snakes()
            .iter()
            .enumerate()
            .filter_map(|(index, snake)| Some(crash(who(index), snake.crash?)));
        Self::new(title, crashes.collect())
    }

    fn of_garden(walk: &Walk, driver: Driver, holdings: &Holdings) -> Self {
        let garden = walk.garden();
        let Some(stars) = walk.stars() else {
            let cause = walk.snake().crash.map(|what| crash(text!("the-snake"), what));
            return Self::new(text!("snake-crashed"), cause.into_iter().collect());
        };
        let steps = if stars == MOST_STARS {
            text!("garden-steps", steps = walk.steps())
        } else {
            text!("garden-steps-over", steps = walk.steps(), par = garden.par)
        };
        let are_all_done =
            garden.number == GARDENS && (1..=GARDENS).all(|own| holdings.gardens.stars(own) > 0);
        let title = if are_all_done { text!("garden-last") } else { text!("garden-done") };
        let mut verdict = Self { stars: Some(stars), ..Self::new(title, vec![steps]) };
        if driver == Driver::People && holdings.gardens.is_open(garden.number + 1) {
            verdict.default = Answer::Onward;
            verdict.others.push(Answer::Restart);
        }
        verdict
    }

    fn of_duel(duel: &Match, names: &[Option<Name>]) -> Self {
        let winner = words::snake(names, duel.winner().unwrap_or(0));
        Self::new(text!("duel-won", who = winner), vec![words::tally(names, duel.wins())])
    }
}

/// Whose round it was, and what the last snake to go ran into.
pub fn of_round(run: &Run) -> Option<Text> {
    let name = |seat| words::snake(&run.names, seat);
    let &(last, _) = run.crashes.last()?;
    Some(match run.round()?.winner() {
        Some(winner) => text!(
            "round-won",
            who = name(winner),
            cause = crash(name(last), run.play.snakes()[last].crash?)
        ),
        None => text!("round-tied"),
    })
}

fn record(table: &[Entry], place: Option<usize>) -> Option<Text> {
    let Entry { name, score } = table.first()?;
    Some(match place {
        Some(1) => text!("snake-record-new", name = name.as_str()),
        Some(place) => {
            text!("snake-record-placed", place = place, name = name.as_str(), score = *score)
        }
        None => text!("snake-record-stands", name = name.as_str(), score = *score),
    })
}

fn crash(who: Text, crash: Crash) -> Text {
    let what = match crash {
        Crash::Wall => text!("crash-wall"),
        Crash::Obstacle => text!("crash-obstacle"),
        Crash::Itself => text!("crash-itself"),
        Crash::HeadOn => text!("crash-head-on"),
        Crash::Rival => text!("crash-rival"),
        Crash::Hedge => text!("crash-hedge"),
        Crash::Gate => text!("crash-gate"),
        Crash::Hedgehog => text!("crash-hedgehog"),
    };
    text!("crashed-into", who = who, what = what)
}
