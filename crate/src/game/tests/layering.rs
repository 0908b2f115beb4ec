//! Keeps the shape that `rules/mod.rs` describes. Rust lets the modules of one crate call each
//! other freely, so this reads their source.

use std::fs;
use std::path::Path;

/// Past this many, move behaviour to the data or the helpers of its system.
const MOST_STATE_METHODS: usize = 120;

/// The seam, which every system may call and which may call every system.
const SEAM: &str = "rulebook";

struct Module {
    name: String,
    source: String,
}

/// The modules of the rules, in the order in which `rules/mod.rs` declares them.
fn modules() -> Vec<Module> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/game/rules");
    let root = fs::read_to_string(folder.join("mod.rs")).unwrap();
    let names = root.lines().filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';'));
    let read = |name: &str| match fs::read_dir(folder.join(name)) {
        Ok(files) => files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect(),
        Err(_) => fs::read_to_string(folder.join(name).with_extension("rs")).unwrap(),
    };
    names.map(|name| Module { name: name.into(), source: read(name) }).collect()
}

impl Module {
    fn state_blocks(&self) -> impl Iterator<Item = &str> {
        self.source.split("\nimpl State {").skip(1).map(|rest| rest.split("\n}").next().unwrap())
    }

    fn state_methods(&self) -> impl Iterator<Item = &str> {
        let signatures = self.state_blocks().flat_map(|block| block.split(" fn ").skip(1));
        signatures.map(|signature| signature.split(['(', '<']).next().unwrap())
    }

    fn calls(&self, method: &str) -> bool {
        self.source.contains(&format!("state.{method}("))
            || self.state_blocks().any(|block| block.contains(&format!("self.{method}(")))
    }
}

/// Each call of a method of `State` that a later module defines.
fn upward_calls(modules: &[Module]) -> Vec<String> {
    let mut calls = vec![];
    for (index, caller) in modules.iter().enumerate().filter(|(_, one)| one.name != SEAM) {
        for later in modules[index + 1..].iter().filter(|one| one.name != SEAM) {
            let called = later.state_methods().filter(|method| caller.calls(method));
            calls.extend(
                called.map(|method| format!("{} calls {}::{method}", caller.name, later.name)),
            );
        }
    }
    calls
}

#[test]
fn a_system_calls_only_those_before_it_and_the_rulebook() {
    assert_eq!(upward_calls(&modules()), [""; 0]);
}

#[test]
fn a_call_in_the_wrong_direction_is_found() {
    let mut modules = modules();
    let pack = modules.iter_mut().find(|one| one.name == "pack").unwrap();
    pack.source += "fn spoil(state: &mut State) { state.hurt(); }";
    assert_eq!(upward_calls(&modules), ["pack calls damage::hurt"]);
}

#[test]
fn state_stays_small() {
    let count: usize = modules().iter().map(|one| one.state_methods().count()).sum();
    assert!(count <= MOST_STATE_METHODS, "State has {count} methods");
}
