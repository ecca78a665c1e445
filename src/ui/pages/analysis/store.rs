use leptos::prelude::*;
use leptos_router::params::ParamsMap;

use crate::{
    browser::{channel::NoAnswer, document, engine_worker},
    engine::{Color, Column, Game, ParseGameError, coach::judgement::Judgement},
    study::Exploration,
    ui::{
        links,
        solver::{self, Scoring},
        stores::{Notice, Notices, Stalled},
    },
    words::{Player, Viewpoint, t},
};

/// The analysis page's state.
#[derive(Clone, Copy)]
pub struct Study {
    exploration: RwSignal<Exploration>,
    /// Whose game it is, as far as the link said.
    pub viewpoint: RwSignal<Viewpoint>,
    /// What is wrong with the link.
    pub problem: RwSignal<Option<ParseGameError>>,
    /// The game's moves that have been judged so far, in order.
    pub review: RwSignal<Vec<Judgement>>,
    pub retry: RwSignal<Option<Retrying>>,
    pub overlay: RwSignal<Overlay>,
    pub shown: Memo<Game>,
    pub scoring: Memo<Scoring>,
    pub best_line: Memo<Option<Game>>,
    pub stalled: Stalled,
    notices: Notices,
}

/// The board has room for one of these at a time.
#[derive(Clone, Copy, PartialEq)]
pub enum Overlay {
    /// That of the move which has just been made.
    Reason,
    BestLine,
    Threats,
}

/// One of the player's errors, being tried again.
#[derive(Clone, Copy, PartialEq)]
pub struct Retrying {
    pub error: Judgement,
    pub tried: Option<Judgement>,
}

impl Study {
    pub fn new(query: Memo<ParamsMap>) -> Self {
        let (exploration, retry) = (RwSignal::new(Exploration::default()), RwSignal::new(None));
        let shown = Memo::new(move |_| match retry.get() {
            Some(Retrying { error, tried }) => tried.map_or(error.before, |it| it.after),
            None => exploration.get().shown(),
        });
        let review = RwSignal::new(Vec::new());
        let scoring =
            scores(Memo::new(move |_| retry.get().is_none().then(|| shown.get())), review);
        // The scores are wanted sooner than the line, and leave most of its work in the solver's table.
        let best_line =
            solver::best_line(Memo::new(move |_| scoring.get().complete().map(|_| shown.get())));
        let study = Self {
            exploration,
            viewpoint: RwSignal::default(),
            problem: RwSignal::default(),
            review,
            retry,
            overlay: RwSignal::new(Overlay::Reason),
            shown,
            scoring,
            best_line,
            stalled: expect_context(),
            notices: expect_context(),
        };
        study.open(&query.get_untracked());
        Effect::watch(move || query.get(), move |query, _, _| study.open(query), false);

        let game = Memo::new(move |_| (exploration.get().game(), exploration.get().set_up()));
        Effect::new(move || {
            let (game, set_up) = game.get();
            solver::work(study.review_game(game, set_up));
        });
        study
    }

    fn open(self, query: &ParamsMap) {
        let (shown, problem) = links::game(query, "pos");
        let (game, other_problem) = if query.get_str("game").is_some() {
            links::game(query, "game")
        } else {
            (shown, None)
        };
        self.viewpoint.set(links::viewpoint(query));
        self.problem.set(problem.or(other_problem));
        self.retry.set(None);
        self.adopt(Exploration::new(game, links::set_up(query), shown));
    }

    pub fn exploration(self) -> Exploration {
        self.exploration.get()
    }

    pub fn player(self, side: Color) -> Player {
        self.viewpoint.get().player(side)
    }

    /// The link that opens the page as it is now.
    pub fn link(self) -> String {
        let it = self.exploration();
        let game =
            if it.game() == it.shown() { String::new() } else { format!("&game={}", it.game()) };
        links::analysis(it.shown(), it.set_up(), self.viewpoint.get()) + &game
    }

    pub fn change(self, change: impl FnOnce(&mut Exploration)) {
        let mut exploration = self.exploration.get_untracked();
        change(&mut exploration);
        self.adopt(exploration);
        self.problem.set(None);
        self.retry.set(None);
        document::replace_address(&untrack(|| self.link()));
    }

    fn adopt(self, exploration: Exploration) {
        let is_of_the_game = |it: &Judgement| {
            it.number() > exploration.set_up() && exploration.game().begins_with(it.after)
        };
        if !self.review.read_untracked().iter().all(is_of_the_game) {
            self.review.write().retain(is_of_the_game);
        }
        self.exploration.set(exploration);
    }

    /// Puts another game on the board.
    pub fn load(self, game: Game, set_up: usize) {
        let left = self.exploration.get_untracked();
        if left.game() != game && !left.game().moves().is_empty() {
            let bring_back = move || {
                if !self.exploration.is_disposed() {
                    self.change(|it| *it = left);
                }
            };
            self.notices
                .show(Notice::brief(t!(game_replaced)).with_action(t!(bring_it_back), bring_back));
        }
        self.viewpoint.set(Viewpoint::default());
        self.change(|it| *it = Exploration::new(game, set_up, game));
        document::reveal(".study .status");
        document::focus("main");
    }

    pub fn go_to_move(self, moves: usize) {
        self.change(|it| it.go_to_move(moves));
        self.overlay.set(Overlay::Reason);
        document::reveal(".stage-board");
    }

    pub fn play(self, column: Column) {
        match self.retry.get_untracked() {
            None => self.change(|it| it.play(column)),
            Some(Retrying { error, tried: None }) => {
                self.retry.set(Some(Retrying {
                    error,
                    tried: Judgement::new(error.before, column, error.scores),
                }));
            }
            Some(_) => {}
        }
    }

    pub fn judgement(self, number: usize) -> Option<Judgement> {
        self.review.read().iter().find(|it| it.number() == number).copied()
    }

    /// That of the move which has just been made on the board, if it is the game's.
    pub fn last_judgement(self) -> Option<Judgement> {
        let shown = self.shown.get();
        self.judgement(shown.moves().len()).filter(|it| it.after == shown)
    }

    /// How many of the game's moves there are to judge.
    pub fn move_count(self) -> usize {
        self.exploration().game().moves().len() - self.exploration().set_up()
    }

    pub fn is_graded(self) -> bool {
        self.review.read().len() == self.move_count()
    }

    /// Grades first and lines afterwards, each from the end of the game, where the searches are quickest.
    async fn review_game(self, game: Game, set_up: usize) -> Result<(), NoAnswer> {
        let moves = || game.moves().iter().enumerate().skip(set_up).rev();
        let known = |played| untrack(|| self.judgement(played + 1));
        for (played, &column) in moves().filter(|&(played, _)| known(played).is_none()) {
            let before = game.truncated(played);
            self.enter(
                Judgement::new(before, column, engine_worker::scores(before, &|_| {}).await?)
                    .ok_or(NoAnswer)?,
            );
        }
        for judgement in moves().filter_map(|(played, _)| known(played)) {
            if let Some(start) = judgement.line_wanted() {
                self.enter(judgement.explained_by(engine_worker::best_line(start).await?));
            }
        }
        Ok(())
    }

    fn enter(self, judgement: Judgement) {
        let mut review = self.review.write();
        match review.binary_search_by_key(&judgement.number(), Judgement::number) {
            Ok(place) => review[place] = judgement,
            Err(place) => review.insert(place, judgement),
        }
    }
}

/// From the review if it has them, so that stepping through a game asks the solver nothing twice.
fn scores(game: Memo<Option<Game>>, review: RwSignal<Vec<Judgement>>) -> Memo<Scoring> {
    let reviewed = Memo::new(move |_| {
        let game = game.get()?;
        review.read().iter().find(|it| it.before == game).map(|it| it.scores)
    });
    let asked = solver::scores(Memo::new(move |_| game.get().filter(|_| reviewed.get().is_none())));
    Memo::new(move |_| reviewed.get().map_or_else(|| asked.get(), Scoring::finished))
}
