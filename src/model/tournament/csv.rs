//! A tournament's results as a CSV file: one row for each player, with their standing and then
//! their game in each round.

use crate::engine::Color;
use crate::formats::spreadsheet;
use crate::model::{
    protocol::{RoundKind, RoundResult, Standing, TournamentView},
    record::Name,
};

const STANDING_COLUMNS: [&str; 6] =
    ["rank", "name", "points", "buchholz", "sonneborn_berger", "wins"];
const ROUND_COLUMNS: [&str; 4] = ["opponent", "color", "result", "moves"];

/// `view` must have every player's results.
pub fn to_csv(view: &TournamentView) -> Option<String> {
    let mut writer = spreadsheet::csv_writer();
    let round_columns = |round| ROUND_COLUMNS.map(|column| format!("round_{round}_{column}"));
    let header = STANDING_COLUMNS.map(String::from).into_iter();
    writer.write_record(header.chain((1..=view.round).flat_map(round_columns))).ok()?;
    for standing in &view.standings {
        let in_round = |round| standing.results.iter().find(|result| result.round == round);
        let rounds = (1..=view.round)
            .flat_map(|round| in_round(round).map(round_fields).unwrap_or_default());
        writer.write_record(standing_fields(standing).into_iter().chain(rounds)).ok()?;
    }
    String::from_utf8(writer.into_inner().ok()?).ok()
}

fn standing_fields(standing: &Standing) -> [String; 6] {
    let Standing { rank, name, points, buchholz, sonneborn_berger, wins, .. } = *standing;
    let [points, buchholz, sonneborn_berger] =
        [points, buchholz, sonneborn_berger].map(|score| score.to_string());
    [rank.to_string(), name_field(name), points, buchholz, sonneborn_berger, wins.to_string()]
}

fn round_fields(result: &RoundResult) -> [String; 4] {
    let word = match (result.kind, result.points) {
        (RoundKind::Game, 1.0) => "win",
        (RoundKind::Game, 0.0) => "loss",
        (RoundKind::Game, _) => "draw",
        (RoundKind::Forfeit, 1.0) => "forfeit win",
        (RoundKind::Forfeit, _) => "forfeit loss",
        (RoundKind::Bye, _) => "bye",
        (RoundKind::Cancelled, _) => "cancelled",
    };
    let moves = (result.kind == RoundKind::Game).then(|| spreadsheet::cell_names(result.moves));
    let color = result.color.map_or("", Color::name);
    [name_field(result.opponent), color.into(), word.into(), moves.unwrap_or_default()]
}

fn name_field(name: Option<Name>) -> String {
    name.map(|name| spreadsheet::escape_name(name.as_str())).unwrap_or_default()
}
