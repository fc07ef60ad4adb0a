//! Problems as students have them, from the examples in `reading/`.
//!
//! An example is a `$` line of arguments, its standard input, and `=>` lines that say what must
//! come of it. A warning that no `=> warns` line expects is a failure. `let` names a part of what
//! is shown, whose lines are joined by `; `.

use crate::run::{Folder, searchlab, with_input};
use serde_json::json;
use std::collections::{BTreeSet, HashMap};

#[derive(Default)]
struct Example<'a> {
    arguments: &'a str,
    input: String,
    outcomes: Vec<&'a str>,
}

#[test]
fn a_title_that_could_be_an_edge_gets_a_warning() {
    for text in ["Homework 2\nS A 1\nA G 2\n", "My graph\nS A\nA G\n"] {
        with_input("graph - --show", text).says("If it is a title");
    }
    let run = with_input("graph - --show", "Arad Sibiu\nSibiu Fagaras\n");
    assert_eq!(run.err, "");
}

fn check_all(text: &str) {
    let mut names = HashMap::new();
    let mut examples: Vec<Example> = Vec::new();
    for line in text.lines() {
        if let Some((name, value)) = line
            .strip_prefix("let ")
            .and_then(|it| it.split_once(" = "))
        {
            names.insert(name, value);
        } else if let Some(command) = line.strip_prefix("$ ") {
            let arguments = command.split("    #").next().unwrap();
            examples.push(Example {
                arguments,
                ..Example::default()
            });
        } else if let Some(example) = examples.last_mut() {
            match line.strip_prefix("=> ") {
                Some(outcome) => example.outcomes.push(outcome),
                None if example.outcomes.is_empty() => example.input += &format!("{line}\n"),
                None => {}
            }
        }
    }
    for example in &examples {
        check(example, &names);
    }
}

fn check(example: &Example, names: &HashMap<&str, &str>) {
    let expects = |verb: &str| example.outcomes.iter().any(|it| it.starts_with(verb));
    let option = if expects("gives") || expects("refuses") {
        "--json"
    } else {
        "--show"
    };
    let mut run = with_input(&format!("{} {option}", example.arguments), &example.input);
    let context = format!("{}\n{}{}", example.arguments, example.input, run.err);
    assert_eq!(run.err.contains("warning"), expects("warns"), "{context}");
    assert_eq!(run.status == Some(2), expects("refuses"), "{context}");
    for outcome in &example.outcomes {
        match outcome.split_once(' ').unwrap() {
            ("shows", parts) => {
                let parts = parts
                    .split("; ")
                    .map(|part| *names.get(part).unwrap_or(&part));
                let expected = parts.collect::<Vec<_>>().join("; ");
                assert_eq!(
                    run.out.trim_end().replace('\n', "; "),
                    expected,
                    "{context}"
                );
            }
            ("gives", fields) => run = run.gives(serde_json::from_str(fields).unwrap()),
            ("is", "plain") => assert_eq!(run.err, "", "{context}"),
            ("says" | "warns" | "refuses", words) => assert!(run.err.contains(words), "{context}"),
            _ => panic!("unknown outcome: {outcome}"),
        }
    }
}

#[test]
fn graphs_are_read_as_they_are_meant() {
    check_all(include_str!("reading/graphs.txt"));
}

#[test]
fn boards_are_read_as_they_are_meant() {
    check_all(include_str!("reading/boards.txt"));
}

#[test]
fn an_answer_says_how_its_problem_was_read() {
    let graph = "{'S': {'G': 2}}";
    let account = "Read 2 nodes and 1 one-way edge, from each node's list of neighbours.";
    with_input("graph - --from S --to G --json", graph).gives(json!({"read_as": account}));
    assert!(
        with_input("graph - --from S", graph)
            .out
            .starts_with(account)
    );
    with_input("graph - --from X", graph).exits(2).says(account);
    let csv = with_input("graph - --from S --format csv", graph);
    assert!(csv.err.contains(account) && !csv.out.contains(account));
    searchlab("graph 'S -> G 2' --from S --json").gives(json!({"read_as": null}));
}

#[test]
fn another_encoding_is_read_only_when_it_is_named() {
    // 北京,天津,120 in GBK.
    let table = b"\xb1\xb1\xbe\xa9,\xcc\xec\xbd\xf2,120\r\n";
    with_input("graph - --from 北京", table)
        .exits(2)
        .says("--encoding");
    with_input("graph - --from 北京 --to 天津 --encoding gbk --json", table)
        .gives(json!({"cost": 120}));
    with_input("graph - --encoding klingon", table)
        .exits(2)
        .says("unknown encoding");
}

#[test]
fn a_game_that_o_began_is_saved_and_read_again() {
    let line = "searchlab game play O../.../... --human both --save game.psq > /dev/null; \
                searchlab game best game.psq --show";
    let run = Folder::new().run_with_input(line, "b2\n");
    assert_eq!(run.out, "O..\n.X.\n...\nturn: O\n");
}

#[test]
fn a_state_graph_written_as_dot_is_read_again() {
    let line = "graph romania --space --format dot | searchlab graph - --json";
    searchlab(line).gives(json!({"cost": 418, "length": 4}));
}

/// Each way along a visible edge, with its cost, as Graphviz understands the text.
fn arcs_by_graphviz(dot: &str) -> BTreeSet<String> {
    let run = Folder::new().run_with_input("dot -Tdot_json", dot).exits(0);
    let graph: serde_json::Value = serde_json::from_str(&run.out).unwrap();
    let usual_direction = if graph["directed"] == true {
        "forward"
    } else {
        "none"
    };
    let mut arcs = BTreeSet::new();
    for edge in graph["edges"].as_array().unwrap() {
        let name = |end: &str| {
            let mut objects = graph["objects"].as_array().unwrap().iter();
            let node = objects.find(|object| object["_gvid"] == edge[end]).unwrap();
            node["name"].as_str().unwrap()
        };
        let get = |key: &str| edge[key].as_str().filter(|value| !value.is_empty());
        if get("style") == Some("invis") {
            continue;
        }
        let cost = get("weight").unwrap_or("1");
        let direction = get("dir").unwrap_or(usual_direction);
        if direction != "back" {
            arcs.insert(format!("{} {} {cost}", name("tail"), name("head")));
        }
        if direction != "forward" {
            arcs.insert(format!("{} {} {cost}", name("head"), name("tail")));
        }
    }
    arcs
}

fn our_arcs(dot: &str) -> BTreeSet<String> {
    let mut arcs = BTreeSet::new();
    for line in with_input("graph - --show", dot).exits(0).out.lines() {
        if let [from, arrow @ ("->" | "--"), to, cost] = line.split(' ').collect::<Vec<_>>()[..] {
            arcs.insert(format!("{from} {to} {cost}"));
            if arrow == "--" {
                arcs.insert(format!("{to} {from} {cost}"));
            }
        }
    }
    arcs
}

#[test]
#[ignore = "needs Graphviz"]
fn dot_means_what_it_means_to_graphviz() {
    let statements = [
        "a -> b [weight=2]",
        "b -> a [weight=3]",
        "a -> b",
        "edge [weight=5]",
        "edge [dir=back]",
        "c -> d [dir=forward]; d -> e [dir=both]; e -> f [dir=none]",
        "subgraph s { edge [weight=7]; g -> h }",
        "subgraph s { i -> a }",
        "z -> subgraph s { j }",
        "{ edge [style=invis] a -> z; b -> z [style=solid] }",
        "subgraph t { subgraph s { k } } -> {c; d} -> m:port:n",
        "n -> o [key=x, weight=4]; n -> o [key=x, weight=6]",
        "\"p\" + \"q\" -> r, u /* two heads */ [weight=8] [dir=back]",
    ];
    // Every rotation puts each statement before and after the others.
    for kind in ["digraph", "strict digraph", "graph", "strict graph"] {
        for first in 0..statements.len() {
            let mut body = statements.to_vec();
            body.rotate_left(first);
            let mut dot = format!("{kind} {{\n{}\n}}", body.join("\n"));
            if !kind.ends_with("digraph") {
                dot = dot.replace("->", "--");
            }
            assert_eq!(our_arcs(&dot), arcs_by_graphviz(&dot), "{dot}");
        }
    }
}

#[test]
fn an_input_methods_signs_are_read_as_the_keys_that_typed_them() {
    let cases = [
        (
            "graph",
            "甲-》乙 1。5\n乙——丙 2",
            "甲 -> 乙 1.5\n乙 -- 丙 2",
        ),
        ("graph", "甲——》乙 3\n乙《-》丙 2", "甲 -> 乙 3\n乙 -- 丙 2"),
        (
            "graph",
            "无向图\n甲 乙 1\n丙 乙 2",
            "甲 -- 乙 1\n丙 -- 乙 2",
        ),
        ("tree", "【【3，5】，【2，9】】", "[[3,5],[2,9]]"),
        ("csp", "甲，乙：１。。３；甲》乙", "甲,乙:1..3;甲>乙"),
    ];
    for (command, typed, plain) in cases {
        let shown = |text| with_input(&format!("{command} - --show"), text).exits(0);
        assert_eq!(shown(typed).out, shown(plain).out);
    }
    with_input("graph - --show", "《论语》-》《孟子》 2").says("《孟子》");
    searchlab("graph romania --algo astar --steps ３").exits(0);
}

#[test]
fn a_comma_in_every_cost_does_not_make_a_table() {
    with_input("graph - --show", "A B 1,5\nB C 2,25\n").says("B -> C 2.25");
    with_input("graph - --show", "A B 1,500\nB C 2,300\n").exits(2);
}
