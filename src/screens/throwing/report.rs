//! Showing a game as the rules have it, and saying what they made of a throw.

use super::Landed;
use crate::hud::{Callout, Notice, Pips, Words};
use crate::math;
use crate::physics::Simulation;
use crate::pieces::{Kind, Outcome, Piece, PieceSet};
use crate::platform::Button;
use crate::rules::{Count, Footprint, Game, Legality, Lie, Phase, Reason, Role, Target, Verdict};
use crate::screens::{Context, Stage};
use crate::sound::Sound;
use crate::space::{Magnitude, Metres, Spot};
use crate::text;
use crate::throw::{Aim, Lineup};
use crate::view::{Marking, Scene, framing};

/// Frames at 30 fps.
const CALLOUT_TIME: u8 = 30;
const RULING_TIME: u8 = 75;

/// For the rail: what is left to throw, and what is left to hit.
pub fn progress(game: &Game) -> (Pips, Words) {
    let pips = |kind, Count { thrown, total }| Pips { kind, thrown, total };
    let (batons, left) = (pips(Kind::Baton, game.batons()), game.targets().len());
    let to_do = |count: usize| Pips { kind: Kind::Kubb, thrown: 0, total: count as u8 };
    match game.phase() {
        Phase::Toss { .. } => (batons, text!("KING TOSS")),
        Phase::ThrowIn { second_throw: false, .. } => {
            (pips(Kind::Kubb, game.kubbs()), text!("THROW IN"))
        }
        Phase::ThrowIn { .. } => (pips(Kind::Kubb, game.kubbs()), text!("SECOND THROW")),
        Phase::Raise => (to_do(game.to_raise().len()), text!("RAISE")),
        Phase::Punish { .. } => {
            (to_do(game.with_role(Role::Punishment).len()), text!("PUNISHMENT"))
        }
        Phase::Baton { target: Target::Field, .. } => (batons, text!("{left} FIELD")),
        Phase::Baton { target: Target::Base, .. } => (batons, text!("{left} BASE")),
        _ => (batons, text!("KING")),
    }
}

pub fn lineup(game: &Game, piece: Piece) -> Lineup {
    let side = game.attacker();
    let line = side.view(Spot::new(0.0, game.throwing_line())).y;
    Lineup { side, piece, line, targets: game.targets() }
}

/// What a miss is measured from: the target nearest the aim point, or else that point.
pub fn meant(game: &Game, aim: &Aim) -> Spot {
    let spots = game.targets().iter().filter_map(|target| Some(game.layout()[target]?.spot()));
    let off_aim = |spot: &Spot| (*spot - aim.to).magnitude();
    spots.min_by(|a, b| off_aim(a).total_cmp(&off_aim(b))).unwrap_or(aim.to)
}

/// What a throw fells, as far as its outcome is known.
pub fn falling(game: &Game, legality: Legality, outcome: &Outcome, finished: bool) -> PieceSet {
    if finished {
        return game.preview(outcome, legality).map_or(PieceSet::EMPTY, |verdict| verdict.counted);
    }
    let counts = matches!(game.phase(), Phase::Baton { .. }) && legality == Legality::Legal;
    let candidates = game.targets().iter().chain([Piece::KING]);
    candidates.filter(|&piece| counts && outcome.levelled[piece].is_some()).collect()
}

/// Shows a kubb on its way up, from lying at 0 to standing at 1, in a view `width` across.
pub fn show_rising(stage: &mut Stage, kubb: Piece, end: &Footprint, tipped: f32, width: Metres) {
    stage.scene.layout[kubb] = Some(end.tipped(math::ease(tipped)));
    stage.scene.camera.ease_to(&framing::overhead(stage.side, end.flat.spot(), width), 0.3);
}

pub fn show_pieces(scene: &mut Scene, game: &Game) {
    scene.layout = *game.layout();
    scene.down = game.with_role(Role::Felled).union(game.with_role(Role::OutOfPlay));
    scene.flying = None;
    scene.advantage_line = game.advantage_line();
    scene.marking = Marking::None;
}

/// What there is to tell after a throw: where a drilled kubb lies, then any ruling.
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

/// Where a drilled kubb has stopped, before the rules pick anything up. `None` for a baton.
pub fn callout(game: &Game, simulation: &Simulation) -> Option<Callout> {
    let Phase::ThrowIn { kubb, second_throw } = game.phase() else { return None };
    let centimetres = |metres: Metres| math::round(metres * 100.0);
    let from_group = |apart| text!("{} CM FROM THE GROUP", centimetres(apart));
    let (headline, detail) = match game.lie(kubb, &simulation.outcome().rest) {
        Lie::Out => ("OUT", text!("{} THROW", if second_throw { "SECOND" } else { "FIRST" })),
        Lie::First(depth) => ("IN", text!("{} CM PAST THE LINE", centimetres(depth))),
        Lie::Tight => ("TIGHT!", text!("IN THE GROUP")),
        Lie::Close(apart) => ("CLOSE", from_group(apart)),
        Lie::Stray(apart) => ("STRAY", from_group(apart)),
    };
    Some(Callout { headline, detail })
}
