//! What holds for every creature of a kind: its habits and its attacks.

use crate::content::rule::describe;
use crate::content::{Content, Habit, Id, Monster, Time};
use crate::game::view::shared::{Entry, Words, attack_text, capitalised};

/// Describes a kind of creature for the journal. It leaves out a guardian's later phases.
pub fn bestiary_entry(content: &Content, id: &Id) -> Entry {
    let monster = &content.monsters[id];
    let attacks: Vec<_> =
        monster.attacks.iter().map(|id| (id, content.attacks[id].damage)).collect();
    monster_entry(content, monster, &attacks)
}

/// Describes a kind of creature that has `attacks`, each with its damage, and their follow-ups.
pub(super) fn monster_entry(content: &Content, monster: &Monster, attacks: &[(&Id, i32)]) -> Entry {
    let mut lines = vec![describe(&monster.text, &monster.rules)];
    lines.extend(monster.habits.contains(&Habit::Heavy).then(|| content.say("examine.heavy", &[])));
    let phases = monster.phases.len() as u32 + 1;
    lines.extend((phases > 1).then(|| content.counted("examine.phases", phases)));
    lines.extend(monster.wakes.map(|time| {
        content.say(if time == Time::Day { "examine.by_day" } else { "examine.by_night" }, &[])
    }));
    lines.extend(attacks.iter().map(|&(id, damage)| attack_line(content, id, damage)));
    let follow_ups = attacks.iter().filter_map(|(id, _)| content.attacks[*id].then.as_ref());
    let follow_ups = follow_ups.filter(|next| attacks.iter().all(|(id, _)| id != next));
    lines.extend(follow_ups.map(|id| attack_line(content, id, content.attacks[id].damage)));
    Entry { name: capitalised(&monster.name), figure: Some(monster.figure.clone()), lines }
}

fn attack_line(content: &Content, id: &Id, damage: i32) -> String {
    let attack = &content.attacks[id];
    let (name, text) = (capitalised(&attack.name), attack_text(content, attack));
    let key = if damage == 0 { "examine.status" } else { "examine.attack" };
    content.say(key, &[("name", &name), ("damage", &damage), ("text", &text)])
}
