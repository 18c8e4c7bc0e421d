//! The explorer's panel: the book and the opened files, at the position on the board.

use reversi_core::{Color, Position, Square};
use reversi_openings::{Exploration, Filter, FilterError};
use reversi_persist::Record;
use serde::{Deserialize, Serialize};

use crate::{ExplorerView, GameDatabase, Heading, Refusal, Study};

/// Which games the explorer counts, as the player typed it. A blank field matches every game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct GameFilter {
    /// A player's name, or parts of it that match only one player.
    pub player: String,
    /// The colour that this player had. It is ignored if `player` is blank.
    pub color: Option<Color>,
    /// The years in which the games were played, such as `2015-2020`.
    pub years: String,
}

impl GameFilter {
    pub(crate) fn parse(&self) -> Result<Filter, FilterError> {
        let filter = match (self.player.trim(), self.color) {
            ("", _) => Filter::new(),
            (name, None) => Filter::new().with_player(name),
            (name, Some(color)) => Filter::new().with_player_as(name, color),
        };
        match self.years.trim() {
            "" => Ok(filter),
            years => Ok(filter.with_years(Filter::parse_years(years)?)),
        }
    }
}

#[derive(Default)]
pub struct Exploring {
    pub database: GameDatabase,
    pub revision: u32,
    /// The view is cached, since it is drawn far more often than the position changes.
    pub shown: Option<(Position, ExplorerView)>,
}

impl Exploring {
    /// Whether the explorer is showing this move.
    pub fn lists(&self, square: Square) -> bool {
        self.shown.iter().flat_map(|(_, view)| &view.moves).any(|listed| listed.square == square)
    }

    pub fn explore(
        &self,
        position: Position,
        filter: &GameFilter,
    ) -> Result<Exploration<'_>, FilterError> {
        let explorer = self.database.explorer();
        explorer
            .explore(position, &if explorer.is_empty() { Filter::new() } else { filter.parse()? })
    }
}

impl Study {
    /// Replaces the games that the explorer counts.
    pub fn set_database(&mut self, database: GameDatabase) {
        (self.exploring.database, self.exploring.shown) = (database, None);
        self.exploring.revision = self.exploring.revision.wrapping_add(1);
        self.update_explorer();
    }

    /// Checks whether the explorer could apply a filter to its games.
    ///
    /// # Errors
    ///
    /// If the years cannot be parsed, or the name matches no player or several.
    #[doc(hidden)]
    pub fn check_filter(&self, filter: &GameFilter) -> Result<(), FilterError> {
        self.exploring.database.explorer().explore(Position::START, &filter.parse()?).map(drop)
    }

    /// Lists the games that pass the explorer's filter and reach the position on the board. It
    /// skips the first `skip`, and returns at most `count`. The games that were read last come
    /// first.
    pub fn explored_games(&self, skip: usize, count: usize) -> Vec<Heading> {
        let Some(found) = self.exploration() else { return Vec::new() };
        found
            .games()
            .rev()
            .skip(skip)
            .take(count)
            .map(|it| Heading::of(&GameDatabase::record(it)))
            .collect()
    }

    /// One of those games, and how many discs it had placed at the position on the board.
    pub(crate) fn explored_game(&self, index: usize) -> Result<(Record, usize), Refusal> {
        let found = self.exploration().and_then(|found| found.games().nth_back(index));
        found
            .map(|found| (GameDatabase::record(found), found.reached_after()))
            .ok_or(Refusal::NoSuchMove)
    }

    pub(crate) fn update_explorer(&mut self) {
        let (position, exploring) = (self.explored_position(), &mut self.exploring);
        let filter = &self.state.filter;
        if exploring.shown.as_ref().map(|(at, view)| (*at, &view.filter))
            != position.zip(Some(filter))
        {
            exploring.shown = position.map(|at| (at, ExplorerView::new(exploring, at, filter)));
        }
    }

    fn explored_position(&self) -> Option<Position> {
        let is_shown = self.state.is_exploring && self.state.top().allows_help();
        is_shown.then(|| self.board().game().position())
    }

    fn exploration(&self) -> Option<Exploration<'_>> {
        self.exploring.explore(self.explored_position()?, &self.state.filter).ok()
    }
}
