//! The JSON form of the coach's reasons for a bad move and for a better one.
//! `docs/command-line.md` describes the fields.

use serde::Serialize;

use super::explain::{ExplanationJson, moves_between};
use crate::engine::{
    Cell, Color, Column, Solver,
    coach::{
        judgement::Judgement,
        move_reason::{Continuation, DiscEffect, MoveReason},
        oracle::run_now,
        target::Target,
        verdict::Verdict,
    },
};

/// The reasons for a bad move, and for the move that the coach recommends instead.
#[derive(Serialize)]
pub struct ComparisonJson {
    played: MoveReasonJson,
    better: MoveReasonJson,
}

#[derive(Serialize)]
struct MoveReasonJson {
    column: Column,
    verdict: Verdict,
    effect: Option<EffectJson>,
    continuation: Option<ContinuationJson>,
}

#[derive(Serialize)]
struct EffectJson {
    kind: &'static str,
    #[serde(flatten)]
    target: Option<TargetJson>,
    cell: Option<Cell>,
}

#[derive(Serialize)]
struct TargetJson {
    side: Color,
    four: Vec<Cell>,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum ContinuationJson {
    Explained {
        explanation: ExplanationJson,
    },
    MissedWin {
        explanation: ExplanationJson,
    },
    Stopped {
        #[serde(flatten)]
        target: TargetJson,
        line: String,
        cell: Cell,
        zugzwang: bool,
    },
    OpenLines {
        own: usize,
        other: usize,
    },
}

impl ComparisonJson {
    pub fn new(played: Judgement, solver: &mut Solver) -> Option<Self> {
        let better = played.recommended()?;
        let mut reason = |judgement, other: Judgement| {
            MoveReasonJson::new(run_now(MoveReason::find(solver, judgement, Some(other.column))))
        };
        Some(Self { played: reason(played, better), better: reason(better, played) })
    }
}

impl MoveReasonJson {
    fn new(MoveReason { judgement, effect, continuation }: MoveReason) -> Self {
        let (effect, continuation) =
            (effect.map(EffectJson::new), continuation.map(ContinuationJson::new));
        Self { column: judgement.column, verdict: judgement.verdict(), effect, continuation }
    }
}

impl EffectJson {
    fn new(effect: DiscEffect) -> Self {
        let (kind, cell) = match effect {
            DiscEffect::MakesThreat(_, cell) => ("makes_threat", Some(cell)),
            DiscEffect::Blocks(_) => ("blocks", None),
            DiscEffect::TakesKeyCell(_) => ("takes_key_cell", None),
            DiscEffect::Builds(_) => ("builds", None),
            DiscEffect::KeepsClosed(_, cell) => ("keeps_closed", Some(cell)),
            DiscEffect::WastesOwnThreat(_, cell) => ("wastes_own_threat", Some(cell)),
            DiscEffect::OpensCell(_, cell) => ("opens_cell", Some(cell)),
        };
        Self { kind, target: effect.target().map(TargetJson::new), cell }
    }
}

impl TargetJson {
    fn new(Target { side, four }: Target) -> Self {
        Self { side, four: four.cells().collect() }
    }
}

impl ContinuationJson {
    fn new(continuation: Continuation) -> Self {
        match continuation {
            Continuation::Explained(win) => {
                Self::Explained { explanation: ExplanationJson::new(&win) }
            }
            Continuation::MissedWin(win) => {
                Self::MissedWin { explanation: ExplanationJson::new(&win) }
            }
            Continuation::Stopped(defence) => Self::Stopped {
                target: TargetJson::new(defence.target),
                line: moves_between(defence.from, defence.line_end),
                cell: defence.cell,
                zugzwang: defence.is_by_zugzwang,
            },
            Continuation::OpenLines { own, other } => Self::OpenLines { own, other },
        }
    }
}
