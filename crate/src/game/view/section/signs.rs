//! What the sign at the mouth of a side branch says.

use crate::cave::{Branch, Danger};
use crate::content::{Content, Role};
use crate::game::view::camps::camp_sign_text;
use crate::game::view::gate::{KnownCreatures, KnownSection};
use crate::game::view::shared::{Words, paragraph};

pub fn sign_text(
    content: &Content,
    section: KnownSection,
    creatures: KnownCreatures,
    branch: u8,
) -> String {
    let contents = match creatures.camp(branch) {
        Some(camp) => camp_sign_text(content, &camp),
        None => contents_text(content, section.branch(branch)),
    };
    content.say("sign.optional", &[("contents", &contents)])
}

fn contents_text(content: &Content, branch: &Branch) -> String {
    let treasure = match branch.treasure.as_ref().map(|item| content.items[item].role) {
        None if branch.gems > 0 => "sign.strongroom",
        None => "sign.no_treasure",
        Some(Role::Food { .. } | Role::Draught { .. }) => "sign.food",
        Some(Role::Thrown { .. } | Role::Snare { .. }) => "sign.thrown",
        Some(Role::Weapon { .. }) => "sign.weapon",
        Some(Role::Shield { .. } | Role::Armour { .. }) => "sign.shield",
        Some(Role::Lamp { .. } | Role::Mattock { .. } | Role::Rod { .. }) => "sign.tools",
        Some(Role::Material { .. }) => "sign.tools",
    };
    let danger = match &branch.danger {
        None => content.phrase("sign.no_danger"),
        Some(Danger::Monster(monster)) => &content.monsters[monster].spoor,
        Some(Danger::Trap(_)) => content.phrase("sign.trap"),
    };
    let treasure = content.phrase(treasure);
    paragraph([
        Some(content.say("sign.reads", &[("treasure", &treasure), ("danger", &danger)])),
        (branch.guards > 1).then(|| content.say("sign.guards", &[("count", &branch.guards)])),
        (branch.gems > 0).then(|| content.counted("sign.gems", branch.gems)),
    ])
}
