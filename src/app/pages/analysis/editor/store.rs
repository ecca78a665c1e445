use leptos::prelude::*;

use super::super::store::Study;
use crate::{
    engine::{Cell, Color, Game, diagram::Flaw},
    i18n::t,
    model::study::Draft,
};

/// The editor's state. The draft itself is the [`Study`]'s, and so is in the address.
#[derive(Clone, Copy)]
pub struct Editor {
    study: Study,
    pub draft: Memo<Draft>,
    pub game: Memo<Result<Game, Flaw>>,
    /// `None` takes discs off.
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

    /// One step for Undo.
    pub fn change(self, change: impl FnOnce(&mut Draft)) {
        let before = self.draft.get();
        self.amend(change);
        if self.draft.get() != before {
            self.earlier.write().push(before);
        }
    }

    /// More of the last step.
    pub fn amend(self, change: impl FnOnce(&mut Draft)) {
        self.study.notices.dismiss_brief();
        self.study.go(|state| state.draft.as_mut().map_or((), change));
    }

    /// What the brush would leave in a cell. On a disc of its own colour, it takes that off.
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

    /// A board that the followed line passes through, in either colours, keeps its game and its variations.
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
