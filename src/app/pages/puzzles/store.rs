//! The puzzle page's state and actions.

use leptos::{prelude::*, task::spawn_local};
use leptos_router::params::ParamsMap;

use crate::app::{
    Page,
    browser::{clock, document, engine_worker, random},
    exercise_effects::{play_replies, play_sounds},
    links, solver,
    stores::{DailyStore, Notice, NoticeStore, ProgressStore, SettingsStore},
    syncing::SyncStore,
};
use crate::engine::{
    Column, Game, Palette,
    coach::{explanation::Explanation, judgement::Judgement},
    puzzle_set::{Puzzle, theme::PuzzleTheme},
};
use crate::i18n::t;
use crate::model::{
    record::{DailyResult, ProgressEntry, PuzzleAttempt},
    study::{self, Exercise, Phase},
};

/// The puzzle page's state.
#[derive(Clone, Copy)]
pub struct PuzzleStore {
    puzzles: StoredValue<Vec<Puzzle>>,
    pub puzzle: RwSignal<Puzzle>,
    pub exercise: RwSignal<Exercise>,
    /// Each wrong move in this puzzle, with the game in which it was tried.
    misses: StoredValue<Vec<(Game, Column)>>,
    pub progress: ProgressStore,
    pub theme: RwSignal<Option<PuzzleTheme>>,
    /// The solver's judgement of the wrong move that is on the board.
    pub judgement: Memo<Option<Judgement>>,
    /// The opponent's win that the wrong move allows, if its explanation doesn't assume a
    /// particular defence.
    pub refutation: Memo<Option<Explanation>>,
    pub daily: DailyStore,
    /// The puzzle's day, if it was the daily puzzle when it was opened.
    day: RwSignal<Option<i64>>,
    settings: SettingsStore,
    notices: NoticeStore,
}

impl PuzzleStore {
    /// `None` if there are no puzzles.
    pub fn new(puzzles: Vec<Puzzle>) -> Option<Self> {
        let puzzle = RwSignal::new(puzzles.first()?.clone());
        let exercise = RwSignal::new(puzzle.with_untracked(Exercise::puzzle));
        let tried =
            Memo::new(move |_| Some(exercise.read().game).zip(exercise.read().wrong_move()));
        let scoring = solver::scores(Memo::new(move |_| Some(tried.get()?.0)));
        let consequence = solver::explanation(Memo::new(move |_| {
            tried.get().and_then(|(game, column)| game.with_move(column))
        }));
        let store = Self {
            puzzles: StoredValue::new(puzzles),
            puzzle,
            exercise,
            misses: StoredValue::default(),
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
            day: RwSignal::default(),
            settings: expect_context(),
            notices: expect_context(),
        };
        store.open(&Page::Puzzles.query().get_untracked());
        Page::Puzzles.on_query_change(move |query| store.open(query));
        play_replies(
            move || exercise.read().pending_reply(),
            move |_, column| store.update(|exercise| exercise.reply(column)),
        );
        Some(store)
    }

    fn open(self, query: &ParamsMap) {
        let name = query.get_str("theme");
        self.theme.set(PuzzleTheme::ALL.into_iter().find(|theme| name == Some(theme.name())));
        let start = match (query.get_str("daily"), query.get_str("pos")) {
            (Some(_), _) => return self.start(self.todays_puzzle(), document::replace_url),
            (_, Some(_)) => links::parse_game(query, "pos").0,
            _ => return self.start(self.pick_next(), document::replace_url),
        };
        let found = self.find(start);
        if found.is_none() {
            self.notices.show(Notice::sticky(t!(no_such_puzzle)));
        }
        self.start(found.or_else(|| self.pick_next()), document::replace_url);
    }

    fn find(self, start: Game) -> Option<Puzzle> {
        self.puzzles.read_value().iter().find(|puzzle| puzzle.start == start).cloned()
    }

    /// Picks a different puzzle of the selected theme, near the player's rating.
    fn pick_next(self) -> Option<Puzzle> {
        let puzzles = self.puzzles.read_value();
        let theme = self.theme.get_untracked();
        let current = self.exercise.read_untracked().start;
        let candidates = puzzles.iter().filter(|puzzle| {
            puzzle.start != current && theme.is_none_or(|theme| puzzle.themes.contains(&theme))
        });
        untrack(|| self.progress.puzzles()).pick_next(candidates, random::seed()).cloned()
    }

    /// `set_url` either replaces the history entry, or adds one so that Back returns to the last
    /// puzzle.
    fn start(self, puzzle: Option<Puzzle>, set_url: fn(&str)) {
        let Some(puzzle) = puzzle else { return };
        let is_daily = self.todays_puzzle().is_some_and(|todays| todays.start == puzzle.start);
        self.day.set(is_daily.then(|| untrack(|| self.daily.today())));
        self.exercise.set(Exercise::puzzle(&puzzle));
        self.puzzle.set(puzzle);
        self.misses.write_value().clear();
        document::scroll_into_view(".puzzles .status");
        let theme = self.theme.get_untracked().map(|theme| format!("&theme={}", theme.name()));
        set_url(&(untrack(|| self.link()) + &theme.unwrap_or_default()));
    }

    pub fn next(self) {
        self.start(self.pick_next(), document::push_url);
    }

    pub fn open_daily(self) {
        self.start(self.todays_puzzle(), document::push_url);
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
        links::to_game(Page::Puzzles, self.exercise.read().start, 0, Palette::default())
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

    pub fn reveal(self) {
        if self.exercise.read_untracked().can_reveal() {
            self.record_attempt(&self.puzzle.read_untracked(), false);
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
                self.misses.write_value().push((after.game, column));
                self.record_daily(DailyResult::with_miss);
                self.rate(false);
            }
            Phase::Done => {
                self.record_daily(|result| result.finished(true));
                self.rate(true);
            }
            _ => {}
        }
    }

    /// Records a failure if any miss worsened the outcome, or else a success if the puzzle is
    /// solved. A slower win isn't the answer but isn't a failure either, so each miss needs the
    /// solver's judgement. The judging continues even if the miss is taken back.
    fn rate(self, is_solved: bool) {
        let (puzzle, misses) = (self.puzzle.get_untracked(), self.misses.get_value());
        spawn_local(async move {
            for (game, column) in misses {
                let Ok(scores) = engine_worker::scores(game, &|_| {}).await else { return };
                let judgement = Judgement::new(game, column, scores);
                if judgement.is_some_and(|judgement| !judgement.grade.keeps_outcome()) {
                    return self.record_attempt(&puzzle, false);
                }
            }
            if is_solved {
                self.record_attempt(&puzzle, true);
            }
        });
    }

    /// Changes the day's result, if this is a daily puzzle.
    fn record_daily(self, change: impl FnOnce(DailyResult) -> DailyResult) {
        if let Some(day) = self.day.get_untracked() {
            self.daily.refresh_date();
            let result = change(untrack(|| self.daily.result_on(day)));
            self.progress.add(&[ProgressEntry::Daily(result)]);
        }
    }

    fn record_attempt(self, &Puzzle { start: puzzle, difficulty, .. }: &Puzzle, solved: bool) {
        let attempt = PuzzleAttempt { puzzle, difficulty, solved, at: clock::timestamp() };
        self.progress.add(&[ProgressEntry::Puzzle(attempt)]);
    }
}

/// Whether the puzzle has been solved, or its solution is showing.
pub fn is_over(exercise: &Exercise) -> bool {
    exercise.phase == Phase::Done || exercise.shows_solution()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::{
        browser::fake,
        testing::{Browser, column, current_url, game, notices},
    };

    /// Opens the page on two puzzles. Only the one at 121212, won in column 1, is hard enough to be
    /// the daily puzzle.
    fn open(browser: &Browser, query: &str) -> PuzzleStore {
        let puzzle = |start, solution, difficulty, theme| Puzzle {
            start: game(start),
            solution: game(solution),
            difficulty,
            themes: vec![theme],
        };
        browser.visit(&(Page::Puzzles.href() + query));
        let store = PuzzleStore::new(vec![
            puzzle("2233", "2233415", 500, PuzzleTheme::OpenThree),
            puzzle("121212", "1212121", 900, PuzzleTheme::Four),
        ])
        .unwrap();
        store.progress.load(&[]);
        store
    }

    fn attempts(store: PuzzleStore) -> Vec<bool> {
        store.progress.puzzles().attempts().iter().map(|attempt| attempt.solved).collect()
    }

    #[test]
    fn a_link_opens_its_puzzle_and_an_unknown_one_opens_another() {
        let browser = Browser::with_tab();
        assert_eq!(open(&browser, "?pos=2233").exercise.get().start, game("2233"));
        assert!(notices().is_empty());
        open(&browser, "?pos=7&theme=four");
        assert_eq!(notices(), ["There is no puzzle at that link. Here is another."]);
        assert!(current_url().ends_with("?pos=121212&theme=four"));
    }

    #[test]
    fn back_returns_from_the_next_puzzle_to_the_one_before() {
        let browser = Browser::with_tab();
        open(&browser, "?pos=2233").next();
        let earlier = fake::with(|browser| browser.earlier_urls.clone());
        assert_eq!(earlier, [Page::Puzzles.href() + "?pos=2233"]);
    }

    #[test]
    fn solving_the_daily_puzzle_starts_a_streak_and_is_rated() {
        let browser = Browser::with_tab();
        let store = open(&browser, "?daily");
        store.play(column(1));
        browser.run_tasks();
        assert_eq!(store.daily.streak(), 1);
        assert_eq!(attempts(store), [true]);
    }

    #[test]
    fn playing_through_a_revealed_answer_does_not_count_as_solving_it() {
        let browser = Browser::with_tab();
        let store = open(&browser, "?daily");
        store.reveal();
        fake::advance(std::time::Duration::from_secs(1));
        store.play(column(1));
        browser.run_tasks();
        assert_eq!(store.daily_result().unwrap().solved, Some(false));
        assert_eq!(attempts(store), [false]);
    }

    #[test]
    fn a_daily_puzzle_solved_after_midnight_counts_for_its_own_day_with_its_misses() {
        let browser = Browser::with_tab();
        let store = open(&browser, "?daily");
        store.play(column(7));
        fake::advance(fake::DAY);
        store.play(column(6));
        store.play(column(1));
        let result = store.daily.result_on(0);
        assert_eq!((result.misses, result.solved), (2, Some(true)));
        assert!(!store.is_daily() && store.daily.result_on(1).solved.is_none());
    }
}
