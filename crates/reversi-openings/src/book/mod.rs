//! The opening book.

mod entry;

use alloc::vec::Vec;
use core::fmt;

use reversi_core::{Game, Placement, Position, Square};

pub use entry::BookMove;

use self::entry::Entry;

/// The opening book. It has a few scored moves for each position that is common in tournament
/// games, and for the positions after the engine's best alternatives.
///
/// A position is found however the board is rotated or reflected, and whatever order of moves led
/// to it. The book is compiled into the program and searched in place, so there is nothing to load.
///
/// ```
/// use reversi_core::Game;
/// use reversi_openings::Book;
///
/// let game: Game = "f5 d6 c3 d3 c4".parse()?;
/// for reply in Book::new().moves(game.position()) {
///     println!("{} scores {:+.1}", reply.square(), reply.score());
/// }
/// assert_eq!(Book::new().moves_followed(&game), 5);
/// # Ok::<(), reversi_core::TranscriptError>(())
/// ```
#[derive(Clone, Copy)]
pub struct Book {
    /// Sorted by position, and then best first.
    entries: &'static [[u8; Entry::BYTES]],
}

static BUILT_IN: &[u8] = include_bytes!("../../book.bin");

impl Book {
    /// The built-in book.
    pub const fn new() -> Self {
        Self::from_bytes(BUILT_IN)
    }

    /// The book's moves in a position, best first. There are none if it is not in the book.
    ///
    /// The list has every move that leads to another book position, and the best of the remaining
    /// moves.
    pub fn moves(self, position: Position) -> Vec<BookMove> {
        let (canonical, symmetry) = position.canonical_with_symmetry();
        let key = entry::key(canonical);
        let first = self.entries.partition_point(|bytes| Entry::read(bytes).key < key);
        let entries = self.entries[first..].iter().map(Entry::read).take_while(|it| it.key == key);
        let moves = entries.map(|entry| entry.book_move.transform(symmetry.inverse()));
        // Keys are hashes, so a position outside the book may very rarely match an entry.
        moves.filter(|it| position.legal_moves().contains(it.square())).collect()
    }

    /// Whether the book has moves for a position.
    pub fn contains(self, position: Position) -> bool {
        !self.moves(position).is_empty()
    }

    /// The book's entry for one move, if it is a book move.
    ///
    /// ```
    /// # use reversi_core::{Position, Square};
    /// # use reversi_openings::Book;
    /// let after_f5 = Position::START.play(Square::F5)?;
    /// let parallel = Book::new().find(after_f5, Square::F4).unwrap();
    /// assert!(parallel.share() < 0.02 && parallel.score() < -2.0);
    /// # Ok::<(), reversi_core::IllegalMove>(())
    /// ```
    pub fn find(self, position: Position, square: Square) -> Option<BookMove> {
        self.moves(position).into_iter().find(|it| it.square() == square)
    }

    /// How many discs a book move loses, compared with the book's best move in that position.
    ///
    /// ```
    /// # use reversi_core::{Position, Square};
    /// # use reversi_openings::Book;
    /// let after_f5 = Position::START.play(Square::F5)?;
    /// assert!(Book::new().loss(after_f5, Square::F4).unwrap() > 2.0);
    /// assert_eq!(Book::new().loss(Position::START, Square::F5), Some(0.0));
    /// # Ok::<(), reversi_core::IllegalMove>(())
    /// ```
    pub fn loss(self, position: Position, square: Square) -> Option<f32> {
        Some(self.moves(position).first()?.score() - self.find(position, square)?.score())
    }

    /// The number of moves at the beginning of a game that are book moves. After them, either a
    /// player [deviated](Self::deviation), or the book has nothing more to say.
    #[doc(hidden)]
    pub fn moves_followed(self, game: &Game) -> usize {
        game.placements().map_while(|placed| self.find(placed.before(), placed.square())).count()
    }

    /// The move with which a player left the book, although the book had other moves to offer. It
    /// is `None` if the game followed the book until one of them ended.
    ///
    /// ```
    /// # use reversi_core::{Game, Square};
    /// # use reversi_openings::Book;
    /// let game: Game = "f5 d6 c3 d3 c4 f4 f6 f3 e6 e7 g2".parse()?;
    /// assert_eq!(Book::new().deviation(&game).map(|placed| placed.square()), Some(Square::G2));
    /// assert_eq!(Book::new().deviation(&"f5 d6 c3".parse()?), None);
    /// # Ok::<(), reversi_core::TranscriptError>(())
    /// ```
    pub fn deviation(self, game: &Game) -> Option<Placement> {
        game.placements().nth(self.moves_followed(game)).filter(|it| self.contains(it.before()))
    }

    /// The number of positions in the book. Rotations and reflections of a position count as one.
    #[doc(hidden)]
    pub fn positions(self) -> usize {
        self.entries.chunk_by(|a, b| Entry::read(a).key == Entry::read(b).key).count()
    }

    /// Reads what [`encode`](Self::encode) wrote.
    #[doc(hidden)]
    pub const fn from_bytes(bytes: &'static [u8]) -> Self {
        Self { entries: bytes.as_chunks().0 }
    }

    /// Encodes these moves as the bytes of a book file. Each position must be canonical.
    #[doc(hidden)]
    pub fn encode(moves: impl IntoIterator<Item = (Position, BookMove)>) -> Vec<u8> {
        let entry = |(position, book_move)| Entry { key: entry::key(position), book_move };
        let mut entries = Vec::from_iter(moves.into_iter().map(entry));
        entries.sort_by_key(Entry::rank);
        entries.into_iter().flat_map(Entry::bytes).collect()
    }
}

impl Default for Book {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Book {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Book").field("moves", &self.entries.len()).finish_non_exhaustive()
    }
}
