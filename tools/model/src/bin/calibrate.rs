//! Prints the game's figures beside those of real play, and fails if one misses its target.

use std::process::ExitCode;

use clap::Parser;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use kubb_model::calibration::{STUDIES, THROWS};

/// Measures the game against real play.
#[derive(Parser)]
struct CalibrateArguments {
    /// The tables to print; all of them if none is named
    #[arg(value_parser = table_names())]
    tables: Vec<String>,
    /// Seeded throws behind each figure; the soak makes 40 times as many
    #[arg(long, default_value_t = THROWS as u32, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    throws: u32,
}

/// Version 0.1 called the table of throw-ins `drills`.
fn table_names() -> impl TypedValueParser<Value = String> {
    let names = STUDIES.iter().map(|study| PossibleValue::new(study.name));
    PossibleValuesParser::new(names.chain([PossibleValue::new("drills").hide(true)]))
        .map(|name| if name == "drills" { "throw-ins".to_owned() } else { name })
}

fn main() -> ExitCode {
    let CalibrateArguments { tables, throws } = CalibrateArguments::parse();
    let mut missed = Vec::new();
    for study in STUDIES {
        if tables.is_empty() || tables.iter().any(|name| name == study.name) {
            let table = (study.measure)(throws as usize);
            println!("{table}");
            if !table.is_met() {
                missed.push(study.name);
            }
        }
    }
    if missed.is_empty() {
        return ExitCode::SUCCESS;
    }
    eprintln!("A target was missed in: {}", missed.join(", "));
    ExitCode::FAILURE
}
