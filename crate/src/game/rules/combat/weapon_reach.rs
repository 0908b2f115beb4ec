//! Where each kind of weapon reaches, and which tiles and creatures a move catches.

use super::MovePlanner;
use crate::content::rule::Ability;
use crate::content::{Move, Pattern, Role, Style};
use crate::game::rules::{Gear, Who};
use crate::grid::Pos;

impl MovePlanner<'_> {
    pub(super) fn weapon_reaches(self, at: Pos) -> bool {
        let here = self.actors.here();
        let halfway = here.step(here.facing(at));
        match here.distance_squared(at) {
            1 => true,
            2 => self.strikes_with(Pattern::Diagonal, Ability::Diagonal),
            4 => {
                self.actors.section.admits(halfway)
                    && self.actors.who_is_at(halfway).is_none()
                    && self.strikes_with(Pattern::Reach, Ability::Reach)
            }
            _ => false,
        }
    }

    /// The tile that a lunge at `at` steps to. Round a corner there are two, and it takes the safer.
    pub fn step_before(self, entry: &Move, at: Pos) -> Option<Pos> {
        let (actors, you) = (self.actors, Who::Player);
        let steps = actors.here().neighbours().into_iter().filter(|&to| {
            entry.style == Style::Lunge && to.steps_to(at) == 1 && actors.is_free_for(you, to)
        });
        let turns_in_hand = |to| actors.section.turns_until_hit(to).unwrap_or(i32::MAX);
        steps.max_by_key(|&to| (!self.hazards.is_harmful(you, to), turns_in_hand(to)))
    }

    /// The tiles that a move aimed at `at` is shown to hit.
    pub(super) fn tiles_of(self, entry: &Move, at: Pos) -> Vec<Pos> {
        let (section, here) = (self.actors.section, self.actors.here());
        match entry.style {
            Style::Strike => {
                let dir = here.facing(at);
                let mut others = vec![];
                if self.strikes_with(Pattern::Cleave, Ability::Cleave) {
                    others.extend([at.step(dir.clockwise()), at.step(dir.clockwise().opposite())]);
                }
                if self.strikes_with(Pattern::Pierce, Ability::Pierce) {
                    others.push(at.step(dir));
                }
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

    /// Whether the weapon has this pattern of its own, or a rule grants the like. Patterns add up.
    fn strikes_with(self, wanted: Pattern, ability: Ability) -> bool {
        let role = self.pack.worn(Gear::Weapon).map(|weapon| weapon.role(self.actors.content));
        matches!(role, Some(Role::Weapon { pattern, .. }) if pattern == wanted)
            || self.rules.grants(ability)
    }
}
