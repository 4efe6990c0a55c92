//! The lesson on the pitch: its chapters in turn, with a sentence of coaching at every moment.

use super::advice;
use super::chapters::{Chapter, Progress};
use super::fumbles::Fumbles;
use crate::base::sound::Sound;
use crate::base::space::Metres;
use crate::base::time::Millis;
use crate::career::profile::Profile;
use crate::hud::{BigGauge, CrankPrompt, Flag, Gauge, Notice};
use crate::layout::REPLAY_FLAG;
use crate::play::{Aiming, Arena, Beat, Contest, Cycle, Judged, Tick};
use crate::rules::{Game, Phase};
use crate::screens::solo::{Counting, Solo, SoloTerms};
use crate::throw::{self, ArmStage, Difficulty, Stances};
use crate::world::pieces::Piece;
use crate::world::pitch::{Side, Surface};

const READING_TIME: Millis = 2200;
/// A shorter walk is only a slip of the thumb.
const A_WALK: Metres = 0.3;

pub struct Course {
    pub chapter: Chapter,
    pub cycle: Cycle,
    terms: SoloTerms,
    progress: Progress,
    /// What is still to be said of the last throw, and then of the chapter.
    remark: Option<&'static str>,
    closing: Option<(&'static str, &'static str)>,
    /// The chapter is over once all is said.
    passed: bool,
    /// The crank has just been turned round, and no throw made since.
    reversed: bool,
    fumbles: Fumbles,
    resting_for: Millis,
}

impl Course {
    pub fn at(chapter: Chapter) -> Self {
        Self {
            chapter,
            cycle: Cycle::new(),
            terms: SoloTerms::new(Surface::Grass, Difficulty::Easy),
            progress: Progress::default(),
            remark: None,
            closing: None,
            passed: false,
            reversed: false,
            fumbles: Fumbles::default(),
            resting_for: 0,
        }
    }

    /// Stands the chapter's wood.
    #[inline(never)]
    pub fn arrange(
        &mut self,
        tick: &mut Tick,
        profile: &mut Profile,
        game: &mut Game,
        arena: &mut Arena,
    ) {
        self.chapter.round().arrange(game);
        let stance = self.chapter.stance();
        self.terms.stances = Stances { batons: stance, kubbs: stance };
        self.terms.venue.head_start = self.chapter.head_start();
        let (cycle, mut solo) = self.split(profile, game);
        cycle.landing = None;
        cycle.cut_in(tick, arena, &mut solo);
        self.coach(tick, profile, game, arena);
    }

    /// Plays a frame, and says whether the chapter has been passed.
    #[inline(never)]
    pub fn update(
        &mut self,
        tick: &mut Tick,
        profile: &mut Profile,
        game: &mut Game,
        arena: &mut Arena,
    ) -> bool {
        let (cycle, mut solo) = self.split(profile, game);
        match cycle.update(tick, arena, &mut solo) {
            None | Some(Beat::Swung(_)) => {}
            Some(Beat::Judged(judged)) => {
                arena.stage.values.rail = Some(solo.rail(Side::A));
                self.note(tick, game, &judged);
            }
            Some(Beat::Told { .. } | Beat::Ready) => {
                if !self.speak(tick, arena) {
                    if self.passed {
                        return true;
                    }
                    self.carry_on(tick, profile, game, arena);
                }
            }
        }
        self.watch_the_crank(tick, profile);
        self.coach(tick, profile, game, arena);
        false
    }

    fn split<'a>(
        &'a mut self,
        profile: &'a mut Profile,
        game: &'a mut Game,
    ) -> (&'a mut Cycle, Solo<'a>) {
        let count = Counting::Parts("LESSON", self.chapter as usize + 1, Chapter::ALL.len());
        (
            &mut self.cycle,
            Solo::of_owner(profile, game, &mut self.terms, self.chapter.name(), count),
        )
    }

    fn note(&mut self, tick: &Tick, game: &Game, judged: &Judged) {
        let progress = &mut self.progress;
        progress.batons = progress.batons.saturating_add(judged.lie.is_none().into());
        progress.hit |= Piece::kubbs().any(|kubb| judged.felled.contains(kubb));
        self.remark = advice::after(self.chapter, judged, tick.input.docked);
        self.closing = self.chapter.closing(progress, game);
        self.passed = self.closing.is_some();
        (self.reversed, self.fumbles) = (false, Fumbles::default());
    }

    /// Says the next thing that there is to say, if there is one.
    fn speak(&mut self, tick: &mut Tick, arena: &mut Arena) -> bool {
        if let Some(remark) = self.remark.take() {
            let values = &mut arena.stage.values;
            values.say(&[], remark);
            if self.chapter == Chapter::Tempo && values.chip.is_some() {
                values.cut = Some(Flag::new(&REPLAY_FLAG, "NEEDLE →").urgent());
            }
            self.cycle.pause(tick, READING_TIME);
        } else if let Some((headline, sentence)) = self.closing.take() {
            self.cycle.announce(tick, arena, Notice::saying(headline, sentence), READING_TIME);
        } else {
            return false;
        }
        true
    }

    fn carry_on(
        &mut self,
        tick: &mut Tick,
        profile: &mut Profile,
        game: &mut Game,
        arena: &mut Arena,
    ) {
        if matches!(game.phase(), Phase::TurnOver | Phase::Over { .. }) {
            return self.arrange(tick, profile, game, arena);
        }
        let (cycle, mut solo) = self.split(profile, game);
        cycle.proceed(tick, arena, &mut solo);
    }

    fn watch_the_crank(&mut self, tick: &mut Tick, profile: &mut Profile) {
        let Some(Aiming { arm, .. }) = self.cycle.aiming() else { return };
        self.fumbles.watch(arm.stage(), arm.power(), tick.now);
        let backward = arm.seems_reversed() || self.fumbles.seems_reversed() && !tick.input.docked;
        if backward && self.chapter.watches_the_crank() {
            let grip = &mut profile.people.owner_mut().grip;
            (grip.reverse, self.reversed) = (!grip.reverse, true);
            tick.sound(Sound::MenuConfirm);
            self.fumbles = Fumbles::default();
            self.cycle.fresh_arm();
        }
    }

    /// Says what to do next, and in the first chapter shows it large.
    #[inline(never)]
    fn coach(&mut self, tick: &Tick, profile: &Profile, game: &Game, arena: &mut Arena) {
        let Some(Aiming { arm, lineup, aim, .. }) = self.cycle.aiming() else { return };
        let (stage, lineup, aim) = (arm.stage(), *lineup, *aim);
        let (stance, opening) = (&self.terms.stances.batons, self.chapter.stance());
        self.progress.walked |= (stance.across - opening.across).abs() > A_WALK;
        self.progress.lofted |= stance.loft != opening.loft;
        self.progress.looked |= stance.close_look;

        // The lesson speaks of the band, so it shows even if the settings hide it.
        let (band, docked) = (throw::band(&aim, lineup.piece.kind()), tick.input.docked);
        let gauge = Gauge::new(arm.angle(), Some((band.low, band.high)));
        if self.chapter.watches_the_crank()
            && !docked
            && self.fumbles.is_abandoned(band.high, tick.now)
        {
            self.cycle.cancel_swing();
            self.fumbles = Fumbles::default();
        }
        let before_swing = match stage {
            ArmStage::Resting if self.reversed => Some(advice::REVERSED),
            ArmStage::Resting if self.fumbles.was_let_down() => Some(advice::let_down(docked)),
            ArmStage::Resting => {
                advice::aiming(self.chapter, &self.progress, game, &lineup, &aim, docked)
            }
            _ => None,
        };
        let (keys, sentence) = before_swing.unwrap_or(advice::swinging(stage, &gauge, docked));
        let values = &mut arena.stage.values;
        values.say(keys, sentence);
        values.gauge = Some(gauge);
        if self.chapter == Chapter::Swing {
            (values.gauge, values.loft, values.prompt) = (None, None, None);
            values.big_gauge = Some(BigGauge(gauge));
            let resting = stage == ArmStage::Resting;
            self.resting_for =
                if resting { self.resting_for.wrapping_add(tick.elapsed) } else { 0 };
            // The picture cranks the usual way.
            let shows_crank = resting && !docked && !profile.people.owner().grip.reverse;
            values.crank_prompt = shows_crank.then(|| {
                CrankPrompt::beside_big_gauge(self.resting_for, tick.preferences.upside_down)
            });
        }
    }
}
