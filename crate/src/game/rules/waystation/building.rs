//! Makes a waystation's section from its drawing in content/waystations.toml.

use super::WaystationState;
use crate::cave::{Cave, Heading, Way};
use crate::content::{Content, Id, Waystation};
use crate::dice::Seed;
use crate::game::rules::{Company, Item, Section, ThingKind};
use crate::geology::Geology;
use crate::grid::Pos;
use crate::sheet::{Piece, RIM, Sheet, glyphs};
use crate::stable_sort::StableSort as _;
use crate::terrain::Terrain;

pub struct WaystationBuilder<'a> {
    pub content: &'a Content,
    pub geology: &'a Geology,
    pub seed: &'a Seed,
    /// Nobody who has been hired before is for hire again.
    pub company: &'a Company,
    pub depth: u32,
}

impl WaystationBuilder<'_> {
    /// The waystation that lies before this depth, if one does, with its recruits and books rolled.
    pub fn build(&self) -> Option<Section> {
        let Self { content, seed, depth, .. } = *self;
        let (id, entry) =
            content.waystations.stations.iter().find(|(_, one)| one.depth == depth)?;
        let (mut recruits, mut books) = (self.recruits(), self.books());
        let mut sheet = Sheet::blank(entry.rows[0].len() as i32, entry.rows.len() as i32);
        let (mut things, mut second_way) = (vec![], None);
        for (at, glyph) in glyphs(&entry.rows).map(|(at, glyph)| (at + RIM, glyph)) {
            let prop =
                content.waystations.props.get(&glyph).or((glyph == 'Y').then_some(&entry.landmark));
            let ground = Terrain::ALL.into_iter().find(|terrain| terrain.glyph() == glyph);
            let under_prop = prop.map(|id| Terrain::under(&content.props[id]));
            sheet.paint(at, under_prop.or(ground).unwrap_or(Terrain::Floor));
            let thing = match glyph {
                '@' | '>' => {
                    sheet.place(at, if glyph == '@' { Piece::Start } else { Piece::Exit });
                    None
                }
                Waystation::SECOND_WAY => {
                    second_way = Some(at);
                    None
                }
                'R' => recruits.pop().cloned().map(ThingKind::Recruit),
                'b' => books.pop(),
                _ => (prop.cloned().map(ThingKind::Prop)).or(entry
                    .people
                    .get(&glyph)
                    .cloned()
                    .map(ThingKind::Person)),
            };
            things.extend(thing.map(|thing| (at, thing)));
        }
        let networks = content.networks_at(depth);
        let mut cave = Cave::from_sheet(content, &sheet, networks[0]);
        if let Some(other) = second_way.filter(|_| networks.len() > 1) {
            let way = |(at, id): (Pos, &Id)| Way {
                at,
                heading: Heading::Network(id.clone()),
                sign_at: vec![],
            };
            cave.layout.ways =
                [cave.layout.exit, other].into_iter().zip(networks).map(way).collect();
        }
        let mut section = Section::new(content, cave, seed, depth);
        things.into_iter().for_each(|(at, thing)| section.put(at, thing));
        let wares = entry.wares.iter().map(|id| Item::new(content, id)).collect();
        section.waystation = Some(WaystationState { id: id.clone(), wares, bounty_taken: false });
        section.light_up();
        Some(section)
    }

    fn recruits(&self) -> Vec<&Id> {
        let mut kinds = self.company.strangers(self.content);
        self.seed.dice("tavern", self.depth).shuffle(&mut kinds);
        kinds
    }

    /// The books that tell of the networks ahead come last, so that they are shelved first.
    fn books(&self) -> Vec<ThingKind> {
        let dice = &mut self.seed.dice("library", self.depth);
        let mut readables: Vec<_> = self.content.readables.iter().collect();
        dice.shuffle(&mut readables);
        readables.stable_sort_by_key(|(_, readable)| readable.about.is_some());
        let books = readables.into_iter().map(|(id, readable)| {
            let local =
                (0..).zip(&self.geology.resources).filter(|(_, one)| one.occurs_at(self.depth));
            let subjects = local.filter(|(_, resource)| Some(resource.source) == readable.about);
            // A book prefers a resource that the player cannot have met yet.
            let truth = dice.weighted(subjects, |(_, resource)| {
                if resource.depths[0] == self.depth as i32 { 9 } else { 1 }
            });
            ThingKind::Book { id: id.clone(), truth: truth.map(|(index, _)| index), taken: false }
        });
        books.collect()
    }
}
