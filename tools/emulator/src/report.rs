//! Measurements as Markdown tables.

use kubb::probe::FrameKind;
use kubb_emulator::{Budget, Bundle, CostProfile, Measurements, Revision, Series, Spread};

/// Those with any samples.
fn named_series(measurements: &Measurements) -> impl Iterator<Item = (&'static str, &Series)> {
    let frames = FrameKind::ALL.iter().map(|&kind| (kind.name(), measurements.frames(kind)));
    let others = [
        ("save", &measurements.saves),
        ("launch", &measurements.launches),
        ("event", &measurements.events),
    ];
    frames.chain(others).filter(|(_, series)| !series.samples.is_empty())
}

fn cell(Spread { median, percentile_99, worst }: Spread, decimals: usize) -> String {
    format!("{median:.decimals$} / {percentile_99:.decimals$} / {worst:.decimals$}")
}

fn print_table(heading: &[&str], rows: impl Iterator<Item = Vec<String>>) {
    let mut rows: Vec<_> = rows.collect();
    rows.insert(0, heading.iter().map(|&title| title.to_owned()).collect());
    let width = |column: usize| rows.iter().map(|row| row[column].len()).max().unwrap_or(0);
    let widths: Vec<_> = (0..heading.len()).map(width).collect();
    rows.insert(1, widths.iter().map(|&width| "-".repeat(width)).collect());
    for row in rows {
        let cells = row.iter().zip(&widths).map(|(cell, &width)| format!("| {cell:width$} "));
        println!("{}|", cells.collect::<String>());
    }
    println!();
}

pub fn print_frames(game: &Measurements, models_caches: bool, baseline: Option<&Measurements>) {
    let mut heading = vec!["Frame", "Count", "Instructions", "Rows sent"];
    if models_caches {
        heading.extend(["Rev A misses", "Rev A ms", "Rev B ms"]);
    }
    heading.extend(baseline.map(|_| "Baseline, Rev A ms"));
    let rows = named_series(game).map(|(name, series)| {
        let mut row = vec![
            name.to_owned(),
            series.samples.len().to_string(),
            cell(series.spread(|sample| sample.cost.instructions as f64), 0),
            cell(series.spread(|sample| sample.system.rows_sent as f64), 0),
        ];
        if models_caches {
            row.push(cell(series.spread(|it| it.cost.misses(Revision::A) as f64), 0));
            row.extend(Revision::ALL.map(|revision| cell(series.modelled_ms(revision), 1)));
        }
        row.extend(baseline.map(|baseline| {
            let twin = named_series(baseline).find(|&(other, _)| other == name);
            twin.map_or("none".into(), |(_, series)| cell(series.modelled_ms(Revision::A), 1))
        }));
        row
    });
    println!("Median / 99th percentile / worst. Misses and times are modelled.\n");
    print_table(&heading, rows);
}

/// The dearest frames of each run.
pub fn print_worst<'a>(runs: impl Iterator<Item = (&'a str, &'a Measurements)>) {
    let rows = runs.map(|(name, run)| {
        let worst = |revision| {
            let kinds = FrameKind::ALL.iter().map(|&kind| run.frames(kind).modelled_ms(revision));
            format!("{:.1}", kinds.map(|spread| spread.worst).fold(0.0, f64::max))
        };
        let [rev_a, rev_b] = Revision::ALL.map(worst);
        let stalls = run.frames(FrameKind::Stalled).samples.len().to_string();
        let rows =
            run.frames(FrameKind::WindUp).spread(|sample| sample.system.rows_sent as f64).worst;
        vec![name.to_owned(), rev_a, rev_b, stalls, rows.to_string()]
    });
    print_table(&["Worst of", "Rev A ms", "Rev B ms", "Frames that wait", "Wind-up rows"], rows);
}

pub fn print_thinking(game: &Measurements) {
    let rows = game.thinking.iter().map(|spell| {
        let figures = [
            spell.frames.len() as f64,
            spell.moving_percent(),
            spell.most_rows(),
            spell.dearest_rest(),
        ];
        [spell.place.clone()].into_iter().chain(figures.map(|it| format!("{it:.0}"))).collect()
    });
    print_table(
        &["Thinking from", "Frames", "% that move", "Most rows", "Instructions at rest"],
        rows,
    );
}

pub fn print_targets(targets: &[Budget]) {
    let rows = targets.iter().map(|target| {
        let measured = target.measured.map_or("no such frame".into(), |it| format!("{it:.1}"));
        let verdict = if target.is_met() { "yes" } else { "NO" };
        vec![target.name.into(), target.limit.to_string(), measured, verdict.into()]
    });
    print_table(&["Target", "Limit", "Measured", "Met"], rows);
}

/// The `length` dearest functions of all frames together, and of each kind's worst.
pub fn print_profiles(game: &Measurements, bundle: &Bundle, length: usize) {
    let (mut all, mut count) = (CostProfile::default(), 0);
    for &kind in FrameKind::ALL {
        all.add(&game.frames(kind).profile);
        count += game.frames(kind).samples.len();
    }
    println!("The mean frame\n");
    print_profile(&all, count.max(1), bundle, 2 * length);
    if let count @ 1.. = game.dear.samples.len() {
        println!("The mean of the {count} frames over {} ms on Rev B\n", Measurements::DEAR);
        print_profile(&game.dear.profile, count, bundle, 6 * length);
    }
    for (name, series) in named_series(game) {
        println!("The worst {name}: {}\n", series.worst_place);
        print_profile(&series.worst_profile, 1, bundle, length);
    }
}

fn print_profile(profile: &CostProfile, frames: usize, bundle: &Bundle, length: usize) {
    let total_ms = profile.total().modelled_ms(Revision::A);
    let mut functions = profile.by_name(bundle);
    functions.sort_by(|(_, a), (_, b)| {
        b.modelled_ms(Revision::A).total_cmp(&a.modelled_ms(Revision::A))
    });
    let rows = functions.into_iter().take(length).map(|(name, cost)| {
        let ms = cost.modelled_ms(Revision::A);
        vec![
            format!("{:.0}%", 100.0 * ms / total_ms),
            format!("{:.2}", ms / frames as f64),
            (cost.instructions / frames as u64).to_string(),
            cost.code_misses.map(|misses| (misses / frames as u64).to_string()).join(" / "),
            cost.data_misses.map(|misses| (misses / frames as u64).to_string()).join(" / "),
            name.to_owned(),
        ]
    });
    print_table(
        &[
            "Share",
            "Rev A ms",
            "Instructions",
            "Code misses, A / B",
            "Data misses, A / B",
            "Function",
        ],
        rows,
    );
}
