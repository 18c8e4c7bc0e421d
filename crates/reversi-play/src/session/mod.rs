mod clocks;
mod games;

use alloc::vec::Vec;

use rand::rngs::Xoshiro256PlusPlus;
use reversi_core::{Bitboard, Color, Game, IllegalMove, Outcome, Placement, Square, coach::Advice};

use crate::{
    Aid, Board, Forfeit, Message, PlayerRating, Refusal, Request, SavedGame, SavedSession,
    Settings, Status, Tally, Ticket,
};

/// The state of play: a [`Board`] with its clocks, the games that it replaced, the tally and the
/// player's rating. A front end draws a session and passes the player's actions to it.
///
/// ```
/// use reversi_core::Square;
/// use reversi_play::{Opponent, Session};
///
/// let mut session = Session::new(42);
/// session.set_settings(session.settings().with_opponent(Opponent::Human));
/// session.play(Square::F5)?;
/// assert_eq!(session.status(), "Black played f5. White to move.");
/// # Ok::<(), reversi_play::Refusal>(())
/// ```
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(into = "games::Stored", from = "games::Stored"))]
pub struct Session {
    saved: SavedSession,
    finished: Vec<SavedGame>,
    random: Xoshiro256PlusPlus,
}

impl Session {
    /// The board, which also has the hint and the verdict.
    pub const fn board(&self) -> &Board {
        &self.saved.game.board
    }

    /// The game on the board.
    pub const fn game(&self) -> &Game {
        self.board().game()
    }

    /// The settings of that game.
    pub const fn settings(&self) -> Settings {
        self.board().settings()
    }

    /// Who is to move, unless the game is over on the board or by a [`Forfeit`].
    pub fn turn(&self) -> Option<Color> {
        self.board().turn()
    }

    /// Who won, on the board or by a [`Forfeit`], if the game is over.
    pub fn outcome(&self) -> Option<Outcome> {
        self.board().outcome()
    }

    /// The squares to [mark as legal moves](Board::marked_moves).
    pub fn marked_moves(&self) -> Bitboard {
        self.board().marked_moves()
    }

    /// The status line, which says what just happened, including any pass, and what comes next.
    pub fn status(&self) -> Message<Status> {
        self.board().status()
    }

    /// The results of all games, including those that were resumed from a save.
    pub const fn tally(&self) -> &Tally {
        &self.saved.tally
    }

    /// The player's rating, once a game has been rated.
    pub const fn player_rating(&self) -> Option<PlayerRating> {
        self.saved.rating
    }

    /// Plays a move for the person who is to move.
    ///
    /// # Errors
    ///
    /// Fails if the move is illegal, the game is over, or it is the computer's turn.
    pub fn play(&mut self, square: Square) -> Result<Placement, Refusal> {
        self.change(|board| board.play(square))
    }

    /// Plays a move for one side. Use it when the players are on two devices, so that neither can
    /// move for the other.
    ///
    /// # Errors
    ///
    /// Fails as [`play`](Self::play) does, and if the other side is to move.
    pub fn play_as(&mut self, color: Color, square: Square) -> Result<Placement, Refusal> {
        if self.turn() == Some(!color) { Err(Refusal::OutOfTurn(color)) } else { self.play(square) }
    }

    /// Resigns. Against the computer the player resigns, and with two players the side to move
    /// does. An [`undo`](Self::undo) lets the game continue, but the loss stays in the tally.
    ///
    /// # Errors
    ///
    /// Fails if the game is over.
    pub fn resign(&mut self) -> Result<(), Refusal> {
        let turn = self.game().position().turn();
        self.resign_as(self.settings().computer().map_or(turn, Color::opponent))
    }

    /// Resigns for one side, whoever is to move.
    ///
    /// # Errors
    ///
    /// Fails if the game is over.
    pub fn resign_as(&mut self, color: Color) -> Result<(), Refusal> {
        self.turn().ok_or(IllegalMove::GameOver)?;
        self.change(|board| board.lose(Forfeit::Resignation(color)));
        Ok(())
    }

    /// Takes back a player's last move, and all the computer's replies to it. After a [`Forfeit`],
    /// it takes back only the forfeit. [`Board::taken_back`] then lists the moves.
    ///
    /// ```
    /// use reversi_core::Square;
    ///
    /// let mut session = reversi_play::Session::new(0);
    /// let placed = session.play(Square::F5)?;
    /// session.undo()?;
    /// assert!(session.board().taken_back().eq([placed]));
    /// # Ok::<(), reversi_play::Refusal>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Fails if there is no forfeit and no player's move to take back.
    pub fn undo(&mut self) -> Result<(), Refusal> {
        self.saved.game.board.undo().map(|()| self.note_aid(Aid::Undo))
    }

    /// Reverses the last [`undo`](Self::undo).
    ///
    /// # Errors
    ///
    /// Fails if no move was undone since the last one was played, or the game has been forfeited.
    pub fn redo(&mut self) -> Result<(), Refusal> {
        self.saved.game.board.redo().map(|()| self.count_if_finished())
    }

    /// [Asks for a hint](Board::ask_hint). After a hint, only a loss is rated.
    ///
    /// # Errors
    ///
    /// Fails if the game is over, or it is the computer's turn.
    pub fn ask_hint(&mut self) -> Result<(), Refusal> {
        self.saved.game.board.ask_hint().map(|()| self.note_aid(Aid::Hint))
    }

    /// The request that an engine should be working on now, if any. Work on any earlier request can
    /// be abandoned.
    pub fn request(&self) -> Option<Request> {
        let mut request = self.board().request()?;
        request.asked.clock = self.running_clock().and_then(|color| self.clock(color));
        Some(request)
    }

    /// Accepts an engine's [answer](Board::answer) to a request, and returns the computer's move if
    /// the request was for one.
    ///
    /// # Errors
    ///
    /// Fails if the ticket is not that of the current request, or the move is illegal.
    pub fn answer(
        &mut self,
        ticket: Ticket,
        answer: impl Into<Advice>,
    ) -> Result<Option<Placement>, Refusal> {
        self.change(|board| board.answer(ticket, answer))
    }

    /// Records that the player has had help, after which only a loss is rated. The session records
    /// undo and hints by itself. Help is ignored once the game has finished for the first time.
    pub fn note_aid(&mut self, aid: Aid) {
        let game = &mut self.saved.game;
        if !game.is_counted && game.board.settings().rated_against(game.aid).is_ok() {
            game.aid = Some(aid);
        }
    }

    /// Changes the board. A disc that is placed earns its side the clock's increment.
    fn change<T>(&mut self, change: impl FnOnce(&mut Board) -> T) -> T {
        let (mover, before) = (self.running_clock(), self.game().position());
        let result = change(&mut self.saved.game.board);
        if let Some(color) = mover.filter(|_| self.game().position() != before) {
            self.add_increment(color);
        }
        self.count_if_finished();
        result
    }

    fn count_if_finished(&mut self) {
        if self.outcome().is_some() && !self.saved.game.is_counted {
            self.saved.game.is_counted = true;
            let finished = self.saved.game.clone();
            self.saved.count(&finished);
            self.finished.push(finished);
        }
    }
}
