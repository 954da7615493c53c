//! Memory for large tables, straight from the system, which gets it back. An allocator would keep
//! a table's worth for every thread that ever made one.

use memmap2::MmapMut;

/// So many bytes of zeros. Like any allocation, it panics if memory has run out.
pub(crate) fn zeroed(bytes: usize) -> MmapMut {
    let pages = MmapMut::map_anon(bytes).expect("there is memory for a table");
    // With small pages, most probes of a large table would miss the address cache.
    #[cfg(target_os = "linux")]
    pages.advise(memmap2::Advice::HugePage).ok();
    pages
}
