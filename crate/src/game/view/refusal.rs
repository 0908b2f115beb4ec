//! Gives each of the rules' refusals its error code and its sentence.

use super::artifacts::recharge_text;
use super::combat::{unlock_text, what_it_needs};
use super::error::GameError;
use super::gate::Known;
use super::house::misfit_text;
use super::locks::why_shut;
use super::pack::{gems_and, part_text};
use super::section::terrain_name;
use super::shared::{ExplainRefusal, Slots, Words};
use crate::game::rules::Refusal;

impl ExplainRefusal for Known<'_> {
    fn explain(&self, refusal: &Refusal) -> GameError {
        refusal_error(self, refusal)
    }
}

/// Each code is also the key of its sentence in the `error` table of content/words.toml.
pub fn refusal_error(known: &Known, refusal: &Refusal) -> GameError {
    let content = known.content;
    let error = |code, slots: &Slots| GameError::new(content, code, slots);
    let plain = |code| error(code, &[]);
    match refusal {
        Refusal::Impassable(terrain) => {
            let ground = terrain_name(content, *terrain, known.house.is_indoors());
            error("impassable", &[("ground", &ground)])
        }
        Refusal::Shut(gate) => error("locked", &[("why", &why_shut(content, known.locks, gate))]),
        Refusal::TooTired { needs } => error("too_tired", &[("needs", needs)]),
        Refusal::HoldingTooMany => {
            error("holding_too_many", &[("most", &known.artifacts.capacity())])
        }
        Refusal::MoveLocked(id) => {
            let deeds = unlock_text(content, known.profile, &content.moves[id]);
            error("move_locked", &[("deeds", &deeds)])
        }
        Refusal::MoveNotCarried(id) => {
            error("move_not_carried", &[("name", &content.moves[id].name)])
        }
        Refusal::NoTarget(style) => {
            error("no_target", &[("why", &content.phrase(what_it_needs(*style)))])
        }
        Refusal::Guarded(id) => error("guarded", &[("name", &content.monsters[id].name)]),
        Refusal::PowerOutOfRange => {
            let range = content.tuning.power.range;
            error("bad_power", &[("least", &range.low), ("most", &range.high)])
        }
        Refusal::TooHard { needs, has } => error("too_hard", &[("needs", needs), ("has", has)]),
        Refusal::NoMattock { needs } => error("no_mattock", &[("needs", needs)]),
        Refusal::Lacking(need) => {
            let part = &content.parts[&need.part];
            error("lacking", &[("count", &need.count), ("part", &part.name), ("text", &part.text)])
        }
        Refusal::NotCharged(index) => {
            let held = &known.artifacts.held()[*index];
            let recharge = content.artifacts[&held.id].recharge;
            let deeds =
                recharge.map(|recharge| recharge_text(content, recharge, held.recharge_left));
            error("not_charged", &[("deeds", &deeds.unwrap_or_default())])
        }
        Refusal::CannotAfford(gems, parts) => {
            let parts = parts.iter().map(|(part, count)| part_text(content, part, *count));
            error("cannot_pay", &[("things", &gems_and(content, *gems, parts))])
        }
        Refusal::Placement(misfit) => {
            error("does_not_fit", &[("why", &misfit_text(content, misfit))])
        }
        Refusal::AlreadyBuilt(id) => {
            error("already_built", &[("name", &content.structures[id].name)])
        }
        Refusal::OfferTooLow(short) => error("offer_too_low", &[("short", short)]),

        Refusal::Airborne => plain("airborne"),
        Refusal::AlreadyCalled => plain("already_called"),
        Refusal::AlreadyCarried => plain("already_carried"),
        Refusal::AlreadyReady => plain("already_ready"),
        Refusal::AlreadyUsed => plain("already_used"),
        Refusal::Besieged => plain("besieged"),
        Refusal::BetweenCaves => plain("between_caves"),
        Refusal::OnlyBetweenCaves => plain("only_between_caves"),
        Refusal::NoPlaceForBoon => plain("no_place_for_boon"),
        Refusal::BoulderStuck => plain("boulder_stuck"),
        Refusal::NoChamber => plain("no_chamber"),
        Refusal::NoLanding => plain("no_landing"),
        Refusal::NoPuzzle => plain("no_puzzle"),
        Refusal::NothingToPull => plain("nothing_to_pull"),
        Refusal::NothingToUndo => plain("nothing_to_undo"),
        Refusal::SluiceFromPool => plain("sluice_from_pool"),
        Refusal::SoundsHollow => plain("sounds_hollow"),
        Refusal::Bedrock => plain("bedrock"),
        Refusal::ChestFull => plain("chest_full"),
        Refusal::CompanyFull => plain("company_full"),
        Refusal::EmptySlot => plain("empty_slot"),
        Refusal::FullyGrown => plain("fully_grown"),
        Refusal::Helpless => plain("helpless"),
        Refusal::HoldsArtifacts => plain("holds_artifacts"),
        Refusal::HoldsCompany => plain("holds_company"),
        Refusal::Hunted => plain("hunted"),
        Refusal::InChest => plain("in_chest"),
        Refusal::Indoors => plain("indoors"),
        Refusal::Littered => plain("littered"),
        Refusal::MustChoose => plain("must_choose"),
        Refusal::MustReel => plain("must_reel"),
        Refusal::NoHouse => plain("no_house"),
        Refusal::NoKnownWay => plain("no_known_way"),
        Refusal::NoPlaceForSnare => plain("no_place_for_snare"),
        Refusal::NoRod => plain("no_rod"),
        Refusal::NoSiege => plain("no_siege"),
        Refusal::NoSuchChoice => plain("no_such_choice"),
        Refusal::NoSuchMove => plain("no_such_move"),
        Refusal::NoSuchRecipe => plain("no_such_recipe"),
        Refusal::NoSuchStructure => plain("no_such_structure"),
        Refusal::NobodyInSight => plain("nobody_in_sight"),
        Refusal::NotChoosing => plain("not_choosing"),
        Refusal::NotFood => plain("not_food"),
        Refusal::NotHungry => plain("not_hungry"),
        Refusal::NotHurt => plain("not_hurt"),
        Refusal::NotOnExit => plain("not_on_exit"),
        Refusal::NotTalking => plain("not_talking"),
        Refusal::NotTired => plain("not_tired"),
        Refusal::NotWon => plain("not_won"),
        Refusal::NothingHere => plain("nothing_here"),
        Refusal::NothingHooked => plain("nothing_hooked"),
        Refusal::NothingToSwap => plain("nothing_to_swap"),
        Refusal::OnlyAMaterial => plain("only_a_material"),
        Refusal::Outdoors => plain("outdoors"),
        Refusal::PackFull => plain("pack_full"),
        Refusal::PlotTaken => plain("plot_taken"),
        Refusal::Pointless => plain("pointless"),
        Refusal::Rooted => plain("rooted"),
        Refusal::RunOver => plain("run_over"),
        Refusal::TooFar => plain("too_far"),
        Refusal::TooHigh => plain("too_high"),
        Refusal::TooLow => plain("too_low"),
        Refusal::TopLevel => plain("top_level"),
    }
}
