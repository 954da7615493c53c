//! The codes by which each system names the places of a keyboard.

/// The hardware code of the key that is one of WASD, IJKL or TFGH on a QWERTY keyboard, whatever it
/// types now.
pub fn key_code_of_place(letter: char) -> Option<u32> {
    let codes = if cfg!(target_os = "macos") {
        [13, 0, 1, 2, 34, 38, 40, 37, 17, 3, 5, 4]
    } else if cfg!(windows) {
        // GTK gives virtual keys there, which follow the layout. They are the nearest there is.
        b"WASDIJKLTFGH".map(u32::from)
    } else {
        // X11 and Wayland both add 8 to the kernel's.
        [25, 38, 39, 40, 31, 44, 45, 46, 28, 41, 42, 43]
    };
    "wasdijkltfgh".find(letter).map(|place| codes[place])
}
