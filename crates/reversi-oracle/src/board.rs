use std::fmt;

/// What stands on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Cell {
    Empty,
    Black,
    White,
    Hole,
}

/// A board stored as an array of cells, which finds moves by stepping along each direction. It
/// prints as a board string.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Board {
    /// The squares from a1 to h8.
    pub cells: [Cell; 64],
    /// Whether it is black's move.
    pub black_to_move: bool,
    /// Whether the side with fewer discs wins.
    pub is_anti: bool,
}

const DIRECTIONS: [(i32, i32); 8] =
    [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

impl Board {
    /// The usual start.
    pub fn start() -> Self {
        Self::from_bits(1 << 28 | 1 << 35, 1 << 27 | 1 << 36, true)
    }

    /// Builds a board from two bitboards. A square that is in both is black.
    pub fn from_bits(black: u64, white: u64, black_to_move: bool) -> Self {
        let cells =
            std::array::from_fn(|square| match (black >> square & 1, white >> square & 1) {
                (1, _) => Cell::Black,
                (_, 1) => Cell::White,
                _ => Cell::Empty,
            });
        Self { cells, black_to_move, is_anti: false }
    }

    /// Reads a board string, exactly as the library writes it.
    pub fn read(text: &str) -> Self {
        let cells = std::array::from_fn(|square| match text.as_bytes()[square] {
            b'X' => Cell::Black,
            b'O' => Cell::White,
            b'H' => Cell::Hole,
            _ => Cell::Empty,
        });
        Self { cells, black_to_move: text[64..].starts_with(" X"), is_anti: text.ends_with("anti") }
    }

    /// The same board with holes in place of whatever is on these squares.
    pub fn with_holes(&self, holes: u64) -> Self {
        let cell =
            |square: usize| if holes >> square & 1 == 1 { Cell::Hole } else { self.cells[square] };
        Self { cells: std::array::from_fn(cell), ..*self }
    }

    /// The squares that hold `cell`, as bits.
    pub fn bits(&self, cell: Cell) -> u64 {
        (0..64).filter(|&square| self.cells[square] == cell).map(|square| 1 << square).sum()
    }

    /// How many squares hold `cell`.
    pub fn count(&self, cell: Cell) -> usize {
        self.cells.iter().filter(|&&found| found == cell).count()
    }

    /// The side to move and its opponent.
    pub fn sides(&self) -> (Cell, Cell) {
        if self.black_to_move { (Cell::Black, Cell::White) } else { (Cell::White, Cell::Black) }
    }

    /// The squares that a move would flip, in increasing order.
    pub fn flips(&self, square: usize) -> Vec<usize> {
        let mut flipped = Vec::new();
        if self.cells[square] != Cell::Empty {
            return flipped;
        }
        let (own, other) = self.sides();
        for (across, along) in DIRECTIONS {
            let ray = (1..)
                .map(|steps| {
                    (square as i32 % 8 + steps * across, square as i32 / 8 + steps * along)
                })
                .take_while(|(column, row)| (0..8).contains(column) && (0..8).contains(row))
                .map(|(column, row)| (row * 8 + column) as usize);
            let run = ray.clone().take_while(|&seen| self.cells[seen] == other);
            if ray.clone().nth(run.clone().count()).is_some_and(|end| self.cells[end] == own) {
                flipped.extend(run);
            }
        }
        flipped.sort_unstable();
        flipped
    }

    /// The legal squares, in increasing order.
    pub fn moves(&self) -> Vec<usize> {
        (0..64).filter(|&square| !self.flips(square).is_empty()).collect()
    }

    /// The board after a legal move.
    pub fn play(&self, square: usize) -> Self {
        let mut next = self.pass();
        for changed in self.flips(square).into_iter().chain([square]) {
            next.cells[changed] = self.sides().0;
        }
        next
    }

    /// The same board with the other side to move.
    pub fn pass(&self) -> Self {
        Self { black_to_move: !self.black_to_move, ..*self }
    }

    /// Whether neither side can move.
    pub fn is_over(&self) -> bool {
        self.moves().is_empty() && self.pass().moves().is_empty()
    }

    /// The margin for the side to move, with the empty squares going to the winner.
    pub fn final_score(&self) -> i32 {
        let (own, other) = self.sides();
        let lead = self.count(own) as i32 - self.count(other) as i32;
        let margin = if self.is_anti { -lead } else { lead };
        margin + margin.signum() * self.count(Cell::Empty) as i32
    }

    /// The margin for the side to move under perfect play, by plain minimax.
    pub fn solve(&self) -> i32 {
        match self.moves().into_iter().map(|square| -self.play(square).solve()).max() {
            Some(best) => best,
            None if self.is_over() => self.final_score(),
            None => -self.pass().solve(),
        }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbol = |cell| match cell {
            Cell::Empty => '-',
            Cell::Black => 'X',
            Cell::White => 'O',
            Cell::Hole => 'H',
        };
        let goal = if self.is_anti { " anti" } else { "" };
        write!(f, "{} {}{goal}", String::from_iter(self.cells.map(symbol)), symbol(self.sides().0))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
