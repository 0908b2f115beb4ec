//! Steps and pushes, and what lies in wait on a tile.

use crate::content::rule::Quantity;
use crate::content::rule::Trigger;
use crate::content::{Habit, Id, Style};
use crate::game::rules::TalkDeed;
use crate::game::rules::effects::Scope;
use crate::game::rules::{Cause, Deed, Event, Gait, Refusal, Source, State, What, Who};
use crate::grid::{Dir, Pos};
use crate::terrain::Terrain;

impl State {
    /// The obvious thing to do to a neighbouring tile.
    pub fn plan_move(&self, to: Pos) -> Result<Deed, Refusal> {
        if self.section.things_at(to).any(What::is_met) {
            return Ok(Deed::Talk(TalkDeed::Meet(to)));
        }
        if let Some(foe @ Who::Creature(index)) =
            self.who_is_at(to).filter(|_| self.section.admits(to))
        {
            if !self.is_level_with(foe) {
                return Err(if self.is_airborne(foe) { Refusal::TooHigh } else { Refusal::TooLow });
            }
            if self.has_habit(foe, Habit::Seizable) {
                return Ok(Deed::Seize(index));
            }
            return self.plan_perform(self.move_of(Style::Strike).0, to);
        }
        if let Some(deed) = self.obvious_indoors(to) {
            return Ok(Deed::House(deed));
        }
        if let Some(opening) = self.plan_open(to) {
            return opening;
        }
        if !self.can_enter(Who::Player, to) {
            let ground = Refusal::Impassable(self.section.layout.terrain_at(to));
            return self.known_site(to).map_or(Err(ground), |site| self.plan_gather(site));
        }
        if self.is_rooted(Who::Player) {
            return Err(Refusal::Rooted);
        }
        Ok(Deed::Step(to))
    }

    pub fn walk(&mut self, to: Pos) {
        if self.is_sneaking_at(to) {
            self.exert(self.own(Quantity::SneakCost, self.content.tuning.power.hushed_step));
        }
        match self.dodged_by_stepping(to) {
            Some(attacker) => self.dodge(to, attacker),
            None => self.step_to(to),
        }
    }

    pub fn step_to(&mut self, to: Pos) {
        match self.who_is_at(to) {
            // A companion that cannot take the player's place still gets out of the way.
            Some(other @ Who::Companion(_)) if !self.can_change_places(other) => {
                self.body_mut(other).at = self.free_ground_near(to);
                self.relocate(Who::Player, to, Gait::Step);
            }
            Some(other) => self.change_places(other),
            None => self.relocate(Who::Player, to, Gait::Step),
        }
    }

    /// Travel goes under a flyer and over a walker, so that what cannot be hit cannot bar the way.
    pub(super) fn can_pass(&self, other: Who) -> bool {
        !self.is_level_with(other) && self.can_change_places(other) && !self.is_rooted(Who::Player)
    }

    pub fn can_change_places(&self, other: Who) -> bool {
        self.can_enter(Who::Player, self.body(other).at) && self.can_enter(other, self.here())
    }

    pub fn can_enter(&self, who: Who, at: Pos) -> bool {
        self.ground_suits(who, at) && self.section.admits(at)
    }

    /// What `can_enter` asks of the mover, as against the tile.
    pub fn ground_suits(&self, who: Who, at: Pos) -> bool {
        let terrain = self.section.layout.terrain_at(at);
        let suits = terrain.is_walkable()
            || self.can_fly(who)
            || terrain == Terrain::Water && self.has_habit(who, Habit::Swims);
        suits && !self.is_out_of_bounds(who, at)
    }

    pub fn is_free_for(&self, who: Who, at: Pos) -> bool {
        self.can_enter(who, at) && self.who_is_at(at).is_none()
    }

    /// Nothing happens unless `to` is free.
    pub fn relocate(&mut self, who: Who, to: Pos, gait: Gait) {
        if self.is_free_for(who, to) {
            self.shift(who, to, gait);
            self.settle(who);
        }
    }

    pub fn change_places(&mut self, other: Who) {
        let (here, there) = (self.here(), self.body(other).at);
        self.shift(other, here, Gait::Pushed);
        self.shift(Who::Player, there, Gait::Step);
        self.settle(Who::Player);
        self.settle(other);
    }

    fn shift(&mut self, who: Who, to: Pos, gait: Gait) {
        self.emit(Event::Moved { who: self.actor(who), to, gait });
        self.body_mut(who).at = to;
    }

    fn settle(&mut self, who: Who) {
        let at = self.body(who).at;
        if who == Who::Player {
            self.touch_curio();
            self.look();
            self.pick_up(false);
            self.work_opener();
            self.read_signs();
        } else if self.section.known.sees(at) {
            self.note_creatures();
        }
        if !self.is_airborne(who) {
            self.spring_trap(at, Some(who));
            if self.creature(who).is_some_and(|one| one.body.is_alive()) {
                self.spring_snare(who);
            }
        }
    }

    /// A creature is hurt by what stops it, and is lost if it goes over an edge. The player stops
    /// short of all harm, since only the shown damage may be dealt. A push of no tiles only staggers.
    pub fn push(&mut self, who: Who, dir: Dir, tiles: i32, by: Option<Who>) {
        if tiles > 0 && self.has_habit(who, Habit::Heavy) {
            return self.emit(Event::Unmoved { who: self.actor(who) });
        }
        let is_open = |at| {
            self.is_free_for(who, at) && (self.creature(who).is_some() || !self.is_harmful(who, at))
        };
        let slides =
            |at| self.creature(who).is_some() && self.section.layout.terrain_at(at) == Terrain::Ice;
        let (mut to, mut left) = (self.body(who).at, tiles);
        while left > 0 && is_open(to.step(dir)) {
            to = to.step(dir);
            left = (left - 1).max(slides(to).into());
        }
        self.spoil_attack(who);
        self.relocate(who, to, Gait::Pushed);
        let Who::Creature(index) = who else { return };
        if left == 0 || !self.body(who).is_alive() {
            return;
        }
        let beyond = to.step(dir);
        if self.section.admits(beyond)
            && self.section.layout.terrain_at(beyond) != Terrain::Clutter
            && !self.can_enter(who, beyond)
            && !self.is_out_of_bounds(who, beyond)
            && !self.monster(index).is_guardian()
        {
            self.fall(index, beyond, by);
        } else {
            let tuning = &self.content.tuning.fight;
            let (damage, drain) = (tuning.slam_damage, tuning.slam_drain);
            let damage =
                by.map_or(damage, |by| self.modified(Quantity::Slam, damage, by, Some(who)));
            self.hurt(who, damage, by, Cause::Slam);
            self.tire(who, drain);
        }
    }

    fn read_signs(&mut self) {
        let here = self.here();
        for index in 0..self.section.things.len() {
            let thing = &mut self.section.things[index];
            if let What::Sign { branch, read: read @ false } = &mut thing.what
                && here.within(1, thing.at)
            {
                *read = true;
                let branch = *branch;
                self.emit(Event::ReadSign { branch });
            }
        }
    }

    pub fn set_off_by(&mut self, element: &Id, at: Pos) {
        let is_lit = |what: &What| matches!(what, What::Trap { trap, .. } if self.content.traps[trap].set_off_by.as_ref() == Some(element));
        if self.section.things_at(at).any(is_lit) {
            self.spring_trap(at, None);
        }
    }

    fn spring_trap(&mut self, at: Pos, by: Option<Who>) {
        let content = self.content.clone();
        let sprung = self.section.things.iter_mut().find_map(|thing| match &mut thing.what {
            What::Trap { trap, armed } if thing.at == at && *armed => {
                *armed = content.traps[&*trap].lasts;
                Some(trap.clone())
            }
            _ => None,
        });
        let Some(trap) = sprung else { return };
        self.emit(Event::Sprung { at, trap: trap.clone(), by: by.map(|who| self.actor(who)) });
        let scope = Scope { owner: None, other: by, at };
        self.fire_rules(&content.traps[&trap].rules, Source::Trap(trap), Trigger::SteppedOn, scope);
    }
}
