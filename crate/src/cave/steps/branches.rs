//! Adds the side branches to a plan. They come after locking, so that a branch can never hide a
//! key.

use super::plan::{CavePlan, Chamber, Passage};
use crate::cave::spec::Spec;
use crate::dice::Dice;

const TRIES: usize = 10;

/// Attaches each branch to a different chamber. Returns `None` if too few fit.
pub fn add(plan: &mut CavePlan, spec: &Spec) -> Option<()> {
    let dice = &mut spec.dice("branches");
    let rules = &spec.caves.branches;
    let wanted = dice.roll(spec.settings.branches);
    // The goal room comes last, and is left to the exit.
    let mut hosts: Vec<usize> = (0..plan.chambers.len() - 1).collect();
    dice.shuffle(&mut hosts);
    let mut added = 0;
    for host in hosts {
        if added == wanted {
            break;
        }
        let branch = added as u8;
        let reserved = spec.camp_radius(branch);
        let Some(first) =
            add_chamber(plan, host, branch, reserved, Passage::BranchMouth, spec, dice)
        else {
            continue;
        };
        if reserved.is_none() && dice.percent(rules.second_chamber_percent) {
            add_chamber(plan, first, branch, None, Passage::Open, spec, dice);
        }
        added += 1;
    }
    // Dropping a branch because its camp did not fit would make camps rarer than their odds.
    let is_fair = added == wanted || spec.camp_radius(added as u8).is_none();
    (added >= spec.settings.branches.low && is_fair).then_some(())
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
    Some(plan.attach(parent, placed, passage))
}
