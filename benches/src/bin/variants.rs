//! Measures the named boards, and the computer's play on other boards and for the other goal.

use std::{sync::atomic::AtomicBool, time::Duration};

use clap::Parser;
use reversi_ai::Limits;
use reversi_arena::{Computer, Entrant, Match, Openings, Turn};
use reversi_core::{Color, Goal, Level, Position, Shape, Square};

#[derive(Parser)]
enum Task {
    /// How each colour does on each named board, when a depth-4 search plays itself
    Fairness {
        #[arg(long, default_value_t = 1000)]
        games: u32,
    },
    /// Each level against the one below, and Master at 20 ms against a classic search of depth 4
    Strength {
        #[arg(long, default_value_t = 200)]
        games: u32,
        /// The boards; 8x8 is played for the fewest discs
        #[arg(default_values = ["6x6", "octagon", "windows", "8x8"])]
        boards: Vec<Shape>,
    },
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Fairness { games } => Shape::choices().try_for_each(|board| fairness(board, games)),
        Task::Strength { games, boards } => {
            boards.into_iter().try_for_each(|board| strength(board, games))
        }
    }
}

fn fairness(board: Shape, games: u32) -> anyhow::Result<()> {
    let player = Computer::new(Level::Master).limits(Limits::new().depth(4).exact_from(12));
    let [one, other] = ["one", "other"].map(|name| Entrant::new(name, player.clone()));
    let contest = Match::new(one, other).start(board.start()).openings(Openings::random());
    let (mut points, mut margin) = (0, 0);
    contest.games(games).seed(1).run_with(&AtomicBool::new(false), |played, _| {
        let for_black = played.game().position().final_score(Color::Black);
        (points, margin) = (points + 1 + for_black.signum(), margin + for_black);
    })?;
    let [share, margin] = [50 * points, margin].map(|sum| f64::from(sum) / f64::from(games));
    println!("{board:10} black scores {share:.1}%, and {margin:+.1} discs a game");
    Ok(())
}

fn strength(board: Shape, games: u32) -> anyhow::Result<()> {
    let goal = if board == Shape::USUAL { Goal::Fewest } else { Goal::Most };
    let report = |first: Entrant, second: Entrant| {
        let contest = Match::new(first, second).start(board.start().with_goal(goal));
        let standings = contest.games(games).seed(1).run()?;
        let [first, second] = standings.entrants().each_ref().map(|it| it.name());
        println!("{board}, {goal}: {first} against {second}: {:.1}%", 100.0 * standings.score());
        anyhow::Ok(())
    };
    let full = |level: Level| {
        let limits = Limits::from_optional(
            None,
            None,
            (level == Level::Master).then_some(Duration::from_millis(20)),
        );
        Entrant::new(level.name(), Computer::new(level).limits(limits))
    };
    let mini = |level: Level| Entrant::new(&format!("mini {level}"), Computer::mini(level));
    for opponent in [&full as &dyn Fn(Level) -> Entrant<'static>, &mini] {
        Level::ALL.windows(2).try_for_each(|pair| report(opponent(pair[1]), opponent(pair[0])))?;
        report(opponent(Level::Master), Entrant::new("classic", classic))?;
    }
    Ok(())
}

/// A search of depth 4 on mobility and on the board's own corners, which it shuns if fewer discs win.
fn classic(turn: &Turn) -> Option<Square> {
    let position = turn.position();
    let score = |square| position.play(square).map(|after| -negamax(after, 3, -WON * 2, WON * 2));
    position.legal_moves().iter().max_by_key(|&square| score(square).ok())
}

const WON: i32 = 10_000;
/// A corner is worth this many legal moves.
const CORNER: i32 = 10;

fn negamax(position: Position, depth: u32, mut alpha: i32, beta: i32) -> i32 {
    let (mover, passed) = (position.turn(), position.with_turn(!position.turn()));
    if position.is_over() {
        return WON * position.final_score(mover).signum() + position.final_score(mover);
    }
    if depth == 0 {
        let worth = |side: Position| {
            let corners = (side.discs(side.turn()) & side.corners()).len() as i32;
            side.legal_moves().len() as i32 + side.goal().sign() * CORNER * corners
        };
        return worth(position) - worth(passed);
    }
    if position.must_pass() {
        return -negamax(passed, depth, -beta, -alpha);
    }
    for after in position.legal_moves().iter().flat_map(|square| position.play(square)) {
        if alpha < beta {
            alpha = alpha.max(-negamax(after, depth - 1, -beta, -alpha));
        }
    }
    alpha
}
