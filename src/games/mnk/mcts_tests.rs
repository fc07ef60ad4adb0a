use super::Board;
use crate::adversarial::{Choice, Game, Mcts, MctsSettings};
use crate::budget::Budget;
use crate::games::BoardGame;
use crate::games::study::move_values;
use crate::random::Random;

fn board(text: &str) -> Board {
    Board::read(text, &Default::default()).unwrap()
}

fn search(board: &Board, playouts: u32) -> Choice<usize> {
    let settings = MctsSettings {
        playouts: Some(playouts),
        ..MctsSettings::default()
    };
    Mcts::choose(board, settings, 1, &Budget::default()).unwrap()
}

#[test]
fn it_converges_on_a_move_that_keeps_the_minimax_value() {
    let mut random = Random::new(1);
    for _ in 0..5 {
        let mut board = board("tictactoe");
        while !board.is_over() {
            let value = super::engine::solve(&board, &Budget::default())
                .unwrap()
                .value;
            let chosen = search(&board, 3000).chosen;
            let values = move_values(&board, &Budget::default()).unwrap();
            let taken = values.iter().find(|each| Some(each.chosen) == chosen);
            assert_eq!(taken.unwrap().value, value, "{board}");
            board.play(*random.pick(&board.legal_moves()).unwrap());
        }
    }
}

#[test]
fn where_every_playout_is_forced_the_counts_are_the_formula_s() {
    let choice = search(&board("XXO/XXO/O.."), 20);
    let counts = choice.visits.iter().map(|each| (each.visits, each.wins));
    assert_eq!(counts.collect::<Vec<_>>(), [(3, 0.0), (17, 17.0)]);
    let ucb = choice.visits[0].ucb.unwrap();
    assert!((ucb - 1.4 * (20f64.ln() / 3.0).sqrt()).abs() < 1e-12);
}

#[test]
fn one_playout_tries_only_the_first_move() {
    let choice = search(&board("X../.O./..."), 1);
    assert_eq!(choice.chosen, Some(1));
    assert!(choice.visits[1..].iter().all(|each| each.ucb.is_none()));
}
