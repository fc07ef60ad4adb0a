use super::*;
use crate::adversarial::Game;
use crate::budget::Budget;
use crate::random::Random;
use std::collections::HashMap;

fn board(text: &str, k: usize) -> Board {
    Board::parse(text, Some(k), false).unwrap()
}

/// For the player to move: 100 less the plies to a win, the negative for a loss, and 0 for a draw.
fn worth(board: &mut Board, known: &mut HashMap<String, i32>) -> i32 {
    if board.is_over() {
        return if board.winner.is_some() { -100 } else { 0 };
    }
    if let Some(worth) = known.get(&board.to_string()) {
        return *worth;
    }
    let best = board
        .legal_moves()
        .into_iter()
        .map(|cell| worth_of_move(board, cell, known))
        .max()
        .unwrap();
    known.insert(board.to_string(), best);
    best
}

fn worth_of_move(board: &mut Board, cell: usize, known: &mut HashMap<String, i32>) -> i32 {
    board.play(cell);
    let reply = -worth(board, known);
    board.undo();
    reply - reply.signum()
}

fn assert_perfect(board: &mut Board, choice: &Choice, known: &mut HashMap<String, i32>) {
    let truth = worth(board, known);
    assert_eq!(
        choice.value,
        [Value::Loss, Value::Draw, Value::Win][(truth.signum() + 1) as usize],
        "{board}"
    );
    assert_eq!(
        choice.plies,
        (truth != 0).then_some(100 - truth.unsigned_abs()),
        "{board}"
    );
    assert_eq!(
        worth_of_move(board, choice.chosen.unwrap(), known),
        truth,
        "{board}"
    );
}

#[test]
fn engines_play_perfectly_in_every_position_of_tic_tac_toe_and_block_when_lost() {
    let mut known = HashMap::new();
    worth(&mut board("3x3", 3), &mut known);
    assert_eq!(known.len(), 5478 - 958);
    for mut position in known.clone().into_keys().map(|text| board(&text, 3)) {
        for engine in [
            Engine::Auto,
            Engine::Minimax,
            Engine::AlphaBeta,
            Engine::Negamax,
        ] {
            let choice = Player {
                engine,
                ..Player::default()
            }
            .choose(&position, &Budget::default())
            .unwrap();
            assert_perfect(&mut position, &choice, &mut known);
            let threats: Vec<usize> = position
                .empty_cells()
                .filter(|cell| position.would_win(*cell, position.turn.other()))
                .collect();
            assert!(
                choice.plies == Some(1)
                    || threats.is_empty()
                    || threats.contains(&choice.chosen.unwrap()),
                "{engine} on {position}"
            );
        }
    }
}

pub(crate) fn any_position(variant: Variant, empty: usize, random: &mut Random) -> Board {
    let mut board = Board::new(variant);
    while board.empty_cells().count() > empty {
        board.play(*random.pick(&board.legal_moves()).unwrap());
        if board.is_over() {
            board = Board::new(variant);
        }
    }
    board
}

#[test]
fn the_exact_solver_agrees_with_plain_minimax_on_random_positions() {
    let mut random = Random::new(1);
    for _ in 0..250 {
        let size = (random.between(3, 4), random.between(3, 5));
        let variant = Variant::new(
            size,
            Some(random.between(3, size.0.max(size.1).min(4))),
            random.chance(0.4),
        )
        .unwrap();
        let mut position = any_position(variant, random.between(5, 8), &mut random);
        let choice = engine::solve(&position, &Budget::default()).unwrap();
        assert_perfect(&mut position, &choice, &mut HashMap::new());
    }
}

#[test]
fn auto_never_loses_a_drawn_board() {
    let budget = Budget {
        time: Some(std::time::Duration::from_secs(600)),
        ..Budget::default()
    };
    for (size, k) in [("4x4", 4), ("4x5", 4), ("5x5", 4), ("5x5", 5), ("6x6", 5)] {
        for own in [Mark::X, Mark::O] {
            let mut game = board(size, k);
            while !game.is_over() {
                let player = Player {
                    level: if game.turn == own {
                        Level::Full
                    } else {
                        Level::Club
                    },
                    ..Player::default()
                };
                game.play(player.choose(&game, &budget).unwrap().chosen.unwrap());
            }
            assert_ne!(game.winner, Some(own.other()), "{game}");
        }
    }
}

#[test]
fn ordering_and_the_table_change_the_work_but_not_the_value() {
    let mut random = Random::new(2);
    for depth in (1..=4).cycle().take(24) {
        let position = any_position(
            Variant::new((4, 5), Some(4), false).unwrap(),
            14,
            &mut random,
        );
        use crate::adversarial::{Deepening, Depth, Engine as _, Strategy, Textbook};
        let budget = Budget {
            time: Some(std::time::Duration::MAX),
            ..Budget::default()
        };
        let mut minimax = Textbook {
            strategy: Strategy::Minimax,
            evaluator: board::OpenLines,
            depth: Depth::Plies(depth),
        };
        let mut deepening = Deepening {
            evaluator: board::OpenLines,
            depth_limit: Some(depth),
        };
        let plain = minimax.choose(&position, &budget).unwrap();
        let refined = deepening.choose(&position, &budget).unwrap();
        assert_eq!(
            (plain.score, plain.plies),
            (refined.score, refined.plies),
            "{position}"
        );
    }
}

#[test]
fn a_record_reads_back_as_the_same_game() {
    let game = any_position(
        Variant::new((7, 9), Some(4), true).unwrap(),
        50,
        &mut Random::new(3),
    );
    let read = Board::parse(
        &psq::write(&game, Some(["a", "b"])).replace('\n', "\r\n"),
        None,
        false,
    )
    .unwrap();
    assert_eq!((read.variant, read.history), (game.variant, game.history));
}
