//! Saying what the rules made of a throw.

use super::Landed;
use crate::base::math;
use crate::base::platform::Button;
use crate::base::sound::Sound;
use crate::base::space::{Metres, Spot};
use crate::base::text;
use crate::hud::{Callout, Notice};
use crate::physics::Simulation;
use crate::rules::{Game, Lie, Phase, Reason, Verdict};
use crate::screens::Context;
use crate::stage::Stage;
use crate::view::framing;
use crate::world::pieces::Piece;
use crate::world::pitch;

/// Frames at 30 fps.
const CALLOUT_TIME: u8 = 30;
const RULING_TIME: u8 = 75;
const HURRIED_RULING_TIME: u8 = 20;

/// What there is to tell after a throw: where a thrown kubb lies, then any ruling.
pub struct Report {
    landed: Landed,
    callout_frames: u8,
    ruling: Option<(Reason, Piece)>,
    ruling_frames: u8,
}

impl Report {
    pub fn new(
        stage: &mut Stage,
        landed: Landed,
        callout: Option<Callout>,
        verdict: &Verdict,
    ) -> Self {
        let ruling = verdict.headline().and_then(|reason| {
            Some((reason, Piece::all().find(|&piece| verdict.reasons[piece] == Some(reason))?))
        });
        // In a short game nearly every field kubb leaves play, which is no news.
        let ruling = ruling.filter(|&(reason, _)| reason != Reason::FelledTwice);
        let shows_callout = callout.is_some() && landed == Landed::Watched;
        if shows_callout {
            stage.values.cut = None;
            stage.values.callout = callout;
        }
        let callout_frames = if shows_callout { CALLOUT_TIME } else { 0 };
        Self { landed, callout_frames, ruling, ruling_frames: 0 }
    }

    pub const fn is_empty(&self) -> bool {
        self.callout_frames == 0 && self.ruling.is_none()
    }

    /// Cuts what is left to tell down to a glimpse of any ruling.
    pub fn hurry(&mut self) {
        self.callout_frames = 0;
        if self.ruling_frames > 0 {
            self.ruling_frames = self.ruling_frames.max(RULING_TIME - HURRIED_RULING_TIME);
        }
    }

    /// Plays a frame, and once all is told gives how the player left it. `show_pieces` puts
    /// the pieces on the stage as the rules have left them.
    pub fn update(&mut self, cx: &mut Context, show_pieces: fn(&mut Context)) -> Option<Landed> {
        let pressed = cx.input.pushed.any();
        if cx.input.pushed.has(Button::B) {
            self.landed = Landed::ReplayWanted;
        }
        if self.callout_frames > 0 {
            self.callout_frames = if pressed { 0 } else { self.callout_frames - 1 };
            return None;
        }
        let Some((reason, piece)) = self.ruling else { return Some(self.landed) };
        if self.ruling_frames == 0 {
            cx.stage.clear();
            cx.stage.values.notice = Some(Notice::saying(reason.label(), reason.sentence()));
            show_pieces(cx);
            // A kubb that the ruling picks up lies there while it is told.
            let place = &mut cx.stage.scene.layout[piece];
            *place = place.or(cx.simulation.outcome().rest[piece]);
            cx.sound(Sound::StandBack);
        }
        // The camera goes to the piece that the ruling is about.
        let scene = &mut cx.stage.scene;
        if let Some(pose) = scene.layout[piece] {
            scene.camera.ease_to(&framing::above_notice(&scene.camera, pose.spot()), 0.3);
        }
        self.ruling_frames += 1;
        (self.ruling_frames > RULING_TIME || pressed && self.ruling_frames > 1)
            .then_some(self.landed)
    }
}

/// Where a thrown kubb has stopped, before the rules pick anything up. `None` for a baton.
pub fn callout(game: &Game, simulation: &Simulation) -> Option<Callout> {
    let Phase::ThrowIn { kubb, .. } = game.phase() else { return None };
    let centimetres = |metres: Metres| math::round(metres * 100.0);
    let from_group = |apart| text!("{} CM FROM THE GROUP", centimetres(apart));
    let (headline, detail) = match game.lie(kubb, &simulation.outcome().rest) {
        Lie::Out => ("OUT", text!("{}", way_out(game, simulation.outcome().rest[kubb]?.spot()))),
        Lie::First(depth) => ("IN", text!("{} CM PAST THE LINE", centimetres(depth))),
        Lie::Tight => ("TIGHT!", text!("IN THE GROUP")),
        Lie::Close(apart) => ("CLOSE", from_group(apart)),
        Lie::Stray(apart) => ("STRAY", from_group(apart)),
    };
    Some(Callout { headline, detail })
}

/// The line that a kubb lies farthest outside.
fn way_out(game: &Game, spot: Spot) -> &'static str {
    let Spot { x, y, .. } = game.attacker().view(spot);
    let (short, long, wide) =
        (pitch::CENTRE_LINE - y, y - pitch::LENGTH, x.abs() - pitch::HALF_WIDTH);
    match wide > short.max(long) {
        true => "OVER THE SIDELINE",
        false if short > long => "SHORT OF THEIR HALF",
        false => "PAST THE BASELINE",
    }
}
