//! The coach's state and actions on the analysis page.

use leptos::{prelude::*, task::spawn_local_scoped_with_cancellation};

use super::super::{
    address::{Task, Topic},
    store::Study,
};
use crate::{
    app::{
        browser::{clock::sleep, sound::Sound},
        components::Mark,
        explain::Drawing,
        solver,
        stores::{REPLY_PAUSE, Settings},
    },
    engine::{
        Cell, Color, Column, Game,
        coach::{explanation::Explanation, lead::Lead},
    },
    model::study::{PlayOut, Standing},
};

/// The coach's state, derived from the topic and task in `AnalysisStore`.
#[derive(Clone, Copy)]
pub struct Coach {
    pub study: Study,
    pub topic: Memo<Option<Topic>>,
    /// The requested task, or `CoachTask::Look` while the requested task isn't possible.
    pub task: Memo<Task>,
    /// Set if the topic is a key moment, or another move that changed the outcome.
    pub lead: Memo<Option<Lead>>,
    /// Whether `candidate` has a better move for the player to find.
    pub can_find: Memo<bool>,
    pub explanation: Memo<Option<Explanation>>,
    pub winner: Memo<Option<Color>>,
    /// The explanation of the column that the player has tried, if it is worth showing.
    pub consequence: Memo<Option<Explanation>>,
    pub practice: Memo<Option<PlayOut>>,
    pub standing: Memo<Option<Standing>>,
    /// The position of the play-out in which the player asked to see the best move.
    hinted: RwSignal<Option<Game>>,
    settings: Settings,
}

impl Coach {
    pub fn new(analysis: Study) -> Self {
        let (topic, story) =
            (Memo::new(move |_| Some(analysis.coaching.get()?.0)), analysis.review.story);
        let number =
            move || if let Topic::Move(number) = topic.get()? { Some(number) } else { None };
        let moment = Memo::new(move |_| story.read().as_ref()?.at(number()?).cloned());
        let candidate = Memo::new(move |_| {
            let any_error = || {
                story.read().as_ref().and(Lead::of_error(&analysis.review.judgement(number()?)?))
            };
            moment.get().map(|moment| moment.lead).or_else(any_error)
        });
        let requested =
            solver::explanation(Memo::new(move |_| match (topic.get()?, candidate.get()) {
                (Topic::Position, _) => Some(analysis.shown.get()),
                _ if story.read().is_none() || moment.read().is_some() => None,
                (_, Some(candidate)) => Some(candidate.subject()),
                (Topic::Move(number), None) => {
                    Some(analysis.exploration().game().truncated(number - 1))
                }
            }));
        let explanation =
            Memo::new(move |_| moment.get().map(|moment| moment.explanation).or(requested.get()));
        let winner = Memo::new(move |_| explanation.read().as_ref()?.winner());
        let can_find = Memo::new(move |_| {
            candidate.read().as_ref().is_some_and(|candidate| !candidate.better.is_empty())
        });
        let task = Memo::new(move |_| match analysis.coaching.get().unzip().1 {
            Some(Task::Find(tried)) if can_find.get() => {
                Task::Find(tried.filter(|&column| after_trying(candidate, column).is_some()))
            }
            Some(task @ (Task::Watch(_) | Task::PlayOut(_))) if winner.get().is_some() => task,
            _ => Task::Look,
        });

        let tried = solver::explanation(Memo::new(move |_| match task.get() {
            Task::Find(column) => after_trying(candidate, column?),
            _ => None,
        }));
        let play_out = Memo::new(move |_| match task.get() {
            Task::PlayOut(game) => {
                Some(PlayOut::new(explanation.read().as_ref()?.from, winner.get()?, game))
            }
            _ => None,
        });
        let scoring = solver::scores(Memo::new(move |_| Some(play_out.get()?.game)));
        let coach = Self {
            study: analysis,
            topic,
            task,
            lead: candidate,
            can_find,
            explanation,
            winner,
            consequence: Memo::new(move |_| {
                tried.get().filter(|explanation| is_worth_showing(explanation, candidate))
            }),
            practice: play_out,
            standing: Memo::new(move |_| play_out.get()?.standing(scoring.get().complete())),
            hinted: RwSignal::new(None),
            settings: expect_context(),
        };
        Effect::new(move || {
            if let Some((Standing::Defending(column), current)) =
                coach.standing.get().zip(play_out.get())
            {
                spawn_local_scoped_with_cancellation(async move {
                    sleep(REPLY_PAUSE).await;
                    coach.go_on(current.game, column);
                });
            }
        });
        coach
    }

    pub fn set_task(self, task: Task) {
        self.study.go(|state| state.coaching = state.coaching.map(|(topic, _)| (topic, task)));
    }

    /// The move number of the next key moment. `None` if the topic is the last key moment, or isn't
    /// a key moment.
    pub fn next(self) -> Option<usize> {
        let is_another = |&number: &usize| Some(Topic::Move(number)) != self.topic.get();
        self.study.key_moments().into_iter().skip_while(is_another).nth(1)
    }

    /// Whether the column that the player tried is a better move. `None` until a column is tried.
    pub fn is_solved(self) -> Option<bool> {
        let Task::Find(tried) = self.task.get() else { return None };
        Some(self.lead.read().as_ref()?.better.contains(&tried?))
    }

    /// The side whose disc the player may drop, if the board accepts moves.
    pub fn holding(self) -> Option<Color> {
        match self.task.get() {
            Task::Find(_) => Some(self.lead.read().as_ref()?.judgement.mover()),
            _ => self
                .practice
                .get()
                .filter(|play_out| play_out.is_players_turn())
                .map(|play_out| play_out.player),
        }
    }

    pub fn play(self, column: Column) {
        match (self.task.get(), self.practice.get()) {
            (Task::Find(_), _) if after_trying(self.lead, column).is_some() => {
                self.set_task(Task::Find(Some(column)));
            }
            (_, Some(play_out)) if play_out.is_players_turn() => self.go_on(play_out.game, column),
            _ => {}
        }
    }

    fn go_on(self, mut game: Game, column: Column) {
        if let Ok(cell) = game.play(column) {
            self.settings.sound(Sound::Landing(cell));
            self.set_task(Task::PlayOut(game));
        }
    }

    pub fn show_me(self) {
        match self.practice.get() {
            Some(play_out) => self.hinted.set(Some(play_out.game)),
            None => self
                .lead
                .get()
                .and_then(|candidate| candidate.answer())
                .map_or((), |column| self.play(column)),
        }
    }

    /// The cell of the best move in a play-out, if the player has asked to see it.
    pub fn hint(self) -> Option<Cell> {
        let Standing::Winning { best, .. } = self.standing.get()? else { return None };
        let game = self.practice.get()?.game;
        game.board().landing(best).filter(|_| self.hinted.get() == Some(game))
    }

    /// The coach's drawing of the board. `None` while the coach is closed.
    pub fn drawing(self) -> Option<Drawing> {
        let placeholder = match self.topic.get()? {
            Topic::Position => self.study.shown.get(),
            Topic::Move(number) => self.study.exploration().game().truncated(number),
        };
        Some(self.task_drawing().unwrap_or(Drawing::plain(placeholder)))
    }

    fn task_drawing(self) -> Option<Drawing> {
        Some(match self.task.get() {
            Task::Look => Drawing::of(self.explanation.read().as_ref()?),
            Task::Watch(step) => Drawing::at_step(self.explanation.read().as_ref()?, step),
            Task::Find(None) => Drawing::plain(self.lead.read().as_ref()?.judgement.before),
            Task::Find(Some(column)) => match &*self.consequence.read() {
                Some(explanation) => Drawing::of(explanation),
                None => Drawing::plain(after_trying(self.lead, column)?),
            },
            Task::PlayOut(_) => {
                let PlayOut { game, player, .. } = self.practice.get()?;
                let mark = self.hint().map(|cell| Mark::ghost(cell, player, "✓"));
                Drawing::marked(game, mark.into_iter().collect())
            }
        })
    }
}

fn after_trying(candidate: Memo<Option<Lead>>, column: Column) -> Option<Game> {
    candidate.read().as_ref()?.judgement.before.then(column)
}

/// Whether the explanation is short, and shows either the win that a better move leads to or the
/// win that a worse move allows.
fn is_worth_showing(explanation: &Explanation, candidate: Memo<Option<Lead>>) -> bool {
    let is_relevant = |candidate: &Lead| {
        let is_better =
            explanation.from.moves().last().is_some_and(|column| candidate.better.contains(column));
        explanation
            .winner()
            .is_some_and(|winner| (winner == candidate.judgement.mover()) == is_better)
    };
    explanation.has_a_short_line() && candidate.read().as_ref().is_some_and(is_relevant)
}
