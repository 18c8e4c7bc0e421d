use reversi_core::{Color, Game, Outcome};

use super::roster::{NameId, Roster};

/// The players, event, year and outcome of a game. Each may be left out, or given as `None`.
///
/// ```
/// use reversi_core::{Color, Outcome};
/// use reversi_openings::GameDetails;
///
/// let details = GameDetails::new()
///     .with_player(Color::Black, "Club Alpha")
///     .with_year(2001)
///     .with_outcome(Outcome::Draw);
/// assert_eq!(details.with_player(Color::White, None), details);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GameDetails<'a> {
    players: [Option<&'a str>; 2],
    event: Option<&'a str>,
    year: Option<u16>,
    outcome: Option<Outcome>,
    imposed: u8,
}

impl<'a> GameDetails<'a> {
    /// Details that state nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the name of the player who had `color`. Names with the same words, in any case and
    /// order, are treated as one person.
    #[must_use]
    pub fn with_player(mut self, color: Color, name: impl Into<Option<&'a str>>) -> Self {
        self.players[color as usize] = name.into();
        self
    }

    /// Sets the tournament or other event.
    #[must_use]
    pub fn with_event(self, event: impl Into<Option<&'a str>>) -> Self {
        Self { event: event.into(), ..self }
    }

    /// Sets the year in which the game was played.
    #[must_use]
    pub fn with_year(self, year: impl Into<Option<u16>>) -> Self {
        Self { year: year.into(), ..self }
    }

    /// Sets who won. If this is not set, a game that was played to its end takes its outcome from
    /// the board.
    #[must_use]
    pub fn with_outcome(self, outcome: impl Into<Option<Outcome>>) -> Self {
        Self { outcome: outcome.into(), ..self }
    }

    /// Sets how many of the first moves the players did not choose, as in an XOT game.
    #[must_use]
    pub fn with_imposed_moves(self, moves: usize) -> Self {
        Self { imposed: moves.try_into().unwrap_or(u8::MAX), ..self }
    }

    pub(super) fn facts(self, game: &Game, roster: &mut Roster, events: &mut Roster) -> Facts {
        let [black, white] = self.players.map(|name| roster.enrol(name?));
        let outcome = self.outcome.or_else(|| game.outcome());
        let event = self.event.and_then(|name| events.enrol(name));
        Facts {
            occasion: Occasion { black, white, year: self.year },
            event,
            outcome,
            imposed: self.imposed,
        }
    }
}

/// A game's details as they are stored.
#[derive(Clone, Copy)]
pub struct Facts {
    pub occasion: Occasion,
    pub event: Option<NameId>,
    pub outcome: Option<Outcome>,
    pub imposed: u8,
}

impl Facts {
    /// Fills in any missing details from another record of the same game.
    pub fn complete(&mut self, other: Self) {
        let (own, others) = (&mut self.occasion, other.occasion);
        own.black = own.black.or(others.black);
        own.white = own.white.or(others.white);
        own.year = own.year.or(others.year);
        self.imposed = self.imposed.max(other.imposed);
        self.event = self.event.or(other.event);
        self.outcome = self.outcome.or(other.outcome);
    }
}

/// Who played and when, which tells games with the same moves apart.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Occasion {
    black: Option<NameId>,
    white: Option<NameId>,
    pub year: Option<u16>,
}

impl Occasion {
    pub fn player(self, color: Color) -> Option<NameId> {
        match color {
            Color::Black => self.black,
            Color::White => self.white,
        }
    }

    /// Whether the two agree on every detail that both of them have.
    pub fn agrees_with(self, other: Self) -> bool {
        fn agree<T: PartialEq>(own: Option<T>, other: Option<T>) -> bool {
            own.zip(other).is_none_or(|(own, other)| own == other)
        }
        agree(self.black, other.black)
            && agree(self.white, other.white)
            && agree(self.year, other.year)
    }
}
