//! Turns the rules' events, which record all that happened, into the events that the player saw.
//!
//! This module only routes each event to the `narration` module of its system.

use super::artifacts::narration as artifacts;
use super::camps::narration as camps;
use super::climate::narration as climate;
use super::combat::narration as combat;
use super::company::narration as company;
use super::crafting::narration as crafting;
use super::creatures::narration as creatures;
use super::descent::narration as descent;
use super::dungeon::narration as dungeon;
use super::elements::narration as elements;
use super::event::GameEvent;
use super::gate::Known;
use super::gathering::narration as gathering;
use super::house::narration as house;
use super::locks::narration as locks;
use super::movement::narration as movement;
use super::pack::narration as pack;
use super::player::narration as player;
use super::presenters::Presenters;
use super::puzzles::narration as puzzles;
use super::rulebook::narration as rulebook;
use super::section::narration as section;
use super::shared::Narrator;
use super::travel::narration as travel;
use super::waystation::narration as waystation;
use crate::game::rules::{Event, StopReason, ThingKind};

/// Narrates the events of one action. `known` is the run as it stands after that action.
pub fn narrate(known: &Known, events: &[Event]) -> Vec<GameEvent> {
    let present = Presenters::new(known);
    let (here, turn) = (known.player.position(), known.descent.turn());
    let mut out = Narrator::new(known.content, known.section.memory(), here, turn);
    out.player_figure = &known.content.origins[known.descent.origin()].figure;
    for event in events {
        narrate_one(&mut out, known, &present, event);
    }
    out.into_events()
}

/// The match has no wildcard, so that a new kind of event cannot be left untold by accident.
fn narrate_one(out: &mut Narrator, known: &Known, present: &Presenters, event: &Event) {
    let (names, things) = (present.names, &present.things);
    match event {
        Event::ArtifactFired { id } => artifacts::fired(out, id),
        Event::ArtifactTaken { id } => artifacts::taken(out, id),
        Event::ArtifactLeftLying { id } => artifacts::left_lying(out, id),
        Event::ArtifactBroken { id } => artifacts::broken(out, id),
        Event::GaspReleased { id } => artifacts::gasp_released(out, id),
        Event::Recharged { id } => artifacts::recharged(out, id),
        Event::ArtifactsGrew => artifacts::grew_gems(out),
        Event::Cursed { id } => artifacts::cursed(out, known.artifacts, id),
        Event::CurseLifted { id } => artifacts::curse_lifted(out, id),
        Event::Blessed { curse } => artifacts::blessed(out, curse),
        Event::SetChanged { theme, complete } => artifacts::set_changed(out, theme, *complete),

        Event::GlowTurned => climate::glow_turned(out, known.climate),

        Event::Telegraphed { who, attack, target } => combat::telegraphed(out, who, attack, target),
        Event::Interrupted { who } => combat::attack_interrupted(out, who),
        Event::Attacked { who, attack, tiles } => combat::attacked(out, who, attack, tiles),
        Event::Performed { id, tiles } => combat::move_performed(out, id, tiles),
        Event::MoveSucceeded { id, on } => combat::move_succeeded(out, id, on.as_ref()),
        Event::Thrown { item, to } => combat::thrown(out, names, item, *to),
        Event::Blocked { at } => combat::blocked(out, *at),
        Event::Hurt { who, by, damage, cause } => {
            combat::hurt(out, who, by.as_ref(), *damage, cause)
        }
        Event::Fell { who, into } => combat::fell(out, who, *into),
        Event::Died { who } => {
            combat::died(out, who);
            company::lost(out, who);
        }
        Event::FeatDone { id } => descent::feat_done(out, known.profile, id),
        Event::SightedWays => descent::ways_sighted(out),
        Event::Learnt { id, carried } => combat::move_learnt(out, id, *carried),
        Event::MoveCarried { id, instead_of } => combat::move_carried(out, id, instead_of),
        Event::MovesSwapped(ids) => combat::moves_swapped(out, ids),

        Event::Hired { kind } => company::hired(out, kind),
        Event::Dismissed { kind } => company::dismissed(out, kind),
        Event::Ordered { kind, order } => company::ordered(out, kind, *order),
        Event::Fed { who, item } => company::fed(out, names, who, item),
        Event::CompanionStruck { who, at } => company::struck(out, who, *at),

        Event::Crafted { item } => crafting::crafted(out, names, item),

        Event::Sighted { who } => creatures::sighted(out, who),
        Event::Noticed { who } => creatures::noticed_player(out, who),
        Event::FellAsleep { who } => creatures::fell_asleep(out, who),
        Event::GaveUp { who } => creatures::gave_up(out, who),
        Event::Blinked { who } => movement::blinked(out, who),
        Event::TwoLeft => creatures::two_left(out),
        Event::LostNerve { who } => creatures::lost_nerve(out, who),
        Event::PrizeSwallowed { who, item } => creatures::swallowed(out, names, who, item),
        Event::Alarmed { at, heard } => creatures::called_for_help(out, *at, *heard),
        Event::Stolen { by, item } => creatures::stole(out, names, by, item),
        Event::PhaseBegan { who, phase } => creatures::phase_began(out, who, *phase),
        Event::CorpseGone { at, monster, end, missed } => {
            creatures::corpse_gone(out, *at, monster, end, *missed)
        }
        Event::CampFound { kind } => camps::camp_found(out, kind),
        Event::CampCleared { kind } => camps::camp_cleared(out, kind),
        Event::Seized { at } => camps::cannon_seized(out, *at),

        Event::CameHome => descent::came_home(out, known.house),
        Event::Supped { healed } => descent::supped(out, *healed),
        Event::Redrawn => descent::redrawn(out),
        Event::Arrived => {
            descent::arrived(out, &present.place);
            climate::weather(out, known.climate);
        }

        &Event::SetPieceShown { from, to } => out.emit(GameEvent::SetPieceShown { from, to }),
        Event::ZoneSpoke { says } => dungeon::zone_spoke(out, says),
        Event::SafeZoneCrossed { entered } => dungeon::safe_zone_crossed(out, *entered),
        Event::GiftWithheld => dungeon::gift_withheld(out),
        // This event exists for warnings. The harm itself is told by the events that follow it.
        Event::Endangered { .. } => {}

        Event::Afflicted { who, status } => rulebook::afflicted(out, who, status),
        Event::Healed { who, healed } => rulebook::healed(out, who, *healed),

        Event::Spilled { at, element } => elements::spilled(out, *at, element),

        Event::SightedSite { site, .. } => gathering::site_sighted(out, known.geology, site),
        Event::Mined { at, tool } => gathering::mined(out, names, *at, tool.as_ref()),
        Event::Cast { at, tool } => gathering::cast(out, names, *at, tool.as_ref()),
        Event::Hooked(fish) => gathering::hooked(out, known.geology, *fish),
        Event::Landed(fish) => gathering::landed(out, names, known.gathering, *fish),
        Event::LetGo(fish) => gathering::let_go(out, names, known.gathering, *fish),
        Event::Surveyed => gathering::surveyed(out),
        Event::PoolEmptied => gathering::site_ran_out(out),
        Event::ResourceNamed { resource } => {
            gathering::resource_identified(out, known.geology, *resource)
        }
        Event::CuesConfirmed { traits, item } => gathering::cues_confirmed(out, traits, item),

        Event::PackGrew => house::grew(out, known.house),
        Event::ClimbedIn => house::climbed_in(out, known.house),
        Event::ClimbedOut => house::climbed_out(out, known.house),
        Event::Besieged { by } => house::besieged(out, by),
        Event::Approached { plot } => house::approached(out, *plot),
        Event::Built { plot } => house::built_or_upgraded(out, known.house, *plot),
        Event::Placed { plot } => house::placed(out, known.house, *plot),
        Event::StructureUsed { plot } => house::served(out, known.house, *plot),
        Event::Produced { item } => house::produced(out, names, item),
        Event::TakenDown { at, kind, gems } => house::taken_down(out, *at, kind, *gems),

        Event::OpenerWorked { lock, at, thing, left } => {
            let gate = known.locks.gate_tile(*lock);
            locks::opener_worked(out, *at, things.appearance(thing), gate, *left)
        }
        Event::Opened { thing, tiles, distant } => {
            locks::gate_opened(out, things.appearance(thing), tiles, *distant)
        }

        Event::SightedGate { gate: gate @ ThingKind::Gate { lock, .. } } => {
            locks::gate_sighted(out, known.locks, *lock, things.appearance(gate))
        }
        Event::SightedExit => descent::exit_sighted(out),
        Event::SightedGate { gate } => locks::grate_sighted(out, things, gate),
        Event::SecretOpened { at, is_passage } => locks::secret_opened(out, *at, *is_passage),

        Event::PuzzleMet { lock } => puzzles::met(out, known.puzzles, *lock),
        Event::Stopped(StopReason::Puzzle(lock)) => {
            puzzles::explore_stopped(out, known.puzzles, *lock)
        }
        Event::BoardChanged { corner, changes, board } => {
            puzzles::board_changed(out, *corner, changes, board)
        }
        Event::BoardPutBack { wholly } => puzzles::put_back(out, *wholly),
        Event::AssistBegan => puzzles::assist_began(out),
        Event::ChamberSolved(chamber) => puzzles::solved(out, known.puzzles, chamber),
        Event::LeverPulled { at, lever, grilles } => {
            puzzles::lever_pulled(out, *at, things.appearance(lever), grilles)
        }
        Event::Flooded { tiles, lost } => puzzles::flooded(out, tiles, *lost),

        Event::Moved { who, to, gait } => movement::moved(out, who, *to, *gait),
        Event::TooHeavy { who } => movement::resisted_push(out, who),
        Event::CameDown => movement::flight_ended(out),
        Event::Stopped(reason) => travel::stopped(out, known.descent, reason),
        Event::Progress { go_on } => travel::progressed(out, *go_on),

        Event::Took { thing } => {
            pack::took(out, thing, things.appearance(thing));
            if let ThingKind::Key { lock } = *thing {
                locks::key_taken(out, known.locks, lock);
            }
        }
        Event::Gained { item } => pack::gained(out, names, item),
        Event::GemsFound { count } => pack::gems_found(out, *count),
        Event::GemsSpent { count } => pack::gems_spent(out, *count),
        Event::Salvaged { item, scrap } => pack::salvaged(out, names, item, scrap),
        Event::NoRoom { item } => pack::no_room(out, names, known.house, item),
        Event::Dropped { item } => pack::dropped(out, names, item),
        Event::Equipped { item } => pack::equipped(out, names, item),
        Event::Stowed { item } => pack::stowed(out, names, item),
        Event::Ate { item, healed } => pack::ate(out, names, item, *healed),
        Event::Drank { item } => pack::drank(out, names, item),
        Event::NearlyBroken { item } => pack::nearly_broken(out, names, item),
        Event::Broke { item } => pack::broke(out, names, item),
        Event::SnareSet { item } => pack::snare_set(out, names, item),
        Event::Snared { who, item } => pack::snared(out, names, who, item),
        Event::Paid { items } => pack::paid(out, names, items),
        Event::Stored { item } => pack::stored(out, names, item),
        Event::Fetched { item } => pack::fetched(out, names, item),
        Event::ChestEmptied { items } => pack::chest_emptied(out, names, items),

        Event::PowerChanged { level } => player::power_changed(out, *level),
        Event::Quickened => player::quickened(out),
        Event::LastStand => player::made_last_stand(out),
        Event::Slept => player::slept(out),
        Event::HeldBreath => player::held_breath(out),
        Event::PassedOut => player::passed_out(out),

        Event::ReadSign { branch } => {
            section::sign_read(out, known.section, known.creatures, *branch)
        }
        Event::SightedTrap { trap } => section::trap_sighted(out, trap),
        Event::TrapSprung { at, trap, by } => section::trap_sprung(out, *at, trap, by.as_ref()),

        Event::Spoke => waystation::spoke(out, present.talk.view()),
        Event::BountyAccepted => waystation::bounty_taken(out, known.waystation),
        Event::BountyAhead { sign } => waystation::bounty_ahead(out, *sign),
        Event::BountyPaid => waystation::bounty_paid(out),
    }
}
