use core::{fmt, str::FromStr};

use crate::ParseNameError;

macro_rules! squares {
    ($($name:ident)*) => {
        /// One of the 64 squares. Columns a-h run left to right, and rows 1-8 top to bottom.
        ///
        /// ```
        /// use reversi_core::Square;
        ///
        /// let square: Square = " F5 ".parse()?;
        /// assert_eq!((square.column(), square.row(), square.index()), (5, 4, 37));
        /// assert_eq!(square.to_string(), "f5");
        /// # Ok::<(), reversi_core::ParseNameError>(())
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[repr(u8)]
        #[allow(missing_docs)]
        #[cfg_attr(feature = "serde", derive(serde_with::SerializeDisplay, serde_with::DeserializeFromStr))]
        pub enum Square { $($name),* }

        impl Square {
            /// Every square in reading order: a1, b1, … h8.
            pub const ALL: [Self; 64] = [$(Self::$name),*];

            /// The square with this [`index`](Self::index), if it is below 64.
            #[inline]
            pub const fn from_index(index: usize) -> Option<Self> {
                // A `match` compiles to a range check; indexing `ALL` would load from memory.
                struct Index;
                impl Index { $(const $name: usize = Square::$name as usize;)* }
                match index {
                    $(Index::$name => Some(Self::$name),)*
                    _ => None,
                }
            }
        }
    };
}

squares! {
    A1 B1 C1 D1 E1 F1 G1 H1
    A2 B2 C2 D2 E2 F2 G2 H2
    A3 B3 C3 D3 E3 F3 G3 H3
    A4 B4 C4 D4 E4 F4 G4 H4
    A5 B5 C5 D5 E5 F5 G5 H5
    A6 B6 C6 D6 E6 F6 G6 H6
    A7 B7 C7 D7 E7 F7 G7 H7
    A8 B8 C8 D8 E8 F8 G8 H8
}

impl Square {
    /// The square at a column and a row, both counted from 0, if that is on the board.
    #[inline]
    pub const fn new(column: usize, row: usize) -> Option<Self> {
        if column < 8 && row < 8 { Self::from_index(row * 8 + column) } else { None }
    }

    /// The number of the square's bit in a [`Bitboard`](crate::Bitboard): a1 is 0, h1 is 7 and h8
    /// is 63.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// Its column, from 0 for a to 7 for h.
    #[inline]
    pub const fn column(self) -> usize {
        self.index() % 8
    }

    /// Its row, from 0 at the top to 7 at the bottom.
    #[inline]
    pub const fn row(self) -> usize {
        self.index() / 8
    }

    pub(crate) const fn from_ascii(letter: u8, digit: u8) -> Option<Self> {
        let column = letter.to_ascii_lowercase().wrapping_sub(b'a');
        Self::new(column as usize, digit.wrapping_sub(b'1') as usize)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = [b'a' + self.column() as u8, b'1' + self.row() as u8];
        f.pad(str::from_utf8(&name).map_err(|_| fmt::Error)?)
    }
}

impl FromStr for Square {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match *text.trim().as_bytes() {
            [letter, digit] => Self::from_ascii(letter, digit),
            _ => None,
        }
        .ok_or(ParseNameError { expected: "a square from a1 to h8" })
    }
}
