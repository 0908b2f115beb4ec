//! Clouds of fire, gas and the other elements.

pub mod narration;

use serde::Serialize;
use tsify::Tsify;

use super::gate::{KnownElements, SeenCloud};
use super::shared::{Entry, Words, capitalised};
use crate::content::rule::describe;
use crate::content::{Content, Figure};
use crate::game::rules::Cloud;
use crate::grid::Pos;

/// An element, such as fire or gas, on one tile.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct CloudView {
    /// The id of the element.
    pub id: String,
    pub name: String,
    pub figure: Figure,
    pub x: i32,
    pub y: i32,
    /// The turns until it clears.
    pub turns: i32,
    /// Whether ending a turn in it would harm the player.
    pub harmful: bool,
}

pub fn cloud_views(content: &Content, elements: KnownElements) -> Vec<CloudView> {
    let views = elements.clouds().map(|SeenCloud { cloud, harmful }| CloudView {
        id: cloud.element.to_string(),
        name: content.elements[&cloud.element].name.clone(),
        figure: content.elements[&cloud.element].figure.clone(),
        x: cloud.at.x,
        y: cloud.at.y,
        turns: cloud.turns,
        harmful,
    });
    views.collect()
}

/// Describes the clouds on one tile.
pub fn cloud_entries(content: &Content, elements: KnownElements, at: Pos) -> Vec<Entry> {
    let clouds = elements.clouds().map(|seen| seen.cloud).filter(|cloud| cloud.at == at);
    let entries = clouds.map(|cloud| {
        let element = &content.elements[&cloud.element];
        let key = if cloud.turns == Cloud::LASTING { "examine.lasting" } else { "examine.lasts" };
        let duration = content.say(key, &[("turns", &cloud.turns)]);
        let lines = vec![describe(&element.text, &element.rules), duration];
        Entry { name: capitalised(&element.name), figure: Some(element.figure.clone()), lines }
    });
    entries.collect()
}
