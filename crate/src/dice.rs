//! Seeds, and the random streams drawn from them. Each purpose has its own stream, which is the
//! same on every machine.

use std::fmt;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use crate::lookalike;

/// The text that decides a run, folded so that seeds that look alike are one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Seed(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeedTooLong;

impl Seed {
    /// A daily run's seed is this, and then the date.
    pub const DAILY_PREFIX: &str = "daily-";

    pub const MAX_CHARS: usize = 64;

    pub fn new(text: &str) -> Result<Self, SeedTooLong> {
        // A link with an empty seed starts a random run, so a seed of only invisible characters is
        // not folded to nothing.
        let folded = Some(lookalike::fold(text)).filter(|folded| !folded.is_empty());
        let folded = folded.unwrap_or_else(|| text.trim().to_owned());
        if text.trim().chars().count().min(folded.chars().count()) > Self::MAX_CHARS {
            return Err(SeedTooLong);
        }
        // Folding can lengthen a seed, and it must be accepted again as it is shown.
        Ok(Self(folded.chars().take(Self::MAX_CHARS).collect::<String>().trim_end().to_owned()))
    }

    /// A new seed from the system's entropy, short enough to read aloud.
    pub fn fresh() -> Result<Self, getrandom::Error> {
        const CONSONANTS: &[u8] = b"bdfghklmnprstvwz";
        const VOWELS: &[u8] = b"aeiou";
        let mut entropy = [0u8; 12];
        getrandom::fill(&mut entropy)?;
        let mut text = String::new();
        for (index, byte) in entropy.into_iter().enumerate() {
            let letters = if index % 2 == 0 { CONSONANTS } else { VOWELS };
            if index == 6 {
                text.push('-');
            }
            text.push(letters[usize::from(byte) % letters.len()].into());
        }
        Ok(Self(text))
    }

    /// Whether it has the form of a daily run's seed.
    pub fn is_daily(&self) -> bool {
        self.as_str().starts_with(Self::DAILY_PREFIX)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The stream for one purpose at one depth. Drawing from it never moves another stream.
    pub fn dice(&self, purpose: &str, depth: u32) -> Dice {
        // The hash is FNV-1a. The byte 0xFF never occurs in UTF-8, so it keeps the parts apart.
        let bytes = self.0.bytes().chain([0xFF]).chain(purpose.bytes()).chain([0xFF]);
        let hash = bytes.chain(depth.to_le_bytes()).fold(0xCBF2_9CE4_8422_2325u64, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3)
        });
        Dice(Pcg32::seed_from_u64(hash))
    }
}

impl TryFrom<String> for Seed {
    type Error = SeedTooLong;
    fn try_from(text: String) -> Result<Self, SeedTooLong> {
        Self::new(&text)
    }
}

impl fmt::Display for SeedTooLong {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "a seed has at most {} characters", Seed::MAX_CHARS)
    }
}

impl std::error::Error for SeedTooLong {}

/// A random stream. Every draw is 32 bits wide, so wasm and native agree.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dice(Pcg32);

impl Dice {
    /// A number from `low` to `high`, both included.
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        self.0.random_range(low..=high.max(low))
    }

    /// An index into `count` things.
    pub fn index(&mut self, count: usize) -> usize {
        self.between(0, count as i32 - 1) as usize
    }

    /// Whether a roll with `chance` in 100 succeeds.
    pub fn percent(&mut self, chance: i32) -> bool {
        self.between(1, 100) <= chance
    }

    pub fn pick<'a, T>(&mut self, options: &'a [T]) -> Option<&'a T> {
        options.get(self.index(options.len()))
    }

    /// Picks in proportion to `weight`. An option of weight 0 is never picked.
    pub fn weighted<T>(
        &mut self,
        mut options: impl Iterator<Item = T> + Clone,
        weight: impl Fn(&T) -> i32,
    ) -> Option<T> {
        let total = options.clone().map(|option| weight(&option)).sum();
        let mut roll = self.between(1, total);
        options.find(|option| {
            roll -= weight(option);
            roll <= 0
        })
    }

    pub fn shuffle<T>(&mut self, things: &mut [T]) {
        for last in (1..things.len()).rev() {
            things.swap(last, self.index(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rolls(seed: &str, purpose: &str, depth: u32) -> Vec<i32> {
        let mut dice = Seed::new(seed).unwrap().dice(purpose, depth);
        (0..8).map(|_| dice.between(0, 999)).collect()
    }

    #[test]
    fn letter_case_and_surrounding_spaces_do_not_change_a_seed() {
        assert_eq!(rolls("  Straße ", "walls", 1), rolls("STRASSE", "walls", 1));
    }

    #[test]
    fn seed_purpose_and_depth_each_give_another_stream() {
        let base = rolls("12345678901234567890", "walls", 1);
        assert_ne!(base, rolls("12345678901234567891", "walls", 1));
        assert_ne!(base, rolls("12345678901234567890", "loot", 1));
        assert_ne!(base, rolls("12345678901234567890", "walls", 2));
    }

    #[test]
    fn a_seed_is_measured_in_characters_and_reads_back_as_itself() {
        for letter in ["é", "İ", "ß", "😀"] {
            let seed = Seed::new(&letter.repeat(64)).unwrap();
            assert_eq!(Seed::new(seed.as_str()), Ok(seed));
            assert_eq!(Seed::new(&letter.repeat(65)), Err(SeedTooLong));
        }
    }

    #[test]
    fn an_option_without_weight_is_never_picked() {
        let mut dice = Seed::new("w").unwrap().dice("test", 0);
        for _ in 0..100 {
            assert_eq!(dice.weighted([0, 3, 0].into_iter(), |&weight| weight), Some(3));
        }
        assert_eq!(dice.weighted([0, 0].into_iter(), |&weight| weight), None);
    }
}
