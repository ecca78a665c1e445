//! The screen for a game by link. It needs no server: each move produces a link to send to the
//! friend.

mod store;

use leptos::{either::either, prelude::*};

use self::store::CorrespondenceStore;
use super::{
    game_screen::{GameScreen, LobbyLink, PlayerInfo, ReviewLink, StatusContent},
    messages::{GameSnapshot, invitation_headline},
    widgets::{
        ConfirmToolButton, JoinForm, NameField, ShareLinkButtons, prompt_button, resign_labels,
    },
};
use crate::app::{
    browser::document,
    components::{BoardInput, Dialog, DiscGrid, Icon, QrImage, StatusDisc, ToolButton},
    messages::FriendName,
    upload_notice::UploadNotice,
};
use crate::engine::Color;
use crate::i18n::t;
use crate::model::multiplayer::{CorrespondenceGame, GameLink};

/// What the player has to do next in a game by link.
#[derive(Clone, Copy, PartialEq)]
enum NextStep {
    /// Accept a game that this browser hasn't stored.
    Join,
    /// Make the first move of a new game, or let the friend start.
    Start,
    Move,
    /// Send the link, and wait for the friend's move.
    Send,
    /// Send the link with the player's final move or resignation.
    SendResult,
    Over,
}

impl NextStep {
    fn for_game(game: CorrespondenceGame, has_joined: bool) -> Self {
        match game.turn() {
            _ if !has_joined => Self::Join,
            Some(_) if game.is_draft => Self::Start,
            Some(side) if side == game.side => Self::Move,
            Some(_) => Self::Send,
            None if game.is_unanswered => Self::SendResult,
            None => Self::Over,
        }
    }
}

/// The screen for the game by link whose id is `game`. `link` is the link in the current URL.
#[component]
pub fn GameByLink(game: u64, link: Memo<Option<GameLink>>) -> impl IntoView {
    let store @ CorrespondenceStore { game, has_joined, .. } = CorrespondenceStore::new(game, link);
    let step = Memo::new(move |_| NextStep::for_game(game.get(), has_joined.get()));
    let snapshot =
        Memo::new(move |_| has_joined.get().then(|| GameSnapshot::from_link_game(&game.read())));
    let players = Memo::new(move |_| {
        let game = game.get();
        let friend = game.friend.map_or(t!(friend).into(), |name| name.to_string());
        let player = |color: Color, name| {
            let is_to_move = game.turn() == Some(color);
            PlayerInfo { color, name, is_to_move, is_connected: None, clock: None, wins: None }
        };
        [player(game.side, t!(you).into()), player(!game.side, friend)]
    });
    let status = Memo::new(move |_| {
        let CorrespondenceGame { side, friend, .. } = game.get();
        let invited = || StatusContent {
            disc: StatusDisc::Side(side),
            headline: invitation_headline(friend),
            detail: t!(you_are_color, side),
        };
        snapshot.get().map_or_else(invited, StatusContent::from)
    });
    let grid = DiscGrid::from_memo(Memo::new(move |_| game.read().moves));
    let playable_side = Signal::derive(move || store.playable_side());
    let input = BoardInput::new(playable_side, move |column| store.drop_disc(column));
    view! {
        <GameScreen players grid input status snapshot overlay=() revision=Signal::derive(move || step.get() as i64)>
            <LinkGamePrompt store step />
            <LinkGameTools store step />
        </GameScreen>
    }
}

/// The instructions and main buttons for the current step.
#[component]
fn LinkGamePrompt(store: CorrespondenceStore, step: Memo<NextStep>) -> impl IntoView {
    let text = move || {
        let FriendName { named: has_name, name } = FriendName::new(store.game.read().friend);
        match step.get() {
            NextStep::Join if store.game.read().moves.moves().len() > 1 => {
                t!(link_game_unknown).into()
            }
            NextStep::Join => t!(link_game_how_it_works).into(),
            NextStep::Start => t!(link_game_how_to_start).into(),
            NextStep::Move => t!(link_game_how_to_reply).into(),
            NextStep::Send => t!(link_game_send, has_name, name),
            NextStep::SendResult => t!(link_game_send_last, has_name, name),
            NextStep::Over => String::new(),
        }
    };
    let button = move |class, text, on_press: fn(CorrespondenceStore)| {
        view! { <div class="controls">{prompt_button(class, text, move || on_press(store))}</div> }
    };
    let link = Signal::derive(move || document::absolute_url(&store.href()));
    let buttons = move || {
        either!(step.get(),
            NextStep::Join => view! { <JoinForm on_join=move || store.join() /> },
            NextStep::Start => button("button", t!(let_friend_start), CorrespondenceStore::let_friend_start),
            NextStep::Move => (),
            NextStep::Send | NextStep::SendResult => view! { <ShareLinkButtons link text=|slot| t!(share_text_link_game, slot) on_sent=move || store.mark_sent() /> },
            NextStep::Over => button("button primary", t!(rematch), CorrespondenceStore::rematch),
        )
    };
    let is_over = Memo::new(move |_| matches!(step.get(), NextStep::SendResult | NextStep::Over));
    view! { <div class="prompt">{move || is_over.get().then(UploadNotice)}<p aria-live="polite">{text}</p>{buttons}</div> }
}

/// The toolbar, with its name and QR code dialogs.
#[component]
fn LinkGameTools(store: CorrespondenceStore, step: Memo<NextStep>) -> impl IntoView {
    let (name_open, qr_open) = (RwSignal::new(false), RwSignal::new(false));
    let have_both_moved = Memo::new(move |_| store.game.read().moves.moves().len() > 1);
    // The final link must be sent first, because a rematch's link doesn't say how this game ended.
    let can_rematch = Signal::derive(move || !store.game.read().has_unsent_link());
    let snapshot = move || GameSnapshot::from_link_game(&store.game.read());
    let review = move || untrack(|| view! { <ReviewLink snapshot=snapshot() /> });
    let step_tools = move || {
        either!((step.get(), have_both_moved.get()),
            (NextStep::Join, _) => (),
            (NextStep::Over, _) => review(),
            (NextStep::SendResult, _) => view! { {review()}<ToolButton icon=Icon::New label=t!(rematch) enabled=can_rematch on_press=move || store.rematch() /> },
            (_, true) => view! { <ConfirmToolButton icon=Icon::Resign labels=resign_labels() on_confirm=move || store.resign() /> },
            (_, false) => view! {
                <ConfirmToolButton icon=Icon::Close labels=[t!(discard_game), t!(discard_game_question), t!(yes_discard)] on_confirm=move || store.discard() />
            },
        )
    };
    let has_link =
        Signal::derive(move || matches!(step.get(), NextStep::Send | NextStep::SendResult));
    let show_qr = move || {
        store.mark_sent();
        qr_open.set(true);
    };
    view! {
        <div class="tool-row">
            {step_tools}
            <ToolButton icon=Icon::Settings label=t!(name_label) enabled=store.has_joined on_press=move || name_open.set(true) />
            <ToolButton icon=Icon::Scan label=t!(show_qr_code) enabled=has_link on_press=show_qr />
            <LobbyLink />
        </div>
        <Dialog title=t!(name_label) open=name_open>
            <div class="stack">
                <NameField on_enter=move || name_open.set(false) />
                <button class="button" on:click=move |_| name_open.set(false)>{t!(done)}</button>
            </div>
        </Dialog>
        <Dialog title=t!(show_qr_code) open=qr_open>
            <div class="stack link-card"><QrImage text=document::absolute_url(&store.href()) label=t!(invitation_qr_label) /></div>
        </Dialog>
    }
}
