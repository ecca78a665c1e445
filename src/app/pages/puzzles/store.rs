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
        stores::{
            DailyStore, HistoryStore, LearnerStore, Notice, NoticeStore, REPLY_DELAY, SettingsStore,
        },
        syncing::SyncStore,
    },
    engine::{
        Column, Game, Palette,
        coach::{explanation::Explanation, hint::column_to_explain, judgement::Judgement},
        puzzle_set::{Puzzle, theme::PuzzleTheme},
    },
    i18n::t,
    model::{
        record::{DailyResult, ProgressEntry, PuzzleAttempt},
        study::{self, Solving, Stage},
    },
};

/// The puzzle page's state.
#[derive(Clone, Copy)]
pub struct PuzzleStore {
    puzzles: StoredValue<Vec<Puzzle>>,
    pub exercise: RwSignal<Solving>,
    pub learner: LearnerStore,
    pub theme: RwSignal<Option<PuzzleTheme>>,
    /// The solver's judgement of the wrong move that is on the board.
    pub judgement: Memo<Option<Judgement>>,
    /// The opponent's win that the wrong move allows, if its explanation doesn't assume a
    /// particular defence.
    pub refutation: Memo<Option<Explanation>>,
    /// The explanation of the position after the wrong move, whichever side wins.
    consequence: Memo<Option<Explanation>>,
    /// The game after the move that best shows why the answer is right. Set once the puzzle is
    /// over.
    answer_game: Memo<Option<Game>>,
    pub daily: DailyStore,
    /// The puzzle's day, if it was the daily puzzle when it was opened.
    day: RwSignal<Option<i64>>,
    settings: SettingsStore,
    notices: NoticeStore,
    history: HistoryStore,
}

impl PuzzleStore {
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
            tried.get().and_then(|(game, column)| game.with_move(column))
        }));
        let store = Self {
            puzzles: StoredValue::new(puzzles),
            exercise: solving,
            learner: SyncStore::from_context().learner(),
            theme: RwSignal::default(),
            judgement: Memo::new(move |_| {
                tried.get().and_then(|(game, column)| {
                    Judgement::new(game, column, scoring.get().final_scores()?)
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
            answer_game: Memo::new(move |_| {
                let Puzzle { start, solution, .. } = solving.read().puzzle;
                let answer = *solution.moves().get(start.moves().len())?;
                start.with_move(column_to_explain(first_scores.get().final_scores()?, answer))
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
                    clock::sleep(REPLY_DELAY).await;
                    untrack(|| store.update(Solving::reply));
                });
            }
        });
        Some(store)
    }

    fn open(self, query: &ParamsMap) {
        self.theme.set(
            PuzzleTheme::ALL.into_iter().find(|theme| query.get_str("theme") == Some(theme.name())),
        );
        let start = match (query.get_str("daily"), query.get_str("pos")) {
            (Some(_), _) => return self.open_daily(),
            (_, Some(_)) => links::parse_game(query, "pos").0,
            _ => return self.start(self.pick_next()),
        };
        let found = self.find(start);
        if found.is_none() {
            self.notices.show(Notice::sticky(t!(no_such_puzzle)));
        }
        self.start(found.or_else(|| self.pick_next()));
    }

    fn find(self, start: Game) -> Option<Puzzle> {
        self.puzzles.read_value().iter().find(|puzzle| puzzle.start == start).cloned()
    }

    /// Picks a different puzzle of the selected theme, near the player's rating.
    fn pick_next(self) -> Option<Puzzle> {
        let (puzzles, theme, current) = (
            self.puzzles.read_value(),
            self.theme.get_untracked(),
            self.exercise.read_untracked().puzzle.start,
        );
        let candidates = puzzles.iter().filter(|puzzle| {
            puzzle.start != current && theme.is_none_or(|theme| puzzle.themes.contains(&theme))
        });
        untrack(|| {
            self.learner
                .puzzles
                .with(|record| record.pick_next(candidates, random::seed()).cloned())
        })
    }

    fn start(self, puzzle: Option<Puzzle>) {
        if let Some(puzzle) = puzzle {
            let is_daily = self.todays_puzzle().is_some_and(|todays| todays.start == puzzle.start);
            self.day.set(is_daily.then(|| untrack(|| self.daily.today())));
            self.exercise.set(Solving::new(puzzle));
            document::scroll_into_view(".puzzles .status");
            let theme = self.theme.get_untracked().map(|theme| format!("&theme={}", theme.name()));
            document::replace_url(&(untrack(|| self.link()) + &theme.unwrap_or_default()));
        }
    }

    pub fn next(self) {
        self.start(self.pick_next());
    }

    pub fn open_daily(self) {
        self.start(self.todays_puzzle());
    }

    fn todays_puzzle(self) -> Option<Puzzle> {
        self.daily.refresh_date();
        study::daily_puzzle(&self.puzzles.read_value(), untrack(|| self.daily.today())).cloned()
    }

    pub fn is_daily(self) -> bool {
        self.day.get() == Some(self.daily.today())
    }

    /// The result of the open daily puzzle, once it has been solved or given up on this visit or an
    /// earlier one.
    pub fn daily_result(self) -> Option<DailyResult> {
        Some(self.daily.result_on(self.day.get()?)).filter(|result| result.solved.is_some())
    }

    pub fn link(self) -> String {
        links::to_game(Page::Puzzles, self.exercise.read().puzzle.start, 0, Palette::default())
    }

    /// The game whose last move "Why?" explains: the wrong move if its explanation is short, and
    /// otherwise `answer_game`.
    pub fn game_to_explain(self) -> Option<Game> {
        let tried = self
            .consequence
            .get()
            .filter(Explanation::has_short_line)
            .map(|explanation| explanation.from);
        tried.or(self.answer_game.get()).filter(|game| game.outcome().is_none())
    }

    pub fn play(self, column: Column) {
        self.update(|exercise| exercise.play(column));
    }

    pub fn take_back(self) {
        self.update(Solving::take_back);
    }

    pub fn reveal(self) {
        if self.exercise.read_untracked().can_reveal() {
            self.record_attempt(&self.exercise.read_untracked().puzzle, false);
            self.update(Solving::reveal);
        }
    }

    fn update(self, change: impl FnOnce(&mut Solving)) {
        let before = self.exercise.get_untracked();
        self.exercise.update(change);
        let after = self.exercise.get_untracked();
        if after.stage != before.stage {
            self.record_daily(after.stage);
        }
        let dropped = after.shown().discs().nth(before.game.moves().len());
        if let Some((cell, _)) = dropped.filter(|_| after.shown() != before.shown()) {
            self.settings.play_sound(Sound::Landing(cell));
            if after.stage == Stage::Solved {
                self.settings.play_sound(Sound::Win);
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
                return self.record_attempt(&puzzle, false);
            }
        }
        if stage == Stage::Solved {
            self.record_attempt(&puzzle, true);
        }
    }

    fn record_daily(self, stage: Stage) {
        let Some(day) = self.day.get_untracked() else { return };
        match stage {
            Stage::Tried(_) => self.daily.change(|progress| progress.add_miss(day)),
            Stage::Solved => self.daily.change(|progress| progress.finish(day, true)),
            Stage::Revealed => self.daily.change(|progress| progress.finish(day, false)),
            Stage::ToMove | Stage::Replying => return,
        };
        self.history.request_sync();
    }

    fn record_attempt(self, &Puzzle { start: puzzle, difficulty, .. }: &Puzzle, solved: bool) {
        if self.exercise.is_disposed() {
            return;
        }
        self.learner.add(&[ProgressEntry::Puzzle(PuzzleAttempt {
            puzzle,
            difficulty,
            solved,
            at: clock::timestamp(),
        })]);
    }
}
