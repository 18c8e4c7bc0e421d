//! Iterative deepening at the root, as a state that can be left and resumed.

mod plan;

use alloc::{vec, vec::Vec};
use core::cmp::Reverse;

use reversi_core::{Move, kernel::Kernel};

use self::plan::{Pass, Plan};
use crate::{
    Report, Score, ScoredMove, Search, StopReason,
    board::Board,
    score::DISC,
    search::{Aborted, Job, Node, Selectivity, Window, Worker},
};

pub(crate) struct Deepening {
    search: Search,
    plan: Plan,
    pass: Pass,
    /// An earlier slice began the current pass, so there is no deciding whether to begin it.
    begun: bool,
    /// The moves that the current pass has scored so far.
    scored: Vec<ScoredMove>,
    report: Report,
}

impl Deepening {
    pub fn new(search: Search) -> Self {
        let plan = Plan::new(&search, is_repeatable(&search));
        let over = search.position.is_over();
        let report = Report {
            moves: Vec::new(),
            score: Score::from_discs(if over {
                Board::from(search.position).final_score()
            } else {
                0
            }),
            depth: 0,
            exact: over,
            nodes: 0,
            stop_reason: if over { StopReason::Solved } else { StopReason::Running },
        };
        let mut deepening =
            Self { search, plan, pass: plan.first(), begun: false, scored: Vec::new(), report };
        if search.outcome_only {
            deepening.report.score = outcome(deepening.report.score);
        }
        deepening
    }

    pub fn search(&self) -> &Search {
        &self.search
    }

    pub fn is_repeatable(&self) -> bool {
        is_repeatable(&self.search)
    }

    pub fn report(&self) -> &Report {
        &self.report
    }

    pub fn into_report(self) -> Report {
        self.report
    }

    fn iterate<K: Kernel>(&mut self, worker: &mut Worker<K>) -> Result<(), Aborted> {
        self.begun = true;
        let root = Node::new(self.search.position.into());
        let exact = self.pass == Pass { depth: root.empties, selectivity: Selectivity::NONE };
        worker.set_selectivity(self.pass.selectivity);
        if self.search.all_moves && !self.search.position.must_pass() {
            for square in self.search.position.legal_moves().iter().skip(self.scored.len()) {
                let guess = self.earlier(square.into()).map(|earlier| -earlier.score);
                let child = worker.child(&root, square);
                let (score, mut line) = self.measure(worker, &child, self.pass.depth - 1, guess)?;
                line.insert(0, square.into());
                self.scored.push(ScoredMove { line, score: -score, exact });
            }
        } else {
            let guess = self.report.moves.first().map(|earlier| earlier.score);
            let (score, mut line) = self.measure(worker, &root, self.pass.depth, guess)?;
            if line.is_empty() {
                // Every move loses and only that was proven, so the earlier choice is the best known.
                line = self.report.best_move().map_or(vec![self.any_move()], |best| vec![best]);
            }
            self.scored.push(ScoredMove { line, score, exact });
        }
        self.publish(exact);
        Ok(())
    }

    fn earlier(&self, played: Move) -> Option<&ScoredMove> {
        self.report.moves.iter().find(|scored| scored.played() == played)
    }

    fn any_move(&self) -> Move {
        self.search.position.legal_moves().iter().next().map_or(Move::Pass, Move::Place)
    }

    fn measure<K: Kernel>(
        &self,
        worker: &mut Worker<K>,
        node: &Node,
        depth: u32,
        guess: Option<Score>,
    ) -> Result<(Score, Vec<Move>), Aborted> {
        let score = if self.search.outcome_only && depth == node.empties {
            outcome(Score(worker.principal(node, Window::around(0, DISC), depth)?))
        } else {
            Score(worker.aspire(node, depth, guess.map(|guess| guess.0))?)
        };
        Ok((score, worker.line(node)))
    }

    /// Makes the completed pass the result.
    fn publish(&mut self, exact: bool) {
        let mut moves = core::mem::take(&mut self.scored);
        moves.sort_by_key(|scored| Reverse(scored.score));
        if let Some(character) = self.search.character {
            character.choose(&mut moves);
        }
        let (score, depth) = (moves[0].score, self.pass.depth);
        self.report = Report { moves, score, depth, exact, ..self.report };
    }

    /// Moves on to the next pass, or says why there is none.
    fn proceed(&mut self) -> StopReason {
        let plays = self.search.character.is_some() || self.search.limits.is_on_clock();
        let forced = self.search.position.legal_moves().len() <= 1;
        match self.plan.after(self.pass) {
            None if self.report.exact => StopReason::Solved,
            None => StopReason::Depth,
            // A player wastes no time on a move that needs no thought.
            Some(_) if plays && forced && !self.is_repeatable() => StopReason::Time,
            Some(pass) => {
                (self.pass, self.begun) = (pass, false);
                StopReason::Running
            }
        }
    }
}

impl Job for Deepening {
    fn run<K: Kernel>(&mut self, worker: &mut Worker<K>) {
        while self.report.stop_reason == StopReason::Running {
            let is_first = self.report.moves.is_empty();
            let iterated = if is_first {
                worker.uninterrupted(|worker| self.iterate(worker))
            } else {
                worker.poll(!self.begun).and_then(|()| self.iterate(worker))
            };
            self.report.nodes = worker.total_nodes();
            if iterated.is_err() {
                self.report.stop_reason = worker.stop_reason();
                return;
            }
            self.report.stop_reason = self.proceed();
            worker.announce(&self.report);
        }
    }
}

fn is_repeatable(search: &Search) -> bool {
    search.character.is_some_and(|character| character.is_repeatable())
}

fn outcome(score: Score) -> Score {
    Score::from_discs(score.0.signum())
}
