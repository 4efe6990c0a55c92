//! The people of a match, as the throw cycle moves on: who throws, waits, watches and speaks.

use super::banter::Banter;
use super::computer::{ComputerThrow, ComputerTurn};
use super::crowd::Crowd;
use super::news::News;
use super::waiting::Waiting;
use super::{Aiming, Arena, Contest, Situation, Thrower, Tick};
use crate::base::time::Millis;
use crate::opponent::Character;
use crate::rules::{Reason, Verdict};
use crate::stage::{Role, Stage};
use crate::throw::{ArmStage, Throw};

/// A ruling on a computer's throw stays up this long, while the next is made.
const RULING_TIME: Millis = 1500;
/// How long the picture is held after a computer's last throw, if there is something to read.
const LAST_WORD_TIME: Millis = 1100;
/// The same after the last throw of a game, for the winner and the loser to be seen.
const CURTAIN_TIME: Millis = 1100;

pub struct PitchPeople {
    waiting: Waiting,
    crowd: Crowd,
    banter: Banter,
    /// With how its latest throw went.
    turn: Option<(ComputerTurn, Option<News>)>,
    /// The last computer player to step up.
    thrower: Option<&'static Character>,
    ruling: Option<(Reason, Millis)>,
    /// The throw in the pose buffer was at the king, by rights.
    at_king: bool,
}

impl PitchPeople {
    pub const fn new() -> Self {
        Self {
            waiting: Waiting::NOBODY,
            crowd: Crowd::CALM,
            banter: Banter::SILENT,
            turn: None,
            thrower: None,
            ruling: None,
            at_king: false,
        }
    }

    /// Puts people in their places for whatever the rules want next, and begins the computer's
    /// throw if that is what it is.
    #[inline(never)]
    pub fn take_places(
        &mut self,
        tick: &Tick,
        stage: &mut Stage,
        contest: &mut dyn Contest,
    ) -> Option<ComputerThrow> {
        let is_computer = matches!(contest.thrower(), Thrower::Computer(..));
        let game = contest.game();
        if self
            .turn
            .take_if(|(turn, _)| !is_computer || !game.is_some_and(|game| turn.is_of(game)))
            .is_some()
        {
            self.banter.hush();
            self.ruling = None;
        }
        stage.cast.hide(Role::Thrower);
        self.crowd.gather(stage, contest.fame());
        let lineup = contest.situation().lineup();
        // Raising and placing are seen from above, where nobody is in view.
        self.waiting.bring_on(stage, &|number| contest.figure(lineup?.side.other(), number));
        let (piece, game) = (lineup.filter(|_| is_computer)?.piece, game?);
        let character = contest.character()?;
        let is_new = self.thrower.replace(character) != Some(character) || self.turn.is_none();
        let (turn, last) = self.turn.get_or_insert_with(|| (ComputerTurn::begin(game), None));
        if is_new {
            self.banter.introduce(contest);
            *last = None;
        }
        turn.next_throw(game);
        let throw = ComputerThrow::begin(stage, game, piece, character.looks, *last);
        self.at_king = game.is_kings_turn();
        self.banter.put_up(stage);
        self.tell_ruling(tick, stage);
        Some(throw)
    }

    /// A person is about to aim.
    pub fn face(&mut self, stage: &mut Stage, aiming: &Aiming) {
        self.waiting.stand_clear(stage, aiming.camera(), &self.crowd);
    }

    pub const fn hold_up_turn(&mut self, time: Millis) {
        if let Some((turn, _)) = &mut self.turn {
            turn.lose(time);
            self.banter.hush();
        }
    }

    pub const fn skip_turn(&mut self) {
        if let Some((turn, _)) = &mut self.turn {
            turn.skip();
        }
    }

    /// A frame in which a person aims. Nobody moves during the swing.
    pub fn await_throw(
        &mut self,
        tick: &Tick,
        stage: &mut Stage,
        contest: &mut dyn Contest,
        aiming: &Aiming,
    ) {
        self.face(stage, aiming);
        if aiming.arm.stage() == ArmStage::Resting {
            if stage.values.crank_prompt.is_none() {
                self.waiting.idle(tick, stage);
                self.crowd.idle(tick, stage);
            }
            if aiming.is_childs() {
                self.banter.hush();
            }
            self.banter.update(tick, stage, contest, aiming.camera(), false);
        } else {
            self.banter.hush();
            stage.values.remark = None;
        }
    }

    /// A person's piece is away.
    pub fn see_off(&mut self, contest: &dyn Contest) {
        self.at_king = contest.situation().is_kings_turn();
        self.banter.hush();
    }

    /// A frame of a person's throw, or of a replay.
    pub fn watch(&mut self, tick: &mut Tick, stage: &mut Stage) {
        stage.cast.hide(Role::Thrower);
        self.follow(tick, stage);
    }

    /// A frame of the computer's throw. Gives the throw once all of it has been shown.
    pub fn play(
        &mut self,
        tick: &mut Tick,
        arena: &mut Arena,
        contest: &mut dyn Contest,
        throw: &mut ComputerThrow,
    ) -> Option<Throw> {
        let (turn, _) = self.turn.as_mut()?;
        let over = throw.update(tick, arena, contest, turn);
        let stage = &mut arena.stage;
        if turn.is_skipping() {
            self.banter.hush();
            stage.values.remark = None;
        }
        if throw.throw.is_some() {
            self.waiting.stand_clear(stage, &throw.camera, &self.crowd);
            self.banter.make_way(stage, &throw.camera);
        }
        self.follow(tick, stage);
        self.banter.update(tick, stage, contest, &throw.camera, true);
        self.tell_ruling(tick, stage);
        over
    }

    /// Plays a frame of raising or placing, briskly if it only holds up a computer's turn.
    pub fn chore<T>(
        &mut self,
        tick: &mut Tick,
        by_hand: bool,
        play: impl FnOnce(&mut Tick) -> T,
    ) -> T {
        self.banter.hush();
        match &mut self.turn {
            Some((turn, _)) if !by_hand => turn.rush(tick, play),
            _ => play(tick),
        }
    }

    /// Reacts to a throw that has been judged. If people take over the telling of it, gives how
    /// long the picture is to be held.
    pub fn hear(
        &mut self,
        stage: &mut Stage,
        contest: &dyn Contest,
        news: News,
        verdict: &Verdict,
    ) -> Option<Millis> {
        self.waiting.react(stage, news);
        self.crowd.react(stage, news, self.at_king);
        self.banter.hear(contest, news, self.turn.is_some());
        let (turn, last) = self.turn.as_mut()?;
        *last = Some(news);
        let ruling = verdict.headline().filter(|&reason| reason != Reason::FelledTwice);
        // A fallen king, or a toss, deserves the referee's full word.
        if ruling.is_some_and(|reason| reason <= Reason::TossKing) {
            return None;
        }
        self.ruling = ruling.map(|reason| (reason, RULING_TIME)).or(self.ruling);
        let is_last = contest.situation().lineup().is_none() && verdict.mark.is_some();
        Some(match news {
            News::Win => {
                (stage.values.result, stage.values.prompt, stage.values.remark) =
                    (None, None, None);
                CURTAIN_TIME
            }
            _ if is_last && ruling.is_some() && !turn.is_skipping() => LAST_WORD_TIME,
            _ => 0,
        })
    }

    /// A frame in which the picture is held.
    pub fn hold(&mut self, tick: &mut Tick, stage: &mut Stage) {
        self.waiting.hold(tick, stage);
        self.crowd.hold(tick, stage);
        self.tell_ruling(tick, stage);
    }

    fn follow(&mut self, tick: &mut Tick, stage: &mut Stage) {
        self.waiting.watch(tick, stage, self.at_king);
        self.crowd.watch(tick, stage, self.at_king);
    }

    fn tell_ruling(&mut self, tick: &Tick, stage: &mut Stage) {
        let Some((reason, left)) = &mut self.ruling else { return };
        *left = left.saturating_sub(tick.elapsed);
        stage.values.say(&[], reason.sentence());
        if *left == 0 {
            (self.ruling, stage.values.tip) = (None, None);
        }
    }
}
