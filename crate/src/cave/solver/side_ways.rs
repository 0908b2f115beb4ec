//! Checks that ledges and secrets lead nowhere that a gate is meant to guard.

use super::{Flaw, Reason, gates_before, require};
use crate::cave::model::{Layout, Region, Secret};
use crate::grid::Pos;

pub fn check(layout: &Layout) -> Result<(), Flaw> {
    check_ledges_have_footing(layout)?;
    for &ledge in &layout.ledges {
        let gates = |at| gates_before(layout.area(at).region);
        require(gates(ledge.foot()) <= gates(ledge.top), Reason::ForwardLedge, ledge.at)?;
    }
    layout.secret.iter().try_for_each(|secret| check_secret(layout, secret))
}

pub fn check_ledges_have_footing(layout: &Layout) -> Result<(), Flaw> {
    layout.ledges.iter().try_for_each(|&ledge| {
        let is_sound = ledge.at.steps_to(ledge.top) == 1
            && [ledge.top, ledge.foot()].iter().all(|&at| layout.terrain_at(at).is_walkable());
        require(is_sound, Reason::ForwardLedge, ledge.at)
    })
}

/// Each wall needs a tell beside it, and all must open on the same region.
fn check_secret(layout: &Layout, secret: &Secret) -> Result<(), Flaw> {
    require(!secret.walls.is_empty(), Reason::BadSecret, layout.start)?;
    let mut outside = None;
    for &wall in &secret.walls {
        let has_tell = secret.tell_at.iter().any(|tell| tell.steps_to(wall) == 1);
        require(has_tell, Reason::BadSecret, wall)?;
        let is_open = |at: &Pos| !layout.terrain_at(*at).is_solid();
        let regions = wall.disc(1).filter(is_open).map(|at| layout.area(at).region);
        for region in regions.filter(|&region| region != Region::Secret) {
            require(*outside.get_or_insert(region) == region, Reason::BadSecret, wall)?;
        }
    }
    Ok(())
}
