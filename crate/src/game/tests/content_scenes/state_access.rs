//! All that the scene runner does to a run's state directly: setting a scene up, and reading what
//! the snapshot hides. The rest of the runner uses only actions and the snapshot.

use std::num::NonZeroU16;
use std::sync::Arc;

use super::CONTENT;
use super::game::Game;
use crate::cave::{Cave, Location};
use crate::content::rule::Trigger;
use crate::content::{Gear, Id};
use crate::dice::Seed;
use crate::game::Run;
use crate::game::rules::{self, Awareness, Cause, Item, State, ThingKind, Who};
use crate::geology::Geology;
use crate::grid::{Dir, Pos};
use crate::sheet::Sheet;
use crate::terrain::Terrain;

const BLANK: &str = "blank";

/// A living creature, whether or not the player can see it.
pub struct Creature {
    pub index: usize,
    pub kind: Id,
    pub at: Pos,
    pub health: i32,
    pub stamina: i32,
    pub is_asleep: bool,
    pub is_hunting: bool,
}

/// The `index` of a creature, or `None` for the player.
pub type Subject = Option<usize>;

fn who(subject: Subject) -> Who {
    subject.map_or(Who::Player, Who::Creature)
}

/// Setting up.
impl Game {
    /// Starts at depth 1. No creature has loot, and those on `hunters` are hunting the player.
    pub fn start(sheet: &Sheet, carrying: &[Id], hunters: &[Pos]) -> Self {
        let (content, seed) = (CONTENT.clone(), Seed::new("scene").unwrap());
        let (cave, geology) = (
            Cave::from_sheet(&content, sheet, content.network_at(1).0),
            Geology::new(&content, &seed),
        );
        let mut state = State::in_cave(content, seed, geology.into(), 1, cave);
        for item in carrying {
            assert_eq!(state.put_away(Item::new(&CONTENT, item)), None, "the pack is full");
        }
        state.arrive();
        let drawn: Vec<_> = state.section.creatures.iter().map(|one| one.awareness).collect();
        for index in 0..state.section.creatures.len() {
            state.section.creatures[index].loot.clear();
            if hunters.contains(&state.section.creatures[index].body.at) {
                state.alarm().raise(index);
            }
        }
        // A scene's sleepers start asleep, however near a hunter they are drawn.
        for (creature, awareness) in state.section.creatures.iter_mut().zip(drawn) {
            if matches!(awareness, Awareness::Asleep { .. }) {
                creature.awareness = awareness;
            }
        }
        state.update_memory();
        Self::new(Run::begin(state))
    }

    /// Updates what the player sees, after a change that no action made.
    pub fn refresh_sight(&mut self) {
        self.run.state.look();
    }

    pub fn learn_move(&mut self, id: &Id) {
        let state = &mut self.run.state;
        state.player.learn(&state.content, id, &mut vec![]);
    }

    pub fn hold_artifact(&mut self, id: &Id) {
        self.run.state.artifacts.add(id.clone(), self.run.state.depth);
    }

    pub fn add_curse(&mut self, id: &Id, length: i32) {
        self.run.state.artifacts.curses_mut().insert(id.clone(), length);
    }

    pub fn add_boon(&mut self, curse: &Id) {
        self.run.state.artifacts.boons_mut().insert(curse.clone());
    }

    /// Gives the player a full set of blank Artifacts, which have the theme and do nothing.
    pub fn complete_set(&mut self, theme: &Id) {
        let state = &mut self.run.state;
        let mut blank = state.content.artifacts.values().next().unwrap().clone();
        (blank.themes, blank.rules, blank.recharge) = (vec![theme.clone()], vec![], None);
        Arc::make_mut(&mut state.content).artifacts.insert(BLANK.into(), blank);
        (0..CONTENT.tuning.artifacts.set).for_each(|_| state.artifacts.add(BLANK.into(), 1));
        rules::update_sets(state);
        state.take_events();
    }

    pub fn set_gems(&mut self, gems: u32) {
        *self.run.state.pack.gems_mut() = gems;
    }

    /// Adds four portions of a new mineral, or with no hardness of a new fish, whose cue is known.
    pub fn add_resource(&mut self, hardness: Option<i32>, property: &Id) {
        self.run.add_raw(hardness, &[property], 4);
        let state = &mut self.run.state;
        let traits = state.geology.resources.last().unwrap().traits.clone();
        state.resources.confirmed.extend(traits);
    }

    pub fn wound_companions(&mut self) {
        self.run.state.company.bodies_mut().for_each(|body| body.health = 1);
    }

    /// Fires a trigger on the player, as if it had happened.
    pub fn fire(&mut self, trigger: Trigger) {
        self.run.state.fire(trigger, Who::Player, None);
    }

    pub fn swear_vow(&mut self, id: &Id) {
        self.run.state.vows.insert(id.clone());
    }

    pub fn set_origin(&mut self, id: &Id) {
        self.run.state.origin = id.clone();
    }

    pub fn set_destination(&mut self, id: &Id) {
        self.run.state.section.layout_mut().destination = Some(id.clone());
    }

    pub fn follow_sign(&mut self, id: &Id) {
        self.set_destination(id);
        let state = &mut self.run.state;
        let plain = Location::plain(&state.content, &state.seed, state.depth);
        state
            .route
            .caves
            .extend([plain.clone(), Location { destination: Some(id.clone()), ..plain }]);
        self.begin_cave();
    }

    pub fn set_depth(&mut self, depth: u32) {
        self.run.state.depth = depth;
    }

    pub fn shorten_descent(&mut self) {
        self.run.state.route.short = true;
    }

    /// Puts a person to the north of the player, in place of any other.
    pub fn place_person(&mut self, id: &Id) {
        let (at, section) = (self.player_at().step(Dir::North), &mut self.run.state.section);
        section.things.retain(|thing| !matches!(thing.kind, ThingKind::Person(_)));
        section.put(at, ThingKind::Person(id.clone()));
        self.refresh_sight();
    }

    pub fn set_weather(&mut self, id: &Id) {
        self.run.state.section.weather = Some(id.clone());
    }

    pub fn hire_companion(&mut self, id: &Id) {
        let at = self.run.state.hazards().free_ground_near(self.player_at().step(Dir::West));
        self.run.hire(id, at);
    }

    /// Gives the player the whole house, with these structures and levels on neighbouring plots.
    pub fn build_house(&mut self, structures: &[(&str, usize)]) {
        self.run.furnish(structures);
    }

    pub fn add_item(&mut self, id: &Id) {
        self.run.add(id, 1);
    }

    pub fn add_mineral(&mut self) {
        self.run.add_raw(Some(1), &["tough"], 1);
    }

    /// Replaces every site with an outcrop of two minerals or, with no hardness, a pool of three
    /// big fish.
    pub fn place_site(&mut self, at: Pos, hardness: Option<i32>) {
        let resource = self.run.invent(hardness, &["tough"]);
        self.run.state.section.things.retain(|thing| !matches!(thing.kind, ThingKind::Site(_)));
        self.run.put_site(at, resource, if hardness.is_some() { &[2] } else { &[1, 1, 1] });
    }

    pub fn set_health(&mut self, subject: Subject, health: i32) {
        self.run.state.actors_mut().body(who(subject)).health = health;
    }

    pub fn set_stamina(&mut self, subject: Subject, stamina: i32) {
        self.run.state.actors_mut().body(who(subject)).stamina = stamina;
    }

    pub fn set_power(&mut self, level: i32) {
        self.run.state.player.power = level;
    }

    /// Returns `None` if the player has no weapon.
    pub fn set_weapon_uses(&mut self, uses: NonZeroU16) -> Option<()> {
        self.run.state.pack.worn_mut().get_mut(&Gear::Weapon).map(|weapon| weapon.left = uses)
    }

    pub fn set_ground_under(&mut self, subject: Subject, terrain: Terrain) {
        let at = self.run.state.actors().body(who(subject)).at;
        self.run.state.section.layout_mut().terrain[at] = terrain;
    }

    pub fn afflict(&mut self, subject: Subject, status: &Id, turns: i32) {
        self.run.state.actors_mut().afflict(who(subject), status, turns);
    }

    pub fn kill(&mut self, index: usize) {
        self.run.state.kill(index, None);
    }

    pub fn wound_into_next_phase(&mut self, index: usize) {
        let guardian = &mut self.run.state.section.creatures[index];
        guardian.body.health = guardian.health_for_phase(&CONTENT, guardian.phase + 1) + 1;
        self.run.state.hurt(Who::Creature(index), 1, None, Cause::Slam);
    }

    pub fn spill(&mut self, element: &Id, at: Pos) {
        self.run.state.spill(element, &[at]);
    }

    pub fn begin_cave(&mut self) {
        self.run.state.arrive();
    }
}

/// Reading.
impl Game {
    pub fn creatures(&self) -> Vec<Creature> {
        let all = self.run.state.section.creatures.iter().enumerate();
        all.filter(|(_, one)| one.body.is_alive())
            .map(|(index, one)| Creature {
                index,
                kind: one.monster.clone(),
                at: one.body.at,
                health: one.body.health,
                stamina: one.body.stamina,
                is_asleep: matches!(one.awareness, Awareness::Asleep { .. }),
                is_hunting: one.is_hunting(),
            })
            .collect()
    }

    pub fn has_status(&self, subject: Subject, status: &Id) -> bool {
        self.run.state.actors().body(who(subject)).has(status)
    }

    pub fn artifacts_met(&self) -> impl Iterator<Item = &Id> {
        self.run.state.artifacts.met().iter()
    }

    pub fn understood_cues(&self) -> usize {
        self.run.state.resources.confirmed.len()
    }
}
