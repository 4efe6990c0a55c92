//! Choosing a baton's line: the most kubbs expected, less the risk to the king and own-half kubbs.

use heapless::Vec;

use super::skill::{LENGTH_ERROR, LINE_ERROR, Skill};
use super::view::{WIDEST_STANCE, seen};
use crate::base::math;
use crate::base::space::{Magnitude, Metres, Offset, Spot};
use crate::physics::Loft;
use crate::rules::{Game, PieceRole};
use crate::throw::Aim;
use crate::world::pieces::{KUBBS, Kind, Piece, PieceSet};
use crate::world::pitch;

const TARGETS_A_STEP: usize = 2;
/// Places along the throwing line to try. It also tries straight on, and wherever two kubbs line
/// up.
const STANCES: [f32; 5] = [-1.0, -0.5, 0.0, 0.5, 1.0];
/// The lane in which a baton strikes a kubb, as the standard deviation of a bell curve.
const LANE: Metres = 0.046;
/// How much wider the lane grows for each metre that the wood scatters on.
const FAN: f32 = 0.12;
/// How far past the first kubb a hit still fells others.
const CARRY: Metres = 0.9;
/// It aims this far past the first kubb of a group, to carry on into the rest.
const THROUGH: Metres = 0.05;
/// Neighbours nearer than this can both be struck by a baton aimed between them.
const SPLIT: Metres = 0.13;
/// In kubbs: what felling the king early, or touching an own-half kubb, is taken to cost.
const KING_COST: f32 = 12.0;
const OWN_HALF_COST: f32 = 1.5;
/// The share of the expected kubbs that is left when it lobs instead of using its usual loft.
const UNFAMILIAR: f32 = 0.75;

/// The search so far.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Search {
    tried: usize,
    best: Option<(f32, Aim)>,
}

impl Search {
    pub const NEW: Self = Self { tried: 0, best: None };
    pub const MOST_STEPS: usize = KUBBS.div_ceil(TARGETS_A_STEP);

    /// Tries a few more targets as the first to be struck, and gives the best aim after the last.
    pub fn step(&mut self, game: &Game, skill: &Skill) -> Option<Aim> {
        let scene = Prospect::of(game, skill);
        for &target in scene.targets.iter().skip(self.tried).take(TARGETS_A_STEP) {
            self.try_target(&scene, target);
        }
        self.tried += TARGETS_A_STEP;
        let (_, aim) = self.best.filter(|_| self.tried >= scene.targets.len())?;
        let behind = |&kubb: &Spot| kubb.y > aim.to.y && (kubb - aim.to).magnitude() < CARRY / 2.0;
        let through = if scene.targets.iter().any(behind) { THROUGH } else { 0.0 };
        Some(Aim { to: aim.to + (aim.to - aim.from).unit_or(Offset::zero()) * through, ..aim })
    }

    fn try_target(&mut self, scene: &Prospect, target: Spot) {
        self.try_line(scene, target.x, target);
        for share in STANCES {
            self.try_line(scene, share * WIDEST_STANCE, target);
        }
        for &other in &scene.targets {
            let apart = other - target;
            if apart.y > 0.01 && apart.magnitude() < CARRY {
                let lined_up = target.x - apart.x / apart.y * (target.y - scene.line);
                self.try_line(scene, lined_up, target);
            }
            if apart.y >= 0.0 && other != target && apart.magnitude() < SPLIT {
                self.try_line(scene, target.x, target + apart / 2.0);
            }
        }
    }

    fn try_line(&mut self, scene: &Prospect, stance: Metres, to: Spot) {
        let from = Spot::new(stance.clamp(-WIDEST_STANCE, WIDEST_STANCE), scene.line);
        let mut aim = Aim { from, to, loft: scene.skill.tactics.baton_loft };
        let line = Lane::of(&aim.with_room(), scene.skill);
        let kubbs: f32 = scene.targets.iter().map(|&target| line.chance_to_fell(target)).sum();
        let risk = scene.risk(&line, &aim);
        let mut worth = kubbs - risk;
        if risk > kubbs * (1.0 - UNFAMILIAR) {
            let lob = Aim { loft: Loft::High, ..aim };
            let lobbed = kubbs * UNFAMILIAR - scene.risk(&line, &lob);
            if lobbed > worth {
                (worth, aim) = (lobbed, lob);
            }
        }
        if self.best.is_none_or(|(best, _)| worth > best) {
            self.best = Some((worth, aim));
        }
    }
}

/// The pitch in the thrower's view.
struct Prospect<'a> {
    skill: &'a Skill,
    line: Metres,
    targets: Vec<Spot, KUBBS>,
    /// The field kubbs in its own half.
    own_half: Vec<Spot, KUBBS>,
    /// `None` when the king is the target.
    king: Option<Spot>,
}

impl<'a> Prospect<'a> {
    fn of(game: &Game, skill: &'a Skill) -> Self {
        let line = game.attacker().view(Spot::new(0.0, game.throwing_line())).y;
        let own_half = seen(game, game.with_role(PieceRole::Field(game.attacker())));
        let king = PieceSet::from_iter([Piece::KING]).without(game.targets());
        Self {
            skill,
            line,
            targets: seen(game, game.targets()).take(KUBBS).collect(),
            own_half: own_half.take(KUBBS).collect(),
            king: seen(game, king).next(),
        }
    }

    fn risk(&self, line: &Lane, aim: &Aim) -> f32 {
        let descent = aim.descent(Kind::Baton);
        let touch = |spot, height| line.chance_to_touch(spot, height, descent);
        let own_half: f32 = self.own_half.iter().map(|&kubb| touch(kubb, pitch::KUBB_HEIGHT)).sum();
        let king = self.king.map_or(0.0, |king| touch(king, pitch::KING_HEIGHT));
        king * KING_COST + own_half * OWN_HALF_COST
    }
}

/// A baton's path over the ground, and how far it is likely to stray.
struct Lane {
    from: Spot,
    heading: Offset,
    length: Metres,
    /// Standard deviations at the aim point.
    sideways: Metres,
    lengthways: Metres,
}

impl Lane {
    fn of(aim: &Aim, skill: &Skill) -> Self {
        let length = aim.distance();
        let error = length * skill.spread * skill.tactics.range_factor(length);
        Self {
            from: aim.from,
            heading: (aim.to - aim.from) / length,
            length,
            sideways: error * LINE_ERROR,
            lengthways: error * LENGTH_ERROR,
        }
    }

    /// How far past the aim point a spot is, and the chance that the wood's lane takes it in.
    fn passes(&self, spot: Spot, lane: Metres) -> (Metres, f32) {
        let offset = spot - self.from;
        let beyond = offset.dot(self.heading) - self.length;
        let lane = lane + FAN * beyond.max(0.0);
        let spread = math::sqrt(lane * lane + self.sideways * self.sideways);
        (beyond, lane / spread * bell(offset.cross(self.heading) / spread))
    }

    fn chance_to_fell(&self, kubb: Spot) -> f32 {
        let (beyond, in_lane) = self.passes(kubb, LANE);
        let reach = if beyond > 0.0 { CARRY } else { 0.1 + self.lengthways };
        in_lane * (1.0 - beyond.abs() / reach).max(0.0)
    }

    /// The chance of touching a piece, by landing short on it or with wood scattered from the aim
    /// point.
    fn chance_to_touch(&self, spot: Spot, height: Metres, descent: f32) -> f32 {
        let (beyond, in_lane) = self.passes(spot, 2.0 * LANE);
        if beyond >= 0.0 {
            return in_lane * (1.0 - beyond / (2.0 * CARRY)).max(0.0);
        }
        let clear_run = -beyond - (height + 0.1) / descent;
        in_lane * bell(clear_run.max(0.0) / (0.1 + self.lengthways))
    }
}

/// Close to exp(-x²/2), with the longer tails that a real hand has.
fn bell(x: f32) -> f32 {
    let root = 1.0 / (1.0 + x * x / 8.0);
    (root * root) * (root * root)
}
