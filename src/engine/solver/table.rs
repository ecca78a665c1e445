//! The transposition table: bounds on the scores of positions already searched.
//!
//! An entry is one word, so threads can share a table without locks:
//!
//! ```text
//!   63                        18 17    12 11     6 5      0
//!  +----------------------------+--------+--------+--------+
//!  |           check            |  work  | lower  | upper  |
//!  +----------------------------+--------+--------+--------+
//! ```
//!
//! A key is multiplied by an odd number, which maps 56-bit keys one to one. The product's top
//! bits choose the bucket and its low 46 bits are the check. With at least 2,048 buckets the
//! two overlap, so together they identify the position, and the table is exact.

use std::{
    alloc::{self, Layout},
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

const FEWEST_BUCKETS: usize = 2048;
const LATE_DISCS: i32 = 24;
const LATE_BYTES: usize = 2 << 20;
pub const MULTIPLIER: u64 = 0x9E37_79B9_7F4A_7C15;
const CHECK: u64 = !0 << 18;
/// Bounds are stored as distances from this, so that a word of zeros says nothing.
const UNBOUNDED: i32 = 32;

/// The first entry keeps whichever took the most work; the second takes the rest.
#[repr(align(16))]
struct Bucket([AtomicU64; 2]);

const _: () = assert!(size_of::<Bucket>() == 16);

/// There was not enough memory for a solver's table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not enough memory for the solver's table")]
#[non_exhaustive]
pub struct OutOfMemory;

/// What is known of a score: it lies from `lower` to `upper`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub lower: i32,
    pub upper: i32,
}

/// Two tables in one. Late positions are many, cheap and soon of no more use, so they have a
/// part of their own that is small enough to stay in the processor's cache.
pub struct Table {
    early: Arc<Box<[Bucket]>>,
    late: Box<[Bucket]>,
}

/// Where a position belongs.
#[derive(Clone, Copy)]
pub struct Slot<'a> {
    bucket: &'a Bucket,
    check: u64,
}

impl Table {
    pub fn new(bytes: usize) -> Result<Self, OutOfMemory> {
        let late = LATE_BYTES.min(bytes / 2);
        Ok(Self { early: Arc::new(allocate(bytes - late)?), late: allocate(late)? })
    }

    /// A table for another thread, with the same early positions.
    #[cfg(feature = "cli")]
    pub fn share(&self) -> Result<Self, OutOfMemory> {
        Ok(Self { early: self.early.clone(), late: allocate(2 * LATE_BYTES)? })
    }

    pub fn clear(&self) {
        self.early
            .iter()
            .chain(&self.late)
            .flat_map(|bucket| &bucket.0)
            .for_each(|entry| entry.store(0, Relaxed));
    }

    #[inline(always)]
    pub fn slot(&self, key: u64, discs: i32) -> Slot<'_> {
        let buckets: &[Bucket] = if discs < LATE_DISCS { &self.early } else { &self.late };
        let hash = key.wrapping_mul(MULTIPLIER << 8);
        Slot {
            bucket: &buckets[(((hash >> 32) * buckets.len() as u64) >> 32) as usize],
            check: hash << 10,
        }
    }
}

#[expect(
    unsafe_code,
    reason = "safe Rust cannot ask for zeroed memory without either aborting or touching every page"
)]
fn allocate(bytes: usize) -> Result<Box<[Bucket]>, OutOfMemory> {
    let count = (bytes / size_of::<Bucket>()).clamp(FEWEST_BUCKETS, u32::MAX as usize);
    let layout = Layout::array::<Bucket>(count).map_err(|_| OutOfMemory)?;
    // SAFETY: the layout is not empty.
    let memory = unsafe { alloc::alloc_zeroed(layout) };
    if memory.is_null() {
        return Err(OutOfMemory);
    }
    #[cfg(target_os = "linux")]
    {
        const PAGE: usize = 4096;
        let skipped = memory.align_offset(PAGE);
        // SAFETY: the range lies within the allocation, and this advice changes none of its contents.
        unsafe {
            libc::madvise(
                memory.add(skipped).cast(),
                (layout.size() - skipped) / PAGE * PAGE,
                libc::MADV_HUGEPAGE,
            )
        };
    }
    // SAFETY: the memory is from the global allocator, has the layout of `count` buckets, and zeros are a valid bucket.
    Ok(unsafe { Box::from_raw(std::ptr::slice_from_raw_parts_mut(memory.cast(), count)) })
}

impl Slot<'_> {
    /// Starts fetching the bucket from memory, to be read a little later.
    #[inline(always)]
    #[cfg_attr(
        target_arch = "x86_64",
        expect(unsafe_code, reason = "the intrinsic takes a raw pointer")
    )]
    pub fn prefetch(self) {
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every x86-64 has SSE, and a prefetch has no effect that a program can see.
        unsafe {
            std::arch::x86_64::_mm_prefetch(
                std::ptr::from_ref(self.bucket).cast(),
                std::arch::x86_64::_MM_HINT_T0,
            );
        }
    }

    #[inline(always)]
    pub fn bounds(self) -> Bounds {
        let entry = self.entry();
        Bounds {
            lower: (entry >> 6 & 63) as i32 - UNBOUNDED,
            upper: UNBOUNDED - (entry & 63) as i32,
        }
    }

    /// About how many nodes its last search took.
    #[cfg(feature = "cli")]
    pub fn work(self) -> u64 {
        1 << (self.entry() >> 12 & 63)
    }

    #[inline(always)]
    fn entry(self) -> u64 {
        let [first, second] = [self.bucket.0[0].load(Relaxed), self.bucket.0[1].load(Relaxed)];
        let if_ours = |entry: u64, otherwise| {
            std::hint::select_unpredictable(entry & CHECK == self.check, entry, otherwise)
        };
        if_ours(first, if_ours(second, 0))
    }

    #[inline(always)]
    pub fn store(self, Bounds { lower, upper }: Bounds, nodes: u64) {
        let first = self.bucket.0[0].load(Relaxed);
        let (is_ours, first_work) = (first & CHECK == self.check, first >> 12 & 63);
        // A search that earlier ones have made short must not cost the position its place.
        let work = u64::from((nodes | 1).ilog2()).max(if is_ours { first_work } else { 0 });
        let entry = self.check
            | work << 12
            | ((lower + UNBOUNDED) as u64) << 6
            | (UNBOUNDED - upper) as u64;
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
