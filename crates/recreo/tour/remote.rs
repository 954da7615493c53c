//! A game with another computer, on a network of the tour's own.

use messages::text;

use super::Tour;
use crate::namespaces::Network;

impl Tour {
    pub(super) fn another_computer(&mut self) {
        let Some(network) = Network::new() else {
            return println!("Network namespaces cannot be made here, so no link is photographed.");
        };
        let title = self.catalog.say(&text!("damas-name"));
        self.desktop.run_under(network.host.entrance());
        let mut other = network.guest.desktop();
        other.launch(&["--player", "Luis", "damas", "--host"], "Damas Inglesas");
        let code = other.output().trim().rsplit('\t').next().unwrap().to_owned();

        self.launch(&["--player", "Ana", "damas"], &title);
        self.see_menus();
        self.desktop.keys("ctrl+n");
        self.click(text!("setup-other-computer"));
        self.shoot("k0-setup");
        self.click(text!("continue"));
        self.shoot("k1-invitation");
        self.desktop.keys("Escape ctrl+n");
        self.click(text!("link-join"));
        self.click(text!("continue"));
        self.desktop.see("Luis, ");
        self.desktop.xdotool(&["type", &code]);
        self.shoot("k2-join");
        self.desktop.keys("Return");
        other.see("En línea con");
        other.play("11-15");
        self.desktop.see("11-15");
        self.desktop.play("23-19");
        other.see("23-19");
        other.keys("ctrl+d");
        self.see(text!("link-decline"));
        std::thread::sleep(4 * super::SETTLING);
        self.shoot("k3-request");
        other.kill();
        self.see(text!("link-seeking"));
        self.shoot("k4-lost");

        self.desktop.seat_a_class(4);
        self.desktop.hold_a_tournament(4, 0);
        self.open_tournaments();
        self.desktop
            .click_starting(self.catalog.say(&text!("tournament-invite", players = "")).trim());
        self.fill_screen_with(&title);
        self.desktop.raise(&title);
        self.shoot("k5-who-is-here");
    }
}
