//! The order of a turn: the player, the companions, the blows that are due, the creatures, and
//! upkeep.

use super::{
    Actors, CompanyAction, DescentAction, Event, GaspTiming, GatheringAction, Gear, HouseAction,
    PackAction, PlannedAction, PuzzleAction, State, Who, artifacts, climate, creatures, gathering,
    locks, movement, puzzles,
};
use crate::content::Style;
use crate::content::rule::Trigger;

/// One action being played, with what has to be remembered from before it began.
#[derive(Clone, Copy)]
pub(super) struct Turn<'a> {
    action: &'a PlannedAction,
    takes_a_turn: bool,
    was_hunted: bool,
    group_before: usize,
    knock_outs_before: u32,
    sight_before: i32,
    ground_seen_before: u32,
    glow_before: usize,
}

impl<'a> Turn<'a> {
    pub fn new(action: &'a PlannedAction, state: &State) -> Self {
        // The cave waits while the player is at home, so there is nothing to gain by hiding there.
        let is_in_the_cave = state.is_playing() && !state.is_at_home();
        Self {
            action,
            takes_a_turn: is_in_the_cave && action.takes_a_turn(state.actors()),
            was_hunted: state.section.has_hunter(),
            group_before: state.section.group_of_hunters().count(),
            knock_outs_before: state.tally.of(Trigger::KnocksOut),
            sight_before: state.player.sight_radius(&state.content, state.rulebook()),
            ground_seen_before: state.sightings.ground_seen,
            glow_before: state.glow_phase(),
        }
    }

    pub fn play(self, state: &mut State) {
        self.player_acts(state);
        self.finish(state);
    }

    /// Lets everyone else act, if the player's action took a turn.
    pub fn finish(self, state: &mut State) {
        if self.takes_a_turn && state.scratch.quickened {
            state.emit(Event::Quickened);
        } else if self.takes_a_turn && state.is_playing() {
            let from = state.place_in_cave();
            state.company_acts();
            state.land_blows();
            self.test_nerve(state);
            state.creatures_act();
            self.upkeep(state);
            // One gasp at most goes off in a turn, so that the rest are not spent on a fight it
            // ended.
            state.release_gasp(GaspTiming::Fight);
            // A blow may have pushed the player over the edge of a zone.
            if state.place_in_cave() != from {
                state.cross_zones(Some(from));
            }
        }

        self.count_new_ground(state);
        self.mark_stage_of_fight(state);
        state.apply_pending_curses();
        if state.glow_phase() != self.glow_before {
            state.emit(Event::GlowTurned);
            climate::apply_time_of_day(state.glow_phase(), state.actors_mut());
        }
        if !state.is_between_caves() {
            state.update_camps();
        }
        state.remove_dead_companions();
        self.end_action(state);
    }

    pub fn player_acts(self, state: &mut State) {
        let action = self.action;
        // Doing anything else lets a hooked fish go, and ends a talk.
        if !matches!(action, PlannedAction::Gathering(GatheringAction::Reel { .. })) {
            gathering::let_fish_go(state);
        }
        if !matches!(action, PlannedAction::Talk(_)) {
            state.talk = None;
        }
        let (from, was_playing) = (state.place_in_cave(), state.is_playing());
        let boundaries = state.cave().boundaries_round(&state.content, from);
        action.perform(state);
        state.leave_boundaries(&boundaries);
        if was_playing
            && !matches!(action, PlannedAction::Descent(DescentAction::Descend(_)))
            && state.place_in_cave() != from
        {
            state.cross_zones(Some(from));
        }
    }

    /// What happens to everyone at the end of a turn: elements, statuses, rot and stamina.
    fn upkeep(self, state: &mut State) {
        state.elements_act();
        puzzles::dazzle_in_beams(state);
        for who in state.actors().everyone().collect::<Vec<_>>() {
            state.fire(Trigger::TurnEnds, who, None);
        }
        if !state.is_playing() {
            return;
        }
        let was_stunned = state.actors().is_stunned(Who::Player);
        let was_flying = state.actors().is_airborne(Who::Player);
        state.actors_mut().age_statuses();
        if was_flying && !state.actors().is_airborne(Who::Player) {
            state.emit(Event::CameDown);
            state.come_down();
        }
        state.turn += 1;
        state.section.count_quiet_turn();
        state.section.rot_corpses(state.turn, &mut state.events);
        state.others_recover_stamina();
        state.player_recovers_stamina(self.action, was_stunned);
    }

    /// Runs down the lamp by the ground that this action has shown for the first time.
    fn count_new_ground(self, state: &mut State) {
        let (seen_before, seen_now) = (self.ground_seen_before, state.sightings.ground_seen);
        let stretch = state.content.tuning.player.stretch;
        for _ in seen_before / stretch..seen_now / stretch {
            state.wear_down(Gear::Lamp, 1);
            state.fire(Trigger::Explores, Who::Player, None);
        }
    }

    fn has_felled_one(self, state: &State) -> bool {
        let is_a_fall = |event: &Event| matches!(event, Event::Died { who } | Event::Fell { who, .. } if who.monster.is_some());
        state.events.iter().any(is_a_fall)
            || state.tally.of(Trigger::KnocksOut) > self.knock_outs_before
    }

    fn test_nerve(self, state: &mut State) {
        if self.group_before > 1 && state.is_playing() && self.has_felled_one(state) {
            creatures::frighten_last_hunter(state);
        }
    }

    /// A fight that the hunters merely give up is not won, so that none can be won by running away.
    fn mark_stage_of_fight(self, state: &mut State) {
        // An element or a last gasp may have felled one since the blows landed.
        self.test_nerve(state);
        let has_felled_one = self.has_felled_one(state);
        if has_felled_one && self.group_before > 2 && state.is_playing() {
            creatures::warn_of_last_two(state);
        }
        match (self.was_hunted, state.section.has_hunter()) {
            _ if !state.is_playing() => {}
            (false, true) => {
                // With no stamina left from a long sneak, a fight would only be an exchange of strikes.
                let missing = state.content.tuning.stamina.fight_start - state.player.body.stamina;
                state.refresh(Who::Player, missing.max(0));
                state.fire(Trigger::FightBegins, Who::Player, None);
            }
            (true, false) if has_felled_one => state.fire(Trigger::Wins, Who::Player, None),
            _ => {}
        }
    }

    /// Leaves the state fit to be shown and saved. Creatures' indexes change from here on.
    fn end_action(self, state: &mut State) {
        artifacts::update_sets(state);
        // The action may have changed the rules on the player, and with them these two limits.
        state.refresh(Who::Player, 0);
        if state.player.sight_radius(&state.content, state.rulebook()) != self.sight_before {
            state.look();
        }
        state.section.creatures.retain(|creature| creature.body.is_alive());
        state.player.body.afflictions.iter_mut().for_each(|affliction| affliction.fresh = false);
        state.section.clouds.iter_mut().for_each(|cloud| cloud.fresh = false);
        state.begin_siege_if_due();
        state.update_memory();
        puzzles::meet_puzzles(state);
    }
}

impl PlannedAction {
    fn perform(&self, state: &mut State) {
        match *self {
            Self::Step(to) => state.walk_or_dodge(to),
            Self::Open(at) => state.open_by_hand(at),
            Self::Drop(to) => movement::drop_over_ledge(state, to),
            Self::Dig(at) => locks::dig_secret(state, at),
            Self::Tunnel(at) => locks::tunnel(state, at),
            Self::Puzzle(ref action) => action.perform(state),
            Self::Seize(index) => state.seize_cannon(index),
            // A turn that is lost to a stun is no choice to wait.
            Self::Wait if state.actors().is_stunned(Who::Player) => {}
            Self::Wait => state.fire(Trigger::Waits, Who::Player, None),
            Self::Sleep => climate::sleep(state),
            Self::Carry(ref action) => action.perform(&mut state.player, &mut state.events),
            Self::Power(level) => state.player.set_power(level, &mut state.events),
            Self::Perform(ref action) => action.perform(state),
            Self::Pack(ref action) => action.perform(state),
            Self::Gathering(ref action) => action.perform(state),
            Self::Craft(ref action) => action.perform(state),
            Self::Artifact(ref action) => action.perform(state),
            Self::House(ref action) => action.perform(state),
            Self::Talk(ref action) => action.perform(state),
            Self::Company(ref action) => action.perform(state),
            Self::Descent(ref action) => action.perform(state),
            Self::Stop(ref reason) => state.emit(Event::Stopped(reason.clone())),
        }
    }

    /// An action takes a turn unless it is listed here.
    fn takes_a_turn(&self, actors: Actors) -> bool {
        match self {
            Self::Stop(_)
            | Self::Carry(_)
            | Self::Craft(_)
            | Self::Talk(_)
            | Self::Gathering(GatheringAction::Reel { .. })
            | Self::Pack(PackAction::Transfer(_) | PackAction::Ready(_))
            | Self::Company(CompanyAction::Order { .. } | CompanyAction::Dismiss { .. }) => false,
            Self::Puzzle(PuzzleAction::Undo { .. } | PuzzleAction::Reset { .. }) => {
                actors.section.has_hunter()
            }
            Self::House(action) => matches!(action, HouseAction::CallOn(_)),
            Self::Power(level) => actors.section.has_hunter() && *level > actors.player.power,
            Self::Perform(action) => actors.content.moves[&action.id].style != Style::Land,
            _ => true,
        }
    }
}
