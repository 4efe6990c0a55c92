//! A match on the pitch. The rules say what comes next, and each step here lets it happen.

mod cards;
mod computer;
mod pitch;
mod punishing;
mod raising;
mod toss;

use super::rule_cards::Rule;
use super::throwing::{self, Aiming, Flight, Landed, Leaving, Replay, Report};
use super::{Command, Context, Route, Screen, Shown};
use crate::base::platform::{Button, Buttons};
use crate::base::sound::Sound;
use crate::career::profile::Profile;
use crate::career::session::{Purpose, Seat, Session};
use crate::gfx::Canvas;
use crate::hud::Key;
use crate::physics::{Conditions, Delivery, Loft};
use crate::rules::Phase;
use crate::screens::Observation;
use crate::stage::FrameKind;
use crate::throw::{Aim, Throw};
use crate::view::Marking;
use crate::world::pieces::{Outcome, Piece, PieceSet};
use crate::world::pitch::Side;
use computer::Computer;
use pitch::Thrown;
use punishing::Punishing;
use raising::Raising;
use toss::TossPicks;

/// A press this soon after a throw was meant to skip it, and not to answer what follows.
const DEAF_FRAMES: u8 = 8;

/// There is no heap to box the larger steps on.
#[allow(clippy::large_enum_variant)]
enum Step {
    HandOff,
    Teaching(Rule),
    Aiming(Aiming),
    Computer(Computer),
    Flight(Flight),
    Report(Report),
    Replay(Replay),
    TossPicks(TossPicks),
    Raising(Raising),
    Punishing(Punishing),
    Winner,
}

pub struct GameScreen {
    step: Step,
    /// `None` until the pose buffer holds a throw of this game.
    thrown: Option<Thrown>,
    deaf_frames: u8,
}

impl GameScreen {
    /// Takes up whatever the rules want next.
    #[inline(never)]
    fn proceed(&mut self, cx: &mut Context) {
        if cx.session.series.game_mut().next_turn().is_ok() {
            cx.session.landing = None;
        }
        cx.session.shift_wind();
        let was_on_stage = self.is_on_stage();
        pitch::set_stage(cx);
        cx.redraw();
        cx.frame_kind(FrameKind::Change);
        let game = cx.session.game();
        self.step = match (game.phase(), game.piece_to_throw()) {
            (_, Some(piece)) if cx.session.is_computer(game.attacker()) => {
                let key = turn_key(cx.session);
                let turned = cx.session.holder.replace(key) != Some(key);
                self.line_up(cx, piece, turned || !was_on_stage)
            }
            (_, Some(_)) if cx.session.holder != Some(turn_key(cx.session)) => Step::HandOff,
            _ if let Some(rule) = Rule::to_teach(cx.session, cx.profile) => Step::Teaching(rule),
            (_, Some(piece)) => self.line_up(cx, piece, !was_on_stage),
            (Phase::ChooseAfterToss { .. }, _) => Step::TossPicks(TossPicks::begin(cx)),
            (Phase::Raise, _) => Step::Raising(Raising::begin(cx)),
            (Phase::Punish { kubb }, _) => Step::Punishing(Punishing::begin(cx, kubb)),
            _ => {
                let lost = game.winner().is_some_and(|winner| cx.session.is_computer(winner));
                cx.sound(if lost { Sound::Loss } else { Sound::Win });
                Step::Winner
            }
        };
        if was_on_stage && !matches!(self.step, Step::Aiming(_) | Step::Computer(_)) {
            self.deaf_frames = DEAF_FRAMES;
        }
    }

    /// Whose throw is in the air, or is being reported.
    fn thrower(&self, session: &Session) -> Side {
        match (&self.step, self.thrown) {
            (Step::Report(_), Some(thrown)) => thrown.side,
            _ => session.game().attacker(),
        }
    }

    fn line_up(&mut self, cx: &mut Context, piece: Piece, cut: bool) -> Step {
        let lineup = throwing::lineup(cx.session.game(), piece);
        let side = lineup.side;
        let stance = *cx.session.seat(side).stances.of(piece.kind());
        let aiming = Aiming::begin(cx, lineup, &stance);
        if cut {
            aiming.cut(cx);
        }
        if let Some((_, spot)) = cx.session.landing.filter(|(kind, _)| *kind == piece.kind()) {
            cx.stage.scene.marking = Marking::Landing(spot);
        }
        if cx.session.is_computer(side) {
            return Step::Computer(Computer::new(aiming));
        }
        aiming.show(cx, &stance.aim(&lineup), 0.0, None);
        Step::Aiming(aiming)
    }

    fn aim(aiming: &mut Aiming, cx: &mut Context) -> Option<(Throw, Aim)> {
        let side = aiming.lineup.side;
        let Seat { mut stances, difficulty, .. } = *cx.session.seat(side);
        let released = aiming.update(cx, &mut stances, cx.session.series.team(side), difficulty);
        cx.session.seat_mut(side).stances = stances;
        released
    }

    #[inline(never)]
    fn release(&mut self, cx: &mut Context, throw: &Throw, aim: &Aim) {
        let game = cx.session.game();
        let Some(piece) = game.piece_to_throw() else { return };
        let meant = throwing::meant(game, game.targets(), aim);
        cx.session.in_flight = Some(*throw);
        self.step = Step::Flight(Flight::begin(cx, piece, throw, meant, cx.session.wind));
    }

    /// Plays a throw that was in the air when the game was left. It can only end the same way.
    fn throw_again(&mut self, cx: &mut Context, throw: &Throw) {
        let Delivery { from, to, .. } = throw.delivery;
        let aim = self.observe(cx.profile, cx.session).aim;
        self.release(cx, throw, &aim.unwrap_or(Aim { from, to, loft: Loft::Middle }));
    }

    #[inline(never)]
    fn land(&mut self, cx: &mut Context, landed: Landed) {
        let thrown = cx.simulation.thrown();
        cx.session.landing =
            cx.simulation.landing().map(|landing| (thrown.kind(), landing.point.xy()));
        let game = cx.session.game();
        self.thrown = Some(Thrown { side: game.attacker(), advantage_line: game.advantage_line() });
        let report = pitch::judge(cx, landed);
        match report {
            _ if landed == Landed::ReplayWanted && report.is_empty() => {
                self.replay(cx, Leaving::ByB)
            }
            _ if report.is_empty() => self.after_report(cx, landed),
            report => self.step = Step::Report(report),
        }
    }

    fn after_report(&mut self, cx: &mut Context, landed: Landed) {
        match landed {
            Landed::ReplayWanted => self.replay(cx, Leaving::ByB),
            _ if cx.session.game().winner().is_some() => {
                self.deaf_frames = DEAF_FRAMES;
                self.replay(cx, Leaving::Unasked);
            }
            _ => self.proceed(cx),
        }
    }

    fn replay(&mut self, cx: &mut Context, leaving: Leaving) {
        let Some((thrown, replay)) = self.thrown.zip(Replay::begin(cx, leaving)) else {
            return self.proceed(cx);
        };
        pitch::set_stage_for_replay(cx, thrown);
        self.step = Step::Replay(replay);
    }
}

/// A rival has the last word on a finished match of the tour.
fn way_out(session: &Session) -> Route {
    let on_tour = matches!(session.purpose, Purpose::Tour(_));
    if on_tour && session.series.winner().is_some() { Route::Tour } else { Route::Title }
}

/// Changes whenever the device should change hands.
fn turn_key(session: &Session) -> (Side, u16) {
    let game = session.game();
    (game.attacker(), if matches!(game.phase(), Phase::Toss { .. }) { 0 } else { game.turn() })
}

fn falling(cx: &Context, outcome: &Outcome) -> PieceSet {
    throwing::falling(
        cx.session.game(),
        cx.session.legality(),
        outcome,
        cx.simulation.is_finished(),
    )
}

impl Screen for GameScreen {
    /// Takes the session up from wherever it stands.
    fn enter(cx: &mut Context, _: Route) -> Self {
        cx.platform.stop(Sound::TitleTune);
        let mut screen = Self { step: Step::HandOff, thrown: None, deaf_frames: 0 };
        screen.proceed(cx);
        if let Some(throw) = cx.session.in_flight {
            screen.throw_again(cx, &throw);
        }
        screen
    }

    fn update(&mut self, cx: &mut Context) -> Option<Route> {
        if let Some(left) = self.deaf_frames.checked_sub(1) {
            (self.deaf_frames, cx.input.pushed) = (left, Buttons::default());
        }
        let confirmed = cx.input.pushed.has(Button::A);
        let hurried =
            computer::hurried(&cx.input) && cx.session.is_computer(self.thrower(cx.session));
        let done = match &mut self.step {
            Step::HandOff => {
                if confirmed {
                    cx.sound(Sound::MenuConfirm);
                    cx.session.holder = Some(turn_key(cx.session));
                } else if cx.input.pushed.has(Button::B) && self.thrown.is_some() {
                    self.replay(cx, Leaving::ByB);
                }
                confirmed
            }
            Step::Teaching(rule) => {
                if confirmed {
                    cx.sound(Sound::MenuConfirm);
                    rule.mark_taught(cx.profile);
                }
                confirmed
            }
            Step::Aiming(aiming) => {
                if let Some((throw, aim)) = Self::aim(aiming, cx) {
                    self.release(cx, &throw, &aim);
                }
                false
            }
            Step::Computer(computer) => {
                if let Some((throw, aim)) = computer.update(cx) {
                    self.release(cx, &throw, &aim);
                }
                false
            }
            Step::Flight(flight) => {
                if hurried {
                    flight.skip();
                }
                if let Some(landed) = flight.update(cx, &falling) {
                    self.land(cx, landed);
                }
                false
            }
            Step::Report(report) => {
                if hurried {
                    report.hurry();
                }
                if let Some(landed) = report.update(cx, pitch::show_pieces) {
                    self.after_report(cx, landed);
                }
                false
            }
            Step::Replay(replay) => replay.update(cx),
            Step::TossPicks(choice) => choice.update(cx),
            Step::Raising(raising) => raising.update(cx),
            Step::Punishing(punishing) => punishing.update(cx),
            Step::Winner => {
                if confirmed {
                    cx.sound(Sound::MenuConfirm);
                    if cx.session.series.next_game().is_err() {
                        return Some(way_out(cx.session));
                    }
                    (cx.session.holder, self.thrown) = (None, None);
                    cx.session.line_up_afresh();
                } else if cx.input.pushed.has(Button::B) && self.thrown.is_some() {
                    self.replay(cx, Leaving::ByB);
                }
                confirmed
            }
        };
        if done {
            self.proceed(cx);
        }
        None
    }

    fn is_on_stage(&self) -> bool {
        !matches!(self.step, Step::HandOff | Step::Teaching(_) | Step::TossPicks(_) | Step::Winner)
    }

    fn draw(&self, canvas: &mut Canvas, shown: &Shown) {
        match &self.step {
            Step::Teaching(rule) => rule.draw(canvas, shown.font, &[(Key::A, "PLAY")]),
            Step::TossPicks(choice) => choice.draw(canvas, shown),
            Step::Winner => cards::draw_winner(canvas, shown, self.thrown.is_some()),
            _ => cards::draw_hand_off(canvas, shown, self.thrown.is_some()),
        }
    }

    fn interrupt(&mut self) {
        if let Step::Aiming(aiming) = &mut self.step {
            aiming.arm.cancel();
        }
    }

    fn commands(&self) -> &'static [Command] {
        let between_throws = matches!(self.step, Step::Aiming(_) | Step::HandOff | Step::Winner);
        if self.thrown.is_some() && between_throws {
            &[Command::Replay, Command::Leave]
        } else {
            &[Command::Leave]
        }
    }

    fn obey(&mut self, command: Command, cx: &mut Context) -> Option<Route> {
        match command {
            Command::Replay => self.replay(cx, Leaving::ByB),
            Command::Leave => return Some(way_out(cx.session)),
            Command::Retry | Command::Skip => {}
        }
        None
    }

    fn observe<'a>(&self, _: &Profile, session: &'a Session) -> Observation<'a> {
        let mut seen = Observation::at(match self.step {
            Step::HandOff => "hand-off",
            Step::Teaching(_) => "rule",
            Step::Aiming(_) => "aiming",
            Step::Computer(_) => "computer",
            Step::Flight(_) => "flight",
            Step::Report(_) => "report",
            Step::Replay(_) => "replay",
            Step::TossPicks(_) => "toss choice",
            Step::Raising(_) => "raising",
            Step::Punishing(_) => "punishing",
            Step::Winner => "winner",
        });
        seen.game = Some(session.game());
        seen.conditions = Conditions { surface: session.setup.surface, wind: session.wind };
        if let Step::Aiming(Aiming { lineup, .. }) = &self.step {
            seen.aim = Some(session.seat(lineup.side).stances.aim(lineup));
        }
        seen
    }
}
