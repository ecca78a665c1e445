//! The play page's end-of-game views: the rating change, the next game, and the share button.

use std::cmp::Ordering;

use leptos::{either::Either, prelude::*};

use super::{
    messages,
    panel::ResultCardSettled,
    slots::{self, PlaySlots},
    trophy::TrophyMoment,
};
use crate::app::{
    backup_offer::offer_backup,
    browser::document,
    components::{Confetti, Icon, Sharer, ToolButton},
    links,
    messages::{emoji_board, ending_text},
    rating::RatingBar,
    stores::{GameStore, HistoryStore},
    syncing::RecordsStore,
    upload_notice::UploadNotice,
};
use crate::engine::{Opponent, Outcome, Seat};
use crate::i18n::{join_sentences, seat_label, t};
use crate::model::{
    game_history::{NextGameOffer, PlayerResult, RatingEntry, RatingHistory},
    local_play::GameSession,
};

/// The end-of-game card: the rating change, a button for the next game, and a win's confetti and
/// trophy.
#[component]
pub fn ResultCard() -> impl IntoView {
    let (store, records) = (expect_context::<GameStore>(), RecordsStore::subscribe());
    let ratings = records.rating_history();
    let is_loaded = Memo::new(move |_| ratings.read().is_some());
    let ResultCardSettled(is_settled) = expect_context();
    Effect::new(move || is_settled.set(is_loaded.get()));
    on_cleanup(move || _ = is_settled.try_set(false));
    slots::fill(expect_context::<PlaySlots>().ending, move || store.with(session_ending_text));

    let is_win = untrack(|| match store.with(result_against_computer) {
        Some((_, result)) => result == PlayerResult::Won,
        None => store.with(|session| session.game().outcome() != Some(Outcome::Draw)),
    });
    let has_just_ended = store.take_just_ended();
    let confetti = (has_just_ended && is_win).then(Confetti);
    Effect::new(move || {
        if has_just_ended && is_loaded.get() {
            offer_backup(untrack(|| records.with(<[_]>::len)));
        }
    });
    let content =
        move || view! { <UploadNotice /><RatingChange ratings /><NextGameButton ratings /> };
    let trophy = Memo::new(move |_| {
        let (opponent, _) = store.with(result_against_computer).filter(|_| has_just_ended)?;
        let first_win = ratings.read().as_ref()?.first_win(opponent)?.id;
        (first_win == store.with(GameSession::record_id)).then_some(opponent)
    });
    let trophy = move || trophy.get().map(|opponent| view! { <TrophyMoment opponent /> });
    (move || is_loaded.get().then(content), confetti, trophy)
}

fn session_ending_text(session: &GameSession) -> Option<String> {
    ending_text(session.game(), session.setup_moves())
}

/// The computer opponent and the player's result, if this is a finished game against the computer.
fn result_against_computer(session: &GameSession) -> Option<(Opponent, PlayerResult)> {
    let opponent = session.played_against().opponent()?;
    Some((opponent, PlayerResult::for_side(session.game().outcome()?, session.player())))
}

/// The rating change. For an unrated game, a note that it was assisted, or else the running score.
#[component]
fn RatingChange(ratings: Memo<Option<RatingHistory>>) -> impl IntoView {
    let (store, history) = (expect_context::<GameStore>(), expect_context::<HistoryStore>());
    let entry =
        Memo::new(move |_| ratings.read().as_ref()?.change_for(store.with(GameSession::record_id)));
    let score = move || {
        let opponent = store.with(GameSession::played_against);
        messages::score_text(opponent, history.with(|ledger| ledger.score(opponent)))
    };
    move || match entry.get() {
        Some(RatingEntry { is_rated: true, before, after: rating, .. }) => {
            let change = rating.abs_diff(before);
            let caption = match rating.cmp(&before) {
                Ordering::Greater => t!(rating_rose, rating, change),
                Ordering::Less => t!(rating_fell, rating, change),
                Ordering::Equal => t!(your_rating, rating),
            };
            Either::Left(view! { <RatingBar before rating caption /> })
        }
        _ => Either::Right(view! {
            // The scoreboard above the board has two players' score.
            <p class="unrated" hidden=move || store.with(GameSession::played_against) == Seat::Human>
                {move || if store.with(GameSession::is_assisted) { t!(game_was_assisted).into() } else { score() }}
            </p>
        }),
    }
}

#[component]
fn NextGameButton(ratings: Memo<Option<RatingHistory>>) -> impl IntoView {
    let store = expect_context::<GameStore>();
    let next = Memo::new(move |_| {
        let chosen = store.with(GameSession::opponent);
        let last_opponent = store.with(GameSession::played_against);
        let is_rated = !store.with(GameSession::is_assisted);
        let offer = store.with(result_against_computer).and_then(|(opponent, result)| {
            Some(ratings.read().as_ref()?.offer(opponent, result, is_rated))
        });
        match offer.unwrap_or(NextGameOffer::Rematch) {
            // The player has picked another opponent since the game ended.
            _ if chosen != last_opponent => (chosen, t!(play_chosen, name = seat_label(chosen))),
            NextGameOffer::Harder(level) => {
                (Seat::Computer(level), t!(next_level, opponent = Seat::Computer(level)))
            }
            NextGameOffer::Easier(level) => {
                (Seat::Computer(level), t!(easier_opponent, opponent = Seat::Computer(level)))
            }
            NextGameOffer::Rematch => (last_opponent, t!(rematch).into()),
        }
    });
    let start_next = move |_| {
        match (store.with(GameSession::played_against), next.get().0) {
            (Seat::Human, Seat::Human) => store.two_player_rematch(),
            (_, opponent) => store.new_game_against(opponent),
        }
        // The focused button is about to disappear with the card.
        document::focus("main");
    };
    // Create a new element for each text. Updating centred text in place counts as a layout shift.
    let button =
        move |text| view! { <button class="button primary" on:click=start_next>{text}</button> };
    view! { <For each=move || [next.get().1] key=String::clone children=button /> }
}

/// A button that shares the result, an emoji board and a link to the replay.
#[component]
pub fn ShareResult() -> impl IntoView {
    let (store, sharer) = (expect_context::<GameStore>(), Sharer::new());
    view! {
        <ToolButton icon=Icon::Share label=t!(share) enabled=true on_press=move || sharer.share(store.with(share_text)) />
        {sharer.dialog()}
    }
}

fn share_text(session: &GameSession) -> String {
    let (game, opponent) = (session.game(), session.played_against());
    let result = match (result_against_computer(session), game.outcome()) {
        (Some((_, PlayerResult::Won)), _) => t!(share_text_win, opponent),
        (Some((_, PlayerResult::Lost)), _) => t!(share_text_loss, opponent),
        (Some((_, PlayerResult::Drawn)), _) => t!(share_text_draw, opponent),
        (None, Some(Outcome::Win(side))) => t!(share_text_side_won, side = session.color(side)),
        (None, _) => t!(share_text_two_player_draw).into(),
    };
    let link = links::replay(game, session.setup_moves(), session.palette(), None);
    let summary = join_sentences([result, session_ending_text(session).unwrap_or_default()]);
    [summary, emoji_board(game, session.palette()), document::absolute_url(&link)].join("\n")
}
