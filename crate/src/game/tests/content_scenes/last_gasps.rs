//! One scene that is played for every Artifact, so that most last gasps need no scene of their own.

use super::game::Game;
use super::{CONTENT, DUMMY, all_scenes, steps};
use crate::content::Id;
use crate::grid::Pos;
use crate::sheet::{Piece, Sheet};

/// Everything that a last gasp might change, after `ending` is played under a telegraphed blow.
fn fight_after(ending: &[&str]) -> String {
    let rows = [".........", "..@d.....", "........."];
    let sheet = Sheet::draw(&rows, &[('d', Piece::awake(DUMMY))]).unwrap();
    let mut game = Game::start(&sheet, &["worn_knife".into()], &[Pos::new(4, 2)]);
    game.build_house(&[]);
    let opening = ["set weapon uses to 3", "set stamina to 4", "wait for a telegraph"];
    for step in opening.iter().chain(ending) {
        steps::perform(&mut game, step)
            .unwrap_or_else(|error| panic!("{step}: {}", error.message()));
    }
    let view = game.run.snapshot();
    let creatures = view.creatures.iter();
    let creatures: Vec<_> =
        creatures.map(|one| (one.x, one.health, one.stamina, one.mind, &one.tags)).collect();
    let statuses: Vec<_> = view.player.tags.iter().filter(|tag| tag.turns.is_some()).collect();
    let weapon_wear = view.player.weapon.as_ref().map(|weapon| weapon.wear);
    format!("{:?}", (creatures, view.pack.items.len(), statuses, weapon_wear, game.player_at()))
}

#[test]
fn every_last_gasp_changes_a_fight_or_has_a_scene_that_breaks_it() {
    let (after_waiting, scenes) = (fight_after(&["wait"]), all_scenes());
    let has_scene = |id: &Id| scenes.iter().any(|one| one.entry == *id && one.breaks_its_entry());
    for id in CONTENT.artifacts.keys().filter(|id| !has_scene(id)) {
        let after_breaking = fight_after(&[&format!("hold {id}"), &format!("break {id}")]);
        assert_ne!(after_breaking, after_waiting, "the last gasp of `{id}` changes nothing");
    }
}
