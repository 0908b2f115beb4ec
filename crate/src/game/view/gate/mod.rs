//! The only way from a run's `State` to anything that a player reads.
//!
//! Each system has a handle here whose reference to the state is private to this folder. A handle's
//! methods return only what the player can know, so no code outside the gate can leak a secret.

mod artifacts;
mod climate;
mod combat;
mod company;
mod crafting;
mod creatures;
mod descent;
mod dungeon;
mod elements;
mod gathering;
mod house;
mod locks;
mod pack;
mod planner;
mod player;
mod profile;
mod puzzles;
mod secrets;
mod section;
mod waystation;

pub use artifacts::KnownArtifacts;
pub use climate::KnownClimate;
pub use combat::{KnownCombat, SeenBlow};
pub use company::KnownCompany;
pub use crafting::KnownCrafting;
pub use creatures::{KnownCreatures, SeenCamp, SeenCreature, SeenLurker};
pub use descent::KnownDescent;
pub use dungeon::KnownDungeon;
pub use elements::{KnownElements, SeenCloud};
pub use gathering::{KnownGathering, KnownGeology, SeenResource};
pub use house::KnownHouse;
pub use locks::KnownLocks;
pub use pack::KnownPack;
pub use planner::Planner;
pub use player::KnownPlayer;
pub use profile::KnownProfile;
pub use puzzles::{KnownPuzzles, SeenPuzzle};
pub use secrets::{Hints, ResourceQuality, Solutions, Spoilers};
pub use section::KnownSection;
pub use waystation::KnownWaystation;

use self::secrets::Secrets;
use crate::content::Content;
use crate::game::rules::State;
use crate::profile::Profile;

/// What a player knows about a run, as one handle for each system.
pub struct Known<'a> {
    pub content: &'a Content,
    pub artifacts: KnownArtifacts<'a>,
    pub climate: KnownClimate<'a>,
    pub combat: KnownCombat<'a>,
    pub company: KnownCompany<'a>,
    pub crafting: KnownCrafting<'a>,
    pub creatures: KnownCreatures<'a>,
    pub descent: KnownDescent<'a>,
    pub dungeon: KnownDungeon<'a>,
    pub elements: KnownElements<'a>,
    pub gathering: KnownGathering<'a>,
    pub geology: KnownGeology<'a>,
    pub house: KnownHouse<'a>,
    pub locks: KnownLocks<'a>,
    pub pack: KnownPack<'a>,
    pub planner: Planner<'a>,
    pub player: KnownPlayer<'a>,
    pub profile: KnownProfile<'a>,
    pub puzzles: KnownPuzzles<'a>,
    pub secrets: Secrets<'a>,
    pub section: KnownSection<'a>,
    pub waystation: KnownWaystation<'a>,
}

/// Returns what the owner of `profile` has found out about `state`, along with the secrets that
/// they have asked for with `spoilers`.
pub fn gate<'a>(state: &'a State, profile: &'a Profile, spoilers: Spoilers) -> Known<'a> {
    Known {
        content: &state.content,
        artifacts: KnownArtifacts { state },
        climate: KnownClimate { state },
        combat: KnownCombat { state },
        company: KnownCompany { state },
        crafting: KnownCrafting { state },
        creatures: KnownCreatures { state },
        descent: KnownDescent { state },
        dungeon: KnownDungeon { state },
        elements: KnownElements { state },
        gathering: KnownGathering { state },
        geology: KnownGeology::of(state),
        house: KnownHouse { state },
        locks: KnownLocks { state },
        pack: KnownPack { state },
        planner: Planner { state },
        player: KnownPlayer { state },
        profile: KnownProfile { state, profile },
        puzzles: KnownPuzzles { state },
        secrets: Secrets { state, allowed: spoilers },
        section: KnownSection { state },
        waystation: KnownWaystation { state },
    }
}
