//! A city is refused in one line, or can be played and is written back.

#![no_main]

use apocalipsis::{City, Direction, Game};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match String::from_utf8_lossy(bytes).parse::<City>() {
        Ok(city) => {
            assert_eq!(city.to_string().parse(), Ok(city));
            let mut game = Game::new(&city);
            for byte in bytes {
                let before = game;
                if game.step(Direction::ALL[usize::from(byte % 4)]).is_err() {
                    assert_eq!(game, before, "a refused step changes nothing");
                }
            }
        }
        Err(error) => recreo_fuzz::assert_one_cell(&error.to_string()),
    }
});
