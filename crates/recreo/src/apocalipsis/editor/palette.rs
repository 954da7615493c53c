//! The buttons that choose what the editor places.

use gtk::prelude::*;
use messages::text;
use screens::apocalipsis::{Action, Event, Tool};

use crate::apocalipsis::builder::Builder;
use crate::apocalipsis::grid;
use crate::apocalipsis::sprites::{self, Sprite};
use crate::widgets;

/// A button for each tool, of which one is pressed.
pub struct Palette {
    /// All of them, in a grid that is yet to be dealt.
    pub root: gtk::Grid,
    buttons: [gtk::ToggleButton; Tool::ALL.len()],
}

impl Palette {
    /// One with no tool chosen yet.
    pub fn new(builder: &Builder) -> Self {
        let buttons = Tool::ALL.map(|tool| button(tool, builder));
        for button in &buttons[1..] {
            button.set_group(buttons.first());
        }
        let root = grid::of(4, &buttons);
        root.add_css_class("palette");
        widgets::name_for_screen_reader(&root, &builder.say(&text!("editor-tools")));
        Self { root, buttons }
    }

    /// Presses a tool's button.
    pub fn show(&self, tool: Tool) {
        self.buttons[tool as usize].set_active(true);
    }
}

/// A click leaves the focus on the map, where the arrows belong.
fn button(tool: Tool, builder: &Builder) -> gtk::ToggleButton {
    let picture = sprite(tool).widget("tool");
    let button = gtk::ToggleButton::builder().child(&picture).focus_on_click(false).build();
    let name = builder.say(&tool.name());
    widgets::name_for_screen_reader(&button, &name);
    widgets::explain(button.upcast_ref(), name);
    let sender = builder.sender.clone();
    button.connect_clicked(move |_| sender.send(Event::Act(Action::Pick(tool))));
    button
}

fn sprite(tool: Tool) -> Sprite {
    match tool {
        Tool::Barricade => sprites::BARRICADE,
        Tool::Zombie => sprites::ZOMBIE,
        Tool::Detector => sprites::DETECTOR,
        Tool::Photograph => sprites::PHOTOGRAPH,
        Tool::Mangos => sprites::MANGOS,
        Tool::Station => sprites::STATION,
        Tool::Neighbour => sprites::BEWITCHED,
        Tool::Flare => sprites::FLARE,
        Tool::Sorcerer => sprites::SORCERER,
        Tool::Tom => sprites::TOM,
        Tool::Street => sprites::ERASER,
    }
}
