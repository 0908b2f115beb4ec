//! Scores the things that the bot could use in a fight.

use hollowpack::game::{Action, ItemRole, Snapshot};
use hollowpack::grid::Pos;

use super::scores::{DAMAGE_DEALT, FATAL, HEALTH, ITEM_SPENT, KILL, position_score};
use super::{FightStyle, hunters};
use crate::bots::careful::artifacts;

/// Scores eating at low health, wielding a spare weapon, drinking, and using or breaking an
/// Artifact.
pub fn item_options(view: &Snapshot, fight_style: FightStyle) -> Vec<(i32, Action)> {
    let player = &view.player;
    let staying = position_score(view, Pos::new(player.x, player.y));
    let slots = view.pack.items.iter().enumerate();
    let mut options: Vec<_> = (slots.filter_map(|(slot, item)| {
        let gain = match item.role {
            ItemRole::Food if player.health * 2 <= player.max_health => {
                let survives = player.health + item.heals? > player.incoming;
                item.heals? * HEALTH / 4 - if survives { 0 } else { FATAL }
            }
            ItemRole::Weapon if player.weapon.is_none() => item.damage? * DAMAGE_DEALT,
            ItemRole::Draught
                if fight_style == FightStyle::All && player.incoming < player.health =>
            {
                let is_tonic = item.id == "bitter_tonic" && player.stamina <= 2;
                if is_tonic { 2 * ITEM_SPENT } else { -3 * ITEM_SPENT }
            }
            _ => return None,
        };
        let dies = item.role == ItemRole::Weapon && player.incoming >= player.health;
        Some((gain + staying - if dies { FATAL } else { 0 }, Action::Use { slot }))
    }))
    .collect();
    if fight_style == FightStyle::All {
        let is_serious = hunters(view).map(|one| one.health).sum::<i32>() > 2 * DAMAGE_DEALT;
        let powers = view.artifacts.iter().filter(|card| artifacts::is_for_fights(card));
        let powers = powers.filter_map(artifacts::invocation).filter(|_| is_serious);
        let lent = view.lent.iter().map(|one| one.order.action.clone());
        options.extend(powers.chain(lent).map(|action| (2 * KILL + staying, action)));
    }
    if fight_style == FightStyle::All && player.incoming >= player.health {
        options.extend(
            (0..view.artifacts.len()).map(|index| (-FATAL / 10, Action::BreakArtifact { index })),
        );
    }
    options
}
