//! Derives each caller's view of a tournament.

use super::{
    standings::{self, ScoreEntry},
    state::{Pairing, Tournament},
};
use crate::engine::Game;
use crate::model::{
    multiplayer::{ClusterTime, GameResult},
    protocol::{Epoch, JoinCode, PairingView, RoomId, RoundResult, Standing, TournamentView},
    record::RawEnding,
};

impl Tournament {
    /// The tournament as `player` sees it. `boards`, if given, has the moves of the games in
    /// progress. `all_results` adds every player's results, and not only the caller's.
    pub fn view(
        &self,
        player: Option<Epoch>,
        now: ClusterTime,
        boards: Option<&[(RoomId, Game)]>,
        all_results: bool,
    ) -> TournamentView {
        let you = self.entrant_of(player);
        let pairing_view = |pairing: &Pairing| {
            let [red, yellow] = pairing.entrants.map(|entrant| self.name_of(entrant));
            let Pairing { room, result, .. } = *pairing;
            let moves = boards.map(|boards| {
                let live = boards.iter().find(|&&(id, _)| id == room).map(|&(_, moves)| moves);
                result.map(|result| result.moves).or(live).unwrap_or_default()
            });
            let (over, result) = (result.is_some(), result.and_then(|result| result.outcome));
            PairingView { room, red, yellow, over, result, moves }
        };
        TournamentView {
            tournament: self.id,
            code: JoinCode::of_id(self.id.0),
            name: self.state.name.clone(),
            revision: self.revision,
            status: self.status(),
            round: self.round(),
            options: self.state.options,
            entry_open: self.why_entry_is_closed(None).is_none(),
            paused: self.is_paused(),
            next_round: self.next_round(now),
            standings: self.standings(|entrant| all_results || Some(entrant) == you),
            pairings: self.pairings().iter().map(pairing_view).collect(),
            is_host: self.is_host(player),
            you,
            your_status: you.map(|entrant| self.state.entrants[entrant].status),
            your_game: you.and_then(|entrant| self.game_of(entrant)).map(|game| game.room),
        }
    }

    /// Whether `player` should see this version at once, having last seen `before`. Other players'
    /// entries and results can wait.
    pub fn is_urgent_since(&self, before: &Self, player: Option<Epoch>) -> bool {
        let essentials = |tournament: &Self| {
            let own = tournament
                .entrant_of(player)
                .map(|entrant| (tournament.state.entrants[entrant], tournament.game_of(entrant)));
            (tournament.waiting_for(), tournament.is_paused(), own)
        };
        essentials(self) != essentials(before)
    }

    fn standings(&self, wants_results: impl Fn(usize) -> bool) -> Vec<Standing> {
        let cards = standings::score_cards(&self.state);
        let listed = (0..cards.len()).filter(|&entrant| self.is_in_standings(entrant));
        let standing = |(rank, entrant, key): (usize, usize, standings::RankKey)| {
            let card = if wants_results(entrant) { &cards[entrant][..] } else { &[] };
            Standing {
                rank,
                entrant,
                name: self.name_of(entrant),
                points: f64::from(key.half_points) / 2.0,
                buchholz: f64::from(key.buchholz) / 2.0,
                sonneborn_berger: f64::from(key.sonneborn_berger) / 4.0,
                wins: key.wins,
                away: !self.is_active(entrant),
                results: card.iter().map(|entry| self.round_result(entry)).collect(),
            }
        };
        standings::rank(&cards, listed).into_iter().map(standing).collect()
    }

    fn round_result(
        &self,
        &ScoreEntry { round, kind, half_points, game }: &ScoreEntry,
    ) -> RoundResult {
        let GameResult { ending, moves, set_up, .. } =
            game.map(|game| game.result).unwrap_or_default();
        RoundResult {
            round,
            kind,
            points: f64::from(half_points) / 2.0,
            color: game.map(|game| game.color),
            room: game.map(|game| game.room),
            opponent: game.and_then(|game| self.name_of(game.opponent)),
            ending: RawEnding::new(ending),
            moves,
            set_up,
        }
    }
}
