//! The questions that can be asked about a run beyond its snapshot, and which module answers each.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize};
use tsify::Tsify;

use super::combat::{MoveEntry, move_entries};
use super::crafting::RecipeView;
use super::descent::{OriginView, VowView, origin_views, vow_views};
use super::event::Line;
use super::examine::examine;
use super::gate::{Known, Spoilers};
use super::house::{Blueprint, HouseView, StructureCard, house_view};
use super::journal::{Fact, Journal, search_journal};
use super::presenters::Presenters;
use super::preview::{Preview, preview};
use super::recap::recap;
use super::shared::{Entry, Prospect};
use super::waystation::{GoodsView, Quote};
use crate::game::rules::{Action, Refusal};
use crate::grid::Pos;
use crate::profile::Records;

/// A question about a run. Asking one never changes the run or draws a random number.
#[derive(Clone, Debug, PartialEq, Deserialize, Tsify)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Query {
    /// Asks what the player knows of a tile and everything on it.
    Examine { x: i32, y: i32 },
    /// Asks what an action would do. The query is refused exactly when the action would be.
    Preview {
        #[serde(deserialize_with = "named_action")]
        action: Action,
    },
    /// Asks for the latest lines of the message log.
    Log,
    /// Asks for the journal's pages.
    Journal,
    /// Asks for the whole journal as one list, with whatever the level of `spoilers` adds. With
    /// `search`, it lists only the facts that contain all of those words.
    Facts {
        #[serde(default)]
        #[tsify(optional)]
        spoilers: Spoilers,
        #[tsify(optional)]
        search: Option<String>,
    },
    /// Asks for a recap, for a player who is coming back to the run.
    Briefing,
    /// Asks for the character sheet.
    Character,
    /// Asks for this run's vows, and for all the others too once the player has won a run.
    Vows,
    /// Asks for the origins, with the deeds that would open those that are still shut.
    Origins,
    /// Asks for every recipe, with suggested materials.
    Recipes,
    /// Asks for one recipe, with `slots` as its first parts and suggested materials for the rest.
    Recipe { id: String, slots: Vec<usize> },
    /// Asks for the house and the cards of its structures.
    House,
    /// Asks what could be built on a plot.
    Blueprints { plot: usize },
    /// Prices an offer for one of a trader's wares. `slots` is as in the `barter` action, and if it
    /// is left out a payment is suggested.
    Barter {
        ware: usize,
        #[tsify(optional)]
        slots: Option<Vec<usize>>,
    },
    /// Prices an offer for the wage of the adventurer that the open talk is with, as `barter` does.
    Hire {
        #[tsify(optional)]
        slots: Option<Vec<usize>>,
    },
}

/// Inside another tagged enum, serde would take a number for an action's `type`. A JSON value does not.
fn named_action<'de, D: Deserializer<'de>>(source: D) -> Result<Action, D::Error> {
    Action::deserialize(&serde_json::Value::deserialize(source)?).map_err(D::Error::custom)
}

impl Query {
    /// Returns the level of spoilers that the gate must allow for this query.
    pub(in crate::game) fn spoilers(&self) -> Spoilers {
        if let Self::Facts { spoilers, .. } = self { *spoilers } else { Spoilers::None }
    }
}

/// The answer to a query. It has the same `type` as the query.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Answer {
    /// The most important entry comes first.
    Examine {
        entries: Vec<Entry>,
    },
    Preview {
        /// If there is a warning, the player should be asked to confirm the action.
        warning: Option<String>,
        /// The tiles that a travel would cross.
        path: Vec<Pos>,
        /// The health that the turn would cost.
        harm: i32,
        /// A blow that has been shown already would still be on its way to the player afterwards.
        still_marked: bool,
        /// The tiles of the creatures in sight on which an Artifact would act, if it were used or broken.
        affected: Vec<Pos>,
    },
    /// The oldest line comes first.
    Log {
        lines: Vec<Line>,
    },
    Journal(Journal),
    Facts {
        facts: Vec<Fact>,
    },
    Briefing {
        lines: Vec<String>,
    },
    /// The recipes that the player has materials for come first.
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
    /// The structures that the player can pay for come first.
    Blueprints {
        blueprints: Vec<Blueprint>,
    },
    /// `offered` is the value of the goods in the offer, which has to reach `price`.
    Barter {
        goods: Vec<GoodsView>,
        offered: u32,
        price: u32,
        deal: Prospect,
    },
    /// The fields are as in the answer to `barter`.
    Hire {
        goods: Vec<GoodsView>,
        offered: u32,
        price: u32,
        deal: Prospect,
    },
    Vows {
        vows: Vec<VowView>,
    },
    Origins {
        origins: Vec<OriginView>,
    },
    /// `kills`, `deaths` and `seconds_played` are totals over the profile's full descents, and
    /// `short_records` has those of its short ones.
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
        short_records: Records,
        moves: Vec<MoveEntry>,
    },
}

pub fn answer(known: &Known, query: &Query, log: &[Line]) -> Result<Answer, Refusal> {
    let (content, present) = (known.content, &Presenters::new(known));
    Ok(match query {
        Query::Examine { x, y } => {
            Answer::Examine { entries: examine(known, present, Pos::new(*x, *y)) }
        }
        Query::Preview { action } => {
            let Preview { warning, path, harm, still_marked, affected } =
                preview(known, present, action)?;
            Answer::Preview { warning, path, harm, still_marked, affected }
        }
        Query::Log => Answer::Log { lines: log.to_vec() },
        Query::Journal => Answer::Journal(Journal::new(known, present)),
        Query::Facts { search, .. } => {
            let search = search.as_deref().unwrap_or_default();
            Answer::Facts { facts: search_journal(known, present, search) }
        }
        Query::Briefing => Answer::Briefing { lines: recap(known, present, log) },
        Query::Character => character_sheet(known, present),
        Query::Vows => Answer::Vows { vows: vow_views(content, known.descent, known.profile) },
        Query::Origins => Answer::Origins { origins: origin_views(content, known.profile) },
        Query::Recipes => Answer::Recipes { recipes: present.crafting.recipes() },
        Query::Recipe { id, slots } => {
            Answer::Recipe { recipe: present.crafting.recipe(id, slots)?.into() }
        }
        Query::House => Answer::House {
            house: known.house.get().map(|house| house_view(content, house)),
            structures: present.structures.cards(),
        },
        Query::Blueprints { plot } => {
            Answer::Blueprints { blueprints: present.blueprints.for_plot(*plot)? }
        }
        Query::Barter { ware, slots } => {
            let Quote { goods, offered, price, deal } =
                present.barter.ware_quote(*ware, slots.as_deref())?;
            Answer::Barter { goods, offered, price, deal }
        }
        Query::Hire { slots } => {
            let Quote { goods, offered, price, deal } =
                present.barter.wage_quote(slots.as_deref())?;
            Answer::Hire { goods, offered, price, deal }
        }
    })
}

fn character_sheet(known: &Known, present: &Presenters) -> Answer {
    let profile = known.profile.with_this_run();
    let (player, records) = (known.player, profile.records);
    let tenths = u64::from(records.kills) * 10 / u64::from(records.deaths.max(1));
    Answer::Character {
        health: player.body().health,
        max_health: player.max_health(),
        stamina: player.body().stamina,
        max_stamina: player.max_stamina(),
        power: player.power(),
        run_kills: known.descent.kills(),
        kills: records.kills,
        deaths: records.deaths,
        kills_per_death: format!("{}.{}", tenths / 10, tenths % 10),
        seconds_played: records.seconds,
        short_records: profile.short_records,
        moves: move_entries(known.content, known.combat, known.profile, present.offers),
    }
}
