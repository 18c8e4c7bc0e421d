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

    /// The discs that move number `ply` flips, and that stay so until the game is over.
    fn lasting(&self, ply: usize) -> Vec<usize> {
        let (before, is_over) = (self.boards[ply - 1], self.boards.last().unwrap().is_over());
        let flips = self.squares[ply - 1].map_or(vec![], |it| before.flips(it));
        let stays =
            |&disc: &usize| self.boards[ply..].iter().all(|it| it.cells[disc] == before.sides().0);
        sorted(flips.into_iter().filter(|disc| is_over && stays(disc)))
    }

    /// Whether the first `plies` moves are on one edge, and the next is not.
    fn is_exchange(&self, plies: usize, marked: &[usize]) -> bool {
        let is_left =
            |edge: &[usize; 8]| self.squares[plies].is_some_and(|next| !edge.contains(&next));
        marked == sorted(self.squares[..plies].iter().flatten().copied())
            && marked.len() == plies
            && EDGES.iter().any(|edge| marked.iter().all(|it| edge.contains(it)) && is_left(edge))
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

/// Whether the disc on `square` lies on an edge between two of the side to move's.
fn is_wedge(board: Board, square: Square) -> bool {
    let (victim, wedger) = board.sides();
    let mut threes = EDGES.iter().flat_map(|edge| edge.windows(3));
    threes.any(|three| {
        three[1] == square.index()
            && three.iter().map(|&it| board.cells[it]).eq([victim, wedger, victim])
    })
}

fn region(board: Board, square: usize) -> Vec<usize> {
    board.group(square, |it| board.cells[it] == Cell::Empty)
}

fn is_merit(found: &Explanation) -> bool {
    matches!(
        found.reason(),
        TakesCorner(_)
            | ForcesPass
            | Wedges(_)
            | GainsTempo(_)
            | TakesLastInRegion(_)
            | GetsThereFirst(_)
            | DeniesAccess(_)
            | IsQuiet
            | GainsAccess(_)
            | PoisonsReply(_)
            | KeepsQuietMove(_)
            | GainsStableDiscs(_)
            | KeepsDiscs(_)
            | LeavesFewMoves(_)
    )
}

/// Whether the fact holds of `best` and not of `played`.
fn confirms_merit(position: Position, played: &[Move], best: &[Move], found: &Explanation) -> bool {
    if !best.starts_with(found.line()) {
        return false;
    }
    let (played, best, ply) =
        (Replay::new(position, played), Replay::new(position, best), found.line().len());
    let (start, now, instead) = (best.boards[0], best.boards[ply], played.boards[1]);
    let ((own, other), marked) = (start.sides(), sorted(found.squares().iter().map(Square::index)));
    let can_play = |board: Board, square: Square| board.moves().contains(&square.index());
    let is_only = |square: Square| marked == [square.index()];
    let newly_stable = |board: Board| {
        sorted(board.stable(own).into_iter().filter(|it| !start.stable(own).contains(it)))
    };
    let is_true = match found.reason() {
        TakesCorner(corner) => {
            let is_corner = |line: &Replay| start.corners().contains(&line.first());
            is_only(corner)
                && best.first() == corner.index()
                && is_corner(&best)
                && !is_corner(&played)
        }
        ForcesPass => {
            let must_pass = |board: Board| board.moves().is_empty() && !board.is_over();
            marked == [best.first()] && must_pass(now) && !must_pass(instead)
        }
        Wedges(square) => {
            is_only(square)
                && best.squares[ply - 1] == Some(square.index())
                && now.sides().0 == other
                && is_wedge(now, square)
        }
        GainsTempo(last) => {
            best.squares[ply - 1] == Some(last.index())
                && now.sides().0 == other
                && best.is_exchange(ply, &marked)
        }
        TakesLastInRegion(last) => {
            let elsewhere = region(start, played.first());
            let is_small = elsewhere.len() <= 6 && elsewhere.len() < start.count(Cell::Empty);
            marked == region(start, best.first())
                && best.closer(&marked) == Some((own, last.index()))
                && !(is_small && played.closer(&elsewhere).is_some_and(|(closer, _)| closer == own))
        }
        DeniesAccess(square) => {
            is_only(square)
                && can_play(start.pass(), square)
                && now.cells[square.index()] == Cell::Empty
                && !can_play(now, square)
                && can_play(instead, square)
                && played.takes(other, square, 6)
        }
        GainsAccess(square) => {
            is_only(square)
                && !can_play(start, square)
                && can_play(now.pass(), square)
                && !can_play(instead.pass(), square)
                && best.takes(own, square, 6)
        }
        GetsThereFirst(square) => {
            is_only(square)
                && best.first() == square.index()
                && can_play(start.pass(), square)
                && played.takes(other, square, 4)
        }
        IsQuiet => {
            marked == [best.first()]
                && start.is_quiet(best.first())
                && !start.is_quiet(played.first())
        }
        PoisonsReply(square) => {
            let exposed = |board: Board| {
                if can_play(board, square) { board.exposed(square.index()).len() } else { 0 }
            };
            is_only(square)
                && played.squares[1] == Some(square.index())
                && exposed(now) > exposed(instead).max(exposed(start.pass()))
        }
        KeepsQuietMove(square) => {
            let is_there =
                |line: &Replay| line.boards.get(2).is_some_and(|it| it.is_quiet(square.index()));
            is_only(square) && is_there(&best) && !is_there(&played) && best.takes(own, square, 6)
        }
        GainsStableDiscs(count) => {
            marked == newly_stable(now)
                && marked.len() == count
                && count >= newly_stable(instead).len() + 3
        }
        KeepsDiscs(count) => {
            marked == best.lasting(1) && marked.len() == count && count > played.lasting(1).len()
        }
        LeavesFewMoves(count) => {
            marked == now.moves()
                && marked.len() == count
                && count <= 3
                && count < instead.moves().len()
        }
        _ => false,
    };
    is_true && now.to_string() == found.position().to_string()
}

/// Whether the fact holds of `played` and not of `best`, at the place and on the squares given.
pub fn confirms(position: Position, played: &[Move], best: &[Move], found: &Explanation) -> bool {
    let is_missed = matches!(
        found.reason(),
        MissesCorner(_)
            | MissesDiagonal(..)
            | MissesStonerTrap(_)
            | MissesForcedPass
            | SparesCorner(_)
    );
    if is_merit(found) {
        return confirms_merit(position, played, best, found);
    }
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
        marked == region(start, square)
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
            is_only(square) && just_played(square) && now.sides().0 == own && is_wedge(now, square)
        }
        UnbalancedEdge(from, to) => {
            let has = |board: &Board| board.unbalanced_edges(own).contains(&marked);
            has(&now)
                && !has(&start)
                && !best_soon.iter().any(has)
                && [marked[0], marked[4]] == [from.index(), to.index()]
        }
        AllowsStonerTrap(corner) | MissesStonerTrap(corner) => {
            let attack = found.line()[ply - 1].square().unwrap().index();
            now.sides().0 == if is_missed { other } else { own }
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
                sorted(moves.filter(|&it| board.empty_corner_beside(it).is_none()))
            };
            color == position.turn()
                && now.sides().0 == own
                && marked == if count == 0 { now.moves() } else { safe(now) }
                && [now, best.boards[ply]].map(|it| safe(it).len()) == [count, instead]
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
                && is_only(square)
                && now.is_quiet(square.index())
                && !best.boards[1].is_quiet(square.index())
        }
        GivesAccess(square) => {
            is_only(square)
                && ply == 1
                && can_play(now, square)
                && played.takes(other, square, 4)
                && !can_play(start.pass(), square)
                && !can_play(best.boards[1], square)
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
                && played.boards[2].cells[square.index()] == own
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
            just_played(last) && now.sides().0 == own && played.is_exchange(ply, &marked)
        }
        Poisoned(count) => {
            let (from, flips) = (played.first(), start.flips(played.first()));
            let way = |disc: usize| ((disc % 8).cmp(&(from % 8)), (disc / 8).cmp(&(from / 8)));
            marked == sorted(start.exposed(from))
                && marked.len() == count
                && count > start.exposed(best.first()).len()
                && flips.iter().any(|&disc| marked.iter().all(|&it| way(it) != way(disc)))
        }
        FlipsMoreFrontier { count, instead } => {
            marked == sorted(start.exposed(played.first()))
                && [marked.len(), start.exposed(best.first()).len()] == [count, instead]
                && count > instead
        }
        BreaksWall(length) => {
            let cuts =
                |line: &Replay| start.flips(line.first()).iter().any(|it| marked.contains(it));
            marked == start.group(marked[0], |it| start.frontier(other).contains(&it))
                && start.cells[marked[0]] == other
                && marked.len() == length
                && length >= 5
                && cuts(&played)
                && !cuts(&best)
        }
        SpoilsOwnMove(square) => {
            let is_poisoned =
                start.is_quiet(square.index()) && !now.pass().is_quiet(square.index());
            is_only(square)
                && ply == 1
                && can_play(start, square)
                && (!can_play(now.pass(), square) || is_poisoned)
                && best.takes(own, square, 6)
                && !played.takes(own, square, 6)
        }
        EntersEvenRegion(size) => {
            is_small_region(played.first())
                && marked.len() == size
                && size % 2 == 0
                && region(start, best.first()).len() % 2 == 1
        }
        AllowsSweep { square, count } => {
            just_played(square)
                && now.sides().0 == own
                && marked == played.lasting(ply)
                && marked.len() == count
                && (2..=best.squares.len().min(6))
                    .step_by(2)
                    .all(|ply| best.lasting(ply).len() < count)
        }
        KeepsFewerDiscs { count, instead } => {
            marked == if count == 0 { vec![played.first()] } else { played.lasting(1) }
                && [&played, &best].map(|it| it.lasting(1).len()) == [count, instead]
                && count < instead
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
