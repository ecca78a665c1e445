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
    /// The page as it was last. Its link in the navigation leads back to that, so that no tap loses a player's work.
    static LEFT: Cell<Option<Place>> = const { Cell::new(None) };
}

/// The analysis page's state.
#[derive(Clone, Copy)]
pub struct Study {
    place: RwSignal<Place>,
    exploration: Memo<Exploration>,
    pub viewpoint: Memo<Viewpoint>,
    pub overlay: Memo<Overlay>,
    pub coaching: Memo<Option<(Topic, Task)>>,
    pub draft: Memo<Option<Draft>>,
    /// What is wrong with the link.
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

    /// Says how many of the link's variations are missing, if any are.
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

    /// The link that opens the page as it is now.
    pub fn link(self) -> String {
        self.place.read().link()
    }

    pub fn go(self, change: impl FnOnce(&mut Place)) {
        self.place.update(|state| {
            state.lines_left_out = 0;
            change(state);
        });
        self.problem.set(None);
        document::replace_address(&untrack(|| self.link()));
    }

    pub fn change(self, change: impl FnOnce(&mut Exploration)) {
        self.go(|state| {
            change(&mut state.exploration);
            state.coaching = None;
        });
    }

    /// Hands the board to the coach, or with `None` takes it back.
    pub fn discuss(self, topic: Option<Topic>) {
        self.go(|state| state.coaching = topic.map(|topic| (topic, Task::Look)));
        Self::show_the_board();
    }

    pub fn play(self, column: Column) {
        // An offer to bring back the page as it was would now lose this move.
        self.notices.dismiss_brief();
        self.change(|exploration| {
            if exploration.play(column).is_err() {
                self.notices.show(Notice::brief(t!(too_many_variations, limit = Variations::MOST)));
            }
        });
    }

    /// Says what the next change takes away, and offers the page as it is now.
    pub fn offer_back(self, message: &'static str) {
        let previous = self.place.get_untracked();
        let restore = move || {
            if !self.place.is_disposed() {
                self.go(|state| *state = previous.clone());
            }
        };
        self.notices.show(Notice::brief(message).with_action(t!(bring_it_back), restore));
    }

    /// Puts another game on the board.
    pub fn load(self, game: Game, set_up: usize, palette: Palette) {
        let viewpoint = Viewpoint::default().shown_in(palette);
        self.open(Place {
            exploration: Exploration::of(game, set_up),
            viewpoint,
            ..Place::default()
        });
    }

    pub fn open(self, new_state: Place) {
        let current = self.exploration.get_untracked();
        let is_lost = |&line: &Game| new_state.exploration.variations().through(line).is_none();
        if current.variations().lines().iter().chain([&current.game()]).any(is_lost) {
            self.offer_back(t!(game_replaced));
        }
        self.go(|state| *state = new_state);
        Self::show_the_board();
    }

    /// Hands the board to the editor, or with `None` takes it back.
    pub fn edit(self, draft: Option<Draft>) {
        self.go(|state| (state.draft, state.coaching) = (draft, None));
        Self::show_the_board();
    }

    /// The position on the board, as the editor would take it up.
    pub fn as_draft(self) -> Draft {
        Draft::of(self.shown.get(), self.palette())
    }

    /// The button that led here may go with its panel.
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

    /// The numbers of those that this player is shown, in order.
    pub fn key_moments(self) -> Vec<usize> {
        let story = self.review.story.read();
        let moments = story.iter().flat_map(|story| story.for_side(self.viewpoint.get().side));
        moments.map(|moment| moment.lead.number()).collect()
    }

    /// The side to move and its best move, on a board that has just been set up.
    pub fn advice(self) -> Option<(Color, Hint)> {
        let is_set_up = self
            .exploration
            .with(|exploration| exploration.set_up() > 0 && exploration.steps().0 == 0);
        let position = self.shown.get().position().ok().filter(|_| is_set_up)?;
        Some((position.to_move(), Hint::of(position, self.scoring.get().complete()?)?))
    }

    /// That of the move which has just been made on the board, if it is the game's.
    pub fn last_judgement(self) -> Option<Judgement> {
        let shown = self.shown.get();
        self.review.judgement(shown.moves().len()).filter(|judgement| judgement.after == shown)
    }
}
