use crate::run::{Folder, searchlab, with_input};
use rustix::process::{Pid, Signal, kill_process};
use serde_json::json;
use std::io::{BufRead, BufReader};

#[test]
fn the_classic_exercise_has_its_known_counts() {
    let moves = ["Up", "Left", "Down", "Right"];
    let counts =
        |expanded, generated| json!({"moves": moves, "expanded": expanded, "generated": generated});
    searchlab("puzzle --json --algo bfs,dfs,ucs,greedy,astar --depth-limit 5")
        .exits(0)
        .gives(json!([
            counts(25, 68),
            counts(13, 37),
            counts(25, 68),
            counts(4, 12),
            counts(4, 12)
        ]));
    for (options, expanded, generated) in [
        ("bfs", 77, 218),
        ("dfs --dfs-child last --depth-limit 5", 103, 284),
        ("ucs --ties name", 66, 178),
        ("greedy --heuristic mismatch", 6, 19),
        ("astar --heuristic mismatch", 7, 23),
    ] {
        searchlab(&format!("puzzle --json --duplicates none --algo {options}"))
            .gives(counts(expanded, generated));
    }
    let order = [
        "2 8 3/1 0 4/7 6 5",
        "2 0 3/1 8 4/7 6 5",
        "0 2 3/1 8 4/7 6 5",
        "1 2 3/0 8 4/7 6 5",
        "1 2 3/8 0 4/7 6 5",
    ];
    searchlab("puzzle --json --trace").gives(json!({"algorithm": "astar", "order": order}));
    searchlab("puzzle --json --notation tile")
        .gives(json!({"moves": ["Down", "Right", "Up", "Left"]}));
}

#[test]
fn columbias_published_counts_are_reproduced() {
    searchlab("puzzle 1,2,5,3,4,0,6,7,8 --json --course columbia --algo bfs,dfs")
        .gives(json!([{"length": 3, "expanded": 10}, {"length": 3, "expanded": 181437}]));
    searchlab("puzzle 6,1,8,4,0,2,7,3,5 --json --course columbia --algo bfs,dfs")
        .gives(json!([{"length": 20, "expanded": 54094}, {"length": 46142, "expanded": 51015}]));
}

#[test]
fn optimal_is_claimed_only_where_it_is_guaranteed() {
    searchlab("puzzle 618402735 --goal first --json --algo auto,iddfs,idastar,bidir")
        .gives(json!(vec![json!({"length": 20, "optimal": true}); 4]));
    searchlab("puzzle --json --algo astar --heuristic 'max(manhattan, 2*misplaced)'")
        .gives(json!({"h": 6, "optimal": false}));
    searchlab("puzzle --json --algo astar,human --weight 2")
        .gives(json!([{"optimal": false}, {"optimal": false}]));
    searchlab("puzzle 123456708 --json --algo astar --heuristic misplaced")
        .gives(json!({"h": 1, "optimal": true}));
}

#[test]
fn limits_and_unsolvable_boards_have_their_own_statuses() {
    searchlab("puzzle --json --algo dfs --depth-limit 3")
        .exits(3)
        .gives(json!({"status": "limit", "limit": "depth"}));
    searchlab("puzzle 867254301 --json --algo bfs --max-nodes 100")
        .exits(3)
        .gives(json!({"expanded": 100}));
    searchlab("puzzle --random --size 4x4 --seed 1 --algo bfs --max-memory 10M")
        .exits(3)
        .says("memory limit")
        .says("--max-memory");
    searchlab("puzzle 812043765").exits(1).says("'spiral'");
    searchlab("puzzle '1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0' --json --algo bfs")
        .exits(1)
        .gives(json!({"status": "unsolvable"}));
}

#[test]
fn a_board_reads_the_same_however_it_is_saved() {
    let texts = [
        "283104765",
        "2 8 3 1 X 4 7 6 5",
        "[[2, 8, 3], [1, 0, 4], [7, 6, 5]]",
        "# solvable\n3\n2 8 3 # top\n1 0 4\n7 6 5\n",
        "\u{feff}Week 1;;\r\n2;8;3\r\n1;0;4\r\n7;6;5\r\n;;\r\n",
        "２，８，３\n１，０，４\n７，６，５",
        "2\u{a0}8\t3\n1 _ 4\n\n7 6 5",
        "12 2 8 3 1 0 4 7 6 5",
        "2,8,3\n1,,4\n7,6,5",
    ];
    let reads_as_classic = |bytes: &[u8]| {
        with_input("puzzle - --goal SPIRAL --json", bytes)
            .gives(json!({"moves": ["Up", "Left", "Down", "Right"]}));
    };
    for text in texts {
        reads_as_classic(text.as_bytes());
    }
    let units = "\u{feff}2 8 3\r\n1 0 4\r\n7 6 5".encode_utf16();
    let utf16: Vec<u8> = units.flat_map(u16::to_le_bytes).collect();
    reads_as_classic(&utf16);
}

#[test]
fn a_seed_gives_the_same_board_everywhere() {
    searchlab("puzzle --random --seed 1 --json").gives(json!({"problem": "0 8 7/3 6 2/5 1 4"}));
}

#[test]
fn a_batch_answers_in_order_and_goes_on_past_a_bad_line() {
    let answers = json!([
        {"length": 31, "line": 1},
        {"status": "error", "line": 3},
        {"status": "unsolvable"},
        {"length": 1},
    ]);
    with_input(
        "puzzle --batch - --threads 2 --json",
        "867254301\n\n1 1 2 3\n213456780\n123456708\n",
    )
    .exits(2)
    .gives(answers);
}

#[test]
fn an_interrupted_batch_keeps_what_is_finished() {
    let folder = Folder::new();
    folder.write(
        "boards",
        "123456708\n0 12 9 13 15 11 10 14 3 7 2 5 4 8 6 1\n",
    );
    let line = "exec searchlab puzzle --batch boards --algo idastar --json";
    let mut child = folder.shell(line).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(lines.next().unwrap().unwrap().contains("\"length\":1"));
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert_eq!(lines.count(), 0);
}
