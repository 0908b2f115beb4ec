#![no_main]

use std::sync::LazyLock;

use hollowpack::dice::Seed;
use hollowpack::game::{Run, designer};
use hollowpack::sheet::{Floor, vaults};
use hollowpack_fuzz::{assert_reopens, mutate, play};
use hollowpack_sheets::sheet_file::SheetFile;
use hollowpack_sheets::syntax::Output;
use serde_json::{Value, json};

static SHEETS: LazyLock<Vec<Value>> = LazyLock::new(|| {
    let caves =
        [1, 4, 8, 12].map(|depth| designer::trace(&Seed::new("4").unwrap(), depth).unwrap());
    caves.iter().chain(vaults()).map(|floor| json!(floor)).collect()
});

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    for name in ["sheet.json", "sheet.toml", "sheet.yaml"] {
        for output in [Output::Json, Output::Toml] {
            let written = SheetFile::read(name, data).ok().and_then(|file| file.write(output).ok());
            let name = if output == Output::Json { "again.json" } else { "again.toml" };
            assert!(written.is_none_or(|text| SheetFile::read(name, text.as_bytes()).is_ok()));
        }
    }
    let Some(([which, choices @ ..], edits)) = data.split_first_chunk::<9>() else { return };
    let mut sheet = SHEETS[usize::from(*which) % SHEETS.len()].clone();
    mutate(&mut sheet, edits);
    let Ok(floor) = serde_json::from_value::<Floor>(sheet) else { return };
    let is_solvable = designer::review(&floor).solvable;
    let run = Run::in_dungeon(Seed::new("fuzz").unwrap(), &[floor]);
    assert_eq!(run.is_ok(), is_solvable, "the verdict does not depend on the seed");
    if let Ok(mut run) = run {
        play(&mut run, choices);
        assert_reopens(&run);
    }
});
