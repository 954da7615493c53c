//! Shorthand for plain widgets. No label made here ever reads its text as markup.

use gtk::accessible::Property;
use gtk::pango::{EllipsizeMode, WrapMode};
use gtk::prelude::*;

use super::layout;

/// A field takes at most this many letters. It lays out all that it holds, in sight or not.
const LONGEST_ENTRY: usize = 1_000;

/// Widgets side by side.
pub fn row(spacing: i32, children: &[&gtk::Widget]) -> gtk::Box {
    filled(gtk::Box::new(gtk::Orientation::Horizontal, spacing), children)
}

/// Widgets one above another.
pub fn column(spacing: i32, children: &[&gtk::Widget]) -> gtk::Box {
    filled(gtk::Box::new(gtk::Orientation::Vertical, spacing), children)
}

fn filled(container: gtk::Box, children: &[&gtk::Widget]) -> gtk::Box {
    for &child in children {
        container.append(child);
    }
    container
}

/// Centres a widget, at this width or as much of it as there is.
pub fn at_most(width: i32, child: &impl IsA<gtk::Widget>) -> adw::Clamp {
    adw::Clamp::builder()
        .maximum_size(width)
        .tightening_threshold(width)
        .hexpand(true)
        .child(child)
        .build()
}

/// Removes everything from a box.
pub fn clear(container: &gtk::Box) {
    while let Some(child) = container.first_child() {
        container.remove(&child);
    }
}

/// Makes these a box's children, in this order. Those that it had already keep their focus.
pub fn set_children(container: &gtk::Box, children: &[&gtk::Widget]) {
    let old: Vec<_> = layout::children(container).collect();
    for child in old.iter().filter(|child| !children.contains(child)) {
        container.remove(child);
    }
    for child in children {
        child.insert_before(container, gtk::Widget::NONE);
    }
}

/// A short text that is always shown whole.
pub fn label(text: &str, classes: &[&str]) -> gtk::Label {
    let label = gtk::Label::builder().label(text).xalign(0.0).build();
    for class in classes {
        label.add_css_class(class);
    }
    label
}

/// One line that takes the width it is given, and is cut short if need be.
pub fn line(text: &str, classes: &[&str]) -> gtk::Label {
    let line = label(text, classes);
    line.set_ellipsize(EllipsizeMode::End);
    line.set_max_width_chars(1);
    line.set_hexpand(true);
    line
}

/// A text that wraps to the width it is given.
pub fn paragraph(text: &str, classes: &[&str]) -> gtk::Label {
    let paragraph = label(text, classes);
    paragraph.set_wrap(true);
    paragraph.set_wrap_mode(WrapMode::WordChar);
    // GTK also lays a text out at its least width, which takes long if that is one letter.
    paragraph.set_width_chars(12);
    paragraph.set_max_width_chars(12);
    paragraph
}

/// A paragraph of at most so many lines, for a text that may hold a name of any length.
pub fn short_paragraph(text: &str, classes: &[&str], lines: i32) -> gtk::Label {
    let paragraph = paragraph(text, classes);
    paragraph.set_lines(lines);
    paragraph.set_ellipsize(EllipsizeMode::End);
    paragraph
}

/// Centres a label's text.
pub fn centred(label: gtk::Label) -> gtk::Label {
    label.set_xalign(0.5);
    label.set_justify(gtk::Justification::Center);
    label
}

/// A field of one line that holds a text.
pub fn entry(text: &str) -> gtk::Entry {
    let text: String = text.chars().filter(|&letter| letter != '\0').take(LONGEST_ENTRY).collect();
    gtk::Entry::builder().max_length(LONGEST_ENTRY as i32).text(text).build()
}

/// An entry under its heading, and above the reason why it was refused, if it was.
pub fn field(heading: &str, entry: &gtk::Entry, error: Option<&str>) -> gtk::Box {
    name_for_screen_reader(entry, heading);
    let field = column(6, &[paragraph(heading, &["heading"]).as_ref(), entry.as_ref()]);
    if let Some(error) = error {
        entry.add_css_class("error");
        entry.update_property(&[Property::Description(error)]);
        field.append(&short_paragraph(error, &["problem"], 5));
    }
    field
}

/// Widgets of one size in rows of at most so many, and of fewer where there is less room.
pub fn tiles<'a, W: IsA<gtk::Widget>>(
    children: impl Iterator<Item = &'a W>,
    most: u32,
) -> gtk::FlowBox {
    let tiles = gtk::FlowBox::builder()
        .accessible_role(gtk::AccessibleRole::Group)
        .selection_mode(gtk::SelectionMode::None)
        .homogeneous(true)
        .min_children_per_line(2)
        .max_children_per_line(most)
        .row_spacing(6)
        .column_spacing(6)
        .css_classes(["tiles"])
        .build();
    for child in children {
        // The focus goes straight to what the place holds.
        let place = gtk::FlowBoxChild::builder().accessible_role(gtk::AccessibleRole::Group);
        tiles.append(&place.child(child).focusable(false).build());
    }
    tiles
}

/// Takes the focus from whatever in a widget has it. GTK 4.8 keeps sending keys to a focused widget
/// that has been removed.
pub fn release_focus(widget: &impl IsA<gtk::Widget>) {
    if let Some(window) = widget.root().filter(|_| widget.focus_child().is_some()) {
        window.set_focus(None::<&gtk::Widget>);
    }
}

/// A button with a label.
pub fn button(text: &str, on_click: impl Fn() + 'static) -> gtk::Button {
    let button = gtk::Button::with_label(text);
    button.connect_clicked(move |_| on_click());
    button
}

/// Lets a button's label break between words when the button is narrow.
pub fn let_wrap(button: &impl IsA<gtk::Button>) {
    if let Some(label) = button.child().and_downcast::<gtk::Label>() {
        label.set_justify(gtk::Justification::Center);
        // A label that may wrap is slower to lay out, and one word never does.
        label.set_wrap(label.text().contains(' '));
    }
}

/// A row of buttons of which one is always pressed.
pub fn choice(name: &str, labels: &[String], chosen: usize) -> (gtk::Box, Vec<gtk::ToggleButton>) {
    let group =
        gtk::Box::builder().accessible_role(gtk::AccessibleRole::Group).homogeneous(true).build();
    group.set_css_classes(&["linked", "choice", "horizontal"]);
    name_for_screen_reader(&group, name);
    let mut buttons: Vec<gtk::ToggleButton> = Vec::new();
    for (index, text) in labels.iter().enumerate() {
        let button = gtk::ToggleButton::builder().label(text).active(index == chosen).build();
        let_wrap(&button);
        button.set_group(buttons.first());
        group.append(&button);
        buttons.push(button);
    }
    (group, buttons)
}

/// A list that drops down, of which one item is chosen.
pub fn menu(name: &str, labels: &[String], chosen: usize) -> gtk::DropDown {
    let menu = gtk::DropDown::from_strings(&labels.iter().map(String::as_str).collect::<Vec<_>>());
    menu.set_selected(chosen as u32);
    name_with_its_parts(menu.upcast_ref(), name);
    menu
}

/// Names a list or a menu that drops down. GTK names none of the controls inside it.
pub fn name_with_its_parts(widget: &gtk::Widget, name: &str) {
    name_for_screen_reader(widget, name);
    let is_a_control =
        widget.is::<gtk::Button>() || widget.is::<gtk::ListView>() || widget.is::<gtk::Editable>();
    if !is_a_control {
        layout::children(widget).for_each(|child| name_with_its_parts(&child, name));
    }
}

/// A view that scrolls vertically, and asks for this height but makes do with less.
pub fn scroller(child: &impl IsA<gtk::Widget>, height: i32) -> gtk::ScrolledWindow {
    gtk::ScrolledWindow::builder()
        .hscrollbar_policy(gtk::PolicyType::Never)
        .propagate_natural_height(true)
        .max_content_height(height)
        .overflow(gtk::Overflow::Hidden)
        .child(child)
        .build()
}

/// Gives a widget its accessible name.
pub fn name_for_screen_reader(widget: &impl IsA<gtk::Accessible>, name: &str) {
    widget.update_property(&[Property::Label(name)]);
}

/// Names a button that shows only an icon, for the pointer and for a screen reader.
pub fn name_icon(button: &gtk::Button, name: &str) {
    button.set_tooltip_text(Some(name));
    name_for_screen_reader(button, name);
}

/// Gives a button a tooltip. GTK's own way asks the display where the pointer is, for each button.
pub fn explain(button: &gtk::Button, explanation: String) {
    button.update_property(&[Property::Description(&explanation)]);
    button.set_has_tooltip(true);
    button.connect_query_tooltip(move |_, _, _, _, tooltip| {
        tooltip.set_text(Some(&explanation));
        true
    });
}

/// Adds or removes a style class.
pub fn set_class(widget: &impl IsA<gtk::Widget>, class: &str, wanted: bool) {
    if wanted { widget.add_css_class(class) } else { widget.remove_css_class(class) }
}

/// Does something to a widget once the next frame has been laid out.
pub fn after_layout<W: IsA<gtk::Widget>>(widget: &W, action: impl Fn(&W) + 'static) {
    let laid_out = std::cell::Cell::new(false);
    widget.add_tick_callback(move |widget, _| {
        if !laid_out.replace(true) {
            return gtk::glib::ControlFlow::Continue;
        }
        action(widget);
        gtk::glib::ControlFlow::Break
    });
}
