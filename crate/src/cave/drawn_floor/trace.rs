//! Turns a generated cave into a floor, for an author to start from.

use std::collections::BTreeMap;

use super::trace_puzzles::{self, pair_of};
use crate::cave::model::{Cave, Curio, Layout, SheetExtra};
use crate::cave::stamps::site::SiteShape;
use crate::content::{Content, Id, Terco};
use crate::geology::Geology;
use crate::grid::{Dir, Pos};
use crate::lock_kind::LockKind;
use crate::sheet::{Floor, FloorThing};
use crate::terrain::Terrain;

pub fn trace(content: &Content, geology: &Geology, cave: &Cave, depth: u32) -> Floor {
    let Cave { layout, population } = cave;
    let thing = |kind: &str, at: Pos, id: Option<&Id>| FloorThing {
        id: id.cloned(),
        ..FloorThing::on(kind, at)
    };
    let mut things = vec![thing("start", layout.start, None), thing("exit", layout.exit, None)];
    for lock in &layout.locks {
        let pair = pair_of(content, lock);
        let part = |one| FloorThing { lock: Some(lock.kind), pair, ..one };
        things.extend(lock.gate.iter().map(|&at| part(thing("gate", at, None))));
        things.extend(lock.openers.iter().map(|&at| {
            let spawns = population.creatures.iter().filter(|_| lock.kind == LockKind::Keeper);
            let keeper = spawns.into_iter().find(|spawn| spawn.at == at);
            let asleep = keeper.is_some_and(|spawn| spawn.asleep);
            FloorThing { asleep, ..part(thing("opener", at, keeper.map(|spawn| &spawn.monster))) }
        }));
    }
    things.extend(layout.shortcuts.iter().map(|one| FloorThing {
        dir: Some(one.opens_from.facing(one.gate)),
        ..thing("shortcut", one.gate, None)
    }));
    things.extend(layout.alcoves.iter().map(|alcove| thing("bars", alcove.bars, None)));
    things.extend(population.bone_key.map(|at| thing("bone_key", at, None)));
    let mut glyphs = layout.terrain.map(|terrain| {
        if Terrain::PAINTABLE.contains(&terrain) { terrain } else { Terrain::Floor }.glyph()
    });
    trace_puzzles::add(content, layout, &mut glyphs, &mut things);

    // A camp is a single thing on a sheet, so whatever stands within it is left out.
    let mut camped = vec![];
    for branch in &layout.branches {
        things.extend([thing("sign", branch.sign, None), thing("mouth", branch.mouth, None)]);
        if let Some((camp, centre)) = branch.camp.as_ref().zip(branch.camp_centre) {
            let dir = Some(centre.facing(branch.mouth));
            things.push(FloorThing { dir, ..thing("camp", centre, Some(&camp.kind)) });
            camped.extend(centre.disc(content.camps.kinds[&camp.kind].radius));
        }
    }
    let mut loose = vec![];
    for spawn in population.creatures.iter().filter(|spawn| spawn.keeps.is_none()) {
        loose.push(FloorThing {
            asleep: spawn.asleep,
            ..thing("monster", spawn.at, Some(&spawn.monster))
        });
    }
    for (kind, all) in
        [("item", &population.items), ("trap", &population.traps), ("prop", &population.props)]
    {
        loose.extend(all.iter().map(|placed| thing(kind, placed.at, Some(&placed.id))));
    }
    for site in &population.sites {
        let terco = &geology.resource(site.resource).terco;
        let dir = Some(site_facing(layout, &content.tercos[terco], site.at));
        loose.push(FloorThing { dir, ..thing("terco", site.at, Some(terco)) });
    }
    let mut readables = BTreeMap::new();
    for (at, extra) in &population.extras {
        let (kind, id) = match extra {
            SheetExtra::Person(id) => ("npc", id.clone()),
            SheetExtra::Recruit(id) => ("companion", id.clone()),
            SheetExtra::Book(id) => ("readable", id.clone()),
            SheetExtra::Element(id) => ("element", id.clone()),
            SheetExtra::Curio(Curio::Artifact(id)) => ("artifact", id.clone()),
            SheetExtra::Curio(Curio::Curse(id)) => ("curse", id.clone()),
            SheetExtra::Curio(Curio::Status(id)) => ("status", id.clone()),
            SheetExtra::Curio(Curio::Move(id)) => ("move", id.clone()),
            SheetExtra::Curio(Curio::Structure(id)) => ("structure", id.clone()),
            SheetExtra::Curio(Curio::Sprite(id)) => ("sprite", id.clone()),
            SheetExtra::Curio(Curio::Writing(writing)) => {
                let id = Id::from(&*format!("writing_{}", readables.len() + 1));
                readables.insert(id.clone(), writing.clone());
                ("readable", id)
            }
        };
        loose.push(thing(kind, *at, Some(&id)));
    }
    // A chamber's doorway is a thing only on a sheet, so the cave may have put another on its tile.
    loose.retain(|one| !camped.contains(&one.tile()) && things.iter().all(|it| it.at != one.at));
    things.extend(loose);

    let row = |y| (1..layout.terrain.width() - 1).map(|x| glyphs[Pos::new(x, y)]).collect();
    Floor {
        name: content.networks[&layout.network].name.clone(),
        depth,
        network: content.networks[&layout.network].second_way.then(|| layout.network.clone()),
        rows: (1..layout.terrain.height() - 1).map(row).collect(),
        things,
        zones: population.zones.clone(),
        readables,
        ..Floor::default()
    }
}

/// The direction in which a site of a finished cave faces, found by matching its shape.
fn site_facing(layout: &Layout, terco: &Terco, at: Pos) -> Dir {
    let shape = SiteShape::of(terco);
    let is_as_drawn = |(tile, glyph)| {
        let now = layout.terrain_at(tile);
        shape.terrain(glyph, now).or(shape.terrain(glyph, Terrain::Floor)).unwrap_or(Terrain::Rock)
            == now
    };
    let fits = |&dir: &Dir| shape.footprint.place(at, dir).all(is_as_drawn);
    Dir::ALL.into_iter().find(fits).unwrap_or(Dir::South)
}
