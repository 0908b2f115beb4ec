//! Judges gear, and the rock or the fish that something would be made of.

use std::num::NonZeroU16;

use hollowpack::content::{Content, Nature, Pattern, Property, Role};
use hollowpack::game::{ItemView, PropertyView};

use super::appraisal::{STRIKE, worth};

/// The worth of a weapon's own pattern.
const PATTERN_WORTH: i32 = 15;
/// The worth of the uses that each step of hardness adds.
const HARDNESS_WORTH: i32 = 4;

/// What the bot goes by when it compares rocks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RockSense {
    /// It knows what each cue means, as a veteran does, since that is the same in every run.
    Cues,
    /// It goes by the printed numbers alone.
    Hardness,
}

fn property_of<'a>(content: &'a Content, view: &PropertyView) -> Option<&'a Property> {
    content.properties.values().find(|property| match &view.meaning {
        Some(meaning) => meaning.name == property.name,
        None => property.cues.values().flatten().any(|cue| Some(cue) == view.cue.as_ref()),
    })
}

/// What `properties` add to an item of `role`.
fn properties_worth(properties: &[PropertyView], role: Role) -> i32 {
    let content = Content::builtin();
    let aspects = properties.iter().filter_map(|one| property_of(&content, one)?.aspect(role));
    aspects.map(|aspect| worth(&aspect.rules)).sum()
}

/// Whether a cue warns that a fish is not worth its bait.
pub fn is_spoilt(properties: &[PropertyView]) -> bool {
    let content = Content::builtin();
    let mut known = properties.iter().filter_map(|one| property_of(&content, one));
    known.any(|property| property.nature == Nature::Bad)
}

impl RockSense {
    /// How good a rock is for making a weapon.
    pub fn rock_worth(self, properties: &[PropertyView], hardness: i32) -> i32 {
        let any_weapon = Role::Weapon { damage: 0, uses: NonZeroU16::MIN, pattern: Pattern::Plain };
        match self {
            Self::Cues => properties_worth(properties, any_weapon) + hardness * HARDNESS_WORTH,
            Self::Hardness => hardness * HARDNESS_WORTH,
        }
    }

    /// How good a piece of gear is while it lasts.
    pub fn gear_worth(self, item: &ItemView) -> i32 {
        let content = Content::builtin();
        let kind = &content.items[&*item.id];
        let (own, printed) = match kind.role {
            Role::Weapon { damage, pattern, .. } => {
                let pattern = i32::from(pattern != Pattern::Plain) * PATTERN_WORTH;
                (damage * STRIKE + pattern, (item.damage.unwrap_or(damage) - damage) * STRIKE)
            }
            Role::Shield { stops, .. } => (stops * 5, 0),
            _ => (0, 0),
        };
        let added = match self {
            Self::Cues => properties_worth(&item.properties, kind.role),
            Self::Hardness => printed,
        };
        own + worth(&kind.rules) + added
    }
}
