//! The replay view for one game.

use leptos::{prelude::*, task::spawn_local};
use leptos_router::params::ParamsMap;

use super::{list_state::GameListState, messages};
use crate::app::{
    browser::{clock, document},
    components::{BoardView, CellTable, ConfirmButton, CopyButton, DiscGrid, Face, Stepper},
    links,
    messages::bad_link_text,
    page::navigate_fn,
    stores::Notice,
    syncing::{RecordsStore, SyncStore},
};
use crate::engine::{Game, Palette, ParseGameError, Seat, move_number};
use crate::i18n::t;
use crate::model::{
    protocol::ErrorCode,
    record::{GameId, Record},
    sync::SharingMode,
};

/// The game that a replay URL describes.
#[derive(Clone, Copy, PartialEq)]
pub struct ReplayLink {
    pub id: Option<GameId>,
    /// The link's legal moves, and the error if there were others.
    moves: (Game, Option<ParseGameError>),
    setup_moves: usize,
    palette: Palette,
    ended: Option<links::EarlyEnding>,
}

impl ReplayLink {
    pub fn from_query(query: &ParamsMap) -> Option<Self> {
        Some(Self {
            moves: links::parse_moves(query.get_str("pos")?),
            id: query.get_str("id").and_then(|id| id.parse().ok()),
            setup_moves: links::parse_setup_moves(query),
            palette: links::parse_palette(query),
            ended: links::parse_ending(query),
        })
    }
}

/// A board with controls to step through the game in the URL. It needs no saved record, so anyone
/// can open the link.
#[component]
pub fn Replay(link: ReplayLink, records: RecordsStore, list_state: GameListState) -> impl IntoView {
    let ReplayLink { id, moves: (full_game, link_error), setup_moves, palette, ended } = link;
    let is_replayed = move |record: &&Record| Some(record.id) == id && record.moves == full_game;
    let record =
        Memo::new(move |_| records.with(|records| records.iter().find(is_replayed).copied()));
    let step = RwSignal::new(full_game.moves().len());
    let game = Memo::new(move |_| full_game.truncated(step.get()));
    let palette = move || record.get().map_or(palette, |record| record.palette);
    let grid: Signal<_> =
        Memo::new(move |_| DiscGrid::from_game(game.get()).with_palette(palette())).into();
    let ended = move || match record.get() {
        Some(record) => messages::early_ending(&record),
        None => ended.filter(|_| full_game.outcome().is_none()),
    };
    let headline = move || match (record.get(), ended()) {
        (Some(record), _) => messages::result_text(&record),
        (None, Some(ended)) => {
            let outcome = messages::outcome_text(Some(ended.1), palette());
            [outcome, messages::early_ending_text(ended, palette())].join(" · ")
        }
        (None, None) => messages::outcome_text(full_game.outcome(), palette()),
    };
    let setup_moves = move || record.get().map_or(setup_moves, |record| record.set_up.into());
    let viewpoint = move || {
        record.get().as_ref().map(messages::viewpoint).unwrap_or_default().with_palette(palette())
    };
    let review = move || links::review(full_game, setup_moves(), viewpoint(), ended());
    let face =
        Signal::derive(move || record.get().as_ref().map_or(Seat::Human.name(), messages::face));
    let link = Signal::derive(move || {
        document::absolute_url(&links::replay(full_game, setup_moves(), palette(), ended()))
    });
    let last_move = move || {
        let Some((cell, side)) = game.get().discs().last() else {
            return t!(before_first_move).into();
        };
        let (number, count) = (move_number(step.get()), move_number(full_game.moves().len()));
        t!(replay_move, number, count, player = viewpoint().player(side), column = cell.column())
    };
    view! {
        <div class="stage replay">
            <div class="status" role="status">
                <Face name=face />
                <strong>{headline}</strong>
                <span class="status-detail">{last_move}</span>
            </div>
            <div class="stage-board">
                <BoardView grid is_main=true />
                <CellTable grid />
            </div>
            <div class="stage-panel">
                {link_error.map(|error| view! { <p class="callout" role="alert">{bad_link_text(error)}</p> })}
                <Stepper steps=Signal::derive(move || (step.get(), full_game.moves().len())) on_step=move |to| step.set(to) />
                <a class="button primary" href=review>{t!(review_this_game)}</a>
                <div class="controls">
                    <a class="button" href=list_state.href()>{t!(all_games)}</a>
                    <CopyButton text=link />
                    {move || record.get().map(|record| owner_controls(record, records, list_state))}
                </div>
            </div>
        </div>
    }
}

/// The delete button and details, shown only if the game is in this player's history.
fn owner_controls(
    record: Record,
    records: RecordsStore,
    list_state: GameListState,
) -> impl IntoView {
    let (syncing, navigate) = (SyncStore::from_context(), navigate_fn(true));
    let delete = move || {
        records.with(|records| list_state.focus_neighbour(record.id, records));
        navigate(&list_state.href());
        syncing.spawn_action(async move {
            syncing.delete(record.id).await?;
            syncing.notices.show(Notice::report(t!(game_deleted)));
            Ok(())
        });
    };
    let question = Signal::derive(move || match syncing.status() {
        _ if !document::server_stores_games() => t!(delete_local_question),
        status if status.sharing == SharingMode::On => t!(delete_everywhere_question),
        status if status.may_have_copy() => t!(delete_unsynced_question),
        _ => t!(delete_local_question),
    });
    let rejected_count = Memo::new(move |_| syncing.status().refused);
    let rejection = RwSignal::new(None);
    Effect::new(move || {
        rejected_count.read();
        spawn_local(async move {
            rejection.try_set(syncing.refusal_code(record.id).await);
        });
    });
    let rejection_text = |code| match code {
        ErrorCode::TooManyGames => t!(game_rejected_limit),
        ErrorCode::Conflict => t!(game_rejected_conflict),
        _ => t!(game_rejected_invalid),
    };
    view! {
        <ConfirmButton label=t!(delete) question confirm_label=t!(yes_delete_it) on_confirm=delete />
        <div class="small-print">
            <p>{messages::details_text(&record)}</p>
            <p>{clock::format_date_time(record.finished_at.millis())}</p>
            <p>{move || rejection.get().map(rejection_text)}</p>
        </div>
    }
}
