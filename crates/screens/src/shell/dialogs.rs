//! The one dialog that a screen may have open.

/// Room for a dialog of type `D`.
pub(crate) struct Dialogs<D> {
    current: Option<D>,
    /// How many have been shown.
    shown: u64,
}

impl<D> Default for Dialogs<D> {
    fn default() -> Self {
        Self { current: None, shown: 0 }
    }
}

impl<D> Dialogs<D> {
    /// Opens a dialog in place of any other.
    pub fn show(&mut self, dialog: D) {
        self.current = Some(dialog);
        self.shown += 1;
    }

    /// Closes the dialog.
    pub fn close(&mut self) {
        self.current = None;
    }

    /// Closes the dialog and gives it, if it passes a test.
    pub fn close_if(&mut self, passes: impl FnOnce(&D) -> bool) -> Option<D> {
        self.current.take_if(|dialog| passes(dialog))
    }

    /// The dialog that is open.
    pub fn current(&self) -> Option<&D> {
        self.current.as_ref()
    }

    /// The same, to change what it says with no new one being built, so that typed text stays.
    pub fn current_mut(&mut self) -> Option<&mut D> {
        self.current.as_mut()
    }

    /// A number that changes whenever a dialog is shown, so that a window knows when to build one.
    pub fn serial(&self) -> u64 {
        self.shown
    }
}
