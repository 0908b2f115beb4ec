#![no_main]

use hollowpack::content::rule::Rule;
use hollowpack::dice::Seed;
use hollowpack::game::{Action, Run};
use hollowpack::grid::Dir;
use hollowpack_fuzz::assert_reopens;
use serde_json::json;

libfuzzer_sys::fuzz_target!(|rule: &str| {
    if Rule::try_from(rule.to_owned()).is_err() {
        return;
    }
    let sheet = json!({
        "rows": ["....", "...."],
        "things": [
            { "kind": "start", "at": [0, 0] },
            { "kind": "exit", "at": [3, 0] },
            { "kind": "monster", "id": "cave_rat", "at": [3, 1] },
        ],
        "zones": [{ "from": [1, 0], "to": [1, 0], "triggers": [{ "says": rule, "rule": rule }] }],
    });
    let floors = [serde_json::from_value(sheet).unwrap()];
    let Ok(mut run) = Run::in_dungeon(Seed::new("fuzz").unwrap(), &floors) else { return };
    for dir in [Dir::East, Dir::West, Dir::East, Dir::West] {
        _ = run.step(&Action::Move { dir });
        run.snapshot();
    }
    assert_reopens(&run);
});
