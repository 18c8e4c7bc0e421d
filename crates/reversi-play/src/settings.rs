use reversi_core::{Color, Game, Goal, Level, Position, Rating, Shape, TimeControl};

use crate::{Opponent, PlayerRating, RatingChoice, Seat, Start};

/// The settings that a player can choose. By default the player is black against the computer at
/// Medium, in the usual game from its usual start, with no clocks and with legal moves shown.
///
/// ```
/// use reversi_core::{Color, Level};
/// use reversi_play::{Seat, Settings};
///
/// let settings = Settings::new().with_level(Level::Hard).with_color(Color::White);
/// assert_eq!(settings.seat(Color::Black), Seat::Level(Level::Hard));
/// assert_eq!(settings.to_string(), "you play white against the computer (hard)");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(into = "Form", from = "Form"))]
pub struct Settings {
    opponent: Seat,
    color: Color,
    show_legal_moves: bool,
    board: Shape,
    goal: Goal,
    start: Start,
    clock: Option<TimeControl>,
    /// These two only let a menu go back to an earlier choice. They never affect a game.
    last_computer: Seat,
    last_level: Level,
}

impl Settings {
    /// The defaults.
    pub fn new() -> Self {
        let level = Level::default();
        Self {
            opponent: Seat::Level(level),
            color: Color::Black,
            show_legal_moves: true,
            board: Shape::USUAL,
            goal: Goal::Most,
            start: Start::Usual,
            clock: None,
            last_computer: Seat::Level(level),
            last_level: level,
        }
    }

    /// Who plays `color`.
    pub fn seat(self, color: Color) -> Seat {
        if color == self.color { Seat::Human } else { self.opponent }
    }

    /// The colours that people play.
    pub fn human_colors(self) -> impl Iterator<Item = Color> {
        Color::ALL.into_iter().filter(move |&it| self.seat(it) == Seat::Human)
    }

    /// Who sits opposite the player.
    pub const fn opponents_seat(self) -> Seat {
        self.opponent
    }

    /// Whether that is the computer or a person.
    pub fn opponent(self) -> Opponent {
        self.computer().map_or(Opponent::Human, |_| Opponent::Computer)
    }

    /// The computer's colour, if it plays.
    pub fn computer(self) -> Option<Color> {
        self.opponent.strength().map(|_| !self.color)
    }

    /// The level that was chosen last.
    pub const fn level(self) -> Level {
        self.last_level
    }

    /// The rating that was chosen last, unless a level has been chosen since.
    pub const fn rating(self) -> Option<Rating> {
        self.last_computer.rating()
    }

    /// The player's colour against the computer.
    pub const fn color(self) -> Color {
        self.color
    }

    /// Whether legal moves are marked on the board.
    pub const fn show_legal_moves(self) -> bool {
        self.show_legal_moves
    }

    /// The board. A custom [`start`](Self::start) may be on another, which has no name.
    pub const fn board(self) -> Shape {
        self.board
    }

    /// Whether more discs win, or fewer.
    pub const fn goal(self) -> Goal {
        self.goal
    }

    /// The usual start of that board, for that goal.
    pub fn first_position(self) -> Position {
        self.board.start().with_goal(self.goal)
    }

    /// Where each game begins.
    pub const fn start(self) -> Start {
        self.start
    }

    /// Each side's time, if the game has clocks.
    pub const fn clock(self) -> Option<TimeControl> {
        self.clock
    }

    /// Seats a second person, or the computer as it was chosen last.
    #[must_use]
    pub const fn with_opponent(self, opponent: Opponent) -> Self {
        match opponent {
            Opponent::Computer => Self { opponent: self.last_computer, ..self },
            Opponent::Human => Self { opponent: Seat::Human, ..self },
        }
    }

    /// Makes the computer play at a level.
    #[must_use]
    pub fn with_level(self, level: Level) -> Self {
        Self { last_level: level, ..self }.with_computer(Seat::Level(level))
    }

    /// Makes the computer play like a person, at a fixed [`Rating`] or at [`RatingChoice::Auto`].
    #[must_use]
    pub fn with_rating(self, choice: impl Into<RatingChoice>) -> Self {
        let until_matched = self.rating().unwrap_or(PlayerRating::new().even_opponent());
        self.with_computer(match choice.into() {
            RatingChoice::Fixed(rating) => Seat::Rating(rating),
            RatingChoice::Auto => Seat::Adaptive(until_matched),
        })
    }

    /// Sets the player's colour against the computer.
    #[must_use]
    pub const fn with_color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// Sets whether legal moves are marked on the board.
    #[must_use]
    pub const fn with_show_legal_moves(self, show_legal_moves: bool) -> Self {
        Self { show_legal_moves, ..self }
    }

    /// Sets the board. A start that belongs to another board gives way to the usual one.
    ///
    /// ```
    /// use reversi_core::Goal;
    /// use reversi_play::Session;
    ///
    /// let mut session = Session::new(0);
    /// session.set_settings(session.settings().with_board("6x6".parse()?).with_goal(Goal::Fewest));
    /// assert_eq!(session.game().position().empties().len(), 32);
    /// # Ok::<(), reversi_core::ShapeError>(())
    /// ```
    #[must_use]
    pub fn with_board(self, board: Shape) -> Self {
        let fits = self.own_position().is_none_or(|it| Shape::of(it) == Some(board));
        Self { board, start: if fits { self.start } else { Start::Usual }, ..self }
    }

    /// Sets whether more discs win, or fewer. An XOT start gives way if fewer do.
    #[must_use]
    pub fn with_goal(self, goal: Goal) -> Self {
        let start = match self.start {
            Start::Xot if goal == Goal::Fewest => Start::Usual,
            Start::Custom { game } => {
                Start::Custom { game: Game::from(game).with_goal(goal).pack() }
            }
            start => start,
        };
        Self { goal, start, ..self }
    }

    /// Sets where each game begins. An XOT or a custom start brings its own board and goal.
    #[must_use]
    pub fn with_start(self, start: Start) -> Self {
        let chosen = Self { start, ..self };
        let Some(position) = chosen.own_position() else { return chosen };
        let chosen = chosen.in_variant_of(position);
        let is_usual = start.imposed_moves() == 0 && position == chosen.first_position();
        if is_usual { Self { start: Start::Usual, ..chosen } } else { chosen }
    }

    /// Sets each side's time, or turns the clocks off.
    #[must_use]
    pub const fn with_clock(self, clock: Option<TimeControl>) -> Self {
        Self { clock, ..self }
    }

    /// Gives a computer that [adapts](Seat::Adaptive) this rating. Any other is left as it is.
    #[must_use]
    pub fn adapted_to(self, rating: Rating) -> Self {
        match self.last_computer {
            Seat::Adaptive(_) => self.with_computer(Seat::Adaptive(rating)),
            _ => self,
        }
    }

    /// Whether changing to `other` keeps the game. It does if they differ only in showing legal
    /// moves, and in the rating that an adapting computer happens to have.
    pub fn plays_like(self, other: Self) -> bool {
        let plain = |it: Self| it.with_show_legal_moves(true).adapted_to(Rating::HARD);
        plain(self) == plain(other)
    }

    /// A form may change the board, the goal or the start without the other two. Whichever differs
    /// from the `earlier` settings then has its way.
    pub(crate) fn after(self, earlier: Self) -> Self {
        let mut settled =
            if self.start == earlier.start { self } else { self.with_start(self.start) };
        if self.board != earlier.board {
            settled = settled.with_board(self.board);
        }
        if self.goal == earlier.goal { settled } else { settled.with_goal(self.goal) }
    }

    /// These settings, with the board, the goal and the start that `game` has.
    pub(crate) fn describing(self, game: &Game) -> Self {
        let fitted = self.in_variant_of(game.start());
        Self {
            start: self.start.or_start_of(game, fitted.first_position(), self.favoured()),
            ..fitted
        }
    }

    fn in_variant_of(self, position: Position) -> Self {
        Self { board: Shape::of(position).unwrap_or(self.board), goal: position.goal(), ..self }
    }

    /// The first position of a start that does not suit every board.
    fn own_position(self) -> Option<Position> {
        match self.start {
            Start::Usual | Start::Handicap { .. } => None,
            Start::Xot => Some(Position::START),
            Start::Custom { game } => Some(Game::from(game).start()),
        }
    }

    /// The side that a handicap favours.
    pub(crate) fn favoured(self) -> Color {
        self.computer().map_or(Color::Black, Color::opponent)
    }

    fn with_computer(self, last_computer: Seat) -> Self {
        Self { last_computer, ..self }.with_opponent(self.opponent())
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self::new()
    }
}

/// The settings as they are stored, with a key for each control of a form.
#[cfg(feature = "serde")]
#[derive(serde::Serialize, serde::Deserialize)]
#[serde(rename = "Settings")]
struct Form {
    opponent: Opponent,
    level: Level,
    color: Color,
    show_legal_moves: bool,
    #[serde(default)]
    board: Shape,
    #[serde(default)]
    goal: Goal,
    #[serde(default)]
    start: Start,
    clock: Option<TimeControl>,
    rating: Option<Rating>,
    #[serde(default)]
    adapts: bool,
}

#[cfg(feature = "serde")]
impl From<Settings> for Form {
    fn from(it: Settings) -> Self {
        let Settings {
            color, show_legal_moves, board, goal, start, clock, last_level: level, ..
        } = it;
        let (opponent, rating) = (it.opponent(), it.rating());
        let adapts = matches!(it.last_computer, Seat::Adaptive(_));
        Self { opponent, level, color, show_legal_moves, board, goal, start, clock, rating, adapts }
    }
}

#[cfg(feature = "serde")]
impl From<Form> for Settings {
    fn from(form: Form) -> Self {
        let Form { color, show_legal_moves, board, goal, start, clock, .. } = form;
        let settings = Self { color, show_legal_moves, board, goal, start, clock, ..Self::new() };
        let choices = form.rating.map(RatingChoice::Fixed).into_iter();
        let choices = choices.chain(form.adapts.then_some(RatingChoice::Auto));
        choices
            .fold(settings.with_level(form.level), Self::with_rating)
            .with_opponent(form.opponent)
    }
}
