//! Digs a chamber as a few overlapping circles with a roughened edge.

use super::Digger;
use super::noise::Noise;
use crate::cave::geometry::{quarter_turn, random_vector, scaled};
use crate::cave::steps::plan::Chamber;
use crate::content::ChamberShape;
use crate::dice::Dice;
use crate::grid::Pos;

/// Circles are measured in fractions of a tile, this many to one.
const SUBTILES: i32 = 16;

struct Circle {
    /// The circle's centre, relative to the chamber's.
    offset: Pos,
    radius: i32,
}

impl Digger<'_> {
    /// Digs by flood fill from the centre, so that the rough edge leaves no tile cut off.
    pub(super) fn dig_chamber(&mut self, chamber: usize, dice: &mut Dice) {
        let (Chamber { centre, radius, shape, .. }, area) =
            (self.chambers[chamber].plan, self.chambers[chamber].area);
        let circles = circles(shape, radius * SUBTILES + SUBTILES / 2, dice);
        let (noise, jagged) = (Noise::new(dice), self.spec.style.jagged);
        let waviness = if shape == ChamberShape::Arena { 1 } else { 3 };
        let is_inside = |at: Pos| {
            let slack = waviness * (noise.smooth(at) - 50) + jagged * (noise.white(at) - 50) / 50;
            let (point, slack) = ((at - centre) * SUBTILES, slack * SUBTILES / 100);
            let holds = |circle: &Circle| {
                circle.offset.distance_squared(point) <= (circle.radius + slack).max(0).pow(2)
            };
            centre.within(1, at) || centre.within(radius, at) && circles.iter().any(holds)
        };

        let mut floor = Vec::with_capacity((4 * radius * radius) as usize);
        floor.push(centre);
        self.carve(centre, area);
        let mut done = 0;
        while let Some(&at) = floor.get(done) {
            done += 1;
            for next in at.neighbours() {
                if self.layout.area_at[next] == 0 && is_inside(next) {
                    self.carve(next, area);
                    floor.push(next);
                }
            }
        }
        self.fill_dead_ends(&mut floor);
        self.chambers[chamber].floor = floor;
    }
}

/// The circles that make up `shape`. All stay within `reach` of the centre.
fn circles(shape: ChamberShape, reach: i32, dice: &mut Dice) -> Vec<Circle> {
    let axis = random_vector(reach, dice);
    let across = quarter_turn(axis);
    // A lobe is a circle that touches the rim in the direction of `toward`.
    let lobe = |toward: Pos, percent: i32| Circle {
        offset: scaled(toward, 100 - percent, 100),
        radius: reach * percent / 100,
    };
    let middle = |percent| lobe(Pos::default(), percent);
    match shape {
        ChamberShape::Arena => vec![middle(98)],
        ChamberShape::Ring | ChamberShape::Pillared => vec![lobe(axis, 88), lobe(axis * -1, 82)],
        ChamberShape::Blob => vec![
            lobe(axis, dice.between(65, 85)),
            lobe(axis * -1, dice.between(50, 70)),
            lobe(across, dice.between(40, 65)),
        ],
        ChamberShape::Lobed => {
            let third = |turn| scaled(axis, -1, 2) + scaled(across, turn * 7, 8);
            let lobes = [axis, third(1), third(-1)].map(|way| lobe(way, dice.between(40, 55)));
            lobes.into_iter().chain([middle(42)]).collect()
        }
        ChamberShape::Gallery => {
            let (radius, bow) = (dice.between(2 * SUBTILES, 5 * SUBTILES / 2), dice.between(-4, 4));
            let bead = |place: i32| Circle {
                offset: scaled(axis, place * (reach - radius + SUBTILES / 2), 3 * reach)
                    + scaled(across, bow * (place * place - 3), 100),
                radius,
            };
            (-3..=3).map(bead).collect()
        }
        ChamberShape::Colonnade => {
            let (way, radius) = (Pos::default().facing(axis).offset(), 11 * SUBTILES / 4);
            let bead = |place| Circle { offset: way * (place * (reach - radius) / 3), radius };
            // Part of one wall has fallen in.
            let collapse =
                Circle { offset: scaled(across + random_vector(reach, dice), 1, 3), radius };
            (-3..=3).map(bead).chain([collapse]).collect()
        }
    }
}
