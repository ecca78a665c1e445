//! The board editor's state and actions.

use leptos::prelude::*;

use super::super::store::Study;
use crate::{
    engine::{Cell, Color, Game, diagram::Flaw},
    i18n::t,
    model::study::Draft,
};

/// The board editor's state. The draft itself is held by `AnalysisStore`, so it is part of the URL.
#[derive(Clone, Copy)]
pub struct Editor {
    study: Study,
    pub draft: Memo<Draft>,
    /// A game that reaches the draft's board, or the reason why no game does.
    pub game: Memo<Result<Game, Flaw>>,
    /// The colour to paint with. `None` is the eraser.
    pub brush: RwSignal<Option<Color>>,
    earlier: RwSignal<Vec<Draft>>,
}

impl Editor {
    pub fn new(analysis: Study) -> Self {
        let draft = Memo::new(move |_| analysis.draft.get().unwrap_or_default());
        let undo_stack = RwSignal::new(Vec::new());
        Effect::new(move || {
            if analysis.draft.read().is_none() {
                undo_stack.set(Vec::new());
            }
        });
        let game = Memo::new(move |_| draft.get().game());
        Self {
            study: analysis,
            draft,
            game,
            brush: RwSignal::new(Some(Color::Red)),
            earlier: undo_stack,
        }
    }

    /// Changes the draft as a new undo step.
    pub fn change(self, change: impl FnOnce(&mut Draft)) {
        let before = self.draft.get();
        self.amend(change);
        if self.draft.get() != before {
            self.earlier.write().push(before);
        }
    }

    /// Changes the draft without adding an undo step.
    pub fn amend(self, change: impl FnOnce(&mut Draft)) {
        self.study.notices.dismiss_brief();
        self.study.go(|state| state.draft.as_mut().map_or((), change));
    }

    /// The disc that the brush would leave in `cell`. Painting over a disc of the brush's colour
    /// erases it.
    pub fn paint_for(self, cell: Cell) -> Option<Color> {
        self.brush.get().filter(|&color| self.draft.get().diagram.get(cell) != Some(color))
    }

    pub fn can_undo(self) -> bool {
        !self.earlier.read().is_empty()
    }

    pub fn undo(self) {
        if let Some(previous) = self.earlier.try_update(Vec::pop).flatten() {
            self.amend(|draft| *draft = previous);
        }
    }

    /// Closes the editor and analyses the draft, if it is legal. The game and its variations are
    /// kept if the selected line passes through the draft's position, even with the colours
    /// swapped.
    pub fn finish(self) {
        let (Ok(game), palette) = (self.game.get(), self.draft.get().palette()) else { return };
        let (exploration, moves) = (self.study.exploration(), game.moves().len());
        let is_on_the_line = moves >= exploration.set_up().max(1)
            && exploration.line().truncated(moves).board() == game.board();
        if is_on_the_line || self.is_as_it_was() {
            self.study.go(|state| {
                state.exploration.follow(exploration.line(), moves);
                state.viewpoint.palette = palette;
            });
            self.study.edit(None);
        } else {
            self.study.load(game, moves, palette);
        }
    }

    pub fn cancel(self) {
        if !self.is_as_it_was() {
            self.study.offer_back(t!(edits_dropped));
        }
        self.study.edit(None);
    }

    fn is_as_it_was(self) -> bool {
        let [current, original] = [self.draft.get(), self.study.as_draft()];
        (current.diagram, current.palette()) == (original.diagram, original.palette())
    }
}
