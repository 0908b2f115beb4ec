//! Checks the encounters' drawings and ids. The tests of `cave` stamp each one into real caves.

use super::super::{Encounter, EncounterThing};
use super::Checker;

const WALKABLE: &str = ".\",=_";
const OBSTACLES: &str = "#O~:%";

impl Checker<'_> {
    pub(super) fn encounters(&mut self) {
        let content = self.content;
        self.each("encounters", &content.encounters, |check, encounter| {
            check.encounter_creatures(encounter);
            check.encounter_rows(encounter);
            for (&letter, thing) in &encounter.things {
                check.require(letter.is_ascii_lowercase(), "things", "a thing is a small letter");
                match thing {
                    EncounterThing::Trap(id) => check.id_exists(id, "traps", &content.traps),
                    EncounterThing::Prop(id) => check.id_exists(id, "props", &content.props),
                    EncounterThing::Element(id) => {
                        check.id_exists(id, "elements", &content.elements)
                    }
                }
            }
            if let Some(prize) = &encounter.prize {
                let fits = content.items.get(prize).is_some_and(|kind| kind.role.is_swallowed());
                check.require(fits, "prize = ", format!("`{prize}` is no food or draught"));
            }
        });
        self.begin_entry("caves", "");
        for section in &content.caves.sections {
            let fits = (1..=section.encounters.low).contains(&section.on_route);
            self.require(fits, "on_route = ", "on_route is from 1 to the least of `encounters`");
            let fits = Encounter::CREATURES.holds(section.most_creatures as i32);
            self.require(fits, "most_creatures = ", "most_creatures is from 2 to 5");
        }
    }

    fn encounter_creatures(&mut self, encounter: &Encounter) {
        let Encounter { creatures, asleep, depths, network, .. } = encounter;
        let (monsters, count) = (&self.content.monsters, creatures.len());
        let fits = Encounter::CREATURES.holds(count as i32);
        self.require(fits, "creatures = ", "an encounter has from 2 to 5 creatures");
        for id in creatures {
            self.id_exists(id, "monsters", monsters);
            let lives_there = monsters.get(id).is_none_or(|monster| {
                monster.network == *network
                    && monster.lives_at(depths.low as u32)
                    && monster.lives_at(depths.high as u32)
            });
            self.require(
                lives_there,
                id,
                format!("`{id}` does not live at all these depths of this network"),
            );
        }
        let are_known = asleep.iter().all(|&digit| (1..=count).contains(&(digit as usize)));
        self.require(are_known, "asleep = ", "asleep lists digits of `rows`");
    }

    fn encounter_rows(&mut self, Encounter { rows, creatures, things, ground, .. }: &Encounter) {
        let mut sides = rows.iter().map(|row| row.chars().count()).chain([rows.len()]);
        let fits = sides.all(|side| side <= Encounter::LONGEST_SIDE);
        self.require(fits, "rows = ", "an encounter is at most 9 tiles each way");
        self.require(WALKABLE.contains(*ground), "ground = ", "the ground must be walkable");

        let mut posts: Vec<(usize, usize)> = vec![];
        for (y, row) in rows.iter().enumerate() {
            for (x, glyph) in row.chars().enumerate() {
                if glyph.is_ascii_digit() {
                    // Side by side, their figures and bars would hide one another.
                    let is_apart = posts.iter().all(|at| at.0.abs_diff(x) + at.1.abs_diff(y) > 1);
                    self.require(is_apart, row, "two creatures stand side by side");
                    posts.push((x, y));
                } else {
                    let is_known = [WALKABLE, OBSTACLES, " "].iter().any(|set| set.contains(glyph))
                        || glyph == Encounter::PATROL_END
                        || things.contains_key(&glyph);
                    self.require(is_known, row, format!("`{glyph}` is no terrain and no thing"));
                }
            }
        }
        let is_drawn = |digit: usize| rows.iter().any(|row| row.contains(&digit.to_string()));
        let matches = posts.len() == creatures.len() && (1..=creatures.len()).all(is_drawn);
        self.require(matches, "rows = ", "each creature needs its digit in `rows`, once");
    }
}
