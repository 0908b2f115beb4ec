//! Judges the harm that a floor's zones do on the way through it. Only certain death is refused,
//! since a player can eat between two zones, and a condition may be a puzzle with an answer.

use std::collections::BTreeSet;

use super::problem::Problem;
use super::solvability::{for_solver, guardians};
use super::zone_rules::{PLAYER, drain_of, rule_of};
use crate::cave::model::{Cave, Curio, SheetExtra};
use crate::cave::solver::{self, ZoneDamage};
use crate::content::rule::{Change, Effect, Quantity, Rule, RuleKind, Test, Trigger};
use crate::content::{Content, Id};
use crate::sheet::FloorZone;

/// A zone's index, and the rule of one of its triggers.
type ZoneRule = (usize, Rule);

/// Refuses a floor whose zones are certain to kill, and returns a remark if they cost health.
pub(super) fn judge(
    content: &Content,
    cave: &Cave,
    zones: &[FloorZone],
) -> Result<Option<Problem>, Problem> {
    let rules: Vec<ZoneRule> = (zones.iter().enumerate())
        .flat_map(|(index, zone)| zone.triggers.iter().map(move |trigger| (index, trigger)))
        .filter_map(|(index, trigger)| Some((index, rule_of(content, trigger).ok()?)))
        .collect();
    let (solver_cave, guardian_tiles) = (for_solver(content, cave), guardians(content, cave));
    let lost =
        |damages: Vec<ZoneDamage>| solver::health_lost(&solver_cave, &guardian_tiles, &damages);
    let statuses = statuses_on_offer(cave, &rules);
    let full = content.tuning.player.health;

    let can_be_warded = statuses.iter().any(|status| damage_changes(content, status).any(lessens));
    if !can_be_warded && let Some((health, at)) = lost(fatal_crossings(content, &rules)) {
        return Err(Problem::new("deadly_zone", at, health));
    }
    let extra = statuses.iter().map(|status| extra_damage(content, status)).sum();
    Ok(match lost(worst_crossings(content, &rules, extra)) {
        Some((health, at)) if health >= full as u32 => Some(Problem::new("risky_zone", at, health)),
        // Damage at the start tile is plainly what the author meant, and needs no remark.
        Some((health, at)) if at != cave.layout.start => {
            Some(Problem::new("costly_zone", at, health))
        }
        _ => None,
    })
}

/// The crossings that kill a player in full health, whatever they carry or have done.
fn fatal_crossings(content: &Content, rules: &[ZoneRule]) -> Vec<ZoneDamage> {
    let mut damages: Vec<ZoneDamage> = vec![];
    let is_certain = |(_, rule): &&ZoneRule| {
        let is_first_time = |note: &Id| rules_that(rules, &Effect::Note(note.clone())).eq([rule]);
        rule.conditions.iter().all(|condition| {
            matches!(&condition.test, Test::Noted(note) if condition.negated && is_first_time(note))
        })
    };
    for (zone, rule) in rules.iter().filter(is_certain) {
        let (mut health, mut given) = (0, vec![]);
        for effect in rule.effects() {
            match effect {
                Effect::Afflict(PLAYER, status, _) if !given.contains(&status) => {
                    given.push(status)
                }
                Effect::Hurt(PLAYER, harm) => {
                    health += harm + given.iter().map(|id| extra_damage(content, id)).sum::<i32>()
                }
                _ => {}
            }
        }
        let damage = damage_of(*zone, rule, health, false);
        match damages
            .iter_mut()
            .find(|one| (one.zone, one.on_entering) == (*zone, damage.on_entering))
        {
            Some(same_crossing) => same_crossing.health += damage.health,
            None => damages.push(damage),
        }
    }
    let heals = |zone: usize| {
        let mut effects = rules.iter().filter(|one| one.0 == zone).flat_map(|one| one.1.effects());
        effects.any(|effect| matches!(effect, Effect::Heal(PLAYER, _)))
    };
    damages.retain(|damage| {
        damage.health >= content.tuning.player.health as u32 && !heals(damage.zone)
    });
    damages
}

/// The most that each trigger can take: its conditions hold, its poison runs its course, and each
/// of its blows does `extra` more.
fn worst_crossings(content: &Content, rules: &[ZoneRule], extra: i32) -> Vec<ZoneDamage> {
    let damage = |(zone, rule): &ZoneRule| {
        let losses = rule.effects().iter().map(|effect| match effect {
            Effect::Hurt(PLAYER, health) => health + extra,
            Effect::Afflict(PLAYER, status, turns) => drain_of(content, status) * turns,
            _ => 0,
        });
        let once = rule.conditions.iter().any(|condition| {
            matches!(&condition.test, Test::Noted(note) if condition.negated
                && rule.effects().contains(&Effect::Note(note.clone()))
                && rules_that(rules, &Effect::Forget(note.clone())).next().is_none())
        });
        damage_of(*zone, rule, losses.sum(), once)
    };
    rules.iter().map(damage).filter(|damage| damage.health > 0).collect()
}

fn damage_of(zone: usize, rule: &Rule, health: i32, once: bool) -> ZoneDamage {
    let on_entering = matches!(rule.body, RuleKind::When(Trigger::Enters, _));
    ZoneDamage { zone, on_entering, health: health.max(0) as u32, once }
}

fn rules_that<'a>(rules: &'a [ZoneRule], effect: &Effect) -> impl Iterator<Item = &'a Rule> {
    rules.iter().map(|(_, rule)| rule).filter(move |rule| rule.effects().contains(effect))
}

/// The statuses that a zone gives or that lie on the ground.
fn statuses_on_offer<'a>(cave: &'a Cave, rules: &'a [ZoneRule]) -> BTreeSet<&'a Id> {
    let given = rules.iter().flat_map(|(_, rule)| rule.effects()).filter_map(|effect| {
        if let Effect::Afflict(PLAYER, status, _) = effect { Some(status) } else { None }
    });
    let lying = cave.population.extras.iter().filter_map(|(_, extra)| {
        if let SheetExtra::Curio(Curio::Status(status)) = extra { Some(status) } else { None }
    });
    given.chain(lying).collect()
}

fn damage_changes<'a>(
    content: &'a Content,
    status: &Id,
) -> impl Iterator<Item = &'a Change> + use<'a> {
    content.statuses[status].rules.iter().filter_map(|rule| match &rule.body {
        RuleKind::Modify(Quantity::DamageTaken, change, _) => Some(change),
        _ => None,
    })
}

fn lessens(change: &Change) -> bool {
    matches!(change, Change::Add(..0) | Change::Percent(..100))
}

fn extra_damage(content: &Content, status: &Id) -> i32 {
    let extra = |change: &Change| if let Change::Add(more @ 1..) = change { *more } else { 0 };
    damage_changes(content, status).map(extra).sum()
}
