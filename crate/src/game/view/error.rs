//! Refusals, as sentences for the player.

use std::fmt;

use super::words::{Slots, capitalised};
use super::{Known, Words};
use crate::content::Content;
use crate::lock_kind::LockKind;

use crate::game::rules::{Refusal, What};

/// Why a call did nothing. Programs may rely on `code`; `message` is for the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameError {
    pub code: &'static str,
    pub message: String,
}

impl GameError {
    /// The sentence is the one under `code` in the `error` table of content/words.toml.
    pub fn new(content: &Content, code: &'static str, slots: &Slots) -> Self {
        Self { code, message: capitalised(&content.say(&format!("error.{code}"), slots)) }
    }

    pub fn bad_depth() -> Self {
        let content = Content::builtin();
        Self::new(&content, "bad_depth", &[("last", &content.last_depth())])
    }

    pub fn plain(code: &'static str) -> Self {
        Self::new(&Content::builtin(), code, &[])
    }
}

impl From<crate::dice::SeedTooLong> for GameError {
    fn from(_: crate::dice::SeedTooLong) -> Self {
        Self::new(&Content::builtin(), "bad_seed", &[("most", &crate::dice::Seed::MAX_CHARS)])
    }
}

impl fmt::Display for GameError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.message)
    }
}

impl std::error::Error for GameError {}

impl Known<'_> {
    pub(in crate::game) fn refusal(self, refusal: &Refusal) -> GameError {
        let error = |code, slots: &Slots| GameError::new(self.content, code, slots);
        let code = match refusal {
            Refusal::Impassable(terrain) => {
                return error("impassable", &[("ground", &self.terrain_words(*terrain).0)]);
            }
            Refusal::Shut(what) => return error("locked", &[("why", &self.why_shut(what))]),
            Refusal::TooTired { needs } => return error("too_tired", &[("needs", needs)]),
            Refusal::HoldingTooMany => {
                return error("holding_too_many", &[("most", &self.artifact_places())]);
            }
            Refusal::MoveLocked(id) => {
                let locked = &self.content.moves[id];
                return error("move_locked", &[("deeds", &self.unlock_words(locked))]);
            }
            Refusal::Guarded(id) => {
                return error("guarded", &[("name", &self.content.monsters[id].name)]);
            }
            Refusal::PowerOutOfRange => {
                let range = self.content.tuning.power.range;
                return error("bad_power", &[("least", &range.low), ("most", &range.high)]);
            }
            Refusal::TooHard { needs, has } => {
                return error("too_hard", &[("needs", needs), ("has", has)]);
            }
            Refusal::NoMattock { needs } => return error("no_mattock", &[("needs", needs)]),
            Refusal::Lacking(recipe, index) => {
                let need = &self.content.recipes[recipe].needs[*index];
                let part = &self.content.parts[&need.part];
                return error(
                    "lacking",
                    &[("count", &need.count), ("part", &part.name), ("text", &part.text)],
                );
            }
            Refusal::NotCharged(index) => {
                let held = &self.player().artifacts[*index];
                let deeds = self.content.artifacts[&held.id]
                    .recharge
                    .map(|recharge| self.deeds(recharge, held.owed));
                return error("not_charged", &[("deeds", &deeds.unwrap_or_default())]);
            }
            Refusal::Short(gems, parts) => {
                let things = self
                    .goods(*gems, parts.iter().map(|(part, count)| self.part_words(part, *count)));
                return error("cannot_pay", &[("things", &things)]);
            }
            Refusal::Misfit(misfit) => {
                return error("does_not_fit", &[("why", &self.misfit_words(misfit))]);
            }
            Refusal::AlreadyBuilt(id) => {
                return error("already_built", &[("name", &self.content.structures[id].name)]);
            }
            Refusal::NobodyInSight => "nobody_in_sight",
            Refusal::Pointless => "pointless",
            Refusal::NoHouse => "no_house",
            Refusal::FullyGrown => "fully_grown",
            Refusal::Indoors => "indoors",
            Refusal::Outdoors => "outdoors",
            Refusal::Airborne => "airborne",
            Refusal::Besieged => "besieged",
            Refusal::NoSiege => "no_siege",
            Refusal::NoSuchStructure => "no_such_structure",
            Refusal::PlotTaken => "plot_taken",
            Refusal::TopLevel => "top_level",
            Refusal::AlreadyUsed => "already_used",
            Refusal::AlreadyCalled => "already_called",
            Refusal::ChestFull => "chest_full",
            Refusal::HoldsArtifacts => "holds_artifacts",

            Refusal::Stingy(short) => return error("offer_too_low", &[("short", short)]),
            Refusal::HoldsCompany => "holds_company",
            Refusal::NotTalking => "not_talking",
            Refusal::CompanyFull => "company_full",
            Refusal::NotFood => "not_food",
            Refusal::NotHurt => "not_hurt",
            Refusal::TooFar => "too_far",

            Refusal::NoRod => "no_rod",
            Refusal::MustReel => "must_reel",
            Refusal::NothingHooked => "nothing_hooked",
            Refusal::NoSuchRecipe => "no_such_recipe",
            Refusal::OnlyAMaterial => "only_a_material",
            Refusal::NoPlaceForSnare => "no_place_for_snare",
            Refusal::NothingToSwap => "nothing_to_swap",
            Refusal::InChest => "in_chest",
            Refusal::Littered => "littered",
            Refusal::TooHigh => "too_high",
            Refusal::TooLow => "too_low",
            Refusal::Hunted => "hunted",
            Refusal::NotTired => "not_tired",
            Refusal::NotWon => "not_won",
            Refusal::RunOver => "run_over",
            Refusal::MustChoose => "must_choose",
            Refusal::NotChoosing => "not_choosing",
            Refusal::NoSuchChoice => "no_such_choice",
            Refusal::Helpless => "helpless",
            Refusal::Rooted => "rooted",
            Refusal::NoKnownWay => "no_known_way",
            Refusal::NothingHere => "nothing_here",
            Refusal::NotOnExit => "not_on_exit",
            Refusal::PackFull => "pack_full",
            Refusal::EmptySlot => "empty_slot",
            Refusal::NotHungry => "not_hungry",
            Refusal::AlreadyReady => "already_ready",
            Refusal::NoSuchMove => "no_such_move",
            Refusal::NoTarget => "no_target",
        };
        error(code, &[])
    }

    fn why_shut(self, what: &What) -> String {
        let &What::Gate { lock, .. } = what else {
            let is_bars = matches!(what, What::Bars { .. });
            return self.content.say(if is_bars { "shut.bars" } else { "shut.shortcut" }, &[]);
        };
        let (kind, emblem) = self.lock(lock);
        let key = match kind {
            LockKind::Key | LockKind::Keeper => "shut.door",
            LockKind::Switch => "shut.portcullis",
            LockKind::Valve => "shut.flood",
            LockKind::Braziers => "shut.seal",
        };
        self.content.say(key, &[("emblem", &emblem.name)])
    }
}
