//! The coach's state and actions on the analysis page.

use leptos::prelude::*;

use super::super::{
    store::AnalysisStore,
    url_state::{CoachTask, CoachTopic},
};
use crate::app::{
    browser::sound::Sound, components::Mark, exercise_effects::play_replies, explain::Drawing,
    solver, stores::SettingsStore,
};
use crate::engine::{
    Cell, Color, Column, Game,
    coach::{explanation::Explanation, moment_candidate::MomentCandidate},
    course::ExerciseTask,
};
use crate::model::study::{PlayOut, PlayOutStatus};

/// The coach's state, derived from the topic and task in `AnalysisStore`.
#[derive(Clone, Copy)]
pub struct CoachStore {
    pub analysis: AnalysisStore,
    pub topic: Memo<Option<CoachTopic>>,
    /// The requested task, or `CoachTask::Look` while the requested task isn't possible.
    pub task: Memo<CoachTask>,
    /// Set if the topic is a key moment, or another move that changed the outcome.
    pub candidate: Memo<Option<MomentCandidate>>,
    /// Whether `candidate` has a better move for the player to find.
    pub has_better_move: Memo<bool>,
    pub explanation: Memo<Option<Explanation>>,
    pub winner: Memo<Option<Color>>,
    /// The explanation of the column that the player has tried, if it is worth showing.
    pub consequence: Memo<Option<Explanation>>,
    pub play_out: Memo<Option<PlayOut>>,
    pub play_out_status: Memo<Option<PlayOutStatus>>,
    /// The position of the play-out in which the player asked to see the best move.
    hinted_game: RwSignal<Option<Game>>,
    settings: SettingsStore,
}

impl CoachStore {
    pub fn new(analysis: AnalysisStore) -> Self {
        let topic = Memo::new(move |_| Some(analysis.coaching.get()?.0));
        let story = analysis.review.story;
        let number =
            move || if let CoachTopic::Move(number) = topic.get()? { Some(number) } else { None };
        let moment = Memo::new(move |_| story.read().as_ref()?.at_move(number()?).cloned());
        let candidate = Memo::new(move |_| match moment.get() {
            Some(moment) => Some(moment.candidate),
            None if story.read().is_none() => None,
            None => MomentCandidate::from_error(&analysis.review.judgement(number()?)?),
        });
        let game_to_explain = Memo::new(move |_| match (topic.get()?, candidate.get()) {
            (CoachTopic::Position, _) => Some(analysis.shown.get()),
            _ if story.read().is_none() || moment.read().is_some() => None,
            (_, Some(candidate)) => Some(candidate.game_to_explain()),
            (CoachTopic::Move(number), None) => {
                Some(analysis.exploration().game().truncated(number - 1))
            }
        });
        let requested = solver::explanation(game_to_explain);
        let explanation =
            Memo::new(move |_| moment.get().map(|moment| moment.explanation).or(requested.get()));
        let winner = Memo::new(move |_| explanation.read().as_ref()?.winner());
        let has_better_move = Memo::new(move |_| {
            candidate.read().as_ref().is_some_and(|candidate| !candidate.better_columns.is_empty())
        });
        let has_winner = move || winner.get().is_some();
        let task = Memo::new(move |_| match analysis.coaching.get().unzip().1 {
            Some(CoachTask::Find(tried)) if has_better_move.get() => {
                CoachTask::Find(tried.filter(|&column| after_trying(candidate, column).is_some()))
            }
            Some(task @ (CoachTask::Watch(_) | CoachTask::PlayOut(_))) if has_winner() => task,
            _ => CoachTask::Look,
        });

        let tried = solver::explanation(Memo::new(move |_| match task.get() {
            CoachTask::Find(column) => after_trying(candidate, column?),
            _ => None,
        }));
        let play_out = Memo::new(move |_| {
            let CoachTask::PlayOut(game) = task.get() else { return None };
            Some(PlayOut::new(explanation.read().as_ref()?.from, winner.get()?, game))
        });
        let scoring = solver::scores(Memo::new(move |_| Some(play_out.get()?.game)));
        let coach = Self {
            analysis,
            topic,
            task,
            candidate,
            has_better_move,
            explanation,
            winner,
            consequence: Memo::new(move |_| {
                tried.get().filter(|explanation| is_worth_showing(explanation, candidate))
            }),
            play_out,
            play_out_status: Memo::new(move |_| {
                play_out.get()?.status(scoring.get().final_scores())
            }),
            hinted_game: RwSignal::new(None),
            settings: expect_context(),
        };
        let pending_reply = move || {
            let is_defending = coach.play_out_status.get()? == PlayOutStatus::Defending;
            is_defending.then_some((play_out.get()?.game, ExerciseTask::PlayOut))
        };
        play_replies(pending_reply, move |game, column| coach.advance_play_out(game, column));
        coach
    }

    pub fn set_task(self, task: CoachTask) {
        self.analysis
            .update(|state| state.coaching = state.coaching.map(|(topic, _)| (topic, task)));
    }

    /// The move number of the next key moment. `None` if the topic is the last key moment, or isn't
    /// a key moment.
    pub fn next_moment(self) -> Option<usize> {
        let is_another = |&number: &usize| Some(CoachTopic::Move(number)) != self.topic.get();
        self.analysis.key_moment_numbers().into_iter().skip_while(is_another).nth(1)
    }

    /// Whether the column that the player tried is a better move. `None` until a column is tried.
    pub fn is_solved(self) -> Option<bool> {
        let CoachTask::Find(tried) = self.task.get() else { return None };
        Some(self.candidate.read().as_ref()?.better_columns.contains(&tried?))
    }

    /// The side whose disc the player may drop, if the board accepts moves.
    pub fn movable_side(self) -> Option<Color> {
        match self.task.get() {
            CoachTask::Find(_) => Some(self.candidate.read().as_ref()?.judgement.mover()),
            _ => Some(self.play_out.get().filter(|play_out| play_out.is_players_turn())?.player),
        }
    }

    pub fn play(self, column: Column) {
        match (self.task.get(), self.play_out.get()) {
            (CoachTask::Find(_), _) if after_trying(self.candidate, column).is_some() => {
                self.set_task(CoachTask::Find(Some(column)));
            }
            (_, Some(play_out)) if play_out.is_players_turn() => {
                self.advance_play_out(play_out.game, column)
            }
            _ => {}
        }
    }

    fn advance_play_out(self, mut game: Game, column: Column) {
        if let Ok(cell) = game.play(column) {
            self.settings.play_sound(Sound::Landing(cell));
            self.set_task(CoachTask::PlayOut(game));
        }
    }

    pub fn reveal_move(self) {
        if let Some(play_out) = self.play_out.get() {
            self.hinted_game.set(Some(play_out.game));
        } else if let Some(candidate) = self.candidate.get()
            && let Some(column) = candidate.best_alternative()
        {
            self.play(column);
        }
    }

    /// The cell of the best move in a play-out, if the player has asked to see it.
    pub fn hinted_cell(self) -> Option<Cell> {
        let PlayOutStatus::Winning { best, .. } = self.play_out_status.get()? else { return None };
        let game = self.play_out.get()?.game;
        game.board().landing(best).filter(|_| self.hinted_game.get() == Some(game))
    }

    /// The coach's drawing of the board. `None` while the coach is closed.
    pub fn drawing(self) -> Option<Drawing> {
        let placeholder = match self.topic.get()? {
            CoachTopic::Position => self.analysis.shown.get(),
            CoachTopic::Move(number) => self.analysis.exploration().game().truncated(number),
        };
        Some(self.task_drawing().unwrap_or(Drawing::plain(placeholder)))
    }

    fn task_drawing(self) -> Option<Drawing> {
        Some(match self.task.get() {
            CoachTask::Look => Drawing::from_explanation(self.explanation.read().as_ref()?),
            CoachTask::Watch(step) => Drawing::at_step(self.explanation.read().as_ref()?, step),
            CoachTask::Find(None) => {
                Drawing::plain(self.candidate.read().as_ref()?.judgement.before)
            }
            CoachTask::Find(Some(column)) => match &*self.consequence.read() {
                Some(explanation) => Drawing::from_explanation(explanation),
                None => Drawing::plain(after_trying(self.candidate, column)?),
            },
            CoachTask::PlayOut(_) => {
                let PlayOut { game, player, .. } = self.play_out.get()?;
                let mark = self.hinted_cell().map(|cell| Mark::ghost(cell, player, "✓"));
                Drawing::with_marks(game, mark.into_iter().collect())
            }
        })
    }
}

fn after_trying(candidate: Memo<Option<MomentCandidate>>, column: Column) -> Option<Game> {
    candidate.read().as_ref()?.judgement.before.with_move(column)
}

/// Whether the explanation is short, and shows either the win that a better move leads to or the
/// win that a worse move allows.
fn is_worth_showing(explanation: &Explanation, candidate: Memo<Option<MomentCandidate>>) -> bool {
    let is_relevant = |candidate: &MomentCandidate| {
        let tried = explanation.from.moves().last();
        let is_better = tried.is_some_and(|column| candidate.better_columns.contains(column));
        let mover = candidate.judgement.mover();
        explanation.winner() == Some(if is_better { mover } else { !mover })
    };
    explanation.has_short_line() && candidate.read().as_ref().is_some_and(is_relevant)
}
