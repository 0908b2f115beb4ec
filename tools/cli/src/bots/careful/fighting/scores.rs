//! What the bot gives for health, damage, stamina and a place to stand.

use hollowpack::game::{CreatureView, Mark, Snapshot};
use hollowpack::grid::Pos;

use super::{hunters, in_cloud, is_clear, terrain};
use crate::bots::careful::position;

// These are the weights of the score, each for one point or one occurrence.
pub const HEALTH: i32 = 30;
pub const DAMAGE_DEALT: i32 = 8;
pub const KILL: i32 = 25;
pub const STAMINA: i32 = 3;
pub const WEAR: i32 = 5;
pub const ITEM_SPENT: i32 = 22;
pub const PASSING_OUT: i32 = 90;
pub const FATAL: i32 = 10_000;

/// How far the bot looks for a way out of a harmful element.
const WIDEST_CLOUD: i32 = 3;

/// Scores ending the turn on `at`, by what that means for later turns.
pub fn position_score(view: &Snapshot, at: Pos) -> i32 {
    let is_too_deep = |mark: &&Mark| {
        mark.turns > 1 && !mark.follows && !can_leave(view, mark, at, mark.turns - 1)
    };
    let trapped: i32 =
        view.marks.iter().filter(is_too_deep).map(|mark| mark.damage * HEALTH / 2).sum();
    // One neighbour can be hit and answered. Each further one is a blow that cannot.
    let beside = hunters(view).filter(|one| position(one).steps_to(at) == 1).count() as i32;
    let in_reach = if beside > 1 { (1 - beside) * DAMAGE_DEALT } else { beside * STAMINA };
    in_reach + bait_score(view, at) - trapped - steps_to_clear_air(view, at) * HEALTH / 2
}

/// The White Tusk is stunned by a charge that ends at something solid, the nearer the better.
fn bait_score(view: &Snapshot, at: Pos) -> i32 {
    let mut tusks = hunters(view).filter(|one| one.monster == "white_tusk");
    let Some(tusk) = tusks.find(|one| one.tags.iter().all(|tag| tag.id != "stunned")) else {
        return 0;
    };
    let away = position(tusk).facing(at).offset();
    let wall = (1..=3).find(|&steps| terrain(view, at + away * steps).is_solid());
    wall.map_or(0, |steps| KILL - steps * STAMINA)
}

/// Whether a walk of `steps` from `at` can end outside `mark`.
fn can_leave(view: &Snapshot, mark: &Mark, at: Pos, steps: i32) -> bool {
    let leads_out = |to: Pos| {
        terrain(view, to).is_walkable()
            && is_clear(view, to)
            && can_leave(view, mark, to, steps - 1)
    };
    !mark.tiles.contains(&at) || steps > 0 && at.neighbours().into_iter().any(leads_out)
}

fn steps_to_clear_air(view: &Snapshot, at: Pos) -> i32 {
    if !in_cloud(view, at) {
        return 0;
    }
    let is_way_out = |&to: &Pos| terrain(view, to).is_walkable() && !in_cloud(view, to);
    let ways = at.disc(WIDEST_CLOUD).filter(is_way_out);
    ways.map(|to| to.steps_to(at)).min().unwrap_or(2 * WIDEST_CLOUD)
}

pub fn dodge_cost(view: &Snapshot, to: Pos) -> i32 {
    let dodge = view.moves.iter().find(|one| one.id == "dodge");
    let dodge =
        dodge.filter(|one| one.targets.iter().any(|target| Pos::new(target.x, target.y) == to));
    dodge.map_or(0, |dodge| stamina_cost(view, dodge.stamina))
}

/// Stamina costs more as it runs out, because what is left must pay for the next defence.
pub fn stamina_cost(view: &Snapshot, stamina: i32) -> i32 {
    match view.player.stamina - stamina {
        _ if stamina == 0 => 0,
        ..=0 => PASSING_OUT,
        1..=2 => stamina * STAMINA + 22,
        _ => stamina * STAMINA,
    }
}

pub fn damage_score(creature: &CreatureView, damage: i32) -> i32 {
    damage.min(creature.health) * DAMAGE_DEALT + if damage >= creature.health { KILL } else { 0 }
}

/// A knock-out is nearly a kill, so each point of stamina is worth its share of one.
pub fn drain_score(creature: &CreatureView, stamina: i32) -> i32 {
    let whole = damage_score(
        creature,
        if creature.guardian { creature.health / 3 } else { creature.health },
    );
    if creature.unconscious {
        0
    } else {
        whole * stamina.min(creature.stamina) / (creature.stamina + 2)
    }
}

/// The damage of the blows that will land on `at` this turn, leaving out those of `spoiled`.
pub fn blows_on(view: &Snapshot, at: Pos, spoiled: Option<u32>) -> i32 {
    let due = view.marks.iter().filter(|mark| mark.turns == 1 && !mark.follows);
    let landing =
        due.filter(|mark| mark.tiles.contains(&at) && (spoiled.is_none() || mark.by != spoiled));
    landing.map(|mark| mark.damage).sum()
}
