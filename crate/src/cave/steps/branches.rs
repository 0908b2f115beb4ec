//! Adds the side branches to a plan. They come after locking, so that a branch can never hide a
//! key.

use super::plan::{CavePlan, Chamber, Passage, Purpose};
use crate::cave::spec::Spec;
use crate::content::ChamberShape;
use crate::dice::Dice;

const TRIES: usize = 10;

/// Attaches each branch to a chamber, and to a different one where it can. Returns `None` if too
/// few fit.
pub fn add(plan: &mut CavePlan, spec: &Spec) -> Option<()> {
    let dice = &mut spec.dice("branches");
    let least = spec.settings.branches.low.max(spec.flood_branch().map_or(0, |at| at + 1).into());
    let wanted = dice.roll(spec.settings.branches).max(least);
    // The goal room comes last, and is left to the exit.
    let mut hosts: Vec<usize> = (0..plan.chambers.len() - 1).collect();
    hosts.retain(|&host| plan.chambers[host].purpose.is_shared());
    dice.shuffle(&mut hosts);
    for branch in 0..wanted as u8 {
        let Some(used) = hosts.iter().position(|&host| add_branch(plan, host, branch, spec, dice))
        else {
            // Dropping a branch because its camp did not fit would make camps rarer than their odds.
            return (i32::from(branch) >= least && spec.camp_radius(branch).is_none())
                .then_some(());
        };
        hosts[used..].rotate_left(1);
    }
    Some(())
}

/// Returns whether the branch found room beside `host`.
fn add_branch(plan: &mut CavePlan, host: usize, branch: u8, spec: &Spec, dice: &mut Dice) -> bool {
    let is_flooded = spec.flood_branch() == Some(branch);
    // The player passes the sign of a treasure that will be drowned on the way to its valve.
    if is_flooded && plan.valve_room.is_some_and(|valve| host > valve) {
        return false;
    }
    let reserved = spec.camp_radius(branch);
    let Some(first) = add_chamber(plan, host, branch, reserved, Passage::BranchMouth, spec, dice)
    else {
        return false;
    };
    if is_flooded {
        let chamber = &mut plan.chambers[first];
        (chamber.purpose, chamber.shape) = (Purpose::Flooded, ChamberShape::Blob);
    } else if reserved.is_none() && dice.percent(spec.caves.branches.second_chamber_percent) {
        add_chamber(plan, first, branch, None, Passage::Open, spec, dice);
    }
    true
}

/// Adds one chamber beside `parent`, and returns its index. `reserved` is the radius to keep for a
/// camp.
fn add_chamber(
    plan: &mut CavePlan,
    parent: usize,
    branch: u8,
    reserved: Option<i32>,
    passage: Passage,
    spec: &Spec,
    dice: &mut Dice,
) -> Option<usize> {
    let rolled = Chamber::roll(plan.chambers[parent].region, spec, dice);
    let radius = (rolled.radius - 1).max(rolled.shape.least_radius());
    let chamber = Chamber {
        branch: Some(branch),
        radius: reserved.unwrap_or(radius),
        dug_radius: reserved.map(|reserved| reserved.min(radius)),
        ..rolled
    };
    let placed = (0..TRIES).find_map(|_| plan.try_place_beside(parent, chamber, spec, dice))?;
    Some(plan.attach(parent, placed, passage, spec))
}
