//! The analysis page's state and actions.

use std::cell::Cell;

use leptos::prelude::*;
use leptos_router::params::ParamsMap;

use super::{
    address::{Overlay, Place, Task, Topic},
    review::Review,
};
use crate::{
    app::{
        browser::document,
        solver::{self, Scoring},
        stores::{Notice, Notices, Stalled},
    },
    engine::{
        Color, Column, Game, Outcome, Palette, ParseGameError,
        coach::{hint::Hint, judgement::Judgement},
    },
    i18n::{Player, Viewpoint, t},
    model::{
        record::Ending,
        study::{Draft, Exploration, Variations},
    },
};

thread_local! {
    /// The page's most recent state. It is restored when the page is opened with no query, so that
    /// navigating away and back doesn't lose the player's work.
    static LEFT: Cell<Option<Place>> = const { Cell::new(None) };
}

/// The analysis page's state. Every update is also written to the URL.
#[derive(Clone, Copy)]
pub struct Study {
    place: RwSignal<Place>,
    exploration: Memo<Exploration>,
    pub viewpoint: Memo<Viewpoint>,
    pub overlay: Memo<Overlay>,
    pub coaching: Memo<Option<(Topic, Task)>>,
    pub draft: Memo<Option<Draft>>,
    /// The error in the moves of the link that opened the page, if any.
    pub problem: RwSignal<Option<ParseGameError>>,
    pub review: Review,
    pub shown: Memo<Game>,
    pub scoring: Memo<Scoring>,
    pub best_line: Memo<Option<Game>>,
    pub stalled: Stalled,
    pub notices: Notices,
}

impl Study {
    pub fn new(query: Memo<ParamsMap>) -> Self {
        let (state, error) = query.with_untracked(Place::read);
        let last_state =
            LEFT.take().filter(|_| query.read_untracked().to_query_string().is_empty());
        if let Some(link) = last_state.as_ref().map(Place::link) {
            Effect::new(move || document::replace_address(&link));
        }
        let state = last_state.unwrap_or(state);
        let (state, error) = (RwSignal::new(state), RwSignal::new(error));
        Effect::new(move || LEFT.set(Some(state.get()).filter(|state| *state != Place::default())));
        let open = move |query: &ParamsMap| {
            let (new_state, new_error) = Place::read(query);
            state.set(new_state);
            error.set(new_error);
        };
        Effect::watch(move || query.get(), move |query, _, _| open(query), false);

        let exploration = Memo::new(move |_| state.read().exploration.clone());
        let overlay = Memo::new(move |_| state.read().overlay);
        let shown = Memo::new(move |_| exploration.read().shown());
        let review = Review::of(Memo::new(move |_| {
            exploration.with(|exploration| (exploration.game(), exploration.set_up()))
        }));
        let best_line_request =
            Memo::new(move |_| (overlay.get() == Overlay::BestLine).then(|| shown.get()));
        Self {
            place: state,
            exploration,
            viewpoint: Memo::new(move |_| state.read().viewpoint),
            overlay,
            coaching: Memo::new(move |_| state.read().coaching),
            draft: Memo::new(move |_| state.read().draft),
            problem: error,
            review,
            shown,
            scoring: review.scores(shown),
            best_line: solver::best_line(best_line_request),
            stalled: expect_context(),
            notices: expect_context(),
        }
    }

    pub fn exploration(self) -> Exploration {
        self.exploration.get()
    }

    pub fn ending(self) -> Option<(Ending, Outcome)> {
        self.place.read().ending()
    }

    /// A warning with the number of the link's variations that were dropped, if any were.
    pub fn lines_left_out(self) -> Option<String> {
        let count = self.place.read().lines_left_out;
        (count > 0).then(|| t!(variations_left_out, count, limit = Variations::MOST))
    }

    pub fn player(self, side: Color) -> Player {
        self.viewpoint.get().player(side)
    }

    pub fn palette(self) -> Palette {
        self.viewpoint.get().palette
    }

    pub fn color(self, side: Color) -> Color {
        self.palette().color_of(side)
    }

    /// A link to the page in its current state.
    pub fn link(self) -> String {
        self.place.read().link()
    }

    /// Changes the state, clears any warnings about the link, and updates the URL.
    pub fn go(self, change: impl FnOnce(&mut Place)) {
        self.place.update(|state| {
            state.lines_left_out = 0;
            change(state);
        });
        self.problem.set(None);
        document::replace_address(&untrack(|| self.link()));
    }

    /// Changes the exploration and closes the coach.
    pub fn change(self, change: impl FnOnce(&mut Exploration)) {
        self.go(|state| {
            change(&mut state.exploration);
            state.coaching = None;
        });
    }

    /// Opens the coach on `topic`, or closes the coach if `None`.
    pub fn discuss(self, topic: Option<Topic>) {
        self.go(|state| state.coaching = topic.map(|topic| (topic, Task::Look)));
        Self::show_the_board();
    }

    pub fn play(self, column: Column) {
        // Dismiss any undo notice, because restoring the earlier state would lose this move.
        self.notices.dismiss_brief();
        self.change(|exploration| {
            if exploration.play(column).is_err() {
                self.notices.show(Notice::brief(t!(too_many_variations, limit = Variations::MOST)));
            }
        });
    }

    /// Shows `message` with an action that restores the current state. Call this before a
    /// destructive change.
    pub fn offer_back(self, message: &'static str) {
        let previous = self.place.get_untracked();
        let restore = move || {
            if !self.place.is_disposed() {
                self.go(|state| *state = previous.clone());
            }
        };
        self.notices.show(Notice::brief(message).with_action(t!(bring_it_back), restore));
    }

    /// Replaces the game on the board.
    pub fn load(self, game: Game, set_up: usize, palette: Palette) {
        let viewpoint = Viewpoint::default().shown_in(palette);
        self.open(Place {
            exploration: Exploration::of(game, set_up),
            viewpoint,
            ..Place::default()
        });
    }

    /// Replaces the whole state, and offers an undo if any moves would be lost.
    pub fn open(self, new_state: Place) {
        let current = self.exploration.get_untracked();
        let is_lost = |&line: &Game| new_state.exploration.variations().through(line).is_none();
        if current.variations().lines().iter().chain([&current.game()]).any(is_lost) {
            self.offer_back(t!(game_replaced));
        }
        self.go(|state| *state = new_state);
        Self::show_the_board();
    }

    /// Opens the editor on `draft`, or closes the editor if `None`.
    pub fn edit(self, draft: Option<Draft>) {
        self.go(|state| (state.draft, state.coaching) = (draft, None));
        Self::show_the_board();
    }

    /// The position on the board, as a draft for the editor.
    pub fn as_draft(self) -> Draft {
        Draft::of(self.shown.get(), self.palette())
    }

    /// Moves the focus and scrolls to the top, because the focused button may be removed with its
    /// panel.
    fn show_the_board() {
        document::focus("main");
        document::reveal(".site-header");
    }

    pub fn go_to_move(self, moves: usize) {
        self.go(|state| {
            state.exploration.go_to_move(moves);
            (state.overlay, state.coaching) = (Overlay::Reason, None);
        });
        document::reveal(".stage-board");
    }

    /// The move numbers of the key moments that are shown for the viewpoint's side, in order.
    pub fn key_moments(self) -> Vec<usize> {
        let story = self.review.story.read();
        let moments = story.iter().flat_map(|story| story.for_side(self.viewpoint.get().side));
        moments.map(|moment| moment.lead.number()).collect()
    }

    /// The side to move and its best move, if the board shows a set-up position with no moves
    /// played.
    pub fn advice(self) -> Option<(Color, Hint)> {
        let is_set_up = self
            .exploration
            .with(|exploration| exploration.set_up() > 0 && exploration.steps().0 == 0);
        let position = self.shown.get().position().ok().filter(|_| is_set_up)?;
        Some((position.to_move(), Hint::of(position, self.scoring.get().complete()?)?))
    }

    /// The judgement of the last move shown, if that move is part of the game and not a variation.
    pub fn last_judgement(self) -> Option<Judgement> {
        let shown = self.shown.get();
        self.review.judgement(shown.moves().len()).filter(|judgement| judgement.after == shown)
    }
}
