//! Every property does something in every kind of thing that can be made with it.

use super::*;
use crate::content::rule::{Ability, Trigger};
use crate::content::{Id, SiteKind};
use crate::game::rules::Item;
use crate::geology::Trait;
use crate::sheet::Piece;

/// Everything measurable after the item has been through all that it could be used for.
fn trial(kind: &str, property: Option<&Id>) -> String {
    let content = Content::builtin();
    let mut run = scene("......... / .@m..m... / ........m / ######### / k..K.....")
        .with('m', Piece::asleep("moss_troll"))
        .start();
    let traits = Vec::from_iter(property.map(|id| Trait { property: id.clone(), cue: None }));
    let mut head = Item::new(&content, &"flint".into());
    head.composition.traits = traits;
    let item = run.state.crafter().product(&kind.into(), &[head]);
    let stats = (item.left, item.damage(&content), item.heals(&content));
    let resource = run.invent(Some(1), &["tough"]);
    run.put_site(at(6, 4), resource, &[2]);
    run.state.put_away(item.clone());
    let state = &mut run.state;
    (state.player.body.health, state.player.body.stamina) = (5, 5);
    state.actors_mut().afflict(Who::Player, &"chilled".into(), 5);
    state.tally.set(Trigger::Hits, 2);
    state.tally.set(Trigger::Dodges, 1);

    use crate::content::rule::Quantity::*;
    let quantities = [
        StrikeDamage,
        ThrowDamage,
        DamageTaken,
        Healing,
        Wear,
        Sight,
        NoticeRange,
        StrikeCost,
        DodgeCost,
        BlockCost,
        Yield,
        Noise,
        Catch,
        Landing,
        Hardness,
        ShoveCost,
    ];
    let foe = Some(Who::Creature(0));
    let numbers =
        quantities.map(|quantity| state.rulebook().modified(quantity, 10, Who::Player, foe));
    let patterns = [Ability::Reach, Ability::Diagonal, Ability::Cleave, Ability::Pierce]
        .map(|pattern| state.rulebook().grants(pattern));
    if item.role(&content).gear().is_some() {
        use Trigger::*;
        for trigger in
            [SectionBegins, TurnEnds, Hits, Struck, Blocks, Kills, Dodges, Mines, ItemBreaks]
        {
            state.fire(trigger, Who::Player, foe);
        }
    } else if item.damage(&content).is_some() {
        state.section.creatures[0].body.at = at(3, 1);
        state.section.creatures[1].body.at = at(4, 2);
        run.perform("throw", at(3, 1));
    } else {
        // Stamina is lost for good only in a fight.
        // A noise on its own tile wakes one troll, and leaves the others for the food to wake.
        state.alarm().make_noise(at(5, 1), 0);
        run.use_item(kind);
    }
    let section = &run.state.section;
    format!(
        "{stats:?} {numbers:?} {patterns:?} {:?} {:?} {:?} {}",
        run.state.player.body,
        section.creatures,
        section.clouds,
        section.memory.things.len()
    )
}

#[test]
fn every_property_changes_everything_that_is_made_with_it() {
    let content = Content::builtin();
    let of_minerals = ["iron_sword", "spiked_shield", "scale_coat", "mattock", "iron_dart"];
    // The list has every kind of gear that rock can go into.
    let gear_of = |id: &str| content.items[id].role.gear();
    for (id, recipe) in content.recipes.iter().filter(|(id, _)| gear_of(id).is_some()) {
        let takes_rock = recipe.needs.iter().any(|need| &*need.part == "head");
        assert!(!takes_rock || of_minerals.map(gear_of).contains(&gear_of(id)), "{id}");
    }
    assert!(content.properties.len() >= 20);
    for (id, property) in &content.properties {
        for source in property.cues.keys() {
            let kinds = if *source == SiteKind::Outcrop {
                &of_minerals[..]
            } else {
                &["grilled_fish", "owl_drops"]
            };
            for kind in kinds {
                assert!(
                    trial(kind, Some(id)) != trial(kind, None),
                    "{id} does nothing in a {kind}"
                );
            }
        }
    }
}

#[test]
fn the_property_of_a_plain_material_has_an_effect_in_everything_that_it_can_go_into() {
    let content = Content::builtin();
    for (material, kind) in &content.items {
        for (id, recipe) in &content.recipes {
            let goes_in = recipe.needs.iter().any(|need| kind.fills.contains(&need.part));
            for property in kind.properties.iter().filter(|_| goes_in) {
                let aspect = content.properties[property].aspect(content.items[id].role);
                assert!(aspect.is_some(), "{material} does nothing in a {id}");
            }
        }
    }
}
