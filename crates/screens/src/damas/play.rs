//! Play at the board: moves, missed captures, draws and the end of the game.

use draughts::{Choice, Game, Move, Outcome, Position, Refusal, Side, Square};
use draughts_study::ballots;
use messages::{Text, text};
use phrases::ToText;

use super::study::Study;
use super::table::{self, Player, Table};
use super::{Damas, Dialog, Effect, Occasion, Setup, Slide, words};
use crate::Sound;

impl Damas {
    /// Begins the game that the new-game dialog describes.
    pub(super) fn start(&mut self, setup: Setup, occasion: Occasion) {
        let is_setup = |dialog: &mut Dialog| matches!(dialog, Dialog::Setup(..));
        let Some(Dialog::Setup(offered, start)) = self.dialog.take_if(is_setup) else { return };
        let is_balloted = setup.ballot && start == Position::START;
        let ballot = ballots::draw(table::seed(&occasion.id)).filter(|_| is_balloted);
        self.seat(Some(Table::new(&setup, start, ballot.as_ref(), occasion)));
        if let Some(ballot) = ballot {
            self.announce(words::ballot(&ballot));
        }
        // The players of somebody else's game are not answers to remember.
        if offered == self.preferences.setup {
            self.preferences.change(move |preferences| preferences.setup.clone_from(&setup));
        }
    }

    /// Replaces the game on the board.
    pub(super) fn seat(&mut self, table: Option<Table>) {
        self.set_study(None);
        self.retried = None;
        let old = std::mem::replace(&mut self.table, table);
        if old.is_some_and(|old| old.archive.is_some()) {
            self.tell(text!("finished-kept"));
        }
    }

    pub(super) fn press(&mut self, square: Option<Square>, dragged: bool) {
        if self.table.is_none() && self.keeper.offered().is_some() {
            return self.resume();
        }
        let Some(table) = &mut self.table else { return self.tell(text!("no-game-yet")) };
        if table.is_replaying() {
            return self.redo();
        }
        if table.game.outcome().is_some() {
            return self.tell(Refusal::GameOver.to_text());
        }
        if let Some(missed) = table.game.missed_capture() {
            match square.filter(|&square| missed.offenders.contains(square)) {
                _ if table.is_computers_turn() => self.tell(text!("acknowledge-first")),
                Some(victim) if table.victim() == Some(victim) => {
                    self.answer_missed_capture(Choice::Huff(victim))
                }
                Some(victim) => table.reckoning.victim = Some(victim),
                None => self.tell(Refusal::ChoicePending.to_text()),
            }
            return;
        }
        if table.is_computers_turn() {
            return self.tell(text!("not-your-turn"));
        }
        let Some(square) = square else { return self.tell(text!("dark-squares-only")) };
        let picked = table.picker.press(&table.game, square, dragged);
        if let Some((chosen, shown)) = self.follow(picked) {
            self.make_move(chosen, shown);
        }
    }

    pub(super) fn release(&mut self) {
        let picker = match &mut self.study {
            Some(Study::Analysis(analysis)) => Some(&mut analysis.picker),
            Some(Study::Exercise(exercise)) => Some(&mut exercise.picker),
            Some(Study::Editor(_)) => None,
            None => self.table.as_mut().map(|table| &mut table.picker),
        };
        picker.into_iter().for_each(|picker| picker.path.clear());
        self.notices.clear();
    }

    /// Plays a move, of which the first `shown` hops need no animation.
    pub(super) fn make_move(&mut self, chosen: Move, shown: usize) {
        let Some(table) = &mut self.table else { return };
        let before = table.game.position();
        if let Err(refusal) = table.play_on(|game| game.play(chosen)) {
            return self.tell(refusal.to_text());
        }
        let name = table.name(before.turn());
        if table.computer().is_some_and(|(side, _)| side == before.turn()) {
            self.notices.push(text!("computer-played", played = chosen.to_string()));
        }
        let missed = table.game.missed_capture().is_some();
        let after = table.game.position();
        self.show_change(Slide::of(&before, chosen, shown), &before, &after);
        if before.crowns(chosen) {
            self.announce(text!("crowned", name = name, square = chosen.to().number()));
        }
        if missed {
            // The prompt calls it out: a banner would hide the missed jump.
            self.notices.push(text!("huff-called"));
        }
        self.game_went_on();
    }

    pub(super) fn answer_missed_capture(&mut self, choice: Choice) {
        let Some(table) = &mut self.table else { return };
        let (name, before) = (table.name(table.turn()), table.game.position());
        if let Err(refusal) = table.play_on(|game| game.choose(choice)) {
            return self.tell(refusal.to_text());
        }
        let after = table.game.position();
        self.tell(match choice {
            Choice::Huff(square) => text!("huffed", name = name, square = square.number()),
            Choice::Compel => text!("compelled", name = name),
            Choice::Pass => text!("passed", name = name),
        });
        if let Choice::Huff(square) = choice {
            self.show_change(Slide::vanishing(&before, square), &before, &after);
        }
        self.game_went_on();
    }

    /// Brings the board to the last move, since a resignation or a draw follows the whole game.
    /// Says whether the game can be ended there.
    fn ready_to_end(&mut self) -> bool {
        self.go_to(usize::MAX);
        self.table.as_ref().is_some_and(Table::is_live)
    }

    pub(super) fn ask_to_resign(&mut self) {
        if self.ready_to_end()
            && let Some(table) = &self.table
        {
            let side = table.speaker();
            self.show(Dialog::Resign {
                side,
                name: table.name(side),
                winner: table.name(side.opponent()),
            });
        }
    }

    pub(super) fn resign(&mut self, side: Side) {
        let Some(table) = &mut self.table else { return };
        if table.play_on(|game| game.resign(side)).is_ok() {
            self.notices.clear();
            self.game_went_on();
        }
    }

    pub(super) fn offer_draw(&mut self) {
        if !self.ready_to_end() {
            return;
        }
        let Some(table) = &mut self.table else { return };
        if table.computer().is_some() {
            table.draw_offered = true;
            self.job = None;
            self.tell(text!("draw-offered"));
        } else {
            let (from, to) = (table.name(table.turn()), table.name(table.turn().opponent()));
            self.show(Dialog::DrawOffer { from, to });
        }
    }

    pub(super) fn answer_draw(&mut self, accepted: bool) {
        let Some(table) = &mut self.table else { return };
        table.draw_offered = false;
        self.notices.clear();
        if accepted && table.play_on(Game::agree_draw).is_ok() {
            self.game_went_on();
        } else {
            let name = table.name(table.speaker().opponent());
            self.announce(text!("draw-declined", name = name));
        }
    }

    /// Follows up something new in the game's history, as opposed to a walk through it.
    pub(super) fn game_went_on(&mut self) {
        let Some(table) = &mut self.table else { return };
        table.clear_intentions();
        self.job = None;
        if let Some(outcome) = table.game.outcome() {
            let (headline, reason) = words::ending(outcome, |side| table.name(side));
            let is_person = |side| matches!(table.player(side), Player::Person(_));
            let is_won = matches!(outcome, Outcome::Win(winner, _) if is_person(winner));
            self.effects.push(Effect::Sound(if is_won { Sound::Win } else { Sound::Over }));
            let records = self.enter_records();
            self.show(Dialog::End { outcome, headline, reason, records });
        }
    }

    /// Lets the change from one position to the next be seen and heard.
    pub(super) fn show_change(
        &mut self,
        slide: Option<Slide>,
        before: &Position,
        after: &Position,
    ) {
        self.effects.extend(slide.map(Effect::Slide));
        let sound =
            if after.piece_count() < before.piece_count() { Sound::Capture } else { Sound::Move };
        self.effects.push(Effect::Sound(sound));
        if after.kings(before.turn()).len() > before.kings(before.turn()).len() {
            self.effects.push(Effect::Sound(Sound::Crown));
        }
    }

    /// Puts a message in the status bar, in place of the others.
    pub(super) fn tell(&mut self, notice: Text) {
        self.notices = vec![notice];
    }

    /// Adds a message to the status bar and flashes it over the board.
    pub(super) fn announce(&mut self, notice: Text) {
        self.notices.push(notice.clone());
        self.effects.push(Effect::Announce(notice));
    }
}
