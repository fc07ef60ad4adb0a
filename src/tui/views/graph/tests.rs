use crate::tui::tests::driver::Driver;

#[test]
fn a_reopened_node_is_drawn_on_the_frontier_until_it_is_taken_again() {
    // A* takes S, B, C and A, and only then finds the cheaper way to B.
    let edges = "S A 1; S B 4; A B 2; A C 5; B C 1; C G 3; A G 12";
    let graph = format!("start: S; goal: G; {edges}; h: S=7 A=6 B=1 C=1 G=0");
    Driver::on("Graph")
        .press(&format!("t{graph}⏎v⏎⏎⏎"))
        .shows("{B h=1}")
        .press("⏎")
        .shows("(B h=1)")
        .press("⏎")
        .shows("{B h=1}")
        .shows("(C h=1)");
}

#[test]
fn a_graph_without_a_goal_says_how_to_give_one() {
    Driver::on("Graph")
        .press("tstart: S; S -> A 2⏎")
        .shows("type goal: NAME.");
}
