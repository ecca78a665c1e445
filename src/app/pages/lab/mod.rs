//! The minimax lab, at `/minimax`: an interactive view of the search that the opponents run.

mod chart;
mod controls;
mod decision;
mod explanation;
mod leaf;
mod messages;
mod steps;
mod store;
mod tree;
mod watch;

use leptos::prelude::*;

use self::{
    chart::Chart,
    controls::Controls,
    decision::{Decision, LabBoard, LabStatus, Truth},
    steps::Steps,
    store::Lab,
    tree::Tree,
    watch::Watch,
};
use crate::app::{Page, components::Later};

/// The lab page: a board with minimax's score for each column, and cards that explore the search.
#[component]
pub fn LabPage() -> impl IntoView {
    let lab = Lab::new(Page::Lab.query());
    let results = Truth::new(lab);
    view! {
        <div class="stage study">
            <Later><LabStatus lab results /></Later>
            <Later><LabBoard lab results /></Later>
            <div class="stage-panel">
                <Later><Decision lab results /></Later>
                <Later><Controls lab /></Later>
            </div>
        </div>
        <div class="cards">
            <Later><Tree lab played=results.column() /></Later>
            <Later><Steps lab /></Later>
            <Later><Chart lab /></Later>
            <Later><Watch lab /></Later>
        </div>
    }
}
