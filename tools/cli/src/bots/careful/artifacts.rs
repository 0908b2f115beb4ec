//! Which Artifacts to take, keep and break.

use hollowpack::game::{Action, ArtifactCard, Snapshot};

use super::inventory::health_with_food;

/// The Artifacts that suit the bot's play, in three ranks with the best first. It values any other
/// only for its gems.
const FAVOURITES: [&[&str]; 3] = [
    &[
        "eggshell",
        "herons_quill",
        "thorn_ring",
        "salt_cellar",
        "slow_sand",
        "thunder_jar",
        "cats_whisker",
        "little_bellows",
        "mirror_shard",
    ],
    &[
        "grindstone_heart",
        "pugilists_wrap",
        "last_ember",
        "cracked_bell",
        "duellists_glove",
        "spiders_spindle",
        "gravediggers_spoon",
        "glass_knuckle",
        "salamander_scale",
        "iron_stomach",
        "grandmothers_pot",
    ],
    &[
        "butchers_hook",
        "carrion_eye",
        "winters_breath",
        "smiths_prayer",
        "pilgrims_sandal",
        "tinkers_thumb",
        "locksmiths_ear",
        "phoenix_nail",
        "lodestone_tooth",
        "anvil_chip",
        "magpies_eye",
        "patient_stone",
        "witch_bottle",
    ],
];

const STARTING_ARTIFACT_WORTH: i32 = 1_000;

/// Which Artifacts the bot breaks for their gems.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BreakPolicy {
    KeepsAll,
    BreaksUnwanted,
    BreaksAll,
}

fn worth(card: &ArtifactCard, starting_artifact: Option<&str>) -> i32 {
    if starting_artifact == Some(&card.id) {
        return STARTING_ARTIFACT_WORTH;
    }
    let rank = FAVOURITES.iter().position(|rank| rank.contains(&card.id.as_str()));
    rank.map_or(0, |rank| (FAVOURITES.len() - rank) as i32 * 3)
}

impl BreakPolicy {
    /// Takes an Artifact from the offer, breaks one to make room, or takes the meal.
    pub fn choose(self, view: &Snapshot, starting_artifact: Option<&str>) -> Action {
        let worth = |card| worth(card, starting_artifact);
        let best = view.offer.iter().enumerate().max_by_key(|(_, card)| worth(card) + card.gems);
        let best_to_break =
            view.artifacts.iter().enumerate().min_by_key(|(_, card)| worth(card) - card.gems);
        match (best, best_to_break) {
            _ if health_with_food(view) < view.player.max_health => {
                Action::ChooseArtifact { index: None }
            }
            (Some((index, _)), _) if view.artifacts.len() < view.artifact_places => {
                Action::ChooseArtifact { index: Some(index) }
            }
            (Some((_, new)), Some((index, old)))
                if self != Self::KeepsAll && worth(new) + old.gems >= worth(old) =>
            {
                Action::BreakArtifact { index }
            }
            _ => Action::ChooseArtifact { index: None },
        }
    }

    /// Between fights, breaks an Artifact that is not worth keeping, or invokes one that feeds or
    /// mends.
    pub fn upkeep(self, view: &Snapshot, starting_artifact: Option<&str>) -> Option<Action> {
        let is_spare = |card: &ArtifactCard| match self {
            Self::KeepsAll => false,
            Self::BreaksUnwanted => worth(card, starting_artifact) == 0 && view.curses.is_empty(),
            Self::BreaksAll => true,
        };
        let is_blunt = view
            .player
            .weapon
            .as_ref()
            .and_then(|weapon| weapon.wear)
            .is_some_and(|wear| wear.uses * 2 < wear.max_uses);
        let is_due = |card: &&ArtifactCard| {
            card.id == "grandmothers_pot" || card.id == "smiths_prayer" && is_blunt
        };
        let spare = || {
            view.artifacts.iter().position(is_spare).map(|index| Action::BreakArtifact { index })
        };
        view.artifacts
            .iter()
            .filter(is_due)
            .find_map(invocation)
            .or_else(spare)
            .filter(|_| !view.player.hunted)
    }
}

/// The action that invokes the Artifact, if it can be invoked now.
pub fn invocation(card: &ArtifactCard) -> Option<Action> {
    let invoke = card.charge.as_ref()?.invoke.as_ref()?;
    invoke.obstacle.is_none().then(|| invoke.action.clone())
}
