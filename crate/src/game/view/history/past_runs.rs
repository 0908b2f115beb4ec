//! Shows an entry of the history.

use serde::Serialize;
use tsify::Tsify;

use crate::content::Content;
use crate::game::view::section::MapView;
use crate::game::view::shared::{Slots, Words};
use crate::grid::Pos;
use crate::profile::{DailyTry, Keepsake, PastRun};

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
    /// A sentence or two on how the run went.
    pub summary: String,
    /// The summary worded for sharing. It is meant to be followed by a link to the seed.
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
        let heading = match run.daily {
            Some(DailyTry::First) => "history.daily",
            Some(DailyTry::Again) => "history.daily_again",
            None => "history.seeded",
        };
        let setting =
            content.phrase(if run.gentle { "history.gentle" } else { "history.standard" });
        let slots: &Slots = &[("seed", &run.seed), ("setting", &setting), ("summary", &summary)];
        Self {
            date: run.day.to_string(),
            share: content.say(heading, slots),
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

fn summary_text(content: &Content, run: &PastRun) -> String {
    let slots: &Slots = &[
        ("depth", &run.depth),
        ("cause", &run.cause),
        ("kills", &content.counted("artifact.kills", run.kills)),
        ("turns", &content.counted("text.turns", run.turns)),
    ];
    let summary = content.say(if run.won { "history.won" } else { "history.lost" }, slots);
    let vows: Vec<String> =
        run.vows.iter().filter_map(|id| Some(content.vows.get(id)?.name.clone())).collect();
    if vows.is_empty() {
        return summary;
    }
    content.say("history.vows", &[("summary", &summary), ("vows", &content.list(&vows))])
}

fn keepsake_view(Keepsake { story, network, terrain, end }: Keepsake) -> KeepsakeView {
    let map = MapView {
        width: terrain.width(),
        height: terrain.height(),
        visible: vec![0; terrain.cells().len()],
        terrain: terrain.cells().to_vec(),
    };
    KeepsakeView { story, network, map, end }
}
