//! Parses episodes, the game records of Kaggle's ConnectX and of OpenSpiel. Both count columns from
//! 0.

use super::value::JsonValue;
use crate::engine::{Cell, Game};
use crate::formats::parser::{
    ColumnCounting, Notation, ParseError,
    move_token::{self, MoveToken},
    moves::is_digits,
    names,
    raw_game::{ParsedSpan, RawContent, RawGame},
    text_window::TextAhead,
};

/// `None` if the object is not an episode.
pub fn from_object(object: &JsonValue) -> Option<RawGame> {
    let history = object.get(&["info", "actionhistory"]).or_else(|| object.get(&["actionhistory"]));
    let steps = object.get(&["steps"]);
    let setting = |key| object.scalar_at(&["configuration", key]);
    let name = (setting("openspielgamestring").or(setting("openspielgamename")))
        .or(object.scalar_at(&["name"]).or(object.scalar_at(&["game"])));
    let found = match history.and_then(JsonValue::scalars) {
        Some(actions) if name.is_some() => episode(object.line, play_actions(&actions)),
        _ => RawGame { line: object.line, ..from_steps(steps?, name)? },
    };
    let is_standard = name.is_none_or(is_standard_game)
        && object.get(&["configuration"]).is_none_or(is_standard_size);
    Some(if is_standard { found } else { RawGame::error(object.line, ParseError::OtherGame) })
}

/// Parses an episode's `steps` list. `None` unless each step is a list, and the first lists agents
/// that have an action and a status.
pub fn from_steps(list: &JsonValue, name: Option<&str>) -> Option<RawGame> {
    let steps: Vec<_> = list.items()?.iter().map(JsonValue::items).collect::<Option<_>>()?;
    let is_agent = |agent: &JsonValue| agent.get(&["action"]).and(agent.get(&["status"])).is_some();
    let first = steps.first().filter(|agents| !agents.is_empty() && agents.iter().all(is_agent))?;
    let game = match (observed_board(first), name) {
        (Some(board), _) if board.len() == Cell::COUNT => replay_connect_x(&steps),
        (None, Some(_)) => play_actions(&played_actions(&steps)),
        _ => Err(ParseError::OtherGame),
    };
    Some(episode(list.line, game))
}

/// Parses the output of OpenSpiel's `serialize_game_and_state`: the game's name, then one action
/// per line.
pub fn parse_open_spiel_state(ahead: TextAhead) -> Option<ParsedSpan> {
    let mut lines = ahead.lines();
    lines.next().filter(|line| line.text.trim() == "[game]")?;
    let name = lines.next()?.text;
    let state = lines.next().filter(|line| line.text.trim() == "[state]")?;
    let actions: Vec<_> = lines.take_while(|line| is_digits(line.text.trim())).collect();
    let game = match is_standard_game(name) {
        true => play_actions(&actions.iter().map(|line| line.text.trim()).collect::<Vec<_>>()),
        false => Err(ParseError::OtherGame),
    };
    let length = actions.last().unwrap_or(&state).end;
    Some(ParsedSpan { length, found: vec![episode(ahead.line, game)] })
}

fn episode(line: usize, game: Result<Game, ParseError>) -> RawGame {
    RawGame::new(line, RawContent::Resolved(Notation::Episode, game))
}

/// The value that a size setting has in standard Connect Four. `None` for any other setting.
fn standard_size(setting: &str) -> Option<&'static str> {
    let sizes = [("rows", "6"), ("columns", "7"), ("inarow", "4"), ("xinrow", "4")];
    sizes.into_iter().find_map(|(name, size)| (name == setting).then_some(size))
}

/// Checks both the game and its size, which OpenSpiel puts in the name: `connect_four(rows=5)`.
fn is_standard_game(name: &str) -> bool {
    let mut settings = name.split(['(', ',', ')']).filter_map(|setting| setting.split_once('='));
    let is_standard = |(key, size): (&str, &str)| {
        standard_size(&names::normalize(key)).is_none_or(|standard| standard == size.trim())
    };
    names::is_connect_four(name) && settings.all(is_standard)
}

/// Whether every size setting, in this object or a nested one, has its standard value.
pub fn is_standard_size(settings: &JsonValue) -> bool {
    settings.members().iter().all(|(key, value)| {
        standard_size(key).is_none_or(|standard| value.scalar() == Some(standard))
            && is_standard_size(value)
    })
}

/// The board at one step. Only the first agent's observation includes the board.
fn observed_board<'a>(agents: &'a [JsonValue]) -> Option<Vec<&'a str>> {
    agents.iter().find_map(|agent| agent.get(&["observation", "board"])?.scalars())
}

/// The moves of an episode. Each step holds the action of the agent that was active in the previous
/// step. A forfeit ends the game.
fn played_actions<'a>(steps: &[&'a [JsonValue]]) -> Vec<&'a str> {
    let action = |pair: &[&'a [JsonValue]]| {
        let has_status = |agent: &JsonValue, list| {
            agent.scalar_at(&["status"]).is_some_and(|status| names::is_among(list, status))
        };
        let agent = pair[1].get(pair[0].iter().position(|agent| has_status(agent, "active"))?)?;
        let action =
            agent.scalar_at(&["action"]).or_else(|| agent.scalar_at(&["action", "submission"]));
        let is_forfeit = has_status(agent, "invalid error timeout");
        Some(action.filter(|&action| action != "null" && action != "none" && !is_forfeit))
    };
    // OpenSpiel's first step only sets the game up, and has -1 for an action.
    let actions = steps.windows(2).filter_map(action).skip_while(|&action| action == Some("-1"));
    actions.map_while(|action| action.filter(|&action| action != "-1")).collect()
}

/// Replays the actions and checks the result against the episode's last board.
fn replay_connect_x(steps: &[&[JsonValue]]) -> Result<Game, ParseError> {
    let game = play_actions(&played_actions(steps))?;
    let mark = |cell| game.board().get(cell).map_or("0", |color| ["1", "2"][color as usize]);
    let last = steps.iter().rev().find_map(|agents| observed_board(agents)).unwrap_or_default();
    let is_consistent = Cell::all_from_top().map(mark).eq(last);
    if is_consistent { Ok(game) } else { Err(ParseError::InconsistentEpisode) }
}

fn play_actions(actions: &[&str]) -> Result<Game, ParseError> {
    let to_token = |action: &&str| match action.parse() {
        Ok(number @ 0..=9) => MoveToken::Number(number),
        _ => MoveToken::no_such_column(action),
    };
    let moves: Vec<_> = actions.iter().map(to_token).collect();
    move_token::play_moves(Game::new(), &moves, ColumnCounting::FromZero)
}
