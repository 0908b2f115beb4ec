//! Ledges, secrets and set pieces in play.

use super::*;
use crate::cave::{Area, Ledge, Region, Secret};
use crate::content::rule::Trigger;
use crate::terrain::Terrain;

fn ledge() -> Scene {
    scene("@..../.###./.....").changed(|cave| {
        cave.layout.ledges.push(Ledge { at: at(2, 0), top: at(1, 0) });
    })
}

fn secret() -> Scene {
    scene("@.#.").changed(|cave| {
        let layout = &mut cave.layout;
        layout.areas.push(Area { region: Region::Secret, branch: None, centre: at(3, 0) });
        let area = layout.areas.len() as u8 - 1;
        (layout.area_at[at(2, 0)], layout.area_at[at(3, 0)]) = (area, area);
        let (walls, tell_at) = (vec![at(2, 0)], vec![at(1, 0)]);
        layout.secret = Some(Secret { walls, tell: "draught".into(), tell_at });
    })
}

#[test]
fn a_walk_drops_over_a_ledge_and_goes_round_on_the_way_back() {
    let mut run = ledge().start();
    run.state.reveal(crate::content::rule::Secret::Map);
    run.follow(travel(at(3, 0)));
    assert_eq!((run.here(), run.state.turn), (at(3, 0), 2));
    assert!(run.refused(Action::Move { dir: West }).message.contains("too high"));
    run.follow(travel(at(1, 0)));
    assert_eq!((run.here(), run.state.turn), (at(1, 0), 12));
}

#[test]
fn a_secret_wall_sounds_hollow_and_a_mattock_opens_it() {
    let mut run = secret().start();
    run.follow(Action::Explore);
    run.follow(travel(at(1, 0)));
    assert_eq!(run.things(ThingKind::Tell)[0].name, "cold air");
    assert_eq!(run.refused(Action::Move { dir: East }).code, "sounds_hollow");

    run.add("mattock", 1);
    assert!(said(&run.go(East)).iter().any(|line| line.contains("hollow behind")));
    assert_eq!(run.state.section.memory.terrain_at(at(3, 0)), Some(Terrain::Floor));
    run.walk(&[East, East]);
    let wear = run.snapshot().player.mattock.unwrap().wear.unwrap();
    assert_eq!((run.here(), wear.max_uses - wear.uses), (at(3, 0), 2));
}

#[test]
fn the_place_names_the_set_piece_only_inside_it() {
    let mut run = Run::new(Seed::new("1").unwrap(), 1).unwrap();
    assert_eq!(run.snapshot().place.room, None);
    let layout = run.state.section.layout.clone();
    let piece = layout.set_piece.as_ref().unwrap();
    run.state.player.body.at = layout.areas[usize::from(piece.area)].centre;
    assert_eq!(run.snapshot().place.room.as_ref(), Some(&piece.name));
}

#[test]
fn all_of_a_set_piece_goes_on_the_map_when_it_announces_itself() {
    let mut run = Run::new(Seed::new("fern").unwrap(), 1).unwrap();
    let layout = run.state.section.layout.clone();
    let unknown_tiles = |run: &Run| {
        let tiles = layout.tiles_round(layout.set_piece.as_ref().unwrap().area);
        tiles.filter(|&at| run.state.section.memory.terrain_at(at).is_none()).count()
    };
    let zone = &run.state.section.zones[0];
    let leads_in = |at: Pos, dir| {
        [at, at.step(dir)].iter().all(|&tile| layout.terrain_at(tile).is_walkable())
            && zone.crossing(Some(at), at.step(dir)) == Some(Trigger::Enters)
    };
    let mut steps = layout.terrain.positions().flat_map(|at| Dir::ALL.map(|dir| (at, dir)));
    let (doorway, dir) = steps.find(|&(at, dir)| leads_in(at, dir)).unwrap();
    assert!(unknown_tiles(&run) > 0);

    run.state.player.body.at = doorway;
    run.go(dir);
    assert_eq!(unknown_tiles(&run), 0);
}
