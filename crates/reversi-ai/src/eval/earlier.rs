//! The networks of earlier weights files, which still load and play.
//!
//! The search does not keep their patterns up to date, so they are slower than the current layout.
//! They have no policy, and borrow that of the built-in network.

use alloc::boxed::Box;
use core::array::from_fn;

use bytemuck::{Pod, Zeroable};
use reversi_core::Square::{self, *};

use super::{
    features::{COMMON_SIZES, Features, QUADRANT_STATES, STAGES, WATCHED_STATES},
    network::magic,
    patterns::in_view,
    sigma::Sigma,
};
use crate::board::{Board, bit};

const WIDTH: usize = 32;
const HIDDEN: usize = 16;
const WEIGHT_BITS: u32 = 13;

#[derive(Clone, Copy)]
pub(super) enum Layout {
    /// It sees the board from each corner but never mirrored, and sums its rows in 16 bits.
    First,
    Second,
}

const FIRST_SHAPES: [&[Square]; 12] = [
    &[A1, B1, C1, A2, B2, C2, A3, B3, C3],
    &[E1, D2, C3, B4, A5, D1, C2, B3, A4],
    &[A1, B1, C1, D1, E1, F1, G1, H1],
    &[A1, A2, A3, A4, A5, A6, A7, A8],
    &[A2, B2, C2, D2, E2, F2, G2, H2],
    &[B1, B2, B3, B4, B5, B6, B7, B8],
    &[A3, B3, C3, D3, E3, F3, G3, H3],
    &[A4, B4, C4, D4, E4, F4, G4, H4],
    &[A1, B2, C3, D4, E5, F6, G7, H8],
    &[G1, F2, E3, D4, C5, B6, A7],
    &[F1, E2, D3, C4, B5, A6],
    &[C1, D1, E1, F1, C2, D2, E2, F2],
];

const SECOND_SHAPES: [&[Square]; 12] = [
    &[A1, B1, C1, A2, B2, C2, A3, B3, C3],
    &[E1, D2, C3, B4, A5, D1, C2, B3, A4],
    &[B1, C1, D1, E1, F1, C2, D2, E2, F2],
    &[B2, C2, D2, E2, B3, C3, D3, E3, C4],
    &[A1, B1, C1, D1, A2, B2, C2, D2],
    &[A1, B1, C1, D1, E1, F1, G1, H1],
    &[A1, A2, A3, A4, A5, A6, A7, A8],
    &[A2, B2, C2, D2, E2, F2, G2, H2],
    &[A3, B3, C3, D3, E3, F3, G3, H3],
    &[A4, B4, C4, D4, E4, F4, G4, H4],
    &[A1, B2, C3, D4, E5, F6, G7, H8],
    &[G1, F2, E3, D4, C5, B6, A7],
];

impl Layout {
    pub fn named(name: &[u8; 64]) -> Option<Self> {
        let layouts = [
            (magic(b"reversi-ai weights, layout 1"), Self::First),
            (magic(b"reversi-ai weights, layout 2"), Self::Second),
        ];
        layouts.into_iter().find(|(magic, _)| magic == name).map(|(_, layout)| layout)
    }

    pub fn file_size(self) -> usize {
        let rows = match self {
            Self::First => 99_230,
            Self::Second => 135_402,
        };
        size_of::<Head>() + rows * WIDTH
    }
}

/// What a file holds before its rows.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Head {
    magic: [u8; 64],
    sigma: Sigma,
    stages: [Stage; STAGES],
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Stage {
    hidden: [[[i16; 2]; HIDDEN]; WIDTH / 2],
    direct: [i16; WIDTH],
    hidden_bias: [i16; HIDDEN],
    output: [i16; HIDDEN],
}

pub(super) struct EarlierNetwork {
    layout: Layout,
    head: Head,
    rows: Box<[[i8; WIDTH]]>,
}

impl EarlierNetwork {
    /// The `file` must have the layout's size.
    pub fn read(layout: Layout, file: &[u8]) -> Self {
        let (head, rows) = file.split_at(size_of::<Head>());
        let (head, rows) = (bytemuck::pod_read_unaligned(head), bytemuck::cast_slice(rows).into());
        Self { layout, head, rows }
    }

    pub fn sigma(&self) -> &Sigma {
        &self.head.sigma
    }

    #[cold]
    pub fn evaluate(&self, features: Features) -> i32 {
        let mut pooled = [0; WIDTH];
        for corner in 0..4 {
            let squares = match self.layout {
                Layout::First => self.first_corner(&features, corner),
                Layout::Second => self.second_corner(&features, corner),
            };
            pooled = from_fn(|lane| pooled[lane] + squares[lane]);
        }
        let output = self.head.stages[features.stage()].forward(pooled);
        match self.layout {
            Layout::First => output / 2048,
            Layout::Second => output / 4096,
        }
    }

    fn first_corner(&self, features: &Features, corner: usize) -> [i32; WIDTH] {
        let shapes = shape_rows(features.board, FIRST_SHAPES, 2 * corner, [0, 1, 2]);
        let quadrant = [(QUADRANT_STATES, features.quadrant_state(corner))];
        let common = COMMON_SIZES.into_iter().zip(features.counts());
        let rows = self.select::<16>(shapes.chain(quadrant).chain(common));
        from_fn(|lane| rows.iter().map(|row| i32::from(row[lane])).sum::<i32>())
            .map(|sum| sum.clamp(0, 255).pow(2) >> 4)
    }

    fn second_corner(&self, features: &Features, corner: usize) -> [i32; WIDTH] {
        let [a, b] = [2 * corner, 2 * corner + 1].map(|view| {
            let shapes = shape_rows(features.board, SECOND_SHAPES, view, [1, 2, 0]);
            let moves = [
                (WATCHED_STATES, features.watched_state(view)),
                (QUADRANT_STATES, features.quadrant_state(corner)),
            ];
            let common = COMMON_SIZES.into_iter().zip(features.counts());
            let [own @ .., quadrant, empties, moves, replies] =
                self.select::<17>(shapes.chain(moves).chain(common));
            // The sums saturate, so their order matters.
            let rows = [empties, moves, replies, quadrant].into_iter().chain(own);
            rows.fold([0i8; WIDTH], |sum, row| from_fn(|lane| sum[lane].saturating_add(row[lane])))
        });
        let square = |sum: i8| i32::from(sum.max(0)).pow(2);
        from_fn(|lane| (square(a[lane]) + square(b[lane])) >> 2)
    }

    /// A row from each of the file's tables, given the size of each and the row's place in it.
    fn select<const TABLES: usize>(
        &self,
        tables: impl Iterator<Item = (usize, usize)>,
    ) -> [&[i8; WIDTH]; TABLES] {
        let (mut rows, mut start) = ([&self.rows[0]; TABLES], 0);
        for (row, (size, place)) in rows.iter_mut().zip(tables) {
            (*row, start) = (&self.rows[start + place], start + size);
        }
        rows
    }
}

/// The size of each shape's table, and the shape read in base 3 with these digits for an empty
/// square, the side to move and its opponent.
fn shape_rows(
    board: Board,
    shapes: [&[Square]; 12],
    view: usize,
    digits: [usize; 3],
) -> impl Iterator<Item = (usize, usize)> {
    let digit = move |square: Square| {
        let holds = |discs: u64| usize::from(discs & bit(in_view(square, view)) != 0);
        digits[holds(board.own) + 2 * holds(board.other)]
    };
    shapes.into_iter().map(move |shape| {
        let number = shape.iter().rfold(0, |number, &square| 3 * number + digit(square));
        (3usize.pow(shape.len() as u32), number)
    })
}

impl Stage {
    fn forward(&self, inputs: [i32; WIDTH]) -> i32 {
        let hidden: [i32; HIDDEN] = from_fn(|unit| {
            let sum = dot(inputs, from_fn(|input| self.hidden[input / 2][unit][input % 2]));
            let sum = (sum >> WEIGHT_BITS).clamp(i16::MIN.into(), i16::MAX.into()) as i16;
            sum.wrapping_add(i16::from_le(self.hidden_bias[unit])).max(0).into()
        });
        dot(hidden, self.output).wrapping_add(dot(inputs, self.direct))
    }
}

fn dot<const N: usize>(inputs: [i32; N], weights: [i16; N]) -> i32 {
    let product = |(input, weight)| input * i32::from(i16::from_le(weight));
    inputs.into_iter().zip(weights).map(product).fold(0, i32::wrapping_add)
}
