//! The prompt in the middle of a room's panel: what the player needs to know or answer next.

use leptos::{either::either, prelude::*};

use super::{invitation::room_url, store::RoomStore};
use crate::app::{
    api,
    components::Dialog,
    links,
    messages::FriendName,
    pages::live::{
        messages::{claim_wait_text, format_clock},
        widgets::{JoinForm, ShareLinkButtons, prompt_button},
    },
    settings::DeviceLinkPanel,
    upload_notice::UploadNotice,
};
use crate::engine::Color;
use crate::i18n::{join_sentences, t};
use crate::model::protocol::{RoomStatus, RoomView};

/// Which buttons the prompt shows.
#[derive(Clone, Copy, PartialEq)]
enum PromptAction {
    None,
    ShareLink,
    Join,
    /// A spectator may be one of the players, in another browser.
    ReclaimSeat,
    AnswerDraw,
    Claim,
    Rematch,
    AnswerRematch,
    WithdrawRematch,
    Invite,
    BackToStandings,
}

/// A message and buttons for the room's current state, such as a draw offer to answer.
#[component]
pub fn RoomPrompt(store: RoomStore, room: Memo<RoomView>) -> impl IntoView {
    let prompt = Memo::new(move |_| {
        let room = room.get();
        match (room.status, room.you) {
            (RoomStatus::Waiting, Some(_)) => (String::new(), PromptAction::ShareLink),
            (RoomStatus::Waiting, None) => (String::new(), PromptAction::Join),
            (RoomStatus::Over, _) | (_, None) if room.tournament.is_some() => {
                (String::new(), PromptAction::BackToStandings)
            }
            (RoomStatus::Playing, None) => (t!(you_are_watching).into(), PromptAction::ReclaimSeat),
            (RoomStatus::Over, None) => (String::new(), PromptAction::None),
            (RoomStatus::Playing, Some(you)) => prompt_during_game(store, &room, you),
            (RoomStatus::Over, Some(you)) => prompt_after_game(&room, you),
        }
    });
    let action = Memo::new(move |_| prompt.read().1);
    // A tournament shows this notice at its end, because erasing would take the player out of it.
    let has_result =
        Memo::new(move |_| room.read().record.is_some() && room.read().tournament.is_none());
    let standings = move || room.read().tournament.map(links::tournament);
    let button =
        move |class, text, action: fn(RoomStore)| prompt_button(class, text, move || action(store));
    let primary = move |text, action| button("button primary", text, action);
    let secondary = move |text, action| button("button", text, action);
    let decline: fn(RoomStore) = |store| store.send_command(api::decline_offer);
    let rematch: fn(RoomStore) = |store| store.send_command(api::offer_rematch);
    let claim: fn(RoomStore) = |store| store.send_command(api::claim_game);
    let command_buttons = move |action| match action {
        PromptAction::None
        | PromptAction::ShareLink
        | PromptAction::Invite
        | PromptAction::BackToStandings
        | PromptAction::Join
        | PromptAction::ReclaimSeat => Vec::new(),
        PromptAction::AnswerDraw => vec![
            primary(t!(accept), |store| store.send_command(api::offer_draw)),
            secondary(t!(decline), decline),
        ],
        PromptAction::Claim => vec![primary(t!(claim_game), claim)],
        PromptAction::Rematch => vec![primary(t!(rematch), rematch)],
        // No "Decline" button here, because the offer may arrive just as the player is about to tap
        // "Rematch".
        PromptAction::AnswerRematch => vec![primary(t!(accept_rematch), rematch)],
        PromptAction::WithdrawRematch => vec![secondary(t!(withdraw_offer), decline)],
    };
    let buttons = move |action| {
        either!(action,
            PromptAction::ShareLink => view! { <ShareLinkButtons link=room_url(store) text=|slot| t!(share_text_invitation, slot) /> },
            PromptAction::Invite => view! { <div class="controls"><a class="button primary" href=links::live(links::INVITE_FRAGMENT)>{t!(invite_a_friend)}</a></div> },
            PromptAction::BackToStandings => view! { <div class="controls"><a class="button primary" href=standings>{t!(back_to_standings)}</a></div> },
            PromptAction::Join => view! { <JoinForm on_join=move || store.join() /> },
            PromptAction::ReclaimSeat => ReclaimSeat(),
            action => view! { <div class="controls">{command_buttons(action)}</div> },
        )
    };
    view! {
        <div class=move || if matches!(action.get(), PromptAction::AnswerDraw | PromptAction::AnswerRematch | PromptAction::Claim) { "prompt has-question" } else { "prompt" }>
            {move || has_result.get().then(UploadNotice)}
            // A countdown would interrupt a screen reader every second.
            <p aria-live=move || if room.read().forfeit_in.is_some() { "off" } else { "polite" }>{move || prompt.read().0.clone()}</p>
            // Recreate the buttons for each action, so that a key press meant for the previous
            // prompt doesn't answer this one.
            <For each=move || [action.get()] key=|&action| action as u8 children=buttons />
        </div>
    }
}

/// A button that tells a player who is watching their own game how to get their seat back.
#[component]
fn ReclaimSeat() -> impl IntoView {
    let open = RwSignal::new(false);
    view! {
        <div class="controls">
            <button class="button" on:click=move |_| open.set(true)>{t!(is_this_your_game)}</button>
        </div>
        <Dialog title=t!(is_this_your_game) open>
            <p>{t!(reclaim_seat)}</p>
            <DeviceLinkPanel />
        </Dialog>
    }
}

fn prompt_during_game(store: RoomStore, room: &RoomView, you: Color) -> (String, PromptAction) {
    let friend = room.seat(!you);
    let FriendName { named: has_name, name } = FriendName::new(friend.name);
    match (room.offer, room.claim_in.map(|time| store.connection.remaining(time))) {
        (Some(side), _) if side != you => {
            (t!(friend_offers_draw, has_name, name), PromptAction::AnswerDraw)
        }
        _ if let Some(time) = room.forfeit_in => {
            let time = format_clock(store.connection.remaining(time));
            let text = match room.turn() == Some(you) {
                true => t!(first_move_yours, time),
                false if has_name => t!(first_move_theirs, name, time),
                false => t!(first_move_theirs, name = t!(former_player), time),
            };
            (text, PromptAction::None)
        }
        (_, Some(0)) if friend.connected => {
            (t!(friend_inactive, has_name, name), PromptAction::Claim)
        }
        (_, Some(0)) => (t!(friend_not_back, has_name, name), PromptAction::Claim),
        (Some(_), _) => (t!(you_offer_a_draw).into(), PromptAction::None),
        (None, claim_in) if !friend.connected => {
            // Don't mention claiming if the friend's clock will run out first.
            let is_sooner = |&time: &i64| !room.ticking || Some(time) < friend.time_left;
            let wait = room.claim_in.filter(is_sooner).and(claim_in).map(claim_wait_text);
            let away = t!(friend_is_away, has_name, name);
            (join_sentences([away, wait.unwrap_or_default()]), PromptAction::None)
        }
        _ if room.clock.is_some() && !room.ticking => {
            (t!(clocks_start_later).into(), PromptAction::None)
        }
        _ => (String::new(), PromptAction::None),
    }
}

fn prompt_after_game(room: &RoomView, you: Color) -> (String, PromptAction) {
    let friend = room.seat(!you);
    let FriendName { named: has_name, name } = FriendName::new(friend.name);
    match room.offer {
        _ if !friend.taken => (String::new(), PromptAction::Invite),
        Some(side) if side == you => {
            (t!(you_offer_a_rematch, has_name, name), PromptAction::WithdrawRematch)
        }
        Some(_) => (t!(friend_offers_rematch, has_name, name), PromptAction::AnswerRematch),
        None => {
            let (won, lost, drawn) = (room.seat(you).wins, friend.wins, room.draws);
            (t!(running_score, has_name, name, won, lost, drawn), PromptAction::Rematch)
        }
    }
}
