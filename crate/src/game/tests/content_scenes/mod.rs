//! Plays the scenes in content/, which show that each entry does what its text says. docs/scenes.md
//! describes their format.
//!
//! Entries and scenes are both read from disk when the test runs, so `tools/scenes` can try an edit
//! without compiling anything.

mod entry;
mod expectations;
mod format;
mod game;
mod last_gasps;
mod map;
mod measures;
mod play;
mod runner_tests;
mod state_access;
mod steps;

use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use crate::content::{Content, source};
use entry::Kind;
use format::Scene;

/// The id of the practice target that scenes can draw. It exists only in these tests.
const DUMMY: &str = "dummy";

/// The tables as they are on disk now, with the dummy added to the creatures.
static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| {
    let sources = source::read(&content_folder()).unwrap_or_else(|fault| panic!("{fault}"));
    let mut content = source::load(&sources).unwrap_or_else(|all| panic!("{}", all.join("\n")));
    let mut dummy = content.monsters["goblin_delver"].clone();
    (dummy.name, dummy.health, dummy.stamina, dummy.depths) = (DUMMY.into(), 99, 30, None);
    content.monsters.insert(DUMMY.into(), dummy);
    Arc::new(content)
});

/// `tools/scenes` names the folder, so that one runner can serve several checkouts.
fn content_folder() -> PathBuf {
    let own = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../content");
    source::folder_under_test().unwrap_or_else(own)
}

fn all_scenes() -> Vec<Scene> {
    format::read_folder(&content_folder()).unwrap_or_else(|fault| panic!("\n{fault}\n"))
}

#[track_caller]
fn assert_no_failures(failures: Vec<String>) {
    assert!(failures.is_empty(), "\n\n{}\n", failures.join("\n\n"));
}

/// `tools/scenes ID` sets `HOLLOWPACK_SCENES`, to play the scenes of one entry.
#[test]
fn every_scene_passes() {
    let mut scenes = all_scenes();
    if let Some(id) = std::env::var("HOLLOWPACK_SCENES").ok().filter(|id| !id.is_empty()) {
        scenes.retain(|scene| *scene.entry == id);
        assert!(!scenes.is_empty(), "`{id}` has no scene");
    }
    assert_no_failures(scenes.iter().filter_map(|scene| play::check(scene).err()).collect());
}

#[test]
fn every_entry_has_a_scene() {
    assert_no_failures(entry::missing_scenes(&all_scenes()));
}

#[test]
fn at_least_fifteen_pairs_of_artifacts_are_shown_to_do_more_together() {
    let is_pair = |scene: &&Scene| scene.kind == Kind::Artifact && scene.setup.partner.is_some();
    assert!(all_scenes().iter().filter(is_pair).count() >= 15);
}
