//! The prompt in the middle of a room's panel: what the player needs to know or answer next.

use leptos::{either::either, prelude::*};

use super::{invitation::room_url, store::RoomStore};
use crate::{
    app::{
        api, links,
        messages::FriendName,
        pages::live::{messages::claim_wait_text, widgets::ShareLinkButtons},
        upload_notice::UploadNotice,
    },
    engine::Color,
    i18n::{join_sentences, t},
    model::protocol::{RoomStatus, RoomView},
};

/// Which buttons the prompt shows.
#[derive(Clone, Copy, PartialEq)]
enum PromptAction {
    None,
    ShareLink,
    Join,
    AnswerDraw,
    Claim,
    Rematch,
    AnswerRematch,
    WithdrawRematch,
    Invite,
}

/// A message and buttons for the room's current state, such as a draw offer to answer.
#[component]
pub fn RoomPrompt(store: RoomStore, room: Memo<RoomView>) -> impl IntoView {
    let prompt = Memo::new(move |_| {
        let room = room.get();
        match (room.status, room.you) {
            (RoomStatus::Waiting, you) => (
                String::new(),
                if you.is_some() { PromptAction::ShareLink } else { PromptAction::Join },
            ),
            (RoomStatus::Playing, None) => (t!(you_are_watching).into(), PromptAction::None),
            (RoomStatus::Over, None) => (String::new(), PromptAction::None),
            (RoomStatus::Playing, Some(you)) => prompt_during_game(store, &room, you),
            (RoomStatus::Over, Some(you)) => prompt_after_game(&room, you),
        }
    });
    let action = Memo::new(move |_| prompt.read().1);
    let has_result = Memo::new(move |_| room.read().record.is_some());
    let button = move |class: &'static str, text: &'static str, on_press: fn(RoomStore)| {
        view! { <button class=class on:click=move |_| on_press(store)>{text}</button> }
    };
    let (primary, secondary) = ("button primary", "button");
    let decline: fn(RoomStore) = |store| store.send_command(api::decline_offer);
    let rematch: fn(RoomStore) = |store| store.send_command(api::offer_rematch);
    let button_specs = move |action| -> Vec<(_, _, fn(RoomStore))> {
        match action {
            PromptAction::None | PromptAction::ShareLink | PromptAction::Invite => Vec::new(),
            PromptAction::Join => vec![(primary, t!(join), RoomStore::join)],
            PromptAction::AnswerDraw => vec![
                (primary, t!(accept), |store| store.send_command(api::offer_draw)),
                (secondary, t!(decline), decline),
            ],
            PromptAction::Claim => {
                vec![(primary, t!(claim_game), |store| store.send_command(api::claim_game))]
            }
            PromptAction::Rematch => vec![(primary, t!(rematch), rematch)],
            // No "Decline" button here, because the offer may arrive just as the player is about to
            // tap "Rematch".
            PromptAction::AnswerRematch => vec![(primary, t!(accept_rematch), rematch)],
            PromptAction::WithdrawRematch => vec![(secondary, t!(withdraw_offer), decline)],
        }
    };
    let buttons = move |action| {
        either!(action,
            PromptAction::ShareLink => view! { <ShareLinkButtons link=room_url(store) text=|slot| t!(share_text_invitation, slot) /> },
            PromptAction::Invite => view! { <div class="controls"><a class=primary href=links::live(links::INVITE_FRAGMENT)>{t!(invite_a_friend)}</a></div> },
            action => view! {
                <div class="controls">{button_specs(action).into_iter().map(|(class, text, on_press)| button(class, text, on_press)).collect_view()}</div>
            },
        )
    };
    view! {
        <div class=move || if matches!(action.get(), PromptAction::AnswerDraw | PromptAction::AnswerRematch | PromptAction::Claim) { "prompt has-question" } else { "prompt" }>
            {move || has_result.get().then(UploadNotice)}
            <p aria-live="polite">{move || prompt.read().0.clone()}</p>
            // Recreate the buttons for each action, so that a key press meant for the previous
            // prompt doesn't answer this one.
            <For each=move || [action.get()] key=|&action| action as u8 children=buttons />
        </div>
    }
}

fn prompt_during_game(store: RoomStore, room: &RoomView, you: Color) -> (String, PromptAction) {
    let FriendName { named, name } = FriendName::new(room.seat(!you).name);
    match (room.offer, room.claim_in.map(|time| store.remaining(time))) {
        (Some(side), _) if side != you => {
            (t!(friend_offers_draw, has_name = named, name), PromptAction::AnswerDraw)
        }
        (_, Some(0)) if room.seat(!you).connected => {
            (t!(friend_inactive, has_name = named, name), PromptAction::Claim)
        }
        (_, Some(0)) => (t!(friend_not_back, has_name = named, name), PromptAction::Claim),
        (Some(_), _) => (t!(you_offer_a_draw).into(), PromptAction::None),
        (None, claim_in) if !room.seat(!you).connected => {
            // Don't mention claiming if the friend's clock will run out first.
            let is_sooner = |&time: &i64| !room.ticking || Some(time) < room.seat(!you).time_left;
            let wait = room.claim_in.filter(is_sooner).and(claim_in).map(claim_wait_text);
            (
                join_sentences([
                    t!(friend_is_away, has_name = named, name),
                    wait.unwrap_or_default(),
                ]),
                PromptAction::None,
            )
        }
        _ if room.clock.is_some() && !room.ticking => {
            (t!(clocks_start_later).into(), PromptAction::None)
        }
        _ => (String::new(), PromptAction::None),
    }
}

fn prompt_after_game(room: &RoomView, you: Color) -> (String, PromptAction) {
    let (friend, drawn) = (room.seat(!you), room.draws);
    let FriendName { named, name } = FriendName::new(friend.name);
    match room.offer {
        _ if !friend.taken => (String::new(), PromptAction::Invite),
        Some(side) if side == you => {
            (t!(you_offer_a_rematch, has_name = named, name), PromptAction::WithdrawRematch)
        }
        Some(_) => (t!(friend_offers_rematch, has_name = named, name), PromptAction::AnswerRematch),
        None => (
            t!(
                running_score,
                has_name = named,
                name,
                won = room.seat(you).wins,
                lost = friend.wins,
                drawn
            ),
            PromptAction::Rematch,
        ),
    }
}
