//! Decides which puzzles a cave has, and how hard they are.
//!
//! The deal is replayed from depth 1, so a cave knows what the player has met without being told.

use super::request::CaveRequest;
use crate::content::PuzzleKind;
use crate::dice::Dice;

/// A cave's puzzles beyond this many are wide locks from earlier networks.
const OWN_PUZZLES: u32 = 2;

#[derive(Clone, Copy)]
pub struct DealtPuzzle {
    pub kind: PuzzleKind,
    /// Level 0 teaches the kind.
    pub level: u8,
}

/// The cave's puzzles, of which the first is a chamber. No two are of one kind.
pub fn deal(request: &CaveRequest, template_depth: u32) -> Vec<DealtPuzzle> {
    let CaveRequest { content, seed, location, .. } = request;
    let settings =
        |depth: u32| &content.caves.sections[depth.min(content.last_depth()) as usize - 1];
    let mut dealer = Dealer { met: vec![], network_starts_at: 0 };
    let mut hand = vec![];
    for depth in 1..=template_depth {
        dealer.met.append(&mut hand);
        let network = content.network_at(depth).1;
        if depth as i32 == network.depths.low {
            dealer.network_starts_at = dealer.met.len();
        }
        let real_depth = if depth == template_depth { location.depth } else { depth };
        let dice = &mut seed.dice("puzzle kinds", real_depth);
        hand = dealer.hand(&network.puzzles, settings(real_depth).puzzles, dice);
    }
    let dealt = |kind| {
        let is_known = dealer.met.contains(&kind) || location.depth > content.last_depth();
        DealtPuzzle {
            kind,
            level: if is_known { settings(location.depth).puzzle_level } else { 0 },
        }
    };
    hand.into_iter().map(dealt).collect()
}

struct Dealer {
    /// Every puzzle of the caves so far, in order.
    met: Vec<PuzzleKind>,
    /// The index in `met` of the present network's first.
    network_starts_at: usize,
}

impl Dealer {
    fn hand(&self, own: &[PuzzleKind], count: u32, dice: &mut Dice) -> Vec<PuzzleKind> {
        let mut hand = vec![];
        for place in 0..count {
            let mut kinds = if place < OWN_PUZZLES { own.to_vec() } else { self.met.clone() };
            kinds.retain(|kind| {
                let suits = match place {
                    0 => kind.is_chamber(),
                    1..OWN_PUZZLES => true,
                    _ => !kind.is_chamber(),
                };
                suits && !hand.contains(kind)
            });
            dice.shuffle(&mut kinds);
            hand.extend(kinds.into_iter().min_by_key(|&kind| self.staleness(kind)));
        }
        hand
    }

    /// The kind with the lowest key is dealt next: the least used in this network, then a wide lock
    /// before a second chamber, then one that is new.
    fn staleness(&self, kind: PuzzleKind) -> (usize, bool, bool) {
        let uses = self.met[self.network_starts_at..].iter().filter(|&&met| met == kind).count();
        (uses, kind.is_chamber(), self.met.contains(&kind))
    }
}
