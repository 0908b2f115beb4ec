//! The player's vital numbers and worn gear.

use serde::Serialize;
use tsify::Tsify;

use super::power::{PowerView, power_choices, power_view};
use crate::content::rule::describe;
use crate::content::{Content, Figure, Gear};
use crate::game::rules::Action;
use crate::game::view::artifacts::{gasp_lines, gasp_tags};
use crate::game::view::gate::{KnownArtifacts, KnownPlayer};
use crate::game::view::pack::ItemView;
use crate::game::view::rulebook::{Tag, body_tags, strain_level, tag_lines};
use crate::game::view::shared::{Choice, ChoiceBuilder, Entry, Words, capitalised};
use crate::grid::Pos;

/// The player's position, condition and worn gear.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct PlayerView {
    pub x: i32,
    pub y: i32,
    pub figure: Figure,
    pub health: i32,
    pub max_health: i32,
    pub stamina: i32,
    pub max_stamina: i32,
    /// The health that the player would lose to the marked blows by staying put for this turn.
    pub incoming: i32,
    pub hunted: bool,
    pub airborne: bool,
    /// How tired the player is, from 0 (fresh) to 3 (about to pass out).
    pub strain: usize,
    pub power: PowerView,
    /// While the player is hushed, the tiles in sight to which a step would cost stamina.
    pub sneaking_costs: Vec<SneakingCost>,
    /// How many tiles the lamp's light reaches.
    pub sight: i32,
    pub weapon: Option<ItemView>,
    pub shield: Option<ItemView>,
    pub armour: Option<ItemView>,
    pub lamp: Option<ItemView>,
    pub mattock: Option<ItemView>,
    pub rod: Option<ItemView>,
    pub tags: Vec<Tag>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct SneakingCost {
    pub at: Pos,
    pub stamina: i32,
}

impl PlayerView {
    pub fn worn(&self) -> impl Iterator<Item = &ItemView> {
        [&self.weapon, &self.shield, &self.armour, &self.lamp, &self.mattock, &self.rod]
            .into_iter()
            .flatten()
    }
}

#[derive(Clone, Copy)]
pub struct PlayerPresenter<'a> {
    pub content: &'a Content,
    pub player: KnownPlayer<'a>,
    pub artifacts: KnownArtifacts<'a>,
    pub offers: ChoiceBuilder<'a>,
}

impl PlayerPresenter<'_> {
    /// `worn` supplies the card of each piece of gear.
    pub fn view(&self, worn: impl Fn(Gear) -> Option<ItemView>) -> PlayerView {
        let Self { content, player, .. } = *self;
        let (body, max_stamina) = (player.body(), player.max_stamina());
        PlayerView {
            x: body.at.x,
            y: body.at.y,
            figure: player.origin().figure.clone(),
            health: body.health,
            max_health: player.max_health(),
            stamina: body.stamina,
            max_stamina,
            incoming: player.incoming_damage(),
            hunted: player.is_hunted(),
            airborne: player.is_airborne(),
            strain: strain_level(content, body, max_stamina),
            power: power_view(content, player),
            sneaking_costs: (player.sneaking_costs())
                .map(|(at, stamina)| SneakingCost { at, stamina })
                .collect(),
            sight: player.sight_radius(),
            weapon: worn(Gear::Weapon),
            shield: worn(Gear::Shield),
            armour: worn(Gear::Armour),
            lamp: worn(Gear::Lamp),
            mattock: worn(Gear::Mattock),
            rod: worn(Gear::Rod),
            tags: [body_tags(content, body), gasp_tags(content, self.artifacts)].concat(),
        }
    }

    /// Describes the player for a long press on their own tile.
    pub fn entry(&self) -> Entry {
        let (content, body) = (self.content, self.player.body());
        let mut lines = vec![
            content.say("examine.vitals", &[("health", &body.health), ("stamina", &body.stamina)]),
        ];
        let origin = self.player.origin();
        lines.push(format!("{}: {}", origin.name, describe(&origin.text, &origin.rules)));
        lines.extend(tag_lines(content, &body_tags(content, body)));
        lines.extend(gasp_lines(content, self.artifacts));
        Entry {
            name: capitalised(content.phrase("name.you")),
            figure: Some(origin.figure.clone()),
            lines,
        }
    }

    /// Returns the choices to rest, to sleep and to change power.
    pub fn choices(&self) -> Vec<Choice> {
        let rest = self.offers.choice(Action::Wait, "label.wait", &[]);
        let sleep = self.offers.choice(Action::Sleep, "label.sleep", &[]);
        let power = power_choices(self.content, self.player, &self.offers);
        rest.into_iter().chain(sleep).chain(power).collect()
    }
}
