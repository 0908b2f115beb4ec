//! Dull tactics that a sharp player would try. None should pay better than plain careful play.

use clap::ValueEnum;
use hollowpack::game::Action;
use hollowpack::grid::{Dir, Pos};

use super::fighting::{hunters, is_clear, terrain};
use super::{Screen, position, travel_to};

/// After this many turns of one trick in a section it plays on, rather than count as stuck.
const MOST_TRICK_TURNS: u32 = 400;
/// How many tiles the bot will go back to reach a doorway.
const DOORWAY_RANGE: i32 = 6;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Trick {
    /// Walks round and round whatever is near, until its stamina is back
    Pillar,
    /// Backs into a tunnel and lets them come
    Doorway,
    /// Rests whenever it is hunted and not at full stamina
    Rest,
    /// Climbs into the pack whenever it is tired or sees a creature
    Hide,
    /// Stays hushed whenever it is not hunted
    Hush,
}

#[derive(Default)]
pub struct TrickPlayer {
    turns: u32,
    /// The turn on which it last climbed in.
    last_hid_on: Option<u32>,
}

impl TrickPlayer {
    /// Plays the trick only while no blow is telegraphed. The bot defends against those as usual.
    pub fn next(&mut self, trick: Trick, screen: &Screen) -> Option<Action> {
        let (view, player) = (&screen.view, &screen.view.player);
        if self.turns >= MOST_TRICK_TURNS || !view.marks.is_empty() || view.place.indoors {
            return None;
        }
        let is_fighting = hunters(view).next().is_some();
        let action = match trick {
            Trick::Pillar if is_fighting && player.stamina * 3 < player.max_stamina * 2 => {
                step_away(screen)?
            }
            Trick::Doorway if is_fighting => to_doorway(screen)?,
            Trick::Rest if player.hunted && player.stamina < player.max_stamina => Action::Wait,
            Trick::Hide if !view.creatures.is_empty() || player.stamina < player.max_stamina => {
                (self.last_hid_on.replace(view.turn) != Some(view.turn))
                    .then_some(Action::ClimbIn)?
            }
            _ => return None,
        };
        screen.preview(&action).filter(|way| way.harm == 0 && !way.warned)?;
        self.turns += 1;
        Some(action)
    }
}

/// The step that gains most ground, and of those the one that keeps a wall at its shoulder.
fn step_away(screen: &Screen) -> Option<Action> {
    let (view, here) = (&screen.view, screen.here());
    let lead = |at: Pos| hunters(view).map(|one| position(one).steps_to(at)).min();
    let is_open = |at: Pos| terrain(view, at).is_walkable() && is_clear(view, at);
    let steps = Dir::ALL.into_iter().filter(|&dir| is_open(here.step(dir)));
    let best = steps.filter(|&dir| lead(here.step(dir)) > lead(here)).max_by_key(|&dir| {
        let ways_on = here.step(dir).neighbours().into_iter().filter(|&at| is_open(at)).count();
        (ways_on > 1, ways_on < 4)
    })?;
    Some(Action::Move { dir: best })
}

fn to_doorway(screen: &Screen) -> Option<Action> {
    let (view, here) = (&screen.view, screen.here());
    let nearest = hunters(view).map(|one| position(one).steps_to(here)).min()?;
    let is_doorway = |at: Pos| {
        let open = at.neighbours().into_iter().filter(|&near| !terrain(view, near).is_solid());
        terrain(view, at).is_walkable() && open.count() == 2
    };
    if nearest <= 1 {
        return None;
    }
    if is_doorway(here) {
        return (view.creatures.iter().all(|one| one.intent.is_none())).then_some(Action::Wait);
    }
    let is_reached_first =
        |at: Pos| hunters(view).all(|one| position(one).steps_to(at) > here.steps_to(at));
    let doorways = here.disc(DOORWAY_RANGE).filter(|&at| is_doorway(at) && is_reached_first(at));
    doorways.min_by_key(|at| at.steps_to(here)).map(travel_to)
}
