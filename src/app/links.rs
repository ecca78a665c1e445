//! Builds and parses the URLs that open a page on a given game. `docs/coach.md` and
//! `docs/puzzles.md` list their parameters.

use leptos_router::params::ParamsMap;

use super::page::Page;
use crate::engine::{
    Color, Game, MoveRequest, Opponent, Outcome, Palette, ParseGameError, Seat, coach::idea::Idea,
    minimax::MinimaxSettings, opponent::Algorithm,
};
use crate::i18n::Viewpoint;
use crate::model::{
    protocol::{RoomId, TournamentId},
    record::Ending,
    study::calendar,
};

/// The URL fragment that makes the live page open an invitation: the one that is waiting, or else a
/// new one.
pub const INVITE_FRAGMENT: &str = "invite";
/// The URL fragment that makes the live page create an invitation even if one is waiting.
pub const ANOTHER_INVITATION_FRAGMENT: &str = "another";

/// The last part of the URL fragment of a tournament's projector view.
pub const PROJECTOR_FRAGMENT: &str = "projector";

/// How a game ended if it didn't end on the board, such as by resignation, and its outcome.
pub type EarlyEnding = (Ending, Outcome);

/// A link to the live page with this URL fragment.
pub fn live(fragment: impl std::fmt::Display) -> String {
    format!("{}#{fragment}", Page::Live.href())
}

/// A link to a tournament's standings, where a visitor can also join.
pub fn tournament(id: TournamentId) -> String {
    format!("{}#{id}", Page::Tournament.href())
}

pub fn tournament_game(id: TournamentId, room: RoomId) -> String {
    format!("{}/{room}", tournament(id))
}

pub fn tournament_projector(id: TournamentId) -> String {
    format!("{}/{PROJECTOR_FRAGMENT}", tournament(id))
}

/// A link to `page` showing `game`, whose first `setup_moves` moves are the starting position.
pub fn to_game(page: Page, game: Game, setup_moves: usize, palette: Palette) -> String {
    let setup_moves = if setup_moves > 0 { format!("&setup={setup_moves}") } else { String::new() };
    let first = if palette.is_red_first() { "" } else { "&first=yellow" };
    format!("{}?pos={game}{setup_moves}{first}", page.href())
}

/// Parses the game in a query parameter. See [`parse_moves`].
pub fn parse_game(query: &ParamsMap, parameter: &str) -> (Game, Option<ParseGameError>) {
    parse_moves(query.get_str(parameter).unwrap_or_default())
}

/// Parses a move list. If it is invalid, returns its legal prefix together with the error.
pub fn parse_moves(digits: &str) -> (Game, Option<ParseGameError>) {
    match Game::from_notation(digits) {
        Ok(game) => (game, None),
        Err(error) => (ParseGameError::legal_moves(&error), Some(error)),
    }
}

/// How many of the game's first moves are the starting position.
pub fn parse_setup_moves(query: &ParamsMap) -> usize {
    query.get_str("setup").and_then(|moves| moves.parse().ok()).unwrap_or(0)
}

pub fn parse_palette(query: &ParamsMap) -> Palette {
    query.get_str("first").and_then(Palette::from_name).unwrap_or_default()
}

/// A link to the analysis page, which shows the key moments of the `viewpoint`'s side.
pub fn analysis(game: Game, setup_moves: usize, viewpoint: Viewpoint) -> String {
    let mut link = to_game(Page::Analysis, game, setup_moves, viewpoint.palette);
    if let Some(side) = viewpoint.side {
        link += &format!("&side={}", viewpoint.color(side).name());
    }
    if let Some(opponent) = viewpoint.opponent {
        link += &format!("&opponent={}", Seat::Computer(opponent).name());
    }
    link
}

/// An [`analysis`] link for a finished game.
pub fn review(
    game: Game,
    setup_moves: usize,
    viewpoint: Viewpoint,
    ended: Option<EarlyEnding>,
) -> String {
    with_ending(analysis(game, setup_moves, viewpoint), ended, viewpoint.palette)
}

/// A shareable link that replays a finished game on the history page.
pub fn replay(game: Game, setup: usize, palette: Palette, ended: Option<EarlyEnding>) -> String {
    with_ending(to_game(Page::History, game, setup, palette), ended, palette)
}

fn with_ending(link: String, ended: Option<EarlyEnding>, palette: Palette) -> String {
    link + &ended.map(|ended| format!("&{}", ending_params(ended, palette))).unwrap_or_default()
}

/// The `ending` and `winner` query parameters.
pub fn ending_params((ending, outcome): EarlyEnding, palette: Palette) -> String {
    let winner = match outcome {
        Outcome::Win(side) => format!("&winner={}", palette.color_of(side).name()),
        Outcome::Draw => String::new(),
    };
    format!("ending={}{winner}", ending.name())
}

pub fn parse_ending(query: &ParamsMap) -> Option<EarlyEnding> {
    let name = query.get_str("ending")?;
    let ending = Ending::ALL.into_iter().find(|ending| ending.name() == name)?;
    if ending == Ending::Agreed {
        return Some((ending, Outcome::Draw));
    }
    let winner = query.get_str("winner").and_then(Color::from_name)?;
    Some((ending, Outcome::Win(parse_palette(query).side_of(winner))))
}

pub fn parse_viewpoint(query: &ParamsMap) -> Viewpoint {
    let opponent = query.get_str("opponent").and_then(|name| name.parse().ok());
    let palette = parse_palette(query);
    let side = query.get_str("side").and_then(Color::from_name).map(|color| palette.side_of(color));
    Viewpoint::new(side, opponent.unwrap_or(Seat::Human)).with_palette(palette)
}

/// A link to the lesson that teaches `idea`.
pub fn lesson(idea: Idea) -> String {
    format!("{}?idea={}", Page::Learn.href(), idea.name())
}

/// A link to the lesson on how `side` builds a win in the middle of the game.
pub fn middle_game_lesson(side: Color) -> String {
    let name = if side == Color::Red { "build-odd" } else { "take-even" };
    format!("{}?lesson={name}", Page::Learn.href())
}

/// A link to the practice cards that are due.
pub fn practice() -> String {
    Page::Learn.href() + "?practice"
}

/// A link to today's daily puzzle.
pub fn daily_puzzle() -> String {
    Page::Puzzles.href() + "?daily"
}

/// A link to the daily puzzle of `day`, in days since 1970.
pub fn past_daily_puzzle(day: i64) -> String {
    format!("{}={}", daily_puzzle(), calendar::to_iso(day))
}

pub fn puzzle_rush() -> String {
    Page::Puzzles.href() + "?rush"
}

/// A link to the opening drill for `side`.
pub fn drill(side: Color) -> String {
    format!("{}?drill={}", Page::Learn.href(), side.name())
}

/// A link that lets the player try to stop the win in `game`.
pub fn try_to_stop(game: Game, viewpoint: Viewpoint) -> String {
    analysis(game, game.moves().len(), viewpoint) + "&why&stop"
}

/// A link that opens the lab on one of the computer's moves.
pub fn decision(MoveRequest { game, opponent, seed }: MoveRequest, palette: Palette) -> String {
    lab(game, palette, MinimaxSettings::at_depth(lab_depth(opponent)), seed, Some(opponent))
}

pub fn lab(
    game: Game,
    palette: Palette,
    settings: MinimaxSettings,
    seed: u64,
    opponent: Option<Opponent>,
) -> String {
    let params = [
        Some(format!("{}&depth={}", to_game(Page::Lab, game, 0, palette), settings.depth)),
        (!settings.pruning).then(|| "pruning=off".into()),
        (!settings.centre_first).then(|| "ordering=off".into()),
        (seed != 0).then(|| format!("seed={seed}")),
        opponent.map(|opponent| format!("opponent={}", Seat::Computer(opponent).name())),
    ];
    params.into_iter().flatten().collect::<Vec<_>>().join("&")
}

/// The lab's search depth for an opponent: its own minimax depth, or that of the most similar
/// opponent.
pub fn lab_depth(opponent: Opponent) -> u8 {
    match opponent.algorithm() {
        Algorithm::Minimax { plies } => plies,
        Algorithm::Rules => lab_depth(Opponent::Easy),
        Algorithm::Solver(_) => lab_depth(Opponent::Hard),
        Algorithm::Character(character) => character.depth(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::testing::{HARD, game, query};

    #[test]
    fn a_link_leaves_out_default_parameters() {
        let link =
            |setup_moves, palette| to_game(Page::Analysis, game("445"), setup_moves, palette);
        let page = Page::Analysis.href();
        assert_eq!(link(0, Palette::RedFirst), format!("{page}?pos=445"));
        assert_eq!(link(2, Palette::YellowFirst), format!("{page}?pos=445&setup=2&first=yellow"));
    }

    #[test]
    fn a_review_link_round_trips_every_ending_side_and_palette() {
        for palette in [Palette::RedFirst, Palette::YellowFirst] {
            for (side, ending) in
                Color::ALL.into_iter().flat_map(|side| Ending::ALL.map(|ending| (side, ending)))
            {
                let outcome =
                    if ending == Ending::Agreed { Outcome::Draw } else { Outcome::Win(!side) };
                let viewpoint = Viewpoint::new(Some(side), HARD).with_palette(palette);
                let query = query(&review(game("445"), 1, viewpoint, Some((ending, outcome))));
                assert_eq!(parse_game(&query, "pos"), (game("445"), None));
                assert_eq!(parse_setup_moves(&query), 1);
                assert_eq!(parse_viewpoint(&query), viewpoint);
                assert_eq!(parse_ending(&query), Some((ending, outcome)));
            }
        }
    }

    #[test]
    fn a_link_names_the_winner_by_the_colour_on_screen() {
        let first_player_won = Some((Ending::Resigned, Outcome::Win(Color::Red)));
        let link = replay(game("4"), 0, Palette::YellowFirst, first_player_won);
        assert!(
            link.ends_with("/history?pos=4&first=yellow&ending=resigned&winner=yellow"),
            "{link}"
        );
    }

    #[test]
    fn bad_moves_are_cut_off_and_reported() {
        for (digits, legal) in
            [("448", "44"), ("4é4", "4"), ("4444444", "444444"), ("12121212", "1212121")]
        {
            let (parsed, error) = parse_moves(digits);
            assert_eq!((parsed, error.is_some()), (game(legal), true), "{digits}");
        }
    }

    #[test]
    fn unknown_values_fall_back_to_the_defaults() {
        let query =
            query("?setup=-1&first=green&side=blue&opponent=hard&ending=resigned&winner=me");
        assert_eq!(parse_game(&query, "pos"), (Game::new(), None));
        assert_eq!(parse_setup_moves(&query), 0);
        assert_eq!(parse_viewpoint(&query), Viewpoint::default());
        assert_eq!(parse_ending(&query), None);
    }
}
