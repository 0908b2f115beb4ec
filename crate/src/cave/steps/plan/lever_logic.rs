//! Finds where the levers go in a knot of chambers, and which of its grilles start open.

use crate::content::LeverSize;
use crate::dice::Dice;

/// How many random arrangements are judged for one knot.
const TRIES: usize = 400;
/// The chamber by which the knot is entered.
const HUB: usize = 0;

/// One arrangement. Every tunnel has a grille, and sets of chambers or tunnels are one bit each.
#[derive(Clone, Copy)]
pub struct LeverMaze<'a> {
    tunnels: &'a [[usize; 2]],
    chambers: usize,
    open_at_first: u32,
    levers: u32,
    /// The chamber of the lock's opener.
    pub goal: usize,
}

impl<'a> LeverMaze<'a> {
    /// Returns an arrangement that suits `size` and can strand nobody, with its par.
    pub fn search(
        tunnels: &'a [[usize; 2]],
        size: &LeverSize,
        dice: &mut Dice,
    ) -> Option<(Self, u32)> {
        let chambers = usize::from(size.chambers);
        (0..TRIES).find_map(|_| {
            let goal = 1 + dice.index(chambers - 1);
            let levers = dice.index(1 << chambers) as u32 & !(1 << goal);
            let open_at_first = dice.index(1 << tunnels.len()) as u32;
            let maze = Self { tunnels, chambers, open_at_first, levers, goal };
            let par = maze.pulls_from(HUB, false).filter(|&par| size.par.holds(par as i32))?;
            (maze.makes_its_point(par) && maze.is_safe()).then_some((maze, par))
        })
    }

    pub fn has_lever(&self, chamber: usize) -> bool {
        self.levers >> chamber & 1 == 1
    }

    pub fn is_open_at_first(&self, tunnel: usize) -> bool {
        self.open_at_first >> tunnel & 1 == 1
    }

    /// A lesson has one lever, which is seen to shut a grille as well as open one. In any other
    /// lock, the first lever that the player comes to is the wrong one to pull.
    fn makes_its_point(&self, par: u32) -> bool {
        if par == 1 {
            self.levers.count_ones() == 1 && self.open_at_first != 0
        } else {
            self.has_lever(HUB) && self.pulls_from(HUB, true).is_some_and(|pulls| pulls >= par)
        }
    }

    fn is_safe(&self) -> bool {
        let can_finish = |chamber, pulled| self.pulls_from(chamber, pulled).is_some();
        (0..self.chambers).all(|chamber| can_finish(chamber, false) && can_finish(chamber, true))
    }

    /// The fewest pulls that lead to the goal. No chamber's lever is worth pulling more than twice.
    fn pulls_from(&self, chamber: usize, mut pulled: bool) -> Option<u32> {
        let mut places = 1 << chamber;
        (0..2 * self.chambers as u32).find(|_| {
            let reached = self.spread(places, pulled);
            (places, pulled) = (reached & self.levers, !pulled);
            reached >> self.goal & 1 == 1
        })
    }

    /// The chambers that can be walked to from `places` with no pull.
    fn spread(&self, mut places: u32, pulled: bool) -> u32 {
        let mut before = 0;
        while std::mem::replace(&mut before, places) != places {
            for (tunnel, [near, far]) in self.tunnels.iter().enumerate() {
                let ends = 1 << near | 1 << far;
                if self.is_open_at_first(tunnel) != pulled && places & ends != 0 {
                    places |= ends;
                }
            }
        }
        places
    }
}
