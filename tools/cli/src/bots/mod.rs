//! Bots. They know only what a player is shown, so a bot's win shows that a player could win.

mod artifact_impact;
mod careful;
mod random;
pub mod stats;

pub use careful::Trick;
use careful::{BreakPolicy, Careful, FightStyle, GatherPolicy, HushPolicy, RockSense, Strategy};
use clap::ValueEnum;
use hollowpack::content::{Content, Id, Property};
use hollowpack::dice::Seed;
use hollowpack::game::{
    Action, Answer, GameError, GameEvent, Phase, Query, Run, RunSetup, Snapshot, WayView,
};
use hollowpack::geology::Geology;
use hollowpack::text;
use stats::RunStats;

/// A bot that spends this many actions on one section is stuck.
const LONGEST_SECTION: usize = 4_000;

#[derive(Clone, Copy, ValueEnum)]
pub enum BotKind {
    /// Picks any listed action
    Random,
    /// Hits whatever is near, ignores telegraphs and eats when low
    Reckless,
    /// Reads telegraphs, eats, picks its gear and searches side branches
    Careful,
    /// Waits, strikes what is near and blocks what is marked
    Stander,
    /// The careful bot, but it gives a wrong answer to one blow in eight
    Casual,
    /// The careful bot, limited in a fight to stepping and striking
    Stepper,
    /// The careful bot, at lowered power whenever it has the stamina
    Sneak,
    /// The careful bot, but it never hushes or robs
    Fighter,
    /// The careful bot, but it never gathers or crafts
    Idler,
    /// The careful bot, but it never breaks an Artifact except to save its life
    Keeper,
    /// The careful bot, breaking every Artifact as soon as it holds its gems
    Breaker,
    /// The careful bot, but it takes the hardest rock and reads no rock's cues
    Hardest,
    /// The careful bot, working every site that it can
    Blind,
    /// The careful bot, reading sites for the property in --want
    Reader,
}

/// All that a bot may know: the snapshot, and the reads that a player could make.
pub struct Screen<'a> {
    pub view: Snapshot,
    /// Whether a travel or an Explore is continuing without a new tap.
    pub is_walking: bool,
    run: &'a Run,
}

impl Screen<'_> {
    pub fn read(&self, query: &Query) -> Result<Answer, GameError> {
        self.run.read(query)
    }
}

trait Bot {
    fn choose(&mut self, screen: &Screen) -> Action;

    /// How many times to repeat the walk just chosen before looking at the screen again. The
    /// game stops a walk sooner if anything happens.
    fn repeats(&self) -> usize {
        0
    }
}

/// How one run ended, and what the bot did in it.
pub struct Outcome {
    pub run: Run,
    /// The run's phase is still playing or choosing if the bot got stuck.
    pub last: Snapshot,
    pub actions: Vec<Action>,
    pub stats: RunStats,
    /// Why the game refused what the bot chose. That leaves it stuck.
    pub refusal: Option<GameError>,
}

impl BotKind {
    fn bot(
        self,
        seed: &Seed,
        &RunOptions { wanted, artifact, theme, trick, .. }: &RunOptions,
    ) -> Box<dyn Bot> {
        let usual = Strategy {
            fight_style: FightStyle::All,
            gather_policy: GatherPolicy::AsNeeded,
            break_policy: BreakPolicy::Chooses,
            rock_sense: RockSense::Cues,
            theme: theme.cloned(),
            hush_policy: HushPolicy::ToSteal,
            trick,
            slips_one_in: None,
            starting_artifact: artifact.cloned(),
        };
        // A cue means the same in every run, so this is what a veteran knows.
        let cues = || wanted.cues.values().flatten().cloned().collect();
        let thoughtless = |fight_style| Strategy {
            fight_style,
            gather_policy: GatherPolicy::Never,
            break_policy: BreakPolicy::KeepsAll,
            ..usual.clone()
        };
        let strategy = match self {
            Self::Random => return Box::new(random::Random::new(seed)),
            Self::Reckless => thoughtless(FightStyle::Reckless),
            Self::Stander => thoughtless(FightStyle::Standing),
            Self::Casual => Strategy { slips_one_in: Some(8), ..usual },
            Self::Careful => usual,
            Self::Stepper => Strategy { fight_style: FightStyle::StepAndStrike, ..usual },
            Self::Sneak => Strategy { hush_policy: HushPolicy::WhenAble, ..usual },
            Self::Fighter => Strategy { hush_policy: HushPolicy::Never, ..usual },
            Self::Idler => Strategy { gather_policy: GatherPolicy::Never, ..usual },
            Self::Keeper => Strategy { break_policy: BreakPolicy::KeepsAll, ..usual },
            Self::Breaker => Strategy { break_policy: BreakPolicy::BreaksAll, ..usual },
            Self::Hardest => Strategy { rock_sense: RockSense::Hardness, ..usual },
            Self::Blind => Strategy { gather_policy: GatherPolicy::Blind, ..usual },
            Self::Reader => Strategy { gather_policy: GatherPolicy::Reading(cues()), ..usual },
        };
        Box::new(Careful::new(strategy, seed))
    }
}

/// How a run is set up, from the options of `hollowpack sim`.
pub struct RunOptions<'a> {
    pub setup: &'a RunSetup,
    /// The networks that the bot takes the way to, where they are offered.
    pub networks: &'a [Id],
    /// The property that the reader bot looks for.
    pub wanted: &'a Property,
    pub artifact: Option<&'a Id>,
    /// The theme that a careful bot follows.
    pub theme: Option<&'a Id>,
    pub trick: Option<Trick>,
    /// Whether the bot acts by typing commands.
    pub uses_text: bool,
}

/// Turns going down into taking the way to one of `networks`, if there is such a way.
fn by_way_of(networks: &[Id], view: &Snapshot, action: Action) -> Action {
    let is_wanted = |way: &WayView| networks.iter().any(|id| way.leads_to.as_deref() == Some(id));
    match view.ways.iter().position(is_wanted) {
        Some(index) if action == Action::Descend => Action::TakeWay { index },
        _ => action,
    }
}

/// Plays one run until it is won or lost, or the bot is stuck.
pub fn play(kind: BotKind, seed: &Seed, options: &RunOptions) -> Result<Outcome, GameError> {
    let &RunOptions { setup, networks, artifact, uses_text, .. } = options;
    let (mut bot, geology) = (kind.bot(seed, options), Geology::new(&Content::builtin(), seed));
    let mut run = Run::start(seed.clone(), setup)?;
    artifact.into_iter().for_each(|id| run.grant(id));
    let (mut actions, mut stats) = (vec![], RunStats::default());
    let (mut depth, mut arrival) = (setup.depth, 0);
    let (last, refusal) = 'run: loop {
        let screen = Screen { view: run.snapshot(), is_walking: stats.is_continuing(), run: &run };
        if screen.view.depth != depth {
            (depth, arrival) = (screen.view.depth, actions.len());
        }
        let spent = actions.len() - arrival;
        if matches!(screen.view.phase, Phase::Dead | Phase::Won) || spent > LONGEST_SECTION {
            break (screen.view, None);
        }
        let action = by_way_of(networks, &screen.view, bot.choose(&screen));
        let view = screen.view;
        if uses_text {
            let line = text::command_for(run.content(), &view, &action) + "!";
            if let Err(refusal) = text::command(&mut run, &line) {
                break (view, Some(refusal));
            }
            actions.push(action);
            continue;
        }
        for taken in 0..=bot.repeats() {
            if let Some(id) = artifact.filter(|_| stats.fired == 0) {
                stats.fired = artifact_impact::makes_a_difference(&run, id, &action).into();
            }
            let events = match run.step(&action) {
                // Something that came into sight during the walk has blocked it.
                Err(_) if taken > 0 => break,
                Err(refusal) => break 'run (view, Some(refusal)),
                Ok(events) => events,
            };
            stats.count(&view, &action, &events, &geology);
            actions.push(action.clone());
            if !matches!(events.last(), Some(GameEvent::Progress { go_on: true })) {
                break;
            }
        }
    };
    Ok(Outcome { run, last, actions, stats, refusal })
}
