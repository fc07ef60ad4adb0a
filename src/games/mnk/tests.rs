use super::board::OpenLines;
use super::*;
use crate::adversarial::{Deepening, Depth, Engine, Game, Strategy, Textbook};
use crate::budget::Budget;
use crate::games::{BoardGame, Level, Player};
use crate::random::Random;
use std::collections::HashMap;
use std::time::Duration;

/// The worth of a win on the spot.
const WON: i32 = 100;

fn board(text: &str, k: usize) -> Board {
    Board::parse(text, Some(k), false).unwrap()
}

fn unhurried() -> Budget {
    Budget {
        time: Some(Duration::from_secs(600)),
        ..Budget::default()
    }
}

/// Plain minimax with a memory, to judge the engines by.
#[derive(Default)]
struct Oracle {
    known: HashMap<String, i32>,
}

impl Oracle {
    /// For the player to move: `WON` less the plies to a win, the negative for a loss, or 0.
    fn worth(&mut self, board: &mut Board) -> i32 {
        if board.is_over() {
            return if board.winner.is_some() { -WON } else { 0 };
        }
        if let Some(worth) = self.known.get(&board.to_string()) {
            return *worth;
        }
        let mut best = i32::MIN;
        for cell in board.legal_moves() {
            best = best.max(self.worth_of_move(board, cell));
        }
        self.known.insert(board.to_string(), best);
        best
    }

    fn worth_of_move(&mut self, board: &mut Board, cell: usize) -> i32 {
        board.play(cell);
        let reply = -self.worth(board);
        board.undo();
        reply - reply.signum()
    }

    fn assert_perfect(&mut self, board: &mut Board, choice: &Choice) {
        let truth = self.worth(board);
        let value = match truth {
            1.. => Value::Win,
            0 => Value::Draw,
            _ => Value::Loss,
        };
        let plies = (truth != 0).then_some(WON.abs_diff(truth.abs()));
        let worth_of_chosen = self.worth_of_move(board, choice.chosen.unwrap());
        assert_eq!(choice.value, value, "{board}");
        assert_eq!(choice.plies, plies, "{board}");
        assert_eq!(worth_of_chosen, truth, "{board}");
    }
}

#[test]
fn engines_play_perfectly_in_every_position_of_tic_tac_toe_and_block_when_lost() {
    use EngineKind::{AlphaBeta, Auto, Minimax, Negamax};
    let mut oracle = Oracle::default();
    oracle.worth(&mut board("3x3", 3));
    let unfinished: Vec<String> = oracle.known.keys().cloned().collect();
    assert_eq!(unfinished.len(), 5478 - 958);
    for text in unfinished {
        let mut position = board(&text, 3);
        let mut threats = position.legal_moves();
        threats.retain(|cell| position.would_win(*cell, position.turn.other()));
        for engine in [Auto, Minimax, AlphaBeta, Negamax] {
            let mut player = Player {
                engine,
                ..Player::default()
            };
            let choice = player.choose(&position, &unhurried()).unwrap();
            oracle.assert_perfect(&mut position, &choice);
            let must_block = choice.plies != Some(1) && !threats.is_empty();
            let blocks = threats.contains(&choice.chosen.unwrap());
            assert!(blocks || !must_block, "{engine} on {position}");
        }
        let mut deepening = Deepening {
            evaluator: OpenLines,
            depth_limit: None,
        };
        let choice = deepening.choose(&position, &unhurried()).unwrap();
        oracle.assert_perfect(&mut position, &choice);
    }
}

pub(crate) fn any_position(variant: Variant, empty: usize, random: &mut Random) -> Board {
    let mut board = Board::new(variant);
    while board.empty_count() > empty {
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
        let rows = random.between(3, 4);
        let columns = random.between(3, 5);
        let k = random.between(3, rows.max(columns).min(4));
        let variant = Variant::new((rows, columns), Some(k), random.chance(0.4)).unwrap();
        let mut position = any_position(variant, random.between(5, 8), &mut random);
        let choice = engine::solve(&position, &Budget::default()).unwrap();
        Oracle::default().assert_perfect(&mut position, &choice);
    }
}

#[test]
fn auto_never_loses_a_drawn_board() {
    for (size, k) in [("4x4", 4), ("4x5", 4), ("5x5", 4), ("5x5", 5), ("6x6", 5)] {
        for own in [Mark::X, Mark::O] {
            let mut game = board(size, k);
            while !game.is_over() {
                let mut player = Player::default();
                if game.turn != own {
                    player.level = Level::Club;
                }
                let choice = player.choose(&game, &unhurried()).unwrap();
                game.play(choice.chosen.unwrap());
            }
            assert_ne!(game.winner, Some(own.other()), "{game}");
        }
    }
}

#[test]
fn deepening_with_ordering_and_a_table_gives_the_value_that_minimax_gives() {
    let mut random = Random::new(2);
    let variant = Variant::new((4, 5), Some(4), false).unwrap();
    for depth in (1..=4).cycle().take(24) {
        let position = any_position(variant, 14, &mut random);
        let mut minimax = Textbook {
            strategy: Strategy::Minimax,
            evaluator: OpenLines,
            depth: Depth::Plies(depth),
        };
        let mut deepening = Deepening {
            evaluator: OpenLines,
            depth_limit: Some(depth),
        };
        let plain = minimax.choose(&position, &unhurried()).unwrap();
        let refined = deepening.choose(&position, &unhurried()).unwrap();
        assert_eq!(plain.score, refined.score, "{position}");
        assert_eq!(plain.plies, refined.plies, "{position}");
    }
}

#[test]
fn a_record_reads_back_as_the_same_game() {
    let variant = Variant::new((7, 9), Some(4), true).unwrap();
    let game = any_position(variant, 50, &mut Random::new(3));
    let record = game.record(Some(["a", "b"])).replace('\n', "\r\n");
    let read = Board::parse(&record, None, false).unwrap();
    assert_eq!(read.variant, game.variant);
    assert_eq!(read.history, game.history);
}

#[test]
fn both_and_or_searches_prove_just_the_wins_that_minimax_finds() {
    use crate::adversarial::{
        Game, Neutral, Search, Settings, Strategy, and_or_search, proof_number_search,
    };

    let mut meter = crate::budget::Meter::start(&crate::budget::Budget::default());
    let mut random = crate::random::Random::new(1);
    let minimax = Settings {
        strategy: Strategy::Minimax,
        ..Settings::default()
    };
    for _ in 0..60 {
        let mut board = Board::new(Variant::new((3, 3), None, false).unwrap());
        for _ in 0..random.between(2, 4) {
            board.play(*random.pick(&board.legal_moves()).unwrap());
        }
        let value = Search::new(&mut board, &Neutral, minimax, &mut meter, |_, _| ())
            .run()
            .unwrap()
            .value;
        for search in [and_or_search, proof_number_search] {
            let solved = search(&mut board, &mut 0, &mut meter).unwrap();
            assert_eq!(solved.max_wins, value > 0.0, "{:?}", board.cells);
        }
    }
}
