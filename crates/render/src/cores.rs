//! Work that is shared among the processor's cores. A browser has one.

use std::sync::atomic::{AtomicUsize, Ordering};

/// What `make` gives for each number below `count`, in order.
pub(crate) fn each<T: Send>(count: usize, make: impl Fn(usize) -> T + Sync) -> Vec<T> {
    if cfg!(target_family = "wasm") {
        return (0..count).map(make).collect();
    }
    // Some take a thousand times as long as others, so each core takes the next when it is free.
    let next = AtomicUsize::new(0);
    let work = || {
        let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        Vec::from_iter(
            numbers.take_while(|&number| number < count).map(|number| (number, make(number))),
        )
    };
    let cores = std::thread::available_parallelism().map_or(1, usize::from).min(count);
    let mut made = std::thread::scope(|scope| {
        let others: Vec<_> = (1..cores).map(|_| scope.spawn(work)).collect();
        let mut made = work();
        made.extend(
            others.into_iter().flat_map(|other| other.join().expect("a thread has panicked")),
        );
        made
    });
    made.sort_unstable_by_key(|item| item.0);
    made.into_iter().map(|item| item.1).collect()
}
