use alloc::vec::Vec;

use reversi_core::{Game, Placement, Position, Square};

use super::{
    remark::Shares,
    review::Review,
    review_options::ReviewOptions,
    reviewed_move::{INACCURACY, ReviewedMove},
    searches::{Searches, Stopped},
};
use crate::{Engine, Limits, Monitor, Report, ScoredMove, Search};

/// Solving takes about this many times longer for each further empty square.
const GROWTH: u64 = 3;

impl Review {
    /// Reviews a game, finished or not. The [module](super) has an example.
    ///
    /// # Errors
    ///
    /// Fails if `monitor` stops the search. Use a [`Reviewer`] for a review that can be resumed.
    pub fn new(
        engine: &mut Engine,
        game: &Game,
        options: ReviewOptions,
        monitor: &mut dyn Monitor,
    ) -> Result<Self, Stopped> {
        let mut reviewer = Reviewer::new(game, options);
        loop {
            if let Some(review) = reviewer.step(engine, monitor)? {
                return Ok(review);
            }
        }
    }
}

/// Builds a [`Review`] one move at a time, so that the caller can show its progress, stop it and
/// resume it.
///
/// It works from the last move to the first. Each move takes its score from the position that it
/// led to, so its loss is exactly the change in the [evaluation graph](Review::scores).
///
/// ```
/// use reversi_ai::{Engine, coach::{ReviewOptions, Reviewer}};
///
/// let mut engine = Engine::new();
/// let mut reviewer = Reviewer::new(&"f5d6c3".parse()?, ReviewOptions::at_depth(2));
/// while reviewer.step(&mut engine, &mut ())?.is_none() {
///     let (done, total) = reviewer.progress();
///     println!("{done} of {total}");
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Reviewer {
    options: ReviewOptions,
    waiting: Vec<Placement>,
    /// Last move first.
    reviewed: Vec<ReviewedMove>,
    budget: Budget,
    has_begun: bool,
    searches: Searches,
}

impl Reviewer {
    /// Prepares to review `game`. Nothing is searched until the first [`step`](Self::step).
    pub fn new(game: &Game, options: ReviewOptions) -> Self {
        Self {
            options,
            waiting: game.placements().collect(),
            reviewed: Vec::new(),
            budget: Budget { spent: 0, expected: None },
            has_begun: false,
            searches: Searches::default(),
        }
    }

    /// How many moves have been reviewed, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.reviewed.len(), self.reviewed.len() + self.waiting.len())
    }

    /// Reviews one more move, and returns the review once it is complete. The first step clears the
    /// engine, so that earlier searches do not affect the scores.
    ///
    /// # Errors
    ///
    /// Fails if `monitor` stops the search. The next step then continues from that point.
    pub fn step(
        &mut self,
        engine: &mut Engine,
        monitor: &mut dyn Monitor,
    ) -> Result<Option<Review>, Stopped> {
        if let Some(&placed) = self.waiting.last() {
            if !core::mem::replace(&mut self.has_begun, true) {
                engine.clear();
            }
            let next = self.reviewed.last();
            let (options, searches, budget) = (self.options, &mut self.searches, self.budget);
            let mut step = Step { engine, monitor, searches, options, budget };
            let reviewed = if self.waiting.len() > options.imposed {
                let previous = self.waiting.iter().nth_back(1);
                step.review(placed, previous.map(|it| it.square()), next)?
            } else {
                step.impose(placed, next)?
            };
            self.budget = step.budget;
            self.reviewed.push(reviewed);
            self.waiting.pop();
            self.searches.clear();
        }
        let moves = self.reviewed.iter().rev().cloned();
        Ok(self.waiting.is_empty().then(|| Review::of_moves(moves.collect())))
    }
}

/// The nodes that go to solving the endgame.
#[derive(Clone, Copy, Debug)]
struct Budget {
    spent: u64,
    /// What solving the next position should cost, if the last one was solved.
    expected: Option<u64>,
}

/// The review of one move. It changes nothing in the [`Reviewer`], so it can be stopped and begun
/// again.
struct Step<'a> {
    engine: &'a mut Engine,
    monitor: &'a mut dyn Monitor,
    searches: &'a mut Searches,
    options: ReviewOptions,
    budget: Budget,
}

impl Step<'_> {
    fn review(
        &mut self,
        placed: Placement,
        last_move: Option<Square>,
        next: Option<&ReviewedMove>,
    ) -> Result<ReviewedMove, Stopped> {
        let position = placed.before();
        let mut report = if position.empties().len() <= self.options.exact_from as usize {
            self.solve(Search::new(position).all_moves())?
        } else if let Some(solved) = self.solve_within(position, self.options.solving_nodes / 2)? {
            solved
        } else {
            self.estimate(Search::new(position).all_moves())?
        };
        let played = match next {
            Some(next) => next.preceded_by(placed),
            None => score_of(placed, &report)?,
        };
        let mut best = self.best(position, &report, &played)?;
        if !report.is_exact() && (best.score - played.score).discs() >= INACCURACY {
            // An estimate compared with an exact score can be far out, and an error is worth
            // getting right.
            if let Some(solved) = self.solve_within(position, self.options.solving_nodes)? {
                best = self.best(position, &solved, &played)?;
                report = solved;
            }
        }
        let is_proven = report.is_exact() || position.legal_moves().len() == 1;
        let is_exact = is_proven && played.exact;
        self.budget.expected.take_if(|_| !report.is_exact());
        let reviewed =
            ReviewedMove::new(position, &report, &played, &best, is_exact).ok_or(Stopped)?;
        Ok(ReviewedMove { shares: self.shares(&reviewed, last_move, &report), ..reviewed })
    }

    fn shares(
        &mut self,
        reviewed: &ReviewedMove,
        last_move: Option<Square>,
        report: &Report,
    ) -> Option<Shares> {
        let position = reviewed.position();
        let has_shares = position.legal_moves().len() > 1 && !position.is_variant();
        let rating = self.options.rating.filter(|_| has_shares)?;
        let likelihoods = self.engine.likelihoods(position, last_move, rating);
        let [played, best] =
            [reviewed.played(), reviewed.best()].map(|it| Shares::percent(&likelihoods, it));
        let is_only_good_move = matches!(report.moves(), [first, second, ..]
            if first.played() == reviewed.played().into()
                && reviewed.played() == reviewed.best()
                && (first.score - second.score).discs() >= INACCURACY);
        Some(Shares { rating, played, best, is_only_good_move })
    }

    fn impose(
        &mut self,
        placed: Placement,
        next: Option<&ReviewedMove>,
    ) -> Result<ReviewedMove, Stopped> {
        let played = match next {
            Some(next) => next.preceded_by(placed),
            None => score_of(placed, &self.estimate(Search::new(placed.before()).all_moves())?)?,
        };
        Ok(ReviewedMove::imposed(placed, played))
    }

    /// The best of the moves in `report`, which is the one played unless another scores more.
    fn best(
        &mut self,
        position: Position,
        report: &Report,
        played: &ScoredMove,
    ) -> Result<ScoredMove, Stopped> {
        // The evaluation may tell mirror images apart, but neither is the better move.
        let outcome = |scored: &ScoredMove| position.play(scored.played()).map(Position::canonical);
        let mut best = played.clone();
        for rival in report.moves().iter().filter(|rival| outcome(rival) != outcome(played)) {
            if rival.score <= best.score {
                break;
            }
            let rival = self.second_look(position, rival)?;
            if rival.score > best.score {
                best = rival;
            }
        }
        Ok(best)
    }

    /// Scores a rival move from the position after it, as the played move was, so that the two can
    /// be compared.
    fn second_look(
        &mut self,
        position: Position,
        rival: &ScoredMove,
    ) -> Result<ScoredMove, Stopped> {
        let Some(after) = position.play(rival.played()).ok().filter(|_| !rival.exact) else {
            return Ok(rival.clone());
        };
        let reply = self.estimate(Search::new(after))?;
        let line = [&[rival.played()], reply.line()].concat();
        Ok(ScoredMove { line, score: -reply.score(), exact: reply.is_exact() })
    }

    /// Solves for the best move alone, if the whole endgame should then stay within `nodes`.
    fn solve_within(&mut self, position: Position, nodes: u64) -> Result<Option<Report>, Stopped> {
        let left = nodes.saturating_sub(self.budget.spent);
        if self.budget.expected.is_none_or(|expected| expected >= left) {
            return Ok(None);
        }
        let report = self.solve(Search::new(position).limits(Limits::new().nodes(left)))?;
        Ok(report.is_exact().then_some(report))
    }

    fn solve(&mut self, search: Search) -> Result<Report, Stopped> {
        let report = self.searches.finish(self.engine, search, self.monitor)?;
        self.budget = Budget {
            spent: self.budget.spent.saturating_add(report.nodes()),
            expected: Some(report.nodes().saturating_mul(GROWTH)),
        };
        Ok(report)
    }

    fn estimate(&mut self, search: Search) -> Result<Report, Stopped> {
        let search = search.limits(Limits::new().depth(self.options.depth));
        self.searches.finish(self.engine, search, self.monitor)
    }
}

fn score_of(placed: Placement, report: &Report) -> Result<ScoredMove, Stopped> {
    let mut moves = report.moves().iter();
    moves.find(|scored| scored.played() == placed.square().into()).cloned().ok_or(Stopped)
}
