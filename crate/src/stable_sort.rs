//! Stable sorting that shares one copy of the algorithm. The standard library's is compiled again
//! for each call site, which came to a twelfth of the wasm.

use std::cmp::Ordering;

/// Use these in place of `sort_by` and `sort_by_key`.
pub trait StableSort<T> {
    fn stable_sort_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    fn stable_sort_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        self.stable_sort_by(|a, b| key(a).cmp(&key(b)));
    }
}

impl<T> StableSort<T> for [T] {
    fn stable_sort_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        if self.len() < 2 {
            return;
        }
        let sources = swaps(self.len(), &|a, b| compare(&self[a], &self[b]));
        sources.into_iter().enumerate().for_each(|(place, source)| self.swap(place, source));
    }
}

/// For each index in turn, the index to swap it with.
#[inline(never)]
fn swaps(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources: Vec<usize> = (0..length).collect();
    sources.sort_unstable_by(|&a, &b| compare(a, b).then(a.cmp(&b)));
    for place in 0..length {
        // An element at an earlier index has been swapped away by now, so follow it.
        while sources[place] < place {
            sources[place] = sources[sources[place]];
        }
    }
    sources
}

#[cfg(all(test, not(target_arch = "wasm32")))]
proptest::proptest! {
    #![proptest_config(crate::game::tests::seeded(200))]

    #[test]
    fn it_sorts_as_the_standard_library_does(mut pairs: Vec<(u8, u8)>) {
        let mut expected = pairs.clone();
        expected.sort_by_key(|pair| pair.0 % 7);
        pairs.stable_sort_by_key(|pair| pair.0 % 7);
        assert_eq!(pairs, expected);
    }
}
