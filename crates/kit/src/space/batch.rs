//! A list for loops in which no branch could be foreseen.

pub(super) const BATCH: usize = 256;

/// A short list that is filled and thinned without a branch.
pub(super) struct Batch<T> {
    pub items: [T; BATCH],
    pub count: usize,
}

impl<T: Copy + Default> Default for Batch<T> {
    fn default() -> Self {
        Self { items: [T::default(); BATCH], count: 0 }
    }
}

impl<T: Copy> Batch<T> {
    #[inline(always)]
    pub fn add_if(&mut self, is_wanted: bool, item: T) {
        self.items[self.count % BATCH] = item;
        self.count += usize::from(is_wanted);
    }

    #[inline(always)]
    pub fn keep(&mut self, mut is_wanted: impl FnMut(&mut T) -> bool) {
        for index in 0..std::mem::take(&mut self.count) {
            let mut item = self.items[index % BATCH];
            self.add_if(is_wanted(&mut item), item);
        }
    }
}
