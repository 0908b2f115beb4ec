//! Where to go when nothing is attacking.

use hollowpack::game::{Action, Answer, Query, ThingKind};
use hollowpack::grid::Pos;

use super::{Screen, travel_to};

/// Side branches are left alone below this share of health, counting the food in the pack.
const BOLD_PERCENT: i32 = 70;
const LONGEST_ERRAND: u32 = 300;

#[derive(Default)]
pub struct Errands {
    current: Option<(Pos, u32)>,
    tried: Vec<Pos>,
}

impl Errands {
    pub fn next(&mut self, screen: &Screen) -> Action {
        if self.current.is_none() {
            self.current = self.pick(screen).map(|target| (target, 0));
        }
        if let Some((target, steps)) = self.current.take()
            && target != screen.here()
            && steps < LONGEST_ERRAND
            && let Some((path, _)) = screen.preview(&travel_to(target))
        {
            self.current = (path.len() > 1).then_some((target, steps + 1));
            return clearing_the_way(screen, &path).unwrap_or(travel_to(target));
        }
        match screen.preview(&Action::Explore) {
            Some((path, _)) if !path.is_empty() => Action::Explore,
            _ if screen.offers(&Action::Descend) => Action::Descend,
            // Explore will not attack, so it has stopped at a keeper or at something in its way.
            _ => adjacent_creature(screen).map_or(Action::Wait, travel_to),
        }
    }

    /// A side branch close by or an alcove that can be opened, each tried once.
    fn pick(&mut self, screen: &Screen) -> Option<Pos> {
        let view = &screen.view;
        let near = |x, y| screen.here().within(2, Pos::new(x, y));
        let at_a_sign =
            view.things.iter().any(|thing| thing.kind == ThingKind::Sign && near(thing.x, thing.y));
        let has_bone_key = view.keys.iter().any(|key| key.emblem.is_none());
        if !at_a_sign && !has_bone_key {
            return None;
        }
        let is_bold = super::kit::reserves(view) * 100 >= view.player.max_health * BOLD_PERCENT;
        let Ok(Answer::Journal { threads, .. }) = screen.read(&Query::Journal) else { return None };
        let target = threads.iter().find_map(|thread| {
            let Action::Travel { x, y } = thread.travel else { return None };
            let wanted = match thread.kind {
                ThingKind::Sign => is_bold && screen.here().within(5, Pos::new(x, y)),
                ThingKind::Bars => has_bone_key && screen.here().within(8, Pos::new(x, y)),
                _ => false,
            };
            Some(Pos::new(x, y)).filter(|at| wanted && !self.tried.contains(at))
        })?;
        self.tried.push(target);
        Some(target)
    }
}

fn clearing_the_way(screen: &Screen, path: &[Pos]) -> Option<Action> {
    let next = *path.first()?;
    screen.view.creatures.iter().any(|one| Pos::new(one.x, one.y) == next).then(|| travel_to(next))
}

fn adjacent_creature(screen: &Screen) -> Option<Pos> {
    let creatures = screen.view.creatures.iter().map(|creature| Pos::new(creature.x, creature.y));
    creatures
        .filter(|at| at.steps_to(screen.here()) == 1)
        .find(|&at| screen.preview(&travel_to(at)).is_some())
}
