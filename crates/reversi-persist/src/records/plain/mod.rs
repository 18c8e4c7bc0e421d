//! Plain text: transcripts, board strings, OBF lines and boards typed as grids, in any mixture.

mod board;
mod cells;
mod fields;
mod game;
mod label;
mod line;
mod lookahead;
mod moves;
mod numbered_grid;
mod obf;
mod reader;
mod turn;

pub use fields::tag_named;
pub use line::{Kind, classify, holds_play, to_half_width};
pub use moves::play_line;
pub use obf::{is_score_list, write as write_obf};
pub use reader::Reader;
pub use turn::infer as infer_turn;
