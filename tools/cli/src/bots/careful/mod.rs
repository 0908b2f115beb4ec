//! A bot that plays as a cautious person would. Each module here proposes actions for one part of
//! the game, and `Careful::choose` asks them in order of urgency. Every bot but the random one is
//! this bot with a different `Strategy`.

mod artifacts;
mod branches;
mod crafting;
mod fighting;
mod gathering;
mod house;
mod inventory;
mod navigation;
mod puzzles;
mod reckless;
mod secrets;
mod stealth;
mod tricks;
mod waystation;

pub use artifacts::BreakPolicy;
pub use gathering::GatherPolicy;
pub use stealth::HushPolicy;
pub use tricks::Trick;

use hollowpack::content::{Content, Id, Status};
use hollowpack::game::{Action, Answer, CreatureView, Phase, Query, Snapshot, ThingView};
use hollowpack::grid::Pos;

use super::{Bot, Screen};

/// After this many choices in one section, the bot assumes that caution has left it stuck.
const MOST_CAUTIOUS_CHOICES: u32 = 1_000;
/// It then alternates between reckless and careful play, for this many choices each.
const RECKLESS_CHOICES: u32 = 60;
/// A sleeper can do nothing else, so the bot lets this many turns pass without a look.
const MOST_SLEEP_REPEATS: usize = 100;

/// Which actions the bot may use in a fight.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FightStyle {
    All,
    StepAndStrike,
    /// It walks up and hits, whatever is coming.
    Reckless,
}

/// The ways in which one careful bot differs from another.
#[derive(Clone)]
pub struct Strategy {
    pub fight_style: FightStyle,
    pub gather_policy: GatherPolicy,
    pub break_policy: BreakPolicy,
    pub hush_policy: HushPolicy,
    pub trick: Option<Trick>,
    /// The Artifact that the run started with, which the bot values above all others.
    pub starting_artifact: Option<Id>,
}

/// The bot's strategy and its memory, which is cleared at each new depth.
pub struct Careful {
    strategy: Strategy,
    depth: u32,
    choices: u32,
    navigation: navigation::Navigator,
    fight: fighting::Fight,
    house: house::HousePlanner,
    stealth: stealth::Stealth,
    tricks: tricks::TrickPlayer,
    visit: waystation::WaystationVisit,
    crafting: crafting::CraftPlanner,
}

impl Careful {
    pub fn new(strategy: Strategy) -> Self {
        Self {
            strategy,
            depth: 0,
            choices: 0,
            navigation: Default::default(),
            fight: Default::default(),
            house: Default::default(),
            stealth: Default::default(),
            tricks: Default::default(),
            visit: Default::default(),
            crafting: Default::default(),
        }
    }
}

impl Bot for Careful {
    fn choose(&mut self, screen: &Screen) -> Action {
        let view = &screen.view;
        if view.depth != self.depth {
            *self = Self { depth: view.depth, ..Self::new(self.strategy.clone()) };
        }
        self.navigation.repeats = 0;
        if view.phase == Phase::Choosing {
            return self
                .strategy
                .break_policy
                .choose(view, self.strategy.starting_artifact.as_deref());
        }
        if view.player.asleep {
            self.navigation.repeats = MOST_SLEEP_REPEATS;
            return Action::Sleep;
        }
        if has_status_that(view, |status| status.stuns) {
            return Action::Wait;
        }
        if let Some(action) = gathering::reel(view).or_else(|| self.visit.next(screen)) {
            return action;
        }
        let Strategy {
            fight_style,
            gather_policy,
            break_policy,
            hush_policy,
            trick,
            starting_artifact,
        } = &self.strategy;
        self.choices += 1;
        let is_stalling =
            self.choices > MOST_CAUTIOUS_CHOICES && self.choices / RECKLESS_CHOICES % 2 == 1;
        if *fight_style == FightStyle::Reckless || is_stalling {
            return reckless::next(screen)
                .or_else(|| inventory::upkeep(view))
                .unwrap_or_else(|| self.navigation.next(screen, &self.strategy));
        }
        let (uses_stealth, crafts) =
            (*fight_style == FightStyle::All, !matches!(gather_policy, GatherPolicy::Never));
        let hush_policy =
            if *trick == Some(Trick::Hush) { HushPolicy::Always } else { *hush_policy };
        (uses_stealth.then(|| self.stealth.next(screen, hush_policy)).flatten())
            .filter(|action| screen.preview(action).is_some())
            .or_else(|| self.tricks.next((*trick)?, screen))
            .or_else(|| self.fight.next(screen, *fight_style))
            .or_else(|| {
                // Chores wait for the walk to stop, or for a find that the pack has no room for.
                if screen.is_walking && view.pack.left_over.is_none() {
                    return None;
                }
                (crafts.then(|| self.crafting.next(screen)).flatten())
                    .or_else(|| break_policy.upkeep(view, starting_artifact.as_deref()))
                    .or_else(|| self.house.next(screen))
                    .or_else(|| inventory::upkeep(view))
                    .or_else(|| waystation::feed_companions(view))
            })
            .unwrap_or_else(|| self.navigation.next(screen, &self.strategy))
    }

    fn repeats(&self) -> usize {
        self.navigation.repeats
    }
}

/// What an action would do, as the game's preview reports it.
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

fn has_status_that(view: &Snapshot, applies: fn(&Status) -> bool) -> bool {
    let statuses = &Content::builtin().statuses;
    view.player.tags.iter().any(|tag| statuses.get(tag.id.as_str()).is_some_and(applies))
}

fn position(creature: &CreatureView) -> Pos {
    Pos::new(creature.x, creature.y)
}

fn place(thing: &ThingView) -> Pos {
    Pos::new(thing.x, thing.y)
}

fn travel_to(Pos { x, y }: Pos) -> Action {
    Action::Travel { x, y }
}
