//! The choice of a move: ever deeper searches, until the nodes run out (iterative deepening).

use core::task::Poll;

use reversi_core::{Game, Position, Square, Strength};

use crate::{
    node::Node,
    search::{DEEPEST, INFINITE, Paused, Search},
    style::Style,
};

/// The last few moves of a game add few nodes, so the search takes this many in one step.
const LAST_LEAP: usize = 7;

/// Returns the next move of `game` at a level or a rating, or `None` if the game is over.
///
/// The move depends only on the position, the strength and the `seed`, on every platform. Use one
/// seed for a whole game, and another for the next.
///
/// ```
/// use reversi_core::{Game, Rating};
///
/// let mut game = Game::new();
/// while let Some(square) = reversi_mini::choose(&game, Rating::new(1200)?, 42) {
///     game.play(square)?;
/// }
/// assert!(game.is_over());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn choose(game: &Game, strength: impl Into<Strength>, seed: u64) -> Option<Square> {
    Thinking::new(game, strength, seed).finish()
}

/// The work of [`choose`], done a few nodes at a time, for a game that thinks a little in each
/// frame. However the work is divided, the move is the same. Drop it to cancel.
///
/// ```
/// use core::task::Poll;
/// use reversi_core::{Game, Level};
/// use reversi_mini::Thinking;
///
/// let game = Game::new();
/// let mut thinking = Thinking::new(&game, Level::Expert, 42);
/// let square = loop {
///     if let Poll::Ready(square) = thinking.think(100) {
///         break square;
///     }
///     // Draw a frame here.
/// };
/// assert_eq!(square, reversi_mini::choose(&game, Level::Expert, 42));
/// ```
#[derive(Clone, Debug)]
pub struct Thinking {
    position: Position,
    style: Style,
    seed: u64,
    search: Search,
    /// How far the current search looks. It is 0 before the first.
    depth: usize,
    root: Node,
    choice: Option<Square>,
}

impl Thinking {
    /// Prepares to choose the next move of `game`. It does no work yet.
    pub fn new(game: &Game, strength: impl Into<Strength>, seed: u64) -> Self {
        Self::in_style(game.position(), Style::of(strength.into()), seed)
    }

    #[doc(hidden)]
    pub fn in_style(position: Position, style: Style, seed: u64) -> Self {
        let style = style.in_position(position);
        Self {
            position,
            style,
            seed,
            search: Search::NEW,
            depth: 0,
            root: Node::FINISHED,
            choice: None,
        }
    }

    /// Searches at most `nodes` more positions. Once it has finished, it returns what [`choose`]
    /// does.
    pub fn think(&mut self, nodes: u32) -> Poll<Option<Square>> {
        self.search.allowance = self.nodes().saturating_add(nodes).min(self.style.nodes);
        match self.deepen() {
            Err(Paused) if self.nodes() < self.style.nodes => Poll::Pending,
            _ => Poll::Ready(self.choice),
        }
    }

    /// Does all the remaining work, and returns what [`choose`] does.
    pub fn finish(&mut self) -> Option<Square> {
        _ = self.think(u32::MAX);
        self.choice
    }

    /// How many positions it has searched so far. It never exceeds
    /// [`most_nodes`](crate::most_nodes).
    pub const fn nodes(&self) -> u32 {
        self.search.nodes
    }

    fn deepen(&mut self) -> Result<(), Paused> {
        let candidates = self.style.candidates(self.position);
        if candidates.len() < 2 {
            self.choice = candidates.iter().next();
            return Ok(());
        }
        loop {
            self.search_root()?;
            let Some(depth) = self.next_depth() else { return Ok(()) };
            self.search.count_node()?;
            (self.depth, self.root) = (depth, Node::new(self.position, candidates, depth));
            // The choice so far goes first, so that another replaces it only by proving better.
            if let Some(choice) = self.choice {
                self.root.put_first(choice);
            }
        }
    }

    fn next_depth(&self) -> Option<usize> {
        let empties = self.position.empties().len();
        let is_near_end = self.depth >= 2 && self.depth + LAST_LEAP >= empties;
        let next = if is_near_end { empties } else { self.depth + 1 };
        (self.depth < empties && next <= DEEPEST).then_some(next)
    }

    /// Like any other node, except that each move is overrated a little, and the best is kept.
    fn search_root(&mut self) -> Result<(), Paused> {
        while let Some((square, next)) = self.root.most_promising(self.position) {
            let whim = self.style.whim(self.position, square, self.seed);
            let alpha = self.root.best - whim;
            let score = whim - self.search.alpha_beta(next, self.depth - 1, -INFINITE, -alpha)?;
            if score > self.root.best {
                self.choice = Some(square);
            }
            self.root.record(square, score);
        }
        Ok(())
    }
}
