//! Moving AI scenario files: many starts and goals on one map.

use super::map::Maze;
use crate::notation::{Result, bail, normalize};

/// One maze for each scenario. They share `map`'s cells.
pub(crate) fn read(map: &Maze, text: &str) -> Result<Vec<Maze>> {
    let mut mazes = Vec::new();
    for (number, line) in (1..).zip(normalize(text).lines()) {
        if line.trim().is_empty() || line.to_lowercase().starts_with("version") {
            continue;
        }
        mazes.push(scenario(map, line).map_err(|error| error.on_line(number))?);
    }
    if mazes.is_empty() {
        bail!("there are no scenarios in it");
    }
    Ok(mazes)
}

fn scenario(map: &Maze, line: &str) -> Result<Maze> {
    // From the right, because the map's name may have spaces. The last word is the cost.
    let words = line.split_whitespace().rev().skip(1);
    let numbers: Vec<usize> = words.map_while(|word| word.parse().ok()).collect();
    let [goal_row, goal_column, row, column, height, width, ..] = numbers[..] else {
        bail!("expected 'BUCKET MAP WIDTH HEIGHT START-X START-Y GOAL-X GOAL-Y COST'");
    };
    let grid = map.grid;
    if height != grid.rows || width != grid.columns {
        bail!(
            "the scenario is for a {height}x{width} map, but this map is {grid}",
            height,
            width,
            grid
        );
    }
    let mut maze = map.clone();
    maze.start_at(row, column)?;
    maze.goals = vec![maze.open_cell(goal_row, goal_column)?];
    Ok(maze)
}
