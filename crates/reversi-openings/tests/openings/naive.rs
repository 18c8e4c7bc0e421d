//! The explorer against a replay of every game on the oracle's board.

use std::collections::{BTreeMap, BTreeSet};

use proptest::{collection::vec, option, prelude::*, sample::Index};
use reversi_core::{Color, Game, Outcome, Position, Square};
use reversi_openings::{Explorer, Filter, GameDetails};
use reversi_oracle::{
    Board,
    strategies::{played, seeded},
};

const PEOPLE: [&str; 3] = ["Alpha", "Beta", "Gamma"];
const OUTCOMES: [Outcome; 3] =
    [Outcome::Win(Color::Black), Outcome::Win(Color::White), Outcome::Draw];

/// The squares that a move stands for, and its games, wins, draws and losses.
type Counts = BTreeMap<BTreeSet<usize>, [usize; 4]>;

fn turned_square(square: usize, image: usize) -> usize {
    let flip = |line: usize, bit: usize| if image & bit == 0 { line } else { 7 - line };
    let (column, row) = (flip(square % 8, 1), flip(square / 8, 2));
    if image & 4 == 0 { 8 * row + column } else { 8 * column + row }
}

fn turned(board: Board, image: usize) -> Board {
    let mut turned = board;
    (0..64).for_each(|square| turned.cells[turned_square(square, image)] = board.cells[square]);
    turned
}

fn position(board: Board) -> Position {
    board.to_string().parse().unwrap()
}

#[derive(Clone, Debug)]
struct Sample {
    /// Each board, with the squares played from it: one, or none for a pass. The last has `None`.
    plies: Vec<(Board, Option<Vec<usize>>)>,
    players: [&'static str; 2],
    year: Option<u16>,
    outcome: Outcome,
}

impl Sample {
    fn game(&self) -> Game {
        let mut game = Game::from_position(position(self.plies[0].0));
        for &square in self.plies.iter().flat_map(|(_, next)| next).flatten() {
            game.play(Square::ALL[square]).unwrap();
        }
        game
    }
}

fn plies(mut board: Board, choices: &[Index]) -> Vec<(Board, Option<Vec<usize>>)> {
    let (mut plies, mut choices) = (Vec::new(), choices.iter());
    while !board.is_over() {
        let moves = board.moves();
        if moves.is_empty() {
            plies.push((board, Some(Vec::new())));
            board = board.pass();
        } else if let Some(square) = choices.next().map(|choice| *choice.get(&moves)) {
            plies.push((board, Some(vec![square])));
            board = board.play(square);
        } else {
            break;
        }
    }
    plies.push((board, None));
    plies
}

/// Short games from images of one board, so that they often meet.
fn samples(start: Board) -> impl Strategy<Value = Vec<Sample>> {
    let details = ([0..3usize, 0..3], option::of(2000..2004u16), 0..3usize);
    let sample = (0..8usize, vec(any::<Index>(), 0..7), details).prop_map(
        move |(image, choices, (players, year, outcome))| Sample {
            plies: plies(turned(start, image), &choices),
            players: players.map(|index| PEOPLE[index]),
            year,
            outcome: OUTCOMES[outcome],
        },
    );
    vec(sample, 80)
}

/// The start is symmetric, and endgames are rich in passes and transpositions.
fn collections() -> impl Strategy<Value = Vec<Sample>> {
    prop_oneof![Just(Board::start()), played(4..=6).prop_map(|(_, board)| board)]
        .prop_flat_map(samples)
}

/// Whose results are counted, if not the mover's.
type Side = fn(&Sample) -> Option<Color>;

fn replay<'a>(
    samples: impl Iterator<Item = &'a Sample>,
    asked: Board,
    side: Side,
) -> (usize, Counts) {
    let images = Vec::from_iter((0..8).map(|image| turned(asked, image)));
    let mover = if asked.black_to_move { Color::Black } else { Color::White };
    let (mut games, mut counts) = (0, Counts::new());
    for sample in samples {
        let Some((board, next)) = sample.plies.iter().find(|(board, next)| {
            images.contains(board)
                || next.is_none() && images.contains(&board.pass()) && board.is_over()
        }) else {
            continue;
        };
        games += 1;
        let Some(next) = next else { continue };
        let ways = (0..8).filter(|&image| turned(*board, image) == asked);
        let squares = ways.flat_map(|image| next.iter().map(move |&it| turned_square(it, image)));
        let row = counts.entry(squares.collect()).or_default();
        row[0] += 1;
        row[sample
            .outcome
            .winner()
            .map_or(2, |winner| if winner == side(sample).unwrap_or(mover) { 1 } else { 3 })] += 1;
    }
    (games, counts)
}

fn explore(explorer: &Explorer, filter: &Filter, asked: Board) -> (usize, Counts) {
    let found = explorer.explore(position(asked), filter).unwrap();
    assert!(found.moves().is_sorted_by(|one, other| one.games() >= other.games()));
    let mut counts = Counts::new();
    for next in found.moves() {
        assert!(position(asked).play(next.played()).is_ok());
        assert!(next.played().square().is_none_or(|square| next.squares().contains(square)));
        let squares = next.squares().iter().map(Square::index).collect();
        let row = [next.games(), next.wins(), next.draws(), next.losses()];
        assert_eq!(counts.insert(squares, row), None);
    }
    for found in found.games() {
        let mut game = found.game();
        game.seek(found.reached_after());
        assert_eq!(game.position().with_turn(position(asked).turn()), position(asked));
    }
    (found.games().len(), counts)
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn the_counts_equal_a_naive_replays(samples in collections(), image in 0..8usize) {
        let mut explorer = Explorer::new();
        // The second file repeats the first in another image, and so adds nothing.
        for symmetry in [reversi_core::Symmetry::Identity, reversi_core::Symmetry::ALL[image]] {
            explorer.begin_file();
            for sample in &samples {
                let details = GameDetails::new()
                    .with_player(Color::Black, sample.players[0])
                    .with_player(Color::White, sample.players[1])
                    .with_year(sample.year)
                    .with_outcome(sample.outcome);
                explorer.add(&sample.game().transform(symmetry), details);
            }
        }
        type Admits = fn(&&Sample) -> bool;
        let filters: [(Filter, Admits, Side); 4] = [
            (Filter::new(), |_| true, |_| None),
            (Filter::new().with_player("beta"), |it| it.players.contains(&"Beta"), |it| {
                Some(if it.players[0] == "Beta" { Color::Black } else { Color::White })
            }),
            (Filter::new().with_player_as("gam", Color::White), |it| it.players[1] == "Gamma", |_| Some(Color::White)),
            (Filter::new().with_years(2001..=2002), |it| matches!(it.year, Some(2001 | 2002)), |_| None),
        ];
        for &(board, _) in samples[..8].iter().flat_map(|sample| &sample.plies) {
            for asked in [turned(board, image), board.pass()] {
                for (filter, admits, side) in &filters {
                    let expected = replay(samples.iter().filter(admits), asked, *side);
                    prop_assert_eq!(explore(&explorer, filter, asked), expected, "{}", asked);
                }
            }
        }
    }
}
