//! Asking an engine for the computer's moves and for hints.

use reversi_core::{IllegalMove, Level, MoveRequest, Placement, coach::Advice};

use crate::{Board, Refusal, Request, Ticket};

impl Board {
    /// Asks for a hint, which becomes the next [`request`](Self::request) unless one is shown.
    ///
    /// # Errors
    ///
    /// Fails if the game is over, or it is the computer's turn.
    pub fn ask_hint(&mut self) -> Result<(), Refusal> {
        self.players_turn().map(|_| self.wants_hint = self.hint.is_none())
    }

    /// The hint, from the engine's answer until the game changes.
    pub const fn hint(&self) -> Option<&Advice> {
        self.hint.as_ref()
    }

    /// The request that an engine should be working on now, if any. Work on any earlier request can
    /// be abandoned.
    pub fn request(&self) -> Option<Request> {
        let for_hint = self.wants_hint.then_some(Level::Master.into());
        let strength = self.settings.seat(self.turn()?).strength().or(for_hint)?;
        let (position, last_move) = (self.game.position(), self.game.last_square());
        Some(Request {
            // Mixing in the position gives different tickets to boards with the same revision.
            ticket: Ticket(self.revision ^ position.stable_hash() as u32),
            is_for_hint: self.wants_hint,
            asked: MoveRequest { position, last_move, clock: None, strength, seed: self.seed },
        })
    }

    /// Accepts an engine's answer to a request. If the request was for the computer's move, this
    /// plays the move and returns it. If it was for a hint, this shows the hint and returns `None`.
    ///
    /// The answer is a square, a move, or the coach's [`Advice`], whose reasons a hint then gives.
    ///
    /// # Errors
    ///
    /// Fails if the ticket is not that of the current request, or the move is illegal. Nothing
    /// changes in that case.
    pub fn answer(
        &mut self,
        ticket: Ticket,
        answer: impl Into<Advice>,
    ) -> Result<Option<Placement>, Refusal> {
        let request = self.request().filter(|it| it.ticket == ticket).ok_or(Refusal::VoidTicket)?;
        let advice = answer.into();
        let square = advice.suggested.square().ok_or(IllegalMove::PassNotForced)?;
        if !request.is_for_hint {
            return self.place(square).map(Some);
        }
        request.position().play(square)?;
        (self.wants_hint, self.hint) = (false, Some(advice));
        Ok(None)
    }
}
