//! Choosing what to tell the player about a board.

use alloc::vec::Vec;

use reversi_core::{Color, Move, Outcome, Placement};

use crate::{Board, Forfeit, Message, Status, Verdict, Who};

impl Board {
    /// The status line, which says what just happened, including any pass, and what comes next.
    pub fn status(&self) -> Message<Status> {
        let has_passed = self.game.moves().last() == Some(Move::Pass);
        let pass = has_passed.then(|| Status::Passes(self.who(!self.game.position().turn())));
        let past = self.last_moves().into_iter().chain(pass).filter(|_| self.forfeit.is_none());
        let next = match self.turn() {
            Some(turn) => self.hint_status().or(Some(Status::ToMove(self.who(turn)))),
            None => self.verdict().map(Status::GameOver),
        };
        past.chain(next).collect()
    }

    /// How the game ended, once it is over.
    pub fn verdict(&self) -> Option<Verdict> {
        let [black, white] = Color::ALL.map(|color| self.game.position().count(color));
        Some(match (self.outcome()?, self.forfeit) {
            (_, Some(Forfeit::Resignation(loser))) => Verdict::Resigned(self.who(loser)),
            (_, Some(Forfeit::Timeout(loser))) => Verdict::WinsOnTime(self.who(!loser)),
            (Outcome::Win(winner), None) => Verdict::Wins { who: self.who(winner), black, white },
            (Outcome::Draw, None) => Verdict::Draw { each: black },
        })
    }

    pub(crate) fn hint_status(&self) -> Option<Status> {
        self.hint.clone().map(Status::Hint).or(self.wants_hint.then_some(Status::LookingForHint))
    }

    /// The last move. If the computer made it, these are all its moves since the player's.
    fn last_moves(&self) -> Option<Status> {
        let last = self.game.last()?;
        let first = match self.players_last() {
            Some(index) => index + usize::from(!self.is_player(last.color())),
            None => self.settings.start().imposed_moves(),
        };
        let squares = Vec::from_iter(self.game.placements().skip(first).map(Placement::square));
        let (who, you_passed) = (self.who(last.color()), squares.len() > 1 && !last.forced_pass());
        (!squares.is_empty()).then_some(Status::Played { who, squares, you_passed })
    }

    fn who(&self, color: Color) -> Who {
        match self.settings.computer() {
            Some(computer) if computer == color => Who::Computer,
            Some(_) => Who::You,
            None => Who::Side(color),
        }
    }
}
