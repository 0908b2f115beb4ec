//! Getting away: a creature backing off step by step, and anyone blinking clear at once.

use crate::game::rules::hazards::Hazards;
use crate::game::rules::{Actors, Event, Gait, State, Who};
use crate::grid::Pos;

impl State {
    /// Moves a creature up to `steps` away from the player, and returns whether it moved at all.
    pub(in crate::game::rules) fn back_off(&mut self, index: usize, steps: u32) -> bool {
        let (who, threat) = (Who::Creature(index), self.here());
        let start = self.actors().position(who);
        for _ in 0..steps {
            if let Some(to) = step_away(self.actors(), who, threat) {
                self.relocate(who, to, Gait::Step);
            }
        }
        self.actors().position(who) != start
    }

    pub(in crate::game::rules) fn blink(&mut self, who: Who, range: i32) {
        let refuge = match who {
            Who::Player => players_refuge(self.hazards(), range),
            _ => refuge_from_player(self.hazards(), who, range),
        };
        if let Some(to) = refuge {
            self.actors_mut().interrupt(who);
            self.actors_mut().announce(who, |who| Event::Blinked { who });
            self.relocate(who, to, Gait::Leap);
        }
    }
}

/// It prefers a tile with several ways on, so as not to back into a dead end.
fn step_away(actors: Actors, who: Who, threat: Pos) -> Option<Pos> {
    if !actors.is_alive(who) || actors.is_rooted(who) {
        return None;
    }
    let at = actors.position(who);
    let ways_on = |to: Pos| to.neighbours().iter().filter(|&&on| actors.can_enter(who, on)).count();
    (at.neighbours().into_iter())
        .filter(|&to| to.steps_to(threat) > at.steps_to(threat) && actors.is_free_for(who, to))
        .max_by_key(|&to| (ways_on(to).min(3), to.distance_squared(threat)))
}

/// The free, harmless tiles that `who` can see within `range`.
fn blink_targets(hazards: Hazards, who: Who, range: i32) -> Vec<Pos> {
    let actors = hazards.actors;
    let mut tiles = actors.section.sight_from(actors.position(who), range);
    tiles.retain(|&at| actors.is_free_for(who, at) && !hazards.is_harmful(who, at));
    tiles
}

fn refuge_from_player(hazards: Hazards, who: Who, range: i32) -> Option<Pos> {
    let tiles = blink_targets(hazards, who, range).into_iter();
    tiles.max_by_key(|&at| (at.distance_squared(hazards.actors.here()), at))
}

/// The tile in sight that is under no mark, and furthest from every creature.
fn players_refuge(hazards: Hazards, range: i32) -> Option<Pos> {
    let (actors, section) = (hazards.actors, hazards.actors.section);
    let reachable = section.reachable_on_foot();
    let room = |at: Pos| actors.foes().map(|(_, foe)| foe.distance_squared(at)).min();
    (blink_targets(hazards, Who::Player, range).into_iter())
        .filter(|&at| reachable[at] && section.memory.sees(at))
        .max_by_key(|&at| (section.turns_until_hit(at).is_none(), room(at), at))
}
