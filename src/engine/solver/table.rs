//! The transposition table: a cache of score bounds for positions already searched.
//!
//! An entry is one `u64`, so threads can share a table without locks:
//!
//! ```text
//!   63                        18 17    12 11     6 5      0
//!  +----------------------------+--------+--------+--------+
//!  |           check            |  work  | lower  | upper  |
//!  +----------------------------+--------+--------+--------+
//! ```
//!
//! `work` is log2 of the number of nodes that the search took.
//!
//! A key is hashed by multiplying it by an odd number, which is a bijection on 56-bit keys. The
//! product's top bits choose the bucket, and its low 46 bits are the check. With at least 2,048
//! buckets the two overlap, so together they identify the position and there are no false hits.

use std::{
    alloc::{self, Layout},
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

const MIN_BUCKETS: usize = 2048;
/// Positions with at least this many discs go in the small `late` table.
const LATE_DISCS: i32 = 24;
const LATE_BYTES: usize = 2 << 20;
pub const MULTIPLIER: u64 = 0x9E37_79B9_7F4A_7C15;
const CHECK_MASK: u64 = !0 << 18;
/// Bounds are stored as distances from plus or minus this value, so an all-zero entry means
/// "unknown".
const UNBOUNDED: i32 = 32;

/// Two entries. The first keeps the result that took the most work; the second is always replaced.
#[repr(align(16))]
struct TableBucket([AtomicU64; 2]);

const _: () = assert!(size_of::<TableBucket>() == 16);

/// There was not enough memory for a solver's table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not enough memory for the solver's table")]
#[non_exhaustive]
pub struct OutOfMemory;

/// Inclusive lower and upper bounds on a score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub lower: i32,
    pub upper: i32,
}

/// A transposition table in two parts. Late positions are numerous, cheap and useful only briefly,
/// so they have a separate part that is small enough to stay in the CPU cache.
pub struct TranspositionTable {
    early: Arc<Box<[TableBucket]>>,
    late: Box<[TableBucket]>,
}

/// A handle to one position's place in the table.
#[derive(Clone, Copy)]
pub struct TableSlot<'a> {
    bucket: &'a TableBucket,
    check: u64,
}

impl TranspositionTable {
    pub fn new(bytes: usize) -> Result<Self, OutOfMemory> {
        let late = LATE_BYTES.min(bytes / 2);
        Ok(Self { early: Arc::new(allocate(bytes - late)?), late: allocate(late)? })
    }

    /// Creates a table for another thread. It shares the `early` part and has its own `late` part.
    #[cfg(feature = "cli")]
    pub fn share(&self) -> Result<Self, OutOfMemory> {
        Ok(Self { early: self.early.clone(), late: allocate(2 * LATE_BYTES)? })
    }

    pub fn clear(&self) {
        for bucket in self.early.iter().chain(&self.late) {
            bucket.0.iter().for_each(|entry| entry.store(0, Relaxed));
        }
    }

    #[inline(always)]
    pub fn slot(&self, key: u64, discs: i32) -> TableSlot<'_> {
        let buckets: &[TableBucket] = if discs < LATE_DISCS { &self.early } else { &self.late };
        let hash = key.wrapping_mul(MULTIPLIER << 8);
        let index = ((hash >> 32) * buckets.len() as u64) >> 32;
        TableSlot { bucket: &buckets[index as usize], check: hash << 10 }
    }
}

#[expect(
    unsafe_code,
    reason = "safe Rust cannot ask for zeroed memory without either aborting or touching every page"
)]
fn allocate(bytes: usize) -> Result<Box<[TableBucket]>, OutOfMemory> {
    let count = (bytes / size_of::<TableBucket>()).clamp(MIN_BUCKETS, u32::MAX as usize);
    let layout = Layout::array::<TableBucket>(count).map_err(|_| OutOfMemory)?;
    // SAFETY: the layout's size is not zero.
    let memory = unsafe { alloc::alloc_zeroed(layout) };
    if memory.is_null() {
        return Err(OutOfMemory);
    }
    #[cfg(target_os = "linux")]
    {
        const PAGE: usize = 4096;
        let skipped = memory.align_offset(PAGE);
        let length = (layout.size() - skipped) / PAGE * PAGE;
        // SAFETY: the range is within the allocation, and this advice doesn't change its contents.
        unsafe { libc::madvise(memory.add(skipped).cast(), length, libc::MADV_HUGEPAGE) };
    }
    // SAFETY: the memory is from the global allocator and has the layout of `count` buckets, and an
    // all-zero bucket is valid.
    Ok(unsafe { Box::from_raw(std::ptr::slice_from_raw_parts_mut(memory.cast(), count)) })
}

impl TableSlot<'_> {
    /// Starts loading the bucket into the CPU cache. Does nothing except on x86-64.
    #[inline(always)]
    #[cfg_attr(
        target_arch = "x86_64",
        expect(unsafe_code, reason = "the intrinsic takes a raw pointer")
    )]
    pub fn prefetch(self) {
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every x86-64 has SSE, and a prefetch has no observable effect.
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch(std::ptr::from_ref(self.bucket).cast(), _MM_HINT_T0);
        }
    }

    #[inline(always)]
    pub fn bounds(self) -> Bounds {
        let entry = self.entry();
        let (lower, upper) = ((entry >> 6 & 63) as i32, (entry & 63) as i32);
        Bounds { lower: lower - UNBOUNDED, upper: UNBOUNDED - upper }
    }

    /// Roughly how many nodes the position's search took.
    #[cfg(feature = "cli")]
    pub fn work(self) -> u64 {
        1 << (self.entry() >> 12 & 63)
    }

    #[inline(always)]
    fn entry(self) -> u64 {
        let [first, second] = [self.bucket.0[0].load(Relaxed), self.bucket.0[1].load(Relaxed)];
        let if_ours = |entry: u64, otherwise| {
            std::hint::select_unpredictable(entry & CHECK_MASK == self.check, entry, otherwise)
        };
        if_ours(first, if_ours(second, 0))
    }

    /// Stores bounds that took `nodes` nodes to prove.
    #[inline(always)]
    pub fn store(self, Bounds { lower, upper }: Bounds, nodes: u64) {
        let first = self.bucket.0[0].load(Relaxed);
        let (is_ours, first_work) = (first & CHECK_MASK == self.check, first >> 12 & 63);
        // Never lower an entry's work: a re-search is cheap only because of earlier results, and
        // shouldn't get the entry evicted.
        let work = u64::from((nodes | 1).ilog2()).max(if is_ours { first_work } else { 0 });
        let bounds = ((lower + UNBOUNDED) as u64) << 6 | (UNBOUNDED - upper) as u64;
        let entry = self.check | work << 12 | bounds;
        if work >= first_work {
            self.bucket.0[0].store(entry, Relaxed);
            if !is_ours {
                self.bucket.0[1].store(first, Relaxed);
            }
        } else {
            self.bucket.0[1].store(entry, Relaxed);
        }
    }
}
