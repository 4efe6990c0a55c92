//! Saying what the rules made of a throw.

use super::flight::Landed;
use super::{Arena, Contest, Tick, position, prompts};
use crate::base::math;
use crate::base::platform::Button;
use crate::base::sound::Sound;
use crate::base::space::{Metres, Spot};
use crate::base::text;
use crate::base::time::Millis;
use crate::hud::{Callout, Notice};
use crate::physics::Simulation;
use crate::rules::{Game, Lie, Phase, Reason, Verdict};
use crate::stage::Stage;
use crate::view::framing;
use crate::world::pieces::Piece;
use crate::world::pitch;

const CALLOUT_TIME: Millis = 1000;
const RULING_TIME: Millis = 2500;
/// It comes after every other baton, so it is brief.
const ANOTHER_GO_TIME: Millis = 1200;
const CAMERA_HALF_LIFE: Millis = 65;

/// What there is to tell after a throw: where a thrown kubb lies, then any ruling.
pub struct Report {
    landed: Landed,
    callout_left: Millis,
    ruling: Option<(Reason, Piece)>,
    /// `None` until the ruling is up.
    ruling_left: Option<Millis>,
    in_pictures: bool,
}

impl Report {
    pub fn new(
        stage: &mut Stage,
        landed: Landed,
        callout: Option<Callout>,
        verdict: &Verdict,
        in_pictures: bool,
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
        let callout_left = if shows_callout { CALLOUT_TIME } else { 0 };
        Self { landed, callout_left, ruling, ruling_left: None, in_pictures }
    }

    /// Plays a frame, and once all is told gives how the player left it.
    pub fn update(
        &mut self,
        tick: &mut Tick,
        arena: &mut Arena,
        contest: &dyn Contest,
    ) -> Option<Landed> {
        let pressed = tick.input.pushed.any();
        if tick.input.pushed.has(Button::B) {
            self.landed = Landed::ReplayWanted;
        }
        let left = |time: Millis| if pressed { 0 } else { time.saturating_sub(tick.elapsed) };
        if self.callout_left > 0 {
            self.callout_left = left(self.callout_left);
            return None;
        }
        let Some((reason, piece)) = self.ruling else { return Some(self.landed) };
        let Arena { stage, simulation } = arena;
        self.ruling_left = self.ruling_left.map(left).or_else(|| {
            stage.clear();
            stage.values.notice = Some(match self.in_pictures {
                true => Notice::showing(prompts::signs(reason)),
                false => Notice::saying(reason.label(), reason.sentence()),
            });
            position::show_pieces(&mut stage.scene, contest);
            // A piece that the ruling picks up lies there while it is told.
            let place = &mut stage.scene.layout[piece];
            *place = place.or(simulation.outcome().rest[piece]);
            tick.sound(Sound::StandBack);
            Some(if reason == Reason::AnotherGo { ANOTHER_GO_TIME } else { RULING_TIME })
        });
        // The camera goes to the piece that the ruling is about.
        let scene = &mut stage.scene;
        if let Some(pose) = scene.layout[piece] {
            let goal = framing::above_notice(&scene.camera, pose.spot());
            scene.camera.chase(&goal, tick.elapsed, CAMERA_HALF_LIFE);
        }
        (self.ruling_left == Some(0)).then_some(self.landed)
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
