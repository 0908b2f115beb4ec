//! Checks Artifacts, themes, vows, curses, the house and its structures.

use super::Checker;
use crate::content::rule::{Effect, Quantity, Rule, RuleKind, Trigger};
use crate::content::{Need, Service, StructureKind};

impl Checker<'_> {
    pub(super) fn artifacts(&mut self) {
        let content = self.content;
        self.each("artifacts", &content.artifacts, |check, artifact| {
            check.figure(&artifact.figure);
            check.text_and_rules(&artifact.text, &artifact.rules);
            check.text_and_rules(&artifact.gasp_text, &artifact.gasp);
            check.id_exists(&artifact.curse, "curses", &content.curses);
            artifact.themes.iter().for_each(|id| check.id_exists(id, "themes", &content.themes));
            let lingers = artifact.gasp.iter().any(|rule| !rule.waits_for(Trigger::Broken));
            check.require(
                lingers == artifact.gasp_lasts.is_some_and(|lasts| lasts.count() > 0),
                "gasp = ",
                "a gasp has `gasp_lasts` exactly if it has a rule besides `when broken`",
            );
            check.require((0..=100).contains(&artifact.risk), "risk", "a risk is a percentage");
            let pays = content
                .house
                .stages
                .first()
                .is_some_and(|first| artifact.gems >= first.gems as i32);
            check.require(pays, "gems", "any one Artifact must pay for the house's first stage");
            let is_used = artifact
                .rules
                .iter()
                .any(|rule| matches!(rule.body, RuleKind::When(Trigger::Used, _)));
            check.require(
                is_used == artifact.recharge.is_some(),
                "rules",
                "`when used` and `recharge` go together",
            );
        });
        self.each("themes", &content.themes, |check, theme| {
            check.figure(&theme.figure);
            check.text_and_rules(&theme.text, &theme.rules);
        });
        self.each("vows", &content.vows, |check, vow| {
            check.figure(&vow.figure);
            check.text_and_rules(&vow.text, &vow.rules);
        });
        self.each("curses", &content.curses, |check, curse| {
            check.figure(&curse.figure);
            check.text_and_rules(&curse.text, &curse.rules);
            check.require(curse.lasts.count() > 0, "lasts", "lasts must be above 0");
            curse.boon.iter().for_each(|boon| check.text_and_rules(&boon.text, &boon.rules));
            let hurts = |rule: &Rule| {
                rule.change_to(Quantity::DamageTaken).is_some()
                    || rule.effects().iter().any(|effect| matches!(effect, Effect::Hurt(..)))
            };
            check.require(
                !curse.rules.iter().any(hurts),
                "rules",
                "a curse may not hurt, or add to a blow that has been shown",
            );
        });
    }

    pub(super) fn house(&mut self) {
        let (content, plan) = (self.content, &self.content.house);
        self.begin_entry("house", "");
        plan.stages.iter().for_each(|stage| self.figure(&stage.figure));
        let doors = plan.rows.iter().map(|row| row.matches('D').count()).sum::<usize>();
        self.require(doors == 1, "rows", "a house has one D");
        self.require(
            plan.rows.iter().all(|row| row.len() == plan.rows[0].len()),
            "rows",
            "its rows must be of one length",
        );
        self.require(plan.refund_percent < 100, "refund_percent", "a refund is part of the cost");
        let is_floor = |&[x, y]: &[i32; 2]| {
            let glyph = plan.rows.get(y as usize).and_then(|row| row.chars().nth(x as usize));
            glyph.is_some_and(|glyph| glyph.is_ascii_digit())
        };
        self.require(
            !plan.plots.is_empty() && plan.plots.iter().all(is_floor),
            "plots",
            "a house needs plots, all on its floor",
        );
        for spot in plan.spots.values() {
            self.figure(&spot.figure);
            self.require(spot.plot < plan.plots.len(), "plot = ", "a spot is one of the plots");
        }
        self.each("structures", &content.structures, Self::structure);
    }

    fn structure(&mut self, kind: &StructureKind) {
        kind.pieces.values().chain([&kind.figure]).for_each(|figure| self.figure(figure));
        let glyphs = kind.rows.concat();
        self.require(
            ['X', '@'].map(|glyph| glyphs.matches(glyph).count()) == [1, 1],
            "rows",
            "a structure has one X and one @",
        );
        for glyph in glyphs.chars().filter(|glyph| !"X@.".contains(*glyph)) {
            self.require(
                kind.pieces.contains_key(&glyph),
                "rows",
                format!("it has no piece `{glyph}`"),
            );
        }
        self.require(!kind.levels.is_empty(), "", "a structure needs a level");
        self.service(&kind.siege);
        kind.likes.iter().for_each(|id| self.id_exists(id, "spots", &self.content.house.spots));
        for level in &kind.levels {
            self.text_and_rules(&level.text, &level.rules);
            self.needs(&level.materials);
            level.theme.iter().for_each(|id| self.id_exists(id, "themes", &self.content.themes));
            level.services.iter().for_each(|service| self.service(service));
        }
        if let Some(beside) = &kind.beside {
            self.id_exists(&beside.structure, "structures", &self.content.structures);
            self.text_and_rules(&beside.text, &beside.rules);
        }
    }

    fn service(&mut self, service: &Service) {
        self.text_and_rules(&service.text, &service.rules);
        self.needs(&service.price);
    }

    pub(super) fn needs(&mut self, needs: &[Need]) {
        needs.iter().for_each(|need| self.id_exists(&need.part, "parts", &self.content.parts));
    }
}
