//! Limits on a floor's size, which keep a stranger's sheet from hanging the game. They are checked
//! before any real work.

use super::problem::Problem;
use super::zone_rules::rule_of;
use crate::cave::stamps::thing::ResolvedThing;
use crate::content::Content;
use crate::grid::{MAX_SIDE, Pos};
use crate::sheet::{FORMAT, Floor, Piece, Sheet};

pub const MOST_FLOORS: usize = 30;
/// The limit on all the text in a dungeon together.
pub const MOST_BYTES: usize = 4 << 20;
const LONGEST_SIDE: usize = MAX_SIDE as usize - 2;
const MOST_THINGS: usize = 1500;
const MOST_CREATURES: usize = 100;
const MOST_FIXTURES: usize = 200;
const MOST_CHAMBERS: usize = 8;
/// The limit on all of a floor's chambers together.
pub(super) const MOST_CHAMBER_TILES: usize = 2000;
const LONGEST_CHAMBER_SIDE: i32 = 50;
const MOST_BOARD_PIECES: usize = 200;
const MOST_LOW_GROUND: usize = 200;
const MOST_CAMPS: usize = 8;
const MOST_SITES: usize = 100;
const MOST_ZONES: usize = 64;
const MOST_TRIGGERS: usize = 8;
const MOST_READABLES: usize = 500;
const LONGEST_NAME: usize = 80;
const LONGEST_TRIGGER: usize = 500;
const LONGEST_TEXT: usize = 20_000;

fn at_most(most: usize, count: usize, code: &'static str) -> Result<(), Problem> {
    if count <= most { Ok(()) } else { Err(Problem::new(code, None, most)) }
}

pub(super) fn check(content: &Content, floor: &Floor) -> Result<(), Problem> {
    let length = |text: &str| text.chars().count();
    at_most(FORMAT as usize, floor.format as usize, "newer")?;
    at_most(LONGEST_SIDE, floor.rows.len(), "too_large")?;
    floor.rows.iter().try_for_each(|row| at_most(LONGEST_SIDE, length(row), "too_large"))?;
    at_most(MOST_THINGS, floor.things.len(), "too_many_things")?;
    at_most(MOST_ZONES, floor.zones.len(), "too_many_zones")?;
    at_most(MOST_READABLES, floor.readables.len(), "too_many_readables")?;
    at_most(LONGEST_NAME, length(&floor.name), "long_name")?;
    for writing in floor.readables.values() {
        at_most(LONGEST_NAME, length(&writing.name), "long_name")?;
        at_most(LONGEST_TEXT, length(&writing.text), "long_text")?;
    }
    if !(1..=content.last_depth()).contains(&floor.depth) {
        return Err(Problem::new("bad_depth", None, content.last_depth()));
    }
    if let Some(id) =
        floor.network.as_ref().filter(|id| !content.networks_at(floor.depth).contains(id))
    {
        return Err(Problem::new("bad_network", None, id));
    }
    if let Some(id) =
        floor.weather.as_ref().filter(|&id| !content.climate.weathers.contains_key(id))
    {
        return Err(Problem::new("unknown_id", None, format!("weather:{id}")));
    }
    for zone in &floor.zones {
        at_most(LONGEST_NAME, length(&zone.name), "long_name")?;
        at_most(MOST_TRIGGERS, zone.triggers.len(), "too_many_triggers")?;
        let [x, y] = zone.from.map(|value| value.clamp(0, LONGEST_SIDE as i32) + 1);
        for trigger in &zone.triggers {
            at_most(
                LONGEST_TRIGGER,
                length(&trigger.says).max(length(&trigger.rule)),
                "long_trigger",
            )?;
            rule_of(content, trigger)
                .map_err(|problem| Problem { at: Some(Pos::new(x, y)), ..problem })?;
        }
    }
    Ok(())
}

pub(super) fn check_things(things: &[(Pos, ResolvedThing)], sheet: &Sheet) -> Result<(), Problem> {
    let count = |is_one: &dyn Fn(&ResolvedThing) -> bool| {
        things.iter().filter(|(_, one)| is_one(one)).count()
    };
    at_most(
        MOST_CREATURES,
        count(&|one| {
            matches!(one, ResolvedThing::Creature(..) | ResolvedThing::Piece(Piece::Keeper { .. }))
        }),
        "too_many_creatures",
    )?;
    at_most(
        MOST_FIXTURES,
        count(&|one| matches!(one, ResolvedThing::Piece(_))),
        "too_many_fixtures",
    )?;
    at_most(
        MOST_BOARD_PIECES,
        count(&|one| matches!(one, ResolvedThing::BoardPiece(..))),
        "too_many_board_pieces",
    )?;
    at_most(MOST_CAMPS, count(&|one| matches!(one, ResolvedThing::Camp(..))), "too_many_camps")?;
    at_most(MOST_SITES, count(&|one| matches!(one, ResolvedThing::Terco(..))), "too_many_sites")?;

    let mut taken = sheet.terrain().filled_like(false);
    for &(at, _) in things {
        if !taken.contains(at) || !sheet.is_inside_rim(at) {
            return Err(Problem::new(
                "off_the_sheet",
                None,
                format!("{}, {}", i64::from(at.x) - 1, i64::from(at.y) - 1),
            ));
        }
        if std::mem::replace(&mut taken[at], true) {
            return Err(Problem::new("crowded", at, ""));
        }
    }
    for (piece, none, second) in
        [(Piece::Start, "no_start", "second_start"), (Piece::Exit, "no_exit", "second_exit")]
    {
        let mut found = things
            .iter()
            .filter(|(_, one)| matches!(one, ResolvedThing::Piece(one) if *one == piece));
        found.next().ok_or_else(|| Problem::new(none, None, ""))?;
        found.next().map_or(Ok(()), |&(at, _)| Err(Problem::new(second, at, "")))?;
    }
    Ok(())
}

pub(super) fn check_chambers(count: usize, tiles: usize) -> Result<(), Problem> {
    at_most(MOST_CHAMBERS, count, "too_many_chambers")?;
    at_most(MOST_CHAMBER_TILES, tiles, "too_many_chamber_tiles")
}

pub(super) fn check_chamber_size(size: Pos, entrance: Pos) -> Result<(), Problem> {
    if size.x.max(size.y) > LONGEST_CHAMBER_SIDE {
        return Err(Problem::new("long_chamber", entrance, LONGEST_CHAMBER_SIDE));
    }
    Ok(())
}

pub(super) fn check_low_ground(tiles: usize) -> Result<(), Problem> {
    at_most(MOST_LOW_GROUND, tiles, "too_much_low_ground")
}
