//! What the player and the creatures have in common.

use serde::{Deserialize, Serialize};

use super::{Actor, Event, State};
use crate::content::{Id, Status};
use crate::grid::Pos;

/// An index holds for one action: the dead are cleared away only at its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who {
    Player,
    Creature(usize),
    Companion(usize),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Body {
    pub at: Pos,
    pub health: i32,
    pub stamina: i32,
    pub afflictions: Vec<Affliction>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Affliction {
    pub status: Id,
    pub turns: i32,
    /// Gained during this turn, which therefore does not count against it.
    #[serde(skip)]
    pub fresh: bool,
}

impl Body {
    pub fn is_alive(&self) -> bool {
        self.health > 0
    }

    pub fn has(&self, status: &str) -> bool {
        self.afflictions.iter().any(|affliction| *affliction.status == *status)
    }

    pub fn cure(&mut self, status: &str) {
        self.afflictions.retain(|affliction| *affliction.status != *status);
    }

    pub fn age_afflictions(&mut self) {
        self.afflictions.retain_mut(|affliction| {
            affliction.turns -= i32::from(!std::mem::take(&mut affliction.fresh));
            affliction.turns > 0
        });
    }
}

impl State {
    pub fn body(&self, who: Who) -> &Body {
        match who {
            Who::Player => &self.player.body,
            Who::Creature(index) => &self.section.creatures[index].body,
            Who::Companion(index) => &self.company[index].body,
        }
    }

    pub fn body_mut(&mut self, who: Who) -> &mut Body {
        match who {
            Who::Player => &mut self.player.body,
            Who::Creature(index) => &mut self.section.creatures[index].body,
            Who::Companion(index) => &mut self.company[index].body,
        }
    }

    /// Where the player stands.
    pub fn here(&self) -> Pos {
        self.player.body.at
    }

    /// The living, the player first.
    pub fn everyone(&self) -> impl Iterator<Item = Who> {
        let creatures = (0..self.section.creatures.len()).map(Who::Creature);
        [Who::Player]
            .into_iter()
            .chain(creatures)
            .chain((0..self.company.len()).map(Who::Companion))
            .filter(|&who| self.body(who).is_alive())
    }

    pub fn who_is_at(&self, at: Pos) -> Option<Who> {
        self.everyone().find(|&who| self.body(who).at == at)
    }

    pub fn max_health(&self, who: Who) -> i32 {
        match who {
            Who::Player => self.content.tuning.player.health + self.comfort(),
            Who::Creature(index) => self.section.creatures[index].max_health(&self.content),
            Who::Companion(index) => self.companion_kind(index).health,
        }
    }

    /// Whether any of the statuses on `who` passes `test`.
    pub fn suffers(&self, who: Who, test: impl Fn(&Status) -> bool) -> bool {
        let mut afflictions = self.body(who).afflictions.iter();
        afflictions.any(|affliction| test(&self.content.statuses[&affliction.status]))
    }

    pub fn is_stunned(&self, who: Who) -> bool {
        self.suffers(who, |status| status.stuns)
    }

    pub fn is_rooted(&self, who: Who) -> bool {
        self.suffers(who, |status| status.roots)
    }

    /// A second dose does not add to the first: the longer one stands.
    pub fn afflict(&mut self, who: Who, status: &Id, turns: i32) {
        // Creatures act after the player, so this turn is already one of theirs.
        let fresh = who == Who::Player;
        let is_new = !self.body(who).has(status);
        let afflictions = &mut self.body_mut(who).afflictions;
        match afflictions.iter_mut().find(|affliction| affliction.status == *status) {
            Some(old) if old.turns > turns => {}
            Some(old) => old.turns = turns + i32::from(fresh && !old.fresh),
            None => afflictions.push(Affliction { status: status.clone(), turns, fresh }),
        }
        if is_new {
            self.emit(Event::Afflicted { who: self.actor(who), status: status.clone() });
        }
        if self.content.statuses[status].stuns {
            self.spoil_attack(who);
        }
    }

    /// `who` as an event names it.
    pub fn actor(&self, who: Who) -> Actor {
        let at = self.body(who).at;
        match who {
            Who::Player => Actor::player(at),
            Who::Creature(index) => {
                let creature = &self.section.creatures[index];
                let in_sight_as = creature.seen_as.filter(|_| self.section.known.sees(at));
                Actor { at, monster: Some(creature.monster.clone()), companion: None, in_sight_as }
            }
            Who::Companion(index) => {
                let companion = &self.company[index];
                Actor {
                    at,
                    monster: None,
                    companion: Some(companion.kind.clone()),
                    in_sight_as: self.section.known.sees(at).then_some(companion.seen_as),
                }
            }
        }
    }
}
