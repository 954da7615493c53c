//! Finds a way to the pill along the streets that is short, and leaves the next pill near.

use super::streets::{Exit, Streets};

/// How many partial ways are kept at each step.
const BEAM: usize = 40;

/// A longer search keeps fewer, so that steps times ways stays within this and a plan within a frame.
const BEAM_AREA: usize = 3200;

/// How many of a search's ways are weighed, the shortest first.
const WEIGHED: usize = 40;

/// Ways up to this much longer than the first one found are still considered.
const SLACK: usize = 4;

/// Ways that meet on a cell are much alike, so only this many of them go on.
const WAYS_PER_CELL: usize = 3;

/// Searches cover windows of arrival that are at least this long, and overlap by as much.
const WINDOW: usize = 8;

const FAR: u16 = u16::MAX / 2;

/// A way from the head, with the marks that it has touched.
#[derive(Clone)]
struct Way {
    at: usize,
    touched: Vec<u64>,
    /// Its last exit's place in the list of all exits taken.
    last: Option<usize>,
    /// How many new blocks and corners it touches. Fewer keeps the snake compact.
    exposure: u32,
}

impl Way {
    fn touches(&self, mark: usize) -> bool {
        self.touched[mark / 64] >> (mark % 64) & 1 == 1
    }

    fn take(&mut self, exit: &Exit, streets: &Streets) {
        for mark in
            streets.touches[self.at].into_iter().chain(streets.touches[exit.to]).chain([exit.gate])
        {
            self.touched[mark / 64] |= 1 << (mark % 64);
        }
        self.at = exit.to;
    }
}

pub(super) struct Planner<'a> {
    streets: &'a Streets,
    /// Tail first.
    body: &'a [usize],
    length: usize,
    lifetimes: Vec<u32>,
    /// For how many more steps the body lies on each cell.
    occupied: Vec<u32>,
}

impl<'a> Planner<'a> {
    pub fn new(streets: &'a Streets, body: &'a [usize], length: usize) -> Self {
        let mut occupied = vec![0; streets.exits.len()];
        for (index, &cell) in body.iter().enumerate() {
            occupied[cell] = (index + 1 + length - body.len()) as u32;
        }
        Self { streets, body, length, lifetimes: streets.lifetimes(body, length), occupied }
    }

    /// The exits that lead to a cell. How much of the rule binds depends on when the way arrives,
    /// so each window of arrival has a search of its own.
    pub fn plan(&self, goal: usize) -> Vec<Exit> {
        let cost = |way: &[Exit]| way.len() as f64 + self.next_pill_distance(way);
        let tour = self.tour(goal);
        let mut arrival = 0;
        let mut shortest = tour.len();
        let mut best = (cost(&tour), tour);
        while arrival <= shortest + SLACK {
            let later = arrival + WINDOW + arrival / 4 + arrival * arrival / 1000;
            let ways = self.search(goal, arrival, later + WINDOW);
            for way in ways.into_iter().filter(|way| self.ends_on_a_tour(way)).take(WEIGHED) {
                let cost = cost(&way);
                shortest = shortest.min(way.len());
                if cost < best.0 {
                    best = (cost, way);
                }
            }
            arrival = later;
        }
        best.1
    }

    /// Whether the snake that a way leaves keeps the rule from its tail to its head.
    fn ends_on_a_tour(&self, way: &[Exit]) -> bool {
        let mut walked = self.start();
        way.iter().all(|exit| {
            let allowed = exit.is_allowed(|mark| {
                self.lifetimes[mark] >= way.len() as u32 || walked.touches(mark)
            });
            walked.take(exit, self.streets);
            allowed
        })
    }

    /// Whether an exit is open on a step of a way that arrives no sooner than `arrival`. What the
    /// tail will have left by then need not obey the rule; it only must not be run into.
    fn is_open(
        &self,
        exit: &Exit,
        step: usize,
        arrival: usize,
        own: impl Fn(usize) -> bool,
    ) -> bool {
        let gone = step.max(arrival.saturating_sub(1)) as u32;
        self.occupied[exit.to] <= step as u32
            && exit.is_allowed(|mark| self.lifetimes[mark] > gone || own(mark))
    }

    fn start(&self) -> Way {
        Way {
            at: self.start_cell(),
            touched: vec![0; self.streets.marks.div_ceil(64)],
            last: None,
            exposure: 0,
        }
    }

    /// The way that always exists: round one tour of the field that the body lies on.
    fn tour(&self, goal: usize) -> Vec<Exit> {
        let mut way = self.start();
        let mut exits = Vec::new();
        while (exits.is_empty() || way.at != goal) && exits.len() <= self.streets.exits.len() {
            let touched = |mark| self.lifetimes[mark] > 0 || way.touches(mark);
            let choices = &self.streets.exits[way.at];
            // Back at the tail, the exit that closes the tour is the one that leads to it.
            let exit = choices
                .iter()
                .find(|exit| exit.is_allowed(touched))
                .or_else(|| choices.iter().find(|exit| exit.to == self.body[0]));
            let Some(exit) = exit else { break };
            way.take(exit, self.streets);
            exits.push(*exit);
        }
        exits
    }

    /// For each step and cell, the steps left to the goal, heeding the body but not the way itself.
    fn distances(&self, goal: usize, arrival: usize, horizon: usize) -> Vec<Vec<u16>> {
        let cells = self.streets.exits.len();
        let parity = |cell| (self.streets.cell(cell).0 + self.streets.cell(cell).1) as usize % 2;
        // The exits that the head can be at on its even steps, and on its odd ones.
        let exits = [0, 1].map(|step| {
            let here =
                (0..cells).filter(|&cell| (parity(cell) ^ parity(self.start_cell())) == step);
            here.flat_map(|cell| self.streets.exits[cell].iter().map(move |exit| (cell, exit)))
                .collect::<Vec<_>>()
        });
        let is_allowed = |cell: usize, exit: &Exit, gone: usize| {
            self.streets.may_be_allowed(cell, exit, |mark| self.lifetimes[mark] > gone as u32)
        };
        // Until the arrival the rule does not change, so it is applied once.
        let early = exits.each_ref().map(|exits| {
            let allowed = exits
                .iter()
                .filter(|(cell, exit)| is_allowed(*cell, exit, arrival.saturating_sub(1)));
            allowed
                .map(|&(cell, exit)| (cell as u32, exit.to as u32, self.occupied[exit.to]))
                .collect::<Vec<_>>()
        });
        let mut layers = vec![vec![FAR; cells]; horizon + 1];
        layers[horizon][goal] = 0;
        for step in (0..horizon).rev() {
            let [now, next, ..] = &mut layers[step..] else { break };
            if step < arrival {
                for &(cell, to, occupied) in &early[step % 2] {
                    let left = std::hint::select_unpredictable(
                        occupied <= step as u32,
                        next[to as usize] + 1,
                        FAR,
                    );
                    now[cell as usize] = now[cell as usize].min(left);
                }
            } else {
                for &(cell, exit) in &exits[step % 2] {
                    if next[exit.to] + 1 < now[cell]
                        && self.occupied[exit.to] <= step as u32
                        && is_allowed(cell, exit, step)
                    {
                        now[cell] = next[exit.to] + 1;
                    }
                }
            }
            if step > 0 {
                now[goal] = if step >= arrival { 0 } else { FAR };
            }
        }
        layers
    }

    fn start_cell(&self) -> usize {
        self.body[self.body.len() - 1]
    }

    /// A beam search for ways that arrive between two steps.
    fn search(&self, goal: usize, arrival: usize, mut horizon: usize) -> Vec<Vec<Exit>> {
        let distances = self.distances(goal, arrival, horizon);
        let mut beam = vec![self.start()];
        let mut taken = Vec::<(Option<usize>, Exit)>::new();
        let mut arrivals = Vec::new();
        let mut step = 0;
        let width = (BEAM_AREA / horizon).clamp(WAYS_PER_CELL * 2, BEAM);
        while step < horizon && !beam.is_empty() {
            let mut options = Vec::new();
            for way in &beam {
                let touched = |mark| self.lifetimes[mark] > step as u32 || way.touches(mark);
                for exit in self.streets.exits[way.at]
                    .iter()
                    .filter(|exit| self.is_open(exit, step, arrival, |mark| way.touches(mark)))
                {
                    let left = usize::from(distances[step + 1][exit.to]);
                    let exposure =
                        way.exposure + u32::from(exit.enters.is_some_and(|mark| !touched(mark)));
                    options.extend(
                        (step + 1 + left <= horizon).then_some((left, exposure, way, exit)),
                    );
                }
            }
            options.sort_by_key(|&(left, exposure, ..)| (left, exposure));
            let mut next: Vec<Way> = Vec::new();
            for (left, exposure, way, exit) in options {
                if next.len() == width
                    || left > 0
                        && next.iter().filter(|other| other.at == exit.to).count() >= WAYS_PER_CELL
                {
                    continue;
                }
                taken.push((way.last, *exit));
                if left == 0 {
                    arrivals.push(taken.len() - 1);
                    horizon = horizon.min(step + 1 + SLACK);
                } else {
                    let mut longer = Way { last: Some(taken.len() - 1), exposure, ..way.clone() };
                    longer.take(exit, self.streets);
                    next.push(longer);
                }
            }
            beam = next;
            step += 1;
        }
        let trace = |last| {
            let mut way: Vec<_> =
                std::iter::successors(Some(last), |&index: &usize| taken[index].0)
                    .map(|index| taken[index].1)
                    .collect();
            way.reverse();
            way
        };
        arrivals.into_iter().map(trace).collect()
    }

    /// How far a random free cell will be once a way has been taken, roughly.
    fn next_pill_distance(&self, way: &[Exit]) -> f64 {
        let cells = self.streets.exits.len();
        let walked: Vec<_> =
            self.body.iter().copied().chain(way.iter().map(|exit| exit.to)).collect();
        let body = &walked[walked.len().saturating_sub((self.length + 1).min(cells - 1))..];
        let lifetimes = self.streets.lifetimes(body, body.len());
        let mut reached = vec![None; cells];
        let mut queue = std::collections::VecDeque::from([(body[body.len() - 1], 0)]);
        while let Some((cell, step)) = queue.pop_front() {
            for exit in &self.streets.exits[cell] {
                if reached[exit.to].is_none()
                    && self.streets.may_be_allowed(cell, exit, |mark| lifetimes[mark] > step)
                {
                    reached[exit.to] = Some(step + 1);
                    queue.push_back((exit.to, step + 1));
                }
            }
        }
        body.iter().for_each(|&cell| reached[cell] = Some(0));
        let out_of_reach = (body.len() / 2 + 40) as u32;
        f64::from(reached.iter().map(|steps| steps.unwrap_or(out_of_reach)).sum::<u32>())
            / (cells - body.len()) as f64
    }
}
