//! What each square sees along the four lines through it.
//!
//! Nothing here knows where a square is. A corner is just a square that sees a wall on every line,
//! so the same description fits a board of any shape, and is the same in all eight images.

use reversi_core::{Position, Square};

use self::Cell::*;

#[derive(Clone, Copy)]
enum Cell {
    Empty,
    /// A disc of the side to move.
    Own,
    Other,
    Wall,
}

/// The view from a square in one direction. It says just enough to tell which discs could flip.
#[derive(Clone, Copy)]
struct Ray {
    first: Cell,
    /// Whether `first` starts a run of two or more like discs.
    is_long: bool,
    /// What follows that run, or that empty square.
    then: Cell,
}

/// How many different rays there are.
const RAYS: usize = 17;
/// The number of the ray that meets a wall at once.
const BLOCKED: u8 = 0;

impl Ray {
    /// The view from one step further back, which looks across `cell`.
    const fn behind(self, cell: Cell) -> Self {
        match (cell, self.first) {
            (Own, Own) | (Other, Other) => Self { is_long: true, ..self },
            _ => Self { first: cell, is_long: false, then: self.first },
        }
    }

    const fn number(self) -> u8 {
        let end = match self.then {
            Empty => 0,
            Own | Other => 1,
            Wall => 2,
        };
        match self.first {
            Wall => BLOCKED,
            Empty => 1 + self.then as u8,
            Own => 5 + 3 * self.is_long as u8 + end,
            Other => 11 + 3 * self.is_long as u8 + end,
        }
    }
}

/// [`Ray::behind`] for numbered rays.
static BEHIND: [[u8; 4]; RAYS] = {
    const CELLS: [Cell; 4] = [Empty, Own, Other, Wall];
    let (mut table, mut case) = ([[BLOCKED; 4]; RAYS], 0);
    while case < 128 {
        let ray =
            Ray { first: CELLS[case / 32], is_long: case & 16 > 0, then: CELLS[case / 4 % 4] };
        table[ray.number() as usize][case % 4] = ray.behind(CELLS[case % 4]).number();
        case += 1;
    }
    table
};

/// How many pairs of opposite rays there are. A line looks the same from either end.
const PAIRS: usize = RAYS * (RAYS + 1) / 2;

static PAIR: [[u8; RAYS]; RAYS] = {
    let (mut table, mut case) = ([[0; RAYS]; RAYS], 0);
    while case < RAYS * RAYS {
        let (one, other) = (case / RAYS, case % RAYS);
        let (low, high) = if one < other { (one, other) } else { (other, one) };
        table[one][other] = (high * (high + 1) / 2 + low) as u8;
        case += 1;
    }
    table
};

#[derive(Clone, Copy)]
enum Line {
    Diagonal,
    Straight,
    /// A straight line with a wall beside it.
    Edge,
}

/// How many different things a square can see along a line: by the kind of line, what is on the
/// square, and the pair of rays.
pub const SIGHTS: usize = 3 * 3 * PAIRS;

/// The grid has a wall above and below the board, and one between each row and the next.
const STRIDE: usize = 9;
const MARGIN: usize = STRIDE + 1;
const GRID: usize = MARGIN + 8 * STRIDE + MARGIN;
/// The step along a row, a column and each diagonal.
const STEPS: [usize; 4] = [1, STRIDE, STRIDE - 1, STRIDE + 1];

/// The rays of a whole board.
pub struct Survey {
    cells: [Cell; GRID],
    /// For each square and each line, the ray towards a1 and the ray away from it.
    backward: [[u8; 4]; GRID],
    forward: [[u8; 4]; GRID],
}

impl Survey {
    /// Each ray follows from the one before it, so one sweep in each direction finds them all.
    pub fn new(position: Position) -> Self {
        let mut cells = [Wall; GRID];
        let (own, other) = (position.discs(position.turn()), position.discs(!position.turn()));
        for (squares, cell) in [(position.empties(), Empty), (own, Own), (other, Other)] {
            squares.iter().for_each(|square| cells[place(square)] = cell);
        }

        let (mut backward, mut forward) = ([[BLOCKED; 4]; GRID], [[BLOCKED; 4]; GRID]);
        for near in MARGIN..GRID - MARGIN {
            let far = GRID - 1 - near;
            for (line, step) in STEPS.into_iter().enumerate() {
                let across = |rays: &[[u8; 4]; GRID], next: usize| {
                    BEHIND[usize::from(rays[next][line])][cells[next] as usize]
                };
                backward[near][line] = across(&backward, near - step);
                forward[far][line] = across(&forward, far + step);
            }
        }
        Self { cells, backward, forward }
    }

    /// What a square of the board sees along each of its lines, as numbers below [`SIGHTS`].
    #[inline]
    pub fn sights(&self, square: Square) -> [usize; 4] {
        let at = place(square);
        let (backward, forward) = (self.backward[at], self.forward[at]);
        let sight = |line: usize, kind: Line| {
            let pair = PAIR[usize::from(backward[line])][usize::from(forward[line])];
            (kind as usize * 3 + self.cells[at] as usize) * PAIRS + usize::from(pair)
        };
        let straight = |crossing: usize| match backward[crossing].min(forward[crossing]) {
            BLOCKED => Line::Edge,
            _ => Line::Straight,
        };
        [
            sight(0, straight(1)),
            sight(1, straight(0)),
            sight(2, Line::Diagonal),
            sight(3, Line::Diagonal),
        ]
    }
}

#[inline]
const fn place(square: Square) -> usize {
    MARGIN + square.row() * STRIDE + square.column()
}

#[cfg(test)]
mod tests {
    extern crate std;

    use proptest::prelude::*;
    use reversi_oracle::strategies::variants;

    use super::*;

    /// Walks away from a square, as a person would.
    fn look(position: Position, square: Square, (right, down): (isize, isize)) -> Ray {
        let cell = |steps: isize| {
            let (column, row) =
                (square.column() as isize + right * steps, square.row() as isize + down * steps);
            if !(0..8).contains(&column) || !(0..8).contains(&row) {
                return Wall;
            }
            let square = Square::ALL[(8 * row + column) as usize];
            let vacant = if position.holes().contains(square) { Wall } else { Empty };
            position
                .color_at(square)
                .map_or(vacant, |color| if color == position.turn() { Own } else { Other })
        };
        let goes_on = |steps| matches!((cell(1), cell(steps)), (Own, Own) | (Other, Other));
        let end = (2..).find(|&steps| !goes_on(steps)).unwrap();
        Ray { first: cell(1), is_long: end > 2, then: cell(end) }
    }

    proptest! {
        #![proptest_config(reversi_oracle::strategies::seeded(200))]

        #[test]
        fn the_sweeps_find_the_rays_that_a_walk_does(board in variants(0..=40)) {
            let position: Position = std::format!("{board}").parse().unwrap();
            let survey = Survey::new(position);
            for square in !position.holes() {
                let steps = [(1, 0), (0, 1), (-1, 1), (1, 1)];
                let walk = |sign: isize| steps.map(|(x, y)| look(position, square, (sign * x, sign * y)).number());
                prop_assert_eq!(survey.forward[place(square)], walk(1));
                prop_assert_eq!(survey.backward[place(square)], walk(-1));
            }
        }
    }
}
