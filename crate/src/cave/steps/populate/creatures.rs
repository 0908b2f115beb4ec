//! Places the creatures. The depth's budget of threat is spent on one party to a chamber.

use super::Populator;
use crate::cave::model::Spawn;
use crate::cave::steps::plan::Purpose;
use crate::content::{Id, Monster};
use crate::dice::Dice;
use crate::grid::Pos;
use crate::lock_kind::LockKind;

/// A chamber gets at most this many parties, however much of the budget is left.
const MOST_PARTIES: usize = 3;
/// How far a party's members stand from the first of them.
const PARTY_SPREAD: i32 = 3;

pub(super) type Kind<'a> = (&'a Id, &'a Monster);

impl Populator<'_> {
    /// `spent` is the threat that the main route has already.
    pub(super) fn add_creatures(&mut self, mut spent: i32, dice: &mut Dice) {
        let spec = self.spec;
        let (content, endless) = (spec.content, &spec.content.tuning.endless);
        let beyond = spec.depth.saturating_sub(content.last_depth()) as i32;
        let mut is_stranger = |monster: &Monster| {
            beyond > 0 && monster.depths.is_some() && dice.percent(endless.stranger_percent)
        };
        let locals: Vec<Kind> = content
            .monsters
            .iter()
            .filter(|(_, one)| one.lives_at(spec.template_depth) || is_stranger(one))
            .collect();

        let arena = spec.ends_in_arena.then(|| self.add_guardian());
        spent += self.add_keepers(&locals, dice) + self.add_sleepers(&locals, dice);
        let budget = spec.settings.threat + beyond * endless.more_threat - spent;
        // The chamber where the player arrives gets no creatures.
        let first = usize::from(self.layout.area_at[self.layout.start]);
        let areas = self.route_areas_in_turn(dice).take(MOST_PARTIES * self.route.len());
        self.add_parties(
            budget,
            areas.filter(|&area| area != first && Some(area) != arena),
            &locals,
            dice,
        );
        let dangerous = self.branches.iter().filter(|branch| branch.danger);
        let mut guarded: Vec<usize> = dangerous.map(|branch| branch.area).collect();
        guarded.extend(self.area_for(Purpose::ShortWay));
        guarded.extend(self.area_for(Purpose::Flooded));
        for area in guarded {
            let areas = [area; MOST_PARTIES].into_iter();
            self.add_parties(spec.settings.branch_threat, areas, &locals, dice);
        }
    }

    /// Puts the guardian to sleep beside the exit. Returns its area, which gets no other creature.
    fn add_guardian(&mut self) -> usize {
        let (layout, exit) = (self.layout, self.layout.exit);
        let area = usize::from(layout.area_at[exit]);
        let monster = self.spec.content.networks[self.spec.network].guardian.clone();
        let nearness =
            |at: &&Pos| (at.steps_to(exit), at.distance_squared(layout.areas[area].centre));
        if let Some(&at) = self.spots[area].iter().min_by_key(nearness) {
            self.population.creatures.push(Spawn::new(&monster, at, true));
        }
        area
    }

    /// What a kind takes from the budget, allowing for its growth in the endless depths.
    pub(super) fn threat_of(&self, (id, monster): Kind) -> i32 {
        let content = self.spec.content;
        monster.threat
            + content.might_of(id, self.spec.depth) / content.tuning.endless.depths_a_damage
    }

    /// Adds a keeper for each lock that needs one, and returns their total threat.
    fn add_keepers(&mut self, locals: &[Kind], dice: &mut Dice) -> i32 {
        let mut threat = 0;
        for (index, lock) in (0..).zip(&self.layout.locks) {
            if lock.kind == LockKind::Keeper
                && let Some(&(id, monster)) = dice.weighted(locals.iter(), |(_, m)| m.keeper.into())
            {
                let (at, asleep) = (lock.openers[0], dice.percent(monster.sleeps));
                let keeper = Spawn { keeps: Some(index), ..Spawn::new(id, at, asleep) };
                self.population.creatures.push(keeper);
                threat += self.threat_of((id, monster));
            }
        }
        threat
    }

    fn add_parties(
        &mut self,
        mut budget: i32,
        areas: impl Iterator<Item = usize>,
        locals: &[Kind],
        dice: &mut Dice,
    ) {
        for area in areas {
            budget -= self.add_party(budget, area, locals, dice);
        }
    }

    /// Adds groups of creatures close together, so that one's alarm brings the rest. Returns their
    /// total threat.
    fn add_party(&mut self, budget: i32, area: usize, locals: &[Kind], dice: &mut Dice) -> i32 {
        let (mut spent, mut leader) = (0, None);
        while spent < self.spec.settings.party {
            let left = budget - spent;
            let affordable =
                |kind: &&Kind| i32::from(self.threat_of(**kind) * kind.1.group.low <= left);
            let Some(&(id, monster)) = dice.weighted(locals.iter(), affordable) else { break };
            let threat = self.threat_of((id, monster));
            let asleep = dice.percent(monster.sleeps);
            for _ in 0..dice.roll(monster.group).min(left / threat) {
                let suits = |populator: &Self, at| {
                    // Side by side, their figures and bars would hide one another.
                    let mut others = populator.population.creatures.iter();
                    !populator.is_seen_from_start(at)
                        && leader.is_none_or(|leader: Pos| leader.within(PARTY_SPREAD, at))
                        && others.all(|other| other.at.steps_to(at) > 1)
                };
                let Some(at) = self.take_spot(area, suits, dice) else { return spent };
                leader.get_or_insert(at);
                let spawn = Spawn::new(id, at, asleep);
                self.population.creatures.push(spawn);
                spent += threat;
            }
        }
        spent
    }
}
