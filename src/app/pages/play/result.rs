//! The play page's end-of-game views: the rating change, the next game, and the share button.

use leptos::{either::Either, prelude::*};

use super::{
    messages,
    panel::{CardIsIn, Ending},
};
use crate::{
    app::{
        Page,
        backup_offer::offer_backup,
        browser::document,
        components::{Confetti, Icon, Sharer, Tool},
        links,
        messages::{emoji_board, how_it_ended},
        rating::RatingBar,
        stores::{GameStore, History},
        syncing::Records,
        upload_notice::UploadNotice,
    },
    engine::{Opponent, Outcome, Seat},
    i18n::{seat_label, sentences, t},
    model::{
        game_history::{Offer, RatingHistory, Step, Verdict},
        local_play::Session,
    },
};

/// The end-of-game card: the rating change, a button for the next game, and confetti for a win.
#[component]
pub fn ResultCard() -> impl IntoView {
    let (store, records) = (expect_context::<GameStore>(), Records::follow());
    let ratings = records.progress();
    let is_loaded = Memo::new(move |_| ratings.read().is_some());
    let CardIsIn(is_settled) = expect_context();
    Effect::new(move || is_settled.set(is_loaded.get()));
    let Ending(text) = expect_context();
    Effect::new(move || text.set(store.with(ending)));
    on_cleanup(move || _ = (is_settled.try_set(false), text.try_set(None)));

    let is_win = untrack(|| match store.with(against_computer) {
        Some((_, verdict)) => verdict == Verdict::Won,
        None => store.with(|session| session.game().outcome() != Some(Outcome::Draw)),
    });
    let has_just_ended = store.take_ending();
    let confetti = (has_just_ended && is_win).then(Confetti);
    Effect::new(move || {
        if has_just_ended && is_loaded.get() {
            offer_backup(untrack(|| records.with(<[_]>::len)));
        }
    });
    let content =
        move || view! { <UploadNotice /><Gain progress=ratings /><NextStep progress=ratings /> };
    (move || is_loaded.get().then(content), confetti)
}

fn ending(session: &Session) -> Option<String> {
    how_it_ended(session.game(), session.set_up_moves())
}

/// The computer opponent and the player's result, if this is a finished game against the computer.
fn against_computer(session: &Session) -> Option<(Opponent, Verdict)> {
    Some((session.rival().opponent()?, Verdict::of(session.game().outcome()?, session.player())))
}

/// The rating change. For an unrated game, a note that it was assisted, or else the running score.
#[component]
fn Gain(progress: Memo<Option<RatingHistory>>) -> impl IntoView {
    let (store, history) = (expect_context::<GameStore>(), expect_context::<History>());
    let step = Memo::new(move |_| progress.read().as_ref()?.step(store.with(Session::record_id)));
    let score = move || {
        let opponent = store.with(Session::rival);
        messages::score(opponent, history.with(|ledger| ledger.score(opponent)))
    };
    move || match step.get() {
        Some(Step { is_rated: true, before, after: rating, .. }) => {
            let change = rating.abs_diff(before);
            let caption = match rating.cmp(&before) {
                std::cmp::Ordering::Greater => t!(rating_rose, rating, change),
                std::cmp::Ordering::Less => t!(rating_fell, rating, change),
                std::cmp::Ordering::Equal => t!(your_rating, rating),
            };
            Either::Left(view! { <RatingBar before rating caption /> })
        }
        _ => Either::Right(view! {
            <p class="unrated">
                {move || if store.with(Session::is_assisted) { t!(game_was_assisted).into() } else { score() }}
            </p>
        }),
    }
}

#[component]
fn NextStep(progress: Memo<Option<RatingHistory>>) -> impl IntoView {
    let store = expect_context::<GameStore>();
    let next = Memo::new(move |_| {
        let (chosen, last_opponent) = store.with(|session| (session.opponent(), session.rival()));
        let offer = store.with(against_computer).and_then(|(opponent, verdict)| {
            Some(progress.read().as_ref()?.offer(
                opponent,
                verdict,
                !store.with(Session::is_assisted),
            ))
        });
        let against = |level, text_for: fn(Seat) -> String| {
            (Seat::Computer(level), text_for(Seat::Computer(level)))
        };
        match offer.unwrap_or(Offer::Rematch) {
            // The player has picked another opponent since the game ended.
            _ if chosen != last_opponent => (chosen, t!(play_chosen, name = seat_label(chosen))),
            Offer::Harder(level) => against(level, |opponent| t!(next_level, opponent)),
            Offer::Easier(level) => against(level, |opponent| t!(easier_opponent, opponent)),
            Offer::Rematch => (last_opponent, t!(rematch).into()),
        }
    });
    let start_next = move |_| {
        store.challenge(next.get().0);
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
        <Tool icon=Icon::Share label=t!(share) enabled=true on_press=move || sharer.share(store.with(shared_text)) />
        {sharer.dialog()}
    }
}

fn shared_text(session: &Session) -> String {
    let (game, opponent) = (session.game(), session.rival());
    let result = match (against_computer(session), game.outcome()) {
        (Some((_, Verdict::Won)), _) => t!(shared_win, opponent),
        (Some((_, Verdict::Lost)), _) => t!(shared_loss, opponent),
        (Some((_, Verdict::Drawn)), _) => t!(shared_draw, opponent),
        (None, Some(Outcome::Win(side))) => t!(shared_side_won, side = session.color(side)),
        (None, _) => t!(shared_two_drew).into(),
    };
    let link = document::address(&links::to_game(
        Page::History,
        game,
        session.set_up_moves(),
        session.palette(),
    ));
    let summary = sentences([result, ending(session).unwrap_or_default()]);
    [summary, emoji_board(game, session.palette()), link].join("\n")
}
