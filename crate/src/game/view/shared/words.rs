//! Looks sentences up in content/words.toml and fills them in. No sentence is written in the code.

use std::fmt::Display;

use crate::content::{Content, template};
use crate::grid::Pos;

/// The values for the `{name}` slots of a sentence.
pub type Slots<'a> = [(&'a str, &'a dyn Display)];

/// Ways of wording things, all of which take their words from the content.
pub(crate) trait Words {
    /// Returns the sentence under `key`, which is `table.name`, with its slots unfilled.
    fn phrase<'a>(&'a self, key: &'a str) -> &'a str;

    /// Returns the sentence under `key` with its slots filled.
    fn say(&self, key: &str, slots: &Slots) -> String {
        fill(self.phrase(key), slots)
    }

    /// Fills a sentence that has a count, a singular and a plural, such as "{count} {gem|gems}".
    fn counted(&self, key: &str, count: u32) -> String {
        template::fill(self.phrase(key), |slot| match slot.split_once('|') {
            Some((one, several)) => Some(if count == 1 { one } else { several }.to_owned()),
            None => Some(count.to_string()),
        })
    }

    /// Gives the way from one tile to another, such as "east" or "2 north and 3 east".
    fn bearing(&self, from: Pos, to: Pos) -> String {
        let Pos { x, y } = to - from;
        let legs = [(-y, "way.north"), (y, "way.south"), (x, "way.east"), (-x, "way.west")];
        let legs = legs.into_iter().filter(|&(steps, _)| steps > 0).map(|(steps, way)| {
            match (from.steps_to(to), self.phrase(way)) {
                (1, way) => way.to_owned(),
                (_, way) => self.say("way.leg", &[("steps", &steps), ("way", &way)]),
            }
        });
        if from == to { self.say("way.here", &[]) } else { self.list(&legs.collect::<Vec<_>>()) }
    }

    /// Gives the nearest of the eight compass directions, with no distance.
    fn compass(&self, from: Pos, to: Pos) -> String {
        let Pos { x, y } = to - from;
        let (row, column) = (
            self.phrase(if y < 0 { "way.north" } else { "way.south" }),
            self.phrase(if x < 0 { "way.west" } else { "way.east" }),
        );
        match (x.abs() > 2 * y.abs(), y.abs() > 2 * x.abs()) {
            (true, _) => column.to_owned(),
            (_, true) => row.to_owned(),
            _ => self.say("text.quadrant", &[("north_or_south", &row), ("east_or_west", &column)]),
        }
    }

    /// Adds the indefinite article, as in "a rat" or "an eel".
    fn indefinite(&self, name: &str) -> String {
        let key = if name.starts_with(['a', 'e', 'i', 'o', 'u']) { "name.an" } else { "name.a" };
        self.say(key, &[("name", &name)])
    }

    /// Names each thing once, with its total count. After the first few names, the rest are only
    /// counted.
    fn tallied(&self, things: impl IntoIterator<Item = (String, u32)>) -> Vec<String> {
        const MOST_NAMED: usize = 8;
        let (mut named, mut others) = (Vec::<(String, u32)>::new(), 0);
        for (name, count) in things {
            match named.iter().position(|(earlier, _)| *earlier == name) {
                Some(index) => named[index].1 += count,
                None if named.len() < MOST_NAMED => named.push((name, count)),
                None => others += count,
            }
        }
        let names = named.into_iter().map(|(name, count)| match count {
            1 => name,
            _ => self.say("name.several", &[("name", &name), ("count", &count)]),
        });
        let rest = (others > 0).then(|| self.counted("name.others", others));
        names.chain(rest).collect()
    }

    /// Joins names as in "a, b and c".
    fn list(&self, names: &[String]) -> String {
        match names {
            [] => String::new(),
            [only] => only.clone(),
            [most @ .., last] => {
                self.say("name.list", &[("most", &most.join(", ")), ("last", last)])
            }
        }
    }
}

impl Words for Content {
    fn phrase<'a>(&'a self, key: &'a str) -> &'a str {
        let found = self.words.get(key);
        debug_assert!(found.is_some(), "content/words.toml has no {key}");
        found.unwrap_or(key)
    }
}

/// Fills the slots of `text`. A slot that has no value is left as it is.
pub fn fill(text: &str, slots: &Slots) -> String {
    template::fill(text, |slot| {
        slots.iter().find(|(name, _)| *name == slot).map(|(_, value)| value)
    })
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map_or_else(String::new, |first| first.to_uppercase().chain(letters).collect())
}

/// Joins the sentences that are present into one paragraph.
pub fn paragraph(sentences: impl IntoIterator<Item = Option<String>>) -> String {
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
