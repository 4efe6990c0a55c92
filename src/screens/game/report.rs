//! Showing the game as the rules have it, and saying what they made of a throw.

use crate::hud::{Callout, Notice, Pips, Rail, Words};
use crate::math;
use crate::pieces::{Kind, Piece};
use crate::pitch::Side;
use crate::platform::Button;
use crate::rules::{Count, Game, Phase, Reason, Role, Target};
use crate::screens::Context;
use crate::screens::throwing::Landed;
use crate::session::Session;
use crate::sound::Sound;
use crate::space::{Magnitude, Metres};
use crate::text;
use crate::view::{Marking, framing};

/// Frames at 30 fps.
const CALLOUT_TIME: u8 = 30;
const RULING_TIME: u8 = 75;
/// From centre to centre.
const TOUCHING: Metres = 0.17;
const GROUPED: Metres = 0.5;

pub fn rail(session: &Session, side: Side) -> Rail {
    let game = session.game();
    let pips = |kind, Count { thrown, total }| Pips { kind, thrown, total };
    let (batons, left) = (pips(Kind::Baton, game.batons()), game.targets().len());
    let to_do = |count: usize| Pips { kind: Kind::Kubb, thrown: 0, total: count as u8 };
    let (pips, count): (_, Words) = match game.phase() {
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
    };
    let name = text!("{}", session.seat(side).name);
    Rail { pennant: session.series.team(side) as u8, name, pips, count }
}

/// Puts the pitch on the stage as the rules have it.
#[inline(never)]
pub fn set_stage(cx: &mut Context) {
    let (game, stage) = (cx.session.game(), &mut *cx.stage);
    let defending = matches!(game.phase(), Phase::Raise | Phase::Punish { .. });
    stage.clear();
    stage.side = game.attacker();
    stage.values.rail =
        Some(rail(cx.session, if defending { game.defender() } else { game.attacker() }));
    show_pieces(cx);
}

fn show_pieces(cx: &mut Context) {
    let (game, scene) = (cx.session.game(), &mut cx.stage.scene);
    scene.surface = cx.session.setup.surface;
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
    /// Has the rules judge the finished throw.
    #[inline(never)]
    pub fn judge(cx: &mut Context, landed: Landed) -> Self {
        let (outcome, thrown) = (cx.simulation.outcome(), cx.simulation.thrown());
        let drilled = thrown.kind() == Kind::Kubb;
        let callout = drilled.then(|| callout(cx, thrown));
        let verdict = cx.session.judge(outcome);
        let ruling = verdict.headline().and_then(|reason| {
            Some((reason, Piece::all().find(|&piece| verdict.reasons[piece] == Some(reason))?))
        });
        // In a short game nearly every field kubb leaves play, which is no news.
        let ruling = ruling.filter(|&(reason, _)| reason != Reason::FelledTwice);
        let shows_callout = drilled && landed == Landed::Watched;
        if shows_callout {
            cx.stage.values.cut = None;
            cx.stage.values.callout = callout;
        }
        let callout_frames = if shows_callout { CALLOUT_TIME } else { 0 };
        Self { landed, callout_frames, ruling, ruling_frames: 0 }
    }

    pub const fn is_empty(&self) -> bool {
        self.callout_frames == 0 && self.ruling.is_none()
    }

    /// Plays a frame, and once all is told gives how the player left it.
    pub fn update(&mut self, cx: &mut Context) -> Option<Landed> {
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
            cx.sound(Sound::StandBack);
        }
        // The camera goes to the piece that the ruling is about.
        let scene = &mut cx.stage.scene;
        if let Some(pose) = scene.layout[piece].or(cx.simulation.outcome().rest[piece]) {
            scene.camera.ease_to(&framing::above_notice(&scene.camera, pose.spot()), 0.3);
        }
        self.ruling_frames += 1;
        (self.ruling_frames > RULING_TIME || pressed && self.ruling_frames > 1)
            .then_some(self.landed)
    }
}

/// Where a drilled kubb has stopped, before the rules pick anything up.
fn callout(cx: &Context, kubb: Piece) -> Callout {
    let (game, rest): (&Game, _) = (cx.session.game(), &cx.simulation.outcome().rest);
    let Some(pose) = rest[kubb].filter(|pose| game.would_be_in(pose)) else {
        let last_chance = matches!(game.phase(), Phase::ThrowIn { second_throw: true, .. });
        return Callout {
            headline: "OUT",
            detail: text!("{}", if last_chance { "SECOND THROW" } else { "FIRST THROW" }),
        };
    };
    let others =
        game.with_role(Role::Field(game.defender())).iter().filter_map(|other| rest[other]);
    let nearest =
        others.map(|other| (other.spot() - pose.spot()).magnitude()).min_by(f32::total_cmp);
    let centimetres = |metres: Metres| math::round(metres * 100.0);
    match nearest {
        Some(apart) if apart < TOUCHING => {
            Callout { headline: "TIGHT!", detail: text!("IN THE GROUP") }
        }
        Some(apart) => Callout {
            headline: if apart < GROUPED { "CLOSE" } else { "STRAY" },
            detail: text!("{} CM FROM THE GROUP", centimetres(apart)),
        },
        None => {
            let depth = game.attacker().view(pose.spot()).y - crate::pitch::CENTRE_LINE;
            Callout {
                headline: "IN",
                detail: text!("{} CM PAST THE LINE", centimetres(depth.max(0.0))),
            }
        }
    }
}
