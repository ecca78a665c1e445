//! A list item for one parsed game, with a preview and the actions that it offers.

use leptos::prelude::*;

use super::{editor, parser_messages, store::AnalysisStore, url_state::AnalysisUrlState};
use crate::app::components::{BoardView, DiscGrid};
use crate::engine::{Game, Palette};
use crate::formats::parser::{Ambiguity, ParseError, ParsedGame};
use crate::i18n::t;
use crate::model::study::BoardDraft;

/// The action of a button on a parsed entry.
#[derive(Clone)]
enum EntryAction {
    Load(Game, Palette),
    /// Open the query string of a pasted link.
    Open(String),
    Edit(BoardDraft),
}

pub fn entry_view(analysis: AnalysisStore, entry: ParsedGame) -> impl IntoView {
    let (setup_moves, buttons) = (entry.setup_moves, actions(&entry));
    let button = move |(action, label): (EntryAction, String)| {
        let on_click = move |_| match &action {
            &EntryAction::Load(game, palette) => analysis.load(game, setup_moves, palette),
            EntryAction::Open(query) => analysis.open(AnalysisUrlState::from_query_string(query)),
            &EntryAction::Edit(draft) => analysis.set_draft(Some(draft)),
        };
        view! { <button class="button primary" on:click=on_click>{label}</button> }
    };
    let preview = match &entry.game {
        &Err(ParseError::ImpossibleBoard(diagram, flaw)) => {
            Some((editor::diagram_grid(diagram), editor::flaw_marks(diagram, flaw)))
        }
        _ => usable_game(&entry)
            .map(|game| (DiscGrid::from_game(game).with_palette(entry.palette), Vec::new())),
    };
    view! {
        <li>
            {preview.map(|(grid, marks)| view! { <BoardView grid marks /> })}
            <div>
                <p>{parser_messages::entry_text(&entry)}</p>
                <div class="controls">{buttons.into_iter().map(button).collect_view()}</div>
            </div>
        </li>
    }
}

/// The entry's game. A game with extra moves after its end is truncated there.
fn usable_game(entry: &ParsedGame) -> Option<Game> {
    entry.game.as_ref().map_or_else(ParseError::finished_prefix, |&game| Some(game))
}

fn actions(entry: &ParsedGame) -> Vec<(EntryAction, String)> {
    let palette = entry.palette;
    let with_turn = |game: Game, palette: Palette| {
        let side = palette.color_of(game.side_to_move());
        (EntryAction::Load(game, palette), t!(analyse_with_turn, side))
    };
    match (&entry.game, entry.ambiguity, &entry.query) {
        (Ok(_), _, Some(query)) => {
            vec![(EntryAction::Open(query.clone()), t!(analyse_game).into())]
        }
        (&Ok(game), Some(Ambiguity::FirstPlayer { game: alternative, .. }), _) => {
            vec![with_turn(game, palette), with_turn(alternative, palette.swapped())]
        }
        (&Ok(game), ..) => vec![(EntryAction::Load(game, palette), t!(analyse_game).into())],
        (&Err(ParseError::ImpossibleBoard(diagram, _)), ..) => {
            let draft = BoardDraft { diagram, turn: None };
            vec![(EntryAction::Edit(draft), t!(fix_in_the_editor).into())]
        }
        (Err(problem), ..) => match problem.finished_prefix() {
            Some(game) => vec![(EntryAction::Load(game, palette), t!(truncate_and_analyse).into())],
            None => Vec::new(),
        },
    }
}
