//! The row in which the tier of dealt cities is chosen.

use apocalipsis::Tier;
use gtk::prelude::*;
use messages::text;
use screens::apocalipsis::{Action, Event, tier_name};

use crate::apocalipsis::builder::Builder;
use crate::widgets::fold::{Fold, Folding};
use crate::widgets::{self, centred, label};

/// A button for each tier, after a heading.
pub struct Tiers {
    /// All of it.
    pub root: Fold,
    buttons: Vec<gtk::ToggleButton>,
}

impl Tiers {
    /// One with the first tier chosen.
    pub fn new(builder: &Builder) -> Self {
        let heading = builder.say(&text!("tier-heading"));
        let names: Vec<_> =
            Tier::ALL.iter().map(|tier| builder.say(&tier_name(tier.name()))).collect();
        let (group, buttons) = widgets::choice(&builder.say(&text!("tier")), &names, 0);
        for (button, &tier) in buttons.iter().zip(Tier::ALL) {
            let sender = builder.sender.clone();
            button.set_focusable(false);
            button.connect_clicked(move |_| sender.send(Event::Act(Action::SetTier(tier))));
        }
        let root = Fold::new(Folding { row_gap: 12, column_gap: 4, ..Folding::default() });
        root.append(&centred(label(&format!("{heading} ↑↓"), &["heading"])));
        root.append(&group);
        root.set_halign(gtk::Align::Center);
        Self { root, buttons }
    }

    /// Presses a tier's button.
    pub fn show(&self, tier: Tier) {
        self.buttons[tier as usize].set_active(true);
    }
}
