mod brute_force;
mod reading;

use super::lessons::LESSONS;
use super::*;
use crate::budget::{Budget, Limit, Meter};
use crate::grid::Grid;
use crate::notation::Named;
use crate::random::Random;
use Colour::{Black, White};
use Verdict::{Alive, Dead, Ko};

fn problem(text: &str) -> Problem {
    read_problems(text, Selection::default())
        .unwrap()
        .remove(0)
        .unwrap()
}

fn meter() -> Meter {
    Meter::start(&Budget::default())
}

fn judge(method: Method, fight: &Fight) -> Judge {
    Judge::new(method, &fight.terms, &fight.start)
}

fn verdict(method: Method, fight: &Fight) -> Verdict {
    judge(method, fight)
        .verdict(&fight.start, &mut meter())
        .unwrap()
}

/// The verdict, and the moves that keep it.
fn solve(problem: &Problem) -> (Verdict, String) {
    let fight = problem.fight().unwrap();
    let mut judge = judge(Method::Auto, &fight);
    let assessment = judge.assess(&fight.start, &mut meter()).unwrap();
    let mut right = judge.rate_moves(&fight.start, &mut meter()).unwrap();
    right.retain(|rated| rated.verdict == assessment.verdict);
    assert!(
        right
            .iter()
            .any(|rated| Some(rated.chosen) == assessment.best)
    );
    let names = right
        .iter()
        .map(|rated| points::move_name(fight.start.board.grid, rated.chosen));
    (assessment.verdict, crate::text::joined(names, " "))
}

/// A corner of `inside`, filled at random, behind a wall of Black's that cannot be captured.
fn random_fight(inside: Grid, empty_share: f64, random: &mut Random) -> Fight {
    let grid = Grid::new(inside.rows + 2, inside.columns + 2);
    loop {
        let mut board = Board::empty(grid);
        let mut region = Vec::new();
        for point in board.points() {
            let (row, column) = grid.place(point);
            if row < inside.rows && column < inside.columns {
                region.push(point);
                let colour = if random.chance(0.8) { White } else { Black };
                board.stones[point] = (!random.chance(empty_share)).then_some(colour);
            } else if row <= inside.rows && column <= inside.columns {
                board.stones[point] = Some(Black);
            }
        }
        let white: Vec<Point> = board
            .points()
            .filter(|point| board.stones[*point] == Some(White))
            .collect();
        let mut problem = Problem::new(board, *random.pick(Colour::ALL).unwrap());
        problem.target = random.pick(&white).copied();
        problem.region = Some(Region::Points(region));
        problem.escape = random.chance(0.3).then(|| random.between(3, 4));
        if let (Some(_), Ok(fight)) = (problem.target, problem.fight()) {
            return fight;
        }
    }
}

#[test]
fn the_lessons_have_the_answers_that_go_books_give() {
    let answers = [
        (Dead, "C7"),
        (Dead, "F5"),
        (Dead, "E5"),
        (Dead, "D7"),
        (Alive, "A7"),
        (Dead, "A7 B7 A6 B6 pass"),
        (Dead, "D7"),
        (Dead, "B7"),
        (Dead, "D6"),
        (Dead, "B6"),
        (Alive, "pass"),
        (Ko, "B7"),
    ];
    for (lesson, (verdict, moves)) in LESSONS.iter().zip(answers) {
        assert_eq!(
            solve(&lesson.problem()),
            (verdict, moves.into()),
            "{}",
            lesson.name
        );
    }
    // Five on the second line from the corner live or die by the first move.
    let mut hane = problem("hane");
    assert_eq!(solve(&hane).0, Dead);
    hane.start.turn = White;
    assert_eq!(solve(&hane).0, Alive);
}

#[test]
fn straight_four_lives_and_bent_four_in_the_corner_is_a_ko() {
    assert_eq!(
        solve(&problem("O....OX./OOOOOOX./XXXXXXX./......../........")).0,
        Alive
    );
    assert_eq!(solve(&problem("...OX./.OOOX./OOXXX./XXX.../......")).0, Ko);
}

#[test]
fn a_ladder_crosses_the_whole_board_unless_a_stone_breaks_it() {
    let ladder = "(;SZ[19]AB[cp][dq][eq]AW[dp]MA[dp])";
    assert_eq!(
        verdict(Method::Auto, &problem(ladder).fight().unwrap()),
        Dead
    );
    let broken = ladder.replace("AW[dp]", "AW[dp][pd]");
    assert_eq!(
        verdict(Method::Auto, &problem(&broken).fight().unwrap()),
        Alive
    );
}

#[test]
fn the_tuned_solver_agrees_with_a_fixed_point_over_every_position() {
    let mut random = Random::new(1);
    let mut verdicts = Vec::new();
    let mut fights =
        Vec::from(["ko", "seki", "snapback"].map(|name| problem(name).fight().unwrap()));
    fights.extend(
        (0..crate::fuzz::rounds(30)).map(|_| random_fight(Grid::new(2, 4), 0.55, &mut random)),
    );
    for fight in fights {
        // One judge for them all, so that what it stores on one path is used on another.
        let mut judge = judge(Method::Auto, &fight);
        for (position, truth) in brute_force::verdicts(&fight) {
            assert_eq!(
                judge.verdict(&position, &mut meter()),
                Ok(truth),
                "{fight:?} {position:?}"
            );
            verdicts.push(truth);
        }
    }
    assert!(
        Verdict::ALL
            .iter()
            .all(|verdict| verdicts.contains(verdict))
    );
}

#[test]
fn the_textbook_searches_agree_with_the_tuned_solver() {
    let mut random = Random::new(2);
    let budget = Budget::default().or_nodes(1000);
    let mut compared = 0;
    for _ in 0..40 {
        let fight = random_fight(Grid::new(2, 4), 0.4, &mut random);
        for method in [Method::AndOr, Method::ProofNumber] {
            match judge(method, &fight).verdict(&fight.start, &mut Meter::start(&budget)) {
                Ok(found) => {
                    assert_eq!(found, verdict(Method::Auto, &fight), "{fight:?}");
                    compared += 1;
                }
                Err(limit) => assert_eq!(limit, Limit::Nodes),
            }
        }
    }
    assert!(compared > 40, "{compared}");
}

#[test]
fn turning_the_board_or_swapping_the_colours_changes_no_verdict() {
    let mut random = Random::new(3);
    for _ in 0..20 {
        let fight = random_fight(Grid::new(4, 4), 0.45, &mut random);
        let truth = verdict(Method::Auto, &fight);
        for image in fight.start.board.grid.symmetries() {
            let swaps = random.chance(0.5);
            let recolour = |colour: Colour| if swaps { colour.other() } else { colour };
            let mut turned = fight.clone();
            for (point, &to) in image.iter().enumerate() {
                turned.start.board.stones[to] = fight.start.board.stones[point].map(recolour);
                turned.terms.region[to] = fight.terms.region[point];
            }
            turned.start.turn = recolour(fight.start.turn);
            turned.terms.defender = recolour(fight.terms.defender);
            turned.terms.target = image[fight.terms.target];
            assert_eq!(verdict(Method::Auto, &turned), truth, "{turned:?}");
        }
    }
}

#[test]
fn a_proof_replays_and_answers_every_defence() {
    let fight = problem("bulky-five").fight().unwrap();
    let proof = Proof::new(
        &mut judge(Method::Auto, &fight),
        &fight.start,
        Dead,
        1000,
        &mut meter(),
    )
    .unwrap();
    assert!(proof.is_whole() && proof.winner == Black);
    for (index, node) in proof
        .nodes
        .iter()
        .enumerate()
        .filter(|(_, node)| node.leaf.is_none())
    {
        let moves = if proof.is_or_node(index) {
            1
        } else {
            fight.terms.moves(&node.position).len()
        };
        assert_eq!(node.children.len() + node.hopeless_moves, moves);
        for child in node.children.iter().map(|child| &proof.nodes[*child]) {
            let replayed = fight.terms.play(&node.position, child.reached_by.unwrap());
            assert_eq!(replayed.as_ref(), Ok(&child.position));
        }
    }
}
