//! The Go screen, as a student uses it.

use super::driver::Driver;

#[test]
fn a_wrong_move_is_refuted_and_can_be_taken_back() {
    Driver::on("Go")
        .press("⏎")
        .shows("Lost: after B7")
        .shows("White answers at C7")
        .press("u→⏎")
        .shows("Solved.");
}

#[test]
fn a_problem_made_in_the_editor_is_solved() {
    // A white stone on the middle point makes two eyes.
    Driver::on("Go")
        .press("e→⏎")
        .press("⏎⎋i")
        .shows("Alive: Black cannot capture it");
}

#[test]
fn the_proof_is_walked_down_to_its_leaves() {
    Driver::on("Go")
        .press("nnnf")
        .shows("OR node")
        .press("↓")
        .shows("AND node")
        .press("↓↓")
        .shows("captured");
}

#[test]
fn the_problems_of_a_collection_are_numbered() {
    let record = "(;SZ[5]AW[ab:db][da]AB[ac:ec][ea][eb])";
    Driver::on("Go")
        .press(&format!("t{record}{record}⏎"))
        .shows("Problem 1")
        .press("n")
        .shows("Problem 2");
}
