//! Every property does something in every kind of thing that can be made with it.

use super::*;
use crate::content::rule::Trigger;
use crate::content::{Id, SiteKind};
use crate::game::rules::Item;
use crate::geology::Trait;
use crate::sheet::Piece;

/// Everything measurable after the item has been through all that it could be used for.
fn trial(kind: &str, property: Option<&Id>) -> String {
    let content = Content::builtin();
    let mut run = scene("....... / .@m.m.. / ....... / ####### / k..K...")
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
    ];
    let foe = Some(Who::Creature(0));
    let numbers =
        quantities.map(|quantity| state.rulebook().modified(quantity, 10, Who::Player, foe));
    if item.role(&content).gear().is_some() {
        use Trigger::*;
        for trigger in [SectionBegins, TurnEnds, Hits, Struck, Blocks, Kills, Dodges, ItemBreaks] {
            state.fire(trigger, Who::Player, foe);
        }
    } else if item.damage(&content).is_some() {
        state.section.creatures[0].body.at = at(3, 1);
        state.section.creatures[1].body.at = at(4, 2);
        run.perform("throw", at(3, 1));
    } else {
        // Stamina is lost for good only in a fight.
        state.alarm().raise(1);
        run.use_item(kind);
    }
    let section = &run.state.section;
    format!(
        "{stats:?} {numbers:?} {:?} {:?} {:?} {}",
        run.state.player.body,
        section.creatures,
        section.clouds,
        section.memory.things.len()
    )
}

#[test]
fn every_property_changes_everything_that_is_made_with_it() {
    let content = Content::builtin();
    let of_minerals =
        ["iron_sword", "plank_shield", "scale_coat", "lantern", "mattock", "rod", "iron_dart"];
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
