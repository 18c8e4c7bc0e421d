mod asking;
mod telling;

use reversi_core::{Bitboard, Color, Game, IllegalMove, Outcome, Placement, Square, coach::Advice};

use crate::{Opponent, Refusal, Seat, Settings};

/// A game, who plays each colour in it, and a hint. It has no clocks and no tally, which a
/// [`Session`](crate::Session) adds. Use one by itself for a game that should not count.
///
/// ```
/// use reversi_core::{Game, Square};
/// use reversi_play::Board;
///
/// let mut board = Board::from("d3c3b3b2f5a3a1".parse::<Game>()?);
/// board.play(Square::C1)?;
/// assert_eq!(board.status(), "White played c1. Black has no move and passes. White to move.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(into = "Stored", from = "Stored"))]
pub struct Board {
    game: Game,
    settings: Settings,
    seed: u64,
    forfeit: Option<Forfeit>,
    wants_hint: bool,
    hint: Option<Advice>,
    taken_back: usize,
    /// Counts the changes, so that each has a ticket of its own.
    pub(crate) revision: u32,
}

/// How a game was lost while there were still moves to play, and by whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Forfeit {
    /// This side resigned.
    Resignation(Color),
    /// This side ran out of time.
    Timeout(Color),
}

impl Forfeit {
    /// The side that lost.
    pub const fn loser(self) -> Color {
        let (Self::Resignation(loser) | Self::Timeout(loser)) = self;
        loser
    }
}

impl Board {
    /// A board with `game` on it, and the players that `settings` seat. The computer plays from
    /// `seed`. The settings' board, goal and start are corrected if the game has others.
    pub fn new(game: Game, settings: Settings, seed: u64) -> Self {
        let settings = settings.describing(&game);
        let (forfeit, hint) = (None, None);
        Self { game, settings, seed, forfeit, wants_hint: false, hint, taken_back: 0, revision: 0 }
    }

    /// The game, with any undone moves.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// Who plays it, and how it began.
    pub const fn settings(&self) -> Settings {
        self.settings
    }

    /// The seed of the computer's moves.
    pub const fn seed(&self) -> u64 {
        self.seed
    }

    /// The resignation or timeout that ended the game, if any.
    pub const fn forfeit(&self) -> Option<Forfeit> {
        self.forfeit
    }

    /// Who is to move, unless the game is over on the board or by a forfeit.
    pub fn turn(&self) -> Option<Color> {
        self.game.turn().filter(|_| self.forfeit.is_none())
    }

    /// Who won, on the board or by a forfeit, if the game is over.
    pub fn outcome(&self) -> Option<Outcome> {
        self.forfeit.map(|it| Outcome::Win(!it.loser())).or_else(|| self.game.outcome())
    }

    /// The colour of the person who is to move.
    ///
    /// # Errors
    ///
    /// Fails if the game is over, or it is the computer's turn.
    pub fn players_turn(&self) -> Result<Color, Refusal> {
        let turn = self.turn().ok_or(IllegalMove::GameOver)?;
        if self.is_player(turn) { Ok(turn) } else { Err(Refusal::ComputersTurn) }
    }

    /// The squares to mark as legal moves. The set is empty on the computer's turn, after the game
    /// has ended, and when the setting is off.
    pub fn marked_moves(&self) -> Bitboard {
        let shown = self.settings.show_legal_moves() && self.players_turn().is_ok();
        if shown { self.game.legal_moves() } else { Bitboard::EMPTY }
    }

    /// Shows or hides the [marked moves](Self::marked_moves).
    pub const fn show_legal_moves(&mut self, shown: bool) {
        self.settings = self.settings.with_show_legal_moves(shown);
    }

    /// Plays a person's move.
    ///
    /// # Errors
    ///
    /// Fails if the move is illegal, the game is over, or it is the computer's turn.
    pub fn play(&mut self, square: Square) -> Result<Placement, Refusal> {
        self.players_turn()?;
        self.place(square)
    }

    /// Ends the game with a forfeit, unless it is over already.
    pub fn lose(&mut self, forfeit: Forfeit) {
        if self.turn().is_some() {
            self.forfeit = Some(forfeit);
            self.changed();
        }
    }

    /// Takes back a person's last move, and all the computer's replies to it. After a forfeit, it
    /// takes back only the forfeit.
    ///
    /// # Errors
    ///
    /// Fails if there is no forfeit and no person's move to take back.
    pub fn undo(&mut self) -> Result<(), Refusal> {
        let played = self.game.placements().len();
        let kept = self.forfeit.map(|_| played).or_else(|| self.players_last());
        self.seek(kept.ok_or(Refusal::NothingToUndo)?);
        Ok(())
    }

    /// The moves that the last change took back, the latest first. Use them to animate an undo.
    pub fn taken_back(&self) -> impl Iterator<Item = Placement> {
        self.game.undone().take(self.taken_back).rev()
    }

    /// Reverses the last [`undo`](Self::undo).
    ///
    /// # Errors
    ///
    /// Fails if no move was undone since the last one was played, or the game has been forfeited.
    pub fn redo(&mut self) -> Result<(), Refusal> {
        self.game
            .undone()
            .next()
            .filter(|_| self.forfeit.is_none())
            .ok_or(Refusal::NothingToRedo)?;
        let replies = self.game.undone().skip(1).take_while(|it| !self.is_player(it.color()));
        let placements = self.game.placements().len() + 1 + replies.count();
        self.seek(placements);
        Ok(())
    }

    /// Undoes or redoes moves until `placements` discs have been placed, or to the game's end if it
    /// is shorter. It also takes back a forfeit.
    pub fn seek(&mut self, placements: usize) {
        self.changed();
        self.taken_back = self.game.placements().len().saturating_sub(placements);
        self.game.seek(placements);
        self.forfeit = None;
    }

    /// The game with its undone moves played again.
    pub fn line(&self) -> Game {
        let mut line = self.game.clone();
        line.seek(usize::MAX);
        line
    }

    /// Whether the two are equal apart from showing legal moves.
    pub(crate) fn plays_like(&self, other: &Self) -> bool {
        let facts = |it: &Self| (it.settings.with_show_legal_moves(true), it.seed, it.forfeit);
        facts(self) == facts(other)
            && self.game == other.game
            && self.game.undone().eq(other.game.undone())
    }

    /// Whether a person has moved, even if the move was undone.
    pub(crate) fn has_player_moved(&self) -> bool {
        let line = self.game.placements().chain(self.game.undone());
        line.skip(self.settings.start().imposed_moves()).any(|it| self.is_player(it.color()))
    }

    /// Makes older tickets invalid, and clears the hint.
    pub(crate) fn changed(&mut self) {
        self.revision = self.revision.wrapping_add(1);
        (self.wants_hint, self.hint, self.taken_back) = (false, None, 0);
    }

    fn place(&mut self, square: Square) -> Result<Placement, Refusal> {
        Ok(self.game.play(square).inspect(|_| self.changed())?)
    }

    fn is_player(&self, color: Color) -> bool {
        self.settings.seat(color) == Seat::Human
    }

    /// The index of the last disc that a person placed, not counting the moves of the start.
    fn players_last(&self) -> Option<usize> {
        let last = self.game.placements().rposition(|placed| self.is_player(placed.color()));
        last.filter(|&index| index >= self.settings.start().imposed_moves())
    }
}

/// A board at which two people play, or one steps through the game.
impl From<Game> for Board {
    fn from(game: Game) -> Self {
        Self::new(game, Settings::new().with_opponent(Opponent::Human), 0)
    }
}

/// Unlike a [`Game`]'s, this comparison includes the undone moves. It ignores the hint.
impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.settings == other.settings && self.plays_like(other)
    }
}

impl Eq for Board {}

#[cfg(feature = "serde")]
#[derive(serde::Serialize, serde::Deserialize)]
struct Stored {
    line: Game,
    played: usize,
    settings: Settings,
    seed: u64,
    forfeit: Option<Forfeit>,
    wants_hint: bool,
    revision: u32,
}

#[cfg(feature = "serde")]
impl From<Board> for Stored {
    fn from(board: Board) -> Self {
        let Board { settings, seed, forfeit, wants_hint, revision, .. } = board;
        let (line, played) = (board.line(), board.game.placements().len());
        Self { line, played, settings, seed, forfeit, wants_hint, revision }
    }
}

#[cfg(feature = "serde")]
impl From<Stored> for Board {
    fn from(
        Stored { mut line, played, settings, seed, forfeit, wants_hint, revision }: Stored,
    ) -> Self {
        line.seek(played);
        let forfeit = forfeit.filter(|_| !line.is_over());
        let board = Self { forfeit, revision, ..Self::new(line, settings, seed) };
        Self { wants_hint: wants_hint && board.players_turn().is_ok(), ..board }
    }
}
