//! Chooses an action in a fight. Each option is scored from what the screen shows, looking one turn
//! ahead, and the best is taken once its previewed harm is subtracted.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use hollowpack::content::Gear;
use hollowpack::game::{
    Action, CreatureView, ItemRole, Mark, MindView, MoveTarget, MoveView, Snapshot, ThingKind,
};
use hollowpack::grid::{Cell, Dir, Pos};
use hollowpack::terrain::Terrain;

use super::{FightStyle, Preview, Screen, position, travel_to};

// These are the weights of the score, each for one point or one occurrence.
const HEALTH: i32 = 30;
const DAMAGE_DEALT: i32 = 8;
const KILL: i32 = 25;
const STAMINA: i32 = 3;
const WEAR: i32 = 5;
const ITEM_SPENT: i32 = 22;
const PASSING_OUT: i32 = 90;
const FATAL: i32 = 10_000;

/// How far the bot looks for a way out of a harmful element.
const WIDEST_CLOUD: i32 = 3;
/// After this many turns with nothing achieved the bot closes in. After four times as many it tries
/// walking on, and from then on it does each in turn, ever more boldly.
const PATIENCE: i32 = 4;
const STALEMATE: i32 = 16 * PATIENCE;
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
}

impl Fight {
    pub fn next(&mut self, screen: &Screen, fight_style: FightStyle) -> Option<Action> {
        let view = &screen.view;
        self.track_progress(view);
        let is_threatened = !view.marks.is_empty() || in_cloud(view, screen.here());
        let can_finish = view
            .creatures
            .iter()
            .any(|one| one.unconscious && position(one).within(1, screen.here()));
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
        if !self.is_disengaging(view) {
            let preferred_target = preferred_target(screen, true).map(position);
            for (gain, action) in &mut options {
                if matches!(*action, Action::Perform { x, y, .. } if preferred_target == Some(Pos::new(x, y)))
                {
                    *gain += self.urgency();
                }
            }
        }
        least_harmful(screen, options)
    }

    fn track_progress(&mut self, view: &Snapshot) {
        self.idle_turns += i32::from(view.player.hunted);
        self.hunted_turns += i32::from(view.player.hunted);
        let ground = view.map.terrain.iter().filter(|&&tile| tile != 0).count();
        let progress = ground + view.things.last().map_or(0, |thing| thing.id as usize);
        let biggest = hunters(view).max_by_key(|one| one.max_health);
        self.guardian_at = biggest.filter(|one| one.guardian).map(position).or(self.guardian_at);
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

    /// A bonus for closing in and attacking, which grows as the fight stalls.
    fn urgency(&self) -> i32 {
        (self.idle_turns - PATIENCE * 4).max(0) * 2
    }

    fn step_options(&self, screen: &Screen) -> Vec<(i32, Action)> {
        let (view, here) = (&screen.view, screen.here());
        let rest = match view.player.max_stamina - view.player.stamina {
            0 => 0,
            1..=5 => 2 * STAMINA,
            _ => 4 * STAMINA,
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

    /// A step towards a hunter that is busy, helpless, or will not come.
    fn closing_step(&self, screen: &Screen) -> Option<Pos> {
        let (view, here) = (&screen.view, screen.here());
        let nearest = preferred_target(screen, self.urgency() > 0)?;
        // The way round a cloud can lose sight of it and turn back, so in the end it goes through.
        if self.hunted_turns > LONGEST_HUNT && !view.clouds.is_empty() {
            return Some(here.step(here.facing(position(nearest))));
        }
        let is_worth_it = self.idle_turns > PATIENCE
            || nearest.intent.is_some()
            || position(nearest).steps_to(here) == 2 && !nearest.airborne;
        let wants = is_worth_it && view.player.stamina >= view.player.max_stamina.min(4);
        wants.then(|| screen.preview(&travel_to(position(nearest))))??.path.first().copied()
    }
}

/// Returns the best option once its harm is counted, and the first of equals. A preview is slow, so
/// none is asked for an option that could not win even unharmed.
fn least_harmful(screen: &Screen, options: Vec<(i32, Action)>) -> Option<Action> {
    let mut ranked: Vec<_> = (options.into_iter().enumerate())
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

/// The nearest creature that can be hit, or the biggest if killing the nearest has proved
/// `endless`.
fn preferred_target<'a>(screen: &'a Screen, endless: bool) -> Option<&'a CreatureView> {
    let foes =
        screen.view.creatures.iter().filter(|one| one.mind == MindView::Hunting || one.unconscious);
    foes.min_by_key(|one| {
        (
            one.airborne,
            if endless { -one.max_health } else { 0 },
            position(one).steps_to(screen.here()),
        )
    })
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

/// Scores ending the turn on `at`, by what that means for later turns.
fn position_score(view: &Snapshot, at: Pos) -> i32 {
    let is_too_deep = |mark: &&Mark| {
        let escapes = |to: Pos| !mark.tiles.contains(&to) && terrain(view, to).is_walkable();
        let mut ways = at.disc(mark.turns - 1).filter(|to| to.steps_to(at) < mark.turns);
        mark.turns > 1 && !mark.follows && mark.tiles.contains(&at) && !ways.any(escapes)
    };
    let trapped: i32 =
        view.marks.iter().filter(is_too_deep).map(|mark| mark.damage * HEALTH / 2).sum();
    let beside = hunters(view).filter(|one| position(one).steps_to(at) == 1).count() as i32;
    let in_reach = if view.marks.is_empty() { 0 } else { beside.min(2 - beside) * STAMINA };
    in_reach - trapped - steps_to_clear_air(view, at) * HEALTH / 2
}

fn steps_to_clear_air(view: &Snapshot, at: Pos) -> i32 {
    if !in_cloud(view, at) {
        return 0;
    }
    let is_way_out = |&to: &Pos| terrain(view, to).is_walkable() && !in_cloud(view, to);
    let ways = at.disc(WIDEST_CLOUD).filter(is_way_out);
    ways.map(|to| to.steps_to(at)).min().unwrap_or(2 * WIDEST_CLOUD)
}

fn dodge_cost(view: &Snapshot, to: Pos) -> i32 {
    let dodge = view.moves.iter().find(|one| one.id == "dodge");
    let dodge =
        dodge.filter(|one| one.targets.iter().any(|target| Pos::new(target.x, target.y) == to));
    dodge.map_or(0, |dodge| stamina_cost(view, dodge.stamina))
}

/// Stamina costs more as it runs out, because what is left must pay for the next defence.
fn stamina_cost(view: &Snapshot, stamina: i32) -> i32 {
    match view.player.stamina - stamina - view.player.power.burn {
        _ if stamina == 0 => 0,
        ..=0 => PASSING_OUT,
        1..=2 => stamina * STAMINA + 22,
        _ => stamina * STAMINA,
    }
}

fn move_options(view: &Snapshot, fight_style: FightStyle) -> Vec<(i32, Action)> {
    let here = Pos::new(view.player.x, view.player.y);
    let mut options = vec![];
    for one in view.moves.iter().filter(|one| fight_style == FightStyle::All || one.id == "strike")
    {
        let cost = stamina_cost(view, one.stamina);
        if let Some(action) = &one.action {
            options.extend(
                unaimed_move_score(view, one)
                    .map(|gain| (gain + position_score(view, here) - cost, action.clone())),
            );
        }
        for target in &one.targets {
            options.extend(
                aimed_move_score(view, one, target)
                    .map(|gain| (gain - cost, target.action.clone())),
            );
        }
    }
    options
}

fn damage_score(creature: &CreatureView, damage: i32) -> i32 {
    damage.min(creature.health) * DAMAGE_DEALT + if damage >= creature.health { KILL } else { 0 }
}

/// A knock-out is nearly a kill, so each point of stamina is worth its share of one.
fn drain_score(creature: &CreatureView, stamina: i32) -> i32 {
    let whole = damage_score(
        creature,
        if creature.guardian { creature.health / 3 } else { creature.health },
    );
    if creature.unconscious {
        0
    } else {
        whole * stamina.min(creature.stamina) / (creature.stamina + 2)
    }
}

fn unaimed_move_score(view: &Snapshot, one: &MoveView) -> Option<i32> {
    let here = Pos::new(view.player.x, view.player.y);
    let blows = view.marks.iter().filter(|mark| mark.turns == 1 && mark.tiles.contains(&here));
    let attackers =
        blows.filter_map(|mark| view.creatures.iter().find(|one| Some(one.id) == mark.by));
    let gains: Vec<i32> = match (one.id.as_str(), one.wears) {
        ("block", Some(Gear::Weapon)) => {
            attackers.map(|foe| drain_score(foe, 2) - 4 * WEAR).collect()
        }
        ("block", _) => attackers.map(|foe| drain_score(foe, 2) - WEAR).collect(),
        ("parry", _) => attackers
            .filter(|&foe| position(foe).within(1, here))
            .map(|foe| drain_score(foe, 4))
            .collect(),
        ("sweep", _) => {
            let reached =
                hunters(view).filter(|foe| position(foe).within(1, here) && !foe.airborne);
            reached.map(|foe| damage_score(foe, foe.strike)).collect()
        }
        ("land", _) if view.marks.is_empty() => vec![KILL],
        _ => vec![],
    };
    (!gains.is_empty()).then(|| gains.iter().sum())
}

fn aimed_move_score(view: &Snapshot, one: &MoveView, target: &MoveTarget) -> Option<i32> {
    let (here, at) = (Pos::new(view.player.x, view.player.y), Pos::new(target.x, target.y));
    if one.id == "vault" {
        return is_clear(view, at).then(|| position_score(view, at) - 2);
    }
    let foe = view.creatures.iter().find(|one| position(one) == at)?;
    let (dealt, behind) = (damage_score(foe, target.damage), terrain(view, at + (at - here)));
    let (gain, ends) = match one.id.as_str() {
        _ if foe.mind != MindView::Hunting && !foe.unconscious => return None,
        "shove" if behind.is_solid() => (drain_score(foe, 3) + DAMAGE_DEALT, here),
        "shove" if !behind.is_walkable() && !foe.guardian => {
            (damage_score(foe, foe.health) / 2, here)
        }
        "shove" => (0, here),
        "reverse" => (0, at),
        "throw" => (dealt - ITEM_SPENT, here),
        "pommel" => (dealt + drain_score(foe, 2), here),
        "smash" => (dealt - 3 * WEAR, here),
        _ if target.damage == 0 => return None,
        "lunge" => (dealt + 2 * STAMINA, here.step(here.facing(at))),
        _ => (dealt + 2 * STAMINA, here),
    };
    Some(gain + position_score(view, ends))
}

/// Scores eating at low health, wielding a spare weapon, drinking, and using or breaking an
/// Artifact.
fn item_options(view: &Snapshot, fight_style: FightStyle) -> Vec<(i32, Action)> {
    let player = &view.player;
    let staying = position_score(view, Pos::new(player.x, player.y));
    let slots = view.pack.items.iter().enumerate();
    let mut options: Vec<_> = (slots.filter_map(|(slot, item)| {
        let gain = match item.role {
            ItemRole::Food if player.health * 2 <= player.max_health => {
                let survives = player.health + item.heals? > player.incoming;
                item.heals? * HEALTH / 4 - if survives { 0 } else { FATAL }
            }
            ItemRole::Weapon if player.weapon.is_none() => item.damage? * DAMAGE_DEALT,
            ItemRole::Draught
                if fight_style == FightStyle::All && player.incoming < player.health =>
            {
                let is_tonic = item.id == "bitter_tonic" && player.stamina <= 2;
                if is_tonic { 2 * ITEM_SPENT } else { -3 * ITEM_SPENT }
            }
            _ => return None,
        };
        let dies = item.role == ItemRole::Weapon && player.incoming >= player.health;
        Some((gain + staying - if dies { FATAL } else { 0 }, Action::Use { slot }))
    }))
    .collect();
    if fight_style == FightStyle::All {
        let is_serious = hunters(view).map(|one| one.health).sum::<i32>() > 2 * DAMAGE_DEALT;
        let powers =
            view.artifacts.iter().filter_map(super::artifacts::invocation).filter(|_| is_serious);
        let lent = view.lent.iter().map(|one| one.order.action.clone());
        options.extend(powers.chain(lent).map(|action| (2 * KILL + staying, action)));
    }
    if fight_style == FightStyle::All && player.incoming >= player.health {
        options.extend(
            (0..view.artifacts.len()).map(|index| (-FATAL / 10, Action::BreakArtifact { index })),
        );
    }
    options
}

#[cfg(test)]
mod tests {
    use hollowpack::dice::Seed;
    use hollowpack::game::{CloudView, Run};

    use super::*;

    /// A run in which Explore has just come within sight of a creature that can be walked to.
    fn run_at_a_creature() -> Run {
        let mut runs =
            (1..20).map(|seed| Run::new(Seed::new(&seed.to_string()).unwrap(), 1).unwrap());
        let walk = |mut run: Run| {
            let sees_one = |_| {
                _ = run.step(&Action::Explore);
                let screen = Screen { view: run.snapshot(), is_walking: false, run: &run };
                let creature = screen.view.creatures.first();
                creature.is_some_and(|one| screen.preview(&travel_to(position(one))).is_some())
            };
            (0..100).any(sees_one).then_some(run)
        };
        runs.find_map(walk).unwrap()
    }

    /// The run's screen, as it would be if that creature were hunting.
    fn hunted(run: &Run) -> Screen<'_> {
        let mut view = run.snapshot();
        view.creatures.truncate(1);
        (view.creatures[0].mind, view.player.hunted) = (MindView::Hunting, true);
        Screen { view, is_walking: false, run }
    }

    #[test]
    fn it_leaves_a_summoner_whose_creatures_keep_coming_to_be_wounded() {
        let (run, mut fight) = (run_at_a_creature(), Fight::default());
        let mut view = hunted(&run).view;
        view.creatures[0].health -= 1;
        let leaves_after = (0..2 * MOST_FOES).position(|_| {
            view.creatures[0].id += 1;
            fight.track_progress(&view);
            fight.is_disengaging(&view)
        });
        assert!(leaves_after > Some(MOST_FOES), "{leaves_after:?}");
    }

    #[test]
    fn out_of_a_rooted_guardians_sight_it_rests_and_returns() {
        let (run, mut fight) = (run_at_a_creature(), Fight::default());
        let mut screen = hunted(&run);
        screen.view.creatures[0].guardian = true;
        fight.track_progress(&screen.view);
        let guardian = position(&screen.view.creatures.remove(0));
        (0..=STALEMATE).for_each(|_| fight.track_progress(&screen.view));

        screen.view.player.stamina = 1;
        assert_eq!(fight.next(&screen, FightStyle::All), Some(Action::Wait));
        screen.view.player.stamina = screen.view.player.max_stamina;
        assert_eq!(fight.next(&screen, FightStyle::All), Some(travel_to(guardian)));
    }

    #[test]
    fn after_a_long_hunt_it_goes_straight_through_a_fouled_way() {
        let run = run_at_a_creature();
        let mut screen = hunted(&run);
        let ahead = screen.here().step(screen.here().facing(position(&screen.view.creatures[0])));
        let (figure, Pos { x, y }) = (screen.view.creatures[0].figure.clone(), ahead);
        screen.view.clouds.push(CloudView {
            id: "gas".into(),
            figure,
            x,
            y,
            turns: 9,
            harmful: true,
        });
        screen.view.player.stamina = 1;

        assert_eq!(Fight::default().closing_step(&screen), None);
        let weary = Fight { hunted_turns: LONGEST_HUNT + 1, ..Fight::default() };
        assert_eq!(weary.closing_step(&screen), Some(ahead));
    }
}
