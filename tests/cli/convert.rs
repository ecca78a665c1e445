//! Tests of `fourfall convert`.

use std::io::{BufRead, BufReader, Write};

use super::{run, start};

#[test]
fn convert_prints_the_valid_games_and_reports_the_line_of_each_invalid_one() {
    let text = b"Our games\n\n3 3 4 2\n12121212\nd1 d2 e1\n";
    let (out, errors, status) = run("convert", text);
    assert_eq!((out.as_str(), status), ("3342\n445\n", 1));
    assert!(errors.starts_with("fourfall: line 4: move 8: the game was already won"), "{errors}");
    assert_eq!(
        run("convert --from-zero --cut", text),
        ("4453\n2323232\n445\n".into(), String::new(), 0)
    );
    assert!(run("convert no-such-file", b"").1.starts_with("fourfall: no-such-file: "));
    assert!(run("convert .", b"").1.starts_with("fourfall: .: Is a directory"));
}

#[test]
fn convert_notes_an_ambiguity_unless_an_option_resolves_it() {
    let text = format!("3342\n3345\n{}..o.x..", ".......\n".repeat(5));
    let (out, notes, status) = run("convert", text.as_bytes());
    assert_eq!((out.as_str(), status), ("3342\n3345\n53\n", 0));
    assert!(notes.contains("With --from-zero it is 4453 (and so for 1 more)"), "{notes}");
    assert!(
        notes.contains(
            "line 3 has a board that either side could have begun. With --began o it is 35"
        )
    );
    let with_options = run("convert --from-one --began O", text.as_bytes());
    assert_eq!(with_options, ("3342\n3345\n35\n".into(), String::new(), 0));
}

#[test]
fn convert_reports_a_board_that_fits_two_orientations() {
    let (out, note, status) = run("convert", format!("{}x.....", ".".repeat(36)).as_bytes());
    assert_eq!((out.as_str(), status), ("2\n", 0));
    assert!(note.contains("more than one orientation") && note.ends_with("it is 7\n"), "{note}");
    let (out, error, status) = run("convert", format!("......x{}", ".".repeat(35)).as_bytes());
    assert_eq!((out.as_str(), status), ("", 1));
    assert!(error.contains("line 1: the board fits more than one orientation"), "{error}");
}

#[test]
fn convert_streams_its_output_before_the_input_ends() {
    let mut child = start("convert");
    let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let row = format!("x,o,{}win\n", "b,".repeat(40));
    let writer = std::thread::spawn(move || while input.write_all(row.as_bytes()).is_ok() {});
    let games = BufReader::new(output).lines().take(15_000).map(Result::unwrap);
    assert_eq!(games.filter(|game| game == "11").count(), 15_000);
    assert!(child.wait().unwrap().success() && writer.join().is_ok());
}
