//! The options that choose a board and a goal.

use anyhow::Context;
use reversi_core::{Color, Goal, Position};
use reversi_play::Settings;

use crate::{choice::one_of, play::files};

#[derive(clap::Args, Default, PartialEq)]
#[group(id = "variant")]
pub struct VariantArgs {
    /// The board: a size from 4x4 to 8x8, a shape such as octagon, or a file or a board string
    #[arg(long, value_name = "WxH|NAME|INPUT", allow_hyphen_values = true)]
    pub board: Option<String>,
    /// Whether the side with the most discs wins, or the side with the fewest
    #[arg(long, ignore_case = true, value_parser = one_of(&Goal::ALL, Goal::name))]
    pub goal: Option<Goal>,
}

impl VariantArgs {
    pub fn apply(&self, mut settings: Settings) -> anyhow::Result<Settings> {
        if let Some(board) = &self.board {
            settings = files::with_board(settings, board).context("cannot use --board")?;
        }
        Ok(self.goal.into_iter().fold(settings, Settings::with_goal))
    }

    /// The position in which games begin.
    pub fn start(&self) -> anyhow::Result<Position> {
        let settings = self.apply(Settings::new())?;
        Ok(settings.start().game(settings.first_position(), Color::Black, 0).position())
    }
}
