//! The coach's state and actions on the analysis page.

use leptos::prelude::*;

use super::super::{
    store::AnalysisStore,
    url_state::{CoachTask, CoachTopic},
};
use crate::app::{
    browser::sound::Sound,
    components::Mark,
    exercise_effects::play_replies,
    explain::{Commentary, DetailLevel, Drawing},
    solver,
    stores::{REPLY_DELAY, SettingsStore},
};
use crate::engine::{
    Cell, Color, Column, Game,
    coach::{
        judgement::Judgement,
        key_moments::{KeyMoment, MomentKind},
    },
    course::ExerciseTask,
};
use crate::model::study::{PlayOut, PlayOutStatus};

/// The coach's state, derived from the topic and task in `AnalysisStore`.
#[derive(Clone, Copy)]
pub struct CoachStore {
    pub analysis: AnalysisStore,
    pub topic: Memo<Option<CoachTopic>>,
    /// The requested task, or `CoachTask::DEFAULT` while the requested task isn't possible.
    pub task: Memo<CoachTask>,
    /// Set if the topic is a key moment, or another error.
    pub moment: Memo<Option<KeyMoment>>,
    /// What the coach says about the topic, once the solver has answered.
    pub commentary: Memo<Option<Commentary>>,
    /// The move that the player has tried instead of the game's, or that lost the win in a
    /// play-out.
    pub attempt: Memo<Option<Judgement>>,
    /// Why that move is good or bad, once the solver has answered.
    pub attempt_commentary: Memo<Option<Commentary>>,
    pub play_out: Memo<Option<PlayOut>>,
    pub play_out_status: Memo<Option<PlayOutStatus>>,
    /// The winner's current plan, while the player is trying to stop it.
    pub current_plan: Memo<Option<Commentary>>,
    /// The position of the play-out in which the player asked to see the best move.
    hinted_game: RwSignal<Option<Game>>,
    settings: SettingsStore,
}

impl CoachStore {
    pub fn new(analysis: AnalysisStore) -> Self {
        let topic = Memo::new(move |_| Some(analysis.coaching.get()?.0));
        let moment = Memo::new(move |_| {
            let CoachTopic::Move(ply) = topic.get()? else { return None };
            let key_moment = analysis.review.key_moments.read().as_ref()?.at_ply(ply);
            key_moment.or_else(|| KeyMoment::for_error(analysis.review.judgement(ply)?))
        });
        let commentary = topic_commentary(analysis, topic, moment);
        let error = move || Some(moment.get().filter(|moment| moment.has_better_move())?.judgement);
        let task = Memo::new(move |_| {
            let is_possible = |&task: &CoachTask| is_possible(task, moment, commentary);
            analysis.coaching.get().unzip().1.filter(is_possible).unwrap_or(CoachTask::DEFAULT)
        });

        let play_out = Memo::new(move |_| {
            let commentary = commentary.read();
            let (from, winner) = (commentary.as_ref()?.game(), commentary.as_ref()?.winner()?);
            match task.get() {
                CoachTask::PlayOut(game) => Some(PlayOut::new(from, winner, winner, game)),
                CoachTask::Stop(game) => Some(PlayOut::new(from, !winner, winner, game)),
                CoachTask::Read(_) | CoachTask::Find(_) => None,
            }
        });
        let scoring = solver::scores(Memo::new(move |_| Some(play_out.get()?.game)));
        let play_out_status =
            Memo::new(move |_| play_out.get()?.status(scoring.get().final_scores()));
        let before_slip = Memo::new(move |_| {
            play_out
                .get()
                .filter(|_| play_out_status.get() == Some(PlayOutStatus::WinLost))?
                .before_last_move()
        });
        let slip_scoring = solver::scores(before_slip);
        let attempt = Memo::new(move |_| match (task.get(), before_slip.get()) {
            (CoachTask::Find(column), _) => error()?.with_column(column?),
            (_, before) => {
                let &column = play_out.get()?.game.moves().get(before?.moves().len())?;
                Judgement::new(before?, column, slip_scoring.get().final_scores()?)
            }
        });
        let attempt_reason = solver::move_reason(Memo::new(move |_| {
            let games_move = error().filter(|_| play_out.read().is_none());
            Some((attempt.get()?, games_move.map(|played| played.column)))
        }));
        let current_plan = solver::explanation(Memo::new(move |_| {
            let must_defend =
                |play_out: &PlayOut| play_out.is_defending() && play_out.is_players_turn();
            Some(play_out.get().filter(must_defend)?.game)
        }));
        let coach = Self {
            analysis,
            topic,
            task,
            moment,
            commentary,
            attempt,
            attempt_commentary: Memo::new(move |_| attempt_reason.get().map(Commentary::from)),
            play_out,
            play_out_status,
            current_plan: Memo::new(move |_| current_plan.get().map(Commentary::from)),
            hinted_game: RwSignal::new(None),
            settings: expect_context(),
        };
        let pending_reply = move || {
            let is_replying = coach.play_out_status.get()? == PlayOutStatus::Replying;
            is_replying.then_some((play_out.get()?.game, ExerciseTask::PlayOut))
        };
        play_replies(REPLY_DELAY, pending_reply, move |game, column| {
            coach.advance_play_out(game, column)
        });
        coach
    }

    pub fn set_task(self, task: CoachTask) {
        self.analysis
            .update(|state| state.coaching = state.coaching.map(|(topic, _)| (topic, task)));
    }

    /// Whether the panel has a button for this task. A long-term danger is offered to be stopped,
    /// and any other win to be played out.
    pub fn offers(self, task: CoachTask) -> bool {
        let is_danger = || {
            let commentary = self.commentary.get().zip(self.perspective());
            commentary.is_some_and(|(commentary, side)| commentary.is_long_term_danger(side))
        };
        is_possible(task, self.moment, self.commentary)
            && match task {
                CoachTask::Stop(_) => is_danger(),
                CoachTask::PlayOut(_) => !is_danger(),
                CoachTask::Read(_) | CoachTask::Find(_) => true,
            }
    }

    /// The side whose chances and dangers the colours show.
    fn perspective(self) -> Option<Color> {
        let viewpoint = self.analysis.viewpoint.get();
        let mover = self.moment.get().map(KeyMoment::side);
        let side = viewpoint.side.or(mover);
        side.or_else(|| Some(self.commentary.read().as_ref()?.perspective(viewpoint)))
    }

    /// The next key moment. `None` if the topic is the last key moment, or isn't a key moment.
    pub fn next_moment(self) -> Option<KeyMoment> {
        let is_another =
            |moment: &KeyMoment| Some(CoachTopic::Move(moment.ply())) != self.topic.get();
        self.analysis.story.get()?.moments.into_iter().skip_while(is_another).nth(1)
    }

    /// Whether the column that the player tried is a good move. `None` until a column is tried.
    pub fn is_solved(self) -> Option<bool> {
        Some(self.attempt.get()?.verdict().is_good())
    }

    /// The side whose disc the player may drop, if the board accepts moves.
    pub fn movable_side(self) -> Option<Color> {
        match self.task.get() {
            CoachTask::Find(_) => Some(self.moment.get()?.side()),
            _ => Some(self.play_out.get().filter(|play_out| play_out.is_players_turn())?.player),
        }
    }

    pub fn play(self, column: Column) {
        let is_open = |moment: KeyMoment| moment.judgement.with_column(column).is_some();
        match (self.task.get(), self.play_out.get()) {
            (CoachTask::Find(_), _) if self.moment.get().is_some_and(is_open) => {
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
            self.continue_at(game);
        }
    }

    /// Sets the game of the current play-out.
    pub fn continue_at(self, game: Game) {
        let is_stopping = matches!(self.task.get(), CoachTask::Stop(_));
        self.set_task(if is_stopping { CoachTask::Stop(game) } else { CoachTask::PlayOut(game) });
    }

    pub fn reveal_move(self) {
        if let Some(play_out) = self.play_out.get() {
            self.hinted_game.set(Some(play_out.game));
        } else if let Some(best) =
            self.moment.get().and_then(|moment| moment.judgement.recommended())
        {
            self.play(best.column);
        }
    }

    /// The cell of the best move in a play-out, if the player has asked to see it.
    pub fn hinted_cell(self) -> Option<Cell> {
        let PlayOutStatus::ToMove { best, .. } = self.play_out_status.get()? else { return None };
        let game = self.play_out.get()?.game;
        game.board().landing(best).filter(|_| self.hinted_game.get() == Some(game))
    }

    /// The coach's drawing of the board. `None` while the coach is closed.
    pub fn drawing(self) -> Option<Drawing> {
        let placeholder = match self.topic.get()? {
            CoachTopic::Position => self.analysis.shown.get(),
            CoachTopic::Move(ply) => self.analysis.exploration().game().truncated(ply),
        };
        Some(self.task_drawing().unwrap_or(Drawing::plain(placeholder)))
    }

    fn task_drawing(self) -> Option<Drawing> {
        let draw = |commentary: Memo<Option<Commentary>>, level, perspective| {
            Some(commentary.read().as_ref()?.drawing(level, perspective))
        };
        let play_out = self.play_out.get();
        let perspective = play_out.map(|play_out| play_out.player).or(self.perspective())?;
        match (self.task.get(), self.attempt.get(), play_out) {
            (CoachTask::Read(level), ..) => draw(self.commentary, level, perspective),
            (_, Some(attempt), _) => {
                let reason = draw(self.attempt_commentary, DetailLevel::Summary, perspective);
                reason
                    .filter(|_| !attempt.misses_a_quick_win())
                    .or(Some(Drawing::plain(attempt.after)))
            }
            (.., Some(PlayOut { game, player, .. })) => {
                let mark = self.hinted_cell().map(|cell| Mark::ghost(cell, player, "✓"));
                let plan = draw(self.current_plan, DetailLevel::Summary, perspective);
                plan.or_else(|| Some(Drawing::with_marks(game, Vec::from_iter(mark))))
            }
            _ => Some(Drawing::plain(self.moment.get()?.judgement.before)),
        }
    }
}

/// Whether the task can be done for a topic with this key moment and commentary.
fn is_possible(
    task: CoachTask,
    moment: Memo<Option<KeyMoment>>,
    commentary: Memo<Option<Commentary>>,
) -> bool {
    match task {
        CoachTask::Read(DetailLevel::Summary) => true,
        CoachTask::Read(level) => {
            commentary.read().as_ref().is_some_and(|commentary| commentary.has_level(level))
        }
        CoachTask::Find(_) => moment.get().is_some_and(KeyMoment::has_better_move),
        CoachTask::PlayOut(_) | CoachTask::Stop(_) => {
            commentary.read().as_ref().and_then(Commentary::winner).is_some()
        }
    }
}

/// The reason for an error, the winning sequence at the finish, and otherwise the explanation of
/// the topic's position.
fn topic_commentary(
    analysis: AnalysisStore,
    topic: Memo<Option<CoachTopic>>,
    moment: Memo<Option<KeyMoment>>,
) -> Memo<Option<Commentary>> {
    let key_moments = analysis.review.key_moments;
    let reason = solver::move_reason(Memo::new(move |_| {
        Some((moment.get().filter(|moment| moment.has_better_move())?.judgement, None))
    }));
    let explanation = solver::explanation(Memo::new(move |_| match (topic.get()?, moment.get()) {
        (CoachTopic::Position, _) => Some(analysis.shown.get()),
        (_, Some(moment)) => {
            (moment.kind == MomentKind::NoEscape).then(|| moment.game_to_explain())
        }
        (CoachTopic::Move(ply), None) => {
            key_moments.read().is_some().then(|| analysis.exploration().game().truncated(ply - 1))
        }
    }));
    Memo::new(move |_| match moment.get().map(|moment| moment.kind) {
        Some(MomentKind::Finish) => key_moments.get()?.finish.map(Commentary::from),
        _ => reason.get().map(Commentary::from).or(explanation.get().map(Commentary::from)),
    })
}
