//! Pitches camps in side branches. Nothing outside a camp's own chamber is touched.

use super::recipe::Recipe;
use super::{Camp, CampState, Cave, Placed, Spawn, Strongbox, vaults};
use crate::content::{CampKind, Content, Id, Role};
use crate::dice::{Dice, Seed};
use crate::grid::{Dir, Pos};
use crate::sheet::Footprint;
use crate::stable_sort::StableSort as _;
use crate::terrain::Terrain;

/// The branch that has room for any camp.
pub const FORCED_BRANCH: u8 = 0;

/// What is to be in that branch instead of its roll.
#[derive(Clone, Debug, Default)]
pub struct ForcedCamp {
    /// A designer's or a tester's, which may be no camp at all. It beats a bounty's.
    pub by_hand: Option<Option<Id>>,
    pub by_bounty: Option<Id>,
}

pub(super) fn roll(content: &Content, seed: &Seed, depth: u32, branch: i32) -> Option<Id> {
    let mut roll =
        seed.dice(&format!("camp roll {branch}"), depth).between(1, content.camps.out_of);
    let (id, kind) = content.camps.kinds.iter().find(|(_, kind)| {
        roll -= kind.odds;
        roll <= 0
    })?;
    (depth >= kind.first_depth).then(|| id.clone())
}

/// `None` if the cave has neither a camp nor a vault.
pub(super) fn pitched(bare: &Cave, recipe: &Recipe, forced: &ForcedCamp) -> Option<Cave> {
    let mut cave = None;
    for ((index, branch), rolled) in (0..).zip(&bare.layout.branches).zip(&recipe.camps) {
        let overruled = forced
            .by_hand
            .clone()
            .or(forced.by_bounty.clone().map(Some))
            .filter(|_| index == FORCED_BRANCH);
        let id = overruled.unwrap_or(rolled.clone());
        let area = bare.layout.areas.iter().position(|area| area.branch == Some(index));
        let Some((centre, area)) = branch.camp_centre.zip(area) else { continue };
        let (area, facing) = (area as u8, centre.facing(branch.mouth));
        match id {
            Some(id) => pitch(
                cave.get_or_insert_with(|| bare.clone()),
                recipe,
                &id,
                (index, area),
                centre,
                facing,
            ),
            // A camp that is forced to be none leaves the chamber bare.
            None if index == FORCED_BRANCH && forced.by_hand.is_none() => {
                if let Some(vault) = vaults::roll(recipe) {
                    vaults::build(
                        cave.get_or_insert_with(|| bare.clone()),
                        recipe,
                        vault,
                        area,
                        centre,
                        facing,
                    );
                }
            }
            None => {}
        }
    }
    cave.map(|mut cave| {
        cave.layout.write_signs(recipe.content, &cave.population);
        cave
    })
}

pub(super) fn pitch(
    cave: &mut Cave,
    recipe: &Recipe,
    id: &Id,
    (branch, area): (u8, u8),
    centre: Pos,
    facing: Dir,
) {
    let dice = recipe.seed.dice(&format!("camp {branch}"), recipe.depth);
    cave.layout.branches[usize::from(branch)].camp =
        Some(Camp { kind: id.clone(), state: CampState::Unvisited });
    Pitch { cave, recipe, kind: &recipe.content.camps.kinds[id], centre, dice }.pitch(area, facing);
}

/// Makes a chamber a bare disc. What lay loose in it is left for `rehome`.
pub(super) fn clear(Cave { layout, population }: &mut Cave, area: u8, centre: Pos, radius: i32) {
    let is_ours = |at: Pos| layout.area_at[at] == area;
    population.creatures.retain(|spawn| spawn.keeps.is_some() || !is_ours(spawn.at));
    population.traps.retain(|trap| !is_ours(trap.at));
    population.extras.retain(|&(at, _)| !is_ours(at));
    for site in
        population.sites.extract_if(.., |site| site.at.neighbours().into_iter().any(is_ours))
    {
        // Its foot may stand beyond the disc, and would look like an outcrop that cannot be worked.
        if layout.terrain[site.at] == Terrain::Outcrop {
            layout.terrain[site.at] = Terrain::Pillar;
        }
    }
    for at in centre.disc(radius) {
        (layout.terrain[at], layout.area_at[at]) = (Terrain::Floor, area);
    }
}

/// Moves the chamber's middle and what lay loose in it to `free` tiles, the nearest to `centre` first.
pub(super) fn rehome(
    Cave { layout, population }: &mut Cave,
    area: u8,
    centre: Pos,
    mut free: Vec<Pos>,
) {
    free.stable_sort_by_key(|at| std::cmp::Reverse(at.distance_squared(centre)));
    layout.areas[usize::from(area)].centre = free.pop().unwrap_or(centre);
    let belongings =
        population.items.iter_mut().map(|item| &mut item.at).chain(&mut population.bone_key);
    for at in belongings.filter(|at| layout.area_at[**at] == area) {
        *at = free.pop().unwrap_or(*at);
    }
}

struct Pitch<'a> {
    cave: &'a mut Cave,
    recipe: &'a Recipe<'a>,
    kind: &'a CampKind,
    centre: Pos,
    dice: Dice,
}

impl Pitch<'_> {
    fn pitch(&mut self, area: u8, facing: Dir) {
        clear(self.cave, area, self.centre, self.kind.radius);
        let cells: Vec<_> = Footprint::of(&self.kind.rows).place(self.centre, facing).collect();
        let free = cells.iter().filter(|(_, glyph)| *glyph == '.').map(|&(at, _)| at).collect();
        rehome(self.cave, area, self.centre, free);
        let strongboxes = cells.iter().filter(|(_, glyph)| *glyph == '$').count() as u32;
        cells.into_iter().for_each(|(at, glyph)| self.set(at, glyph, strongboxes));
    }

    fn set(&mut self, at: Pos, glyph: char, strongboxes: u32) {
        let (recipe, dice, Cave { layout, population }) =
            (self.recipe, &mut self.dice, &mut *self.cave);
        let camps = &recipe.content.camps;
        let mut post = |monster: Option<&Id>| {
            population.creatures.extend(monster.map(|monster| Spawn {
                monster: monster.clone(),
                at,
                asleep: glyph == 'z',
                keeps: None,
            }));
        };
        match glyph {
            'g' | 'z' => post(dice.weighted(camps.garrisons[recipe.network].iter(), |&id| {
                recipe.content.monsters[id].lives_at(recipe.likeness).into()
            })),
            's' => post(Some(&camps.sentry)),
            'C' => post(Some(&camps.cannon)),
            'G' => population.fort_gates.push(at),
            'f' => {
                let food = recipe.deck(1, |role| matches!(role, Role::Food { .. }), dice).pop();
                population.items.extend(food.map(|id| Placed { id, at }));
            }
            '$' => {
                let items = self
                    .kind
                    .worths
                    .iter()
                    .filter_map(|&worth| recipe.deck(worth, |_| true, dice).pop());
                population.strongboxes.push(Strongbox {
                    at,
                    items: items.collect(),
                    gems: self.kind.gems / strongboxes,
                });
            }
            _ => {
                if let Some(id) = camps.props.get(&glyph) {
                    layout.terrain[at] = Terrain::under(&recipe.content.props[id]);
                    population.props.push(Placed { id: id.clone(), at });
                }
            }
        }
    }
}
