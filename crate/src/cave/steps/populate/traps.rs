//! Places the traps, in open ground where there is always a way round.

use super::Populator;
use crate::cave::model::Placed;
use crate::cave::neighbourhood;
use crate::cave::steps::plan::Purpose;
use crate::dice::Dice;
use crate::grid::Pos;

impl Populator<'_> {
    pub(super) fn add_traps(&mut self, dice: &mut Dice) {
        let spec = self.spec;
        let traps = spec.content.traps.iter();
        let kinds: Vec<_> = (traps
            .filter(|(_, trap)| trap.depths.holds(spec.template_depth as i32)))
        .filter(|(_, trap)| spec.content.belongs_in(trap.network.as_ref(), spec.network))
        .collect();
        let count = dice.roll(spec.settings.traps) as usize;
        let mut areas: Vec<usize> = self.route_areas_in_turn(dice).take(count).collect();
        if let Some(long_way) = self.dug.area_for(Purpose::LongWay) {
            areas.extend((0..dice.roll(spec.caves.two_doors.traps)).map(|_| long_way));
        }
        for area in areas {
            let Some(&(id, _)) = dice.pick(&kinds) else { return };
            if let Some(at) = self.take_spot(area, Self::suits_a_trap, dice) {
                self.population.traps.push(Placed { id: id.clone(), at });
            }
        }
    }

    fn suits_a_trap(&self, at: Pos) -> bool {
        let is_clear = |next| self.layout.terrain[next].is_walkable();
        let traps = self.population.traps.iter().map(|trap| trap.at);
        // If no two traps touch, each can be walked round as if the others were not there.
        let sites = self.population.sites.iter().map(|site| site.at);
        // An encounter has the traps that its author drew, and no others.
        let drawn = self.dug.drawn.iter().copied();
        !traps.chain(sites).chain(drawn).chain([self.layout.start]).any(|other| other.within(1, at))
            && neighbourhood::can_walk_around(at, is_clear)
    }
}
