//! Finds what a few typed words stand for.

use crate::game::{GameError, ItemView, Snapshot, ThingKind};
use crate::grid::{Dir, Pos};
use crate::lookalike::fold;
use crate::stable_sort::StableSort as _;

pub const DIRECTIONS: [(&str, Dir); 4] =
    [("north", Dir::North), ("east", Dir::East), ("south", Dir::South), ("west", Dir::West)];

/// In lower case, and the rest as it was typed.
pub fn first_word(line: &str) -> (String, &str) {
    let line = line.trim_start_matches('\u{feff}').trim();
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word.to_lowercase(), rest.trim())
}

/// The parts before and after the last `joint`, as in "pie from chest".
pub fn split<'a>(typed: &'a str, joint: &str) -> (&'a str, Option<&'a str>) {
    typed
        .rsplit_once(&format!(" {joint} "))
        .map_or((typed, None), |(first, second)| (first, Some(second)))
}

pub fn direction(word: &str) -> Option<Dir> {
    DIRECTIONS.into_iter().find(|(name, _)| word == *name || word == &name[..1]).map(|(_, dir)| dir)
}

fn words(text: &str) -> Vec<String> {
    let text = fold(text).replace('\'', "");
    text.split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty() && *word != "the")
        .map(str::to_owned)
        .collect()
}

/// Whether each typed word starts a word of `name`, in order.
pub fn matches(typed: &str, name: &str) -> bool {
    let (typed, mut name) = (words(typed), words(name).into_iter());
    !typed.is_empty() && typed.iter().all(|typed| name.any(|word| word.starts_with(typed)))
}

/// The index of one of `names`. `3` is the third of all, and `2.goblin` the second that matches.
pub fn pick<S: AsRef<str>>(
    typed: &str,
    names: impl IntoIterator<Item = S>,
) -> Result<usize, GameError> {
    let names: Vec<S> = names.into_iter().collect();
    let counted = typed
        .split_once('.')
        .and_then(|(place, name)| Some((place.trim().parse::<usize>().ok()?, name)));
    let matching = |typed| {
        let those = |test: &dyn Fn(&str) -> bool| {
            (0..names.len()).filter(|&index| test(names[index].as_ref())).collect::<Vec<_>>()
        };
        // Failing a prefix, "spider" finds a stiltspider.
        let ending = |name: &str| {
            str::len(typed) >= 4 && words(name).iter().any(|word| word.ends_with(typed))
        };
        Some(those(&|name| matches(typed, name)))
            .filter(|found| !found.is_empty())
            .unwrap_or_else(|| those(&ending))
    };
    let found = match (typed.parse::<usize>(), counted) {
        (Ok(number), _) => number.checked_sub(1).filter(|&index| index < names.len()),
        (_, Some((place, name))) => {
            place.checked_sub(1).and_then(|place| matching(name).get(place).copied())
        }
        _ => matching(typed)
            .into_iter()
            .min_by_key(|&index| words(names[index].as_ref()) != words(typed)),
    };
    found.ok_or_else(|| {
        GameError::plain(if typed.is_empty() { "name_something" } else { "unseen_thing" })
    })
}

pub fn here(view: &Snapshot) -> Pos {
    Pos::new(view.player.x, view.player.y)
}

/// By slot: the pack, then the chest.
pub fn stores(view: &Snapshot) -> impl Iterator<Item = &ItemView> {
    view.pack.items.iter().chain(&view.pack.chest)
}

pub fn slot(typed: &str, view: &Snapshot) -> Result<usize, GameError> {
    pick(typed, stores(view).map(|item| &item.name))
}

/// An index into the things at the player's feet.
pub fn underfoot(typed: &str, view: &Snapshot) -> Result<usize, GameError> {
    let underfoot = view.pack.underfoot.as_ref().ok_or_else(|| GameError::plain("nothing_here"))?;
    pick(typed, underfoot.things.iter().map(|thing| &thing.item.name))
}

/// A direction, `12,30`, or a name. Creatures come before things, and the nearer before the further.
pub fn tile(typed: &str, view: &Snapshot) -> Result<Pos, GameError> {
    let coordinates = typed.split_once(',').and_then(|(x, y)| {
        Some(Pos::new(x.trim().parse::<i16>().ok()?.into(), y.trim().parse::<i16>().ok()?.into()))
    });
    if let Some(at) = direction(typed)
        .map(|dir| here(view).step(dir))
        .or(coordinates)
        .or((typed == "me").then(|| here(view)))
    {
        return Ok(at);
    }
    let creatures = view.creatures.iter().map(|one| (0, one.name.clone(), Pos::new(one.x, one.y)));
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
    let mut all: Vec<_> = creatures.chain(company).chain(things).chain(built).collect();
    all.stable_sort_by_key(|(rank, _, at)| (*rank, at.steps_to(here(view))));
    Ok(all[pick(typed, all.iter().map(|(_, name, _)| name))?].2)
}

/// The same among things of some kinds. With nothing typed, the nearest that is not spent.
pub fn thing(typed: &str, kinds: &[ThingKind], view: &Snapshot) -> Result<Pos, GameError> {
    let mut things: Vec<_> =
        view.things.iter().filter(|thing| kinds.contains(&thing.kind)).collect();
    things
        .stable_sort_by_key(|thing| (thing.done, Pos::new(thing.x, thing.y).steps_to(here(view))));
    let index = match direction(typed).map(|dir| here(view).step(dir)) {
        Some(at) => {
            let is_there = |thing: &&crate::game::ThingView| {
                Pos::new(thing.x, thing.y) == at
                    || thing.site.as_ref().is_some_and(|site| site.water.contains(&at))
            };
            things.iter().position(is_there).ok_or_else(|| GameError::plain("unseen_thing"))?
        }
        None => pick(
            if typed.is_empty() { "1" } else { typed },
            things.iter().map(|thing| &thing.name),
        )?,
    };
    Ok(Pos::new(things[index].x, things[index].y))
}
