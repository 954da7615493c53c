//! Which exercise of a course the player is offered.

use std::sync::Arc;

use draughts_study::practice::Drill;
use draughts_study::puzzles;
use draughts_study::theme::Theme;
use messages::{Text, text};

use super::course::Course;
use crate::damas::context::Context;
use crate::damas::destination::{Destination, Tool};

/// The first lesson that is not done, or else the very first.
pub fn lesson(context: &Context) -> Destination {
    let solved = Course::Lessons.solved(&context.profile.solved);
    lesson_at(solved.iter().position(|is_solved| !is_solved).unwrap_or(0))
}

/// The lesson at a place.
pub fn lesson_at(place: usize) -> Destination {
    Destination::Tool(Tool::Exercise(Course::Lessons, place))
}

/// The first unsolved puzzle of a theme that is nearest to the player's difficulty.
pub fn puzzle(theme: Option<Theme>, context: &Context) -> Destination {
    let progress = &context.profile.solved;
    let all = puzzles::all();
    let solved = all.iter().filter(|puzzle| progress.has(&puzzle.position.to_string()));
    let solved: Vec<_> = solved.map(|puzzle| puzzle.difficulty).collect();
    let difficulty = puzzles::difficulty_for(context.profile.rating, &solved);
    let course = Course::puzzles(&all, theme);
    let place = course.nearest_to(difficulty, progress);
    Destination::Tool(Tool::Exercise(course, place))
}

/// The first of the mistakes that are due today. If there is none, it says why.
pub fn drill(context: &mut Context) -> Option<Destination> {
    let today = context.day();
    let drills = &context.profile.drills;
    let due: Arc<[Drill]> = drills.iter().filter(|drill| drill.is_due(today)).copied().collect();
    if due.is_empty() {
        context.announce_alone(why_none_is_due(drills, today));
        return None;
    }
    Some(Destination::Tool(Tool::Exercise(Course::Mistakes(due), 0)))
}

fn why_none_is_due(drills: &[Drill], today: u32) -> Text {
    match drills.iter().filter_map(|drill| drill.days_left(today)).min() {
        Some(days) => text!("practice-later", days = days),
        None if drills.is_empty() => text!("practice-none"),
        None => text!("practice-known"),
    }
}
