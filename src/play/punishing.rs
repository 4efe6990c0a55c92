//! The defender stands a punishment kubb wherever the rules allow.

use super::pad::{Pad, PadSpeed};
use super::{Contest, Tick};
use crate::base::platform::Button;
use crate::base::sound::Sound;
use crate::base::space::{Metres, Offset, Spot};
use crate::base::text;
use crate::base::time::Millis;
use crate::hud::{Hint, Key, Notice};
use crate::rules::{Reason, Refusal};

use crate::stage::{FrameKind, Stage};
use crate::view::{KeepOut, KeepOutZone, Marking, Sight, framing};
use crate::world::pieces::{Kind, Piece, Pose};
use crate::world::pitch;

const VIEW: Metres = 3.4;
const CURSOR: PadSpeed =
    PadSpeed { tap: Offset::new(0.02, 0.02), most_a_second: Offset::new(3.6, 3.6) };
const CAMERA_HALF_LIFE: Millis = 65;
const HINTS: &[Hint] = &[(Key::Pad, "MOVE"), (Key::A, "PLACE"), (Key::B, "AUTO")];
/// How long the game's own choice is shown before play goes on.
const SHOWN_FOR: Millis = 1330;
/// The same while A is held.
const GLIMPSE: Millis = 400;

pub struct Punishing {
    kubb: Piece,
    pad: Pad,
    /// Where the player is pointing, as the attacker sees it. It may be on forbidden ground.
    cursor: Spot,
    /// The nearest legal spot to that.
    spot: Spot,
    /// Counts down once the game has been left to choose.
    automatic: Option<Millis>,
    /// The camera has arrived over the spot.
    is_settled: bool,
}

impl Punishing {
    pub fn begin(stage: &mut Stage, contest: &dyn Contest, kubb: Piece) -> Option<Self> {
        let game = contest.game()?;
        let mut rings = game.forbidden_zones().filter(|zone| zone.refusal != Refusal::Blocked);
        let zones = core::array::from_fn(|_| {
            rings.next().map(|zone| KeepOutZone {
                centre: zone.centre,
                half_side: zone.half_side,
                margin: zone.margin,
            })
        });
        stage.scene.marking = Marking::KeepOut(KeepOut { half: game.attacker(), zones });
        let spot = game.suggest_spot();
        let automatic = contest.raiser().is_none().then_some(SHOWN_FOR);
        Some(Self {
            kubb,
            pad: Pad::default(),
            cursor: game.attacker().view(spot),
            spot,
            automatic,
            is_settled: false,
        })
    }

    /// Plays a frame, and says whether the kubb has been placed.
    #[inline(never)]
    pub fn update(
        &mut self,
        tick: &mut Tick,
        stage: &mut Stage,
        contest: &mut dyn Contest,
    ) -> bool {
        let (Some(game), pushed) = (contest.game(), tick.input.pushed) else { return true };
        let side = game.attacker();
        let step = self.pad.step(&tick.input, tick.elapsed, CURSOR);
        tick.frame_kind(FrameKind::Raising);
        if self.is_settled && self.automatic.is_none() && step == Offset::zero() && !pushed.any() {
            stage.hold_scene();
            return false;
        }
        let hurried = super::computer::hurried(&tick.input);
        let placed = match &mut self.automatic {
            Some(left) => {
                *left = left.saturating_sub(tick.elapsed);
                *left == 0 || pushed.any() || hurried && *left < SHOWN_FOR - GLIMPSE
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

        stage.scene.layout[self.kubb] = Some(Pose::standing(Kind::Kubb, self.spot, 0.0));
        let camera = framing::overhead(side, self.spot, VIEW);
        stage.scene.camera.chase(&camera, tick.elapsed, CAMERA_HALF_LIFE);
        self.is_settled = stage.scene.camera == camera;
        stage.sight = Some(Sight::on_ground(None, self.spot));
        stage.values.notice = Some(match contest.raiser().filter(|_| self.automatic.is_none()) {
            None => Notice::saying(Reason::Punishment.label(), Reason::Punishment.sentence()),
            Some(name) => Notice::offering(text!("{name} PLACES"), HINTS),
        });
        let placed = placed && contest.game_mut().is_some_and(|game| game.place(self.spot).is_ok());
        if placed {
            tick.sound(Sound::Raise);
        }
        placed
    }
}
