//! The analysis board: free play into variations, with the engine's lines and the library's moves.

use draughts::pdn::Record;
use draughts::{Move, Side, Square, Step};
use draughts_engine::Verdict;
use draughts_study::explorer::Continuation;
use draughts_study::review::Review;
use draughts_study::tree::{Place, Tree};
use draughts_study::{game_from, score, written};
use messages::{Text, text};

use super::{Block, Request, Study, Tab, Tone, notation};
use crate::damas::job::{Finding, Running, Task};
use crate::damas::picker::Picker;
use crate::damas::{BoardView, Collection, Command, Damas, Dialog, Purpose, Slide, paths};

/// A position is searched through each of these numbers of nodes in turn, and then left in peace.
const EFFORTS: [u64; 4] = [20_000, 400_000, 4_000_000, 20_000_000];

/// How many moves of a line there is room for, at most.
const LINE_PLIES: usize = 12;

/// A game being studied.
#[derive(Clone, Debug)]
pub struct Analysis {
    pub(in crate::damas) tree: Tree,
    /// Whether it is the game that waits behind it.
    pub(in crate::damas) is_of_table: bool,
    /// Whether the person has added something that no file has yet.
    pub(in crate::damas) is_changed: bool,
    pub(super) review: Option<Review>,
    pub(in crate::damas) picker: Picker,
    tab: Tab,
    bottom: Side,
    /// How many of the efforts have been spent on the position, and what the last one found.
    effort: usize,
    lines: Vec<draughts_engine::Analysis>,
    verdict: Option<Verdict>,
    /// Black's latest score, which keeps the bar still until the next is known.
    score: i32,
    continuations: Vec<Continuation>,
}

/// The side that Black's score favours.
fn leader(score: i32) -> Side {
    if score > 0 { Side::Black } else { Side::White }
}

/// Black's score in a few letters.
fn brief(score: i32) -> Text {
    if score.abs() >= score::PROVED {
        return text!("score-wins-brief", side = phrases::side_selector(leader(score)));
    }
    let sign = ["−", "", "+"][(score.signum() + 1) as usize];
    text!(
        "score",
        men = format!("{sign}{}", score.abs() / 100),
        hundredths = format!("{:02}", score.abs() % 100)
    )
}

impl Analysis {
    pub(super) fn of(record: Record, tab: Tab) -> Self {
        Self {
            bottom: Side::Black,
            tree: Tree::new(record.clone(), record.outcome().is_none()),
            is_of_table: false,
            is_changed: false,
            review: None,
            picker: Picker::default(),
            tab,
            effort: 0,
            lines: Vec::new(),
            verdict: None,
            score: 0,
            continuations: Vec::new(),
        }
    }

    /// Only play at the table makes its game longer.
    pub(super) fn of_table(self, cursor: usize) -> Self {
        let is_of_table = self.tree.record().plies() > 0;
        Self { tree: Tree::new(self.tree.record().clone(), !is_of_table), is_of_table, ..self }
            .at(cursor)
    }

    pub(super) fn at(mut self, cursor: usize) -> Self {
        self.tree.visit(Place::main(cursor));
        self
    }

    pub(super) fn seen_from(self, bottom: Side) -> Self {
        Self { bottom, ..self }
    }

    pub(super) fn task(&self) -> Option<Task> {
        let nodes = EFFORTS.get(self.effort).filter(|_| self.tab == Tab::Lines)?;
        Some(Task::Analyse(self.tree.position(), *nodes))
    }

    pub(super) fn board(&self) -> BoardView {
        let last = self.tree.steps().iter().rev().find_map(|step| step.played());
        let mut board = BoardView::in_play(&game_from(self.tree.position()), last, &self.picker);
        let best =
            self.lines.first().filter(|_| self.tab == Tab::Lines && self.picker.path.is_empty());
        board.advice = best.into_iter().flat_map(|line| line.best.path()).collect();
        BoardView { bottom: self.bottom, ..board }
    }

    fn for_black(&self, score: i32) -> i32 {
        if self.tree.position().turn() == Side::Black { score } else { -score }
    }

    fn evaluation(&self) -> Text {
        let side = leader(self.score);
        match (self.verdict, score::plies_left(self.score), self.lines.first()) {
            _ if self.effort == 0 => text!("analysing"),
            (Some(Verdict::Draw), ..) => text!("score-drawn"),
            (_, Some(0), _) => text!("score-over", side = phrases::side_selector(side)),
            (_, Some(plies), _) => text!(
                "score-wins-in",
                side = phrases::side_selector(side),
                moves = plies.div_ceil(2)
            ),
            (.., Some(line)) if self.score.abs() < score::PROVED => {
                text!("score-at-depth", score = brief(self.score), depth = line.depth)
            }
            _ => text!("score-wins", side = phrases::side_selector(side)),
        }
    }

    fn library_blocks(&self, library: Option<&Collection>) -> Vec<Block> {
        let open = |label| (label, Request::Command(Command::Library));
        let Some(library) = library else {
            let (label, request) = open(text!("library-open"));
            return vec![
                Block::Card(Tone::Plain, text!("library"), text!("library-empty")),
                Block::Suggestion(label, request),
            ];
        };
        let games: u32 = self.continuations.iter().map(Continuation::games).sum();
        vec![
            Block::Caption(text!(
                "library-here",
                games = games,
                file = paths::shown_name(&library.path)
            )),
            Block::Continuations(self.continuations.clone()),
            Block::Buttons(vec![
                (text!("library-games"), Request::ListGames),
                open(text!("library-other")),
            ]),
        ]
    }

    pub(super) fn blocks(
        &self,
        reviewing: Option<&Running>,
        library: Option<&Collection>,
    ) -> Vec<Block> {
        let tabs = [
            (text!("tab-lines"), Tab::Lines),
            (text!("tab-review"), Tab::Review),
            (text!("tab-library"), Tab::Library),
        ];
        let mut blocks = vec![Block::Choice(
            text!("analyse"),
            tabs.map(|(name, tab)| (name, Request::Tab(tab))).into(),
            self.tab as usize,
        )];
        blocks.extend(match self.tab {
            Tab::Lines => {
                let row = |line: &draughts_engine::Analysis| {
                    (
                        brief(self.for_black(line.score)),
                        written(&line.line[..line.line.len().min(LINE_PLIES)], " "),
                        line.best,
                    )
                };
                vec![
                    Block::Bar(score::share(self.score), self.evaluation()),
                    Block::Lines(self.lines.iter().map(row).collect()),
                ]
            }
            Tab::Review => self.review_blocks(reviewing),
            Tab::Library => self.library_blocks(library),
        });
        blocks.push(Block::Notation(notation::page(self.tree.record(), self.tree.place())));
        if self.tab == Tab::Lines {
            let remove = (!self.tree.place().forks.is_empty())
                .then(|| (text!("remove-variation"), Request::RemoveVariation));
            blocks.push(Block::Buttons(
                [(text!("play-from-here"), Request::PlayFromHere)]
                    .into_iter()
                    .chain(remove)
                    .collect(),
            ));
        }
        blocks
    }
}

impl Damas {
    pub(in crate::damas) fn analysis(&mut self) -> Option<&mut Analysis> {
        match &mut self.study {
            Some(Study::Analysis(analysis)) => Some(analysis),
            _ => None,
        }
    }

    /// Forgets what was known of the position before.
    pub(in crate::damas) fn analysis_moved(&mut self) {
        let library = self.library.clone();
        let Some(analysis) = self.analysis() else { return };
        (analysis.effort, analysis.verdict, analysis.picker) = (0, None, Picker::default());
        analysis.lines.clear();
        let library = library.filter(|_| analysis.tab == Tab::Library);
        analysis.continuations = library
            .map(|games| games.explorer.continuations(&analysis.tree.position()))
            .unwrap_or_default();
        self.job = None;
        self.notices.clear();
    }

    /// Moves through the game, sliding the piece if that is a single move either way.
    pub(super) fn walk(&mut self, change: impl FnOnce(&mut Tree)) {
        let Some(analysis) = self.analysis() else { return };
        let (from, before) = (analysis.tree.position(), analysis.tree.steps());
        change(&mut analysis.tree);
        let (to, after) = (analysis.tree.position(), analysis.tree.steps());
        let slide = |step: &Step, at| Slide::of(at, step.played()?, 0);
        match (after.strip_prefix(&before[..]), before.strip_prefix(&after[..])) {
            (Some([step]), _) => self.show_change(slide(step, &from), &from, &to),
            (_, Some([step])) => self.show_change(slide(step, &to).map(Slide::reversed), &to, &to),
            _ => {}
        }

        self.analysis_moved();
    }

    fn analysis_move(&mut self, chosen: Move, shown: usize) {
        let Some(analysis) = self.analysis() else { return };
        let (before, plies) = (analysis.tree.position(), analysis.tree.record().plies());
        if !before.legal_moves().contains(&chosen) {
            return;
        }
        analysis.is_changed |= analysis.tree.play(chosen);
        if analysis.tree.record().plies() != plies {
            (analysis.review, self.reviewing) = (None, None);
        }
        self.show_change(Slide::of(&before, chosen, shown), &before, &before.after(chosen));
        self.analysis_moved();
    }

    pub(super) fn analysis_press(&mut self, square: Square, dragged: bool) {
        let Some(analysis) = self.analysis() else { return };
        let game = game_from(analysis.tree.position());
        let picked = analysis.picker.press(&game, square, dragged);
        if let Some((chosen, shown)) = self.follow(picked) {
            self.analysis_move(chosen, shown);
        }
    }

    pub(in crate::damas) fn set_comment(&mut self, text: &str) {
        if self.dialog.take_if(|dialog| matches!(dialog, Dialog::Comment(_))).is_some()
            && let Some(analysis) = self.analysis()
            && analysis.tree.comment() != text.trim()
        {
            analysis.tree.set_comment(text);
            analysis.is_changed = true;
        }
    }

    pub(in crate::damas) fn remove_variation(&mut self) {
        self.analysis().into_iter().for_each(|analysis| analysis.is_changed = true);
        self.walk(Tree::remove_variation);
    }

    pub(super) fn analysis_request(&mut self, request: Request) {
        match request {
            Request::Tab(tab) => {
                self.analysis().into_iter().for_each(|analysis| analysis.tab = tab);
                self.analysis_moved();
            }
            Request::Visit(place) => self.walk(|tree| tree.visit(place)),
            Request::Play(chosen) => self.analysis_move(chosen, 0),
            Request::RemoveVariation => self.show(Dialog::RemoveVariation),
            Request::Review => self.start_review(),
            Request::CancelReview => self.reviewing = None,
            Request::TryAgain => self.try_again(),
            Request::ListGames => self
                .library
                .clone()
                .into_iter()
                .for_each(|games| self.show(Dialog::Pick(games, Purpose::Library))),
            _ => {}
        }
    }

    pub(super) fn analysis_finding(&mut self, finding: Finding) {
        let Some(analysis) = self.analysis() else { return };
        match finding {
            Finding::Lines(lines, verdict) => {
                let ended =
                    if verdict == Some(Verdict::Win(Some(0))) { score::WON } else { -score::WON };
                let is_settled = lines.iter().all(|line| score::plies_left(line.score).is_some())
                    || verdict == Some(Verdict::Draw);
                analysis.score = analysis.for_black(lines.first().map_or(ended, |line| line.score));
                analysis.effort = if is_settled && verdict.is_some() {
                    EFFORTS.len()
                } else {
                    analysis.effort + 1
                };
                (analysis.lines, analysis.verdict) = (lines, verdict);
            }
            Finding::Review(Some(review)) => self.receive_review(review),
            _ => {}
        }
    }
}
