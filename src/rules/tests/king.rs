//! Winning and losing.

use super::table::*;

const A_WINS: Phase = Phase::Over { winner: A, ending: Ending::King };
const A_LOSES: Phase = Phase::Over { winner: B, ending: Ending::EarlyKing };

#[test]
fn case_67_the_king_is_thrown_at_from_the_baseline() {
    let mut table = Table::arranged(1, &[(1.0, 3.0)], 0);
    assert_eq!(table.game.throwing_line(), 3.0);
    table.fell(1);
    assert_eq!((table.game.throwing_line(), table.game.targets()), (0.0, set([KING])));
    table.fell(1);
    assert_eq!(table.game.phase(), A_WINS);
}

#[test]
fn case_68_a_missed_king_shot_can_be_tried_again() {
    let mut table = Table::arranged(0, &[], 0);
    table.miss();
    table.fell(1);
    assert_eq!((table.game.phase(), table.line().as_str()), (A_WINS, "0I = K"));
}

#[test]
fn case_69_clearing_the_half_with_the_last_baton_earns_no_king_shot() {
    let mut table = Table::arranged(5, &[(1.0, 5.0)], 0);
    for _ in 0..6 {
        table.fell(1);
    }
    assert_eq!(table.game.phase(), Phase::TurnOver);
    table.end_turn();
    assert_eq!((table.game.attacker(), table.game.kubbs().total), (B, 6));
}

#[test]
fn case_70_a_new_throw_in_must_be_cleared_before_the_king() {
    let mut table = Table::arranged(5, &[], 0);
    table.fell(5);
    table.end_turn();
    table.throw_in_all();
    table.fell(5);
    table.end_turn();
    table.throw_in_all();
    assert_eq!(table.game.targets().len(), 5);
    table.fell(5);
    assert_eq!(table.game.targets(), set([KING]));
}

#[test]
fn case_71_the_king_before_the_last_base_kubb_loses() {
    let mut table = Table::arranged(1, &[], 0);
    assert_eq!(table.throw().fells(KING).judge().headline(), Some(Reason::EarlyKing));
    assert_eq!((table.game.phase(), table.line().as_str()), (A_LOSES, "0I E"));
}

#[test]
fn a_spared_king_is_stood_back_and_the_next_throw_is_not_spared() {
    let mut table = Table::arranged(1, &[], 0);
    table.game.favour_child(true);
    assert_eq!(table.throw().fells(KING).judge().headline(), Some(Reason::KingSpared));
    table.assert_stands(KING, 0.0, 4.0);
    table.throw().fells(KING).judge();
    assert_eq!((table.game.phase(), table.line().as_str()), (A_LOSES, "0I - E"));
}

#[test]
fn a_throw_that_spares_the_king_still_wins_in_his_turn() {
    let mut table = Table::arranged(0, &[], 0);
    table.game.favour_child(true);
    table.fell(1);
    assert_eq!(table.game.phase(), A_WINS);
}

#[test]
fn case_72_a_struck_kubb_that_fells_the_king_loses() {
    let mut table = Table::arranged(5, &[(0.1, 4.1), (1.0, 5.0)], 0);
    let kubb = table.at(0.1, 4.1);
    table.throw().touches(kubb).fells(kubb).fells(KING).judge();
    assert_eq!((table.game.phase(), table.line().as_str()), (A_LOSES, "0I FE"));
}

#[test]
fn case_73_the_king_and_then_the_last_kubb_loses() {
    let mut table = Table::arranged(0, &[(0.0, 4.4)], 0);
    let kubb = table.at(0.0, 4.4);
    table.throw().fells(KING).fells(kubb).judge();
    assert_eq!(table.game.phase(), A_LOSES);
}

#[test]
fn case_74_the_king_needs_a_baton_of_its_own() {
    let mut table = Table::arranged(0, &[(0.1, 4.1)], 0);
    let kubb = table.at(0.1, 4.1);
    table.throw().fells(kubb).fells(KING).judge();
    assert_eq!(table.game.phase(), A_LOSES);
}

fn own_kubb_then_king_is_void(base: u8) {
    let mut table = Table::arranged(base, &[(0.0, 3.5)], 0);
    let own = table.at(0.0, 3.5);
    table.throw().touches(own).fells(own).fells(KING).judge();
    table.assert_stands(own, 0.0, 3.5);
    table.assert_stands(KING, 0.0, 4.0);
    assert_eq!((table.game.winner(), table.line().as_str()), (None, "0I A Z"));
}

#[test]
fn case_75_a_king_shot_off_an_own_half_kubb_does_not_win() {
    own_kubb_then_king_is_void(0);
}

#[test]
fn case_76_an_early_king_off_an_own_half_kubb_does_not_lose() {
    own_kubb_then_king_is_void(3);
}

#[test]
fn case_77_a_helicopter_cannot_win() {
    let mut table = Table::arranged(0, &[], 0);
    table.throw().fells(KING).ruled(Legality::Helicopter).judge();
    table.assert_stands(KING, 0.0, 4.0);
    assert_eq!((table.game.winner(), table.line().as_str()), (None, "0I Z"));
}

#[test]
fn case_78_a_helicopter_can_lose() {
    let mut table = Table::new();
    table.throw().fells(KING).ruled(Legality::Helicopter).judge();
    assert_eq!(table.game.phase(), A_LOSES);
}

#[test]
fn case_79_a_leaning_king_is_down_past_its_balance() {
    for (degrees, winner) in [(30.0, Some(A)), (17.0, Some(A)), (16.0, None)] {
        let mut table = Table::arranged(0, &[], 0);
        table.throw().tilts(KING, degrees).judge();
        assert_eq!(table.game.winner(), winner);
    }
}

const RESURRECTION: Options = Options { resurrection_king: true, ..Options::TOURNAMENT };

#[test]
fn case_80_a_resurrected_king_costs_the_rest_of_the_batons() {
    let mut table = Table::with(RESURRECTION, 5, &[], 0);
    table.miss();
    assert_eq!(table.throw().fells(KING).judge().headline(), Some(Reason::KingRises));
    table.assert_stands(KING, 0.0, 4.0);
    assert_eq!((table.game.phase(), table.game.batons().thrown), (Phase::TurnOver, 2));
}

#[test]
fn a_king_resurrected_in_the_throw_in_costs_every_baton_but_no_kubb() {
    let mut table = Table::with(RESURRECTION, 5, &[], 2);
    table.throw().lands(lying(1.0, 5.0, ALONG)).fells(KING).judge();
    table.throw_in_all();
    table.raise_all();
    assert_eq!((table.game.phase(), table.line().as_str()), (Phase::TurnOver, "2IE"));
}
