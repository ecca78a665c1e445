//! What the coach has to say about a position or a move, in a form that every page can show.

use super::{
    drawing::Drawing,
    proof, spoken,
    summary::{self, idea_title},
    summary_drawing,
};
use crate::engine::{
    Color, Game,
    coach::{
        explanation::Explanation,
        idea::Idea,
        move_reason::{Continuation, MoveReason},
    },
};
use crate::i18n::{Viewpoint, join_sentences, t};

/// The subject of the coach's drawing and text.
#[derive(Clone, PartialEq)]
pub enum Commentary {
    /// Why a position is won or drawn.
    Position(Box<Explanation>),
    /// Why a move is good or bad.
    Move(Box<MoveReason>),
}

/// How much of a [`Commentary`] is shown.
#[derive(Clone, Copy, PartialEq)]
pub enum DetailLevel {
    /// One idea: the four that matters, and the cells that it needs.
    Summary,
    /// The line of play, after this many of its moves.
    Playback(usize),
    /// Everything that proves the result.
    Proof,
}

impl From<Explanation> for Commentary {
    fn from(explanation: Explanation) -> Self {
        Self::Position(Box::new(explanation))
    }
}

impl From<MoveReason> for Commentary {
    fn from(reason: MoveReason) -> Self {
        Self::Move(Box::new(reason))
    }
}

impl Commentary {
    pub fn reason(&self) -> Option<&MoveReason> {
        if let Self::Move(reason) = self { Some(reason) } else { None }
    }

    pub fn explanation(&self) -> Option<&Explanation> {
        match self {
            Self::Position(explanation) => Some(explanation),
            Self::Move(reason) => reason.explanation(),
        }
    }

    pub fn winner(&self) -> Option<Color> {
        self.explanation()?.winner()
    }

    pub fn idea(&self) -> Option<Idea> {
        Idea::from_explanation(self.explanation()?)
    }

    /// The game on the board.
    pub fn game(&self) -> Game {
        match self {
            Self::Position(explanation) => explanation.from,
            Self::Move(reason) => {
                reason.explanation().map_or(reason.judgement.after, |win| win.from)
            }
        }
    }

    /// [`game`](Self::game) followed by the moves to play back, if there are any.
    pub fn line_end(&self) -> Option<Game> {
        let end = match self.reason().and_then(|reason| reason.continuation.as_ref()) {
            Some(Continuation::Stopped(defence)) => defence.line_end,
            _ => self.explanation()?.played_out(),
        };
        Some(end).filter(|&end| end != self.game())
    }

    /// Whether [`DetailLevel::Proof`] shows more than the summary does.
    pub fn has_proof(&self) -> bool {
        self.explanation().is_some_and(Explanation::is_long_term)
    }

    /// Whether there is anything to show at this level.
    pub fn has_level(&self, level: DetailLevel) -> bool {
        match level {
            DetailLevel::Summary => true,
            DetailLevel::Playback(_) => self.line_end().is_some(),
            DetailLevel::Proof => self.has_proof(),
        }
    }

    /// Whether this is a long-term win for the opponent of `side`, which `side` can try to stop.
    pub fn is_long_term_danger(&self, side: Color) -> bool {
        self.has_proof() && self.winner() == Some(!side)
    }

    /// The side whose chances and dangers the colours show: the player or, for a spectator, the
    /// side whose move is in question.
    pub fn perspective(&self, viewpoint: Viewpoint) -> Color {
        let mover = self.reason().map(|reason| reason.judgement.mover());
        viewpoint.side.or(mover).unwrap_or(self.game().side_to_move())
    }

    /// The title of a position or of a bad move.
    pub fn title(&self) -> &'static str {
        match self.reason().map(|reason| &reason.continuation) {
            Some(Some(Continuation::OpenLines { .. })) => t!(idea_opening),
            Some(Some(Continuation::Stopped(_)) | None) => t!(idea_missed_win),
            _ => idea_title(self.idea()),
        }
    }

    /// The summary, or the proof. Neither gives a move's verdict.
    pub fn text(&self, level: DetailLevel, viewpoint: Viewpoint) -> String {
        match (self, self.explanation().filter(|_| level == DetailLevel::Proof)) {
            (_, Some(explanation)) => proof::text(explanation, viewpoint),
            (Self::Position(explanation), _) => summary::explanation_text(explanation, viewpoint),
            (Self::Move(reason), _) => summary::reason_text(reason, viewpoint),
        }
    }

    pub fn drawing(&self, level: DetailLevel, perspective: Color) -> Drawing {
        let summary = || match self {
            Self::Position(explanation) => summary_drawing::for_explanation(explanation),
            Self::Move(reason) => summary_drawing::for_reason(reason),
        };
        let drawing = match (level, self.explanation(), self.line_end()) {
            (DetailLevel::Proof, Some(explanation), _) => proof::drawing(explanation),
            (DetailLevel::Playback(step), _, Some(end)) => {
                summary().moved_on_to(end.truncated(self.game().moves().len().saturating_add(step)))
            }
            _ => summary(),
        };
        drawing.seen_by(perspective)
    }

    /// The text and then the description of the drawing, for a page that shows only the drawing.
    pub fn spoken_text(&self, level: DetailLevel, viewpoint: Viewpoint) -> String {
        join_sentences([self.text(level, viewpoint), self.describe(level, viewpoint)])
    }

    /// Describes the drawing for screen readers.
    pub fn describe(&self, level: DetailLevel, viewpoint: Viewpoint) -> String {
        let drawing = self.drawing(level, self.perspective(viewpoint));
        let explanation =
            self.explanation().filter(|_| level == DetailLevel::Proof || !self.has_proof());
        let details = explanation.map(|explanation| spoken::describe_proof(explanation, viewpoint));
        let targets = spoken::describe_targets(drawing.game, &drawing.targets, viewpoint);
        join_sentences([targets].into_iter().chain(details))
    }
}
