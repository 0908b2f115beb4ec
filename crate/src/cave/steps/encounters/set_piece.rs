//! Places a set piece's things. One that has creatures counts as an encounter.

use super::Stager;
use crate::cave::model::{EncounterPlace, PlacedEncounter, Population};
use crate::cave::room::RoomContents;
use crate::cave::stamps::thing::{ResolvedThing, place_zone};
use crate::sheet::RIM;

impl Stager<'_> {
    pub(super) fn add_set_piece(&mut self) {
        let spec = self.spec;
        for (index, placement) in self.dug.rooms.clone() {
            let room = &spec.rooms[index];
            let RoomContents::SetPiece(floor) = &room.contents else { continue };
            let place = |tile| room.place(placement, tile - RIM);
            for thing in &floor.things {
                if let Ok(resolved) = ResolvedThing::of(spec.content, floor, thing) {
                    resolved.add_to(&mut self.population, place(thing.tile()));
                }
            }
            self.population.zones.extend(floor.zones.iter().map(|zone| place_zone(zone, &place)));

            // The set piece comes first, so all the creatures so far are its own.
            let creatures = &mut self.population.creatures;
            creatures.truncate(spec.settings.most_creatures);
            creatures.iter_mut().for_each(|spawn| spawn.patrol_end = Some(spawn.at));
            if creatures.iter().any(|spawn| spec.is_seen_from_start(&self.dug.layout, spawn.at)) {
                creatures.clear();
            }
            self.hand_out_prize();
            let posts: Vec<_> = self.population.creatures.iter().map(|spawn| spawn.at).collect();
            if !posts.is_empty() {
                let (name, place) = (floor.name.clone(), EncounterPlace::SetPiece);
                self.population.encounters.push(PlacedEncounter { id: None, name, place, posts });
            }
        }
    }

    /// Food or a draught that is drawn beside the first creature is its prize.
    fn hand_out_prize(&mut self) {
        let (content, Population { creatures, items, .. }) =
            (self.spec.content, &mut self.population);
        let Some(leader) = creatures.first_mut() else { return };
        let prize = items.iter().position(|item| {
            item.at.steps_to(leader.at) == 1 && content.items[&item.id].role.is_swallowed()
        });
        leader.prize = prize.map(|index| items.remove(index).id);
    }
}
