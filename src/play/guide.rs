//! A child's help before the swing: a nearer line, and an aim that is made for them.

use heapless::Vec;

use super::{Situation, king_danger};
use crate::base::space::{Magnitude, Metres, Offset, Spot};
use crate::physics::{Conditions, Loft};
use crate::throw::{Lineup, Stance};
use crate::world::pieces::{KUBBS, Kind, Layout, Piece, PieceSet};
use crate::world::pitch;

/// From the baseline. An advantage line may be nearer still.
const CHILDS_LINE: Metres = 2.0;
/// A hit may fell kubbs this far beyond the first, in a lane this wide to each side that fans out.
const CARRY: Metres = 0.9;
const LANE: Metres = 0.1;
const FAN: f32 = 0.12;
/// The places tried for a throw, to the side of the target. Of two equals, the later is taken.
const SIDESTEPS: [Metres; 7] = [1.6, -1.6, 0.8, -0.8, 0.4, -0.4, 0.0];
/// Of lone kubbs, the first to be offered is this far to one side: in plain view, and not behind
/// the king.
const EASIEST_ACROSS: Metres = 1.0;
/// Where every kubb is thrown in: near the centre line, and clear of the king and the sideline.
const GROUP_SPOT: Spot = Spot::new(1.7, pitch::CENTRE_LINE + 0.3);

#[derive(Clone, Copy, Debug)]
pub struct Guide {
    /// There are none for a throw-in or the toss.
    choices: PieceSet,
    target: Option<Piece>,
    walk: [Metres; 2],
    conditions: Conditions,
}

impl Guide {
    /// Brings the line forward, and picks the target that may take most others with it.
    #[inline(never)]
    pub fn begin(situation: &dyn Situation, lineup: &mut Lineup, conditions: Conditions) -> Self {
        let (layout, choices) = (situation.layout(), lineup.targets.without(situation.forbidden()));
        // In a yard, a nearer line might be inside a fixture.
        if layout.yard.is_pitch() {
            lineup.line = lineup.line.max(CHILDS_LINE);
        }
        let mut guide = Self { choices, target: None, walk: situation.walk(), conditions };
        let spots = guide.spots(lineup, layout);
        guide.target = choices.iter().max_by_key(|&piece| {
            let spot = seen(lineup, layout, piece)?;
            let places = SIDESTEPS.map(|sidestep| guide.beside(spot, sidestep));
            let worths = places.map(|across| worth(&spots, Spot::new(across, lineup.line), spot));
            let awkwardness = ((spot.x.abs() - EASIEST_ACROSS).abs() * 100.0) as i32;
            Some((worths.into_iter().max(), -awkwardness))
        });
        guide
    }

    /// Whether it takes the fine aim's place. The toss has nothing to aim at, and a yard may ask for
    /// a throw that is not straight at a target.
    pub fn steers(&self, lineup: &Lineup, layout: &Layout) -> bool {
        layout.yard.is_pitch() && (self.target.is_some() || lineup.piece.kind() == Kind::Kubb)
    }

    /// Goes round to the next target on the right or the left, and says whether there is one.
    pub fn hop(&mut self, lineup: &Lineup, layout: &Layout, rightward: bool) -> bool {
        let place = |piece: Piece| {
            let across = (seen(lineup, layout, piece)?.x * 1000.0) as i32;
            let number = piece.index() as i32;
            Some(if rightward { (across, number) } else { (-across, -number) })
        };
        let now = self.target.and_then(place);
        let others = self.choices.iter().filter(|&piece| Some(piece) != self.target);
        let next = others.min_by_key(|&piece| (place(piece) < now, place(piece)));
        self.target = next.or(self.target);
        next.is_some()
    }

    /// Lines the target up with others, and allows for the wind. It steps aside from the king, or else lobs him.
    #[inline(never)]
    pub fn line_up(&self, lineup: &Lineup, layout: &Layout, stance: &mut Stance) {
        let (kind, conditions) = (lineup.piece.kind(), self.conditions);
        let (spot, loft) = match self.target.and_then(|it| seen(lineup, layout, it)) {
            _ if kind == Kind::Kubb => (GROUP_SPOT, Loft::Middle),
            Some(spot) if layout.yard.is_pitch() => (spot, Loft::Low),
            // A yard's own line-up may be a bank or a knock-on.
            _ => return,
        };
        let from = |sidestep: Metres, loft| {
            let across = self.beside(spot, sidestep);
            let direct = Stance { across, loft, ..Stance::aimed_at(spot) };
            let aim = direct.aim(lineup);
            Stance { aim: lineup.side.view(aim.to - aim.drift(kind, conditions.wind)), ..direct }
        };
        let king = layout[Piece::KING].filter(|_| !self.choices.contains(Piece::KING));
        let is_clear = |stance: &Stance| {
            let aim = stance.aim(lineup);
            !king.is_some_and(|king| king_danger::threatens(&aim, kind, conditions, king.spot()))
        };
        let spots = self.spots(lineup, layout);
        let clear = SIDESTEPS.into_iter().map(|sidestep| from(sidestep, loft)).filter(is_clear);
        let best = clear.max_by_key(|it| worth(&spots, Spot::new(it.across, lineup.line), spot));
        *stance = best.unwrap_or_else(|| from(0.0, Loft::High));
    }

    /// The place on the line that is nearest to so far aside from a spot.
    fn beside(&self, spot: Spot, sidestep: Metres) -> Metres {
        (spot.x + sidestep).max(self.walk[0]).min(self.walk[1])
    }

    fn spots(&self, lineup: &Lineup, layout: &Layout) -> Vec<Spot, KUBBS> {
        self.choices.iter().filter_map(|piece| seen(lineup, layout, piece)).take(KUBBS).collect()
    }
}

/// Roughly how many of the `spots` a hit on `target` fells, in hundredths.
fn worth(spots: &[Spot], from: Spot, target: Spot) -> i32 {
    let heading = (target - from).unit_or(Offset::zero());
    let chance = |spot: &Spot| {
        let (beyond, aside) = (heading.dot(*spot - target), heading.cross(*spot - target).abs());
        let reach = if beyond < 0.0 { LANE } else { CARRY };
        (1.0 - aside / (LANE + FAN * beyond.abs())).max(0.0) * (1.0 - beyond.abs() / reach).max(0.0)
    };
    (spots.iter().map(chance).sum::<f32>() * 100.0) as i32
}

/// Where a piece stands, from the thrower's end.
fn seen(lineup: &Lineup, layout: &Layout, piece: Piece) -> Option<Spot> {
    Some(lineup.side.view(layout[piece]?.spot()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Game, Options};
    use crate::world::pitch::Side;

    #[test]
    fn hops_go_round_the_base_kubbs_and_no_throw_passes_near_the_king() {
        for side in Side::BOTH {
            let mut game = Game::new();
            game.start(Options::TOURNAMENT, Some(side));
            let (mut lineup, mut stance) = (game.lineup().unwrap(), Stance::FOR_BATONS);
            let mut guide = Guide::begin(&game, &mut lineup, Conditions::CALM);
            let aims = [true, true, true, true, true, false].map(|rightward| {
                assert!(guide.hop(&lineup, game.layout(), rightward));
                guide.line_up(&lineup, game.layout(), &mut stance);
                let aim = stance.aim(&lineup);
                assert!(aim.distance() < 6.2, "{aim:?}");
                assert!(!king_danger::threatens(
                    &aim,
                    Kind::Baton,
                    Conditions::CALM,
                    pitch::CENTRE
                ));
                stance.aim.x
            });
            assert_eq!((0..5).filter(|&hop| aims[(hop + 1) % 5] > aims[hop]).count(), 4);
            assert_eq!(aims[5], aims[3]);
        }
    }

    #[test]
    fn the_toss_is_not_aimed_at_the_king() {
        let mut game = Game::new();
        game.start(Options::TOURNAMENT, None);
        let (mut lineup, mut stance) = (game.lineup().unwrap(), Stance::FOR_TOSS);
        Guide::begin(&game, &mut lineup, Conditions::CALM).line_up(
            &lineup,
            game.layout(),
            &mut stance,
        );
        assert_eq!(stance, Stance::FOR_TOSS);
    }
}
