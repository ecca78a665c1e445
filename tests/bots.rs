//! The arena with real programs in its seats.
#![cfg(test)]
#![cfg(all(feature = "cli", unix))]

use std::{
    fs,
    io::{BufRead, BufReader, Read},
    process::{Command, Output, Stdio},
};

use fourfall::engine::Game;
use serde_json::Value;

const FOURFALL: &str = env!("CARGO_BIN_EXE_fourfall");

fn arena(bot: &str, args: &str) -> Command {
    let mut command = Command::new(FOURFALL);
    command.args(["arena", &format!("cmd:{bot}")]).args(args.split(' '));
    command.current_dir(env!("CARGO_MANIFEST_DIR")).env("FOURFALL", FOURFALL);
    command
}

/// Standard output and standard error. Both end only when every process that shares them has.
fn run(command: &mut Command) -> (String, String) {
    let Output { status, stdout, stderr } = command.output().unwrap();
    let [out, errors] = [stdout, stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(status.success(), "{errors}");
    (out, errors)
}

fn report(bot: &str, args: &str) -> (Value, String) {
    let (out, errors) = run(&mut arena(bot, &format!("{args} --json")));
    (serde_json::from_str(&out).unwrap(), errors)
}

#[test]
fn a_bot_is_started_once_and_its_games_are_saved() {
    let folder = tempfile::tempdir().unwrap();
    let saved = folder.path().join("games.txt");
    let bot = r#"echo started >&2; "$FOURFALL" move --opponent perfect; echo ended >&2"#;
    let args = format!("classic --games 6 --opening-plies 16 --save {}", saved.display());
    let (report, errors) = report(bot, &args);
    assert_eq!(errors, "started\nended\n");
    for name in ["lost", "forfeits", "threw_a_win", "threw_a_draw"] {
        assert_eq!(report[name], 0, "{name}");
    }

    let text = fs::read_to_string(&saved).unwrap();
    let wins = text.lines().filter(|it| it.contains("Red bot") && it.ends_with("Red won")).count();
    assert_eq!(report["won_as_red"], wins);
    let (games, _) = run(Command::new(FOURFALL).arg("convert").arg(&saved));
    assert!(games.lines().eq(text.lines().map(|line| line.split(' ').next().unwrap())));
    assert_eq!(games.lines().filter_map(|it| it.parse::<Game>().unwrap().outcome()).count(), 6);
}

#[test]
fn each_fault_forfeits_one_game_with_its_cause_and_position_and_the_bot_starts_anew() {
    for (answer, cause) in [
        ("echo 8", r#"its answer, "8", does not end in a column from 1 to 7"#),
        ("echo 4 is good", r#"its answer, "4 is good", does not end"#),
        (r"printf '\377\n'", "does not end in a column"),
        ("exit 3", "it exited without an answer (exit status: 3)"),
        ("exec >&-; sleep 600", "it closed its output"),
        ("sleep 600 & sleep 600", "no answer within the move time of 1000 ms"),
    ] {
        let bot = format!(r#"read -r position; echo "got $position" >&2; {answer}"#);
        let (report, errors) =
            report(&bot, "hard --games 2 --opening-plies 0 --any-opening --quick --move-time 1000");
        assert_eq!([&report["forfeits"], &report["lost"], &report["won"]], [2, 2, 0], "{answer}");
        let lines: Vec<_> = errors.lines().collect();
        assert_eq!((lines.len(), lines[0]), (4, "got start"), "{errors}");
        for pair in lines.chunks(2) {
            let opening = pair[0].replace("got", "fourfall: bot forfeits at") + ": ";
            assert!(pair[1].starts_with(&opening) && pair[1].contains(cause), "{errors}");
        }
    }
    let (report, errors) = report("yes 4", "cmd:yes\t4 --games 2 --opening-plies 0 --any-opening");
    assert_eq!(
        [&report["forfeits"], &report["won"], &report["rating"]],
        [&1.into(), &1.into(), &Value::Null]
    );
    assert!(
        errors.contains("bot-2 forfeits at 444444: it played an illegal column: column 4 is full")
    );
}

#[test]
fn no_process_outlives_the_arena_however_it_is_stopped() {
    for signal in ["INT", "TERM", "KILL"] {
        let bot = "trap '' INT TERM; sleep 600 & echo started >&2; sleep 600";
        let mut arena =
            arena(bot, "hard --move-time 600000").stderr(Stdio::piped()).spawn().unwrap();
        let mut errors = BufReader::new(arena.stderr.take().unwrap());
        errors.read_line(&mut String::new()).unwrap();
        run(Command::new("sh").args(["-c", &format!("kill -s {signal} {}", arena.id())]));
        // A bot that was left would hold the pipe open, and fail the test when its sleep ends.
        let started = std::time::Instant::now();
        errors.read_to_string(&mut String::new()).unwrap();
        assert!(started.elapsed().as_secs() < 300, "{signal}");
        assert_eq!(arena.wait().unwrap().code(), (signal != "KILL").then_some(130));
    }
}

#[test]
fn the_example_bot_gets_a_rating_and_links_to_its_worst_moves() {
    let (bot, args) =
        ("python3 examples/bots/minimax.py 3", "level-6 --games 20 --opening-plies 12");
    let (report, errors) = report(bot, &format!("{args} --site https://example.org/four/"));
    assert_eq!((&report["forfeits"], errors.as_str()), (&0.into(), ""));
    let [low, rating, high] =
        ["rating_low", "rating", "rating_high"].map(|it| report[it].as_f64().unwrap());
    let score = report["score"].as_f64().unwrap();
    assert!((rating - 1170.0 - 400.0 * (score / (1.0 - score)).log10()).abs() < 1.0, "{report}");
    assert!(low < rating && rating < high && rating > 900.0, "{report}");

    let worst = report["worst_moves"].as_array().unwrap();
    assert_eq!(worst.len(), 5);
    for it in worst {
        let played = format!("{}{}", it["position"].as_str().unwrap(), it["column"]);
        let link = it["link"].as_str().unwrap();
        assert!(
            link.starts_with(&format!("https://example.org/four/analysis?pos={played}")),
            "{link}"
        );
        assert!(link.ends_with(&format!("&opponent=level-6&moment={}", played.len())), "{link}");
        assert!(!it["best_columns"].as_array().unwrap().contains(&it["column"]), "{it}");
    }

    let (text, _) = run(&mut arena(bot, args));
    assert!(
        text.contains(&format!("Its rating is {} ± ", (rating / 10.0).round() * 10.0)),
        "{text}"
    );
    assert!(
        text.contains(&format!("It threw a win in {} of 20 games", report["threw_a_win"])),
        "{text}"
    );
}

#[test]
fn a_connect_x_agent_runs_unchanged() {
    let folder = tempfile::tempdir().unwrap();
    let agent = r#"
from helper import leftmost

def rightmost(obs):
    return max(c for c in range(7) if obs["board"][c] == 0)

def agent(obs, config):
    discs = [obs.board.count(mark) for mark in (1, 2)]
    assert discs[0] - discs[1] == obs.mark - 1 and sum(discs) == obs.step
    assert all(obs.board[at + 7] for at in range(35) if obs.board[at])
    print("thinking about column 1")
    return leftmost(obs.board, config.columns)
"#;
    let helper = "def leftmost(board, columns):\n    return board[:columns].index(0)\n";
    for (name, code) in [("main.py", agent), ("helper.py", helper)] {
        fs::write(folder.path().join(name), code).unwrap();
    }
    let saved = folder.path().join("games.txt");
    let bot = format!("python3 examples/bots/connectx.py {}/main.py", folder.path().display());
    let other = format!("cmd:{bot} rightmost").replace(' ', "\t");
    let args = format!("{other} --games 2 --opening-plies 0 --any-opening --quick --save");
    let (_, errors) = run(arena(&bot, &args).arg(&saved));
    assert_eq!(errors, "thinking about column 1\n".repeat(7));
    let expected =
        "1717171 # Red bot-1, Yellow bot-2, Red won\n7171717 # Red bot-2, Yellow bot-1, Red won\n";
    assert_eq!(fs::read_to_string(saved).unwrap(), expected);
}

#[test]
fn a_line_too_many_is_pointed_out() {
    let bot = r"while read -r position; do printf 'choosing 4\n4\n'; done";
    let (_, errors) = report(bot, "hard --games 2 --opening-plies 0 --any-opening --quick");
    assert!(errors.starts_with("fourfall: a bot printed more than one line"), "{errors}");
}
