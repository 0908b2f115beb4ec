//! What structures do when asked. The house is no errand, so they can be asked from anywhere.

use super::{Bill, HouseDeed};
use crate::content::rule::Trigger;
use crate::game::rules::{Event, Refusal, Source, State, Who};

impl State {
    pub fn plan_service(&self, plot: usize, service: usize) -> Result<HouseDeed, Refusal> {
        let structure = self.structure(plot)?;
        let details =
            structure.at_level(&self.content).services.get(service).ok_or(Refusal::NoSuchChoice)?;
        self.check_unhunted()?;
        if self.own_house()?.used.contains(&structure.kind) {
            return Err(Refusal::AlreadyUsed);
        }
        self.check_worthwhile(&details.rules)?;
        Ok(HouseDeed::Serve { plot, service, bill: self.bill(0, &details.price)? })
    }

    pub(super) fn serve(&mut self, plot: usize, service: usize, bill: &Bill) {
        let content = self.content.clone();
        let Ok(structure) = self.structure(plot).cloned() else { return };
        self.house.iter_mut().for_each(|house| _ = house.used.insert(structure.kind.clone()));
        self.emit(Event::Served { plot });
        self.pay(bill);
        let (rules, scope) =
            (&structure.at_level(&content).services[service].rules, self.scope(Who::Player, None));
        self.fire_rules(rules, Source::Structure(structure.kind), Trigger::Used, scope);
    }
}
