//! What the coach has to say about a position or a move, in a form that every page can show.

use super::{
    drawing::Drawing,
    proof, spoken,
    summary::{self, idea_title},
};
use crate::engine::{
    Color, Game,
    coach::{
        explanation::Explanation,
        idea::Idea,
        move_reason::{MoveReason, Sequel},
    },
};
use crate::i18n::{Viewpoint, join_sentences, t};

/// The subject of the coach's drawing and text.
#[derive(Clone, PartialEq)]
pub enum Commentary {
    /// Why a position is won or drawn.
    Position(Explanation),
    /// Why a move is good or bad.
    Move(Box<MoveReason>),
}

/// How much of a [`Commentary`] is shown.
#[derive(Clone, Copy, PartialEq)]
pub enum Depth {
    /// One idea: the four that matters, and the cells that it needs.
    Summary,
    /// The line of play, after this many of its moves.
    Playback(usize),
    /// Everything that proves the result.
    Proof,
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
        let end = match self.reason().and_then(|reason| reason.sequel.as_ref()) {
            Some(Sequel::Stopped(defence)) => defence.line_end,
            _ => self.explanation()?.played_out(),
        };
        Some(end).filter(|&end| end != self.game())
    }

    /// Whether [`Depth::Proof`] shows more than the summary does.
    pub fn has_proof(&self) -> bool {
        self.explanation().is_some_and(Explanation::is_long_term)
    }

    /// The side whose chances and dangers the colours show: the player or, for a spectator, the
    /// side whose move is in question.
    pub fn perspective(&self, viewpoint: Viewpoint) -> Color {
        let mover = self.reason().map(|reason| reason.judgement.mover());
        viewpoint.side.or(mover).unwrap_or(self.game().side_to_move())
    }

    pub fn title(&self) -> &'static str {
        match self.reason().map(|reason| &reason.sequel) {
            Some(Some(Sequel::OpenLines { .. })) => t!(idea_opening),
            Some(Some(Sequel::Stopped(_)) | None) => t!(idea_stopped_four),
            _ => idea_title(self.idea()),
        }
    }

    /// The summary, or the proof. Neither gives a move's verdict.
    pub fn text(&self, depth: Depth, viewpoint: Viewpoint) -> String {
        match (self, self.explanation().filter(|_| depth == Depth::Proof)) {
            (_, Some(explanation)) => proof::text(explanation, viewpoint),
            (Self::Position(explanation), _) => summary::explanation_text(explanation, viewpoint),
            (Self::Move(reason), _) => summary::reason_text(reason, viewpoint),
        }
    }

    pub fn drawing(&self, depth: Depth, perspective: Color) -> Drawing {
        let summary = match self {
            Self::Position(explanation) => Drawing::summary(explanation),
            Self::Move(reason) => Drawing::for_reason(reason),
        };
        let drawing = match (depth, self.explanation(), self.line_end()) {
            (Depth::Proof, Some(explanation), _) => proof::drawing(explanation),
            (Depth::Playback(step), _, Some(end)) => {
                summary.moved_on_to(end.truncated(self.game().moves().len().saturating_add(step)))
            }
            _ => summary,
        };
        drawing.seen_by(perspective)
    }

    /// Describes the drawing for screen readers.
    pub fn describe(&self, depth: Depth, viewpoint: Viewpoint) -> String {
        let drawing = self.drawing(depth, self.perspective(viewpoint));
        let explanation = self.explanation().filter(|_| depth == Depth::Proof || !self.has_proof());
        let details = explanation.map(|explanation| spoken::describe_proof(explanation, viewpoint));
        let targets = spoken::describe_targets(drawing.game, &drawing.targets, viewpoint);
        join_sentences([targets].into_iter().chain(details))
    }
}
