//! Assembles the snapshot from each system's part of it.

mod actions;

use serde::Serialize;
use tsify::Tsify;

use self::actions::list_actions;
use super::artifacts::{
    ArtifactCard, BoonView, CurseView, ThemeView, active_boons, active_curses, held_themes,
};
use super::climate::{GlowView, WeatherView, glow_view, weather_view};
use super::combat::{Mark, MoveView, mark_views};
use super::company::CompanionView;
use super::creatures::{CreatureView, LurkerView};
use super::descent::{Ending, Place, WayView};
use super::elements::{CloudView, cloud_views};
use super::gate::Known;
use super::gathering::{HookedView, hooked_view};
use super::house::{HomeView, HouseView, ServiceView, house_view};
use super::locks::{KeyView, key_views};
use super::pack::PackView;
use super::player::PlayerView;
use super::presenters::Presenters;
use super::puzzles::PuzzleView;
use super::section::{MapView, ThingView, map_view};
use super::shared::{Choice, Entry};
use super::waystation::{BountyView, TalkView, bounty_view};
use crate::game::rules::RunPhase;

/// Everything that the player knows at one moment, as plain data.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Snapshot {
    pub phase: Phase,
    pub seed: String,
    pub depth: u32,
    pub turn: u32,
    /// This is a practice run, which never enters the records.
    pub practice: bool,
    /// The run is on the Gentle setting.
    pub gentle: bool,
    /// The id of the run's origin. The `origins` query describes it.
    pub origin: String,
    /// This is the short descent.
    pub short: bool,
    pub place: Place,
    /// The two ways down, once either has been seen. It is empty where there is a plain exit.
    pub ways: Vec<WayView>,
    /// Between caves, what is known of the way that was taken.
    pub ahead: Option<Entry>,
    pub map: MapView,
    pub player: PlayerView,
    /// The creatures in sight.
    pub creatures: Vec<CreatureView>,
    /// The creatures that went out of sight without noticing the player.
    pub lurkers: Vec<LurkerView>,
    pub company: Vec<CompanionView>,
    pub talk: Option<TalkView>,
    pub bounty: Option<BountyView>,
    pub glow: GlowView,
    pub weather: Option<WeatherView>,
    /// The things in sight as they are now, and the other known things as they were last seen.
    pub things: Vec<ThingView>,
    /// The blows that are about to land.
    pub marks: Vec<Mark>,
    /// The elements in sight.
    pub clouds: Vec<CloudView>,
    /// The unsolved puzzles that the player has seen.
    pub puzzles: Vec<PuzzleView>,
    pub keys: Vec<KeyView>,
    pub pack: PackView,
    pub hooked: Option<HookedView>,
    /// The Artifacts that the player holds.
    pub artifacts: Vec<ArtifactCard>,
    /// How many Artifacts the player can hold.
    pub artifact_places: usize,
    /// The themes of the player's Artifacts and structures, the fullest first.
    pub themes: Vec<ThemeView>,
    pub curses: Vec<CurseView>,
    pub boons: Vec<BoonView>,
    /// This is set between caves, and while the player is inside the house with no siege.
    pub home: Option<HomeView>,
    /// The house, except while the player is out in a cave. The `house` query returns it at any time.
    pub house: Option<HouseView>,
    /// During a siege, the actions that the structures can still lend.
    pub lent: Vec<ServiceView>,
    /// The Artifacts to choose from. It is empty unless the phase is `choosing` and none has been picked.
    pub offer: Vec<ArtifactCard>,
    /// The moves that the player carries, and those that need no place. It is empty unless the
    /// phase is `playing`. The `character` query lists every move.
    pub moves: Vec<MoveView>,
    /// Every action that the player can take now without picking anything further.
    pub actions: Vec<Choice>,
    /// How the run ended, or `null` while it is still going.
    pub ending: Option<Ending>,
}

/// What the run is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Playing,
    /// The player is between caves, at home, where they choose an Artifact or supper.
    Choosing,
    Dead,
    Won,
}

pub fn snapshot(known: &Known) -> Snapshot {
    let (content, memory, present) =
        (known.content, known.section.memory(), Presenters::new(known));
    let phase = match known.descent.stage() {
        RunPhase::Playing => Phase::Playing,
        RunPhase::Choosing { .. } => Phase::Choosing,
        RunPhase::Dead(_) => Phase::Dead,
        RunPhase::Won => Phase::Won,
    };
    let shows_house = known.house.is_indoors() || phase != Phase::Playing;
    let mut snapshot = Snapshot {
        phase,
        seed: known.descent.seed().to_owned(),
        depth: known.descent.depth(),
        turn: known.descent.turn(),
        practice: known.descent.is_practice(),
        gentle: known.player.is_gentle(),
        place: present.place.view(),
        origin: known.descent.origin().to_string(),
        short: known.descent.is_short(),
        ways: present.ways.views(),
        ahead: present.ways.ahead(),
        map: map_view(memory),
        player: present.player.view(|gear| present.pack.worn_view(gear)),
        creatures: present.creatures.views(),
        lurkers: present.creatures.lurker_views(),
        company: present.company.views(),
        talk: present.talk.view(),
        bounty: bounty_view(content, known.waystation, memory),
        glow: glow_view(content, known.climate),
        weather: weather_view(content, known.climate),
        things: present.things.views(),
        marks: mark_views(content, known.combat),
        clouds: cloud_views(content, known.elements),
        puzzles: present.puzzles.views(),
        keys: key_views(content, known.locks, memory, known.player.position()),
        pack: present.pack.view(),
        hooked: hooked_view(known.gathering, &present.items, &present.offers),
        artifacts: present.artifacts.held_cards(),
        artifact_places: known.artifacts.capacity(),
        curses: active_curses(content, known.artifacts),
        themes: held_themes(content, known.artifacts),
        boons: active_boons(content, known.artifacts),
        home: present.home.view(),
        house: known.house.get().filter(|_| shows_house).map(|house| house_view(content, house)),
        lent: present.structures.siege_services(),
        offer: present.artifacts.offered_cards(),
        moves: if phase == Phase::Playing { present.moves.views() } else { vec![] },
        actions: vec![],
        ending: present.ending.view(),
    };
    // Most actions are already on the cards above, so listing them last saves planning them twice.
    snapshot.actions = list_actions(&present, &snapshot);
    snapshot
}
