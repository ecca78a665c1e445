//! A list item for one parsed game, with a preview and the actions that it offers.

use leptos::prelude::*;

use super::{address::Place, editor, read_report, store::Study};
use crate::{
    app::components::{Board, Picture},
    engine::{Game, Palette},
    formats::parser::{Doubt, Entry, Problem},
    i18n::t,
    model::study::Draft,
};

/// The action of a button on a parsed entry.
#[derive(Clone)]
enum Way {
    Load(Game, Palette),
    /// Open the query string of a pasted link.
    Open(String),
    Edit(Draft),
}

pub fn entry(analysis: Study, entry: Entry) -> impl IntoView {
    let (set_up, buttons) = (entry.set_up, ways(&entry));
    let button = move |(action, label): (Way, String)| {
        let on_click = move |_| match &action {
            &Way::Load(game, palette) => analysis.load(game, set_up, palette),
            Way::Open(query) => analysis.open(Place::of_query(query)),
            &Way::Edit(draft) => analysis.edit(Some(draft)),
        };
        view! { <button class="button primary" on:click=on_click>{label}</button> }
    };
    let preview = match &entry.game {
        &Err(Problem::Impossible(diagram, flaw)) => {
            Some((editor::picture(diagram), editor::blame(diagram, flaw)))
        }
        _ => usable(&entry).map(|game| (Picture::of(game).shown_in(entry.palette), Vec::new())),
    };
    view! {
        <li>
            {preview.map(|(picture, marks)| view! { <Board picture marks /> })}
            <div>
                <p>{read_report::entry(&entry)}</p>
                <div class="controls">{buttons.into_iter().map(button).collect_view()}</div>
            </div>
        </li>
    }
}

/// The entry's game. A game with extra moves after its end is truncated there.
fn usable(entry: &Entry) -> Option<Game> {
    entry.game.as_ref().map_or_else(Problem::cut, |&game| Some(game))
}

fn ways(entry: &Entry) -> Vec<(Way, String)> {
    let palette = entry.palette;
    let with_turn = |game: Game, palette: Palette| {
        let side = palette.color_of(game.next_side());
        (Way::Load(game, palette), t!(analyse_with_turn, side))
    };
    match (&entry.game, entry.doubt, &entry.query) {
        (Ok(_), _, Some(query)) => vec![(Way::Open(query.clone()), t!(analyse_it).into())],
        (&Ok(game), Some(Doubt::Starter { game: alternative, .. }), _) => {
            vec![with_turn(game, palette), with_turn(alternative, palette.swapped())]
        }
        (&Ok(game), ..) => vec![(Way::Load(game, palette), t!(analyse_it).into())],
        (&Err(Problem::Impossible(diagram, _)), ..) => {
            vec![(Way::Edit(Draft { diagram, said: None }), t!(fix_in_the_editor).into())]
        }
        (Err(problem), ..) => Vec::from_iter(
            problem.cut().map(|game| (Way::Load(game, palette), t!(cut_and_analyse).into())),
        ),
    }
}
