//! The minimax lab, at `/minimax`: an interactive view of the search that the opponents run.

mod chart;
mod computer_match;
mod controls;
mod decision;
mod explanation;
mod leaf;
mod messages;
mod steps;
mod store;
mod tree;

use leptos::prelude::*;

use self::{
    chart::PruningChart,
    computer_match::ComputerMatch,
    controls::LabControls,
    decision::{DecisionCard, LabBoard, LabResults, LabStatus},
    steps::LabSteps,
    store::LabStore,
    tree::LabTree,
};
use crate::app::{Page, components::Deferred};

/// The lab page: a board with minimax's score for each column, and cards that explore the search.
#[component]
pub fn LabPage() -> impl IntoView {
    let lab = LabStore::new(Page::Lab.query());
    let results = LabResults::new(lab);
    view! {
        <div class="stage study">
            <Deferred><LabStatus lab results /></Deferred>
            <Deferred><LabBoard lab results /></Deferred>
            <div class="stage-panel">
                <Deferred><DecisionCard lab results /></Deferred>
                <Deferred><LabControls lab /></Deferred>
            </div>
        </div>
        <div class="cards">
            <Deferred><LabTree lab played=results.chosen_column() /></Deferred>
            <Deferred><LabSteps lab /></Deferred>
            <Deferred><PruningChart lab /></Deferred>
            <Deferred><ComputerMatch lab /></Deferred>
        </div>
    }
}
