//! What costs a player the most discs, over many games.

use std::{collections::BTreeMap, fmt};

use reversi_core::{Color, Position, Square, coach::Idea};
use reversi_play::Message;
use serde::{Deserialize, Serialize};

use crate::{Caption, MoveView, ReviewView};

/// A player's errors in many games, added up by idea and by phase.
///
/// ```
/// use reversi_ai::{Engine, coach::{Review, ReviewOptions}};
/// use reversi_core::Color;
/// use reversi_study::{ReviewView, Weaknesses};
///
/// let review = Review::new(&mut Engine::new(), &"d3c3b3d2e1d6d7e3f4".parse()?, ReviewOptions::at_depth(4), &mut ())?;
/// let mut weaknesses = Weaknesses::default();
/// weaknesses.add(&ReviewView::new(&review), &[Color::White]);
/// for row in weaknesses.rows() {
///     println!("{}: {:.1} discs a game, as at move {}", row.topic, row.discs_a_game, row.example.number);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Weaknesses {
    games: usize,
    costs: BTreeMap<Topic, Cost>,
}

#[derive(Clone, Copy, Debug)]
struct Cost {
    discs: f32,
    errors: usize,
    example: Example,
}

/// What errors are sorted by. It prints as a heading in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    /// The idea of the first reason against them.
    Idea(Idea),
    /// When they were made.
    Phase(Phase),
}

/// A third of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// Up to move 20, on the usual board.
    Opening,
    /// Moves 21 to 40.
    Midgame,
    /// From move 41.
    Endgame,
}

/// One row of [`Weaknesses`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Weakness {
    /// The idea or the phase.
    pub topic: Message<Caption>,
    /// Whether it is a phase.
    pub is_phase: bool,
    /// How many discs its errors cost in the average game.
    pub discs_a_game: f32,
    /// How many errors there were.
    pub errors: usize,
    /// The worst of them. One that changed the chance of winning is preferred.
    pub example: Example,
}

/// Where an error can be seen.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Example {
    /// The game's place among those that were added, from 0.
    pub game: usize,
    /// The move's number, from 1.
    pub number: usize,
    /// The square played.
    #[serde(rename = "move")]
    pub played: Square,
    /// How many discs it lost.
    pub loss: f32,
    #[serde(skip)]
    has_mattered: bool,
}

/// [`Weaknesses`] while the games are being reviewed, and afterwards.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct WeaknessesView {
    /// Whose games they are, unless they are the player's own.
    pub player: Option<String>,
    /// How many games there are.
    pub games: usize,
    /// How many of them have been reviewed.
    pub reviewed: usize,
    /// What those show. [`Command::OpenWeakness`](crate::Command::OpenWeakness) opens a row's example.
    pub rows: Vec<Weakness>,
}

impl Weaknesses {
    /// How many of the latest games are enough to show a habit, and can be reviewed while one waits.
    pub const GAMES: usize = 20;

    /// Adds a game, with the errors of the colours that the player had in it.
    pub fn add(&mut self, review: &ReviewView, colors: &[Color]) {
        let is_own =
            |it: &&MoveView| colors.contains(&it.color) && it.grade.is_error() && !it.is_usual;
        for error in review.moves.iter().filter(is_own) {
            let &MoveView { number, played, loss, .. } = error;
            let example = Example {
                game: self.games,
                number,
                played,
                loss,
                has_mattered: !error.is_harmless,
            };
            let idea = error.reasons.first().map(|it| Topic::Idea(it.reason().idea()));
            for topic in idea.into_iter().chain([Topic::Phase(error.phase)]) {
                let cost =
                    self.costs.entry(topic).or_insert(Cost { discs: 0.0, errors: 0, example });
                (cost.discs, cost.errors) = (cost.discs + loss, cost.errors + 1);
                if (example.has_mattered, loss) > (cost.example.has_mattered, cost.example.loss) {
                    cost.example = example;
                }
            }
        }
        self.games += 1;
    }

    /// How many games have been added.
    pub const fn games(&self) -> usize {
        self.games
    }

    /// The phases and then the ideas, each with the costliest first.
    pub fn rows(&self) -> Vec<Weakness> {
        let mut rows =
            Vec::from_iter(self.costs.iter().map(|(&topic, &Cost { discs, errors, example })| {
                Weakness {
                    topic: Caption::Topic(topic).into(),
                    is_phase: matches!(topic, Topic::Phase(_)),
                    discs_a_game: discs / self.games as f32,
                    errors,
                    example,
                }
            }));
        rows.sort_by(|one, other| {
            other.is_phase.cmp(&one.is_phase).then(other.discs_a_game.total_cmp(&one.discs_a_game))
        });
        rows
    }
}

impl Phase {
    /// The phase that `position` is in.
    pub fn of(position: Position) -> Self {
        let moves = (!position.holes()).len().saturating_sub(4);
        match 3 * position.empties().len() {
            left if left > 2 * moves => Self::Opening,
            left if left > moves => Self::Midgame,
            _ => Self::Endgame,
        }
    }
}

impl fmt::Display for Topic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Idea(idea) => idea.fmt(f),
            Self::Phase(Phase::Opening) => f.pad("the opening"),
            Self::Phase(Phase::Midgame) => f.pad("the midgame"),
            Self::Phase(Phase::Endgame) => f.pad("the endgame"),
        }
    }
}
