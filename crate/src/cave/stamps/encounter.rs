//! Fits an encounter's drawing into a chamber that is already dug, widening it where it must.

use crate::cave::model::{Layout, SheetExtra};
use crate::cave::neighbourhood;
use crate::cave::stamps::thing::ResolvedThing;
use crate::content::{Content, Encounter, EncounterThing};
use crate::grid::{Dir, Grid, Pos};
use crate::sheet::Footprint;
use crate::terrain::Terrain;

/// How far from the middle of its chamber a drawing may be moved.
const MOST_SHIFT: i32 = 2;
/// This many tiles of a drawing's bare ground may stay rock, where another area is too near to dig.
const MOST_UNDUG: usize = 3;
/// The chamber's own pools and pillars are cleared this far from its middle, which is all of them.
const CLEARED: i32 = 6;

/// One character of a drawing, on its tile of the cave.
#[derive(Clone, Copy)]
pub struct Cell {
    pub at: Pos,
    pub glyph: char,
}

/// A chamber that may get an encounter.
pub struct EncounterGround<'a> {
    pub content: &'a Content,
    pub layout: &'a Layout,
    pub area: u8,
    pub middle: Pos,
    /// The side on which the way in lies.
    pub facing: Dir,
    /// The tiles that must stay as they are. Nothing stands on them, and their rock is not dug.
    pub fixed: &'a Grid<bool>,
}

/// The cave's ground with a drawing in it.
pub struct Stamped {
    pub terrain: Grid<Terrain>,
    pub area_at: Grid<u8>,
    pub cells: Vec<Cell>,
}

impl EncounterGround<'_> {
    /// Tries the drawing facing the way in, and then sideways, each time as near the middle as it
    /// will go. `may_stand` says where a creature can start.
    pub fn fit(
        &self,
        encounter: &Encounter,
        mirrored_first: bool,
        may_stand: impl Fn(Pos) -> bool,
    ) -> Option<Stamped> {
        let drawings = [mirrored_first, !mirrored_first]
            .map(|is_mirrored| Footprint::centred(&encounter.rows, is_mirrored));
        let side = self.facing.clockwise();
        for facing in [self.facing, side, side.opposite()] {
            let pivots = (0..=2 * MOST_SHIFT).flat_map(|steps| {
                self.middle.disc(MOST_SHIFT).filter(move |at| at.steps_to(self.middle) == steps)
            });
            for (pivot, drawing) in pivots.flat_map(|at| drawings.iter().map(move |one| (at, one)))
            {
                let cells = drawing.place(pivot, facing).map(|(at, glyph)| Cell { at, glyph });
                if let Some(cells) = self.cells_that_fit(cells, &may_stand)
                    && let Some(stamped) = self.paint(encounter, cells)
                {
                    return Some(stamped);
                }
            }
        }
        None
    }

    /// Leaves out the bare ground that cannot be changed. Returns `None` if anything else cannot.
    fn cells_that_fit(
        &self,
        cells: impl Iterator<Item = Cell>,
        may_stand: &impl Fn(Pos) -> bool,
    ) -> Option<Vec<Cell>> {
        let (mut kept, mut undug) = (vec![], 0);
        for cell @ Cell { at, glyph } in cells {
            let old = self.layout.terrain.get(at)?;
            if self.can_change(at) {
                (!glyph.is_ascii_digit() || may_stand(at)).then(|| kept.push(cell))?;
                continue;
            }
            let drawn = Terrain::of_glyph(glyph)?;
            undug += usize::from(old.is_solid() && !drawn.is_solid());
            let is_harmless = drawn.is_walkable() || drawn.is_solid() && old.is_solid();
            if !is_harmless || undug > MOST_UNDUG {
                return None;
            }
        }
        Some(kept)
    }

    /// As in digging, nothing changes beside another area, so no gate can be bypassed or blocked.
    fn can_change(&self, at: Pos) -> bool {
        let is_ours =
            |at| self.layout.area_at.get(at).is_some_and(|one| [0, self.area].contains(&one));
        is_ours(at) && !self.fixed[at] && neighbourhood::ring(at).into_iter().all(is_ours)
    }

    /// Returns `None` if the drawing would cut off any of the area's ground.
    fn paint(&self, encounter: &Encounter, cells: Vec<Cell>) -> Option<Stamped> {
        let (mut terrain, mut area_at) = (self.layout.terrain.clone(), self.layout.area_at.clone());
        for at in self.middle.disc(CLEARED) {
            let is_feature = terrain.get(at).is_some_and(|old| {
                old == Terrain::Bridge || !old.is_walkable() && old != Terrain::Rock
            });
            let is_ours = || area_at[at] == self.area || self.can_change(at);
            if is_feature && is_ours() {
                (terrain[at], area_at[at]) = (Terrain::Floor, self.area);
            }
        }
        let mut hazards = vec![];
        for &Cell { at, glyph } in &cells {
            let thing = encounter.things.get(&glyph).map(resolve);
            hazards.extend(thing.as_ref().map(|_| at));
            terrain[at] = (thing.and_then(|thing| thing.terrain(self.content)))
                .or(Terrain::of_glyph(glyph))
                .or(Terrain::of_glyph(encounter.ground))?;
            let is_stone = matches!(terrain[at], Terrain::Rock | Terrain::Pillar);
            area_at[at] = if is_stone { 0 } else { self.area };
        }
        let stamped = Stamped { terrain, area_at, cells };
        self.is_connected(&stamped, &hazards).then_some(stamped)
    }

    /// Whether all the area's ground can be walked to with no step on a hazard, even after a flood.
    fn is_connected(&self, Stamped { terrain, area_at, cells }: &Stamped, hazards: &[Pos]) -> bool {
        let mut unreached = terrain.filled_like(false);
        let (width, mut count) = (area_at.width(), 0);
        let flooded = || self.layout.puzzles.iter().flat_map(|puzzle| puzzle.flooded_tiles());
        for (offset, _) in (0..).zip(area_at.cells()).filter(|&(_, &owner)| owner == self.area) {
            let at = Pos::new(offset % width, offset / width);
            unreached[at] = terrain[at].is_walkable()
                && !hazards.contains(&at)
                && flooded().all(|&tile| tile != at);
            count += usize::from(unreached[at]);
        }
        let leader = cells.iter().filter(|cell| cell.glyph == '1');
        let mut frontier: Vec<Pos> = leader.map(|cell| cell.at).collect();
        while let Some(at) = frontier.pop() {
            if std::mem::take(&mut unreached[at]) {
                count -= 1;
                frontier.extend(at.neighbours());
            }
        }
        count == 0
    }
}

/// An encounter's thing is placed as a sheet's is.
pub fn resolve(thing: &EncounterThing) -> ResolvedThing {
    match thing {
        EncounterThing::Trap(id) => ResolvedThing::Trap(id.clone()),
        EncounterThing::Prop(id) => ResolvedThing::Prop(id.clone()),
        EncounterThing::Element(id) => ResolvedThing::Extra(SheetExtra::Element(id.clone())),
    }
}
