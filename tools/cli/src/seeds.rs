//! The arguments that say which seeds, depth and content a command is about.

use std::ops::RangeInclusive;

use hollowpack::content::{Content, Id, Table};
use hollowpack::dice::Seed;
use indicatif::ParallelProgressIterator;
use rayon::prelude::*;

#[derive(clap::Args)]
#[group(required = true, multiple = false)]
pub struct Seeds {
    /// One seed: any text of up to 64 characters
    #[arg(long, value_name = "TEXT", value_parser = Seed::new, allow_negative_numbers = true)]
    seed: Option<Seed>,
    /// The numbered seeds from A to B, both included
    #[arg(long, value_name = "A..B", value_parser = parse_range, allow_hyphen_values = true)]
    seeds: Option<RangeInclusive<u64>>,
}

impl Seeds {
    pub fn count(&self) -> u64 {
        let numbers = self.numbers();
        (numbers.end() - numbers.start()).saturating_add(1)
    }

    pub fn iter(&self) -> impl Iterator<Item = Seed> {
        self.numbers().map(|number| self.seed_for(number))
    }

    /// Yields the seeds on every core, with a progress bar if stderr is a terminal.
    pub fn par_iter(&self) -> impl ParallelIterator<Item = Seed> {
        let numbers = self.numbers().into_par_iter();
        numbers.progress_count(self.count()).map(|number| self.seed_for(number))
    }

    fn numbers(&self) -> RangeInclusive<u64> {
        self.seeds.clone().unwrap_or(0..=0)
    }

    fn seed_for(&self, number: u64) -> Seed {
        let numbered = || Seed::new(&number.to_string()).expect("a u64 has at most 20 digits");
        self.seed.clone().unwrap_or_else(numbered)
    }
}

fn parse_range(text: &str) -> Result<RangeInclusive<u64>, String> {
    let number = |part: &str| part.trim().parse::<u64>().ok();
    match text.split_once("..").map(|(first, last)| (number(first), number(last))) {
        Some((Some(first), Some(last))) if first <= last => Ok(first..=last),
        Some((Some(first), Some(last))) => Err(format!("{first} comes after {last}")),
        _ => Err("expected two whole numbers, such as 1..100".into()),
    }
}

pub fn parse_depth(text: &str) -> Result<u32, String> {
    let last = Content::builtin().last_depth();
    let depth = text.trim().parse().ok().filter(|depth| (1..=last).contains(depth));
    depth.ok_or_else(|| format!("expected a depth from 1 to {last}"))
}

pub fn parse_id<T>(table: &Table<T>, text: &str) -> Result<Id, String> {
    let known: Vec<&str> = table.keys().map(|id| &**id).collect();
    known
        .contains(&text)
        .then(|| text.into())
        .ok_or_else(|| format!("expected one of {}", known.join(", ")))
}
