#![no_main]

use std::sync::LazyLock;

use hollowpack::save::load_run;
use hollowpack_fuzz::{mutate, play, stored_runs};
use serde_json::Value;

static STORED: LazyLock<Vec<Value>> = LazyLock::new(|| {
    stored_runs()
        .map(|text| serde_json::from_str(text.splitn(4, ' ').last().unwrap()).unwrap())
        .collect()
});

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    _ = load_run(&String::from_utf8_lossy(data));
    let Some(([which, choices @ ..], edits)) = data.split_first_chunk::<5>() else { return };
    let mut save = STORED[usize::from(*which) % STORED.len()].clone();
    mutate(&mut save, edits);
    let json = save.to_string();
    if let Ok(mut run) =
        load_run(&format!("hollowpack-run 1 {:08x} {json}", crc32fast::hash(json.as_bytes())))
    {
        play(&mut run, choices);
    }
});
