//! One guest's go, from the first baton to the word on how it went.

use super::quips;
use crate::art::FarFigure;
use crate::base::math;
use crate::base::text;
use crate::base::time::Millis;
use crate::base::words::Words;
use crate::career::party::{GuestNumber, Party, TossLie};
use crate::career::people::PersonId;
use crate::career::profile::Profile;
use crate::career::squad::Member;
use crate::challenge::puzzle::Try;
use crate::challenge::stunt::{PartyPoints, Stakes, Stunt, StuntKind};
use crate::hud::{Cameo, Notice};
use crate::physics::{Loft, Simulation};
use crate::play::{Arena, Beat, Contest, Cycle, Tick};
use crate::rules::{self, Legality, Verdict};
use crate::screens::try_contest::{Scorer, TryContest};
use crate::throw::{Stances, Throw};
use crate::world::pieces::Piece;
use crate::world::pitch::Side;

/// Long enough to read a quip aloud.
const QUIP_TIME: Millis = 1900;

/// What stays the same all through a go. The party moves on as soon as the last baton is judged.
struct GoTerms {
    guest: GuestNumber,
    member: Member,
    stunt: &'static Stunt,
    stakes: Stakes,
    /// Before the go: their points, what they need to lead, and what they want to stay there.
    total: PartyPoints,
    needed: PartyPoints,
    wanted: PartyPoints,
    /// Their nearest rival, who watches from the far end.
    watcher: Option<&'static FarFigure>,
}

impl GoTerms {
    fn scored(&self, lawn: &Try) -> PartyPoints {
        self.stunt.score(lawn, self.stakes).points
    }
}

struct GoScorer<'a> {
    terms: &'a GoTerms,
    lawn: &'a mut Try,
}

impl Scorer for GoScorer<'_> {
    fn lawn(&self) -> &Try {
        self.lawn
    }

    fn name(&self) -> &str {
        &self.terms.member.name
    }

    fn count(&self) -> Words {
        let (GoTerms { stunt, total, needed, .. }, scored) =
            (self.terms, self.terms.scored(self.lawn));
        let points = total + scored;
        match (stunt.kind(), needed - scored) {
            (StuntKind::Toss, _) => text!("KING TOSS"),
            (StuntKind::Ransom, needed @ 1..) => text!("NEEDS {needed} TO LEAD"),
            (StuntKind::Ransom, _) => text!("LEADS WITH {points}"),
            _ => text!("{points} {}", if points == 1 { "PT" } else { "PTS" }),
        }
    }

    fn judge(&mut self, simulation: &Simulation, _: Loft, legality: Legality) -> Verdict {
        self.lawn.judge(simulation.outcome(), legality)
    }

    fn thrower(&self) -> PersonId {
        self.terms.member.occupant.person()
    }

    fn suits_thrower(&self) -> bool {
        true
    }

    fn watcher(&self) -> Option<&'static FarFigure> {
        self.terms.watcher
    }
}

pub struct GoPitch {
    pub cycle: Cycle,
    stances: Stances,
    terms: GoTerms,
    is_over: bool,
}

impl GoPitch {
    pub const fn new() -> Self {
        let stakes = Stakes { ransom: 0, is_forgiven: false };
        let member = Member::NOBODY;
        let stunt = Stunt::TOSS;
        let terms = GoTerms {
            guest: 0,
            member,
            stunt,
            stakes,
            total: 0,
            needed: 0,
            wanted: 0,
            watcher: None,
        };
        Self { cycle: Cycle::new(), stances: Stances::OPENING, terms, is_over: false }
    }

    pub const fn guest(&self) -> GuestNumber {
        self.terms.guest
    }

    /// From wherever the go was left. A throw that was in the air is thrown again, to the same end.
    #[inline(never)]
    pub fn begin(
        &mut self,
        guest: GuestNumber,
        tick: &mut Tick,
        profile: &mut Profile,
        lawn: &mut Try,
        arena: &mut Arena,
    ) {
        let in_air = self.set_up(guest, profile, lawn);
        self.cycle.start_again();
        (self.cycle.landing, self.is_over) = (None, false);
        let scorer = &mut GoScorer { terms: &self.terms, lawn };
        let contest = &mut TryContest { scorer, profile, stances: &mut self.stances };
        self.cycle.cut_in(tick, arena, contest);
        if let Some(throw) = in_air {
            self.cycle.throw(tick, arena, contest, &throw);
        }
    }

    /// Plays a frame, and says whether the go is over and told.
    #[inline(never)]
    pub fn update(
        &mut self,
        tick: &mut Tick,
        profile: &mut Profile,
        lawn: &mut Try,
        arena: &mut Arena,
    ) -> bool {
        let scorer = &mut GoScorer { terms: &self.terms, lawn };
        let contest = &mut TryContest { scorer, profile, stances: &mut self.stances };
        match self.cycle.update(tick, arena, contest) {
            None => {}
            Some(Beat::Swung(throw)) => {
                profile.party.bookmark.set(lawn, self.stances.batons, Some(throw));
            }
            Some(Beat::Judged(_)) => {
                arena.stage.values.rail = Some(contest.rail(Side::A));
                self.count(&mut profile.party, lawn);
                tick.earned();
            }
            Some(Beat::Ready) if self.is_over => return true,
            Some(Beat::Told { .. }) if self.is_over => {
                self.sum_up(tick, &profile.party, lawn, arena)
            }
            Some(_) => self.cycle.proceed(tick, arena, contest),
        }
        false
    }

    #[inline(never)]
    fn set_up(&mut self, guest: GuestNumber, profile: &Profile, lawn: &mut Try) -> Option<Throw> {
        let (party, stunt) = (&profile.party, profile.party.stunt());
        let member = party.guests()[guest].member.clone();
        let is_forgiven = profile.people.at(member.occupant.person()).is_child;
        let rival = party.standings(party.rounds()).order().find(|&other| other != guest);
        self.terms = GoTerms {
            guest,
            member,
            stunt,
            stakes: Stakes { ransom: party.ransom(), is_forgiven },
            total: party.guests()[guest].total(party.rounds()),
            needed: party.needed_by(guest),
            wanted: party.wanted_by(guest),
            watcher: rival.map(|rival| party.guests()[rival].member.likeness.figure()),
        };
        stunt.lay_out(lawn);
        self.stances.batons = lawn.arrangement().stance;
        stunt.line_up(lawn, self.terms.wanted, &mut self.stances.batons);
        party.bookmark.restore(lawn, &mut self.stances.batons)
    }

    #[inline(never)]
    fn count(&mut self, party: &mut Party, lawn: &Try) {
        let GoTerms { stunt, stakes, .. } = self.terms;
        let go = stunt.finished(lawn, stakes);
        self.is_over = go.is_some();
        match go {
            Some(_) if stunt.kind() == StuntKind::Toss => party.count_toss(toss_lie(lawn)),
            Some(go) => party.count(go),
            None => {
                stunt.line_up(
                    lawn,
                    self.terms.wanted - self.terms.scored(lawn),
                    &mut self.stances.batons,
                );
                party.bookmark.set(lawn, self.stances.batons, None);
            }
        }
    }

    #[inline(never)]
    fn sum_up(&mut self, tick: &mut Tick, party: &Party, lawn: &Try, arena: &mut Arena) {
        let GoTerms { guest, ref member, stunt, stakes, .. } = self.terms;
        let (quip, score): (_, Words) = match stunt.kind() {
            StuntKind::Toss => match toss_lie(lawn) {
                lie @ TossLie::Centimetres(gap) => (quips::on_toss(lie), text!("{gap} CM")),
                lie @ TossLie::Void => (quips::on_toss(lie), text!("OUT")),
            },
            _ => {
                let go = stunt.score(lawn, stakes);
                (quips::on_go(party, guest, go, stakes.is_forgiven), text!("{:+}", go.points))
            }
        };
        let headline: Words = text!("{} {score}", member.name);
        self.cycle.announce(tick, arena, Notice::saying(&headline, quip.words), QUIP_TIME);
        arena.stage.values.cameo = Some(Cameo(member.likeness.portrait()));
        if let Some(cry) = quip.cry {
            tick.sound(cry);
        }
    }
}

fn toss_lie(lawn: &Try) -> TossLie {
    let gap = rules::gap_to_king(lawn.layout(), Piece::baton(0));
    match gap.filter(|_| lawn.down().is_empty()) {
        Some(gap) => TossLie::Centimetres(math::round(gap * 100.0) as u16),
        None => TossLie::Void,
    }
}
