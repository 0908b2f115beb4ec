//! Times making and solving small caves, and caves with ten times the chambers.

use std::time::{Duration, Instant};

use hollowpack::cave::tester_cave::count_chambers;
use hollowpack::content::Content;
use hollowpack::dice::Seed;

const SEEDS: usize = 400;
/// Each size is a number of locks and a number of halls.
const SIZES: [(i32, i32); 2] = [(1, 2), (11, 29)];

fn main() {
    let content = Content::builtin();
    let mut results: [(Vec<usize>, Vec<Duration>); 2] = Default::default();
    for number in 0..SEEDS {
        let seed = Seed::new(&number.to_string()).expect("it is short enough");
        for ((locks, halls), (counts, times)) in SIZES.into_iter().zip(&mut results) {
            let start = Instant::now();
            counts.extend(count_chambers(&content, &seed, locks, halls));
            times.push(start.elapsed());
        }
    }
    let [small, large] = results.map(|(counts, mut times)| {
        times.sort();
        let (made, median) = (counts.len(), times[SEEDS / 2]);
        let mean = counts.iter().sum::<usize>() / made;
        println!("{mean} chambers: {median:?} at the median, and {made} of {SEEDS} were made");
        median
    });
    println!("{:.1} times the time", large.div_duration_f64(small));
}
