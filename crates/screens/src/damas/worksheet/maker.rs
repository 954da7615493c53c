//! The way from the worksheet's dialog to a PDF or a printer.

use std::sync::Arc;

use draughts_study::puzzles;
use draughts_study::theme::Theme;
use messages::{Catalog, Text, text};

use super::form::{Order, Output, WorksheetForm};
use super::sheet::Worksheet;
use crate::damas::context::Context;
use crate::damas::dialog::{AfterSave, Dialog};
use crate::damas::exercise::course::Course;
use crate::damas::exercise::state::Exercising;
use crate::damas::files::forms::Saving;
use crate::damas::files::saving;
use crate::damas::words;
use crate::shell::{JobSlot, Report};

/// The job that works out a worksheet.
#[derive(Default)]
pub struct WorksheetMaker {
    job: JobSlot<Option<Worksheet>>,
}

impl WorksheetMaker {
    /// Asks what to print. It offers to begin at the exercise on the board, if there is one.
    pub fn ask(doing: Option<&Exercising>, context: &mut Context) {
        let all = puzzles::all();
        let mut courses: Vec<_> = Theme::ALL
            .map(|theme| (words::theme(theme), Course::puzzles(&all, Some(theme))))
            .into();
        courses
            .push((text!("practice"), Course::Mistakes(context.profile.drills.as_slice().into())));
        let file = context.problems.clone();
        let has_file = file.is_some();
        courses.extend(file.map(|games| (Text::verbatim(games.name()), Course::Problems(games))));
        courses.retain(|(_, course)| course.count() > 0);
        let place_in = |(source, (_, course)): (usize, &(Text, Course))| {
            Some((source, place_of(doing?, course)?))
        };
        let (source, first) = courses.iter().enumerate().find_map(place_in).unwrap_or_default();
        let order =
            Order { source, first, per_page: Order::PER_PAGE[0], pages: 1, output: Output::Pdf };
        context.dialogs.show(Dialog::Worksheet(WorksheetForm {
            courses,
            order,
            has_file,
            is_busy: false,
        }));
    }

    /// Starts to carry out the dialog's answers.
    pub fn make(&mut self, order: Order, context: &mut Context) {
        let Some(Dialog::Worksheet(form)) = context.dialogs.current().cloned() else { return };
        let Some((title, course)) = form.courses.get(order.source).cloned() else { return };
        let endgames = context.endgames.clone();
        context.dialogs.show(Dialog::Worksheet(WorksheetForm { order, is_busy: true, ..form }));
        context.run(
            self.job.start(move |monitor| Worksheet::of(title, &course, order, &endgames, monitor)),
        );
    }

    /// Stops the job if its dialog has gone.
    pub fn settle(&mut self, context: &Context) {
        if !matches!(context.dialogs.current(), Some(Dialog::Worksheet(_))) {
            self.job.cancel();
        }
    }

    /// Hands the worksheet that its job has made to the window.
    pub fn receive(&mut self, report: &Report, context: &mut Context) {
        if let Some(worksheet) = self.job.finish(report).flatten()
            && let Some(Dialog::Worksheet(form)) = context.dialogs.current()
        {
            context.dialogs.show(Dialog::Printing(Arc::new(worksheet), form.order.output));
        }
    }

    /// Takes the end of the printing, and asks where to save any PDF.
    pub fn finish(result: Result<Option<Vec<u8>>, String>, context: &mut Context) {
        let dialog = context.dialogs.close_if(|dialog| matches!(dialog, Dialog::Printing(..)));
        match (dialog, result) {
            (Some(Dialog::Printing(worksheet, _)), Ok(Some(pdf))) => {
                let catalog = Catalog::new(context.language);
                let [kind, title] =
                    [&text!("worksheet"), &worksheet.title].map(|own| catalog.say(own));
                let name = store::suggested_name(&[&kind, &title]);
                saving::ask_with_name(
                    Saving::Worksheet(pdf.into()),
                    name,
                    AfterSave::Stay,
                    context,
                );
            }
            (_, Err(cause)) => context.warn(text!("worksheet-failed", cause = cause)),
            _ => {}
        }
    }
}

/// The place in a course of the exercise on the board, if the course has it.
fn place_of(doing: &Exercising, course: &Course) -> Option<usize> {
    match (&doing.course, course) {
        (Course::Puzzles(..), Course::Puzzles(_, puzzles)) => {
            puzzles.iter().position(|(_, id)| *id == doing.id)
        }
        (Course::Mistakes(_), Course::Mistakes(drills)) => doing.drill_among(drills),
        (Course::Problems(_), Course::Problems(_)) => Some(doing.place),
        _ => None,
    }
}
