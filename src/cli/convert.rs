//! `fourfall convert`: parses games in any supported notation, and prints each as a move string.

use std::{
    cell::RefCell,
    fs::File,
    io::{self, BufReader, BufWriter, IsTerminal, Read, Write},
    path::PathBuf,
    process::ExitCode,
};

use anyhow::{Context, anyhow};

use super::{lines, print_diagnostic, text};
use crate::formats::parser::{
    self, Ambiguity, ColumnCounting, GameStream, Notation, ParseOptions, ParsedGame,
};

/// The arguments of `fourfall convert`.
#[derive(clap::Args)]
pub struct Args {
    /// Count columns from 0 where the text could count either way
    #[arg(long)]
    from_zero: bool,
    /// Count them from 1 there, which is the default, and do not remark on it
    #[arg(long, conflicts_with = "from_zero")]
    from_one: bool,
    /// The disc of the side that began, such as o or yellow, where a board could have been begun by either
    #[arg(long, value_name = "DISC", value_parser = parse_disc)]
    began: Option<char>,
    /// Cut a game that runs past its end, instead of refusing it
    #[arg(long)]
    cut: bool,
    /// Moves, links, boards, JSON, CSV, PGN or episodes. With none, reads standard input
    file: Option<PathBuf>,
}

fn parse_disc(word: &str) -> Result<char, &'static str> {
    parser::symbol_named(&word.to_lowercase()).ok_or("give one character, or a colour")
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let file = args.file.as_ref().filter(|file| *file != "-");
    let name = || file.map_or("standard input".into(), |file| file.display().to_string());
    let input: Box<dyn Read> = match file {
        Some(file) => Box::new(File::open(file).with_context(name)?),
        None => Box::new(io::stdin()),
    };
    let read_error = RefCell::new(None);
    let chunks = lines::decode_stream(BufReader::new(input))
        .map_while(|chunk| chunk.map_err(|error| read_error.replace(Some(error))).ok());
    let flags =
        [(args.from_zero, ColumnCounting::FromZero), (args.from_one, ColumnCounting::FromOne)];
    let counting = flags.into_iter().find_map(|(is_set, counting)| is_set.then_some(counting));
    let mut games = GameStream::new(chunks, ParseOptions { counting, first_player: args.began });

    let (mut out, mut notes) = (BufWriter::new(io::stdout().lock()), AmbiguityNotes::default());
    let mut status = None;
    for entry in games.by_ref() {
        let cut = |problem| {
            parser::ParseError::finished_prefix(problem).filter(|_| args.cut).ok_or(problem)
        };
        match entry.game.as_ref().copied().or_else(cut) {
            Ok(game) => {
                writeln!(out, "{}", game.to_notation())?;
                notes.record(&entry);
                status.get_or_insert(ExitCode::SUCCESS);
            }
            Err(problem) => {
                out.flush()?;
                status = Some(ExitCode::FAILURE);
                let hint =
                    if problem.finished_prefix().is_some() { " (--cut ends it there)" } else { "" };
                if !print_diagnostic(&format!(
                    "line {}: {}{hint}",
                    entry.line,
                    text::parse_error(problem)
                )) {
                    break;
                }
            }
        }
    }
    out.flush()?;
    notes.print();
    read_error.take().map_or(Ok(()), Err).with_context(name)?;
    status.ok_or_else(|| anyhow!(text::parse_error(&games.no_games_error()))).with_context(name)
}

/// Notes about input that could have been parsed in another way. Each kind of ambiguity is reported
/// once, at the end, however many games it applies to.
#[derive(Default)]
struct AmbiguityNotes {
    /// For each kind of ambiguity, the note for its first occurrence and a count of the later ones.
    ambiguities: [Option<(String, usize)>; 4],
    has_board: bool,
}

impl AmbiguityNotes {
    fn record(&mut self, &ParsedGame { line, notation, ambiguity, .. }: &ParsedGame) {
        self.has_board |= notation == Notation::Board;
        let Some(doubt) = ambiguity else { return };
        let kind = match doubt {
            Ambiguity::Counting(_) => 0,
            Ambiguity::FirstPlayer { .. } => 1,
            Ambiguity::LegendMismatch => 2,
            Ambiguity::Orientation(_) => 3,
        };
        match &mut self.ambiguities[kind] {
            Some((_, more)) => *more += 1,
            first => {
                *first = Some((format!("note: line {line} {}", text::ambiguity_note(doubt)), 0))
            }
        }
    }

    fn print(self) {
        for (first, more) in self.ambiguities.into_iter().flatten() {
            print_diagnostic(&if more > 0 {
                format!("{first} (and so for {more} more)")
            } else {
                first
            });
        }
        if self.has_board && io::stderr().is_terminal() {
            print_diagnostic("a board does not show its moves, so their order is made up");
        }
    }
}
