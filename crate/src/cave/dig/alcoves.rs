//! Barred niches. Both open on one chamber, so that the player sees the choice whole.

use super::Dig;
use crate::cave::{Alcove, Area, Region};
use crate::dice::Dice;
use crate::grid::{Dir, Pos};

pub const PAIR: usize = 2;

#[derive(Clone, Copy)]
struct Niche {
    doorstep: Pos,
    bars: Pos,
    prize: Pos,
}

impl Dig<'_> {
    pub(super) fn cut_alcoves(&mut self, dice: &mut Dice) {
        if !dice.percent(self.recipe.alcove_percent) {
            return;
        }
        // The later half of the route leaves the earlier half to hide the bone key in.
        let count = self.main_hollows().len();
        let mut hosts: Vec<usize> = (count / 2..count).collect();
        dice.shuffle(&mut hosts);
        let found = hosts.into_iter().find_map(|host| Some((host, self.find_pair(host, dice)?)));
        let Some((host, pair)) = found else { return };
        for Niche { doorstep, bars, prize } in pair {
            let region = Region::Alcove(self.layout.alcoves.len() as u8);
            let area = self.layout.areas.len() as u8;
            self.layout.areas.push(Area { region, branch: None, centre: prize });
            self.layout.alcoves.push(Alcove { bars });
            self.open(bars, area);
            self.open(prize, area);
            self.hollows[host].doorsteps.push(doorstep);
        }
    }

    fn find_pair(&self, host: usize, dice: &mut Dice) -> Option<[Niche; PAIR]> {
        let hollow = &self.hollows[host];
        let niches: Vec<Niche> = (hollow.floor.iter())
            .flat_map(|&at| Dir::ALL.map(|dir| (at, dir)))
            .map(|(at, dir)| Niche {
                doorstep: at,
                bars: at.step(dir),
                prize: at.step(dir).step(dir),
            })
            .filter(|niche| self.may_open(niche.prize, 0) && self.may_open(niche.bars, hollow.area))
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
