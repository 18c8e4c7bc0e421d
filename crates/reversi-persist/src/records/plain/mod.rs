//! Plain text: transcripts, boards and links, in any mixture and among any words.
//!
//! ```text
//! text    = { words | record }
//! record  = ( board | run ) { words | run } [ score ]
//! run     = [ label ] move { move }
//! move    = [ number ] [ side ] ( square | pass ) { mark | remark }
//! ```
//!
//! [`tokens`] cuts a line into tokens, and [`splitting`] finds its runs. [`lines`] adds the boards.
//! The grammar does not say whether a run continues a record or starts the next, so [`grouping`]
//! asks the rules of the game, and then the [`breaks`]. [`reader`] builds the records.

mod board;
mod breaks;
mod cells;
mod fields;
mod grouping;
mod lines;
mod links;
mod logistello;
mod numbered_grid;
mod obf;
mod passage;
mod reader;
mod splitting;
mod tokens;
mod turn;

pub use cells::starts_with_board;
pub use fields::tag_named;
pub use lines::Lines;
pub use obf::{is_score_list, write as write_obf};
pub use reader::{Shape, shape};
pub use tokens::normalise;
pub use turn::{color as color_named, infer as infer_turn, stated as stated_turn};
