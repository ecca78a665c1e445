//! Tests that run the `fourfall` binary as a script would.
#![cfg(test)]
#![cfg(feature = "cli")]

mod arena;
mod convert;

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, Command, Stdio},
};

fn start(args: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fourfall"));
    command
        .args(args.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command.spawn().unwrap()
}

/// Runs a command to completion, and returns its standard output, standard error and exit status.
fn run(args: &str, input: &[u8]) -> (String, String, i32) {
    let mut child = start(args);
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (text(output.stdout), text(output.stderr), output.status.code().unwrap())
}

#[test]
fn move_prints_a_column_for_each_argument() {
    assert_eq!(
        run("move --opponent classic start 444444", b""),
        ("start 4\n444444 3\n".into(), String::new(), 0)
    );
}

#[test]
fn move_takes_the_ten_levels_and_no_others() {
    for level in 1..=10 {
        // Only the first column has room.
        let full = "21113141657234567765432765432234567765432";
        let (out, _, status) = run(&format!("move --opponent level-{level} {full}"), b"");
        assert_eq!((out, status), (format!("{full} 1\n"), 0));
    }
    for seat in ["level-0", "level-11"] {
        let (_, errors, status) = run(&format!("move --opponent {seat} start"), b"");
        assert!(errors.contains("level-1 to level-10") && status == 2, "{errors}");
    }
}

#[test]
fn move_takes_minimax_at_any_depth_that_the_arena_does() {
    let columns = |seat| run(&format!("move --opponent {seat} --seed 3 445 4453 17 3344 1"), b"");
    assert_eq!(columns("minimax:3"), columns("easy"));
    assert_eq!(columns("minimax:5"), columns("hard"));
    assert_ne!(columns("minimax:3"), columns("minimax:5"));
    assert_eq!([columns("minimax:0").2, columns("minimax:13").2], [2, 2]);
}

#[test]
fn move_reads_the_first_word_of_each_line_that_is_not_blank() {
    let (out, _, status) =
        run("move --opponent hard", "\u{feff}445566 18\r\n\r  445514151\tx".as_bytes());
    assert_eq!((out.as_str(), status), ("445566 3\n445514151 1\n", 0));
    assert_eq!(run("move --opponent classic", b"1\r2\r").0, "1 4\n2 4\n");
}

#[test]
fn moves_with_spaces_between_them_are_rejected_and_never_truncated() {
    let lines = [
        "4 4 5 3",
        "4\t4\t5",
        "4 1",
        "44 53",
        "44 5 3",
        "44 12 33",
        "4 - 4 - 5",
        "3 0 2 3 3 1 2 4",
        "4 4 5 3 -2",
        "4,4,5,3",
    ];
    for command in ["move --opponent classic", "solve", "analyze", "explain", "review"] {
        let (out, errors, status) = run(command, lines.join("\n").as_bytes());
        assert_eq!(
            (out.as_str(), errors.lines().count(), status),
            ("", lines.len(), 1),
            "{errors}"
        );
        assert!(errors.starts_with("fourfall: line 1: the moves seem to go on after a space"));
    }
}

#[test]
fn scores_and_comments_after_a_position_are_ignored() {
    for line in [
        "4453 -2",
        "4453 2",
        "44 12",
        "4 -2",
        "3 0",
        "4 # 1 2",
        "start 1",
        "4453 3 20731 415",
        "1 -1 2 1 2 -1 1 -2",
        "44 11 12 - 13 14 2 1",
    ] {
        let position = line.split(' ').next().unwrap();
        let answer = run("move --opponent classic", line.as_bytes());
        assert_eq!(answer, run(&format!("move --opponent classic {position}"), b""), "{line}");
    }
}

#[test]
fn in_a_file_of_scores_a_position_of_one_move_keeps_its_score() {
    let (out, errors, status) = run("solve", b"7 2\n4 -1\n7 2\n4 4\n");
    assert_eq!((out.as_str(), status), ("4 -1\n7 2\n", 1));
    assert!(errors.contains("line 1:") && errors.contains("line 4:"), "{errors}");
}

#[test]
fn a_bad_line_is_reported_and_the_rest_are_still_answered() {
    let long_line = format!("1 {}\n", "x".repeat(20_000));
    let input = [b"4483\n\n1212121\n\xff\n", long_line.as_bytes(), b"44x3\n"].concat();
    let (out, errors, status) = run("move --opponent classic", &input);
    assert_eq!((out.as_str(), status), ("1 4\n", 1));
    assert_eq!(
        errors.lines().collect::<Vec<_>>(),
        [
            "fourfall: line 1: move 3: no such column: 8 (columns are 1 to 7)",
            "fourfall: line 3: the game was already won",
            "fourfall: line 4: move 1: stray character U+FFFD",
            "fourfall: line 6: move 3: stray character 'x'",
        ]
    );
}

#[test]
fn each_line_is_answered_as_soon_as_it_is_read_and_a_closed_pipe_ends_quietly() {
    let mut child = start("move --opponent classic");
    let mut input = child.stdin.take().unwrap();
    writeln!(input, "1").unwrap();
    let mut answer = String::new();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut answer).unwrap();
    assert_eq!(answer, "1 4\n");

    writeln!(input, "2").unwrap();
    drop(input);
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn closing_standard_error_ends_the_command() {
    let mut child = start("solve");
    drop(child.stderr.take());
    let mut input = child.stdin.take().unwrap();
    assert!((0..1_000_000).any(|_| writeln!(input, "9").is_err()));
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn a_position_is_found_after_any_number_of_spaces() {
    let (out, _, status) = run("move --opponent classic", format!("{:5000}1\n", "").as_bytes());
    assert_eq!((out.as_str(), status), ("1 4\n", 0));
}

#[test]
fn solve_and_analyze_print_exact_scores() {
    assert_eq!(run("solve start 4455 44553", b"").0, "start 1\n4455 18\n44553 -18\n");
    assert_eq!(run("analyze start", b"").0, "start -2 -1 0 1 0 -1 -2\n");
    let (out, errors, status) = run(
        "analyze --no-book --table-mb 1",
        b"1212121\n21113141657234567765432765432234567765432\n",
    );
    assert_eq!(
        (out.as_str(), status),
        ("21113141657234567765432765432234567765432 1 - - - - - -\n", 1)
    );
    assert!(errors.contains("line 1: the game was already won"));
}

#[test]
fn threads_keep_the_answers_in_order() {
    let input: String = (1..=7)
        .flat_map(|a| (1..=7).map(move |b| format!("4444443312{a}{b}\n4{a}{b}\n")))
        .collect();
    let [one_thread, three_threads] =
        ["1", "3"].map(|threads| run(&format!("solve --threads {threads}"), input.as_bytes()));
    assert!(one_thread.0.lines().count() > 49);
    assert_eq!(one_thread, three_threads);
}

#[test]
fn bench_counts_wrong_scores_and_reports_a_bad_line() {
    let bench = |text: &str| {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, text).unwrap();
        run(&format!("bench --no-book --table-mb 1 --json {}", file.path().display()), b"")
    };
    let (out, _, status) = bench("4455 18\r\n\r\n44553 3\r\n");
    let stats: serde_json::Value = serde_json::from_str(&out).unwrap();
    assert_eq!((&stats["positions"], &stats["wrong"], status), (&2.into(), &1.into(), 1));
    assert!(
        ["mean_us", "max_us", "mean_nodes"].iter().all(|name| stats[name].as_f64() > Some(0.0))
    );
    assert!(bench("4455 18\n4455\n").1.contains("line 2: no score"));
    assert!(bench("4 4 5 3\n").1.contains("line 1: the moves seem to go on"));
    assert!(bench("").1.contains("no positions"));
}

#[test]
fn book_does_not_overwrite_a_file_that_is_not_a_book() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "my notes").unwrap();
    let (_, errors, status) = run(&format!("book {}", file.path().display()), b"");
    assert!(errors.contains("not an opening book") && status == 1, "{errors}");
    assert_eq!(std::fs::read(&file).unwrap(), b"my notes");
}

#[test]
fn move_rejects_a_human_opponent() {
    let (_, errors, status) = run("move --opponent human start", b"");
    assert!(errors.contains("classic, easy, hard"), "{errors}");
    assert_eq!(status, 2);
}

#[test]
fn review_grades_each_move_by_the_scores_that_analyze_gives() {
    let (out, _, status) = run("review --json 1212121", b"");
    let review: Vec<serde_json::Value> = serde_json::from_str(&out).unwrap();
    assert_eq!((review.len(), status), (7, 0));
    let (analysis, ..) = run("analyze 12121", b"");
    let scores: Vec<i32> =
        analysis.split_whitespace().skip(1).map(|score| score.parse().unwrap()).collect();
    let expected = serde_json::json!({
        "column": 2, "score": scores[1], "best_score": scores[0], "best_columns": [1], "grade": "blunder",
        "reason": "Yellow left a4 open, where Red can win at once.",
        "fact": { "kind": "left_win_open", "cell": "a4" }, "deep": false,
    });
    let mut object = review[5].as_object().unwrap().clone();
    assert_eq!(object.remove("key_moment"), Some(true.into()));
    assert_eq!(object.remove("explanation").unwrap()["cells"], serde_json::json!(["a4"]));
    assert_eq!(object.remove("comparison").unwrap()["better"]["effect"]["kind"], "blocks");
    assert_eq!(serde_json::Value::from(object), expected);
    assert!(review[6]["reason"].is_null());

    assert!(run("review 1212121", b"").0.starts_with("Move 6 decided the game"));
    assert_eq!(run("review --json start", b"").0, "[]\n");
    assert_eq!(
        run("review 12121212", b""),
        (String::new(), "fourfall: move 8: the game was already won\n".into(), 1)
    );
}

#[test]
fn review_takes_many_games_and_skips_a_bad_one() {
    let (out, errors, status) = run("review --json", b"4455326\r\n\n48\n44\n");
    let lengths =
        out.lines().map(|line| serde_json::from_str::<Vec<serde_json::Value>>(line).unwrap().len());
    assert_eq!((lengths.collect::<Vec<_>>(), status), (vec![7, 2], 1));
    assert!(errors.starts_with("fourfall: line 3: move 2: no such column"), "{errors}");
    assert_eq!(run("review --json 4455326 44", b"").0, out);
    assert!(run("review 4455326", b"").0.contains("Key moments:\n   4. Yellow played column 5"));
}

#[test]
fn explain_prints_an_object_for_each_position_and_rejects_a_finished_game() {
    let (out, errors, status) = run("explain 4455 1212121", b"");
    let expected = serde_json::json!({
        "position": "4455", "winner": "red", "kind": "threats", "line": "", "run": "326",
        "cells": ["b1", "f1"], "four": ["c1", "d1", "e1", "f1"], "needs": ["c1", "f1"], "idea": "open_three",
        "text": "Red plays c1 and threatens both b1 and f1, and only one can be blocked.",
    });
    assert_eq!(serde_json::from_str::<serde_json::Value>(&out).unwrap(), expected);
    assert_eq!((errors.as_str(), status), ("fourfall: position 2: the game was already won\n", 1));
    assert_eq!(run("explain", b"4455 18\n").0, out);
}

#[test]
fn the_puzzles_command_reproduces_the_start_of_the_shipped_file() {
    let mut child = start("puzzles");
    let generated = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(generated.take(6).eq(include_str!("../../data/puzzles.txt").lines().take(6)));
    assert!(child.wait().unwrap().success());
}

#[test]
fn the_puzzles_command_makes_a_week_of_dailies_from_the_same_games_as_the_shipped_file() {
    let (out, _, status) = run("puzzles --seed 2 --daily 1", b"");
    let shipped = include_str!("../../data/daily-puzzles.txt");
    assert!(
        out.lines().any(|line| line != "fourfall-puzzles 1"
            && shipped.lines().take(8).any(|first| first == line))
    );
    assert_eq!((out.lines().count(), status), (8, 0));
}
