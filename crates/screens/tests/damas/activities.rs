//! Going from one activity to another.

use draughts::Side;
use screens::damas::*;

use crate::sitting::*;

fn running_jobs(sitting: &Sitting) -> usize {
    sitting.jobs.iter().filter(|job| !job.is_cancelled()).count()
}

#[test]
fn an_activitys_jobs_end_when_it_is_left() {
    for (tool, next) in [
        (Command::Analyse, Command::Leave),
        (Command::Review, Command::Leave),
        (Command::Review, Command::Edit),
        (Command::Hint, Command::Edit),
    ] {
        let mut sitting = Sitting::playing(two_players());
        sitting.play("11-15 23-19");
        sitting.command(tool);
        assert_eq!(running_jobs(&sitting), 1, "{tool:?}");
        sitting.command(next);
        assert_eq!(running_jobs(&sitting), 0, "{tool:?}, then {next:?}");
    }
}

#[test]
fn a_late_click_for_another_activity_does_nothing() {
    let mut sitting = Sitting::playing(two_players());
    sitting.play("11-15 23-19");
    sitting.command(Command::Analyse);
    let before = sitting.view();
    sitting.send(Event::GoTo(0));
    sitting.send(Event::Act(Action::Editor(EditorAction::Turn(Side::White))));
    sitting.send(Event::Act(Action::Exercise(ExerciseAction::GoTo(0))));
    sitting.send(Event::Act(Action::Idle(IdleAction::Discard)));
    assert_eq!(sitting.view(), before);
    assert_eq!(sitting.dialog(), "");
}
