//! Pitches camps in side branches. Nothing outside a camp's own chamber is touched.

use super::recipe::Recipe;
use super::{Camp, CampState, Cave, Placed, Spawn, Strongbox, Terrain};
use crate::content::{CampKind, Content, Id, Role};
use crate::dice::{Dice, Seed};
use crate::grid::Pos;
use crate::sheet::Footprint;

/// The branch that has room for any camp.
pub const FORCED_BRANCH: u8 = 0;

/// What is to be in that branch instead of its roll.
#[derive(Clone, Debug, Default)]
pub struct Forced {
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

/// `None` if the cave has no camp.
pub(super) fn pitched(bare: &Cave, recipe: &Recipe, forced: &Forced) -> Option<Cave> {
    let mut cave = None;
    for ((index, branch), rolled) in (0..).zip(&bare.layout.branches).zip(&recipe.camps) {
        let overruled = forced
            .by_hand
            .clone()
            .or(forced.by_bounty.clone().map(Some))
            .filter(|_| index == FORCED_BRANCH);
        if let Some((id, centre)) = overruled.unwrap_or(rolled.clone()).zip(branch.clearing) {
            let dice = recipe.seed.dice(&format!("camp {index}"), recipe.depth);
            let cave = cave.get_or_insert_with(|| bare.clone());
            cave.layout.branches[usize::from(index)].camp =
                Some(Camp { kind: id.clone(), state: CampState::Unvisited });
            Pitch { cave, recipe, kind: &recipe.content.camps.kinds[&id], centre, dice }
                .pitch(index, branch.mouth);
        }
    }
    cave.map(|mut cave| {
        cave.layout.write_signs(recipe.content, &cave.population);
        cave
    })
}

struct Pitch<'a> {
    cave: &'a mut Cave,
    recipe: &'a Recipe<'a>,
    kind: &'a CampKind,
    centre: Pos,
    dice: Dice,
}

impl Pitch<'_> {
    fn pitch(&mut self, branch: u8, mouth: Pos) {
        let Some(area) = self.cave.layout.areas.iter().position(|area| area.branch == Some(branch))
        else {
            return;
        };
        self.clear(area as u8);
        let cells: Vec<_> =
            Footprint::of(&self.kind.rows).place(self.centre, self.centre.facing(mouth)).collect();
        let mut free: Vec<Pos> =
            cells.iter().filter(|(_, glyph)| *glyph == '.').map(|&(at, _)| at).collect();
        free.sort_by_key(|at| std::cmp::Reverse(at.distance_squared(self.centre)));
        self.cave.layout.areas[area].centre = free.pop().unwrap_or(self.centre);

        // What the branch held already is now among the camp's belongings.
        let Cave { layout, population } = &mut *self.cave;
        let belongings =
            population.items.iter_mut().map(|item| &mut item.at).chain(&mut population.bone_key);
        for at in belongings.filter(|at| usize::from(layout.area_at[**at]) == area) {
            *at = free.pop().unwrap_or(*at);
        }
        let strongboxes = cells.iter().filter(|(_, glyph)| *glyph == '$').count() as u32;
        cells.into_iter().for_each(|(at, glyph)| self.set(at, glyph, strongboxes));
    }

    fn clear(&mut self, area: u8) {
        let Cave { layout, population } = &mut *self.cave;
        let is_ours = |at: Pos| layout.area_at[at] == area;
        population.creatures.retain(|spawn| !is_ours(spawn.at));
        population.traps.retain(|trap| !is_ours(trap.at));
        population.sites.retain(|site| !site.at.neighbours().into_iter().any(is_ours));
        for at in self.centre.disc(self.kind.radius) {
            (layout.terrain[at], layout.area_at[at]) = (Terrain::Floor, area);
        }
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
