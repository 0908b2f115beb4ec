//! One template for every point of view: "{attacker} parr{y|ies}" reads "You parry" or "The goblin
//! parries".

use super::Words;
use super::words::capitalised;
use crate::content::{Content, Id, template};
use crate::game::rules::Actor;

pub struct Sentence<'a> {
    pub template: &'a str,
    /// Verbs and pronouns agree with this one.
    pub attacker: Option<&'a Actor>,
    pub defender: Option<&'a Actor>,
    pub damage: i32,
}

impl Sentence<'_> {
    pub fn tell(&self, content: &Content) -> String {
        let is_you = self.attacker.is_some_and(Actor::is_player);
        let pick = |you: &str, other: &str| if is_you { you } else { other }.to_owned();
        capitalised(&template::fill(self.template, |slot| {
            Some(match slot {
                "attacker" => name(content, self.attacker),
                "defender" => name(content, self.defender),
                "damage" => self.damage.to_string(),
                "s" | "es" => pick("", slot),
                "his" => pick(content.phrase("name.your"), content.phrase("name.its")),
                "him" => pick(content.phrase("name.you"), content.phrase("name.it")),
                _ => slot.split_once('|').map(|(you, other)| pick(you, other))?,
            })
        }))
    }
}

/// "A goblin", but "the Rot King", of whom there is only one.
pub fn introduced(content: &Content, monster: &Id) -> String {
    let monster = &content.monsters[monster];
    if monster.is_guardian() {
        content.say("name.the", &[("name", &monster.name)])
    } else {
        content.indefinite(&monster.name)
    }
}

/// What is out of sight has no name.
fn name(content: &Content, actor: Option<&Actor>) -> String {
    let Some(actor) = actor.filter(|actor| actor.in_sight_as.is_some()) else {
        return content.say("name.something", &[]);
    };
    match (&actor.monster, &actor.companion) {
        (Some(id), _) => content.say("name.the", &[("name", &content.monsters[id].name)]),
        (_, Some(id)) => content.say("name.the", &[("name", &content.companions[id].name)]),
        _ => content.say("name.you", &[]),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Pos;

    #[test]
    fn one_template_serves_every_point_of_view() {
        let actor = |monster: Option<&str>, in_sight_as| Actor {
            at: Pos::default(),
            monster: monster.map(Into::into),
            companion: None,
            in_sight_as,
        };
        let you = actor(None, Some(0));
        let rat = actor(Some("cave_rat"), Some(1));
        let unseen = actor(Some("cave_rat"), None);
        let tell = |attacker, defender| {
            let template = "{attacker} parr{y|ies}, hit{s} {defender} for {damage}, and brush{es} {his} coat round {him}.";
            Sentence { template, attacker: Some(attacker), defender: Some(defender), damage: 2 }
                .tell(&Content::builtin())
        };

        assert_eq!(
            tell(&you, &rat),
            "You parry, hit the cave rat for 2, and brush your coat round you."
        );
        assert_eq!(
            tell(&rat, &you),
            "The cave rat parries, hits you for 2, and brushes its coat round it."
        );
        assert!(tell(&unseen, &you).starts_with("Something parries"));
    }
}
