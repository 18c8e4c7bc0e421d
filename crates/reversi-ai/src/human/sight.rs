//! What a person sees of a move without reading ahead.

use arrayvec::ArrayVec;
use reversi_core::{Bitboard, Position, Square, Symmetry};

use crate::board::group;

/// Turning and mirroring the board brings every square to one of ten, from a1 to d4.
const KINDS: usize = 10;
/// The kinds in the first two rows, where a move bears on the edge.
const OUTER_KINDS: usize = 7;
const SETS: usize = 6;
const COUNTS: usize = 15;
/// Larger counts are seen as alike.
const COUNT_VALUES: usize = 16;
/// The states of eight squares.
const SHAPES: usize = 3_usize.pow(8);
const OPENINGS: usize = 1 << 15;
/// People know the moves by heart while at least this many squares are empty.
const KNOWN_FROM: usize = 47;

/// How many rows there are for a [`Sight`] to select from.
pub const SIGHT_ROWS: usize = KINDS * SETS * 64 + COUNTS * COUNT_VALUES;
/// How many patterns there are.
pub const SIGHT_PATTERNS: usize = (KINDS + OUTER_KINDS) * SHAPES + OPENINGS;

/// The features of one move, which are the same in all eight images of the board.
pub struct Sight {
    /// Rows of the network: one for each disc, flip and reply, and one for each thing counted.
    pub rows: ArrayVec<u16, { 2 * 64 + COUNTS + 1 }>,
    /// Patterns that have a value of their own: the move's surroundings, its edge and its opening.
    pub patterns: ArrayVec<u32, 3>,
}

impl Sight {
    /// `square` must be a legal move.
    pub fn new(position: Position, last_move: Option<Square>, square: Square) -> Self {
        let scene = Scene::new(position, last_move, square);
        let (row, column) = (scene.square.row(), scene.square.column());
        let kind = row * (7 - row) / 2 + column;

        let mut rows = ArrayVec::new();
        for (set, squares) in (kind * SETS..).zip(scene.sets()) {
            rows.extend(squares.iter().map(|square| (set * 64 + square.index()) as u16));
        }
        let starts = (KINDS * SETS * 64..).step_by(COUNT_VALUES);
        let counts = scene.counts(kind).map(|count| count.min(COUNT_VALUES - 1));
        rows.extend(starts.zip(counts).map(|(start, count)| (start + count) as u16));

        let surroundings = kind * SHAPES + scene.shape(Bitboard::from(scene.square).neighbors());
        let edge = || (KINDS + kind) * SHAPES + scene.shape(Bitboard::from_bits(0xFF));
        let opening = || SIGHT_PATTERNS - OPENINGS + scene.opening();
        let is_known = position.empties().len() >= KNOWN_FROM;
        let patterns =
            [Some(surroundings), (kind < OUTER_KINDS).then(edge), is_known.then(opening)];
        Self { rows, patterns: patterns.into_iter().flatten().map(|it| it as u32).collect() }
    }
}

/// A move, in the image of the board that brings it nearest to a1.
struct Scene {
    before: Position,
    after: Position,
    square: Square,
    last_move: Option<Square>,
}

impl Scene {
    fn new(position: Position, last_move: Option<Square>, square: Square) -> Self {
        let nearest =
            Symmetry::ALL.map(|it| square.transform(it)).into_iter().fold(square, Ord::min);
        let turns = Symmetry::ALL.into_iter().filter(|&it| square.transform(it) == nearest);
        let images = turns.map(|it| (position.transform(it), last_move.map(|at| at.transform(it))));
        let (before, last_move) = images.min().unwrap_or((position, last_move));
        Self { before, after: before.play(nearest).unwrap_or(before), square: nearest, last_move }
    }

    fn own(&self, position: Position) -> Bitboard {
        position.discs(self.before.turn())
    }

    fn other(&self, position: Position) -> Bitboard {
        position.discs(!self.before.turn())
    }

    fn flipped(&self) -> Bitboard {
        self.other(self.before) - self.other(self.after)
    }

    fn later_moves(&self) -> Bitboard {
        self.after.with_turn(self.before.turn()).legal_moves()
    }

    fn sets(&self) -> [Bitboard; SETS] {
        [
            self.own(self.before),
            self.other(self.after),
            self.flipped(),
            self.after.legal_moves(),
            self.later_moves(),
            self.last_move.into_iter().collect(),
        ]
    }

    fn counts(&self, kind: usize) -> [usize; COUNTS] {
        let (empties, flipped) = (self.after.empties(), self.flipped());
        let (frontier, unsafe_squares) =
            (empties.neighbors(), (empties & Bitboard::CORNERS).neighbors());
        let (replies, threats) =
            (self.after.legal_moves(), self.before.with_turn(self.after.turn()).legal_moves());
        let around = Bitboard::from(self.square).neighbors();
        let region = group(empties, self.square).len();
        [
            kind,
            empties.len() / 4,
            flipped.len(),
            (flipped & around).len(),
            (flipped & frontier).len(),
            (self.other(self.before) & around & !frontier).len(),
            (self.own(self.before) & around & !frontier).len(),
            ((flipped.neighbors() & empties) - self.own(self.before).neighbors()).len(),
            replies.len(),
            (replies - unsafe_squares).len(),
            (replies - threats).len(),
            (threats - replies).len(),
            (self.later_moves() - unsafe_squares).len(),
            2 * (region / 2).min(7) + region % 2,
            usize::from(threats.contains(self.square))
                + 2 * (empties.len() % 2)
                + 4 * usize::from(!((replies - threats) & Bitboard::CORNERS).is_empty())
                + 8 * usize::from(!(replies & around).is_empty()),
        ]
    }

    /// The state of at most eight `squares` after the move, as a number in base 3.
    fn shape(&self, squares: Bitboard) -> usize {
        let (own, other) = (self.own(self.after), self.other(self.after));
        let digit =
            |square| usize::from(own.contains(square)) + 2 * usize::from(other.contains(square));
        squares.iter().fold(0, |shape, square| 3 * shape + digit(square))
    }

    fn opening(&self) -> usize {
        (self.after.canonical().stable_hash() % OPENINGS as u64) as usize
    }
}
