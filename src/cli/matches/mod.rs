//! `fourfall arena`: plays seeded matches between built-in players and external bots.

mod bot;
mod failure;
mod interrupt;
mod player;
mod process;
mod referee;
mod report;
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
    bot::BotLimits,
    failure::BotFailure,
    interrupt::InterruptFlag,
    player::{ArenaPlayer, PlayerSpec},
    referee::Referee,
    report::MatchReport,
};
use super::{print_diagnostic, progress::ProgressLine, solver_options::SolverOptions};
use crate::engine::{
    Color, Game, Outcome, Solver,
    arena::{COLORS_BOTH_WAYS, MatchGame, OpeningGenerator},
};

/// The exit status that shells use for a command that was stopped with Ctrl-C.
const EXIT_INTERRUPTED: u8 = 130;
const DEFAULT_MOVE_TIME: Duration = Duration::from_secs(10);
/// The overage time that Kaggle allows a ConnectX agent in one game.
const DEFAULT_OVERAGE: Duration = Duration::from_secs(60);

/// The arguments of `fourfall arena`.
#[derive(clap::Args)]
pub struct Args {
    /// Two or more of classic, easy, hard, expert, perfect, level-1 to level-10, random, minimax:PLIES[:THREE:TWO] and cmd:COMMAND, which is a bot of your own. Each plays the next
    #[arg(value_name = "SEAT", num_args = 2.., required = true)]
    seats: Vec<PlayerSpec>,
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
    /// How long a bot has for each answer, in milliseconds. By default it has 10 seconds, and a Kaggle agent has 60 more in each game
    #[arg(long, value_name = "MS", value_parser = clap::value_parser!(u32).range(1..))]
    move_time: Option<u32>,
    /// The site that the links to a bot's worst moves lead to
    #[arg(long, value_name = "URL", default_value = "http://127.0.0.1:3000")]
    site: String,
}

/// The state that all the matches of one run share.
struct Arena<'a> {
    args: &'a Args,
    solver: Solver,
    save_file: Option<LineWriter<File>>,
    progress: ProgressLine,
    games_played: usize,
    limits: BotLimits,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let create = |path: &PathBuf| File::create(path).with_context(|| path.display().to_string());
    let has_bot = args.seats.iter().any(PlayerSpec::is_bot);
    let games = 2 * args.games.div_ceil(2) as usize * (args.seats.len() - 1);
    let (move_time, overage) = match args.move_time {
        Some(milliseconds) => {
            let move_time = Duration::from_millis(milliseconds.into());
            // A Kaggle agent is also called for each of its turns in the opening, and may use the
            // full move time on each.
            (move_time, move_time * args.opening_plies.div_ceil(2).into())
        }
        None => (DEFAULT_MOVE_TIME, DEFAULT_OVERAGE),
    };
    let interrupt = if has_bot { InterruptFlag::register()? } else { InterruptFlag::default() };
    let mut arena = Arena {
        args,
        save_file: args.save.as_ref().map(create).transpose()?.map(LineWriter::new),
        solver: SolverOptions::default().solver()?,
        progress: ProgressLine::new(Some(games), "games"),
        games_played: 0,
        limits: BotLimits { move_time, overage, interrupt },
    };
    let mut players = ArenaPlayer::from_specs(&args.seats);
    let mut status = ExitCode::SUCCESS;
    for first in 0..players.len() - 1 {
        let report = arena.play_match(&mut players[first..=first + 1])?;
        arena.progress.clear_before_output();
        if report.results[0].game_count() > 0 {
            let separator = if first == 0 || args.json { "" } else { "\n" };
            let text = if args.json { report.to_json()? } else { report.to_text() };
            writeln!(io::stdout(), "{separator}{text}")?;
        }
        if let Some(error) = report.error_text() {
            arena.print_diagnostic(&error);
            status = ExitCode::FAILURE;
        }
        if arena.limits.interrupt.is_set() {
            arena.print_diagnostic(&format!("interrupted after {} games", arena.games_played));
            return Ok(EXIT_INTERRUPTED.into());
        }
    }
    Ok(status)
}

impl Arena<'_> {
    /// Plays a match between two players. After an interrupt, the report covers only the pairs of
    /// games that were finished.
    fn play_match(&mut self, players: &mut [ArenaPlayer]) -> anyhow::Result<MatchReport> {
        let Args { seed, opening_plies, any_opening, quick, .. } = *self.args;
        let mut openings = OpeningGenerator::new(seed, opening_plies.into(), !any_opening);
        let mut report = MatchReport::new([&players[0], &players[1]], !quick, &self.args.site);
        let mut referee = Referee::new(2 * u64::from(self.args.games.div_ceil(2)));
        for _ in 0..self.args.games.div_ceil(2) {
            let mut pair = Vec::new();
            if referee.fatal.is_none() {
                let (opening, seed) = openings.generate(&mut self.solver).with_context(|| {
                    format!("found no drawn opening of {opening_plies} moves; try --any-opening")
                })?;
                for colors in COLORS_BOTH_WAYS {
                    self.progress.show(self.games_played + pair.len());
                    let game = self.play_game(players, &mut referee, colors, opening, seed)?;
                    let Some(game) = game else { return Ok(report) };
                    let mut played = MatchGame::new(game, opening.moves().len(), colors);
                    if !quick {
                        played.audit(&mut self.solver);
                    }
                    pair.push(played);
                    if referee.fatal.is_some() {
                        break;
                    }
                }
            }
            self.games_played += pair.len();
            pair.iter().try_for_each(|played| self.save(played, players))?;
            if let Some((side, _)) = referee.fatal {
                let forfeit = |&colors: &[Color; 2]| MatchGame::unplayed(colors, colors[side]);
                pair.extend(COLORS_BOTH_WAYS[pair.len()..].iter().map(forfeit));
            }
            report.count_pair(&pair, &mut self.solver);
        }
        for (side, player) in players.iter_mut().enumerate() {
            referee.record(side, player.finish_match(&self.limits))?;
        }
        report.fatal = referee.fatal;
        Ok(report)
    }

    /// Plays a game until it ends or a player forfeits. Returns `None` after an interrupt.
    fn play_game(
        &mut self,
        players: &mut [ArenaPlayer],
        referee: &mut Referee,
        colors: [Color; 2],
        mut game: Game,
        seed: u64,
    ) -> anyhow::Result<Option<Game>> {
        while let Ok(position) = game.position() {
            let side = usize::from(colors[1] == position.to_move());
            match players[side].play(game, seed, &mut self.solver, &self.limits) {
                Ok(next) => game = next,
                Err(BotFailure::Interrupted) => return Ok(None),
                Err(failure) => {
                    if let BotFailure::Forfeit(cause) = &failure {
                        let (name, moves) = (&players[side].name, game.to_notation());
                        self.print_diagnostic(&format!("{name} forfeits at {moves}: {cause}"));
                    }
                    referee.record(side, Err(failure))?;
                    break;
                }
            }
        }
        if game.outcome().is_some() {
            referee.record_finished_game();
        }
        for (side, player) in players.iter_mut().enumerate() {
            referee.record(side, player.finish_game(&self.limits))?;
        }
        Ok(Some(game))
    }

    /// Prints a message to standard error, in place of the progress line.
    fn print_diagnostic(&mut self, message: &str) {
        self.progress.clear();
        print_diagnostic(message);
    }

    /// Appends a game to the `--save` file, if there is one. The moves come first on the line, so
    /// that `review` and `convert` can read it.
    fn save(&mut self, played: &MatchGame, players: &[ArenaPlayer]) -> anyhow::Result<()> {
        let Some(file) = &mut self.save_file else { return Ok(()) };
        let name = |color| &players[usize::from(played.colors[1] == color)].name;
        let result = match (played.forfeited_by(), played.outcome) {
            (Some(color), _) => format!("{color} forfeited"),
            (_, Outcome::Win(color)) => format!("{color} won"),
            (_, Outcome::Draw) => "drawn".into(),
        };
        let (red, yellow) = (name(Color::Red), name(Color::Yellow));
        writeln!(file, "{} # Red {red}, Yellow {yellow}, {result}", played.game.to_notation())
            .context("cannot save a game")
    }
}
