//! Finds reasons, by checking each on the board or along the engine's line.

use alloc::vec::Vec;

use reversi_core::{Bitboard, Move, Position, Square};

use super::reason::Reason;
use crate::{Report, ScoredMove};

const FEW_MOVES: usize = 3;
/// Nearly every late move gains a stable disc or two.
const MANY_STABLE_DISCS: usize = 3;
/// In a larger region, who moves last says little about the move that opened it.
const LARGEST_REGION: usize = 6;
/// A move and three replies by the opponent.
const SOON: usize = 6;

/// What speaks for playing `square`, weightiest first; nothing if it is illegal.
///
/// `report` is a search of `position`. Some reasons need it to have scored
/// [every move](crate::Search::all_moves).
///
/// ```
/// use reversi_ai::{Engine, Limits, coach::{Reason, reasons_for}};
/// use reversi_core::{Game, Square};
///
/// let position = "d3c3b3b2f5a3".parse::<Game>()?.position();
/// let report = Engine::new().analyze(position, Limits::new().depth(2));
/// assert!(reasons_for(position, &report, Square::A1).contains(&Reason::TakesCorner(Square::A1)));
/// # Ok::<(), reversi_core::TranscriptError>(())
/// ```
pub fn reasons_for(position: Position, report: &Report, square: Square) -> Vec<Reason> {
    let Some(candidate) = Candidate::new(position, report, square) else { return Vec::new() };
    let reasons = [
        (only_winning_move(position, report) == Some(square)).then_some(Reason::OnlyWinningMove),
        Bitboard::CORNERS.contains(square).then_some(Reason::TakesCorner(square)),
        candidate.restriction(),
        candidate.stable_gain(),
        candidate.last_in_region(Role::Mover).map(Reason::TakesLastInRegion),
    ];
    reasons.into_iter().flatten().collect()
}

/// What speaks against playing `square`, and not equally against the best move in `report`.
///
/// ```
/// use reversi_ai::{Engine, Limits, coach::reasons_against};
/// use reversi_core::{Game, Square};
///
/// let position = "d3c3b3".parse::<Game>()?.position();
/// let report = Engine::new().analyze(position, Limits::new().depth(6));
/// for reason in reasons_against(position, &report, Square::B2) {
///     println!("b2 {reason}"); // b2 plays next to the empty a1 corner
/// }
/// # Ok::<(), reversi_core::TranscriptError>(())
/// ```
pub fn reasons_against(position: Position, report: &Report, square: Square) -> Vec<Reason> {
    let Some(candidate) = Candidate::new(position, report, square) else { return Vec::new() };
    let best = report.best_move().and_then(|best| Candidate::new(position, report, best.square()?));
    let conceded_anyway = best.as_ref().map_or(Bitboard::EMPTY, Candidate::conceded_corners);
    let given = candidate.opened_corners() & !conceded_anyway;
    let lost = candidate.corners_lost_soon() & !given & !conceded_anyway;

    let mut reasons = Vec::from_iter(given.iter().map(Reason::GivesCorner));
    reasons.extend(lost.iter().map(Reason::LosesCorner));
    let of_best = best.map(|best| best.positional_drawbacks()).unwrap_or_default();
    let positional = candidate.positional_drawbacks().into_iter().zip(of_best);
    reasons.extend(positional.filter_map(|(own, best)| own.filter(|_| best.is_none())));
    reasons
}

/// The one move that wins, where there was a choice and `report` has solved every move.
pub(super) fn only_winning_move(position: Position, report: &Report) -> Option<Square> {
    let moves = report.moves();
    let [first, second, ..] = moves else { return None };
    let is_proven =
        moves.len() == position.legal_moves().len() && moves.iter().all(ScoredMove::is_exact);
    let is_alone = first.score().round() > 0 && second.score().round() <= 0;
    first.played().square().filter(|_| is_proven && is_alone)
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Mover,
    Opponent,
}

/// A legal move, and the engine's line that starts with it, if the report has one.
struct Candidate<'a> {
    before: Position,
    square: Square,
    after: Position,
    line: &'a [Move],
}

impl<'a> Candidate<'a> {
    fn new(before: Position, report: &'a Report, square: Square) -> Option<Self> {
        let scored = report.moves().iter().find(|scored| scored.played() == square.into());
        let line = scored.map_or(&[][..], ScoredMove::line);
        Some(Self { before, square, after: before.play(square).ok()?, line })
    }

    /// Who plays what, for as long as the line is legal: a report may be of another position.
    fn plies(&self) -> impl Iterator<Item = (Role, Move)> {
        let roles = [Role::Mover, Role::Opponent].into_iter().cycle();
        roles.zip(self.line.iter().scan(self.before, |position, &played| {
            *position = position.play(played).ok()?;
            Some(played)
        }))
    }

    fn restriction(&self) -> Option<Reason> {
        let replies_to = |square| self.before.play(square).map_or(0, |to| to.legal_moves().len());
        let replies = self.after.legal_moves().len();
        let mut others = self.before.legal_moves().iter().map(replies_to);
        match replies {
            0 => self.after.must_pass().then_some(Reason::ForcesPass),
            1..=FEW_MOVES => {
                others.any(|other| other > replies).then_some(Reason::LeavesFewMoves(replies))
            }
            _ => None,
        }
    }

    fn stable_gain(&self) -> Option<Reason> {
        let stable = |position: Position| position.stable_discs(self.before.turn()).len();
        let gain = stable(self.after).saturating_sub(stable(self.before));
        (gain >= MANY_STABLE_DISCS).then_some(Reason::GainsStableDiscs(gain))
    }

    /// The square that closes this move's region, if `role` plays it.
    fn last_in_region(&self, role: Role) -> Option<Square> {
        let mut open = region(self.before.empties(), self.square);
        if open.len() > LARGEST_REGION || open == self.before.empties() {
            return None;
        }
        let (closer, last) = self.plies().find(|(_, played)| {
            open &= !Bitboard::from_iter(played.square());
            open.is_empty()
        })?;
        last.square().filter(|_| closer == role)
    }

    fn opened_corners(&self) -> Bitboard {
        let open_before = self.before.with_turn(self.after.turn()).legal_moves();
        self.after.legal_moves() & !open_before & Bitboard::CORNERS
    }

    fn corners_lost_soon(&self) -> Bitboard {
        let replies = self.plies().take(SOON).filter(|&(role, _)| role == Role::Opponent);
        Bitboard::CORNERS & replies.filter_map(|(_, played)| played.square()).collect()
    }

    fn conceded_corners(&self) -> Bitboard {
        self.opened_corners() | self.corners_lost_soon()
    }

    fn positional_drawbacks(&self) -> [Option<Reason>; 2] {
        let touched = Bitboard::from(self.square).neighbors() & self.after.empties();
        [
            (touched & Bitboard::CORNERS).iter().next().map(Reason::NextToEmptyCorner),
            self.last_in_region(Role::Opponent).map(Reason::LosesLastInRegion),
        ]
    }
}

/// The empty squares that can be reached from `square` through empty neighbours.
fn region(empties: Bitboard, square: Square) -> Bitboard {
    let mut region = Bitboard::from(square);
    loop {
        let grown = region | region.neighbors() & empties;
        if grown == region {
            return region;
        }
        region = grown;
    }
}
