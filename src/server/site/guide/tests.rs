//! Checks the guide's claims about its diagrams and example positions against the engine.

use super::diagrams;
use crate::engine::{
    Book, Cell, Color, Column, Game, Line, Opponent, Outcome, Score, Solver,
    minimax::{self, MinimaxSettings, WIN_SCORE},
    search_tree::branch::{SearchBranch, SearchNode, SearchReport},
};
use crate::i18n::Language;

fn diagram(name: &str) -> Game {
    diagrams::ALL.iter().find(|diagram| diagram.name == name).unwrap().game()
}

fn solver() -> Solver {
    Solver::new(1 << 20).unwrap().with_book(Book::built_in())
}

fn threats(game: Game, side: Color) -> impl Iterator<Item = Cell> {
    game.board().threats(side)
}

fn names(cells: impl Iterator<Item = Cell>) -> String {
    cells.map(|cell| cell.to_string()).collect::<Vec<_>>().join(" ")
}

fn after(game: Game, moves: &str) -> Game {
    format!("{game}{moves}").parse().unwrap()
}

/// The columns that let the opponent win on the next move.
fn losing_columns(game: Game) -> Vec<u8> {
    let loses = |column: &Column| {
        let reply = after(game, &column.to_string()).position().unwrap();
        reply.winning_columns(reply.to_move()).next().is_some()
    };
    Column::ALL.into_iter().filter(loses).map(Column::number).collect()
}

#[test]
fn every_diagram_is_drawn_and_every_link_within_the_page_has_its_heading() {
    let html = {
        Language::ENGLISH.activate();
        super::html(Language::ENGLISH)
    };
    assert_eq!(html.matches("<figure").count(), diagrams::ALL.len());
    assert!(!html.contains("<diagram"));
    for link in html.split("href=\"#").skip(1) {
        let id = link.split('"').next().unwrap();
        assert!(html.contains(&format!("id=\"{id}\"")), "{id}");
    }
}

#[test]
fn red_wins_on_the_diagonal() {
    let game = diagram("win");
    assert_eq!(game.outcome(), Some(Outcome::Win(Color::Red)));
    assert_eq!(names(game.board().winning_cells()), "a1 b2 c3 d4");
}

#[test]
fn the_centre_lies_in_the_most_lines() {
    let with = |count| names(Cell::all().filter(|&cell| Line::through(cell).count() == count));
    assert_eq!((with(3).as_str(), with(13).as_str()), ("a1 a6 g1 g6", "d3 d4"));
    let through_the_centre =
        |line: &&Line| line.cells().any(|cell| cell.column() == Column::CENTRE);
    assert_eq!(Line::ALL.iter().filter(through_the_centre).count(), 51);
}

#[test]
fn no_move_stops_the_double_threat_and_classic_allows_one() {
    let game = diagram("double-threat");
    assert_eq!(names(threats(game, Color::Red)), "b1 f1");
    assert_eq!(losing_columns(game), [1, 2, 3, 4, 5, 6, 7]);

    let mut game = Game::new();
    for column in ["4", "5", "3"] {
        game = after(game, column);
        game.play(Opponent::Classic.choose(game.position().unwrap(), 0, &mut solver())).unwrap();
    }
    assert!(game.position().unwrap().winning_columns(Color::Red).next().is_some());
}

#[test]
fn only_the_supporting_columns_lose_at_once() {
    let game = diagram("support");
    assert_eq!(game.position().unwrap().to_move(), Color::Red);
    assert_eq!(names(threats(game, Color::Yellow)), "b2 f2");
    assert_eq!(losing_columns(game), [2, 6]);
}

#[test]
fn the_last_column_gives_red_the_odd_rows_and_yellow_the_even() {
    for (name, red_threats, rest, winner) in
        [("odd", "b3", "222", Color::Red), ("even", "b2", "2222", Color::Yellow)]
    {
        let game = diagram(name);
        let position = game.position().unwrap();
        assert_eq!((position.to_move(), position.moves().count()), (Color::Red, 1));
        assert_eq!(names(threats(game, Color::Red)), red_threats);
        assert_eq!(names(threats(game, Color::Yellow)), "b4");
        assert_eq!(after(game, rest).outcome(), Some(Outcome::Win(winner)));
    }
}

#[test]
fn only_the_centre_wins_the_first_move_and_its_neighbours_draw() {
    let outcomes = solver()
        .analyze(Game::new().position().unwrap())
        .map(|score| score.unwrap().cmp(&Score::DRAW) as i8);
    assert_eq!(outcomes, [-1, -1, 0, 1, 0, -1, -1]);
}

#[test]
fn the_minimax_lessons_positions_behave_as_described() {
    let scores = |moves: &str, depth| {
        let position = moves.parse::<Game>().unwrap().position().unwrap();
        minimax::score_columns(position, MinimaxSettings::at_depth(depth))
    };
    let lost = |moves, depth| {
        let lost = scores(moves, depth).into_iter().filter(|&(_, score)| score < -WIN_SCORE / 2);
        lost.map(|(column, _)| column.to_string()).collect::<String>()
    };
    assert_eq!([lost("33447575", 1), lost("33447575", 2)], ["", "26"]);
    let (careless, _) = scores("445", 3).into_iter().max_by_key(|&(_, score)| score).unwrap();
    assert!(lost("445", 3).is_empty() && lost("445", 4).contains(&careless.to_string()));

    let visited = |settings| -> i32 {
        let top = branches(SearchNode::root("4453".parse().unwrap(), settings));
        top.iter().map(|branch| branch.visited).sum()
    };
    let defaults = MinimaxSettings::at_depth(5);
    assert!(visited(defaults) < visited(MinimaxSettings { pruning: false, ..defaults }));
    assert!(visited(defaults) < visited(MinimaxSettings { centre_first: false, ..defaults }));
}

fn branches(node: SearchNode) -> Vec<SearchBranch> {
    let mut branches = Vec::new();
    node.expand(|report| {
        if let SearchReport::Branch(branch) = report {
            branches.push(branch);
        }
    });
    branches
}

#[test]
fn the_search_makes_the_cutoff_that_the_lesson_describes() {
    let root = SearchNode::root("4533".parse().unwrap(), MinimaxSettings::at_depth(3));
    let tried = root.child(&branches(root)[0]).unwrap();
    let replies = branches(tried);
    let second = tried.child(&replies[1]).unwrap();
    let answers = branches(second);
    assert_eq!((second.game.to_string().as_str(), replies[0].column.number()), ("453343", 4));
    assert_eq!(answers.len(), 1, "{replies:?}");

    let (held, found) = (replies[0].score, answers[0].score);
    let lesson = include_str!("../../../../locales/en/guide.md");
    for claim in [format!("holds the score to {held}."), format!("already scores {found}.")] {
        assert!(lesson.contains(&claim.replace('-', "−")), "{claim}");
    }
    assert!(lesson.contains("pos=4533&depth=3&open=43"));
}
