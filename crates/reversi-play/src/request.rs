use reversi_core::{MoveRequest, Position, Square, Strength};

/// A request from a [`Session`](crate::Session) to an engine, for the computer's move or for a
/// hint. It converts into the [`MoveRequest`] that `Search::reply` takes, with the last move and the
/// clock.
///
/// ```
/// use reversi_core::{Level, Square};
/// use reversi_play::{Refusal, Session};
///
/// let mut session = Session::new(0);
/// session.play(Square::D3)?;
/// let request = session.request().unwrap();
/// assert_eq!(request.strength(), Level::Medium.into());
///
/// session.undo()?;
/// assert_eq!(session.answer(request.ticket(), Square::C3), Err(Refusal::VoidTicket));
/// # Ok::<(), Refusal>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Request {
    pub(crate) ticket: Ticket,
    pub(crate) is_for_hint: bool,
    pub(crate) asked: MoveRequest,
}

/// What a [`Request`] asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// The computer's move.
    Move {
        /// The level or the rating to play at.
        strength: Strength,
        /// The game's seed, which is the same for all its moves.
        seed: u64,
    },
    /// A move to suggest to the player.
    Hint,
}

/// Identifies a [`Request`], so that an answer that is out of date can be recognised.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Ticket(pub(crate) u32);

impl Request {
    /// The ticket to pass to [`Session::answer`](crate::Session::answer) with the engine's move.
    pub const fn ticket(self) -> Ticket {
        self.ticket
    }

    /// The position to search. The side to move always has a legal move.
    pub const fn position(self) -> Position {
        self.asked.position
    }

    /// Whether the request is for the computer's move or for a hint.
    pub const fn task(self) -> Task {
        let MoveRequest { strength, seed, .. } = self.asked;
        if self.is_for_hint { Task::Hint } else { Task::Move { strength, seed } }
    }

    /// The level or the rating that the computer plays at. For a hint, it is Master.
    pub const fn strength(self) -> Strength {
        self.asked.strength
    }

    /// The square of the last disc placed.
    pub const fn last_move(self) -> Option<Square> {
        self.asked.last_move
    }
}

impl From<Request> for MoveRequest {
    fn from(request: Request) -> Self {
        request.asked
    }
}
