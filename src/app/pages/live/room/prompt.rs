//! The prompt in the middle of a room's panel: what the player needs to know or answer next.

use leptos::{either::either, prelude::*};

use super::{invitation::link, store::RoomStore};
use crate::{
    app::{
        api, links,
        messages::Called,
        pages::live::{messages::wait_to_claim, pieces::SendButtons},
        upload_notice::UploadNotice,
    },
    engine::Color,
    i18n::{sentences, t},
    model::protocol::{RoomView, Stage},
};

/// Which buttons the prompt shows.
#[derive(Clone, Copy, PartialEq)]
enum Action {
    None,
    Send,
    Join,
    AnswerDraw,
    Claim,
    Rematch,
    AnswerRematch,
    Withdraw,
    Invite,
}

/// A message and buttons for the room's current state, such as a draw offer to answer.
#[component]
pub fn Prompt(store: RoomStore, room: Memo<RoomView>) -> impl IntoView {
    let prompt = Memo::new(move |_| {
        let room = room.get();
        match (room.status, room.you) {
            (Stage::Waiting, you) => {
                (String::new(), if you.is_some() { Action::Send } else { Action::Join })
            }
            (Stage::Playing, None) => (t!(you_are_watching).into(), Action::None),
            (Stage::Over, None) => (String::new(), Action::None),
            (Stage::Playing, Some(you)) => in_play(store, &room, you),
            (Stage::Over, Some(you)) => afterwards(&room, you),
        }
    });
    let action = Memo::new(move |_| prompt.read().1);
    let has_result = Memo::new(move |_| room.read().record.is_some());
    let button = move |class: &'static str, text: &'static str, on_press: fn(RoomStore)| {
        view! { <button class=class on:click=move |_| on_press(store)>{text}</button> }
    };
    let (primary, secondary) = ("button primary", "button");
    let decline: fn(RoomStore) = |store| store.ask(api::decline_offer);
    let rematch: fn(RoomStore) = |store| store.ask(api::offer_rematch);
    let button_specs = move |action| -> Vec<(_, _, fn(RoomStore))> {
        match action {
            Action::None | Action::Send | Action::Invite => Vec::new(),
            Action::Join => vec![(primary, t!(join), RoomStore::join)],
            Action::AnswerDraw => vec![
                (primary, t!(accept), |store| store.ask(api::offer_draw)),
                (secondary, t!(decline), decline),
            ],
            Action::Claim => vec![(primary, t!(claim), |store| store.ask(api::claim_game))],
            Action::Rematch => vec![(primary, t!(rematch), rematch)],
            // No "Decline" button here, because the offer may arrive just as the player is about to
            // tap "Rematch".
            Action::AnswerRematch => vec![(primary, t!(accept_rematch), rematch)],
            Action::Withdraw => vec![(secondary, t!(withdraw), decline)],
        }
    };
    let buttons = move |action| {
        either!(action,
            Action::Send => view! { <SendButtons link=link(store) text=|slot| t!(invitation_text, slot) /> },
            Action::Invite => view! { <div class="controls"><a class=primary href=links::live(links::INVITE)>{t!(invite_a_friend)}</a></div> },
            action => view! {
                <div class="controls">{button_specs(action).into_iter().map(|(class, text, on_press)| button(class, text, on_press)).collect_view()}</div>
            },
        )
    };
    view! {
        <div class=move || if matches!(action.get(), Action::AnswerDraw | Action::AnswerRematch | Action::Claim) { "prompt asks" } else { "prompt" }>
            {move || has_result.get().then(UploadNotice)}
            <p aria-live="polite">{move || prompt.read().0.clone()}</p>
            // Recreate the buttons for each action, so that a key press meant for the previous
            // prompt doesn't answer this one.
            <For each=move || [action.get()] key=|&action| action as u8 children=buttons />
        </div>
    }
}

fn in_play(store: RoomStore, room: &RoomView, you: Color) -> (String, Action) {
    let Called { named, name } = Called::by(room.seat(!you).name);
    match (room.offer, room.claim_in.map(|time| store.count_down(time))) {
        (Some(side), _) if side != you => (t!(offers_a_draw, named, name), Action::AnswerDraw),
        (_, Some(0)) if room.seat(!you).connected => {
            (t!(has_not_moved, named, name), Action::Claim)
        }
        (_, Some(0)) => (t!(has_gone, named, name), Action::Claim),
        (Some(_), _) => (t!(you_offer_a_draw).into(), Action::None),
        (None, claim_in) if !room.seat(!you).connected => {
            // Don't mention claiming if the friend's clock will run out first.
            let is_sooner = |&time: &i64| !room.ticking || Some(time) < room.seat(!you).time_left;
            let wait = room.claim_in.filter(is_sooner).and(claim_in).map(wait_to_claim);
            (sentences([t!(is_away_now, named, name), wait.unwrap_or_default()]), Action::None)
        }
        _ if room.clock.is_some() && !room.ticking => (t!(clocks_start_later).into(), Action::None),
        _ => (String::new(), Action::None),
    }
}

fn afterwards(room: &RoomView, you: Color) -> (String, Action) {
    let (friend, drawn) = (room.seat(!you), room.draws);
    let Called { named, name } = Called::by(friend.name);
    match room.offer {
        _ if !friend.taken => (String::new(), Action::Invite),
        Some(side) if side == you => (t!(you_offer_a_rematch, named, name), Action::Withdraw),
        Some(_) => (t!(offers_a_rematch, named, name), Action::AnswerRematch),
        None => (
            t!(running_score, named, name, won = room.seat(you).wins, lost = friend.wins, drawn),
            Action::Rematch,
        ),
    }
}
