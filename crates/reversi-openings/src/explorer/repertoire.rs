use alloc::{collections::BTreeMap, vec, vec::Vec};
use core::cmp::Reverse;

use reversi_core::{Color, Game, Outcome, Position, Square, Symmetry};

use super::{Explorer, Filter, FilterError, continuation::score};

/// The most moves in a line. Few games have more moves than this in common.
const MAX_MOVES: usize = 12;

/// One line of a [repertoire](Explorer::repertoire), with the results of the games that follow it.
/// Some may do so in another order, but no game is counted in two lines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UsualLine {
    game: Game,
    games: usize,
    /// Black's wins and white's.
    wins: [usize; 2],
    draws: usize,
}

impl UsualLine {
    fn new(Branch { moves, games }: &Branch<'_>) -> Self {
        let mut orders = BTreeMap::<_, usize>::new();
        games.iter().for_each(|it| *orders.entry(&it.squares[..*moves]).or_default() += 1);
        let usual = orders.into_iter().max_by_key(|&(_, count)| count).unwrap_or_default().0;
        let game = Game::from_moves(usual.iter().copied()).expect("an explored move is legal");
        let count = |outcome| games.iter().filter(|it| it.outcome == Some(outcome)).count();
        let wins = Color::ALL.map(Outcome::Win).map(count);
        Self { game, games: games.len(), wins, draws: count(Outcome::Draw) }
    }

    /// The moves of the line, in their most usual order.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// How many games follow it, including those whose outcome is unknown.
    pub const fn games(&self) -> usize {
        self.games
    }

    /// How many of those games `color` won.
    pub const fn wins(&self, color: Color) -> usize {
        self.wins[color as usize]
    }

    /// How many of those games were drawn.
    pub const fn draws(&self) -> usize {
        self.draws
    }

    /// How many of those games `color` lost.
    pub fn losses(&self, color: Color) -> usize {
        self.wins(!color)
    }

    /// The share of the points that `color` won, from 0 to 1. It is `None` if no outcome is known.
    pub fn score(&self, color: Color) -> Option<f64> {
        score([self.wins(color), self.draws, self.losses(color)])
    }
}

impl Explorer {
    /// Finds up to `count` opening lines that cover as many of the filter's games as possible, with
    /// the most played first. If the filter names a player and a colour, these are the lines to
    /// prepare against that player.
    ///
    /// Starting from the empty line, the line with the most games is repeatedly replaced by its
    /// common continuations, which are those played in at least 5% of all the games, and at least
    /// twice. A line stays as it is if they cover less than 75% of its games, or if it has 12
    /// moves. Games with rare moves therefore belong to none of the lines.
    ///
    /// ```
    /// use reversi_openings::{Explorer, Filter, GameDetails};
    ///
    /// let mut explorer = Explorer::new();
    /// for transcript in ["f5d6c3d3", "f5d6c3g5", "d3c5f6f5", "f5f6e6f4", "f5f6e6f4", "f5f4"] {
    ///     explorer.add(&transcript.parse()?, GameDetails::new());
    /// }
    /// let lines = explorer.repertoire(&Filter::new(), 5)?;
    /// let found = Vec::from_iter(lines.iter().map(|it| format!("{} {}", it.game(), it.games())));
    /// assert_eq!(found, ["f5d6c3 3", "f5f6e6f4 2"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Fails in the same cases as [`explore`](Self::explore).
    pub fn repertoire(&self, filter: &Filter, count: usize) -> Result<Vec<UsualLine>, FilterError> {
        let found = self.explore(Position::START, filter)?;
        let games =
            Vec::from_iter(found.games().map(|it| Beginning::new(&it.game(), it.outcome())));
        let (mut open, mut settled) =
            (vec![Branch { moves: 0, games: games.iter().collect() }], Vec::new());
        let fewest = (games.len() / 20).max(2);
        while let Some(parent) = open.pop() {
            let mut common = parent.continuations();
            common.retain(|it| it.games.len() >= fewest);
            let is_covered =
                4 * common.iter().map(|it| it.games.len()).sum::<usize>() >= 3 * parent.games.len();
            if !is_covered || common.is_empty() || open.len() + settled.len() + common.len() > count
            {
                settled.push(parent);
                continue;
            }
            for child in common {
                // Two orders of moves may lead to one position.
                match open
                    .iter_mut()
                    .chain(&mut settled)
                    .find(|it| it.position() == child.position())
                {
                    Some(same) => same.games.extend(child.games),
                    None => open.push(child),
                }
            }
            // The shortest is split first, so that each transposition arrives before its twin is split.
            open.sort_by_key(|branch| (Reverse(branch.moves), branch.games.len()));
        }
        settled.retain(|branch| !branch.games.is_empty());
        settled.sort_by_key(|branch| Reverse(branch.games.len()));
        Ok(settled.iter().take(count).map(UsualLine::new).collect())
    }
}

/// The first moves of a game, and the position after each.
struct Beginning {
    squares: Vec<Square>,
    positions: Vec<Position>,
    outcome: Option<Outcome>,
}

impl Beginning {
    fn new(game: &Game, outcome: Option<Outcome>) -> Self {
        let placements = Vec::from_iter(from_f5(game).placements().take(MAX_MOVES));
        let squares = placements.iter().map(|it| it.square()).collect();
        let positions = placements.iter().map(|it| it.after().canonical()).collect();
        Self { squares, positions, outcome }
    }
}

/// Openings are written as if they began with f5.
pub(super) fn from_f5(game: &Game) -> Game {
    let mut images = Symmetry::ALL.into_iter().map(|symmetry| game.transform(symmetry));
    let is_usual = |it: &Game| {
        it.start() == Position::START
            && it.placements().next().is_some_and(|first| first.square() == Square::F5)
    };
    images.find(is_usual).unwrap_or_default()
}

/// Games that are in one position after so many moves.
struct Branch<'a> {
    moves: usize,
    games: Vec<&'a Beginning>,
}

impl Branch<'_> {
    fn position(&self) -> Option<Position> {
        self.games.first()?.positions.get(self.moves.checked_sub(1)?).copied()
    }

    fn continuations(&self) -> Vec<Self> {
        let mut by_position = BTreeMap::<_, Vec<_>>::new();
        for &game in &self.games {
            game.positions
                .get(self.moves)
                .into_iter()
                .for_each(|it| by_position.entry(it).or_default().push(game));
        }
        by_position.into_values().map(|games| Self { moves: self.moves + 1, games }).collect()
    }
}
