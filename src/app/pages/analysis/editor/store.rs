//! The board editor's state and actions.

use leptos::prelude::*;

use super::super::store::AnalysisStore;
use crate::app::browser::document;
use crate::engine::{Cell, Color, Game, diagram::DiagramError};
use crate::i18n::t;
use crate::model::study::BoardDraft;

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
        let is_on_the_line = moves >= exploration.setup_moves().max(1)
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
        let is_by_keyboard = document::find(":focus-visible").is_some();
        self.analysis.set_draft(None);
        if is_by_keyboard {
            request_animation_frame(|| document::focus("#edit-board"));
        }
    }

    fn is_unchanged(self) -> bool {
        let [current, original] = [self.draft.get(), self.analysis.to_draft()];
        (current.diagram, current.palette()) == (original.diagram, original.palette())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::testing::{Browser, click_notice, column, game, notices, query};

    /// Opens the editor on the position that `href` shows.
    fn open(href: &'static str) -> EditorStore {
        let analysis = AnalysisStore::new(&query(href));
        analysis.set_draft(Some(analysis.to_draft()));
        EditorStore::new(analysis)
    }

    fn paint(editor: EditorStore, number: usize, color: Color) {
        editor
            .update(|draft| draft.diagram.set(Cell::new(column(number), 1).unwrap(), Some(color)));
    }

    #[test]
    fn only_an_edit_that_changes_the_board_is_an_undo_step() {
        let _browser = Browser::with_tab();
        let editor = open("");
        paint(editor, 1, Color::Red);
        paint(editor, 1, Color::Red);
        editor.undo();
        assert_eq!(editor.draft.get().diagram.disc_count(), 0);
        assert!(!editor.can_undo());
    }

    #[test]
    fn only_a_legal_board_is_analysed_and_its_discs_count_as_set_up() {
        let _browser = Browser::with_tab();
        let editor = open("");
        paint(editor, 1, Color::Red);
        paint(editor, 2, Color::Red);
        editor.finish();
        assert!(editor.analysis.draft.get().is_some());
        paint(editor, 2, Color::Yellow);
        editor.finish();
        let exploration = editor.analysis.exploration();
        assert_eq!((exploration.game(), exploration.setup_moves()), (game("12"), 2));
        assert!(editor.analysis.draft.get().is_none());
    }

    #[test]
    fn a_board_from_later_in_the_game_keeps_the_game() {
        let _browser = Browser::with_tab();
        let editor = open("?pos=44&game=4453");
        paint(editor, 5, Color::Red);
        editor.finish();
        let exploration = editor.analysis.exploration();
        assert_eq!((exploration.shown(), exploration.game()), (game("445"), game("4453")));
        assert!(notices().is_empty());
    }

    #[test]
    fn cancelled_edits_can_be_brought_back() {
        let _browser = Browser::with_tab();
        let editor = open("");
        paint(editor, 1, Color::Red);
        editor.cancel();
        assert!(editor.analysis.draft.get().is_none());
        click_notice("Bring it back");
        assert_eq!(editor.draft.get().diagram.disc_count(), 1);
    }
}
