//! `--game`, `--player`, `--move` and `--empties`, which select part of INPUT.

use std::num::NonZeroUsize;

use anyhow::Context;
use clap::builder::RangedU64ValueParser;
use reversi_core::Color;
use reversi_openings::name_fits;
use reversi_persist::{Encoding, Record};

const HEADING: &str = "Selecting from the input";
pub const ENCODING_HELP: &str =
    "The input's encoding, such as shift_jis or latin1 [default: detected]";

/// Which records of INPUT are wanted, and how far into each.
#[derive(Clone, Default, clap::Args)]
pub struct Selection {
    /// Use only the Nth game or position, counting from 1; with --player, that player's Nth game
    #[arg(long, value_name = "N", requires = "input", help_heading = HEADING)]
    pub(super) game: Option<NonZeroUsize>,
    /// Use only the games of players whose name contains these words, in any case and order
    #[arg(long, value_name = "NAME", requires = "input", help_heading = HEADING)]
    pub(super) player: Option<String>,
    /// Stop each game after N moves, not counting passes; 0 is its start
    #[arg(long = "move", value_name = "N", requires = "input", help_heading = HEADING)]
    moves: Option<usize>,
    /// Stop each game at the position with N empty squares
    #[arg(long, value_name = "N", requires = "input", help_heading = HEADING, conflicts_with = "moves")]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(..=64))]
    empties: Option<usize>,
    #[arg(long, value_name = "NAME", requires = "input", help = ENCODING_HELP)]
    pub(super) encoding: Option<Encoding>,
}

impl Selection {
    /// For a command that declares its own options instead of flattening these.
    pub fn new(
        game: Option<NonZeroUsize>,
        player: Option<String>,
        moves: Option<usize>,
        encoding: Option<Encoding>,
    ) -> Self {
        Self { game, player, moves, empties: None, encoding }
    }

    pub(super) fn has_player(&self, record: &Record) -> bool {
        let plays = |words: &str| {
            Color::ALL
                .into_iter()
                .any(|color| record.player(color).is_some_and(|name| name_fits(name, words)))
        };
        self.player.as_deref().is_none_or(plays)
    }

    /// The record up to the selected move, or why it has no such move.
    pub(super) fn shorten(&self, record: Record) -> anyhow::Result<Record> {
        let (first, last) =
            (record.game().start().empties().len(), record.position().empties().len());
        match (self.moves, self.empties) {
            (Some(moves), _) => record.truncated(moves).with_context(|| {
                format!("there is no move {moves}: the game has {}", first - last)
            }),
            (_, Some(empties)) => {
                let shorter = first.checked_sub(empties).and_then(|moves| record.truncated(moves));
                shorter.with_context(|| {
                    format!("no position has {empties} empty squares: the game goes from {first} to {last}")
                })
            }
            (None, None) => Ok(record),
        }
    }
}
