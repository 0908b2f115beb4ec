//! Fire, frost, gas and the rest: how they are spilled, act on whoever stands in them, and fade.

mod reactions;

use serde::{Deserialize, Serialize};

use super::{CorpseEnd, Scope, Source, State, ThingKind};
use crate::content::Id;
use crate::content::rule::Trigger;
use crate::grid::Pos;
use crate::stable_sort::StableSort as _;

/// An element on one tile. A tile has at most one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cloud {
    pub at: Pos,
    pub element: Id,
    pub turns: i32,
    /// It appeared this turn, so nobody has had the chance to step out of it.
    #[serde(skip)]
    pub fresh: bool,
}

impl Cloud {
    /// The `turns` of a cloud that was drawn on a sheet, and never fades.
    pub const LASTING: i32 = 9_999;
}

impl State {
    /// Spills `element` on each of `tiles`, where it may burn corpses and set off traps.
    pub fn spill(&mut self, element: &Id, tiles: &[Pos]) {
        let content = &self.content.clone();
        for &at in tiles {
            let Some(left) = self.section.add_cloud(content, element, at, &mut self.events) else {
                continue;
            };
            if content.elements[&left].consumes {
                self.section.destroy_corpses_at(at, &CorpseEnd::Burns, &mut self.events);
            }
            let is_set_off = |thing: &ThingKind| match thing {
                ThingKind::Trap { trap, .. } => {
                    content.traps[trap].set_off_by.as_ref() == Some(&left)
                }
                _ => false,
            };
            if self.section.things_at(at).any(is_set_off) {
                self.spring_trap(at, None);
            }
        }
    }

    /// Spills `element` on the tiles that are in sight of `centre` and within `steps` of it.
    pub(super) fn spill_round(&mut self, element: &Id, centre: Pos, steps: i32) {
        let mut tiles = self.section.sight_from(centre, steps);
        tiles.retain(|tile| tile.steps_to(centre) <= steps);
        tiles.stable_sort_by(Ord::cmp);
        tiles.dedup();
        self.spill(element, &tiles);
    }

    /// The elements' part of a turn: each acts on whoever stands in it, spreads, and then fades.
    pub(super) fn elements_act(&mut self) {
        let content = self.content.clone();
        for who in self.actors().everyone().collect::<Vec<_>>() {
            let at = self.actors().position(who);
            let Some(cloud) = self.hazards().harmful_cloud(at, who).filter(|one| !one.fresh) else {
                continue;
            };
            let (id, element) = (cloud.element.clone(), &content.elements[&cloud.element]);
            if element.spent_by_use {
                self.section.clouds.retain(|cloud| cloud.at != at);
            }
            let scope = Scope { owner: None, other: Some(who), at };
            self.fire_rules(&element.rules, Source::Element(id), Trigger::StoodIn, scope);
        }
        for (element, at) in self.section.spreading_clouds(&content) {
            self.spill(&element, &[at]);
        }
        self.section.fade_clouds();
    }
}
