use super::*;
use crate::adversarial::Game;
use crate::budget::Budget;
use crate::games::mnk::engine;
use crate::games::mnk::tests::any_position;
use crate::random::Random;

#[test]
fn every_claimed_win_or_loss_is_confirmed_by_the_exact_solver() {
    let (mut random, mut claims) = (Random::new(1), 0);
    for round in 0..400 {
        let (size, k) = if round % 2 == 0 {
            ((5, 6), 4)
        } else {
            ((7, 7), 5)
        };
        let mut board = any_position(
            Variant::new(size, Some(k), round % 3 == 0).unwrap(),
            random.between(12, if k == 4 { 28 } else { 20 }),
            &mut random,
        );
        let choice = think(
            &board,
            Some(6),
            &mut Meter::start(&Budget {
                time: Some(std::time::Duration::from_secs(600)),
                ..Budget::default()
            }),
        )
        .unwrap();
        if choice.value != Value::Unknown {
            claims += usize::from(choice.plies > Some(3));
            assert_eq!(
                engine::solve(&board, &Budget::default()).unwrap().value,
                choice.value,
                "{board}"
            );
            board.play(choice.chosen.unwrap());
            assert!(
                choice.value == Value::Loss
                    || engine::solve(&board, &Budget::default()).unwrap().value == Value::Loss,
                "{board}"
            );
        }
    }
    assert!(claims > 10, "only {claims} deep claims were tested");
}

/// A change that is not meant to alter the engine's play must leave this number alone.
#[test]
fn the_node_signature_is_unchanged() {
    let mut board = Board::parse("gomoku", None, false).unwrap();
    [112, 113, 96, 128]
        .into_iter()
        .for_each(|cell| board.play(cell));
    let mut nodes = 0;
    for _ in 0..8 {
        let choice = think(&board, Some(5), &mut Meter::start(&Budget::default())).unwrap();
        nodes += choice.nodes;
        board.play(choice.chosen.unwrap());
    }
    assert_eq!(nodes, 41_584);
}
