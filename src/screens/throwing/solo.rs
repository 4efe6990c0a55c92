//! Throwing alone, on [`Context::solo`]: the loop that the lesson and the drills share.

use super::{Aiming, Flight, Landed, Leaving, RISE_A_FRAME, Replay, Report, WIDE_VIEW};
use crate::base::platform::Button;
use crate::base::sound::Sound;
use crate::base::space::{Metres, Offset, Spot};
use crate::base::text;
use crate::base::words::Words;
use crate::challenge::Run;
use crate::hud::{Notice, Rail};
use crate::rules::{Footprint, Lie, Phase, Team, Verdict};
use crate::screens::Context;
use crate::screens::Observation;
use crate::stage::FrameKind;
use crate::throw::{Difficulty, Stances, Throw};
use crate::view::{Marking, framing};
use crate::world::pieces::{Kind, Outcome, Piece, PieceSet};
use crate::world::pitch::{Side, Surface};

/// A press this soon in a pause was meant for the flight.
const DEAF_FRAMES: u8 = 6;

/// A throw, once the rules have judged it.
#[derive(Clone, Copy, Debug)]
pub struct Shot {
    pub throw: Throw,
    pub felled: PieceSet,
    /// Of a thrown kubb.
    pub lie: Option<Lie>,
}

/// When the screen has its say.
#[derive(Clone, Copy, Debug)]
pub enum Beat {
    /// A throw has been judged, and any ruling is about to be told.
    Judged(Shot),
    /// All is told. Call [`Solo::pause`] or [`Solo::proceed`].
    Told,
    /// A pause has ended, or the kubbs are up. Call [`Solo::proceed`].
    Ready,
}

/// There is no heap to box the larger steps on.
#[allow(clippy::large_enum_variant)]
enum Step {
    Aiming(Aiming),
    Flight { flight: Flight, throw: Throw },
    Report(Report),
    Replay { replay: Replay, then: Beat },
    Pause { age: u8, frames: u8 },
    Raising { kubb: Piece, end: Footprint, tipped: f32 },
}

pub struct Solo {
    step: Step,
    pub stances: Stances,
    /// How far in front of the throwing line the player stands, or if negative behind it.
    pub head_start: Metres,
    difficulty: Difficulty,
    surface: Surface,
    landing: Option<(Kind, Spot)>,
    has_thrown: bool,
}

impl Solo {
    pub const fn new(surface: Surface, difficulty: Difficulty) -> Self {
        Self {
            step: Step::Pause { age: 0, frames: 0 },
            stances: Stances::OPENING,
            head_start: 0.0,
            difficulty,
            surface,
            landing: None,
            has_thrown: false,
        }
    }

    /// While the player is lining up or swinging.
    pub const fn aiming(&self) -> Option<&Aiming> {
        if let Step::Aiming(aiming) = &self.step { Some(aiming) } else { None }
    }

    pub const fn can_replay(&self) -> bool {
        self.has_thrown && self.aiming().is_some()
    }

    /// Takes up a newly arranged game, with a cut to its first aim.
    pub fn begin(&mut self, cx: &mut Context) {
        self.landing = None;
        self.proceed(cx);
        if let Step::Aiming(aiming) = &self.step {
            aiming.cut(cx);
        }
    }

    /// Takes up the next throw or raising. The game places punishment kubbs itself.
    #[inline(never)]
    pub fn proceed(&mut self, cx: &mut Context) {
        while matches!(cx.solo.phase(), Phase::Punish { .. })
            && cx.solo.place(cx.solo.suggest_spot()).is_ok()
        {}
        cx.stage.clear();
        cx.stage.side = Side::A;
        cx.stage.scene.ground = crate::world::ground::Ground::for_practice(self.surface);
        show_pieces(cx);
        cx.frame_kind(FrameKind::Change);
        if let Some(piece) = cx.solo.piece_to_throw() {
            self.line_up(cx, piece);
        } else if let Some((kubb, end)) = cx.solo.suggest_raising()
            && let Ok(ends) = cx.solo.footprints(kubb)
        {
            self.step = Step::Raising { kubb, end: ends[end as usize], tipped: 0.0 };
        } else {
            self.pause(0);
        }
    }

    /// Holds the picture for so many frames, or until a press. B replays the throw.
    pub const fn pause(&mut self, frames: u8) {
        self.step = Step::Pause { age: 0, frames };
    }

    /// A pause with a notice in it.
    pub fn announce(&mut self, cx: &mut Context, headline: &str, sentence: &str, frames: u8) {
        cx.stage.clear();
        cx.stage.values.notice = Some(Notice::saying(headline, sentence));
        cx.sound(Sound::MenuConfirm);
        self.pause(frames);
    }

    /// From the System Menu, while aiming.
    pub fn replay(&mut self, cx: &mut Context) {
        self.replay_then(cx, Beat::Ready);
    }

    pub const fn interrupt(&mut self) {
        if let Step::Aiming(aiming) = &mut self.step {
            aiming.arm.cancel();
        }
    }

    /// Plays a frame. With a `run`, that judges and scores each throw.
    #[inline(never)]
    pub fn update(&mut self, cx: &mut Context, run: Option<&mut Run>) -> Option<Beat> {
        match &mut self.step {
            Step::Aiming(_) => self.aim(cx),
            Step::Flight { flight, throw } => {
                let legality = throw.legality();
                let falling = |cx: &Context, outcome: &Outcome| {
                    super::falling(cx.solo, legality, outcome, cx.simulation.is_finished())
                };
                let landed = flight.update(cx, &falling)?;
                let throw = *throw;
                return Some(Beat::Judged(self.judge(cx, run, landed, &throw)));
            }
            Step::Report(report) => {
                let landed = report.update(cx, show_pieces)?;
                if landed != Landed::ReplayWanted {
                    return Some(Beat::Told);
                }
                self.replay_then(cx, Beat::Told);
            }
            Step::Replay { replay, then } => {
                if replay.update(cx) {
                    cx.stage.clear();
                    show_pieces(cx);
                    return Some(*then);
                }
            }
            Step::Pause { age, frames } => {
                *age = age.saturating_add(1);
                if let Some((_, spot)) = self.landing.filter(|_| cx.stage.values.notice.is_some()) {
                    let camera = &mut cx.stage.scene.camera;
                    camera.ease_to(&framing::above_notice(camera, spot), 0.2);
                }
                let pressed = cx.input.pushed.any() && *age > DEAF_FRAMES;
                if pressed && cx.input.pushed.has(Button::B) {
                    self.replay(cx);
                } else if pressed || *age >= *frames {
                    return Some(Beat::Ready);
                }
            }
            Step::Raising { kubb, end, tipped } => {
                *tipped += if cx.input.pushed.any() { 1.0 } else { RISE_A_FRAME };
                super::show_rising(cx.stage, *kubb, end, *tipped, WIDE_VIEW);
                cx.frame_kind(FrameKind::Raising);
                if *tipped >= 1.0 && cx.solo.raise(*kubb, end.end).is_ok() {
                    cx.sound(Sound::Raise);
                    return Some(Beat::Ready);
                }
            }
        }
        None
    }

    /// Puts a name on the rail, and a count in place of the rules' own if one is given.
    pub fn show_rail(cx: &mut Context, name: &str, count: Option<Words>) {
        let (pips, targets) = super::progress(cx.solo);
        let count = count.unwrap_or(targets);
        cx.stage.values.rail =
            Some(Rail { pennant: 0, name: text!("{name}"), pips, count, wind: None });
    }

    pub fn observe<'a>(&self) -> Observation<'a> {
        let mut seen = Observation::at(match self.step {
            Step::Aiming(_) => "aiming",
            Step::Flight { .. } => "flight",
            Step::Report(_) | Step::Pause { .. } | Step::Raising { .. } => "report",
            Step::Replay { .. } => "replay",
        });
        if let Step::Aiming(Aiming { lineup, .. }) = &self.step {
            seen.aim = Some(self.stances.aim(lineup));
        }
        seen
    }

    fn line_up(&mut self, cx: &mut Context, piece: Piece) {
        let mut lineup = super::lineup(cx.solo, piece);
        lineup.line += self.head_start;
        let aiming = Aiming::begin(cx, lineup, self.stances.of(piece.kind()));
        if let Some((_, spot)) = self.landing.filter(|(kind, _)| *kind == piece.kind()) {
            cx.stage.scene.marking = Marking::Landing(spot);
        }
        aiming.show(cx, &self.stances.aim(&lineup), 0.0, None);
        self.step = Step::Aiming(aiming);
    }

    #[inline(never)]
    fn aim(&mut self, cx: &mut Context) {
        let Step::Aiming(aiming) = &mut self.step else { return };
        let piece = aiming.lineup.piece;
        let released = aiming.update(cx, &mut self.stances, Team::One, self.difficulty);
        let Some((throw, aim)) = released else { return };
        let meant = super::meant(cx.solo, aiming.lineup.targets, &aim);
        let flight = Flight::begin(cx, piece, &throw, meant, Offset::zero());
        self.step = Step::Flight { flight, throw };
    }

    #[inline(never)]
    fn judge(
        &mut self,
        cx: &mut Context,
        run: Option<&mut Run>,
        landed: Landed,
        throw: &Throw,
    ) -> Shot {
        let (outcome, thrown) = (cx.simulation.outcome(), cx.simulation.thrown());
        let lie = (thrown.kind() == Kind::Kubb).then(|| cx.solo.lie(thrown, &outcome.rest));
        let callout = super::callout(cx.solo, cx.simulation);
        let verdict = match run {
            Some(run) => run.judge(cx.solo, outcome, throw.legality()),
            None => cx.solo.judge(outcome, throw.legality()).unwrap_or(Verdict::NOTHING),
        };
        if lie.is_some() {
            self.stances.follow_throw_ins();
        }
        self.landing = cx.simulation.landing().map(|landing| (thrown.kind(), landing.point.xy()));
        self.has_thrown = true;
        self.step = Step::Report(Report::new(cx.stage, landed, callout, &verdict));
        Shot { throw: *throw, felled: verdict.counted, lie }
    }

    fn replay_then(&mut self, cx: &mut Context, then: Beat) {
        match Replay::begin(cx, Leaving::ByB) {
            Some(replay) => self.step = Step::Replay { replay, then },
            None => self.pause(0),
        }
    }
}

fn show_pieces(cx: &mut Context) {
    super::show_pieces(&mut cx.stage.scene, cx.solo);
}
