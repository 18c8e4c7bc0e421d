use std::fmt;

use reversi_core::{Game, PackedGame};
use serde::{Serialize, Serializer, ser::SerializeMap};

use crate::Fault;

/// A report lists at most this many forfeits, since a broken player forfeits every game alike.
const MOST_LISTED: usize = 3;

/// A game that was lost through a [`Fault`]. It prints on one line, with its board and its moves.
#[derive(Clone, Debug)]
pub struct ForfeitedGame {
    pub(crate) game: u32,
    pub(super) player: String,
    pub(super) fault: Fault,
    pub(super) moves: PackedGame,
}

impl ForfeitedGame {
    /// The number of the game, counted from 1.
    pub const fn game(&self) -> u32 {
        self.game
    }

    /// The name of the entrant that lost it.
    pub fn player(&self) -> &str {
        &self.player
    }

    /// What went wrong.
    pub const fn fault(&self) -> &Fault {
        &self.fault
    }

    /// The game up to the fault.
    pub fn moves(&self) -> Game {
        self.moves.into()
    }
}

impl fmt::Display for ForfeitedGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self { game, player, fault, .. }, moves) = (self, self.moves());
        write!(f, "game {game}: {player} {fault}; board {}", moves.position())?;
        if moves.last().is_some() { write!(f, "; moves {moves}") } else { Ok(()) }
    }
}

impl Serialize for ForfeitedGame {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(5))?;
        map.serialize_entry("game", &self.game)?;
        map.serialize_entry("player", &self.player)?;
        map.serialize_entry("reason", &self.fault.to_string())?;
        map.serialize_entry("board", &self.moves().position().to_string())?;
        map.serialize_entry("transcript", &self.moves().to_string())?;
        map.end()
    }
}

/// Ends a report with a paragraph about the forfeits, if there are any.
pub fn write_forfeits(forfeits: &[ForfeitedGame], f: &mut fmt::Formatter<'_>) -> fmt::Result {
    match forfeits.len() {
        0 => return Ok(()),
        count @ ..=MOST_LISTED => write!(f, "\n\nforfeits: {count}")?,
        count => write!(f, "\n\nforfeits: {count}, of which these were the first")?,
    }
    forfeits.iter().take(MOST_LISTED).try_for_each(|forfeit| write!(f, "\n{forfeit}"))
}
