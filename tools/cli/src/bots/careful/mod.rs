//! A bot that plays as a cautious person would.

mod artifacts;
mod brawling;
mod errands;
mod fighting;
mod gathering;
mod household;
mod kit;
mod stealth;
mod tricks;
mod visiting;
mod workshop;

pub use artifacts::Thrift;
pub use gathering::Appetite;
pub use stealth::Gait;
pub use tricks::Trick;

use hollowpack::content::{Content, Id};
use hollowpack::game::{Action, Answer, CreatureView, Phase, Query, Snapshot};
use hollowpack::grid::Pos;

use super::{Bot, Screen};

/// After so many choices in one section, caution is getting it nowhere.
const MOST_CAUTIOUS_CHOICES: u32 = 1_000;
/// It is then rash and careful by turns, for this many each.
const RASH_SPELL: u32 = 60;

/// What it may do about a creature.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answers {
    All,
    StepAndStrike,
    /// It walks up and hits, whatever is coming.
    Rash,
}

/// The ways in which one careful bot differs from another.
#[derive(Clone)]
pub struct Temper {
    pub answers: Answers,
    pub appetite: Appetite,
    pub thrift: Thrift,
    pub gait: Gait,
    pub trick: Option<Trick>,
    /// An Artifact that it prizes above all others.
    pub heirloom: Option<Id>,
}

pub struct Careful {
    temper: Temper,
    depth: u32,
    choices: u32,
    errands: errands::Errands,
    fight: fighting::Fight,
    household: household::Household,
    stealth: stealth::Stealth,
    trickster: tricks::Trickster,
    visit: visiting::Visit,
    workshop: workshop::Workshop,
}

impl Careful {
    pub fn new(temper: Temper) -> Self {
        Self {
            temper,
            depth: 0,
            choices: 0,
            errands: Default::default(),
            fight: Default::default(),
            household: Default::default(),
            stealth: Default::default(),
            trickster: Default::default(),
            visit: Default::default(),
            workshop: Default::default(),
        }
    }
}

impl Bot for Careful {
    fn choose(&mut self, screen: &Screen) -> Action {
        let view = &screen.view;
        if view.depth != self.depth {
            *self = Self { depth: view.depth, ..Self::new(self.temper.clone()) };
        }
        self.errands.stride = 0;
        if view.phase == Phase::Choosing {
            return self.temper.thrift.choose(view, self.temper.heirloom.as_deref());
        }
        if view.player.asleep {
            return Action::Sleep;
        }
        if is_stunned(view) {
            return Action::Wait;
        }
        if let Some(action) = gathering::reel(view).or_else(|| self.visit.next(screen)) {
            return action;
        }
        let Temper { answers, appetite, thrift, gait, trick, heirloom } = &self.temper;
        self.choices += 1;
        let is_fed_up = self.choices > MOST_CAUTIOUS_CHOICES && self.choices / RASH_SPELL % 2 == 1;
        if *answers == Answers::Rash || is_fed_up {
            return brawling::next(screen)
                .or_else(|| kit::tend(view))
                .unwrap_or_else(|| self.errands.next(screen, appetite));
        }
        let (is_subtle, crafts) = (*answers == Answers::All, !matches!(appetite, Appetite::Never));
        let gait = if *trick == Some(Trick::Hush) { Gait::EverHushed } else { *gait };
        (is_subtle.then(|| self.stealth.next(screen, gait)).flatten())
            .filter(|action| screen.preview(action).is_some())
            .or_else(|| self.trickster.next((*trick)?, screen))
            .or_else(|| self.fight.answer(screen, *answers))
            .or_else(|| {
                // Chores wait for the walk to stop, or for a find that the pack has no room for.
                if screen.is_walking && view.pack.left_over.is_none() {
                    return None;
                }
                (crafts.then(|| self.workshop.next(screen)).flatten())
                    .or_else(|| thrift.tend(view, heirloom.as_deref()))
                    .or_else(|| self.household.next(screen))
                    .or_else(|| kit::tend(view))
                    .or_else(|| visiting::tend_company(view))
            })
            .unwrap_or_else(|| self.errands.next(screen, appetite))
    }

    fn stride(&self) -> usize {
        self.errands.stride
    }
}

struct Preview {
    path: Vec<Pos>,
    warned: bool,
    harm: i32,
}

impl Screen<'_> {
    fn here(&self) -> Pos {
        Pos::new(self.view.player.x, self.view.player.y)
    }

    fn offers(&self, action: &Action) -> bool {
        self.view.actions.iter().any(|choice| choice.action == *action)
    }

    /// `None` if `action` would be refused.
    fn preview(&self, action: &Action) -> Option<Preview> {
        match self.read(&Query::Preview { action: action.clone() }) {
            Ok(Answer::Preview { path, warning, harm }) => {
                Some(Preview { path, warned: warning.is_some(), harm })
            }
            _ => None,
        }
    }
}

fn is_stunned(view: &Snapshot) -> bool {
    let statuses = &Content::builtin().statuses;
    view.player.tags.iter().any(|tag| statuses.get(tag.id.as_str()).is_some_and(|one| one.stuns))
}

fn place(creature: &CreatureView) -> Pos {
    Pos::new(creature.x, creature.y)
}

fn travel_to(Pos { x, y }: Pos) -> Action {
    Action::Travel { x, y }
}
