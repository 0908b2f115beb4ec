//! Makes a cave of a stored sheet, or says why it cannot be played.

mod limits;
mod placing;
#[cfg(feature = "full-view")]
mod tracing;
mod triggers;
mod zone_harm;

use std::sync::Arc;

pub use limits::{MOST_BYTES, MOST_FLOORS};
pub use placing::{KINDS, Meaning, meaning};
#[cfg(feature = "full-view")]
pub use tracing::trace;
pub use triggers::{EFFECTS, is_harmful_rule, is_harmful_status, rule_of};

use super::recipe::Recipe;
use super::solver::{self, Flaw};
use super::{Area, Branch, Cave, Placed, Region, SheetExtra, camps, sites};
use crate::content::{Content, Id};
use crate::dice::Seed;
use crate::geology::Geology;
use crate::grid::{Dir, Pos};
use crate::lock_kind::LockKind;
use crate::sheet::{Floor, Piece, Sheet};
use crate::terrain::Terrain;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// A tile of the cave.
    pub at: Option<Pos>,
    /// Its sentence in the `sheet` table of content/words.toml.
    pub code: &'static str,
    pub detail: String,
}

impl Problem {
    fn new(code: &'static str, at: impl Into<Option<Pos>>, detail: impl ToString) -> Self {
        // It may quote a stranger's text.
        Self { at: at.into(), code, detail: detail.to_string().chars().take(400).collect() }
    }
}

impl From<Flaw> for Problem {
    fn from(flaw: Flaw) -> Self {
        Self::new(flaw.reason.code(), flaw.at, "")
    }
}

/// A cave that can be won, and what its author may still want to mend.
pub struct Built {
    pub cave: Cave,
    pub remarks: Vec<Problem>,
}

/// Whether it can be won does not depend on the seed. `geology` gains what its sites need.
pub fn build(
    content: &Content,
    geology: &mut Arc<Geology>,
    seed: &Seed,
    floor: &Floor,
) -> Result<Built, Problem> {
    let Built { cave, mut remarks } = assemble(content, geology, seed, floor)?;
    remarks.extend(zone_harm::judge(content, &cave, &floor.zones)?);
    Ok(Built { cave, remarks })
}

/// For a floor of a dungeon that is under way. Its zones are not judged again, so that a saved run
/// opens whichever version of the game accepted it.
pub fn rebuild(
    content: &Content,
    geology: &mut Arc<Geology>,
    seed: &Seed,
    floor: &Floor,
) -> Result<Cave, Problem> {
    assemble(content, geology, seed, floor).map(|built| built.cave)
}

fn assemble(
    content: &Content,
    geology: &mut Arc<Geology>,
    seed: &Seed,
    floor: &Floor,
) -> Result<Built, Problem> {
    limits::check(content, floor)?;
    let mut sheet = ground(floor)?;
    let mut things = vec![];
    for thing in &floor.things {
        things.push((thing.tile(), meaning(content, floor, thing)?));
    }
    limits::check_things(&things, &sheet)?;
    for (_, thing) in &things {
        if let Meaning::Terco(id, _) = thing {
            Arc::make_mut(geology).provide(content, id, floor.depth);
        }
    }
    let recipe = Recipe::in_geology(content, geology.clone(), seed, floor.depth);

    let mut found = vec![];
    for (at, thing) in &things {
        match thing {
            Meaning::Terco(id, dir) => {
                found.extend(sites::drawn(&mut sheet, &recipe, id, *at, *dir))
            }
            Meaning::Camp(id, _) => at
                .disc(content.camps.kinds[id].radius)
                .for_each(|at| sheet.paint(at, Terrain::Floor)),
            _ => {}
        }
    }
    for (at, thing) in &things {
        match thing {
            Meaning::Piece(piece) => sheet.place(*at, piece.clone()),
            _ => thing.ground(content).into_iter().for_each(|ground| sheet.paint(*at, ground)),
        }
    }
    let mut cave = Cave::from_sheet(content, &sheet, floor.depth);
    cave.population.sites = found;
    cave.population.zones = floor.zones.clone();
    things.iter().for_each(|(at, thing)| thing.add_to(&mut cave.population, *at));
    if cave.layout.areas.len()
        + things.iter().filter(|(_, one)| matches!(one, Meaning::Camp(..))).count()
        > usize::from(u8::MAX)
    {
        return Err(Problem::new("too_many_parts", None, u8::MAX));
    }
    for (at, thing) in &things {
        if let Meaning::Camp(id, dir) = thing {
            pitch(&mut cave, &recipe, id, *at, *dir)?;
        }
    }
    for lock in &mut cave.layout.locks {
        if let Some(&Piece::Gate(_, pair)) = lock.gate.first().and_then(|&at| sheet.piece(at)) {
            lock.emblem = content.emblems.keys().nth(pair.into()).unwrap_or(&lock.emblem).clone();
        }
    }
    cave.layout.write_signs(content, &cave.population);

    let mut remarks = judge(content, &mut cave)?;
    remarks.extend(idle_opener(&sheet));
    Ok(Built { cave, remarks })
}

pub(super) fn ground(floor: &Floor) -> Result<Sheet, Problem> {
    let width = floor.rows.iter().map(|row| row.chars().count()).max().unwrap_or(0);
    let mut sheet = Sheet::blank(width as i32, floor.rows.len() as i32);
    for (at, glyph) in crate::sheet::glyphs(&floor.rows).filter(|&(_, glyph)| glyph != ' ') {
        let at = at + crate::sheet::RIM;
        let terrain = Terrain::PAINTABLE.into_iter().find(|terrain| terrain.glyph() == glyph);
        sheet.paint(at, terrain.ok_or_else(|| Problem::new("unknown_ground", at, glyph))?);
    }
    Ok(sheet)
}

/// A camp belongs to a side branch. One that is drawn outside any gets its own, with a sign in front.
fn pitch(cave: &mut Cave, recipe: &Recipe, id: &Id, centre: Pos, dir: Dir) -> Result<(), Problem> {
    let (layout, radius) = (&mut cave.layout, recipe.content.camps.kinds[id].radius);
    let home = layout.area(centre).clone();
    let is_clear = |at: Pos| {
        layout.terrain_at(at) == Terrain::Floor && layout.area_at[at] == layout.area_at[centre]
    };
    let is_taken = |branch: &u8| layout.branches[usize::from(*branch)].camp.is_some();
    if !centre.disc(radius).all(is_clear) {
        return Err(Problem::new("no_room_for_camp", centre, radius));
    }
    let front = centre + dir.offset() * radius;
    let branch = home.branch.filter(|branch| !is_taken(branch)).unwrap_or_else(|| {
        layout.branches.push(Branch {
            sign: front,
            mouth: front.step(dir.opposite()),
            treasure: None,
            danger: None,
            camp_centre: None,
            camp: None,
        });
        (layout.branches.len() - 1) as u8
    });
    layout.branches[usize::from(branch)].camp_centre = Some(centre);
    layout.areas.push(Area { branch: Some(branch), centre, ..home });
    let area = (layout.areas.len() - 1) as u8;
    centre.disc(radius).for_each(|at| layout.area_at[at] = area);
    camps::pitch(cave, recipe, id, (branch, area), centre, dir);
    Ok(())
}

/// The solver sees what is in the way as an obstacle, and what does harm as a trap.
fn plain(content: &Content, cave: &Cave) -> Cave {
    let mut plain = cave.clone();
    for (at, extra) in &cave.population.extras {
        match extra {
            SheetExtra::Element(id) if content.elements[id].rules.is_empty() => {}
            SheetExtra::Element(id) => {
                plain.population.traps.push(Placed { id: id.clone(), at: *at })
            }
            _ if extra.is_in_the_way() => plain.layout.terrain[*at] = Terrain::Clutter,
            _ => {}
        }
    }
    plain
}

fn guardians(content: &Content, cave: &Cave) -> Vec<Pos> {
    let guards = |spawn: &&super::Spawn| content.monsters[&spawn.monster].is_guardian();
    cave.population.creatures.iter().filter(guards).map(|spawn| spawn.at).collect()
}

fn judge(content: &Content, cave: &mut Cave) -> Result<Vec<Problem>, Problem> {
    let flaws = solver::review(&plain(content, cave), &guardians(content, cave))?;
    // Regions are a promise that a gate is the only way in. Where it is not, the gate alone must do.
    if flaws.iter().any(|flaw| flaw.reason.breaks_regions()) {
        cave.layout.areas.iter_mut().skip(1).for_each(|area| area.region = Region::Start);
    }
    Ok(flaws.into_iter().map(Problem::from).collect())
}

fn idle_opener(sheet: &Sheet) -> Option<Problem> {
    sheet.pieces().find_map(|(at, piece)| {
        let gate = match *piece {
            Piece::Opener(kind, pair) => Piece::Gate(kind, pair),
            Piece::Keeper { number, .. } => Piece::Gate(LockKind::Keeper, number),
            _ => return None,
        };
        sheet.pieces().all(|(_, other)| *other != gate).then(|| Problem::new("no_gate", at, ""))
    })
}
