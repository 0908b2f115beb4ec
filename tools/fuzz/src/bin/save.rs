#![no_main]

use std::sync::LazyLock;

use hollowpack::save::load_run;
use hollowpack_fuzz::{mutate, play, stored_runs};
use serde_json::Value;

/// Each stored run's version, and its JSON.
static STORED: LazyLock<Vec<(String, Value)>> = LazyLock::new(|| {
    let parse = |text: String| {
        let parts: Vec<_> = text.splitn(4, ' ').collect();
        (parts[1].into(), serde_json::from_str(parts[3]).unwrap())
    };
    stored_runs().map(parse).collect()
});

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    _ = load_run(&String::from_utf8_lossy(data));
    let Some(([which, choices @ ..], edits)) = data.split_first_chunk::<5>() else { return };
    let (version, mut save) = STORED[usize::from(*which) % STORED.len()].clone();
    mutate(&mut save, edits);
    let json = save.to_string();
    if let Ok(mut run) = load_run(&format!(
        "hollowpack-run {version} {:08x} {json}",
        crc32fast::hash(json.as_bytes())
    )) {
        play(&mut run, choices);
    }
});
