//! Chooses how GTK draws, before it starts.
//!
//! With no graphics card GTK still draws with OpenGL, on a software driver that doubles the time to
//! open a window and its memory, and takes most of a core for any animation. Cairo needs none of it.

use gtk::glib;

const RENDERER: &str = "GSK_RENDERER";

/// Has GTK draw with cairo if there is no graphics card, unless the user has chosen a renderer. It
/// changes the environment, so it must come before any other thread starts.
pub fn choose() {
    let is_set = |variable: &str| glib::getenv(variable).is_some_and(|value| !value.is_empty());
    for (variable, value) in variables_to_set(!platform::lacks_graphics_card(), is_set) {
        glib::setenv(variable, value, true).ok();
    }
}

fn variables_to_set(
    has_card: bool,
    is_set: impl Fn(&str) -> bool,
) -> Vec<(&'static str, &'static str)> {
    if has_card || is_set(RENDERER) {
        return Vec::new();
    }
    // GTK would load the software driver all the same, to see what it can do.
    let no_opengl = match gtk::check_version(4, 16, 0) {
        None => ("GDK_DISABLE", "gl,vulkan"),
        Some(_) => ("GDK_DEBUG", "gl-disable"),
    };
    [(RENDERER, "cairo"), no_opengl].into_iter().filter(|(variable, _)| !is_set(variable)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cairo_is_chosen_only_with_no_card_and_never_over_the_users_own_setting() {
        let cairo = (RENDERER, "cairo");
        assert!(matches!(variables_to_set(false, |_| false)[..], [first, _] if first == cairo));
        assert_eq!(variables_to_set(false, |variable| variable != RENDERER), [cairo]);
        assert_eq!(variables_to_set(false, |variable| variable == RENDERER), []);
        assert_eq!(variables_to_set(true, |_| false), []);
    }
}
