//! What a student does on each screen, from the first key to the answer.

use super::driver::Driver;

#[test]
fn the_puzzle_is_played_hinted_edited_and_compared() {
    let played = Driver::on("Puzzle")
        .press("→←i")
        .shows("Hint: Up")
        .press("↑←↓→")
        .shows("Solved in 6 moves")
        .press("u")
        .shows("Moves 5");
    let stuck = played
        .press("t812043765⏎")
        .shows("spiral.")
        .press("⏎")
        .shows("5 moves")
        .press("⎋e⏎→⏎⎋")
        .comes_to_show("Unsolvable");
    stuck
        .press("g")
        .shows("last.")
        .press("uuu")
        .shows("Moves 5");
    Driver::on("Puzzle")
        .press("c")
        .shows("DFS ≤5         ✓ 4             13")
        .press("y")
        .shows("Admissible: yes");
    Driver::on("Puzzle")
        .press("t4x4⏎a←⎋⏎")
        .shows("Row 1: bring 1 home");
}

#[test]
fn a_field_keeps_its_text_after_an_error_or_esc_and_letters_in_it_are_text() {
    let typed = Driver::on("Puzzle")
        .press("t1 2/0 q⏎")
        .shows("'q' is not a tile")
        .shows("> 1 2/0 q");
    typed
        .press("⎋t")
        .shows("> 1 2/0 q")
        .press("⎋[D")
        .shows("> 1 2/0 q")
        .press("→⌫3⏎")
        .shows("Board 2x2");
}

#[test]
fn a_game_takes_moves_three_ways_and_a_bad_one_changes_nothing() {
    let mut game = Driver::on("Tic-tac-toe").press("→→↓⏎←⏎ta1⏎");
    game.click(13, 10);
    let game = game
        .press("1,1⏎")
        .shows("b2 already has an X")
        .press("⎋0,1⏎1,2⏎")
        .shows("X wins.")
        .shows("Score: X 1");
    game.press("n")
        .shows("Score: X 1")
        .press("⏎nu")
        .shows("O to move");
}

#[test]
fn quizzes_judge_each_answer() {
    Driver::on("Graph")
        .press("z⏎→⏎")
        .shows("Not Timisoara (f 118+329=447): Sibiu has the lowest f (393)")
        .shows("score 1 of 2")
        .press("n")
        .shows("step 1");
    Driver::on("Tree")
        .press("z10 inf⏎")
        .shows("Right.")
        .press("c")
        .shows("No. α=10 β=∞ leaves room")
        .shows("score 1 of 2");
}

#[test]
fn the_engines_reply_lands_while_the_next_move_is_being_typed() {
    let mut game = Driver::on("Tic-tac-toe");
    game.send('⏎');
    game.press("0,1⏎").shows("O played b3");
}

#[test]
fn a_graph_is_built_from_the_keyboard_and_saving_spares_an_existing_file() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("g.txt");
    let name = file.display();
    Driver::on("Graph")
        .press("eclear⏎S -> A 2⏎A -- G 3⏎goal: G⏎⏎⏎")
        .shows("cost 5")
        .press(&format!("⎋w{name}⏎"))
        .press(&format!("pw{name}⏎"))
        .shows("exists")
        .press(&format!("⎋vx{name}.dot⏎"))
        .shows("Wrote");
    let saved = std::fs::read_to_string(&file).unwrap();
    assert_eq!(saved, "start: S\ngoal: G\nS -> A 2\nA -- G 3\n");
}

#[test]
fn a_sudoku_is_played_hinted_solved_and_undone() {
    Driver::on("Sudoku")
        .press("1")
        .shows("That digit is given. Press e to edit the givens.")
        .press("←2")
        .shows("Clash: row 5 has two 2s.")
        .press("i")
        .shows("Hint: r5c4 is 5.")
        .press("f")
        .shows("Solved.")
        .press("uu")
        .shows("51 gaps left")
        .press("u")
        .shows("There is nothing to undo.");
}

#[test]
fn the_menu_has_the_settings_that_apply_and_keeps_a_refused_value() {
    let annealing = Driver::on("Queens").press("a→").shows("temperature");
    assert!(!annealing.text().contains("sideways"));
    annealing
        .press("↓⏎101⏎")
        .shows("from 1 to 100")
        .shows("> 101")
        .press("⌫⏎⎋")
        .shows("10 queens");
}

#[test]
fn a_saved_tree_opens_again_and_a_paste_replaces_it() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("tree.txt");
    let name = file.display();
    let mut tree = Driver::on("Tree")
        .press(&format!("t[[3,5],[2,9]]⏎w{name}⏎no{name}⏎⏎"))
        .shows("Leaves read: 3 5 2 ");
    tree.paste("[7,8]");
    tree.press("⏎⏎")
        .shows("Leaves read: 7 8 ")
        .press("u⏎")
        .shows("Leaves read: 3 5 2 ");
}
