//! The path screens.

use super::driver::Driver;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

#[test]
fn the_first_screen_compares_five_searches_unasked() {
    let puzzle = Driver::on("Puzzle").shows("Running BFS").settled();
    puzzle
        .shows("Greedy")
        .shows("expands 4 nodes; UCS needs 25");
}

#[test]
fn a_walk_through_a_maze_is_compared_with_the_cheapest_path() {
    Driver::on("Maze")
        .press("tS9G/...⏎→")
        .shows("Moves 1 · cost 9")
        .press("→")
        .comes_to_show("Solved in 2 moves at cost 10; the solver's path costs 4.")
        .shows("your detours")
        .press("r↓→→↑")
        .comes_to_show("Solved in 4 moves: the optimum!");
}

#[test]
fn a_graph_is_typed_on_one_line_and_its_goal_moved_and_put_back() {
    Driver::on("Graph")
        .press("tstart: S; goal: G; S -> A 2; A -> G 3⏎→")
        .shows("S  ─2→ A")
        .press("←←g")
        .press("u⏎")
        .shows("cost 5");
}

#[test]
fn the_settings_have_only_the_rules_that_matter_and_say_where_each_comes_from() {
    let a_star = Driver::on("Graph").press("a").shows("ties");
    assert!(!a_star.text().contains("dfs-child"));
    let dfs = a_star.press("←←←").shows("dfs-child");
    assert!(!dfs.text().contains("ties"));
    dfs.press("↓↓↓↓⏎cs188⏎").shows("from the course cs188");
}

#[test]
fn a_state_graph_that_would_be_a_tangle_is_a_table() {
    Driver::on("Riddles")
        .press("pg")
        .shows("─pushbox(c)→ (c,0,c,0)");
}

#[test]
fn no_mode_panics_in_any_small_window() {
    let screens = [
        ("Puzzle", ""),
        ("Graph", ""),
        ("Graph", "eclear⏎⎋"),
        ("Maze", ""),
        ("Riddles", ""),
        ("Riddles", "p"),
        ("Riddles", "pp"),
        ("Riddles", "ppp"),
        ("Klotski", "tAA/AA/../B.⏎"),
    ];
    let modes = ["", "e", "⏎", "f", "v.→→→", "vt.", "c", "z", "dbfs⏎"];
    let sides = [1, 2, 3, 4, 6, 9, 14];
    for (screen, problem) in screens {
        for mode in modes {
            let driver = Driver::on(screen).press(problem).settled().press(mode);
            for width in sides.into_iter().chain([30, 50]) {
                for height in sides {
                    let mut frame = Buffer::empty(Rect::new(0, 0, width, height));
                    driver.app.screen().view(frame.area, &mut frame);
                    let is_blank = frame.content.iter().all(|cell| cell.symbol() == " ");
                    assert!(!is_blank, "{screen} {mode} at {width}x{height}");
                }
            }
        }
    }
}
