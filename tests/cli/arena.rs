//! Tests of `fourfall arena` with built-in players. `tests/bots.rs` covers external bots.

use super::run;

/// The wins, draws and losses in a row of the arena's table.
fn counts(row: &str) -> Vec<u64> {
    let count = |cell: &str| cell.split_whitespace().last().unwrap().parse().unwrap();
    row.split('(').take(3).map(count).collect()
}

#[test]
fn the_arena_is_deterministic_for_a_seed_and_rejects_a_human_seat() {
    let play = |seed| {
        run(&format!("arena hard classic --games 10 --opening-plies 16 --seed {seed}"), b"").0
    };
    let table = play(1);
    let rows: Vec<_> = table.lines().skip(1).map(counts).collect();
    assert_eq!((rows[0].iter().sum::<u64>(), rows[0][0], rows[0][2]), (10, rows[1][2], rows[1][0]));
    assert!(table == play(1) && table != play(2));
    assert!(run("arena hard human", b"").1.contains("the players are classic"));
}

/// Runs the arena with `--json --quick`, and returns one report per match.
fn arena(args: &str) -> Vec<serde_json::Value> {
    let (out, errors, status) = run(&format!("arena --json --quick {args}"), b"");
    assert_eq!(status, 0, "{errors}");
    out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn the_arena_json_matches_the_first_row_of_its_table() {
    let args = "easy level-3 random --games 20 --any-opening";
    let (matches, (tables, ..)) = (arena(args), run(&format!("arena --quick {args}"), b""));
    assert_eq!(matches.len(), 2);
    let seats = [["easy", "level-3"], ["level-3", "random"]];
    for ((report, table), seats) in matches.iter().zip(tables.split("\n\n")).zip(seats) {
        let count = |name: &str| report[name].as_u64().unwrap();
        assert_eq!([&report["first"], &report["second"]], seats);
        let row = table.lines().nth(1).unwrap();
        assert_eq!(["won", "drawn", "lost"].map(count)[..], counts(row));
        assert_eq!(count("won_as_red") + count("won_as_yellow"), count("won"));
        assert_eq!(count("forfeits"), 0);
        let [score, margin] =
            ["score", "margin"].map(|name| 100.0 * report[name].as_f64().unwrap());
        assert!(row.ends_with(&format!(" {score:.1}% ± {margin:.1}")), "{row}");
    }
}

#[test]
fn the_arena_counts_wins_by_colour() {
    let report = &arena("perfect perfect --games 2 --opening-plies 0 --any-opening")[0];
    assert_eq!([&report["won_as_red"], &report["won_as_yellow"], &report["lost"]], [1, 0, 1]);
}

#[test]
fn a_random_player_who_goes_first_often_beats_level_1_but_usually_loses() {
    let report = &arena("random level-1 --games 2000 --opening-plies 0 --any-opening")[0];
    assert!((300..500).contains(&report["won_as_red"].as_u64().unwrap()), "{report}");
}

// Levels 9 and 10 take minutes to measure, so they are left to `scripts/bench ladder`.
#[test]
fn each_level_scores_55_to_85_percent_against_the_level_below() {
    let steps = [
        arena("level-6 level-5 level-4 level-3 level-2 level-1 --games 400"),
        arena("level-8 level-7 level-6 --games 100"),
    ]
    .concat();
    assert_eq!(steps.len(), 7);
    for step in steps {
        assert!((0.55..=0.85).contains(&step["score"].as_f64().unwrap()), "{step}");
    }
}
