//! The facts that a lesson's or model game's text states about a move or a board. The course's
//! tests check each claim, and the page draws the fours that the claims name.

use crate::engine::{Color, Line, coach::target::Target};

/// One fact, written as a field in the course file. `docs/learning.md` lists them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    /// This side has a disc in this four, and the opponent has none.
    Open(Target),
    /// The move lands in this four, in which the opponent has no disc.
    Builds(Line),
    /// The move makes this four a threat.
    Threat(Line),
    /// The move lands in this four, in which the opponent had two or three discs.
    Blocks(Line),
    /// No other move is good.
    OnlyMove,
    /// The move is on top of the opponent's last disc.
    OnTop,
    /// After the move, the mover has a zugzwang plan.
    Plan,
    /// The opponent's last move changed the outcome.
    AfterSlip,
}

impl Claim {
    pub(super) fn parse(field: &str) -> Option<Self> {
        let Some((name, ends)) = field.split_once('=') else {
            return match field {
                "only" => Some(Self::OnlyMove),
                "on-top" => Some(Self::OnTop),
                "plan" => Some(Self::Plan),
                "slip" => Some(Self::AfterSlip),
                _ => None,
            };
        };
        let has_ends = |line: &Line| line.ends().map(|cell| cell.to_string()).join("-") == ends;
        let four = Line::ALL.into_iter().find(has_ends)?;
        match name {
            "builds" => Some(Self::Builds(four)),
            "threat" => Some(Self::Threat(four)),
            "blocks" => Some(Self::Blocks(four)),
            side => Some(Self::Open(Target { side: Color::from_name(side)?, four })),
        }
    }

    /// The four that the claim names, if the move is `mover`'s.
    pub fn target(self, mover: Color) -> Option<Target> {
        match self {
            Self::Open(target) => Some(target),
            Self::Builds(four) | Self::Threat(four) => Some(Target { side: mover, four }),
            Self::Blocks(four) => Some(Target { side: !mover, four }),
            Self::OnlyMove | Self::OnTop | Self::Plan | Self::AfterSlip => None,
        }
    }
}
