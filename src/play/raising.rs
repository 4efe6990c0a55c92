//! The defender tips each thrown kubb onto an end, in a close view from above.

use super::{Contest, Tick, position};
use crate::base::math;
use crate::base::platform::Button;
use crate::base::sound::Sound;
use crate::base::space::{Degrees, Magnitude, Metres, Spot};
use crate::base::text;
use crate::base::time::Millis;
use crate::base::words::Sentence;
use crate::gfx::{SCREEN, centre_of};
use crate::hud::{Hint, HintBar, Key};
use crate::layout::RAISING_AREA;
use crate::rules::{End, Footprint, Game, PieceRole, Refusal};

use crate::stage::{FrameKind, Stage};
use crate::throw::Slack;
use crate::view::{self, Camera, Marking, framing};
use crate::world::pieces::Piece;

/// The narrowest view, the room round the outermost kubbs, and how far off a kubb is still shown.
const CLOSE_VIEW: Metres = 1.5;
const MARGIN: Metres = 0.22;
const GROUP_REACH: Metres = 1.3;
const CAMERA_HALF_LIFE: Millis = 65;
/// Shares of the way up, for a kubb that goes up by itself and for one that is let go.
const RISE_A_SECOND: f32 = 4.3;
const SINK_A_SECOND: f32 = 0.6;
/// The crank's turn, either way, that stands a kubb up.
const CRANK_TO_RAISE: Degrees = 110.0;
/// Up to here it is only a test, and the other end may still be picked.
const BEGUN: f32 = 0.3;
/// The defender is called by name for this long.
const HEADLINE_TIME: Millis = 2000;
const REFUSAL_TIME: Millis = 1500;

const HINTS: &[Hint] =
    &[(Key::Crank, "LIFT"), (Key::Pad, "SWAP"), (Key::A, "STAND"), (Key::B, "AUTO")];

struct Current {
    kubb: Piece,
    ends: [Footprint; 2],
    end: End,
    camera: Camera,
    /// From 0, lying, to 1, standing.
    tipped: f32,
    /// It is going up by itself, as it does when there is no end to choose.
    rising: bool,
    /// The rules know which end it goes up on.
    committed: bool,
    /// The sign of the turn that lifts it. The first turn decides.
    lifting_way: Option<f32>,
}

pub struct Raising {
    current: Option<Current>,
    /// A person was called to it.
    pub by_hand: bool,
    /// The game raises the rest.
    automatic: bool,
    age: Millis,
    refusal_left: Millis,
    /// `None` until the crank has been still, so that no earlier motion lifts anything.
    slack: Option<Slack>,
    shown: Option<RaisingPicture>,
}

/// All that can change in the view of one kubb, once the camera has arrived.
#[derive(Clone, Copy, PartialEq)]
struct RaisingPicture {
    end: End,
    tipped: f32,
    is_committed: bool,
    is_docked: bool,
    has_headline: bool,
}

impl Raising {
    pub fn begin(contest: &dyn Contest) -> Self {
        let by_hand = contest.raiser().is_some();
        Self {
            current: None,
            by_hand,
            automatic: !by_hand,
            age: 0,
            refusal_left: 0,
            slack: None,
            shown: None,
        }
    }

    fn take_up(&mut self, stage: &mut Stage, contest: &dyn Contest, kubb: Piece, wanted: End) {
        position::set_stage(stage, contest);
        self.shown = None;
        let Some(game) = contest.game() else { return };
        self.current = game.footprints(kubb).ok().map(|ends| {
            let end = if ends[wanted as usize].allowed.is_ok() { wanted } else { wanted.other() };
            // A match may have been left with this kubb on its way up.
            let begun = ends[end.other() as usize].allowed == Err(Refusal::RaisingBegun);
            Current {
                kubb,
                ends,
                end,
                camera: view_of_group(game, kubb),
                tipped: if begun { BEGUN } else { 0.0 },
                rising: self.automatic || game.has_one_way_up(kubb),
                committed: begun,
                lifting_way: None,
            }
        });
    }

    /// Plays a frame, and says whether every kubb is up.
    #[inline(never)]
    pub fn update(
        &mut self,
        tick: &mut Tick,
        stage: &mut Stage,
        contest: &mut dyn Contest,
    ) -> bool {
        tick.frame_kind(FrameKind::Raising);
        if self.current.is_none() {
            let Some((kubb, end)) = contest.game().and_then(Game::suggest_raising) else {
                return true;
            };
            self.take_up(stage, contest, kubb, end);
        }
        let hurried =
            self.automatic && (tick.input.pushed.any() || super::computer::hurried(&tick.input));
        if !self.automatic {
            self.choose(tick, stage, contest);
        }
        let Some(current) = &mut self.current else { return true };
        if current.rising {
            current.tipped += if hurried { 1.0 } else { RISE_A_SECOND * tick.seconds() };
        }
        let (kubb, end, tipped) = (current.kubb, current.end, current.tipped);
        self.show(tick, stage, contest);
        let Some(game) = contest.game_mut() else { return true };
        if tipped >= 1.0 && game.raise(kubb, end).is_ok() {
            tick.sound(Sound::Raise);
            self.current = None;
        }
        false
    }

    fn choose(&mut self, tick: &mut Tick, stage: &mut Stage, contest: &mut dyn Contest) {
        let (input, Some(current)) = (tick.input, &mut self.current) else { return };
        let pushed = |button| input.pushed.has(button);
        self.automatic = pushed(Button::B);
        current.rising |= pushed(Button::A) || self.automatic;
        let cranked =
            self.slack.as_mut().map_or(0.0, |slack| slack.turn(input.crank_change, tick.elapsed));
        if !tick.crank_is_turning {
            self.slack.get_or_insert(Slack::NEW);
            current.lifting_way.take_if(|_| current.tipped == 0.0);
        }
        if cranked != 0.0 {
            let way = *current.lifting_way.get_or_insert(cranked.signum());
            current.tipped = (current.tipped + way * cranked / CRANK_TO_RAISE).max(0.0);
        } else if current.tipped < BEGUN && !current.rising {
            current.tipped = (current.tipped - SINK_A_SECOND * tick.seconds()).max(0.0);
        }
        let begun = current.rising || current.tipped >= BEGUN;
        let Some(game) = contest.game_mut() else { return };
        if begun && !current.committed && game.begin_raising(current.kubb, current.end).is_ok() {
            current.committed = true;
            current.ends = game.footprints(current.kubb).unwrap_or(current.ends);
        }

        if pushed(Button::Left) || pushed(Button::Right) {
            match current.ends[current.end.other() as usize].allowed {
                Ok(()) => {
                    (current.end, current.tipped, self.refusal_left) =
                        (current.end.other(), 0.0, 0);
                    tick.sound(Sound::MenuMove);
                }
                Err(refusal) => {
                    stage.values.say(&[], refusal.sentence());
                    self.refusal_left = REFUSAL_TIME;
                    tick.sound(Sound::MenuRefuse);
                }
            }
        } else if !begun && (pushed(Button::Up) || pushed(Button::Down)) {
            let (kubb, end) = (current.kubb, current.end);
            let lying = game.to_raise();
            let place = lying.iter().position(|other| other == kubb).unwrap_or(0);
            let step = if pushed(Button::Up) { 1 } else { lying.len() - 1 };
            if let Some(next) = lying.iter().nth((place + step) % lying.len()) {
                tick.sound(Sound::MenuMove);
                self.take_up(stage, contest, next, end);
            }
        }
    }

    fn show(&mut self, tick: &Tick, stage: &mut Stage, contest: &dyn Contest) {
        let Some(current) = &self.current else { return };
        let picture = RaisingPicture {
            end: current.end,
            tipped: current.tipped,
            is_committed: current.committed,
            is_docked: tick.input.docked,
            has_headline: self.age < HEADLINE_TIME,
        };
        let is_waiting = !current.rising && self.refusal_left == 0;
        if self.shown.replace(picture) == Some(picture)
            && is_waiting
            && stage.scene.camera == current.camera
        {
            tick.age(&mut self.age);
            return stage.hold_scene();
        }
        let chosen = &current.ends[current.end as usize];
        stage.scene.layout[current.kubb] = Some(chosen.tipped(math::ease(current.tipped)));
        let camera = current.camera;
        stage.scene.camera.chase(&camera, tick.elapsed, CAMERA_HALF_LIFE);
        // Nobody is called until there is something to choose.
        if self.automatic || current.rising && self.age == 0 {
            stage.clear();
            stage.scene.marking = Marking::None;
            return;
        }
        stage.scene.marking = Marking::Footprints(current.ends.map(|end| view::FootprintMark {
            standing: end.standing,
            allowed: end.allowed.is_ok(),
            chosen: end.end == current.end,
        }));
        self.refusal_left = self.refusal_left.saturating_sub(tick.elapsed);
        stage.values.hints = Some(HintBar(&HINTS[usize::from(tick.input.docked)..]));
        if self.refusal_left == 0 && self.age < HEADLINE_TIME {
            let call: Sentence =
                text!("{} stands the kubbs up.", contest.raiser().unwrap_or_default());
            stage.values.say(&[], &call);
        } else if self.refusal_left == 0 {
            stage.values.tip = None;
        }
        tick.age(&mut self.age);
    }
}

/// Holds this kubb and all that were thrown in near it, clear of the plaques.
fn view_of_group(game: &Game, kubb: Piece) -> Camera {
    let spot = |piece| game.layout()[piece].map(|pose| pose.spot());
    let own = spot(kubb).unwrap_or(Spot::zero());
    let field =
        game.with_role(PieceRole::Field(game.defender())).iter().chain(game.to_raise().iter());
    let group = field.filter_map(spot).filter(|&other| (other - own).magnitude() < GROUP_REACH);
    let (least, most) = group.fold((own, own), |(least, most), it| (least.min(it), most.max(it)));
    let (area, size) = (RAISING_AREA.to_f32(), most - least);
    let across =
        |metres: Metres, pixels: f32| (metres + 2.0 * MARGIN) * SCREEN.width() as f32 / pixels;
    let width = across(size.x, area.width()).max(across(size.y, area.height())).max(CLOSE_VIEW);
    let camera = framing::overhead(game.attacker(), least.lerp(most, 0.5), width);
    Camera { anchor: centre_of(RAISING_AREA).to_f32(), ..camera }
}
