//! Digs the tunnels. Each leaves its chamber by a short straight throat, where a gate can stand,
//! and then winds.

use super::Digger;
use super::noise::Noise;
use crate::cave::geometry::{quarter_turn, scaled, with_length};
use crate::cave::steps::plan::{Link, Passage};
use crate::dice::Dice;
use crate::grid::{Dir, Pos};

/// How many paths are tried for one tunnel before the attempt fails.
const TRIES: i32 = 32;
/// A throat further from its chamber than this would be out of sight.
const LONGEST_APPROACH: usize = 2;

pub struct Tunnel {
    pub link: Link,
    /// The chamber's own tile at the tunnel's mouth.
    pub entrance: Pos,
    /// The tiles before the throat. They belong to the chamber that the tunnel leaves.
    pub approach: Vec<Pos>,
    /// The tiles from the throat on. The first two are in line with the approach.
    pub path: Vec<Pos>,
    /// The tile where it meets the far chamber.
    arrival: Pos,
}

impl Digger<'_> {
    pub(super) fn dig_tunnel(&mut self, link: Link, dice: &mut Dice) -> Option<Tunnel> {
        // Later tries start further to either side, to get past whatever is in the way.
        let tunnel = (0..TRIES).find_map(|tried| self.try_tunnel(link, 1 + tried / 8, dice))?;
        let (from, to) = (self.chambers[link.from].area, self.chambers[link.to].area);
        tunnel.approach.iter().for_each(|&at| self.carve(at, from));
        tunnel.path.iter().for_each(|&at| self.carve(at, to));
        self.chambers[link.from].entrances.push(tunnel.entrance);
        self.chambers[link.to].entrances.push(tunnel.arrival);
        Some(tunnel)
    }

    /// Finds where a tunnel leaves its chamber: the chamber's last tile, the way out, and the tiles
    /// from there to the throat.
    fn try_mouth(&self, link: Link, spread: i32, dice: &mut Dice) -> Option<(Pos, Dir, Vec<Pos>)> {
        let (from, to) = (&self.chambers[link.from], &self.chambers[link.to]);
        if let Some((room, placement)) = self.room_of(from) {
            return Some((room.place(placement, room.exit), placement.heading, vec![]));
        }
        let centre = from.plan.centre;
        let (mut entrance, dir) = if link.start == Pos::default() {
            let line = to.plan.centre - centre;
            let aim = centre + with_length(line, from.plan.radius) + aside(line, spread, dice);
            let entrance = *from.floor.iter().min_by_key(|at| at.distance_squared(aim))?;
            (entrance, heading(entrance, to.plan.centre, dice))
        } else {
            // Each of two doors lies straight on from a tile beside the chamber's centre.
            let dir = Pos::default().facing(link.start);
            (centre + link.start - dir.offset() * from.plan.radius, dir)
        };
        while from.floor.contains(&entrance.step(dir)) {
            entrance = entrance.step(dir);
        }
        let (mut approach, mut throat) = (vec![], entrance.step(dir));
        while !self.can_carve(throat, 0) {
            if approach.len() == LONGEST_APPROACH
                || self.layout.area_at[throat] != 0
                || !self.can_carve(throat, from.area)
            {
                return None;
            }
            approach.push(throat);
            throat = throat.step(dir);
        }
        Some((entrance, dir, approach))
    }

    /// Rolls one random path for the tunnel. Returns `None` if it would touch another area.
    fn try_tunnel(&self, link: Link, spread: i32, dice: &mut Dice) -> Option<Tunnel> {
        let (from, to) = (&self.chambers[link.from], &self.chambers[link.to]);
        let (owner, line) = (|at| self.layout.area_at[at], to.plan.centre - from.plan.centre);
        let (entrance, mut dir, approach) = self.try_mouth(link, spread, dice)?;
        let behind = approach.last().copied().unwrap_or(entrance);
        let throat = behind.step(dir);

        let mut at = throat.step(dir);
        let far_wall = to.plan.centre - with_length(line, to.plan.radius - 1);
        let middle = scaled(at + far_wall, 1, 2) + aside(line, self.spec.style.bend, dice);
        // A tunnel from a fixed door has no room to stray.
        let mut bend = Some(middle).filter(|_| link.start == Pos::default());
        let mut path = vec![throat];
        while owner(at) != to.area {
            if !self.can_carve(at, to.area) || behind.within(1, at) {
                return None;
            }
            path.push(at);
            bend = bend.filter(|bend| bend.steps_to(at) > 1);
            let target = bend.unwrap_or(to.plan.centre);
            // Holding a line for a step or two makes curves instead of staircases.
            if at.step(dir).steps_to(target) > at.steps_to(target) || dice.percent(60) {
                let turn = heading(at, target, dice);
                (dir, bend) =
                    if turn == dir.opposite() { (dir.clockwise(), None) } else { (turn, bend) };
            }
            at = at.step(dir);
            if path.contains(&at) {
                return None;
            }
        }
        Some(Tunnel { link, entrance, approach, path, arrival: at })
    }

    /// Cuts away the rock beside the approach to each gate, which can then be seen from
    /// across its chamber and not only from straight ahead.
    pub(super) fn bare_gates(&mut self, tunnels: &[Tunnel]) {
        let is_gated =
            |tunnel: &&Tunnel| matches!(tunnel.link.passage, Passage::Gated | Passage::SecondDoor);
        let gates: Vec<Pos> =
            tunnels.iter().filter(is_gated).map(|tunnel| tunnel.path[0]).collect();
        for tunnel in tunnels.iter().filter(is_gated) {
            let area = self.chambers[tunnel.link.from].area;
            let side = tunnel.entrance.facing(tunnel.path[0]).clockwise();
            for at in
                tunnel.approach.iter().flat_map(|at| [at.step(side), at.step(side.opposite())])
            {
                // Only a corner may touch a gate, so that it keeps rock on both sides.
                let can_touch = |near: Pos| {
                    self.layout.area_at.get(near).is_some_and(|owner| owner == 0 || owner == area)
                        || gates.contains(&near) && near.steps_to(at) == 2
                };
                if at.disc(1).all(can_touch) {
                    self.carve(at, area);
                }
            }
        }
    }

    /// Widens the tunnels in patches. Their throats touch two areas, and so stay narrow.
    pub(super) fn widen_tunnels(&mut self, tunnels: &[Tunnel], dice: &mut Dice) {
        let noise = Noise::new(dice);
        for tunnel in tunnels {
            let area = self.chambers[tunnel.link.to].area;
            // A flood needs a few tiles of narrow passage behind the throat.
            let narrow = if tunnel.link.passage == Passage::Gated { 3 } else { 1 };
            let mut widened = vec![];
            for at in tunnel.path.iter().skip(narrow).flat_map(|spine| spine.neighbours()) {
                if self.layout.area_at[at] == 0
                    && noise.covers(self.spec.style.swell_percent, at)
                    && self.can_carve(at, area)
                {
                    self.carve(at, area);
                    widened.push(at);
                }
            }
            self.fill_dead_ends(&mut widened);
        }
    }
}

/// A random offset at right angles to `line`, of at most `reach` tiles.
fn aside(line: Pos, reach: i32, dice: &mut Dice) -> Pos {
    with_length(quarter_turn(line), dice.between(-reach, reach))
}

/// Picks one of the two directions that lead towards `target`, favouring the axis with further to
/// go.
fn heading(at: Pos, target: Pos, dice: &mut Dice) -> Dir {
    let Pos { x, y } = target - at;
    let leg =
        if dice.between(1, x.abs() + y.abs()) <= x.abs() { Pos::new(x, 0) } else { Pos::new(0, y) };
    at.facing(at + leg)
}
