//! Guesses what a card is worth from the rules that it spells out, so that the bot needs no list
//! of favourites. A point is about one damage dealt in each cave.

use hollowpack::content::rule::{
    Ability, Change, Condition, Countable, Effect, Party, Quantity, Rule, RuleKind, Target, Test,
    Trigger,
};
use hollowpack::content::{Content, Id, Role};

/// The worth of one more damage on every strike.
pub const STRIKE: i32 = 25;
pub const HEALTH: i32 = 4;
/// The worth of a gem that is spent once, and of a portion of some ingredient.
pub const GEM: i32 = 20;
pub const PORTION: i32 = 3;
/// No one rule counts for more than this, because the guesses are rough.
const MOST_FOR_A_RULE: i32 = 90;

/// The worth of having `rules` in force for a cave.
pub fn worth(rules: &[Rule]) -> i32 {
    let each = rules.iter().map(|rule| {
        let whole = match &rule.body {
            RuleKind::When(trigger, effects) => worth_once(effects) * times_a_cave(*trigger),
            RuleKind::Modify(quantity, change, per) => {
                let worth = change_worth(*quantity, *change);
                per.map_or(worth, |(every, what)| worth * usual_count(what) / every.max(1))
            }
            RuleKind::Grant(ability) => ability_worth(*ability),
        };
        rule.conditions.iter().fold(whole, discounted).clamp(-MOST_FOR_A_RULE, MOST_FOR_A_RULE)
    });
    each.sum()
}

pub fn worth_once(effects: &[Effect]) -> i32 {
    effects.iter().map(effect_worth).sum()
}

fn discounted(worth: i32, condition: &Condition) -> i32 {
    match condition.test {
        Test::Every(times, _) => worth / times.max(1),
        _ if condition.negated => worth * 2 / 3,
        _ => worth / 3,
    }
}

fn times_a_cave(trigger: Trigger) -> i32 {
    use Trigger::*;
    match trigger {
        TurnEnds => 40,
        Hits => 16,
        Dodges | Kills | Waits | Explores => 7,
        FightBegins | Wins | Struck | Eats | Crafts | GateOpens | Mines | Blocks | Used => 2,
        Survives | Buries | Broken => 0,
        _ => 1,
    }
}

fn usual_count(what: Countable) -> i32 {
    use Countable::*;
    match what {
        Vows => 0,
        Curses | Boons | Companions | Sets => 1,
        Hunters | Spares | Fish | Gems => 2,
        Artifacts | Species | Wounds | Places => 3,
        Structures | Rocks | Minerals => 6,
    }
}

fn change_worth(quantity: Quantity, change: Change) -> i32 {
    use Quantity::*;
    // These are the worth of one more, and the usual amount, of which a percentage is taken.
    let (each, usual) = match quantity {
        StrikeDamage | Force => (STRIKE, 4),
        DamageTaken => (-20, 4),
        Windup | Artifacts => (30, 1),
        StrikeCost => (-20, 1),
        Wear | DodgeCost => (-12, 2),
        Healing | Dishes => (12, 3),
        Company | Boons => (12, 1),
        MaxStamina => (5, 8),
        Recovery | Catch | Yield | Gems | Bite | Offers | CompanionDamage => (6, 3),
        ThrowDamage | Slam | Hardness | Sight => (3, 3),
        BlockCost | ShoveCost | ThrowUse | NoticeRange => (-3, 2),
        Uses | Supper => (1, 16),
        _ => (0, 0),
    };
    match change {
        Change::Add(amount) => each * amount,
        Change::Percent(percent) => each * usual * (percent - 100) / 100,
    }
}

fn ability_worth(ability: Ability) -> i32 {
    match ability {
        Ability::LastStand => 90,
        Ability::Reach => 30,
        Ability::Diagonal | Ability::Refining | Ability::Inheriting | Ability::Fusing => 15,
        _ => 8,
    }
}

fn effect_worth(effect: &Effect) -> i32 {
    use Effect::*;
    // A gain for the player is a loss when it goes to a creature, and a crowd counts for more.
    let gain = |target: &Target, amount: i32| match target {
        Target::One(Party::Owner) => amount,
        Target::One(Party::Other) => -amount,
        _ => -amount * 3 / 2,
    };
    match effect {
        Hurt(Target::One(Party::Owner), damage) => -damage * HEALTH,
        Hurt(target, damage) => gain(target, -damage.min(&12)),
        Tire(target, stamina) => gain(target, -(stamina.min(&8) + 1) / 2),
        Refresh(target, stamina) => gain(target, (stamina.min(&8) + 1) / 2),
        Afflict(target, status, turns) => gain(target, status_worth(status, *turns)),
        Push(..) | Spill(..) | Splash(..) | Cure(..) => 1,
        Give(count, item) | Stock(count, item) => count * item_worth(item),
        Copy(_, count) => count * PORTION,
        Serve(health) => health * HEALTH,
        Mend(uses) | Patch(uses) | Tend(uses) => *uses.min(&12),
        Wear(uses) | Dent(uses) => -uses.min(&12),
        Gem(gems) => gems * GEM,
        Spend(gems) => -gems * GEM,
        Quicken | Lull(_) | Blink(_) | Reveal(_) | Recharge(_) | Teach | Assay | Survey => 4,
        Absolve(_) => 12,
        Bless | Recruit => 2 * GEM,
        Curse | Summon(..) | Plant(..) => -GEM,
        Alarm(_) => -2,
        _ => 0,
    }
}

/// The worth of a status to whoever has it.
fn status_worth(id: &Id, turns: i32) -> i32 {
    let status = &Content::builtin().statuses[id];
    let lasting = worth(&status.rules) * turns.min(10) / times_a_cave(Trigger::TurnEnds);
    let hampers = i32::from(status.stuns) * 2 + i32::from(status.roots || status.routs);
    lasting.clamp(-3 * HEALTH, 3 * HEALTH) - hampers * turns.min(4)
}

fn item_worth(id: &Id) -> i32 {
    match Content::builtin().items[id].role {
        Role::Food { heals, .. } => heals * HEALTH,
        _ => PORTION,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn worth_of(rule: &str) -> i32 {
        worth(&[rule.to_owned().try_into().unwrap()])
    }

    #[test]
    fn a_gain_is_worth_less_with_a_condition_and_a_price_counts_against_it() {
        let ranked = [
            "modify strike_damage +2",
            "modify strike_damage +2 if other is unaware",
            "modify storage +2",
            "when hits do hurt self 1",
        ];
        assert!(ranked.map(worth_of).is_sorted_by(|better, worse| better > worse));
    }

    #[test]
    fn a_harmful_status_is_good_on_a_creature_and_bad_on_the_player() {
        assert!(worth_of("when hits do afflict other poisoned 4") > 0);
        assert!(worth_of("when hits do afflict self poisoned 4") < 0);
    }
}
