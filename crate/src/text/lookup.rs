//! Finds the item, creature, thing or tile that a few typed words stand for.

use super::describe::nearest_ground;
use super::words::{comparable_words, matches_name, parse_direction};
use crate::content::Content;
use crate::game::{CreatureView, GameError, ItemView, MindView, Snapshot, ThingKind, ThingView};
use crate::grid::Pos;
use crate::stable_sort::StableSort as _;

/// The reason that typed words stand for nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LookupError {
    NothingTyped,
    NoMatch,
    NothingUnderfoot,
}

impl From<LookupError> for GameError {
    fn from(error: LookupError) -> Self {
        Self::plain(match error {
            LookupError::NothingTyped => "name_something",
            LookupError::NoMatch => "unseen_thing",
            LookupError::NothingUnderfoot => "nothing_here",
        })
    }
}

/// Returns the index of the one of `names` that is meant. `3` means the third of them all, and
/// `2.goblin` the second that matches. Otherwise an exact match is preferred to the first match.
pub fn pick<S: AsRef<str>>(
    typed: &str,
    names: impl IntoIterator<Item = S>,
) -> Result<usize, LookupError> {
    let names: Vec<S> = names.into_iter().collect();
    let names: Vec<&str> = names.iter().map(AsRef::as_ref).collect();
    let numbered = typed
        .split_once('.')
        .and_then(|(number, name)| Some((number.trim().parse::<usize>().ok()?, name)));
    let found = match (typed.parse::<usize>(), numbered) {
        (Ok(number), _) => number.checked_sub(1).filter(|&index| index < names.len()),
        (_, Some((number, name))) => {
            number.checked_sub(1).and_then(|nth| matching(name, &names).get(nth).copied())
        }
        _ => matching(typed, &names)
            .into_iter()
            .min_by_key(|&index| comparable_words(names[index]) != comparable_words(typed)),
    };
    found.ok_or(if typed.is_empty() { LookupError::NothingTyped } else { LookupError::NoMatch })
}

/// Returns the indexes of the names whose words start with what was typed. If there are none, it
/// tries the ends of words, so that "spider" finds a stiltspider.
fn matching(typed: &str, names: &[&str]) -> Vec<usize> {
    let indexes_where = |test: &dyn Fn(&str) -> bool| {
        (0..names.len()).filter(|&index| test(names[index])).collect::<Vec<_>>()
    };
    let by_start = indexes_where(&|name| matches_name(typed, name));
    if !by_start.is_empty() || typed.len() < 4 {
        return by_start;
    }
    indexes_where(&|name| comparable_words(name).iter().any(|word| word.ends_with(typed)))
}

pub fn player_position(view: &Snapshot) -> Pos {
    Pos::new(view.player.x, view.player.y)
}

/// Returns the items of the pack and then those of the chest, in the order of their slots.
pub fn stores(view: &Snapshot) -> impl Iterator<Item = &ItemView> {
    view.pack.items.iter().chain(&view.pack.chest)
}

/// Finds the slot of an item in the pack or the chest.
pub fn slot(typed: &str, view: &Snapshot) -> Result<usize, LookupError> {
    pick(typed, stores(view).map(|item| &item.name))
}

/// Finds the index of an item on the player's tile.
pub fn underfoot(typed: &str, view: &Snapshot) -> Result<usize, LookupError> {
    let underfoot = view.pack.underfoot.as_ref().ok_or(LookupError::NothingUnderfoot)?;
    pick(typed, underfoot.things.iter().map(|thing| &thing.item.name))
}

/// Finds a tile from a direction, from coordinates such as `12,30`, or from a name. Creatures come
/// before things, things before ground, and the nearer before the further.
pub fn tile(typed: &str, view: &Snapshot) -> Result<Pos, LookupError> {
    let coordinates = typed.split_once(',').and_then(|(x, y)| {
        Some(Pos::new(x.trim().parse::<i16>().ok()?.into(), y.trim().parse::<i16>().ok()?.into()))
    });
    if let Some(at) = parse_direction(typed)
        .map(|dir| player_position(view).step(dir))
        .or(coordinates)
        .or((typed == "me").then(|| player_position(view)))
    {
        return Ok(at);
    }
    let creatures = nearest_creatures(view)
        .into_iter()
        .map(|one| (0, one.name.clone(), Pos::new(one.x, one.y)));
    let company = view.company.iter().filter_map(|one| Some((1, one.name.clone(), one.at?)));
    let things = view.things.iter().map(|one| {
        let name = if one.kind == ThingKind::Exit {
            format!("{} exit", one.name)
        } else {
            one.name.clone()
        };
        (2 + u8::from(one.done), name, Pos::new(one.x, one.y))
    });
    let built = view
        .house
        .iter()
        .flat_map(|house| &house.plots)
        .filter_map(|plot| Some((2, plot.structure.as_ref()?.name.clone(), plot.at)));
    let clouds = view.clouds.iter().map(|one| (4, one.name.clone(), Pos::new(one.x, one.y)));
    let ground =
        nearest_ground(&Content::builtin(), view).into_iter().map(|(name, at)| (5, name, at));
    let mut all: Vec<_> =
        creatures.chain(company).chain(things).chain(built).chain(clouds).chain(ground).collect();
    all.stable_sort_by_key(|(rank, _, at)| (*rank, at.steps_to(player_position(view))));
    Ok(all[pick(typed, all.iter().map(|(_, name, _)| name))?].2)
}

/// Lists the creatures in sight, nearest first. Of two that are as near, one that hunts comes
/// first, so that a bare name means the attacker and not its sleeping twin.
pub fn nearest_creatures(view: &Snapshot) -> Vec<&CreatureView> {
    let here = player_position(view);
    let mut creatures: Vec<_> = view.creatures.iter().collect();
    creatures.stable_sort_by_key(|one| {
        (Pos::new(one.x, one.y).steps_to(here), one.mind != MindView::Hunting)
    });
    creatures
}

/// The number that stands for a creature in a command, in a list and on the map. A lone one needs none.
pub fn creature_number(view: &Snapshot, creature: &CreatureView) -> Option<usize> {
    let index = nearest_creatures(view).iter().position(|one| one.id == creature.id)?;
    (view.creatures.len() > 1).then_some(index + 1)
}

/// Finds the tile of a thing of one of the `kinds`. With nothing typed, it finds the nearest that
/// is not used up.
pub fn thing(typed: &str, kinds: &[ThingKind], view: &Snapshot) -> Result<Pos, LookupError> {
    let mut things: Vec<_> =
        view.things.iter().filter(|thing| kinds.contains(&thing.kind)).collect();
    things.stable_sort_by_key(|thing| {
        (thing.done, Pos::new(thing.x, thing.y).steps_to(player_position(view)))
    });
    let index = match parse_direction(typed).map(|dir| player_position(view).step(dir)) {
        Some(at) => {
            let is_there = |thing: &&ThingView| {
                Pos::new(thing.x, thing.y) == at
                    || thing.site.as_ref().is_some_and(|site| site.water.contains(&at))
            };
            things.iter().position(is_there).ok_or(LookupError::NoMatch)?
        }
        None => pick(
            if typed.is_empty() { "1" } else { typed },
            things.iter().map(|thing| &thing.name),
        )?,
    };
    Ok(Pos::new(things[index].x, things[index].y))
}
