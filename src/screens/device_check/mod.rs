//! Measures what no model can: real frame times and a real crank. See docs/testing.md.

mod flicks;
mod throws;

use super::card::Card;
use super::solo::{Counting, Solo, SoloTerms};
use super::{AppScreen, Observation, Request, Route};
use crate::art::{HANDOFF, WINNER};
use crate::base::platform::{Button, Buttons};
use crate::base::sound::Sound;
use crate::career::profile::Profile;
use crate::gfx::{Canvas, Font};
use crate::hud::Key;
use crate::play::{Arena, Beat, Cycle, MenuAction, Tick};
use crate::rules::Game;
use crate::save::{CheckFile, Date, Saves};
use crate::throw::{Difficulty, Habit, Stance};
use crate::world::pitch::Surface;
use flicks::{FLICKS, Readings};
use throws::{THROWS, Timing};

/// The parts are counted from 0.
#[derive(Clone, Copy, PartialEq, Eq)]
enum CheckPart {
    Offered,
    Throw(usize),
    Flick(usize),
    Done { written: bool },
}

pub struct DeviceCheck {
    part: CheckPart,
    /// A part begins a frame after the last was written down, as both would not fit in one.
    is_due: bool,
    cycle: Cycle,
    terms: SoloTerms,
    /// A copy, so that a tester's trial flicks leave their habit alone.
    habit: Habit,
    timing: Timing,
    readings: Readings,
}

impl DeviceCheck {
    pub fn enter(
        _: &mut Tick,
        _: Route,
        profile: &Profile,
        _: &mut Saves,
        _: &mut Game,
        _: &mut Arena,
    ) -> Self {
        Self {
            part: CheckPart::Offered,
            is_due: false,
            cycle: Cycle::new(),
            terms: SoloTerms::new(Surface::Grass, Difficulty::Normal),
            habit: profile.people.owner().habit,
            timing: Timing::default(),
            readings: Readings::default(),
        }
    }

    pub fn update(
        &mut self,
        tick: &mut Tick,
        profile: &Profile,
        saves: &mut Saves,
        game: &mut Game,
        arena: &mut Arena,
    ) -> Option<Request> {
        let (pushed, file) = (tick.input.pushed, &mut saves.check_file);
        self.part = match self.part {
            _ if tick.action == Some(MenuAction::Leave) => {
                return Some(Request::Go(Route::Settings));
            }
            _ if core::mem::take(&mut self.is_due) => {
                self.begin_part(tick, profile, game, arena);
                return None;
            }
            CheckPart::Offered if pushed.has(Button::A) => {
                write_heading(file, tick, profile);
                CheckPart::Throw(0)
            }
            CheckPart::Done { written: true } if file.is_written == Some(false) => {
                CheckPart::Done { written: false }
            }
            CheckPart::Offered | CheckPart::Done { .. } => {
                let leaves = pushed.has(Button::A) || pushed.has(Button::B);
                return leaves
                    .then(|| tick.sound(Sound::MenuBack))
                    .and(Some(Request::Go(Route::Settings)));
            }
            CheckPart::Throw(number) => {
                self.timing.add_frame(tick);
                // Every device must play the same frames, so no press skips any.
                tick.input.pushed = Buttons::default();
                let beat = self.play(tick, profile, game, arena);
                arena.stage.values.cut = None;
                let Beat::Judged(_) = beat? else { return None };
                let (thrown, outcome) = (arena.simulation.thrown(), arena.simulation.outcome());
                core::mem::take(&mut self.timing).write_down(
                    file,
                    &THROWS[number],
                    thrown,
                    outcome,
                );
                if number + 1 < THROWS.len() {
                    CheckPart::Throw(number + 1)
                } else {
                    Readings::write_heading(file);
                    CheckPart::Flick(0)
                }
            }
            CheckPart::Flick(number) => {
                self.readings.add_frame(tick);
                let Beat::Swung(throw) = self.play(tick, profile, game, arena)? else {
                    return None;
                };
                self.readings.write_down(file, number + 1, &throw);
                if number + 1 < FLICKS {
                    CheckPart::Flick(number + 1)
                } else {
                    file.finish();
                    tick.earned();
                    CheckPart::Done { written: true }
                }
            }
        };
        self.is_due = matches!(self.part, CheckPart::Throw(1..) | CheckPart::Flick(0));
        if !self.is_due {
            self.begin_part(tick, profile, game, arena);
        }
        None
    }

    pub fn draw(&self, canvas: &mut Canvas, font: &Font) {
        let ended = |board, name, lines| Card {
            board,
            kicker: "DEVICE CHECK",
            name,
            lines,
            hints: &[(Key::A, "DONE")],
        };
        match self.part {
            CheckPart::Done { written: true } => ended(
                &WINNER,
                "THANKS",
                &["Please send us the file", "device-check.txt", "from the data folder."],
            ),
            CheckPart::Done { written: false } => {
                ended(&HANDOFF, "NOT SAVED", &["The disk may be full."])
            }
            _ => Card {
                board: &HANDOFF,
                kicker: "DEVICE",
                name: "CHECK",
                lines: &["Watch three throws.", "Then flick five times.", "It takes a minute."],
                hints: &[(Key::A, "START"), (Key::B, "BACK")],
            },
        }
        .draw(canvas, font);
    }

    pub fn observe<'a>(&self) -> Observation<'a> {
        match self.part {
            CheckPart::Offered => Observation::at("device check"),
            CheckPart::Throw(_) => Observation::at("check throws"),
            CheckPart::Flick(_) => {
                Observation { screen: "check flicks", ..Observation::of(&self.cycle) }
            }
            CheckPart::Done { .. } => Observation::at("check done"),
        }
    }

    #[inline(never)]
    fn begin_part(
        &mut self,
        tick: &mut Tick,
        profile: &Profile,
        game: &mut Game,
        arena: &mut Arena,
    ) {
        let (fixed, is_thrown) = match self.part {
            CheckPart::Throw(number) => (&THROWS[number], true),
            CheckPart::Flick(_) => (&THROWS[0], false),
            CheckPart::Offered | CheckPart::Done { .. } => return tick.redraw(),
        };
        fixed.round().arrange(game);
        *self.terms.stances.of_mut(fixed.kind) = Stance::aimed_at(fixed.target);
        let (cycle, mut solo) = self.split(profile, game);
        cycle.landing = None;
        cycle.cut_in(tick, arena, &mut solo);
        if is_thrown {
            cycle.throw(tick, arena, &mut solo, &fixed.throw());
        }
    }

    fn play(
        &mut self,
        tick: &mut Tick,
        profile: &Profile,
        game: &mut Game,
        arena: &mut Arena,
    ) -> Option<Beat> {
        let (cycle, mut solo) = self.split(profile, game);
        cycle.update(tick, arena, &mut solo)
    }

    fn split<'a>(&'a mut self, profile: &Profile, game: &'a mut Game) -> (&'a mut Cycle, Solo<'a>) {
        let count = match self.part {
            CheckPart::Throw(number) => Counting::Parts("HANDS OFF", number + 1, THROWS.len()),
            CheckPart::Flick(number) => Counting::Parts("YOUR FLICK", number + 1, FLICKS),
            CheckPart::Offered | CheckPart::Done { .. } => Counting::Parts("", 0, 0),
        };
        let Self { cycle, terms, habit, .. } = self;
        (
            cycle,
            Solo { game, terms, settings: profile.settings, habit, name: "DEVICE CHECK", count },
        )
    }
}

impl AppScreen for DeviceCheck {
    fn is_on_stage(&self) -> bool {
        matches!(self.part, CheckPart::Throw(_) | CheckPart::Flick(_))
    }

    fn menu_actions(&self) -> &'static [MenuAction] {
        if self.is_on_stage() { &[MenuAction::Leave] } else { &[] }
    }
}

#[inline(never)]
fn write_heading(file: &mut CheckFile, tick: &Tick, profile: &Profile) {
    let habit = profile.people.owner().habit;
    file.clear();
    file.add(format_args!(
        "Kubb {} device check, {}\nUpside down: {}. Crank reversed: {}. Sensitivity: {:?}.\n\
         Angles are in hundredths of a degree.\n\n",
        env!("CARGO_PKG_VERSION"),
        Date(tick.date),
        tick.preferences.upside_down,
        habit.reversed,
        habit.sensitivity,
    ));
}
