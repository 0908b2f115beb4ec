//! The player, the creatures and the companions as one cast: who is where, and in what condition.

mod body;
mod changes;
mod footing;
mod short_walks;

pub use body::Body;
pub use changes::ActorsMut;

use super::{ActorSnapshot, Awareness, Company, Creature, House, Player, Rulebook, Section, State};
use crate::content::rule::Quantity;
use crate::content::{Content, Habit, Monster, Status};
use crate::grid::Pos;

/// Names one actor. An index holds for one action, because the dead are removed only at its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who {
    Player,
    Creature(usize),
    Companion(usize),
}

/// Answers questions about everyone on the present map.
#[derive(Clone, Copy)]
pub struct Actors<'a> {
    pub content: &'a Content,
    pub section: &'a Section,
    pub player: &'a Player,
    pub company: &'a Company,
    /// The house adds to the player's health.
    house: Option<&'a House>,
}

impl State {
    pub fn actors(&self) -> Actors<'_> {
        let Self { content, section, player, company, house, .. } = self;
        Actors { content, section, player, company, house: house.as_ref() }
    }
}

impl<'a> Actors<'a> {
    pub fn body(self, who: Who) -> &'a Body {
        match who {
            Who::Player => &self.player.body,
            Who::Creature(index) => &self.section.creatures[index].body,
            Who::Companion(index) => &self.company[index].body,
        }
    }

    pub fn position(self, who: Who) -> Pos {
        self.body(who).at
    }

    /// The tile that the player stands on.
    pub fn here(self) -> Pos {
        self.player.body.at
    }

    pub fn is_alive(self, who: Who) -> bool {
        self.body(who).is_alive()
    }

    /// Everyone who is alive: the player, then the creatures, then the companions.
    pub fn everyone(self) -> impl Iterator<Item = Who> {
        let creatures = (0..self.section.creatures.len()).map(Who::Creature);
        let companions = (0..self.company.len()).map(Who::Companion);
        let all = [Who::Player].into_iter().chain(creatures).chain(companions);
        all.filter(move |&who| self.is_alive(who))
    }

    pub fn who_is_at(self, at: Pos) -> Option<Who> {
        self.everyone().find(|&who| self.position(who) == at)
    }

    /// The creature that `who` names, or `None` for the player or a companion.
    pub fn creature(self, who: Who) -> Option<&'a Creature> {
        if let Who::Creature(index) = who { Some(&self.section.creatures[index]) } else { None }
    }

    /// The content entry of the creature with this index.
    pub fn monster(self, index: usize) -> &'a Monster {
        &self.content.monsters[&self.section.creatures[index].monster]
    }

    pub fn has_habit(self, who: Who, habit: Habit) -> bool {
        matches!(who, Who::Creature(index) if self.monster(index).habits.contains(&habit))
    }

    pub fn is_hunter(self, who: Who) -> bool {
        self.creature(who).is_some_and(Creature::is_hunting)
    }

    /// The creatures that the player can act on: those in sight, on this side of every gate.
    pub fn foes(self) -> impl Iterator<Item = (Who, Pos)> {
        let in_sight = self.section.creatures_in_sight();
        in_sight
            .map(|(index, creature)| (Who::Creature(index), creature.body.at))
            .filter(move |&(_, at)| self.section.is_unlocked(at))
    }

    pub fn nearest_foe(self) -> Option<Who> {
        let nearest = self.foes().min_by_key(|&(_, at)| (at.distance_squared(self.here()), at));
        nearest.map(|(foe, _)| foe)
    }

    /// The index of the guardian, if one is alive on this map.
    pub fn guardian(self) -> Option<usize> {
        let mut living = self.section.living_creatures().map(|(index, _)| index);
        living.find(|&index| self.monster(index).is_guardian())
    }

    /// The guardian that bars the way down: one that is neither dead, asleep nor knocked out.
    pub fn barring_guardian(self) -> Option<&'a Creature> {
        let bars = |&(index, creature): &(usize, &Creature)| {
            self.monster(index).is_guardian()
                && !matches!(creature.awareness, Awareness::Asleep { .. })
                && !self.is_unconscious(Who::Creature(index))
        };
        self.section.living_creatures().find(bars).map(|(_, creature)| creature)
    }

    pub fn max_health(self, who: Who) -> i32 {
        match who {
            Who::Player => {
                let bonus = self.house.map_or(0, |house| house.health_bonus(self.content));
                let tuning = &self.content.tuning;
                let gentle = if self.player.gentle { tuning.gentle.health } else { 0 };
                tuning.player.health + gentle + bonus
            }
            Who::Creature(index) => self.section.creatures[index].max_health(self.content),
            Who::Companion(index) => self.company[index].entry(self.content).health,
        }
    }

    pub fn missing_health(self, who: Who) -> i32 {
        self.max_health(who) - self.body(who).health
    }

    /// Whether `who` is down to half their health.
    pub fn is_wounded(self, who: Who) -> bool {
        self.body(who).health * 2 <= self.max_health(who)
    }

    pub fn max_stamina(self, who: Who, rules: Rulebook) -> i32 {
        match who {
            Who::Player => {
                rules.for_player(Quantity::MaxStamina, self.content.tuning.stamina.most).max(1)
            }
            Who::Creature(index) => self.monster(index).stamina,
            Who::Companion(index) => self.company[index].entry(self.content).stamina,
        }
    }

    /// Whether any of the statuses on `who` passes `test`.
    pub fn has_status_that(self, who: Who, test: impl Fn(&Status) -> bool) -> bool {
        let mut afflictions = self.body(who).afflictions.iter();
        afflictions.any(|affliction| test(&self.content.statuses[&affliction.status]))
    }

    pub fn is_stunned(self, who: Who) -> bool {
        self.has_status_that(who, |status| status.stuns)
    }

    pub fn is_rooted(self, who: Who) -> bool {
        self.has_status_that(who, |status| status.roots)
    }

    pub fn is_unconscious(self, who: Who) -> bool {
        self.body(who).has(&self.content.tuning.creatures.unconscious)
    }

    /// Records who and where `who` is at this moment, to be put in an event.
    pub fn actor(self, who: Who) -> ActorSnapshot {
        let at = self.position(who);
        let is_seen = self.section.memory.sees(at);
        match who {
            Who::Player => ActorSnapshot::player(at),
            Who::Creature(index) => self.section.creatures[index].as_actor(is_seen),
            Who::Companion(index) => {
                let companion = &self.company[index];
                let visible_id = is_seen.then_some(companion.visible_id);
                ActorSnapshot {
                    at,
                    monster: None,
                    companion: Some(companion.kind.clone()),
                    visible_id,
                }
            }
        }
    }
}
