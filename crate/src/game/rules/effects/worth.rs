//! Whether something that is used on purpose would do anything, so that a slip cannot waste it.

use crate::content::rule::{Effect, Party, Rule, Target};
use crate::game::rules::{Gear, Refusal, State, Who};

impl State {
    pub fn nearest_foe(&self) -> Option<Who> {
        self.foes()
            .min_by_key(|&(_, at)| (at.distance_squared(self.here()), at))
            .map(|(foe, _)| foe)
    }

    /// It goes by each rule's first effect, which is the one that it is used for.
    pub fn check_worthwhile(&self, rules: &[Rule]) -> Result<(), Refusal> {
        let Some(effect) = rules.first().and_then(|rule| rule.effects().first()) else {
            return Ok(());
        };
        let in_sight = |radius| self.foes().any(|(_, at)| self.here().within(radius, at));
        let (is_useful, refusal) = match *effect {
            Effect::Hurt(Target::Near(radius), _) | Effect::Lull(radius) => {
                (in_sight(radius), Refusal::NobodyInSight)
            }
            Effect::Push(Target::One(Party::Other), _)
            | Effect::Afflict(Target::One(Party::Other), ..)
            | Effect::Blink(_) => (self.nearest_foe().is_some(), Refusal::NobodyInSight),
            Effect::Teach => (self.next_lesson().is_some(), Refusal::Pointless),
            Effect::Absolve(_) => (!self.player.curses.is_empty(), Refusal::Pointless),
            Effect::Assay => {
                (self.stores().any(|item| self.lore.as_known(item) != *item), Refusal::Pointless)
            }
            Effect::Mend(_) => {
                let is_worn = |weapon: &crate::game::rules::Item| {
                    weapon.uses_when_new(&self.content) > weapon.left.checked_add(1)
                };
                (self.held(Gear::Weapon).is_some_and(is_worn), Refusal::Pointless)
            }
            _ => return Ok(()),
        };
        if is_useful { Ok(()) } else { Err(refusal) }
    }
}
