//! Seeded mutations of good input, through every parser. `SEARCHLAB_FUZZ=N` runs N times as many.

use crate::budget::Budget;
use crate::course::domains::tree::TreeExercise;
use crate::course::submissions::AnswerFile;
use crate::course::{Exercise, Halt, PathExercise, Terms};
use crate::games::mnk::gomocup::Brain;
use crate::games::{BoardGame, mnk, tree::Tree};
use crate::notation::{Named, Result, printable};
use crate::present::Format;
use crate::present::formats::{self};
use crate::present::paths::{Wording, answer, steps};
use crate::problems::Maze;
use crate::problems::maze::scenario;
use crate::problems::sudoku::Sudoku;
use crate::random::Random;
use crate::search::Algorithm;
use crate::session::domains::graph::GraphDomain;
use crate::session::domains::klotski::KlotskiDomain;
use crate::session::domains::maze::MazeDomain;
use crate::session::domains::puzzle::PuzzleDomain;
use crate::session::paths::{Domain, Method, Recording, Request, SearchTask};

#[rustfmt::skip]
const SCRAPS: [&str; 44] = [
    "\n", "\r\n", " ", "\t", ",", ";", "/", "\"", "'", "\\", "#", "%%", "[", "]", "(", ")", "{", "}", "->", "--", "=", ":", "-", ".", "0", "1", "9", "x", "S", "G", "é", "北", "１",
    "\u{1b}[31m", "\u{feff}", "\u{301}", "99999999999999999999", "1e400", "nan", "-0", "sep=", "<", "|", "0x0",
];

pub(crate) fn rounds(usual: u64) -> u64 {
    usual * std::env::var("SEARCHLAB_FUZZ").map_or(1, |factor| factor.parse().unwrap())
}

/// `read` may fail, but with a printable message and never a panic. Some mutants must pass and some fail.
fn fuzz<T>(samples: &[&str], read: impl Fn(&str) -> Result<T>) {
    let (mut random, mut outcomes) = (Random::new(1), [0; 2]);
    samples
        .iter()
        .for_each(|sample| assert_eq!(read(sample).err(), None, "{sample}"));
    for _ in 0..rounds(1500) {
        let mut text: Vec<char> = random.pick(samples).unwrap().chars().collect();
        for _ in 0..random.between(1, 4) {
            let at = random.below(text.len() + 1);
            let span = at..(at + random.below(if random.clone().chance(0.1) { 60 } else { 4 }))
                .min(text.len());
            let scrap: Vec<char> = if random.chance(0.2) {
                text[span.clone()].repeat(2)
            } else {
                SCRAPS
                    .get(random.below(55))
                    .unwrap_or(&"")
                    .chars()
                    .collect()
            };
            text.splice(span, scrap);
        }
        let text = String::from_iter(text);
        let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| read(&text).err()))
            .unwrap_or_else(|_| panic!("a panic on {text:?}"));
        outcome
            .iter()
            .map(ToString::to_string)
            .for_each(|message| assert_eq!(printable(&message), message));
        outcomes[usize::from(outcome.is_some())] += 1;
    }
    assert!(outcomes[0] > 0 && outcomes[1] > 0, "{outcomes:?}");
}

/// Reads a problem, checks that its own text reads back the same, then searches and exports it.
fn searched<D: Wording>(text: &str) -> Result<()> {
    let problem = D::read(text, None)?;
    let words = |problem: &D| -> std::collections::BTreeSet<String> {
        let written = problem.write();
        written.split([' ', ',', '\n']).map(String::from).collect()
    };
    let again = D::read(&problem.write(), None);
    assert_eq!(again.map(|it| words(&it)), Ok(words(&problem)), "{text:?}");
    let recording = Recording {
        order: true,
        steps: 3,
        frontier: 3,
        ..Recording::default()
    };
    let request = Request::recorded(Algorithm::AStar, &Default::default(), recording);
    let budget = Budget::default().or_nodes(20);
    let report = problem.solver(None)?.run(&request, &budget)?;
    let mut document = answer::answer(&problem, &report);
    if let Some(trace) = &report.recorded.trace {
        document.extend(steps::document(&report, trace, 3));
    }
    for written in Format::ALL
        .iter()
        .filter_map(|format| formats::render(&document, *format, 40).ok())
    {
        assert_eq!(printable(&written), written);
    }
    Ok(())
}

#[test]
fn puzzles() {
    fuzz(
        &[
            "2 8 3/1 0 4/7 6 5",
            "283104765",
            "3\n1,2,3 # top\n4,_,5\n7,8,6",
            "[[1,2],[3,0]]",
            "2x3\n1 2 3 4 0 5",
            "1x4\n1 2 0 3",
            "1/0/2",
        ],
        searched::<PuzzleDomain>,
    );
}

#[test]
fn graphs() {
    let samples = [
        "start: S\ngoal: G\nh: S=6 A=2.5\nS -> A 2\nA -- G 3\n\"B c\" G 9",
        "start: a\nfrom,to,cost\na,b,1.5\n\"b\",c,2\n",
        "digraph x { start=S; S [h=1]; S->{A B} [label=\"5\"]; /* c */ A->G [weight=2] // d\n}",
        "graph: \"\"\"\nstart_state: S\ngoal_states: G\nS 0 A 2.0\nA 0 G 1.0\n\"\"\"\nheuristic: \"\"\"\nS 1.0\n\"\"\"",
    ];
    fuzz(&samples, |text| {
        let mut graph = crate::problems::graph::GraphDescription::parse(text, false)?;
        graph.start = Some(0);
        text.lines().for_each(|line| {
            drop((
                graph.clone().edit(line),
                graph.clone().set_heuristic(line),
                graph.clone().retarget(line),
            ))
        });
        searched::<GraphDomain>(&graph.to_string())
    });
}

#[test]
fn mazes() {
    fuzz(
        &["S..#.\n.#9..\n...#G\n", "%%%%%\n%P .%\n%%%%%", "S,,#\n,2,G"],
        searched::<MazeDomain>,
    );
    fuzz(
        &["type octile\nheight 2\nwidth 3\nmap\n..T\n...\n"],
        Maze::read,
    );
    fuzz(&["version 1\n0\tm.map\t3\t2\t0\t0\t2\t1\t2.4\n"], |text| {
        scenario::read(&Maze::read("S../..G")?, text)
    });
}

#[test]
fn klotski_sudoku_trees_and_heuristics() {
    fuzz(
        &["BAAC/BAAC/DFFE/DGHE/I..J", "A A\nA A\n. .\n"],
        searched::<KlotskiDomain>,
    );
    let grid = Sudoku::generate(30, &mut Random::new(1));
    fuzz(&[&grid.to_string(), &grid.drawn()], |text| {
        Ok(Sudoku::parse(text)?.solve(Default::default(), &Budget::default(), &mut |_| ()))
    });
    fuzz(&[Tree::CLASSIC, "((3 -1.5) (2 (4)))", "1 2 3 4"], |text| {
        formats::render(
            &crate::present::domains::tree::document(&crate::games::tree::Analysis::new(
                Tree::parse(text, Some(2))?,
                Default::default(),
            )),
            Format::Text,
            60,
        )
    });
    fuzz(
        &["max(manhattan, 2*misplaced) / 1.5 - linear-conflict"],
        |text| {
            let task = SearchTask::new(PuzzleDomain::read("1 2/0 3", None)?);
            let task = task.with(&[("heuristic".into(), text.into())])?;
            let request = Request::new(Method::Search(Algorithm::IdaStar), &task.options);
            task.solver()?
                .run(&request, &Budget::default().or_nodes(50))
        },
    );
}

#[test]
fn games() {
    fuzz(
        &[
            "XO./.X./...",
            "4x5",
            "Piskvorky 9x9, 11:11, 0\n5,5,0\n6,6,10\n-1\n",
        ],
        |text| Ok(mnk::Board::parse(text, None, false)?.record(None)),
    );
    fuzz(&["(0,1)", "b2"], |text| {
        mnk::Board::parse("3x3", None, false)?
            .read_move(text, &mnk::Origin::ALL[1 - text.len() % 2])
    });
    fuzz(
        &["RECTSTART 7,6\nBEGIN\nTURN 1,1\nTAKEBACK 1,1\nBOARD\n2,2,1\n3,3,2\nDONE\nRESTART"],
        |text| {
            let mut brain = Brain::default();
            let replies: Vec<String> = ["INFO max_depth 1"]
                .into_iter()
                .chain(text.lines())
                .filter_map(|line| brain.hear(line))
                .collect();
            replies
                .iter()
                .find(|reply| reply.starts_with("ERROR"))
                .map_or(Ok(()), |reply| Err(crate::notation::Error::new(reply)))
        },
    );
}

fn fuzz_answer<E: Exercise>(problem: &str, answer: &str) {
    let terms = Terms::<E>::new(Vec::new(), Vec::new());
    let exercise = E::read(problem, &terms).unwrap();
    let question = *terms.questions.last().unwrap();
    fuzz(&[answer], |text| {
        match exercise.check(question, text, &Budget::default()) {
            Err(Halt::Refused(error)) => Err(error),
            _ => Ok(()),
        }
    });
}

#[test]
fn answers() {
    fuzz_answer::<PathExercise<GraphDomain>>("start: S\ngoal: G\nS A\nA G", "S → A, G");
    fuzz_answer::<PathExercise<MazeDomain>>("S.G", "(0,0) (0,1)");
    fuzz_answer::<PathExercise<PuzzleDomain>>("1 2/0 3", "1203; 1 2/3 0");
    fuzz_answer::<TreeExercise>("[[1,2],[0,3]]", "1 2 0");
    fuzz(
        &["Week 1\nid;name;answer\n1;Zoë;1 2\n2;\"B, C\";2\n"],
        |text| AnswerFile::read(text)?.submissions(&TreeExercise::usual_questions(), &[]),
    );
}
