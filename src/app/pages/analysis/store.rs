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
        let (place, problem) = query.with_untracked(Place::read);
        let left = LEFT.take().filter(|_| query.read_untracked().to_query_string().is_empty());
        if let Some(link) = left.as_ref().map(Place::link) {
            Effect::new(move || document::replace_address(&link));
        }
        let place = left.unwrap_or(place);
        let (place, problem) = (RwSignal::new(place), RwSignal::new(problem));
        Effect::new(move || LEFT.set(Some(place.get()).filter(|it| *it != Place::default())));
        let open = move |query: &ParamsMap| {
            let (new_place, new_problem) = Place::read(query);
            place.set(new_place);
            problem.set(new_problem);
        };
        Effect::watch(move || query.get(), move |query, _, _| open(query), false);

        let exploration = Memo::new(move |_| place.read().exploration.clone());
        let overlay = Memo::new(move |_| place.read().overlay);
        let shown = Memo::new(move |_| exploration.read().shown());
        let review =
            Review::of(Memo::new(move |_| exploration.with(|it| (it.game(), it.set_up()))));
        let wants_line =
            Memo::new(move |_| (overlay.get() == Overlay::BestLine).then(|| shown.get()));
        Self {
            place,
            exploration,
            viewpoint: Memo::new(move |_| place.read().viewpoint),
            overlay,
            coaching: Memo::new(move |_| place.read().coaching),
            draft: Memo::new(move |_| place.read().draft),
            problem,
            review,
            shown,
            scoring: review.scores(shown),
            best_line: solver::best_line(wants_line),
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
        self.place.update(|place| {
            place.lines_left_out = 0;
            change(place);
        });
        self.problem.set(None);
        document::replace_address(&untrack(|| self.link()));
    }

    pub fn change(self, change: impl FnOnce(&mut Exploration)) {
        self.go(|place| {
            change(&mut place.exploration);
            place.coaching = None;
        });
    }

    /// Hands the board to the coach, or with `None` takes it back.
    pub fn discuss(self, topic: Option<Topic>) {
        self.go(|place| place.coaching = topic.map(|topic| (topic, Task::Look)));
        Self::show_the_board();
    }

    pub fn play(self, column: Column) {
        // An offer to bring back the page as it was would now lose this move.
        self.notices.dismiss_brief();
        self.change(|it| {
            if it.play(column).is_err() {
                self.notices.show(Notice::brief(t!(too_many_variations, limit = Variations::MOST)));
            }
        });
    }

    /// Says what the next change takes away, and offers the page as it is now.
    pub fn offer_back(self, loss: &'static str) {
        let left = self.place.get_untracked();
        let bring_back = move || {
            if !self.place.is_disposed() {
                self.go(|place| *place = left.clone());
            }
        };
        self.notices.show(Notice::brief(loss).with_action(t!(bring_it_back), bring_back));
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

    pub fn open(self, other: Place) {
        let left = self.exploration.get_untracked();
        let is_lost = |&line: &Game| other.exploration.variations().through(line).is_none();
        if left.variations().lines().iter().chain([&left.game()]).any(is_lost) {
            self.offer_back(t!(game_replaced));
        }
        self.go(|place| *place = other);
        Self::show_the_board();
    }

    /// Hands the board to the editor, or with `None` takes it back.
    pub fn edit(self, draft: Option<Draft>) {
        self.go(|place| (place.draft, place.coaching) = (draft, None));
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
        self.go(|place| {
            place.exploration.go_to_move(moves);
            (place.overlay, place.coaching) = (Overlay::Reason, None);
        });
        document::reveal(".stage-board");
    }

    /// The numbers of those that this player is shown, in order.
    pub fn key_moments(self) -> Vec<usize> {
        let story = self.review.story.read();
        let moments = story.iter().flat_map(|story| story.for_side(self.viewpoint.get().side));
        moments.map(|it| it.lead.number()).collect()
    }

    /// The side to move and its best move, on a board that has just been set up.
    pub fn advice(self) -> Option<(Color, Hint)> {
        let is_set_up = self.exploration.with(|it| it.set_up() > 0 && it.steps().0 == 0);
        let position = self.shown.get().position().ok().filter(|_| is_set_up)?;
        Some((position.to_move(), Hint::of(position, self.scoring.get().complete()?)?))
    }

    /// That of the move which has just been made on the board, if it is the game's.
    pub fn last_judgement(self) -> Option<Judgement> {
        let shown = self.shown.get();
        self.review.judgement(shown.moves().len()).filter(|it| it.after == shown)
    }
}
