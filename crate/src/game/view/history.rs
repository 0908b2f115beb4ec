//! What is kept of a finished run, and how that is shown.

use serde::Serialize;
use tsify::Tsify;

use super::*;
use crate::content::Content;
use crate::game::rules::Event;
use crate::grid::{Cell, Pos};
use crate::profile::{DailyTry, Day, Keepsake, PastRun};

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct PastRunView {
    /// In UTC, as 2026-12-25.
    pub date: String,
    pub seed: String,
    pub depth: u32,
    pub won: bool,
    pub daily: Option<DailyTry>,
    /// By id.
    pub vows: Vec<String>,
    /// How it went, in a sentence or two.
    pub summary: String,
    /// The same, for sharing. A link to the seed should follow it.
    pub share: String,
    /// Only the latest runs have one.
    pub keepsake: Option<KeepsakeView>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct KeepsakeView {
    pub story: Vec<String>,
    /// The id of the last cave's network, that cave as it was known, and where in it the run ended.
    pub network: String,
    pub map: MapView,
    pub end: Pos,
}

impl PastRunView {
    pub fn of(content: &Content, run: PastRun) -> Self {
        let outcome = if run.won { "history.won" } else { "history.lost" };
        let mut summary = content.say(
            outcome,
            &[
                ("depth", &run.depth),
                ("cause", &run.cause),
                ("kills", &content.counted("artifact.kills", run.kills)),
                ("turns", &content.counted("text.turns", run.turns)),
            ],
        );
        let vows: Vec<String> =
            run.vows.iter().filter_map(|id| Some(content.vows.get(id)?.name.clone())).collect();
        if !vows.is_empty() {
            summary = content
                .say("history.vows", &[("summary", &summary), ("vows", &content.list(&vows))]);
        }
        let heading = match run.daily {
            Some(DailyTry::First) => "history.daily",
            Some(DailyTry::Again) => "history.daily_again",
            None => "history.seeded",
        };
        let keepsake = run.keepsake.map(|Keepsake { story, network, terrain, end }| {
            let map = MapView {
                width: terrain.width(),
                height: terrain.height(),
                visible: vec![0; terrain.cells().len()],
                terrain: terrain.cells().to_vec(),
            };
            KeepsakeView { story, network, map, end }
        });
        let share = content.say(heading, &[("seed", &run.seed), ("summary", &summary)]);
        Self {
            date: run.day.to_string(),
            seed: run.seed,
            depth: run.depth,
            won: run.won,
            daily: run.daily,
            vows: run.vows.iter().map(|id| id.to_string()).collect(),
            summary,
            share,
            keepsake,
        }
    }
}

impl Known<'_> {
    pub(in crate::game) fn turning_points(self, events: &[Event]) -> Vec<String> {
        let is_one = |event: &&Event| match event {
            Event::Arrived => self.place().section == 1,
            Event::Died { who } => {
                who.monster.as_ref().is_none_or(|id| self.content.monsters[id].is_guardian())
            }
            _ => matches!(
                event,
                Event::ArtifactTaken { .. }
                    | Event::ArtifactBroken { .. }
                    | Event::Cursed { .. }
                    | Event::PackGrew
                    | Event::Hired { .. }
                    | Event::CampCleared { .. }
                    | Event::Besieged { .. }
            ),
        };
        let first_sentence = |event: &Event| {
            let told = self.narrate(std::slice::from_ref(event));
            let text = told.into_iter().find_map(|one| {
                if let GameEvent::Said { line } = one { Some(line.text) } else { None }
            })?;
            let text = if *event == Event::Arrived {
                self.content.say("history.reached", &[("place", &self.place().name)])
            } else {
                text
            };
            Some(self.content.say(
                "history.at_depth",
                &[
                    ("depth", &self.depth()),
                    ("text", &text.split_inclusive(". ").next()?.trim_end()),
                ],
            ))
        };
        events.iter().filter(is_one).filter_map(first_sentence).collect()
    }

    pub(in crate::game) fn past_run(self, day: Day, story: &[String]) -> Option<PastRun> {
        let Ending { cause, kills, won, .. } = self.ending()?;
        let keepsake = Keepsake {
            story: story.to_vec(),
            network: self.network().to_string(),
            terrain: self.memory().terrain.map(Cell::to_byte),
            end: self.player().body.at,
        };
        Some(PastRun {
            day,
            seed: self.seed().to_owned(),
            depth: self.depth(),
            won,
            cause,
            kills,
            turns: self.turn(),
            vows: self.vows().iter().cloned().collect(),
            daily: None,
            alive: false,
            keepsake: Some(keepsake),
        })
    }
}
