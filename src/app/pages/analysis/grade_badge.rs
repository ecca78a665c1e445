//! The badge that shows a move's grade.

use leptos::prelude::*;

use crate::engine::coach::{grade::Grade, judgement::Judgement};
use crate::i18n::t;

/// A grade badge. Each grade has its own symbol, so colour isn't the only cue.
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
