//! A pasted problem is read as the command line reads it, and the screen says how.

use super::driver::Driver;

fn pasted(screen: &str, text: &str) -> Driver {
    let mut driver = Driver::on(screen);
    driver.paste(text);
    driver.press("⏎")
}

#[test]
fn each_screen_says_how_it_read_a_paste() {
    let sudoku = format!("[{}]", ["[0,0,0,0,0,0,0,0,0]"; 9].join(",\n"));
    for (screen, text, account) in [
        (
            "Graph",
            "g = {\n'S': ['A'],\n'A': ['G']}",
            "Read 3 nodes and 2 one-way edges",
        ),
        (
            "Graph",
            "\tS\tG\nS\t\t2\nG\t1\t",
            "from an adjacency matrix",
        ),
        ("Maze", "A W .\n. . B", "Read a 2x3 maze with W for a wall"),
        (
            "Puzzle",
            "  1 3\n4 2 5\n7 8 6",
            "Read the 3x3 board 0 1 3/4 2 5/7 8 6",
        ),
        ("Puzzle", "123405786\n123456780", "and its goal"),
        ("Klotski", "2113\n2113\n4665\n4775\n7007", "Read the layout"),
        (
            "Tic-tac-toe",
            "X | O |  \n  | X |  \n  |   | O",
            "2 X and 2 O",
        ),
        ("Tree", "tree = [[1, 2], [3, 4]]", "Read a tree of depth 2"),
        ("Sudoku", &sudoku, "Read a grid with 0 givens"),
    ] {
        pasted(screen, text).shows(account);
    }
}

#[test]
fn a_doubt_gets_a_page_and_a_line_of_the_text_settles_it() {
    let rows = "0 4 7\n4 0 2\n7 2 0";
    pasted("Graph", rows)
        .shows("How it was read")
        .shows("as: matrix");
    pasted("Graph", &format!("as: matrix\n{rows}")).shows("3 two-way edges");
    pasted("Maze", "S1G\n...").shows("If it is a wall");
    pasted("Maze", "walls: 1\nS1G\n...").shows("with 1 for a wall");
}
