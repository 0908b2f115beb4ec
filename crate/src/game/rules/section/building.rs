//! Turns a cave, as the generator or a sheet describes it, into a section that can be played.

use std::cell::LazyCell;

use super::{Section, ThingKind};
use crate::cave::{Cave, Curio, Grille, Heading, Layout, Lever, SheetExtra};
use crate::content::Content;
use crate::dice::Seed;
use crate::game::rules::{Chamber, Cloud, Creature, Item};
use crate::geology::Geology;
use crate::grid::Pos;
use crate::lock_kind::LockKind;
use crate::sheet::ZoneKind;

impl Section {
    /// Whatever is left to chance is rolled here, so that a reload cannot change it.
    pub fn new(content: &Content, cave: Cave, seed: &Seed, depth: u32) -> Self {
        let loot_dice = &mut seed.dice("loot", depth);
        let Cave { layout, population } = cave;
        let creatures = (population.creatures.iter())
            .map(|spawn| Creature::spawn(content, &layout, spawn, depth, loot_dice))
            .collect();
        let mut section = Self { creatures, zones: population.zones.into(), ..Self::empty(layout) };
        for (at, kind) in fixtures(&section.layout) {
            section.put(at, kind);
        }
        section.chambers = section.layout.puzzles.iter().filter_map(Chamber::of).collect();
        (0..section.chambers.len()).for_each(|index| section.lay_board(index));
        for placed in population.items {
            section.put(placed.at, ThingKind::found_item(Item::found(content, &placed.id)));
        }
        for placed in population.traps {
            section.put(placed.at, ThingKind::Trap { trap: placed.id, armed: true });
        }
        for site in population.sites {
            section.put(site.at, ThingKind::Site(site));
        }
        for placed in population.props {
            section.put(placed.at, ThingKind::Prop(placed.id));
        }
        for at in population.fort_gates {
            section.put(at, ThingKind::FortGate { open: false });
        }
        for one in population.strongboxes {
            let holds = one.items.iter().map(|id| Item::new(content, id)).collect();
            section.put(one.at, ThingKind::Strongbox { holds, gems: one.gems, opened: false });
        }
        if let Some(at) = population.bone_key {
            section.put(at, ThingKind::BoneKey);
        }
        section.put_extras(content, population.extras, seed);
        section.cancel_patrols_in_home_zones();
        section
    }

    fn put_extras(&mut self, content: &Content, extras: Vec<(Pos, SheetExtra)>, seed: &Seed) {
        let geology = LazyCell::new(|| Geology::new(content, seed));
        for (at, extra) in extras {
            match extra {
                SheetExtra::Person(id) => self.put(at, ThingKind::Person(id)),
                SheetExtra::Recruit(id) => self.put(at, ThingKind::Recruit(id)),
                SheetExtra::Book(id) => {
                    let about = content.readables[&id].about;
                    let geology = about.map(|_| &*geology);
                    let network = &self.layout.network.clone();
                    let mut local = geology.iter().flat_map(|one| one.found_in(content, network));
                    let truth =
                        local.find(|(_, one)| Some(one.source) == about).map(|(index, _)| index);
                    self.put(at, ThingKind::Book { id, truth, taken: false })
                }
                SheetExtra::Curio(Curio::Writing(writing)) => self.put_writing(at, writing),
                SheetExtra::Curio(curio) => self.put(at, ThingKind::Curio(curio)),
                SheetExtra::Element(element) => {
                    self.clouds.push(Cloud { at, element, turns: Cloud::LASTING, fresh: false })
                }
            }
        }
    }

    /// A patrol's two ends take turns at being its home, which would lead it out of a home zone.
    fn cancel_patrols_in_home_zones(&mut self) {
        let is_in_a_home =
            |at: Pos| self.zones.iter().any(|zone| zone.kind == ZoneKind::Home && zone.holds(at));
        for creature in &mut self.creatures {
            if is_in_a_home(creature.home) || creature.patrol_end.is_some_and(is_in_a_home) {
                creature.patrol_end = None;
            }
        }
    }
}

/// The things that the layout itself calls for: the exit, gates, openers, signs and the like.
fn fixtures(layout: &Layout) -> Vec<(Pos, ThingKind)> {
    let mut all = Vec::from_iter(layout.ways.is_empty().then_some((layout.exit, ThingKind::Exit)));
    for way in &layout.ways {
        all.push((way.at, ThingKind::Way(way.heading.clone())));
        if let Heading::Destination(id) = &way.heading {
            all.extend(way.sign_at.iter().map(|&at| (at, ThingKind::WaySign(id.clone()))));
        }
    }
    for (lock, plan) in (0..).zip(&layout.locks) {
        all.extend(plan.gate.iter().enumerate().map(|(index, &at)| match plan.kind {
            LockKind::TwoDoors => {
                (at, ThingKind::TwinDoor { lock, guarded: index == 0, open: false })
            }
            _ => (at, ThingKind::Gate { lock, open: false }),
        }));
        all.extend(plan.openers.iter().filter_map(|&at| match plan.kind {
            LockKind::Key | LockKind::TwoDoors => Some((at, ThingKind::Key { lock })),
            LockKind::Keeper | LockKind::Chamber => None,
            LockKind::Flood => Some((at, ThingKind::FloodValve { lock, worked: false })),
            _ => Some((at, ThingKind::Opener { lock, worked: false })),
        }));
    }
    for (lock, plan) in layout.puzzles.iter().filter_map(|one| Some((one.lock, one.levers()?))) {
        for &Lever { at, mark } in &plan.levers {
            all.push((at, ThingKind::Lever { lock, mark, pulled: false }));
        }
        for &Grille { at, mark, open_at_first } in &plan.grilles {
            all.push((at, ThingKind::Grille { lock, mark, open: open_at_first }));
        }
    }
    all.extend(layout.ledges.iter().map(|ledge| (ledge.at, ThingKind::Ledge { top: ledge.top })));
    if let Some(secret) = &layout.secret {
        all.extend(secret.tell_at.iter().map(|&at| (at, ThingKind::Tell(secret.tell.clone()))));
    }
    for shortcut in &layout.shortcuts {
        all.push((
            shortcut.gate,
            ThingKind::Shortcut { opens_from: shortcut.opens_from, open: false },
        ));
    }
    for (alcove, plan) in (0..).zip(&layout.alcoves) {
        all.push((plan.bars, ThingKind::Bars { alcove, open: false }));
    }
    for (branch, plan) in (0..).zip(&layout.branches) {
        all.push((plan.sign, ThingKind::Sign { branch, read: false }));
    }
    all
}
