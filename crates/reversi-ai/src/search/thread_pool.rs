//! What the threads of one search share: the nodes whose moves are on offer.

use alloc::{sync::Arc, vec::Vec};
use core::sync::atomic::{
    AtomicBool, AtomicI32, AtomicUsize,
    Ordering::{Acquire, Relaxed, Release},
};
use std::sync::{Mutex, MutexGuard, PoisonError};

use portable_atomic::AtomicU64;
use reversi_core::Square;

use super::{move_picker::Candidate, node::Node, pruning::Selectivity};
use crate::score::INFINITE;

/// Keeps what one thread writes off the cache lines that others read.
#[derive(Default)]
#[repr(align(128))]
struct Padded<T>(T);

pub(super) struct ThreadPool {
    /// Each thread's open splits, nearest the root first.
    offers: Vec<Padded<Mutex<Vec<Arc<Split>>>>>,
    /// Counts the offers ever made, so that idle threads can wait without locking.
    offers_made: Padded<AtomicUsize>,
    nodes: Padded<AtomicU64>,
    dismissed: AtomicBool,
}

impl ThreadPool {
    pub fn new(threads: usize) -> Self {
        Self {
            offers: (0..threads).map(|_| Padded::default()).collect(),
            offers_made: Padded::default(),
            nodes: Padded::default(),
            dismissed: AtomicBool::new(false),
        }
    }

    pub fn member(&self, thread: usize) -> PoolMember<'_> {
        PoolMember { pool: self, thread, task: None, shared_nodes: 0 }
    }

    /// Tells the helpers that the search is over.
    pub fn dismiss(&self) {
        self.dismissed.store(true, Relaxed);
    }

    fn offers(&self, thread: usize) -> MutexGuard<'_, Vec<Arc<Split>>> {
        self.offers[thread].0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// One thread's place in a pool.
pub(super) struct PoolMember<'a> {
    pool: &'a ThreadPool,
    thread: usize,
    /// The innermost split that this thread is searching a move of.
    pub task: Option<Arc<Split>>,
    shared_nodes: u64,
}

impl PoolMember<'_> {
    /// Whether what this thread is searching can no longer matter.
    #[inline(always)]
    pub fn is_needless(&self) -> bool {
        self.is_dismissed() || self.task.as_ref().is_some_and(|task| task.is_needless())
    }

    #[inline(always)]
    pub fn is_dismissed(&self) -> bool {
        self.pool.dismissed.load(Relaxed)
    }

    /// Adds this thread's new nodes to the pool's count, and returns that.
    pub fn share_nodes(&mut self, own_nodes: u64) -> u64 {
        let new = own_nodes - core::mem::replace(&mut self.shared_nodes, own_nodes);
        self.pool.nodes.0.fetch_add(new, Relaxed) + new
    }

    pub fn offer(&self, split: &Arc<Split>) {
        self.pool.offers(self.thread).push(Arc::clone(split));
        self.pool.offers_made.0.fetch_add(1, Release);
    }

    /// Closes this thread's latest offer.
    pub fn withdraw(&self) {
        if let Some(split) = self.pool.offers(self.thread).pop() {
            split.closed.store(true, Relaxed);
        }
    }

    pub fn offers_made(&self) -> usize {
        self.pool.offers_made.0.load(Acquire)
    }

    /// The largest piece of work on offer, within the subtree of `within` if that is given.
    pub fn find_work(&self, within: Option<&Split>) -> Option<Arc<Split>> {
        let suits = |split: &&Arc<Split>| {
            split.has_untaken_moves()
                && !split.is_needless()
                && within.is_none_or(|top| split.lineage().any(|above| core::ptr::eq(above, top)))
        };
        let others = (0..self.pool.offers.len()).filter(|&thread| thread != self.thread);
        let largest_of = |thread| self.pool.offers(thread).iter().find(suits).cloned();
        others.filter_map(largest_of).max_by_key(|split| split.terms.depth)
    }
}

/// How each move of a split is to be searched.
#[derive(Clone, Copy)]
pub(super) struct Terms {
    pub alpha: i32,
    pub depth: u32,
    pub selectivity: Selectivity,
}

/// A node whose remaining moves any thread may take, and search with a null window.
pub(super) struct Split {
    pub node: Node,
    pub terms: Terms,
    pub candidates: Vec<Candidate>,
    parent: Option<Arc<Split>>,
    /// Set by a cut-off, or when the owner leaves.
    closed: AtomicBool,
    progress: Padded<Progress>,
}

struct Progress {
    taken: AtomicUsize,
    finished: AtomicUsize,
    /// The best score times 64, plus its square.
    best: AtomicI32,
}

impl Split {
    pub fn new(
        node: Node,
        terms: Terms,
        candidates: Vec<Candidate>,
        parent: Option<Arc<Self>>,
    ) -> Self {
        let best = AtomicI32::new(-INFINITE * 64);
        let progress = Padded(Progress { taken: 0.into(), finished: 0.into(), best });
        Self { node, terms, candidates, parent, closed: false.into(), progress }
    }

    pub fn take(&self) -> Option<Candidate> {
        let index = self.progress.0.taken.fetch_add(1, Relaxed);
        self.candidates.get(index).copied().filter(|_| !self.closed.load(Relaxed))
    }

    pub fn record(&self, square: Square, score: i32) {
        self.progress.0.best.fetch_max(score * 64 + square.index() as i32, Relaxed);
        self.progress.0.finished.fetch_add(1, Release);
        if score > self.terms.alpha {
            self.closed.store(true, Relaxed);
        }
    }

    /// The best score and its move, once one has cut off or all are in.
    pub fn result(&self) -> Option<(i32, Square)> {
        let all_in = self.progress.0.finished.load(Acquire) == self.candidates.len();
        let best = self.progress.0.best.load(Relaxed);
        let (score, square) = (best.div_euclid(64), Square::ALL[best.rem_euclid(64) as usize]);
        (all_in || score > self.terms.alpha).then_some((score, square))
    }

    fn has_untaken_moves(&self) -> bool {
        self.progress.0.taken.load(Relaxed) < self.candidates.len()
    }

    #[inline(always)]
    fn is_needless(&self) -> bool {
        self.lineage().any(|split| split.closed.load(Relaxed))
    }

    /// This split and those above it.
    #[inline(always)]
    fn lineage(&self) -> impl Iterator<Item = &Self> {
        core::iter::successors(Some(self), |split| split.parent.as_deref())
    }
}
