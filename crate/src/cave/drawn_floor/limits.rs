//! Bounds that keep a stranger's sheet from hanging the game. They are checked before any real work.

use super::{Meaning, Problem, rule_of};
use crate::content::Content;
use crate::grid::{MAX_SIDE, Pos};
use crate::sheet::{FORMAT, Floor, Piece, Sheet};

pub const MOST_FLOORS: usize = 30;
/// Of all the text in a dungeon.
pub const MOST_BYTES: usize = 4 << 20;
const SIDE: usize = MAX_SIDE as usize - 2;
const THINGS: usize = 1500;
const CREATURES: usize = 100;
const FIXTURES: usize = 200;
const CAMPS: usize = 8;
const SITES: usize = 100;
const ZONES: usize = 64;
const TRIGGERS: usize = 8;
const READABLES: usize = 500;
const NAME: usize = 80;
const SAYING: usize = 500;
const TEXT: usize = 20_000;

fn at_most(most: usize, count: usize, code: &'static str) -> Result<(), Problem> {
    if count <= most { Ok(()) } else { Err(Problem::new(code, None, most)) }
}

pub(super) fn check(content: &Content, floor: &Floor) -> Result<(), Problem> {
    let length = |text: &str| text.chars().count();
    at_most(FORMAT as usize, floor.format as usize, "newer")?;
    at_most(SIDE, floor.rows.len(), "too_large")?;
    floor.rows.iter().try_for_each(|row| at_most(SIDE, length(row), "too_large"))?;
    at_most(THINGS, floor.things.len(), "too_many_things")?;
    at_most(ZONES, floor.zones.len(), "too_many_zones")?;
    at_most(READABLES, floor.readables.len(), "too_many_readables")?;
    at_most(NAME, length(&floor.name), "long_name")?;
    for writing in floor.readables.values() {
        at_most(NAME, length(&writing.name), "long_name")?;
        at_most(TEXT, length(&writing.text), "long_text")?;
    }
    if !(1..=content.last_depth()).contains(&floor.depth) {
        return Err(Problem::new("bad_depth", None, content.last_depth()));
    }
    if let Some(id) =
        floor.weather.as_ref().filter(|&id| !content.climate.weathers.contains_key(id))
    {
        return Err(Problem::new("unknown_id", None, format!("weather:{id}")));
    }
    for zone in &floor.zones {
        at_most(NAME, length(&zone.name), "long_name")?;
        at_most(TRIGGERS, zone.triggers.len(), "too_many_triggers")?;
        let [x, y] = zone.from.map(|value| value.clamp(0, SIDE as i32) + 1);
        for trigger in &zone.triggers {
            at_most(SAYING, length(&trigger.says).max(length(&trigger.rule)), "long_trigger")?;
            rule_of(content, trigger)
                .map_err(|problem| Problem { at: Some(Pos::new(x, y)), ..problem })?;
        }
    }
    Ok(())
}

pub(super) fn check_things(things: &[(Pos, Meaning)], sheet: &Sheet) -> Result<(), Problem> {
    let count =
        |is_one: &dyn Fn(&Meaning) -> bool| things.iter().filter(|(_, one)| is_one(one)).count();
    at_most(
        CREATURES,
        count(&|one| matches!(one, Meaning::Creature(..) | Meaning::Piece(Piece::Keeper { .. }))),
        "too_many_creatures",
    )?;
    at_most(FIXTURES, count(&|one| matches!(one, Meaning::Piece(_))), "too_many_fixtures")?;
    at_most(CAMPS, count(&|one| matches!(one, Meaning::Camp(..))), "too_many_camps")?;
    at_most(SITES, count(&|one| matches!(one, Meaning::Terco(..))), "too_many_sites")?;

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
        let mut found =
            things.iter().filter(|(_, one)| matches!(one, Meaning::Piece(one) if *one == piece));
        found.next().ok_or_else(|| Problem::new(none, None, ""))?;
        found.next().map_or(Ok(()), |&(at, _)| Err(Problem::new(second, at, "")))?;
    }
    Ok(())
}
