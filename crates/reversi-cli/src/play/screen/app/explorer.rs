//! Showing the explorer, and what its menu does.

use reversi_core::Color;
use reversi_study::{Command, DrillChoice, DrillSource, OpeningCommand, Refusal, Whose};

use super::App;
use crate::play::{
    files,
    screen::{
        dialog::{Dialog, Field},
        opening_menus::{ExplorerChoice, ExplorerField, explorer_choices},
    },
};

/// A longer list is too long to page through; a filter or another move shortens it.
const LISTED_GAMES: usize = 2000;

impl App<'_> {
    /// Shows the explorer, or its menu if it is on show already.
    pub(super) fn explore(&mut self) -> Result<(), Refusal> {
        self.is_zoomed = false;
        if self.view.explorer.is_some() {
            self.dialog = Some(Dialog::Explorer { selected: 0 });
            return Ok(());
        }
        self.apply(OpeningCommand::Explore(true).into())?;
        self.apply(Command::Analysis(false))
    }

    pub(super) fn choose_in_explorer(&mut self, selected: usize) -> Result<(), Refusal> {
        let explorer = self.view.explorer.as_ref().ok_or(Refusal::NothingOpen)?;
        let mut filter = explorer.filter.clone();
        match explorer_choices(explorer).get(selected).ok_or(Refusal::NothingOpen)?.1 {
            ExplorerChoice::Ask(asked) => {
                let field = Field::with_text(match asked {
                    ExplorerField::Files => "",
                    ExplorerField::Player => &filter.player,
                    ExplorerField::Years => &filter.years,
                });
                self.dialog = Some(Dialog::ExplorerField(asked, field));
            }
            ExplorerChoice::Games => {
                let games = self.study.explored_games(0, LISTED_GAMES);
                self.dialog = Some(Dialog::ExploredGames { games, selected: 0 });
            }
            ExplorerChoice::Color => {
                filter.color = match filter.color {
                    None => Some(Color::Black),
                    Some(Color::Black) => Some(Color::White),
                    Some(Color::White) => None,
                };
                self.apply(OpeningCommand::Filter(filter).into())?;
                self.dialog = Some(Dialog::Explorer { selected });
            }
            ExplorerChoice::Prepare(color) => {
                let player = DrillSource::Player(explorer.player.clone().unwrap_or_default());
                self.apply(self.study.drill_at_once(DrillChoice::of(player, color)))?;
            }
            ExplorerChoice::Weaknesses => self.find_weaknesses(Whose::Explored)?,
            ExplorerChoice::Hide => self.apply(OpeningCommand::Explore(false).into())?,
        }
        Ok(())
    }

    /// A filter that cannot be applied is an error, and the earlier one stays.
    pub(super) fn answer_explorer(
        &mut self,
        asked: ExplorerField,
        text: &str,
    ) -> anyhow::Result<()> {
        let mut filter = self.view.explorer.as_ref().ok_or(Refusal::NothingOpen)?.filter.clone();
        match asked {
            ExplorerField::Files => {
                let database = files::database(text)?;
                self.change(|study| study.set_database(database));
                return Ok(());
            }
            ExplorerField::Player => filter.player = text.trim().into(),
            ExplorerField::Years => filter.years = text.trim().into(),
        }
        self.study.check_filter(&filter)?;
        Ok(self.apply(OpeningCommand::Filter(filter).into())?)
    }
}
