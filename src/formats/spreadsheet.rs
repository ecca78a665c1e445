//! Writes CSV that a spreadsheet opens without changing or running any of it.

use crate::engine::Game;

/// A writer for a CSV file in memory.
pub fn csv_writer() -> csv::Writer<Vec<u8>> {
    // Without a byte-order mark, Excel reads the file in the system's code page and garbles names.
    let bom = Vec::from("\u{feff}");
    csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(bom)
}

/// Formats the moves as `d1 d2 e1`. A spreadsheet would treat a string of digits as a number or a
/// date, and alter it.
pub fn cell_names(game: Game) -> String {
    let cells: Vec<_> = game.discs().map(|(cell, _)| cell.to_string()).collect();
    if cells.is_empty() { game.to_notation().to_string() } else { cells.join(" ") }
}

/// Puts `'` before a name that a spreadsheet could treat as a formula, number, date or boolean.
/// Some locales split fields at semicolons, so the text after each semicolon is escaped too.
pub fn escape_name(name: &str) -> String {
    let escape = |part: &str| {
        let bare = part.trim_matches([' ', '"']);
        // Months and currencies differ by locale, so any digit counts: `007`, `May5`, `5 €`.
        let is_at_risk = bare.starts_with(['=', '+', '-', '@', '#', '＝', '＋', '－', '＠'])
            || without_numbering(bare).contains(char::is_numeric)
            || bare.to_lowercase().parse::<bool>().is_ok();
        if is_at_risk { format!("'{part}") } else { part.into() }
    };
    name.split(';').map(escape).collect::<Vec<_>>().join(";")
}

/// "Sam" for "Sam (2)", which is how a tournament tells two players apart. A very short name keeps
/// its number, because `R (2)` or `kr (2)` could be read as an amount of money.
fn without_numbering(name: &str) -> &str {
    let is_word = |start: &str| start.chars().filter(|letter| letter.is_alphabetic()).count() > 2;
    let numbered = name.strip_suffix(')').and_then(|name| name.rsplit_once(" ("));
    numbered.map(|(start, _)| start).filter(|start| is_word(start)).unwrap_or(name)
}
