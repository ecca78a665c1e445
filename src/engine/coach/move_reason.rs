//! Says why a move is good or bad, by comparing what follows it with what follows another move.
//!
//! A reason has two parts: what the disc itself does ([`DiscEffect`]), and where that leads
//! ([`Continuation`]). Both are about a particular four, which the board can show.

use super::{
    defence::Defence,
    explanation::Explanation,
    judgement::Judgement,
    oracle::Oracle,
    target::{Target, open_lines},
    verdict::{NEAR_MOVES, Verdict},
};
use crate::engine::{Cell, Color, Column};

/// The opening's count of open lines is a reason only within this many plies.
const RULE_OF_THUMB_PLIES: usize = 6;

/// The reason for a move's [`Verdict`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveReason {
    pub judgement: Judgement,
    pub effect: Option<DiscEffect>,
    /// `None` if the effect is the whole reason, or if the move ends the game.
    pub continuation: Option<Continuation>,
}

/// What a disc does at once. `WastesOwnThreat` and `OpensCell` explain bad moves, and the others
/// explain good moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DiscEffect {
    /// The disc is the third of the mover's four, which now needs only this cell.
    MakesThreat(Target, Cell),
    /// The disc takes a cell of a four that the opponent's win depends on.
    Blocks(Target),
    /// The disc takes the cell where the opponent would start a win. Holds the opponent's side.
    TakesKeyCell(Color),
    /// The disc joins others in a four that the mover's win depends on.
    Builds(Target),
    /// Unlike the other move, the disc doesn't land under this cell of the opponent's four.
    KeepsClosed(Target, Cell),
    /// The disc lands under the mover's own threat, so the opponent can block that threat.
    WastesOwnThreat(Target, Cell),
    /// The disc lands under this cell of the opponent's four, and the opponent takes that cell.
    OpensCell(Target, Cell),
}

/// Where a move leads, with good play by both sides.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Continuation {
    /// The position after the move is won or drawn for this reason.
    Explained(Explanation),
    /// The move passed up this quick win.
    MissedWin(Explanation),
    /// The four that wins after the other move is stopped after this one.
    Stopped(Defence),
    /// The opening's rule of thumb: the number of open lines through the move's cell, and through
    /// the other move's.
    OpenLines { own: usize, other: usize },
}

impl MoveReason {
    /// Explains a good move by comparing it with a bad move, or a bad move with a good move. The
    /// second move is `other` if `other` is of the right kind, or else [`Judgement::contrast`].
    pub async fn find<O: Oracle>(
        oracle: &mut O,
        judgement: Judgement,
        other: Option<Column>,
    ) -> Result<Self, O::Error> {
        let is_opposite =
            |other: &Judgement| other.verdict().is_good() != judgement.verdict().is_good();
        let other = other.and_then(|column| judgement.with_column(column)).filter(is_opposite);
        let other = other.or_else(|| judgement.contrast());
        let (effect, continuation) = match other.and_then(|other| opening_rule(judgement, other)) {
            Some(continuation) => (None, Some(continuation)),
            None if judgement.verdict().is_good() => {
                explain_good_move(oracle, judgement, other).await?
            }
            None => explain_bad_move(oracle, judgement, other).await?,
        };
        Ok(Self { judgement, effect, continuation })
    }

    /// The explanation that the player can watch, play out or see proved, if there is one.
    pub fn explanation(&self) -> Option<&Explanation> {
        match self.continuation.as_ref()? {
            Continuation::Explained(explanation) | Continuation::MissedWin(explanation) => {
                Some(explanation)
            }
            Continuation::Stopped(_) | Continuation::OpenLines { .. } => None,
        }
    }
}

impl DiscEffect {
    /// The four in question, if there is one.
    pub fn target(self) -> Option<Target> {
        match self {
            Self::TakesKeyCell(_) => None,
            Self::Blocks(target)
            | Self::Builds(target)
            | Self::MakesThreat(target, _)
            | Self::KeepsClosed(target, _)
            | Self::WastesOwnThreat(target, _)
            | Self::OpensCell(target, _) => Some(target),
        }
    }
}

type ReasonParts = (Option<DiscEffect>, Option<Continuation>);

async fn explain_good_move<O: Oracle>(
    oracle: &mut O,
    played: Judgement,
    worse: Option<Judgement>,
) -> Result<ReasonParts, O::Error> {
    if played.after.outcome().is_some() {
        return Ok((None, None));
    }
    let worse = worse.filter(|worse| worse.moves_to_lose().is_some());
    let danger = match worse {
        Some(worse) => oracle.explanation(worse.after).await?,
        None => None,
    };
    let prevention =
        worse.zip(danger.as_ref()).and_then(|(worse, loss)| defensive_effect(played, worse, loss));
    let wins_soon = played.quickest_win().is_some_and(|moves| moves <= NEAR_MOVES);
    let averts_near_loss = worse.is_some_and(|worse| worse.loses_soon()) && !wins_soon;
    let is_defensive = averts_near_loss || played.verdict() != Verdict::Wins;

    if let Some(target) = danger.and_then(|danger| danger.target()).filter(|_| is_defensive) {
        if averts_near_loss && prevention.is_some() || target.contains(played.cell) {
            return Ok((prevention, None));
        }
        let defence = Defence::find(oracle, played.after, target).await?;
        if defence.is_some() || prevention.is_some() {
            return Ok((
                prevention.or(new_threats(played).next()),
                defence.map(Continuation::Stopped),
            ));
        }
    }
    let explanation = oracle.explanation(played.after).await?;
    let own_win =
        explanation.as_ref().filter(|explanation| explanation.winner() == Some(played.mover()));
    let progress = own_win
        .and_then(Explanation::target)
        .filter(|&target| joins(played, target))
        .map(|target| {
            let threat = new_threats(played).find(|threat| threat.target() == Some(target));
            threat.unwrap_or(DiscEffect::Builds(target))
        });
    let urgent_block =
        prevention.filter(|_| played.before.board().has_threat(!played.mover(), played.cell));
    let effect = urgent_block.or(progress).or(prevention).or(new_threats(played).next());
    Ok((effect, explanation.map(Continuation::Explained)))
}

async fn explain_bad_move<O: Oracle>(
    oracle: &mut O,
    played: Judgement,
    better: Option<Judgement>,
) -> Result<ReasonParts, O::Error> {
    if played.misses_a_quick_win() {
        return Ok((None, oracle.explanation(played.before).await?.map(Continuation::MissedWin)));
    }
    if played.verdict() == Verdict::GivesUpWin {
        let Some(better) = better else { return Ok((None, None)) };
        let win = oracle.explanation(better.after).await?;
        let Some(target) = win.and_then(|win| win.target()) else { return Ok((None, None)) };
        let defence = Defence::find(oracle, played.after, target).await?;
        let reply = defence.filter(|defence| defence.is_immediate()).map(|defence| defence.cell);
        return Ok((effect_above(played, reply, &[]), defence.map(Continuation::Stopped)));
    }
    let Some(loss) = oracle.explanation(played.after).await? else { return Ok((None, None)) };
    Ok((
        effect_above(played, loss.first_move(), &loss.fours_used()),
        Some(Continuation::Explained(loss)),
    ))
}

/// In the first few moves a win is too far off for one four to matter, so count the open lines
/// instead. Returns `None` unless the count would lead the player to the good move.
fn opening_rule(played: Judgement, other: Judgement) -> Option<Continuation> {
    let board = played.before.board();
    let lines = |cell| open_lines(board, cell);
    let most =
        Column::ALL.into_iter().filter_map(|column| board.landing(column)).map(lines).max()?;
    let [good, bad] = if played.verdict().is_good() { [played, other] } else { [other, played] };
    let applies = bad.ply() <= RULE_OF_THUMB_PLIES && bad.is_opening_theory();
    (applies && lines(good.cell) == most && lines(bad.cell) < most)
        .then(|| Continuation::OpenLines { own: lines(played.cell), other: lines(other.cell) })
}

/// How a good move hinders the opponent's win that follows the `worse` move.
fn defensive_effect(played: Judgement, worse: Judgement, loss: &Explanation) -> Option<DiscEffect> {
    // The other fours of a long line may never come up against a different defence.
    let dangers = if loss.is_long_term() && !worse.loses_soon() {
        Vec::from_iter(loss.target())
    } else {
        loss.fours_used()
    };
    let is_main = |danger| Some(danger) == loss.target();
    let blocked = dangers
        .iter()
        .find(|&&danger| joins(played, danger) || is_main(danger) && danger.contains(played.cell));
    match (blocked, effect_above(worse, loss.first_move(), &dangers)) {
        (Some(&danger), _) => Some(DiscEffect::Blocks(danger)),
        (_, Some(DiscEffect::OpensCell(danger, cell))) => {
            Some(DiscEffect::KeepsClosed(danger, cell))
        }
        _ => (loss.first_move() == Some(played.cell))
            .then_some(DiscEffect::TakesKeyCell(!played.mover())),
    }
}

/// Whether the move lands in a four that already has a disc.
fn joins(played: Judgement, target: Target) -> bool {
    target.contains(played.cell) && target.discs(played.before.board()) > 0
}

/// The threats that the move makes.
fn new_threats(played: Judgement) -> impl Iterator<Item = DiscEffect> {
    let (board, mover) = (played.after.board(), played.mover());
    Target::through(board, played.cell, mover, 3).filter_map(move |target| {
        let cell = *target.needs(board).first()?;
        (!played.before.board().has_threat(mover, cell))
            .then_some(DiscEffect::MakesThreat(target, cell))
    })
}

/// The harm that a move does if the opponent's `reply` is on top of it.
fn effect_above(played: Judgement, reply: Option<Cell>, dangers: &[Target]) -> Option<DiscEffect> {
    let above = played.cell.above().filter(|&above| Some(above) == reply)?;
    let own = Target::through(played.before.board(), above, played.mover(), 3).next();
    let danger = dangers.iter().find(|danger| danger.contains(above));
    let opens = danger.map(|&target| DiscEffect::OpensCell(target, above));
    // If the opponent wins on that cell, the mover's own threat there is beside the point.
    let wastes = own.filter(|_| !played.before.board().has_threat(!played.mover(), above));
    wastes.map(|target| DiscEffect::WastesOwnThreat(target, above)).or(opens)
}
