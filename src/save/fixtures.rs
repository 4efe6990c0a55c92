//! Holds format 2 to the saves in `tests/fixtures/saves/0.2.0`, and those to the whole format.
//!
//! Beside each save, `values.tsv` gives what it holds by the code's own names. A line is a path and
//! then `name=value` cells. Every cell must stay true, and new fields need none.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use super::*;
use crate::base::stored::Variants;
use crate::base::stored::legend::Legend;
use crate::career::collection::PRIZES;
use crate::career::goals::RivalGoal;
use crate::career::likeness::Likeness;
use crate::career::records::Mode;
use crate::challenge::Challenge;
use crate::challenge::puzzle::Puzzle;
use crate::challenge::stunt::Stunt;
use crate::challenge::twist::Twist;
use crate::opponent::Rival;
use crate::world::pieces::{Layout, Piece};

fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

/// Of every release since 0.1.0.
fn folders() -> Vec<PathBuf> {
    let releases = entries(&in_project("tests/fixtures/saves"));
    let releases = releases.filter(|release| release.is_dir() && !release.ends_with("0.1.0"));
    releases.flat_map(|release| entries(&release)).filter(|folder| folder.is_dir()).collect()
}

fn describe(file: &[u8], legend: &mut Legend) {
    let (mut profile, mut saves) = (Box::new(Profile::new()), Box::new(Saves::new()));
    let Saves { archive, shelf, preview, .. } = &mut *saves;
    let mut file = file.to_vec();
    let length = file.len();
    file.push(0);
    let slot = slots::unseal(&mut file, length).unwrap();
    assert_eq!(read_slot(slot, (&mut profile, archive, shelf), preview), Ok(true));

    legend.add("profile", &*profile);
    describe_packed(&profile, legend);
    legend.say("archive", "last_number", archive.last_number);
    legend.say("archive", "queue", format!("{:?}", archive.queue));
    for index in 0..shelf.len() {
        let (path, place) = (format!("match{index}"), shelf.get(index).unwrap());
        legend.add(&format!("{path}.place"), place);
        // A place holds its match as bytes, which have no names.
        legend.values.retain(|(it, _)| !it.starts_with(&format!("{path}.place.session")));
        place.session.restore(preview).unwrap();
        legend.add(&path, preview);
        legend.say(&path, "phase", format!("{:?}", preview.game().phase()));
        archive.clear();
        archive.enqueue(preview, place.started, place.played).unwrap();
        legend.say(&path, "sheet", format!("{:?}", archive.queue));
    }
}

/// What the game makes of values that are stored as bits or bytes.
fn describe_packed(profile: &Profile, legend: &mut Legend) {
    let earned = PRIZES.iter().filter(|prize| profile.collection.has(prize));
    earned.for_each(|prize| legend.say("prize.earned", prize.name, profile.collection.uses(prize)));
    for person in profile.people.iter() {
        for (rank, &place) in profile.best_throws.of(person.id()).iter().enumerate() {
            let mut layout = Layout::EMPTY;
            profile.best_throws.at(place).lay_out(&mut layout);
            let (piece, pose) = layout.placed().last().unwrap();
            let last = format!("{} at {:?}", piece.index(), pose.centre.to_array());
            legend.say(&format!("best.{}.{rank}", person.name()), "last piece", last);
        }
    }
}

/// Holds a legend to a file. With `KUBB_WRITE_FIXTURE` set, one that is missing is written first.
fn hold_to(path: &Path, legend: &Legend) {
    if !path.exists() && std::env::var_os("KUBB_WRITE_FIXTURE").is_some() {
        let lines =
            legend.values.iter().filter(|(_, cells)| !cells.is_empty()).map(|(path, cells)| {
                let cells: String =
                    cells.iter().map(|(name, it)| format!("\t{name}={it}")).collect();
                format!("{path}{cells}\n")
            });
        fs::write(path, lines.collect::<String>()).unwrap();
    }
    let mut found = BTreeMap::new();
    for (at, cells) in &legend.values {
        found.extend(cells.iter().map(|(name, value)| ((&**at, &**name), &**value)));
    }
    let text = fs::read_to_string(path).unwrap_or_else(|error| panic!("{path:?}: {error}"));
    assert!(!text.is_empty(), "{path:?}");
    for (at, cells) in text.lines().map(|line| line.split_once('\t').unwrap()) {
        for (name, value) in cells.split('\t').map(|cell| cell.split_once('=').unwrap()) {
            assert_eq!(found.get(&(at, name)), Some(&value), "{at}.{name} in {path:?}");
        }
    }
}

#[test]
fn every_value_of_every_fixture_loads_as_it_was_saved() {
    for folder in folders() {
        let mut legend = Legend::default();
        describe(&fs::read(folder.join("save-a.dat")).unwrap(), &mut legend);
        hold_to(&folder.join("values.tsv"), &legend);
    }
}

#[test]
fn every_id_and_place_in_a_fixture_still_names_the_same_thing() {
    let mut legend = Legend::default();
    PRIZES.iter().for_each(|it| legend.say("prize", &it.id.to_string(), it.name));
    Likeness::all().for_each(|it| legend.add(&format!("likeness.{}", it.name()), &it));
    Twist::all().for_each(|it| legend.add(&format!("twist.{}", it.name()), &it));
    Piece::all().for_each(|it| legend.say("piece", &it.index().to_string(), it.kind().number()));
    Challenge::ALL.iter().for_each(|it| legend.say("challenge", it.id, it.name));
    Puzzle::all().for_each(|it| legend.say("puzzle", it.id, it.name));
    Stunt::ALL.iter().for_each(|it| legend.say("stunt", it.id, it.name()));
    for mode in [Mode::Quick, Mode::VsPlaydate, Mode::Tour, Mode::PassAndPlay] {
        legend.say("mode", &format!("{mode:?}"), mode as usize);
    }
    for rival in Rival::ALL {
        for (place, goal) in RivalGoal::set_by(rival).iter().enumerate() {
            legend.say(&format!("goal.{}", rival.number()), &place.to_string(), goal.name);
        }
    }
    hold_to(&in_project("tests/fixtures/saves/0.2.0/ids.tsv"), &legend);
}

/// The structs with numbered fields, and the enums, that have a `stored!` line in this folder.
fn stored_types(folder: &Path, types: &mut BTreeSet<String>) {
    for path in entries(folder).filter(|path| !path.ends_with("base/stored")) {
        if path.is_dir() {
            stored_types(&path, types);
            continue;
        }
        let code = fs::read_to_string(path).unwrap();
        let lines = code.lines().filter_map(|line| line.trim_start().strip_prefix("stored!("));
        let names = lines.filter_map(|line| line.split(' ').nth(1));
        types.extend(names.filter(|name| !name.contains('(')).map(String::from));
    }
}

#[test]
fn the_fixtures_hold_every_stored_field_and_variant() {
    let (mut legend, mut types) = (Legend::default(), BTreeSet::new());
    for folder in folders() {
        describe(&fs::read(folder.join("save-a.dat")).unwrap(), &mut legend);
    }
    stored_types(&in_project("src"), &mut types);
    let met: BTreeSet<_> = legend.types.iter().map(|name| name.to_string()).collect();
    let missed: Vec<_> = types
        .symmetric_difference(&met)
        .chain(legend.cases.difference(&legend.cases_met))
        .collect();
    println!("{} types, {} cases", types.len(), legend.cases.len());
    assert!(missed.is_empty(), "no fixture holds {missed:#?}: docs/saves.md says how to add one");
}
