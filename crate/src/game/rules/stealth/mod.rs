//! How creatures notice the player, and how they lose them again.

mod alarm;
mod sneaking;

use super::{Actors, Awareness, Rulebook, State, ThingKind, Who};
use crate::content::Id;
use crate::content::rule::Quantity;
use crate::grid::Pos;

/// Says what each creature can sense.
#[derive(Clone, Copy)]
pub struct Stealth<'a> {
    actors: Actors<'a>,
    rules: Rulebook<'a>,
}

/// What a creature makes of its surroundings at the start of its turn.
pub enum Perception {
    /// It notices the player, and starts to hunt in the same turn.
    Notices,
    /// It stops hunting, and changes to this.
    GivesUp(Awareness),
    /// Its awareness is now this, which may be no change.
    Becomes(Awareness),
}

impl State {
    pub fn stealth(&self) -> Stealth<'_> {
        Stealth { actors: self.actors(), rules: self.rulebook() }
    }
}

impl<'a> Stealth<'a> {
    /// How many tiles away a creature notices the player, at their present power.
    pub fn notice_range(self, index: usize) -> i32 {
        self.actors.player.noticed_from(self.actors.content, self.steady_notice_range(index))
    }

    /// How many tiles away a creature would notice the player at steady power.
    pub fn steady_notice_range(self, index: usize) -> i32 {
        let Actors { content, section, .. } = self.actors;
        let is_asleep = matches!(section.creatures[index].awareness, Awareness::Asleep { .. });
        let dulled = if is_asleep { content.tuning.creatures.asleep_senses } else { 0 };
        let (base, creature) = (self.actors.monster(index).senses + dulled, Who::Creature(index));
        self.rules.modified(Quantity::NoticeRange, base, Who::Player, Some(creature)).max(1)
    }

    /// Whether the player can be seen from `at`. That is exactly where they can see, so no attack
    /// ever comes out of the dark.
    pub fn is_exposed_to(self, at: Pos) -> bool {
        self.actors.section.memory.sees(at) && self.actors.section.is_unlocked(at)
    }

    /// A guardian that the player knows of, if a step to `at` would bring them within its senses.
    pub fn guardian_roused_from(self, at: Pos) -> Option<&'a Id> {
        let Actors { content, section, player, .. } = self.actors;
        let mut known = section.memory.creatures.iter();
        let guardian = known.find(|one| content.monsters[&one.monster].is_guardian())?;
        let is_sensed = |tile: Pos| {
            section.layout.area(tile) == section.layout.area(guardian.at)
                && guardian.at.within(player.noticed_from(content, guardian.notice_range), tile)
        };
        (is_sensed(at) && !is_sensed(self.actors.here())).then_some(&guardian.monster)
    }

    pub fn perceive(self, index: usize) -> Perception {
        use Awareness::{Asleep, Hunting, Returning, Unaware};
        let Actors { content, section, .. } = self.actors;
        let (creature, here) = (&section.creatures[index], self.actors.here());
        let sees = self.is_exposed_to(creature.body.at);
        let senses = sees && creature.body.at.within(self.notice_range(index), here);
        Perception::Becomes(match creature.awareness {
            Asleep { stirred: true } | Unaware if senses => return Perception::Notices,
            // A keeper that hovered out of reach and paid no heed could keep its key for good.
            Returning if creature.key.is_some() && self.hovers_beside_player(index) => {
                return Perception::Notices;
            }
            Asleep { .. } => Asleep { stirred: senses },
            // A guardian that stayed out of sight would hold the way down for ever.
            _ if self.is_drawn_to_the_exit(index) => Awareness::hunting(content, here),
            Returning if !senses && creature.is_home(content) => Unaware,
            Unaware | Returning => creature.awareness,
            Hunting { .. } if self.is_bored(index) => return Perception::GivesUp(Returning),
            Hunting { .. } if sees => Awareness::hunting(content, here),
            Hunting { last_seen, patience } if patience > 0 => {
                Hunting { last_seen, patience: patience - 1 }
            }
            Hunting { .. } => return Perception::GivesUp(Unaware),
        })
    }

    /// Whether it is a guardian, and the player stands on the way down that it holds.
    fn is_drawn_to_the_exit(self, index: usize) -> bool {
        let actors = self.actors;
        actors.monster(index).is_guardian()
            && actors.section.things_at(actors.here()).any(ThingKind::is_an_exit)
    }

    fn hovers_beside_player(self, index: usize) -> bool {
        let (actors, who) = (self.actors, Who::Creature(index));
        actors.position(who).steps_to(actors.here()) == 1
            && actors.is_airborne(who)
            && !actors.is_level_with_player(who)
    }

    /// A hunter gives up a fight in which nobody is hurt. A guardian never does so in its own hall.
    fn is_bored(self, index: usize) -> bool {
        let Actors { content, section, .. } = self.actors;
        let layout = &section.layout;
        let defends = self.actors.monster(index).is_guardian()
            && layout.area_at[self.actors.here()] == layout.area_at[layout.exit];
        section.quiet_turns() >= content.tuning.fight.quiet_turns && !defends
    }
}
