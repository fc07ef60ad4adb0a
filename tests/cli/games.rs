use crate::run::{Folder, PROGRAM, searchlab, with_input};
use serde_json::json;

#[test]
fn trees_are_pruned_as_the_textbooks_show() {
    searchlab("tree --json").gives(json!({
        "value": 10,
        "best": 0,
        "leaves": [10, 6, 100, 1, 2],
        "pruned": [[0, 1, 1], [1, 1]],
        "cuts": [
            {"node": [0, 1], "alpha": 100, "beta": 10, "kind": "beta"},
            {"node": [1], "alpha": 10, "beta": 2, "kind": "alpha"},
        ],
    }));
    searchlab("tree '10 6 100 8 1 2 20 4' --branching 2 --root min --json")
        .gives(json!({"value": 4, "best": 1, "pruned": []}));
    searchlab("tree '-1 2 -3 4' --branching 2 --json").gives(json!({"value": -1}));
    searchlab("tree '((3 12 8) (2 4 6) (14 5 2))' --json")
        .gives(json!({"value": 3, "pruned": [[1, 1], [1, 2]]}));
    let uneven = "tree '[[[[5,6],[7,4,5]],[[3]]],[[[6],[6,9]],[[7]]],[[[5]],[[9,8],[6]]]]' --json";
    searchlab(uneven).gives(json!({"leaves": [5, 6, 7, 4, 3, 6, 6, 7, 5]}));
    searchlab(&format!("{uneven} --course cs188"))
        .gives(json!({"leaves": [5, 6, 7, 4, 3, 6, 6, 9, 7, 5]}));
    searchlab("tree '[[3,5],[3,1]]' --fail hard --json").gives(json!({"best": 0}));
}

#[test]
fn tic_tac_toe_has_its_known_numbers() {
    searchlab("game count --json")
        .gives(json!({"nodes": 549946, "games": 255168, "positions": 5478, "distinct": 765}));
    searchlab("game best --engine minimax --json")
        .gives(json!({"result": "draw", "nodes": 549946}));
    let answer = searchlab("game best --engine dfs --json")
        .gives(json!({"move": [1, 1]}))
        .object();
    assert_eq!(
        answer["tally"][4],
        json!({"move": [1, 1], "wins": 15648, "draws": 4608, "losses": 5616})
    );
    searchlab("game best XOX/XOO/OXX --json").gives(json!({"move": null, "result": "draw"}));
    searchlab("game best XX../O.../...O --k 3 --json").gives(json!({"move": [0, 2], "plies": 1}));
}

#[test]
fn small_boards_have_their_published_values() {
    for (board, result) in [
        ("3x4 --k 3", "win"),
        ("4x4 --k 3", "win"),
        ("4x4", "draw"),
        ("4x5", "draw"),
        ("5x5 --k 4", "draw"),
        ("5x6 --k 4", "win"),
        ("5x5", "draw"),
        ("6x6", "draw"),
    ] {
        searchlab(&format!("game solve {board} --json")).gives(json!({"result": result}));
    }
    searchlab("game solve 8x8 --max-nodes 1000 --json")
        .exits(3)
        .gives(json!({"status": "limit"}));
}

#[test]
fn the_console_game_survives_mistyped_moves() {
    let moves = b"\xff\n9,9\nz\n\n(0,0)\n0,0\na2\n0 1\nu\nc3\nb2\n0,2\n".as_slice();
    with_input("game play --human both --save game.psq", moves)
        .exits(0)
        .says("off the board")
        .says("already has an X")
        .says("X.X");
    with_input(
        "game play --human both --origin 1",
        "1,1\n2,1\n1,2\n2,2\n1,3\n",
    )
    .exits(0)
    .says("XXX")
    .says("X wins.");
    searchlab("game play --human none")
        .exits(0)
        .says("It is a draw.");
}

#[test]
fn the_protocol_keeps_x_and_y_apart_and_refuses_bad_moves() {
    let dialogue = "turn 1,1\r\nRECTSTART 12,6\r\nINFO timeout_turn 0\r\n\
                    BOARD\r\n11,5,1\r\n10,5,1\r\n9,5,1\r\n8,5,1\r\n0,0,2\r\nDONE\r\n\
                    TURN 0,0\r\nYXBOARD\r\nEND\r\nABOUT\r\n";
    let replies = with_input("gomocup", dialogue).exits(0).out;
    let first_words: Vec<&str> = replies
        .lines()
        .map(|line| line.split(' ').next().unwrap())
        .collect();
    assert_eq!(first_words, ["ERROR", "OK", "7,5", "ERROR", "UNKNOWN"]);
    let overline = "START 15\nINFO rule 1\nINFO timeout_turn 0\nBOARD\n\
                    0,0,1\n1,0,1\n2,0,1\n4,0,1\n5,0,1\n\
                    0,9,2\n1,9,2\n2,9,2\n3,9,2\nDONE\n";
    assert_eq!(with_input("gomocup", overline).out, "OK\n4,9\n");
}

#[test]
fn a_faulty_engine_loses_and_the_match_goes_on() {
    let folder = Folder::new();
    let engines = [
        ("crash", "exit 1", "crashed"),
        ("hang", "echo OK; exec sleep 60", "ran out of time"),
        (
            "cheat",
            "echo OK; while read -r line; do echo 99,99; done",
            "played illegally",
        ),
    ];
    for (name, script, fault) in engines {
        folder.write(name, &format!("#!/bin/sh\nread -r line\n{script}\n"));
        folder.run(&format!("chmod +x {name}")).exits(0);
        let line =
            format!("searchlab game match greedy ./{name} --games 2 --time-limit 0.1 --json");
        folder
            .run(&line)
            .exits(0)
            .gives(json!({"wins": 2}))
            .says(fault);
    }
}

#[test]
fn the_program_plays_a_match_as_an_external_engine() {
    let folder = Folder::new();
    std::os::unix::fs::symlink(PROGRAM, folder.path("pbrain-searchlab")).unwrap();
    let play = "searchlab game match ./pbrain-searchlab child \
                --games 2 --time-limit 0.3 --seed 1 --save out --json";
    folder.run(play).gives(json!({"wins": 2, "forfeits": []}));
    folder
        .run("searchlab game best out/game-0002.psq --json")
        .gives(json!({"move": null, "result": "loss"}));
}

#[test]
fn a_sequential_test_ends_a_match_once_it_is_clear_whatever_the_threads() {
    let play = |players: &str, more: &str| {
        let command = format!("game match {players} --board 4x4 --k 3 --seed 1 --sprt 200 {more}");
        Folder::new().run(&format!("searchlab {command}")).exits(0)
    };
    let alone = play("alphabeta:4 child", "--json").says(r#""verdict":"stronger""#);
    assert_eq!(
        play("alphabeta:4 child", "--json --threads 3").out,
        alone.out
    );
    play("child alphabeta:4", "").says("child is not 200 Elo stronger");
    play("child child", "--games 2").says("undecided");
}

#[test]
fn a_sequential_test_does_not_count_one_opening_again_and_again() {
    for (game, board) in [
        ("game", "X../.O./..."),
        ("checkers", "B:W21,22:B11,12"),
        ("xiangqi", "'3k5/9/9/9/9/9/9/9/9/R3K4 w'"),
    ] {
        let command = format!("searchlab {game} match club casual --sprt 50 --board {board}");
        Folder::new().run(&command).exits(2).says("many openings");
    }
}

#[test]
fn training_is_repeatable_and_keeps_a_file_that_exists() {
    let folder = Folder::new();
    let train = "searchlab game train --games 1 --seed 1 --json --out";
    folder.run(&format!("{train} a")).gives(json!({"games": 1}));
    folder.run(&format!("{train} b && cmp a b")).exits(0);
    folder.run(&format!("{train} a")).exits(2).says("--force");
}

#[test]
fn a_training_that_is_stopped_before_its_first_game_writes_nothing() {
    for game in ["game", "checkers"] {
        let folder = Folder::new();
        folder.write("old", "trained");
        let train = format!("searchlab {game} train --seed 1 --max-nodes 1 --force --out");
        folder.run(&format!("{train} old")).exits(3);
        folder.run(&format!("{train} new")).exits(3);
        assert_eq!(folder.run("cat old; test ! -e new").exits(0).out, "trained");
    }
}

#[test]
fn a_match_says_what_makes_its_score_mislead() {
    let play = |words: &str| Folder::new().run(&format!("searchlab game match {words} --seed 1"));
    let repeated = "began from the same position";
    play("greedy casual --games 4 --board X../.O./...").says(repeated);
    let varied = play("greedy casual --games 4 --board 4x4");
    assert!(!varied.exits(0).out.contains(repeated));
    play("casual:5 greedy --games 2 --board 4x4").says("casual has a depth of its own");
}

#[test]
fn gomocup_offers_a_swap2_opening_and_takes_the_better_side_of_one() {
    let reply = |stones: &str| {
        let dialogue = format!("START 15\nINFO max_depth 2\nSWAP2BOARD\n{stones}DONE\nEND\n");
        let replies = with_input("gomocup", dialogue).exits(0).out;
        replies.strip_prefix("OK\n").unwrap().trim_end().to_owned()
    };
    assert_eq!(reply("").split(' ').count(), 3);
    // Black has three stones together in the middle, and White two corners.
    assert_eq!(reply("7,7\n0,0\n8,7\n14,14\n8,8\n"), "SWAP");
    let as_white = reply("0,0\n7,7\n14,14\n8,7\n0,14\n");
    assert_eq!(as_white.split(',').count(), 2, "{as_white}");
    assert!(reply("7,7\n").starts_with("ERROR"));
}

#[test]
fn an_opponent_that_suggests_its_moves_is_told_to_play_them() {
    let folder = Folder::new();
    // Our own engine, with each move turned into a suggestion that waits for its PLAY.
    let engine = r#"#!/bin/sh
exec 3>&1
while read -r word rest; do
  if [ "$word" = PLAY ]; then echo "$rest" >&3; else echo "$word $rest"; fi
done | searchlab gomocup --max-nodes 100 | while read -r reply; do
  case $reply in *,*) echo "SUGGEST $reply" ;; *) echo "$reply" ;; esac
done
"#;
    folder.write("shy", engine);
    folder
        .run("chmod +x shy; searchlab game match ./shy child --games 1 --time-limit 30 --json")
        .exits(0)
        .gives(json!({"games": 1, "forfeits": []}));
}
