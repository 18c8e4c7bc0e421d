//! The positions on which move generators go wrong.

use rand::{
    RngExt, SeedableRng,
    rngs::Xoshiro256PlusPlus as Random,
    seq::{IndexedRandom, IteratorRandom},
};
use reversi_core::{Bitboard, Color, Game, Goal, Position, PositionBuilder, Shape, Square};

const DIRECTIONS: [(isize, isize); 8] =
    [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

/// The discs of the side to move, and its opponent's.
type Discs = [Bitboard; 2];

/// Real games come first, so that a fault which they show is reported on a natural board.
pub fn all(seed: u64, has_variants: bool) -> Vec<(&'static str, Position)> {
    let random = &mut Random::seed_from_u64(seed);
    let games = Vec::from_iter((0..300).map(|_| random_game(Position::START, random)));
    let mut cases =
        Vec::from_iter(games[..15].iter().flat_map(positions_in).map(|it| ("game", it)));
    for game in &games {
        let passed = game.placements().filter(|placed| placed.forced_pass());
        cases.extend(passed.flat_map(|it| it.before().play(it.square())).map(|it| ("pass", it)));
        cases
            .extend(game.position().empties().iter().next().map(|_| ("finished", game.position())));
    }

    let (none, every) = (Bitboard::EMPTY, Bitboard::FULL);
    let arranged: [(_, Vec<Discs>); 6] = [
        (
            "finished",
            vec![[none, none], [every, none], [none, every], [Bitboard::EDGES, !Bitboard::EDGES]],
        ),
        ("ray", each_ray().flat_map(|(_, ray)| runs_along(ray)).collect()),
        ("wrap", each_ray().flat_map(|(square, ray)| baits_beyond(square, &ray)).collect()),
        (
            "most_flips",
            Square::ALL
                .into_iter()
                .flat_map(|it| [1.0, 0.8, 0.5].map(|full| star(it, full, random)))
                .collect(),
        ),
        ("most_moves", (0..6).map(|_| most_moves(random)).collect()),
        ("scattered", (0..400).map(|_| scattered(random)).collect()),
    ];
    for (kind, boards) in arranged {
        cases.extend(
            boards
                .into_iter()
                .map(|discs| (kind, position(discs, Color::ALL[random.random_range(0..2)]))),
        );
    }
    if has_variants {
        let holed = Vec::from_iter(
            cases.iter().step_by(4).map(|&(_, it)| ("holes", with_holes(it, random))),
        );
        cases.extend(holed);
        for (board, goal) in Shape::choices().zip(Goal::ALL.into_iter().rev().cycle()) {
            let game = random_game(board.start().with_goal(goal), random);
            cases.extend(positions_in(&game).map(|it| ("variant", it)));
        }
    }
    cases
}

fn position([own, other]: Discs, turn: Color) -> Position {
    PositionBuilder::new().place(turn, own).place(!turn, other).turn(turn).build()
}

fn random_game(start: Position, random: &mut Random) -> Game {
    let mut game = Game::from_position(start);
    while game.legal_moves().iter().choose(random).is_some_and(|square| game.play(square).is_ok()) {
    }
    game
}

fn positions_in(game: &Game) -> impl Iterator<Item = Position> {
    game.placements().map(|placed| placed.before()).chain([game.position()])
}

/// The squares from `start` to the edge, in each direction.
fn rays_from(start: Square) -> [Vec<Square>; 8] {
    DIRECTIONS.map(|(right, down)| {
        let next = |it: &Square| {
            Square::new(it.column().checked_add_signed(right)?, it.row().checked_add_signed(down)?)
        };
        std::iter::successors(next(&start), next).collect()
    })
}

fn each_ray() -> impl Iterator<Item = (Square, Vec<Square>)> {
    Square::ALL.into_iter().flat_map(|square| rays_from(square).map(|ray| (square, ray)))
}

fn set(squares: &[Square]) -> Bitboard {
    squares.iter().copied().collect()
}

/// A run of each length, which ends once at a disc of the mover and once at a gap. What lies beyond
/// would be flipped by a generator that does not stop there.
fn runs_along(ray: Vec<Square>) -> impl Iterator<Item = Discs> {
    (0..ray.len()).flat_map(move |length| {
        let (run, beyond) = (set(&ray[..length]), &ray[length + 1..]);
        let closers = Bitboard::from_iter(ray[length..].iter().copied().step_by(2));
        [[closers, set(&ray) - closers], [set(beyond), run]]
    })
}

/// A run that reaches the edge. Wherever it might go on, it finds a disc of the mover, either at
/// once or after more of the opponent's.
fn baits_beyond(start: Square, ray: &[Square]) -> [Discs; 2] {
    let discs = !Bitboard::from(start);
    [set(ray), set(ray) | discs & Bitboard::EDGES].map(|other| [discs - other, other])
}

/// Runs in every direction from `centre`, each of which is as long as it can be with the chance `full`.
fn star(centre: Square, full: f64, random: &mut Random) -> Discs {
    let (mut own, mut other) = (Bitboard::EMPTY, Bitboard::EMPTY);
    for ray in rays_from(centre).iter().filter(|ray| !ray.is_empty()) {
        let length = if random.random_bool(full) {
            ray.len() - 1
        } else {
            random.random_range(0..ray.len())
        };
        (own, other) = (own | ray[length].into(), other | set(&ray[..length]));
    }
    [own, other]
}

/// Climbs to a board with more legal moves than a list of 32 holds.
fn most_moves(random: &mut Random) -> Discs {
    let count = |discs| position(discs, Color::Black).legal_moves().len();
    let (mut discs, mut best) = ([Bitboard::EMPTY; 2], (0, [Bitboard::EMPTY; 2]));
    for _ in 0..20_000 {
        let square = Bitboard::from(Square::ALL[random.random_range(0..64)]);
        let mut changed = discs.map(|side| side - square);
        changed.get_mut(random.random_range(0..3)).into_iter().for_each(|side| *side |= square);
        // An occasional step down gets it off the lower peaks.
        if count(changed) + usize::from(random.random_bool(0.02)) >= count(discs) {
            discs = changed;
            best = best.max((count(discs), discs));
        }
    }
    best.1
}

fn scattered(random: &mut Random) -> Discs {
    let [filled, other] = [(); 2].map(|()| {
        let share = random.random_range(0.2..1.0);
        Bitboard::from_iter(Square::ALL.into_iter().filter(|_| random.random_bool(share)))
    });
    [filled - other, filled & other]
}

/// Makes holes where they matter: of a legal move or a disc that it flips, and of a few other squares.
fn with_holes(position: Position, random: &mut Random) -> Position {
    let played = position.legal_moves().iter().choose(random);
    let involved = played.and_then(|it| (position.flips(it) | it.into()).iter().choose(random));
    let others = Vec::from_iter(Square::ALL.sample(random, 3).copied());
    PositionBuilder::from(position).holes(involved.into_iter().chain(others)).build()
}
