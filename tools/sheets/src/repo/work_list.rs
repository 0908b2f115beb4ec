//! Reads the checkboxes of WORKLIST.md, which refs such as `S465` point to.

use std::collections::BTreeMap;

use super::Repo;
use crate::reference::{Answer, work_item};

const FILES: [&str; 2] = ["WORKLIST.md", "content/WORKLIST.md"];

pub struct WorkList(BTreeMap<String, Answer>);

impl WorkList {
    pub fn read(repo: &Repo) -> Self {
        let mut items = BTreeMap::new();
        for file in FILES {
            let text = repo.text_of(&repo.root.join(file)).unwrap_or_default();
            let mut in_example = false;
            for (number, line) in (1..).zip(text.lines().map(str::trim)) {
                in_example ^= line.starts_with("```") && line.matches("```").count() == 1;
                let Some((ticked, id)) = checkbox(line).filter(|_| !in_example) else { continue };
                let answer = match (ticked, items.get(&id)) {
                    (true, None | Some(Answer::Missing(_))) => {
                        Answer::Holds(format!("{file}:{number} ticks {id}"))
                    }
                    (false, None) => {
                        Answer::Missing(format!("{file}:{number} has not ticked {id}"))
                    }
                    _ => continue,
                };
                items.insert(id, answer);
            }
        }
        Self(items)
    }

    pub fn answer(&self, id: &str) -> Answer {
        self.0
            .get(id)
            .cloned()
            .unwrap_or_else(|| Answer::Missing(format!("no WORKLIST.md lists {id}")))
    }
}

fn checkbox(line: &str) -> Option<(bool, String)> {
    let (mark, rest) =
        line.strip_prefix(['-', '*', '+'])?.trim_start().strip_prefix('[')?.split_once(']')?;
    let word = rest.split([':', ',', '—', '–']).next()?.split_whitespace().next()?;
    let id = work_item(word.trim_matches(|sign: char| !sign.is_alphanumeric()))?;
    Some((mark.trim().eq_ignore_ascii_case("x"), id))
}
