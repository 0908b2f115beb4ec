//! Stages a cave's fights: it stamps encounters from content/encounters/ into chambers that are
//! already dug, and places the things of the set piece.
//!
//! The set piece comes first, then the keepers' chambers, and then the short way behind two doors
//! and a flood's branch. Those last two are always guarded, even at the route's expense. Chambers
//! of the route and side branches make up the cave's number.

mod chambers;
mod deal;
mod set_piece;

use crate::cave::model::{EncounterPlace, Lock, PlacedEncounter, Population, Spawn};
use crate::cave::spec::Spec;
use crate::cave::stamps::encounter::{Cell, EncounterGround, Stamped, resolve};
use crate::cave::steps::dig::Dug;
use crate::cave::steps::plan::Purpose;
use crate::content::{Encounter, Id};
use crate::dice::Dice;
use crate::grid::{Dir, Grid, Pos};
use crate::terrain::Terrain;

/// The encounters that are being staged. Each file of this module adds one kind of work to it.
struct Stager<'a> {
    spec: &'a Spec<'a>,
    dug: &'a mut Dug,
    /// The encounters that are still to be used.
    hand: Vec<(&'a Id, &'a Encounter)>,
    /// For each tile, the first step of the way back to the start.
    step_back: Grid<Option<Dir>>,
    population: Population,
}

/// Returns the cave's first creatures and things, or `None` if too few encounters found room.
pub fn stage_all(dug: &mut Dug, spec: &Spec) -> Option<Population> {
    let (population, is_complete) = stage(dug, spec);
    is_complete.then_some(population)
}

/// Stages the encounters that find room, however few those are.
pub fn stage_what_fits(dug: &mut Dug, spec: &Spec) -> Population {
    stage(dug, spec).0
}

/// The fights that a cave is bound to have come first, and the rest make up its numbers.
fn stage(dug: &mut Dug, spec: &Spec) -> (Population, bool) {
    let (settings, dice) = (spec.settings, &mut spec.dice("encounters"));
    let (least, most) = (settings.encounters.low as usize, settings.encounters.high as usize);
    let guarded_ways: Vec<_> =
        [(Purpose::ShortWay, EncounterPlace::ShortWay), (Purpose::Flooded, EncounterPlace::Flood)]
            .into_iter()
            .filter_map(|(purpose, place)| dug.area_for(purpose).zip(Some(place)))
            .collect();
    let most_on_route = most.saturating_sub(guarded_ways.len()).max(1);
    let on_route = most_on_route.min(settings.on_route as usize);

    let step_back = chambers::steps_back_to_start(&dug.layout);
    let (hand, population) = (deal::hand(spec), Population::default());
    let mut stager = Stager { spec, dug, hand, step_back, population };
    stager.add_set_piece();
    stager.add_keepers(most_on_route, dice);
    let are_ways_guarded = (guarded_ways.iter()).all(|&(area, place)| {
        stager.hand.is_empty() || stager.try_chamber(area, place, None, dice)
    });
    let has_route = stager.fill_route(on_route + guarded_ways.len(), dice);
    for area in stager.branch_chambers(dice) {
        let is_guarded = dice.percent(spec.caves.branches.guarded_percent);
        if stager.count() < if is_guarded { most } else { least } {
            stager.try_chamber(area, EncounterPlace::Branch, None, dice);
        }
    }
    let has_enough = stager.fill_route(least, dice);
    // Content with few encounters gets caves with few, and not the fallback map.
    let is_complete = are_ways_guarded && (has_route && has_enough || stager.hand.is_empty());
    (stager.population, is_complete)
}

impl Stager<'_> {
    fn count(&self) -> usize {
        self.population.encounters.len()
    }

    /// Stages an encounter round each keeper, until the cave has `most`.
    fn add_keepers(&mut self, most: usize, dice: &mut Dice) {
        for lock in 0..self.dug.layout.locks.len() {
            let layout = &self.dug.layout;
            if let Some(post) = layout.locks[lock].keeper_post().filter(|_| self.count() < most) {
                let area = layout.area_at[post].into();
                self.try_chamber(area, EncounterPlace::Route, Some(lock), dice);
            }
        }
    }

    /// Adds encounters to the main route until the cave has `wanted`, and returns whether it has.
    fn fill_route(&mut self, wanted: usize, dice: &mut Dice) -> bool {
        (self.count()..wanted).all(|_| {
            let mut chambers = self.route_chambers(dice).into_iter();
            chambers.any(|area| self.try_chamber(area, EncounterPlace::Route, None, dice))
        })
    }

    /// Stamps the first encounter of the hand that fits, and returns whether any did. If `lock` is
    /// given, one of its creatures becomes that lock's keeper.
    fn try_chamber(
        &mut self,
        area: usize,
        place: EncounterPlace,
        lock: Option<usize>,
        dice: &mut Dice,
    ) -> bool {
        let (spec, layout) = (self.spec, &self.dug.layout);
        let ground = EncounterGround {
            content: spec.content,
            layout,
            area: area as u8,
            middle: self.dug.middles[area],
            facing: self.way_into(area),
            fixed: &self.fixed_tiles(area, lock),
        };
        let other_locks = layout.locks.iter().enumerate().filter(|&(index, _)| Some(index) != lock);
        let neighbours: Vec<Pos> =
            (other_locks.map(|(_, lock)| lock).filter_map(Lock::keeper_post))
                .chain(self.population.creatures.iter().map(|spawn| spawn.at))
                .collect();
        let may_stand = |at| spec.is_secluded(layout, neighbours.iter().copied(), at);
        let is_mirrored = dice.percent(50);
        let fitted = self.hand.iter().enumerate().find_map(|(index, &(_, encounter))| {
            let keeper = match lock {
                Some(lock) => Some((lock, deal::keeper_of(spec, encounter)?)),
                None => None,
            };
            Some((index, keeper, ground.fit(encounter, is_mirrored, may_stand)?))
        });
        let Some((index, keeper, Stamped { terrain, area_at, cells })) = fitted else {
            return false;
        };

        let (id, encounter) = self.hand.remove(index);
        (self.dug.layout.terrain, self.dug.layout.area_at) = (terrain, area_at);
        self.add_things(encounter, area, &cells);
        let mut creatures = creatures_of(encounter, &cells);
        creatures.truncate(spec.settings.most_creatures);
        if let Some((lock, member)) = keeper {
            creatures[member].keeps = Some(lock as u8);
            self.dug.layout.locks[lock].openers = vec![creatures[member].at];
        }
        let (id, name) = (Some(id.clone()), encounter.name.clone());
        let posts = creatures.iter().map(|spawn| spawn.at).collect();
        self.population.encounters.push(PlacedEncounter { id, name, place, posts });
        self.population.creatures.append(&mut creatures);
        true
    }

    /// Places the drawing's traps, props and elements, and keeps the later steps off its ground.
    fn add_things(&mut self, encounter: &Encounter, area: usize, cells: &[Cell]) {
        for cell in cells {
            if let Some(thing) = encounter.things.get(&cell.glyph) {
                resolve(thing).add_to(&mut self.population, cell.at);
            }
        }
        self.dug.drawn.extend(cells.iter().map(|cell| cell.at));
        // An area's centre must stay bare ground, since walks and patrols aim for it.
        let is_bare =
            |cell: &&Cell| Terrain::of_glyph(cell.glyph).is_some_and(Terrain::is_walkable);
        let bare = cells.iter().filter(is_bare).map(|cell| cell.at);
        let centre = &mut self.dug.layout.areas[area].centre;
        *centre = bare.min_by_key(|at| at.distance_squared(*centre)).unwrap_or(*centre);
    }
}

/// The encounter's creatures, in its own order.
fn creatures_of(encounter: &Encounter, cells: &[Cell]) -> Vec<Spawn> {
    let tile_of = |glyph| cells.iter().find(|cell| cell.glyph == glyph).map(|cell| cell.at);
    let spawn = |(digit, monster): (u32, &Id)| {
        let at = tile_of(char::from_digit(digit, 10)?)?;
        Some(Spawn {
            prize: encounter.prize.clone().filter(|_| digit == 1),
            // A patrol that left its chamber would be met alone.
            patrol_end: tile_of(Encounter::PATROL_END).or(Some(at)),
            ..Spawn::new(monster, at, encounter.asleep.contains(&digit))
        })
    };
    (1..).zip(&encounter.creatures).filter_map(spawn).collect()
}
