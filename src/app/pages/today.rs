//! Today: what a returning player can do now. The play page shows it when no game is under way.

use leptos::{prelude::*, task::spawn_local};

use super::{
    learn::{MAX_SESSION_CARDS, OwnGamesStore},
    live::track_open_games,
    puzzles::{PuzzleList, StreakCard, best_rush_text, download_daily, goal_text},
};
use crate::app::{
    Page,
    browser::document,
    components::{BoardView, DiscGrid, Face, Icon},
    links,
    page::navigate_fn,
    stores::{DailyStore, GameStore, ReadyStore},
    syncing::SyncStore,
};
use crate::engine::{Opponent, Seat};
use crate::i18n::{seat_description, seat_label, t};
use crate::model::{
    game_history::{RatingHistory, Trophy},
    study,
};

/// The streak, a card for each thing to do, and the trophies.
#[component]
pub fn Today() -> impl IntoView {
    let (own_games, syncing) = (OwnGamesStore::new(), SyncStore::from_context());
    let (schedule, has_schedule) = (PuzzleList::default(), RwSignal::new(false));
    let hold = expect_context::<ReadyStore>().hold();
    spawn_local(async move {
        // Without the file, the daily puzzle's card only lacks its picture.
        let (puzzles, _) = futures::join!(download_daily(), syncing.load_progress());
        schedule.try_set_value(puzzles.unwrap_or_default());
        has_schedule.try_set(true);
        drop(hold);
    });
    let ratings = own_games.records.rating_history();
    let is_loaded = Memo::new(move |_| has_schedule.get() && ratings.read().is_some());
    let store = expect_context::<GameStore>();
    let is_over = move || store.with(|session| session.game().outcome().is_some());
    let content = move || {
        let navigate = navigate_fn(false);
        let open_day = move |day| navigate(&links::past_daily_puzzle(day));
        document::scroll_into_view(".site-header");
        view! {
            <section class="today" aria-labelledby="today">
                <h2 id="today">{t!(today)}</h2>
                <StreakCard schedule on_pick=open_day />
                <ul class="row-cards">
                    <WaitingFriends />
                    <NextOpponent ratings />
                    <DailyPuzzle schedule />
                    <li>
                        <a class="card row-card" href=links::puzzle_rush()>
                            <span class="row-icon">{Icon::Timer.view()}</span>
                            <strong>{t!(puzzle_rush)}</strong>" "
                            <small>{move || own_games.progress.with(best_rush_text)}</small>" "
                            <span class="button">{t!(rush_start)}</span>
                        </a>
                    </li>
                    <DuePractice own_games />
                </ul>
                <TrophyShelf ratings />
                <h2 class="board-heading">{move || if is_over() { t!(today_last_game) } else { t!(today_or_play) }}</h2>
            </section>
        }
    };
    move || is_loaded.get().then(|| untrack(content))
}

#[component]
fn NextOpponent(ratings: Memo<Option<RatingHistory>>) -> impl IntoView {
    let store = expect_context::<GameStore>();
    let next = Memo::new(move |_| {
        ratings
            .read()
            .as_ref()
            .map(|history| (history.suggestion(), history.has_beaten(history.suggestion())))
    });
    let card = move |(next, is_beaten): (Opponent, bool)| {
        let opponent = Seat::Computer(next);
        let level =
            next.level().map(|number| t!(today_level, number, count = Opponent::LADDER.len()));
        let play = move |_| {
            store.new_game_against(opponent);
            // The button is about to disappear.
            document::focus("main");
        };
        view! {
            <button class="card row-card" on:click=play>
                <Face name=opponent.name() />
                <strong>{if is_beaten { t!(today_play_again, opponent) } else { t!(today_beat, opponent) }}</strong>" "
                <small>{level.unwrap_or(seat_description(opponent).into())}</small>" "
                <span class="button primary">{t!(today_play)}</span>
            </button>
        }
    };
    view! { <li>{move || next.get().map(card)}</li> }
}

#[component]
fn DailyPuzzle(schedule: PuzzleList) -> impl IntoView {
    let daily = expect_context::<DailyStore>();
    let puzzle =
        Memo::new(move |_| study::daily_puzzle(&schedule.read_value(), daily.today()).cloned());
    let grid = DiscGrid::from_memo(Memo::new(move |_| {
        puzzle.get().map(|puzzle| puzzle.start).unwrap_or_default()
    }));
    let solved = move || daily.result_on(daily.today()).solved;
    let detail = move || match solved() {
        Some(true) => t!(today_daily_solved).into(),
        Some(false) => t!(daily_given_up).into(),
        None => puzzle.get().map(|puzzle| goal_text(&puzzle, 0)).unwrap_or_default(),
    };
    view! {
        <li>
            <a class="card row-card" href=links::daily_puzzle()>
                <BoardView grid thumbnail=true no_animation=true />
                <strong>{t!(daily_puzzle)}</strong>" "
                <small>{detail}</small>" "
                <span class="button">{move || if solved().is_some() { t!(today_see) } else { t!(today_solve) }}</span>
            </a>
        </li>
    }
}

#[component]
fn DuePractice(own_games: OwnGamesStore) -> impl IntoView {
    let due = Memo::new(move |_| {
        own_games.schedule().map_or(0, |schedule| schedule.due.len().min(MAX_SESSION_CARDS))
    });
    view! {
        <li hidden=move || due.get() == 0>
            <a class="card row-card" href=links::practice()>
                <span class="row-icon">{Icon::Learn.view()}</span>
                <strong>{t!(today_practice)}</strong>" "
                <small>{move || t!(today_practice_due, count = due.get())}</small>" "
                <span class="button">{t!(practise)}</span>
            </a>
        </li>
    }
}

/// The games with friends in which the player has something to do.
#[component]
fn WaitingFriends() -> impl IntoView {
    let games = track_open_games();
    let waiting = Memo::new(move |_| {
        games.get().into_iter().filter(|game| game.needs_you).collect::<Vec<_>>()
    });
    let links = move || {
        waiting
            .get()
            .into_iter()
            .map(|game| view! { <a class=game.class() href=game.href.clone()>{game.caption()}</a> })
            .collect_view()
    };
    view! {
        <li class="card waiting-friends" hidden=move || waiting.read().is_empty()>
            <strong>{t!(today_friends_waiting)}</strong>
            <div>{links}</div>
        </li>
    }
}

/// A link to the ladder, with every opponent's face: in colour once its trophy is won.
#[component]
fn TrophyShelf(ratings: Memo<Option<RatingHistory>>) -> impl IntoView {
    let face = move |&opponent: &Opponent| {
        let seat = Seat::Computer(opponent);
        let is_won =
            move || ratings.read().as_ref().is_some_and(|history| history.has_beaten(opponent));
        view! {
            <span class:is-won=is_won data-trophy=Trophy::for_beating(opponent).name() title=seat_label(seat)><Face name=seat.name() /></span>
        }
    };
    let won = move || ratings.read().as_ref().map_or(0, RatingHistory::trophy_count);
    view! {
        <a class="card trophy-shelf" href=Page::Ladder.href()>
            <strong>{move || t!(trophy_count, won = won(), count = Opponent::ALL.len())}</strong>
            <span aria-hidden="true">{Opponent::ALL.iter().map(face).collect_view()}</span>
        </a>
    }
}
