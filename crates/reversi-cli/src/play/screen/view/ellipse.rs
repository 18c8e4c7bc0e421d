//! Round shapes out of block characters.
//!
//! Each character is sampled on an 8×8 grid, and the block nearest to the covered samples is drawn,
//! upright or with its two colours swapped. So discs are smooth at any size, and can be squashed.

use ratatui::layout::Rect;

use super::{canvas::Canvas, theme::Ink};

/// Each block with the samples it covers: a byte to a row, from the top, and a bit to a column.
const BLOCKS: [(char, u64); 19] = [
    (' ', 0),
    ('▁', !0 << 56),
    ('▂', !0 << 48),
    ('▃', !0 << 40),
    ('▄', !0 << 32),
    ('▅', !0 << 24),
    ('▆', !0 << 16),
    ('▇', !0 << 8),
    ('▏', left(1)),
    ('▎', left(2)),
    ('▍', left(3)),
    ('▌', left(4)),
    ('▋', left(5)),
    ('▊', left(6)),
    ('▉', left(7)),
    ('▘', left(4) >> 32),
    ('▝', !left(4) >> 32),
    ('▖', left(4) << 32),
    ('▗', !left(4) << 32),
];

const fn left(columns: u32) -> u64 {
    0x0101_0101_0101_0101 * ((1 << columns) - 1)
}

/// An ellipse in the middle of an area, with its diameters as shares of the area's sides.
#[derive(Clone, Copy)]
pub struct Ellipse {
    pub width: f32,
    pub height: f32,
}

impl Ellipse {
    /// Leaves alone the characters that it does not reach.
    pub fn paint(self, canvas: &mut Canvas, area: Rect, fill: Ink, ground: Ink) {
        for point in area.positions() {
            let covered = self.samples(area, point.x - area.x, point.y - area.y);
            let (block, style) = match nearest_block(covered) {
                (' ', false) => continue,
                (block, false) => (block, canvas.theme.on(fill, ground)),
                (block, true) => (block, canvas.theme.on(ground, fill)),
            };
            canvas.buffer[point].set_char(block).set_style(style);
        }
    }

    fn samples(self, area: Rect, column: u16, row: u16) -> u64 {
        // From -1 to 1 across the area.
        let offset = |character: u16, sample: u16, characters: u16| {
            (f32::from(8 * character + sample) + 0.5) / f32::from(4 * characters) - 1.0
        };
        let is_inside = |sample: &u16| {
            let x = offset(column, sample % 8, area.width) / self.width;
            let y = offset(row, sample / 8, area.height) / self.height;
            x * x + y * y <= 1.0
        };
        (0..64).filter(is_inside).fold(0, |covered, sample| covered | 1 << sample)
    }
}

fn nearest_block(covered: u64) -> (char, bool) {
    let choices =
        BLOCKS.iter().flat_map(|&(block, mask)| [(block, false, mask), (block, true, !mask)]);
    let nearest = choices.min_by_key(|(_, _, mask)| (mask ^ covered).count_ones());
    nearest.map_or((' ', false), |(block, is_swapped, _)| (block, is_swapped))
}
