//! What all traps have in common.

use super::*;

#[test]
fn every_trap_is_in_view_asks_for_a_second_tap_and_harms_a_creature_too() {
    for id in Content::builtin().traps.keys() {
        let mut run = duel("@mt#", "goblin_delver").with('t', Piece::trap(id)).start();
        assert_eq!(run.things(ThingKind::Trap).len(), 1, "{id}");
        run.perform("shove", at(1, 0));
        run.state.actors_mut().afflict(Who::Creature(0), &"snared".into(), 9);
        run.state.player.body.health = 999;
        run.wait(2);
        let victim = run.snapshot().creatures.pop();
        assert!(victim.is_none_or(|goblin| goblin.health < goblin.max_health), "{id}");

        let run = scene("@t").with('t', Piece::trap(id)).start();
        assert!(run.warning(Action::Move { dir: East }).is_some(), "{id}");
    }
}
