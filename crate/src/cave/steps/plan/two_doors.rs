//! Plans the two ways behind a pair of doors, which share one key.

use super::{CavePlan, Chamber, Passage, Purpose};
use crate::cave::geometry::Segment;
use crate::content::ChamberShape;
use crate::dice::Dice;
use crate::grid::{Dir, Pos};

/// The radius of the one chamber on each way.
const RADIUS: i32 = 3;
/// Where those lie from the doors: `x` tiles to one side, and `y` tiles on.
const SHORT_WAY: Pos = Pos::new(-3, 7);
const LONG_WAY: Pos = Pos::new(10, 7);
/// The near wall of the chamber where the ways meet.
const MEETING: Pos = Pos::new(-3, 14);

impl CavePlan {
    /// Adds both ways from `junction`, and then the chamber `meeting`.
    pub(super) fn add_two_ways(
        &mut self,
        junction: usize,
        meeting: Chamber,
        dice: &mut Dice,
    ) -> Option<()> {
        let Chamber { centre, radius, .. } = self.chambers[junction];
        let mut turns: Vec<_> = Dir::ALL.iter().flat_map(|&dir| [(dir, 1), (dir, -1)]).collect();
        dice.shuffle(&mut turns);
        let (doors, places) = turns.into_iter().find_map(|(dir, side)| {
            let offset = |Pos { x, y }| dir.turn(Pos::new(x * side, y + radius));
            let way = |purpose, place| Chamber {
                centre: centre + offset(place),
                purpose,
                ..Chamber::blob(meeting.region, RADIUS)
            };
            let (short, long) =
                (way(Purpose::ShortWay, SHORT_WAY), way(Purpose::LongWay, LONG_WAY));
            let end = centre + offset(MEETING + Pos::new(0, meeting.radius));
            let places = [short, long, Chamber { centre: end, ..meeting }];
            let doors = [offset(Pos::new(-1, 0)), offset(Pos::new(1, 0))];
            let is_clear = |(door, way): (Pos, Chamber)| {
                self.has_room_for(junction, Segment(centre + door, way.centre))
                    && self.has_room_for(junction, Segment(way.centre, end))
            };
            let fits = places.iter().all(|place| self.has_space_for(place))
                && self.has_room_for(junction, Segment(centre, centre + offset(Pos::default())))
                && doors.into_iter().zip(places).all(is_clear);
            fits.then_some((doors, places))
        })?;

        // A round chamber has a stretch of wall that is flat enough for two doors.
        self.chambers[junction].shape = ChamberShape::Pillared;
        let short = self.chambers.len();
        self.chambers.extend(places);
        self.link(junction, short, Passage::Gated, doors[0]);
        self.link(junction, short + 1, Passage::SecondDoor, doors[1]);
        // Each way is unbarred from inside, so the one that was not chosen stays shut.
        for way in [short, short + 1] {
            self.link(short + 2, way, Passage::Shortcut, Pos::default());
        }
        Some(())
    }
}
