//! Varied starts, without which two engines would repeat one game.

use std::collections::HashSet;

use rand::{
    SeedableRng,
    rngs::Xoshiro256PlusPlus,
    seq::{IteratorRandom, SliceRandom},
};
use reversi_core::{Game, PackedGame, Position};

use crate::MatchError;

/// Eight moves give tens of thousands of positions, and still leave the whole game to play.
const MOVES: usize = 8;
/// If this many candidates in a row are rejected, earlier openings may be used again.
const ATTEMPTS: usize = 1000;

/// Where the games of a match begin. Each opening is played twice, with the colours swapped.
///
/// By default they are balanced, or random without the `ai` feature.
///
/// To use your own openings, collect them from an iterator of games. They are played in random
/// order, and repeated if the match needs more.
///
/// ```
/// use reversi_arena::Openings;
/// use reversi_core::Game;
///
/// let games: [Game; 2] = ["f5d6".parse()?, "f5f6".parse()?];
/// let listed = Openings::from_iter(games);
/// # Ok::<(), reversi_core::TranscriptError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Openings(Source);

#[derive(Clone, Debug, Default)]
enum Source {
    #[cfg_attr(not(feature = "ai"), default)]
    Random,
    #[cfg(feature = "ai")]
    #[default]
    Balanced,
    Listed(Vec<PackedGame>),
}

type Supply = Box<dyn Iterator<Item = Game> + Send>;

impl Openings {
    /// Openings of eight random moves. No position is repeated, even rotated or reflected, until
    /// new ones run out.
    pub const fn random() -> Self {
        Self(Source::Random)
    }

    /// Random openings that a search of depth 6 scores within two discs of a draw. These are more
    /// informative between strong players, because the opening does not decide the game.
    #[cfg(feature = "ai")]
    pub const fn balanced() -> Self {
        Self(Source::Balanced)
    }

    /// Returns an endless iterator of openings.
    pub(super) fn supply(self, random: &mut Xoshiro256PlusPlus) -> Result<Supply, MatchError> {
        match self.0 {
            Source::Random => Ok(Generator::supply(random, |_| true)),
            #[cfg(feature = "ai")]
            Source::Balanced => Ok(Generator::supply(random, balance_check())),
            Source::Listed(games) if games.is_empty() => Err(MatchError::NoOpenings),
            Source::Listed(mut games) => {
                if let Some(index) = games.iter().position(|&game| Game::from(game).is_over()) {
                    return Err(MatchError::FinishedOpening(index + 1));
                }
                games.shuffle(random);
                Ok(Box::new((0..games.len()).cycle().map(move |index| games[index].into())))
            }
        }
    }
}

impl FromIterator<Game> for Openings {
    fn from_iter<I: IntoIterator<Item = Game>>(games: I) -> Self {
        Self(Source::Listed(games.into_iter().map(|game| game.pack()).collect()))
    }
}

#[cfg(feature = "ai")]
fn balance_check() -> impl FnMut(Position) -> bool {
    use reversi_ai::{Engine, Limits, Options};

    const DEPTH: u32 = 6;
    /// The largest advantage, in discs, that counts as even.
    const EVEN: f32 = 2.0;

    let mut engine = Engine::with_options(Options::new().table_megabytes(1));
    move |position| {
        engine.search(position, Limits::new().depth(DEPTH)).score().discs().abs() <= EVEN
    }
}

struct Generator<F> {
    random: Xoshiro256PlusPlus,
    accepts: F,
    seen: HashSet<Position>,
}

impl<F: FnMut(Position) -> bool + Send + 'static> Generator<F> {
    fn supply(random: &mut Xoshiro256PlusPlus, accepts: F) -> Supply {
        let random = Xoshiro256PlusPlus::from_rng(random);
        let mut generator = Self { random, accepts, seen: HashSet::new() };
        Box::new(std::iter::from_fn(move || {
            generator.find().or_else(|| {
                generator.seen.clear();
                generator.find()
            })
        }))
    }

    fn find(&mut self) -> Option<Game> {
        (0..ATTEMPTS).find_map(|_| self.candidate())
    }

    fn candidate(&mut self) -> Option<Game> {
        let mut game = Game::new();
        for _ in 0..MOVES {
            game.play(game.legal_moves().iter().choose(&mut self.random)?).ok()?;
        }
        let position = game.position();
        (self.seen.insert(position.canonical()) && (self.accepts)(position)).then_some(game)
    }
}
