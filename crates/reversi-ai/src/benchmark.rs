//! A fixed set of searches. Its speed compares machines, and its result shows whether two builds
//! search alike.

use reversi_core::{Game, Position};

use crate::{Engine, Limits, Report};

/// Games that the engine played against itself, as far as 20 empty squares.
const GAMES: [&str; 4] = [
    "f5d6c3d3c4b5c5b4c6b3e6c7b6a5a6a7a3e3c2d7e7f6d8f3f7g5c8e2d2d1a4a2f1c1e1f2b1g6h4h5",
    "d3e3f5c3e2d6c7g5c5f3c4d2f4c6g4f6h6e6g6h3h4g3f2e1f7h5h2e7d8f1d7g7b6e8g2f8b5b4b3a3",
    "f5d6c3g5e6f7c5b4c7e7d7c6c4c8d8e8f6b3a4g6a3b5a5b6a6f4h6e3d3g4h5d2f2e2g3h3h4h7f3b2",
    "f5f6c4e3f3c3e6g3d3d6e2c5g4f4b4c2c6f1d2d1g5h3h4f2c7d7c1a4f7b5d8e7b6e1e8b3g1h6h5g6",
];
/// The positions with these numbers of empty squares are searched, and the last is solved.
const EMPTIES: [usize; 5] = [50, 43, 36, 29, 20];
const LIMITS: Limits = Limits::new().depth(14).exact_from(20);

/// The work that [`Engine::bench`] did, and a checksum of its results.
///
/// On one thread it depends only on the release, the weights and the size of the table, and is the
/// same on every processor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Benchmark {
    searches: usize,
    nodes: u64,
    checksum: u32,
}

impl Benchmark {
    pub(crate) fn run(engine: &mut Engine) -> Self {
        engine.clear();
        positions()
            .fold(Self::default(), |done, position| done.with(&engine.search(position, LIMITS)))
    }

    /// How many positions were searched.
    pub fn searches(self) -> usize {
        self.searches
    }

    /// The number of nodes that all the searches visited.
    pub fn nodes(self) -> u64 {
        self.nodes
    }

    /// A checksum of every search's score and line. Two builds that agree on it found the same
    /// results.
    pub fn checksum(self) -> u32 {
        self.checksum
    }

    fn with(self, report: &Report) -> Self {
        let line = report.line().iter().flat_map(|played| played.square());
        let found = line.map(|square| square as u32).chain([report.score().0.cast_unsigned()]);
        Self {
            searches: self.searches + 1,
            nodes: self.nodes + report.nodes(),
            checksum: found
                .fold(self.checksum, |sum, part| sum.wrapping_mul(31).wrapping_add(part)),
        }
    }
}

fn positions() -> impl Iterator<Item = Position> {
    let at =
        |game: &str, empties| Some(game[..2 * (60 - empties)].parse::<Game>().ok()?.position());
    GAMES
        .into_iter()
        .flat_map(move |game| EMPTIES.into_iter().filter_map(move |empties| at(game, empties)))
}
