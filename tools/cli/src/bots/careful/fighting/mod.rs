//! Chooses an action in a fight. Each option is scored from what the screen shows, looking one turn
//! ahead, and the best is taken once its previewed harm is subtracted.

mod items;
mod moves;
mod scores;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use hollowpack::game::{Action, CreatureView, MindView, Snapshot, ThingKind};
use hollowpack::grid::{Cell, Dir, Pos};
use hollowpack::terrain::Terrain;
use items::item_options;
use moves::move_options;
use scores::{FATAL, HEALTH, KILL, PASSING_OUT, STAMINA, dodge_cost, position_score};

use super::{FightStyle, Preview, Screen, position, travel_to};

/// After this many turns with nothing achieved the bot closes in. After four times as many it tries
/// walking on, and from then on it does each in turn, ever more boldly.
const PATIENCE: i32 = 4;
const STALEMATE: i32 = 16 * PATIENCE;
/// The bot goes this many tiles to finish a creature that will wake.
const FINISHING_RANGE: i32 = 3;
/// Once it has fought more creatures than this in one section, a summoner is making them.
const MOST_FOES: usize = 60;
/// A bot that has been hunted for this many turns in one section is going round in circles.
const LONGEST_HUNT: i32 = 1_500;

/// What the bot remembers in order to notice that a fight is getting nowhere.
#[derive(Default)]
pub struct Fight {
    /// The number of tiles and things seen, which grows with new ground and with each corpse.
    progress: usize,
    /// The worst that each creature has been hurt while it was the biggest in sight.
    deepest_wounds: BTreeMap<u32, i32>,
    idle_turns: i32,
    hunted_turns: i32,
    guardian_at: Option<Pos>,
    /// Where the egg sacs and roots are that it has seen, and has not seen gone.
    planted: Vec<Pos>,
}

impl Fight {
    /// With `slips`, the bot passes over its best answer to a blow.
    pub fn next(
        &mut self,
        screen: &Screen,
        fight_style: FightStyle,
        slips: bool,
    ) -> Option<Action> {
        let view = &screen.view;
        self.track_progress(view);
        let is_threatened = !view.marks.is_empty() || in_cloud(view, screen.here());
        let can_finish = view
            .creatures
            .iter()
            .any(|one| will_wake(one) && position(one).within(FINISHING_RANGE, screen.here()));
        if !is_threatened
            && !can_finish
            && (hunters(view).next().is_none() || self.is_disengaging(view))
        {
            return self.break_stalemate(screen);
        }
        let mut options = self.step_options(screen);
        options.extend(move_options(view, fight_style));
        options.extend(item_options(view, fight_style));
        let cannons = view
            .creatures
            .iter()
            .filter(|one| one.seizable && position(one).steps_to(screen.here()) == 1);
        options.extend(cannons.map(|cannon| (2 * KILL, travel_to(position(cannon)))));
        if let Some(step) = self.step_to_planted(screen) {
            let ends = if is_clear(view, step) { step } else { screen.here() };
            let gain = 3 * KILL + position_score(view, ends) - dodge_cost(view, step);
            options.push((gain, Action::Move { dir: screen.here().facing(step) }));
        }
        if !self.is_disengaging(view) {
            let preferred_target = preferred_target(screen, true).map(position);
            for (gain, action) in &mut options {
                if matches!(*action, Action::Perform { x, y, .. } if preferred_target == Some(Pos::new(x, y)))
                {
                    *gain += self.urgency();
                }
            }
        }
        let best = least_harmful(screen, &options)?;
        let slip =
            (slips && view.player.incoming > 0).then(|| wrong_answer(screen, &options, &best));
        Some(slip.flatten().unwrap_or(best))
    }

    fn track_progress(&mut self, view: &Snapshot) {
        self.idle_turns += i32::from(view.player.hunted);
        self.hunted_turns += i32::from(view.player.hunted);
        let ground = view.map.terrain.iter().filter(|&&tile| tile != 0).count();
        let progress = ground + view.things.last().map_or(0, |thing| thing.id as usize);
        let biggest = hunters(view).max_by_key(|one| one.max_health);
        self.guardian_at = biggest.filter(|one| one.guardian).map(position).or(self.guardian_at);
        self.planted.retain(|at| view.map.visible[(at.y * view.map.width + at.x) as usize] == 0);
        self.planted.extend(view.creatures.iter().filter(|one| is_planted(one)).map(position));
        let is_deeper = biggest.is_some_and(|one| {
            let deepest = self.deepest_wounds.entry(one.id).or_default();
            let before = *deepest;
            *deepest = before.max(one.max_health - one.health);
            *deepest > before
        });
        let is_endless = self.deepest_wounds.len() > MOST_FOES;
        if progress > self.progress || is_deeper && !is_endless && self.idle_turns < PATIENCE * 4 {
            (self.progress, self.idle_turns) = (progress.max(self.progress), 0);
        }
    }

    /// Whether the bot has given up on a stalled fight for now, and is exploring on.
    fn is_disengaging(&self, view: &Snapshot) -> bool {
        self.idle_turns / (PATIENCE * 4) % 2 == 1 && !hunters(view).any(|one| one.guardian)
    }

    /// When the bot keeps losing sight of a guardian that cannot move, it rests and then goes to
    /// where the guardian stood.
    fn break_stalemate(&self, screen: &Screen) -> Option<Action> {
        let view = &screen.view;
        if self.idle_turns <= STALEMATE || !view.player.hunted || hunters(view).next().is_some() {
            return None;
        }
        if view.player.stamina + 2 < view.player.max_stamina {
            return Some(Action::Wait);
        }
        self.guardian_at.map(travel_to).filter(|walk| screen.preview(walk).is_some())
    }

    /// A step towards the nearest egg sac or root, or into it.
    fn step_to_planted(&self, screen: &Screen) -> Option<Pos> {
        let here = screen.here();
        let &nearest = self.planted.iter().min_by_key(|at| at.steps_to(here))?;
        if nearest.steps_to(here) == 1 {
            return Some(nearest);
        }
        screen.preview(&travel_to(nearest))?.path.first().copied()
    }

    /// A bonus for closing in and attacking, which grows as the fight stalls.
    fn urgency(&self) -> i32 {
        (self.idle_turns - PATIENCE * 4).max(0) * 2
    }

    fn step_options(&self, screen: &Screen) -> Vec<(i32, Action)> {
        let (view, here) = (&screen.view, screen.here());
        let rest = match view.player.max_stamina - view.player.stamina {
            // With too little to dodge and stay awake, the next blow would have to be taken.
            _ if view.player.stamina <= 2 => 2 * PASSING_OUT / 3,
            0..=2 => 0,
            3..=4 => 2 * STAMINA,
            _ => 6 * STAMINA,
        };
        let onward = || screen.preview(&Action::Explore)?.path.first().copied();
        let towards = if self.is_disengaging(view) { onward() } else { self.closing_step(screen) };
        let steps = Dir::ALL.into_iter().filter(|&dir| is_clear(view, here.step(dir))).map(|dir| {
            let to = here.step(dir);
            let closing = if towards == Some(to) { 3 * STAMINA + self.urgency() } else { -1 };
            (closing + position_score(view, to) - dodge_cost(view, to), Action::Move { dir })
        });
        [(rest + position_score(view, here), Action::Wait)].into_iter().chain(steps).collect()
    }

    /// A step towards a hunter. Waiting for one earns nothing, unless it has yet to swoop.
    fn closing_step(&self, screen: &Screen) -> Option<Pos> {
        let (view, here) = (&screen.view, screen.here());
        let nearest = preferred_target(screen, self.urgency() > 0)?;
        // The way round a cloud can lose sight of it and turn back, so in the end it goes through.
        if self.hunted_turns > LONGEST_HUNT && !view.clouds.is_empty() {
            return Some(here.step(here.facing(position(nearest))));
        }
        let is_worth_it = self.idle_turns > PATIENCE || !nearest.airborne;
        let wants = is_worth_it && view.player.stamina >= view.player.max_stamina.min(3);
        wants.then(|| screen.preview(&travel_to(position(nearest))))??.path.first().copied()
    }
}

/// Returns the best option once its harm is counted, and the first of equals. A preview is slow, so
/// none is asked for an option that could not win even unharmed.
fn least_harmful(screen: &Screen, options: &[(i32, Action)]) -> Option<Action> {
    let mut ranked: Vec<_> = (options.iter().cloned().enumerate())
        .map(|(order, (gain, action))| ((gain, Reverse(order)), action))
        .collect();
    ranked.sort_by_key(|&(rank, _)| Reverse(rank));
    let mut best = None;
    for ((gain, order), action) in ranked {
        let beats_best = |score| best.as_ref().is_none_or(|(rank, _)| (score, order) > *rank);
        if !beats_best(gain) {
            break;
        }
        let Some(Preview { harm, .. }) = screen.preview(&action) else { continue };
        let is_fatal = harm >= screen.view.player.health && !matches!(action, Action::Use { .. });
        let score = gain - harm * HEALTH - if is_fatal { FATAL } else { 0 };
        if beats_best(score) {
            best = Some(((score, order), action));
        }
    }
    best.map(|(_, action)| action)
}

/// The most tempting answer that costs more health than the best, such as one more strike, or a
/// step under a second blow. It is never one that the game would warn of.
fn wrong_answer(screen: &Screen, options: &[(i32, Action)], best: &Action) -> Option<Action> {
    let least_harm = screen.preview(best)?.harm;
    let is_wrong =
        |action| screen.preview(action).is_some_and(|way| way.harm > least_harm && !way.warned);
    let wrong = options.iter().filter(|(_, action)| is_wrong(action));
    wrong.max_by_key(|(gain, _)| gain).map(|(_, action)| action.clone())
}

/// The nearest creature that can be hit, or the biggest if killing the nearest has proved
/// `endless`.
fn preferred_target<'a>(screen: &'a Screen, endless: bool) -> Option<&'a CreatureView> {
    let foes =
        screen.view.creatures.iter().filter(|one| one.mind == MindView::Hunting || will_wake(one));
    foes.min_by_key(|one| {
        (
            one.airborne,
            if endless { -one.max_health } else { 0 },
            position(one).steps_to(screen.here()),
        )
    })
}

/// Whether it is unconscious with a countdown. One that has fainted has none, and is left alone.
fn will_wake(creature: &CreatureView) -> bool {
    creature.tags.iter().any(|tag| tag.id == "unconscious" && tag.turns.is_some())
}

/// Whether its card says to deal with it before the guardian that put it there.
fn is_planted(creature: &CreatureView) -> bool {
    ["egg_sac", "king_root"].contains(&creature.monster.as_str())
}

pub fn hunters(view: &Snapshot) -> impl Iterator<Item = &CreatureView> {
    view.creatures.iter().filter(|one| one.mind == MindView::Hunting)
}

pub fn is_clear(view: &Snapshot, at: Pos) -> bool {
    let mut things = view.things.iter().filter(|thing| Pos::new(thing.x, thing.y) == at);
    view.creatures.iter().all(|one| position(one) != at)
        && things.all(|thing| !thing.blocks && (thing.kind != ThingKind::Trap || thing.done))
}

pub fn terrain(view: &Snapshot, at: Pos) -> Terrain {
    let byte = view.map.terrain.get((at.y * view.map.width + at.x) as usize);
    byte.and_then(|&byte| Terrain::from_byte(byte)).unwrap_or(Terrain::Rock)
}

fn in_cloud(view: &Snapshot, at: Pos) -> bool {
    view.clouds.iter().any(|cloud| cloud.harmful && Pos::new(cloud.x, cloud.y) == at)
}
