//! `/minimax`: the search that the opponents run, laid open.

mod chart;
mod controls;
mod decision;
mod leaf;
mod steps;
mod store;
mod tree;
mod watch;
mod words;

use leptos::prelude::*;
use leptos_router::hooks::use_location;

use self::{
    chart::Chart,
    controls::Controls,
    decision::{Decision, LabBoard, LabStatus, Truth},
    steps::Steps,
    store::Lab,
    tree::Tree,
    watch::Watch,
};
use crate::ui::on_demand::{OnDemand, Part};

#[component]
pub fn LabPage() -> impl IntoView {
    view! {
        <h1 class="visually-hidden">"The minimax lab"</h1>
        <OnDemand part=Part::Lab />
    }
}

#[component]
pub fn LabBody() -> impl IntoView {
    let lab = Lab::new(use_location().query);
    let truth = Truth::new(lab);
    view! {
        <div class="stage study lab">
            <LabStatus lab truth />
            <LabBoard lab truth />
            <div class="stage-panel">
                <Decision lab truth />
                <Controls lab />
            </div>
        </div>
        <div class="cards">
            <Tree lab />
            <Steps lab />
            <Chart lab />
            <Watch lab />
        </div>
    }
}
