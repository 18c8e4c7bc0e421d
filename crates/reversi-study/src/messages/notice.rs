use std::fmt;

use reversi_core::{
    Color, Move, Square,
    coach::{Comment, Spaced},
};
use reversi_openings::WeakMove;
use reversi_persist::{Caveat, Losses};
use reversi_play::{Aid, PlayerRating, Status, TallyRow, Unrated};
use serde::Serialize;

use crate::Refusal;

/// One sentence for the player. A `String` in it is a transcript, or a file reader's or writer's error.
#[derive(Clone, Debug, PartialEq, Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's example shows its fields")]
pub enum Notice {
    /// What a board says of itself, such as `Your move.`
    Board(Status),
    /// What the coach says of a move.
    Coach(Comment),

    /// `Move 2 of 4.`
    Place { at: usize, length: usize },
    /// `Solving...`
    Solving,
    /// `h8 g8 wins by 4.`
    Solution { line: Vec<Move>, margin: i32 },
    /// `line 2, column 22: move 3: a1 flips no discs; the rest of this variation is left out`
    UnreadVariation(String),

    /// `Looking for a puzzle...`
    LookingForPuzzle,
    /// `This game's ending has no puzzle in it.`
    NoPuzzleInGame,
    /// `Your latest games have no puzzle in them.`
    NoPuzzleInHistory,
    /// `No such puzzle turns up on this board.`
    NoPuzzleOnBoard,
    /// `This is no puzzle, since black cannot win.`
    CannotWin(Color),

    /// `It is black's turn.`, and how to edit the board.
    Editing(Color),
    /// `Not yet a position to play from: neither side can move.`
    NotPlayable(Refusal),

    /// `You missed this position before.`
    MissedBefore,
    /// `f7 loses about 3.5 discs, and e6 is better. Try again.`
    Slip { tried: Square, loss: f32, better: Option<Square> },
    /// `f4 is not in your lines, which have e6 here. Try again.`
    OffLine { tried: Square, expected: Square },
    /// `In the game, black played f1 here. Find a better move.`
    FindBetter { color: Color, played: Square },
    /// `That is a good move.`, and whether the position will come back.
    GoodMove { is_clean: bool },
    /// `A deeper search than the review's finds that this move is good after all.`
    GoodAfterAll,
    /// `That loses about 2.5 discs.`
    ReplyLoses(f32),
    /// `After f5d6, black's c5 (12 games) is about 2.5 discs worse than c3.`
    WeakMove {
        after: String,
        color: Color,
        played: Square,
        better: Square,
        loss: f32,
        games: usize,
    },
    /// `That was the last position to practise.`
    AllPractised,
    /// `Play would go on f7 e6 f6.`
    WouldGoOn(Vec<Move>),
    /// `The reply is coming...`
    ReplyIsComing,
    /// `The line ends here, with no miss.`
    LineEnds { is_clean: bool },

    /// `1 win, 0 losses, 0 draws`
    Tally(TallyRow),
    /// `A side game does not count.`
    SideGameDoesNotCount,
    /// `A game from this start does not count.`
    StartDoesNotCount,
    /// `This game was already counted.`
    AlreadyCounted,
    /// `Your rating is now 1780 (provisional).`
    NewRating(PlayerRating),
    /// `This game is rated.`
    Rated { is_over: bool },
    /// `Not rated: a hint was used.`
    NotRated(Unrated),
    /// `Only a loss is rated: a hint was used.`
    OnlyLossIsRated(Aid),
    /// `If you use a hint, this game is rated only if you lose.`
    WouldBeAided(Aid),

    /// `WTHOR keeps names in other files, so they are left out.`
    Caveat(Caveat),
    /// `This is only the line on the board.`, and how to export the rest.
    OnlyThisLine,
    /// `This format leaves out names and comments.`
    LeavesOut(Losses),
    /// `Game 2 and 3 more are left out: ...`
    GamesLeftOut { first: usize, others: usize, cause: String },
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Board(status) => status.fmt(f),
            Self::Coach(comment) => comment.fmt(f),
            Self::Place { at, length } => write!(f, "Move {at} of {length}."),
            Self::Solving => f.write_str("Solving..."),
            Self::Solution { line, margin } => match margin {
                0 => write!(f, "{} draws.", Spaced(line)),
                1.. => write!(f, "{} wins by {margin}.", Spaced(line)),
                _ => write!(f, "{} loses by {}.", Spaced(line), margin.unsigned_abs()),
            },
            Self::UnreadVariation(error) => error.fmt(f),
            Self::LookingForPuzzle => f.write_str("Looking for a puzzle..."),
            Self::NoPuzzleInGame => f.write_str("This game's ending has no puzzle in it."),
            Self::NoPuzzleInHistory => f.write_str("Your latest games have no puzzle in them."),
            Self::NoPuzzleOnBoard => f.write_str("No such puzzle turns up on this board."),
            Self::CannotWin(color) => write!(f, "This is no puzzle, since {color} cannot win."),
            Self::Editing(turn) => {
                write!(
                    f,
                    "It is {turn}'s turn. Each square goes from empty to black, to white, to a hole, to empty."
                )
            }
            Self::NotPlayable(cause) => write!(f, "Not yet a position to play from: {cause}."),
            Self::MissedBefore => f.write_str("You missed this position before."),
            Self::Slip { tried, loss, better } => {
                write!(f, "{tried} loses about {loss:.1} discs")?;
                better.iter().try_for_each(|better| write!(f, ", and {better} is better"))?;
                f.write_str(". Try again.")
            }
            Self::OffLine { tried, expected } => write!(f, "{tried} is not in your lines, which have {expected} here. Try again."),
            Self::FindBetter { color, played } => write!(f, "In the game, {color} played {played} here. Find a better move."),
            Self::GoodMove { is_clean: true } => f.write_str("That is a good move."),
            Self::GoodMove { .. } => f.write_str("That is a good move. This position will come back."),
            Self::GoodAfterAll => f.write_str("A deeper search than the review's finds that this move is good after all."),
            Self::ReplyLoses(loss) => write!(f, "That loses about {loss:.1} discs."),
            Self::WeakMove { after, color, played, better, loss, games } => {
                write!(f, "After {after}, {color}'s {played} ({games} games) is about {loss:.1} discs worse than {better}.")
            }
            Self::AllPractised => f.write_str("That was the last position to practise."),
            Self::WouldGoOn(line) => write!(f, "Play would go on {}.", Spaced(line)),
            Self::ReplyIsComing => f.write_str("The reply is coming..."),
            Self::LineEnds { is_clean: true } => f.write_str("The line ends here, with no miss."),
            Self::LineEnds { .. } => {
                f.write_str("The line ends here. What you missed will come back.")
            }
            Self::Tally(row) => row.fmt(f),
            Self::SideGameDoesNotCount => f.write_str("A side game does not count."),
            Self::StartDoesNotCount => f.write_str("A game from this start does not count."),
            Self::AlreadyCounted => f.write_str("This game was already counted."),
            Self::NewRating(rating) => {
                let doubt = if rating.is_provisional() { " (provisional)" } else { "" };
                write!(f, "Your rating is now {}{doubt}.", rating.points())
            }
            Self::Rated { is_over: true } => f.write_str("This game was rated."),
            Self::Rated { .. } => f.write_str("This game is rated."),
            Self::NotRated(cause) => write!(f, "Not rated: {cause}."),
            Self::OnlyLossIsRated(aid) => write!(f, "Only a loss is rated: {}.", Unrated::Aided(*aid)),
            Self::WouldBeAided(aid) => {
                write!(f, "If you use {aid}, this game is rated only if you lose.")
            }
            Self::OnlyThisLine => f.write_str(
                "This is only the line on the board. Choose SGF or PGN for the whole study, with its names, comments and other lines.",
            ),
            Self::Caveat(caveat) => write!(f, "{caveat}."),
            Self::LeavesOut(losses) => write!(f, "This format leaves out {losses}."),
            Self::GamesLeftOut { first, others, cause } => match others {
                0 => write!(f, "Game {first} is left out: {cause}."),
                _ => write!(f, "Game {first} and {others} more are left out: {cause}."),
            },
        }
    }
}

impl From<WeakMove> for Notice {
    fn from(WeakMove { after, played, better, loss, games, .. }: WeakMove) -> Self {
        Self::WeakMove {
            color: after.position().turn(),
            after: after.to_string(),
            played,
            better,
            loss,
            games,
        }
    }
}
