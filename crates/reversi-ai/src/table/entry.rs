use reversi_core::Square;

use crate::score::INFINITE;

/// How thorough a search was: its depth, and then how little it pruned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Draft {
    pub depth: u8,
    pub confidence: u8,
}

/// What is known of one position.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry {
    pub lower: i32,
    pub upper: i32,
    pub draft: Draft,
    pub best: Option<Square>,
    pub(super) generation: u8,
}

impl Entry {
    /// The result of a search that returned `score` from the window `alpha` to `beta`.
    #[inline(always)]
    pub fn new(score: i32, alpha: i32, beta: i32, draft: Draft, best: Option<Square>) -> Self {
        Self {
            lower: if score > alpha { score } else { -INFINITE },
            upper: if score < beta { score } else { INFINITE },
            draft,
            // When every move fails low, none has shown itself to be the best.
            best: best.filter(|_| score > alpha),
            generation: 0,
        }
    }

    /// A bound outside the window, if this entry has one that a search of `draft` may trust.
    #[inline(always)]
    pub fn cutoff(self, alpha: i32, beta: i32, draft: Draft) -> Option<i32> {
        if self.draft.depth < draft.depth || self.draft.confidence < draft.confidence {
            None
        } else if self.lower >= beta {
            Some(self.lower)
        } else {
            (self.upper <= alpha).then_some(self.upper)
        }
    }

    /// This entry combined with an earlier one for the same position.
    #[inline(always)]
    pub(super) fn merged(self, earlier: Self) -> Self {
        let (lower, upper) = (self.lower.max(earlier.lower), self.upper.min(earlier.upper));
        let best = self.best.or(earlier.best);
        if earlier.draft > self.draft {
            Self { generation: self.generation, best: earlier.best.or(self.best), ..earlier }
        } else if earlier.draft == self.draft && lower <= upper {
            // The move must be the one that earned the lower bound.
            Self {
                lower,
                upper,
                best: if lower > self.lower { earlier.best } else { best },
                ..self
            }
        } else {
            Self { best, ..self }
        }
    }

    #[inline(always)]
    pub(super) fn pack(self) -> u64 {
        let bytes = [
            self.draft.depth,
            self.draft.confidence,
            self.best.map_or(u8::MAX, |square| square as u8),
            self.generation,
        ];
        u64::from(self.lower as u16)
            | u64::from(self.upper as u16) << 16
            | u64::from(u32::from_le_bytes(bytes)) << 32
    }

    #[inline(always)]
    pub(super) fn unpack(bits: u64) -> Self {
        let [depth, confidence, best, generation] = ((bits >> 32) as u32).to_le_bytes();
        Self {
            lower: i32::from(bits as i16),
            upper: i32::from((bits >> 16) as i16),
            draft: Draft { depth, confidence },
            best: Square::from_index(best.into()),
            generation,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_merged_bound_keeps_the_move_that_earned_it() {
        let draft = Draft { depth: 14, confidence: 3 };
        let at_least = |score, square| Entry::new(score, -100, -99, draft, Some(square));
        let (win, loss) = (at_least(4, Square::A1), at_least(-18, Square::B2));
        for merged in [win.merged(loss), loss.merged(win)] {
            assert_eq!((merged.lower, merged.best), (4, Some(Square::A1)));
        }
    }
}
