//! The rules, each with a small picture that the game itself has played out.

use apocalipsis::{City, Direction, Game};
use messages::{Text, text};

use super::city::scene::Scene;

/// A picture shows this many cells a side.
pub const PICTURE_CELLS: u8 = 5;

/// One rule.
pub struct Rule {
    /// Its heading.
    pub title: Text,
    /// Its explanation.
    pub body: Text,
    /// A game that shows it, in its first columns.
    pub scene: Option<Scene>,
    /// The first row of the picture.
    pub top_row: u8,
}

/// The rules, in the order in which to learn them.
pub fn rules() -> Vec<Rule> {
    let rule = |title, body, top_row, corner, keys| Rule {
        title,
        body,
        scene: played(corner, keys),
        top_row,
    };
    vec![
        rule(
            text!("learn-goal"),
            text!("learn-goal-body"),
            0,
            "...../...../...../...../..T..",
            "UUUUUUUU",
        ),
        rule(
            text!("learn-trail"),
            text!("learn-trail-body"),
            5,
            "...../...../...../...../.T...",
            "UURRU",
        ),
        rule(
            text!("learn-barricade"),
            text!("learn-barricade-body"),
            5,
            "...../.###./...../#...#/..T..",
            "UU",
        ),
        rule(
            text!("learn-sleeper"),
            text!("learn-sleeper-body"),
            5,
            ".Z.../...../...../...../....T",
            "U",
        ),
        rule(
            text!("learn-zombie"),
            text!("learn-zombie-body"),
            5,
            ".Z.../...../...../...../.T...",
            "URR",
        ),
        rule(
            text!("learn-detector"),
            text!("learn-detector-body"),
            5,
            "...../.>.../...../...../..T..",
            "",
        ),
        rule(
            text!("learn-shade"),
            text!("learn-shade-body"),
            5,
            "...../...../...../...../>.Z.T",
            "",
        ),
        rule(
            text!("learn-trapped"),
            text!("learn-trapped-body"),
            5,
            "...../..#../.#.#./...../.T...",
            "URU",
        ),
        rule(
            text!("learn-photographs"),
            text!("learn-photographs-body"),
            5,
            "F..../...F./...../...../.T...",
            "UR",
        ),
        rule(
            text!("learn-mangos"),
            text!("learn-mangos-body"),
            5,
            "...../...../.~~~./...~./T....",
            "UUR",
        ),
        rule(
            text!("learn-metro"),
            text!("learn-metro-body"),
            5,
            "...M./...../#####/M..../.T...",
            "U",
        ),
        rule(
            text!("learn-neighbours"),
            text!("learn-neighbours-body"),
            5,
            ".E.../...../...../...../.T...",
            "UURDRD",
        ),
        rule(
            text!("learn-flares"),
            text!("learn-flares-body"),
            5,
            "...../...../>..../..B../..T..",
            "UUUR",
        ),
        rule(
            text!("learn-sorcerer"),
            text!("learn-sorcerer-body"),
            5,
            "....H/...../...../...../T....",
            "UR",
        ),
    ]
}

/// Plays some keys in a city that is empty but for its bottom left corner.
fn played(corner: &str, keys: &str) -> Option<Scene> {
    let text = format!("{}{}.....", "........../".repeat(5), corner.replace('/', "...../"));
    let mut game = Game::new(&text.parse::<City>().ok()?);
    keys.chars().try_for_each(|key| game.step(Direction::from_key(key)?).ok())?;
    Some(Scene::of(game))
}

#[cfg(test)]
mod tests {
    use apocalipsis::Outcome;

    use super::*;

    #[test]
    fn each_picture_has_tom_in_it_and_only_one_is_an_ending() {
        for rule in rules() {
            let game = rule.scene.as_ref().unwrap().game;
            assert!(
                game.tom().row() - rule.top_row < PICTURE_CELLS
                    && game.tom().column() < PICTURE_CELLS
            );
            assert_eq!(
                game.outcome(),
                (rule.title == text!("learn-trapped")).then_some(Outcome::Trapped)
            );
        }
    }
}
