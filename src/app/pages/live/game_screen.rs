//! The game screen shared by rooms and games by link. Its layout matches the play page's.

use leptos::prelude::*;

use super::messages::GameSnapshot;
use crate::app::{
    Page,
    browser::{document::find, sound::Sound},
    components::{
        BoardInput, BoardView, CellTable, Confetti, DiscGrid, Icon, StatusBar, StatusDisc,
    },
    links,
    stores::SettingsStore,
};
use crate::engine::{Color, Outcome};
use crate::i18n::{Viewpoint, t};

/// The contents of one of the two player cards above the board.
#[derive(Clone, PartialEq)]
pub struct PlayerInfo {
    pub color: Color,
    pub name: String,
    pub is_to_move: bool,
    /// `None` hides the presence indicator.
    pub is_connected: Option<bool>,
    /// The formatted time left, and whether it is low.
    pub clock: Option<(String, bool)>,
    /// Wins in this room. `None` hides the count.
    pub wins: Option<u32>,
}

/// The contents of the status bar under the board.
#[derive(Clone, PartialEq)]
pub struct StatusContent {
    pub disc: StatusDisc,
    pub headline: String,
    pub detail: String,
}

impl From<GameSnapshot> for StatusContent {
    fn from(snapshot: GameSnapshot) -> Self {
        let disc = snapshot.status_disc();
        Self { disc, headline: snapshot.headline(), detail: snapshot.detail() }
    }
}

/// The game screen: player cards, board and status bar, followed by `children` in the panel.
#[component]
pub fn GameScreen<O: IntoView + 'static, C: IntoView + 'static>(
    /// The viewer's own card comes first.
    players: Memo<[PlayerInfo; 2]>,
    #[prop(into)] grid: Signal<DiscGrid>,
    input: BoardInput,
    status: Memo<StatusContent>,
    /// The game without any unconfirmed move, or `None` if it hasn't started.
    snapshot: Memo<Option<GameSnapshot>>,
    /// Whether the server has yet to confirm the last disc, which may therefore be taken back.
    #[prop(optional, into)]
    is_unsent: Signal<bool>,
    /// A value that changes whenever the panel's buttons may have changed.
    revision: Signal<i64>,
    /// Content drawn over the board.
    overlay: O,
    children: TypedChildren<C>,
) -> impl IntoView {
    let is_over = Memo::new(move |_| snapshot.get().is_some_and(|game| game.outcome.is_some()));
    let is_low_on_time = Memo::new(move |_| {
        let you = snapshot.get().and_then(|game| game.you).filter(|_| !is_over.get());
        let is_low = |info: &PlayerInfo| matches!(info.clock, Some((_, true)));
        players.read().iter().any(|info| Some(info.color) == you && is_low(info))
    });
    let has_just_won = announce_changes(snapshot, is_unsent);
    let was_pressed = restore_lost_focus(revision);
    view! {
        <div class="stage play live" on:click=move |_| was_pressed.set_value(true)>
            <div class="players">
                <PlayerCard player=Memo::new(move |_| players.read()[0].clone()) />
                <PlayerCard player=Memo::new(move |_| players.read()[1].clone()) />
            </div>
            <div class=move || if is_unsent.get() { "stage-board unsent" } else { "stage-board" } tabindex="-1">
                <BoardView grid is_main=true input />
                <CellTable grid />
                {overlay}
            </div>
            <div class=move || if is_over.get() { "play-panel game-over" } else { "play-panel" } data-result=move || is_over.get().then_some("") tabindex="-1">
                <StatusBar
                    disc=Signal::derive(move || status.read().disc)
                    headline=Signal::derive(move || status.read().headline.clone())
                    detail=Signal::derive(move || status.read().detail.clone())
                />
                {children.into_inner()()}
            </div>
            <p class="visually-hidden" aria-live="assertive">{move || is_low_on_time.get().then(|| t!(clock_is_low))}</p>
            {move || has_just_won.get().then(Confetti)}
        </div>
    }
}

#[component]
fn PlayerCard(player: Memo<PlayerInfo>) -> impl IntoView {
    let presence = move || {
        let (class, text) = match player.read().is_connected? {
            true => ("presence online", t!(is_connected)),
            false => ("presence", t!(is_away)),
        };
        Some(view! { <span class=class>{text}</span> })
    };
    let clock = move || {
        let (time, is_low) = player.read().clock.clone()?;
        let class = if is_low { "clock low" } else { "clock" };
        let name = player.read().name.clone();
        Some(view! { <span class=class role="timer" aria-label=name>{time}</span> })
    };
    view! {
        <div class=move || if player.read().is_to_move { "player to-move" } else { "player" } data-side=move || player.read().color.name()>
            <span class=move || format!("disc {}", player.read().color.name())></span>
            <bdi>{move || player.read().name.clone()}</bdi>
            <span class="wins">{move || player.read().wins.map(|wins| wins.to_string())}</span>
            <p>{clock}{presence}</p>
        </div>
    }
}

/// Moves the focus to the result or the board when a pressed button is removed or disabled. The
/// caller must set the returned flag on every click.
fn restore_lost_focus(revision: Signal<i64>) -> StoredValue<bool> {
    let was_pressed = StoredValue::new(false);
    let restore = move || {
        let is_lost = find(":focus:not(:disabled)").is_none();
        if is_lost && was_pressed.try_update_value(std::mem::take) == Some(true) {
            let target = find(".live [data-result]").or_else(|| find(".live .stage-board"));
            let Some(target) = target else { return };
            let _ = target.focus();
        }
    };
    Effect::watch(move || revision.get(), move |_, _, _| request_animation_frame(restore), false);
    was_pressed
}

/// Announces game events with sounds and the tab's title. The returned signal is true after the
/// player wins while this screen is open.
fn announce_changes(
    snapshot: Memo<Option<GameSnapshot>>,
    is_unsent: Signal<bool>,
) -> RwSignal<bool> {
    let (settings, has_just_won) = (expect_context::<SettingsStore>(), RwSignal::new(false));
    let title = Page::current().get_untracked().title();
    let is_my_turn =
        |game: &GameSnapshot| game.outcome.is_none() && game.you == Some(game.next_side());
    Effect::new(move || {
        let must_move = snapshot.get().as_ref().is_some_and(is_my_turn) && !is_unsent.get();
        document().set_title(if must_move { t!(title_your_turn) } else { title });
    });
    on_cleanup(move || {
        if document().title() == t!(title_your_turn) {
            document().set_title(title);
        }
    });
    let on_change = move |now: &Option<GameSnapshot>, before: Option<&Option<GameSnapshot>>, _| {
        let Some(now) = now else { return };
        let before = before.copied().flatten();
        let has_moved =
            before.is_some_and(|before| before.moves.moves().len() < now.moves.moves().len());
        // The player's own move has already played its sound.
        let last_disc = now.moves.discs().last().filter(|_| has_moved);
        if let Some((cell, _)) = last_disc.filter(|&(_, side)| now.you != Some(side)) {
            settings.play_sound(Sound::Landing(cell));
        }
        let new_outcome =
            now.outcome.filter(|_| before.is_some_and(|before| before.outcome.is_none()));
        let is_won = new_outcome.is_some() && new_outcome == now.you.map(Outcome::Win);
        has_just_won.set(is_won || has_just_won.get_untracked() && now.outcome.is_some());
        let is_new_game =
            before.is_none_or(|before| before.outcome.is_some() && now.outcome.is_none());
        match new_outcome {
            Some(_) if is_won => settings.play_sound(Sound::Win),
            Some(Outcome::Win(_)) if now.you.is_some() => settings.play_sound(Sound::Loss),
            Some(_) => settings.play_sound(Sound::Draw),
            None if now.you.is_some() && (is_new_game || has_moved && is_my_turn(now)) => {
                settings.play_sound(Sound::YourTurn);
            }
            None => {}
        }
    };
    Effect::watch(move || snapshot.get(), on_change, false);
    has_just_won
}

/// A toolbar link to the review of a finished game.
#[component]
pub fn ReviewLink(snapshot: GameSnapshot) -> impl IntoView {
    let viewpoint = Viewpoint { side: snapshot.you, ..Viewpoint::default() };
    let href = links::review(
        snapshot.moves,
        snapshot.setup_moves,
        viewpoint,
        snapshot.ending.zip(snapshot.outcome),
    );
    view! { <a class="tool" href=href aria-label=t!(review_this_game)>{Icon::Analysis.view()}{t!(review)}</a> }
}

/// A toolbar link to the lobby.
#[component]
pub fn LobbyLink() -> impl IntoView {
    view! { <a class="tool" href=Page::Live.href()>{Icon::Play.view()}{t!(live_games)}</a> }
}
