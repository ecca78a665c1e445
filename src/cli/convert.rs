//! `fourfall convert`: parses games in any supported notation, and prints each as a move string.

use std::{
    cell::RefCell,
    fs::File,
    io::{self, BufReader, BufWriter, IsTerminal, Read, Write},
    path::PathBuf,
    process::ExitCode,
};

use anyhow::{Context, anyhow};

use super::{complain, lines, text};
use crate::formats::parser::{self, Counting, Doubt, Entry, Form, Games, Options};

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
    #[arg(long, value_name = "DISC", value_parser = disc)]
    began: Option<char>,
    /// Cut a game that runs past its end, instead of refusing it
    #[arg(long)]
    cut: bool,
    /// Moves, links, boards, JSON, CSV, PGN or episodes. With none, reads standard input
    file: Option<PathBuf>,
}

fn disc(word: &str) -> Result<char, &'static str> {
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
    let chunks = lines::decoded(BufReader::new(input))
        .map_while(|chunk| chunk.map_err(|error| read_error.replace(Some(error))).ok());
    let flags = [(args.from_zero, Counting::FromZero), (args.from_one, Counting::FromOne)];
    let counting = flags.into_iter().find_map(|(is_set, counting)| is_set.then_some(counting));
    let mut games = Games::new(chunks, Options { counting, began: args.began });

    let (mut out, mut notes) = (BufWriter::new(io::stdout().lock()), Remarks::default());
    let mut status = None;
    for entry in games.by_ref() {
        let cut = |problem| parser::Problem::cut(problem).filter(|_| args.cut).ok_or(problem);
        match entry.game.as_ref().copied().or_else(cut) {
            Ok(game) => {
                writeln!(out, "{}", game.word())?;
                notes.note(&entry);
                status.get_or_insert(ExitCode::SUCCESS);
            }
            Err(problem) => {
                out.flush()?;
                status = Some(ExitCode::FAILURE);
                let hint = if problem.cut().is_some() { " (--cut ends it there)" } else { "" };
                if !complain(&format!("line {}: {}{hint}", entry.line, text::problem(problem))) {
                    break;
                }
            }
        }
    }
    out.flush()?;
    notes.print();
    read_error.take().map_or(Ok(()), Err).with_context(name)?;
    status.ok_or_else(|| anyhow!(text::problem(&games.why_none()))).with_context(name)
}

/// Notes about input that could have been parsed in another way. Each kind of ambiguity is reported
/// once, at the end, however many games it applies to.
#[derive(Default)]
struct Remarks {
    /// For each kind of ambiguity, the note for its first occurrence and a count of the later ones.
    doubts: [Option<(String, usize)>; 4],
    has_a_board: bool,
}

impl Remarks {
    fn note(&mut self, &Entry { line, form, doubt, .. }: &Entry) {
        self.has_a_board |= form == Form::Board;
        let Some(doubt) = doubt else { return };
        let kind = match doubt {
            Doubt::Counting(_) => 0,
            Doubt::Starter { .. } => 1,
            Doubt::Legend => 2,
            Doubt::Orientation(_) => 3,
        };
        match &mut self.doubts[kind] {
            Some((_, more)) => *more += 1,
            first => *first = Some((format!("note: line {line} {}", text::doubt(doubt)), 0)),
        }
    }

    fn print(self) {
        for (first, more) in self.doubts.into_iter().flatten() {
            complain(&if more > 0 { format!("{first} (and so for {more} more)") } else { first });
        }
        if self.has_a_board && io::stderr().is_terminal() {
            complain("a board does not show its moves, so their order is made up");
        }
    }
}
