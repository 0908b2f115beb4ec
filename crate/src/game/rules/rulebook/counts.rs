//! The things that a rule can count, with `per` and `with`.

use super::Rulebook;
use crate::content::SiteKind;
use crate::content::rule::{Countable, Rule, RuleKind};
use crate::game::rules::Who;

/// A zone can give gems without end, and a change is not repeated for every one of them.
const MOST_TIMES: usize = 99;

impl Rulebook<'_> {
    /// How many times the change of a `modify` rule applies.
    pub(super) fn times_applied(self, rule: &Rule) -> usize {
        let RuleKind::Modify(.., Some((every, counted))) = rule.body else { return 1 };
        (self.count(counted) / every as usize).min(MOST_TIMES)
    }

    pub(super) fn count(self, counted: Countable) -> usize {
        let (state, actors) = (self.state, self.state.actors());
        let portions_from = |site| {
            let kind = state.content.geology.item(site);
            let stacks = state.pack.stored().filter(|item| item.kind == *kind);
            stacks.map(|item| usize::from(item.left.get())).sum()
        };
        match counted {
            Countable::Artifacts => state.artifacts.held().len(),
            Countable::Curses => state.artifacts.curses().len(),
            Countable::Boons => state.artifacts.boons().len(),
            Countable::Companions => state.company.len(),
            Countable::Structures => self.house.map_or(0, |house| house.structures.len()),
            Countable::Gems => state.pack.gems() as usize,
            Countable::Hunters => {
                // An egg or a heap of bones cannot hurt anyone, and does not keep a fight going.
                let can_hurt = |foe| {
                    let mut attacks = actors
                        .creature(foe)
                        .into_iter()
                        .flat_map(|one| &state.content.monsters[&one.monster].attacks);
                    attacks.any(|id| state.content.attacks[id].damage > 0)
                };
                actors.foes().filter(|&(foe, _)| actors.is_hunter(foe) && can_hurt(foe)).count()
            }
            Countable::Wounds => actors.missing_health(Who::Player) as usize,
            Countable::Spares => {
                state.pack.stored().filter_map(|item| item.role(&state.content).gear()).count()
            }
            Countable::Fish => portions_from(SiteKind::Pool),
            Countable::Rocks => portions_from(SiteKind::Outcrop),
            Countable::Species => state.resources.species(&state.geology).count(),
            Countable::Minerals => state.resources.handled.len() - self.count(Countable::Species),
            Countable::Sets => state.artifacts.sets().len(),
            Countable::Places => state.route.signs_followed().len(),
            Countable::Vows => state.vows.len(),
        }
    }
}
