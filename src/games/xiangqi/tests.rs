use super::geometry::{Point, can_stand};
use super::mate::{Attack, Finding, shortest_mate};
use super::piece::{BLACK, Piece, RED};
use super::tables::{Material, Tablebase};
use super::*;
use crate::adversarial::retrograde::Verdict;
use crate::adversarial::{Engine, Game, Outcome, Value};
use crate::budget::Budget;
use crate::games::study::{Census, census};
use crate::games::{BoardGame, Player};
use crate::random::Random;

fn game(text: &str) -> Xiangqi {
    Xiangqi::read(text, &()).unwrap()
}

fn refusal(text: &str) -> String {
    Xiangqi::read(text, &()).err().unwrap().to_string()
}

fn tablebase(ending: &str) -> Tablebase {
    Tablebase::build(Material::read(ending).unwrap(), 2, &Budget::default()).unwrap()
}

/// A legal position with some of the pieces that `letters` names, and both kings.
fn scattered(letters: &str, random: &mut Random) -> Position {
    loop {
        let mut position = Position::empty();
        for piece in letters
            .chars()
            .chain(['K', 'k'])
            .filter_map(Piece::from_letter)
        {
            let home: Vec<Point> = Point::all()
                .filter(|point| can_stand(piece, *point))
                .collect();
            position.put(*random.pick(&home).unwrap(), Some(piece));
        }
        if random.chance(0.5) {
            position.pass_turn();
        }
        if position.check().is_ok() {
            return position;
        }
    }
}

/// The figures are the Chess Programming Wiki's.
#[test]
fn the_move_counts_are_the_published_ones() {
    let middle = "r1ba1a3/4kn3/2n1b4/pNp1p1p1p/4c4/6P2/P1P2R2P/1CcC5/9/2BAKAB2 w";
    for (text, expected) in [("start", 79_666), (middle, 43_929)] {
        let counted = census(&game(text), Some(3), &Budget::default()).ok();
        assert!(matches!(counted, Some(Census::ToDepth { leaves, .. }) if leaves == expected));
    }
}

#[test]
fn the_generator_the_refusals_and_every_notation_agree() {
    let mut random = Random::new(1);
    for _ in 0..150 {
        let position = scattered("RRCCNNPPPPPAABBrrccnnpppppaabb", &mut random);
        assert_eq!(*game(&position.to_string()).position(), position);
        let moves = position.legal_moves();
        let mut likely_checks = Vec::new();
        position.add_likely_checks(&mut likely_checks);
        for from in geometry::each(position.points_of_side(position.to_move())) {
            for chosen in Point::all().map(|to| Move { from, to }) {
                assert_eq!(position.check_move(chosen).is_ok(), moves.contains(&chosen));
            }
        }
        for chosen in moves {
            let after = position.after(chosen);
            assert_eq!(after.key(), position.key_after(chosen));
            assert!(!after.is_in_check() || likely_checks.contains(&chosen));
            for notation in [Notation::Iccs, Notation::Wxf, Notation::Chinese] {
                let text = position.write_move(chosen, notation);
                assert_eq!(position.read_move(&text), Ok(chosen), "{position} {text}");
            }
        }
    }
}

#[test]
fn moves_are_written_as_players_write_them() {
    let two_files = "3k5/9/2P3P2/2P3P2/9/9/9/9/9/4K4 w";
    let cases = [
        ("start", "b2e2 炮八平五 C8=5 砲８平５ c8.5 B2-E2"),
        ("h2e2", "b9c7 马2进3 H2+3 馬２進３ n2+3"),
        (
            "5k3/9/9/R8/9/9/R8/9/9/4K4 w",
            "a3a1 后车退二 R--2 -R-2 後俥退二",
        ),
        (two_files, "c7b7 前七平八 17=8 Pc.8 三兵平八"),
    ];
    for (text, forms) in cases {
        let game = game(text);
        let forms: Vec<&str> = forms.split(' ').collect();
        let notations = [Notation::Iccs, Notation::Chinese, Notation::Wxf];
        for form in &forms {
            let chosen = game.position().read_move(form).unwrap();
            let written = notations.map(|notation| game.position().write_move(chosen, notation));
            assert_eq!(written, forms[..3]);
        }
    }
}

#[test]
fn a_refusal_names_the_piece_and_the_reason() {
    assert!(refusal("4k4/9/9/9/9/9/9/9/9/4K4 w").contains("face each other"));
    assert!(refusal("3k5/9/9/9/9/9/9/9/9/B3K4 w").contains("Red's elephant cannot stand on a0"));
    assert!(refusal("b0d1").contains("the piece on c0 blocks it"));
    assert!(refusal("3k5/9/9/R8/9/9/R8/9/9/4K4 w R9=8").contains("a6b6 or a3b3"));
    assert!(refusal("1. h2e2 h9g7\n2. e2e9").starts_with("line 2: move 3 ('e2e9')"));
}

#[test]
fn a_collection_is_read_record_by_record_and_a_record_reads_back() {
    let text = "[Event \"a\"]\n1. h2e2! {a (remark} h9g7 (1... b9c7 (b7e7)) $1 2.h0g2 1-0\n\
                [Event \"b\"]\n1. h2h8 *\n\
                [FEN \"4k4/9/9/9/9/9/2P6/9/9/3K5 b - - 7 1\"]\n1. ... e9e8 2. c3c4 *";
    let games = Xiangqi::read_collection(text, &());
    let lengths = games
        .iter()
        .map(|game| Some(game.as_ref().ok()?.played().len()));
    assert_eq!(lengths.collect::<Vec<_>>(), [Some(3), None, Some(2)]);
    for read in games.into_iter().flatten() {
        let again = game(&read.record(Some(["one \"]", "two"])));
        assert_eq!(again.position(), read.position());
        assert_eq!(again.quiet_plies(), read.quiet_plies());
    }
}

#[test]
fn repetition_draws_unless_one_side_always_checked() {
    let shuffle = "b0c2 b9c7 c2b0 c7b9 ";
    assert_eq!(game(shuffle).outcome(), None);
    assert_eq!(game(&shuffle.repeat(2)).outcome(), Some(Outcome::Draw));
    let checks = "a8a9 e9e8 a9a8 e8e9 ".repeat(2);
    let checked = game(&format!("4k4/R8/9/9/9/9/9/9/9/3K5 w {checks}"));
    assert_eq!(checked.outcome(), Some(Outcome::Win(BLACK)));
    let late = game("4k4/R8/9/9/9/9/9/9/9/3K5 w - - 119 90 a8a7");
    assert_eq!(late.end(), Some(End::SixtyMoves));
}

/// The figures are those of two other generators.
#[test]
fn endings_have_their_known_totals() {
    let known = [
        ("KPvK", [2826, 2394, 0, 20_034], [3015, 0, 2469, 23_676]),
        (
            "KNvKA",
            [21_426, 21_366, 0, 543_498],
            [22_806, 0, 21_990, 668_484],
        ),
        (
            "KNvKP",
            [252_459, 41_233, 1069, 542_405],
            [253_674, 12_177, 7233, 274_025],
        ),
    ];
    for (ending, red, black) in known {
        let tablebase = tablebase(ending);
        let found = [RED, BLACK].map(|side| {
            let totals = tablebase.table(tablebase.material).totals(side);
            [
                totals.legal(),
                totals.wins(),
                totals.losses(),
                totals.ply_sum(),
            ]
        });
        assert_eq!(found, [red, black]);
    }
}

/// The tables have a move generator of their own, so this tests each against the other.
#[test]
fn a_tables_value_is_that_of_the_best_move_and_of_a_search_for_mate() {
    let mut random = Random::new(2);
    for (ending, letters) in [("KCAvKAA", "CAaa"), ("KPvKAE", "pAB")] {
        let tablebase = tablebase(ending);
        for _ in 0..400 {
            let position = scattered(letters, &mut random);
            let verdict = tablebase.verdict(&position);
            let best = tablebase
                .rated_moves(&position)
                .first()
                .map(|best| best.verdict);
            assert_eq!(verdict, best.unwrap_or(Verdict::Loss(0)), "{position}");

            let found = shortest_mate(&position, Attack::AnyMove, 3, &Budget::default());
            match found.finding {
                Finding::Mate(line) => assert_eq!(verdict, Verdict::Win(line.len() as u32)),
                Finding::NoMate => assert_ne!(verdict.value(), Value::Win, "{position}"),
                Finding::Stopped { .. } => assert!(verdict < Verdict::Win(5), "{position}"),
            }
        }
    }
}

fn mates_by_checks(position: &Position, moves: usize) -> bool {
    let wins = |after: Position| {
        let mut replies = after.legal_moves().into_iter();
        after.is_in_check() && replies.all(|reply| mates_by_checks(&after.after(reply), moves - 1))
    };
    moves > 0
        && position
            .legal_moves()
            .into_iter()
            .any(|chosen| wins(position.after(chosen)))
}

#[test]
fn a_mate_by_checks_is_as_short_as_brute_force_finds() {
    let mut random = Random::new(3);
    let mut mates = 0;
    for _ in 0..200 {
        let position = scattered("RCNPaabn", &mut random);
        let shortest = (1..=3).find(|moves| mates_by_checks(&position, *moves));
        match shortest_mate(&position, Attack::ChecksOnly, 3, &Budget::default()).finding {
            Finding::Mate(line) => {
                assert_eq!(Some(line.len().div_ceil(2)), shortest);
                let end = line
                    .into_iter()
                    .fold(position, |at, chosen| at.after(chosen));
                assert!(!end.has_move());
                mates += 1;
            }
            Finding::NoMate | Finding::Stopped { .. } => assert_eq!(shortest, None),
        }
    }
    assert!(mates > 5);
}

#[test]
fn the_engine_sees_a_recapture_and_plays_an_ending_perfectly() {
    let budget = Budget {
        time: Some(std::time::Duration::from_secs(600)),
        ..Budget::default()
    };
    let mut shallow = Player {
        depth_limit: Some(1),
        ..Player::default()
    };
    let defended_pawn = game("r2k5/9/9/p8/9/9/9/9/9/R3K4 w");
    let chosen = shallow.choose(&defended_pawn, &budget).unwrap().chosen;
    assert_ne!(chosen.unwrap().to_string(), "a0a6");

    let mut ending = Classic::HorseAndAdvisor.game();
    let plies = Player::default().choose(&ending, &budget).unwrap().plies;
    while let Some(chosen) = Player::default().choose(&ending, &budget).unwrap().chosen {
        ending.play(chosen);
    }
    assert_eq!(ending.outcome(), Some(Outcome::Win(RED)));
    assert_eq!(Some(ending.played().len() as u32), plies);
}
