//! Decides which puzzles a cave has, and how hard they are.
//!
//! The deal is replayed along the route, so a cave knows which kinds the player has met.

use super::location::Location;
use super::request::CaveRequest;
use super::spec::settings_at;
use crate::content::{PuzzleKind, PuzzleOdds};
use crate::dice::Dice;

/// No cave has more boards than this, so any further puzzle is a wide lock.
const MOST_BOARDS: usize = 2;
/// The last lesson is due this many caves before the end, so that each kind has time to return.
const CAVES_AFTER_LESSONS: u32 = 2;

#[derive(Clone, Copy)]
pub struct DealtPuzzle {
    pub kind: PuzzleKind,
    /// Level 0 teaches the kind.
    pub level: u8,
}

/// The cave's puzzles. At least one is a chamber, at most one is a lesson, and no two are of one kind.
pub fn deal(request: &CaveRequest) -> Vec<DealtPuzzle> {
    let &CaveRequest { content, seed, ref location, earlier, .. } = request;
    let first_visited = earlier.first().unwrap_or(location).depth;
    let skipped: Vec<_> = (1..first_visited.min(content.last_depth() + 1))
        .map(|depth| Location::at_depth(content, seed, depth))
        .collect();
    let mut dealer =
        Dealer { odds: &content.caves.puzzle_odds, met: vec![], last_hand: vec![], stale: vec![] };
    let mut hand = vec![];
    for stop in skipped.iter().chain(earlier).chain([location]) {
        dealer.remember(hand);
        let cave = CaveToDeal {
            own: &content.networks[&stop.network].puzzles,
            count: settings_at(content, stop).puzzles as usize,
            may_repeat: stop.depth >= content.caves.puzzle_odds.repeats_from,
            caves_for_lessons: content
                .last_depth()
                .saturating_sub(stop.depth + CAVES_AFTER_LESSONS),
        };
        hand = dealer.hand(&cave, &mut seed.dice("puzzle kinds", stop.depth));
    }
    let level = settings_at(content, location).puzzle_level;
    let dealt = |kind| DealtPuzzle { kind, level: if dealer.is_new(kind) { 0 } else { level } };
    hand.into_iter().map(dealt).collect()
}

struct CaveToDeal<'a> {
    /// The kinds that its network leans on.
    own: &'a [PuzzleKind],
    count: usize,
    /// Whether it has a stale kind, rather than fewer puzzles.
    may_repeat: bool,
    /// How many later caves may still hold a lesson.
    caves_for_lessons: u32,
}

struct Dealer<'a> {
    odds: &'a PuzzleOdds,
    /// The kinds of the caves so far, each once.
    met: Vec<PuzzleKind>,
    /// The kinds of the cave before, each with whether it was a lesson there.
    last_hand: Vec<(PuzzleKind, bool)>,
    /// The kinds that would be a chore now. Those are the ones that both of the last two caves had,
    /// and the ones that either had and that can never be harder.
    stale: Vec<PuzzleKind>,
}

impl Dealer<'_> {
    fn is_new(&self, kind: PuzzleKind) -> bool {
        !self.met.contains(&kind)
    }

    fn remember(&mut self, hand: Vec<PuzzleKind>) {
        let is_stale = |kind: &PuzzleKind| {
            let was_dealt_before = self.last_hand.iter().any(|(other, _)| other == kind);
            let caves = u8::from(was_dealt_before) + u8::from(hand.contains(kind));
            caves >= if kind.has_levels() { 2 } else { 1 }
        };
        self.stale = PuzzleKind::ALL.into_iter().filter(is_stale).collect();
        self.last_hand = hand.into_iter().map(|kind| (kind, self.is_new(kind))).collect();
        self.met.extend(self.last_hand.iter().filter(|(_, is_new)| *is_new).map(|&(kind, _)| kind));
    }

    fn hand(&self, cave: &CaveToDeal, dice: &mut Dice) -> Vec<PuzzleKind> {
        // A lesson is put to use in the very next cave, while it is fresh.
        let was_taught =
            |kind: &PuzzleKind| kind.has_levels() && self.last_hand.contains(&(*kind, true));
        let lessons_are_late =
            (PuzzleKind::ALL.len() - self.met.len()) as u32 > cave.caves_for_lessons;
        let is_overdue = |kind: &PuzzleKind| lessons_are_late && self.is_new(*kind);
        let mut hand = vec![];
        for _ in 0..cave.count {
            let mut kinds = PuzzleKind::ALL.to_vec();
            kinds.retain(|&kind| self.may_join(&hand, kind, cave));
            // A stale kind comes only if nothing else can.
            let can_go_without =
                !cave.may_repeat && hand.iter().any(|kind: &PuzzleKind| kind.is_chamber());
            if can_go_without || kinds.iter().any(|kind| !self.stale.contains(kind)) {
                kinds.retain(|kind| !self.stale.contains(kind));
            }
            if kinds.iter().any(was_taught) {
                kinds.retain(was_taught);
            } else if kinds.iter().any(is_overdue) {
                kinds.retain(is_overdue);
            }
            hand.extend(dice.weighted(kinds.into_iter(), |&kind| self.weight(kind, cave)));
        }
        dice.shuffle(&mut hand);
        hand
    }

    fn may_join(&self, hand: &[PuzzleKind], kind: PuzzleKind, cave: &CaveToDeal) -> bool {
        let boards = hand.iter().filter(|kind| kind.is_chamber()).count();
        let is_last = hand.len() + 1 == cave.count;
        let has_lesson = hand.iter().any(|&other| self.is_new(other));
        !hand.contains(&kind)
            && if kind.is_chamber() { boards < MOST_BOARDS } else { boards > 0 || !is_last }
            && !(has_lesson && self.is_new(kind))
            // Two doors and a flood each bring a fight, and a cave has room for one such.
            && (kind.has_levels() || hand.iter().all(|other| other.has_levels()))
            // The first cave has no guests.
            && (!self.met.is_empty() || cave.own.contains(&kind))
    }

    fn weight(&self, kind: PuzzleKind, cave: &CaveToDeal) -> i32 {
        let odds = if cave.own.contains(&kind) { &self.odds.own } else { &self.odds.guest };
        match self.last_hand.iter().any(|&(other, _)| other == kind) {
            true => odds.again,
            false if self.is_new(kind) => odds.new,
            false => odds.met,
        }
    }
}
