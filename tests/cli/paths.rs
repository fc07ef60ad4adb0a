use crate::run::{Folder, searchlab, with_input};
use serde_json::json;

const ENDS: &str = "start: S\ngoal: G\n";

#[test]
fn romania_has_the_textbooks_costs_and_counts() {
    searchlab("graph romania --json --algo astar,ucs,greedy").gives(json!([
        {"cost": 418, "expanded": 5},
        {"cost": 418, "expanded": 12},
        {"cost": 450, "expanded": 3},
    ]));
    let answer = searchlab("graph romania --json --steps 1").object();
    let steps = answer["steps"].as_array().unwrap();
    assert_eq!(steps.len(), 1);
    let sibiu = json!({"state": "Sibiu", "g": 140, "h": 253, "f": 393});
    assert_eq!(steps[0]["frontier"][0], sibiu);
}

#[test]
fn one_graph_has_each_courses_own_answer() {
    let graph = format!(
        "{ENDS}S -> B 1\nS -> A 1\nS -> C 2\nA -> C 1\nB -> C 1\nB -> D 2\nC -> G 2\nD -> G 1\n"
    );
    let letters = |text: &str| text.chars().map(String::from).collect::<Vec<_>>();
    for (course, path, order) in [
        ("aima3", "SCG", "SBACDG"),
        ("cs188", "SCG", "SBACDG"),
        ("poole", "SBDG", "SBACCCDG"),
        ("mit", "SACG", "SABCCCDG"),
    ] {
        with_input(
            &format!("graph - --json --algo ucs --trace --course {course}"),
            &graph,
        )
        .gives(json!({"path": letters(path), "order": letters(order)}));
    }
}

#[test]
fn awkward_graphs_get_right_answers() {
    let inconsistent = format!("{ENDS}h: A=5\nS -> A 1\nS -> B 4\nA -> B 1\nB -> G 5\n");
    with_input("graph - --json --algo astar", &inconsistent)
        .gives(json!({"cost": 7, "optimal": true}));
    with_input(
        "graph - --json --algo astar --duplicates closed",
        &inconsistent,
    )
    .gives(json!({"cost": 9, "optimal": false}));
    with_input(
        "graph - --json --algo iddfs",
        format!("{ENDS}S -> A 0\nA -> S 0\nG -> A 1\n"),
    )
    .exits(1)
    .gives(json!({"status": "unsolvable"}));
    with_input(
        "graph - --json --algo bfs --backward --trace",
        format!("{ENDS}S -> B\nS -> A\nA -> G\n"),
    )
    .gives(json!({"path": ["S", "A", "G"], "order": ["G", "A", "S"]}));
    with_input(
        "graph - --json --from a --algo bfs --trace",
        "a -> b\na -> c\nb -> e\n",
    )
    .exits(0)
    .gives(json!({"status": "traversed", "order": ["a", "b", "c", "e"]}));
    searchlab("graph romania --json --to Arad").gives(json!({"length": 0, "path": ["Arad"]}));
    searchlab("graph romania --algo astar --backward")
        .exits(2)
        .says("heuristic toward the start");
}

#[test]
fn every_graph_format_is_read() {
    let files = [
        "\u{feff}From,To,Cost\r\nS,北京,1.5\r\n北京,Iași,2\r\n,,\r\n",
        "Roads of week 3;;\n\nFROM;TO;Cost (km)\nS;北京;1,5\n北京;Iași;2\n",
        "digraph { rankdir=LR; S->{A 北京} [weight=1.5]; \
         A->Iași [label=\"5\"]; 北京->Iași [weight=2] // cheap\n}",
        "graph: \"\"\"\nstart_state: S\ngoal_states: Iași\nS 0 北京 1.5\n北京 0 Iași 2.0\n\"\"\"\n",
        "# roads\nS 北京 1.5\nIași -- 北京 2",
    ];
    for file in files {
        with_input("graph - --json --from S --to Iași", file)
            .gives(json!({"cost": 3.5, "path": ["S", "北京", "Iași"]}));
    }
}

#[test]
fn values_of_h_are_read_from_a_list_or_a_table() {
    for h in [
        "Sibiu=7,Arad=2.5",
        "Arad 2.5\nSibiu 7",
        "Week 1;;\nnote;h (km);Node\nx;2,5;Arad\n;7;Sibiu\n",
    ] {
        with_input("graph romania --heuristic - --json", h).gives(json!({"h": 2.5}));
    }
    with_input("graph romania --heuristic -", "")
        .exits(2)
        .says("no values");
}

#[test]
fn mazes_are_searched_by_their_rules_in_every_format() {
    let order = json!([
        [0, 0],
        [0, 1],
        [0, 2],
        [1, 2],
        [1, 3],
        [1, 4],
        [0, 4],
        [2, 4]
    ]);
    with_input("maze - --json --algo dfs --trace", "S..#.\n.#9..\n...#G\n")
        .gives(json!({"order": order, "cost": 14}));
    with_input("maze - --json --diagonal no-corners", "S#\n.G\n").gives(json!({"cost": 2}));
    with_input("maze - --json --diagonal always", "S#\n.G\n").gives(json!({"length": 1}));
    with_input("maze - --json", "%%%%%\r\n%P% %\r\n%  .%\r\n%%%%%\r\n")
        .gives(json!({"moves": ["Down", "Right", "Right"]}));
    let folder = Folder::new();
    let scenarios = "version 1\n\
                     0\tm.map\t3\t2\t0\t0\t2\t0\t4\n\
                     0\tm.map\t3\t2\t0\t1\t1\t1\t1\n";
    folder.write("m.scen", scenarios);
    let map = "type octile\nheight 2\nwidth 3\nmap\n.T.\n...\n";
    folder
        .run_with_input("searchlab maze - --scen m.scen --json", map)
        .gives(json!([{"cost": 4}, {"cost": 1}]));
    for size in ["1x2", "2x2", "6x9", "9x6", "20x20"] {
        searchlab(&format!("maze --random --size {size} --seed 5")).exits(0);
    }
}

#[test]
fn the_riddles_have_their_known_answers() {
    searchlab("riddle farmer --json --all-solutions --space")
        .gives(json!({"length": 7, "solutions": 2, "states": 10}));
    searchlab("riddle monkey --json")
        .gives(json!({"moves": ["goto(b)", "pushbox(c)", "climbbox", "grasp"]}));
    searchlab("riddle missionaries --json --all-solutions")
        .gives(json!({"length": 11, "solutions": 4}));
    searchlab("riddle missionaries --missionaries 4 --cannibals 4").exits(1);
    searchlab("riddle jugs --json").gives(json!({"length": 6}));
}

#[test]
fn klotski_has_its_known_lengths() {
    searchlab("klotski 横刀立马 --json --space").gives(json!({"length": 81, "states": 25955}));
    searchlab("klotski --json --metric step --algo auto,astar")
        .gives(json!([{"length": 116}, {"length": 116}]));
    // Lopsided layouts, with and without a piece that is not its own mirror image.
    for layout in ["winding-road", "AAB./AAC./DD../E...", "AABB/AAB./.C../...."] {
        let answers = searchlab(&format!("klotski {layout} --json --algo auto,bfs"))
            .exits(0)
            .objects();
        assert_eq!(answers[0]["length"], answers[1]["length"], "{layout}");
    }
    searchlab("klotski calm-command --json").gives(json!({"length": 70}));
    searchlab("klotski BAAC/BAAC/DEGF/DEHF/I..J").exits(1);
    searchlab("klotski --algo bidir")
        .exits(2)
        .says("explicit goal");
}
