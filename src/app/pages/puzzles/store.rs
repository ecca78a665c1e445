//! The puzzle page's state and actions.

use leptos::{
    prelude::*,
    task::{spawn_local, spawn_local_scoped_with_cancellation},
};
use leptos_router::params::ParamsMap;

use crate::{
    app::{
        Page,
        browser::{clock, document, engine_worker, random, sound::Sound},
        links, solver,
        stores::{Daily, History, Learner, Notice, Notices, REPLY_PAUSE, Settings},
        syncing::Syncing,
    },
    engine::{
        Column, Game, Palette,
        coach::{explanation::Explanation, hint::telling_column, judgement::Judgement},
        puzzle_set::{Puzzle, theme::Theme},
    },
    i18n::t,
    model::{
        record::{Attempt, DailyResult, Effort},
        study::{self, Solving, Stage},
    },
};

/// The puzzle page's state.
#[derive(Clone, Copy)]
pub struct Puzzles {
    all: StoredValue<Vec<Puzzle>>,
    pub solving: RwSignal<Solving>,
    pub learner: Learner,
    pub theme: RwSignal<Option<Theme>>,
    /// The solver's judgement of the wrong move that is on the board.
    pub verdict: Memo<Option<Judgement>>,
    /// The opponent's win that the wrong move allows, if its explanation doesn't assume a
    /// particular defence.
    pub refutation: Memo<Option<Explanation>>,
    /// The explanation of the position after the wrong move, whichever side wins.
    consequence: Memo<Option<Explanation>>,
    /// The game after the move that best shows why the answer is right. Set once the puzzle is
    /// over.
    answered: Memo<Option<Game>>,
    pub daily: Daily,
    /// The puzzle's day, if it was the daily puzzle when it was opened.
    day: RwSignal<Option<i64>>,
    settings: Settings,
    notices: Notices,
    history: History,
}

impl Puzzles {
    /// `None` if there are no puzzles.
    pub fn new(puzzles: Vec<Puzzle>) -> Option<Self> {
        let solving = RwSignal::new(Solving::new(puzzles.first()?.clone()));
        let tried = Memo::new(move |_| {
            solving.with(|exercise| {
                if let Stage::Tried(column) = exercise.stage {
                    Some((exercise.game, column))
                } else {
                    None
                }
            })
        });
        let scoring = solver::scores(Memo::new(move |_| Some(tried.get()?.0)));
        let first_scores = solver::scores(Memo::new(move |_| {
            solving.with(|exercise| exercise.is_over().then_some(exercise.puzzle.start))
        }));
        let consequence = solver::explanation(Memo::new(move |_| {
            tried.get().and_then(|(game, column)| game.then(column))
        }));
        let store = Self {
            all: StoredValue::new(puzzles),
            solving,
            learner: Syncing::from_context().learner(),
            theme: RwSignal::default(),
            verdict: Memo::new(move |_| {
                tried.get().and_then(|(game, column)| {
                    Judgement::new(game, column, scoring.get().complete()?)
                })
            }),
            refutation: Memo::new(move |_| {
                let punishes = |explanation: &Explanation| {
                    explanation.winner() == Some(!solving.read().puzzle.player())
                };
                consequence
                    .get()
                    .filter(|explanation| punishes(explanation) && !explanation.assumes_a_defence())
            }),
            consequence,
            answered: Memo::new(move |_| {
                let Puzzle { start, solution, .. } = solving.read().puzzle;
                let answer = *solution.moves().get(start.moves().len())?;
                start.then(telling_column(first_scores.get().complete()?, answer))
            }),
            daily: expect_context(),
            day: RwSignal::default(),
            settings: expect_context(),
            notices: expect_context(),
            history: expect_context(),
        };
        let query = Page::Puzzles.query();
        store.open(&query.get_untracked());
        Effect::watch(move || query.get(), move |query, _, _| store.open(query), false);
        let is_replying = Memo::new(move |_| solving.read().stage == Stage::Replying);
        Effect::new(move || {
            if is_replying.get() {
                spawn_local_scoped_with_cancellation(async move {
                    clock::sleep(REPLY_PAUSE).await;
                    untrack(|| store.change(Solving::reply));
                });
            }
        });
        Some(store)
    }

    fn open(self, query: &ParamsMap) {
        self.theme
            .set(Theme::ALL.into_iter().find(|theme| query.get_str("theme") == Some(theme.name())));
        let start = match (query.get_str("daily"), query.get_str("pos")) {
            (Some(_), _) => return self.open_daily(),
            (_, Some(_)) => links::game(query, "pos").0,
            _ => return self.take(self.fitting()),
        };
        let found = self.find(start);
        if found.is_none() {
            self.notices.show(Notice::lasting(t!(no_such_puzzle)));
        }
        self.take(found.or_else(|| self.fitting()));
    }

    fn find(self, start: Game) -> Option<Puzzle> {
        self.all.read_value().iter().find(|puzzle| puzzle.start == start).cloned()
    }

    /// Picks a different puzzle of the selected theme, near the player's rating.
    fn fitting(self) -> Option<Puzzle> {
        let (puzzles, theme, current) = (
            self.all.read_value(),
            self.theme.get_untracked(),
            self.solving.read_untracked().puzzle.start,
        );
        let candidates = puzzles.iter().filter(|puzzle| {
            puzzle.start != current && theme.is_none_or(|theme| puzzle.themes.contains(&theme))
        });
        untrack(|| {
            self.learner.puzzles.with(|record| record.next(candidates, random::seed()).cloned())
        })
    }

    fn take(self, puzzle: Option<Puzzle>) {
        if let Some(puzzle) = puzzle {
            let is_daily = self.todays().is_some_and(|todays| todays.start == puzzle.start);
            self.day.set(is_daily.then(|| untrack(|| self.daily.today())));
            self.solving.set(Solving::new(puzzle));
            document::reveal(".puzzles .status");
            let theme = self.theme.get_untracked().map(|theme| format!("&theme={}", theme.name()));
            document::replace_address(&(untrack(|| self.link()) + &theme.unwrap_or_default()));
        }
    }

    pub fn next(self) {
        self.take(self.fitting());
    }

    pub fn open_daily(self) {
        self.take(self.todays());
    }

    fn todays(self) -> Option<Puzzle> {
        self.daily.note_the_day();
        study::daily(&self.all.read_value(), untrack(|| self.daily.today())).cloned()
    }

    pub fn is_daily(self) -> bool {
        self.day.get() == Some(self.daily.today())
    }

    /// The result of the open daily puzzle, once it has been solved or given up on this visit or an
    /// earlier one.
    pub fn daily_result(self) -> Option<DailyResult> {
        Some(self.daily.on(self.day.get()?)).filter(|result| result.solved.is_some())
    }

    pub fn link(self) -> String {
        links::to_game(Page::Puzzles, self.solving.read().puzzle.start, 0, Palette::default())
    }

    /// The game whose last move "Why?" explains: the wrong move if its explanation is short, and
    /// otherwise `answer_game`.
    pub fn to_explain(self) -> Option<Game> {
        let tried = self
            .consequence
            .get()
            .filter(Explanation::has_a_short_line)
            .map(|explanation| explanation.from);
        tried.or(self.answered.get()).filter(|game| game.outcome().is_none())
    }

    pub fn play(self, column: Column) {
        self.change(|exercise| exercise.play(column));
    }

    pub fn take_back(self) {
        self.change(Solving::take_back);
    }

    pub fn reveal(self) {
        if self.solving.read_untracked().can_reveal() {
            self.record(&self.solving.read_untracked().puzzle, false);
            self.change(Solving::reveal);
        }
    }

    fn change(self, change: impl FnOnce(&mut Solving)) {
        let before = self.solving.get_untracked();
        self.solving.update(change);
        let after = self.solving.get_untracked();
        if after.stage != before.stage {
            self.note_if_daily(after.stage);
        }
        let dropped = after.shown().discs().nth(before.game.moves().len());
        if let Some((cell, _)) = dropped.filter(|_| after.shown() != before.shown()) {
            self.settings.sound(Sound::Landing(cell));
            if after.stage == Stage::Solved {
                self.settings.sound(Sound::Win);
            }
            if matches!(after.stage, Stage::Tried(_) | Stage::Solved) {
                spawn_local(self.rate(after));
            }
        }
    }

    /// Records a failure if any miss worsened the outcome, or else a success if the puzzle is
    /// solved. A slower win isn't the answer but isn't a failure either, so each miss needs the
    /// solver's judgement. The judging continues even if the miss is taken back.
    async fn rate(self, Solving { puzzle, misses, stage, .. }: Solving) {
        for (game, column) in misses {
            let Ok(scores) = engine_worker::scores(game, &|_| {}).await else { return };
            if Judgement::new(game, column, scores)
                .is_some_and(|judgement| !judgement.grade.keeps_outcome())
            {
                return self.record(&puzzle, false);
            }
        }
        if stage == Stage::Solved {
            self.record(&puzzle, true);
        }
    }

    fn note_if_daily(self, stage: Stage) {
        let Some(day) = self.day.get_untracked() else { return };
        match stage {
            Stage::Tried(_) => self.daily.change(|progress| progress.miss(day)),
            Stage::Solved => self.daily.change(|progress| progress.finish(day, true)),
            Stage::Revealed => self.daily.change(|progress| progress.finish(day, false)),
            Stage::ToMove | Stage::Replying => return,
        };
        self.history.request_sync();
    }

    fn record(self, &Puzzle { start: puzzle, difficulty, .. }: &Puzzle, solved: bool) {
        if self.solving.is_disposed() {
            return;
        }
        self.learner.add(&[Effort::Puzzle(Attempt {
            puzzle,
            difficulty,
            solved,
            at: clock::timestamp(),
        })]);
    }
}
