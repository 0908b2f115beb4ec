//! Turns a `Sheet` into a cave, and finds its areas and regions by flood fill.

use super::model::{
    Alcove, Area, Branch, Cave, Layout, Ledge, Lock, Placed, Population, Region, Shortcut, Spawn,
};
use crate::content::{Content, Id};
use crate::grid::Pos;
use crate::lock_kind::LockKind;
use crate::sheet::{Piece, Sheet};

/// A start or an exit that was not drawn is put here, in the rim, where the solver will object to
/// it.
const NOWHERE: Pos = Pos::new(0, 0);

impl Cave {
    /// Any sheet makes a cave, whether or not it is solvable.
    pub fn from_sheet(content: &Content, sheet: &Sheet, network: &Id) -> Self {
        let find = |wanted| sheet.find(&wanted).unwrap_or(NOWHERE);
        let terrain = sheet.terrain();
        let areas = vec![Area { region: Region::Sealed, branch: None, centre: NOWHERE }];
        let layout = Layout {
            start: find(Piece::Start),
            exit: find(Piece::Exit),
            shortcuts: shortcuts(sheet),
            ledges: ledges(sheet),
            ..Layout::bare(network.clone(), terrain.clone(), terrain.filled_like(0), areas)
        };
        let mut finder = AreaFinder { content, sheet, layout };
        finder.assign_areas();
        let layout = finder.layout;
        let population = population(sheet, &layout);
        let mut cave = Self { layout, population };
        cave.write_signs(content);
        cave
    }
}

fn tiles(sheet: &Sheet, wanted: impl Fn(&Piece) -> bool) -> impl Iterator<Item = Pos> {
    sheet.pieces().filter(move |(_, piece)| wanted(piece)).map(|(at, _)| at)
}

fn openers(sheet: &Sheet, kind: LockKind, number: u8) -> impl Iterator<Item = Pos> {
    tiles(sheet, move |piece| match piece {
        Piece::Keeper { number: kept, .. } => (kind, number) == (LockKind::Keeper, *kept),
        _ => *piece == Piece::Opener(kind, number),
    })
}

fn shortcuts(sheet: &Sheet) -> Vec<Shortcut> {
    let shortcut = |(gate, piece): (Pos, &Piece)| match piece {
        Piece::Shortcut(dir) => Some(Shortcut { gate, opens_from: gate.step(dir.opposite()) }),
        _ => None,
    };
    sheet.pieces().filter_map(shortcut).collect()
}

fn ledges(sheet: &Sheet) -> Vec<Ledge> {
    let ledge = |(at, piece): (Pos, &Piece)| match piece {
        Piece::Ledge(dir) => Some(Ledge { at, top: at.step(dir.opposite()) }),
        _ => None,
    };
    sheet.pieces().filter_map(ledge).collect()
}

fn population(sheet: &Sheet, layout: &Layout) -> Population {
    let mut population = Population::default();
    for (at, piece) in sheet.pieces() {
        match piece {
            Piece::Monster { monster, asleep } | Piece::Keeper { monster, asleep, .. } => {
                let lock = layout.locks.iter().position(|lock| lock.openers.contains(&at));
                let keeps = lock.map(|index| index as u8);
                let spawn = Spawn { keeps, ..Spawn::new(monster, at, *asleep) };
                population.creatures.push(spawn);
            }
            Piece::Item(id) => population.items.push(Placed { id: id.clone(), at }),
            Piece::Trap(id) => population.traps.push(Placed { id: id.clone(), at }),
            Piece::BoneKey => population.bone_key = Some(at),
            _ => {}
        }
    }
    population
}

/// Fills in a layout's areas, locks, alcoves and branches.
struct AreaFinder<'a> {
    content: &'a Content,
    sheet: &'a Sheet,
    layout: Layout,
}

impl AreaFinder<'_> {
    /// Gives every open tile an area, crossing thresholds in the order in which a player could.
    fn assign_areas(&mut self) {
        self.flood(vec![self.layout.start], Region::Start, None);
        let mut unscanned = self.layout.terrain.positions();
        while self.layout.areas.len() <= usize::from(u8::MAX) {
            let unclaimed = |&at: &Pos| self.is_unclaimed(at);
            let thresholds = tiles(self.sheet, Piece::is_threshold).filter(unclaimed);
            let cut_off = || unscanned.find(unclaimed);
            match thresholds.min_by_key(|&at| self.priority(at)).or_else(cut_off) {
                Some(at) => self.enter(at),
                None => break,
            }
        }
    }

    fn is_unclaimed(&self, at: Pos) -> bool {
        self.layout.area_at[at] == 0 && !self.layout.terrain[at].is_solid()
    }

    /// The area from which a threshold is crossed, if that area has been reached.
    fn approach(&self, at: Pos) -> Option<&Area> {
        let sides = match self.sheet.piece(at) {
            Some(Piece::Shortcut(dir) | Piece::Ledge(dir)) => [at.step(dir.opposite()); 4],
            _ => at.neighbours(),
        };
        sides.map(|side| self.layout.area(side)).into_iter().find(|a| a.region != Region::Sealed)
    }

    /// The threshold with the lowest key is crossed next: one in reach, and then one that can be
    /// opened. Of those, shortcuts come late, and ledges and secret walls after them.
    fn priority(&self, at: Pos) -> (bool, bool, u8) {
        let (stays_shut, lateness) = match self.sheet.piece(at) {
            Some(&Piece::Gate(kind, number)) => {
                (openers(self.sheet, kind, number).any(|at| self.is_unclaimed(at)), 0)
            }
            Some(Piece::Shortcut(_)) => (false, 1),
            Some(Piece::Ledge(_)) => (false, 2),
            Some(Piece::SecretWall { .. }) => (false, 3),
            _ => (false, 0),
        };
        (self.approach(at).is_none(), stays_shut, lateness)
    }

    /// Crosses the threshold at `at`, and makes an area of what lies behind it.
    fn enter(&mut self, at: Pos) {
        let (region, branch) =
            self.approach(at).map_or((Region::Start, None), |area| (area.region, area.branch));
        let (sheet, layout) = (self.sheet, &mut self.layout);
        match sheet.piece(at) {
            Some(piece @ &Piece::Gate(kind, number)) => {
                let index = layout.locks.len();
                let emblem = self.content.emblems.keys().cycle().nth(index);
                let gate: Vec<Pos> = tiles(sheet, |other| other == piece).collect();
                layout.locks.push(Lock {
                    kind,
                    emblem: Id::clone(emblem.expect("the checks leave enough emblems")),
                    openers: openers(sheet, kind, number).collect(),
                    gate: gate.clone(),
                });
                self.flood(gate, Region::Lock(index as u8), branch);
            }
            Some(Piece::Bars) => {
                let index = layout.alcoves.len() as u8;
                layout.alcoves.push(Alcove { bars: at });
                self.flood(vec![at], Region::Alcove(index), branch);
            }
            Some(Piece::Mouth) => {
                let index = layout.branches.len() as u8;
                let signs = tiles(sheet, |piece| *piece == Piece::Sign);
                let sign = signs.min_by_key(|sign| sign.steps_to(at)).unwrap_or(at);
                layout.branches.push(Branch { sign, mouth: at, ..Branch::default() });
                self.flood(vec![at], region, Some(index));
            }
            Some(Piece::SecretWall { .. }) => self.flood(vec![at], Region::Secret, None),
            _ => self.flood(vec![at], region, branch),
        }
    }

    /// Makes a new area of `tiles` and all the open tiles that join them, up to any threshold.
    fn flood(&mut self, mut tiles: Vec<Pos>, region: Region, branch: Option<u8>) {
        tiles.retain(|&at| self.is_unclaimed(at));
        let area = self.layout.areas.len() as u8;
        tiles.iter().for_each(|&at| self.layout.area_at[at] = area);
        let mut done = 0;
        while let Some(&at) = tiles.get(done) {
            done += 1;
            for next in at.neighbours() {
                if self.is_unclaimed(next)
                    && !self.sheet.piece(next).is_some_and(Piece::is_threshold)
                {
                    self.layout.area_at[next] = area;
                    tiles.push(next);
                }
            }
        }
        let sum = tiles.iter().fold(Pos::default(), |sum, &at| sum + at);
        let count = tiles.len() as i32;
        let is_unfit = |at| {
            !self.layout.terrain[at].is_walkable()
                || self.sheet.piece(at).is_some_and(Piece::is_threshold)
        };
        let off_centre = |&at: &Pos| (is_unfit(at), sum.steps_to(at * count));
        if let Some(centre) = tiles.into_iter().min_by_key(off_centre) {
            self.layout.areas.push(Area { region, branch, centre });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawn(rows: &[&str]) -> Cave {
        let legend = [('g', Piece::keeper("goblin_delver")), ('c', Piece::item("cave_cheese"))];
        let content = Content::builtin();
        Cave::from_sheet(&content, &Sheet::draw(rows, &legend).unwrap(), content.network_at(1).0)
    }

    #[test]
    fn locks_are_numbered_in_the_order_in_which_they_open() {
        let Cave { layout, population } = drawn(&[">P.@vVVg"]);
        let regions: Vec<_> = (1..=8).map(|x| layout.area(Pos::new(x, 1)).region).collect();

        let (start, first, second) = (Region::Start, Region::Lock(0), Region::Lock(1));
        assert_eq!(regions, [second, second, start, start, start, first, first, first]);
        assert_eq!(layout.locks[0].gate.len(), 2);
        assert_eq!(population.creatures[0].keeps, Some(1));
    }

    #[test]
    fn a_sign_tells_of_what_was_drawn_in_its_branch() {
        let layout = drawn(&["c|@?*.c"]).layout;

        assert_eq!(layout.branches[0].sign, Pos::new(4, 1));
        assert_eq!(layout.branches[0].treasure, Some("cave_cheese".into()));
        assert_eq!(layout.area(Pos::new(7, 1)).branch, Some(0));
        assert_eq!(layout.area(Pos::new(1, 1)).region, Region::Alcove(0));
    }

    #[test]
    fn a_shortcut_belongs_to_the_side_that_opens_it() {
        let layout = drawn(&["@kK.", ".##.", "..←."]).layout;

        assert_eq!(layout.shortcuts[0].opens_from, Pos::new(4, 3));
        assert_eq!(layout.area(Pos::new(3, 3)).region, Region::Lock(0));
    }
}
