//! The play page's extras for two people at one screen: names, the score and threat warnings.

use leptos::prelude::*;

use super::slots::{self, PlaySlots};
use crate::app::{
    components::{Dialog, Mark, NameInput, Select, select_options},
    stores::{GameStore, TwoPlayerStore},
    syncing::SyncStore,
};
use crate::engine::{Color, Outcome, Seat};
use crate::i18n::{List, color_name, isolated, t};
use crate::model::local_play::{GameSession, ThreatWarning, Turn, TwoPlayers};

/// The two players and their score. This also counts finished games, and puts the names in the
/// status.
#[component]
pub fn Scoreboard() -> impl IntoView {
    let (store, players) = (expect_context::<GameStore>(), shared_store());
    Effect::new(move || {
        let session = store.with(GameSession::clone);
        if session.played_against() == Seat::Human && session.game().outcome().is_some() {
            players.change(|players| players.record_game(&session));
        }
    });
    let PlaySlots { named_headline, named_last_move, .. } = expect_context();
    let named = move |text: fn(&GameSession, &TwoPlayers) -> Option<String>| {
        move || store.with(|session| players.with(|players| text(session, players)))
    };
    slots::fill(named_headline, named(headline));
    slots::fill(named_last_move, named(last_move_text));

    let name = move |color| players.with(|players| display_name(players, color));
    let score = move || players.with(TwoPlayers::score);
    let side = move |color: Color| {
        view! {
            <span class=format!("disc {}", color.name())></span>
            <bdi>{move || name(color)}</bdi>
            <strong>{move || score().wins[color as usize].to_string()}</strong>
        }
    };
    let spoken = move || {
        let ([won, lost], drawn) = (score().wins, score().draws);
        t!(two_player_score, name = name(Color::Red), won, to = name(Color::Yellow), lost, drawn)
    };
    view! {
        <p class="scoreboard" aria-hidden="true">{Color::ALL.map(side)}</p>
        <p class="two-player-score visually-hidden">{spoken}</p>
    }
}

/// The threat warning, if there is one, and the button that opens the players' options.
#[component]
pub fn TwoPlayerTools() -> impl IntoView {
    let (store, players) = (expect_context::<GameStore>(), shared_store());
    let warning =
        Memo::new(move |_| store.with(|session| players.with(|players| warning(session, players))));
    let PlaySlots { warning_marks, .. } = expect_context();
    slots::fill(warning_marks, move || warning.get().map(|(_, marks)| marks).unwrap_or_default());
    Effect::new(move || {
        if warning.read().is_some() {
            untrack(|| store.mark_assisted());
        }
    });
    let open = RwSignal::new(false);
    view! {
        <div class="two-player-tools">
            <p class="threat-warning" aria-live="polite">{move || warning.get().map(|(text, _)| text)}</p>
            <button class="why-link text-button" on:click=move |_| open.set(true)>{t!(players)}</button>
            <Dialog title=t!(players) open><PlayerOptions players close=move || open.set(false) /></Dialog>
        </div>
    }
}

#[component]
fn PlayerOptions(players: TwoPlayerStore, #[prop(into)] close: Callback<()>) -> impl IntoView {
    let name_input = move |side: Color| {
        let initial = untrack(|| players.with(|players| players.names[side as usize]));
        let save = move |name| players.change(|players| players.names[side as usize] = name);
        view! { <NameInput label=t!(player_name, side) initial on_input=save on_enter=close /> }
    };
    let choices = Memo::new(move |_| {
        let choice = |side: Color| {
            (Some(side), side.name(), players.with(|players| display_name(players, side)))
        };
        [(None, "none", t!(threat_warnings_off).into()), choice(Color::Red), choice(Color::Yellow)]
    });
    let warning_select = move || {
        let options = select_options(
            choices.get(),
            move || players.with(|players| players.warned),
            move |side| players.change(|players| players.warned = side),
        );
        view! { <Select id="threat-warnings" label=t!(threat_warnings) options /> }
    };
    view! {
        {Color::ALL.map(name_input)}
        {warning_select}
        <div class="controls">
            <button class="button" on:click=move |_| players.change(TwoPlayers::reset_score)>{t!(reset_score)}</button>
            <button class="button primary" on:click=move |_| close.run(())>{t!(done)}</button>
        </div>
    }
}

/// The app's one [`TwoPlayerStore`], which is loaded on first use.
fn shared_store() -> TwoPlayerStore {
    SyncStore::from_context().with_app_owner(|| {
        use_context().unwrap_or_else(|| {
            let store = TwoPlayerStore::load();
            provide_context(store);
            store
        })
    })
}

/// The name of the person with this colour, or else the colour's name.
fn display_name(players: &TwoPlayers, color: Color) -> String {
    players.names[color as usize].map_or(color_name(color).into(), |name| name.to_string())
}

/// The name of the person who plays `side` in a two-player game, if they gave one.
fn given_name(session: &GameSession, players: &TwoPlayers, side: Color) -> Option<String> {
    let name = players.names[session.color(side) as usize]?;
    (session.played_against() == Seat::Human).then(|| isolated(name))
}

fn headline(session: &GameSession, players: &TwoPlayers) -> Option<String> {
    match session.turn() {
        Turn::Human(side) => Some(t!(named_turn, name = given_name(session, players, side)?)),
        Turn::Over(Outcome::Win(side)) => {
            Some(t!(named_wins, name = given_name(session, players, side)?))
        }
        _ => None,
    }
}

fn last_move_text(session: &GameSession, players: &TwoPlayers) -> Option<String> {
    let name = |side| given_name(session, players, side);
    match session.last_move() {
        Some((cell, side, Seat::Human)) => {
            Some(t!(named_played, name = name(side)?, column = cell.column()))
        }
        Some(_) => None,
        None => Some(t!(named_starts, name = name(session.game().side_to_move())?)),
    }
}

/// The warning's text and marks, if the player to move gets warnings and is in danger.
fn warning(session: &GameSession, players: &TwoPlayers) -> Option<(String, Vec<Mark>)> {
    let position = session.game().position().ok()?;
    let is_warned =
        session.is_two_player() && players.warned == Some(session.color(position.to_move()));
    let other = !position.to_move();
    let name =
        given_name(session, players, other).unwrap_or(color_name(session.color(other)).into());
    let (text, cells) = match ThreatWarning::for_position(position).filter(|_| is_warned)? {
        ThreatWarning::Block(cells) if cells.len() > 1 => (t!(warning_two_threats, name), cells),
        ThreatWarning::Block(cells) => (t!(warning_block, name, column = cells[0].column()), cells),
        ThreatWarning::Under(cells) if cells.len() > 1 => {
            let columns = List::from_iter(cells.iter().map(|cell| cell.column()));
            (t!(warning_under_several, name, columns), cells)
        }
        ThreatWarning::Under(cells) => (t!(warning_under, name, column = cells[0].column()), cells),
    };
    Some((text, cells.into_iter().map(|cell| Mark::threat(cell, other)).collect()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::testing::{HARD, RED_WINS, played_session};
    use crate::engine::Palette;

    /// Ana plays red, and her unnamed partner gets the warnings.
    fn players() -> TwoPlayers {
        let mut players = TwoPlayers::default();
        (players.names, players.warned) = (["Ana".parse().ok(), None], Some(Color::Yellow));
        players
    }

    fn plain(text: Option<String>) -> String {
        text.unwrap_or_default().replace(['\u{2068}', '\u{2069}'], "")
    }

    #[test]
    fn a_name_follows_its_colour_whoever_goes_first() {
        let status = |moves, palette| {
            let session = played_session(Seat::Human, Color::Red, moves).with_palette(palette);
            [headline, last_move_text].map(|text| plain(text(&session, &players())))
        };
        assert_eq!(status("", Palette::RedFirst), ["Ana’s turn.", "Ana goes first."]);
        assert_eq!(status("4", Palette::YellowFirst), ["Ana’s turn.", ""]);
        assert_eq!(status(RED_WINS, Palette::RedFirst), ["Ana wins!", "Ana played column 1."]);
        assert_eq!(status(RED_WINS, Palette::YellowFirst), ["", ""]);
    }

    #[test]
    fn only_the_chosen_person_is_warned_and_never_against_the_computer() {
        let text = |opponent, palette| {
            let session = played_session(opponent, Color::Yellow, "12121").with_palette(palette);
            plain(warning(&session, &players()).map(|(text, _)| text))
        };
        assert_eq!(text(Seat::Human, Palette::RedFirst), "Careful! Ana can make four in column 1.");
        assert_eq!(text(Seat::Human, Palette::YellowFirst), "");
        assert_eq!(text(HARD, Palette::RedFirst), "");
    }

    #[test]
    fn a_warning_names_every_column_that_is_under_a_threat() {
        let session = played_session(Seat::Human, Color::Red, "455573453");
        let text = plain(warning(&session, &players()).map(|(text, _)| text));
        assert_eq!(text, "Careful! In columns 2, 6, Ana would win on top of your disc.");
    }
}
