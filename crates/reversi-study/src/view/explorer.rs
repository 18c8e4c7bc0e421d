use std::cmp::Reverse;

use reversi_core::{Color, Position, Square};
use reversi_openings::{Book, Continuation, FilterError, Opening};
use reversi_play::Message;
use serde::Serialize;

use crate::{GameFilter, Notice, exploring::Exploring};

const MOST_NAMESAKES: usize = 30;
/// For each colour.
const WEAK_MOVES: usize = 3;

/// What the opening book and the database's games say about the position on the board.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct ExplorerView {
    /// The moves, the most played first. Symmetrical moves are listed as one.
    pub moves: Vec<ExploredMove>,
    /// How many games pass the filter and reach the position.
    pub games: usize,
    /// How many games the database has in all.
    pub total: usize,
    /// A number that changes whenever the explorer is given another database.
    pub revision: u32,
    /// The filter, as it was typed.
    pub filter: GameFilter,
    /// The full name of the player that the filter matches.
    pub player: Option<String>,
    /// The players to choose from, if the filter's name fits a few.
    pub namesakes: Vec<String>,
    /// At the start of the game, where that player most often goes wrong in the opening.
    pub weak_moves: Vec<Message<Notice>>,
    /// Why the filter cannot be applied, and which files could not be read in full.
    pub faults: Vec<String>,
}

/// One move of an [`ExplorerView`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct ExploredMove {
    /// The square.
    pub square: Square,
    /// The name of the opening that this move reaches.
    pub name: Option<&'static str>,
    /// Its score in discs, such as `+0.5`, if it is a book move.
    pub book_score: Option<String>,
    /// How often it is played, in percent. This comes from the database if it has games, and
    /// otherwise from the book.
    pub share: u8,
    /// How many of the matching games continue with this move.
    pub games: usize,
    /// How many of them the filter's player, or else the mover, won, drew and lost.
    pub results: [usize; 3],
    /// That side's score in those games, in percent, where a draw counts as half a win.
    pub points: Option<u8>,
}

impl ExplorerView {
    pub(crate) fn new(exploring: &Exploring, position: Position, filter: &GameFilter) -> Self {
        let (found, total) =
            (exploring.explore(position, filter), exploring.database.explorer().len());
        let continuations = found.as_ref().map_or(&[][..], |found| found.moves());
        let (namesakes, filter_fault) = match &found {
            Err(FilterError::AmbiguousPlayer(_, names)) if names.len() <= MOST_NAMESAKES => {
                (names.clone(), None)
            }
            found => (Vec::new(), found.as_ref().err().map(ToString::to_string)),
        };
        let player = found.as_ref().ok().and_then(|found| found.player());
        let weak_moves =
            player.filter(|_| position == Position::START).map(|_| weak_moves(exploring, filter));
        Self {
            moves: moves(position, (total > 0).then_some(continuations)),
            games: found.as_ref().map_or(0, |found| found.games().len()),
            total,
            revision: exploring.revision,
            filter: filter.clone(),
            player: player.map(Into::into),
            namesakes,
            weak_moves: weak_moves.unwrap_or_default(),
            faults: filter_fault.into_iter().chain(exploring.database.faults()).collect(),
        }
    }
}

fn weak_moves(exploring: &Exploring, filter: &GameFilter) -> Vec<Message<Notice>> {
    let of_color = |color| {
        let filter = GameFilter { color: Some(color), ..filter.clone() }.parse().ok()?;
        exploring.database.explorer().weak_moves(&filter, color).ok()
    };
    let colors = Color::ALL.into_iter().filter(|&it| filter.color != Some(!it));
    let weak = colors.filter_map(of_color).flat_map(|all| all.into_iter().take(WEAK_MOVES));
    weak.map(|it| Notice::from(it).into()).collect()
}

fn moves(position: Position, played: Option<&[Continuation]>) -> Vec<ExploredMove> {
    let after = |square: Square| position.play(square).ok().map(Position::canonical);
    let (book, continuations) = (Book::new().moves(position), played.unwrap_or_default());
    let all_games = continuations.iter().map(|it| it.games()).sum::<usize>().max(1);
    let explored = |square: Square| {
        let twins = Vec::from_iter(book.iter().filter(|it| after(it.square()) == after(square)));
        let counted = continuations.iter().find(|it| it.played() == square.into()).copied();
        let games = counted.map_or(0, Continuation::games);
        let share = match played {
            Some(_) => games as f32 / all_games as f32,
            None => twins.iter().map(|it| it.share()).sum(),
        };
        ExploredMove {
            square,
            name: after(square).and_then(Opening::at).map(Opening::name),
            book_score: twins.first().map(|it| signed(it.score())),
            share: percent(share),
            games,
            results: counted.map_or([0; 3], |it| [it.wins(), it.draws(), it.losses()]),
            points: counted.and_then(Continuation::score).map(|score| percent(score as f32)),
        }
    };
    // Openings are written as if they began with f5, so that stands for its mirror images.
    let usual = [Square::F5].into_iter().filter(|_| position == Position::START);
    let played_squares = continuations.iter().filter_map(|it| it.played().square());
    let mut moves = Vec::<ExploredMove>::new();
    for square in played_squares.chain(usual).chain(book.iter().map(|it| it.square())) {
        if moves.iter().all(|listed| after(listed.square) != after(square)) {
            moves.push(explored(square));
        }
    }
    moves.sort_by_key(|it| Reverse((it.games, it.share)));
    moves
}

fn percent(share: f32) -> u8 {
    (100.0 * share).round() as u8
}

/// Adding zero takes the minus sign off a negative zero.
fn signed(discs: f32) -> String {
    format!("{:+.1}", (10.0 * discs).round() / 10.0 + 0.0)
}
