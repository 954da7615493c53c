//! A FEN is refused in one line, or gives a position that can be played and is written back.

#![no_main]

use draughts::Position;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match String::from_utf8_lossy(bytes).parse::<Position>() {
        Ok(position) => {
            let after = position.legal_moves().into_iter().map(|legal| position.after(legal));
            for position in after.chain([position]) {
                assert_eq!(position.to_string().parse(), Ok(position));
            }
        }
        Err(error) => recreo_fuzz::assert_one_cell(&error.to_string()),
    }
});
