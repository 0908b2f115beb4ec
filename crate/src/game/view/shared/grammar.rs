//! Makes one template serve every point of view: "{attacker} parr{y|ies}" reads as "You parry" or
//! as "The goblin parries".

use super::words::{Words, capitalised};
use crate::content::rule::describe;
use crate::content::{Attack, Content, Id, template};
use crate::game::rules::ActorSnapshot;

/// A template, with the actors and the damage that it tells of.
pub struct Sentence<'a> {
    pub template: &'a str,
    /// Verbs and pronouns agree with the attacker.
    pub attacker: Option<&'a ActorSnapshot>,
    pub defender: Option<&'a ActorSnapshot>,
    pub damage: i32,
}

impl Sentence<'_> {
    pub fn render(&self, content: &Content) -> String {
        let is_you = self.attacker.is_some_and(ActorSnapshot::is_player);
        let pick = |you: &str, other: &str| if is_you { you } else { other }.to_owned();
        capitalised(&template::fill(self.template, |slot| {
            Some(match slot {
                "attacker" => actor_name(content, self.attacker),
                "defender" => actor_name(content, self.defender),
                "damage" => self.damage.to_string(),
                "s" | "es" => pick("", slot),
                "his" => pick(content.phrase("name.your"), content.phrase("name.its")),
                "him" => pick(content.phrase("name.you"), content.phrase("name.it")),
                _ => slot.split_once('|').map(|(you, other)| pick(you, other))?,
            })
        }))
    }
}

/// Returns a name such as "a goblin". A guardian is one of a kind, so it is "the Rot King".
pub fn monster_with_article(content: &Content, monster: &Id) -> String {
    let monster = &content.monsters[monster];
    if monster.is_guardian() {
        content.say("name.the", &[("name", &monster.name)])
    } else {
        content.indefinite(&monster.name)
    }
}

/// An actor that is out of sight is only "something".
fn actor_name(content: &Content, actor: Option<&ActorSnapshot>) -> String {
    let Some(actor) = actor.filter(|actor| actor.visible_id.is_some()) else {
        return content.say("name.something", &[]);
    };
    match (&actor.monster, &actor.companion) {
        (Some(id), _) => content.say("name.the", &[("name", &content.monsters[id].name)]),
        (_, Some(id)) => content.say("name.the", &[("name", &content.companions[id].name)]),
        _ => content.say("name.you", &[]),
    }
}

/// Says what an attack does, and that no guard stops it if none does.
pub fn attack_text(content: &Content, attack: &Attack) -> String {
    let text = describe(&attack.text, &attack.rules);
    if attack.unblockable { content.say("examine.unblockable", &[("text", &text)]) } else { text }
}

#[cfg(test)]
mod tests {
    use super::Sentence;
    use crate::content::Content;
    use crate::game::rules::ActorSnapshot;
    use crate::grid::Pos;

    #[test]
    fn one_template_serves_every_point_of_view() {
        let actor = |monster: Option<&str>, visible_id| ActorSnapshot {
            at: Pos::default(),
            monster: monster.map(Into::into),
            companion: None,
            visible_id,
        };
        let you = actor(None, Some(0));
        let rat = actor(Some("cave_rat"), Some(1));
        let unseen = actor(Some("cave_rat"), None);
        let tell = |attacker, defender| {
            let template = "{attacker} parr{y|ies}, hit{s} {defender} for {damage}, and brush{es} {his} coat round {him}.";
            Sentence { template, attacker: Some(attacker), defender: Some(defender), damage: 2 }
                .render(&Content::builtin())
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
