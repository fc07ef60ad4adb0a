use super::features::{Feature, ROWS};
use super::shape::Threat;
use super::weights::Weights;
use super::*;
use crate::adversarial::Game;
use crate::budget::Budget;
use crate::games::mnk::engine;
use crate::games::mnk::tests::any_position;
use crate::random::Random;
use std::collections::HashSet;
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
            assert!(choice.score.unwrap_or(0).abs() <= MAX_ESTIMATE.into());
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

#[test]
fn a_win_that_is_seen_without_search_holds_against_every_reply() {
    let mut random = Random::new(2);
    let mut seen = 0;
    for round in 0..3000 {
        let variant = Variant::new((8, 8), Some(5), round % 2 == 0).unwrap();
        let board = any_position(variant, random.between(40, 54), &mut random);
        let position = Position::new(&board);
        if position.forced_end().is_none()
            && let Some(plies) = fours::win_at_sight(&position)
        {
            assert!(wins_within(&mut board.clone(), plies), "{board}");
            seen += 1;
        }
        if seen == 10 {
            return;
        }
    }
    panic!("only {seen} wins were tested");
}

/// By the rules alone, trying every reply.
fn wins_within(board: &mut Board, plies: i32) -> bool {
    let cells: Vec<usize> = board.empty_cells().collect();
    if cells.iter().any(|cell| board.would_win(*cell, board.turn)) {
        return true;
    }
    if plies < 3 {
        return false;
    }
    let position = Position::new(board);
    let least = if plies == 3 {
        Threat::Unstoppable
    } else {
        Threat::DoubleThree
    };
    position.making(board.turn, least).iter().any(|spot| {
        let cell = position.cell(spot);
        board.play(cell);
        let wins = cells.iter().filter(|reply| **reply != cell).all(|&reply| {
            board.play(reply);
            let wins = board.winner.is_none() && wins_within(board, plies - 2);
            board.undo();
            wins
        });
        board.undo();
        wins
    })
}

#[test]
fn the_evaluation_is_the_same_however_a_position_is_reached_or_turned() {
    let network = &Knowledge::shipped().network;
    let mut random = Random::new(3);
    for round in 0..20 {
        let variant = Variant::new((12, 20), Some(5), round % 2 == 0).unwrap();
        let board = any_position(variant, 200, &mut random);
        let mut position = Position::new(&board);
        for cell in board.empty_cells().step_by(50) {
            position.play(position.spot(cell));
            position.evaluate(network);
        }
        board
            .empty_cells()
            .step_by(50)
            .for_each(|_| position.undo());
        let turned = Variant::new((20, 12), Some(5), variant.exact).unwrap();
        let marks = board.cells.iter().enumerate().filter_map(|(cell, mark)| {
            let (row, column) = variant.grid.place(cell);
            Some((turned.grid.cell(column, row), mark.as_ref()?.other()))
        });
        let mut image = Position::new(&Board::with_marks(turned, marks, board.turn.other()));
        assert_eq!(
            position.evaluate(network),
            image.evaluate(network),
            "{board}"
        );
    }
}

#[test]
fn each_feature_has_its_own_row_and_the_shipped_file_is_as_the_trainer_writes_it() {
    let rows: HashSet<usize> = Feature::all().into_iter().map(Feature::row).collect();
    assert_eq!(rows.len(), Feature::all().len());
    assert!(rows.iter().all(|row| *row < ROWS));
    let command = format!(
        "searchlab game train --games {} --seed 1",
        training::USUAL_GAMES
    );
    assert!(Weights::shipped().write(&command) == include_str!("shipped.weights"));
}

#[test]
fn a_balanced_opening_follows_from_its_seed_and_a_deeper_search_finds_it_open() {
    let mut board = Board::parse("gomoku", None, false).unwrap();
    let draw = |seed| openings::balanced(&board, &mut Random::new(seed)).unwrap();
    let cells = draw(1);
    assert_eq!(cells, draw(1));
    assert_ne!(cells, draw(2));
    cells.into_iter().for_each(|cell| board.play(cell));
    let mut meter = Meter::start(&Budget::default().or_nodes(100_000));
    let score = think(&board, None, &mut meter).unwrap().score.unwrap();
    assert!(score.abs() < 200, "{score}");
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
    assert_eq!(nodes, 9_812);
}
