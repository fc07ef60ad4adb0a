use super::analysis::explain;
use super::endings::{Endings, Material};
use super::patterns::{pattern_name, pattern_number};
use super::search::{Memory, best_move, deepen};
use super::training::{self, Training};
use super::weights::terms;
use super::*;
use crate::adversarial::td_leaf::Learner;
use crate::adversarial::{Game, Value};
use crate::budget::{Budget, Limit, Meter};
use crate::games::BoardGame;
use crate::notation::Result;
use crate::random::Random;

fn read(text: &str) -> Result<Checkers> {
    Checkers::read(text, &Evaluation::Shipped)
}

fn perft(position: &Position, depth: u32) -> usize {
    let moves = position.legal_moves();
    if depth == 1 {
        return moves.len();
    }
    let below = |chosen| perft(&position.after(chosen), depth - 1);
    moves.into_iter().map(below).sum()
}

fn random_games() -> impl Iterator<Item = Checkers> {
    (0..40).map(|seed| {
        let mut game = read(Checkers::START).unwrap();
        game.play_at_random(3 * seed, &mut Random::new(seed as u64));
        game
    })
}

#[test]
fn the_move_counts_are_the_published_ones() {
    let counts = [1, 2, 3, 4, 5, 6, 7].map(|depth| perft(&Position::START, depth));
    assert_eq!(counts, [7, 49, 302, 1469, 7361, 36_768, 179_740]);
}

#[test]
fn captures_follow_the_english_rules() {
    let moves = |fen| crate::text::joined(read(fen).unwrap().legal_moves(), " ");
    assert_eq!(moves("B:W26,27:B22"), "22x31");
    assert_eq!(moves("B:W26,27:BK22"), "22x31x24");
    assert_eq!(moves("B:W10:B14"), "14-17 14-18");
    let circle = "10x17x26x19x10 10x19x26x17x10";
    assert_eq!(moves("W:WK10:B14,15,22,23"), circle);
}

#[test]
fn a_record_replays_to_the_same_game() {
    for game in random_games() {
        let again = read(&game.record(Some(["a \"b\" ]", "c\\"]))).unwrap();
        assert_eq!(again.played(), game.played());
        assert_eq!(read(&game.to_string()).unwrap().position(), game.position());
    }
}

#[test]
fn a_refusal_gives_the_reason() {
    for (text, reason) in [
        ("11-15 22-18 9-13", "play 15x22"),
        ("B:W7,8,15,16:B3 3x19", "3x10x19 or 3x12x19"),
        ("B:W30:B14 14-10", "only kings go backward"),
        ("22-18", "Black's turn"),
        ("B:W3:B9", "write K3"),
        ("[GameType \"23\"]", "other rules"),
        ("11-15\n{oops", "line 2"),
    ] {
        let message = read(text).err().unwrap().to_string();
        assert!(message.contains(reason), "{message}");
    }
}

#[test]
fn the_third_repetition_is_a_draw() {
    let round = "1-5 32-28 5-1 28-32";
    assert_eq!(read(&format!("B:WK32:BK1 {round}")).unwrap().end(), None);
    let twice = read(&format!("B:WK32:BK1 {round} {round}")).unwrap();
    assert_eq!(twice.end(), Some(End::Repetition));
}

#[test]
fn a_position_that_comes_back_is_noticed() {
    assert!(!read("B:WK32:BK1 1-5 32-28 5-1").unwrap().has_repeated());
    let came_back = read("B:WK32:BK1 1-5 32-28 5-1 28-32 1-6").unwrap();
    assert!(came_back.has_repeated());
}

/// Plain minimax: whether the mover can win within so many plies.
fn wins_within(position: &Position, plies: u32) -> bool {
    let loses = |after: Position| {
        let mut replies = after.legal_moves().into_iter();
        replies.all(|reply| plies >= 3 && wins_within(&after.after(reply), plies - 2))
    };
    let mut moves = position.legal_moves().into_iter();
    moves.any(|chosen| loses(position.after(chosen)))
}

#[test]
fn the_tables_and_the_search_agree_with_minimax() {
    let mut endings = Endings::default();
    let mut meter = Meter::start(&Budget::default());
    let mut random = Random::new(1);
    let mut quick_wins = 0;
    for _ in 0..300 {
        let [a, b, c] = [(); 3].map(|()| random.between(1, 32));
        let Ok(game) = read(&format!("W:WK{a},{b}:BK{c}")) else {
            continue;
        };
        let exact = endings.solve(game.position(), &mut meter).unwrap();
        let plies = exact.plies.filter(|_| exact.value == Value::Win);
        let shortest = (1..=7).find(|plies| wins_within(game.position(), *plies));
        assert_eq!(plies.filter(|plies| *plies <= 7), shortest, "{game}");
        if shortest.is_some() {
            quick_wins += 1;
            let found = best_move(&game, &Weights::material().0, Some(16), &mut meter).unwrap();
            assert_eq!(found.value, Value::Win, "{game}");
            assert!(found.plies >= shortest, "{game}");
        }
    }
    assert!(quick_wins > 20);
}

#[test]
fn an_ending_counts_every_placement() {
    let mut meter = Meter::start(&Budget::default());
    let kings = *Material::all(2).last().unwrap();
    let totals = Endings::default().totals(kings, &mut meter).unwrap();
    assert_eq!(totals.wins + totals.draws + totals.losses, 32 * 31);
}

#[test]
fn a_value_is_the_sum_of_its_shares_and_the_same_for_either_colour() {
    for game in random_games() {
        let explanation = explain(&game);
        let shares = explanation.shares.iter();
        let named: f32 = shares.map(|share| share.amount * share.weight).sum();
        assert!((named + explanation.patterns.unwrap() - explanation.total).abs() < 0.01);
        let turned = game.evaluation.weights().value(&game.position().turned());
        assert_eq!(turned, explanation.total);
    }
}

#[test]
fn a_seed_repeats_a_training_that_beats_material() {
    let budget = Budget::default();
    let train = |games| {
        let rules = Training {
            depth: 2,
            has_patterns: false,
        };
        let mut learner = Learner::new(rules, 1);
        while learner.games < games {
            learner.play_and_learn(&budget).unwrap();
        }
        learner.learned()
    };
    assert_eq!(train(3), train(3));
    let weights = train(100);
    assert!(weights.of(Feature::Men) > 0.0);
    assert!(training::test(&weights, 4, &budget).unwrap().score() > 0.5);
}

#[test]
fn weights_are_read_back_and_a_damaged_file_is_refused_by_line() {
    let shipped = Evaluation::Shipped.weights();
    assert!(Weights::read(&shipped.write("a note")).unwrap() == *shipped);
    let text = Weights::material().write("a note");
    for (old, new, fault) in [
        ("weights 2", "weights 3", "line 1: this release"),
        ("men 100.00", "men NaN", "line 3: 'NaN'"),
        (
            "kings 150.00",
            "men 1",
            "line 4: 'men' has a weight already",
        ),
        ("kings 150.00", "9:oooooooo 1", "line 4: write a pattern"),
        ("kings 150.00", "king-man:1,33 1", "line 4: write a pattern"),
        (
            "kings 150.00",
            "balance:13,0,1,0 1",
            "line 4: write a pattern",
        ),
        ("kings 150.00", "", "line 19: 'kings' has no weight"),
        ("end\n", "", "line 18: the file stops here"),
    ] {
        let message = Weights::read(&text.replacen(old, new, 1)).unwrap_err();
        assert!(message.to_string().starts_with(fault), "{message}");
    }
}

#[test]
fn weights_of_version_1_mean_what_they_did() {
    let named = Weights::material().write("a note");
    let text = named.replace("weights 2", "weights 1");
    let weights = Weights::read(&text.replace("end\n", "1:o..o...x 7\nend\n")).unwrap();
    assert_eq!(weights.value(read("B:W14:B1,6").unwrap().position()), 107.0);
}

#[test]
fn a_pattern_is_named_after_what_is_on_the_board() {
    let game = read("B:W14,K20:B1,6,K27").unwrap();
    let mut names = Vec::new();
    for term in &terms(game.position(), true)[features::NAMED..] {
        let number = term.index - features::NAMED;
        let name = pattern_name(number);
        let (kind, looks) = name.split_once(':').unwrap();
        assert_eq!(pattern_number(kind, looks), Some(number));
        names.push(format!("{:+} {name}", term.value));
    }
    for expected in [
        "+1 1:o..o...x",
        "+1 6:o....o..",
        "+1 7:.....x..",
        "+1 king-man:27,14",
        "-1 king-man:13,32",
        "+1 king-king:27,20",
        "+1 balance:3,1,2,1",
        "-1 balance:2,1,3,1",
    ] {
        assert!(names.iter().any(|name| name == expected), "{names:?}");
    }
}

#[test]
fn no_weight_is_printed_as_minus_zero() {
    let printed = [-0.0, -0.4, -0.5, -0.6].map(|it| format!("{:.0}", unsigned_if_zero(it, 0)));
    assert_eq!(printed, ["0", "0", "0", "-1"]);
    let text = Weights(vec![-0.004; features::NAMED]).write("a note");
    assert!(text.contains("men 0.00"), "{text}");
}

#[test]
fn a_training_stops_at_its_nodes_or_its_memory_and_keeps_whole_games() {
    let learner = Learner::new(
        Training {
            depth: 2,
            has_patterns: false,
        },
        1,
    );
    let mut limited = learner.clone();
    let nodes = Budget {
        nodes: Some(40_000),
        ..Budget::default()
    };
    let stop = (0..100).find_map(|_| limited.play_and_learn(&nodes).err());
    assert_eq!(stop, Some(Limit::Nodes));
    assert!(limited.games > 0);
    let mut free = learner;
    while free.games < limited.games {
        free.play_and_learn(&Budget::default()).unwrap();
    }
    assert_eq!(free.learned(), limited.learned());
    let memory = Budget {
        memory: 500,
        ..Budget::default()
    };
    assert_eq!(free.play_and_learn(&memory), Err(Limit::Memory));
}

#[test]
fn the_memory_of_earlier_moves_saves_nodes() {
    let mut meter = Meter::start(&Budget::default());
    let Weights(weights) = Evaluation::Shipped.weights();
    let depth = Some(8);
    let mut memory = Memory::new(depth, &meter);
    let mut game = read(Checkers::START).unwrap();
    let (mut remembering, mut forgetting) = (0, 0);
    for _ in 0..10 {
        let choice = deepen(&game, weights, depth, &mut memory, &mut meter).unwrap();
        remembering += choice.nodes;
        forgetting += best_move(&game, weights, depth, &mut meter).unwrap().nodes;
        game.try_play(choice.chosen.unwrap()).unwrap();
    }
    assert!(remembering < forgetting, "{remembering} {forgetting}");
}

/// Three kings and one that wander, with no capture, until few of the forty moves are left.
fn late_game(plies: usize, random: &mut Random) -> Option<Checkers> {
    let mut game = read("B:WK32:BK1,K2,K3").unwrap();
    for _ in 0..plies {
        let mut moves = game.legal_moves();
        moves.retain(|chosen| game.position().after(*chosen).capturers() == 0);
        game.play(*random.pick(&moves)?);
    }
    game.outcome().is_none().then_some(game)
}

/// Plain minimax under all the rules: whether Black can win within so many plies.
fn black_wins(game: &mut Checkers, plies: u32) -> bool {
    if let Some(end) = game.end() {
        return end == End::NoMove && game.position().mover == squares::WHITE;
    }
    let is_blacks_turn = game.position().mover == squares::BLACK;
    let mut moves = game.legal_moves().into_iter();
    let wins_after = |chosen| {
        game.play(chosen);
        let wins = black_wins(game, plies - 1);
        game.undo();
        wins
    };
    match (plies, is_blacks_turn) {
        (0, _) => false,
        (_, true) => moves.any(wins_after),
        (_, false) => moves.all(wins_after),
    }
}

#[test]
fn a_win_that_is_claimed_late_in_the_forty_moves_can_be_forced() {
    let mut meter = Meter::start(&Budget::default());
    let Weights(weights) = Evaluation::Shipped.weights();
    let mut random = Random::new(1);
    let depth = Some(8);
    let mut claims = 0;
    for plies in [74, 76].repeat(300) {
        let Some(mut game) = late_game(plies, &mut random) else {
            continue;
        };
        let mut memory = Memory::new(depth, &meter);
        let with_time = read(&game.to_string()).unwrap();
        deepen(&with_time, weights, depth, &mut memory, &mut meter).unwrap();
        let choice = deepen(&game, weights, depth, &mut memory, &mut meter).unwrap();
        if choice.value == Value::Win {
            claims += 1;
            assert!(black_wins(&mut game, choice.plies.unwrap()), "{game}");
        }
    }
    assert!(claims > 10, "{claims}");
}
