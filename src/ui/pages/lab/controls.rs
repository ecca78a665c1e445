use leptos::prelude::*;

use super::store::Lab;
use crate::{
    engine::{
        Game,
        lab::{branch::DEEPEST, examples},
        minimax::Settings,
    },
    ui::{
        Page,
        components::{Choice, Switch, choices},
    },
};

const DEPTHS: [&str; DEEPEST as usize] = ["1", "2", "3", "4", "5", "6", "7", "8", "9"];

#[component]
pub fn Controls(lab: Lab) -> impl IntoView {
    let (settings, game) = (move || lab.experiment().settings, move || lab.experiment().game);
    let depths = choices(
        (1..).zip(DEPTHS).map(|(depth, name)| (depth, name, name)),
        move || settings().depth,
        move |depth| lab.change(|it| it.settings.depth = depth),
    );
    let prepared = examples::ALL.iter().filter_map(|it| {
        Some((Some((it.moves.parse::<Game>().ok()?, it.depth)), it.moves, it.title))
    });
    let prepared: Vec<_> = [(None, "", "Choose one…")].into_iter().chain(prepared).collect();
    let games: Vec<_> = prepared.iter().filter_map(|&(example, ..)| example).collect();
    let prepared = choices(
        prepared,
        move || games.iter().find(|(example, _)| *example == game()).copied(),
        move |example| {
            example.map_or((), |(game, depth)| {
                lab.change(|it| (it.game, it.settings) = (game, Settings::at_depth(depth)))
            })
        },
    );
    let keep = move |moves| lab.change(|it| it.game = it.game.truncated(moves));
    let is_empty = move || game().moves().is_empty().then_some("true");
    view! {
        <div class="lab-choices">
            <Choice id="depth" label="Depth" of=depths />
            <Choice id="prepared" label="Prepared position" of=prepared />
        </div>
        <Switch label="Alpha-beta pruning" on=Signal::derive(move || settings().pruning) on_change=move |on| lab.change(|it| it.settings.pruning = on) />
        <Switch label="Try the centre first" on=Signal::derive(move || settings().centre_first) on_change=move |on| lab.change(|it| it.settings.centre_first = on) />
        <div class="controls">
            <button class="button" aria-disabled=is_empty on:click=move |_| keep(game().moves().len().saturating_sub(1))>"Take back"</button>
            <button class="button" aria-disabled=is_empty on:click=move |_| keep(0)>"Empty board"</button>
        </div>
        <p class="small-print">
            <span>
                "Over each column is minimax’s score, and under that the solver’s truth. “Win 3” is a win on the third ply. New to this? "
                <a href=Page::Guide.href() + "#minimax">"Read the lesson"</a>"."
            </span>
        </p>
    }
    .into_any()
}
