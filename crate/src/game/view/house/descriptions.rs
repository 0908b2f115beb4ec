//! What a structure does, in words.

use serde::Serialize;
use tsify::Tsify;

use crate::content::rule::describe;
use crate::content::{Content, Id, Level, Service};
use crate::game::rules::{House, Placement};
use crate::game::view::gate::KnownHouse;
use crate::game::view::pack::price_text;
use crate::game::view::rulebook::rule_text;
use crate::game::view::shared::{Entry, Words, capitalised, paragraph};
use crate::grid::Pos;

/// A bonus that one structure gets from its plot, or from standing beside another.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct BonusView {
    pub text: String,
    /// The structure stands where the bonus applies.
    pub active: bool,
}

/// Returns the bonuses that a structure on `plot` gets or could get, then those that it gives.
pub(super) fn bonus_views(
    content: &Content,
    house: &House,
    plot: usize,
    id: &Id,
) -> Vec<BonusView> {
    let sentence = |key, other: &Id, text, rules| {
        let name = &content.structures[other].name;
        content.say(key, &[("name", name), ("text", &rule_text(content, text, rules))])
    };
    let received = content.structures[id].beside.iter().map(|beside| BonusView {
        text: sentence("house.beside", &beside.structure, &beside.text, &beside.rules),
        active: house.bonus(content, plot, id).is_some(),
    });
    let given = house.neighbours(content, plot).filter_map(|other| {
        let beside =
            content.structures[other].beside.as_ref().filter(|beside| beside.structure == *id)?;
        Some(BonusView {
            text: sentence("house.helps", other, &beside.text, &beside.rules),
            active: true,
        })
    });
    let liked = content.structures[id].likes.iter().map(|spot| BonusView {
        text: content.say("house.likes", &[("name", &content.house.spots[spot].name)]),
        active: House::likes(content, id, plot),
    });
    liked.chain(received).chain(given).collect()
}

/// Describes one level of a structure, and then each of that level's services.
pub(super) fn level_text(content: &Content, level: &Level) -> String {
    let services: Vec<String> =
        level.services.iter().map(|service| service_text(content, service)).collect();
    let key = match services.len() {
        0 => "house.no_service",
        1 => "house.service",
        _ => "house.services",
    };
    content.say(key, &[("text", &passive_text(content, level)), ("services", &services.join(" "))])
}

/// Says what a level does without being asked.
pub(super) fn passive_text(content: &Content, level: &Level) -> String {
    let theme = level.theme.as_ref().map(|id| &content.themes[id].name);
    let theme = theme.map(|name| content.say("house.theme", &[("name", name)]));
    paragraph([Some(rule_text(content, &level.text, &level.rules)), theme])
}

pub(super) fn service_text(content: &Content, service: &Service) -> String {
    let text = rule_text(content, &service.text, &service.rules);
    if service.price.is_empty() && service.gems == 0 {
        return text;
    }
    let price = price_text(content, service.gems, &service.price);
    content.say("house.priced", &[("text", &text.trim_end_matches('.')), ("price", &price)])
}

/// Describes the action that a structure lends against the last guardian.
pub(super) fn siege_text(content: &Content, kind: &Id) -> String {
    let siege = &content.structures[kind].siege;
    content.say(
        "house.siege",
        &[("name", &siege.name), ("text", &describe(&siege.text, &siege.rules))],
    )
}

/// Describes the structure or the empty plot on a tile, while the player is indoors.
pub fn plot_entry(content: &Content, known: KnownHouse, at: Pos) -> Option<Entry> {
    let house = known.get().filter(|_| known.is_indoors())?;
    let Some(plot) = known.plot_covering(at) else {
        house.plots(content).find(|&plot| Placement::pivot(content, plot) == at)?;
        let lines = vec![content.say("house.plot_text", &[])];
        return Some(Entry { name: content.say("house.plot", &[]), figure: None, lines });
    };
    let structure = house.structures.get(&plot)?;
    let kind = &content.structures[&structure.kind];
    let name = content.say(
        "house.titled",
        &[("name", &kind.name), ("level", &house.working_level(content, plot))],
    );
    let lines = vec![
        level_text(content, house.level_at(content, plot)),
        siege_text(content, &structure.kind),
    ];
    Some(Entry { name: capitalised(&name), figure: Some(kind.figure.clone()), lines })
}
