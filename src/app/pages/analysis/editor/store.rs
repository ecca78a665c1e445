//! The board editor's state and actions.

use leptos::prelude::*;

use super::super::store::AnalysisStore;
use crate::{
    engine::{Cell, Color, Game, diagram::DiagramError},
    i18n::t,
    model::study::BoardDraft,
};

/// The board editor's state. The draft itself is held by `AnalysisStore`, so it is part of the URL.
#[derive(Clone, Copy)]
pub struct EditorStore {
    analysis: AnalysisStore,
    pub draft: Memo<BoardDraft>,
    /// A game that reaches the draft's board, or the reason why no game does.
    pub game: Memo<Result<Game, DiagramError>>,
    /// The colour to paint with. `None` is the eraser.
    pub brush: RwSignal<Option<Color>>,
    undo_stack: RwSignal<Vec<BoardDraft>>,
}

impl EditorStore {
    pub fn new(analysis: AnalysisStore) -> Self {
        let draft = Memo::new(move |_| analysis.draft.get().unwrap_or_default());
        let undo_stack = RwSignal::new(Vec::new());
        Effect::new(move || {
            if analysis.draft.read().is_none() {
                undo_stack.set(Vec::new());
            }
        });
        let game = Memo::new(move |_| draft.get().game());
        Self { analysis, draft, game, brush: RwSignal::new(Some(Color::Red)), undo_stack }
    }

    /// Changes the draft as a new undo step.
    pub fn update(self, change: impl FnOnce(&mut BoardDraft)) {
        let before = self.draft.get();
        self.amend(change);
        if self.draft.get() != before {
            self.undo_stack.write().push(before);
        }
    }

    /// Changes the draft without adding an undo step.
    pub fn amend(self, change: impl FnOnce(&mut BoardDraft)) {
        self.analysis.notices.dismiss_brief();
        self.analysis.update(|state| state.draft.as_mut().map_or((), change));
    }

    /// The disc that the brush would leave in `cell`. Painting over a disc of the brush's colour
    /// erases it.
    pub fn paint_for(self, cell: Cell) -> Option<Color> {
        self.brush.get().filter(|&color| self.draft.get().diagram.get(cell) != Some(color))
    }

    pub fn can_undo(self) -> bool {
        !self.undo_stack.read().is_empty()
    }

    pub fn undo(self) {
        if let Some(previous) = self.undo_stack.try_update(Vec::pop).flatten() {
            self.amend(|draft| *draft = previous);
        }
    }

    /// Closes the editor and analyses the draft, if it is legal. The game and its variations are
    /// kept if the selected line passes through the draft's position, even with the colours
    /// swapped.
    pub fn finish(self) {
        let (Ok(game), palette) = (self.game.get(), self.draft.get().palette()) else { return };
        let (exploration, moves) = (self.analysis.exploration(), game.moves().len());
        let is_on_the_line = moves >= exploration.set_up().max(1)
            && exploration.line().truncated(moves).board() == game.board();
        if is_on_the_line || self.is_unchanged() {
            self.analysis.update(|state| {
                state.exploration.follow(exploration.line(), moves);
                state.viewpoint.palette = palette;
            });
            self.analysis.set_draft(None);
        } else {
            self.analysis.load(game, moves, palette);
        }
    }

    pub fn cancel(self) {
        if !self.is_unchanged() {
            self.analysis.offer_undo(t!(edits_discarded));
        }
        self.analysis.set_draft(None);
    }

    fn is_unchanged(self) -> bool {
        let [current, original] = [self.draft.get(), self.analysis.to_draft()];
        (current.diagram, current.palette()) == (original.diagram, original.palette())
    }
}
