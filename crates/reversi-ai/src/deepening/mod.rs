//! Iterative deepening at the root, as a state that can be left and resumed.

mod early_end;
mod image;
mod plan;

use alloc::{vec, vec::Vec};
use core::cmp::Reverse;

use reversi_core::{Move, Square, Symmetry, kernel::Kernel};

pub(crate) use self::image::Image;
use self::{
    image::transform_line,
    plan::{Iteration, Plan},
};
use crate::{
    Report, Score, ScoredMove, Search, StopReason,
    board::Board,
    eval::tuning::{Tuning, scaled},
    human::foresight::Foresight,
    limits::Instability,
    rules::AnyRules,
    score::DISC,
    search::{Aborted, Aim, Driver, Journal, Node, Root, Searcher, Selectivity},
};

#[derive(Clone)]
pub(crate) struct Deepening {
    search: Search,
    /// The search sees only this image. Moves are turned back as they are scored.
    image: Image,
    root: Root,
    plan: Plan,
    iteration: Iteration,
    /// Whether an earlier slice began the current iteration, which then continues without the check
    /// made between iterations.
    begun: bool,
    /// The moves that the current iteration has scored so far.
    scored: Vec<ScoredMove>,
    /// Where the last slice paused.
    journal: Option<Journal>,
    instability: Instability,
    /// What the iterations so far have shown to a persona.
    foresight: Foresight,
    report: Report,
}

impl Deepening {
    /// In a search to the end, noise can only choose between equal scores. That slows the proof, so
    /// noise is dropped above this many empty squares.
    const TIES_BROKEN_FROM: u32 = 14;

    pub fn new(search: Search) -> Self {
        Self::in_image(search, Image::nearest(search.position, Board::default()))
    }

    pub fn in_image(search: Search, image: Image) -> Self {
        let plan = Plan::new(&search);
        let (position, over) = (search.position, search.position.is_over());
        let chooser = search.character.filter(|_| !search.all_moves);
        let is_timed = search.limits.is_timed();
        let noise = |square| chooser.map_or(0, |it| it.noise(image.original(square), is_timed));
        let score = Score::from_discs(if over { position.final_score(position.turn()) } else { 0 });
        Self {
            search,
            image,
            root: Root::new(Node::new(image.position), image.moves_among(search.candidates), noise),
            plan,
            iteration: plan.first(),
            begun: false,
            scored: Vec::new(),
            journal: None,
            instability: Instability::default(),
            foresight: Foresight::BLIND,
            report: Report {
                moves: Vec::new(),
                score: if search.outcome_only { outcome(score) } else { score },
                depth: 0,
                exact: over,
                nodes: 0,
                stop_reason: if over { StopReason::Solved } else { StopReason::Running },
            },
        }
    }

    pub fn search(&self) -> &Search {
        &self.search
    }

    pub fn foresight(&self) -> &Foresight {
        &self.foresight
    }

    pub fn report(&self) -> &Report {
        &self.report
    }

    pub fn into_report(self) -> Report {
        self.report
    }

    /// Ends the search with a result from elsewhere.
    pub fn settle(&mut self, report: Report) {
        self.report = report;
    }

    fn iterate<K: Kernel>(&mut self, searcher: &mut Searcher<K>) -> Result<(), Aborted> {
        self.begun = true;
        searcher.set_selectivity(self.iteration.selectivity);
        if self.search.position.must_pass() {
            self.scored.push(self.score_pass(searcher)?);
        } else if self.search.all_moves {
            for square in self.root.moves.iter().skip(self.scored.len()) {
                let twin = self.scored_twin(self.image.original(square));
                self.scored.push(twin.map_or_else(|| self.score_move(searcher, square), Ok)?);
                searcher.checkpoint();
            }
        } else {
            let best = self.find_best_move(searcher)?;
            self.scored.push(best);
        }
        searcher.checkpoint();
        self.publish();
        Ok(())
    }

    fn find_best_move<K: Kernel>(
        &mut self,
        searcher: &mut Searcher<K>,
    ) -> Result<ScoredMove, Aborted> {
        let (aim, depth, root) =
            (self.aim(searcher.tuning()), self.iteration.depth, &mut self.root);
        let at_checkpoint = root.clone();
        let score = aim.seek(root.guess(), |window| searcher.search_root(root, window, depth));
        if score.is_err() && searcher.will_replay() {
            *root = at_checkpoint;
        }
        let score = score?;
        let (line, score) = (root.line(), Score(root.without_noise(score)));
        let proven = early_end::is_proven(self.image.position, depth, &line, score);
        Ok(self.scored_move(&line, score, proven))
    }

    fn score_move<K: Kernel>(
        &self,
        searcher: &mut Searcher<K>,
        square: Square,
    ) -> Result<ScoredMove, Aborted> {
        let child = searcher.child(&self.root.node, square);
        self.score_child(searcher, square.into(), &child, self.iteration.depth - 1)
    }

    fn score_pass<K: Kernel>(&self, searcher: &mut Searcher<K>) -> Result<ScoredMove, Aborted> {
        self.score_child(searcher, Move::Pass, &self.root.node.pass(), self.iteration.depth)
    }

    fn score_child<K: Kernel>(
        &self,
        searcher: &mut Searcher<K>,
        played: Move,
        child: &Node,
        depth: u32,
    ) -> Result<ScoredMove, Aborted> {
        let original = self.image.original_line(&[played])[0];
        let earlier = self.report.moves.iter().find(|scored| scored.played() == original);
        let guess = earlier.map(|earlier| -earlier.score.0);
        let score = Score(
            self.aim(searcher.tuning())
                .seek(guess, |window| searcher.pv_search(child, window, depth))?,
        );
        let replies = searcher.line(child);
        let after = self.image.position.play(played);
        let proven = after.is_ok_and(|after| early_end::is_proven(after, depth, &replies, score));
        Ok(self.scored_move(&[&[played], &replies[..]].concat(), -score, proven))
    }

    /// In a symmetric position, the result of a move that mirrors one already scored.
    fn scored_twin(&self, square: Square) -> Option<ScoredMove> {
        let position = self.search.position;
        let mut symmetries =
            Symmetry::ALL.into_iter().filter(|&it| position.transform(it) == position);
        symmetries.find_map(|symmetry| {
            let twin = Move::Place(position.transform_square(square, symmetry.inverse()));
            let scored = self.scored.iter().find(|scored| scored.played() == twin)?;
            Some(ScoredMove { line: transform_line(position, &scored.line, symmetry), ..*scored })
        })
    }

    /// Turns a `line` of the image into a result.
    fn scored_move(&self, line: &[Move], score: Score, ends_early: bool) -> ScoredMove {
        let is_sign = self.search.outcome_only && (ends_early || self.reaches_end());
        ScoredMove {
            line: self.image.original_line(line),
            score: if is_sign { outcome(score) } else { score },
            exact: ends_early || self.is_proof(),
        }
    }

    fn aim(&self, tuning: &Tuning) -> Aim {
        match self.reaches_end() {
            true if self.search.outcome_only => Aim::Outcome,
            true => Aim::FinalScore(self.rules()),
            false => Aim::Estimate {
                depth: self.iteration.depth,
                usual_change: scaled(2 * DISC, tuning.aspiration).max(1),
            },
        }
    }

    fn reaches_end(&self) -> bool {
        self.iteration.depth == self.root.node.empties
    }

    fn is_proof(&self) -> bool {
        self.reaches_end() && self.iteration.selectivity == Selectivity::NONE
    }

    /// Makes the completed iteration the result.
    fn publish(&mut self) {
        let mut moves = core::mem::take(&mut self.scored);
        moves.sort_by_key(|scored| Reverse(scored.score));
        if let Some(character) = self.search.character {
            character.choose(&mut moves, self.is_proof());
        }
        if let Some(persona) = self.search.persona {
            self.foresight.note(self.search.position, self.iteration.depth, &moves);
            persona.choose(&mut moves, &self.foresight);
        }
        let changed = self.report.best_move().is_some_and(|best| best != moves[0].played());
        self.instability = self.instability.after_iteration(changed);
        let (score, exact) = (moves[0].score, moves.iter().all(ScoredMove::is_exact));
        self.report = Report { moves, score, depth: self.iteration.depth, exact, ..self.report };
    }

    /// Takes the move of an interrupted iteration, if that has already beaten the last iteration's move.
    fn salvage(&mut self) {
        let Some(guess) = self.root.guess() else { return };
        let score = Score(self.root.without_noise(guess));
        let best = ScoredMove { exact: false, ..self.scored_move(&self.root.line(), score, false) };
        if self.report.best_move() != Some(best.played()) {
            (self.report.score, self.report.moves) = (best.score, vec![best]);
        }
    }

    /// Moves on to the next iteration, or says why there is none.
    fn proceed(&mut self) -> StopReason {
        let plays = self.search.character.is_some() || self.search.limits.is_on_clock();
        let forced = self.search.position.legal_moves().len() <= 1;
        match self.plan.after(self.iteration) {
            _ if self.report.exact => StopReason::Solved,
            None => StopReason::Depth,
            // A player wastes no time on a move that needs no thought.
            Some(_) if plays && forced && !self.search.is_repeatable() => StopReason::Time,
            Some(next) => {
                (self.iteration, self.begun) = (next, false);
                if self.reaches_end() && next.depth > Self::TIES_BROKEN_FROM {
                    self.root.silence();
                }
                StopReason::Running
            }
        }
    }
}

impl Driver for Deepening {
    fn rules(&self) -> AnyRules {
        AnyRules::of(self.image.position)
    }

    fn run<K: Kernel>(&mut self, searcher: &mut Searcher<K>) {
        searcher.resume(self.report.nodes, self.journal.take());
        while self.report.stop_reason == StopReason::Running {
            let is_first = self.report.moves.is_empty();
            let iterated = if is_first {
                searcher.uninterrupted(|searcher| self.iterate(searcher))
            } else {
                searcher.set_instability(self.instability);
                let allowed = if self.begun { Ok(()) } else { searcher.poll(true) };
                allowed.and_then(|()| self.iterate(searcher))
            };
            self.report.nodes = searcher.total_nodes();
            if iterated.is_err() {
                self.report.stop_reason = searcher.stop_reason();
                match self.report.stop_reason {
                    StopReason::Running => self.journal = searcher.take_journal(),
                    _ => self.salvage(),
                }
                return;
            }
            self.report.stop_reason = self.proceed();
            searcher.announce(&self.report);
        }
    }
}

fn outcome(score: Score) -> Score {
    Score::from_discs(score.0.signum())
}
