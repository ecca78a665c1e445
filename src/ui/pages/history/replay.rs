use leptos::{prelude::*, task::spawn_local};

use crate::{
    browser::{
        archive::{self, Contents},
        clock, document,
    },
    engine::{Game, Outcome},
    record::{GameId, Record},
    ui::{
        Page,
        archivist::Archivist,
        components::{Board, CellTable, ConfirmButton, CopyButton, Stepper},
        links,
        stores::Notice,
        words,
    },
};

/// Steps through the game in the address. It needs no record, so its link works for anyone.
#[component]
pub fn Replay(
    whole: Game,
    /// What is wrong with the link.
    problem: Option<String>,
    id: Option<GameId>,
    set_up: usize,
    contents: ReadSignal<Option<Contents>>,
) -> impl IntoView {
    let record = Memo::new(move |_| {
        contents
            .read()
            .as_ref()?
            .records
            .iter()
            .find(|record| Some(record.id) == id && record.moves == whole)
            .copied()
    });
    let step = RwSignal::new(whole.moves().len());
    let game = Memo::new(move |_| whole.truncated(step.get()));
    let headline = move || match (record.get(), whole.outcome()) {
        (Some(record), _) => words::record_result(&record),
        (None, Some(Outcome::Win(color))) => format!("{color} won"),
        (None, Some(Outcome::Draw)) => "Drawn".into(),
        (None, None) => "An unfinished game".into(),
    };
    let set_up = move || record.get().map_or(set_up, |record| record.set_up.into());
    let review = move || {
        links::analysis(whole, set_up(), record.get().and_then(|record| record.lone_player()))
    };
    let link =
        Signal::derive(move || document::address(&links::to_game(Page::History, whole, set_up())));
    let last_move = move || match game.get().discs().last() {
        Some((cell, color)) => format!(
            "Move {} of {}: {color}, column {}.",
            step.get(),
            whole.moves().len(),
            cell.column()
        ),
        None => "Before the first move.".into(),
    };
    view! {
        <div class="stage replay">
            <div class="status" role="status">
                <strong>{headline}</strong>
                <span class="status-detail">{last_move}</span>
            </div>
            <div class="stage-board">
                <Board game main=true />
                <CellTable game />
            </div>
            <div class="stage-panel">
                {problem.map(|problem| view! { <p class="callout" role="alert">{problem}</p> })}
                <Stepper steps=Signal::derive(move || (step.get(), whole.moves().len())) on_step=move |to| step.set(to) />
                <a class="button primary" href=review>"Review this game"</a>
                <div class="controls">
                    <a class="button" href=Page::History.href()>"All games"</a>
                    <CopyButton text=link />
                    {move || record.get().map(own_game)}
                </div>
            </div>
        </div>
    }
}

/// What only the game's owner sees.
fn own_game(record: Record) -> impl IntoView {
    let (archivist, back_to_list) = (expect_context::<Archivist>(), Page::History.opener(true));
    let delete = move || {
        back_to_list();
        archivist.attempt(async move {
            archivist
                .delete(record.id)
                .await
                .map(|()| archivist.notices.show(Notice::report("Game deleted.")))
        });
    };
    let refusal = RwSignal::new(None);
    spawn_local(
        async move { drop(refusal.try_set(archive::refusal(record.id).await.ok().flatten())) },
    );
    view! {
        <ConfirmButton label="Delete" question="Delete this game, here and on your linked devices?" answer="Yes, delete it" on_confirm=delete />
        <div class="small-print">
            <p>{words::record_facts(&record)}</p>
            <p>{clock::date_and_time(record.finished_at.millis())}</p>
            <p>{move || refusal.get().map(|reason| format!("In this browser only. The server would not take it: {reason}."))}</p>
        </div>
    }
}
