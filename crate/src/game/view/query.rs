//! Every read but the snapshot. None of them changes the run or draws a random number.

use super::{Blueprint, HouseView, StructureCard};
use super::{GoodsView, Prospect};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Choice, ItemView, Line, PropertyView, ThingKind};
use crate::content::{Figure, SiteKind};
use crate::game::Action;
use crate::grid::Pos;

#[derive(Clone, Debug, PartialEq, Deserialize, Tsify)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Query {
    /// What the player knows of a tile and all that is on it.
    Examine {
        x: i32,
        y: i32,
    },
    /// What an action would do. It is refused exactly when the action would be.
    Preview {
        action: Action,
    },
    Log,
    Journal,
    /// All that the journal holds as one list, with what the level of `spoilers` adds. With `search`,
    /// only the facts that have all its words.
    Facts {
        #[serde(default)]
        #[tsify(optional)]
        spoilers: Spoilers,
        #[tsify(optional)]
        search: Option<String>,
    },
    /// For someone who is coming back to the run.
    Briefing,
    Character,
    /// Those of this run, and once the player has won a run, all the rest.
    Vows,
    /// Every recipe, with materials suggested.
    Recipes,
    /// One recipe, with these slots for its first parts, and the rest suggested.
    Recipe {
        id: String,
        slots: Vec<usize>,
    },
    House,
    /// What could be built on a plot.
    Blueprints {
        plot: usize,
    },
    /// An offer for one of the trader's wares, as in the action. With no `slots`, one is suggested.
    Barter {
        ware: usize,
        #[tsify(optional)]
        slots: Option<Vec<usize>>,
    },
    /// The same for the wage of the adventurer that the talk is with.
    Hire {
        #[tsify(optional)]
        slots: Option<Vec<usize>>,
    },
}

/// Has the same `type` as its query.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Answer {
    /// The most important first.
    Examine {
        entries: Vec<Entry>,
    },
    /// An action with a `warning` deserves a second tap. `path` is the way that travel would go, and
    /// `harm` the health that the turn would cost.
    Preview {
        warning: Option<String>,
        path: Vec<Pos>,
        harm: i32,
    },
    /// Oldest first.
    Log {
        lines: Vec<Line>,
    },
    Journal {
        threads: Vec<Thread>,
        /// This run's minerals and fish, as far as they are known.
        geology: Vec<Deposit>,
        creatures: Vec<Entry>,
        artifacts: Vec<Entry>,
        /// From this run and earlier ones, with their meanings where those are known.
        cues: Vec<Entry>,
        notes: Vec<String>,
    },
    Facts {
        facts: Vec<Fact>,
    },
    Briefing {
        lines: Vec<String>,
    },
    /// Those that can be made come first.
    Recipes {
        recipes: Vec<RecipeView>,
    },
    Recipe {
        recipe: Box<RecipeView>,
    },
    House {
        house: Option<HouseView>,
        structures: Vec<StructureCard>,
    },
    /// Those that can be paid for come first.
    Blueprints {
        blueprints: Vec<Blueprint>,
    },
    Barter {
        goods: Vec<GoodsView>,
        offered: u32,
        price: u32,
        deal: Prospect,
    },
    Hire {
        goods: Vec<GoodsView>,
        offered: u32,
        price: u32,
        deal: Prospect,
    },
    Vows {
        vows: Vec<VowView>,
    },
    /// `kills`, `deaths` and `seconds_played` are the profile's, over all its runs.
    Character {
        health: i32,
        max_health: i32,
        stamina: i32,
        max_stamina: i32,
        power: i32,
        run_kills: u32,
        kills: u32,
        deaths: u32,
        kills_per_death: String,
        seconds_played: u32,
        moves: Vec<MoveEntry>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct MoveEntry {
    pub name: String,
    pub figure: Figure,
    pub text: String,
    pub stamina: i32,
    /// Its share of the weapon's damage, or 0.
    pub percent: i32,
    /// What would unlock it, while it is locked.
    pub locked: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Entry {
    pub name: String,
    pub figure: Option<Figure>,
    pub lines: Vec<String>,
}

/// Something seen in this section and not yet dealt with.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Thread {
    pub kind: ThingKind,
    pub text: String,
    pub figure: Figure,
    pub travel: Action,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct RecipeView {
    pub id: String,
    /// As far as it is known, from the materials chosen so far.
    pub result: ItemView,
    pub parts: Vec<PartView>,
    /// It has one of these two.
    pub craft: Option<Choice>,
    pub obstacle: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct PartView {
    pub name: String,
    /// What fills it, in plain words.
    pub stuff: String,
    pub figure: Figure,
    /// Where to find one.
    pub text: String,
    pub count: u16,
    /// The slot that fills it, and all those that could.
    pub chosen: Option<usize>,
    pub options: Vec<usize>,
}

/// One mineral or fish. Until some is gathered it is known only by its terco, in one network.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Deposit {
    pub kind: SiteKind,
    pub name: String,
    pub figure: Figure,
    /// Where it has been seen.
    pub place: String,
    pub hardness: Option<i32>,
    pub properties: Vec<PropertyView>,
}

/// Each level takes in those below it.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify,
)]
#[serde(rename_all = "snake_case")]
pub enum Spoilers {
    /// The player's own knowledge.
    #[default]
    None,
    /// Points towards what is still ahead.
    Hint,
    /// Gives it away.
    Full,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Fact {
    pub level: Spoilers,
    /// A heading to list it under.
    pub topic: String,
    pub entry: Entry,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct VowView {
    pub id: String,
    pub name: String,
    pub figure: Figure,
    pub text: String,
    /// For this run.
    pub sworn: bool,
}
