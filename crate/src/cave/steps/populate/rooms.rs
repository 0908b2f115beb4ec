//! Places what belongs in the stamped rooms: a set piece's things, and a puzzle chamber's sleeper.

use super::Populator;
use super::creatures::Kind;
use crate::cave::model::{PuzzleChamber, Spawn};
use crate::cave::room::{Placement, RoomContents};
use crate::cave::stamps::thing::{ResolvedThing, place_zone};
use crate::dice::Dice;
use crate::grid::Pos;
use crate::puzzle::Ground;
use crate::sheet::RIM;

impl Populator<'_> {
    /// Returns the total threat of the set piece's creatures.
    pub(super) fn add_set_piece(&mut self, rooms: &[(usize, Placement)]) -> i32 {
        let (spec, mut threat) = (self.spec, 0);
        for &(index, placement) in rooms {
            let room = &spec.rooms[index];
            let RoomContents::SetPiece(floor) = &room.contents else { continue };
            let place = |tile| room.place(placement, tile - RIM);
            for thing in &floor.things {
                let Ok(resolved) = ResolvedThing::of(spec.content, floor, thing) else { continue };
                let at = place(thing.tile());
                if let ResolvedThing::Creature(id, _) = &resolved {
                    if self.is_seen_from_start(at) {
                        continue;
                    }
                    threat += self.threat_of((id, &spec.content.monsters[id]));
                }
                resolved.add_to(&mut self.population, at);
            }
            self.population.zones.extend(floor.zones.iter().map(|zone| place_zone(zone, &place)));
        }
        threat
    }

    /// Puts the weakest local creature to sleep in some puzzle chambers, but never in a lesson. Returns their total threat.
    pub(super) fn add_sleepers(&mut self, locals: &[Kind], dice: &mut Dice) -> i32 {
        let (layout, rules) = (self.layout, &self.spec.caves.puzzles);
        let sleepers = locals.iter().filter(|(_, monster)| monster.sleeps > 0);
        let Some(&kind) = sleepers.min_by_key(|&&kind| self.threat_of(kind)) else { return 0 };
        let mut threat = 0;
        for puzzle in &layout.puzzles {
            if let Some(chamber) = puzzle.chamber()
                && self.spec.depth >= rules.sleeper_depth
                && !self.spec.lessons.contains(&puzzle.kind())
                && dice.percent(rules.sleeper_percent)
                && let entrance = layout.locks[usize::from(puzzle.lock)].openers[0]
                && let Some(at) = self.bed_in(chamber, entrance)
                && !self.is_seen_from_start(at)
            {
                let sleeper = Spawn::new(kind.0, at, true);
                self.population.creatures.push(sleeper);
                threat += self.threat_of(kind);
            }
        }
        threat
    }

    /// The furthest plain floor that can be walked to with no move, so that the sleeper can always
    /// be got out of the way. If there is none, it is the porch.
    fn bed_in(&self, chamber: &PuzzleChamber, entrance: Pos) -> Option<Pos> {
        let PuzzleChamber { board, corner, .. } = chamber;
        let (mut floor, mut done) = (vec![entrance - *corner], 0);
        while let Some(&at) = floor.get(done) {
            done += 1;
            for next in at.neighbours() {
                let is_bare =
                    board.ground_at(next) == Ground::Floor && board.piece_at(next).is_none();
                if is_bare && !floor.contains(&next) {
                    floor.push(next);
                }
            }
        }
        // A room's porch is the area before it.
        let porch = self.layout.areas.get(usize::from(self.layout.area_at[entrance]) - 1)?;
        Some(floor[1..].last().map_or(porch.centre, |&at| at + *corner))
    }
}
