//! The players, their games and their tournaments.

use messages::text;

use super::Tour;

impl Tour {
    pub(super) fn players(&mut self) {
        self.launch(&[], "Recreo");
        self.visit("ctrl+p", "80-page-empty");
        self.desktop.seat_a_class(7);
        self.launch(&[], "Recreo");
        self.shoot("81-launcher");
        self.after("ctrl+shift+j", "82-players");
        self.click(text!("players-add"));
        self.after("a n a Return", "83-new-player");
        self.after("Escape Escape ctrl+p", "84-page");
        self.click(text!("page-merge"));
        self.shoot("85-merge");
        self.desktop.reach("Beto");
        self.shoot("86-merge-question");
        self.desktop.keys("Escape");
        self.see(text!("page-scale"));
        self.click(text!("page-delete"));
        self.shoot("87-delete-question");

        self.launch(&["damas"], &self.catalog.say(&text!("damas-name")));
        self.see_menus();
        self.visit("ctrl+shift+o", "88-my-games");
        self.after("ctrl+n Down", "89-known-players");
        self.launch(&["snake"], "Snake");
        self.shoot("90-snake");
    }

    pub(super) fn tournaments(&mut self) {
        self.open_tournaments();
        self.shoot("91-no-tournament");
        self.after("ctrl+n Return", "92-new-tournament");
        self.desktop.hold_a_tournament(5, 5);
        self.open_tournaments();
        self.shoot("93-tournament");
        self.visit("Tab Tab space", "94-result");
        self.desktop.seat_a_class(16);
        self.desktop.hold_a_tournament(16, 120);
        self.open_tournaments();
        self.shoot("95-sixteen");
        self.visit("ctrl+o", "96-other-tournaments");
    }

    pub(super) fn open_tournaments(&mut self) {
        self.launch(&[], "Recreo");
        self.see(text!("page-open"));
        self.desktop.keys("ctrl+shift+r");
        self.fill_screen_with(&self.catalog.say(&text!("tournament-title")));
    }
}
