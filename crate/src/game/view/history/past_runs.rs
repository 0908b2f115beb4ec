//! Shows an entry of the history.

use serde::Serialize;
use tsify::Tsify;

use crate::content::{Content, Id};
use crate::game::view::section::MapView;
use crate::game::view::shared::{Slots, Words, paragraph};
use crate::grid::Pos;
use crate::profile::{DailyTry, Keepsake, PastRun};

/// The version of the game whose entries name none.
const FIRST_VERSION: &str = "0.1.0";

/// A finished run in the player's history.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct PastRunView {
    /// The day on which it ended, in UTC, such as 2026-12-25.
    pub date: String,
    pub seed: String,
    pub depth: u32,
    pub won: bool,
    /// For a daily run, whether it was the first try of that day.
    pub daily: Option<DailyTry>,
    /// The ids of the vows that were sworn.
    pub vows: Vec<String>,
    /// It was played on the Gentle setting.
    pub gentle: bool,
    /// The id of its origin.
    pub origin: String,
    /// It was a short descent.
    pub short: bool,
    /// A sentence or two on how the run went.
    pub summary: String,
    /// The summary worded for sharing, with the origin, the route, the setting and the game's
    /// version. It is meant to be followed by a link that starts the same run.
    pub share: String,
    /// The run's story and last map, which are kept only for the latest runs.
    pub keepsake: Option<KeepsakeView>,
}

/// The story of a finished run, and the map of the cave in which it ended.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct KeepsakeView {
    /// The run's turning points, oldest first.
    pub story: Vec<String>,
    /// The names of the networks and destinations that it went through.
    pub route: Vec<String>,
    /// The id of the last cave's network.
    pub network: String,
    /// The last cave, as far as the player knew it.
    pub map: MapView,
    /// The tile on which the run ended.
    pub end: Pos,
}

impl PastRunView {
    pub fn of(content: &Content, run: PastRun) -> Self {
        let summary = summary_text(content, &run);
        let origin = run.origin.as_ref().unwrap_or(&content.tuning.player.origin);
        Self {
            date: run.day.to_string(),
            share: share_text(content, &run, origin, &summary),
            origin: origin.to_string(),
            short: run.short,
            seed: run.seed,
            depth: run.depth,
            won: run.won,
            daily: run.daily,
            vows: run.vows.iter().map(|id| id.to_string()).collect(),
            gentle: run.gentle,
            summary,
            keepsake: run.keepsake.map(keepsake_view),
        }
    }
}

fn share_text(content: &Content, run: &PastRun, origin: &Id, summary: &str) -> String {
    let heading = match run.daily {
        Some(DailyTry::First) => "history.daily",
        Some(DailyTry::Again) => "history.daily_again",
        None => "history.seeded",
    };
    let mut setting =
        content.say(if run.gentle { "history.gentle" } else { "history.standard" }, &[]);
    if run.short {
        setting = content.say("history.short", &[("setting", &setting)]);
    }
    let slots: &Slots = &[
        ("version", &run.version.as_deref().unwrap_or(FIRST_VERSION)),
        ("seed", &run.seed),
        ("origin", &content.origins.get(origin).map_or(&**origin, |one| &one.name)),
        ("setting", &setting),
        ("summary", &summary),
    ];
    let route = run.keepsake.as_ref().map(|kept| &kept.route).filter(|route| !route.is_empty());
    let route = route.map(|names| content.say("history.route", &[("names", &names.join(" → "))]));
    paragraph([Some(content.say(heading, slots)), route])
}

fn summary_text(content: &Content, run: &PastRun) -> String {
    let slots: &Slots = &[
        ("depth", &run.depth),
        ("cause", &run.cause),
        ("kills", &content.counted("artifact.kills", run.kills)),
        ("turns", &content.counted("text.turns", run.turns)),
    ];
    let key = match run.won {
        true if run.short => "history.won_short",
        true => "history.won",
        false => "history.lost",
    };
    let summary = content.say(key, slots);
    let vows: Vec<String> =
        run.vows.iter().filter_map(|id| Some(content.vows.get(id)?.name.clone())).collect();
    if vows.is_empty() {
        return summary;
    }
    content.say("history.vows", &[("summary", &summary), ("vows", &content.list(&vows))])
}

fn keepsake_view(Keepsake { story, route, network, terrain, end }: Keepsake) -> KeepsakeView {
    let map = MapView {
        width: terrain.width(),
        height: terrain.height(),
        visible: vec![0; terrain.cells().len()],
        terrain: terrain.cells().to_vec(),
    };
    KeepsakeView { story, route, network, map, end }
}
