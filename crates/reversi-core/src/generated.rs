//! Positions and games as the input of property tests and fuzzers. All are of the usual game.

use crate::{Color, Game, Position};

/// A game from the usual start, in which each of the `choices` picks a legal move. Fewer or smaller
/// choices give a simpler game, so that a failing input shrinks well.
fn played(choices: impl IntoIterator<Item = u8>) -> Game {
    let mut game = Game::new();
    for choice in choices {
        let moves = game.legal_moves();
        let Some(square) = moves.iter().nth(usize::from(choice) % moves.len().max(1)) else {
            break;
        };
        _ = game.play(square);
    }
    game
}

/// Discs on the squares that are in either mask, which real play may be unable to reach.
fn scattered([some, more, white]: [u64; 3], is_whites_turn: bool) -> Position {
    let (discs, turn) = (some | more, Color::ALL[usize::from(is_whites_turn)]);
    Position::from_bits([discs & !white, discs & white], 0, turn)
}

#[cfg(feature = "arbitrary")]
mod with_arbitrary {
    use arbitrary::{Arbitrary, Result, Unstructured};

    use super::*;

    /// A game of any length from the usual start.
    impl Arbitrary<'_> for Game {
        fn arbitrary(input: &mut Unstructured) -> Result<Self> {
            let length = input.int_in_range(0..=60)?.min(input.len());
            Ok(played(input.bytes(length)?.iter().copied()))
        }
    }

    /// A position from a game, or any arrangement of discs, in which a side may have to pass.
    ///
    /// ```
    /// use arbitrary::Unstructured;
    /// use reversi_core::Position;
    ///
    /// let position: Position = Unstructured::new(&[0, 3, 0, 0, 0]).arbitrary()?;
    /// assert_eq!(position.empties().len(), 57);
    /// # Ok::<(), arbitrary::Error>(())
    /// ```
    impl Arbitrary<'_> for Position {
        fn arbitrary(input: &mut Unstructured) -> Result<Self> {
            Ok(match input.arbitrary()? {
                false => Game::arbitrary(input)?.position(),
                true => scattered(input.arbitrary()?, input.arbitrary()?),
            })
        }
    }
}

#[cfg(feature = "proptest")]
mod with_proptest {
    use proptest::{collection::vec, prelude::*};

    use super::*;

    /// A game of any length from the usual start. About a quarter are played to the end.
    impl Arbitrary for Game {
        type Parameters = ();
        type Strategy = BoxedStrategy<Self>;

        fn arbitrary_with((): ()) -> Self::Strategy {
            vec(any::<u8>(), 0..80).prop_map(played).boxed()
        }
    }

    /// A position from a game, or any arrangement of discs, in which a side may have to pass.
    ///
    /// ```
    /// use proptest::prelude::*;
    /// use reversi_core::Position;
    ///
    /// proptest!(|(position: Position)| {
    ///     prop_assert!((position.legal_moves() - position.empties()).is_empty());
    /// });
    /// ```
    impl Arbitrary for Position {
        type Parameters = ();
        type Strategy = BoxedStrategy<Self>;

        fn arbitrary_with((): ()) -> Self::Strategy {
            let sparse = any::<([u64; 3], bool)>()
                .prop_map(|([a, b, white], turn)| scattered([a & b, 0, white], turn));
            let crowded =
                any::<([u64; 3], bool)>().prop_map(|(masks, turn)| scattered(masks, turn));
            any::<Game>()
                .prop_map(|game| game.position())
                .boxed()
                .prop_union(sparse.boxed())
                .or(crowded.boxed())
                .boxed()
        }
    }
}
