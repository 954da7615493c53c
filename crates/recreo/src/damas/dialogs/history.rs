//! The list of the player's finished games, with its search and its filters.

use std::rc::Rc;
use std::sync::Arc;

use gtk::glib;
use gtk::prelude::*;
use messages::{Catalog, text};
use players::damas::Score;
use players::damas::history::{History, Listing, Search};
use screens::damas::{Deed, Event, HistoryAction, HistoryList, history_words};

use super::builder::{Body, Builder};
use super::found::Found;
use crate::widgets::fold::{Fold, Folding};
use crate::widgets::{self, centred, column, label, line, row};

const FILTERS: Folding = Folding { row_gap: 8, column_gap: 6, below: 520, even: false };

struct Form {
    history: Arc<History>,
    found: Found,
    scores: Vec<gtk::ToggleButton>,
    opponent: gtk::DropDown,
    /// The buttons that need a game. The dialog's default one is among them, and owns the form.
    deeds: Vec<glib::WeakRef<gtk::Button>>,
}

/// The form that finds a game and does something with it.
pub fn form(list: &HistoryList, builder: &Builder<'_>) -> Body {
    let history = Arc::clone(&list.history);
    let catalog = builder.catalog.clone();
    let found = Found::new(text!("history-search"), builder, move |place| {
        game_row(&history.games[place], &catalog)
    });
    found.search.set_text(&list.search.words);

    let choices = history_words::score_choices();
    let chosen = choices.iter().position(|(score, _)| *score == list.search.score).unwrap_or(0);
    let names = choices.map(|(_, name)| builder.say(name));
    let (score_group, scores) = widgets::choice(&builder.say(text!("filter")), &names, chosen);
    score_group.set_hexpand(true);
    let opponent = opponents(list, builder);
    let filters = Fold::new(FILTERS);
    filters.append(&score_group);
    filters.append(&opponent);

    let deeds = [
        (text!("review"), Deed::Review),
        (text!("history-export"), Deed::Export),
        (text!("delete"), Deed::Delete),
    ]
    .map(|(name, deed)| (gtk::Button::with_label(&builder.say(name)), deed));
    let buttons = row(8, &[]);
    buttons.set_homogeneous(true);
    let all_deeds = deeds.iter().map(|(button, _)| button).chain([builder.default]);
    let form = Rc::new(Form {
        history: Arc::clone(&list.history),
        found,
        scores,
        opponent,
        deeds: all_deeds.map(gtk::Button::downgrade).collect(),
    });
    for (button, deed) in deeds {
        widgets::set_class(&button, "destructive-action", deed == Deed::Delete);
        let form = Rc::downgrade(&form);
        let sender = builder.sender.clone();
        button.connect_clicked(move |_| {
            if let Some(event) = form.upgrade().and_then(|form| form.event(deed)) {
                sender.send(event);
            }
        });
        buttons.append(&button);
    }
    form.listen();
    form.find();

    let Found { search, results, .. } = &form.found;
    let content =
        column(8, &[search.as_ref(), filters.as_ref(), results.as_ref(), buttons.as_ref()]);
    let body = Body::new(content, 660).focusing(search);
    builder.submit(move || form.event(Deed::Open));
    body
}

fn opponents(list: &HistoryList, builder: &Builder<'_>) -> gtk::DropDown {
    let (choices, names): (Vec<_>, Vec<_>) = history_words::opponent_choices().into_iter().unzip();
    let names: Vec<_> = names.into_iter().map(|name| builder.say(name)).collect();
    let chosen = choices.iter().position(|&against| against == list.search.against);
    widgets::menu(&builder.say(text!("page-opponent")), &names, chosen.unwrap_or(0))
}

impl Form {
    fn listen(self: &Rc<Self>) {
        let form = Rc::downgrade(self);
        let find = move || form.upgrade().iter().for_each(|form| form.find());
        for button in &self.scores {
            button.set_focus_on_click(false);
            let find = find.clone();
            button.connect_clicked(move |_| find());
        }
        let find_again = find.clone();
        self.found.search.connect_changed(move |_| find_again());
        self.opponent.connect_selected_notify(move |_| find());
    }

    fn search(&self) -> Search {
        let score = self.scores.iter().position(gtk::ToggleButton::is_active).unwrap_or(0);
        let against =
            history_words::opponent_choices().into_iter().nth(self.opponent.selected() as usize);
        Search {
            words: self.found.search.text().into(),
            score: history_words::score_choices()[score].0,
            against: against.map(|(against, _)| against).unwrap_or_default(),
        }
    }

    fn find(&self) {
        self.found.show(self.history.search(&self.search()));
        for button in self.deeds.iter().filter_map(glib::WeakRef::upgrade) {
            button.set_sensitive(self.found.chosen().is_some());
        }
    }

    fn event(&self, deed: Deed) -> Option<Event> {
        let game = self.history.games[self.found.chosen()?].key.clone();
        Some(Event::History(HistoryAction { deed, game, search: self.search() }))
    }
}

fn game_row(game: &Listing, catalog: &Catalog) -> gtk::Widget {
    let title = line(&catalog.say(&history_words::title(game)), &["heading"]);
    let details: Vec<_> =
        history_words::details(game).iter().map(|detail| catalog.say(detail)).collect();
    let details = line(&details.join(" · "), &["caption", "dim"]);
    let result = centred(label(
        &catalog.say(&history_words::result(game)),
        &["caption", "badge", "outcome"],
    ));
    widgets::set_class(&result, "won", game.score() == Some(Score::Won));
    widgets::set_class(&result, "lost", game.score() == Some(Score::Lost));
    result.set_valign(gtk::Align::Center);
    column(0, &[row(8, &[title.as_ref(), result.as_ref()]).as_ref(), details.as_ref()]).upcast()
}
