use alloc::{collections::BTreeMap, vec::Vec};
use core::cmp::Reverse;

use reversi_core::{Color, Game, Position, Square};

use super::{Explorer, Filter, FilterError, repertoire::from_f5};
use crate::Book;

/// A move that is played again and again, although the book has a clearly better one.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct WeakMove {
    /// The moves that lead to it.
    pub after: Game,
    /// The move itself.
    pub played: Square,
    /// The book's best move.
    pub better: Square,
    /// How many discs it loses, by the book's scores. This is at least 2.
    pub loss: f32,
    /// In how many games it was played, which is at least 2.
    pub games: usize,
}

impl WeakMove {
    /// A smaller loss than this many discs is within the book's own error.
    pub const LEAST_LOSS: f32 = 2.0;
}

impl Explorer {
    /// Finds where `color` goes wrong in the openings of the filter's games, the most frequent move
    /// first. If the filter names a player with that colour, these are the positions to steer for.
    ///
    /// ```
    /// use reversi_core::{Color, Square};
    /// use reversi_openings::{Explorer, Filter, GameDetails};
    ///
    /// let mut explorer = Explorer::new();
    /// for transcript in ["f5f4e3", "d3e3", "f5d6c3"] {
    ///     explorer.add(&transcript.parse()?, GameDetails::new());
    /// }
    /// let weak = &explorer.weak_moves(&Filter::new(), Color::White)?[0];
    /// assert_eq!((weak.after.to_string(), weak.played, weak.games), ("f5".into(), Square::F4, 2));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Fails in the same cases as [`explore`](Self::explore).
    pub fn weak_moves(&self, filter: &Filter, color: Color) -> Result<Vec<WeakMove>, FilterError> {
        let (book, mut found) = (Book::new(), BTreeMap::<_, WeakMove>::new());
        for explored in self.explore(Position::START, filter)?.games() {
            let game = from_f5(&explored.game());
            let known = game
                .placements()
                .take(book.moves_followed(&game))
                .enumerate()
                .skip(explored.imposed_moves());
            for (index, placed) in known.filter(|(_, it)| it.color() == color) {
                let (position, played) = (placed.before(), placed.square());
                let Some(loss) =
                    book.loss(position, played).filter(|&it| it >= WeakMove::LEAST_LOSS)
                else {
                    continue;
                };
                let key = [position, placed.after()].map(Position::canonical);
                let new = || {
                    let squares = game.placements().take(index).map(|it| it.square());
                    let after = Game::from_moves(squares).expect("an explored move is legal");
                    WeakMove {
                        after,
                        played,
                        better: book.moves(position)[0].square(),
                        loss,
                        games: 0,
                    }
                };
                found.entry(key).or_insert_with(new).games += 1;
            }
        }
        let mut weak = Vec::from_iter(found.into_values().filter(|it| it.games > 1));
        weak.sort_by_key(|it| Reverse(it.games));
        Ok(weak)
    }
}
