//! Puts a drawn floor's cave together: its ground, then its locks and things, then its camps.

use std::sync::Arc;

use super::problem::Problem;
use super::{camps, chambers, limits, proof, puzzles, secret, sites, solvability, zone_harm};
use crate::cave::location::Location;
use crate::cave::model::{Cave, Site};
use crate::cave::request::{CaveRequest, ForcedCamp};
use crate::cave::spec::Spec;
use crate::cave::stamps::thing::ResolvedThing;
use crate::content::Content;
use crate::dice::Seed;
use crate::geology::Geology;
use crate::grid::Pos;
use crate::sheet::{Floor, FloorThing, Piece, Sheet};
use crate::terrain::Terrain;

/// A cave that can be won, and the lesser problems that its author may still want to fix.
pub struct Built {
    pub cave: Cave,
    pub remarks: Vec<Problem>,
}

/// Builds and checks a floor. Whether it can be won does not depend on the seed. `geology` gains
/// any resource that the floor's sites need.
pub fn build(
    content: &Content,
    geology: &mut Arc<Geology>,
    seed: &Seed,
    floor: &Floor,
) -> Result<Built, Problem> {
    build_one_of(content, geology, seed, floor, 1)
}

/// As `build`, for one of this many `floors`. They share a bound on the search of their chambers,
/// so a chamber may be left unproved that `build` would prove.
pub fn build_one_of(
    content: &Content,
    geology: &mut Arc<Geology>,
    seed: &Seed,
    floor: &Floor,
    floors: usize,
) -> Result<Built, Problem> {
    let Built { mut cave, mut remarks } = assemble(content, geology, seed, floor)?;
    remarks.extend(proof::find_pars(&mut cave.layout, floors)?);
    remarks.extend(zone_harm::judge(content, &cave, &floor.zones)?);
    Ok(Built { cave, remarks })
}

/// Builds a floor of a dungeon that is already being played. Its zones are not judged again, so
/// that a saved run opens whichever release accepted it.
pub fn rebuild(
    content: &Content,
    geology: &mut Arc<Geology>,
    seed: &Seed,
    floor: &Floor,
) -> Result<Cave, Problem> {
    let mut cave = assemble(content, geology, seed, floor)?.cave;
    // A chamber that only this longer search finds to be unsolvable is opened by Show me.
    proof::find_pars(&mut cave.layout, 1).ok();
    Ok(cave)
}

/// Whether `rebuild` would succeed. It searches no chamber, so that a save loads quickly.
pub fn can_rebuild(
    content: &Content,
    geology: &mut Arc<Geology>,
    seed: &Seed,
    floor: &Floor,
) -> bool {
    assemble(content, geology, seed, floor).is_ok()
}

fn assemble(
    content: &Content,
    geology: &mut Arc<Geology>,
    seed: &Seed,
    floor: &Floor,
) -> Result<Built, Problem> {
    limits::check(content, floor)?;
    let mut sheet = floor.ground()?;
    let things = resolve_things(content, floor)?;
    limits::check_things(&things, &sheet)?;
    let mut location = Location::plain(content, seed, floor.depth);
    location.network = floor.network.clone().unwrap_or(location.network);
    for (_, thing) in &things {
        if let ResolvedThing::Terco(id, _) = thing {
            Arc::make_mut(geology).ensure_terco(content, id, &location.network);
        }
    }
    let request = CaveRequest {
        content,
        seed,
        geology: geology.clone(),
        location,
        earlier: &[],
        has_two_ways: false,
        forced_camp: ForcedCamp::default(),
    };
    let spec = Spec::roll(&request);

    let sites = draw_things(&mut sheet, &things, &spec);
    let marks = floor.marked_ground(&sheet);
    let chambers = chambers::lift(&mut sheet, &things, &marks)?;
    let mut cave = Cave::from_sheet(content, &sheet, spec.network);
    puzzles::add(content, &mut cave.layout, floor, &sheet, &chambers)?;
    puzzles::add_low_ground(&mut cave.layout, &marks)?;
    secret::add(content, &mut cave.layout, &sheet, &things)?;
    cave.population.sites = sites;
    cave.population.zones = floor.zones.clone();
    things.iter().for_each(|(at, thing)| thing.add_to(&mut cave.population, *at));
    add_camps(&mut cave, &things, &spec)?;
    set_emblems(&mut cave, &sheet, content);
    cave.write_signs(content);

    let mut remarks = solvability::review(content, &mut cave)?;
    remarks.extend(solvability::opener_without_gate(&sheet));
    Ok(Built { cave, remarks })
}

/// A set piece that is played by itself has the first of its variants.
fn resolve_things(content: &Content, floor: &Floor) -> Result<Vec<(Pos, ResolvedThing)>, Problem> {
    let resolve = |thing| match ResolvedThing::of(content, floor, thing) {
        Ok(resolved) => Ok((thing.tile(), resolved)),
        Err(error) => Err(Problem::of_thing(content, thing, error)),
    };
    let first = floor.things.iter().filter_map(|thing| thing.variant).min();
    let is_present = |thing: &&FloorThing| thing.variant.is_none() || thing.variant == first;
    floor.things.iter().filter(is_present).map(resolve).collect()
}

/// Draws on the sheet whatever changes its ground or its regions, and returns the sites. Sites and
/// camps go first, so that the ground which they paint erases no other thing.
fn draw_things(sheet: &mut Sheet, things: &[(Pos, ResolvedThing)], spec: &Spec) -> Vec<Site> {
    let mut sites = vec![];
    for (at, thing) in things {
        match thing {
            ResolvedThing::Terco(id, dir) => sites.extend(sites::stamp(sheet, spec, id, *at, *dir)),
            ResolvedThing::Camp(id, _) => {
                let disc = at.disc(spec.content.camps.kinds[id].radius);
                disc.for_each(|at| sheet.paint(at, Terrain::Floor));
            }
            _ => {}
        }
    }
    for (at, thing) in things {
        if let ResolvedThing::Piece(piece) = thing {
            sheet.place(*at, piece.clone());
        } else if let Some(terrain) = thing.terrain(spec.content) {
            sheet.paint(*at, terrain);
        }
    }
    sites
}

fn add_camps(cave: &mut Cave, things: &[(Pos, ResolvedThing)], spec: &Spec) -> Result<(), Problem> {
    let mut camps = things.iter().filter_map(|(at, thing)| match thing {
        ResolvedThing::Camp(id, dir) => Some((id, *at, *dir)),
        _ => None,
    });
    // Each camp becomes an area, and a tile names its area in one byte.
    if cave.layout.areas.len() + camps.clone().count() > usize::from(u8::MAX) {
        return Err(Problem::new("too_many_parts", None, u8::MAX));
    }
    camps.try_for_each(|(id, at, dir)| camps::stamp(cave, spec, id, at, dir))
}

/// Gives each lock the emblem that its author chose with `pair`.
fn set_emblems(cave: &mut Cave, sheet: &Sheet, content: &Content) {
    for lock in &mut cave.layout.locks {
        if let Some(&Piece::Gate(_, pair)) = lock.gate.first().and_then(|&at| sheet.piece(at)) {
            lock.emblem = content.emblems.keys().nth(pair.into()).unwrap_or(&lock.emblem).clone();
        }
    }
}
