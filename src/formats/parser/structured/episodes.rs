//! The records of Kaggle's ConnectX and of OpenSpiel. Both count columns from 0.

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

/// `None` unless each step is a list of agents, each with an action.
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

/// What OpenSpiel's `serialize_game_and_state` writes: the game's name, and an action a line.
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

fn our_size(setting: &str) -> Option<&'static str> {
    let sizes = [("rows", "6"), ("columns", "7"), ("inarow", "4"), ("xinrow", "4")];
    sizes.into_iter().find_map(|(name, size)| (name == setting).then_some(size))
}

/// OpenSpiel puts the size in the name: `connect_four(rows=5)`.
fn is_our_game(name: &str) -> bool {
    let mut settings = name.split(['(', ',', ')']).filter_map(|setting| setting.split_once('='));
    names::is_our_game(name)
        && settings.all(|(key, size)| {
            our_size(&names::plain(key)).is_none_or(|standard| standard == size.trim())
        })
}

pub fn is_our_size(settings: &Value) -> bool {
    settings.members().iter().all(|(key, value)| {
        our_size(key).is_none_or(|standard| value.scalar() == Some(standard)) && is_our_size(value)
    })
}

/// Only the first agent is shown it.
fn board<'a>(agents: &'a [Value]) -> Option<Vec<&'a str>> {
    agents.iter().find_map(|agent| agent.at(&["observation", "board"])?.scalars())
}

/// A step has the action of the agent that was active in the step before. One that forfeits ends the game.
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
