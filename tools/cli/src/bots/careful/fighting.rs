//! Scores each answer to a fight by what the screen shows, one turn ahead.

use hollowpack::game::{Action, CreatureView, MindView, MoveTarget, MoveView, Snapshot, ThingKind};
use hollowpack::grid::{Dir, Pos};

use super::{Screen, travel_to};

/// What each thing is worth, against the others.
const HEALTH: i32 = 30;
const DAMAGE_DEALT: i32 = 8;
const KILL: i32 = 25;
const STAMINA: i32 = 3;
const WEAR: i32 = 5;
const MISSILE: i32 = 22;
const FAINT: i32 = 90;
/// After this many turns with no blood drawn the bot closes in, and after twice as many it walks on.
const PATIENCE: u32 = 5;

#[derive(Default)]
pub struct Fight {
    enemy_health: i32,
    quiet_turns: u32,
}

impl Fight {
    pub fn answer(&mut self, screen: &Screen) -> Option<Action> {
        let view = &screen.view;
        let enemy_health = view.creatures.iter().map(|one| one.max_health - one.health).sum();
        let is_news = enemy_health > self.enemy_health || !view.player.hunted;
        self.quiet_turns = if is_news { 0 } else { self.quiet_turns + 1 };
        self.enemy_health = enemy_health;
        let is_close = |one: &CreatureView| {
            one.mind == MindView::Hunting && place(one).within(1, screen.here())
        };
        let is_pressed = !view.marks.is_empty() || view.creatures.iter().any(is_close);
        if !view.player.hunted || (!is_pressed && self.quiet_turns > PATIENCE * 4) {
            return None;
        }
        let mut options = self.options(screen);
        options.sort_by_key(|(score, _)| -score);
        let is_safe = |action: &Action| screen.preview(action).is_some_and(|(_, warned)| !warned);
        let best = options.iter().take(4).find(|(_, action)| is_safe(action));
        let last_resort =
            || panic_button(view).filter(|_| view.player.incoming >= view.player.health);
        let best = best.map(|(_, action)| action.clone()).or_else(last_resort);
        best.or_else(|| Some(options.first()?.1.clone()))
    }

    fn options(&self, screen: &Screen) -> Vec<(i32, Action)> {
        let (view, here) = (&screen.view, screen.here());
        let staying = -danger(view, here, None);
        let rest = if view.player.stamina < view.player.max_stamina { 2 * STAMINA } else { 0 };
        let mut options = vec![(staying + rest, Action::Wait)];
        let towards = self.closing_step(screen);
        for dir in Dir::ALL {
            let to = here.step(dir);
            if screen.offers(&Action::Move { dir }) && is_clear(view, to) {
                let closing = if towards == Some(to) { 3 * STAMINA } else { -1 };
                let score = closing - danger(view, to, None) - dodging(view, to) + reach(view, to);
                options.push((score, Action::Move { dir }));
            }
        }
        for player_move in &view.moves {
            let cost = exertion(view, player_move.stamina);
            if let Some(action) = &player_move.action {
                options.push((blocking(view, here) - cost, action.clone()));
            }
            for target in &player_move.targets {
                options.extend(
                    aimed(view, player_move, target)
                        .map(|gain| (gain - cost, target.action.clone())),
                );
            }
        }
        if let Some(slot) =
            view.pack.best_meal.filter(|_| view.player.health * 2 <= view.player.max_health)
        {
            let heals = view.pack.items[slot].heals.unwrap_or(0);
            options.push((staying + heals * HEALTH / 4, Action::Use { slot }));
        }
        options.retain(|(_, action)| screen.offers(action));
        options
    }

    /// A step towards a hunter that is helpless, or that will not come.
    fn closing_step(&self, screen: &Screen) -> Option<Pos> {
        let hunters = screen.view.creatures.iter().filter(|one| one.mind == MindView::Hunting);
        let nearest = hunters.min_by_key(|one| place(one).steps_to(screen.here()))?;
        let is_busy = screen.view.marks.iter().any(|mark| mark.by == Some(nearest.id));
        let is_worth_it =
            self.quiet_turns > PATIENCE || is_busy || place(nearest).steps_to(screen.here()) == 2;
        let has_breath = screen.view.player.stamina > 3;
        let (path, _) =
            (is_worth_it && has_breath).then(|| screen.preview(&travel_to(place(nearest))))??;
        path.first().copied()
    }
}

fn place(creature: &CreatureView) -> Pos {
    Pos::new(creature.x, creature.y)
}

fn is_clear(view: &Snapshot, at: Pos) -> bool {
    let mut things = view.things.iter().filter(|thing| Pos::new(thing.x, thing.y) == at);
    view.creatures.iter().all(|one| place(one) != at)
        && things.all(|thing| !thing.blocks && (thing.kind != ThingKind::Trap || thing.done))
}

/// The cost of ending the turn on `at`, leaving out the blow of a creature that has been `stopped`.
fn danger(view: &Snapshot, at: Pos, stopped: Option<u32>) -> i32 {
    let marks = view.marks.iter().filter(|mark| mark.by.is_none() || mark.by != stopped);
    let landing = marks.filter(|mark| mark.follows || mark.tiles.contains(&at)).map(|mark| {
        let escapes = |to: &Pos| !mark.tiles.contains(to);
        match mark.turns {
            1 => mark.damage * HEALTH,
            // Deep inside a wide mark, one step will not be enough.
            2 if !mark.follows && !at.neighbours().iter().any(escapes) => mark.damage * HEALTH / 2,
            _ => 0,
        }
    });
    landing.sum()
}

/// Ending next to a creature means a strike next turn.
fn reach(view: &Snapshot, at: Pos) -> i32 {
    let beside = view.creatures.iter().filter(|one| place(one).steps_to(at) == 1).count();
    if beside == 1 && !view.marks.is_empty() { STAMINA } else { 0 }
}

fn dodging(view: &Snapshot, to: Pos) -> i32 {
    let dodge = view.moves.iter().find(|one| one.id == "dodge");
    let dodge =
        dodge.filter(|one| one.targets.iter().any(|target| Pos::new(target.x, target.y) == to));
    dodge.map_or(0, |dodge| exertion(view, dodge.stamina))
}

/// Stamina grows dearer as it runs out: what is left must pay for the next dodge.
fn exertion(view: &Snapshot, stamina: i32) -> i32 {
    match view.player.stamina - stamina {
        _ if stamina == 0 => 0,
        ..=0 => FAINT,
        1..=2 => stamina * STAMINA + 22,
        _ => stamina * STAMINA,
    }
}

fn blocking(view: &Snapshot, here: Pos) -> i32 {
    let blows = view.marks.iter().filter(|mark| mark.turns == 1 && mark.tiles.contains(&here));
    let costs = blows.map(|mark| match (&view.player.shield, &view.player.weapon) {
        (Some(_), _) => WEAR,
        (None, Some(_)) => 4 * WEAR,
        (None, None) => (mark.damage + 1) / 2 * HEALTH,
    });
    -costs.sum::<i32>()
}

fn aimed(view: &Snapshot, player_move: &MoveView, target: &MoveTarget) -> Option<i32> {
    let (here, at) = (Pos::new(view.player.x, view.player.y), Pos::new(target.x, target.y));
    let creature = view.creatures.iter().find(|one| place(one) == at)?;
    let kills = target.damage >= creature.health;
    let dealt = target.damage.min(creature.health) * DAMAGE_DEALT + if kills { KILL } else { 0 };
    let (gain, stops) = match player_move.id.as_str() {
        "shove" if is_a_drop(view, at + (at - here)) => {
            (creature.health * DAMAGE_DEALT + KILL, true)
        }
        "shove" => (0, true),
        "throw" => (dealt - MISSILE, kills),
        _ if target.damage == 0 => return None,
        _ => (dealt + 2 * STAMINA, kills),
    };
    Some(gain - danger(view, here, stops.then_some(creature.id)))
}

fn is_a_drop(view: &Snapshot, at: Pos) -> bool {
    use hollowpack::grid::Cell;
    let terrain = view.map.terrain.get((at.y * view.map.width + at.x) as usize);
    let terrain = terrain.and_then(|&byte| hollowpack::sheet::Terrain::from_byte(byte));
    terrain.is_some_and(|terrain| !terrain.is_walkable() && !terrain.is_solid())
}

fn panic_button(view: &Snapshot) -> Option<Action> {
    let mut actions = view.actions.iter().map(|choice| &choice.action);
    actions.find(|action| matches!(action, Action::BreakArtifact { .. })).cloned()
}
