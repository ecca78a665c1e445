//! Takes the wrapping off: finds the moves or the board in JSON, in CSV and in links.

/// A piece of the text that may hold moves or a row of a board.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
    /// A field that is known to hold one whole game.
    pub is_whole: bool,
    pub set_up: usize,
}

pub fn lines(text: &str) -> Vec<Line<'_>> {
    let plain = text.lines().zip(1..).map(|(text, number)| Line {
        number,
        text,
        is_whole: false,
        set_up: 0,
    });
    let plain: Vec<_> = plain.filter(|line| !line.text.trim().is_empty()).collect();
    let fields = ["moves", "board"]
        .into_iter()
        .map(|key| json_fields(text, key))
        .find(|fields| !fields.is_empty());
    fields
        .or_else(|| csv_column(&plain))
        .unwrap_or_else(|| plain.into_iter().flat_map(unwrap_line).collect())
}

/// The value of every `"key": "…"` or `"key": […]`, with either kind of quote.
fn json_fields<'a>(text: &'a str, key: &str) -> Vec<Line<'a>> {
    let (mut fields, mut number) = (Vec::new(), 1);
    for (index, piece) in text.split(key).enumerate() {
        let value = || {
            let value =
                piece.strip_prefix(['"', '\''])?.trim_start().strip_prefix(':')?.trim_start();
            let (opening, inside) = value.split_at_checked(1)?;
            match opening {
                "[" if inside.trim_start().starts_with('[') => inside.split_once('}'),
                "[" => inside.split_once(']'),
                "\"" | "'" => inside.split_once(opening),
                _ => None,
            }
        };
        if let Some((text, rest)) = value().filter(|_| index > 0) {
            let text = text.rsplit_once(']').map_or(text, |(lists, _)| lists);
            let set_up = number_after(rest.split('}').next().unwrap_or_default(), "\"set_up\":");
            fields.push(Line { number, text, is_whole: true, set_up });
        }
        number += piece.matches('\n').count();
    }
    fields
}

/// The rows of a table that has a column of whole games.
fn csv_column<'a>(lines: &[Line<'a>]) -> Option<Vec<Line<'a>>> {
    lines.windows(2).enumerate().find_map(|(at, pair)| {
        let delimiter = pair[0].text.chars().find(|character| ",;\t".contains(*character))?;
        let header = cells(pair[0].text, delimiter);
        let column = |name| header.iter().position(|&cell| cell == name);
        let moves = ["moves", "position", "pos", "game"].into_iter().find_map(column)?;
        let field = |row: &Line<'a>| {
            let cells = cells(row.text, delimiter);
            let set_up = column("set_up").and_then(|at| cells.get(at)?.parse().ok()).unwrap_or(0);
            let text = cells
                .get(moves)
                .filter(|cell| cells.len() == header.len() && !cell.is_empty())
                .unwrap_or(&row.text);
            Line { text, is_whole: true, set_up, ..*row }
        };
        let rows = lines[at + 1..].iter().filter(|row| row.text.contains(char::is_alphanumeric));
        let is_table = cells(pair[1].text, delimiter).len() == header.len()
            || !pair[1].text.contains(char::is_alphanumeric);
        is_table.then(|| rows.map(field).collect())
    })
}

fn cells(row: &str, delimiter: char) -> Vec<&str> {
    let mut is_quoted = false;
    let ends_cell = |character| {
        is_quoted ^= character == '"';
        character == delimiter && !is_quoted
    };
    row.split(ends_cell).map(|cell| cell.trim().trim_matches('"')).collect()
}

/// The moves in a line's links, or else the line, split where it holds a list of lists.
fn unwrap_line(line: Line<'_>) -> Vec<Line<'_>> {
    let linked = |word| {
        Some(Line {
            text: moves_in_link(word)?,
            is_whole: true,
            set_up: number_after(word, "setup="),
            ..line
        })
    };
    let links: Vec<_> = line.text.split_whitespace().filter_map(linked).collect();
    if !links.is_empty() {
        return links;
    }
    line.text
        .split("],")
        .filter(|text| !text.trim().is_empty())
        .map(|text| Line { text, ..line })
        .collect()
}

fn moves_in_link(word: &str) -> Option<&str> {
    if !word.contains("://") && !word.contains(['?', '#']) {
        return None;
    }
    let word = word.trim_end_matches([')', '>', '"', '\'', '.', ',']);
    let parts = || word.split(['?', '#', '&', '/']);
    let named = |key| parts().find_map(|part| part.strip_prefix(key)?.strip_prefix('='));
    let last = parts().rfind(|part| !part.is_empty())?.rsplit('=').next()?;
    let unnamed = (word.contains("://")
        && !last.is_empty()
        && last.bytes().all(|byte| byte.is_ascii_digit()))
    .then_some(last);
    // In our own links, `game` is the whole of a game that `pos` is a part of.
    let whole = named("game").filter(|game| named("pos").is_some_and(|pos| game.starts_with(pos)));
    whole.or_else(|| ["pos", "moves", "position"].into_iter().find_map(named)).or(unnamed)
}

fn number_after(text: &str, label: &str) -> usize {
    let digits = || {
        text.split_once(label)?
            .1
            .trim_start()
            .split(|c: char| !c.is_ascii_digit())
            .next()?
            .parse()
            .ok()
    };
    digits().unwrap_or(0)
}
