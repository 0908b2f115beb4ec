//! Colours text with as many colours as the terminal supports.

use std::env;
use std::io::{self, IsTerminal};

use anstyle::{Color, RgbColor, Style};
use anstyle_lossy::{palette, rgb_to_ansi, rgb_to_xterm};

#[derive(Clone, Copy, PartialEq)]
pub enum ColourSupport {
    Plain,
    Sixteen,
    Indexed,
    Full,
}

impl ColourSupport {
    pub fn of_terminal() -> Self {
        let is_able = anstyle_query::clicolor_force()
            || io::stdout().is_terminal() && anstyle_query::term_supports_color();
        if anstyle_query::no_color() || !is_able {
            Self::Plain
        } else if anstyle_query::truecolor() {
            Self::Full
        } else if env::var("TERM").is_ok_and(|term| term.contains("256color")) {
            Self::Indexed
        } else {
            Self::Sixteen
        }
    }

    /// `colour` is `#rrggbb`.
    pub fn paint(self, text: &str, colour: Option<&str>, bold: bool) -> String {
        let rgb = colour
            .and_then(|colour| u32::from_str_radix(colour.get(1..)?, 16).ok())
            .map(u32::to_be_bytes)
            .map(|[_, red, green, blue]| RgbColor(red, green, blue));
        let colour = match self {
            Self::Plain => return text.to_owned(),
            Self::Sixteen => rgb.map(|rgb| Color::from(rgb_to_ansi(rgb, palette::VGA))),
            Self::Indexed => rgb.map(|rgb| rgb_to_xterm(rgb).into()),
            Self::Full => rgb.map(Color::from),
        };
        let style = if bold { Style::new().bold() } else { Style::new() }.fg_color(colour);
        format!("{style}{text}{style:#}")
    }
}
