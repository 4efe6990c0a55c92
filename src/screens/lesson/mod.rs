//! The lesson: a demonstration, then six short chapters that are learned by throwing.

mod advice;
mod chapters;
mod demonstration;
mod fumbles;

use super::card::Card;
use super::throwing::{Aiming, Beat, Shot, Solo};
use super::{Command, Context, Route, Screen, Shown};
use crate::art::WINNER;
use crate::base::platform::Button;
use crate::base::sound::Sound;
use crate::base::space::Metres;
use crate::base::text;
use crate::career::profile::Profile;
use crate::career::session::Session;
use crate::gfx::Canvas;
use crate::hud::{BigGauge, CrankPrompt, Flag, Gauge, Key};
use crate::layout::REPLAY_FLAG;
use crate::rules::Phase;
use crate::screens::Observation;
use crate::stage::FrameKind;
use crate::throw::Stances;
use crate::throw::{self, ArmStage, Difficulty};
use crate::world::pieces::Piece;
use crate::world::pitch::Surface;
use chapters::{Chapter, Progress};
use demonstration::Demonstration;
use fumbles::Fumbles;

/// Frames at 30 fps.
const READING_TIME: u8 = 66;
/// A shorter walk is only a slip of the thumb.
const A_WALK: Metres = 0.3;

#[derive(Clone, Copy, PartialEq, Eq)]
enum LessonPage {
    Offer,
    Pitch,
    Done,
}

pub struct Lesson {
    page: LessonPage,
    back: Route,
    demonstration: Demonstration,
    chapter: Chapter,
    progress: Progress,
    solo: Solo,
    /// What is still to be said of the last throw, and then of the chapter.
    remark: Option<&'static str>,
    closing: Option<(&'static str, &'static str)>,
    /// The chapter is over once all is said.
    passed: bool,
    /// The crank has just been turned round, and no throw made since.
    reversed: bool,
    fumbles: Fumbles,
    resting_frames: u16,
}

impl Lesson {
    #[inline(never)]
    fn open(&mut self, cx: &mut Context, chapter: Option<Chapter>) {
        let Some(chapter) = chapter else {
            self.page = LessonPage::Done;
            cx.sound(Sound::Win);
            cx.frame_kind(FrameKind::Change);
            return cx.redraw();
        };
        (self.page, self.chapter, self.progress) =
            (LessonPage::Pitch, chapter, Progress::default());
        (self.remark, self.closing, self.passed) = (None, None, false);
        (self.reversed, self.fumbles) = (false, Fumbles::default());
        self.arrange(cx);
    }

    fn arrange(&mut self, cx: &mut Context) {
        self.chapter.round().arrange(cx.solo);
        let stance = self.chapter.stance();
        self.solo.stances = Stances { batons: stance, kubbs: stance };
        self.solo.head_start = self.chapter.head_start();
        self.solo.begin(cx);
        self.show_rail(cx);
    }

    fn show_rail(&self, cx: &mut Context) {
        let count = text!("LESSON {}/{}", self.chapter as usize + 1, Chapter::ALL.len());
        Solo::show_rail(cx, self.chapter.name(), Some(count));
    }

    fn note(&mut self, cx: &mut Context, shot: &Shot) {
        let progress = &mut self.progress;
        progress.batons = progress.batons.saturating_add(shot.lie.is_none().into());
        progress.hit |= Piece::kubbs().any(|kubb| shot.felled.contains(kubb));
        self.remark = advice::after(self.chapter, shot, cx.input.docked);
        self.closing = self.chapter.closing(progress, cx.solo);
        self.passed = self.closing.is_some();
        (self.reversed, self.fumbles) = (false, Fumbles::default());
        self.show_rail(cx);
    }

    /// Says the next thing that there is to say, or else carries on.
    fn carry_on(&mut self, cx: &mut Context) {
        if let Some(remark) = self.remark.take() {
            let values = &mut cx.stage.values;
            values.say(&[], remark);
            if self.chapter == Chapter::Tempo && values.chip.is_some() {
                values.cut = Some(Flag::new(&REPLAY_FLAG, "NEEDLE →").urgent());
            }
            self.solo.pause(READING_TIME);
        } else if let Some((headline, sentence)) = self.closing.take() {
            self.solo.announce(cx, headline, sentence, READING_TIME);
        } else if self.passed {
            self.open(cx, self.chapter.next());
        } else if matches!(cx.solo.phase(), Phase::TurnOver | Phase::Over { .. }) {
            self.arrange(cx);
        } else {
            self.solo.proceed(cx);
            self.show_rail(cx);
        }
    }

    #[inline(never)]
    fn play(&mut self, cx: &mut Context) {
        match self.solo.update(cx, None) {
            Some(Beat::Judged(shot)) => self.note(cx, &shot),
            Some(Beat::Told | Beat::Ready) => self.carry_on(cx),
            None => {}
        }
        let Some(Aiming { arm, .. }) = self.solo.aiming() else { return };
        self.fumbles.watch(arm.stage(), arm.power(), cx.now);
        let backward = arm.seems_reversed() || self.fumbles.seems_reversed() && !cx.input.docked;
        if backward && self.chapter.watches_the_crank() {
            let grip = &mut cx.profile.settings.grip;
            (grip.reverse, self.reversed) = (!grip.reverse, true);
            cx.sound(Sound::MenuConfirm);
            self.fumbles = Fumbles::default();
            self.solo.proceed(cx);
        }
        if let Some(stage) = self.solo.aiming().map(|aiming| aiming.arm.stage()) {
            self.coach(cx, stage);
        }
    }

    /// Says what to do next, and in the first chapter shows it large.
    #[inline(never)]
    fn coach(&mut self, cx: &mut Context, stage: ArmStage) {
        let Some(Aiming { arm, lineup, .. }) = self.solo.aiming() else { return };
        let (aim, lineup) = (self.solo.stances.aim(lineup), *lineup);
        let (stance, opening) = (&self.solo.stances.batons, self.chapter.stance());
        self.progress.walked |= (stance.across - opening.across).abs() > A_WALK;
        self.progress.lofted |= stance.loft != opening.loft;
        self.progress.looked |= stance.close_look;

        // The lesson speaks of the band, so it shows even if the settings hide it.
        let (band, docked) = (throw::band(&aim, lineup.piece.kind()), cx.input.docked);
        let gauge = Gauge::new(arm.angle(), Some((band.low, band.high)));
        if self.chapter.watches_the_crank()
            && !docked
            && self.fumbles.is_abandoned(band.high, cx.now)
        {
            self.solo.interrupt();
            self.fumbles = Fumbles::default();
        }
        let before_swing = match stage {
            ArmStage::Resting if self.reversed => Some(advice::REVERSED),
            ArmStage::Resting if self.fumbles.was_let_down() => Some(advice::let_down(docked)),
            ArmStage::Resting => {
                advice::aiming(self.chapter, &self.progress, cx.solo, &lineup, &aim, docked)
            }
            _ => None,
        };
        let (keys, sentence) = before_swing.unwrap_or(advice::swinging(stage, &gauge, docked));
        let values = &mut cx.stage.values;
        values.say(keys, sentence);
        values.gauge = Some(gauge);
        if self.chapter == Chapter::Swing {
            (values.gauge, values.loft, values.prompt) = (None, None, None);
            values.big_gauge = Some(BigGauge(gauge));
            let resting = stage == ArmStage::Resting;
            self.resting_frames = if resting { self.resting_frames.wrapping_add(1) } else { 0 };
            // The picture cranks the usual way.
            let shows_crank = resting && !docked && !cx.profile.settings.grip.reverse;
            let (frames, upside_down) = (self.resting_frames, cx.preferences.upside_down);
            values.crank_prompt = shows_crank
                .then(|| CrankPrompt::beside_big_gauge(u32::from(frames) * 100 / 3, upside_down));
        }
    }
}

impl Screen for Lesson {
    fn enter(cx: &mut Context, from: Route) -> Self {
        Self {
            page: LessonPage::Offer,
            back: from,
            demonstration: Demonstration::new(cx.input.docked),
            chapter: Chapter::Swing,
            progress: Progress::default(),
            solo: Solo::new(Surface::Grass, Difficulty::Easy),
            remark: None,
            closing: None,
            passed: false,
            reversed: false,
            fumbles: Fumbles::default(),
            resting_frames: 0,
        }
    }

    fn update(&mut self, cx: &mut Context) -> Option<Route> {
        let (a, b) = (cx.input.pushed.has(Button::A), cx.input.pushed.has(Button::B));
        cx.profile.lesson_offered |= a || b;
        match self.page {
            LessonPage::Pitch => self.play(cx),
            LessonPage::Offer if a => {
                cx.platform.stop(Sound::TitleTune);
                cx.sound(Sound::MenuConfirm);
                self.open(cx, Some(Chapter::Swing));
                self.coach(cx, ArmStage::Resting);
            }
            LessonPage::Offer if b => {
                cx.sound(Sound::MenuBack);
                return Some(self.back);
            }
            LessonPage::Offer if self.demonstration.advance(cx.input.docked) => cx.redraw(),
            LessonPage::Done if a || b => {
                cx.sound(Sound::MenuConfirm);
                return Some(Route::Title);
            }
            _ => {}
        }
        None
    }

    fn is_on_stage(&self) -> bool {
        self.page == LessonPage::Pitch
    }

    fn is_solo(&self) -> bool {
        self.is_on_stage()
    }

    fn draw(&self, canvas: &mut Canvas, shown: &Shown) {
        if self.page == LessonPage::Offer {
            return self.demonstration.draw(canvas, shown.font, shown.profile);
        }
        let lines = &["You can throw.", "Now try a quick game."];
        let hints = &[(Key::A, "DONE")];
        Card { board: &WINNER, kicker: "THE LESSON", name: "PASSED", lines, hints }
            .draw(canvas, shown.font);
    }

    fn interrupt(&mut self) {
        self.solo.interrupt();
    }

    fn commands(&self) -> &'static [Command] {
        if self.is_on_stage() { &[Command::Skip, Command::Leave] } else { &[] }
    }

    fn obey(&mut self, command: Command, cx: &mut Context) -> Option<Route> {
        if command != Command::Skip {
            return Some(self.back);
        }
        self.open(cx, self.chapter.next());
        None
    }

    fn observe<'a>(&self, _: &Profile, _: &'a Session) -> Observation<'a> {
        match self.page {
            LessonPage::Offer => Observation::at("lesson offer"),
            LessonPage::Done => Observation::at("lesson done"),
            LessonPage::Pitch => {
                let row = (text!("{}", self.chapter.name()), text!(""));
                Observation { row: Some(row), ..self.solo.observe() }
            }
        }
    }
}
