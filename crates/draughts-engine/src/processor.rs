//! The instructions that not every processor has, chosen at run time so that one program runs
//! everywhere. This is the project's only unsafe code; `docs/en/figures.md` has what it gains.
#![allow(unsafe_code)]

/// What the processor in use can do.
#[derive(Clone, Copy)]
pub struct Processor {
    /// Whether it has every feature that [`with_modern_instructions`] enables.
    #[cfg(target_arch = "x86_64")]
    is_modern: bool,
}

impl Processor {
    /// Asks the processor.
    pub fn detect() -> Self {
        Self {
            #[cfg(target_arch = "x86_64")]
            is_modern: is_x86_feature_detected!("avx2")
                && is_x86_feature_detected!("bmi1")
                && is_x86_feature_detected!("bmi2")
                && is_x86_feature_detected!("popcnt"),
        }
    }

    /// Does some work with the best instructions at hand. They reach only what is inlined into it.
    #[inline(always)]
    pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[cfg(target_arch = "x86_64")]
        if self.is_modern {
            // SAFETY: only `detect` sets `is_modern`, and it has found each of the features.
            return unsafe { with_modern_instructions(work) };
        }
        with_common_instructions(work)
    }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
#[inline(never)]
fn with_modern_instructions<T>(work: impl FnOnce() -> T) -> T {
    work()
}

#[inline(never)]
fn with_common_instructions<T>(work: impl FnOnce() -> T) -> T {
    work()
}

/// Starts to bring something into the cache, where the processor can be asked to.
#[inline(always)]
pub(crate) fn prefetch<T>(_wanted: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 has SSE, and a prefetch changes nothing that a program can see.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(_wanted).cast());
    }
}
