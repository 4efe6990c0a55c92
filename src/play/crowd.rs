//! The onlookers follow each throw, and show what they make of it.

use super::Tick;
use super::news::News;
use crate::base::sound::{Cue, Sound};
use crate::base::time::Millis;
use crate::gfx::{Flipbook, Rect, nearest_pixel};
use crate::stage::{Role, Stage};
use crate::view::{Actor, Hit, Lens, OnlookerPose, Regular};

const CHEERING: Flipbook<OnlookerPose> =
    Flipbook::new(&[(OnlookerPose::Cheer, 180), (OnlookerPose::Leap, 260)]);
/// Each cheers this much later than the one before, so that they do not jump as one.
const STAGGER: Millis = 130;
/// A reaction is held this long into the next aim.
const REACTION_TIME: Millis = 900;
/// In the onlookers' beats: one of them fidgets for one in this many.
const FIDGET_EVERY: u32 = 3;
/// A piece is overhead when it shows this far above an onlooker's feet.
const OVERHEAD: i32 = 24;
const VOLUME_EACH: f32 = 0.15;
const QUIETEST: f32 = 0.35;

#[derive(Clone, Copy, PartialEq, Eq)]
enum CrowdMood {
    Calm,
    Cheering,
    Aghast,
}

pub struct Crowd {
    fame: u8,
    fidgeter: Option<u32>,
    mood: CrowdMood,
    /// Of the mood.
    age: Millis,
    /// Their answer to the burst that is showing.
    cry: Option<Sound>,
    /// At the next chance.
    groans: bool,
}

impl Crowd {
    pub const CALM: Self =
        Self { fame: 0, fidgeter: None, mood: CrowdMood::Calm, age: 0, cry: None, groans: false };

    /// For the ground and the end that are on the stage, with this many rivals beaten.
    #[inline(never)]
    pub fn gather(&mut self, stage: &mut Stage, fame: u8) {
        (self.fame, self.age) = (fame, 0);
        let present = Regular::of(stage.scene.ground, fame).count() as u8;
        self.fidgeter = None;
        (present..Role::ONLOOKERS).for_each(|number| stage.cast.hide(Role::Onlooker(number)));
        self.show_mood(stage);
    }

    /// A frame between throws.
    pub fn idle(&mut self, tick: &Tick, stage: &mut Stage) {
        let has_reacted = tick.age(&mut self.age) > REACTION_TIME;
        if let Some(beat) = stage.ambience.onlookers_beat(tick.elapsed).filter(|_| has_reacted) {
            let turn = beat / FIDGET_EVERY % u32::from(Role::ONLOOKERS);
            let is_seen = |number| stage.cast.is_in_view(Role::Onlooker(number));
            let fidgeter =
                (beat.is_multiple_of(FIDGET_EVERY) && is_seen(turn as u8)).then_some(turn);
            let calms_down = self.mood != CrowdMood::Calm && (0..Role::ONLOOKERS).any(is_seen);
            if calms_down || self.fidgeter != fidgeter {
                self.fidget(stage, fidgeter);
            }
        }
    }

    /// A frame of a throw, live or replayed.
    #[inline(never)]
    pub fn watch(&mut self, tick: &mut Tick, stage: &mut Stage, at_king: bool) {
        let flying = stage.scene.flying.and_then(|piece| stage.scene.layout[piece]);
        let hit = stage.burst.map(|burst| burst.hit);
        let cry = hit.map(|hit| match hit {
            Hit::Clean => Sound::Applause,
            Hit::Double { .. } | Hit::King => Sound::Cheer,
            Hit::EarlyKing => Sound::Gasp,
        });
        if let Some(sound) = cry.filter(|_| cry != self.cry) {
            self.call_out(tick, stage, sound);
        }
        self.cry = cry;
        match hit {
            Some(Hit::EarlyKing) => self.feel(CrowdMood::Aghast),
            Some(_) => self.feel(CrowdMood::Cheering),
            None if stage.trail.is_some() || self.age > REACTION_TIME && !at_king => {
                self.feel(CrowdMood::Calm);
            }
            None => {}
        }
        let Some(pose) = flying.filter(|_| self.mood == CrowdMood::Calm) else {
            return self.hold(tick, stage);
        };
        let (lens, side) = (stage.scene.camera.lens(), stage.side);
        let Some(piece) = lens.project(pose.centre).map(nearest_pixel) else { return };
        self.show(stage, |_, regular| {
            match piece - regular.posing(OnlookerPose::Rest, side).feet(&lens) {
                away if away.y < -OVERHEAD => OnlookerPose::Up,
                away if away.x < 0 => OnlookerPose::Left,
                _ => OnlookerPose::Right,
            }
        });
    }

    /// As loud as they are many. An animal on its own makes no crowd, though a dog barks.
    fn call_out(&self, tick: &mut Tick, stage: &Stage, sound: Sound) {
        let present = || Regular::of(stage.scene.ground, self.fame);
        let count = present().count();
        if count > 1 {
            let volume = (count as f32 * VOLUME_EACH).clamp(QUIETEST, 1.0);
            tick.play(Cue { volume, ..Cue::of(sound) });
        }
        if sound == Sound::Cheer && present().any(Regular::is_dog) {
            tick.sound(Sound::Dog);
        }
    }

    pub fn react(&mut self, stage: &mut Stage, news: News, at_king: bool) {
        self.groans = news == News::Blunder || news == News::Miss && at_king;
        self.feel(match news {
            News::Routine | News::Miss | News::Out => CrowdMood::Calm,
            News::Tight | News::Hit | News::Double | News::Win => CrowdMood::Cheering,
            News::Blunder | News::Disaster => CrowdMood::Aghast,
        });
        self.show_mood(stage);
    }

    /// A frame in which a reaction is kept up.
    pub fn hold(&mut self, tick: &mut Tick, stage: &mut Stage) {
        if core::mem::take(&mut self.groans) {
            self.call_out(tick, stage, Sound::Groan);
        }
        tick.age(&mut self.age);
        self.show_mood(stage);
    }

    /// Where each of them is, through a lens.
    pub fn places(&self, stage: &Stage, lens: &Lens) -> impl Iterator<Item = Rect> {
        let regulars = Regular::of(stage.scene.ground, self.fame);
        regulars.map(|regular| regular.posing(OnlookerPose::Rest, stage.side).bounds(lens))
    }

    fn feel(&mut self, mood: CrowdMood) {
        if self.mood != mood {
            (self.mood, self.age) = (mood, 0);
        }
    }

    #[inline(never)]
    fn fidget(&mut self, stage: &mut Stage, fidgeter: Option<u32>) {
        (self.mood, self.fidgeter) = (CrowdMood::Calm, fidgeter);
        self.show(stage, |number, _| match Some(number) == fidgeter {
            true => OnlookerPose::Fidget,
            false => OnlookerPose::Rest,
        });
    }

    fn show_mood(&self, stage: &mut Stage) {
        self.show(stage, |number, _| match self.mood {
            CrowdMood::Calm => OnlookerPose::Rest,
            CrowdMood::Cheering => CHEERING.looped(self.age.wrapping_add(number * STAGGER)),
            CrowdMood::Aghast => OnlookerPose::Gasp,
        });
    }

    fn show(&self, stage: &mut Stage, pose: impl Fn(u32, &Regular) -> OnlookerPose) {
        for (number, regular) in (0..).zip(Regular::of(stage.scene.ground, self.fame)) {
            let onlooker = regular.posing(pose(number.into(), regular), stage.side);
            stage.cast.show(Role::Onlooker(number), onlooker);
        }
    }
}
