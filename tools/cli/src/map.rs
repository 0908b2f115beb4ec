//! `hollowpack map`: whole caves, drawn or as JSON.

use hollowpack::cave::ForcedCamp;
use std::io::{self, Write};
use std::process::ExitCode;

use hollowpack::cave::{self, Cave, CaveRequest, Danger};
use hollowpack::content::Content;
use hollowpack::dice::Seed;
use hollowpack::grid::{Grid, Pos};
use hollowpack::lock_kind::LockKind;
use hollowpack::terrain::Terrain;
use serde::Serialize;

use crate::seeds::{self, Seeds};

const LEGEND: &str = "\
@ start  > exit  a-f openers of gates A-F  + shortcut  | alcove  ! bone key  ? sign
& creature  $ item  ^ trap  O pillar  \" growth  , shallows  ~ water  _ ice  = bridge  : chasm  % lava
¤ outcrop  ≈ pool  ▣ ▫ parts of a camp";

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    seeds: Seeds,
    /// Which section of the run
    #[arg(long, default_value = "1", value_parser = seeds::parse_depth, allow_negative_numbers = true)]
    depth: u32,
    /// Print a line of JSON for each seed instead of a drawing
    #[arg(long)]
    json: bool,
    /// Put this camp in the first side branch, whatever it rolls: little, big, fort or none
    #[arg(long, value_parser = parse_camp)]
    camp: Option<ForcedCamp>,
}

fn parse_camp(text: &str) -> Result<ForcedCamp, String> {
    let content = Content::builtin();
    let known: Vec<&str> = content.camps.kinds.keys().map(|id| &**id).collect();
    match text {
        "none" => Ok(None),
        _ if known.contains(&text) => Ok(Some(text.into())),
        _ => Err(format!("the camps are {} and none", known.join(", "))),
    }
    .map(|camp| ForcedCamp { by_hand: Some(camp), by_bounty: None })
}

pub fn run(args: &Args, out: &mut impl Write) -> io::Result<ExitCode> {
    let content = Content::builtin();
    for seed in args.seeds.iter() {
        let forced_camp = args.camp.clone().unwrap_or_default();
        let usual = CaveRequest::at_depth(&content, &seed, args.depth);
        let cave = cave::generate(&CaveRequest { forced_camp, ..usual });
        if args.json {
            writeln!(out, "{}", serde_json::to_string(&MapLine::of(&cave, &seed, args.depth))?)?;
        } else {
            let network = &content.network_at(args.depth).1.name;
            writeln!(out, "Seed {:?}, depth {}: {network}", seed.as_str(), args.depth)?;
            draw(&cave, out)?;
        }
    }
    if !args.json {
        writeln!(out, "{LEGEND}")?;
    }
    Ok(ExitCode::SUCCESS)
}

fn draw(cave: &Cave, out: &mut impl Write) -> io::Result<()> {
    let Cave { layout, population } = cave;
    let mut glyphs = layout.terrain.map(|terrain| terrain.glyph());
    // Only the rock that faces open ground is drawn, so that the cave's shape stands out.
    for at in layout.terrain.positions() {
        if at.disc(1).all(|near| layout.terrain_at(near).is_solid())
            && layout.terrain[at] == Terrain::Rock
        {
            glyphs[at] = ' ';
        }
    }
    mark_obstacles(cave, &mut glyphs);
    let marks = (population.items.iter().map(|item| (item.at, '$')))
        .chain(population.creatures.iter().map(|spawn| (spawn.at, '&')))
        .chain(population.strongboxes.iter().map(|one| (one.at, '$')))
        .chain(population.bone_key.map(|at| (at, '!')))
        .chain(layout.branches.iter().map(|branch| (branch.sign, '?')))
        .chain([(layout.start, '@'), (layout.exit, '>')]);
    marks.for_each(|(at, glyph)| glyphs[at] = glyph);
    for site in &population.sites {
        glyphs[site.at] = if site.extent.is_empty() { '¤' } else { '≈' };
    }
    let mut key = vec![];
    for (letter, lock) in ('a'..).zip(&layout.locks) {
        let capital = letter.to_ascii_uppercase();
        lock.openers.iter().for_each(|&at| glyphs[at] = letter);
        lock.gate.iter().for_each(|&at| glyphs[at] = capital);
        let kind = format!("{:?}", lock.kind).to_lowercase();
        key.push(format!("{capital} {} {kind}", lock.emblem));
    }
    for row in rows(&glyphs).iter().map(|row| row.trim_end()).filter(|row| !row.is_empty()) {
        writeln!(out, "{row}")?;
    }
    writeln!(out, "{}\n", key.join("  "))
}

/// The things that keep a player with nothing from walking a tile unharmed, locks aside.
fn mark_obstacles(Cave { layout, population }: &Cave, glyphs: &mut Grid<char>) {
    layout.shortcuts.iter().for_each(|shortcut| glyphs[shortcut.gate] = '+');
    layout.alcoves.iter().for_each(|alcove| glyphs[alcove.bars] = '|');
    population.traps.iter().for_each(|trap| glyphs[trap.at] = '^');
}

fn rows(glyphs: &Grid<char>) -> Vec<String> {
    glyphs.cells().chunks(glyphs.width() as usize).map(String::from_iter).collect()
}

type Point = [i32; 2];

fn point(at: &Pos) -> Point {
    [at.x, at.y]
}

#[derive(Serialize)]
struct MapLine<'a> {
    seed: &'a str,
    depth: u32,
    rows: Vec<String>,
    start: Point,
    exit: Point,
    locks: Vec<LockEntry<'a>>,
    network: &'a str,
    shortcuts: Vec<ShortcutEntry>,
    alcoves: Vec<AlcoveEntry<'a>>,
    bone_key: Option<Point>,
    branches: Vec<BranchEntry<'a>>,
}

#[derive(Serialize)]
struct LockEntry<'a> {
    kind: LockKind,
    openers: Vec<Point>,
    gate: Vec<Point>,
    emblem: &'a str,
}

#[derive(Serialize)]
struct ShortcutEntry {
    gate: Point,
    opens_from: Point,
}

#[derive(Serialize)]
struct AlcoveEntry<'a> {
    bars: Point,
    prize: Option<&'a str>,
}

#[derive(Serialize)]
struct BranchEntry<'a> {
    sign: Point,
    mouth: Point,
    treasure: Option<&'a str>,
    danger: Option<&'a Danger>,
    camp: Option<&'a str>,
}

impl<'a> MapLine<'a> {
    fn of(cave: &'a Cave, seed: &'a Seed, depth: u32) -> Self {
        let Cave { layout, population } = cave;
        let mut glyphs = layout.terrain.map(|tile| {
            if tile.is_walkable() {
                '.'
            } else if matches!(tile, Terrain::Outcrop | Terrain::Furniture | Terrain::Clutter) {
                'O'
            } else {
                tile.glyph()
            }
        });
        mark_obstacles(cave, &mut glyphs);
        let locks = layout.locks.iter().map(|lock| LockEntry {
            kind: lock.kind,
            openers: lock.openers.iter().map(point).collect(),
            gate: lock.gate.iter().map(point).collect(),
            emblem: &lock.emblem,
        });
        let shortcuts = layout.shortcuts.iter().map(|shortcut| ShortcutEntry {
            gate: point(&shortcut.gate),
            opens_from: point(&shortcut.opens_from),
        });
        let alcoves = layout.alcoves.iter().map(|alcove| {
            let region = layout.area(alcove.bars).region;
            let prize = population.items.iter().find(|item| layout.area(item.at).region == region);
            AlcoveEntry { bars: point(&alcove.bars), prize: prize.map(|item| &*item.id) }
        });
        let branches = layout.branches.iter().map(|branch| BranchEntry {
            sign: point(&branch.sign),
            mouth: point(&branch.mouth),
            treasure: branch.treasure.as_deref(),
            danger: branch.danger.as_ref(),
            camp: branch.camp.as_ref().map(|camp| &*camp.kind),
        });
        Self {
            seed: seed.as_str(),
            depth,
            rows: rows(&glyphs),
            start: point(&layout.start),
            exit: point(&layout.exit),
            locks: locks.collect(),
            network: &layout.network,
            shortcuts: shortcuts.collect(),
            alcoves: alcoves.collect(),
            bone_key: population.bone_key.as_ref().map(point),
            branches: branches.collect(),
        }
    }
}
