//! Sets a run up from a few rows of text. `Sheet::draw` lists the characters.

use super::*;
use crate::game::rules::{House, Structure};
use std::num::NonZeroU16;
use std::sync::Arc;

use crate::cave::{Cave, Haul, Site};
use crate::content::SiteKind;
use crate::game::rules::{self, Item};
use crate::geology::{Resource, Trait};
use crate::sheet::{Piece, Sheet};
use crate::terrain::Terrain;

pub struct Scene {
    rows: Vec<String>,
    legend: Vec<(char, Piece)>,
    items: Vec<&'static str>,
    artifacts: Vec<&'static str>,
    depth: u32,
    hunted: bool,
    change: Box<dyn FnOnce(&mut Cave)>,
}

/// Rows are separated by `/`. The first character is the tile `at(0, 0)`.
pub fn scene(drawing: &str) -> Scene {
    let rows = drawing.split('/').map(|row| row.trim().to_owned()).collect();
    Scene {
        rows,
        legend: vec![],
        items: vec![],
        artifacts: vec![],
        depth: 1,
        hunted: false,
        change: Box::new(|_| {}),
    }
}

/// A creature drawn as `m`, already hunting the player.
pub fn duel(drawing: &str, monster: &str) -> Scene {
    scene(drawing).with('m', Piece::awake(monster)).hunted()
}

/// One piece of gear to wear, and one for each slot of a new pack.
pub fn a_packful_of(id: &'static str) -> Vec<&'static str> {
    vec![id; Content::builtin().tuning.player.pack_slots as usize + 1]
}

/// The damage of a plain weapon of this kind.
pub fn damage_of(id: &str) -> i32 {
    let content = Content::builtin();
    Item::new(&content, &id.into()).damage(&content).unwrap()
}

pub fn healing_of(id: &str) -> i32 {
    let content = Content::builtin();
    Item::new(&content, &id.into()).heals(&content).unwrap()
}

/// A generated run. Its seed is the number's digits.
pub fn descent(seed: u32, setup: RunSetup) -> Run {
    Run::start(Seed::new(&seed.to_string()).unwrap(), &setup).unwrap()
}

pub fn at(x: i32, y: i32) -> Pos {
    Pos::new(x + 1, y + 1)
}

pub fn travel(Pos { x, y }: Pos) -> Action {
    Action::Travel { x, y }
}

pub fn said(events: &[GameEvent]) -> Vec<&str> {
    let lines = events.iter().filter_map(|event| match event {
        GameEvent::Said { line } => Some(line.text.as_str()),
        _ => None,
    });
    lines.collect()
}

impl Scene {
    pub fn with(mut self, glyph: char, piece: Piece) -> Self {
        self.legend.push((glyph, piece));
        self
    }

    pub fn carrying(mut self, items: &[&'static str]) -> Self {
        self.items.extend(items);
        self
    }

    pub fn artifacts(mut self, artifacts: &[&'static str]) -> Self {
        self.artifacts.extend(artifacts);
        self
    }

    pub fn depth(mut self, depth: u32) -> Self {
        self.depth = depth;
        self
    }

    pub fn hunted(mut self) -> Self {
        self.hunted = true;
        self
    }

    /// Changes the cave in a way that no character can draw.
    pub fn changed(self, change: impl FnOnce(&mut Cave) + 'static) -> Self {
        Self { change: Box::new(change), ..self }
    }

    pub fn start(self) -> Run {
        let content = Content::builtin();
        let sheet = Sheet::draw(&self.rows, &self.legend).unwrap();
        let mut cave = Cave::from_sheet(&content, &sheet, content.network_at(self.depth).0);
        (self.change)(&mut cave);
        let seed = Seed::new("scene").unwrap();
        let geology = crate::geology::Geology::new(&content, &seed).into();
        let mut state = State::in_cave(content.clone(), seed, geology, self.depth, cave);
        self.artifacts.iter().for_each(|&id| state.artifacts.add(id.into(), state.depth));
        for item in self.items {
            assert_eq!(state.put_away(Item::new(&content, &item.into())), None);
        }
        state.arrive();
        for index in 0..state.section.creatures.len() {
            let creature = &mut state.section.creatures[index];
            creature.loot.clear();
            if self.hunted && creature.awareness == Awareness::Unaware {
                state.alarm().raise(index);
            }
        }
        state.update_memory();
        Run::begin(state)
    }
}

impl Run {
    #[track_caller]
    pub(super) fn act(&mut self, action: Action) -> Vec<GameEvent> {
        self.step(&action).unwrap()
    }

    #[track_caller]
    pub(super) fn go(&mut self, dir: Dir) -> Vec<GameEvent> {
        self.act(Action::Move { dir })
    }

    #[track_caller]
    pub(super) fn walk(&mut self, dirs: &[Dir]) {
        dirs.iter().for_each(|&dir| drop(self.go(dir)));
    }

    #[track_caller]
    pub(super) fn wait(&mut self, turns: usize) -> Vec<GameEvent> {
        (0..turns).flat_map(|_| self.act(Action::Wait)).collect()
    }

    #[track_caller]
    pub(super) fn perform(&mut self, id: &str, Pos { x, y }: Pos) -> Vec<GameEvent> {
        self.act(Action::Perform { id: id.into(), x, y })
    }

    #[track_caller]
    pub(super) fn block(&mut self) -> Vec<GameEvent> {
        self.perform("block", self.here())
    }

    /// Repeats a travel or Explore until it says to stop.
    #[track_caller]
    pub(super) fn follow(&mut self, action: Action) -> Vec<GameEvent> {
        let mut events = vec![];
        for _ in 0..500 {
            events.extend(self.act(action.clone()));
            if events.last() == Some(&GameEvent::Progress { go_on: false }) {
                return events;
            }
        }
        panic!("{action:?} never stopped");
    }

    /// Waits until something is telegraphed, and gives the first mark.
    #[track_caller]
    pub(super) fn await_mark(&mut self) -> Mark {
        for _ in 0..12 {
            if let Some(mark) = self.snapshot().marks.into_iter().next() {
                return mark;
            }
            self.wait(1);
        }
        panic!("nothing was telegraphed");
    }

    /// Checks too that the refusal changed nothing.
    #[track_caller]
    pub(super) fn refused(&mut self, action: Action) -> GameError {
        let before = self.clone();
        let error = self.step(&action).unwrap_err();
        assert!(*self == before, "a refusal changed the run");
        error
    }

    pub(super) fn warning(&self, action: Action) -> Option<String> {
        match self.read(&Query::Preview { action }).unwrap() {
            Answer::Preview { warning, .. } => warning,
            other => panic!("{other:?}"),
        }
    }

    /// The label under which the snapshot lists `action`.
    pub(super) fn label(&self, action: Action) -> Option<String> {
        self.snapshot().actions.into_iter().find(|one| one.action == action).map(|one| one.label)
    }

    pub(super) fn here(&self) -> Pos {
        self.state.here()
    }

    pub(super) fn health(&self) -> i32 {
        self.state.player.body.health
    }

    pub(super) fn stamina(&self) -> i32 {
        self.state.player.body.stamina
    }

    pub(super) fn weapon_uses(&self) -> Option<u16> {
        Some(self.snapshot().player.weapon?.wear?.uses)
    }

    pub(super) fn count_of(&self, id: &str) -> u32 {
        self.snapshot().pack.items.iter().filter(|item| item.id == id).map(|item| item.count).sum()
    }

    /// The first creature in sight.
    #[track_caller]
    pub(super) fn foe(&self) -> CreatureView {
        self.snapshot().creatures.remove(0)
    }

    #[track_caller]
    pub(super) fn foe_at(&self) -> Pos {
        Pos::new(self.foe().x, self.foe().y)
    }

    #[track_caller]
    pub(super) fn foe_wounds(&self) -> i32 {
        self.foe().max_health - self.foe().health
    }

    pub(super) fn has(&self, status: &str) -> bool {
        self.state.actors().body(Who::Player).has(status)
    }

    pub(super) fn foe_has(&self, status: &str) -> bool {
        self.foe().tags.iter().any(|tag| tag.id == status)
    }

    pub(super) fn cloud(&self, at: Pos) -> Option<String> {
        self.state.section.cloud_at(at).map(|cloud| cloud.element.to_string())
    }

    pub(super) fn things(&self, kind: ThingKind) -> Vec<ThingView> {
        self.snapshot().things.into_iter().filter(|thing| thing.kind == kind).collect()
    }
}

impl State {
    /// Returns what did not fit.
    pub(super) fn put_away(&mut self, item: Item) -> Option<Item> {
        self.inventory_mut().put_away(item)
    }
}

/// Geology made to order.
impl Run {
    /// A mineral named karsite or, with no hardness, a fish named dorel. Each property has its first cue.
    pub(super) fn invent(&mut self, hardness: Option<i32>, properties: &[&str]) -> u8 {
        let (name, source, terco) = match hardness {
            Some(_) => ("karsite", SiteKind::Outcrop, "alone"),
            None => ("dorel", SiteKind::Pool, "small"),
        };
        let traits =
            properties.iter().map(|&id| Trait { property: id.into(), cue: Some((source, 0)) });
        let resources = &mut Arc::make_mut(&mut self.state.geology).resources;
        resources.push(Resource {
            network: None,
            name: name.into(),
            source,
            tint: "#123456".into(),
            terco: terco.into(),
            depths: [1, 15],
            hardness,
            traits: traits.collect(),
        });
        resources.len() as u8 - 1
    }

    /// `sizes` come out in the order given.
    pub(super) fn put_site(&mut self, at: Pos, resource: u8, sizes: &[u8]) {
        let is_pool = self.state.geology.resource(resource).hardness.is_none();
        self.state.section.layout_mut().terrain[at] =
            if is_pool { Terrain::Water } else { Terrain::Outcrop };
        let hauls = sizes.iter().rev().map(|&size| Haul { size, gem: false }).collect();
        let site =
            Site { at, extent: Vec::from_iter(is_pool.then_some(at)), resource, shows: 0, hauls };
        self.state.section.put(at, rules::ThingKind::Site(site));
        self.state.look();
        self.state.take_events();
    }

    pub(super) fn add_raw(&mut self, hardness: Option<i32>, properties: &[&str], count: u16) {
        let resource = self.invent(hardness, properties);
        let (state, count) = (&mut self.state, NonZeroU16::new(count).unwrap());
        state.resources.handled.insert(resource);
        assert_eq!(
            state.put_away(Item::raw(&state.content, &state.geology, resource, count)),
            None
        );
    }

    #[track_caller]
    pub(super) fn recipe(&self, id: &str) -> RecipeView {
        let Ok(Answer::Recipes { recipes }) = self.read(&Query::Recipes) else { panic!() };
        recipes.into_iter().find(|recipe| recipe.id == id).unwrap()
    }

    /// Of the materials suggested.
    #[track_caller]
    pub(super) fn craft(&mut self, id: &str) -> Vec<GameEvent> {
        let recipe = self.recipe(id);
        self.act(recipe.craft.unwrap_or_else(|| panic!("{:?}", recipe.obstacle)).action)
    }

    pub(super) fn uses(&self, gear: Gear) -> Option<u16> {
        Some(self.state.pack.worn(gear)?.left.get())
    }

    pub(super) fn wear_to_its_last_use(&mut self, gear: Gear) {
        self.state.pack.worn_mut().get_mut(&gear).unwrap().left = NonZeroU16::MIN;
    }

    #[track_caller]
    pub(super) fn use_item(&mut self, id: &str) -> Vec<GameEvent> {
        let slot = self.state.pack.items().iter().position(|item| *item.kind == *id).unwrap();
        self.act(Action::Use { slot })
    }
}

/// A house made to order.
impl Run {
    /// The whole house, with these on its plots in order, each facing a way that fits.
    pub(super) fn furnish(&mut self, structures: &[(&str, usize)]) {
        let content = self.state.content.clone();
        let mut house = House::bare(content.house.stages.len() - 1);
        for (plot, &(kind, level)) in structures.iter().enumerate() {
            let facing = Dir::South
                .clockwise_from_here()
                .find(|&facing| house.check_fit(&content, plot, &kind.into(), facing).is_ok());
            house.structures.insert(
                plot,
                Structure {
                    kind: kind.into(),
                    level,
                    facing: facing.unwrap(),
                    gems: 0,
                    materials: vec![],
                },
            );
        }
        self.state.house = Some(house);
    }

    /// Leaves the cave from wherever the player stands.
    pub(super) fn come_home(&mut self) -> Vec<GameEvent> {
        rules::come_home(&mut self.state);
        let events = self.state.take_events();
        self.record(&events)
    }

    pub(super) fn hire(&mut self, kind: &str, at: Pos) {
        let state = &mut self.state;
        state.company.hire(&state.content, &kind.into(), at, state.sightings.next_visible_id());
    }

    pub(super) fn add(&mut self, id: &str, count: usize) {
        for _ in 0..count {
            assert_eq!(self.state.put_away(Item::new(&self.state.content, &id.into())), None);
        }
    }

    /// Puts a knife in every free slot of the pack.
    pub(super) fn fill_pack(&mut self) {
        while self.state.inventory().used_slots() < self.state.inventory().capacity.pack {
            self.add("worn_knife", 1);
        }
    }

    /// In the pack and the chest.
    pub(super) fn stock_of(&self, id: &str) -> i32 {
        let stacks = self.state.pack.stored().filter(|item| *item.kind == *id);
        stacks
            .map(|item| {
                item.role(&self.state.content).stack().map_or(1, |_| item.left.get().into())
            })
            .sum()
    }
}

/// Getting through generated caves without playing them.
impl Run {
    /// Puts the player on the exit of an emptied cave, with its gates open.
    pub(super) fn skip_to_the_exit(&mut self) {
        let section = &mut self.state.section;
        section.creatures.clear();
        section.opened.extend((0..section.layout.locks.len() as u8).map(crate::cave::Region::Lock));
        self.state.player.body.at = section.layout.exit;
        self.state.look();
        self.state.update_memory();
        self.state.take_events();
    }

    /// Leaves by `way`, has supper at home, and arrives in the next cave or waystation.
    #[track_caller]
    pub(super) fn go_down(&mut self, way: Action) -> Vec<GameEvent> {
        self.skip_to_the_exit();
        let mut events = self.act(way);
        while self.state.is_between_caves() {
            events.extend(self.act(Action::ChooseArtifact { index: None }));
        }
        events
    }
}
