//! Which of the player's moves can be used, on what, at what cost and for how much damage.

use super::{Aim, PlayerMove};
use crate::content::rule::{Ability, Effect, Quantity, Rule};
use crate::content::{Content, Habit, Id, Move, Style};
use crate::game::rules::hazards::Hazards;
use crate::game::rules::{
    Actors, Creature, Gear, Pack, PlannedAction, Refusal, Rulebook, State, Who, damage,
};
use crate::grid::{Dir, Pos};

#[derive(Clone, Copy)]
pub struct MovePlanner<'a> {
    pub(super) actors: Actors<'a>,
    pub(super) hazards: Hazards<'a>,
    pub(super) pack: &'a Pack,
    pub(super) rules: Rulebook<'a>,
}

/// The move of this style that the player knows from the start.
pub fn basic_move(content: &Content, style: Style) -> (&Id, &Move) {
    (content.moves.iter().find(|(_, one)| one.style == style && one.unlock.is_empty()))
        .expect("the content's checks require a first strike and dodge")
}

impl State {
    pub fn move_planner(&self) -> MovePlanner<'_> {
        let (actors, hazards) = (self.actors(), self.hazards());
        MovePlanner { actors, hazards, pack: &self.pack, rules: self.rulebook() }
    }
}

impl MovePlanner<'_> {
    pub fn plan(self, id: &str, at: Pos) -> Result<PlannedAction, Refusal> {
        let Actors { content, player, .. } = self.actors;
        let (id, entry) = content.moves.get_key_value(id).ok_or(Refusal::NoSuchMove)?;
        if !player.knows_move(content, id) {
            return Err(Refusal::MoveLocked(id.clone()));
        }
        if !player.can_use_move(content, id) {
            return Err(Refusal::MoveNotCarried(id.clone()));
        }
        if !self.targets_of(entry).contains(&at) {
            return Err(Refusal::NoTarget(entry.style));
        }
        let needs = self.cost_of(entry);
        match entry.style {
            // A dodge is always allowed, even one that ends in a faint.
            Style::Dodge => Ok(PlannedAction::Step(at)),
            _ if needs > player.body.stamina => Err(Refusal::TooTired { needs }),
            _ => Ok(PlannedAction::Perform(PlayerMove { id: id.clone(), at })),
        }
    }

    pub fn plan_strike(self, at: Pos) -> Result<PlannedAction, Refusal> {
        self.plan(basic_move(self.actors.content, Style::Strike).0, at)
    }

    /// The stamina that a move costs.
    pub fn cost_of(self, entry: &Move) -> i32 {
        let quantity = match entry.style {
            Style::Strike | Style::Sweep | Style::Lunge => Quantity::StrikeCost,
            Style::Dodge | Style::Vault => Quantity::DodgeCost,
            Style::Block | Style::Parry => Quantity::BlockCost,
            Style::Shove | Style::Swap => Quantity::ShoveCost,
            Style::Throw => Quantity::ThrowCost,
            Style::Rob | Style::Land | Style::Fire => return entry.stamina,
        };
        self.rules.for_player(quantity, entry.stamina)
    }

    /// The tiles that a move can be aimed at. A move that needs no target has the player's own.
    pub fn targets_of(self, entry: &Move) -> Vec<Pos> {
        let actors @ Actors { content, section, .. } = self.actors;
        let (here, you) = (actors.here(), Who::Player);
        let on_self = |usable: bool| if usable { vec![here] } else { vec![] };
        let foes_where = |suits: &dyn Fn(Who, Pos) -> bool| {
            actors.foes().filter(|&(foe, at)| suits(foe, at)).map(|(_, at)| at).collect()
        };
        let in_reach = |foe, at: Pos| at.steps_to(here) == 1 && actors.is_level_with_player(foe);
        let can_shift = |foe, at| {
            in_reach(foe, at)
                && !actors.resists_a_push(foe, || self.rules.grants(Ability::PushHeavy))
        };
        let halfway = |to: Pos| here.step(here.facing(to));
        match entry.style {
            Style::Dodge | Style::Lunge | Style::Vault | Style::Swap if actors.is_rooted(you) => {
                vec![]
            }
            Style::Strike => foes_where(&|foe, at| {
                self.weapon_reaches(at)
                    && actors.is_level_with_player(foe)
                    && !actors.has_habit(foe, Habit::Seizable)
            }),
            Style::Shove => foes_where(&can_shift),
            Style::Swap => {
                foes_where(&|foe, at| can_shift(foe, at) && actors.can_swap_with_player(foe))
            }
            Style::Rob => {
                let is_easy_prey = |one: &Creature| !one.is_hunting() && one.is_worth_robbing();
                foes_where(&|foe, at| {
                    in_reach(foe, at) && actors.creature(foe).is_some_and(is_easy_prey)
                })
            }
            Style::Lunge => foes_where(&|foe, at| {
                actors.is_level_with_player(foe) && self.step_before(entry, at).is_some()
            }),
            Style::Throw => {
                let range =
                    self.rules.for_player(Quantity::ThrowRange, content.tuning.fight.throw_range);
                let has_missile = self.pack.missile(content).is_some();
                let foes: Vec<Pos> = foes_where(&|_, at| has_missile && here.within(range, at));
                [foes, self.ground_targets(range)].concat()
            }
            Style::Dodge => (here.neighbours().into_iter())
                .filter(|&to| actors.is_free_for(you, to) && self.dodged_by_stepping(to).is_some())
                .collect(),
            Style::Vault => (Dir::ALL.into_iter().map(|dir| here + dir.offset() * 2))
                .filter(|&to| {
                    section.memory.sees(to)
                        && section.admits(halfway(to))
                        && actors.is_free_for(you, to)
                })
                .collect(),
            Style::Block => on_self(true),
            Style::Parry => on_self(
                actors
                    .foes()
                    .any(|(foe, _)| actors.creature(foe).and_then(Creature::windup).is_some()),
            ),
            Style::Sweep => on_self(!self.victims_of(entry, here).is_empty()),
            Style::Land => on_self(actors.is_airborne(you)),
            Style::Fire => foes_where(&|_, at| {
                section.has_loaded_cannon(here) && here.within(content.camps.shot_range, at)
            }),
        }
    }

    /// The health that a move would take from `target`: weapon × the move's percentage × power.
    /// A blow on a creature that has not noticed the player has the highest power, whatever is set.
    pub fn damage_of(self, entry: &Move, target: Who) -> i32 {
        let actors @ Actors { content, player, .. } = self.actors;
        if let Some(creature) = actors.creature(target).filter(|_| self.finishes(entry, target)) {
            // A guardian is not killed by this, but loses the rest of its present phase.
            return creature.rest_of_phase(content);
        }
        let dealt =
            |damage| damage::after_defences(actors, self.rules, target, damage, Some(Who::Player));
        let (item, quantity) = match entry.style {
            Style::Strike | Style::Sweep | Style::Lunge => {
                (self.pack.worn(Gear::Weapon), Quantity::StrikeDamage)
            }
            Style::Throw => {
                (self.pack.missile(content).map(|(_, item)| item), Quantity::ThrowDamage)
            }
            Style::Fire => return dealt(content.camps.shot_damage),
            _ => return 0,
        };
        let base =
            item.and_then(|item| item.damage(content)).unwrap_or(content.tuning.fight.fist_damage);
        let force = self.rules.modified(quantity, base, Who::Player, Some(target)).max(1);
        let power =
            if actors.is_hunter(target) { player.power } else { content.tuning.power.range.high };
        dealt(((force * entry.percent * power + 5_000) / 10_000).max(1))
    }

    /// Whether a move would finish `target` off, whatever its defences and with no wear.
    pub(super) fn finishes(self, entry: &Move, target: Who) -> bool {
        matches!(entry.style, Style::Strike | Style::Lunge) && self.actors.is_unconscious(target)
    }

    /// The attacker whose marked tiles the player would leave by stepping to `to`.
    pub(super) fn dodged_by_stepping(self, to: Pos) -> Option<Who> {
        self.actors.section.living_creatures().find_map(|(index, creature)| {
            let windup = creature.windup()?;
            let Aim::Tiles(tiles) = &windup.aim else { return None };
            let leaves = tiles.contains(&self.actors.here()) && !tiles.contains(&to);
            (leaves
                && super::telegraph::reaches_height(
                    self.actors,
                    index,
                    &windup.attack,
                    Who::Player,
                ))
            .then_some(Who::Creature(index))
        })
    }

    /// The empty tiles in sight on which the element in the next missile would do something.
    fn ground_targets(self, range: i32) -> Vec<Pos> {
        let actors @ Actors { content, section, .. } = self.actors;
        let rules = self
            .pack
            .missile(content)
            .into_iter()
            .flat_map(|(_, item)| &content.items[&item.kind].rules);
        let spilled = rules.flat_map(Rule::effects).find_map(|effect| match effect {
            Effect::Spill(element, _) => Some(element),
            _ => None,
        });
        let Some(element) = spilled else { return vec![] };
        let is_open =
            |at| section.memory.sees(at) && section.admits(at) && actors.who_is_at(at).is_none();
        let in_range = actors.here().disc(range);
        in_range.filter(|&at| is_open(at) && section.would_react(content, element, at)).collect()
    }
}
