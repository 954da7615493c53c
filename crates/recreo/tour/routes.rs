//! The ways through the program, each on a desktop of its own.

use std::path::Path;
use std::thread;

use messages::Language;

use crate::Tour;
use crate::album::Album;
use crate::looks::{LOOKS, MANUAL};

type Route = (&'static str, &'static [fn(&mut Tour)]);

const ROUTES: [Route; 12] = [
    ("highlights", &[Tour::manual]),
    (
        "damas",
        &[
            Tour::launcher,
            Tour::first_steps,
            Tour::a_game,
            Tour::files,
            Tour::two_people,
            Tour::winners,
            Tour::unfinished_games,
        ],
    ),
    ("study", &[Tour::review_and_analysis, Tour::editor_and_library, Tour::exercises]),
    ("coach", &[Tour::moments, Tour::practice, Tour::a_coached_game, Tour::a_problems_file]),
    ("remote", &[Tour::another_computer]),
    ("players", &[Tour::players, Tour::tournaments]),
    ("apocalipsis", &[Tour::installing, Tour::cities]),
    ("story", &[Tour::chapters]),
    ("editor", &[Tour::city_editor, Tour::story_rules]),
    ("snake", &[Tour::snake, Tour::duels]),
    ("garden", &[Tour::gardens]),
    ("seasons", &[Tour::seasons]),
];

/// The routes of these names, or with none every route.
fn named(names: &[String]) -> impl Iterator<Item = &'static Route> {
    ROUTES.iter().filter(|(name, _)| names.is_empty() || names.iter().any(|own| own == name))
}

fn follow((_, legs): &Route, mut tour: Tour) {
    legs.iter().for_each(|leg| leg(&mut tour));
}

/// Takes the pictures under `docs`, a few routes at a time.
pub fn illustrate_the_documents(names: &[String]) {
    let docs = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs");
    let in_spanish = named(names).filter(|(name, _)| !["garden", "seasons"].contains(name));
    let in_spanish = in_spanish.map(|route| (route, Language::Spanish, "es/imagenes"));
    let in_english = named(names).filter(|(name, _)| ["highlights", "remote"].contains(name));
    let in_english = in_english.map(|route| (route, Language::English, "en/images"));
    let trips: Vec<_> = in_english.chain(in_spanish).collect();
    for together in trips.chunks(4) {
        thread::scope(|scope| {
            for &(route, language, folder) in together {
                let folder = docs.join(folder);
                let album = Album::Documents(language);
                scope.spawn(move || follow(route, Tour::new(language, MANUAL, folder, album)));
            }
        });
    }
}

/// Takes each route with each look, in both languages at once, into `target/screenshots`.
pub fn take_every_look(names: &[String]) {
    // A list such as `es-light-800,en-dark` narrows the tours to those.
    let wanted = std::env::var("RECREO_TOURS").unwrap_or_default();
    let screenshots = Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("screenshots");
    for (route, look) in named(names).flat_map(|route| LOOKS.map(|look| (route, look))) {
        thread::scope(|scope| {
            for language in Language::ALL {
                let name = format!("{}-{}", language.code(), look.name);
                if wanted.split(',').any(|part| name.contains(part)) {
                    let folder = screenshots.join(name);
                    scope.spawn(move || {
                        follow(route, Tour::new(language, look, folder, Album::All))
                    });
                }
            }
        });
    }
}
