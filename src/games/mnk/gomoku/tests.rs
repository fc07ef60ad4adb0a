use super::*;
use crate::adversarial::Game;
use crate::budget::Budget;
use crate::games::mnk::engine;
use crate::games::mnk::tests::any_position;
use crate::random::Random;
use std::time::Duration;

fn true_value(board: &Board) -> Value {
    engine::solve(board, &Budget::default()).unwrap().value
}

#[test]
fn every_claimed_win_or_loss_is_confirmed_by_the_exact_solver() {
    let mut random = Random::new(1);
    let mut claims = 0;
    // Only a search with a clock tries to confirm the wins that it believes in.
    let budget = Budget {
        time: Some(Duration::from_secs(600)),
        ..Budget::default()
    };
    for round in 0..400 {
        let exact = round % 3 == 0;
        let mut board = if round % 2 == 0 {
            let variant = Variant::new((5, 6), Some(4), exact).unwrap();
            any_position(variant, random.between(12, 28), &mut random)
        } else {
            let variant = Variant::new((7, 7), Some(5), exact).unwrap();
            any_position(variant, random.between(12, 20), &mut random)
        };
        let choice = think(&board, Some(6), &mut Meter::start(&budget)).unwrap();
        if choice.value == Value::Unknown {
            continue;
        }
        if choice.plies > Some(3) {
            claims += 1;
        }
        assert_eq!(true_value(&board), choice.value, "{board}");
        if choice.value == Value::Win {
            board.play(choice.chosen.unwrap());
            assert_eq!(true_value(&board), Value::Loss, "{board}");
        }
    }
    assert!(claims > 10, "only {claims} deep claims were tested");
}

/// A change that is not meant to alter the engine's play must leave this number alone.
#[test]
fn the_node_signature_is_unchanged() {
    let mut board = Board::parse("gomoku", None, false).unwrap();
    for cell in [112, 113, 96, 128] {
        board.play(cell);
    }
    let mut nodes = 0;
    for _ in 0..8 {
        let choice = think(&board, Some(5), &mut Meter::start(&Budget::default())).unwrap();
        nodes += choice.nodes;
        board.play(choice.chosen.unwrap());
    }
    assert_eq!(nodes, 41_584);
}
