use super::commentary;
use super::pseudocode::Pseudocode;
use crate::budget::Budget;
use crate::notation::Named;
use crate::search::{Algorithm, Cost, Duplicates, GoalTest, Options};
use crate::session::by_hand::Playable;
use crate::session::domains::graph::GraphDomain;
use crate::session::domains::maze::MazeDomain;
use crate::session::paths::{Domain, Happening, Method, Recording, Report, Request, moments};

fn record<D: Playable>(problem: &D, algorithm: Algorithm, options: &Options) -> Report<D> {
    let recording = Recording {
        steps: 150,
        frontier: 1000,
        events: true,
        then_stop: true,
        ..Recording::default()
    };
    let request = Request::recorded(algorithm, options, recording);
    let solver = problem.solver(None).unwrap();
    solver.run(&request, &Budget::default()).unwrap()
}

fn every_mix_of_rules() -> Vec<Options> {
    let mut mixes = vec![Options {
        backward: true,
        depth_limit: Some(2),
        bound: Some(Cost::from(5)),
        ..Options::default()
    }];
    for &goal_test in GoalTest::ALL {
        for &duplicates in Duplicates::ALL {
            mixes.push(Options {
                goal_test: Some(goal_test),
                duplicates: Some(duplicates),
                ..Options::default()
            });
        }
    }
    mixes
}

#[test]
fn every_event_of_every_search_lights_a_line_and_the_lines_add_up_to_its_counts() {
    for text in ["S.3\n.#.\n..G", "S.#G"] {
        let maze = MazeDomain::read(text, None).unwrap();
        for algorithm in Method::all().filter_map(Method::traced) {
            for options in every_mix_of_rules() {
                let report = record(&maze, algorithm, &options);
                let trace = report.recorded.trace.as_ref().unwrap();
                let code = Pseudocode::of(&trace.rules);
                let moments = moments(trace, !trace.is_cut);
                let mut generated = 0;
                for moment in &moments {
                    assert!(code.lit(trace, moment).is_some(), "{options:?} {moment:?}");
                    let frontier = moment.frontier(trace);
                    match moment.happening {
                        Happening::Taken(node) => assert_eq!(frontier.front[0], node),
                        Happening::Generated(_) => generated += 1,
                        _ => {}
                    }
                }
                assert_eq!(moments.last().unwrap().done, trace.steps.len());
                if !trace.is_cut {
                    assert_eq!(generated, report.found.counts.generated);
                }
            }
        }
    }
}

#[test]
fn the_first_step_on_the_map_of_romania_reads_as_in_the_book() {
    let romania = GraphDomain::usual().task.problem;
    let report = record(&romania, Algorithm::AStar, &Options::default());
    let trace = report.recorded.trace.unwrap();
    let code = Pseudocode::of(&trace.rules);
    let mut told = Vec::new();
    for moment in moments(&trace, true).iter().skip(2).take(6) {
        let line = code.lines[code.lit(&trace, moment).unwrap()].trim();
        let why = commentary::sentence(&trace, moment, &|node| trace.state(node).to_string());
        told.push(format!("{line}: {why}"));
    }
    let expected = [
        "if node is a goal, return its path: Arad is not a goal.",
        "keep child if it is new or cheaper: Sibiu is kept, with g 140.",
        "keep child if it is new or cheaper: Timisoara is kept, with g 118.",
        "keep child if it is new or cheaper: Zerind is kept, with g 75.",
        "add the kept children to the frontier: 3 children were kept, and join the frontier.",
        "node ← the frontier's lowest f = g + h: Sibiu has the lowest f (393), so A* takes it.",
    ];
    assert_eq!(told, expected);
}
