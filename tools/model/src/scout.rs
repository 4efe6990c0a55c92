//! Finds a good throw at a round of a twist, as a player who knows its idea would.

use std::collections::HashMap;

use kubb::physics::{Conditions, Cut, Launch, Loft, Simulation};
use kubb::pieces::{Kind, Layout, Piece};
use kubb::pitch;
use kubb::probe::puzzle::Try;
use kubb::probe::throw::{Aim, Attempt, Habit, Throw};
use kubb::probe::twist::{Deal, Haul, Knack, RoundClose};
use kubb::probe::yard::{PropKind, Yard};
use kubb::space::{Metres, Offset, Spot};

use crate::hand::{Control, Hand, HandMemory};

const WALK_LIMIT: Metres = pitch::HALF_WIDTH - 0.1;
const SIDESTEPS: [Metres; 3] = [0.0, -1.4, 1.4];
const PAST_THE_KUBB: [Metres; 3] = [0.0, -0.25, 0.2];
const SLIDE: Metres = -0.7;
/// A baton meets a wall when its middle is this far from it.
const OFF_THE_WALL: Metres = 0.1;
/// The best few true throws are each tried by hand this often.
const FINALISTS: usize = 6;
const TRIALS: u32 = 5;
/// What a spoilt round is taken to cost, in kubbs.
const SPOILING: i32 = 2;

#[derive(Default)]
pub struct Scout {
    /// It takes the first throw that fells a kubb, however little room that leaves for error.
    is_hasty: bool,
    simulation: Box<Simulation>,
    /// By the deal's seed and twist, and the kubb.
    known: HashMap<(u32, usize, usize), Aim>,
}

impl Scout {
    pub fn hasty() -> Self {
        Self { is_hasty: true, ..Self::default() }
    }

    /// For the nearest kubb that can be felled.
    pub fn aim(&mut self, lawn: &Try, deal: &Deal) -> Aim {
        let spot = |kubb: Piece| Some((kubb, lawn.layout()[kubb]?.spot()));
        let mut kubbs: Vec<_> = lawn.left().iter().filter_map(spot).collect();
        kubbs.sort_by(|(_, first), (_, second)| first.y.total_cmp(&second.y));
        for &(kubb, spot) in &kubbs {
            let key = (deal.seed, deal.twist.index(), kubb.index());
            let known = self.known.get(&key).copied();
            let still_good = known.filter(|aim| self.try_true(lawn, deal, aim) > 0);
            if let Some(aim) = still_good.or_else(|| self.search(lawn, deal, spot)) {
                self.known.entry(key).or_insert(aim);
                return aim;
            }
        }
        let to = kubbs.first().map_or(pitch::CENTRE, |(_, spot)| *spot);
        reachable(lawn, to.x, to, Loft::High)
    }

    /// Throws the next baton by a hand, or with none exactly as it is aimed.
    pub fn throw(
        &mut self,
        lawn: &mut Try,
        deal: &Deal,
        aim: &Aim,
        by: Option<(&Hand, &mut HandMemory)>,
    ) -> Haul {
        let throw = by.map_or(true_throw(aim), |(hand, thrower)| {
            let (meant, mut habit) = (Attempt::plain(*aim, Kind::Baton), Habit::SETTLED);
            // A swing that lets the arm down costs no baton.
            let swing = || thrower.throw(hand, &meant, Cut::Straight, Control::Crank, &mut habit);
            std::iter::repeat_with(swing).flatten().next().expect("it swings until it throws")
        });
        let launch = Launch::onto(&throw.delivery, lawn.layout().aim_height(aim.to));
        let baton = Piece::baton(lawn.batons_thrown().into());
        self.simulation.start(lawn.layout(), baton, &launch, conditions(lawn));
        self.simulation.finish();
        deal.judge(lawn, self.simulation.outcome(), throw.legality()).1
    }

    fn try_true(&mut self, lawn: &Try, deal: &Deal, aim: &Aim) -> i32 {
        worth(self.throw(&mut lawn.clone(), deal, aim, None))
    }

    fn search(&mut self, lawn: &Try, deal: &Deal, kubb: Spot) -> Option<Aim> {
        let mut aims: Vec<Aim> = Vec::new();
        let skids = deal.twist.knack() == Some(Knack::Skid);
        for past in skids.then_some(SLIDE).into_iter().chain(PAST_THE_KUBB) {
            for (across, to) in lines(lawn, deal, kubb) {
                for loft in [Loft::Middle, Loft::Low, Loft::High] {
                    let facing = reachable(lawn, across, to, loft);
                    let to = to + (to - facing.from).normalize() * past;
                    let aim = self.allow_for_air(lawn, reachable(lawn, across, to, loft));
                    if self.is_hasty && self.try_true(lawn, deal, &aim) > 0 {
                        return Some(aim);
                    }
                    if !self.is_hasty && !aims.contains(&aim) {
                        aims.push(aim);
                    }
                }
            }
        }
        let mut field: Vec<_> =
            aims.iter().map(|it| (self.try_true(lawn, deal, it), *it)).collect();
        field.retain(|(worth, _)| *worth > 0);
        field.sort_by_key(|(worth, _)| -worth);
        field.truncate(FINALISTS);
        for (total, aim) in &mut field {
            for trial in 0..TRIALS {
                // Not the seeds that the measurements use, or they would flatter the winner.
                let by = (&Hand::PRACTISED, &mut HandMemory::new(u32::MAX - trial));
                *total += worth(self.throw(&mut lawn.clone(), deal, aim, Some(by)));
            }
        }
        field.into_iter().min_by_key(|(total, _)| -total).map(|(_, aim)| aim)
    }

    /// Aims off by as far as the wind and the gusts carry a baton.
    fn allow_for_air(&mut self, lawn: &Try, meant: Aim) -> Aim {
        let (air, patches) = (conditions(lawn), lawn.layout().yard.patches());
        if air.wind == Offset::zero() && patches.is_empty() {
            return meant;
        }
        let mut landing = |yard, conditions, aim: &Aim| {
            let mut layout = Layout::EMPTY;
            layout.yard = yard;
            let launch = Launch::of(&true_throw(aim).delivery);
            self.simulation.start(&layout, Piece::baton(0), &launch, conditions);
            self.simulation.finish();
            self.simulation.landing().map_or(aim.to, |landing| landing.point.xy())
        };
        // No twist has both gusts and fixtures.
        let open = if patches.is_empty() { Yard::PITCH } else { lawn.layout().yard };
        let drift = landing(open, air, &meant) - landing(Yard::PITCH, Conditions::CALM, &meant);
        reachable(lawn, meant.from.x, meant.to - drift, meant.loft)
    }
}

/// Where to stand and what to aim at: the kubb from several sides, and whatever the knack suggests.
fn lines(lawn: &Try, deal: &Deal, kubb: Spot) -> Vec<(Metres, Spot)> {
    let (layout, line) = (lawn.layout(), lawn.arrangement().line);
    let fixtures = layout.yard.fixtures().map(|(_, fixture)| fixture.spot);
    let nearest = fixtures.min_by(|a, b| (a.x - kubb.x).abs().total_cmp(&(b.x - kubb.x).abs()));
    let mut lines = Vec::new();
    match (deal.twist.knack(), nearest) {
        (Some(Knack::Thread), Some(gate)) => {
            lines.push((kubb.x + (gate.x - kubb.x) * (kubb.y - line) / (kubb.y - gate.y), kubb));
        }
        (Some(Knack::Bank), Some(wall)) => {
            let side = wall.x.signum();
            for off in [OFF_THE_WALL, 0.0] {
                let image = Spot::new(2.0 * (wall.x - side * off) - kubb.x, kubb.y);
                lines.extend([(-side * WALK_LIMIT, image), (-side, image)]);
            }
        }
        (Some(Knack::Chain), _) => {
            let is_domino = |piece| layout.yard.prop(piece) == Some(PropKind::Domino);
            let up = layout.placed().filter(|(it, _)| is_domino(*it) && !lawn.down().contains(*it));
            let run = up.map(|(_, pose)| pose.spot()).filter(|it| (it.x - kubb.x).abs() < 0.1);
            lines.extend(run.min_by(|a, b| a.y.total_cmp(&b.y)).map(|head| (head.x, head)));
        }
        _ => {}
    }
    lines.extend(SIDESTEPS.map(|aside| (kubb.x + aside, kubb)));
    lines
}

/// As near as the d-pad comes.
fn reachable(lawn: &Try, across: Metres, to: Spot, loft: Loft) -> Aim {
    let (arrangement, edge) = (lawn.arrangement(), pitch::HALF_WIDTH + 0.1);
    let across = across.clamp(arrangement.walk[0], arrangement.walk[1]);
    Aim {
        from: Spot::new(across.clamp(-WALK_LIMIT, WALK_LIMIT), arrangement.line),
        to: to.clamp(Spot::new(-edge, pitch::CENTRE_LINE - 0.5), Spot::new(edge, pitch::LENGTH)),
        loft,
    }
}

fn true_throw(aim: &Aim) -> Throw {
    Throw::new(aim, Kind::Baton, Cut::Straight, Default::default())
}

fn conditions(lawn: &Try) -> Conditions {
    Conditions { surface: lawn.arrangement().ground.surface(), wind: lawn.arrangement().wind }
}

fn worth(haul: Haul) -> i32 {
    i32::from(haul.counts()) - if haul.close == Some(RoundClose::Spoilt) { SPOILING } else { 0 }
}
