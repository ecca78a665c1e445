//! The puzzle page's state and actions.

use leptos::{prelude::*, task::spawn_local};
use leptos_router::params::ParamsMap;

use super::files::PuzzleFiles;
use crate::app::{
    Page,
    browser::{clock, document, engine_worker, random},
    exercise_effects::{play_replies, play_sounds},
    links, solver,
    stores::{DailyStore, Notice, NoticeStore, ProgressStore, REPLY_DELAY, SettingsStore},
    syncing::SyncStore,
};
use crate::engine::{
    Column, Game, Palette,
    coach::{explanation::Explanation, judgement::Judgement},
    puzzle_set::{Puzzle, PuzzleGoal, theme::PuzzleTheme},
};
use crate::i18n::t;
use crate::model::{
    record::{DailyResult, ProgressEntry, PuzzleAttempt},
    study::{self, Exercise, PAST_DAILY_LESSON, Phase, calendar},
};

/// How the player came to the open puzzle, which decides what its result counts for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PuzzleSource {
    /// It was picked for their rating, or linked to. `is_fair` if only the answer wins.
    Practice { is_fair: bool },
    /// It was this day's daily puzzle, and was opened on that day.
    Daily(i64),
    /// It was this day's daily puzzle, and was opened later.
    PastDaily(i64),
    /// They missed it in puzzle rush.
    RushMiss,
}

impl PuzzleSource {
    fn is_rated(self) -> bool {
        matches!(self, Self::Practice { .. } | Self::Daily(_))
    }

    /// Whether a move other than the answer could still win `puzzle`.
    pub fn allows_slower_wins(self, puzzle: &Puzzle) -> bool {
        self == Self::Practice { is_fair: false } && puzzle.goal() != PuzzleGoal::Hold
    }
}

/// The puzzle page's state.
#[derive(Clone, Copy)]
pub struct PuzzleStore {
    pub files: PuzzleFiles,
    pub puzzle: RwSignal<Puzzle>,
    pub source: RwSignal<PuzzleSource>,
    pub exercise: RwSignal<Exercise>,
    pub progress: ProgressStore,
    pub theme: RwSignal<Option<PuzzleTheme>>,
    /// The solver's judgement of the wrong move that is on the board.
    pub judgement: Memo<Option<Judgement>>,
    /// The opponent's win that the wrong move allows, if its explanation doesn't assume a
    /// particular defence.
    pub refutation: Memo<Option<Explanation>>,
    pub daily: DailyStore,
    settings: SettingsStore,
    notices: NoticeStore,
}

impl PuzzleStore {
    /// `None` if there are no puzzles.
    pub fn new(files: PuzzleFiles) -> Option<Self> {
        let puzzle = RwSignal::new(files.practice.read_value().first()?.clone());
        let exercise = RwSignal::new(puzzle.with_untracked(Exercise::puzzle));
        let tried =
            Memo::new(move |_| Some(exercise.read().game).zip(exercise.read().wrong_move()));
        let scoring = solver::scores(Memo::new(move |_| Some(tried.get()?.0)));
        let consequence = solver::explanation(Memo::new(move |_| {
            tried.get().and_then(|(game, column)| game.with_move(column))
        }));
        let store = Self {
            files,
            puzzle,
            source: RwSignal::new(PuzzleSource::Practice { is_fair: false }),
            exercise,
            progress: SyncStore::from_context().progress(),
            theme: RwSignal::default(),
            judgement: Memo::new(move |_| {
                let (game, column) = tried.get()?;
                Judgement::new(game, column, scoring.get().final_scores()?)
            }),
            refutation: Memo::new(move |_| {
                let explanation = consequence.get()?;
                let punishes = explanation.winner() == Some(!exercise.read().player);
                (punishes && !explanation.assumes_a_defence()).then_some(explanation)
            }),
            daily: expect_context(),
            settings: expect_context(),
            notices: expect_context(),
        };
        store.open(&Page::Puzzles.query().get_untracked());
        Page::Puzzles.on_query_change(move |query| {
            // Puzzle rush is about to replace this view.
            if query.get_str("rush").is_none() {
                store.open(query);
            }
        });
        play_replies(
            REPLY_DELAY,
            move || exercise.read().pending_reply(),
            move |_, column| store.update(|exercise| exercise.reply(column)),
        );
        Some(store)
    }

    fn open(self, query: &ParamsMap) {
        let name = query.get_str("theme");
        self.theme.set(PuzzleTheme::ALL.into_iter().find(|theme| name == Some(theme.name())));
        let missed = query.get_str("missed").map(|moves| links::parse_moves(moves).0);
        let (found, error) = match (query.get_str("daily"), query.get_str("pos")) {
            (Some(date), _) => {
                let day = calendar::from_iso(date).unwrap_or(self.today());
                let error = (day > self.today()).then(|| t!(no_such_daily));
                (self.daily_puzzle(day.min(self.today())), error)
            }
            (_, Some(_)) => match self.find(links::parse_game(query, "pos").0) {
                Some((puzzle, _)) if missed.is_some() => {
                    (Some((puzzle, PuzzleSource::RushMiss)), None)
                }
                None => (self.pick_next(), Some(t!(no_such_puzzle))),
                found => (found, None),
            },
            _ => (self.pick_next(), None),
        };
        self.start(found, document::replace_url);
        if let Some(error) = error {
            self.notices.show(Notice::page_error(error));
        } else if let Some(missed) = missed {
            self.exercise.update(|exercise| *exercise = exercise.replayed_to(missed));
        }
    }

    fn today(self) -> i64 {
        self.daily.refresh_date();
        untrack(|| self.daily.today())
    }

    fn daily_puzzle(self, day: i64) -> Option<(Puzzle, PuzzleSource)> {
        let source = if day == self.today() {
            PuzzleSource::Daily(day)
        } else {
            PuzzleSource::PastDaily(day)
        };
        Some((study::daily_puzzle(&self.files.daily.read_value(), day)?.clone(), source))
    }

    /// The puzzle that begins at `start`. A link to today's position opens it as the daily puzzle.
    fn find(self, start: Game) -> Option<(Puzzle, PuzzleSource)> {
        let todays = self.daily_puzzle(self.today()).filter(|(puzzle, _)| puzzle.start == start);
        let as_practice = |(puzzle, is_fair)| (puzzle, PuzzleSource::Practice { is_fair });
        todays.or_else(|| self.files.find(start).map(as_practice))
    }

    /// Picks a different puzzle of the selected theme, near the player's rating.
    fn pick_next(self) -> Option<(Puzzle, PuzzleSource)> {
        let puzzles = self.files.practice.read_value();
        let theme = self.theme.get_untracked();
        let current = self.exercise.read_untracked().start;
        let candidates = puzzles.iter().filter(|puzzle| {
            puzzle.start != current && theme.is_none_or(|theme| puzzle.themes.contains(&theme))
        });
        let puzzle = untrack(|| self.progress.puzzles()).pick_next(candidates, random::seed())?;
        Some((puzzle.clone(), PuzzleSource::Practice { is_fair: false }))
    }

    /// `set_url` either replaces the history entry, or adds one so that Back returns to the last
    /// puzzle.
    fn start(self, found: Option<(Puzzle, PuzzleSource)>, set_url: fn(&str)) {
        let Some((puzzle, source)) = found else { return };
        self.source.set(source);
        self.exercise.set(Exercise::puzzle(&puzzle));
        self.puzzle.set(puzzle);
        for outdated in [t!(no_such_puzzle), t!(no_such_daily)] {
            self.notices.dismiss_by_text(outdated);
        }
        document::scroll_into_view(".puzzles .status");
        let theme = self.theme.get_untracked().map(|theme| format!("&theme={}", theme.name()));
        // A missed puzzle's URL has its wrong move, which `link` leaves out.
        if source != PuzzleSource::RushMiss {
            set_url(&(untrack(|| self.link()) + &theme.unwrap_or_default()));
        }
    }

    pub fn next(self) {
        self.start(self.pick_next(), document::push_url);
    }

    pub fn open_daily(self, day: i64) {
        self.start(self.daily_puzzle(day), document::push_url);
    }

    /// Whether the open puzzle is today's daily puzzle.
    pub fn is_daily(self) -> bool {
        self.source.get() == PuzzleSource::Daily(self.daily.today())
    }

    /// The result of the open daily puzzle, once it has been solved or given up on this visit or an
    /// earlier one.
    pub fn daily_result(self) -> Option<DailyResult> {
        let PuzzleSource::Daily(day) = self.source.get() else { return None };
        Some(self.daily.result_on(day)).filter(|result| result.solved.is_some())
    }

    pub fn link(self) -> String {
        match self.source.get() {
            PuzzleSource::PastDaily(day) => links::past_daily_puzzle(day),
            _ => links::to_game(Page::Puzzles, self.exercise.read().start, 0, Palette::default()),
        }
    }

    /// The game whose last move "Why?" explains: a wrong move or, once the puzzle is over, its
    /// answer.
    pub fn game_to_explain(self) -> Option<Game> {
        let exercise = self.exercise.get();
        let answer = self.puzzle.read().solution.truncated(exercise.start.moves().len() + 1);
        let game = exercise
            .wrong_move()
            .map(|_| exercise.shown())
            .or(is_over(&exercise).then_some(answer));
        game.filter(|game| game.outcome().is_none())
    }

    pub fn play(self, column: Column) {
        self.update(|exercise| exercise.play(column));
    }

    pub fn take_back(self) {
        self.update(Exercise::take_back);
    }

    /// Gives a clue, and on the next press shows the move. Only that counts against the rating.
    pub fn hint(self) {
        if self.exercise.read_untracked().can_reveal() {
            self.update(Exercise::request_hint);
            self.record_daily(DailyResult::with_hint);
            if self.exercise.read_untracked().hints > 1 {
                self.attempt_recorder()(false);
            }
        }
    }

    pub fn reveal(self) {
        if self.exercise.read_untracked().can_reveal() {
            self.attempt_recorder()(false);
            self.update(Exercise::reveal);
        }
    }

    fn update(self, change: impl FnOnce(&mut Exercise)) {
        let before = self.exercise.get_untracked();
        self.exercise.update(change);
        let after = self.exercise.get_untracked();
        play_sounds(self.settings, before, after);
        match after.phase {
            _ if after.shows_solution() => self.record_daily(|result| result.finished(false)),
            _ if after.phase == before.phase => {}
            Phase::Wrong(column) => {
                self.record_daily(DailyResult::with_miss);
                if !before.has_made_mistake {
                    self.rate_first_miss(after.game, column);
                }
            }
            Phase::Done => self.record_solved(after),
            _ => {}
        }
    }

    /// Records a failure, unless the solver finds that the move still wins. The judging continues
    /// even if the move is taken back.
    fn rate_first_miss(self, game: Game, column: Column) {
        let record = self.attempt_recorder();
        if !self.source.get_untracked().allows_slower_wins(&self.puzzle.read_untracked()) {
            return record(false);
        }
        spawn_local(async move {
            let scores = engine_worker::scores(game, &|_| {}).await.ok();
            if let Some(judgement) = scores.and_then(|scores| Judgement::new(game, column, scores))
            {
                record(judgement.grade.keeps_outcome());
            }
        });
    }

    fn record_solved(self, exercise: Exercise) {
        self.record_daily(|result| result.finished(true));
        if !exercise.has_made_mistake {
            self.attempt_recorder()(true);
        }
        if matches!(self.source.get_untracked(), PuzzleSource::PastDaily(_))
            && !exercise.is_revealed
        {
            let (lesson, position) = (PAST_DAILY_LESSON.into(), exercise.start);
            self.progress.add(&[ProgressEntry::Exercise {
                lesson,
                position,
                clean: exercise.is_clean(),
            }]);
        }
    }

    /// Changes the day's result, if this is a daily puzzle.
    fn record_daily(self, change: impl FnOnce(DailyResult) -> DailyResult) {
        if let PuzzleSource::Daily(day) = self.source.get_untracked() {
            self.daily.refresh_date();
            let result = change(untrack(|| self.daily.result_on(day)));
            self.progress.add(&[ProgressEntry::Daily(result)]);
        }
    }

    /// Returns a function that records whether the open puzzle was solved, as of now. The earliest
    /// attempt is the one that counts.
    fn attempt_recorder(self) -> impl FnOnce(bool) + use<> {
        let Puzzle { start: puzzle, difficulty, .. } = *self.puzzle.read_untracked();
        let (at, is_rated) = (clock::timestamp(), self.source.get_untracked().is_rated());
        move |solved| {
            if is_rated {
                self.progress.add(&[ProgressEntry::Puzzle(PuzzleAttempt {
                    puzzle,
                    difficulty,
                    solved,
                    at,
                })]);
            }
        }
    }
}

/// Whether the puzzle has been solved, or its solution is showing.
pub fn is_over(exercise: &Exercise) -> bool {
    exercise.phase == Phase::Done || exercise.shows_solution()
}
