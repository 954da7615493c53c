//! Building endgame tables in the background, and the dialog that offers it.

use messages::{Text, text};

use crate::damas::context::Context;
use crate::damas::dialog::Dialog;
use crate::damas::reply::Reply;
use crate::shell::{JobSlot, Report};

/// Builds tables, whatever dialogs and activities come and go meanwhile.
#[derive(Default)]
pub struct TableBuilder {
    job: JobSlot<Result<(), Text>>,
    /// Whether a damaged table has been built again. That is tried once.
    has_mended: bool,
}

impl TableBuilder {
    /// The share that is done, while tables are being built.
    pub fn progress(&self) -> Option<f64> {
        self.job.progress()
    }

    /// Shows the dialog.
    pub fn ask(&self, context: &mut Context) {
        let built = context.endgames.pieces_built();
        context.dialogs.show(Dialog::Endgames { built, is_building: self.job.is_running() });
    }

    /// Takes the dialog's answer.
    pub fn reply(&mut self, reply: Reply, context: &mut Context) {
        match reply {
            Reply::Build(pieces) => self.build(pieces, context),
            Reply::Discard => self.job.cancel(),
            _ => {}
        }
    }

    /// Takes the result of a build. After any other job, it mends a table that was found damaged.
    pub fn receive(&mut self, report: &Report, context: &mut Context) {
        match self.job.finish(report) {
            Some(Ok(())) => context.announce(text!("endgames-ready")),
            Some(Err(why)) => context.warn(why),
            None => return self.mend(context),
        }
        if matches!(context.dialogs.current(), Some(Dialog::Endgames { .. })) {
            self.ask(context);
        }
    }

    fn mend(&mut self, context: &mut Context) {
        if !self.has_mended
            && !self.job.is_running()
            && let Some(pieces) = context.endgames.damaged()
        {
            self.has_mended = true;
            context.warn(text!("endgames-damaged"));
            self.build(pieces, context);
        }
    }

    fn build(&mut self, pieces: u32, context: &mut Context) {
        let endgames = context.endgames.clone();
        context.run(self.job.start(move |monitor| {
            endgames.build(pieces, |share| {
                monitor.set_progress(share);
                monitor.is_wanted()
            })
        }));
    }
}
