use crate::run::{Folder, searchlab};
use serde_json::json;

const PROBLEMS: &str = "[FEN \"3k5/9/9/9/9/9/9/9/9/R3K4 w\"]\n1. a0d0 1-0\n\n\
                        [FEN \"4k4/9/9/9/9/9/2P6/9/9/3K5 w\"]\n1. c3c4 *\n\n\
                        [FEN \"4k4/9/9\"]\n*\n";

#[test]
fn a_collection_gets_an_answer_for_each_set_up_position() {
    let folder = Folder::new();
    folder.write("problems.pgn", PROBLEMS);
    folder
        .run("searchlab xiangqi solve problems.pgn --json")
        .exits(2)
        .gives(json!([{"plies": 1}, {"game": 2, "plies": 15}, {"game": 3, "status": "error"}]));
    folder
        .run("searchlab xiangqi solve problems.pgn --game 1 --ply 1 --json")
        .gives(json!({"result": "loss", "plies": 0}));
    folder
        .run("searchlab xiangqi play problems.pgn")
        .exits(2)
        .says("--game");
}

#[test]
fn a_batch_of_mates_says_which_have_none() {
    let folder = Folder::new();
    folder.write("mates.txt", "3k5/9/9/9/9/9/9/9/9/R3K4 w\nrook-v-fortress\n");
    folder
        .run("searchlab xiangqi mate --batch mates.txt --checks-only --json")
        .exits(1)
        .gives(json!([{"mate_in": 1, "move": "a0d0"}, {"status": "unsolvable"}]));
}

#[test]
fn a_large_ending_is_refused_with_its_size() {
    searchlab("xiangqi ending KNPvKAAEE --max-memory 100M")
        .exits(3)
        .says(" MB");
    searchlab("xiangqi ending KRRCCNNPPPPPAAEEvKRRCCNNPPPPPAAEE").exits(2);
    searchlab("xiangqi solve 2bakab2/9/9/9/9/9/P8/9/9/1N1K5")
        .exits(2)
        .says("tables build KNPvKAAEE");
}

#[test]
fn stored_tables_keep_format_version_1_and_damage_is_noticed() {
    let folder = Folder::new();
    folder
        .run("searchlab tables build KNvKA")
        .exits(0)
        .says("on disk");
    // The checksum pins every byte.
    let header = folder.run("head -n 1 cache/xiangqi-KNvKA.tables").out;
    assert_eq!(header, "searchlab xiangqi 1 KNvKA 164c5c9b\n");
    let listed = |status: &str| json!([{}, {}, {"size": "KNvKA", "status": status}]);
    folder
        .run("searchlab tables list --json")
        .gives(listed("built"));
    folder.run("printf x | dd of=cache/xiangqi-KNvKA.tables bs=1 seek=999 conv=notrunc");
    folder
        .run("searchlab tables list --json")
        .gives(listed("damaged"))
        .says("checksum");
    folder.run("searchlab tables remove").exits(0);
    assert_eq!(folder.run("ls -A cache").out, "");
}
