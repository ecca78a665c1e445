//! The lab's controls for the position and the search settings.

use leptos::prelude::*;

use super::store::Lab;
use crate::{
    app::{
        Page,
        components::{Choice, Switch, choices, with_slot},
    },
    engine::{
        Game, Palette,
        minimax::Settings,
        search_tree::{branch::DEEPEST, examples},
    },
    i18n::{SLOT, t},
};

const DEPTHS: [&str; DEEPEST as usize] = ["1", "2", "3", "4", "5", "6", "7", "8", "9"];

/// The depth and example selectors, the pruning and move-ordering switches, and buttons that take
/// back moves.
#[component]
pub fn Controls(lab: Lab) -> impl IntoView {
    let (settings, game) = (move || lab.experiment().settings, move || lab.experiment().game);
    let depths = choices(
        (1..).zip(DEPTHS).map(|(depth, name)| (depth, name, name)),
        move || settings().depth,
        move |depth| lab.change(|params| params.settings.depth = depth),
    );
    let prepared = [
        (examples::NEEDS_FIVE, t!(example_needs_five)),
        (examples::BEYOND_FIVE, t!(example_beyond_five)),
        (examples::PRUNES_MOST, t!(example_prunes_most)),
    ];
    let prepared = prepared.into_iter().filter_map(|(example, title)| {
        Some((Some((example.moves.parse::<Game>().ok()?, example.depth)), example.moves, title))
    });
    let prepared: Vec<_> = [(None, "", t!(choose_one))].into_iter().chain(prepared).collect();
    let games: Vec<_> = prepared.iter().filter_map(|&(example, ..)| example).collect();
    let prepared = choices(
        prepared,
        move || games.iter().find(|(example, _)| *example == game()).copied(),
        move |example| {
            example.map_or((), |(game, depth)| {
                lab.change(|params| {
                    (params.game, params.palette, params.settings) =
                        (game, Palette::default(), Settings::at_depth(depth))
                })
            })
        },
    );
    let truncate = move |moves| lab.change(|params| params.game = params.game.truncated(moves));
    let is_empty = move || game().moves().is_empty().then_some("true");
    let lesson = view! { <a href=Page::Guide.href() + "#minimax">{t!(read_the_lesson)}</a> };
    view! {
        <div class="lab-choices">
            <Choice id="depth" label=t!(depth) of=depths />
            <Choice id="prepared" label=t!(prepared_position) of=prepared />
        </div>
        <Switch label=t!(alpha_beta) on=Signal::derive(move || settings().pruning) on_change=move |on| lab.change(|params| params.settings.pruning = on) />
        <Switch label=t!(centre_first) on=Signal::derive(move || settings().centre_first) on_change=move |on| lab.change(|params| params.settings.centre_first = on) />
        <div class="controls">
            <button class="button" aria-disabled=is_empty on:click=move |_| truncate(game().moves().len().saturating_sub(1))>{t!(take_back)}</button>
            <button class="button" aria-disabled=is_empty on:click=move |_| truncate(0)>{t!(empty_board)}</button>
        </div>
        <p class="small-print">
            <span>{with_slot(t!(lab_key, slot = SLOT), lesson)}</span>
        </p>
    }
}
