//! Checks the steps that begin with `expect`.

use super::game::Game;
use super::map::Map;
use super::measures::{Value, measure, tiles_of, value};

const OPERATORS: [&str; 6] = ["=", "<", ">", "<=", ">=", "contains"];

/// The games that one scene is played in, step for step.
pub struct Games {
    pub with_entry: Game,
    /// Only a modifier's scene has this.
    pub without_entry: Option<Game>,
    /// In a scene with a `partner`, the two games above hold the partner, and these two do not.
    pub without_partner: Option<[Game; 2]>,
}

/// What a passing expectation has shown about the scene's entry.
#[derive(Clone, Copy, PartialEq)]
pub enum Evidence {
    /// The game with the entry is as the step says.
    Outcome,
    /// The result differs without the entry.
    Difference,
    /// The entry and its partner do more together than the sum of what each does.
    Synergy,
}

/// `text` is the step without its first word.
pub fn check(games: &Games, map: &Map, text: &str, picture: &[String]) -> Result<Evidence, String> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let game = &games.with_entry;
    let crossed = match words[..] {
        ["map"] => vec![],
        ["map", "of", "marks"] => {
            game.run.snapshot().marks.into_iter().flat_map(|mark| mark.tiles).collect()
        }
        ["map", "of", element] => tiles_of(&game.run.snapshot(), element)?,
        _ if !picture.is_empty() => return Err("only `expect map` has rows under it".into()),
        ["synergy", "in", ref rest @ ..] => return synergy(games, &rest.join(" ")),
        _ => return comparison(games, text),
    };
    let actual = map.redraw(game, &crossed);
    if actual != picture {
        let [wanted, actual] = [picture, &actual].map(|rows| rows.join("\n    "));
        return Err(format!("expected\n    {wanted}\n  but it was\n    {actual}"));
    }
    Ok(Evidence::Outcome)
}

/// Checks `MEASURE OPERATOR VALUE`, which may end in `(VALUE without it)`.
fn comparison(games: &Games, text: &str) -> Result<Evidence, String> {
    let bracket = text.strip_suffix(" without it)").and_then(|rest| rest.rsplit_once(" ("));
    let (text, baseline) = bracket.map_or((text, None), |(text, other)| (text, Some(other)));
    let splits = OPERATORS.iter().filter_map(|&operator| {
        text.split_once(&format!(" {operator} ")).map(|(name, wanted)| (name, operator, wanted))
    });
    let (name, operator, wanted) = splits
        .min_by_key(|(name, ..)| name.len())
        .ok_or(format!("it needs one of {} with a space on each side", OPERATORS.join(" ")))?;

    let actual = measure(&games.with_entry, name)?;
    let wanted = value(&games.with_entry, wanted.trim())?;
    if !holds(&actual, operator, &wanted)? {
        return Err(format!("expected {name} {operator} {wanted}, but it was {actual}"));
    }
    let Some(baseline) = baseline else { return Ok(Evidence::Outcome) };
    let without = games.without_entry.as_ref();
    let without = without.ok_or("a creature, a trap or a move has no `without it`")?;
    let (other, wanted) = (measure(without, name)?, value(without, baseline)?);
    if other != wanted {
        return Err(format!("expected {name} = {wanted} without it, but it was {other}"));
    }
    if other == actual {
        return Err(format!("{name} is {actual} both with it and without it"));
    }
    Ok(Evidence::Difference)
}

fn holds(actual: &Value, operator: &str, wanted: &Value) -> Result<bool, String> {
    use Value::{Flag, Number, Text};
    Ok(match (actual, operator, wanted) {
        (Number(_), "=", Number(_)) | (Flag(_), "=", Flag(_)) | (Text(_), "=", Text(_)) => {
            actual == wanted
        }
        (Number(actual), "<", Number(wanted)) => actual < wanted,
        (Number(actual), ">", Number(wanted)) => actual > wanted,
        (Number(actual), "<=", Number(wanted)) => actual <= wanted,
        (Number(actual), ">=", Number(wanted)) => actual >= wanted,
        (Text(actual), "contains", Text(wanted)) => actual.contains(wanted),
        _ => return Err(format!("it is {actual}, for which `{operator} {wanted}` means nothing")),
    })
}

fn synergy(games: &Games, name: &str) -> Result<Evidence, String> {
    let (Some(partner), Some([entry, neither])) = (&games.without_entry, &games.without_partner)
    else {
        return Err("the scene has no `partner`".into());
    };
    let read = |game| match measure(game, name)? {
        Value::Number(number) => Ok(number),
        Value::Flag(flag) => Ok(flag.into()),
        Value::Text(_) => Err(format!("{name} is not a number")),
    };
    let (both, entry, partner, neither) =
        (read(&games.with_entry)?, read(entry)?, read(partner)?, read(neither)?);
    if both - neither <= (entry - neither) + (partner - neither) {
        return Err(format!(
            "expected more than the sum, but {name} was {neither} with neither, {entry} with it \
             alone, {partner} with its partner alone and {both} with both"
        ));
    }
    Ok(Evidence::Synergy)
}
