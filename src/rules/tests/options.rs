//! Options, arranged positions, and calls that the rules refuse.

use super::table::*;

#[test]
fn six_from_the_start_allows_a_win_in_one_turn() {
    let mut table = Table::start(Options { opening: Opening::Six, ..Options::TOURNAMENT }, Some(B));
    for _ in 0..6 {
        table.fell(1);
    }
    assert_eq!((table.game.winner(), table.line().as_str()), (Some(B), "0I B B B B B K"));
}

#[test]
fn in_the_short_game_a_kubb_felled_twice_leaves() {
    let mut table = Table::start(Options::QUICK, Some(A));
    assert_eq!(table.game.targets(), set([-1.0, 0.0, 1.0].map(|x| table.at(x, 8.0))));
    let kubb = table.at(-1.0, 8.0);
    table.fell(1);
    table.end_turn();
    table.throw_in_all();
    assert_eq!(table.fell(1).headline(), Some(Reason::FelledTwice));
    table.end_turn();
    assert_eq!(
        (table.game.role(kubb), table.game.layout()[kubb]),
        (Some(PieceRole::OutOfPlay), None)
    );
    assert_eq!(table.game.kubbs().total, 0);
}

#[test]
fn a_baton_handicap_also_caps_the_opening() {
    let mut table =
        Table::start(Options { batons: PerSide([5, 3]), ..Options::TOURNAMENT }, Some(A));
    for batons in [2, 3, 5, 3] {
        assert_eq!(table.game.batons().total, batons);
        table.end_turn();
    }
}

#[test]
fn counts_out_of_range_are_held_to_it() {
    let wild =
        Options { base_kubbs: PerSide([0, 200]), batons: PerSide([9, 0]), ..Options::TOURNAMENT };
    let options = *Table::start(wild, None).game.options();
    assert_eq!((options.base_kubbs, options.batons), (PerSide([1, 5]), PerSide([6, 1])));
}

#[test]
fn an_impossible_position_is_refused_and_changes_nothing() {
    let mut game = Table::new().game;
    let bare = Position::BARE;
    let (out, on_king, twice) =
        ([Spot::new(3.0, 5.0)], [Spot::new(0.05, 4.05)], [Spot::new(1.0, 5.0); 2]);
    for (position, refusal) in [
        (Position { base_kubbs: PerSide::both(5), in_hand: 1, ..bare }, Refusal::TooManyPieces),
        (Position { base_kubbs: PerSide([6, 0]), ..bare }, Refusal::TooManyPieces),
        (Position { batons: 7, ..bare }, Refusal::TooManyPieces),
        (Position { field_kubbs: &out, ..bare }, Refusal::OutOfBounds),
        (Position { field_kubbs: &on_king, ..bare }, Refusal::Blocked),
        (Position { field_kubbs: &twice, ..bare }, Refusal::Blocked),
    ] {
        assert_eq!(game.arrange(&position), Err(refusal));
        assert_eq!(game, Table::new().game);
    }
}

#[test]
fn calls_out_of_phase_are_refused_and_change_nothing() {
    let mut game = Table::new().game;
    assert_eq!(game.next_turn(), Err(Refusal::WrongPhase));
    assert_eq!(game.choose(TossChoice::KeepEnd), Err(Refusal::WrongPhase));
    assert_eq!(game.place(Spot::new(1.0, 6.0)), Err(Refusal::WrongPhase));
    assert!(Piece::all().all(|piece| game.raise(piece, End::Far).is_err()));
    assert_eq!((game.suggest_raising(), game.role(KING)), (None, None));
    assert_eq!(game, Table::new().game);

    let mut table = Table::arranged(0, &[], 0);
    table.fell(1);
    assert_eq!(table.game.judge(&Outcome::NOTHING, Legality::Legal), Err(Refusal::WrongPhase));
    assert_eq!(table.game.next_turn(), Err(Refusal::WrongPhase));
}

#[test]
fn an_outcome_with_lost_or_broken_poses_loses_no_piece() {
    let mut table = Table::arranged(5, &[(1.0, 5.0)], 1);
    let old = table.at(1.0, 5.0);
    table.game.judge(&Outcome::NOTHING, Legality::Legal).unwrap();
    table.throw().lands(standing(f32::NAN, 5.0)).moves(old, lying(1.0, f32::INFINITY, 0.0)).judge();
    table.assert_stands(old, 1.0, 5.0);
    assert!(matches!(table.game.phase(), Phase::Punish { .. }));
}

#[test]
fn every_reason_fits_its_label_and_its_line() {
    let reasons = Reason::ALL.map(|reason| (reason.label(), reason.sentence()));
    let refusals = Refusal::ALL.map(|refusal| (refusal.label(), refusal.sentence()));
    for (label, sentence) in reasons.into_iter().chain(refusals) {
        assert!(label.len() <= 12, "{label}");
        assert!(
            label.bytes().all(|letter| letter.is_ascii_uppercase() || letter == b' '),
            "{label}"
        );
        assert!(sentence.len() <= 34 && sentence.is_ascii(), "{sentence}");
    }
}

#[test]
fn the_state_is_small() {
    // The yard and what is broken in it take two words, which are longer here than on the device.
    let size = size_of::<Match>() - 2 * size_of::<usize>();
    assert!(size <= 640, "{size}");
    assert!(
        size_of::<Record>() <= 100 + 12 * usize::from(Game::MOST_TURNS),
        "{}",
        size_of::<Record>()
    );
}
