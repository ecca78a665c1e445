//! Parses episodes, the game records of Kaggle's ConnectX and of OpenSpiel. Both count columns from
//! 0.

use super::value::Value;
use crate::{
    engine::{Cell, Game},
    formats::parser::{
        Counting, Form, Problem,
        found::{Body, Claim, Found},
        moves::is_digits,
        names,
        text::Ahead,
        written::{self, Written},
    },
};

/// `None` if the object is not an episode.
pub fn of(object: &Value) -> Option<Found> {
    let history = object.at(&["info", "actionhistory"]).or_else(|| object.at(&["actionhistory"]));
    let steps = object.at(&["steps"]);
    let setting = |key| object.scalar_at(&["configuration", key]);
    let name = (setting("openspielgamestring").or(setting("openspielgamename")))
        .or(object.scalar_at(&["name"]).or(object.scalar_at(&["game"])));
    let found = match history.and_then(Value::scalars) {
        Some(actions) if name.is_some() => episode(object.line, play(&actions)),
        _ => Found { line: object.line, ..of_steps(steps?, name)? },
    };
    let is_standard =
        name.is_none_or(is_our_game) && object.at(&["configuration"]).is_none_or(is_our_size);
    Some(if is_standard { found } else { Found::unread(object.line, Problem::OtherGame) })
}

/// Parses an episode's `steps` list. `None` unless each step is a list, and the first lists agents
/// that have an action and a status.
pub fn of_steps(list: &Value, name: Option<&str>) -> Option<Found> {
    let steps: Vec<_> = list.items()?.iter().map(Value::items).collect::<Option<_>>()?;
    let is_agent = |agent: &Value| agent.at(&["action"]).and(agent.at(&["status"])).is_some();
    let first = steps.first().filter(|agents| !agents.is_empty() && agents.iter().all(is_agent))?;
    let game = match (board(first), name) {
        (Some(board), _) if board.len() == Cell::COUNT => connect_x(&steps),
        (None, Some(_)) => play(&actions(&steps)),
        _ => Err(Problem::OtherGame),
    };
    Some(episode(list.line, game))
}

/// Parses the output of OpenSpiel's `serialize_game_and_state`: the game's name, then one action
/// per line.
pub fn read_open_spiel_state(ahead: Ahead) -> Option<Claim> {
    let mut lines = ahead.lines();
    lines.next().filter(|line| line.text.trim() == "[game]")?;
    let name = lines.next()?.text;
    let state = lines.next().filter(|line| line.text.trim() == "[state]")?;
    let actions: Vec<_> = lines.take_while(|line| is_digits(line.text.trim())).collect();
    let game = match is_our_game(name) {
        true => play(&actions.iter().map(|line| line.text.trim()).collect::<Vec<_>>()),
        false => Err(Problem::OtherGame),
    };
    let length = actions.last().unwrap_or(&state).end;
    Some(Claim { length, found: vec![episode(ahead.line, game)] })
}

fn episode(line: usize, game: Result<Game, Problem>) -> Found {
    Found::new(line, Body::Settled(Form::Episode, game))
}

/// The value that a size setting has in standard Connect Four. `None` for any other setting.
fn our_size(setting: &str) -> Option<&'static str> {
    let sizes = [("rows", "6"), ("columns", "7"), ("inarow", "4"), ("xinrow", "4")];
    sizes.into_iter().find_map(|(name, size)| (name == setting).then_some(size))
}

/// Checks both the game and its size, which OpenSpiel puts in the name: `connect_four(rows=5)`.
fn is_our_game(name: &str) -> bool {
    let mut settings = name.split(['(', ',', ')']).filter_map(|setting| setting.split_once('='));
    names::is_our_game(name)
        && settings.all(|(key, size)| {
            our_size(&names::plain(key)).is_none_or(|standard| standard == size.trim())
        })
}

/// Whether every size setting, in this object or a nested one, has its standard value.
pub fn is_our_size(settings: &Value) -> bool {
    settings.members().iter().all(|(key, value)| {
        our_size(key).is_none_or(|standard| value.scalar() == Some(standard)) && is_our_size(value)
    })
}

/// The board at one step. Only the first agent's observation includes the board.
fn board<'a>(agents: &'a [Value]) -> Option<Vec<&'a str>> {
    agents.iter().find_map(|agent| agent.at(&["observation", "board"])?.scalars())
}

/// The moves of an episode. Each step holds the action of the agent that was active in the previous
/// step. A forfeit ends the game.
fn actions<'a>(steps: &[&'a [Value]]) -> Vec<&'a str> {
    let action = |pair: &[&'a [Value]]| {
        let has_status = |agent: &Value, list| {
            agent.scalar_at(&["status"]).is_some_and(|status| names::is_among(list, status))
        };
        let agent = pair[1].get(pair[0].iter().position(|agent| has_status(agent, "active"))?)?;
        let action =
            agent.scalar_at(&["action"]).or_else(|| agent.scalar_at(&["action", "submission"]));
        Some(action.filter(|&action| {
            action != "null" && action != "none" && !has_status(agent, "invalid error timeout")
        }))
    };
    // OpenSpiel's first step only sets the game up, and has -1 for an action.
    let actions = steps.windows(2).filter_map(action).skip_while(|&action| action == Some("-1"));
    actions.map_while(|action| action.filter(|&action| action != "-1")).collect()
}

/// Replays the actions and checks the result against the episode's last board.
fn connect_x(steps: &[&[Value]]) -> Result<Game, Problem> {
    let game = play(&actions(steps))?;
    let mark = |cell| game.board().get(cell).map_or("0", |color| ["1", "2"][color as usize]);
    let last = steps.iter().rev().find_map(|agents| board(agents)).unwrap_or_default();
    if Cell::from_top().map(mark).eq(last) { Ok(game) } else { Err(Problem::Inconsistent) }
}

fn play(actions: &[&str]) -> Result<Game, Problem> {
    let to_token = |action: &&str| match action.parse() {
        Ok(number @ 0..=9) => Written::Number(number),
        _ => Written::no_such_column(action),
    };
    written::play(
        Game::new(),
        &actions.iter().map(to_token).collect::<Vec<_>>(),
        Counting::FromZero,
    )
}
