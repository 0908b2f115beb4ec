//! The totals as one HTML page with plots, which needs no other file.

#![allow(clippy::float_arithmetic, reason = "these figures never reach the rules")]

use std::error::Error;
use std::fmt::Write;

use hollowpack::content::Content;
use plotters::prelude::*;

use super::ArtifactResult;
use super::proportion::Proportion;
use super::totals::Totals;
use crate::bots::stats::DepthStats;

type Markup = Result<String, Box<dyn Error>>;

/// Every report begins with this text, by which an earlier report is told from any other file.
pub const OPENING: &str =
    "<!doctype html>\n<html lang=\"en\"><meta charset=\"utf-8\"><title>Hollowpack: the ";
const WIDTH: u32 = 720;
const FONT: (&str, u32) = ("sans-serif", 13);
const INK: RGBColor = RGBColor(40, 100, 170);
const MOST_CAUSES: usize = 15;

pub fn page(bot: &str, totals: &Totals, artifact_results: &[ArtifactResult]) -> Markup {
    let (runs, by_depth) = (totals.runs, &totals.stats.by_depth);
    let mean = |sum: fn(&DepthStats) -> i64| -> Vec<(u32, f64)> {
        by_depth
            .iter()
            .map(|(&depth, all)| (depth, sum(all) as f64 / f64::from(all.runs)))
            .collect()
    };
    let alive: Vec<_> = by_depth
        .iter()
        .map(|(&depth, all)| (depth, Proportion { part: all.runs, whole: runs }.percent()))
        .collect();
    let mut causes: Vec<_> = totals
        .deaths_by_cause
        .iter()
        .map(|(cause, &part)| (cause.clone(), Proportion { part, whole: runs }))
        .collect();
    causes.sort_by_key(|(_, share)| std::cmp::Reverse(share.part));
    causes.truncate(MOST_CAUSES);

    let mut html = format!(
        "{OPENING}{bot} bot</title>\n\
         <body style=\"font-family: sans-serif; max-width: {WIDTH}px; margin: auto\">\n\
         <h1>The {bot} bot</h1>\n<p>{runs} runs, of which {} stuck. It won {}. Ranges are 95% intervals.</p>\n",
        totals.stuck,
        totals.win_rate(),
    );
    let mut add = |title: &str, plot: String| writeln!(html, "<h2>{title}</h2>\n{plot}");
    add("Survival: runs that reached each depth, in percent", line_chart(&alive)?)?;
    add("The commonest causes of death, in percent of runs", interval_chart(&causes, None)?)?;
    add("Food: health in store on arriving", line_chart(&mean(|all| all.food))?)?;
    add("Wear: uses left in all gear on arriving", line_chart(&mean(|all| all.uses))?)?;
    if !artifact_results.is_empty() {
        let content = Content::builtin();
        let name = |trial: &ArtifactResult| {
            format!("{} (fired in {})", content.artifacts[&trial.artifact].name, trial.fired)
        };
        let mut rates: Vec<_> = artifact_results
            .iter()
            .map(|trial| (name(trial), Proportion { part: trial.wins, whole: trial.runs }))
            .collect();
        rates.sort_by_key(|(_, share)| std::cmp::Reverse(share.part));
        add(
            "Wins when starting with each Artifact, in percent",
            interval_chart(&rates, Some(totals.win_rate()))?,
        )?;
        html += "<p>The red line is the rate with none. An Artifact fired in a run if some action would have turned out otherwise without it.</p>\n";
    }
    Ok(html + "</body></html>\n")
}

fn line_chart(points: &[(u32, f64)]) -> Markup {
    let mut svg = String::new();
    let first = points.first().map_or(1, |point| point.0);
    let depths = first..Content::builtin().last_depth().max(first + 1);
    let top = points.iter().map(|point| point.1).fold(1.0, f64::max) * 1.05;
    {
        let area = SVGBackend::with_string(&mut svg, (WIDTH, 260)).into_drawing_area();
        let mut chart = ChartBuilder::on(&area)
            .margin(10)
            .x_label_area_size(40)
            .y_label_area_size(50)
            .build_cartesian_2d(depths, 0.0..top)?;
        chart
            .configure_mesh()
            .light_line_style(TRANSPARENT)
            .x_labels(15)
            .x_desc("depth")
            .label_style(FONT)
            .draw()?;
        chart.draw_series(
            LineSeries::new(points.iter().copied(), INK.filled().stroke_width(2)).point_size(3),
        )?;
    }
    Ok(svg)
}

/// Draws each proportion as a row with its interval, and `against` as a red line.
fn interval_chart(rows: &[(String, Proportion)], against: Option<Proportion>) -> Markup {
    if rows.is_empty() {
        return Ok("<p>None.</p>".into());
    }
    let (mut svg, count) = (String::new(), rows.len() as i32);
    let top = rows
        .iter()
        .map(|row| row.1)
        .chain(against)
        .map(|share| share.interval().1)
        .fold(1.0, f64::max);
    {
        let area =
            SVGBackend::with_string(&mut svg, (WIDTH, 70 + 20 * count as u32)).into_drawing_area();
        let mut chart = ChartBuilder::on(&area)
            .margin(10)
            .x_label_area_size(30)
            .y_label_area_size(310)
            .build_cartesian_2d(0.0..top * 1.02, -count..1)?;
        let name = |row: &i32| rows.get(-row as usize).map_or(String::new(), |row| row.0.clone());
        chart
            .configure_mesh()
            .light_line_style(TRANSPARENT)
            .y_labels(rows.len() + 2)
            .y_label_formatter(&name)
            .label_style(FONT)
            .draw()?;
        chart.draw_series((0..).zip(rows).map(|(row, (_, share))| {
            let (low, high) = share.interval();
            ErrorBar::new_horizontal(-row, low, share.percent(), high, INK.filled(), 8)
        }))?;
        chart.draw_series(against.map(|share| {
            PathElement::new([(share.percent(), -count), (share.percent(), 1)], RED)
        }))?;
    }
    Ok(svg)
}
