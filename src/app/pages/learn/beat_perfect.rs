//! "Beat Perfect": a game as Red from the empty board, in which the coach stops at every slip.

use leptos::prelude::*;

use super::{
    exercise::{BoardContent, ExerciseAction, ExerciseStore, ExerciseView, default_hint},
    routes,
};
use crate::app::{
    browser::document, components::Icon, links, page::navigate_fn, stores::ProgressStore,
    syncing::SyncStore,
};
use crate::engine::{Cell, Color, ColumnScores, Game, Score, course::ExerciseTask, move_number};
use crate::i18n::t;
use crate::model::study::{CourseProgress, Exercise};

/// The most moves that Red needs against the best defence.
const LONGEST_WIN: usize = move_number(Cell::COUNT - 1);

/// The game against Perfect, continued from `start`. The URL holds the moves, so a reload resumes.
#[component]
pub fn BeatPerfect(start: Game) -> impl IntoView {
    let progress = SyncStore::from_context().progress();
    let fresh = Exercise::from_start(Color::Red, ExerciseTask::BeatPerfect);
    let store = ExerciseStore::new(BoardContent::Exercise(fresh.resumed_at(start)), move |run| {
        progress.record_slip(&run);
        progress
            .add(progress.with(|entries| CourseProgress(entries).perfect_entry(&run)).as_slice());
    });
    let run = Memo::new(move |_| store.exercise.get().unwrap_or(fresh));
    let unfinished =
        Memo::new(move |_| Some(run.get().game).filter(|game| game.outcome().is_none()));
    Effect::new(move || {
        document::replace_url(&routes::perfect_href(unfinished.get().unwrap_or_default()))
    });
    // A link may hold moves that have already given up the win.
    Effect::new(move || {
        let best = store.scoring.get().final_scores().and_then(ColumnScores::best);
        if best.is_some_and(|best| best <= Score::DRAW) && run.get_untracked().is_players_turn() {
            store.set_content(BoardContent::Exercise(fresh));
        }
    });
    let subtitle = move || {
        let number =
            move_number(run.get().game.moves().len() + usize::from(unfinished.get().is_some()));
        t!(
            perfect_subtitle,
            number,
            depth = progress.with(|entries| CourseProgress(entries).perfect_depth())
        )
    };
    let text = move || match run.get() {
        run if !run.is_clean() => t!(perfect_helped_run),
        run if run.game == run.start => t!(perfect_intro),
        _ => t!(perfect_keep_going),
    };
    let open = navigate_fn(false);
    let analyse = move || open(&links::analysis(run.get().shown(), 0, store.viewpoint()));
    view! {
        <ExerciseView
            store
            subtitle=Signal::derive(subtitle)
            text=Signal::derive(move || text().to_owned())
            hint=default_hint(store)
            back=ExerciseAction::new(|| t!(analyse), move || run.get().shown() != Game::new(), analyse)
            next=ExerciseAction::new(|| t!(drill_restart), || true, move || store.set_content(BoardContent::Exercise(fresh)))
        />
    }
}

/// The overview's card: how deep the player has got, or the trophy for winning with no help.
#[component]
pub fn BeatPerfectCard(progress: ProgressStore) -> impl IntoView {
    let depth = move || progress.with(|entries| CourseProgress(entries).perfect_depth());
    let has_won =
        move || progress.with(|entries| CourseProgress(entries).perfect_result()) == Some(true);
    let status = move || match depth() {
        _ if has_won() => t!(perfect_achieved).into(),
        0 => t!(perfect_about).into(),
        moves => t!(perfect_depth, moves, limit = LONGEST_WIN),
    };
    let filled = move || if has_won() { LONGEST_WIN } else { depth() };
    view! {
        <section class="card beat-perfect" class:achieved=has_won>
            <h2>{move || has_won().then(|| Icon::Trophy.view())}{t!(perfect_heading)}</h2>
            <p id="perfect-depth">{status}</p>
            <progress aria-labelledby="perfect-depth" max=LONGEST_WIN.to_string() value=move || filled().to_string()></progress>
            <a class="button" href=routes::perfect_href(Game::new())>{t!(perfect_play)}</a>
        </section>
    }
}
