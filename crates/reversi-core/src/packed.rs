//! Compact encodings and a hash for storing positions and games. Later versions will not change
//! them.

use core::fmt;

use crate::{Color, Game, Goal, IllegalMove, Position, Square, game::MAX_PLACEMENTS};

const POSITION_BYTES: usize = 17;
/// The first byte of a packed position, by its goal and then its side to move.
const LETTERS: [&[u8; 2]; 2] = [b"XO", b"xo"];

/// The reason why bytes could not be read as a packed position or game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum UnpackError {
    /// The packed position has this many bytes instead of 17.
    #[error("a packed position has {POSITION_BYTES} bytes, not {0}")]
    Length(usize),
    /// The packed position starts with this byte instead of `X` or `O`, in either case.
    #[error("a packed position starts with X or O, not the byte {0}")]
    UnknownTurn(u8),
    /// A byte is not the index of a square. The fields are the move's number, counted from 1, and
    /// the byte.
    #[error("move {0}: the byte {1} is not a square")]
    UnknownSquare(usize, u8),
    /// A move is illegal. The fields are the move's number, counted from 1, and the reason.
    #[error("move {0}: {1}")]
    Illegal(usize, IllegalMove),
}

impl Position {
    /// A hash of the whole position. It is the same on every platform and in every
    /// version, so it is safe to store. It is not a cryptographic hash.
    ///
    /// The hash is `mix(mix(mix(turn) ^ black) ^ white)`. Here `turn` is 0 for black and 1 for
    /// white, plus 2 if fewer discs win. `black` and `white` are the bits that [`pack`](Self::pack)
    /// writes, and `mix(x)` is the first output of the SplitMix64 generator seeded with `x`. To give
    /// all rotations and reflections of a position the same hash, call
    /// [`canonical`](Self::canonical) first.
    ///
    /// ```
    /// # use reversi_core::Position;
    /// assert_eq!(Position::START.stable_hash(), 0x95a4_a7de_8315_43b7);
    /// ```
    pub const fn stable_hash(self) -> u64 {
        let ([black, white], turn) = (self.packed_bits(), self.turn as u64 + 2 * self.goal as u64);
        split_mix(split_mix(split_mix(turn) ^ black) ^ white)
    }

    /// A random number that depends only on the position, the `seed` and the `topic`. The computer
    /// players make all their choices with it.
    #[doc(hidden)]
    pub const fn random(self, seed: u64, topic: u64) -> u32 {
        (split_mix(split_mix(self.stable_hash() ^ split_mix(seed)) ^ topic) >> 32) as u32
    }

    /// The position in 17 bytes: ASCII `X` or `O` for the side to move, and then the
    /// [bits](crate::Bitboard::bits) of black's and of white's discs, each with its lowest byte first.
    /// A hole is in both sets of bits, and the letter is in lower case if fewer discs win.
    ///
    /// ```
    /// # use reversi_core::Position;
    /// assert_eq!(Position::unpack(&Position::START.pack()), Ok(Position::START));
    /// ```
    pub fn pack(self) -> [u8; 17] {
        let [black, white] = self.packed_bits().map(u128::from);
        let mut bytes = [LETTERS[self.goal as usize][self.turn as usize]; POSITION_BYTES];
        bytes[1..].copy_from_slice(&(white << 64 | black).to_le_bytes());
        bytes
    }

    const fn packed_bits(self) -> [u64; 2] {
        let Self { own: black, other: white, empty, .. } = self.with_turn(Color::Black);
        [!(white | empty), !(black | empty)]
    }

    /// Reads what [`pack`](Self::pack) wrote.
    ///
    /// # Errors
    ///
    /// Fails if the length is not 17, or the first byte is not `X` or `O` in either case.
    pub fn unpack(bytes: &[u8]) -> Result<Self, UnpackError> {
        let [letter, discs @ ..]: [u8; POSITION_BYTES] =
            bytes.try_into().map_err(|_| UnpackError::Length(bytes.len()))?;
        let turn = match letter.to_ascii_uppercase() {
            b'X' => Color::Black,
            b'O' => Color::White,
            _ => return Err(UnpackError::UnknownTurn(letter)),
        };
        let goal = if letter.is_ascii_lowercase() { Goal::Fewest } else { Goal::Most };
        let discs = u128::from_le_bytes(discs);
        let (black, white) = (discs as u64, (discs >> 64) as u64);
        Ok(Self::from_bits([black & !white, white & !black], black & white, turn).with_goal(goal))
    }
}

/// SplitMix64, by Steele, Lea and Flood, with the constants of Vigna's version.
const fn split_mix(seed: u64) -> u64 {
    let bits = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

/// A compact form of a [`Game`], about a twenty-fifth of its size, for keeping many games in memory or
/// in a file.
///
/// Its bytes are the [index](Square::index) of each square played, with no passes. If the start is
/// not the usual one, the [packed position](Position::pack) comes before them.
///
/// ```
/// use reversi_core::Game;
///
/// let game: Game = "f5d6c3".parse()?;
/// let packed = game.pack();
/// assert_eq!(packed.as_bytes(), [37, 43, 18]);
/// assert_eq!(Game::from(packed), game);
/// assert_eq!(Game::unpack(&[37, 43, 18])?, game);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct PackedGame {
    bytes: [u8; POSITION_BYTES + MAX_PLACEMENTS],
    len: u8,
}

impl PackedGame {
    /// The bytes to store, which [`Game::unpack`] reads.
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes[..self.len.into()]
    }
}

impl AsRef<[u8]> for PackedGame {
    fn as_ref(&self) -> &[u8] {
        self.as_bytes()
    }
}

impl fmt::Debug for PackedGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "PackedGame({})", Game::from(*self))
    }
}

impl From<PackedGame> for Game {
    fn from(packed: PackedGame) -> Self {
        Self::unpack(packed.as_bytes()).expect("only a game can be packed")
    }
}

impl Game {
    /// Packs the game into one byte for each move, after the starting position if that is not the
    /// usual one. Undone moves are left out.
    pub fn pack(&self) -> PackedGame {
        let start = (self.start() != Position::START).then(|| self.start().pack());
        let squares = self.placements().map(|placed| placed.square() as u8);
        let mut packed = PackedGame { bytes: [0; _], len: 0 };
        for (slot, byte) in packed.bytes.iter_mut().zip(start.into_iter().flatten().chain(squares))
        {
            *slot = byte;
            packed.len += 1;
        }
        packed
    }

    /// Replays the bytes of a [`PackedGame`].
    ///
    /// # Errors
    ///
    /// Fails if the starting position is invalid, or at the first byte that is not a legal move.
    pub fn unpack(bytes: &[u8]) -> Result<Self, UnpackError> {
        let (mut game, squares) = match bytes {
            // Letters are above 63, so they cannot be mistaken for a square.
            [b'X' | b'O' | b'x' | b'o', ..] => {
                let (start, squares) = bytes.split_at(bytes.len().min(POSITION_BYTES));
                (Self::from_position(Position::unpack(start)?), squares)
            }
            _ => (Self::new(), bytes),
        };
        for (number, &byte) in (1..).zip(squares) {
            let square =
                Square::from_index(byte.into()).ok_or(UnpackError::UnknownSquare(number, byte))?;
            game.play(square).map_err(|reason| UnpackError::Illegal(number, reason))?;
        }
        Ok(game)
    }
}
