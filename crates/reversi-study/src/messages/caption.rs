use std::fmt;

use reversi_core::{Color, Square};
use reversi_play::{PlayerRating, Settings};
use serde::{Deserialize, Serialize};

use crate::Topic;

/// A few words that name or describe something. A `String` in it is a name or other text from a
/// file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's example shows its fields")]
pub enum Caption {
    /// `Black player vs ?`
    Players { black: Option<String>, white: Option<String> },
    /// `f5d6c3...`, or `Position` if there are no moves.
    FirstMoves { squares: Vec<Square>, has_more: bool },
    /// `Club night, 2026.03.01, 40-24`
    Facts { event: Option<String>, date: Option<String>, extent: Extent },
    /// The name that the player gave to a study.
    Name(String),
    /// `A copy of your game`
    CopyOfYourGame,
    /// `Close it to play on.`
    CloseItToPlayOn,
    /// `12 moves, two players, XOT start`
    Unfinished { moves: usize, settings: Settings },

    /// `Board editor`
    Editor,
    /// `Set up any position.`
    SetUpAnyPosition,
    /// `Puzzle`
    Puzzle,
    /// `Win against perfect defence.`
    WinAgainstPerfectDefence,
    /// `From this game, which has 2 more.`
    FromThisGame { more: usize },
    /// `From your own games, which have 2 more.`
    FromYourGames { more: usize },
    /// `Tiger as black`
    Drill { opening: Option<String>, color: Color },
    /// `Against Club Alpha, as black`
    Against { name: String, color: Color },
    /// `Your lines as black`
    YourLines(Color),
    /// `The opened game as black`
    OpenedLines(Color),
    /// `Your errors`
    YourErrors,
    /// `2 positions to repeat`
    ToRepeat(usize),
    /// `2 more positions`
    MorePositions(usize),
    /// `corners`, or `the endgame`.
    Topic(Topic),
    /// `5 of 7 lines clean, 2 to repeat`
    DrillProgress { clean: u32, lines: u32, to_repeat: usize },

    /// `depth 12`
    Depth(u32),
    /// `exact`
    Exact,
    /// `1780?`, or `unrated`.
    Rating(Option<PlayerRating>),
}

/// How far a record goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs, reason = "each variant's example shows its fields")]
pub enum Extent {
    /// `40-24`
    Discs { black: usize, white: usize },
    /// `20 empty`
    Empties(usize),
    /// `12 moves`
    Moves(usize),
}

impl fmt::Display for Caption {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Players { black, white } => {
                let [black, white] = [black, white].map(|name| name.as_deref().unwrap_or("?"));
                write!(f, "{black} vs {white}")
            }
            Self::FirstMoves { squares, .. } if squares.is_empty() => f.write_str("Position"),
            Self::FirstMoves { squares, has_more } => {
                squares.iter().try_for_each(|square| square.fmt(f))?;
                f.write_str(if *has_more { "..." } else { "" })
            }
            Self::Facts { event, date, extent } => {
                event.iter().chain(date).try_for_each(|fact| write!(f, "{fact}, "))?;
                extent.fmt(f)
            }
            Self::Unfinished { moves, settings } => {
                write!(f, "{}, {settings}", Extent::Moves(*moves))
            }
            Self::Name(name) => f.write_str(name),
            Self::CopyOfYourGame => f.write_str("A copy of your game"),
            Self::CloseItToPlayOn => f.write_str("Close it to play on."),
            Self::Editor => f.write_str("Board editor"),
            Self::SetUpAnyPosition => f.write_str("Set up any position."),
            Self::Puzzle => f.write_str("Puzzle"),
            Self::WinAgainstPerfectDefence => f.write_str("Win against perfect defence."),
            Self::FromThisGame { more: 0 } => f.write_str("From this game."),
            Self::FromThisGame { more } => write!(f, "From this game, which has {more} more."),
            Self::FromYourGames { more: 0 } => f.write_str("From your own games."),
            Self::FromYourGames { more } => {
                write!(f, "From your own games, which have {more} more.")
            }
            Self::Drill { opening, color } => {
                write!(f, "{} as {color}", opening.as_deref().unwrap_or("Any opening"))
            }
            Self::Against { name, color } => write!(f, "Against {name}, as {color}"),
            Self::YourLines(color) => write!(f, "Your lines as {color}"),
            Self::OpenedLines(color) => write!(f, "The opened game as {color}"),
            Self::YourErrors => f.write_str("Your errors"),
            Self::ToRepeat(1) => f.write_str("1 position to repeat"),
            Self::ToRepeat(count) => write!(f, "{count} positions to repeat"),
            Self::MorePositions(0) => f.write_str("the last position"),
            Self::MorePositions(1) => f.write_str("1 more position"),
            Self::MorePositions(count) => write!(f, "{count} more positions"),
            Self::Topic(topic) => topic.fmt(f),
            Self::DrillProgress { clean, lines, to_repeat } => {
                match lines {
                    0 => f.write_str("no lines yet")?,
                    1 => write!(f, "{clean} of 1 line clean")?,
                    _ => write!(f, "{clean} of {lines} lines clean")?,
                }
                if *to_repeat == 0 { Ok(()) } else { write!(f, ", {to_repeat} to repeat") }
            }
            Self::Depth(depth) => write!(f, "depth {depth}"),
            Self::Exact => f.write_str("exact"),
            Self::Rating(Some(rating)) => rating.fmt(f),
            Self::Rating(None) => f.write_str("unrated"),
        }
    }
}

impl fmt::Display for Extent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Discs { black, white } => write!(f, "{black}-{white}"),
            Self::Empties(count) => write!(f, "{count} empty"),
            Self::Moves(1) => f.write_str("1 move"),
            Self::Moves(count) => write!(f, "{count} moves"),
        }
    }
}
