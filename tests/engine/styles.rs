//! Tests that each level plays as its description says, using only what a player sees on the board.

use fourfall::engine::{Board, Cell, Color, Column, Game, Line, Opponent};

use crate::{game, level, solver};

/// A move, with the boards before and after it.
#[derive(Clone, Copy)]
struct Move {
    before: Board,
    after: Board,
    cell: Cell,
    me: Color,
}

impl Move {
    fn new(mut game: Game, column: Column) -> Self {
        let (before, me) = (game.board(), game.position().unwrap().to_move());
        let cell = game.play(column).unwrap();
        Self { before, after: game.board(), cell, me }
    }

    /// Whether `side` has a disc exactly this many columns and rows away from the move's cell.
    fn touches(self, side: Color, columns: u8, rows: u8) -> bool {
        Cell::all().any(|cell| {
            cell.column().number().abs_diff(self.cell.column().number()) == columns
                && cell.row().abs_diff(self.cell.row()) == rows
                && self.before.get(cell) == Some(side)
        })
    }

    /// The lines through the move's cell that held exactly this many discs of `side`, and no
    /// others.
    fn lines(self, side: Color, discs: u32) -> impl Iterator<Item = Line> {
        Line::ALL.into_iter().filter(move |&line| {
            line.cells().any(|cell| cell == self.cell)
                && [side, !side].map(|color| self.before.discs_in(line, color)) == [discs, 0]
        })
    }

    /// The empty cells of the lines of three that the move makes.
    fn threats(self) -> impl Iterator<Item = Cell> {
        let cells = self.lines(self.me, 2).flat_map(Line::cells);
        cells.filter(move |&cell| self.after.get(cell).is_none())
    }

    fn leaves_playable(self, cell: Cell) -> bool {
        self.after.landing(cell.column()) == Some(cell)
    }
}

/// Games of 8 to 19 moves where the side to move can't win immediately, and has `threats` immediate
/// wins to block. They come from Easy playing itself after each pair of first moves.
fn games_with_threats(threats: usize) -> Vec<Game> {
    let (mut games, solver) = (Vec::new(), &mut solver());
    for first_moves in (1..=7).flat_map(|red| (1..=7).map(move |yellow| format!("{red}{yellow}"))) {
        let mut game = game(&first_moves);
        while let Ok(position) = game.position() {
            let me = position.to_move();
            let wins = [me, !me].map(|side| position.winning_columns(side).count());
            if (8..20).contains(&game.moves().len()) && wins == [0, threats] {
                games.push(game);
            }
            game.play(Opponent::Easy.choose(position, 1, solver)).unwrap();
        }
    }
    games
}

fn replies(opponent: Opponent, games: &[Game]) -> Vec<Move> {
    let solver = &mut solver();
    let reply = |(&game, seed): (&Game, u64)| {
        Move::new(game, opponent.choose(game.position().unwrap(), seed, solver))
    };
    games.iter().zip(1..).map(reply).collect()
}

fn percent(moves: &[Move], has_style: impl Fn(Move) -> bool) -> usize {
    100 * moves.iter().filter(|&&reply| has_style(reply)).count() / moves.len()
}

#[test]
fn each_level_makes_its_kind_of_move_more_often_than_the_others_do() {
    let styles: [fn(Move) -> bool; 9] = [
        |reply| reply.touches(!reply.me, 1, 0),
        |reply| reply.touches(reply.me, 0, 1),
        |reply| reply.touches(reply.me, 1, 0),
        |reply| reply.lines(!reply.me, 2).next().is_some(),
        |reply| reply.touches(!reply.me, 0, 1),
        |reply| reply.touches(reply.me, 1, 1),
        |reply| reply.threats().any(|cell| reply.leaves_playable(cell)),
        // As the board fills, Red gets the first, third and fifth rows, and Yellow the others.
        |reply| {
            reply.threats().any(|cell| {
                !reply.leaves_playable(cell) && (cell.row() % 2 == 1) == (reply.me == Color::Red)
            })
        },
        |reply| (3..=5).contains(&reply.cell.column().number()),
    ];
    let games = games_with_threats(0);
    let played: Vec<_> = (1..=9).map(|number| replies(level(number), &games)).collect();
    for (index, has_style) in styles.into_iter().enumerate() {
        let mut shares: Vec<_> = played.iter().map(|moves| percent(moves, has_style)).collect();
        let own = shares.remove(index);
        let mean = shares.iter().sum::<usize>() / shares.len();
        let stands_out = shares.iter().all(|&share| own > share) && own > mean * 5 / 4;
        assert!(stands_out, "level {}: {own}% against {shares:?}", index + 1);
    }
}

fn percent_blocked(number: u8, games: &[Game]) -> usize {
    percent(&replies(level(number), games), |reply| reply.lines(!reply.me, 3).next().is_some())
}

fn is_diagonal_threat(game: &Game) -> bool {
    let position = game.position().unwrap();
    let block = Move::new(*game, position.winning_columns(!position.to_move()).next().unwrap());
    block.lines(!block.me, 3).all(|line| {
        let cells: Vec<_> = line.cells().collect();
        cells[0].row() != cells[1].row() && cells[0].column() != cells[1].column()
    })
}

#[test]
fn pip_lets_most_threats_through_and_brick_blocks_most() {
    let games = games_with_threats(1).repeat(4);
    let [pip, brick] = [1, 4].map(|number| percent_blocked(number, &games));
    assert!(pip < 45 && brick > 60, "{pip}% and {brick}%");
}

#[test]
fn stax_misses_diagonals_more_than_other_threats() {
    let (diagonals, others): (Vec<_>, Vec<_>) =
        games_with_threats(1).repeat(10).into_iter().partition(is_diagonal_threat);
    let [diagonals, others] = [diagonals, others].map(|games| percent_blocked(2, &games));
    assert!(diagonals + 10 <= others, "{diagonals}% and {others}%");
}

#[test]
fn zenith_plays_perfectly_from_the_nineteenth_disc() {
    let solver = &mut solver();
    let games: Vec<_> =
        games_with_threats(0).into_iter().filter(|game| game.moves().len() == 18).collect();
    assert!(games.len() >= 10);
    for (game, reply) in games.iter().zip(replies(level(10), &games)) {
        let scores = solver.analyze(game.position().unwrap());
        assert_eq!(Some(&scores[reply.cell.column().index()]), scores.iter().max(), "{game}");
    }
}
