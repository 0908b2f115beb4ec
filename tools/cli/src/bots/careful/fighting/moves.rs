//! Scores each use of the bot's moves. The harm that the turn would do is counted elsewhere.

use hollowpack::content::rule::{Effect, Rule, Trigger};
use hollowpack::content::{Content, Habit};
use hollowpack::game::{Action, CreatureView, MindView, MoveTarget, MoveView, Snapshot};
use hollowpack::grid::Pos;
use hollowpack::terrain::Terrain;

use super::scores::{
    ITEM_SPENT, KILL, STAMINA, WEAR, blows_on, damage_score, drain_score, position_score,
    stamina_cost,
};
use super::{FightStyle, hunters, is_clear, terrain};
use crate::bots::careful::position;

pub fn move_options(view: &Snapshot, fight_style: FightStyle) -> Vec<(i32, Action)> {
    let here = Pos::new(view.player.x, view.player.y);
    let mut options = vec![];
    for one in view.moves.iter().filter(|one| fight_style == FightStyle::All || one.id == "strike")
    {
        let cost = stamina_cost(view, one.stamina);
        let unaimed = one.action.iter().filter_map(|action| {
            Some((unaimed_move_score(view, one)? + position_score(view, here), action))
        });
        let aimed = (one.targets.iter())
            .filter_map(|target| Some((aimed_move_score(view, one, target)?, &target.action)));
        options.extend(unaimed.chain(aimed).map(|(gain, action)| (gain - cost, action.clone())));
    }
    options
}

fn unaimed_move_score(view: &Snapshot, one: &MoveView) -> Option<i32> {
    let here = Pos::new(view.player.x, view.player.y);
    let blows = view.marks.iter().filter(|mark| mark.turns == 1 && mark.tiles.contains(&here));
    let blows = blows.filter(|mark| !mark.unblockable);
    let attackers =
        blows.filter_map(|mark| view.creatures.iter().find(|one| Some(one.id) == mark.by));
    let gains: Vec<i32> = match one.id.as_str() {
        "block" => attackers.map(|foe| drain_score(foe, drain_when_blocked(foe)) - WEAR).collect(),
        "parry" => attackers
            .filter(|&foe| position(foe).within(1, here))
            .map(|foe| shove_score(view, foe, position(foe).step(here.facing(position(foe)))))
            .collect(),
        "sweep" => {
            let reached =
                hunters(view).filter(|foe| position(foe).within(1, here) && !foe.airborne);
            reached.map(|foe| damage_score(foe, foe.strike)).collect()
        }
        "land" if view.marks.is_empty() => vec![KILL],
        _ => vec![],
    };
    (!gains.is_empty()).then(|| gains.iter().sum())
}

/// The stamina that a creature loses when its blow is blocked, as a few of their cards say.
fn drain_when_blocked(foe: &CreatureView) -> i32 {
    let content = Content::builtin();
    let attacks = content.monsters[&*foe.monster].attacks.iter();
    let rules = attacks.flat_map(|id| &content.attacks[id].rules);
    let effects = rules.filter(|rule| rule.waits_for(Trigger::Blocked)).flat_map(Rule::effects);
    effects.map(|effect| if let Effect::Tire(_, stamina) = *effect { stamina } else { 0 }).sum()
}

fn aimed_move_score(view: &Snapshot, one: &MoveView, target: &MoveTarget) -> Option<i32> {
    let (here, at) = (Pos::new(view.player.x, view.player.y), Pos::new(target.x, target.y));
    if one.id == "vault" {
        return is_clear(view, at).then(|| position_score(view, at) - 2);
    }
    let foe = view.creatures.iter().find(|one| position(one) == at)?;
    let dealt = damage_score(foe, target.damage);
    let (gain, ends) = match one.id.as_str() {
        _ if foe.mind != MindView::Hunting && !foe.unconscious => return None,
        "shove" => (shove_score(view, foe, at + (at - here)), here),
        "reverse" => (damage_score(foe, blows_on(view, here, None)), at),
        "throw" => (dealt - ITEM_SPENT, here),
        "pommel" => (dealt + WEAR + drain_score(foe, 3), here),
        "smash" => (dealt - 2 * WEAR, here),
        _ if target.damage == 0 => return None,
        _ => (dealt + 2 * STAMINA, target.via.unwrap_or(here)),
    };
    Some(gain + position_score(view, ends))
}

/// What comes of pushing `foe` towards `behind`: a slam, a fall, or another creature's blow.
fn shove_score(view: &Snapshot, foe: &CreatureView, behind: Pos) -> i32 {
    let content = Content::builtin();
    let (fight, ground) = (&content.tuning.fight, terrain(view, behind));
    let other = view.creatures.iter().find(|one| position(one) == behind);
    let swims = content.monsters[&*foe.monster].habits.contains(&Habit::Swims);
    if ground.is_solid() || !is_clear(view, behind) {
        damage_score(foe, fight.slam_damage)
            + drain_score(foe, fight.slam_drain)
            + other.map_or(0, |other| damage_score(other, fight.slam_damage))
    } else if !(ground.is_walkable() || foe.guardian || swims && ground == Terrain::Water) {
        damage_score(foe, foe.health)
    } else {
        damage_score(foe, blows_on(view, behind, Some(foe.id)))
    }
}
