//! Judges a side branch by its sign, and finds the way into it.

use hollowpack::game::{Action, Answer, Journal, Query, Snapshot, ThingKind};
use hollowpack::grid::Pos;
use hollowpack::terrain::Terrain;

use super::fighting::terrain;
use super::inventory::health_percent;
use super::{Screen, place};

/// Side branches are left alone below this share of health, counting food.
const BRANCH_HEALTH_PERCENT: i32 = 70;
/// Each guard on a sign raises that share by this much, and each gem takes some of the rise back.
const GUARD_PERCENT: i32 = 25;
const GEM_PERCENT: i32 = 25;
/// A sign stands within this many tiles of its branch's mouth.
const SIGN_RANGE: i32 = 3;

pub fn signs(view: &Snapshot) -> impl Iterator<Item = Pos> {
    view.things.iter().filter(|thing| thing.kind == ThingKind::Sign).map(place)
}

pub fn is_worth_entering(screen: &Screen, Pos { x, y }: Pos) -> bool {
    let Ok(Answer::Examine { entries }) = screen.read(&Query::Examine { x, y }) else {
        return false;
    };
    let text: String = entries.into_iter().flat_map(|entry| entry.lines).collect();
    health_percent(&screen.view) >= health_needed(&text)
}

fn health_needed(sign: &str) -> i32 {
    let number_before = |noun: &str| {
        let (before, _) = sign.split_once(noun)?;
        before.rsplit(' ').next()?.parse::<i32>().ok()
    };
    let guards = number_before(" creatures").unwrap_or(0);
    let gems = number_before(" gem").unwrap_or(0);
    BRANCH_HEALTH_PERCENT + (guards * GUARD_PERCENT - gems * GEM_PERCENT).max(0)
}

/// The mouth of a sign's branch, if the journal still lists it as a loose end.
pub fn mouth(screen: &Screen, sign: Pos) -> Option<Pos> {
    let Ok(Answer::Journal(Journal { threads, .. })) = screen.read(&Query::Journal) else {
        return None;
    };
    let mouths = threads.iter().filter_map(|thread| match (thread.kind, &thread.travel) {
        (ThingKind::Sign, &Action::Travel { x, y }) => Some(Pos::new(x, y)),
        _ => None,
    });
    mouths.filter(|&at| sign.within(SIGN_RANGE, at)).min_by_key(|at| at.steps_to(sign))
}

/// The sign nearest to a strongbox that lies on the low ground which a valve floods.
pub fn sign_of_the_low_ground(view: &Snapshot) -> Option<Pos> {
    let boxes = view.things.iter().filter(|one| one.kind == ThingKind::Strongbox && !one.done);
    let treasure = boxes.map(place).find(|&at| terrain(view, at) == Terrain::Shallows)?;
    signs(view).min_by_key(|sign| sign.steps_to(treasure))
}

#[cfg(test)]
mod tests {
    use hollowpack::content::Content;

    use super::*;

    #[test]
    fn guards_on_a_sign_call_for_more_health_and_gems_for_less() {
        let content = Content::builtin();
        let sentence = |key| content.words.get(key).unwrap();
        let guards = sentence("sign.guards").replace("{count}", "4");
        let gems = sentence("sign.gems").replace("{count}", "1").replace("{gem|gems}", "gem");
        let needed = ["", &format!("{guards} {gems}"), &guards].map(health_needed);
        assert!(needed[0] < needed[1] && needed[1] < needed[2], "{needed:?}");
    }
}
