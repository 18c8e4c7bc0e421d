//! Confirms an explanation on the naive board, from the definitions in the manual. It shares no code
//! with the coach. The `reasons` benchmark uses it too.

use reversi_ai::coach::{Explanation, Reason::*};
use reversi_core::{Move, Position, Square};
use reversi_oracle::{Board, Cell, shapes::EDGES};

/// The squares played, and the board before each and after the last.
struct Replay {
    squares: Vec<Option<usize>>,
    boards: Vec<Board>,
}

impl Replay {
    fn new(position: Position, line: &[Move]) -> Self {
        let mut boards = vec![Board::read(&position.to_string())];
        let squares = Vec::from_iter(line.iter().map(|it| it.square().map(Square::index)));
        for (ply, square) in squares.iter().enumerate() {
            boards.push(square.map_or(boards[ply].pass(), |it| boards[ply].play(it)));
        }
        Self { squares, boards }
    }

    fn first(&self) -> usize {
        self.squares[0].unwrap()
    }

    /// The moves of `side` among the first `plies`.
    fn moves_of(&self, side: Cell, plies: usize) -> Vec<Option<usize>> {
        let turns = self.boards.iter().zip(&self.squares).take(plies);
        turns.filter(|(board, _)| board.sides().0 == side).map(|(_, &square)| square).collect()
    }

    fn takes(&self, side: Cell, square: Square, plies: usize) -> bool {
        self.moves_of(side, plies).contains(&Some(square.index()))
    }

    /// Who fills the last square of `region`, and which it is.
    fn closer(&self, region: &[usize]) -> Option<(Cell, usize)> {
        let mut left = region.len();
        self.boards.iter().zip(&self.squares).find_map(|(board, &square)| {
            left -= usize::from(region.contains(&square?));
            (left == 0).then_some((board.sides().0, square?))
        })
    }

    /// Whether `side` controls a diagonal after its move at `ply`, and after the reply.
    fn controls(&self, side: Cell, [from, to]: [Square; 2], ply: usize) -> bool {
        let holds = |board: &Board| board.controls(side, from.index(), to.index());
        self.boards[ply].sides().1 == side
            && self.boards.get(ply..ply + 2).is_some_and(|two| two.iter().all(holds))
    }
}

fn sorted(squares: impl IntoIterator<Item = usize>) -> Vec<usize> {
    std::collections::BTreeSet::from_iter(squares).into_iter().collect()
}

/// Whether the fact holds of `played` and not of `best`, at the place and on the squares given.
pub fn confirms(position: Position, played: &[Move], best: &[Move], found: &Explanation) -> bool {
    let is_missed = matches!(
        found.reason(),
        MissesCorner(_) | MissesDiagonal(..) | MissesForcedPass | SparesCorner(_)
    );
    let (ply, lies_in) = (found.line().len(), if is_missed { best } else { played });
    let now = *Replay::new(position, found.line()).boards.last().unwrap();
    if !lies_in.starts_with(found.line()) || now.to_string() != found.position().to_string() {
        return false;
    }
    let (played, best) = (Replay::new(position, played), Replay::new(position, best));
    let (start, marked) = (played.boards[0], sorted(found.squares().iter().map(Square::index)));
    let (own, other) = start.sides();
    let can_play = |board: Board, square: Square| board.moves().contains(&square.index());
    let is_only = |square: Square| marked == [square.index()];
    let just_played = |square: Square| found.line().last() == Some(&square.into());
    let is_reply = |square: Square| ply == 1 && played.squares[1] == Some(square.index());
    let counts = |measure: &dyn Fn(Board) -> Vec<usize>, count, instead| {
        marked == measure(now)
            && marked.len() == count
            && measure(best.boards[ply]).len() == instead
    };
    let is_small_region = |square: usize| {
        marked == start.group(square, |it| start.cells[it] == Cell::Empty)
            && marked.len() <= 6
            && marked.len() < start.count(Cell::Empty)
    };
    let diagonal = |side, line: &Replay, rival: &Replay, ends| {
        line.controls(side, ends, ply)
            && (1..rival.boards.len().min(7)).all(|ply| !rival.controls(side, ends, ply))
            && marked.iter().all(|&it| now.cells[it] == side)
    };
    let is_stuck = |side| now.sides().0 == side && now.moves().is_empty() && !now.is_over();
    let best_soon = &best.boards[1..best.boards.len().min(ply + 1)];

    match found.reason() {
        GivesCorner(corner) => {
            start.corners().contains(&corner.index())
                && is_only(corner)
                && ply == 1
                && can_play(now, corner)
                && !can_play(start.pass(), corner)
                && !can_play(best.boards[1], corner)
        }
        LosesCorner(corner) => {
            start.corners().contains(&corner.index())
                && is_only(corner)
                && just_played(corner)
                && played.takes(other, corner, 6)
                && !best.takes(other, corner, ply)
        }
        MissesCorner(corner) => {
            start.corners().contains(&corner.index())
                && is_only(corner)
                && just_played(corner)
                && best.takes(own, corner, 6)
                && !played.takes(own, corner, ply)
        }
        NextToEmptyCorner(corner) => {
            let beside = |square| start.empty_corner_beside(square);
            let name = match [9, 14, 49, 54].contains(&played.first()) {
                _ if position.is_variant() => "next to",
                true => "X-square",
                false => "C-square",
            };
            beside(played.first()) == Some(corner.index())
                && beside(best.first()).is_none()
                && marked == sorted([played.first(), corner.index()])
                && found.to_string().contains(name)
        }
        CedesDiagonal(from, to) => diagonal(other, &played, &best, [from, to]),
        MissesDiagonal(from, to) => diagonal(own, &best, &played, [from, to]),
        AllowsWedge(square) => {
            let mut threes = EDGES.iter().flat_map(|edge| edge.windows(3));
            just_played(square)
                && threes.any(|three| {
                    three == marked
                        && three[1] == square.index()
                        && three.iter().map(|&it| now.cells[it]).eq([own, other, own])
                })
        }
        UnbalancedEdge(from, to) => {
            let has = |board: &Board| board.unbalanced_edges(own).contains(&marked);
            has(&now)
                && !has(&start)
                && !best_soon.iter().any(has)
                && [marked[0], marked[4]] == [from.index(), to.index()]
        }
        AllowsStonerTrap(corner) => {
            let attack = played.squares[ply - 1].unwrap();
            now.sides().0 == own
                && now.stoner_trap(attack).is_some_and(|(x_square, threatened)| {
                    threatened == corner.index() && marked == sorted([x_square, attack, threatened])
                })
        }
        ConcedesStableDiscs { count, instead } => {
            counts(&|board| board.stable(other), count, instead) && count >= instead + 5
        }
        LosesEdge { corners, count, instead } => {
            let ends = [&played, &best].map(|line| *line.boards.last().unwrap());
            let held = |board: &Board| marked.iter().filter(|&&it| board.cells[it] == own).count();
            EDGES.iter().any(|edge| marked == edge)
                && [marked[0], marked[7]] == corners.map(Square::index)
                && ends.iter().all(Board::is_over)
                && [&now, &ends[0], &ends[1]].map(held) == [count, count, instead]
                && count + 4 <= instead
        }
        FewSafeMoves { color, count, instead } => {
            let safe = |board: Board| {
                let moves = board.moves().into_iter();
                moves.filter(|&it| board.empty_corner_beside(it).is_none()).count()
            };
            color == position.turn()
                && now.sides().0 == own
                && marked == now.moves()
                && [now, best.boards[ply]].map(safe) == [count, instead]
                && count + 2 <= instead
        }
        AllowsWipeout => now.count(own) == 0 && best_soon.iter().all(|it| it.count(own) > 0),
        RunsOutOfMoves(color) => {
            color == position.turn()
                && is_stuck(own)
                && !best.moves_of(own, ply + 1).contains(&None)
        }
        MissesForcedPass => is_stuck(other) && !played.moves_of(other, ply + 1).contains(&None),
        FewerMoves { color, count, instead } => {
            color == position.turn()
                && now.sides().0 == own
                && counts(&|board| board.moves(), count, instead)
                && count + 2 <= instead
        }
        MoreReplies { count, instead } => {
            now.sides().0 == other
                && counts(&|board| board.moves(), count, instead)
                && count >= instead + 2
        }
        LargerFrontier { color, count, instead } => {
            color == position.turn()
                && counts(&|board| board.frontier(own), count, instead)
                && count >= instead + 3
        }
        BuildsWall(length) => {
            let wall =
                |board: Board, disc| board.group(disc, |it| board.frontier(own).contains(&it));
            let is_shorter =
                |board| marked.iter().all(|&disc| wall(board, disc).len() + 3 <= length);
            ply == 1
                && marked == wall(now, played.first())
                && marked.len() == length
                && length >= 5
                && is_shorter(start)
                && is_shorter(best.boards[1])
        }
        NotQuiet(count) => {
            marked == start.exposed(played.first())
                && marked.len() == count
                && count > 0
                && start.is_quiet(best.first())
        }
        AllowsQuietMove(square) => {
            is_reply(square)
                && now.is_quiet(square.index())
                && !best.boards[1].is_quiet(square.index())
        }
        GivesAccess(square) => {
            is_reply(square) && !can_play(start.pass(), square) && !can_play(best.boards[1], square)
        }
        LosesAccess(square) => {
            is_only(square)
                && ply == 2
                && square.index() == best.first()
                && now.cells[square.index()] == Cell::Empty
                && !can_play(now, square)
        }
        YieldsSquare(square) => {
            is_only(square) && ply == 2 && just_played(square) && square.index() == best.first()
        }
        SpendsFreeMove(square) => {
            is_only(square)
                && square.index() == played.first()
                && start.is_free(square.index())
                && best.boards[2].is_free(square.index())
        }
        GivesFreeMove(square) => {
            is_only(square)
                && ply == 1
                && now.is_free(square.index())
                && played.boards[3].is_free(square.index())
                && !can_play(start.pass(), square)
                && !can_play(best.boards[1], square)
        }
        LosesTempo(last) => {
            just_played(last)
                && now.sides().0 == own
                && marked == sorted(played.squares[..ply].iter().flatten().copied())
                && marked.len() == ply
                && EDGES.iter().any(|edge| {
                    marked.iter().all(|it| edge.contains(it))
                        && played.squares[ply].is_some_and(|next| !edge.contains(&next))
                })
        }
        LosesLastInRegion(last) => {
            is_small_region(played.first()) && played.closer(&marked) == Some((other, last.index()))
        }
        LosesRegion(last) => {
            is_small_region(last.index())
                && played.closer(&marked) == Some((other, last.index()))
                && best.closer(&marked).is_some_and(|(closer, _)| closer == own)
        }
        LosesLastMove(last) => {
            let end = best.boards.last().unwrap();
            is_only(last)
                && just_played(last)
                && now.is_over()
                && now.sides().1 == other
                && end.is_over()
                && end.sides().1 == own
        }
        StuckWithCorner(corner) | SparesCorner(corner) => {
            let (taker, line, rival) =
                if is_missed { (other, &best, &played) } else { (own, &played, &best) };
            start.is_anti
                && start.corners().contains(&corner.index())
                && is_only(corner)
                && just_played(corner)
                && line.takes(taker, corner, 6)
                && !rival.takes(taker, corner, ply)
        }
        StuckWithStableDiscs { color, count, instead } => {
            start.is_anti
                && color == position.turn()
                && counts(&|board| board.stable(own), count, instead)
                && count >= instead + 3
        }
        _ => false,
    }
}
