//! The moves that the player has learnt, and the few of them that they carry into a fight.

use super::Player;
use crate::content::{Content, Id, Move};
use crate::game::rules::{Actors, Event, Refusal};

/// The action of putting a move in one of the player's places.
#[derive(Clone, Debug, PartialEq)]
pub struct CarryMove {
    id: Id,
    place: usize,
}

impl CarryMove {
    /// Places fill in order and are never emptied, so only one that is filled can be chosen.
    pub fn plan(actors: Actors, id: &str, place: usize) -> Result<Self, Refusal> {
        let Actors { content, player, section, .. } = actors;
        let (id, entry) = content.moves.get_key_value(id).ok_or(Refusal::NoSuchMove)?;
        if !player.knows_move(content, id) {
            Err(Refusal::MoveLocked(id.clone()))
        } else if !entry.takes_a_place() || player.moves_carried.get(place) == Some(id) {
            Err(Refusal::AlreadyCarried)
        } else if place >= player.moves_carried.len() {
            Err(Refusal::NoSuchChoice)
        } else if section.has_hunter() {
            Err(Refusal::Hunted)
        } else {
            Ok(Self { id: id.clone(), place })
        }
    }

    /// A move that is already carried changes places with the other.
    pub fn perform(&self, player: &mut Player, events: &mut Vec<Event>) {
        let carried = &mut player.moves_carried;
        match carried.iter().position(|id| *id == self.id) {
            Some(old_place) => {
                carried.swap(old_place, self.place);
                events.push(Event::MovesSwapped([self.id.clone(), carried[old_place].clone()]));
            }
            None => {
                let instead_of = std::mem::replace(&mut carried[self.place], self.id.clone());
                events.push(Event::MoveCarried { id: self.id.clone(), instead_of });
            }
        }
    }
}

impl Player {
    pub fn knows_move(&self, content: &Content, id: &Id) -> bool {
        content.moves[id].unlock.is_empty() || self.moves_learnt.contains(id)
    }

    /// Whether a move is carried, or is one of those that need no place.
    pub fn can_use_move(&self, content: &Content, id: &Id) -> bool {
        !content.moves[id].takes_a_place() || self.moves_carried.contains(id)
    }

    /// The moves that the player has still to learn.
    pub fn locked_moves<'c>(
        &self,
        content: &'c Content,
    ) -> impl Iterator<Item = (&'c Id, &'c Move)> {
        content.moves.iter().filter(|(id, _)| !self.knows_move(content, id))
    }

    /// The move that a teacher would give.
    pub fn next_move_to_learn<'c>(&self, content: &'c Content) -> Option<&'c Id> {
        self.locked_moves(content).min_by_key(|(_, one)| one.order).map(|(id, _)| id)
    }

    /// A new move takes a free place, and never pushes another out.
    pub fn learn(&mut self, content: &Content, id: &Id, events: &mut Vec<Event>) {
        if self.moves_learnt.insert(id.clone()) {
            self.carry_if_there_is_room(content, id);
            events.push(Event::Learnt { id: id.clone(), carried: self.can_use_move(content, id) });
        }
    }

    pub(super) fn carry_if_there_is_room(&mut self, content: &Content, id: &Id) {
        let has_room = self.moves_carried.len() < content.tuning.player.move_places;
        if has_room && !self.can_use_move(content, id) {
            self.moves_carried.push(id.clone());
        }
    }
}
