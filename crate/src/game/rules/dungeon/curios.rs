//! Stepping on an Artifact, a curse, a status or a move that a sheet has put on the ground.

use crate::cave::Curio;
use crate::game::rules::{Artifacts, Event, State, Thing, ThingKind, Who, artifacts};

const STATUS_TURNS: i32 = 20;

impl State {
    pub(in crate::game::rules) fn touch_curio(&mut self) {
        let here = self.here();
        let is_underfoot =
            |thing: &Thing| thing.at == here && matches!(thing.kind, ThingKind::Curio(_));
        let found = self.section.things.iter().find(|thing| is_underfoot(thing));
        let Some(thing) = found.map(|thing| thing.kind.clone()) else { return };
        if let Some(by) = self.hazards().harm_from(&thing, Who::Player) {
            self.emit(Event::Endangered { by });
        }
        match thing {
            ThingKind::Curio(Curio::Artifact(id)) => {
                let places = Artifacts::places(&self.content, self.rulebook());
                if self.artifacts.held().len() >= places || self.artifacts.holds(&id) {
                    return self.emit(Event::ArtifactLeftLying { id });
                }
                self.artifacts.take(id, self.depth, &mut self.events);
            }
            ThingKind::Curio(Curio::Curse(id)) => {
                let length = artifacts::curse_length(&self.content, self.rulebook(), &id);
                self.scratch.pending_curses.push((id, length));
            }
            ThingKind::Curio(Curio::Status(id)) => {
                // A stun is kept short, since the player could do nothing but watch the blows land.
                let turns = if self.content.statuses[&id].stuns { 1 } else { STATUS_TURNS };
                self.actors_mut().afflict(Who::Player, &id, turns);
            }
            ThingKind::Curio(Curio::Move(id)) => {
                self.player.learn(&self.content, &id, &mut self.events)
            }
            // Readables, structures and sprites stay where they are.
            _ => return,
        }
        self.section.take_thing(is_underfoot);
    }
}
