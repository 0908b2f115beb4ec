//! The glow, the weather, camps and the bounty.

use super::*;
use crate::cave::{CampState, FORCED_BRANCH};
use crate::content::rule::{BountyFact, describe};
use crate::game::rules::What;

impl Known<'_> {
    pub(super) fn glow_view(self) -> GlowView {
        let (climate, (phase, gone)) = (&self.content.climate, self.glow());
        let (glow, next) = (&climate.glow[phase], &climate.glow[(phase + 1) % climate.glow.len()]);
        let tiles = self.content.counted("artifact.tiles", climate.hour.get() - gone);
        GlowView {
            id: glow.id.to_string(),
            name: glow.name.clone(),
            figure: glow.figure.clone(),
            text: describe(&glow.text, &glow.rules),
            outlook: self.content.say(
                "camp.outlook",
                &[("next", &next.name), ("tiles", &tiles), ("season", &self.season())],
            ),
            percent: gone * 100 / climate.hour,
        }
    }

    pub(super) fn weather_view(self) -> Option<WeatherView> {
        let id = self.weather()?;
        let weather = &self.content.climate.weathers[id];
        Some(WeatherView {
            id: id.to_string(),
            name: weather.name.clone(),
            figure: weather.figure.clone(),
            text: describe(&weather.text, &weather.rules),
        })
    }

    fn is_bounty_here(self) -> bool {
        self.bounty()
            .is_some_and(|(bounty, _)| bounty.depth == self.depth() && self.waystation().is_none())
    }

    pub(super) fn camp_view(self, branch: u8) -> Option<CampView> {
        let camp = self.sign(branch).camp.as_ref()?;
        let kind = &self.content.camps.kinds[&camp.kind];
        Some(CampView {
            name: kind.name.clone(),
            figure: kind.figure.clone(),
            visited: camp.state >= CampState::Visited,
            cleared: camp.state == CampState::Cleared,
            bounty: branch == FORCED_BRANCH && self.is_bounty_here(),
        })
    }

    pub(super) fn bounty_view(self) -> Option<BountyView> {
        let (bounty, fact) = self.bounty()?;
        let key = match fact {
            BountyFact::Offered => return None,
            BountyFact::Open => "camp.bounty_open",
            BountyFact::Missed | BountyFact::Found => "camp.bounty_lost",
            BountyFact::Cleared => "camp.bounty_due",
        };
        let mut signs = self
            .memory()
            .things
            .iter()
            .filter(|thing| matches!(thing.what, What::Sign { branch: FORCED_BRANCH, .. }));
        Some(BountyView {
            figure: self.content.camps.kinds[&bounty.camp].figure.clone(),
            text: self.with_bounty(self.content.phrase(key)),
            sign: signs
                .next()
                .filter(|_| self.is_bounty_here() && fact == BountyFact::Open)
                .map(|sign| sign.at),
        })
    }

    pub(super) fn lurker_views(self) -> Vec<LurkerView> {
        let unseen = self.memory().lurkers.iter().filter(|one| !self.memory().sees(one.at));
        let views = unseen.map(|one| {
            let monster = &self.content.monsters[&one.monster];
            LurkerView {
                at: one.at,
                name: monster.name.clone(),
                figure: monster.figure.clone(),
                senses: self.sensed_from(one.senses),
            }
        });
        views.collect()
    }
}
