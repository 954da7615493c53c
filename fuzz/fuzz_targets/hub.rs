//! The input as a client's lines. Every answer is one line of the protocol, every `go` gets its
//! `done`, and every game that is read is written back.

#![no_main]

use std::sync::atomic::AtomicBool;

use draughts::{Game, Move};
use hub::{Computer, Limits, Line, Player, Purpose};

/// The engine's parameters with no search, which would take the fuzzer's time from the reader.
struct Hasty(Computer);

impl Player for Hasty {
    fn introduction(&self) -> Vec<String> {
        self.0.introduction()
    }

    fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        self.0.set(name, value)
    }

    fn think(
        &mut self,
        game: &Game,
        limits: Limits,
        _: Purpose,
        _: &AtomicBool,
        _: &dyn Fn(String),
    ) -> Vec<Move> {
        std::hint::black_box(limits.search());
        let again = hub::read_game(&Line::parse(&hub::write_game(game)));
        assert!(again.is_ok_and(|again| again.positions().eq(game.positions())));
        game.allowed_moves()
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut output = Vec::new();
    hub::serve(Hasty(Computer::new("unused".into())), bytes, &mut output).expect("memory takes it");
    let output = String::from_utf8(output).expect("the answers are UTF-8");
    let mut done = 0;
    for answer in output.split_terminator('\n') {
        recreo_fuzz::assert_one_cell(answer);
        let line = Line::parse(answer);
        match line.command {
            "done" => done += 1,
            "error" | "info" => {
                let message = line.get("message").unwrap_or_default();
                assert_eq!(answer, format!("{} message=\"{message}\"", line.command));
            }
            other => assert!(["id", "param", "wait", "ready", "pong"].contains(&other), "{answer}"),
        }
    }
    let input = String::from_utf8_lossy(bytes);
    let commands = input.split(['\n', '\r']).map(|text| Line::parse(text).command);
    assert_eq!(
        done,
        commands.take_while(|&word| word != "quit").filter(|&word| word == "go").count()
    );
});
