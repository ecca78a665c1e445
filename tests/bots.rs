//! Tests of `fourfall arena` with external bots: shell scripts and Python programs.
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

/// Runs a command that must succeed, and returns its standard output and standard error. It returns
/// only when every process that shares those pipes has exited.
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

/// Runs a match that a fatal bot failure must stop, and returns its JSON and standard error.
fn run_stopped_match(command: &mut Command) -> (Value, String) {
    let Output { status, stdout, stderr } = command.arg("--json").output().unwrap();
    let errors = String::from_utf8(stderr).unwrap();
    assert_eq!(status.code(), Some(1), "{errors}");
    let report: Value = serde_json::from_slice(&stdout).unwrap();
    assert!(["rating", "rating_low", "rating_high"].iter().all(|name| report[name].is_null()));
    (report, errors)
}

/// A shell bot that runs `each_move` with a legal `$column`, and with `$moves` counting from 1.
fn shell_bot(each_move: &str) -> String {
    format!(
        r#"while read -r position; do
            moves=$((moves + 1))
            for column in 1 2 3 4 5 6 7; do
                case $position in *$column*$column*$column*$column*$column*$column*) ;; *) break ;; esac
            done
            {each_move}
        done"#
    )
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
    let wins =
        text.lines().filter(|line| line.contains("Red bot") && line.ends_with("Red won")).count();
    assert_eq!(report["won_as_red"], wins);
    let (games, _) = run(Command::new(FOURFALL).arg("convert").arg(&saved));
    assert!(games.lines().eq(text.lines().map(|line| line.split(' ').next().unwrap())));
    assert_eq!(games.lines().filter_map(|line| line.parse::<Game>().unwrap().outcome()).count(), 6);
}

#[test]
fn each_failure_forfeits_one_game_reports_its_cause_and_restarts_the_bot() {
    for (answer, cause) in [
        ("echo 8", r#"its answer, "8", does not end in a column from 1 to 7"#),
        ("echo 4 is good", r#"its answer, "4 is good", does not end"#),
        (r"printf '\377\n'", "does not end in a column"),
        ("exit 3", "it exited without an answer (exit status: 3)"),
        ("exec >&-; sleep 600", "it closed its output"),
        ("sleep 600 & sleep 600", "no answer within the move time of 1000 ms"),
    ] {
        let bot = format!(r#"read -r position; echo "got $position" >&2; {answer}"#);
        let args = "hard --games 2 --opening-plies 0 --any-opening --quick --move-time 1000";
        let (report, errors) = run_stopped_match(&mut arena(&bot, args));
        assert_eq!([&report["forfeits"], &report["lost"], &report["won"]], [2, 2, 0], "{answer}");
        let lines: Vec<_> = errors.lines().collect();
        assert_eq!((lines.len(), lines[0]), (5, "got start"), "{errors}");
        assert!(lines[4].contains("2 games in a row") && lines[4].contains(cause), "{errors}");
        for pair in lines.chunks_exact(2) {
            let opening = pair[0].replace("got", "fourfall: bot forfeits at") + ": ";
            assert!(pair[1].starts_with(&opening) && pair[1].contains(cause), "{errors}");
        }
    }
    let bot = "while read -r position; do echo 4; done";
    let second_seat = format!("cmd:{bot}").replace(' ', "\t");
    let (report, errors) =
        report(bot, &format!("{second_seat} --games 2 --opening-plies 0 --any-opening"));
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
        // A surviving bot would hold the pipe open until its sleep ends, which fails the time
        // check.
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
        ["rating_low", "rating", "rating_high"].map(|name| report[name].as_f64().unwrap());
    let score = report["score"].as_f64().unwrap();
    assert!((rating - 1170.0 - 400.0 * (score / (1.0 - score)).log10()).abs() < 1.0, "{report}");
    assert!(low < rating && rating < high && rating > 900.0, "{report}");

    let worst = report["worst_moves"].as_array().unwrap();
    assert_eq!(worst.len(), 5);
    for worst_move in worst {
        let played =
            format!("{}{}", worst_move["position"].as_str().unwrap(), worst_move["column"]);
        let link = worst_move["link"].as_str().unwrap();
        assert!(
            link.starts_with(&format!("https://example.org/four/analysis?pos={played}")),
            "{link}"
        );
        assert!(link.ends_with(&format!("&opponent=level-6&moment={}", played.len())), "{link}");
        assert!(
            !worst_move["best_columns"].as_array().unwrap().contains(&worst_move["column"]),
            "{worst_move}"
        );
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
    let second_seat = format!("cmd:{bot} rightmost").replace(' ', "\t");
    let args = format!("{second_seat} --games 2 --opening-plies 0 --any-opening --quick --save");
    let (_, errors) = run(arena(&bot, &args).arg(&saved));
    assert_eq!(errors, "thinking about column 1\n".repeat(7));
    let expected =
        "1717171 # Red bot-1, Yellow bot-2, Red won\n7171717 # Red bot-2, Yellow bot-1, Red won\n";
    assert_eq!(fs::read_to_string(saved).unwrap(), expected);
}

#[test]
fn a_bot_that_is_out_of_step_ends_its_match_early_with_no_rating() {
    for bot in [
        shell_bot(r"printf 'depth 4\n%s\n' $column"),
        shell_bot("echo depth 4; sleep 0.1; echo $column"),
        shell_bot("echo $column; sleep 0.1; echo depth 4"),
        shell_bot("echo thinking; sleep 0.1; echo $column"),
        shell_bot("echo $column; sleep 0.1; echo done"),
        shell_bot("[ $moves = 2 ] && echo depth 4; sleep 0.1; echo $column"),
        format!("echo version 2; {}", shell_bot("sleep 0.1; echo $column")),
        format!("echo ready; {}", shell_bot("echo $column")),
        "yes 4".into(),
    ] {
        let (report, errors) = run_stopped_match(&mut arena(&bot, "hard --any-opening --quick"));
        assert!(errors.contains("because bot is out of step"), "{bot}\n{errors}");
        let count = |name: &str| report[name].as_u64().unwrap();
        assert_eq!(count("won") + count("drawn") + count("lost"), 100);
        assert!(count("forfeits") >= 90, "{bot}\n{report}");
    }
}

#[test]
fn a_bot_that_is_one_answer_behind_is_detected_when_its_input_ends() {
    // This bot is always one answer behind, and never prints unless the arena is waiting for it.
    let bot = format!("last=4; {}; echo $last", shell_bot("echo $last; last=$column"));
    let (_, errors) = run_stopped_match(&mut arena(&bot, "hard --games 2 --any-opening --quick"));
    assert!(errors.contains("out of step"), "{errors}");
}

#[test]
fn blank_lines_prompts_and_exit_messages_are_not_out_of_step() {
    let args = "hard --games 4 --any-opening --quick";
    let results = |bot: &str| {
        let (mut report, errors) = report(bot, args);
        report["first"].take();
        (report, errors)
    };
    let plain = results(&shell_bot("echo $column"));
    assert_eq!((&plain.0["forfeits"], plain.1.as_str()), (&0.into(), ""));
    for bot in [
        shell_bot(r"printf 'I play %s\r\n\nposition? ' $column"),
        shell_bot("echo $column") + "; echo goodbye",
        shell_bot("echo $column") + "; echo wins: 3; echo losses: 1",
        shell_bot("echo $column") + "; sleep 600",
    ] {
        assert_eq!(results(&bot), plain, "{bot}");
    }
}

#[test]
fn a_bot_that_forfeits_game_after_game_forfeits_the_rest_unplayed() {
    let (report, errors) =
        run_stopped_match(&mut arena("sleep 600", "hard --move-time 100 --any-opening"));
    assert_eq!([&report["forfeits"], &report["lost"]], [100, 100]);
    assert_eq!(errors.matches("bot forfeits at").count(), 3);
    assert!(errors.contains("forfeited 3 games in a row, the last because no answer"), "{errors}");
}

#[test]
fn a_bot_that_breaks_after_some_games_gets_no_rating() {
    let folder = tempfile::tempdir().unwrap();
    let each_move = r#"[ $moves = 30 ] && touch "$FLAG"; [ -e "$FLAG" ] && exit; echo $column"#;
    let mut command = arena(&shell_bot(each_move), "hard --any-opening --quick");
    let (_, errors) = run_stopped_match(command.env("FLAG", folder.path().join("broken")));
    assert!(errors.contains("forfeited 6 games in a row"), "{errors}");
}

#[test]
fn a_bot_that_forfeits_now_and_then_is_still_rated() {
    let bot = shell_bot("[ $moves = 20 ] && exit; echo $column");
    let (report, _) = report(&bot, "level-1 --games 40 --any-opening --quick");
    assert!(report["forfeits"].as_u64() > Some(6) && report["rating"].is_i64(), "{report}");
}

#[test]
fn a_broken_bot_in_the_second_seat_gives_the_first_no_rating_and_later_matches_go_on() {
    let args = ["arena", "hard", "cmd:exit", "easy", "classic", "--games", "10", "--any-opening"];
    let output = Command::new(FOURFALL).args(args).args(["--quick", "--json"]).output().unwrap();
    let reports = serde_json::Deserializer::from_slice(&output.stdout).into_iter();
    let reports: Vec<Value> = reports.map(Result::unwrap).collect();
    assert_eq!((output.status.code(), reports.len()), (Some(1), 3));
    assert_eq!([&reports[0]["won"], &reports[1]["forfeits"]], [10, 10]);
    assert!(reports[0]["rating_low"].is_null() && reports[2]["rating_low"].is_i64());
}

/// Writes a Kaggle ConnectX agent's files to a temporary folder. Returns the command that runs the
/// agent through the adapter, and the folder.
fn connect_x(files: &[(&str, &str)]) -> (String, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, code)| fs::write(folder.path().join(name), code).unwrap());
    (format!("python3 examples/bots/connectx.py {}/main.py", folder.path().display()), folder)
}

#[test]
fn a_connect_x_agent_is_loaded_for_each_game_and_sees_each_of_its_turns() {
    let agent = r#"
import memory
steps = []

def agent(obs):
    for seen in steps, memory.steps:
        seen.append(obs.step)
        assert seen == list(range(obs.mark - 1, obs.step + 1, 2))
    return obs.board.index(0)
"#;
    let (bot, _folder) = connect_x(&[("main.py", agent), ("memory.py", "steps = []")]);
    for plies in [0, 1, 6, 19] {
        let args = format!("hard --games 6 --opening-plies {plies} --any-opening --quick");
        let (report, errors) = report(&bot, &args);
        assert_eq!((&report["forfeits"], errors.as_str()), (&0.into(), ""));
    }
}

#[test]
fn a_position_that_only_extends_the_last_one_starts_a_new_connect_x_game() {
    let agent = "print('load')\ndef agent(obs):\n    print(obs.step)\n    return 0";
    let (bot, _folder) = connect_x(&[("main.py", agent)]);
    // Only the last position follows from the agent's answer and one reply.
    let script = format!("printf '%s\n' 44 441 44133 4413312 | {bot}");
    let (answers, errors) = run(Command::new("sh").args(["-c", &script]));
    assert_eq!(answers, "1\n".repeat(4));
    assert_eq!(errors.replace('\n', " "), "load 0 2 load 1 3 load 1 3 5 7 ");
}

#[test]
fn a_connect_x_agent_gets_the_arguments_and_objects_that_kaggle_gives() {
    let checks = r#"
import copy, json, os, pickle

def play(obs):
    assert vars(obs) == obs == json.loads(json.dumps(obs)) and not hasattr(obs, "missing")
    for other in copy.copy(obs), copy.deepcopy(obs), pickle.loads(pickle.dumps(obs)):
        other.mark = 9
        assert other["mark"] == 9 != obs.mark and other.board == obs["board"]
    os.write(1, b"not a move: 7\n")
    return obs.board.index(0)
"#;
    for agent in [
        "def agent(obs, **options): return play(obs)",
        "def agent(obs, *, depth=2): return play(obs) or None",
        "def agent(obs, config, depth=2): return play(obs) + config.rows - 6",
        "class Agent:\n    def __call__(self, obs, config): return play(obs)\nagent = Agent()",
    ] {
        let (bot, _folder) = connect_x(&[("main.py", &format!("{checks}\n{agent}"))]);
        let (report, errors) = report(&bot, "hard --games 2 --any-opening --quick");
        assert_eq!(report["forfeits"], 0, "{errors}");
    }
}

#[test]
fn a_connect_x_agent_that_checks_its_own_answers_starts_again_after_the_opening() {
    let agent = r#"
mine = None

def agent(obs):
    global mine
    assert mine is None or obs.board[mine] == obs.mark
    column = obs.board.index(0)
    mine = max(cell for cell in range(column, 42, 7) if not obs.board[cell])
    return column
"#;
    let (bot, _folder) = connect_x(&[("main.py", agent)]);
    let (report, errors) = report(&bot, "hard --games 4 --any-opening --quick");
    assert!(report["forfeits"] == 0 && errors.contains("--opening-plies 0"), "{errors}");
}

#[test]
fn a_connect_x_agent_has_the_move_time_for_each_turn_of_the_opening() {
    let agent = "import time\ndef agent(obs):\n    time.sleep(0.3 * (obs.step < 20))\n    return obs.board.index(0)";
    let (bot, _folder) = connect_x(&[("main.py", agent)]);
    let args = "hard --games 2 --opening-plies 20 --any-opening --quick --move-time 2000";
    assert_eq!(report(&bot, args).1, "");
}

#[test]
fn a_connect_x_agent_may_take_longer_than_the_default_move_time_to_import_a_library() {
    let agent = "import library\ndef agent(obs): return obs.board.index(0)";
    let (bot, _folder) = connect_x(&[("main.py", agent)]);
    let libraries = tempfile::tempdir().unwrap();
    fs::write(libraries.path().join("library.py"), "import time\ntime.sleep(11)").unwrap();
    let mut command = arena(&bot, "hard --games 2 --any-opening --quick");
    assert_eq!(run(command.env("PYTHONPATH", libraries.path())).1, "");
}
