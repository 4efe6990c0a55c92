//! Measures what no model can: a real screen, disk and crank. See docs/testing.md.

mod disk;
mod swings;
mod throws;

use super::card::Card;
use super::solo::{Counting, Solo, SoloTerms};
use super::{AppScreen, Observation, Request, Route};
use crate::art::{HANDOFF, WINNER};
use crate::base::platform::{Button, Input, Platform};
use crate::base::sound::Sound;
use crate::base::space::Degrees;
use crate::career::profile::{Profile, Settings};
use crate::gfx::{Canvas, Font};
use crate::hud::{Hint, Key};
use crate::play::{Arena, Beat, Cycle, MenuAction, Tick};
use crate::rules::Game;
use crate::save::{CheckFile, Date, LaunchTimes, SWINGS, Saves};
use crate::throw::{self, ArmCue, ArmStage, Difficulty, Dud, FULL_WIND, Habit, Stance};
use crate::world::pieces::Kind;
use crate::world::pitch::Surface;
use disk::DiskTiming;
use swings::{RowFate, SwingKind, SwingOutcome, SwingRecorder};
use throws::{FULL_SCREENS, THROWS, Timing};

/// Throws and swings are counted from 0.
#[derive(Clone, Copy)]
enum CheckPart {
    Offered,
    /// The whole pitch is drawn and sent in every frame, at the top rate.
    FullScreen,
    Throw(usize),
    Swing(usize),
    Disk(DiskTiming),
    Done {
        written: bool,
    },
}

pub struct DeviceCheck {
    part: CheckPart,
    /// A part begins a frame after the last was written down, as both would not fit in one.
    is_due: bool,
    cycle: Cycle,
    terms: SoloTerms,
    /// A copy, so that a tester's trial swings leave their habit alone.
    habit: Habit,
    timing: Timing,
    recorder: SwingRecorder,
    /// The wind-back that reaches this swing's kubb.
    band: Degrees,
    /// Of this swing's row, once it has ended.
    fate: Option<RowFate>,
    /// As this swing began.
    was_docked: bool,
    /// About the last swing, until the arm is next raised.
    advice: Option<&'static str>,
}

impl DeviceCheck {
    pub fn enter(
        _: &mut Tick,
        _: Route,
        profile: &Profile,
        _: &mut Saves,
        _: &mut Game,
        _: &mut Arena,
        _: &mut dyn Platform,
    ) -> Self {
        let habit = profile.people.owner().habit;
        Self {
            part: CheckPart::Offered,
            is_due: false,
            cycle: Cycle::new(),
            terms: SoloTerms::new(Surface::Grass, Difficulty::Normal),
            habit,
            timing: Timing::default(),
            recorder: SwingRecorder::new(&habit),
            band: 0.0,
            fate: None,
            was_docked: false,
            advice: None,
        }
    }

    pub fn update(
        &mut self,
        tick: &mut Tick,
        profile: &Profile,
        saves: &mut Saves,
        game: &mut Game,
        arena: &mut Arena,
        disk: &mut dyn Platform,
    ) -> Option<Request> {
        let (pushed, file) = (tick.input.pushed, &mut saves.check_file);
        self.part = match &mut self.part {
            _ if tick.action == Some(MenuAction::Leave) => {
                return Some(Request::Go(Route::Settings));
            }
            _ if tick.action == Some(MenuAction::Skip) => CheckPart::Disk(DiskTiming::default()),
            // Nobody should make thirty swings for nothing.
            _ if self.is_due && file.has_failed() => CheckPart::Done { written: false },
            _ if core::mem::take(&mut self.is_due) => {
                self.begin_part(tick, profile, file, game, arena);
                return None;
            }
            CheckPart::Offered if pushed.has(Button::A) => {
                tick.sound(Sound::MenuConfirm);
                write_heading(file, tick, &self.habit);
                CheckPart::FullScreen
            }
            CheckPart::Offered | CheckPart::Done { .. } => {
                let leaves = pushed.has(Button::A) || pushed.has(Button::B);
                return leaves
                    .then(|| tick.sound(Sound::MenuBack))
                    .and(Some(Request::Go(Route::Settings)));
            }
            CheckPart::FullScreen => self.fill_screen(tick, file, arena)?,
            &mut CheckPart::Throw(number) => {
                self.watch_throw(tick, profile, file, game, arena, number)?
            }
            &mut CheckPart::Swing(number) => {
                self.take_swing(tick, profile, file, game, arena, number)?
            }
            CheckPart::Disk(timing) => {
                CheckPart::Done { written: timing.update(tick, saves, disk)? }
            }
        };
        self.is_due = matches!(self.part, CheckPart::Throw(_) | CheckPart::Swing(_));
        if !self.is_due {
            self.begin_part(tick, profile, &mut saves.check_file, game, arena);
        }
        None
    }

    /// Ends the row of a swing that has its outcome, without the rest of its follow-through.
    pub fn keep_swing(&mut self, file: &mut CheckFile) {
        self.fate = self.fate.or_else(|| self.recorder.keep(file, self.band));
    }

    pub fn draw(&self, canvas: &mut Canvas, font: &Font) {
        const DONE: &[Hint] = &[(Key::A, "DONE")];
        let card =
            |board, name, lines, hints| Card { board, kicker: "DEVICE CHECK", name, lines, hints };
        match self.part {
            CheckPart::Done { written: true } => card(
                &WINNER,
                "THANKS",
                &["Please send us the file", "device-check.txt", "from the data folder."],
                DONE,
            ),
            CheckPart::Done { written: false } => {
                card(&HANDOFF, "NOT SAVED", &["The disk may be full."], DONE)
            }
            CheckPart::Disk(_) => {
                card(&HANDOFF, "WAIT", &["Timing the disk.", "Leave the crank alone."], &[])
            }
            _ => Card {
                board: &HANDOFF,
                kicker: "DEVICE",
                name: "CHECK",
                lines: &["Watch three throws.", "Then swing 30 times.", "It takes five minutes."],
                hints: &[(Key::A, "START"), (Key::B, "BACK")],
            },
        }
        .draw(canvas, font);
    }

    pub fn observe<'a>(&self) -> Observation<'a> {
        match self.part {
            CheckPart::Offered => Observation::at("device check"),
            CheckPart::FullScreen => Observation::at("check screen"),
            CheckPart::Throw(_) => Observation::at("check throws"),
            CheckPart::Swing(_) if self.is_due => Observation::at("report"),
            CheckPart::Swing(_) if self.cycle.aiming().is_some() => {
                Observation { screen: "check flicks", ..Observation::of(&self.cycle) }
            }
            CheckPart::Swing(_) => Observation::of(&self.cycle),
            CheckPart::Disk(_) => Observation::at("check disk"),
            CheckPart::Done { written: true } => Observation::at("check done"),
            CheckPart::Done { written: false } => Observation::at("check not saved"),
        }
    }

    /// This and the next two play a frame of a part, and give the next part once it is over.
    fn fill_screen(
        &mut self,
        tick: &mut Tick,
        file: &mut CheckFile,
        arena: &mut Arena,
    ) -> Option<CheckPart> {
        self.timing.add_frame(tick);
        arena.stage.invalidate();
        tick.swinging();
        self.timing.note_rate(tick);
        (self.timing.frames() == FULL_SCREENS).then(|| {
            core::mem::take(&mut self.timing)
                .write_down(file, format_args!("Full screen at 50 fps"));
            CheckPart::Throw(0)
        })
    }

    fn watch_throw(
        &mut self,
        tick: &mut Tick,
        profile: &Profile,
        file: &mut CheckFile,
        game: &mut Game,
        arena: &mut Arena,
        number: usize,
    ) -> Option<CheckPart> {
        self.timing.add_frame(tick);
        // Every device must play the same frames, so no press skips any.
        tick.input = Input::default();
        let beat = self.play(tick, profile, game, arena);
        self.timing.note_rate(tick);
        let Beat::Judged(_) = beat? else { return None };
        THROWS[number].write_down(file, &arena.simulation, core::mem::take(&mut self.timing));
        file.times_a_save = true;
        Some(if number + 1 < THROWS.len() {
            CheckPart::Throw(number + 1)
        } else {
            CheckPart::Swing(0)
        })
    }

    #[inline(never)]
    fn take_swing(
        &mut self,
        tick: &mut Tick,
        profile: &Profile,
        file: &mut CheckFile,
        game: &mut Game,
        arena: &mut Arena,
        number: usize,
    ) -> Option<CheckPart> {
        let Input { crank_change, docked, .. } = tick.input;
        let was_aiming = self.cycle.aiming().is_some();
        if was_aiming {
            // The aim is fixed, and only the crank throws.
            tick.input =
                Input { crank_change: if docked { 0.0 } else { crank_change }, ..Input::default() };
        }
        let beat = self.play(tick, profile, game, arena);
        let arm = self.cycle.aiming().map(|aiming| aiming.arm);
        let is_raised = arm.is_some_and(|arm| arm.stage() != ArmStage::Resting);
        let is_spoilt = match (beat, arm.and_then(|arm| arm.cue())) {
            (Some(Beat::Swung(_)), _) => {
                self.recorder.hear(SwingOutcome::Thrown);
                false
            }
            (_, Some(ArmCue::Dud(Dud::Interrupted | Dud::StillTurning))) => true,
            (_, Some(ArmCue::Dud(dud))) => {
                self.recorder.hear(SwingOutcome::Dud(dud));
                false
            }
            _ => was_aiming && (tick.interrupted || docked),
        };
        let (kind, is_judged) = (SwingKind::of(number), matches!(beat, Some(Beat::Judged(_))));
        let is_dud = matches!(self.recorder.outcome(), Some(SwingOutcome::Dud(_)));
        if self.fate.is_none() {
            if is_spoilt && !is_dud {
                self.recorder.start_again(tick.now, file);
            } else if self.recorder.add_frame(tick, file, kind, is_raised) || is_spoilt || is_judged
            {
                self.keep_swing(file);
            }
        }
        if arm.is_some() {
            self.advice = self.advice.filter(|_| !is_raised);
            self.guide(arena, kind, docked);
        }
        // Docking or undocking lets the arm down, and begins the swing again.
        if docked != self.was_docked && arm.is_some() && self.fate.is_none() {
            return Some(CheckPart::Swing(number));
        }
        let fate = self.fate.filter(|_| is_judged || arm.is_some())?;
        self.advice = match fate {
            RowFate::TooLong => Some("Too long to record. Once more."),
            _ => self.cycle.aiming().and_then(|aiming| aiming.advice()),
        };
        Some(match fate {
            RowFate::TooLong => CheckPart::Swing(number),
            RowFate::Kept if number + 1 < SWINGS => CheckPart::Swing(number + 1),
            RowFate::Kept => CheckPart::Disk(DiskTiming::default()),
        })
    }

    fn guide(&self, arena: &mut Arena, kind: &SwingKind, docked: bool) {
        let advice = self.cycle.aiming().and_then(|aiming| aiming.advice()).or(self.advice);
        if docked {
            arena.stage.values.keep(|values| &mut values.prompt, None);
        }
        arena.stage.values.keep_saying(match docked {
            true => "Pull out the crank to go on.",
            false => advice.unwrap_or(kind.request),
        });
    }

    #[inline(never)]
    fn begin_part(
        &mut self,
        tick: &mut Tick,
        profile: &Profile,
        file: &mut CheckFile,
        game: &mut Game,
        arena: &mut Arena,
    ) {
        let fixed = match self.part {
            CheckPart::FullScreen => THROWS[0],
            CheckPart::Throw(number) => THROWS[number],
            CheckPart::Swing(number) => SwingKind::of(number).target,
            CheckPart::Offered | CheckPart::Disk(_) | CheckPart::Done { .. } => {
                return tick.redraw();
            }
        };
        fixed.round().arrange(game);
        *self.terms.stances.of_mut(fixed.kind) = Stance::aimed_at(fixed.target);
        let part = self.part;
        let (cycle, mut solo) = self.split(profile, game);
        cycle.landing = None;
        cycle.cut_in(tick, arena, &mut solo);
        match part {
            CheckPart::Throw(_) => cycle.throw(tick, arena, &mut solo, &fixed.throw()),
            CheckPart::Swing(number) => {
                let band = cycle.aiming().map(|aiming| throw::band(&aiming.aim, Kind::Baton));
                (self.band, self.fate) = (band.map_or(0.0, |it| it.middle() * FULL_WIND), None);
                self.recorder.start_again(tick.now, file);
                self.was_docked = tick.input.docked;
                self.guide(arena, SwingKind::of(number), tick.input.docked);
            }
            _ => arena.stage.values.say(&[], "Timing the screen."),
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
        let beat = cycle.update(tick, arena, &mut solo);
        // There is no replay to offer.
        arena.stage.values.keep(|values| &mut values.cut, None);
        beat
    }

    fn split<'a>(&'a mut self, profile: &Profile, game: &'a mut Game) -> (&'a mut Cycle, Solo<'a>) {
        let (name, count) = match self.part {
            CheckPart::Swing(number) => {
                (SwingKind::of(number).name, Counting::Parts("SWING", number + 1, SWINGS))
            }
            CheckPart::Throw(number) => {
                ("DEVICE CHECK", Counting::Parts("HANDS OFF", number + 2, THROWS.len() + 1))
            }
            _ => ("DEVICE CHECK", Counting::Parts("HANDS OFF", 1, THROWS.len() + 1)),
        };
        let (Self { cycle, terms, habit, .. }, settings) =
            (self, Settings { band: true, ..profile.settings });
        (cycle, Solo { game, terms, settings, habit, name, count })
    }
}

impl AppScreen for DeviceCheck {
    fn is_on_stage(&self) -> bool {
        matches!(self.part, CheckPart::FullScreen | CheckPart::Throw(_) | CheckPart::Swing(_))
    }

    fn menu_actions(&self) -> &'static [MenuAction] {
        match self.part {
            CheckPart::Swing(_) => &[MenuAction::Leave, MenuAction::Skip],
            CheckPart::FullScreen | CheckPart::Throw(_) | CheckPart::Disk(_) => {
                &[MenuAction::Leave]
            }
            CheckPart::Offered | CheckPart::Done { .. } => &[],
        }
    }
}

#[inline(never)]
fn write_heading(file: &mut CheckFile, tick: &Tick, habit: &Habit) {
    file.clear();
    file.note(format_args!("Kubb {} device check, {}", env!("CARGO_PKG_VERSION"), Date(tick.date)));
    file.note(format_args!(
        "Upside down: {}. Crank reversed: {}. Sensitivity: {:?}",
        tick.preferences.upside_down, habit.reversed, habit.sensitivity,
    ));
    let LaunchTimes { begun, loaded, drawn } = file.launch;
    file.note(format_args!(
        "Launch: sounds loaded at {begun} ms, font and save at {loaded} ms, first frame drawn at {} ms",
        drawn.unwrap_or(loaded)
    ));
}
