//! A challenge on the pitch, from its first throw to its last.

use super::result;
use crate::base::math;
use crate::base::space::{Offset, Spot};
use crate::base::text;
use crate::base::time::Millis;
use crate::base::words::Sentence;
use crate::career::people::PersonId;
use crate::career::profile::Profile;
use crate::challenge::{Challenge, Goal, Next, RoundEnd, Run};
use crate::hud::Notice;
use crate::play::{Arena, Beat, Contest, Cycle, Happening, MenuAction, Tick};
use crate::rules::Game;
use crate::screens::solo::{Counting, Solo, SoloTerms};
use crate::throw::{Difficulty, Stance};
use crate::world::pieces::Piece;
use crate::world::pitch::{self, Side};

const BONUS_TIME: Millis = 1500;
/// A tip is drawn close to the farthest kubbs, so it is soon taken down.
/// It ends between two pictures of the crank prompt, so that no frame sends the rows of both.
const TIP_TIME: Millis = 3100;
/// A round opens with the aim this near its first kubb, so that only the fine aim is left.
const OPENING_AIM: Offset = Offset::new(-0.15, 0.0);

pub struct ChallengeAttempt {
    pub run: Run,
    pub cycle: Cycle,
    /// The best as it stood before this attempt.
    pub earlier_best: Option<u8>,
    terms: SoloTerms,
    /// Shown as the player begins to aim the next throw.
    tip: Option<Sentence>,
    aiming_for: Millis,
}

impl ChallengeAttempt {
    /// Arranges the first round on `game`, and nothing else.
    pub fn new(challenge: &'static Challenge, profile: &Profile, game: &mut Game) -> Self {
        // Medals must mean the same for everyone, so only the open pitch follows the options.
        let terms = match challenge.surface() {
            Some(surface) => SoloTerms::new(surface, Difficulty::Normal),
            None => SoloTerms::new(profile.setup.surface, profile.setup.difficulty),
        };
        Self {
            run: Run::start(challenge, game),
            cycle: Cycle::new(),
            earlier_best: profile.bests.of(challenge),
            terms,
            tip: Some(text!("{}", challenge.brief[0])),
            aiming_for: 0,
        }
    }

    pub fn open_round(
        &mut self,
        tick: &mut Tick,
        profile: &mut Profile,
        game: &mut Game,
        arena: &mut Arena,
    ) {
        let spots = game.targets().iter().filter_map(|piece| game.layout()[piece]);
        let nearest = spots.map(|pose| pose.spot()).min_by(|a, b| a.y.total_cmp(&b.y));
        self.terms.stances.batons.aim = match nearest {
            Some(king) if game.targets().contains(Piece::KING) => king,
            Some(Spot { x, y, .. }) => Spot::new(x, y) + OPENING_AIM * x.signum(),
            None => Stance::FOR_BATONS.aim,
        };
        self.terms.venue.head_start = -self.run.step_back();
        let (cycle, mut solo) = self.split(profile, game);
        cycle.landing = None;
        cycle.cut_in(tick, arena, &mut solo);
    }

    /// Plays a frame, and says whether the last round is over and told.
    #[inline(never)]
    pub fn update(
        &mut self,
        tick: &mut Tick,
        profile: &mut Profile,
        game: &mut Game,
        arena: &mut Arena,
    ) -> bool {
        let (before, round_end) = (self.run.score(), self.run.round_end());
        let (cycle, mut solo) = self.split(profile, game);
        if tick.action == Some(MenuAction::Replay) {
            cycle.replay(arena, &solo);
        }
        match (cycle.update(tick, arena, &mut solo), round_end) {
            (None | Some(Beat::Swung(_)), _) => {}
            (Some(Beat::Judged(judged)), _) => {
                arena.stage.values.rail = Some(solo.rail(Side::A));
                self.note_score(tick, profile, before);
                if judged.keep_if_best(tick, arena, profile, PersonId::OWNER, None) {
                    tick.earned();
                }
            }
            (Some(Beat::Told { .. }), Some(RoundEnd::Cleared { bonus })) if bonus > 0 => {
                let sentence: Sentence = text!("+{bonus} for batons to spare.");
                cycle.announce(tick, arena, Notice::saying("CLEARED", &sentence), BONUS_TIME);
            }
            (Some(_), None) => cycle.proceed(tick, arena, &mut solo),
            (Some(_), Some(_)) => {
                if self.run.next_round(game) == Next::Over {
                    return true;
                }
                self.tip = self.tip.take().or_else(|| self.round_tip(game));
                self.open_round(tick, profile, game, arena);
            }
        }
        self.show_tip(tick, arena);
        false
    }

    /// Keeps the score that the run has, or will have once the throw in the air is judged. The
    /// attempt itself is left as it is.
    pub fn count_ahead(
        &self,
        profile: &mut Profile,
        game: &Game,
        arena: &mut Arena,
        is_leaving: bool,
    ) {
        let mut run = self.run;
        if let Some(throw) = self.cycle.throw_in_air() {
            arena.simulation.finish();
            run.judge(&mut game.clone(), arena.simulation.outcome(), throw.legality());
        }
        bank(&run, profile, is_leaving);
    }

    fn split<'a>(
        &'a mut self,
        profile: &'a mut Profile,
        game: &'a mut Game,
    ) -> (&'a mut Cycle, Solo<'a>) {
        let (name, count) = (self.run.challenge().name, Counting::Points(&mut self.run));
        (&mut self.cycle, Solo::of_owner(profile, game, &mut self.terms, name, count))
    }

    /// A result counts from the moment that it is judged, whatever is shown next.
    fn note_score(&mut self, tick: &mut Tick, profile: &mut Profile, before: u8) {
        let (challenge, score) = (self.run.challenge(), self.run.score());
        let medal = challenge.medal(score);
        if bank(&self.run, profile, false) {
            tick.earned();
        }
        if self.run.is_over() {
            tick.note(Happening::ChallengeResult { id: challenge.id, score: score.into(), medal });
        }
        let new_medal = medal.filter(|_| medal > challenge.medal(before));
        self.tip = new_medal.map(|medal| match result::next_medal(challenge, score) {
            Some(next) => text!("{}! {next}", medal.name()),
            None => text!("{}!", medal.name()),
        });
        if challenge.goal == Goal::ThrowIn && self.run.round().0 == 1 {
            let buttons = if tick.input.docked { "left or right" } else { "A or B" };
            self.tip = Some(text!("Hold {buttons} as you throw, to cut."));
        }
    }

    fn show_tip(&mut self, tick: &Tick, arena: &mut Arena) {
        let aiming = self.cycle.aiming().is_some();
        self.aiming_for = if aiming { self.aiming_for.saturating_add(tick.elapsed) } else { 0 };
        match &self.tip {
            _ if self.cycle.aiming().is_some_and(|aiming| aiming.advice().is_some()) => {}
            Some(tip) if aiming && self.aiming_for < TIP_TIME => {
                arena.stage.values.keep_saying(tip)
            }
            _ => arena.stage.values.keep(|values| &mut values.tip, None),
        }
    }

    fn round_tip(&self, game: &Game) -> Option<Sentence> {
        let challenge = self.run.challenge();
        let decimetres = math::round((pitch::CENTRE_LINE + self.run.step_back()) * 10.0);
        match challenge.rounds() {
            None => (game.kubbs().total > 0).then(|| text!("{}", challenge.brief[1])),
            Some(_) if challenge.steps_back() => {
                Some(text!("From {}.{} metres.", decimetres / 10, decimetres % 10))
            }
            Some(_) => Some(text!("Round {}.", self.run.round().0)),
        }
    }
}

/// Keeps a finished run's score, or an unfinished one's if it has a medal that no early king can
/// now take back. Says whether that is a new best.
fn bank(run: &Run, profile: &mut Profile, is_leaving: bool) -> bool {
    let (challenge, score) = (run.challenge(), run.score());
    let is_safe = is_leaving || run.round_end().is_some();
    let counts = run.is_over() || is_safe && challenge.medal(score).is_some();
    let is_best = Some(score) > profile.bests.of(challenge);
    if counts {
        profile.bests.note(challenge, score);
    }
    counts && is_best
}
