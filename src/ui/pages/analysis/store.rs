use leptos::prelude::*;
use leptos_router::params::ParamsMap;

use super::{
    address::{Overlay, Place, Task, Topic},
    review::Review,
};
use crate::{
    browser::document,
    engine::{Color, Game, ParseGameError, coach::judgement::Judgement},
    study::Exploration,
    ui::{
        solver::{self, Scoring},
        stores::{Notice, Notices, Stalled},
    },
    words::{Player, Viewpoint, t},
};

/// The analysis page's state.
#[derive(Clone, Copy)]
pub struct Study {
    place: RwSignal<Place>,
    exploration: Memo<Exploration>,
    pub viewpoint: Memo<Viewpoint>,
    pub overlay: Memo<Overlay>,
    pub coaching: Memo<Option<(Topic, Task)>>,
    /// What is wrong with the link.
    pub problem: RwSignal<Option<ParseGameError>>,
    pub review: Review,
    pub shown: Memo<Game>,
    pub scoring: Memo<Scoring>,
    pub best_line: Memo<Option<Game>>,
    pub stalled: Stalled,
    notices: Notices,
}

impl Study {
    pub fn new(query: Memo<ParamsMap>) -> Self {
        let (place, problem) = query.with_untracked(Place::read);
        let (place, problem) = (RwSignal::new(place), RwSignal::new(problem));
        let open = move |query: &ParamsMap| {
            let (new_place, new_problem) = Place::read(query);
            place.set(new_place);
            problem.set(new_problem);
        };
        Effect::watch(move || query.get(), move |query, _, _| open(query), false);

        let exploration = Memo::new(move |_| place.get().exploration);
        let overlay = Memo::new(move |_| place.get().overlay);
        let shown = Memo::new(move |_| exploration.get().shown());
        let review =
            Review::of(Memo::new(move |_| (exploration.get().game(), exploration.get().set_up())));
        let wants_line =
            Memo::new(move |_| (overlay.get() == Overlay::BestLine).then(|| shown.get()));
        Self {
            place,
            exploration,
            viewpoint: Memo::new(move |_| place.get().viewpoint),
            overlay,
            coaching: Memo::new(move |_| place.get().coaching),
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

    pub fn player(self, side: Color) -> Player {
        self.viewpoint.get().player(side)
    }

    /// The link that opens the page as it is now.
    pub fn link(self) -> String {
        self.place.get().link()
    }

    pub fn go(self, change: impl FnOnce(&mut Place)) {
        self.place.update(change);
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
        // The button that led here goes with its panel.
        document::focus("main");
        document::reveal(".site-header");
    }

    /// Puts another game on the board.
    pub fn load(self, game: Game, set_up: usize) {
        let left = self.place.get_untracked();
        if left.exploration.game() != game && !left.exploration.game().moves().is_empty() {
            let bring_back = move || {
                if !self.place.is_disposed() {
                    self.go(|place| *place = left);
                }
            };
            self.notices
                .show(Notice::brief(t!(game_replaced)).with_action(t!(bring_it_back), bring_back));
        }
        let exploration = Exploration::new(game, set_up, game);
        self.go(|place| *place = Place { exploration, ..Place::default() });
        document::reveal(".study .status");
        document::focus("main");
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

    /// That of the move which has just been made on the board, if it is the game's.
    pub fn last_judgement(self) -> Option<Judgement> {
        let shown = self.shown.get();
        self.review.judgement(shown.moves().len()).filter(|it| it.after == shown)
    }
}
