//! Vectors and line segments in integers, since floats could differ from one machine to another.

use crate::dice::Dice;
use crate::grid::Pos;

pub fn length(vector: Pos) -> i32 {
    dot(vector, vector).isqrt()
}

pub fn dot(a: Pos, b: Pos) -> i32 {
    a.x * b.x + a.y * b.y
}

/// The cross product, which is positive when `b` points clockwise of `a`.
pub fn cross(a: Pos, b: Pos) -> i32 {
    a.x * b.y - a.y * b.x
}

pub fn quarter_turn(vector: Pos) -> Pos {
    Pos::new(-vector.y, vector.x)
}

/// `vector * times / over`, rounded to the nearest.
pub fn scaled(vector: Pos, times: i32, over: i32) -> Pos {
    let scale = |part: i32| (2 * part * times + over).div_euclid(2 * over.max(1));
    Pos::new(scale(vector.x), scale(vector.y))
}

pub fn with_length(vector: Pos, wanted: i32) -> Pos {
    scaled(vector * 8, wanted, length(vector * 8))
}

/// A vector of the given length, at a random angle.
pub fn random_vector(length: i32, dice: &mut Dice) -> Pos {
    // A random point on an octagon's edge is close enough to a uniform angle.
    let (along, corner) = (dice.between(-26, 26), dice.percent(50));
    let side = if corner { Pos::new(64 + along, 64 - along) } else { Pos::new(64, along) };
    with_length((0..dice.between(0, 3)).fold(side, |side, _| quarter_turn(side)), length)
}

#[derive(Clone, Copy)]
pub struct Segment(pub Pos, pub Pos);

impl Segment {
    pub fn passes_within(self, reach: i32, point: Pos) -> bool {
        let (along, to_point) = (self.1 - self.0, point - self.0);
        let (progress, span) = (dot(along, to_point), dot(along, along));
        if progress <= 0 || progress >= span {
            let end = if progress <= 0 { self.0 } else { self.1 };
            return end.distance_squared(point) < reach * reach;
        }
        i64::from(cross(along, to_point)).pow(2) < i64::from(reach * reach) * i64::from(span)
    }

    pub fn crosses(self, other: Self) -> bool {
        self.separates(other) && other.separates(self)
    }

    /// Whether the two share an end and leave it less than 45° apart.
    pub fn crowds(self, other: Self) -> bool {
        let both_ways = |Self(a, b)| [(a, b), (b, a)];
        both_ways(self).into_iter().any(|(hub, end)| {
            both_ways(other).into_iter().any(|(other_hub, other_end)| {
                hub == other_hub
                    && dot(end - hub, other_end - hub) > cross(end - hub, other_end - hub).abs()
            })
        })
    }

    /// Whether the ends of `other` lie on opposite sides of this segment's line.
    fn separates(self, other: Self) -> bool {
        let side = |point| cross(self.1 - self.0, point - self.0).signum();
        side(other.0) * side(other.1) < 0
    }
}
