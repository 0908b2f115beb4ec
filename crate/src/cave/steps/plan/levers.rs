//! Plans a lever lock: a knot of small chambers with a loop in it, and grilles between them.

use super::lever_logic::LeverMaze;
use super::{CavePlan, Chamber, Passage, Purpose};
use crate::cave::spec::Spec;
use crate::content::PuzzleKind;
use crate::dice::Dice;
use crate::grid::Pos;

/// How many knots are laid out before the tree is given up.
const KNOTS: usize = 4;

impl CavePlan {
    /// Grows the knot from `hub`, which is the last chamber so far. Returns the chamber of the
    /// lock's opener.
    pub(super) fn add_lever_chambers(
        &mut self,
        hub: usize,
        spec: &Spec,
        dice: &mut Dice,
    ) -> Option<usize> {
        let first_link = self.links.len();
        (0..KNOTS).find_map(|_| {
            self.chambers.truncate(hub + 1);
            self.links.truncate(first_link);
            self.try_knot(hub, spec, dice)
        })
    }

    fn try_knot(&mut self, hub: usize, spec: &Spec, dice: &mut Dice) -> Option<usize> {
        let rules = &spec.caves.levers;
        let is_lesson = spec.lessons.contains(&PuzzleKind::Levers);
        let size = if is_lesson { &rules.lesson } else { &rules.later };
        let (first_link, end) = (self.links.len(), hub + usize::from(size.chambers));
        for parent in hub..end - 1 {
            let chamber = Chamber::blob(self.region(), dice.roll(rules.radius));
            let placed = self.find_place(parent, chamber, Some(hub), spec, dice)?;
            self.attach(parent, placed, Passage::Open, spec);
        }
        let chain = self.links.len();
        for (from, to) in (hub..end).flat_map(|from| (from + 2..end).map(move |to| (from, to))) {
            if self.can_join(from, to, rules.longest_tunnel) {
                self.link(from, to, Passage::Open, Pos::default());
            }
        }
        if self.links.len() == chain {
            return None;
        }

        let links = &mut self.links[first_link..];
        let tunnels: Vec<_> = links.iter().map(|link| [link.from - hub, link.to - hub]).collect();
        let (maze, par) = LeverMaze::search(&tunnels, size, dice)?;
        for (tunnel, link) in links.iter_mut().enumerate() {
            link.passage = Passage::Grille { open_at_first: maze.is_open_at_first(tunnel) };
        }
        for (index, chamber) in self.chambers[hub..].iter_mut().enumerate() {
            let (has_lever, has_opener) = (maze.has_lever(index), index == maze.goal);
            chamber.purpose = Purpose::Levers { has_lever, has_opener };
        }
        self.lever_par = par;
        Some(hub + maze.goal)
    }
}
