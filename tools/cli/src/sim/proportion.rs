//! A proportion, and its sampling error.

#![allow(clippy::float_arithmetic, reason = "these figures never reach the rules")]

use std::fmt;

#[derive(Clone, Copy)]
pub struct Proportion {
    pub part: u32,
    pub whole: u32,
}

impl Proportion {
    pub fn percent(self) -> f64 {
        100.0 * f64::from(self.part) / f64::from(self.whole.max(1))
    }

    /// Wilson's 95% interval, in percent. Unlike the usual one, it is not empty at 0 or at 100.
    pub fn interval(self) -> (f64, f64) {
        const Z: f64 = 1.96;
        let (count, share) = (f64::from(self.whole.max(1)), self.percent() / 100.0);
        let middle = share + Z * Z / (2.0 * count);
        let reach = Z * (share * (1.0 - share) / count + (Z / (2.0 * count)).powi(2)).sqrt();
        let scale = 100.0 / (1.0 + Z * Z / count);
        (((middle - reach) * scale).max(0.0), ((middle + reach) * scale).min(100.0))
    }
}

impl fmt::Display for Proportion {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (low, high) = self.interval();
        write!(out, "{:.1}% ({low:.1} to {high:.1})", self.percent())
    }
}

#[test]
fn the_interval_matches_known_values() {
    assert_eq!(Proportion { part: 50, whole: 100 }.to_string(), "50.0% (40.4 to 59.6)");
    assert_eq!(Proportion { part: 0, whole: 20 }.to_string(), "0.0% (0.0 to 16.1)");
}
