//! A chamber is a few overlapping circles with a roughened edge.

use super::Dig;
use super::noise::Noise;
use crate::cave::geometry::{bearing, quarter_turn, scaled};
use crate::cave::plan::Chamber;
use crate::content::ChamberShape;
use crate::dice::Dice;
use crate::grid::Pos;

/// Circles are measured in these parts of a tile.
const FINE: i32 = 16;

struct Circle {
    /// From the chamber's centre.
    offset: Pos,
    radius: i32,
}

impl Dig<'_> {
    /// Spreads from the centre, so that the roughness leaves no tile cut off.
    pub(super) fn hollow_out(&mut self, chamber: usize, dice: &mut Dice) {
        let (Chamber { centre, radius, shape, .. }, area) =
            (self.hollows[chamber].plan, self.hollows[chamber].area);
        let circles = circles(shape, radius * FINE + FINE / 2, dice);
        let (noise, jagged) = (Noise::new(dice), self.recipe.style.jagged);
        let waviness = if shape == ChamberShape::Arena { 1 } else { 3 };
        let is_inside = |at: Pos| {
            let slack = waviness * (noise.patch(at) - 50) + jagged * (noise.speckle(at) - 50) / 50;
            let (point, slack) = ((at - centre) * FINE, slack * FINE / 100);
            let holds = |circle: &Circle| {
                circle.offset.distance_squared(point) <= (circle.radius + slack).max(0).pow(2)
            };
            centre.within(1, at) || centre.within(radius, at) && circles.iter().any(holds)
        };

        let mut floor = Vec::with_capacity((4 * radius * radius) as usize);
        floor.push(centre);
        self.open(centre, area);
        let mut done = 0;
        while let Some(&at) = floor.get(done) {
            done += 1;
            for next in at.neighbours() {
                if self.layout.area_at[next] == 0 && is_inside(next) {
                    self.open(next, area);
                    floor.push(next);
                }
            }
        }
        self.fill_nubs(&mut floor);
        self.hollows[chamber].floor = floor;
    }
}

/// Circles that stay within `reach` of the centre.
fn circles(shape: ChamberShape, reach: i32, dice: &mut Dice) -> Vec<Circle> {
    let axis = bearing(reach, dice);
    let across = quarter_turn(axis);
    // A circle that touches the rim in the direction of `toward`.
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
            let (radius, bow) = (dice.between(2 * FINE, 5 * FINE / 2), dice.between(-4, 4));
            let bead = |place: i32| Circle {
                offset: scaled(axis, place * (reach - radius + FINE / 2), 3 * reach)
                    + scaled(across, bow * (place * place - 3), 100),
                radius,
            };
            (-3..=3).map(bead).collect()
        }
        ChamberShape::Colonnade => {
            let (way, radius) = (Pos::default().facing(axis).offset(), 11 * FINE / 4);
            let bead = |place| Circle { offset: way * (place * (reach - radius) / 3), radius };
            // Part of one wall has fallen in.
            let collapse = Circle { offset: scaled(across + bearing(reach, dice), 1, 3), radius };
            (-3..=3).map(bead).chain([collapse]).collect()
        }
    }
}
