//! The state of the exercise board, and the effects that check moves and play replies.

use std::time::Duration;

use leptos::{prelude::*, task::spawn_local_scoped_with_cancellation};

use crate::{
    app::{
        browser::{channel::NoAnswer, clock::sleep, engine_worker, random, sound::Sound},
        components::Mark,
        explain::Drawing,
        solver::{self, Scoring},
        stores::{REPLY_PAUSE, Settings},
    },
    engine::{
        Cell, Column, ColumnScores, Game, MoveQuestion,
        coach::{explanation::Explanation, hint::Hint, idea::Idea},
        course::Task,
    },
    model::study::{Phase, Working, opening::testing_reply},
};

/// How long a wrong move and its refutation stay on the board.
const LINGER: Duration = Duration::from_secs(3);
/// The delay when the refutation is more than one move long.
const LINGER_LONG: Duration = Duration::from_secs(7);

/// The content of the exercise board: an exercise, or a position to look at with its threats, its
/// picture (the coach's proof of a win) or each column's outcome.
#[derive(Clone, Copy, PartialEq)]
pub enum Subject {
    Threats(Game),
    Picture(Game),
    Outcomes(Game),
    Exercise(Working),
}

/// The state of the exercise board in a lesson, a drill or a practice session.
#[derive(Clone, Copy)]
pub struct Desk {
    pub subject: RwSignal<Subject>,
    /// Incremented by `set_content`, so that the view can rebuild the board.
    pub round: RwSignal<u32>,
    pub working: Memo<Option<Working>>,
    /// The column scores of the current position, before any pending or wrong move.
    pub scoring: Memo<Scoring>,
    /// The explanation to draw: a lesson's picture, the win that a wrong move allows, or the win
    /// that the correct move starts.
    pub picture: Memo<Option<Explanation>>,
    /// The best reply to the player's wrong move, once the solver has found it.
    pub retort: Memo<Option<Cell>>,
    on_result: Callback<Working>,
    settings: Settings,
}

impl Desk {
    /// An exercise shows an explanation only if `knows_idea` returns true for its idea. `on_result`
    /// is called on the first hint (unless a wrong move came before it), on the first wrong move,
    /// and on completion.
    pub fn new(
        initial: Subject,
        knows_idea: impl Fn(Idea) -> bool + Send + Sync + 'static,
        on_result: impl Fn(Working) + Send + Sync + 'static,
    ) -> Self {
        let subject = RwSignal::new(initial);
        let working = Memo::new(move |_| match subject.get() {
            Subject::Exercise(exercise) => Some(exercise),
            _ => None,
        });
        let scoring = solver::scores(Memo::new(move |_| match subject.get() {
            Subject::Outcomes(game) => Some(game),
            Subject::Exercise(exercise) => exercise.needs_scores().then_some(exercise.game),
            _ => None,
        }));
        let shown = solver::explanation(Memo::new(move |_| match subject.get() {
            Subject::Picture(game) => Some(game),
            _ => None,
        }));
        let after_mistake = Memo::new(move |_| {
            working.get().and_then(|exercise| exercise.game.then(exercise.slip?))
        });
        let reply_scores = solver::scores(after_mistake);
        let picture = Memo::new(move |_| {
            let explanation = match (working.get(), after_mistake.get()) {
                (None, _) => return shown.get(),
                (_, Some(game)) => Explanation::of_reply(game),
                (Some(exercise), None) => won_by_one_move(exercise),
            };
            explanation.filter(|explanation| Idea::of(explanation).is_some_and(&knows_idea))
        });
        let retort = Memo::new(move |_| {
            Some(
                Hint::of(after_mistake.get()?.position().ok()?, reply_scores.get().complete()?)?
                    .cell,
            )
        });
        let (round, on_result) = (RwSignal::new(0), Callback::new(on_result));
        let settings = expect_context();
        let store = Self { subject, round, working, scoring, picture, retort, on_result, settings };
        store.keep_going();
        store
    }

    /// Starts the effects that check the player's move, play the reply, and take back a wrong move.
    fn keep_going(self) {
        Effect::new(move || {
            if let Some(Working { phase: Phase::Judging(_), .. }) = self.working.get()
                && let Some(scores) = self.scoring.get().complete()
            {
                self.change(|exercise| exercise.judge(scores));
            }
        });
        Effect::new(move || match self.working.get() {
            Some(exercise) if exercise.phase == Phase::Replying => solver::work(async move {
                let (column, ()) = futures::join!(reply(exercise), sleep(REPLY_PAUSE));
                column.map(|column| self.change(|exercise| exercise.reply(column)))
            }),
            Some(Working { phase: Phase::Wrong(_), .. }) => {
                let is_long = |explanation: &Explanation| {
                    explanation.played_out().moves().len() > explanation.from.moves().len() + 1
                };
                let has_more = self.picture.read_untracked().as_ref().is_some_and(is_long);
                spawn_local_scoped_with_cancellation(async move {
                    sleep(if has_more { LINGER_LONG } else { LINGER }).await;
                    self.change(Working::take_back);
                });
            }
            _ => {}
        });
    }

    pub fn put(self, subject: Subject) {
        self.subject.set(subject);
        *self.round.write() += 1;
    }

    pub fn change(self, change: impl FnOnce(&mut Working)) {
        let Subject::Exercise(before) = self.subject.get_untracked() else { return };
        let mut after = before;
        change(&mut after);
        self.subject.set(Subject::Exercise(after));
        untrack(|| {
            let dropped = after.shown().discs().nth(before.game.moves().len());
            if let Some((cell, _)) = dropped.filter(|_| after.shown() != before.shown()) {
                self.settings.sound(Sound::Landing(cell));
            }
            let is_done = after.phase == Phase::Done && before.phase != Phase::Done;
            if is_done {
                self.settings.sound(Sound::Win);
            }
            let flags = |exercise: Working| (exercise.is_clean(), exercise.has_slipped);
            if is_done || flags(after) != flags(before) {
                self.on_result.run(after);
            }
        });
    }

    /// The move that the second hint shows, once the solver has found it.
    pub fn hinted(self) -> Option<Cell> {
        let exercise = self.working.get().filter(|exercise| {
            exercise.hints > 1 && exercise.phase == Phase::ToMove && exercise.slip.is_none()
        })?;
        let answers = exercise.task.answers(exercise.game, self.scoring.get().complete()?);
        exercise.game.board().landing(*answers.first()?)
    }

    pub fn drawing(self) -> Drawing {
        let drawing = self.picture.read().as_ref().map(Drawing::of);
        match self.subject.get() {
            Subject::Threats(game) => Drawing::marked(game, Mark::threats(game)),
            Subject::Picture(game) | Subject::Outcomes(game) => {
                drawing.unwrap_or(Drawing::plain(game))
            }
            Subject::Exercise(exercise) => {
                let ghost = match exercise.phase {
                    Phase::Wrong(_) => {
                        self.retort.get().map(|cell| Mark::ghost(cell, !exercise.player, "!"))
                    }
                    _ => self.hinted().map(|cell| Mark::ghost(cell, exercise.player, "✓")),
                };
                let drawing =
                    drawing.filter(|_| matches!(exercise.phase, Phase::Wrong(_) | Phase::Done));
                drawing.unwrap_or(Drawing::marked(exercise.shown(), ghost.into_iter().collect()))
            }
        }
    }
}

/// The explanation of the win that the player's last move starts, for an exercise that is done
/// before its game is over. `None` unless the picture is of the current position.
fn won_by_one_move(exercise: Working) -> Option<Explanation> {
    let is_applicable = exercise.phase == Phase::Done
        && exercise.task != Task::Stop
        && exercise.game.outcome().is_none();
    let (&column, earlier) = exercise.game.moves().split_last().filter(|_| is_applicable)?;
    let explanation = Explanation::of_move(exercise.game.truncated(earlier.len()), column)?;
    Some(Explanation { from: exercise.game, ..explanation })
        .filter(|explanation| explanation.pictured == exercise.game)
}

async fn reply(Working { game, task, .. }: Working) -> Result<Column, NoAnswer> {
    let scores = async |game| engine_worker::scores(game, &|_| {}).await;
    match task {
        Task::Beat(opponent) => {
            engine_worker::choose(MoveQuestion { game, opponent, seed: random::seed() }).await
        }
        Task::Drill => {
            let mut options = Vec::<(Game, ColumnScores)>::new();
            for next in game.replies().filter(|next| next.outcome().is_none()) {
                options.push((next, scores(next).await?));
            }
            testing_reply(&options, random::seed()).ok_or(NoAnswer)
        }
        _ => {
            let position = game.position().map_err(|_| NoAnswer)?;
            Ok(Hint::of(position, scores(game).await?).ok_or(NoAnswer)?.cell.column())
        }
    }
}
