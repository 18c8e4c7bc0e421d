//! Young Brothers Wait (Feldmann and others, 1989): once a node's first move has failed to cut off,
//! the rest are offered to all threads. An idle thread takes the deepest offer. A thread that waits
//! for its own offer to finish works only inside that subtree.

use alloc::sync::Arc;
use core::{mem::replace, time::Duration};

use reversi_core::{Square, kernel::Kernel};

use super::{
    move_picker::{Candidate, MovePicker},
    node::Node,
    searcher::{Aborted, Searcher},
    thread_pool::{PoolMember, Split, Terms},
};

impl<'a, K: Kernel> Searcher<'a, '_, K> {
    /// Whether a node's remaining `moves` are many and large enough to pay for offering them.
    #[inline(always)]
    pub(super) fn should_split(&self, node: &Node, moves: &MovePicker, depth: u32) -> bool {
        let least = if depth == node.empties { 14 } else { 6 };
        self.member.is_some() && depth >= least && moves.0.len() > 1
    }

    /// Searches the rest of `moves` with whoever is free, until one beats `alpha`. Returns the best.
    /// If that beats `alpha`, all the others go back into `moves`, even those already searched.
    pub(super) fn split(
        &mut self,
        node: &Node,
        moves: &mut MovePicker,
        alpha: i32,
        depth: u32,
    ) -> Result<(Candidate, i32), Aborted> {
        let terms = Terms { alpha, depth, selectivity: self.selectivity };
        let split = Arc::new(Split::new(*node, terms, moves.collect(), self.member().task.clone()));
        self.member().offer(&split);
        self.work_on(&split);
        let result = self.await_result(&split);
        self.member().withdraw();

        let (score, square) = result?;
        if score > alpha {
            moves.0.extend(split.candidates.iter().copied().filter(|other| other.square != square));
        }
        Ok((Candidate::new(self.kernel, node.board, square), score))
    }

    /// A helper's part in one search or slice.
    pub(super) fn serve(&mut self) {
        let mut idleness = Idleness::default();
        while !self.member().is_dismissed() {
            self.help(None, &mut idleness);
        }
    }

    fn await_result(&mut self, split: &Split) -> Result<(i32, Square), Aborted> {
        let mut idleness = Idleness::default();
        loop {
            if let Some(result) = split.result() {
                return Ok(result);
            }
            if self.member().is_needless() {
                return Err(Aborted);
            }
            self.poll(false)?;
            self.help(Some(split), &mut idleness);
        }
    }

    /// Does one piece of another thread's work, or else waits a moment.
    fn help(&mut self, within: Option<&Split>, idleness: &mut Idleness) {
        let offers_made = self.member().offers_made();
        if idleness.searched_offers != Some(offers_made) {
            if let Some(split) = self.member().find_work(within) {
                self.work_on(&split);
                self.total_nodes();
                *idleness = Idleness::default();
                return;
            }
            idleness.searched_offers = Some(offers_made);
        }
        idleness.pause();
    }

    fn work_on(&mut self, split: &Arc<Split>) {
        let outer_task = self.member().task.replace(Arc::clone(split));
        let Terms { alpha, depth, selectivity } = split.terms;
        let outer_selectivity = replace(&mut self.selectivity, selectivity);
        while let Some(candidate) = split.take() {
            match self.late_move(&split.node, candidate, alpha, depth) {
                Ok(score) => split.record(candidate.square, score),
                Err(Aborted) => break,
            }
        }
        self.selectivity = outer_selectivity;
        self.member().task = outer_task;
    }

    fn member(&mut self) -> &mut PoolMember<'a> {
        self.member.as_mut().expect("only the members of a pool split or help")
    }
}

#[derive(Default)]
struct Idleness {
    /// How many offers had been made when this thread last looked and found no work.
    searched_offers: Option<usize>,
    pauses: u32,
}

impl Idleness {
    /// Work usually comes within microseconds. If not, there may be more threads than cores, or
    /// the caller's monitor may be holding up the search.
    fn pause(&mut self) {
        self.pauses = self.pauses.saturating_add(1);
        match self.pauses {
            ..200 => core::hint::spin_loop(),
            200..10_000 => std::thread::yield_now(),
            _ => std::thread::sleep(Duration::from_micros(100)),
        }
    }
}
