//! The things that players look for on a board, each found square by square.

use crate::{Board, Cell};

/// The four corners.
pub const CORNERS: [usize; 4] = [0, 7, 56, 63];

/// The squares of the four edges, in increasing order.
pub const EDGES: [[usize; 8]; 4] = [
    [0, 1, 2, 3, 4, 5, 6, 7],
    [56, 57, 58, 59, 60, 61, 62, 63],
    [0, 8, 16, 24, 32, 40, 48, 56],
    [7, 15, 23, 31, 39, 47, 55, 63],
];

const LINES: [(i32, i32); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// Whether two squares are neighbours.
pub fn touch(a: usize, b: usize) -> bool {
    a != b && (a % 8).abs_diff(b % 8) <= 1 && (a / 8).abs_diff(b / 8) <= 1
}

/// The squares from `square` to the edge, in one direction.
fn ray(square: usize, (across, down): (i32, i32)) -> Vec<usize> {
    let steps = (1..8).map(|n| (square as i32 % 8 + n * across, square as i32 / 8 + n * down));
    let on_board = steps.filter(|(x, y)| (0..8).contains(x) && (0..8).contains(y));
    on_board.map(|(x, y)| (8 * y + x) as usize).collect()
}

fn edges_both_ways() -> impl Iterator<Item = [usize; 8]> {
    EDGES.into_iter().flat_map(|edge| [edge, std::array::from_fn(|index| edge[7 - index])])
}

/// Every list of squares is in increasing order.
impl Board {
    /// The discs of `side` that touch an empty square.
    pub fn frontier(&self, side: Cell) -> Vec<usize> {
        let is_open = |disc| (0..64).any(|it| touch(it, disc) && self.cells[it] == Cell::Empty);
        (0..64).filter(|&disc| self.cells[disc] == side && is_open(disc)).collect()
    }

    /// The squares of the board that no line passes through.
    pub fn corners(&self) -> Vec<usize> {
        let ends_at = |square, (x, y): (i32, i32)| {
            self.is_border(square, (x, y)) || self.is_border(square, (-x, -y))
        };
        let squares = (0..64).filter(|&square| self.cells[square] != Cell::Hole);
        squares.filter(|&square| LINES.into_iter().all(|line| ends_at(square, line))).collect()
    }

    /// Whether a step from `square` leaves the board.
    fn is_border(&self, square: usize, step: (i32, i32)) -> bool {
        ray(square, step).first().is_none_or(|&next| self.cells[next] == Cell::Hole)
    }

    /// The empty corner that `square` touches.
    pub fn empty_corner_beside(&self, square: usize) -> Option<usize> {
        self.corners().into_iter().find(|&it| touch(it, square) && self.cells[it] == Cell::Empty)
    }

    /// The connected group of squares that contains `square` and satisfies `is_member`. It is empty
    /// if `square` itself is not a member.
    pub fn group(&self, square: usize, is_member: impl Fn(usize) -> bool) -> Vec<usize> {
        let members = Vec::from_iter((0..64).filter(|&it| is_member(it)));
        let mut group = Vec::from_iter(members.iter().copied().filter(|&it| it == square));
        while let Some(&next) = members
            .iter()
            .find(|it| !group.contains(it) && group.iter().any(|&inside| touch(inside, **it)))
        {
            group.push(next);
        }
        group.sort_unstable();
        group
    }

    /// The discs that a move flips and leaves on the frontier.
    pub fn exposed(&self, square: usize) -> Vec<usize> {
        let frontier = self.play(square).frontier(self.sides().0);
        self.flips(square).into_iter().filter(|disc| frontier.contains(disc)).collect()
    }

    /// Whether a move is legal and leaves none of the discs that it flips on the frontier.
    pub fn is_quiet(&self, square: usize) -> bool {
        self.moves().contains(&square) && self.exposed(square).is_empty()
    }

    /// Whether `square` is a free move: an edge square that only the side to move can play, that
    /// exposes at most one disc, and that gives the opponent no new corner.
    pub fn is_free(&self, square: usize) -> bool {
        let replies = self.pass().moves();
        let opens = |it: &usize| !replies.contains(it) && self.play(square).moves().contains(it);
        EDGES.iter().any(|edge| edge[1..7].contains(&square))
            && self.moves().contains(&square)
            && !replies.contains(&square)
            && self.exposed(square).len() <= 1
            && !CORNERS.iter().any(opens)
    }

    /// The stable discs of `side`. Along each of its four lines, such a disc is next to the border,
    /// a hole or another stable disc, or the line is full.
    pub fn stable(&self, side: Cell) -> Vec<usize> {
        let mut stable = Vec::new();
        while let Some(found) = (0..64).find(|&square| {
            let is_safe = |(x, y): (i32, i32)| {
                let rays = [ray(square, (x, y)), ray(square, (-x, -y))];
                let is_firm =
                    |next: &usize| stable.contains(next) || self.cells[*next] == Cell::Hole;
                rays.iter().any(|ray| ray.first().is_none_or(is_firm))
                    || rays.concat().iter().all(|&other| self.cells[other] != Cell::Empty)
            };
            self.cells[square] == side
                && !stable.contains(&square)
                && LINES.into_iter().all(is_safe)
        }) {
            stable.push(found);
        }
        stable.sort_unstable();
        stable
    }

    /// Whether `side` has every disc on the diagonal between two corners, and one of them is beside
    /// an empty corner.
    pub fn controls(&self, side: Cell, from: usize, to: usize) -> bool {
        let (first, step) = (from.min(to), from.abs_diff(to) / 7);
        let cells = Vec::from_iter((0..8).map(|n| self.cells[first + n * step]));
        cells.iter().all(|&cell| cell == side || cell == Cell::Empty)
            && (cells[..2] == [Cell::Empty, side] || cells[6..] == [side, Cell::Empty])
    }

    /// The five discs of each unbalanced edge of `side`.
    pub fn unbalanced_edges(&self, side: Cell) -> Vec<Vec<usize>> {
        let shape = [Cell::Empty, side, side, side, side, side, Cell::Empty, Cell::Empty];
        let found = edges_both_ways().filter(|edge| edge.map(|it| self.cells[it]) == shape);
        found.map(|edge| (0..64).filter(|it| edge[1..6].contains(it)).collect()).collect()
    }

    /// The X-square and the threatened corner, if the disc on `attack` holds the side to move in a
    /// Stoner trap.
    pub fn stoner_trap(&self, attack: usize) -> Option<(usize, usize)> {
        edges_both_ways().filter(|edge| edge.contains(&attack)).find_map(|edge| {
            let x_square = [9, 14, 49, 54].into_iter().find(|&it| touch(it, edge[0]))?;
            let flipped = self.flips(edge[1]);
            let is_trap = self.pass().flips(edge[7]).contains(&edge[6])
                && flipped.contains(&attack)
                && flipped.contains(&x_square)
                && self.play(edge[1]).moves().contains(&edge[0]);
            is_trap.then_some((x_square, edge[7]))
        })
    }
}
