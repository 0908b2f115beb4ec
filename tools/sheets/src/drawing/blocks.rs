//! Splits a text into its blocks of rows, and finds the title of each.

use crate::limits;
use crate::problem::InputError;

const MOST_BLOCKS: usize = 1000;

/// Rows that follow each other with no other line between them.
pub(super) struct Block<'a> {
    /// The line of the first row.
    pub line: u32,
    pub title: Option<&'a str>,
    pub rows: Vec<&'a str>,
}

impl Block<'_> {
    pub fn error(&self, row: usize, cause: impl std::fmt::Display) -> InputError {
        InputError::at(self.line + row as u32, cause)
    }

    /// Each character, with its column and row.
    pub fn glyphs(&self) -> impl Iterator<Item = ([usize; 2], char)> {
        let rows = self.rows.iter().enumerate();
        rows.flat_map(|(y, row)| row.chars().enumerate().map(move |(x, glyph)| ([x, y], glyph)))
    }

    /// The error for a character that `legend` does not have.
    pub fn unknown(&self, [x, y]: [usize; 2], glyph: char, legend: &str) -> InputError {
        let named = if glyph == '\t' { "a tab".into() } else { format!("\"{glyph}\"") };
        self.error(y, format!("{named} in column {} is not {legend}", x + 1))
    }
}

/// A block's title is a `Title:` line straight after it, or else the last line of words before it.
/// `is_row` is also told whether the line before was a row.
pub(super) fn split(
    text: &str,
    is_row: fn(&str, bool) -> bool,
) -> Result<Vec<Block<'_>>, InputError> {
    let (mut blocks, mut title) = (Vec::<Block>::new(), None);
    let (mut follows_row, mut is_under_block, mut is_in_comment) = (false, false, false);
    for (number, line) in (1..).zip(text.lines().map(str::trim_end)) {
        let words = line.trim_start().trim_start_matches([';', '#', '\'']).trim();
        if !is_in_comment && is_row(line, follows_row) {
            if !follows_row {
                blocks.push(Block { line: number, title: title.take(), rows: vec![] });
            }
            add_row(&mut blocks, line, number)?;
            (follows_row, is_under_block) = (true, true);
            continue;
        }
        follows_row = false;
        is_under_block &= !line.is_empty();
        let field = words.split_once(':').map(|(key, value)| (key.to_lowercase(), value.trim()));
        match (field.as_ref().map(|(key, value)| (key.as_str(), *value)), blocks.last_mut()) {
            (Some(("comment", "")), _) => is_in_comment = true,
            (Some(("comment-end" | "comment_end", _)), _) => is_in_comment = false,
            _ if is_in_comment || words.is_empty() => {}
            (Some(("title", value)), Some(block)) if is_under_block => block.title = Some(value),
            (Some(("title", value)), _) => title = Some(value),
            (Some(_), _) => {}
            (None, _) => title = Some(words),
        }
    }
    Ok(blocks)
}

fn add_row<'a>(blocks: &mut [Block<'a>], row: &'a str, line: u32) -> Result<(), InputError> {
    if blocks.len() > MOST_BLOCKS {
        return Err(InputError::at(line, format!("a file may hold at most {MOST_BLOCKS} levels")));
    }
    let Some(block) = blocks.last_mut() else { return Ok(()) };
    block.rows.push(row);
    if block.rows.len().max(row.chars().count()) > limits::SIDE {
        let cause = format!("a sheet may be at most {0}×{0} tiles", limits::SIDE);
        return Err(InputError::at(line, cause));
    }
    Ok(())
}
