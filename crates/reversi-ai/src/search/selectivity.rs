use crate::table::Effort;

/// How sure ProbCut must be before it prunes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Selectivity(u8);

impl Selectivity {
    /// The setting that plays best in a given time.
    pub const BOLD: Self = Self(0);
    /// The setting for the last iteration that a depth limit allows.
    pub const CAREFUL: Self = Self(1);
    const CAUTIOUS: Self = Self(2);
    /// No pruning by probability.
    pub const NONE: Self = Self(3);

    /// The margin in sixteenths of a standard deviation.
    #[inline(always)]
    pub fn margin(self) -> Option<i32> {
        match self {
            Self::BOLD => Some(18),
            Self::CAREFUL => Some(28),
            Self::CAUTIOUS => Some(40),
            _ => None,
        }
    }

    /// The next pass on the way to a proof. The larger the proof, the more preparation pays.
    pub fn next_for(self, empties: u32) -> Option<Self> {
        match self {
            Self::NONE => None,
            Self::BOLD if empties >= 22 => Some(Self::CAREFUL),
            Self::CAREFUL if empties >= 26 => Some(Self::CAUTIOUS),
            _ => Some(Self::NONE),
        }
    }

    #[inline(always)]
    pub fn effort(self, depth: u32) -> Effort {
        Effort { depth: depth as u8, confidence: self.0 }
    }
}
