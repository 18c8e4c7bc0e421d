use core::{
    hash::{Hash, Hasher},
    ops::Range,
};

use crate::{
    Bitboard, Color, Goal, IllegalMove, Move, Outcome, Placement, Position, Square, Symmetry,
};

/// The most discs that one game can place. A board needs at least two discs to have a legal move.
pub(crate) const MAX_PLACEMENTS: usize = 62;

/// A position together with the moves that led to it. It makes forced passes automatically, and can
/// undo and redo moves. It never allocates.
///
/// A game prints and parses as a transcript, which lists the squares played and leaves out passes.
/// If the game has a custom start, a board string and `;` come first. Undone moves are not printed,
/// and are ignored when games are compared.
///
/// ```
/// use reversi_core::{Color, Game, Square};
///
/// let mut game: Game = "f5 d6".parse()?;
/// game.play(Square::C3)?;
/// assert_eq!(game.turn(), Some(Color::White));
///
/// game.undo();
/// assert_eq!(game.to_string(), "f5d6");
/// game.redo();
/// assert_eq!(game.to_string(), "f5d6c3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
#[cfg_attr(feature = "serde", derive(serde_with::SerializeDisplay, serde_with::DeserializeFromStr))]
pub struct Game {
    start: Position,
    /// The position after each number of placements, with any forced pass made.
    positions: [Position; MAX_PLACEMENTS + 1],
    squares: [Square; MAX_PLACEMENTS],
    played: usize,
    /// The number of placements, including the undone ones that `redo` can play again.
    recorded: usize,
}

impl Game {
    /// A new game from the usual starting position.
    pub const fn new() -> Self {
        Self::starting(Position::START, Position::START)
    }

    /// A new game from any position. If the side to move must pass, the pass is made at once.
    pub fn from_position(start: Position) -> Self {
        Self::starting(start, pass_if_stuck(start))
    }

    const fn starting(start: Position, first: Position) -> Self {
        Self {
            start,
            positions: [first; MAX_PLACEMENTS + 1],
            squares: [Square::A1; MAX_PLACEMENTS],
            played: 0,
            recorded: 0,
        }
    }

    /// The position that the game was started from, as it was given.
    pub const fn start(&self) -> Position {
        self.start
    }

    /// The current position. Unless the game is over, the side to move always has a legal move.
    #[inline]
    pub const fn position(&self) -> Position {
        self.positions[self.played]
    }

    /// Whose move it is, or `None` once the game is over.
    pub fn turn(&self) -> Option<Color> {
        (!self.is_over()).then_some(self.position().turn())
    }

    /// The squares where the side to move may place a disc. The set is empty only when the game is
    /// over.
    #[inline]
    pub fn legal_moves(&self) -> Bitboard {
        self.position().legal_moves()
    }

    /// Whether neither side can move.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.legal_moves().is_empty()
    }

    /// The result, once the game is over.
    pub fn outcome(&self) -> Option<Outcome> {
        self.position().outcome()
    }

    /// Plays a [`Square`] or a [`Move`], and discards any undone moves. If the opponent then has no
    /// legal move, it passes automatically.
    ///
    /// # Errors
    ///
    /// Fails if the move is illegal, and leaves the game unchanged. [`Move::Pass`] is always
    /// refused, because forced passes have already been made.
    #[inline]
    pub fn play(&mut self, played: impl Into<Move>) -> Result<Placement, IllegalMove> {
        let before = self.position();
        let square = played.into().square().ok_or_else(|| before.refusal(Move::Pass))?;
        let after = pass_if_stuck(before.play(square)?);
        self.squares[self.played] = square;
        self.played += 1;
        self.positions[self.played] = after;
        self.forget_undone();
        Ok(Placement { before, square, after })
    }

    /// Takes back the last disc placed, with any pass that it forced, and returns it.
    pub fn undo(&mut self) -> Option<Placement> {
        self.played = self.played.checked_sub(1)?;
        Some(self.placement(self.played))
    }

    /// Plays again the move most recently undone, and returns it.
    pub fn redo(&mut self) -> Option<Placement> {
        let next = self.undone().next()?;
        self.played += 1;
        Some(next)
    }

    /// Undoes or redoes moves until `placements` discs have been placed. If the history is shorter
    /// than that, it goes to the end.
    ///
    /// ```
    /// # use reversi_core::Game;
    /// let mut game: Game = "f5d6c3".parse()?;
    /// game.seek(1);
    /// assert_eq!((game.placements().len(), game.undone().len()), (1, 2));
    /// # Ok::<(), reversi_core::TranscriptError>(())
    /// ```
    pub fn seek(&mut self, placements: usize) {
        self.played = placements.min(self.recorded);
    }

    /// Discards the undone moves, so that there is nothing to [`redo`](Self::redo).
    ///
    /// ```
    /// # use reversi_core::Game;
    /// let mut game: Game = "f5d6".parse()?;
    /// game.undo();
    /// game.forget_undone();
    /// assert_eq!(game.redo(), None);
    /// # Ok::<(), reversi_core::TranscriptError>(())
    /// ```
    #[inline]
    pub const fn forget_undone(&mut self) {
        self.recorded = self.played;
    }

    /// The discs placed so far, in order.
    pub fn placements(&self) -> impl DoubleEndedIterator<Item = Placement> + ExactSizeIterator {
        self.history(0..self.played)
    }

    /// The moves that [`redo`](Self::redo) would play, in order.
    pub fn undone(&self) -> impl DoubleEndedIterator<Item = Placement> + ExactSizeIterator {
        self.history(self.played..self.recorded)
    }

    /// The last disc placed.
    pub fn last(&self) -> Option<Placement> {
        self.placements().next_back()
    }

    /// The square of the last disc placed.
    pub fn last_square(&self) -> Option<Square> {
        self.last().map(Placement::square)
    }

    /// Every ply from [`start`](Self::start) to [`position`](Self::position), passes included.
    ///
    /// ```
    /// # use reversi_core::{Game, Move};
    /// let game: Game = "d3c3b3b2f5a3a1c1".parse()?;
    /// assert_eq!(game.moves().last(), Some(Move::Pass));
    /// # Ok::<(), reversi_core::TranscriptError>(())
    /// ```
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        let opening_pass = (self.start != self.positions[0]).then_some(Move::Pass);
        let rest = self.placements().flat_map(|placed| {
            [Some(Move::Place(placed.square())), placed.forced_pass().then_some(Move::Pass)]
        });
        opening_pass.into_iter().chain(rest.flatten())
    }

    /// The same game on a rotated or reflected board, including its undone moves.
    ///
    /// The starting position is transformed too. Four of the eight symmetries leave the usual start
    /// unchanged, and the other four give a game with a custom start.
    ///
    /// ```
    /// # use reversi_core::{Game, Symmetry};
    /// let game: Game = "f5d6c3".parse()?;
    /// assert_eq!(game.transform(Symmetry::RotateHalf).to_string(), "c4e3f6");
    /// # Ok::<(), reversi_core::TranscriptError>(())
    /// ```
    #[must_use]
    pub fn transform(&self, symmetry: Symmetry) -> Self {
        Self {
            start: self.start.transform(symmetry),
            positions: self.positions.map(|position| position.transform(symmetry)),
            squares: self.squares.map(|square| self.start.transform_square(square, symmetry)),
            ..*self
        }
    }

    /// The same moves, played for `goal`.
    #[must_use]
    pub fn with_goal(&self, goal: Goal) -> Self {
        let positions = self.positions.map(|position| position.with_goal(goal));
        Self { start: self.start.with_goal(goal), positions, ..*self }
    }

    fn history(
        &self,
        range: Range<usize>,
    ) -> impl DoubleEndedIterator<Item = Placement> + ExactSizeIterator {
        range.map(|index| self.placement(index))
    }

    fn placement(&self, index: usize) -> Placement {
        let (before, after) = (self.positions[index], self.positions[index + 1]);
        Placement { before, square: self.squares[index], after }
    }

    fn identity(&self) -> (Position, &[Square]) {
        (self.start, &self.squares[..self.played])
    }
}

#[inline]
fn pass_if_stuck(position: Position) -> Position {
    if position.must_pass() { position.with_turn(!position.turn()) } else { position }
}

impl Default for Game {
    fn default() -> Self {
        Self::new()
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Game {}

impl Hash for Game {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}
