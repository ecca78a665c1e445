//! `fourfall arena`

mod bot;
mod report;
mod seat;
mod worst_moves;

use std::{
    fs::File,
    io::{self, LineWriter, Write},
    path::PathBuf,
    process::ExitCode,
    time::Duration,
};

use anyhow::Context;

use self::{
    bot::{Failure, Interrupt},
    report::Match,
    seat::{Entrant, Player},
};
use super::{complain, progress::Progress, solver_options::SolverOptions};
use crate::engine::{
    Color, Game, Outcome, Solver,
    arena::{Bout, COLORS_BOTH_WAYS, Openings},
};

/// As a shell reports a command that Ctrl-C has ended.
const INTERRUPTED: u8 = 130;

#[derive(clap::Args)]
pub struct Args {
    /// Two or more of classic, easy, hard, expert, perfect, level-1 to level-10, random, minimax:PLIES[:THREE:TWO] and cmd:COMMAND, which is a bot of your own. Each plays the next
    #[arg(value_name = "SEAT", num_args = 2.., required = true)]
    seats: Vec<Entrant>,
    /// Games in each match: half with either colour, so an odd number is rounded up
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Draws the openings and the players' chances. The same seed gives the same results
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The number of random moves in each opening
    #[arg(long, value_name = "N", default_value_t = 6, value_parser = clap::value_parser!(u8).range(..=20))]
    opening_plies: u8,
    /// Use any opening, not only those that are drawn with best play
    #[arg(long)]
    any_opening: bool,
    /// Do not count thrown wins and draws, which takes the solver
    #[arg(long)]
    quick: bool,
    /// Print one JSON object a line for each match, with the first seat's results
    #[arg(long)]
    json: bool,
    /// Write every game to this file, one a line
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// How long a bot has for each answer, in milliseconds. Its first includes the time that it takes to start
    #[arg(long, value_name = "MS", default_value_t = 10_000, value_parser = clap::value_parser!(u32).range(1..))]
    move_time: u32,
    /// The site that the links to a bot's worst moves lead to
    #[arg(long, value_name = "URL", default_value = "http://127.0.0.1:3000")]
    site: String,
}

struct Arena<'a> {
    args: &'a Args,
    solver: Solver,
    saved: Option<LineWriter<File>>,
    progress: Progress,
    games_played: usize,
    interrupt: Interrupt,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let create = |path: &PathBuf| File::create(path).with_context(|| path.display().to_string());
    let has_a_bot = args.seats.iter().any(Entrant::is_a_bot);
    let games = 2 * args.games.div_ceil(2) as usize * (args.seats.len() - 1);
    let mut arena = Arena {
        args,
        saved: args.save.as_ref().map(create).transpose()?.map(LineWriter::new),
        solver: SolverOptions::default().solver()?,
        progress: Progress::new(Some(games), "games"),
        games_played: 0,
        interrupt: if has_a_bot { Interrupt::catch()? } else { Interrupt::default() },
    };
    let mut players = Player::all(&args.seats);
    for first in 0..players.len() - 1 {
        let contest = arena.play_match(&mut players[first..=first + 1])?;
        players[first].retire();
        arena.progress.make_way_for_output();
        if contest.results[0].game_count() > 0 {
            let gap = if first == 0 || args.json { "" } else { "\n" };
            let report = if args.json { contest.as_json()? } else { contest.for_people() };
            writeln!(io::stdout(), "{gap}{report}")?;
        }
        if arena.interrupt.has_come() {
            arena.progress.clear();
            complain(&format!("interrupted after {} games", arena.games_played));
            return Ok(INTERRUPTED.into());
        }
    }
    Ok(ExitCode::SUCCESS)
}

impl Arena<'_> {
    /// After an interrupt, it has the pairs of games that were finished.
    fn play_match(&mut self, players: &mut [Player]) -> anyhow::Result<Match> {
        let Args { seed, opening_plies, any_opening, quick, .. } = *self.args;
        let mut openings = Openings::new(seed, opening_plies.into(), !any_opening);
        let mut contest = Match::new([&players[0], &players[1]], !quick, &self.args.site);
        for _ in 0..self.args.games.div_ceil(2) {
            let (opening, seed) = openings.draw(&mut self.solver).with_context(|| {
                format!("found no drawn opening of {opening_plies} moves; try --any-opening")
            })?;
            let mut pair = Vec::new();
            for colors in COLORS_BOTH_WAYS {
                self.progress.show(self.games_played + pair.len());
                let Some(game) = self.play_game(players, colors, opening, seed)? else {
                    return Ok(contest);
                };
                let mut bout = Bout::new(game, opening.moves().len(), colors);
                if !quick {
                    bout.audit(&mut self.solver);
                }
                pair.push(bout);
            }
            contest.count_pair(&pair, &mut self.solver);
            self.games_played += pair.len();
            pair.iter().try_for_each(|bout| self.save(bout, players))?;
        }
        Ok(contest)
    }

    /// To its end, or to a forfeit. `None` after an interrupt.
    fn play_game(
        &mut self,
        players: &mut [Player],
        colors: [Color; 2],
        mut game: Game,
        seed: u64,
    ) -> anyhow::Result<Option<Game>> {
        let time = Duration::from_millis(self.args.move_time.into());
        while let Ok(position) = game.position() {
            let player = &mut players[usize::from(colors[1] == position.to_move())];
            match player.play(game, seed, &mut self.solver, time, &self.interrupt) {
                Ok(next) => game = next,
                Err(Failure::Interrupted) => return Ok(None),
                Err(Failure::CannotStart(error)) => {
                    return Err(error).context("cannot start a bot");
                }
                Err(Failure::Forfeit(cause)) => {
                    self.progress.clear();
                    complain(&format!("{} forfeits at {}: {cause}", player.name, game.word()));
                    break;
                }
            }
        }
        Ok(Some(game))
    }

    /// The moves come first, as `review` and `convert` want them.
    fn save(&mut self, bout: &Bout, players: &[Player]) -> anyhow::Result<()> {
        let Some(file) = &mut self.saved else { return Ok(()) };
        let name = |color| &players[usize::from(bout.colors[1] == color)].name;
        let result = match (bout.forfeited_by(), bout.outcome) {
            (Some(color), _) => format!("{color} forfeited"),
            (_, Outcome::Win(color)) => format!("{color} won"),
            (_, Outcome::Draw) => "drawn".into(),
        };
        let (moves, red, yellow) = (bout.game.word(), name(Color::Red), name(Color::Yellow));
        writeln!(file, "{moves} # Red {red}, Yellow {yellow}, {result}")
            .context("cannot save a game")
    }
}
