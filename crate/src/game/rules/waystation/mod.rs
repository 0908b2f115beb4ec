//! The safe places between networks. No creature lives in one, so no fight can start there.

mod barter;
mod bounty;
mod library;
mod talk;

pub use bounty::Bounty;
use serde::{Deserialize, Serialize};
pub use talk::{Talk, TalkDeed};

use super::section::Section;
use super::{Event, Item, Source, State, What, Who};
use crate::cave::Cave;
use crate::content::rule::Trigger;
use crate::content::{Id, Time, Waystation};
use crate::grid::Pos;
use crate::sheet::{Piece, RIM, Sheet, glyphs};
use crate::terrain::Terrain;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Station {
    pub id: Id,
    /// What the trader has left.
    pub wares: Vec<Item>,
    /// Its bounty has been taken.
    pub pledged: bool,
}

impl State {
    pub fn station_plan(&self) -> Option<&Waystation> {
        self.cave().station.as_ref().map(|station| &self.content.waystations.stations[&station.id])
    }

    /// The one that lies before the present depth, with all that is left to chance rolled.
    pub fn waystation(&self) -> Option<Section> {
        let content = &self.content;
        let (id, plan) =
            content.waystations.stations.iter().find(|(_, plan)| plan.depth == self.depth)?;
        let mut recruits: Vec<&Id> = content.companions.keys().collect();
        self.seed.dice("tavern", self.depth).shuffle(&mut recruits);
        recruits.retain(|&kind| !self.hired.contains(kind));
        let mut books = self.library();

        let (mut sheet, mut things) =
            (Sheet::blank(plan.rows[0].len() as i32, plan.rows.len() as i32), vec![]);
        for (at, glyph) in glyphs(&plan.rows).map(|(at, glyph)| (at + RIM, glyph)) {
            let prop =
                content.waystations.props.get(&glyph).or((glyph == 'Y').then_some(&plan.landmark));
            let ground = Terrain::ALL.into_iter().find(|terrain| terrain.glyph() == glyph);
            sheet.paint(
                at,
                prop.map(|id| Terrain::under(&content.props[id]))
                    .or(ground)
                    .unwrap_or(Terrain::Floor),
            );
            let what = match glyph {
                '@' | '>' => {
                    sheet.place(at, if glyph == '@' { Piece::Start } else { Piece::Exit });
                    None
                }
                'R' => recruits.pop().cloned().map(What::Recruit),
                'b' => books.pop(),
                _ => prop.cloned().map(What::Prop).or(plan
                    .people
                    .get(&glyph)
                    .cloned()
                    .map(What::Person)),
            };
            things.extend(what.map(|what| (at, what)));
        }
        let mut section = Section::new(
            content,
            Cave::from_sheet(content, &sheet, content.network_at(self.depth).0),
            &self.seed,
            self.depth,
        );
        things.into_iter().for_each(|(at, what)| section.put(at, what));
        section.station = Some(Station {
            id: id.clone(),
            wares: plan.wares.iter().map(|id| Item::new(content, id)).collect(),
            pledged: false,
        });
        section.light_up();
        Some(section)
    }

    /// Someone whose place is taken stays where they are.
    pub fn keep_schedules(&mut self, time: Time) {
        let content = self.content.clone();
        let Some(plan) =
            self.section.station.as_ref().map(|station| &content.waystations.stations[&station.id])
        else {
            return;
        };
        for (&letter, id) in &plan.people {
            let letter = if time == Time::Day { letter } else { letter.to_ascii_lowercase() };
            let place =
                glyphs(&plan.rows).find(|&(_, glyph)| glyph == letter).map(|(at, _)| at + RIM);
            let Some(place) =
                place.filter(|&at| self.section.bears(at) && self.who_is_at(at).is_none())
            else {
                continue;
            };
            self.section
                .things
                .iter_mut()
                .filter(|thing| thing.what == What::Person(id.clone()))
                .for_each(|thing| thing.at = place);
        }
    }

    /// The indexes of the boundaries whose zone the player is in, even from inside the pack.
    pub fn boundaries_round_player(&self) -> Vec<usize> {
        let Some(plan) = self.station_plan() else { return vec![] };
        let Pos { x, y } = self.place_in_cave() - RIM;
        let boundaries = self.content.waystations.boundaries.iter().enumerate();
        boundaries
            .filter(|(_, one)| plan.zones.get(&one.zone).is_some_and(|zone| zone.holds(x, y)))
            .map(|(index, _)| index)
            .collect()
    }

    pub fn cross_boundaries(&mut self, before: &[usize]) {
        let (content, now, scope) =
            (self.content.clone(), self.boundaries_round_player(), self.scope(Who::Player, None));
        let rules = |boundary: usize| &content.waystations.boundaries[boundary].rules;
        let fires = |&&boundary: &&usize| {
            !now.contains(&boundary) && rules(boundary).iter().any(|rule| self.holds(rule, scope))
        };
        if let Some(&boundary) = before.iter().find(fires) {
            self.emit(Event::Crossed {
                says: content.waystations.boundaries[boundary].says.clone(),
            });
            self.fire_rules(rules(boundary), Source::Circumstance, Trigger::Leaves, scope);
        }
    }
}
