//! The codes by which each system names the places of a keyboard.

/// The hardware code of the key that is W, A, S or D on a QWERTY keyboard, whatever it types now.
pub fn key_code_of_place(letter: char) -> Option<u32> {
    let codes = if cfg!(target_os = "macos") {
        [13, 0, 1, 2]
    } else if cfg!(windows) {
        // GTK gives virtual keys there, which follow the layout. They are the nearest there is.
        ['W', 'A', 'S', 'D'].map(u32::from)
    } else {
        // X11 and Wayland both add 8 to the kernel's.
        [25, 38, 39, 40]
    };
    "wasd".find(letter).map(|place| codes[place])
}
