//! Builds the prompt from the player's template, which has variables and markup in braces.

use serde::Serialize;
use tsify::Tsify;

use super::lookup::player_position;
use super::words::printable;
use crate::content::{Content, template};
use crate::game::{GameError, MindView, Run, Snapshot, Words};
use crate::grid::Pos;

/// The name of the profile's setting that holds the template.
pub const PROMPT_SETTING: &str = "prompt";

const VARIABLES: [&str; 12] = [
    "stamina_pct",
    "stamina",
    "max_stamina",
    "health",
    "max_health",
    "power",
    "depth",
    "turn",
    "gems",
    "foe",
    "opponent",
    "versus",
];
const COLOURS: [(&str, &str); 7] = [
    ("red", "#ff5f5f"),
    ("green", "#5fd75f"),
    ("yellow", "#ffd75f"),
    ("blue", "#5f87ff"),
    ("magenta", "#d787ff"),
    ("cyan", "#5fd7d7"),
    ("white", "#ffffff"),
];
const STYLES: [&str; 2] = ["bold", "reset"];

/// A stretch of the prompt that has one style.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Span {
    pub text: String,
    /// A colour as `#rrggbb`, or `null` for the default.
    pub colour: Option<String>,
    pub bold: bool,
}

fn markup() -> impl Iterator<Item = &'static str> {
    COLOURS.into_iter().map(|(name, _)| name).chain(STYLES)
}

/// Returns the template to store for what was typed, or an error if it has an unknown slot.
pub fn checked_template<'a>(content: &'a Content, typed: &'a str) -> Result<&'a str, GameError> {
    match template::slots(typed)
        .find(|slot| !markup().chain(VARIABLES).any(|known| known.eq_ignore_ascii_case(slot)))
    {
        Some(slot) => Err(GameError::new(content, "bad_prompt", &[("slot", &printable(slot))])),
        None if typed.eq_ignore_ascii_case("default") => Ok(content.phrase("text.prompt")),
        None => Ok(typed),
    }
}

/// Explains the variables and the markup, and shows the present template.
pub fn prompt_help(run: &Run) -> Vec<String> {
    let content = run.content();
    let braced = |names: Vec<&str>| {
        names.iter().map(|name| format!("{{{name}}}")).collect::<Vec<_>>().join(" ")
    };
    let now = run.setting(PROMPT_SETTING).unwrap_or(content.phrase("text.prompt"));
    vec![
        content.say("help.prompt", &[]),
        content.say(
            "text.prompt_syntax",
            &[
                ("variables", &braced(VARIABLES.into())),
                ("markup", &braced(markup().collect())),
                ("now", &now),
            ],
        ),
    ]
}

/// Renders the prompt. The value of a variable is never read as markup.
pub fn prompt(run: &Run) -> Vec<Span> {
    let (content, view) = (run.content(), run.snapshot());
    let mut spans = vec![Span::default()];
    let mut rest = run.setting(PROMPT_SETTING).unwrap_or(content.phrase("text.prompt"));
    while let Some(mut span) = spans.pop() {
        let slot =
            rest.split_once('{').and_then(|(before, after)| Some((before, after.split_once('}')?)));
        let (before, (name, after)) = slot.unwrap_or((rest, ("", "")));
        let name = name.to_lowercase();
        span.text += &printable(&(before.to_owned() + &variable_value(content, &view, &name)));
        let colour = COLOURS
            .iter()
            .find(|(known, _)| *known == name)
            .map(|(_, colour)| (*colour).to_owned());
        let next = match &*name {
            "reset" => Some(Span::default()),
            "bold" => Some(Span { text: String::new(), bold: true, ..span.clone() }),
            _ => colour.map(|colour| Span {
                text: String::new(),
                colour: Some(colour),
                bold: span.bold,
            }),
        };
        spans.extend([span].into_iter().chain(next));
        rest = after;
        if slot.is_none() {
            break;
        }
    }
    spans.retain(|span| !span.text.is_empty());
    spans
}

fn variable_value(content: &Content, view: &Snapshot, name: &str) -> String {
    let player = &view.player;
    let hunters = view.creatures.iter().filter(|one| one.mind == MindView::Hunting);
    let foe = hunters.min_by_key(|one| Pos::new(one.x, one.y).steps_to(player_position(view)));
    let condition = foe.map(|foe| {
        let key = match (foe.health * 3 - 1) / foe.max_health {
            0 => "text.weak",
            1 => "text.hurt",
            _ => "text.unhurt",
        };
        content.phrase(key).to_uppercase()
    });
    match name {
        "stamina_pct" => (player.stamina * 100 / player.max_stamina).to_string(),
        "stamina" => player.stamina.to_string(),
        "max_stamina" => player.max_stamina.to_string(),
        "health" => player.health.to_string(),
        "max_health" => player.max_health.to_string(),
        "power" => player.power.level.to_string(),
        "depth" => view.depth.to_string(),
        "turn" => view.turn.to_string(),
        "gems" => view.pack.gems.to_string(),
        "foe" => foe.map(|foe| foe.name.clone()).unwrap_or_default(),
        "opponent" => condition.unwrap_or_default(),
        "versus" => condition
            .map(|opponent| content.say("text.versus", &[("opponent", &opponent)]))
            .unwrap_or_default(),
        _ => String::new(),
    }
}
