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
/// On a small board, an opening fills at most one in this many of the empty squares.
const SQUARES_PER_MOVE: usize = 5;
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
    /// Openings of eight random moves, or of fewer on a small board. No position is repeated, even rotated or reflected, until
    /// new ones run out.
    pub const fn random() -> Self {
        Self(Source::Random)
    }

    /// Random openings that a search of depth 6 scores within two discs of a draw. These are more
    /// informative between strong players, because the opening does not decide the game. If a start
    /// is too lopsided to have any, the openings are simply random.
    #[cfg(feature = "ai")]
    pub const fn balanced() -> Self {
        Self(Source::Balanced)
    }

    /// Returns an endless iterator of openings.
    pub(super) fn supply(
        self,
        start: Position,
        random: &mut Xoshiro256PlusPlus,
    ) -> Result<Supply, MatchError> {
        match self.0 {
            _ if start.is_over() => Err(MatchError::FinishedStart),
            Source::Random => Ok(Generator::supply(start, random, |_| true)),
            #[cfg(feature = "ai")]
            Source::Balanced => Ok(Generator::supply(start, random, balance_check())),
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
    start: Position,
    random: Xoshiro256PlusPlus,
    /// It is dropped if no opening satisfies it.
    accepts: Option<F>,
    seen: HashSet<Position>,
}

impl<F: FnMut(Position) -> bool + Send + 'static> Generator<F> {
    fn supply(start: Position, random: &mut Xoshiro256PlusPlus, accepts: F) -> Supply {
        let random = Xoshiro256PlusPlus::from_rng(random);
        let mut generator = Self { start, random, accepts: Some(accepts), seen: HashSet::new() };
        Box::new(std::iter::repeat_with(move || generator.next()))
    }

    fn next(&mut self) -> Game {
        loop {
            let was_fresh = self.seen.is_empty();
            if let Some(game) = (0..ATTEMPTS).find_map(|_| self.candidate()) {
                return game;
            }
            self.seen.clear();
            if was_fresh && self.accepts.take().is_none() {
                return Game::from_position(self.start);
            }
        }
    }

    fn candidate(&mut self) -> Option<Game> {
        let mut game = Game::from_position(self.start);
        for _ in 0..MOVES.min(self.start.empties().len() / SQUARES_PER_MOVE) {
            game.play(game.legal_moves().iter().choose(&mut self.random)?).ok()?;
        }
        let position = game.position();
        let is_new = !game.is_over() && self.seen.insert(position.canonical());
        (is_new && self.accepts.as_mut().is_none_or(|accepts| accepts(position))).then_some(game)
    }
}
