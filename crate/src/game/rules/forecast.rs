//! What an action would cost the player, and which actions deserve a second tap. The turn is played
//! on a copy of the run, so a forecast cannot disagree with its outcome.

use super::turn::Turn;
use super::{
    Aim, ArtifactAction, Cause, CompanyAction, Creature, DescentAction, Event, HouseAction, Item,
    Memory, PackAction, PlannedAction, PuzzleAction, Source, State, TalkAction, ThingKind, Who,
    Windup,
};
use crate::content::rule::Trigger;
use crate::content::{Id, Status};
use crate::grid::Pos;

pub struct Forecast {
    pub warning: Option<Warning>,
    /// The health that the player would lose in the turn.
    pub harm: i32,
    /// The player would step under a blow that has been shown, or still have one on its way.
    pub still_marked: bool,
    /// An Artifact is not aimed, so the player is shown where the creatures are that it would reach.
    pub affected: Vec<Pos>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Warning {
    Fatal,
    Hazard(Source),
    PassingOut,
    /// This kind of creature would notice the step, and is a guardian or keener than a hush.
    BeingNoticed(Id),
    SpendsBoneKey,
    /// Show me would forfeit a chamber's gem.
    Assisting,
    /// The valve would drown a treasure.
    Flooding,
    /// The key would be spent on this one of two doors.
    ChoosingDoor {
        guarded: bool,
    },
    /// The index of the Artifact, and those of its gifts that would not fit in the pack.
    Breaking(usize, Vec<Item>),
    TakingDown {
        plot: usize,
        empties_chest: bool,
        /// What would have to be put outside.
        no_room: Vec<Item>,
    },
    Descending,
    Abandoning,
    Dismissing,
    /// What is paid for would not fit in the pack.
    NoRoom,
}

impl PlannedAction {
    pub fn forecast(&self, state: &State) -> Forecast {
        let Some((after, own_events)) = self.play_on_a_copy(state) else {
            let warning = self.warning(state, None);
            return Forecast { warning, harm: 0, still_marked: false, affected: vec![] };
        };
        let harm = after.events.iter().map(|event| match event {
            Event::Hurt { who, damage, .. } if who.is_player() => *damage,
            _ => 0,
        });
        // A ward may take the harm out of a blow that is stepped under, but is then spent.
        let steps_under_a_blow =
            matches!(*self, Self::Step(to) if state.section.turns_until_hit(to).is_some());
        Forecast {
            harm: harm.sum(),
            warning: self.warning(state, Some(&after)),
            still_marked: steps_under_a_blow || is_still_marked(state, &after),
            affected: match self {
                Self::Artifact(_) => creatures_affected(state, &after.events[..own_events]),
                _ => vec![],
            },
        }
    }

    /// Whether this could cost the player anything. It may say so too often, but never too seldom,
    /// because neither a forecast nor a walk looks any further when it does not.
    pub(super) fn could_cost(&self, state: &State) -> bool {
        let (section, stealth) = (&state.section, state.stealth());
        let is_risky = match *self {
            Self::Step(to) | Self::Drop(to) => {
                let mut things = section.memory.things_at(to);
                things.any(|thing| state.hazards().harm_from(&thing.kind, Who::Player).is_some())
                    || section.crosses_a_zone(state.here(), to)
                    || stealth.is_sneaking_at(to)
                    || stealth.guardian_roused_from(to).is_some()
            }
            Self::Open(at) => {
                has_bars(&section.memory, at) || twin_door(&section.memory, at).is_some()
            }
            Self::Perform(_)
            | Self::Seize(_)
            | Self::Tunnel(_)
            | Self::Puzzle(PuzzleAction::Move { .. })
            | Self::Artifact(_)
            | Self::Talk(TalkAction::Barter(..))
            | Self::House(HouseAction::TakeDown(_)) => true,
            _ => false,
        };
        is_risky
            || section.has_hunter()
            || state.actors().has_status_that(Who::Player, acts_each_turn)
            || !section.clouds.is_empty()
            || stealth.is_sneaking_at(state.here())
    }

    /// The run as it would be afterwards, and how many of its events are the action's own. It is
    /// `None` if nothing could come of it that needs a warning. Every harm is shown a turn ahead, so
    /// reading the player's fate from this gives nothing away.
    fn play_on_a_copy(&self, state: &State) -> Option<(State, usize)> {
        let is_shown = state.is_playing() || matches!(self, Self::Artifact(_) | Self::House(_));
        (is_shown && self.could_cost(state)).then(|| {
            let mut after = state.clone();
            after.take_events();
            // A forecast must not give away the properties of what has not been tasted.
            if let Self::Pack(PackAction::Use(slot)) = *self
                && let Some(item) = state.pack.slot(slot)
            {
                after.pack.replace(slot, state.resources.as_known(item));
            }
            let turn = Turn::new(self, &after);
            turn.player_acts(&mut after);
            let own_events = after.events.len();
            turn.finish(&mut after);
            (after, own_events)
        })
    }

    fn warning(&self, state: &State, after: Option<&State>) -> Option<Warning> {
        if after.is_some_and(|after| !after.player.body.is_alive()) {
            return Some(Warning::Fatal);
        }
        let no_room = || {
            let Some(after) = after else { return vec![] };
            let newly_waiting = after.pack.overflow().iter().skip(state.pack.overflow().len());
            left_on_the_ground(&after.events).chain(newly_waiting).cloned().collect()
        };
        let cloud_on = |at| state.hazards().harmful_cloud(at, Who::Player);
        let for_the_action = match *self {
            Self::Descent(DescentAction::Abandon) => Some(Warning::Abandoning),
            Self::Company(CompanyAction::Dismiss { .. }) => Some(Warning::Dismissing),
            Self::Descent(DescentAction::Descend(_)) => Some(Warning::Descending),
            Self::Artifact(ArtifactAction::Break(index)) => {
                Some(Warning::Breaking(index, no_room()))
            }
            Self::House(HouseAction::TakeDown(plot)) => Some(Warning::TakingDown {
                plot,
                empties_chest: after?.pack.chest().len() < state.pack.chest().len(),
                no_room: no_room(),
            }),
            Self::Talk(TalkAction::Barter(..)) => {
                (!no_room().is_empty()).then_some(Warning::NoRoom)
            }
            Self::Open(at) if has_bars(&state.section.memory, at) => Some(Warning::SpendsBoneKey),
            Self::Open(at) => twin_door(&state.section.memory, at)
                .map(|guarded| Warning::ChoosingDoor { guarded }),
            Self::Puzzle(PuzzleAction::Assist { chamber }) => {
                (!state.section.chambers[chamber].assisted).then_some(Warning::Assisting)
            }
            Self::Puzzle(PuzzleAction::Pull { lock }) => {
                state.section.would_flood_treasure(lock).then_some(Warning::Flooding)
            }
            Self::Step(_) | Self::Perform(_)
                if cloud_on(state.here()).is_none() && !after.is_some_and(shrugs_it_off) =>
            {
                // A lunge, a vault and a reverse move the player too.
                let to = if let Self::Step(to) = *self { to } else { after?.here() };
                cloud_on(to).map(|cloud| Warning::Hazard(Source::Element(cloud.element.clone())))
            }
            _ => None,
        };
        let being_noticed = || {
            let Self::Step(to) = *self else { return None };
            let keen = state.stealth().keen_watcher_of(to);
            let keen = keen.map(|index| &state.section.creatures[index].monster);
            keen.or(state.stealth().guardian_roused_from(to)).cloned().map(Warning::BeingNoticed)
        };
        for_the_action.or_else(|| after?.events.iter().find_map(warning_for)).or_else(being_noticed)
    }
}

fn creatures_affected(state: &State, events: &[Event]) -> Vec<Pos> {
    let acts_on = |creature: &Creature, event: &Event| match event {
        Event::Hurt { who, .. }
        | Event::Afflicted { who, .. }
        | Event::Moved { who, .. }
        | Event::Interrupted { who }
        | Event::FellAsleep { who } => who.visible_id == creature.visible_id,
        _ => false,
    };
    let seen = state.section.creatures_in_sight().map(|(_, creature)| creature);
    let affected = seen.filter(|one| events.iter().any(|event| acts_on(one, event)));
    affected.map(|creature| creature.body.at).collect()
}

/// A blow that follows the player counts only if no turn has passed, since no tile is clear of it.
fn is_still_marked(before: &State, after: &State) -> bool {
    let was_shown = |creature: &Creature, windup: &Windup| {
        before.section.creatures.iter().any(|earlier| {
            earlier.visible_id == creature.visible_id
                && earlier.windup().is_some_and(|shown| shown.attack == windup.attack)
        })
    };
    after.section.creatures.iter().any(|creature| {
        creature.windup().is_some_and(|windup| {
            was_shown(creature, windup)
                && match &windup.aim {
                    Aim::Tiles(tiles) => tiles.contains(&after.here()),
                    Aim::Player => after.turn == before.turn,
                }
        })
    })
}

/// Whether an element has acted on the player, and done nothing to them.
fn shrugs_it_off(after: &State) -> bool {
    let is_harmless = |event: &Event| matches!(event, Event::Hurt { who, damage: 0, cause: Cause::Rule(Source::Element(_)), .. } if who.is_player());
    let is_afflicted =
        |event: &Event| matches!(event, Event::Afflicted { who, .. } if who.is_player());
    after.events.iter().any(is_harmless) && !after.events.iter().any(is_afflicted)
}

fn acts_each_turn(status: &Status) -> bool {
    status.rules.iter().any(|rule| rule.waits_for(Trigger::TurnEnds))
}

fn has_bars(memory: &Memory, at: Pos) -> bool {
    memory.things_at(at).any(|thing| matches!(thing.kind, ThingKind::Bars { .. }))
}

/// If one of two doors is on `at`, whether it is the guarded one.
fn twin_door(memory: &Memory, at: Pos) -> Option<bool> {
    let &ThingKind::TwinDoor { guarded, .. } = memory.obstacle_at(at)? else { return None };
    Some(guarded)
}

fn left_on_the_ground(events: &[Event]) -> impl Iterator<Item = &Item> {
    events.iter().filter_map(|event| match event {
        Event::NoRoom { item } => Some(item),
        _ => None,
    })
}

fn warning_for(event: &Event) -> Option<Warning> {
    match event {
        Event::TrapSprung { trap, by: Some(by), .. } if by.is_player() => {
            Some(Warning::Hazard(Source::Trap(trap.clone())))
        }
        Event::Endangered { by } => Some(Warning::Hazard(by.clone())),
        Event::PassedOut => Some(Warning::PassingOut),
        _ => None,
    }
}
