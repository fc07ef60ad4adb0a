//! Seeded mutations of good input, through every parser. `SEARCHLAB_FUZZ=N` runs N times as many.

use crate::budget::Budget;
use crate::course::domains::tree::TreeExercise;
use crate::course::submissions::AnswerFile;
use crate::course::{Exercise, Halt, PathExercise, Terms};
use crate::games::mnk::gomocup::Brain;
use crate::games::{BoardGame, mnk, tree::Tree};
use crate::notation::grid::batch_entries;
use crate::notation::{Named, Result, printable};
use crate::present::Format;
use crate::present::formats::{self};
use crate::present::paths::{Wording, answer, steps};
use crate::problems::graph::{Edge, Form, GraphDescription, ReadOptions};
use crate::problems::maze::scenario;
use crate::problems::sudoku::Sudoku;
use crate::problems::{Maze, puzzle};
use crate::random::Random;
use crate::search::{Algorithm, Cost};
use crate::session::domains::graph::GraphDomain;
use crate::session::domains::klotski::KlotskiDomain;
use crate::session::domains::maze::MazeDomain;
use crate::session::domains::puzzle::PuzzleDomain;
use crate::session::paths::{Domain, Method, Recording, Request, SearchTask};
use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};

#[rustfmt::skip]
const SCRAPS: [&str; 44] = [
    "\n", "\r\n", " ", "\t", ",", ";", "/", "\"", "'", "\\", "#", "%%", "[", "]", "(", ")", "{",
    "}", "->", "--", "=", ":", "-", ".", "0", "1", "9", "x", "S", "G", "é", "北", "１",
    "\u{1b}[31m", "\u{feff}", "\u{301}", "99999999999999999999", "1e400", "nan", "-0", "sep=",
    "<", "|", "0x0",
];

/// Words that mean something to a reader of graphs.
#[rustfmt::skip]
const KEYWORDS: [&str; 22] = [
    "start", "goal", "h", "H", "nodes", "END", "digraph", "graph", "to", "cost", "undirected",
    "as", "start_state:", "\"\"\"", "h(S)", "“", "”", "＂", "①", "//", "<graphml", "p sp 1 1",
];

const EXAMPLES: [&str; 2] = [
    include_str!("../tests/cli/reading/graphs.txt"),
    include_str!("../tests/cli/reading/boards.txt"),
];

pub(crate) fn rounds(usual: u64) -> u64 {
    usual * std::env::var("SEARCHLAB_FUZZ").map_or(1, |factor| factor.parse().unwrap())
}

/// The inputs that the examples of reading give to a command.
fn examples(command: &str) -> Vec<&'static str> {
    let mut inputs = Vec::new();
    for example in EXAMPLES.iter().flat_map(|file| file.split("\n$ ")) {
        let (arguments, rest) = example.split_once('\n').unwrap();
        if arguments.starts_with(command)
            && let Some((input, _)) = rest.split_once("\n=> ")
        {
            inputs.push(input);
        }
    }
    assert!(!inputs.is_empty());
    inputs
}

/// A few short stretches are doubled, dropped, or replaced by scraps.
fn mutated(sample: &str, random: &mut Random) -> String {
    let mut text: Vec<char> = sample.chars().collect();
    for _ in 0..random.between(1, 4) {
        let start = random.below(text.len() + 1);
        let longest = if random.chance(0.1) { 60 } else { 4 };
        let span = start..text.len().min(start + random.below(longest));
        let scrap: Vec<char> = if random.chance(0.2) {
            text[span.clone()].repeat(2)
        } else if random.chance(0.2) {
            Vec::new()
        } else {
            random.pick(&SCRAPS).unwrap().chars().collect()
        };
        text.splice(span, scrap);
    }
    String::from_iter(text)
}

/// `read` must accept the samples, and survive their mutants.
fn fuzz<T>(samples: &[&str], read: impl Fn(&str) -> Result<T>) {
    for sample in samples {
        assert_eq!(read(sample).err(), None, "{sample}");
    }
    survive(samples, read);
}

/// `read` may fail, but with a printable message and never a panic. Some mutants must pass and
/// some fail.
fn survive<T>(samples: &[&str], read: impl Fn(&str) -> Result<T>) {
    let mut random = Random::new(1);
    let mut accepted = 0;
    let mut refused = 0;
    for _ in 0..rounds(1500.max(40 * samples.len() as u64)) {
        let text = mutated(random.pick(samples).unwrap(), &mut random);
        match catch_unwind(AssertUnwindSafe(|| read(&text).err())) {
            Err(_) => panic!("a panic on {text:?}"),
            Ok(None) => accepted += 1,
            Ok(Some(error)) => {
                assert_eq!(printable(&error.to_string()), error.to_string());
                refused += 1;
            }
        }
    }
    assert!(accepted > 0 && refused > 0, "{accepted} and {refused}");
}

/// Checks that a problem's plain form reads back as itself.
fn written_back<D: Domain>(text: &str) -> Result<()> {
    let written = D::read(text, None)?.plain_form();
    let again = D::read(&written, None).map(|problem| problem.plain_form());
    assert_eq!(again, Ok(written), "{text:?}");
    Ok(())
}

/// All that a graph says, by name, since the order of its nodes is not part of it.
fn facts(graph: &GraphDescription) -> (BTreeSet<String>, Vec<String>) {
    let name = |node: usize| &graph.nodes[node].name;
    let mut nodes = BTreeSet::new();
    for (number, node) in graph.nodes.iter().enumerate() {
        nodes.insert(format!("{node:?} {}", graph.start == Some(number)));
    }
    let edge = |edge: &Edge| {
        format!(
            "{:?}",
            (name(edge.from), name(edge.to), edge.cost, edge.both_ways)
        )
    };
    (nodes, graph.edges.iter().map(edge).collect())
}

fn assert_reads_back(graph: &GraphDescription) {
    let written = graph.to_string();
    let again = GraphDescription::read(&written, ReadOptions::default());
    let again = again.map(|reading| (facts(&reading.problem), reading.notes));
    assert_eq!(again, Ok((facts(graph), Vec::new())), "{written}");
}

#[test]
fn a_graph_reads_back_the_same_whatever_its_names_hold() {
    let mut random = Random::new(1);
    let parts = [&SCRAPS[..], &KEYWORDS[..]].concat();
    for _ in 0..rounds(3000) {
        let mut graph = GraphDescription::default();
        for _ in 0..random.between(1, 5) {
            let name: String = (0..random.between(1, 3))
                .map(|_| *random.pick(&parts).unwrap())
                .collect();
            let node = graph.node(&name).unwrap();
            graph.nodes[node].is_goal = random.chance(0.4);
            graph.nodes[node].h = Cost::from_f64(random.below(3) as f64 / 3.0);
        }
        let count = graph.nodes.len();
        graph.start = Some(random.below(count)).filter(|_| random.chance(0.8));
        for _ in 0..random.below(5) {
            graph.edges.push(Edge {
                from: random.below(count),
                to: random.below(count),
                cost: Cost::from_f64(random.below(30) as f64 / 7.0),
                both_ways: random.chance(0.5),
            });
        }
        assert_reads_back(&graph);
    }
}

#[test]
fn graphs_in_every_form() {
    survive(&examples("graph"), |text| {
        // A form is insisted on now and then, whether or not the text is in it.
        let form = Form::ALL.get(text.len() % 30).copied();
        let undirected = text.len().is_multiple_of(7);
        let mut graph = GraphDescription::read(text, ReadOptions { form, undirected })?.problem;
        assert_reads_back(&graph);
        drop(graph.set_heuristic(text));
        Ok(())
    });
}

#[test]
fn boards_in_every_form() {
    survive(&examples("maze"), written_back::<MazeDomain>);
    survive(&examples("maze"), |text| Maze::read(text, Some("1W")));
    survive(&examples("puzzle"), written_back::<PuzzleDomain>);
    survive(&examples("klotski"), written_back::<KlotskiDomain>);
    survive(&examples("sudoku"), Sudoku::read);
    survive(&examples("tree"), |text| Tree::read(text, None));
    survive(&examples("game"), |text| {
        let board = mnk::Board::parse(text, None, false)?;
        for written in [board.plain_form(), board.record(None)] {
            let again = mnk::Board::parse(&written, None, false);
            assert_eq!(
                again.map(|it| it.plain_form()),
                Ok(board.plain_form()),
                "{text:?}"
            );
        }
        Ok(())
    });
}

#[test]
fn a_batch_loses_no_line_of_numbers() {
    survive(&examples("puzzle"), |text| {
        let text = crate::notation::normalize(text);
        let entries = batch_entries(&text, puzzle::Board::rows_begun_by);
        let is_numbers =
            |line: &&str| line.len() > 2 && line.bytes().all(|byte| b"0123456789 ".contains(&byte));
        for line in text.lines().map(str::trim).filter(is_numbers) {
            assert!(
                entries.iter().any(|entry| entry.text.contains(line)),
                "{text:?}"
            );
        }
        entries
            .iter()
            .try_for_each(|entry| puzzle::Boards::read(&entry.text, None).map(drop))
    });
}

/// Reads a problem, checks that its own text reads back the same, then searches and exports it.
fn searched<D: Wording>(text: &str) -> Result<()> {
    let problem = D::read(text, None)?;
    let words = |problem: &D| -> BTreeSet<String> {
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
        let mut graph = GraphDescription::parse(text)?;
        graph.start = Some(0);
        for line in text.lines() {
            drop(graph.clone().edit(line));
            drop(graph.clone().set_heuristic(line));
            drop(graph.clone().retarget(line));
        }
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
        |text| Maze::read(text, None),
    );
    fuzz(&["version 1\n0\tm.map\t3\t2\t0\t0\t2\t1\t2.4\n"], |text| {
        scenario::read(&Maze::parse("S../..G")?, text)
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

#[test]
fn xiangqi() {
    use crate::games::xiangqi::{Xiangqi, tables};

    let records = [
        "3k5/9/2P3P2/2P3P2/9/9/9/9/9/4K4 w - - 0 1 前七平八 K4+1 Pb.4",
        "[Red \"A\"]\n1. H2-E2 {good} 马８进７ (h9i7 $2) 2. N2+3! *\n",
    ];
    fuzz(&records, |text| {
        let game = Xiangqi::read(text, &())?;
        let again = Xiangqi::read(&game.record(None), &());
        assert_eq!(again.map(|it| it.to_string()), Ok(game.to_string()));
        Ok(())
    });
    fuzz(&["KRvKAAEE", "kppvk"], |text| {
        tables::Material::read(text).map(tables::Room::of)
    });
}

#[test]
fn checkers() {
    use crate::games::checkers::{Checkers, Evaluation, Weights};

    let records = [
        "W:WK10,30:B1,14-15,22,23 10x10 1-5",
        "[Black \"A\"]\n1. 11-15 {good} 22-18! (24-20 $2) 2. 15x22 1-0\n",
    ];
    fuzz(&records, |text| {
        let game = Checkers::read(text, &Evaluation::Material)?;
        let again = Checkers::read(&game.record(None), &Evaluation::Material);
        assert_eq!(again.map(|it| it.to_string()), Ok(game.to_string()));
        Ok(())
    });
    let weights = Weights::material().write("a note");
    let with_pattern = weights.replace("end", "1:oo.o..x. 5\nend");
    fuzz(&[with_pattern.as_str()], Weights::read);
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
        |text| {
            AnswerFile::read(text, Default::default())?
                .submissions(&TreeExercise::usual_questions(), &[])
        },
    );
}

#[test]
fn go_problems() {
    use crate::games::go::{Selection, read_problems};
    use crate::session::domains::go::{Request, Wanted};

    let samples = [
        "(;SZ[5]AW[ab:db][da]AB[ac:ec][ea][eb]MA[da]XR[aa:db]C[\\]](;B[ba];W[])(;B[aa]))",
        "...OX/OOOOX/XXXXX/.....",
    ];
    fuzz(&samples, |text| {
        let problem = read_problems(text, Selection::default())?.remove(0)?;
        let scene = Request::new(problem).scene()?;
        Ok(scene.study(Wanted::default(), &Budget::default().or_nodes(20)))
    });
}
