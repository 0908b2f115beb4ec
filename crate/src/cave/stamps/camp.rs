//! Stamps a camp's drawing into a chamber: its garrison, props, food and strongboxes.

use super::camp_ground::CampGround;
use crate::cave::model::{Camp, CampState, Cave, Placed, Spawn, Strongbox};
use crate::cave::spec::Spec;
use crate::content::{CampKind, Id, Role};
use crate::dice::Dice;
use crate::grid::Pos;
use crate::sheet::Footprint;
use crate::terrain::Terrain;

/// Replaces what `ground` holds with a camp of the kind `id`. Nothing outside it is touched.
pub fn stamp(cave: &mut Cave, spec: &Spec, id: &Id, ground: CampGround) {
    let kind = &spec.content.camps.kinds[id];
    cave.layout.branches[usize::from(ground.branch)].camp =
        Some(Camp { kind: id.clone(), state: CampState::Unvisited });
    ground.clear(cave, kind.radius);
    let cells: Vec<_> = Footprint::of(&kind.rows).place(ground.centre, ground.facing).collect();
    let free = cells.iter().filter(|(_, glyph)| *glyph == '.').map(|&(at, _)| at).collect();
    ground.move_items(cave, free);

    let strongboxes = cells.iter().filter(|(_, glyph)| *glyph == '$').count() as u32;
    let dice = spec.seed.dice(&format!("camp {}", ground.branch), spec.depth);
    let mut builder = CampBuilder { cave, spec, kind, strongboxes, dice };
    cells.into_iter().for_each(|(at, glyph)| builder.place(at, glyph));
}

struct CampBuilder<'a> {
    cave: &'a mut Cave,
    spec: &'a Spec<'a>,
    kind: &'a CampKind,
    /// How many strongboxes share the camp's gems.
    strongboxes: u32,
    dice: Dice,
}

impl CampBuilder<'_> {
    /// Adds what one character of the camp's drawing stands for. content/camps.toml lists them.
    fn place(&mut self, at: Pos, glyph: char) {
        let (spec, dice, Cave { layout, population }) =
            (self.spec, &mut self.dice, &mut *self.cave);
        let camps = &spec.content.camps;
        let mut spawn = |monster: Option<&Id>| {
            population.creatures.extend(monster.map(|id| Spawn::new(id, at, glyph == 'z')));
        };
        match glyph {
            'g' | 'z' => {
                spawn(dice.weighted(spec.content.networks[spec.network].garrison.iter(), |&id| {
                    spec.content.monsters[id].lives_at(spec.template_depth).into()
                }))
            }
            's' => spawn(Some(&camps.sentry)),
            'C' => spawn(Some(&camps.cannon)),
            'G' => population.fort_gates.push(at),
            'f' => {
                let food =
                    spec.shuffled_items(1, |role| matches!(role, Role::Food { .. }), dice).pop();
                population.items.extend(food.map(|id| Placed { id, at }));
            }
            '$' => {
                let items = self
                    .kind
                    .worths
                    .iter()
                    .filter_map(|&worth| spec.shuffled_items(worth, |_| true, dice).pop());
                population.strongboxes.push(Strongbox {
                    at,
                    items: items.collect(),
                    gems: self.kind.gems / self.strongboxes,
                });
            }
            _ => {
                if let Some(id) = camps.props.get(&glyph) {
                    layout.terrain[at] = Terrain::under(&spec.content.props[id]);
                    population.props.push(Placed { id: id.clone(), at });
                }
            }
        }
    }
}
