//! Explore, travel, Show me and Rest take one turn a call. This says whether the caller should send the
//! same action again, or whether something has happened that the player must see first.

use super::movement::FailedSearches;
use super::{Action, Creature, Event, Forecast, Plan, PlannedAction, PuzzleAction, State, Who};
use crate::content::{Id, Move, Style};
use crate::grid::Pos;

/// Call it once `plan` has been played from the tile `from`. It is `None` for any other action.
pub fn should_repeat(
    state: &mut State,
    action: &Action,
    plan: &Plan,
    from: Pos,
    found_ground: bool,
) -> Option<bool> {
    let target = match *action {
        Action::Wait => return is_waiting_for_hunters(state).then_some(true),
        Action::Sleep => return Some(false),
        Action::Travel { x, y } => Some(Pos::new(x, y)),
        Action::Explore => None,
        Action::Assist => return Some(is_walking_to_a_move(state, plan)),
        _ => return None,
    };
    let is_stuck = state.section.record_step(target, from, state.here(), found_ground);
    let exploring = target.is_none();
    let has_further_to_go = match plan.action {
        PlannedAction::Step(_) | PlannedAction::Drop(_) => exploring || plan.path.len() > 1,
        PlannedAction::Open(_) => exploring,
        // Explore waits with a path ahead of it only for an element to fade.
        PlannedAction::Wait => exploring && !plan.path.is_empty(),
        _ => false,
    };
    Some(
        !is_stuck
            && has_further_to_go
            && state.is_playing()
            && !state.events.iter().any(|event| {
                if exploring { stops_explore(state, event) } else { stops_a_walk(event) }
            })
            && (!state.is_threatened() || target.is_some_and(|at| can_go_on_to(state, at)))
            && !is_short_of_breath(state)
            && !(exploring && is_about_to_sneak(state))
            && !next_step_needs_a_warning(state, action, target),
    )
}

/// Where to creep past a creature is a decision, so Explore hands back each step near one.
fn is_about_to_sneak(state: &State) -> bool {
    state.here().neighbours().into_iter().any(|at| state.stealth().is_sneaking_at(at))
}

/// A hushed walk hands back each step once it has used half of the player's stamina.
fn is_short_of_breath(state: &State) -> bool {
    let most = state.actors().max_stamina(Who::Player, state.rulebook());
    state.player.body.stamina * 2 <= most && state.stealth().is_sneaking_at(state.here())
}

/// A rest goes on while hunters are closing in and there is nothing yet to answer or to hit, so
/// that waiting for them is one tap.
fn is_waiting_for_hunters(state: &State) -> bool {
    let here = state.here();
    let has_come_nearer = |event: &Event| {
        matches!(event, Event::Moved { who, to, .. }
            if who.monster.is_some() && who.visible_id.is_some() && to.steps_to(here) < who.at.steps_to(here))
    };
    let is_another_hunter =
        |event: &Event| matches!(event, Event::Sighted { .. } | Event::Noticed { .. });
    let hunters = || state.section.creatures_in_sight().filter(|(_, one)| one.is_hunting());
    // Hunters that are out of sight will soon arrive or give up.
    let is_yet_to_be_seen = hunters().next().is_none()
        && state.section.quiet_turns() < state.content.tuning.fight.quiet_turns;
    state.is_playing()
        && state.section.has_hunter()
        && (is_yet_to_be_seen
            || state.events.iter().any(has_come_nearer)
            || hunters().any(|(index, _)| state.creature_tactics(index).has_paused_for_breath()))
        && has_nothing_to_answer(state, |_| true)
        && !state.events.iter().any(|event| stops_a_walk(event) && !is_another_hunter(event))
        && matches!(PlannedAction::Wait.forecast(state), Forecast { warning: None, harm: 0, .. })
}

/// In a fight, a chosen walk goes on while there is nothing to answer. One that was aimed at a
/// creature also ends in its strike, unless a blow would land on the player first.
fn can_go_on_to(state: &State, target: Pos) -> bool {
    let here = state.here();
    match state.move_planner().plan_strike(target) {
        Ok(strike) => {
            matches!(strike.forecast(state), Forecast { harm: 0, still_marked: false, .. })
        }
        // A pursuer is often within a lunge, which is no reason to stop running from it.
        Err(_) => has_nothing_to_answer(state, |hunter| {
            hunter.steps_to(here) == 1 || hunter.steps_to(target) <= here.steps_to(target)
        }),
    }
}

/// Whether no blow is shown, and no hunter on a tile that `counts` can be hit. Until then a rest or a
/// chosen walk goes on, since every blow is shown a turn before it lands.
fn has_nothing_to_answer(state: &State, counts: impl Fn(Pos) -> bool) -> bool {
    let actors = state.actors();
    let holds_a_hunter =
        |&at: &Pos| counts(at) && actors.who_is_at(at).is_some_and(|who| actors.is_hunter(who));
    let can_hit = |(id, entry): (&Id, &Move)| {
        matches!(entry.style, Style::Strike | Style::Lunge)
            && state.player.can_use_move(actors.content, id)
            // A move that would take the last of their stamina is not worth stopping for.
            && state.move_planner().cost_of(entry) < state.player.body.stamina.max(1)
            && state.move_planner().targets_of(entry).iter().any(holds_a_hunter)
    };
    state.section.creatures.iter().all(|one| one.windup().is_none())
        && !actors.content.moves.iter().any(can_hit)
}

/// Show me walks on by itself, and stops once it has made one move or a walk would stop.
fn is_walking_to_a_move(state: &State, plan: &Plan) -> bool {
    let has_stepped = |event: &Event| matches!(event, Event::Moved { who, .. } if who.is_player());
    let is_a_move = |event: &Event| {
        matches!(
            event,
            Event::BoardChanged { .. } | Event::BoardPutBack { .. } | Event::Opened { .. }
        )
    };
    !matches!(plan.action, PlannedAction::Stop(_))
        && state.is_playing()
        && state.events.iter().any(has_stepped)
        && !state.events.iter().any(|event| is_a_move(event) || stops_a_walk(event))
        && !state.is_threatened()
        && state.plan(&Action::Assist).is_ok_and(|next| match next.action {
            PlannedAction::Puzzle(PuzzleAction::Assist { .. }) => true,
            other => other.forecast(state).warning.is_none(),
        })
}

impl State {
    /// Whether any hunter could soon do the player harm. One that cannot is no reason to stop a
    /// walk, and nor is one that is out of sight, since it must come into sight to begin a blow.
    pub fn is_threatened(&self) -> bool {
        let failed = &mut FailedSearches::default();
        let is_felt = |(_, one): &(usize, &Creature)| {
            one.windup().is_some() || self.section.memory.sees(one.body.at)
        };
        self.section
            .living_creatures()
            .filter(is_felt)
            .any(|(index, _)| self.creature_tactics(index).is_a_threat(failed))
    }
}

/// A walk that the player chose stops for anything that might change their mind.
fn stops_a_walk(event: &Event) -> bool {
    match event {
        Event::Sighted { .. }
        | Event::SightedTrap { .. }
        | Event::Noticed { .. }
        | Event::Learnt { .. }
        | Event::GaspReleased { .. }
        | Event::ZoneSpoke { .. }
        | Event::PuzzleMet { .. }
        | Event::CampFound { .. } => true,
        Event::Opened { distant, .. } => *distant,
        Event::Hurt { who, .. } | Event::Afflicted { who, .. } => who.is_player(),
        _ => false,
    }
}

/// Explore stops only where there is something to decide. It finds its own way round a trap, and
/// back to a gate that has opened.
fn stops_explore(state: &State, event: &Event) -> bool {
    match event {
        Event::SightedTrap { .. } | Event::Opened { .. } => false,
        Event::Sighted { who } => !is_with_a_known_creature(state, who.at),
        Event::SightedSite { is_a_choice, .. } => *is_a_choice,
        Event::ReadSign { .. } | Event::NoRoom { .. } => true,
        _ => stops_a_walk(event),
    }
}

/// Whether a creature that the player had seen before this turn is within earshot of `at`. A group
/// is one decision, however many steps it takes to see all of it.
fn is_with_a_known_creature(state: &State, at: Pos) -> bool {
    let earshot = state.content.tuning.creatures.alarm_radius;
    let is_just_sighted = |id| {
        let is_it = |event: &Event| matches!(event, Event::Sighted { who } if who.visible_id == id);
        state.events.iter().any(is_it)
    };
    let mut known = state.section.memory.creatures.iter();
    known.any(|other| other.at.within(earshot, at) && !is_just_sighted(Some(other.id)))
}

fn next_step_needs_a_warning(state: &State, action: &Action, target: Option<Pos>) -> bool {
    // Planning again is costly, so it is skipped if nothing that the walk could do next is risky.
    let neighbours = state.here().neighbours().into_iter();
    let steps = neighbours.flat_map(|to| [PlannedAction::Step(to), PlannedAction::Open(to)]);
    let steps = steps.chain(
        state
            .section
            .layout
            .ledges
            .iter()
            .filter(|ledge| ledge.top == state.here())
            .map(|ledge| PlannedAction::Drop(ledge.foot())),
    );
    let strike = target.and_then(|at| state.move_planner().plan_strike(at).ok());
    steps.chain(strike).any(|next| next.could_cost(state))
        && state.plan(action).is_ok_and(|plan| plan.action.forecast(state).warning.is_some())
}
