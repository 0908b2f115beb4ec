#![no_main]

use std::sync::LazyLock;

use hollowpack::game::Run;
use hollowpack::text::command;
use hollowpack_fuzz::{assert_reopens, stored_runs};

static RUNS: LazyLock<Vec<Run>> = LazyLock::new(|| {
    stored_runs().map(|text| hollowpack::save::load_run(&text).unwrap()).collect()
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut run = RUNS[text.len() % RUNS.len()].clone();
    for line in text.lines().take(6) {
        _ = command(&mut run, line);
    }
    assert_reopens(&run);
});
