//! The screen for a game by link. It needs no server: each move produces a link to send to the
//! friend.

mod store;

use leptos::{either::either, prelude::*};

use self::store::LinkStore;
use super::{
    messages::{Scene, invites_you},
    pieces::{AskingTool, NameField, SendButtons, resigning},
    table::{Card, GamesTool, ReviewTool, Table, Words},
};
use crate::{
    app::{
        browser::document,
        components::{Dialog, Hand, Icon, Picture, QrImage, Token, Tool},
        messages::Called,
        upload_notice::UploadNotice,
    },
    engine::Color,
    i18n::t,
    model::multiplayer::{Correspondence, Letter},
};

/// What the player has to do next in a game by link.
#[derive(Clone, Copy, PartialEq)]
enum Step {
    /// Accept a game that this browser hasn't stored.
    Join,
    /// Make the first move of a new game, or let the friend start.
    Begin,
    Move,
    /// Send the link, and wait for the friend's move.
    Send,
    /// Send the link with the player's final move or resignation.
    SendTheEnd,
    Over,
}

impl Step {
    fn of(game: Correspondence, has_joined: bool) -> Self {
        match game.turn() {
            _ if !has_joined => Self::Join,
            Some(_) if game.is_draft => Self::Begin,
            Some(side) if side == game.side => Self::Move,
            Some(_) => Self::Send,
            None if game.is_unanswered => Self::SendTheEnd,
            None => Self::Over,
        }
    }
}

/// The screen for the game by link whose id is `game`. `link` is the link in the current URL.
#[component]
pub fn GameByLink(game: u64, letter: Memo<Option<Letter>>) -> impl IntoView {
    let store @ LinkStore { game, has_joined, .. } = LinkStore::follow(game, letter);
    let step = Memo::new(move |_| Step::of(game.get(), has_joined.get()));
    let snapshot = Memo::new(move |_| has_joined.get().then(|| Scene::by_link(&game.read())));
    let players = Memo::new(move |_| {
        let game = game.get();
        let friend = game.friend.map_or(t!(friend).into(), |name| name.to_string());
        let player = |color: Color, name| {
            let is_to_move = game.turn() == Some(color);
            Card { color, name, is_to_move, is_connected: None, clock: None, wins: None }
        };
        [player(game.side, t!(you).into()), player(!game.side, friend)]
    });
    let status = Memo::new(move |_| {
        let Correspondence { side, friend, .. } = game.get();
        let invited = || Words {
            token: Token::Side(side),
            headline: invites_you(friend),
            detail: t!(you_are, side),
        };
        snapshot.get().map_or_else(invited, Words::from)
    });
    let picture = Picture::following(Memo::new(move |_| game.read().moves));
    let input =
        Hand::new(Signal::derive(move || store.holding()), move |column| store.drop_disc(column));
    let overlay = move || {
        (step.get() == Step::Join)
            .then(|| view! { <div class="card invitation"><NameField on_enter=move || store.join() /></div> })
    };
    view! {
        <Table cards=players picture hand=input words=status scene=snapshot overlay revision=Signal::derive(move || step.get() as i64)>
            <Prompt store step />
            <Tools store step />
        </Table>
    }
}

/// The instructions and main buttons for the current step.
#[component]
fn Prompt(store: LinkStore, step: Memo<Step>) -> impl IntoView {
    let text = move || {
        let Called { named, name } = Called::by(store.game.read().friend);
        match step.get() {
            Step::Join if store.game.read().moves.moves().len() > 1 => {
                t!(letter_from_elsewhere).into()
            }
            Step::Join => t!(letter_how_it_works).into(),
            Step::Begin => t!(letter_how_to_begin).into(),
            Step::Move => t!(letter_how_to_answer).into(),
            Step::Send => t!(letter_to_send, named, name),
            Step::SendTheEnd => t!(letter_ends_game, named, name),
            Step::Over => String::new(),
        }
    };
    let button = move |class: &'static str, text: &'static str, on_press: fn(LinkStore)| {
        view! { <div class="controls"><button class=class on:click=move |_| on_press(store)>{text}</button></div> }
    };
    let link = Signal::derive(move || document::address(&store.href()));
    let buttons = move || {
        either!(step.get(),
            Step::Join => button("button primary", t!(join), LinkStore::join),
            Step::Begin => button("button", t!(let_friend_begin), LinkStore::let_friend_begin),
            Step::Move => (),
            Step::Send | Step::SendTheEnd => view! { <SendButtons link text=|slot| t!(letter_text, slot) on_sent=move || store.note_sent() /> },
            Step::Over => button("button primary", t!(rematch), LinkStore::rematch),
        )
    };
    let is_over = Memo::new(move |_| matches!(step.get(), Step::SendTheEnd | Step::Over));
    view! { <div class="prompt">{move || is_over.get().then(UploadNotice)}<p aria-live="polite">{text}</p>{buttons}</div> }
}

/// The toolbar, with its name and QR code dialogs.
#[component]
fn Tools(store: LinkStore, step: Memo<Step>) -> impl IntoView {
    let (name_open, qr_open) = (RwSignal::new(false), RwSignal::new(false));
    let have_both_moved = Memo::new(move |_| store.game.read().moves.moves().len() > 1);
    // The final link must be sent first, because a rematch's link doesn't say how this game ended.
    let can_rematch = Signal::derive(move || !store.game.read().owes_a_link());
    let review =
        move || untrack(|| view! { <ReviewTool scene=Scene::by_link(&store.game.read()) /> });
    let step_tools = move || {
        either!((step.get(), have_both_moved.get()),
            (Step::Join, _) => (),
            (Step::Over, _) => review(),
            (Step::SendTheEnd, _) => view! { {review()}<Tool icon=Icon::New label=t!(rematch) enabled=can_rematch on_press=move || store.rematch() /> },
            (_, true) => view! { <AskingTool icon=Icon::Resign words=resigning() on_confirm=move || store.resign() /> },
            (_, false) => view! {
                <AskingTool icon=Icon::Close words=[t!(forget_game), t!(forget_question), t!(yes_forget)] on_confirm=move || store.discard() />
            },
        )
    };
    let has_link = Signal::derive(move || matches!(step.get(), Step::Send | Step::SendTheEnd));
    let show_qr = move || {
        store.note_sent();
        qr_open.set(true);
    };
    view! {
        <div class="tool-row">
            {step_tools}
            <Tool icon=Icon::Settings label=t!(name) enabled=store.has_joined on_press=move || name_open.set(true) />
            <Tool icon=Icon::Scan label=t!(show_qr_code) enabled=has_link on_press=show_qr />
            <GamesTool />
        </div>
        <Dialog title=t!(name) open=name_open>
            <div class="stack">
                <NameField on_enter=move || name_open.set(false) />
                <button class="button" on:click=move |_| name_open.set(false)>{t!(done)}</button>
            </div>
        </Dialog>
        <Dialog title=t!(show_qr_code) open=qr_open>
            <div class="stack link-card"><QrImage text=document::address(&store.href()) label=t!(qr_of_the_link) /></div>
        </Dialog>
    }
}
