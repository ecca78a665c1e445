//! Parses a board written on one line: either 42 cells, with or without extra fields, or a string
//! in the style of chess's FEN.

use crate::engine::Cell;
use crate::formats::parser::{
    ParseError,
    discs::{COLUMNS, CellOrder, Legend, LegendRole, MAX_EXTRA_FIELDS, ROWS, RawBoard, symbols},
};

/// `None` if the text does not look like a board, and an error if it looks like a malformed one.
pub fn parse(text: &str) -> Option<Result<RawBoard, ParseError>> {
    let text = text.split_once("board:").map_or(text, |(_, board)| board).trim();
    // Three columns hold at most 18 moves, so 30 cells of three symbols cannot be a move list.
    let min_cells = 30;
    let fen_board = parse_fen(text);
    // The digits 3 to 7 are never cells, so this rejects most move lists early.
    let move_digits = text.bytes().filter(|byte| matches!(byte, b'3'..=b'7')).count();
    if fen_board.is_some() || text.len() < min_cells || 4 * move_digits > text.len() {
        return fen_board.map(Ok);
    }
    let cells = symbols::from_line(text);
    let fields: Vec<_> = symbols::split_fields(text).collect();
    let uses_only = |alphabet: &str| cells.iter().all(|&cell| alphabet.contains(cell));
    let letters = fields.iter().filter(|field| matches!(**field, "x" | "o" | "b")).count();
    // The UCI Connect-4 data set has one field for each cell: x, o, or b for blank.
    let is_uci = letters >= min_cells && text.contains([',', ';', '\t']);
    let orders = if is_uci { CellOrder::UCI } else { CellOrder::ANY };
    let is_cell = |field: &&&str| symbols::from_field(field).is_some_and(symbols::is_common);
    let is_table_row = (Cell::COUNT..=Cell::COUNT + MAX_EXTRA_FIELDS).contains(&fields.len())
        && (is_uci || fields.iter().filter(is_cell).count() >= Cell::COUNT - MAX_EXTRA_FIELDS);
    let is_bare = cells.len() == Cell::COUNT && cells.iter().copied().all(symbols::is_common);
    let legend = (is_uci && !is_bare).then_some(Legend::X_FIRST);
    let board = match cells.len() {
        _ if is_bare && !uses_only("-=_*#~+─═") => Ok(RawBoard::new(&cells, orders)?),
        _ if is_table_row && !is_bare && !text.contains('[') => {
            RawBoard::from_fields(&fields, orders)
        }
        _ if is_uci => Err(ParseError::CellCount(letters)),
        count if count >= min_cells && uses_only("012") => Err(ParseError::CellCount(count)),
        _ => return None,
    };
    Some(board.map(|board| RawBoard { legend, ..board }))
}

/// Parses a string such as `7/7/7/7/3o3/3x3 x`: the rows from the top, with a digit for each run of
/// empty cells, then the side to move.
pub fn parse_fen(text: &str) -> Option<RawBoard> {
    let mut words = text.split_whitespace();
    let rows = words.next().filter(|rows| rows.matches('/').count() + 1 == ROWS)?;
    let mut cells = Vec::new();
    for (row, row_count) in rows.split('/').zip(1..) {
        for symbol in row.chars() {
            match symbol.to_digit(10) {
                Some(run) => cells.extend((0..run).map(|_| '.')),
                None => cells.push(symbol.is_alphabetic().then_some(symbol)?),
            }
        }
        if cells.len() != row_count * COLUMNS {
            return None;
        }
    }
    let to_move = words.next();
    // A bare `7/7/7/7/7/7` could equally be a move list.
    if to_move.is_none() && !rows.contains(char::is_alphabetic) {
        return None;
    }
    let symbol = to_move.and_then(symbols::from_word);
    let legend = symbol.map(|symbol| Legend { symbol, role: LegendRole::ToMove });
    Some(RawBoard { legend, ..RawBoard::new(&cells, &[CellOrder::RowsDown])? })
}
