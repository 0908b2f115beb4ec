//! Making a creature, as the generator or a sheet has placed it.

use std::collections::BTreeMap;

use super::{Activity, Awareness, Creature};
use crate::cave::{Layout, Spawn};
use crate::content::{Content, Habit, Id};
use crate::dice::Dice;
use crate::game::rules::{Body, Item};
use crate::grid::Pos;

impl Creature {
    /// A creature that is awake, unhurt and carrying nothing.
    pub fn new(content: &Content, id: &Id, at: Pos, depth: u32) -> Self {
        let mut creature = Self {
            monster: id.clone(),
            body: Body { at, stamina: content.monsters[id].stamina, ..Body::default() },
            extra_depth: content.might_of(id, depth),
            phase: 0,
            home: at,
            patrol_end: None,
            awareness: Awareness::Unaware,
            activity: Activity::Nothing,
            ready_at: BTreeMap::new(),
            key: None,
            camp: None,
            loot: vec![],
            stolen: vec![],
            prize: None,
            summoned: false,
            visible_id: None,
        };
        creature.body.health = creature.max_health(content);
        creature
    }

    pub fn spawn(
        content: &Content,
        layout: &Layout,
        spawn: &Spawn,
        depth: u32,
        loot_dice: &mut Dice,
    ) -> Self {
        let monster = &content.monsters[&spawn.monster];
        let loot = monster.loot.iter().filter(|loot| loot_dice.percent(loot.percent));
        // A keeper stays at its post, where Explore and the solver expect it.
        let patrols = monster.habits.contains(&Habit::Patrols) && spawn.keeps.is_none();
        let patrol_end = || spawn.patrol_end.or_else(|| end_of_patrol(layout, spawn.at));
        let has_camp = |&branch: &u8| layout.branches[usize::from(branch)].camp.is_some();
        Self {
            awareness: if spawn.asleep {
                Awareness::Asleep { stirred: false }
            } else {
                Awareness::Unaware
            },
            patrol_end: patrols.then(patrol_end).flatten(),
            key: spawn.keeps,
            camp: layout.area(spawn.at).branch.filter(has_camp),
            loot: loot.map(|loot| Item::found(content, &loot.item)).collect(),
            prize: spawn.prize.as_ref().map(|id| Item::new(content, id)),
            ..Self::new(content, &spawn.monster, spawn.at, depth)
        }
    }
}

/// The middle of the nearest other chamber on the same side of every gate. It is never the chamber
/// in which the player starts.
fn end_of_patrol(layout: &Layout, home: Pos) -> Option<Pos> {
    let (own, first) = (layout.area(home), layout.area(layout.start));
    let others = layout.areas.iter().filter(|&area| {
        area != own && area != first && (area.region, area.branch) == (own.region, own.branch)
    });
    others.map(|area| area.centre).min_by_key(|centre| centre.distance_squared(home))
}
