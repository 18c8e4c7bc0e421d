//! Zeroed memory in cache lines, which the system maps only as it is touched.
#![allow(unsafe_code)]

use alloc::{
    alloc::{Layout, alloc_zeroed, handle_alloc_error},
    boxed::Box,
};
use core::{ptr, sync::atomic::Ordering::Relaxed};

use portable_atomic::AtomicU64;

const WORDS: usize = 8;
const LINE_BYTES: usize = WORDS * 8;
const MIN_LINES: usize = 64;

pub(crate) type CacheLine = [AtomicU64; WORDS];

pub(crate) struct CacheLines {
    /// Asking the allocator for alignment would make it write every zero itself, so there is a
    /// spare line's worth of words to skip into.
    words: Box<[AtomicU64]>,
    skipped: usize,
    len: usize,
}

impl CacheLines {
    pub fn new(bytes: usize) -> Self {
        // Indexing uses 32 bits of a hash.
        let mut len = (bytes / LINE_BYTES).clamp(MIN_LINES, u32::MAX as usize);
        let words = loop {
            match zeroed_words((len + 1) * WORDS) {
                Some(words) => break words,
                None if len > MIN_LINES => len /= 2,
                None => handle_alloc_error(Layout::new::<[CacheLine; MIN_LINES]>()),
            }
        };
        ask_for_huge_pages(&words);
        let skipped = words.as_ptr().addr().wrapping_neg() % LINE_BYTES / 8;
        Self { words, skipped, len }
    }

    /// The line chosen by the high bits of `hash`.
    #[inline(always)]
    pub fn get(&self, hash: u64) -> &CacheLine {
        let index = (((hash >> 32) * self.len as u64) >> 32) as usize;
        &self.words[self.skipped..].as_chunks().0[index]
    }

    pub fn clear(&mut self) {
        self.words.fill_with(AtomicU64::default);
    }
}

impl Clone for CacheLines {
    fn clone(&self) -> Self {
        let copy = Self::new(self.len * LINE_BYTES);
        for (to, from) in copy.words[copy.skipped..].iter().zip(&self.words[self.skipped..]) {
            to.store(from.load(Relaxed), Relaxed);
        }
        copy
    }
}

fn zeroed_words(count: usize) -> Option<Box<[AtomicU64]>> {
    let layout = Layout::array::<AtomicU64>(count).ok().filter(|layout| layout.size() > 0)?;
    // SAFETY: the layout is not empty and is that of the boxed slice; zero bits are an atomic 0.
    unsafe {
        let start = alloc_zeroed(layout).cast::<AtomicU64>();
        (!start.is_null()).then(|| Box::from_raw(ptr::slice_from_raw_parts_mut(start, count)))
    }
}

/// Random access to a large table otherwise misses the address cache nearly every time.
#[cfg(all(feature = "std", target_os = "linux"))]
fn ask_for_huge_pages(words: &[AtomicU64]) {
    const HUGE_PAGE: usize = 2 << 20;
    let before_page = words.as_ptr().addr().wrapping_neg() % HUGE_PAGE / 8;
    if let Some(pages) = words.get(before_page..).filter(|rest| size_of_val(*rest) >= HUGE_PAGE) {
        let bytes = size_of_val(pages) / HUGE_PAGE * HUGE_PAGE;
        // SAFETY: the range is ours, and this advice changes no contents. A refusal is harmless.
        unsafe { libc::madvise(pages.as_ptr().cast_mut().cast(), bytes, libc::MADV_HUGEPAGE) };
    }
}

#[cfg(not(all(feature = "std", target_os = "linux")))]
fn ask_for_huge_pages(_: &[AtomicU64]) {}

/// Starts loading `value` into the processor's cache.
#[inline(always)]
pub fn prefetch<T>(value: *const T) {
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    // SAFETY: SSE is enabled, and a prefetch of any address has no effect that a program sees.
    unsafe {
        use core::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch(value.cast(), _MM_HINT_T0);
    }
    let _ = value;
}
