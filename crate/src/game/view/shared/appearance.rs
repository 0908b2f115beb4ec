//! How a thing on the map appears. Each system makes the appearances of its own things.

use serde::Serialize;
use tsify::Tsify;

use super::words::fill;
use crate::content::{Content, Emblem, Figure};

/// What sort of thing lies or stands on a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum ThingKind {
    Item,
    Key,
    Switch,
    Valve,
    Brazier,
    /// A gate that a key opens.
    Door,
    /// A gate that a switch opens.
    Portcullis,
    /// One tile of a flooded passage, which a valve drains.
    Flood,
    /// A gate that opens when all of its braziers are lit.
    Seal,
    /// A door that opens from one side only.
    Shortcut,
    /// A lever is `done` after every other pull.
    Lever,
    /// A gate that levers open and shut.
    Grille,
    /// Something on a chamber's board. The snapshot's `puzzles` say more of it.
    Piece,
    /// A one-way drop, which leads the way of its `dir`.
    Ledge,
    /// A sign that a secret is near. Its `entry` says which.
    Tell,
    /// The bars of an alcove, which a bone key opens.
    Bars,
    /// A sign that tells what a side branch holds.
    Sign,
    Trap,
    /// A corpse has the figure of the creature that it was, and is `done` once it holds nothing.
    Corpse,
    Outcrop,
    Pool,
    /// A snare that the player has set.
    Snare,
    /// The exit, or one of two ways down.
    Exit,
    /// The ground round one of two ways down, which carries its sign.
    WaySign,
    /// The way out of the house.
    Flap,
    Prop,
    /// A strongbox is `done` once it is empty.
    Strongbox,
    FortGate,
    /// A cannon that the player has seized. It is `done` once it has no shot left.
    Cannon,
    Person,
    /// An adventurer who can be hired.
    Recruit,
    /// A book is `done` while it is off its lectern.
    Book,
}

/// The name and the figure of a thing, as the player knows them.
pub struct Appearance<'a> {
    pub kind: ThingKind,
    pub name: String,
    pub figure: Figure,
    /// The thing has been opened, used up or emptied.
    pub done: bool,
    emblem: Option<&'a Emblem>,
    fixture_text: Option<&'a str>,
}

impl<'a> Appearance<'a> {
    pub fn new(kind: ThingKind, name: impl Into<String>, figure: Figure) -> Self {
        Self { kind, name: name.into(), figure, done: false, emblem: None, fixture_text: None }
    }

    /// Takes the name and the figure from the content's table of fixtures.
    pub fn fixture(content: &'a Content, kind: ThingKind, id: &str) -> Self {
        let fixture = &content.fixtures[id];
        Self {
            fixture_text: Some(&fixture.text),
            ..Self::new(kind, &fixture.name, fixture.figure.clone())
        }
    }

    pub fn done_if(self, done: bool) -> Self {
        Self { done, ..self }
    }

    /// Names and tints a key, an opener or a gate after the emblem of its lock.
    pub fn with_emblem(mut self, emblem: &'a Emblem) -> Self {
        self.name = fill(&self.name, &[("emblem", &emblem.name)]);
        self.figure.tint = emblem.figure.tint.clone();
        Self { emblem: Some(emblem), ..self }
    }

    pub fn emblem_figure(&self) -> Option<Figure> {
        self.emblem.map(|emblem| emblem.figure.clone())
    }

    /// Returns a fixture's description, which is empty for any other thing.
    pub fn fixture_text(&self) -> String {
        let text = self.fixture_text.unwrap_or_default();
        self.emblem
            .map_or_else(|| text.to_owned(), |emblem| fill(text, &[("emblem", &emblem.name)]))
    }
}
