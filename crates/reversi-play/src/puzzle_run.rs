use reversi_core::{Color, Game, IllegalMove, Position, Square, coach::Judgement};

use crate::{Board, Message, Refusal, Status};

/// A puzzle that the player is solving against perfect defence, on a board of its own.
///
/// Like a session, it never calls an engine. After each move that the player tries, give the
/// [`question`](Self::question) to an engine, and pass its answer to [`judge`](Self::judge).
///
/// ```
/// use reversi_core::{Game, Square::F4, coach::Judgement};
/// use reversi_play::PuzzleRun;
///
/// let position = "d3c3b3d2e1d6d7e3".parse::<Game>()?.position();
/// let mut run = PuzzleRun::start(position)?;
/// run.play(F4)?;
/// assert_eq!(run.question(), Some((position, F4)));
///
/// run.judge(Judgement::Wins { tried: F4, margin: 64, replies: vec![] })?;
/// assert_eq!(run.status(), "f4 wins by 64. Solved!");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct PuzzleRun {
    /// The board to draw, to ask for hints, and to step through a refutation on.
    pub board: Board,
    solver: Color,
    /// The player's moves that kept the win, and the replies to them.
    so_far: Game,
    stage: PuzzleStage,
    judgement: Option<Judgement>,
}

/// The state of a [`PuzzleRun`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleStage {
    /// The puzzle is waiting for the player to try a move.
    Open,
    /// The puzzle is waiting for an engine to judge the move on this square.
    Judging(Square),
    /// The player's move does not win. The refutation follows as the board's undone moves.
    Refuted,
    /// The player has won.
    Solved,
}

impl PuzzleRun {
    /// Poses `position`. The player must find a win for the side to move.
    ///
    /// # Errors
    ///
    /// Fails if the game is over.
    pub fn start(position: Position) -> Result<Self, Refusal> {
        let so_far = Game::from_position(position);
        let (solver, board) = (so_far.turn().ok_or(IllegalMove::GameOver)?, so_far.clone().into());
        Ok(Self { board, solver, so_far, stage: PuzzleStage::Open, judgement: None })
    }

    /// The current state of the puzzle.
    pub const fn stage(&self) -> PuzzleStage {
        self.stage
    }

    /// What the engine said of the last try.
    pub const fn judgement(&self) -> Option<&Judgement> {
        self.judgement.as_ref()
    }

    /// Plays the move that the player wants to try. The puzzle then waits for it to be judged.
    ///
    /// # Errors
    ///
    /// Fails if the move is illegal, or the puzzle is not [open](PuzzleStage::Open).
    pub fn play(&mut self, square: Square) -> Result<(), Refusal> {
        match self.stage {
            PuzzleStage::Open => self.board.play(square)?,
            PuzzleStage::Judging(_) => return Err(Refusal::ComputersTurn),
            PuzzleStage::Refuted | PuzzleStage::Solved => return Err(IllegalMove::GameOver.into()),
        };
        (self.stage, self.judgement) = (PuzzleStage::Judging(square), None);
        Ok(())
    }

    /// The position and the move in it that an engine should be judging now, if any.
    pub const fn question(&self) -> Option<(Position, Square)> {
        match self.stage {
            PuzzleStage::Judging(square) => Some((self.so_far.position(), square)),
            _ => None,
        }
    }

    /// Accepts an engine's answer to the [`question`](Self::question). If the move wins, the
    /// opponent's replies are played. Otherwise the puzzle is [refuted](PuzzleStage::Refuted).
    ///
    /// # Errors
    ///
    /// Fails if the judgement is of another move, or has an illegal one. Nothing changes in that
    /// case.
    pub fn judge(&mut self, judgement: Judgement) -> Result<(), Refusal> {
        let (_, tried) =
            self.question().filter(|it| it.1 == judgement.tried()).ok_or(Refusal::VoidTicket)?;
        let mut game = self.so_far.clone();
        for square in [tried].into_iter().chain(judgement.sequel()) {
            game.play(square)?;
        }
        if matches!(judgement, Judgement::Fails { .. }) {
            game.seek(self.so_far.placements().len() + 1);
            (self.board, self.stage) = (game.into(), PuzzleStage::Refuted);
        } else {
            self.advance_to(game);
        }
        self.judgement = Some(judgement);
        Ok(())
    }

    /// Returns to the position before the last move that the player tried.
    ///
    /// # Errors
    ///
    /// Fails if the player has not tried a move.
    pub fn take_back(&mut self) -> Result<(), Refusal> {
        let mut game = self.so_far.clone();
        if matches!(self.stage, PuzzleStage::Open | PuzzleStage::Solved) {
            let last_try = game.placements().rposition(|placed| placed.color() == self.solver);
            game.seek(last_try.ok_or(Refusal::NothingToUndo)?);
        }
        self.advance_to(game);
        self.judgement = None;
        Ok(())
    }

    /// The status line to show instead of the board's own.
    pub fn status(&self) -> Message<Status> {
        let next = match self.stage {
            PuzzleStage::Open => {
                self.board.hint_status().unwrap_or(Status::ToPlayAndWin(self.solver))
            }
            PuzzleStage::Judging(square) => Status::Checking(square),
            PuzzleStage::Refuted => Status::Refuted,
            PuzzleStage::Solved => Status::Solved,
        };
        self.judgement.clone().map(Status::Judged).into_iter().chain([next]).collect()
    }

    fn advance_to(&mut self, mut game: Game) {
        // The undone moves would give the solution away.
        game.forget_undone();
        self.stage = if game.is_over() { PuzzleStage::Solved } else { PuzzleStage::Open };
        (self.board, self.so_far) = (game.clone().into(), game);
    }
}
