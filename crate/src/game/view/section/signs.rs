//! What the sign at the mouth of a side branch says.

use crate::cave::{Branch, Danger};
use crate::content::Content;
use crate::game::view::camps::camp_sign_text;
use crate::game::view::gate::{KnownCreatures, KnownSection};
use crate::game::view::shared::{Words, paragraph};

pub fn sign_text(
    content: &Content,
    section: KnownSection,
    creatures: KnownCreatures,
    branch: u8,
) -> String {
    let contents = sign_contents(content, section, creatures, branch);
    content.say("sign.optional", &[("contents", &contents)])
}

/// The prize, the danger and any warning.
pub fn sign_contents(
    content: &Content,
    section: KnownSection,
    creatures: KnownCreatures,
    branch: u8,
) -> String {
    let contents = match creatures.camp(branch) {
        Some(camp) => camp_sign_text(content, &camp),
        None => contents_text(content, section.branch(branch)),
    };
    // This is told at the sign, so that the player need not walk back from the valve.
    let flood = section.will_flood(branch).then(|| content.say("sign.flood", &[]));
    paragraph([Some(contents), flood])
}

fn contents_text(content: &Content, branch: &Branch) -> String {
    let item = branch.treasure.iter().map(|item| content.items[item].name.clone());
    let gems = (branch.gems > 0).then(|| content.counted("sign.gems", branch.gems));
    let prizes: Vec<String> = item.chain(gems).collect();
    let promise = if prizes.is_empty() { "sign.no_treasure" } else { "sign.promises" };
    let danger = match &branch.danger {
        None => content.phrase("sign.no_danger"),
        Some(Danger::Monster(monster)) => &content.monsters[monster].spoor,
        Some(Danger::Trap(_)) => content.phrase("sign.trap"),
    };
    paragraph([
        Some(content.say(promise, &[("prizes", &content.list(&prizes))])),
        Some(danger.to_owned()),
        (branch.guards > 1).then(|| content.say("sign.guards", &[("count", &branch.guards)])),
    ])
}
