//! What the engine answers to each line of the protocol.
#![allow(clippy::unwrap_used)]

/// The answers to these lines, without the `info` ones unless the script asks for a depth.
fn talk(script: &str) -> Vec<String> {
    let mut output = Vec::new();
    let script = format!("set-param name=tables value=0\n{script}");
    hub::serve(hub::Computer::new("unused".into()), script.as_bytes(), &mut output).unwrap();
    let lines = String::from_utf8(output).unwrap();
    lines
        .lines()
        .filter(|line| script.contains("depth=") || !line.starts_with("info"))
        .map(str::to_owned)
        .collect()
}

const START: &str = "Wbbbbbbbbbbbbeeeeeeeewwwwwwwwwwww";

#[test]
fn it_introduces_itself_and_answers_with_every_field_as_key_and_value() {
    let lines = talk(&format!(
        "hub\r\ninit\nping\npos pos={START} moves=\"11-15 22-18 15x22x18\"\nlevel depth=6\ngo think\nquit\nping"
    ));
    assert!(
        lines[0].starts_with("id name=Recreo version=")
            && lines.iter().any(|line| line.starts_with("param name=threads"))
    );
    assert!(
        ["wait", "ready", "pong"].iter().all(|word| lines
            .iter()
            .filter(|line| line == word)
            .count()
            == 1),
        "{lines:?}"
    );
    let [.., info, done] = &lines[..] else { unreachable!() };
    assert!(info.starts_with("info depth=6 score=") && info.contains(" pv=\"2"), "{info}");
    assert!(
        ["done move=25x18x22 ponder=", "done move=26x17x22 ponder="]
            .iter()
            .any(|start| done.starts_with(start)),
        "{done}"
    );
}

#[test]
fn a_search_with_no_end_of_its_own_ends_at_a_stop_a_hit_or_the_end_of_the_input() {
    for script in [
        "level infinite\ngo think\nstop",
        "go analyze",
        "level nodes=9999999999\ngo think\nquit",
        "level nodes=50\ngo ponder\nponder-hit",
        "level move-time=900\ngo ponder\nstop",
        "level time=-1 inc=0.5\ngo think",
    ] {
        let lines = talk(script);
        assert!(
            matches!(&lines[..], [done] if done.starts_with("done move=")),
            "{script}: {lines:?}"
        );
    }
}

#[test]
fn a_bad_line_gets_an_error_and_no_move_is_given_for_a_bad_position() {
    let lines = talk(
        "fly\nlevel nodes=many\nset-param name=level value=9\npos pos=Wé\npos moves=\"11-15 11-15\"\ngo think",
    );
    let causes = [
        "no command fly",
        "nodes cannot be many",
        "level cannot be 9",
        "32 squares",
        "11-15 is not a legal move",
    ];
    assert!(
        lines
            .iter()
            .zip(causes)
            .all(|(line, cause)| line.starts_with("error message=\"") && line.contains(cause)),
        "{lines:?}"
    );
    assert_eq!(lines[5..], ["done"]);
}

#[test]
fn it_plays_on_when_the_other_referee_has_not_called_a_draw() {
    let shuffle = "1-6 32-27 6-1 27-32 ".repeat(2);
    for extra in ["", "1-5 32-28"] {
        let lines = talk(&format!(
            "pos pos=WBeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeW moves=\"{shuffle}{extra}\"\nlevel nodes=100\ngo think"
        ));
        assert!(lines[0].starts_with("done move="), "{lines:?}");
    }
}

#[test]
fn any_line_ending_ends_a_line() {
    for ending in ["\n", "\r\n", "\r", "\n\n"] {
        let script = ["init", "ping", "pos moves=\"11-15 22-18\"", "level nodes=1", "go think"];
        let lines = talk(&script.join(ending));
        assert_eq!(lines[..2], ["ready", "pong"]);
        assert!(lines[2].starts_with("done move=15x22x18"), "{lines:?}");
    }
}

#[test]
fn the_first_limit_of_a_line_to_be_reached_ends_the_search() {
    let reached = |limits: &str| {
        let lines = talk(&format!("set-param name=book value=false\nlevel {limits}\ngo think"));
        let info = hub::Line::parse(&lines[lines.len() - 2]);
        ["depth", "nodes"].map(|key| info.number::<u64>(key).unwrap().unwrap())
    };
    for other in ["move-time=20", "time=600 inc=1", "nodes=50000000", "infinite"] {
        assert_eq!(reached(&format!("depth=3 {other}"))[0], 3, "{other}");
    }
    assert!(reached("depth=40 nodes=500 move-time=20")[1] < 600);
    assert!(reached("depth=90 nodes=9999999999 move-time=0")[0] < 90);
}

#[test]
fn an_error_that_quotes_the_input_is_one_short_line_with_one_field() {
    let long = "9".repeat(5_000);
    let lines = talk(&format!("a\"b=c\u{1B}\nlevel nodes=\"1\t2\u{2028}3\"\npos moves={long}"));
    assert_eq!(
        lines[..2],
        ["error message=\"there is no command a b c \"", "error message=\"nodes cannot be 1 2 3\""]
    );
    assert!(lines[2].len() < 200 && lines[2].ends_with("9 is not a legal move\""), "{}", lines[2]);
}

#[test]
fn an_only_move_is_not_worth_its_time() {
    let lines = talk(&format!(
        "pos pos={START} moves=\"11-15 22-18\"\nlevel move-time=900 depth=24\ngo think"
    ));
    let [.., info, done] = &lines[..] else { panic!("{lines:?}") };
    let nodes: u64 = hub::Line::parse(info).get("nodes").unwrap().parse().unwrap();
    assert!(done.starts_with("done move=15x22x18") && nodes < 11_000, "{lines:?}");
}

/// A number in the last `info` line before each `done`.
fn reached(script: &str, key: &str) -> Vec<u64> {
    let lines = talk(&format!("set-param name=book value=false\n{script}"));
    assert!(lines.iter().all(|line| !line.starts_with("error")), "{lines:?}");
    let before_done = lines.windows(2).filter(|pair| pair[1].starts_with("done move="));
    before_done.map(|pair| hub::Line::parse(&pair[0]).number(key).unwrap().unwrap()).collect()
}

#[test]
fn analysis_keeps_to_its_limits_and_uses_no_book() {
    assert_eq!(reached("level depth=5\ngo analyze", "depth"), [5]);
    assert!(reached("level depth=90 nodes=500\ngo analyze", "nodes")[0] < 600);
    let with_book = "set-param name=book value=true\nlevel move-time=900 depth=5\ngo analyze";
    assert_eq!(reached(with_book, "depth"), [5]);
}

#[test]
fn the_level_lines_before_a_search_add_up_and_the_next_search_may_have_others() {
    for other in ["move-time=900", "time=9000\nlevel inc=1", "nodes=50000000", "infinite"] {
        assert_eq!(reached(&format!("level depth=3\nlevel {other}\ngo think"), "depth"), [3]);
        assert_eq!(reached(&format!("level {other}\nlevel depth=3\ngo think"), "depth"), [3]);
    }
    let script = "level nodes=1\ngo think\nlevel depth=9\nlevel depth=4\ngo think\n\
                  pos start\ngo think\nlevel nodes=1\npos start\nlevel depth=5\ngo think";
    assert_eq!(reached(script, "depth")[1..], [4, 4, 5]);
}

#[test]
fn of_a_clock_and_a_time_for_the_move_the_shorter_counts() {
    for times in ["time=0 move-time=900", "time=90000 move-time=0"] {
        assert!(reached(&format!("level depth=12 {times}\ngo think"), "depth")[0] < 12, "{times}");
    }
}

#[test]
fn the_end_of_the_input_stops_a_long_search_and_lets_a_short_one_finish() {
    let script = "level depth=99\ngo think\nlevel move-time=90000\ngo analyze\n\
                  level depth=8\ngo think\ngo ponder\nponder-hit";
    let depths = reached(script, "depth");
    assert!(depths[0] < 99 && depths[2..] == [8, 8], "{depths:?}");
}

#[test]
fn a_position_in_doubt_gets_an_error_and_no_move() {
    for (line, cause) in [
        ("pos fen=B:W18:B14", "not fen"),
        ("pos pos=START fen=B:W18:B14", "not fen"),
        ("pos pos=START board=W:W18:B14", "not board"),
        ("pos", "needs the argument"),
        ("pos START", "not Wbbb"),
        ("pos startpos", "not startpos"),
        ("pos start START", "not Wbbb"),
        ("pos start=START", "no value"),
        ("pos start pos=START", "not both"),
        ("pos pos=", "starts with W or B"),
        ("pos pos=START moves=11-15 22-18", "22-18 is outside the moves"),
        ("pos pos=START moves 11-15", "11-15 is outside the moves"),
        ("pos pos=START 11-15", "not 11-15"),
        ("pos pos=START moves='11-15 22-18'", "outside the moves"),
        ("pos pos=START moves=\"11-15 22-18", "never closed"),
        ("pos pos=START moves=11-15 moves=9-13", "moves is given twice"),
        ("pos pos=START move=c3d4", "not move"),
        ("pos pos=START played=\"11-15\"", "not played"),
        ("pos=START", "no command"),
        ("position pos=START", "no command"),
    ] {
        let line = line.replace("START", START);
        let lines = talk(&format!("pos start\n{line}\nlevel nodes=1\ngo think"));
        assert!(lines[0].starts_with("error") && lines[0].contains(cause), "{line}: {lines:?}");
        assert_eq!(lines[1..], ["done"], "{line}");
    }
}

#[test]
fn a_malformed_level_or_go_gets_an_error_and_still_a_move() {
    for (lines, cause) in [
        ("level\ngo", "level needs"),
        ("level 8\ngo", "level needs"),
        ("level nodes\ngo", "nodes cannot be"),
        ("level move-time=nan\ngo", "move-time cannot be"),
        ("level move-time=-1\ngo", "move-time cannot be"),
        ("level time=inf\ngo", "time cannot be"),
        ("level inc=1\ngo", "need time"),
        ("level nodes=1 nodes=2\ngo", "given twice"),
        ("go analyse", "go takes one of"),
        ("go think ponder", "go takes one of"),
    ] {
        let answers = talk(&format!("level nodes=1\n{lines}"));
        let [error, done] = &answers[..] else { panic!("{lines}: {answers:?}") };
        assert!(error.starts_with("error") && error.contains(cause), "{lines}: {error}");
        assert!(done.starts_with("done move="), "{lines}: {done}");
    }
}

#[test]
fn an_argument_of_a_later_protocol_is_named_and_ignored() {
    let lines = talk(&format!(
        "pos pos={START} moves=\"11-15 22-18\" event=\"Club night\"\nlevel depth=2 mate=3\ngo think fast"
    ));
    let ignored = ["pos ignores event", "level ignores mate", "go ignores fast"];
    assert_eq!(lines[..3], ignored.map(|words| format!("info message=\"{words}\"")));
    assert!(lines.last().unwrap().starts_with("done move=15x22x18"), "{lines:?}");
}
