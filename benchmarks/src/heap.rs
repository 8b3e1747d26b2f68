//! Measures the most memory that some work has in use at once.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

#[global_allocator]
static HEAP: Counting = Counting;

thread_local! {
    /// The bytes in use and the most so far, while they are counted.
    static BYTES: Cell<Option<(isize, isize)>> = const { Cell::new(None) };
}

struct Counting;

fn count(change: isize) {
    if let Some((now, most)) = BYTES.get() {
        BYTES.set(Some((now + change, most.max(now + change))));
    }
}

// SAFETY: every call is passed on to the system's allocator as it is.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(layout.size() as isize);
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        count(layout.size() as isize);
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn realloc(&self, pointer: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        count(size as isize - layout.size() as isize);
        unsafe { System.realloc(pointer, layout, size) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        count(-(layout.size() as isize));
        unsafe { System.dealloc(pointer, layout) }
    }
}

pub fn peak_megabytes<T>(work: impl FnOnce() -> T) -> f64 {
    BYTES.set(Some((0, 0)));
    let _kept = work();
    BYTES.take().map_or(0.0, |bytes| bytes.1 as f64 / 1e6)
}
