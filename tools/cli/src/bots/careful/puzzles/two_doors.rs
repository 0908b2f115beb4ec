//! Chooses between the short, guarded way and the long, poor one.

use hollowpack::game::{PuzzleView, Snapshot, ThingKind};
use hollowpack::grid::Pos;

use super::parts_of;
use crate::bots::careful::inventory::health_percent;
use crate::bots::careful::{place, travel_to};

/// The guards are worth their gem above this share of health, counting food.
const GUARDED_HEALTH_PERCENT: i32 = 130;
const LEAST_WEAPON_USES: u16 = 8;

/// The door to open, or `None` while the bot lacks the key.
pub fn choose(view: &Snapshot, puzzle: &PuzzleView) -> Option<Pos> {
    let doors = parts_of(view, puzzle).into_iter().filter(|thing| thing.kind == ThingKind::Door);
    // A key's own button leads to the long way.
    let is_long = |&at: &Pos| view.keys.iter().any(|key| key.travel == Some(travel_to(at)));
    let (long, guarded): (Vec<Pos>, Vec<Pos>) = doors.map(place).partition(is_long);
    let long = *long.first()?;
    let weapon = view.player.weapon.as_ref();
    let is_armed =
        weapon.is_some_and(|one| one.wear.is_none_or(|wear| wear.uses >= LEAST_WEAPON_USES));
    let is_fit = is_armed && health_percent(view) >= GUARDED_HEALTH_PERCENT;
    Some(guarded.first().copied().filter(|_| is_fit).unwrap_or(long))
}
