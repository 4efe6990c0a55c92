//! Holds the shipped builds to what the desktop player does with the same script.

use std::collections::BTreeMap;
use std::rc::Rc;

use anyhow::{Context, Result, bail, ensure};
use kubb::platform::{Channel, MenuItem};
use kubb_desktop::{Headless, Streaming};
use kubb_script::{DataFolder, Host, Screen, Script};

use crate::idleness::Idleness;
use crate::simulator::Simulator;
use crate::watched::{self, Moment};
use crate::{Bundle, Emulator, MenuEntry, Played, Rig, Usage, Wine};

/// What a player could see and hear after one call into the game.
struct Expectation {
    screen: Rc<Screen>,
    pause_image: Option<Rc<Screen>>,
    sounds: Vec<Played>,
    streams: Vec<Played>,
    menu: Vec<MenuEntry>,
    is_thinking: bool,
}

/// A script as the desktop player plays it.
pub struct Reference<'a> {
    script: &'a Script,
    zone_offset: i32,
    expectations: Vec<Expectation>,
    files: BTreeMap<String, Vec<u8>>,
}

impl<'a> Reference<'a> {
    /// With the rig's data, system font, preferences and time zone.
    pub fn record(script: &'a Script, rig: &Rig) -> Result<Self> {
        let mut desktop = Headless::new(rig.data_folder());
        desktop.console.system_font = rig.system_font.clone();
        desktop.console.preferences = rig.preferences;
        desktop.device().set_zone_offset(rig.zone_offset);
        let mut expectations: Vec<Expectation> = Vec::new();
        let mut idleness = Idleness::default();
        let mut desktop = watched::play(desktop, script, None, |desktop, moment| {
            let is_thinking = idleness.is_thinking(desktop, moment);
            let (console, last) = (&mut desktop.console, expectations.last());
            let last_image = last.and_then(|last| last.pause_image.as_ref());
            let played = |cue: kubb::platform::Cue| Played {
                path: cue.sound.path().to_string_lossy().into_owned(),
                volume: cue.volume,
                rate: cue.rate,
            };
            let streams = Channel::ALL.into_iter().filter_map(|channel| console.streaming(channel));
            let streams = streams.map(|Streaming { stream, volume }| Played {
                path: stream.file().to_string_lossy().into_owned(),
                volume,
                rate: 1.0,
            });
            expectations.push(Expectation {
                screen: shared(console.screen(), last.map(|last| &last.screen)),
                pause_image: console.pause_image().map(|image| shared(image, last_image)),
                sounds: console.cues().map(played).collect(),
                streams: streams.collect(),
                menu: console.menu_items().iter().map(menu_entry).collect(),
                is_thinking,
            });
            console.sounds.clear();
            Ok(())
        })
        .context("on the desktop")?;
        let files = files_in(&desktop.device().data, "");
        Ok(Self { script, zone_offset: rig.zone_offset, expectations, files })
    }

    /// The same pixels, sounds, System Menu and saved files, within the limits of [`Usage::check`].
    pub fn check_arm(&self, bundle: &Bundle, rig: Rig) -> Result<Usage> {
        self.check_arm_watched(bundle, rig, |_, _, _| Ok(()))
    }

    /// After each call into the game, `watch` is told whether the player was thinking.
    pub(crate) fn check_arm_watched(
        &self,
        bundle: &Bundle,
        rig: Rig,
        mut watch: impl FnMut(&mut Emulator, Moment, bool) -> Result<()>,
    ) -> Result<Usage> {
        let mut expectations = self.expectations.iter();
        let emulator = Emulator::new(bundle, rig)?;
        let mut emulator = watched::play(emulator, self.script, None, |emulator, moment| {
            let expected =
                expectations.next().expect("one script makes the same calls on any host");
            same_pixels(emulator.device().screen(), &expected.screen)?;
            same("sounds", &emulator.take_sounds(), &expected.sounds)?;
            same("streams", &emulator.streams(), &expected.streams)?;
            same("pause image", &emulator.pause_image(), &expected.pause_image.as_deref())?;
            // The shell holds back changes to the menu until it has closed.
            if moment != Moment::MenuItem {
                same("System Menu", &emulator.menu_entries(), &expected.menu)?;
            }
            watch(emulator, moment, expected.is_thinking)?;
            emulator.usage().check()
        })?;
        self.same_files(&emulator.device().data)?;
        Ok(emulator.usage())
    }

    /// The same pixels and saved files. The C host has no system font, and default preferences.
    pub fn check_simulator(&self, bundle: &Bundle) -> Result<()> {
        self.check_library(Simulator::new(bundle, None)?)
    }

    /// The same of the library for Windows.
    pub fn check_dll(&self, bundle: &Bundle, wine: &Wine) -> Result<()> {
        self.check_library(Simulator::new(bundle, Some(wine))?)
    }

    fn check_library(&self, mut simulator: Simulator) -> Result<()> {
        let mut expectations = self.expectations.iter();
        simulator.device().set_zone_offset(self.zone_offset);
        let mut simulator = watched::play(simulator, self.script, None, |simulator, _| {
            let expected =
                expectations.next().expect("one script makes the same calls on any host");
            same_pixels(simulator.device().screen(), &expected.screen)
        })?;
        self.same_files(&simulator.device().data)
    }

    fn same_files(&self, data: &DataFolder) -> Result<()> {
        let files = files_in(data, "");
        let mut paths = files.keys().chain(self.files.keys());
        match paths.find(|&path| files.get(path) != self.files.get(path)) {
            Some(path) => bail!("{path} in the data folder differs from the desktop's"),
            None => Ok(()),
        }
    }
}

/// Most frames repeat the last, and a long script would not fit in memory otherwise.
fn shared(screen: &Screen, last: Option<&Rc<Screen>>) -> Rc<Screen> {
    last.filter(|&last| **last == *screen).cloned().unwrap_or_else(|| Rc::new(screen.clone()))
}

fn menu_entry(item: &MenuItem) -> MenuEntry {
    let (title, checked) = match *item {
        MenuItem::Action { title } => (title, None),
        MenuItem::Checkmark { title, checked } => (title, Some(checked)),
    };
    MenuEntry { title: title.to_string_lossy().into_owned(), checked }
}

fn files_in(data: &DataFolder, folder: &str) -> BTreeMap<String, Vec<u8>> {
    let mut files = BTreeMap::new();
    for name in data.list(folder).unwrap_or_default() {
        let path = format!("{folder}{name}");
        match data.read(&path) {
            Ok(bytes) => _ = files.insert(path, bytes),
            Err(_) => files.extend(files_in(data, &format!("{path}/"))),
        }
    }
    files
}

fn same<T: PartialEq + std::fmt::Debug>(what: &str, found: &T, expected: &T) -> Result<()> {
    ensure!(found == expected, "{what}: {found:?}, where the desktop has {expected:?}");
    Ok(())
}

fn same_pixels(found: &Screen, expected: &Screen) -> Result<()> {
    let Some(first) = found.rows_unlike(expected).next() else { return Ok(()) };
    let folder = crate::project_root().join("target/mismatch");
    found.save_png(&folder.join("found.png"))?;
    expected.save_png(&folder.join("desktop.png"))?;
    bail!(
        "{} rows differ from the desktop's, from row {first}: see {}",
        found.rows_unlike(expected).count(),
        folder.display()
    )
}

/// Plays a script on the desktop, at both load addresses and on the Simulator library.
///
/// Rev B gets the stand-in system font, so that both ways of drawing a label are covered.
pub fn compare_hosts(bundle: &Bundle, script: &Script) -> Result<Usage> {
    let plain = Rig::default();
    let reference = Reference::record(script, &plain)?;
    let usage = reference.check_arm(bundle, plain).context("on ARM at Rev A's address")?;
    if cfg!(unix) {
        reference.check_simulator(bundle).context("on the Simulator library")?;
    }
    let system_font = Some(crate::stand_in_font());
    let with_font = Rig { revision: crate::Revision::B, system_font, ..Rig::default() };
    let other = Reference::record(script, &with_font)?.check_arm(bundle, with_font);
    Ok(usage.max(other.context("on ARM at Rev B's address, with a system font")?))
}
