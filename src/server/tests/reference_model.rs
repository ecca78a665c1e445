//! A plain, sequential model of the server functions, and a check that a history of overlapping
//! calls is linearizable with respect to it.

use std::collections::{BTreeMap, BTreeSet};

/// A server function with its arguments. Games and opponents are known by any names.
#[derive(Clone, Debug)]
pub enum Operation {
    Register,
    Record(String),
    Upload(String),
    DeleteGame(String),
    SetOpponent(&'static str),
    GetOpponent,
    ListGames,
    DeletePlayer,
    ReplaceKey { new: String },
    Merge { former: String },
}

/// A call that was answered. `began` and `answered` are readings of any one clock.
#[derive(Clone, Debug)]
pub struct Call {
    pub key: String,
    pub operation: Operation,
    pub answer: String,
    pub began: u32,
    pub answered: u32,
}

#[derive(Clone, Default)]
struct PlayerData {
    /// Whether each game is kept. It is false once the game is deleted.
    games: BTreeMap<String, bool>,
    opponent: Option<&'static str>,
}

#[derive(Clone, Default)]
struct Model {
    players: Vec<PlayerData>,
    /// Each key's index in `players`.
    owners: BTreeMap<String, usize>,
    /// The keys that have been replaced.
    ended: BTreeSet<String>,
}

impl Model {
    /// Makes a call, and returns its answer.
    fn apply(&mut self, key: &str, operation: &Operation) -> String {
        if self.ended.contains(key) {
            return "key_ended".into();
        }
        let owner = self.owners.get(key).copied();
        match operation {
            Operation::Register => {
                self.find_or_create(key);
            }
            Operation::Record(game) | Operation::Upload(game) => {
                let player = self.find_or_create(key);
                if !*self.players[player].games.entry(game.clone()).or_insert(true) {
                    return "game_deleted".into();
                }
            }
            Operation::DeleteGame(game) => {
                if let Some(player) = owner {
                    self.players[player].games.insert(game.clone(), false);
                }
            }
            Operation::SetOpponent(opponent) => {
                let player = self.find_or_create(key);
                self.players[player].opponent = Some(opponent);
            }
            Operation::GetOpponent => {
                return owner.and_then(|player| self.players[player].opponent).unwrap_or("").into();
            }
            Operation::ListGames => {
                let games = owner.iter().flat_map(|&player| &self.players[player].games);
                let kept = games.filter(|&(_, &is_kept)| is_kept).map(|(name, _)| name.as_str());
                return kept.collect::<Vec<_>>().join(",");
            }
            Operation::DeletePlayer => {
                for key in self.keys_of(owner) {
                    self.owners.remove(&key);
                    self.ended.remove(&key);
                }
            }
            Operation::ReplaceKey { new } => {
                let Some(player) = owner else { return "nobody".into() };
                self.ended.extend(self.keys_of(owner));
                self.owners.insert(new.clone(), player);
            }
            Operation::Merge { former } => {
                let source = self.owners.get(former).copied();
                let source = source.filter(|_| !self.ended.contains(former));
                if owner.is_none() && source.is_none() {
                    return "nobody".into();
                }
                let target = self.find_or_create(key);
                match source {
                    Some(source) => self.merge(source, target),
                    None => {
                        self.owners.entry(former.clone()).or_insert(target);
                    }
                }
            }
        }
        "ok".into()
    }

    fn merge(&mut self, source: usize, target: usize) {
        let PlayerData { games, opponent } = self.players[source].clone();
        let merged = &mut self.players[target];
        for (game, is_kept) in games {
            *merged.games.entry(game).or_insert(true) &= is_kept;
        }
        merged.opponent = merged.opponent.or(opponent);
        for key in self.keys_of(Some(source)) {
            self.owners.insert(key, target);
        }
    }

    fn find_or_create(&mut self, key: &str) -> usize {
        *self.owners.entry(key.into()).or_insert_with(|| {
            self.players.push(PlayerData::default());
            self.players.len() - 1
        })
    }

    fn keys_of(&self, player: Option<usize>) -> Vec<String> {
        let owned = self.owners.iter().filter(|&(_, &owner)| Some(owner) == player);
        owned.map(|(key, _)| key.clone()).collect()
    }

    fn can_explain(&self, calls: &[&Call]) -> bool {
        let can_be_next = |(index, call): (usize, &&Call)| {
            if calls.iter().any(|other| other.answered < call.began) {
                return false;
            }
            let mut after = self.clone();
            after.apply(&call.key, &call.operation) == call.answer
                && after.can_explain(&[&calls[..index], &calls[index + 1..]].concat())
        };
        calls.is_empty() || calls.iter().enumerate().any(can_be_next)
    }
}

/// Whether the calls, made one at a time in some order, get the answers that they got. A call that
/// was answered before another began must come before it.
pub fn has_serial_order(calls: &[Call]) -> bool {
    Model::default().can_explain(&calls.iter().collect::<Vec<_>>())
}

#[test]
fn the_check_rejects_a_write_that_is_acknowledged_and_lost() {
    let call = |key: &str, operation, answer: &str, began, answered| Call {
        key: key.into(),
        operation,
        answer: answer.into(),
        began,
        answered,
    };
    let is_accepted = |listed| {
        has_serial_order(&[
            call("former", Operation::Record("a".into()), "ok", 0, 2),
            call("player", Operation::Merge { former: "former".into() }, "ok", 1, 3),
            call("player", Operation::ListGames, listed, 4, 5),
        ])
    };
    assert_eq!([is_accepted("a"), is_accepted("")], [true, false]);
}
