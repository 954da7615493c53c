//! A city as it is drawn: the game, and the marks that explain it.

use std::collections::BTreeSet;

use apocalipsis::campaign::District;
use apocalipsis::{Cell, Direction, Game, Outcome};

/// A straight stretch of light: the cell just before it, its direction, and how many cells it covers.
pub type Beam = (Cell, Direction, usize);

/// A game and its marks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    /// Where everything stands.
    pub game: Game,
    /// The cells on which Tom would wake a sleeper.
    pub earshot: BTreeSet<Cell>,
    /// The beams as they are now.
    pub beams: Vec<Beam>,
    /// The beams after the next quarter turn, if the zombies stood still. Beside Tom they cover
    /// only the cells that are `deadly`.
    pub next_beams: Vec<Beam>,
    /// The cells beside Tom on which a step would get him detected.
    pub deadly: BTreeSet<Cell>,
    /// What ended the attempt: the zombie, the detectors, or whatever shut Tom in.
    pub culprits: Vec<Cell>,
    /// The cell that the hint points to.
    pub hint: Option<Cell>,
    /// The cell that the editor's keys work on.
    pub cursor: Option<Cell>,
    /// Where in the story it is.
    pub district: Option<District>,
}

impl Scene {
    /// The marks for a game, outside the story and with no hint.
    pub fn of(game: Game) -> Self {
        let is_playing = game.outcome().is_none();
        let deadly = deadly_cells(&game);
        let beam = |(detector, facing)| (detector, facing, game.beam(detector, facing).count());
        Self {
            game,
            earshot: if is_playing { earshot(&game) } else { BTreeSet::new() },
            beams: game.detectors().map(beam).collect(),
            next_beams: if is_playing { next_beams(&game, &deadly) } else { Vec::new() },
            deadly,
            culprits: culprits(&game),
            hint: None,
            cursor: None,
            district: None,
        }
    }

    /// The district whose ground and barricades it has. Outside the story that is the Centre.
    pub fn looks_like(&self) -> District {
        self.district.unwrap_or(District::Centre)
    }
}

/// How a step would end the attempt, if it is allowed and would.
fn ending_after(game: &Game, way: Direction) -> Option<Outcome> {
    let mut next = *game;
    next.step(way).ok()?;
    next.outcome()
}

/// Each step is played out, since zombies move in and out of the light before it turns.
fn deadly_cells(game: &Game) -> BTreeSet<Cell> {
    let is_deadly = |way: &Direction| ending_after(game, *way) == Some(Outcome::Detected);
    let ways = Direction::ALL.into_iter().filter(is_deadly);
    ways.filter_map(|way| game.tom().neighbour(way)).collect()
}

/// In the top row Tom has escaped before anyone wakes.
fn earshot(game: &Game) -> BTreeSet<Cell> {
    let is_heard = |cell: &Cell| {
        let mut sleepers = game.zombies().filter(|zombie| !zombie.awake);
        sleepers.any(|zombie| zombie.cell.distance(*cell) <= Game::WAKING_DISTANCE)
    };
    Cell::all().filter(|cell| cell.row() > 0).filter(is_heard).collect()
}

fn next_beams(game: &Game, deadly: &BTreeSet<Cell>) -> Vec<Beam> {
    let mut stretches = Vec::new();
    for (detector, facing) in game.detectors() {
        let way = facing.turned(1);
        let mut before = detector;
        let mut length = 0;
        for cell in game.beam(detector, way) {
            if cell.distance(game.tom()) == 1 && !deadly.contains(&cell) {
                stretches.push((before, way, length));
                before = cell;
                length = 0;
            } else {
                length += 1;
            }
        }
        stretches.push((before, way, length));
    }
    stretches
}

fn culprits(game: &Game) -> Vec<Cell> {
    let tom = game.tom();
    let sees_tom =
        |&(cell, facing): &(Cell, Direction)| game.beam(cell, facing).any(|lit| lit == tom);
    match game.outcome() {
        Some(Outcome::Bitten) => vec![tom],
        Some(Outcome::Detected) => {
            game.detectors().filter(sees_tom).map(|(cell, _)| cell).collect()
        }
        Some(Outcome::Trapped) => {
            Direction::ALL.into_iter().filter_map(|way| tom.neighbour(way)).collect()
        }
        Some(Outcome::Escaped) | None => Vec::new(),
    }
}
