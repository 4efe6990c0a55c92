use super::*;
use crate::base::random::Random;
use crate::base::space::{Offset, Spot};
use crate::physics::{self, Conditions, Cut, Delivery, Launch, Loft, Simulation};
use crate::rules::{Game, Options, PerSide, Position};
use crate::throw::Aim;
use crate::world::pieces::{Kind, Layout, Piece};
use crate::world::pitch::{self, Side, Surface};

const CLUB: Skill = Level::Club.skill();
const CALM: Conditions = Conditions::CALM;

fn arranged(field_kubbs: &[Spot], in_hand: u8) -> Game {
    let mut game = Game::new();
    game.arrange(&Position { field_kubbs, in_hand, ..Position::BARE }).unwrap();
    game
}

fn plan(field_kubbs: &[Spot], in_hand: u8) -> Plan {
    Planner::plan(&arranged(field_kubbs, in_hand), &CLUB, CALM).unwrap()
}

fn off_line(aim: &Aim, spot: Spot) -> f32 {
    (aim.to - aim.from).normalize().cross(spot - aim.from).abs()
}

#[test]
fn it_walks_the_line_to_a_double() {
    let pair = [Spot::new(1.5, 4.5), Spot::new(1.65, 4.85)];
    let aim = plan(&[Spot::new(-1.5, 4.4), pair[0], pair[1]], 0).aim;
    assert!((aim.to - pair[0]).length() < 0.1);
    assert!(off_line(&aim, pair[1]) < 0.02);
}

#[test]
fn it_goes_round_the_king_to_a_kubb_behind_it() {
    let aim = plan(&[Spot::new(0.0, 4.5)], 0).aim;
    assert!(off_line(&aim, pitch::CENTRE) > 0.2);
}

#[test]
fn a_king_shot_avoids_an_own_half_kubb() {
    assert_eq!(plan(&[], 0).aim.from, Spot::zero());
    let own = Spot::new(0.0, 3.6);
    let aim = plan(&[own], 0).aim;
    assert_eq!((aim.from.y, aim.to), (0.0, pitch::CENTRE));
    assert!(off_line(&aim, own) > 0.15);
}

#[test]
fn it_steps_up_to_an_advantage_line() {
    assert_eq!(plan(&[Spot::new(1.0, 3.0), Spot::new(2.0, 6.0)], 0).aim.from.y, 3.0);
}

#[test]
fn it_throws_in_to_a_group_but_not_after_a_stray_or_beside_the_king() {
    let first = plan(&[], 1);
    assert_eq!((first.kind, first.cut), (Kind::Kubb, Cut::Right));
    let kick = throw_in::travel(Surface::Grass, first.aim.loft, first.cut);
    assert!((first.aim.to + kick - CLUB.tactics.throw_in_spot).length() < 0.01);
    let group = [Spot::new(1.3, 4.9), Spot::new(1.4, 5.0), Spot::new(1.5, 4.9)];
    assert!((plan(&group, 1).aim.to + kick - group[1]).length() < 0.1);
    assert_eq!(plan(&[Spot::new(-1.0, 7.0)], 1), first);
    assert_eq!(plan(&group.map(|kubb| kubb - Offset::new(1.0, 0.5)), 1), first);
}

#[test]
fn every_plan_is_legal_and_in_time_from_either_end() {
    let (mut random, mut game, mut planned) = (Random::new(1), Game::new(), 0);
    for round in 0..1500 {
        let kubbs: Vec<Spot> = (0..random.below(11))
            .map(|_| Spot::new(random.between(-2.5, 2.5), random.between(0.2, 7.8)))
            .collect();
        let (attacker, in_hand) = (Side::BOTH[round % 2], u8::from(round % 5 == 0));
        let base_kubbs = PerSide::both(random.below(3) as u8);
        let position =
            Position { attacker, base_kubbs, field_kubbs: &kubbs, in_hand, ..Position::BARE };
        if game.arrange(&position).is_ok() {
            let aim = Planner::plan(&game, &Rival::ALL[round % Rival::ALL.len()].skill(), CALM)
                .unwrap()
                .aim;
            assert!((aim.from.y - game.throwing_line()).abs() < 1e-5);
            assert!(aim.from.x.abs() < pitch::HALF_WIDTH);
            assert!(attacker.view(aim.to).y >= pitch::CENTRE_LINE);
            planned += 1;
        }
    }
    assert!(planned > 1000);
}

#[test]
fn its_allowance_takes_out_most_of_the_wind() {
    let mut simulation = Box::new(Simulation::new());
    for (in_hand, loft) in [(0, Loft::Low), (0, Loft::High), (1, Loft::Middle)] {
        let game = arranged(&[Spot::new(2.0, 7.9)], in_hand);
        let skill = Skill { tactics: Tactics { baton_loft: loft, ..CLUB.tactics }, ..CLUB };
        let mut landing = |felt: Offset, wind: Offset| {
            let air = |wind| Conditions { surface: Surface::Grass, wind };
            let Plan { aim, kind, cut } = Planner::plan(&game, &skill, air(felt)).unwrap();
            let (piece, style) = match kind {
                Kind::Kubb => (Piece::kubb(0), physics::Style::Kubb { cut }),
                _ => (Piece::baton(0), physics::Style::Baton { tilt: 0.0 }),
            };
            let delivery =
                Delivery { from: aim.from, to: aim.to, loft: aim.loft_degrees(kind), style };
            simulation.start(&Layout::EMPTY, piece, &Launch::of(&delivery), air(wind));
            simulation.finish();
            let mut path = (0..2000).filter_map(|ms| simulation.pose(piece, ms as f32 * 0.001));
            path.find(|pose| pose.centre.z < 0.2).unwrap().spot()
        };
        let calm = landing(Offset::zero(), Offset::zero());
        for wind in [Offset::new(4.0, 0.0), Offset::new(0.0, -4.0), Offset::new(-3.0, 3.0)] {
            let blown = (landing(Offset::zero(), wind) - calm).length();
            let allowed = (landing(wind, wind) - calm).length();
            assert!(allowed < blown / 3.0, "{allowed} m is left of {blown} m in {wind:?}");
        }
    }
}

#[test]
fn a_throw_is_the_same_however_many_frames_it_was_thought_over() {
    let mut toss = Game::new();
    toss.start(Options::TOURNAMENT, None);
    let games = [toss, arranged(&[], 2), arranged(&[Spot::new(1.0, 5.0)], 0)];
    let throws = |frames: usize| {
        let mut opponent = Opponent::new(Rival::Lillemor.skill(), 7);
        let throws = games.iter().cycle().take(300).map(|game| {
            (0..frames).for_each(|_| _ = opponent.think(game, CALM));
            opponent.throw(game, CALM).unwrap()
        });
        throws.collect::<Vec<_>>()
    };
    assert_eq!([throws(2), throws(25)], [throws(0), throws(0)]);
}

#[test]
fn with_nothing_to_throw_there_is_no_plan() {
    assert_eq!(Opponent::new(CLUB, 1).throw(&Game::new(), CALM), None);
}

#[test]
fn it_knows_how_far_a_throw_in_goes_on_each_surface() {
    let (mut simulation, kubb) = (Box::new(Simulation::new()), Piece::kubb(0));
    for (surface, loft) in Surface::ALL.into_iter().flat_map(|on| Loft::ALL.map(|loft| (on, loft)))
    {
        for cut in [Cut::Left, Cut::Straight, Cut::Right] {
            let travels = (0..12).map(|step| {
                let (from, to) = (Spot::zero(), Spot::new(0.0, 4.1 + step as f32 * 0.04));
                let (loft, style) = (loft.degrees(Kind::Kubb), physics::Style::Kubb { cut });
                let launch = Launch::of(&Delivery { from, to, loft, style });
                simulation.start(&Layout::EMPTY, kubb, &launch, Conditions::still(surface));
                simulation.finish();
                simulation.outcome().rest[kubb].unwrap().spot() - to
            });
            let travel = travels.sum::<Offset>() / 12.0;
            let surprise = (travel - throw_in::travel(surface, loft, cut)).length();
            assert!(surprise < 0.15, "{surface:?}, {loft:?}, {cut:?}: it went {travel:?}");
        }
    }
}
