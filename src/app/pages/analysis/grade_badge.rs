use leptos::prelude::*;

use crate::{
    engine::coach::{grade::Grade, judgement::Judgement},
    i18n::t,
};

/// Each grade has its own sign as well as its colour.
pub fn grade_badge(judgement: Judgement, with_name: bool) -> impl IntoView {
    let (sign, name) = match judgement.grade {
        Grade::Best => ("✓", t!(grade_best)),
        Grade::Inaccuracy => ("?!", t!(grade_inaccuracy)),
        Grade::Mistake => ("?", t!(grade_mistake)),
        Grade::Blunder => ("??", t!(grade_blunder)),
    };
    let deep_class = if judgement.is_deep() { " deep" } else { "" };
    view! {
        <span class=format!("grade {}{deep_class}", judgement.grade.name())>
            <span aria-hidden="true">{sign}</span>
            <span class:visually-hidden=!with_name>{format!(" {name} ")}</span>
        </span>
    }
}
