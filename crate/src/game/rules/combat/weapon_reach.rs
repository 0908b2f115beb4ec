//! Where each kind of weapon reaches, and which tiles and creatures a move catches.

use super::MovePlanner;
use crate::content::{Move, Pattern, Role, Style};
use crate::game::rules::{Gear, Who};
use crate::grid::Pos;

impl MovePlanner<'_> {
    pub(super) fn weapon_reaches(self, at: Pos) -> bool {
        let here = self.actors.here();
        let halfway = here.step(here.facing(at));
        match (here.distance_squared(at), self.pattern()) {
            (1, _) | (2, Pattern::Diagonal) => true,
            (4, Pattern::Reach) => {
                self.actors.section.admits(halfway) && self.actors.who_is_at(halfway).is_none()
            }
            _ => false,
        }
    }

    /// The tiles that a move aimed at `at` is shown to hit.
    pub(super) fn tiles_of(self, entry: &Move, at: Pos) -> Vec<Pos> {
        let (section, here) = (self.actors.section, self.actors.here());
        match entry.style {
            Style::Strike => {
                let dir = here.facing(at);
                let mut others = match self.pattern() {
                    Pattern::Cleave => {
                        vec![at.step(dir.clockwise()), at.step(dir.clockwise().opposite())]
                    }
                    Pattern::Pierce => vec![at.step(dir)],
                    Pattern::Plain | Pattern::Reach | Pattern::Diagonal => vec![],
                };
                others.retain(|&tile| section.admits(tile));
                [vec![at], others].concat()
            }
            Style::Shove | Style::Lunge => vec![at],
            Style::Fire => here.line_to(at).collect(),
            Style::Sweep => {
                here.disc(1).filter(|&tile| tile != here && section.admits(tile)).collect()
            }
            _ => vec![],
        }
    }

    /// Those whom a move aimed at `at` acts on. For a strike, the target comes first.
    pub(super) fn victims_of(self, entry: &Move, at: Pos) -> Vec<Who> {
        let (actors, here) = (self.actors, self.actors.here());
        let level_foes = || actors.foes().filter(|&(foe, _)| actors.is_level_with_player(foe));
        let foes: Vec<(Who, Pos)> = match entry.style {
            Style::Sweep => level_foes().filter(|&(_, foe)| here.within(1, foe)).collect(),
            Style::Strike => (self.tiles_of(entry, at).into_iter())
                .filter_map(|tile| level_foes().find(|&(_, foe)| foe == tile))
                .collect(),
            Style::Fire => {
                actors.foes().filter(|&(_, foe)| here.line_to(at).any(|tile| tile == foe)).collect()
            }
            _ => return Vec::from_iter(actors.who_is_at(at).filter(|&who| who != Who::Player)),
        };
        foes.into_iter().map(|(foe, _)| foe).collect()
    }

    fn pattern(self) -> Pattern {
        match self.pack.worn(Gear::Weapon).map(|weapon| weapon.role(self.actors.content)) {
            Some(Role::Weapon { pattern, .. }) => pattern,
            _ => Pattern::Plain,
        }
    }
}
