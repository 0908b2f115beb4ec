//! `hollowpack map`: whole caves, drawn or as JSON.

mod json;
mod puzzle_json;

use std::io::{self, Write};
use std::process::ExitCode;

use hollowpack::cave::{self, Cave, CaveRequest, ForcedCamp, Layout, Mechanism, SheetExtra};
use hollowpack::content::Content;
use hollowpack::grid::{Dir, Grid};
use hollowpack::puzzle::{Ground, Piece, Slant};
use hollowpack::terrain::Terrain;

use self::json::MapLine;
use crate::seeds::{self, Seeds};
use crate::way::Way;

const LEGEND: &str = "\
@ start  > exit  ) second way down  a-f openers of gates A-F  + shortcut  | alcove  ! bone key  ? sign
& creature  $ item  ^ trap or cloud  O pillar  \" growth  , shallows  ~ water  _ ice  = bridge  : chasm  % lava
¤ outcrop  ≈ pool  ▣ ▫ props  ◆ strongbox  v ledge  S secret wall  ' its tell
¬ lever  □ open grille  ■ shut grille  ; ground that a valve floods
In a chamber: 0 boulder  x plate  * boulder on a plate  U pit  ░ crust  i brazier
↑ → ↓ ← lamp  / \\ crystal  ∆ prism  ◊ lens  1-3 sluice  ¹ ² ³ its pool  ₁ ₂ ₃ its raft";

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    seeds: Seeds,
    /// Which section of the run
    #[arg(long, default_value = "1", value_parser = seeds::parse_depth, allow_negative_numbers = true)]
    depth: u32,
    #[command(flatten)]
    way: Way,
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
    args.way.check_depth(&content, args.depth).map_err(io::Error::other)?;
    for seed in args.seeds.iter() {
        let forced_camp = args.camp.clone().unwrap_or_default();
        let usual = args.way.request(&content, &seed, args.depth);
        let cave = cave::generate(&CaveRequest { forced_camp, ..usual });
        if args.json {
            writeln!(out, "{}", serde_json::to_string(&MapLine::of(&cave, &seed, args.depth))?)?;
        } else {
            let network = &content.networks[&cave.layout.network].name;
            let place =
                cave.layout.destination.as_ref().map_or(String::new(), |id| format!(", {id}"));
            writeln!(out, "Seed {:?}, depth {}: {network}{place}", seed.as_str(), args.depth)?;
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
    mark_puzzles(layout, &mut glyphs);
    if let Some(secret) = &layout.secret {
        secret.walls.iter().for_each(|&at| glyphs[at] = 'S');
        secret.tell_at.iter().for_each(|&at| glyphs[at] = '\'');
    }
    let marks = (population.items.iter().map(|item| (item.at, '$')))
        .chain(population.creatures.iter().map(|spawn| (spawn.at, '&')))
        .chain(population.strongboxes.iter().map(|one| (one.at, '◆')))
        .chain(population.bone_key.map(|at| (at, '!')))
        .chain(layout.branches.iter().map(|branch| (branch.sign, '?')))
        .chain(layout.ways.iter().map(|way| (way.at, ')')))
        .chain([(layout.start, '@'), (layout.exit, '>')]);
    marks.for_each(|(at, glyph)| glyphs[at] = glyph);
    for site in &population.sites {
        glyphs[site.at] = if site.extent.is_empty() { '¤' } else { '≈' };
    }
    let mut key = vec![];
    for ((index, letter), lock) in (0..).zip('a'..).zip(&layout.locks) {
        let capital = letter.to_ascii_uppercase();
        lock.openers.iter().for_each(|&at| glyphs[at] = letter);
        lock.gate.iter().for_each(|&at| glyphs[at] = capital);
        let puzzle = layout.puzzles.iter().find(|puzzle| puzzle.lock == index);
        let kind = puzzle
            .map_or(serde_json::to_value(lock.kind), |one| serde_json::to_value(one.kind()))?;
        let par = puzzle
            .and_then(|one| one.chamber().map(|one| one.par).or(one.levers().map(|one| one.par)));
        let par = par.map_or(String::new(), |par| format!(" (par {par})"));
        key.push(format!("{capital} {} {}{par}", lock.emblem, kind.as_str().unwrap_or_default()));
    }
    key.extend(layout.set_piece.as_ref().map(|set_piece| set_piece.name.clone()));
    let drawn = population.encounters.iter().filter(|encounter| encounter.id.is_some());
    key.extend(drawn.map(|encounter| encounter.name.clone()));
    for row in rows(&glyphs).iter().map(|row| row.trim_end()).filter(|row| !row.is_empty()) {
        writeln!(out, "{row}")?;
    }
    writeln!(out, "{}\n", key.join("  "))
}

fn mark_puzzles(layout: &Layout, glyphs: &mut Grid<char>) {
    for puzzle in &layout.puzzles {
        match &puzzle.mechanism {
            Mechanism::Chamber(chamber) => {
                let board = &chamber.board;
                for at in board.ground.positions().filter(|&at| board.ground[at] != Ground::Wall) {
                    glyphs[chamber.corner + at] = board_glyph(board.ground[at], board.piece_at(at));
                }
            }
            Mechanism::Levers(lock) => {
                lock.levers.iter().for_each(|lever| glyphs[lever.at] = '¬');
                for grille in &lock.grilles {
                    glyphs[grille.at] = if grille.open_at_first { '□' } else { '■' };
                }
            }
            Mechanism::Flood { tiles } => tiles.iter().for_each(|&at| glyphs[at] = ';'),
            Mechanism::TwoDoors => {}
        }
    }
}

fn board_glyph(ground: Ground, piece: Option<Piece>) -> char {
    match (piece, ground) {
        (Some(Piece::Boulder), Ground::Plate) => '*',
        (Some(Piece::Boulder), _) => '0',
        (Some(Piece::Brazier { .. }), _) => 'i',
        (Some(Piece::Lamp(Dir::North)), _) => '↑',
        (Some(Piece::Lamp(Dir::East)), _) => '→',
        (Some(Piece::Lamp(Dir::South)), _) => '↓',
        (Some(Piece::Lamp(Dir::West)), _) => '←',
        (Some(Piece::Crystal(Slant::Rising)), _) => '/',
        (Some(Piece::Crystal(Slant::Falling)), _) => '\\',
        (Some(Piece::Prism), _) => '∆',
        (Some(Piece::Lens), _) => '◊',
        (Some(Piece::Sluice(pool)), _) => ['1', '2', '3'][usize::from(pool)],
        (None, Ground::Basin(pool)) => ['¹', '²', '³'][usize::from(pool)],
        (None, Ground::Raft(pool)) => ['₁', '₂', '₃'][usize::from(pool)],
        (None, Ground::Wall) => '#',
        (None, Ground::Floor) => '.',
        (None, Ground::Plate) => 'x',
        (None, Ground::Pit) => 'U',
        (None, Ground::Ice) => '_',
        (None, Ground::Crust) => '░',
        (None, Ground::Lava) => '%',
    }
}

/// The things that keep a player with nothing from walking a tile unharmed, locks aside.
fn mark_obstacles(Cave { layout, population }: &Cave, glyphs: &mut Grid<char>) {
    layout.shortcuts.iter().for_each(|shortcut| glyphs[shortcut.gate] = '+');
    layout.ledges.iter().for_each(|ledge| glyphs[ledge.at] = 'v');
    layout.alcoves.iter().for_each(|alcove| glyphs[alcove.bars] = '|');
    population.traps.iter().for_each(|trap| glyphs[trap.at] = '^');
    for (at, extra) in &population.extras {
        if matches!(extra, SheetExtra::Element(_)) {
            glyphs[*at] = '^';
        }
    }
}

fn rows(glyphs: &Grid<char>) -> Vec<String> {
    glyphs.cells().chunks(glyphs.width() as usize).map(String::from_iter).collect()
}
