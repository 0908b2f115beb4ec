//! Places the creatures that belong to no encounter: the guardian, any keeper that is left over,
//! and one that comes alone to show its attack.

use super::Populator;
use crate::cave::location::guardian_of;
use crate::cave::model::Spawn;
use crate::content::{Id, Monster};
use crate::dice::Dice;
use crate::grid::Pos;

type Kind<'a> = (&'a Id, &'a Monster);

impl Populator<'_> {
    pub(super) fn add_lone_creatures(&mut self, dice: &mut Dice) {
        let spec = self.spec;
        let monsters = spec.content.monsters.iter();
        let locals: Vec<Kind> = monsters
            .filter(|(_, one)| spec.content.lives_in(one, spec.network, spec.template_depth))
            .collect();
        if spec.ends_in_arena {
            self.add_guardian();
        }
        self.add_keepers(&locals, dice);
        self.add_strays(&locals, dice);
        if dice.percent(spec.caves.encounters.lone_percent) {
            self.add_newcomer(dice);
        }
    }

    /// Puts the guardian to sleep beside the exit, and keeps other creatures out of its hall.
    fn add_guardian(&mut self) {
        let (layout, exit) = (self.layout, self.layout.exit);
        let area = usize::from(layout.area_at[exit]);
        let (monster, _) = guardian_of(self.spec.content, self.spec.seed, self.spec.network);
        let nearness =
            |at: &&Pos| (at.steps_to(exit), at.distance_squared(layout.areas[area].centre));
        if let Some(&at) = self.spots[area].iter().min_by_key(nearness) {
            self.population.creatures.push(Spawn::new(monster, at, true));
        }
        self.spots[area].clear();
    }

    /// Adds a keeper for each lock whose key no encounter has taken.
    fn add_keepers(&mut self, locals: &[Kind], dice: &mut Dice) {
        for (index, lock) in (0..).zip(&self.layout.locks) {
            if let Some(at) = lock.keeper_post()
                && self.population.creatures.iter().all(|spawn| spawn.keeps != Some(index))
                && let Some(&(id, monster)) = dice.weighted(locals.iter(), |(_, m)| m.keeper.into())
            {
                let asleep = dice.percent(monster.sleeps);
                let keeper = Spawn { keeps: Some(index), ..Spawn::new(id, at, asleep) };
                self.population.creatures.push(keeper);
            }
        }
    }

    /// Adds a group of a kind that no encounter names, so that an author can meet a new creature
    /// before drawing a fight for it.
    fn add_strays(&mut self, locals: &[Kind], dice: &mut Dice) {
        let encounters = &self.spec.content.encounters;
        let is_stray = |id: &Id| encounters.values().all(|one| !one.creatures.contains(id));
        let Some(&(id, monster)) = dice.weighted(locals.iter(), |(id, _)| is_stray(id).into())
        else {
            return;
        };
        let Some(first) = self.secluded_spot(self.layout.areas.len(), dice) else { return };
        let (area, asleep) = (self.layout.area_at[first].into(), dice.percent(monster.sleeps));
        self.population.creatures.push(Spawn::new(id, first, asleep));
        for _ in 1..dice.roll(monster.group) {
            let is_hidden = |this: &Self, at| !this.spec.is_seen_from_start(this.layout, at);
            let spot = self.take_spot(area, is_hidden, dice);
            self.population.creatures.extend(spot.map(|at| Spawn::new(id, at, asleep)));
        }
    }

    /// Lets the player meet one kind that is new at this depth alone, before the route comes to the
    /// first encounter that has it.
    fn add_newcomer(&mut self, dice: &mut Dice) {
        let (spec, layout) = (self.spec, self.layout);
        let is_new = |id: &Id| {
            spec.content.monsters[id].depths.is_some_and(|depths| depths.low == spec.depth as i32)
        };
        let on_route = self
            .population
            .creatures
            .iter()
            .filter(|spawn| is_new(&spawn.monster) && layout.area(spawn.at).branch.is_none());
        let mut met: Vec<(Id, usize)> = on_route
            .map(|spawn| (spawn.monster.clone(), layout.area_at[spawn.at].into()))
            .collect();
        dice.shuffle(&mut met);
        for (id, _) in &met {
            // The route's areas are numbered in the order in which they are reached.
            let first = met.iter().filter(|other| other.0 == *id).map(|other| other.1).min();
            if let Some(at) = self.secluded_spot(first.unwrap_or(0), dice) {
                let newcomer = Spawn { patrol_end: Some(at), ..Spawn::new(id, at, false) };
                return self.population.creatures.push(newcomer);
            }
        }
    }

    /// Takes a spot, far from any creature, in the earliest chamber of the route before the area
    /// `end`. The chamber where the player arrives stays empty.
    fn secluded_spot(&mut self, end: usize, dice: &mut Dice) -> Option<Pos> {
        let start = usize::from(self.layout.area_at[self.layout.start]);
        let is_secluded = |this: &Self, at| {
            let others = this.population.creatures.iter().map(|spawn| spawn.at);
            this.spec.is_secluded(this.layout, others, at)
        };
        let mut areas = self.route.clone().into_iter().filter(|&area| area != start && area < end);
        areas.find_map(|area| self.take_spot(area, is_secluded, dice))
    }
}
