//! Whether an Artifact or a service would do anything if it were used now, so that a slip of the
//! thumb cannot waste it.

use super::Rulebook;
use crate::content::rule::{Effect, Party, Rule, Target};
use crate::game::rules::{Company, Gear, Item, Refusal, RunPhase, Who};

impl Rulebook<'_> {
    /// Only the first effect of the first rule is looked at, since that is what it is used for.
    pub fn check_useful(self, rules: &[Rule]) -> Result<(), Refusal> {
        let Some(effect) = rules.first().and_then(|rule| rule.effects().first()) else {
            return Ok(());
        };
        let (state, actors) = (self.state, self.state.actors());
        let foe_within = |radius| actors.foes().any(|(_, at)| actors.here().within(radius, at));
        let (is_useful, refusal) = match *effect {
            _ if effect.needs_a_cave() && state.is_between_caves() => {
                (false, Refusal::BetweenCaves)
            }
            Effect::Hurt(Target::Near(radius), _) | Effect::Lull(Target::Near(radius)) => {
                (foe_within(radius), Refusal::NobodyInSight)
            }
            Effect::Push(Target::One(Party::Other), _)
            | Effect::Afflict(Target::One(Party::Other), ..)
            | Effect::Blink(_) => (actors.nearest_foe().is_some(), Refusal::NobodyInSight),
            Effect::Teach => {
                (state.player.next_move_to_learn(&state.content).is_some(), Refusal::Pointless)
            }
            Effect::Absolve(_) => (!state.artifacts.curses().is_empty(), Refusal::Pointless),
            Effect::Bless if state.artifacts.blessable(&state.content).next().is_none() => {
                (false, Refusal::Pointless)
            }
            Effect::Bless => (state.artifacts.free_boon_places(self) > 0, Refusal::NoPlaceForBoon),
            Effect::Redraw => (
                matches!(&state.phase, RunPhase::Choosing { offer } if !offer.is_empty()),
                Refusal::NotChoosing,
            ),
            Effect::Serve(_) => (actors.missing_health(Who::Player) > 0, Refusal::NotHungry),
            Effect::Recruit if state.company.strangers(&state.content).is_empty() => {
                (false, Refusal::Pointless)
            }
            Effect::Recruit => {
                (state.company.len() < Company::places(&state.content, self), Refusal::CompanyFull)
            }
            Effect::Assay => {
                let has_secret = |item: &Item| state.resources.as_known(item) != *item;
                (state.pack.stored().any(has_secret), Refusal::Pointless)
            }
            Effect::Mend(_) => {
                let is_worn = |weapon: &Item| {
                    weapon.uses_when_new(&state.content) > weapon.left.checked_add(1)
                };
                (state.pack.worn(Gear::Weapon).is_some_and(is_worn), Refusal::Pointless)
            }
            _ => return Ok(()),
        };
        if is_useful { Ok(()) } else { Err(refusal) }
    }
}
