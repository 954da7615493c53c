//! Whether there is a graphics card to draw with.

use std::fs;
use std::path::Path;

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

/// Whether the system is known to have no card that can render. Only Linux can be asked.
pub fn lacks_graphics_card() -> bool {
    cfg!(target_os = "linux") && !has_graphics_card(Path::new("/"))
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

#[cfg(all(test, unix))]
mod tests {
    use super::*;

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
            fs::create_dir_all(node.parent().unwrap()).unwrap();
            fs::write(&node, b"").unwrap();
            let class =
                root.path().join("sys/class/drm").join(node.file_name().unwrap()).join("device");
            fs::create_dir_all(&class).unwrap();
            std::os::unix::fs::symlink(Path::new("../drivers").join(driver), class.join("driver"))
                .unwrap();
            assert_eq!(has_graphics_card(root.path()), counts, "{device} of {driver}");
        }
    }
}
