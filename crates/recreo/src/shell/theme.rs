//! The style sheets, which follow the desktop's light, dark and high-contrast settings.

use gtk::prelude::*;

const LIGHT: &str = include_str!("../../style/light.css");
const DARK: &str = include_str!("../../style/dark.css");
const HIGH_CONTRAST: &str = include_str!("../../style/high-contrast.css");
const RULES: &str = concat!(
    include_str!("../../style/recreo.css"),
    include_str!("../../style/launcher.css"),
    include_str!("../../style/players.css"),
    include_str!("../../style/damas.css"),
    include_str!("../../style/apocalipsis.css"),
    include_str!("../../style/snake.css")
);

/// Without a compositor nothing can be translucent, and a shadow would show as a black box.
const OPAQUE: &str = "popover > contents, tooltip, tooltip.background { box-shadow: none; margin: 0; border-radius: 0; }
    popover > contents { border: 1px solid mix(@popover_bg_color, @popover_fg_color, 0.25); }";

/// Styles every window of the default display.
pub fn install() {
    let Some(display) = gtk::gdk::Display::default() else { return };
    let provider = gtk::CssProvider::new();
    gtk::style_context_add_provider_for_display(
        &display,
        &provider,
        gtk::STYLE_PROVIDER_PRIORITY_APPLICATION,
    );
    let load = move |desktop: &adw::StyleManager| {
        let sheets = [
            if desktop.is_dark() { DARK } else { LIGHT },
            RULES,
            if desktop.is_high_contrast() { HIGH_CONTRAST } else { "" },
            if display.is_composited() { "" } else { OPAQUE },
        ];
        provider.load_from_data(&sheets.concat());
    };
    let desktop = adw::StyleManager::default();
    load(&desktop);
    desktop.connect_dark_notify(load.clone());
    desktop.connect_high_contrast_notify(load);
}
