//! Whom the words `self`, `other` and `near` mean in a rule.

use crate::content::rule::{Party, Target};
use crate::game::rules::{Actors, Who};
use crate::grid::Pos;

#[derive(Clone, Copy)]
pub struct Scope {
    /// The rule's `self`. A trap or an element has none.
    pub owner: Option<Who>,
    pub other: Option<Who>,
    /// The tile that `near` is measured from.
    pub at: Pos,
}

impl Actors<'_> {
    /// The scope of a rule that `owner` carries.
    pub fn scope(self, owner: Who, other: Option<Who>) -> Scope {
        Scope { owner: Some(owner), other, at: self.position(owner) }
    }
}

impl Scope {
    pub(super) fn party(self, party: Party) -> Option<Who> {
        match party {
            Party::Owner => self.owner,
            Party::Other => self.other,
        }
    }

    /// Everyone that an effect aimed at `target` would reach.
    pub fn targets(self, target: Target, actors: Actors) -> Vec<Who> {
        let (centre, radius, spared) = match target {
            Target::One(party) => return self.party(party).into_iter().collect(),
            Target::All => {
                let creatures = actors.section.living_creatures();
                let reached = creatures.filter(|(_, one)| actors.section.is_unlocked(one.body.at));
                return reached.map(|(index, _)| Who::Creature(index)).collect();
            }
            Target::Near(radius) => (self.at, radius, [self.owner; 2]),
            Target::Kin(radius) => (self.at, radius, [self.owner, Some(Who::Player)]),
            Target::Around(radius) => {
                let centre = self.other.map_or(self.at, |other| actors.position(other));
                (centre, radius, [self.other, Some(Who::Player)])
            }
        };
        let reached = actors.section.sight_from(centre, radius);
        let is_reached = |at| reached.contains(&at) && actors.section.is_unlocked(at);
        // Only a rule with no owner, such as a trap's, catches a companion along with the rest.
        let is_spared = |who| {
            spared.contains(&Some(who)) || matches!(who, Who::Companion(_)) && self.owner.is_some()
        };
        let caught = |&who: &Who| !is_spared(who) && is_reached(actors.position(who));
        actors.everyone().filter(caught).collect()
    }
}
