//! Plain text: transcripts, board strings, OBF lines and boards typed as grids, in any mixture.

mod board;
mod line;
mod obf;
mod reader;
mod turn;

pub use line::{Kind, classify};
pub use obf::{is_score_list, write as write_obf};
pub use reader::Reader;
pub use turn::infer as infer_turn;
