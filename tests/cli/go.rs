use crate::run::{Folder, searchlab, with_input};
use serde_json::json;

const CORNER: &str = "(;SZ[5]AW[ab:db][da]AB[ac:ec][ea][eb]MA[da])";

#[test]
fn a_verdict_comes_with_its_moves_target_and_region() {
    searchlab("go solve '...OX/OOOOX/XXXXX/.....' --turn white --all-moves --json")
        .exits(0)
        .gives(json!({"verdict": "alive", "move": "B4", "right_moves": ["B4"], "target": "D4"}));
    searchlab("go solve bulky-five --moves 'A7 b7' --json").gives(json!({"verdict": "alive"}));
    searchlab("go solve ko --ascii")
        .says("Region: the enclosure")
        .says("Ko: Black plays B7");
}

#[test]
fn a_limit_leaves_the_verdict_unknown() {
    searchlab("go solve rabbity-six --max-nodes 2 --json")
        .exits(3)
        .gives(json!({"verdict": "unknown", "move": null, "limit": "nodes"}));
}

#[test]
fn a_faulty_problem_does_not_hide_the_rest_of_a_collection() {
    let run = with_input("go solve - --json", format!("(;SZ[5]AB[zz]){CORNER}")).exits(2);
    let objects = run.objects();
    assert_eq!(objects[0]["status"], "error");
    assert_eq!(objects[1]["move"], "B5");
}

#[test]
fn an_exported_proof_is_the_same_problem_with_its_solution() {
    let folder = Folder::new();
    folder
        .run("searchlab go solve snapback --sgf > proof.sgf")
        .exits(0);
    let solve =
        |options: &str| folder.run(&format!("searchlab go solve proof.sgf {options} --json"));
    solve("").gives(json!({"verdict": "dead", "move": "D7"}));
    solve("--ply 1").gives(json!({"verdict": "dead", "turn": "white"}));
    searchlab("go solve snapback --tree --format dot").says("AND");
}

#[test]
fn a_liberty_that_the_region_leaves_out_is_named() {
    searchlab("go solve '...OX/OOOOX/XXXXX/.....' --region A4:B4").says("its liberty C4");
}
