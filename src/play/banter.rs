//! When the computer player speaks. Play never waits for a remark.

use super::computer::DEAF;
use super::news::News;
use super::{Contest, Tick};
use crate::base::space::Degrees;
use crate::base::time::Millis;
use crate::hud::Remark;
use crate::layout::CALLOUT;
use crate::layout::characters::THROWERS_REMARK;
use crate::opponent::{Face, Occasion};
use crate::stage::Stage;
use crate::view::{Camera, piece_boxes};
use crate::world::pieces::{Kind, Piece};

const REMARK_TIME: Millis = 2400;
const NAME_TIME: Millis = 1300;
/// A remark waits this long for the camera to come back, which also keeps it off a dear frame.
const DELAY: Millis = 160;
/// More than this in a frame is a turn of the crank, and not a tremor.
const CRANK_NUDGE: Degrees = 3.0;
/// This many throws pass in silence before a plain hit or miss is worth a word.
const REST: u8 = 4;

pub struct Banter {
    shown: Option<(Remark, Millis)>,
    /// It is answered once the next throw is lined up, and any remark before it has been read.
    pending: Option<Occasion>,
    /// Since a throw was last remarked on.
    quiet_throws: u8,
    missed_last: bool,
    delay: Millis,
}

impl Banter {
    pub const SILENT: Self =
        Self { shown: None, pending: None, quiet_throws: REST, missed_last: false, delay: 0 };

    /// Takes note of a throw that has been judged.
    pub fn hear(&mut self, contest: &dyn Contest, news: News, own: bool) {
        use Occasion::*;
        let whose = |own_line, your_line| Some(if own { own_line } else { your_line });
        let missed_before = core::mem::replace(&mut self.missed_last, news == News::Miss);
        let rested = self.quiet_throws >= REST;
        self.quiet_throws = self.quiet_throws.saturating_add(1);
        self.delay = DELAY;
        let occasion = match news {
            News::Hit | News::Double if !own && contest.situation().is_kings_turn() => {
                Some(Threatened)
            }
            News::Double => whose(OwnDouble, YourDouble),
            News::Blunder => whose(OwnBlunder, YourBlunder),
            News::Hit if rested => whose(OwnHit, YourHit),
            News::Miss if rested && missed_before => whose(OwnMiss, YourMiss),
            _ => None,
        };
        // Only the greeting still holds after another throw.
        self.pending = occasion.or(self.pending.filter(|&it| it == Turn));
    }

    /// The computer steps up: its name, and then a word on its turn or on a striking last throw.
    pub fn introduce(&mut self, contest: &dyn Contest) {
        let named = contest.character().map(|speaker| {
            (Remark { place: &THROWERS_REMARK, speaker, face: Face::Calm, words: None }, NAME_TIME)
        });
        let is_big = |it: &Occasion| matches!(it, Occasion::YourDouble | Occasion::YourBlunder);
        let pending = Some(self.pending.filter(is_big).unwrap_or(Occasion::Turn));
        *self = Self { shown: named, pending, quiet_throws: self.quiet_throws, ..Self::SILENT };
    }

    pub const fn hush(&mut self) {
        (self.shown, self.pending) = (None, None);
    }

    /// Plays a frame in which a remark may show. `camera` is where the view is heading.
    #[inline]
    pub fn update(
        &mut self,
        tick: &Tick,
        stage: &mut Stage,
        contest: &mut dyn Contest,
        camera: &Camera,
        is_throwing: bool,
    ) {
        if self.shown.is_some() || self.pending.is_some() {
            self.speak(tick, stage, contest, camera, is_throwing);
        }
    }

    #[inline(never)]
    fn speak(
        &mut self,
        tick: &Tick,
        stage: &mut Stage,
        contest: &mut dyn Contest,
        camera: &Camera,
        is_throwing: bool,
    ) {
        let is_stirred = tick.input.pushed.any() || tick.input.crank_change.abs() > CRANK_NUDGE;
        let is_deaf =
            self.shown.is_some_and(|(it, left)| it.words.is_none() && left + DEAF > NAME_TIME);
        if is_stirred && !is_deaf {
            self.hush();
        }
        if let Some((_, left)) = &mut self.shown {
            *left = left.saturating_sub(tick.elapsed);
        }
        self.shown.take_if(|(_, left)| *left == 0);
        self.delay = self.delay.saturating_sub(tick.elapsed);
        if self.shown.is_none()
            && self.delay == 0
            && let Some((occasion, speaker)) = self.pending.take().zip(contest.character())
        {
            let place = if is_throwing { &THROWERS_REMARK } else { &CALLOUT };
            let blank = Remark { place, speaker, face: Face::Calm, words: None };
            if !covers_fallen(&blank, stage, camera)
                && let Some(line) = contest.take_line(occasion)
            {
                let remark = Remark { face: line.face, words: Some(line.words), ..blank };
                (self.shown, self.quiet_throws) = (Some((remark, REMARK_TIME)), 0);
            }
        }
        self.put_up(stage);
    }

    pub fn put_up(&self, stage: &mut Stage) {
        stage.values.keep(|values| &mut values.remark, self.shown.map(|(remark, _)| remark));
        if self.shown.is_some() {
            stage.values.keep(|values| &mut values.cut, None);
        }
    }

    /// Takes a remark down if a kubb has since come down behind it.
    pub fn make_way(&mut self, stage: &mut Stage, camera: &Camera) {
        if self.shown.take_if(|(remark, _)| covers_fallen(remark, stage, camera)).is_some() {
            stage.values.remark = None;
        }
    }
}

fn covers_fallen(remark: &Remark, stage: &Stage, camera: &Camera) -> bool {
    let (lens, scene, area) = (camera.lens(), &stage.scene, remark.area());
    let has_come_down = |piece: Piece| {
        piece.kind() != Kind::Baton && scene.flying != Some(piece) && scene.shows_fallen(piece)
    };
    piece_boxes(&lens, &scene.layout, has_come_down).any(|piece| piece.intersects(&area))
}
