//! Chooses how GTK draws, before it starts.
//!
//! With no graphics card GTK still draws with OpenGL, on a software driver that doubles the time to
//! open a window and its memory, and takes most of a core for any animation. Cairo needs none of it.

use std::fs;
use std::path::Path;

use gtk::glib;

const RENDERER: &str = "GSK_RENDERER";

/// The kernel's drivers for virtual machines' screens, whose OpenGL is as a rule the software one.
const VIRTUAL_DRIVERS: [&str; 8] = [
    "virtio_gpu",
    "virtio-pci",
    "virtio-mmio",
    "vmwgfx",
    "vboxvideo",
    "qxl",
    "vgem",
    "faux_driver",
];

/// Cards that have no render node: NVIDIA's own driver, and the one that WSL passes through.
const OTHER_CARDS: [&str; 2] = ["dev/nvidiactl", "dev/dxg"];

/// Has GTK draw with cairo if there is no graphics card, unless the user has chosen a renderer. It
/// changes the environment, so it must come before any other thread starts.
pub fn choose() {
    let is_set = |variable: &str| glib::getenv(variable).is_some_and(|value| !value.is_empty());
    for (variable, value) in variables_to_set(has_graphics_card(Path::new("/")), is_set) {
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

/// Whether the system under a root folder has a card that can render.
fn has_graphics_card(root: &Path) -> bool {
    let is_real_card = |node: fs::DirEntry| {
        let driver = root.join("sys/class/drm").join(node.file_name()).join("device/driver");
        let is_virtual = fs::read_link(driver)
            .is_ok_and(|driver| VIRTUAL_DRIVERS.iter().any(|name| driver.ends_with(name)));
        node.file_name().to_string_lossy().starts_with("renderD") && !is_virtual
    };
    let mut nodes = root.join("dev/dri").read_dir().into_iter().flatten().flatten();
    nodes.any(is_real_card) || OTHER_CARDS.iter().any(|device| root.join(device).exists())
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

    #[test]
    fn only_a_real_card_that_can_render_counts() {
        for (device, driver, counts) in [
            ("dev/null", "", false),
            ("dev/dri/card0", "simple-framebuffer", false),
            ("dev/dri/renderD128", "virtio-pci", false),
            ("dev/dri/renderD128", "vmwgfx", false),
            ("dev/dri/renderD128", "i915", true),
            ("dev/dri/renderD129", "amdgpu", true),
            ("dev/nvidiactl", "", true),
        ] {
            let root = tempfile::tempdir().unwrap();
            let node = root.path().join(device);
            store::write(&node, b"").unwrap();
            let class =
                root.path().join("sys/class/drm").join(node.file_name().unwrap()).join("device");
            fs::create_dir_all(&class).unwrap();
            std::os::unix::fs::symlink(Path::new("../drivers").join(driver), class.join("driver"))
                .unwrap();
            assert_eq!(has_graphics_card(root.path()), counts, "{device} of {driver}");
        }
    }
}
