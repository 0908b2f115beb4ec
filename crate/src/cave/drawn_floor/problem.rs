//! What can be wrong with a drawn floor.

use crate::cave::solver::Flaw;
use crate::cave::stamps::thing::ThingError;
use crate::content::Content;
use crate::grid::Pos;
use crate::puzzle::MOST_POOLS;
use crate::sheet::{FloorThing, UnknownGround};

/// Something to tell a floor's author. It is fatal as an `Err`, and only a remark in `Built`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// The tile that it is about, in the cave's coordinates.
    pub at: Option<Pos>,
    /// The key of its sentence in the `sheet` table of content/words.toml.
    pub code: &'static str,
    pub detail: String,
}

impl Problem {
    pub(super) fn of_thing(content: &Content, thing: &FloorThing, error: ThingError) -> Self {
        let (at, kind, id) = (thing.tile(), &thing.kind, thing.id.as_deref().unwrap_or(""));
        match error {
            ThingError::BadPair => Self::new("bad_pair", at, content.emblems.len() - 1),
            ThingError::BadPool => Self::new("bad_pair", at, MOST_POOLS - 1),
            ThingError::UnknownKind => Self::new("unknown_kind", at, kind),
            ThingError::UnknownId => Self::new("unknown_id", at, format!("{kind}:{id}")),
        }
    }

    pub(super) fn new(
        code: &'static str,
        at: impl Into<Option<Pos>>,
        detail: impl ToString,
    ) -> Self {
        // The detail may quote a stranger's text, so its length is capped.
        Self { at: at.into(), code, detail: detail.to_string().chars().take(400).collect() }
    }
}

impl From<Flaw> for Problem {
    fn from(flaw: Flaw) -> Self {
        Self::new(flaw.reason.code(), flaw.at, "")
    }
}

impl From<UnknownGround> for Problem {
    fn from(UnknownGround { glyph, at }: UnknownGround) -> Self {
        Self::new("unknown_ground", at, glyph)
    }
}
