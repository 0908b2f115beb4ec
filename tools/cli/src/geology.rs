//! `hollowpack geology`: the table that a seed's player has to work out.

use std::io::{self, Write};
use std::process::ExitCode;

use hollowpack::content::{Content, SiteKind};
use hollowpack::game::flavor;
use hollowpack::geology::{Geology, Resource};
use serde::Serialize;

use crate::seeds::Seeds;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    seeds: Seeds,
    /// Print a line of JSON for each seed: a list with an object for each mineral and fish
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Row<'a> {
    name: &'a str,
    source: SiteKind,
    terco: &'a str,
    properties: Vec<&'a str>,
    flavor: String,
    /// There is one for each property, in the same order.
    cues: Vec<&'a str>,
    tint: &'a str,
    depths: [i32; 2],
    /// The one network that has it, where two share its depths.
    network: Option<&'a str>,
    hardness: Option<i32>,
}

pub fn run(args: &Args, out: &mut impl Write) -> io::Result<ExitCode> {
    let content = Content::builtin();
    for seed in args.seeds.iter() {
        let geology = Geology::new(&content, &seed);
        let rows: Vec<Row> = geology.resources.iter().map(|one| Row::of(&content, one)).collect();
        if args.json {
            writeln!(out, "{}", serde_json::to_string(&rows)?)?;
            continue;
        }
        writeln!(out, "Seed {:?}", seed.as_str())?;
        for Row {
            name, terco, properties, flavor, depths: [first, last], network, hardness, ..
        } in rows
        {
            let kind =
                hardness.map_or("fish".to_owned(), |hardness| format!("hardness {hardness}"));
            let (terco, properties) = (&content.tercos[terco].name, properties.join(", "));
            let only = network.map_or(String::new(), |id| format!(" in {id}"));
            writeln!(
                out,
                "{name}: {kind}, depths {first} to {last}{only}, {terco}\n    {properties}. {flavor}"
            )?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

impl<'a> Row<'a> {
    fn of(content: &'a Content, resource: &'a Resource) -> Self {
        let cues: Vec<&str> = resource.traits.iter().filter_map(|one| one.cue(content)).collect();
        Self {
            name: &resource.name,
            source: resource.source,
            terco: &resource.terco,
            properties: resource.traits.iter().map(|one| &*one.property).collect(),
            flavor: flavor(content, &cues),
            cues,
            tint: &resource.tint,
            depths: resource.depths,
            network: resource.network.as_deref(),
            hardness: resource.hardness,
        }
    }
}
