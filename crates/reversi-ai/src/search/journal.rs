//! How a search that was paused carries on exactly where it left off.
//!
//! Pausing unwinds the recursion. The journal keeps what the nodes on the current path had learned:
//! what the table told them, and the scores of their finished children. The next slice replays that,
//! which leads it down the same path with no searching, whatever has become of the table since.

use alloc::vec::Vec;

use reversi_core::{Move, kernel::Kernel};

use super::{
    node::Window,
    searcher::{Aborted, Searcher},
};
use crate::{
    board::Board,
    table::{Entry, TranspositionTable},
};

/// The arguments of one search of one node.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Call {
    pub board: Board,
    pub window: Window,
    pub depth: u32,
    /// Which of the searcher's lines it writes, if it does more than return a score.
    pub line: Option<usize>,
}

impl Call {
    #[inline(always)]
    pub fn null_window(board: Board, alpha: i32, depth: u32) -> Self {
        Self { board, window: Window { alpha, beta: alpha + 1 }, depth, line: None }
    }
}

#[derive(Clone)]
enum Step {
    Probed(Board, Option<Entry>),
    Begun(Call),
    /// This replaces `Begun` and all that followed it, so the journal is as short as the path.
    Finished(Call, i32, Vec<Move>),
}

#[derive(Clone, Default)]
pub(crate) struct Journal {
    steps: Vec<Step>,
    /// The steps that this slice has passed, by taking them or by replaying them.
    passed: usize,
    /// While replaying, the count of nodes at the pause.
    paused_at: Option<u64>,
}

impl Journal {
    pub fn rewind(&mut self, nodes: u64) {
        (self.passed, self.paused_at) = (0, Some(nodes));
    }

    pub fn clear(&mut self) {
        self.steps.clear();
        self.passed = 0;
    }

    pub fn is_replaying(&self) -> bool {
        self.paused_at.is_some()
    }

    /// Ends the replay if no step is left, and then returns the count of nodes to go on from.
    pub fn catch_up(&mut self) -> Option<u64> {
        self.paused_at.take_if(|_| self.passed == self.steps.len())
    }

    #[inline(never)]
    fn probe(&mut self, table: &TranspositionTable, board: Board) -> Option<Entry> {
        if let Some(&Step::Probed(probed, entry)) = self.steps.get(self.passed)
            && probed == board
        {
            self.passed += 1;
            return entry;
        }
        let entry = table.probe(board);
        self.record(Step::Probed(board, entry));
        entry
    }

    /// Returns the score, and restores the line, if an earlier slice finished this call.
    #[inline(never)]
    fn begin(&mut self, call: Call, lines: &mut [Vec<Move>]) -> Option<i32> {
        match self.steps.get(self.passed) {
            Some(Step::Finished(earlier, score, line)) if *earlier == call => {
                if let Some(index) = call.line {
                    lines[index].clone_from(line);
                }
                self.passed += 1;
                return Some(*score);
            }
            Some(Step::Begun(earlier)) if *earlier == call => self.passed += 1,
            _ => self.record(Step::Begun(call)),
        }
        None
    }

    #[inline(never)]
    fn finish(&mut self, score: i32, lines: &[Vec<Move>]) {
        while self.passed > 0 {
            self.passed -= 1;
            if let Step::Begun(call) = self.steps[self.passed] {
                let line = call.line.map_or_else(Vec::new, |index| lines[index].clone());
                return self.record(Step::Finished(call, score, line));
            }
        }
    }

    /// An engine with other weights strays from the journal, and so drops the rest of it here.
    fn record(&mut self, step: Step) {
        self.steps.truncate(self.passed);
        self.steps.push(step);
        self.passed += 1;
    }
}

impl<K: Kernel> Searcher<'_, '_, K> {
    /// What the table knows of `board`, or knew when an earlier slice came this way.
    #[inline(always)]
    pub(super) fn probe(&mut self, board: Board) -> Option<Entry> {
        match &mut self.journal {
            None => self.table.probe(board),
            Some(journal) => journal.probe(self.table, board),
        }
    }

    /// Runs `search`, unless an earlier slice has finished it.
    #[inline(always)]
    pub(super) fn once(
        &mut self,
        call: Call,
        search: impl FnOnce(&mut Self) -> Result<i32, Aborted>,
    ) -> Result<i32, Aborted> {
        if let Some(journal) = &mut self.journal
            && let Some(score) = journal.begin(call, &mut self.lines)
        {
            return Ok(score);
        }
        let score = search(self)?;
        if let Some(journal) = &mut self.journal {
            journal.finish(score, &self.lines);
        }
        Ok(score)
    }
}
