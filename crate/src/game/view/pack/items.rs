//! An item's card: its numbers and its description, as far as the player knows them.

use serde::Serialize;
use tsify::Tsify;

use super::item_names::ItemNames;
use super::properties::{PropertyView, cue_text, meaning_lines, property_views};
use crate::content::rule::describe;
use crate::content::{Content, Figure, Pattern, Role};
use crate::game::rules::{Item, ResourceKnowledge};
use crate::game::view::gate::KnownPack;
use crate::game::view::shared::{Choice, Words, capitalised, paragraph};

/// An item or a stack of items. Its numbers count only the properties that the player has
/// confirmed.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct ItemView {
    /// The id of its kind.
    pub id: String,
    pub role: ItemRole,
    pub name: String,
    pub figure: Figure,
    /// Its numbers in a few words.
    pub summary: String,
    pub text: String,
    /// A sentence or two with the cues of the mineral or the fish that it is made of.
    pub flavor: Option<String>,
    pub properties: Vec<PropertyView>,
    /// The names of the recipe parts that it can be used as. With any, it takes no slot.
    pub fills: Vec<String>,
    pub count: u32,
    pub damage: Option<i32>,
    pub heals: Option<i32>,
    /// For a shield, the damage that a block takes off each blow.
    pub stops: Option<i32>,
    /// The hardness of a material, or that of the hardest rock that a mattock can mine.
    pub hardness: Option<i32>,
    /// How worn it is, or `null` if it does not wear out.
    pub wear: Option<WearView>,
    /// What the player can do with it now. The most usual action comes first.
    pub choices: Vec<Choice>,
}

/// What an item is used for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum ItemRole {
    Food,
    Draught,
    Thrown,
    Snare,
    Material,
    Weapon,
    Shield,
    Armour,
    Lamp,
    Mattock,
    Rod,
}

/// How close a piece of gear is to breaking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct WearView {
    /// The uses that it has left.
    pub uses: u16,
    pub max_uses: u16,
    pub nearly_broken: bool,
}

#[derive(Clone, Copy)]
pub struct ItemPresenter<'a> {
    pub content: &'a Content,
    pub knowledge: &'a ResourceKnowledge,
    pub names: ItemNames<'a>,
    pub pack: KnownPack<'a>,
}

impl ItemPresenter<'_> {
    /// Leaves `choices` empty, because they depend on where the item is.
    pub fn view(&self, item: &Item) -> ItemView {
        let (content, known) = (self.content, self.knowledge.as_known(item));
        let kind = &content.items[&item.kind];
        let (damage, hardness) = (known.damage(content), known.hardness(content));
        let heals = known.heals(content).map(|heals| self.pack.healing(heals));
        let stops = kind.role.stops();
        let wear = known.uses_when_new(content).map(|new| WearView {
            uses: item.left.get(),
            max_uses: new.max(item.left).get(),
            nearly_broken: self.pack.is_nearly_broken(&known),
        });
        let fills: Vec<String> =
            kind.fills.iter().map(|part| content.parts[part].name.clone()).collect();
        let (role, summary_key) =
            role_and_summary_key(kind.role, hardness.is_some() || heals.is_some());
        let summary = content.say(
            summary_key,
            &[
                ("amount", &damage.or(heals).or(stops).or(hardness).unwrap_or(0)),
                ("uses", &item.left),
                ("most", &wear.map_or(0, |wear| wear.max_uses)),
                ("parts", &content.list(&fills)),
            ],
        );
        let pattern = pattern_key(kind.role).map(|key| content.say(key, &[]));
        let traits: Vec<_> = item.composition.traits.iter().collect();
        ItemView {
            id: item.kind.to_string(),
            role,
            name: self.names.name(item),
            figure: self.names.figure(item),
            summary,
            text: paragraph([Some(describe(&kind.text, &kind.rules)), pattern]),
            flavor: cue_text(content, &traits),
            properties: property_views(content, self.knowledge, &traits, Some(kind.role)),
            fills,
            count: self.names.portions(item),
            damage,
            heals,
            stops,
            hardness,
            wear,
            choices: vec![],
        }
    }

    /// Returns the sentences that examining the item shows.
    pub fn description(&self, item: &Item) -> Vec<String> {
        let view = self.view(item);
        let meanings = meaning_lines(self.content, &view.properties);
        [capitalised(&view.summary), view.text]
            .into_iter()
            .chain(view.flavor)
            .chain(meanings)
            .collect()
    }
}

fn role_and_summary_key(role: Role, has_amount: bool) -> (ItemRole, &'static str) {
    match role {
        Role::Food { .. } => (ItemRole::Food, "item.food"),
        Role::Draught { .. } if has_amount => (ItemRole::Draught, "item.food"),
        Role::Draught { .. } => (ItemRole::Draught, "item.draught"),
        Role::Thrown { .. } => (ItemRole::Thrown, "item.thrown"),
        Role::Snare { .. } => (ItemRole::Snare, "item.snare"),
        Role::Material { .. } if has_amount => (ItemRole::Material, "item.head"),
        Role::Material { .. } => (ItemRole::Material, "item.material"),
        Role::Weapon { .. } => (ItemRole::Weapon, "item.weapon"),
        Role::Shield { .. } => (ItemRole::Shield, "item.shield"),
        Role::Armour { .. } => (ItemRole::Armour, "item.armour"),
        Role::Lamp { .. } => (ItemRole::Lamp, "item.lamp"),
        Role::Mattock { .. } => (ItemRole::Mattock, "item.mattock"),
        Role::Rod { .. } => (ItemRole::Rod, "item.rod"),
    }
}

/// Returns the key of the sentence on which tiles a weapon hits.
fn pattern_key(role: Role) -> Option<&'static str> {
    let Role::Weapon { pattern, .. } = role else { return None };
    match pattern {
        Pattern::Plain => None,
        Pattern::Reach => Some("item.reach"),
        Pattern::Diagonal => Some("item.diagonal"),
        Pattern::Cleave => Some("item.cleave"),
        Pattern::Pierce => Some("item.pierce"),
    }
}
