//! A bot that plays as a cautious person would. Each module here proposes actions for one part of
//! the game, and `Careful::decide` asks them in order of urgency. Every bot but the random one is
//! this bot with a different `Strategy`.

mod appraisal;
mod artifacts;
mod branches;
mod crafting;
mod fighting;
mod gathering;
mod gear;
mod house;
mod inventory;
mod loadout;
mod navigation;
mod puzzles;
mod reckless;
mod secrets;
mod stealth;
mod tricks;
mod waystation;

pub use artifacts::BreakPolicy;
pub use gathering::GatherPolicy;
pub use gear::RockSense;
pub use stealth::HushPolicy;
pub use tricks::Trick;

use hollowpack::content::{Content, Id, Status};
use hollowpack::dice::{Dice, Seed};
use hollowpack::game::{Action, Answer, CreatureView, Phase, Query, Snapshot, ThingView};
use hollowpack::grid::Pos;

use super::{Bot, Screen};

/// After this many choices in one section, the bot assumes that caution has left it stuck.
const MOST_CAUTIOUS_CHOICES: u32 = 1_000;
/// It then alternates between reckless and careful play, for this many choices each.
const RECKLESS_CHOICES: u32 = 60;

/// Which actions the bot may use in a fight.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FightStyle {
    All,
    StepAndStrike,
    /// It walks up and hits, whatever is coming.
    Reckless,
    /// It waits, strikes what is near and blocks what is marked.
    Standing,
}

/// The ways in which one careful bot differs from another.
#[derive(Clone)]
pub struct Strategy {
    pub fight_style: FightStyle,
    pub gather_policy: GatherPolicy,
    pub break_policy: BreakPolicy,
    pub rock_sense: RockSense,
    /// The theme whose Artifacts and structures it takes before all others.
    pub theme: Option<Id>,
    pub hush_policy: HushPolicy,
    pub trick: Option<Trick>,
    /// It gives a wrong answer to one blow in this many.
    pub slips_one_in: Option<usize>,
    /// The Artifact that the run started with, which the bot values above all others.
    pub starting_artifact: Option<Id>,
}

/// The bot's strategy, and what it remembers.
pub struct Careful {
    strategy: Strategy,
    dice: Dice,
    loadout: loadout::Loadout,
    cave: CaveMemory,
}

/// The part of the bot's memory that is cleared at each new depth.
#[derive(Default)]
struct CaveMemory {
    depth: u32,
    choices: u32,
    navigation: navigation::Navigator,
    fight: fighting::Fight,
    services: house::Services,
    stealth: stealth::Stealth,
    tricks: tricks::TrickPlayer,
    visit: waystation::WaystationVisit,
    crafting: crafting::CraftPlanner,
}

impl Careful {
    pub fn new(strategy: Strategy, seed: &Seed) -> Self {
        let (loadout, cave) = Default::default();
        Self { strategy, dice: seed.dice("slips", 0), loadout, cave }
    }

    fn decide(&mut self, screen: &Screen) -> Action {
        let (view, Self { strategy, dice, loadout, cave }) = (&screen.view, &mut *self);
        if view.depth != cave.depth {
            *cave = CaveMemory { depth: view.depth, ..CaveMemory::default() };
        }
        cave.navigation.repeats = 0;
        if view.phase == Phase::Choosing {
            return self.at_home(screen);
        }
        if screen.offers(&Action::ClimbOut) {
            return Action::ClimbOut;
        }
        if has_status_that(view, |status| status.stuns) {
            return Action::Wait;
        }
        if let Some(action) = gathering::reel(view).or_else(|| cave.visit.next(screen)) {
            return action;
        }
        let Strategy { fight_style, hush_policy, trick, slips_one_in, rock_sense, .. } = &*strategy;
        cave.choices += 1;
        let is_stalling =
            cave.choices > MOST_CAUTIOUS_CHOICES && cave.choices / RECKLESS_CHOICES % 2 == 1;
        let thoughtless = match fight_style {
            FightStyle::Standing => Some(reckless::stand(screen, !is_stalling)),
            FightStyle::Reckless => Some(reckless::charge(screen)),
            _ => is_stalling.then(|| reckless::charge(screen)),
        };
        if let Some(action) = thoughtless {
            return action
                .or_else(|| inventory::upkeep(view, *rock_sense))
                .unwrap_or_else(|| cave.navigation.next(screen, strategy));
        }
        let uses_stealth = *fight_style == FightStyle::All;
        let hush_policy =
            if *trick == Some(Trick::Hush) { HushPolicy::Always } else { *hush_policy };
        (uses_stealth.then(|| cave.stealth.next(screen, hush_policy)).flatten())
            .filter(|action| screen.preview(action).is_some())
            .or_else(|| cave.tricks.next((*trick)?, screen))
            .or_else(|| {
                let slips = slips_one_in.is_some_and(|count| dice.index(count) == 0);
                cave.fight.next(screen, *fight_style, slips)
            })
            .or_else(|| {
                // Chores wait for the walk to stop, or for a find that the pack has no room for.
                if screen.is_walking && view.pack.left_over.is_none() {
                    return None;
                }
                artifacts::invoke_for_upkeep(view)
                    .or_else(|| cave.chores(screen, strategy, loadout))
                    .or_else(|| waystation::feed_companions(view))
            })
            .unwrap_or_else(|| cave.navigation.next(screen, strategy))
    }

    /// Supper is chosen before any food is eaten, and Artifacts are broken before gems are spent.
    fn at_home(&mut self, screen: &Screen) -> Action {
        let (view, Self { strategy, loadout, cave, .. }) = (&screen.view, self);
        let is_thoughtless =
            matches!(strategy.fight_style, FightStyle::Reckless | FightStyle::Standing);
        let work = || {
            artifacts::break_spare(view, strategy)
                .or_else(|| cave.chores(screen, strategy, loadout))
                .or_else(|| house::next_work(screen, strategy))
        };
        artifacts::choose(view, strategy)
            .or_else(|| (!is_thoughtless).then(work).flatten())
            .unwrap_or(Action::Descend)
    }
}

impl CaveMemory {
    /// What is seen to between fights, both in a cave and at home.
    fn chores(
        &mut self,
        screen: &Screen,
        strategy: &Strategy,
        loadout: &mut loadout::Loadout,
    ) -> Option<Action> {
        let crafts = !matches!(strategy.gather_policy, GatherPolicy::Never);
        (self.services.next(screen))
            .or_else(|| crafts.then(|| self.crafting.next(screen, strategy.rock_sense))?)
            .or_else(|| loadout.next(screen))
            .or_else(|| inventory::upkeep(&screen.view, strategy.rock_sense))
    }
}

impl Bot for Careful {
    fn choose(&mut self, screen: &Screen) -> Action {
        let action = self.decide(screen);
        self.loadout.count(&action);
        action
    }

    fn repeats(&self) -> usize {
        self.cave.navigation.repeats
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
            Ok(Answer::Preview { path, warning, harm, .. }) => {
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
