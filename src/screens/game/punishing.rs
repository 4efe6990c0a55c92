//! The defender stands a punishment kubb wherever the rules allow.

use crate::base::platform::Button;
use crate::base::sound::Sound;
use crate::base::space::{Metres, Offset, Spot};
use crate::base::text;
use crate::hud::{Hint, Key, Notice};
use crate::rules::{Reason, Refusal};
use crate::screens::Context;
use crate::screens::throwing::Pad;
use crate::stage::FrameKind;
use crate::view::{KeepOut, KeepOutZone, Marking, Sight, framing};
use crate::world::pieces::{Kind, Piece, Pose};
use crate::world::pitch;

const VIEW: Metres = 3.4;
const FINE: Offset = Offset::new(0.02, 0.02);
const FAST: Offset = Offset::new(0.12, 0.12);
const HINTS: &[Hint] = &[(Key::Pad, "MOVE"), (Key::A, "PLACE"), (Key::B, "AUTO")];
/// Frames for which the game's own choice is shown before play goes on.
const SHOWN_FOR: u8 = 40;
/// The same while A is held.
const GLIMPSE: u8 = 12;

pub struct Punishing {
    kubb: Piece,
    pad: Pad,
    /// Where the player is pointing, as the attacker sees it. It may be on forbidden ground.
    cursor: Spot,
    /// The nearest legal spot to that.
    spot: Spot,
    /// Counts down once the game has been left to choose.
    automatic: Option<u8>,
}

impl Punishing {
    pub fn begin(cx: &mut Context, kubb: Piece) -> Self {
        let game = cx.session.game();
        let mut rings = game.forbidden_zones().filter(|zone| zone.refusal != Refusal::Blocked);
        let zones = core::array::from_fn(|_| {
            rings.next().map(|zone| KeepOutZone {
                centre: zone.centre,
                half_side: zone.half_side,
                margin: zone.margin,
            })
        });
        cx.stage.scene.marking = Marking::KeepOut(KeepOut { half: game.attacker(), zones });
        let spot = game.suggest_spot();
        let automatic = cx.session.defends_itself().then_some(SHOWN_FOR);
        Self { kubb, pad: Pad::default(), cursor: game.attacker().view(spot), spot, automatic }
    }

    /// Plays a frame, and says whether the kubb has been placed.
    #[inline(never)]
    pub fn update(&mut self, cx: &mut Context) -> bool {
        let (game, pushed) = (cx.session.game(), cx.input.pushed);
        let side = game.attacker();
        let step = self.pad.step(&cx.input, FINE, FAST);
        let hurried = super::computer::hurried(&cx.input);
        let placed = match &mut self.automatic {
            Some(frames) => {
                *frames -= 1;
                *frames == 0 || pushed.any() || hurried && *frames < SHOWN_FOR - GLIMPSE
            }
            None if pushed.has(Button::B) => {
                (self.spot, self.automatic) = (game.suggest_spot(), Some(SHOWN_FOR));
                false
            }
            None => {
                if step != Offset::zero() {
                    let near_left = Spot::new(-pitch::HALF_WIDTH, pitch::CENTRE_LINE);
                    self.cursor = (self.cursor + step)
                        .clamp(near_left, Spot::new(pitch::HALF_WIDTH, pitch::LENGTH));
                    self.spot = game.nearest_legal(side.view(self.cursor));
                }
                pushed.has(Button::A)
            }
        };

        let stage = &mut *cx.stage;
        stage.scene.layout[self.kubb] = Some(Pose::standing(Kind::Kubb, self.spot, 0.0));
        stage.scene.camera.ease_to(&framing::overhead(side, self.spot, VIEW), 0.3);
        stage.sight = Some(Sight { from: None, at: self.spot });
        stage.values.notice = Some(match self.automatic {
            Some(_) => Notice::saying(Reason::Punishment.label(), Reason::Punishment.sentence()),
            None => {
                Notice::offering(text!("{} PLACES", cx.session.seat(game.defender()).name), HINTS)
            }
        });
        cx.frame_kind(FrameKind::Raising);
        let placed = placed && cx.session.series.game_mut().place(self.spot).is_ok();
        if placed {
            cx.sound(Sound::Raise);
        }
        placed
    }
}
