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
    self, Ambiguity, ColumnCounting, GameStream, Notation, ParseError, ParseOptions, ParsedGame,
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

    let mut out = BufWriter::new(io::stdout().lock());
    let mut notes = AmbiguityNotes::default();
    let mut status = None;
    for parsed in games.by_ref() {
        let cut = |error: ParseError| error.finished_prefix().filter(|_| args.cut).ok_or(error);
        match parsed.game.clone().or_else(cut) {
            Ok(game) => {
                writeln!(out, "{}", game.to_notation())?;
                notes.record(&parsed);
                status.get_or_insert(ExitCode::SUCCESS);
            }
            Err(error) => {
                out.flush()?;
                status = Some(ExitCode::FAILURE);
                let can_cut = error.finished_prefix().is_some();
                let hint = if can_cut { " (--cut ends it there)" } else { "" };
                let message = text::parse_error(&error);
                if !print_diagnostic(&format!("line {}: {message}{hint}", parsed.line)) {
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
    /// For each kind of ambiguity, the note for its first occurrence and how often it occurred.
    ambiguities: [Option<(String, usize)>; 4],
    has_board: bool,
}

impl AmbiguityNotes {
    fn record(&mut self, &ParsedGame { line, notation, ambiguity, .. }: &ParsedGame) {
        self.has_board |= notation == Notation::Board;
        let Some(ambiguity) = ambiguity else { return };
        let kind = match ambiguity {
            Ambiguity::Counting(_) => 0,
            Ambiguity::FirstPlayer { .. } => 1,
            Ambiguity::LegendMismatch => 2,
            Ambiguity::Orientation(_) => 3,
        };
        let (_, count) = self.ambiguities[kind].get_or_insert_with(|| {
            (format!("note: line {line} {}", text::ambiguity_note(ambiguity)), 0)
        });
        *count += 1;
    }

    fn print(self) {
        for (mut note, count) in self.ambiguities.into_iter().flatten() {
            if count > 1 {
                note += &format!(" (and so for {} more)", count - 1);
            }
            print_diagnostic(&note);
        }
        if self.has_board && io::stderr().is_terminal() {
            print_diagnostic("a board does not show its moves, so their order is made up");
        }
    }
}
