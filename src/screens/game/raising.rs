//! The defender tips each thrown kubb onto an end, in a close view from above.

use super::pitch;
use crate::base::platform::Button;
use crate::base::sound::Sound;
use crate::base::space::{Degrees, Metres};
use crate::hud::{Hint, HintBar, Key, Notice};
use crate::rules::{End, Footprint, Refusal};
use crate::screens::Context;
use crate::screens::throwing::{self, RISE_A_FRAME, WIDE_VIEW};
use crate::stage::FrameKind;
use crate::throw::Slack;
use crate::view::{self, Marking};
use crate::world::pieces::Piece;

const CLOSE_VIEW: Metres = 1.5;
/// The crank's turn, either way, that stands a kubb up.
const CRANK_TO_RAISE: Degrees = 110.0;
/// Up to here it is only a test, and the other end may still be picked.
const BEGUN: f32 = 0.3;
/// The plaque that calls the defender then shrinks to its hints, to show more of the group.
const HEADLINE_FRAMES: u8 = 60;
const REFUSAL_FRAMES: u8 = 45;

const CRANK_HINTS: &[Hint] =
    &[(Key::Pad, "SWAP"), (Key::Crank, "LIFT"), (Key::A, "STAND"), (Key::B, "AUTO")];
const DOCKED_HINTS: &[Hint] = &[(Key::Pad, "SWAP"), (Key::A, "STAND"), (Key::B, "AUTO")];

struct Current {
    kubb: Piece,
    ends: [Footprint; 2],
    end: End,
    /// From 0, lying, to 1, standing.
    tipped: f32,
    /// It is going up by itself.
    rising: bool,
}

pub struct Raising {
    current: Option<Current>,
    /// The game raises the rest.
    automatic: bool,
    frames: u8,
    refusal_frames: u8,
    slack: Slack,
}

impl Raising {
    pub fn begin(cx: &Context) -> Self {
        let automatic = cx.session.defends_itself();
        Self { current: None, automatic, frames: 0, refusal_frames: 0, slack: Slack::default() }
    }

    fn take_up(&mut self, cx: &mut Context, kubb: Piece, wanted: End) {
        pitch::set_stage(cx);
        self.current = cx.session.game().footprints(kubb).ok().map(|ends| {
            let end = if ends[wanted as usize].allowed.is_ok() { wanted } else { wanted.other() };
            // A match may have been left with this kubb on its way up.
            let begun = ends[end.other() as usize].allowed == Err(Refusal::RaisingBegun);
            Current {
                kubb,
                ends,
                end,
                tipped: if begun { BEGUN } else { 0.0 },
                rising: self.automatic,
            }
        });
    }

    /// Plays a frame, and says whether every kubb is up.
    #[inline(never)]
    pub fn update(&mut self, cx: &mut Context) -> bool {
        cx.frame_kind(FrameKind::Raising);
        if self.current.is_none() {
            let Some((kubb, end)) = cx.session.game().suggest_raising() else { return true };
            self.take_up(cx, kubb, end);
        }
        let hurried =
            self.automatic && (cx.input.pushed.any() || super::computer::hurried(&cx.input));
        if !self.automatic {
            self.choose(cx);
        }
        let Some(current) = &mut self.current else { return true };
        if current.rising {
            current.tipped += if hurried { 1.0 } else { RISE_A_FRAME };
        }
        let (kubb, end, tipped) = (current.kubb, current.end, current.tipped);
        self.show(cx);
        let game = cx.session.series.game_mut();
        if tipped >= 1.0 && game.raise(kubb, end).is_ok() {
            cx.sound(Sound::Raise);
            self.current = None;
        }
        false
    }

    fn choose(&mut self, cx: &mut Context) {
        let (input, Some(current)) = (cx.input, &mut self.current) else { return };
        let pushed = |button| input.pushed.has(button);
        self.automatic = pushed(Button::B);
        current.rising |= pushed(Button::A) || self.automatic;
        let cranked = self.slack.turn(input.crank_change);
        if cranked != 0.0 {
            current.tipped += cranked.abs() / CRANK_TO_RAISE;
        } else if current.tipped < BEGUN && !current.rising {
            current.tipped = (current.tipped - 0.02).max(0.0);
        }
        let begun = current.rising || current.tipped >= BEGUN;
        let game = cx.session.series.game_mut();
        if begun && game.begin_raising(current.kubb, current.end).is_ok() {
            current.ends = game.footprints(current.kubb).unwrap_or(current.ends);
        }

        if pushed(Button::Left) || pushed(Button::Right) {
            match current.ends[current.end.other() as usize].allowed {
                Ok(()) => {
                    (current.end, current.tipped, self.refusal_frames) =
                        (current.end.other(), 0.0, 0);
                    cx.sound(Sound::MenuMove);
                }
                Err(refusal) => {
                    cx.stage.values.notice =
                        Some(Notice::saying(refusal.label(), refusal.sentence()));
                    self.refusal_frames = REFUSAL_FRAMES;
                    cx.sound(Sound::MenuRefuse);
                }
            }
        } else if !begun && (pushed(Button::Up) || pushed(Button::Down)) {
            let (kubb, end) = (current.kubb, current.end);
            let lying = cx.session.game().to_raise();
            let place = lying.iter().position(|other| other == kubb).unwrap_or(0);
            let step = if pushed(Button::Up) { 1 } else { lying.len() - 1 };
            if let Some(next) = lying.iter().nth((place + step) % lying.len()) {
                cx.sound(Sound::MenuMove);
                self.take_up(cx, next, end);
            }
        }
    }

    fn show(&mut self, cx: &mut Context) {
        let Some(current) = &self.current else { return };
        let (chosen, stage) = (&current.ends[current.end as usize], &mut *cx.stage);
        let width = if self.automatic { WIDE_VIEW } else { CLOSE_VIEW };
        throwing::show_rising(stage, current.kubb, chosen, current.tipped, width);
        if self.automatic {
            stage.clear();
            stage.scene.marking = Marking::None;
            return;
        }
        stage.scene.marking = Marking::Footprints(current.ends.map(|end| view::FootprintMark {
            standing: end.standing,
            allowed: end.allowed.is_ok(),
            chosen: end.end == current.end,
        }));
        self.refusal_frames = self.refusal_frames.saturating_sub(1);
        if self.refusal_frames == 0 {
            let name = &cx.session.seat(cx.session.game().defender()).name;
            let hints = if cx.input.docked { DOCKED_HINTS } else { CRANK_HINTS };
            let is_new = self.frames < HEADLINE_FRAMES;
            stage.values.notice =
                is_new.then(|| Notice::offering(crate::base::text!("{name} RAISES"), hints));
            stage.values.hints = (!is_new).then_some(HintBar(hints));
        } else {
            stage.values.hints = None;
        }
        self.frames = self.frames.saturating_add(1);
    }
}
