//! Places the levers, the grilles and the switch of a lever hall that has been stamped.

use super::{Digger, DugChamber};
use crate::cave::model::{Grille, Lever, Levers};
use crate::cave::room::{RoomContents, hall_grille_tile, hall_room_centre};
use crate::grid::Pos;

impl Digger<'_> {
    /// If the chamber is a lever hall, its parts as they lie in the cave, and the tile of its switch.
    pub(super) fn levers_in(&self, dug: &DugChamber) -> Option<(Levers, Pos)> {
        let (room, placement) = self.room_of(dug)?;
        let RoomContents::Levers(hall) = &room.contents else { return None };
        let centre = |index| room.place(placement, hall_room_centre(hall, index));
        let levers = hall
            .rooms_with_levers()
            .map(|index| Lever { at: centre(index), mark: hall.levers[index] });
        let grilles = hall.grilles.iter().map(|grille| Grille {
            at: room.place(placement, hall_grille_tile(hall, grille)),
            mark: grille.mark,
            open_at_first: grille.open_at_first,
        });
        let lock = Levers { levers: levers.collect(), grilles: grilles.collect(), par: hall.par };
        Some((lock, centre(hall.goal)))
    }
}
