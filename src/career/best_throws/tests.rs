use super::*;
use crate::base::random::Random;
use crate::base::space::{self, Point, Vector};
use crate::career::people::People;
use crate::opponent::Level;
use crate::physics::Style;
use crate::world::pieces::{PIECES, Pose};

const MATCH: Provenance = Provenance {
    person: PersonId::OWNER,
    against: Some(Occupant::Level(Level::Club)),
    ground: Ground::Beach,
    advantage_line: Some(1.5),
    date: u32::MAX,
};
const DELIVERY: Delivery = Delivery {
    from: Spot::new(0.0, 0.0),
    to: Spot::new(0.0, 5.0),
    loft: 15.0,
    style: Style::Baton { tilt: 0.0 },
};
const WINDY: Conditions =
    Conditions { surface: MATCH.ground.surface(), wind: Offset::new(0.0, -2.0) };

/// Kubb 0 stands 5 m away, and each of the others 0.1 m farther.
fn file_of_kubbs() -> Layout {
    file_spaced_by(0.1)
}

fn file_spaced_by(gap: f32) -> Layout {
    let mut layout = Layout::EMPTY;
    for (step, kubb) in (0..).zip(Piece::kubbs()) {
        let spot = Spot::new(0.0, 5.0 + gap * step as f32);
        layout[kubb] = Some(Pose::standing(Kind::Kubb, spot, 0.0));
    }
    layout
}

/// No two floats are alike, so it takes the most room that any layout can.
fn jumble() -> Layout {
    let (mut layout, mut random) = (Layout::EMPTY, Random::new(1));
    for piece in Piece::all() {
        let [x, y, z, turn] = [(); 4].map(|()| random.between(0.1, 3.0));
        let rotation = space::turn_about(Vector::new(x, y, z).unit_or(space::UP), turn);
        layout[piece] = Some(Pose { centre: Point::new(x, y, z), rotation });
    }
    layout
}

fn released_into(layout: &Layout) -> Box<Simulation> {
    let mut simulation = Box::new(Simulation::new());
    simulation.start(layout, Piece::baton(0), &Launch::of(&DELIVERY), WINDY);
    simulation
}

fn kubbs(numbers: core::ops::Range<usize>) -> PieceSet {
    numbers.map(Piece::kubb).collect()
}

fn merits(throws: &BestThrows, person: PersonId) -> std::vec::Vec<(u8, u8)> {
    let merits = throws.of(person).into_iter().map(|place| throws.at(place).merit);
    merits.map(|merit| (merit.kubbs, merit.decimetres)).collect()
}

#[test]
fn more_kubbs_rank_first_then_length_and_drills_are_ranked_apart() {
    let (mut throws, simulation) = (BestThrows::NONE, released_into(&file_of_kubbs()));
    let drill = Provenance { against: None, ..MATCH };
    let king = kubbs(0..4).union([Piece::KING].into_iter().collect());
    for (provenance, felled, is_kept) in [
        (&MATCH, kubbs(0..0), false),
        (&MATCH, king, false),
        (&drill, kubbs(0..5), true),
        (&MATCH, kubbs(3..4), true),
        (&MATCH, kubbs(0..2), true),
        (&MATCH, kubbs(9..10), true),
        (&MATCH, kubbs(3..4), false),
        (&MATCH, kubbs(4..5), true),
        (&drill, kubbs(0..1), true),
        (&drill, kubbs(0..3), true),
    ] {
        assert_eq!(throws.offer(provenance, &DELIVERY, felled, &simulation), is_kept);
    }
    assert_eq!(merits(&throws, PersonId::OWNER), [(2, 50), (1, 59), (1, 54), (5, 50), (3, 50)]);

    throws.at_mut(throws.of(PersonId::OWNER)[0]).is_outdated = true;
    assert!(throws.offer(&MATCH, &DELIVERY, kubbs(0..1), &simulation));
    assert_eq!(merits(&throws, PersonId::OWNER)[..3], [(1, 59), (1, 54), (1, 50)]);
}

#[test]
fn a_saved_throw_ends_to_the_bit_as_it_did_and_another_end_is_noticed() {
    // The first kubb needs room to fall.
    let (mut throws, mut simulation) = (BestThrows::NONE, released_into(&file_spaced_by(0.3)));
    simulation.finish();
    let outcome = simulation.outcome().clone();
    assert!(outcome.levelled[Piece::kubb(0)].is_some());
    assert!(throws.offer(&MATCH, &DELIVERY, kubbs(0..1), &simulation));
    assert_eq!(throws.at(0).lay.bytes(), 14 + 9 * 6);

    let (mut throw, mut layout) = (stored::round_trip(&throws).unwrap().at(0).clone(), jumble());
    throw.throw_again(&mut layout, &mut simulation);
    simulation.finish();
    assert!(*simulation.outcome() == outcome && throw.ended_as(&outcome));

    // Still air stands for a change in the physics.
    throw.wind = Offset::zero();
    throw.throw_again(&mut layout, &mut simulation);
    simulation.finish();
    assert!(!throw.ended_as(simulation.outcome()));
}

#[test]
fn a_full_club_fits_and_everyone_keeps_their_very_best_until_deleted() {
    let (mut throws, mut people) = (BestThrows::NONE, People::new());
    (1..MOST_PEOPLE).for_each(|number| _ = people.add(&number.to_string()));
    for (layout, least_kept) in [(file_of_kubbs(), MOST_THROWS), (jumble(), MOST_PEOPLE)] {
        let simulation = released_into(&layout);
        let felled = if least_kept == MOST_THROWS { 1..4 } else { 4..7 };
        for (count, person) in
            felled.clone().flat_map(|n| people.iter().map(move |it| (n, it.id())))
        {
            let against = Some(Occupant::Person(PersonId::NOBODY));
            let provenance = Provenance { person, against, ..MATCH };
            throws.offer(&provenance, &DELIVERY, kubbs(0..count), &simulation);
            throws.offer(
                &Provenance { against: None, ..MATCH },
                &DELIVERY,
                kubbs(0..count),
                &simulation,
            );
        }
        assert!(throws.0.len() >= least_kept);
        let best = felled.end as u8 - 1;
        assert!(people.iter().all(|person| merits(&throws, person.id())[0].0 == best));
        assert!(stored::to_bytes(&throws, &mut vec![0; LONGEST_STORED]).is_ok());
    }
    let [first, second] = ["1", "2"].map(|name| people.named(name).unwrap().id());
    throws.forget(first);
    assert!(!throws.has_any(first) && throws.has_any(second));
}

#[test]
fn a_lay_that_cannot_be_a_pitch_is_refused() {
    let loads = |bytes: &[u8]| {
        let mut lay = Lay::BLANK;
        stored::from_bytes(&[&[0x40 + bytes.len() as u8], bytes].concat(), &mut lay).is_ok()
    };
    let [one, nan] = [1f32, f32::NAN].map(f32::to_le_bytes);
    let upright = [&[0, 0x40], &one[..]].concat();
    assert!(loads(&upright));
    assert!(!loads(&upright[..5]) && !loads(&[&upright[..], &[1]].concat()));
    assert!(!loads(&[&[PIECES as u8, 0x40], &one[..]].concat()) && !loads(&[0, 0]));
    assert!(!loads(&[&[0, 0x41], &nan[..], &one[..]].concat()));
}
