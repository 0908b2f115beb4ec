//! Times making and solving small caves, and caves with ten times the chambers.

use std::time::{Duration, Instant};

use hollowpack::cave::specimen::chambers;
use hollowpack::content::Content;
use hollowpack::dice::Seed;

const SEEDS: usize = 400;
/// Locks and halls.
const SIZES: [(i32, i32); 2] = [(1, 2), (11, 29)];

fn main() {
    let content = Content::builtin();
    let mut results: [(usize, Vec<Duration>); 2] = Default::default();
    for number in 0..SEEDS {
        let seed = Seed::new(&number.to_string()).expect("it is short enough");
        for ((locks, halls), (count, times)) in SIZES.into_iter().zip(&mut results) {
            let start = Instant::now();
            *count +=
                chambers(&content, &seed, locks, halls).expect("a cave of this size can be made");
            times.push(start.elapsed());
        }
    }
    let [small, large] = results.map(|(count, mut times)| {
        times.sort();
        println!("{} chambers: {:?} at the median", count / SEEDS, times[SEEDS / 2]);
        times[SEEDS / 2]
    });
    println!("{:.1} times the time", large.div_duration_f64(small));
}
