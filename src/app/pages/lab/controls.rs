//! The lab's controls for the position and the search settings.

use leptos::prelude::*;

use super::store::LabStore;
use crate::app::{
    Page,
    components::{Select, Switch, select_options, with_slot},
};
use crate::engine::{
    Game, Palette,
    minimax::MinimaxSettings,
    search_tree::{branch::MAX_DEPTH, examples},
};
use crate::i18n::{SLOT, t};

const DEPTHS: [&str; MAX_DEPTH as usize] = ["1", "2", "3", "4", "5", "6", "7", "8", "9"];

/// The depth and example selectors, the pruning and move-ordering switches, and buttons that take
/// back moves.
#[component]
pub fn LabControls(lab: LabStore) -> impl IntoView {
    let (settings, game) = (move || lab.params().settings, move || lab.params().game);
    let depths = select_options(
        (1..).zip(DEPTHS).map(|(depth, name)| (depth, name, name)),
        move || settings().depth,
        move |depth| lab.update(|params| params.settings.depth = depth),
    );
    let examples = [
        (examples::NEEDS_FIVE_PLIES, t!(example_needs_depth_5)),
        (examples::BEYOND_FIVE_PLIES, t!(example_fails_depth_5)),
        (examples::PRUNES_MOST, t!(example_prunes_most)),
    ];
    let parsed = examples.into_iter().filter_map(|(example, title)| {
        Some((Some((example.moves.parse::<Game>().ok()?, example.depth)), example.moves, title))
    });
    let choices: Vec<_> = [(None, "", t!(choose_one))].into_iter().chain(parsed).collect();
    let games: Vec<_> = choices.iter().filter_map(|&(example, ..)| example).collect();
    let example_options = select_options(
        choices,
        move || games.iter().find(|(example, _)| *example == game()).copied(),
        move |example| {
            let Some((game, depth)) = example else { return };
            lab.update(|params| {
                (params.game, params.palette) = (game, Palette::default());
                params.settings = MinimaxSettings::at_depth(depth);
            });
        },
    );
    let truncate = move |moves| lab.update(|params| params.game = params.game.truncated(moves));
    let aria_disabled = move || game().moves().is_empty().then_some("true");
    let lesson = view! { <a href=Page::Guide.href() + "#minimax">{t!(lab_guide_link)}</a> };
    view! {
        <div class="lab-options">
            <Select id="depth" label=t!(depth) options=depths />
            <Select id="prepared" label=t!(example_position) options=example_options />
        </div>
        <Switch label=t!(alpha_beta) checked=Signal::derive(move || settings().pruning) on_change=move |on| lab.update(|params| params.settings.pruning = on) />
        <Switch label=t!(centre_first) checked=Signal::derive(move || settings().centre_first) on_change=move |on| lab.update(|params| params.settings.centre_first = on) />
        <div class="controls">
            <button class="button" aria-disabled=aria_disabled on:click=move |_| truncate(game().moves().len().saturating_sub(1))>{t!(lab_undo)}</button>
            <button class="button" aria-disabled=aria_disabled on:click=move |_| truncate(0)>{t!(empty_board)}</button>
        </div>
        <p class="small-print">
            <span>{with_slot(t!(lab_legend, slot = SLOT), lesson)}</span>
        </p>
    }
}
