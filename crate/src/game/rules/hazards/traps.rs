//! Springing a trap. What each trap does is a content rule.

use crate::content::rule::Trigger;
use crate::game::rules::{Event, Scope, Source, State, ThingKind, Who};
use crate::grid::Pos;

impl State {
    /// Springs the armed trap on `at`, if there is one. `by` is `None` when an element sets it off.
    pub(in crate::game::rules) fn spring_trap(&mut self, at: Pos, by: Option<Who>) {
        let content = self.content.clone();
        let sprung = self.section.things_at_mut(at).find_map(|thing| match thing {
            ThingKind::Trap { trap, armed } if *armed => {
                *armed = content.traps[&*trap].lasts;
                Some(trap.clone())
            }
            _ => None,
        });
        let Some(trap) = sprung else { return };
        let actor = by.map(|who| self.actors().actor(who));
        self.emit(Event::TrapSprung { at, trap: trap.clone(), by: actor });
        let scope = Scope { owner: None, other: by, at };
        self.fire_rules(&content.traps[&trap].rules, Source::Trap(trap), Trigger::SteppedOn, scope);
    }
}
