//! Builds each system's presenter.
//!
//! A presenter turns what the gate knows of one system into snapshot types and sentences. Its
//! fields are all that it can read, so this file shows which system depends on which. A system that
//! needs only one or two handles has plain functions instead.

use super::artifacts::ArtifactPresenter;
use super::combat::MovePresenter;
use super::company::CompanyPresenter;
use super::crafting::CraftingPresenter;
use super::creatures::CreaturePresenter;
use super::descent::{EndingPresenter, PlacePresenter, WayPresenter};
use super::gate::Known;
use super::gathering::SitePresenter;
use super::house::{BlueprintPresenter, CostPresenter, HomePresenter, StructurePresenter};
use super::pack::{ItemNames, ItemPresenter, PackPresenter, UnderfootPresenter};
use super::player::PlayerPresenter;
use super::puzzles::PuzzlePresenter;
use super::section::ThingPresenter;
use super::shared::ChoiceBuilder;
use super::travel::TravelPresenter;
use super::waystation::{BarterPresenter, TalkPresenter};

pub struct Presenters<'a> {
    pub artifacts: ArtifactPresenter<'a>,
    pub barter: BarterPresenter<'a>,
    pub blueprints: BlueprintPresenter<'a>,
    pub company: CompanyPresenter<'a>,
    pub costs: CostPresenter<'a>,
    pub crafting: CraftingPresenter<'a>,
    pub creatures: CreaturePresenter<'a>,
    pub ending: EndingPresenter<'a>,
    pub home: HomePresenter<'a>,
    pub items: ItemPresenter<'a>,
    pub travel: TravelPresenter<'a>,
    pub moves: MovePresenter<'a>,
    pub names: ItemNames<'a>,
    pub offers: ChoiceBuilder<'a>,
    pub pack: PackPresenter<'a>,
    pub place: PlacePresenter<'a>,
    pub player: PlayerPresenter<'a>,
    pub puzzles: PuzzlePresenter<'a>,
    pub structures: StructurePresenter<'a>,
    pub talk: TalkPresenter<'a>,
    pub things: ThingPresenter<'a>,
    pub underfoot: UnderfootPresenter<'a>,
    pub ways: WayPresenter<'a>,
}

impl<'a> Presenters<'a> {
    pub fn new(known: &'a Known<'a>) -> Self {
        let Known { content, artifacts, combat, company, crafting, creatures, descent, .. } =
            *known;
        let Known { dungeon, gathering, geology, house, locks, pack, player, .. } = *known;
        let Known { climate, planner, profile, puzzles, section, waystation, .. } = *known;
        let (here, memory, knowledge) = (player.position(), section.memory(), geology.knowledge());
        let (turn, network) = (descent.turn(), descent.network());

        let offers = ChoiceBuilder::new(content, planner, known);
        let names = ItemNames { content, geology };
        let items = ItemPresenter { content, knowledge, names, pack };
        let underfoot = UnderfootPresenter { content, pack, items, offers };
        let costs = CostPresenter { content, house, pack, names, offers };
        let sites = SitePresenter { content, geology, gathering, memory, offers };
        let ways = WayPresenter { content, descent, profile, offers };
        let things = ThingPresenter {
            content,
            section,
            locks,
            creatures,
            company,
            turn,
            items,
            sites,
            ways,
        };
        let cards = ArtifactPresenter { content, artifacts, offers };
        Self {
            artifacts: cards,
            home: HomePresenter { content, house, descent, geology, artifacts: cards, offers },
            barter: BarterPresenter { content, waystation, pack, names, offers },
            blueprints: BlueprintPresenter { content, house, costs, offers },
            company: CompanyPresenter { content, company, pack, knowledge, names, offers },
            costs,
            crafting: CraftingPresenter { content, crafting, pack, items, offers },
            creatures: CreaturePresenter { content, creatures, climate, locks, names },
            ending: EndingPresenter { content, descent, dungeon, player, memory },
            items,
            travel: TravelPresenter { content, here, memory, things, offers },
            moves: MovePresenter { content, combat, pack, here, names, offers },
            names,
            offers,
            pack: PackPresenter { content, pack, player, house, descent, items, underfoot, offers },
            place: PlacePresenter { content, descent, dungeon, waystation, house, puzzles, offers },
            player: PlayerPresenter { content, player, artifacts, offers },
            puzzles: PuzzlePresenter { content, puzzles, memory, offers },
            structures: StructurePresenter { content, house, costs, offers },
            talk: TalkPresenter {
                content,
                waystation,
                company,
                dungeon,
                geology,
                network,
                profile,
                items,
                offers,
            },
            things,
            underfoot,
            ways,
        }
    }
}
