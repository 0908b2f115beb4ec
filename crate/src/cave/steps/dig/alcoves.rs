//! Digs the two barred alcoves. Both open on one chamber, so that the player sees both prizes
//! before spending the bone key.

use super::Digger;
use crate::cave::model::{Alcove, Area, Region};
use crate::dice::Dice;
use crate::grid::{Dir, Pos};

pub const ALCOVES: usize = 2;

#[derive(Clone, Copy)]
struct Niche {
    entrance: Pos,
    bars: Pos,
    prize: Pos,
}

impl Digger<'_> {
    pub(super) fn dig_alcoves(&mut self, dice: &mut Dice) {
        if !dice.percent(self.spec.alcove_percent) {
            return;
        }
        // The alcoves go in the later half of the route, which leaves the earlier half for the bone
        // key.
        let count = self.main_chambers().len();
        let mut hosts: Vec<usize> = (count / 2..count).collect();
        hosts.retain(|&host| self.chambers[host].plan.purpose.is_shared());
        dice.shuffle(&mut hosts);
        let found = hosts.into_iter().find_map(|host| Some((host, self.find_pair(host, dice)?)));
        let Some((host, pair)) = found else { return };
        for Niche { entrance, bars, prize } in pair {
            let region = Region::Alcove(self.layout.alcoves.len() as u8);
            let area = self.layout.areas.len() as u8;
            self.layout.areas.push(Area { region, branch: None, centre: prize });
            self.layout.alcoves.push(Alcove { bars });
            self.carve(bars, area);
            self.carve(prize, area);
            self.chambers[host].entrances.push(entrance);
        }
    }

    fn find_pair(&self, host: usize, dice: &mut Dice) -> Option<[Niche; ALCOVES]> {
        let dug = &self.chambers[host];
        let niches: Vec<Niche> = (dug.floor.iter())
            .flat_map(|&at| Dir::ALL.map(|dir| (at, dir)))
            .map(|(at, dir)| Niche {
                entrance: at,
                bars: at.step(dir),
                prize: at.step(dir).step(dir),
            })
            .filter(|niche| self.can_carve(niche.prize, 0) && self.can_carve(niche.bars, dug.area))
            .collect();
        let first = *dice.pick(&niches)?;
        let is_apart = |other: &&Niche| {
            let touches = |at: Pos| first.bars.within(1, at) || first.prize.within(1, at);
            !touches(other.bars) && !touches(other.prize)
        };
        let second = niches.iter().filter(is_apart).min_by_key(|n| n.bars.steps_to(first.bars))?;
        Some([first, *second])
    }
}
