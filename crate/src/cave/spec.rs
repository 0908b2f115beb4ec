//! The specification that every step reads.

use std::rc::Rc;

use super::location::Location;
use super::model::Layout;
use super::request::{CaveRequest, FORCED_BRANCH, ForcedCamp};
use super::room::Room;
use crate::content::{
    Caves, Content, DepthSettings, Destination, DigStyle, Id, PuzzleKind, Role, Span,
};
use crate::dice::{Dice, Seed};
use crate::geology::Geology;
use crate::grid::Pos;
use crate::lock_kind::LockKind;
use crate::sheet::{self, Floor};

/// A request, the tables of content that apply to it, and the rolls that hold for all its attempts.
///
/// Whatever two steps must agree on is rolled here, once. So is the cave's size, because retries
/// would otherwise favour small caves.
#[derive(Clone)]
pub struct Spec<'a> {
    pub content: &'a Content,
    pub caves: &'a Caves,
    /// The budgets for this depth.
    pub settings: DepthSettings,
    pub network: &'a Id,
    pub destination: Option<(&'a Id, &'a Destination)>,
    /// The destinations of its ways down. With none, it has a plain exit.
    pub signs: Vec<Id>,
    pub style: Rc<DigStyle>,
    pub seed: &'a Seed,
    pub geology: &'a Geology,
    pub depth: u32,
    /// The depth whose creatures, traps and resources the cave has: that of its section in its
    /// network. It differs from `depth` in the endless depths.
    pub template_depth: u32,
    /// The number of the attempt, from 0. Each attempt has its own random streams.
    pub attempt: u32,
    /// How many locks there are, puzzle chambers included.
    pub locks: i32,
    /// How many chambers of the main route only lead on to the next.
    pub halls: i32,
    /// The kinds of lock in use, each with whether it is new at this depth.
    pub lock_kinds: Vec<(LockKind, bool)>,
    /// The puzzles' rooms and the set piece. `puzzles_and_places` fills in this and the next two.
    pub rooms: Rc<[Room]>,
    /// The kinds of lock that spread across the cave.
    pub wide_locks: Vec<LockKind>,
    /// The kinds of puzzle that the player meets here for the first time.
    pub lessons: Vec<PuzzleKind>,
    pub ends_in_arena: bool,
    pub alcove_percent: i32,
    pub ledge_percent: i32,
    pub secret_percent: i32,
    /// The camp that each side branch rolled, if any.
    pub camps: Vec<Option<Id>>,
    /// The vault that [`FORCED_BRANCH`] gets if it has no camp.
    pub vault: Option<&'static Floor>,
    pub forced_camp: &'a ForcedCamp,
}

impl<'a> Spec<'a> {
    pub fn roll(request: &'a CaveRequest) -> Self {
        let &CaveRequest { content, seed, ref location, .. } = request;
        let (caves, depth) = (&content.caves, location.depth);
        let (settings, template_depth) =
            (settings_at(content, location), location.template_depth(content));
        let destination = location.destination.as_ref().map(|id| (id, &content.destinations[id]));
        let mut style = content.networks[&location.network].style.clone();
        let mut camps: Vec<_> = (0..settings.branches.high)
            .map(|branch| roll_camp(content, seed, depth, branch))
            .collect();
        if let Some((_, place)) = destination {
            style = place.style.applied_to(style);
            let first = &mut camps[usize::from(FORCED_BRANCH)];
            *first = place.camp.clone().or(first.take());
        }
        let mut size_dice = seed.dice("size", depth);
        Self {
            content,
            caves,
            settings,
            network: &location.network,
            destination,
            signs: if request.has_two_ways { location.signs(content, seed) } else { vec![] },
            style: style.into(),
            seed,
            geology: &request.geology,
            depth,
            template_depth,
            attempt: 0,
            locks: size_dice.roll(settings.locks),
            halls: size_dice.roll(settings.halls),
            lock_kinds: lock_kinds(caves, depth),
            rooms: Rc::new([]),
            wide_locks: vec![],
            lessons: vec![],
            ends_in_arena: location.has_guardian(content),
            alcove_percent: caves.alcoves.percent,
            ledge_percent: caves.shortcuts.ledge_percent,
            secret_percent: caves.secrets.percent,
            camps,
            vault: roll_vault(request, template_depth),
            forced_camp: &request.forced_camp,
        }
    }

    pub fn for_attempt(&self, attempt: u32) -> Self {
        Self { attempt, ..self.clone() }
    }

    /// The radius to reserve in a side branch. [`FORCED_BRANCH`] has room for any camp, so that
    /// forcing one changes nothing else in the cave.
    pub fn camp_radius(&self, branch: u8) -> Option<i32> {
        let camps = &self.content.camps;
        let rolled = || Some(camps.kinds[self.rolled_camp(branch)?].radius);
        if branch == FORCED_BRANCH { Some(camps.widest()) } else { rolled() }
    }

    /// The camp that the seed gives a side branch. Only this may affect the cave's shape.
    pub fn rolled_camp(&self, branch: u8) -> Option<&Id> {
        self.camps
            .get(usize::from(branch))?
            .as_ref()
            .filter(|_| self.flood_branch() != Some(branch))
    }

    /// The side branch whose treasure a flood lock drowns. It displaces a camp only if it must.
    pub fn flood_branch(&self) -> Option<u8> {
        let mut others = (0..).zip(&self.camps).filter(|&(branch, _)| branch != FORCED_BRANCH);
        let free = others.find(|(_, camp)| camp.is_none());
        let branch = free.map_or(FORCED_BRANCH + 1, |(branch, _)| branch);
        self.wide_locks.contains(&LockKind::Flood).then_some(branch)
    }

    /// The camp that a side branch really gets: the forced one, or else the rolled one.
    pub fn camp_in(&self, branch: u8) -> Option<&Id> {
        match self.forced_camp {
            ForcedCamp { by_hand: Some(camp), .. } if branch == FORCED_BRANCH => camp.as_ref(),
            ForcedCamp { by_bounty: Some(camp), .. } if branch == FORCED_BRANCH => Some(camp),
            _ => self.rolled_camp(branch),
        }
    }

    /// How many gems a guarded side branch holds.
    pub fn branch_gems(&self) -> u32 {
        let branches = &self.caves.branches;
        branches.gems + self.depth.min(self.content.last_depth()) / branches.depths_a_gem
    }

    pub fn is_seen_from_start(&self, layout: &Layout, at: Pos) -> bool {
        layout.start.within(self.content.tuning.player.sight, at)
    }

    /// Whether a creature on `at` is out of sight of the start, and too far from `others` to be
    /// drawn into their fights.
    pub fn is_secluded(
        &self,
        layout: &Layout,
        mut others: impl Iterator<Item = Pos>,
        at: Pos,
    ) -> bool {
        !self.is_seen_from_start(layout, at)
            && others.all(|other| !other.within(self.caves.encounters.apart, at))
    }

    /// The kinds of item of one worth that are found at this depth and whose role `suits`,
    /// shuffled.
    pub fn shuffled_items(&self, worth: i32, suits: fn(Role) -> bool, dice: &mut Dice) -> Vec<Id> {
        let depth = self.depth.min(self.content.last_depth()) as i32;
        let mut items: Vec<Id> = (self.content.items.iter())
            .filter(|(_, kind)| kind.depths.is_some_and(|depths| depths.holds(depth)))
            .filter(|(_, kind)| kind.worth == worth && suits(kind.role) && !kind.role.is_material())
            .map(|(id, _)| id.clone())
            .collect();
        dice.shuffle(&mut items);
        items
    }

    /// This attempt's random stream for `purpose`.
    pub fn dice(&self, purpose: &str) -> Dice {
        self.seed.dice(&format!("{purpose} {}", self.attempt), self.depth)
    }
}

/// The budgets of a cave: those of its depth, as its destination changes them.
pub fn settings_at(content: &Content, location: &Location) -> DepthSettings {
    let usual = content.caves.sections[location.depth.min(content.last_depth()) as usize - 1];
    let extras = location.destination.as_ref().map(|id| &content.destinations[id].more);
    extras.map_or(usual, |extras| extras.added_to(usual, content.emblems.len() as i32))
}

/// Those of the built-in `sheets` that are drawn for `network`.
pub fn sheets_of<'s>(content: &Content, network: &Id, sheets: &'s [Floor]) -> Vec<&'s Floor> {
    let is_local = |sheet: &&Floor| {
        content.networks[network].depths.holds(sheet.depth as i32)
            && content.belongs_in(sheet.network.as_ref(), network)
    };
    sheets.iter().filter(is_local).collect()
}

fn lock_kinds(caves: &Caves, depth: u32) -> Vec<(LockKind, bool)> {
    let first = &caves.locks.first_depth;
    let first_depths = [
        (LockKind::Key, 1),
        (LockKind::Switch, first.switch),
        (LockKind::Valve, first.valve),
        (LockKind::Braziers, first.braziers),
        (LockKind::Keeper, first.keeper),
    ];
    let in_use = first_depths.into_iter().filter(|&(_, first)| first <= depth);
    in_use.map(|(kind, first)| (kind, first == depth)).collect()
}

fn roll_camp(content: &Content, seed: &Seed, depth: u32, branch: i32) -> Option<Id> {
    let mut roll =
        seed.dice(&format!("camp roll {branch}"), depth).between(1, content.camps.out_of);
    let (id, kind) = content.camps.kinds.iter().find(|(_, kind)| {
        roll -= kind.odds;
        roll <= 0
    })?;
    (depth >= kind.first_depth).then(|| id.clone())
}

/// A network shuffles its vaults once and deals one to each section, so that none comes twice.
fn roll_vault(request: &CaveRequest, template_depth: u32) -> Option<&'static Floor> {
    let CaveRequest { content, seed, location, .. } = request;
    let mut local = sheets_of(content, &location.network, sheet::vaults());
    let first_depth = location.depth.saturating_sub(location.section_in_network);
    seed.dice("vaults", first_depth).shuffle(&mut local);
    let appears = seed.dice("vault", location.depth).percent(content.caves.vault_percent);
    let dealt = local.get(location.section_in_network as usize).copied();
    dealt.filter(|vault| appears && vault.depth <= template_depth)
}

impl Dice {
    /// A number within `span`, both ends included.
    pub(super) fn roll(&mut self, span: Span) -> i32 {
        self.between(span.low, span.high)
    }
}
