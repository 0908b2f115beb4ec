//! What the player's next command has to deal with.

use super::lists::numbered;
use super::pack::item_line;
use super::threats::threat_lines;
use crate::content::Content;
use crate::game::{Run, Snapshot, Words};
use crate::grid::Pos;
use crate::text::lookup::player_position;
use crate::text::unparse::command_for;

/// Tells of blows on their way, the cost of sneaking, hazards, a fish on the line, the actions lent in a siege, and an
/// open talk.
pub fn urgent_lines(run: &Run, view: &Snapshot) -> Vec<String> {
    let (content, at) = (run.content(), player_position(view));
    let mut lines = threat_lines(run, view);
    lines.extend(sneaking_line(content, view));
    let clouds = view
        .clouds
        .iter()
        .filter(|cloud| cloud.harmful && at.steps_to(Pos::new(cloud.x, cloud.y)) <= 1);
    lines.extend(clouds.map(|cloud| {
        content.say(
            "text.thing",
            &[("name", &cloud.name), ("where", &content.bearing(at, Pos::new(cloud.x, cloud.y)))],
        )
    }));
    lines.extend(
        view.hooked.iter().map(|fish| {
            content.say("text.hooked", &[("title", &fish.title), ("terms", &fish.terms)])
        }),
    );
    lines.extend(view.lent.iter().map(|one| {
        content.say(
            "text.lent",
            &[
                ("command", &command_for(content, view, &one.order.action)),
                ("name", &one.order.label),
                ("text", &one.text),
            ],
        )
    }));
    if let Some(talk) = &view.talk {
        if talk.readable {
            lines.extend(talk.lines.join("\n\n").lines().map(str::to_owned));
        }
        let wares = talk.wares.iter().map(|ware| {
            content.say("text.ware", &[("item", &item_line(&ware.item)), ("price", &ware.price)])
        });
        lines
            .extend(wares.chain(numbered(1, talk.replies.iter().map(|reply| reply.label.clone()))));
        let how_to_answer = match talk.accept {
            Some(_) if talk.wage.is_some() => "text.hiring",
            Some(_) => "text.borrowing",
            None if talk.replies.is_empty() => "text.leaving",
            None => "text.talking",
        };
        lines.push(content.say(how_to_answer, &[]));
    }
    lines
}

/// Says what each step would cost a hushed player, once any of them costs something.
fn sneaking_line(content: &Content, view: &Snapshot) -> Option<String> {
    let here = player_position(view);
    let beside = view.player.sneaking_costs.iter().filter(|cost| cost.at.steps_to(here) == 1);
    let steps = beside.map(|cost| format!("{} {}", content.bearing(here, cost.at), cost.stamina));
    let steps: Vec<String> = steps.collect();
    (!steps.is_empty()).then(|| content.say("text.sneaking", &[("steps", &steps.join(", "))]))
}
