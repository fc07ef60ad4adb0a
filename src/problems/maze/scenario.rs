//! Moving AI scenario files: many starts and goals on one map.

use super::Maze;
use crate::notation::{Result, bail, error, normalize};

/// One maze for each scenario. They share `map`'s cells.
pub(crate) fn read(map: &Maze, text: &str) -> Result<Vec<Maze>> {
    let text = normalize(text);
    let is_scenario = |(_, line): &(usize, &str)| {
        !line.trim().is_empty() && !line.to_lowercase().starts_with("version")
    };
    let lines = (1..).zip(text.lines()).filter(is_scenario);
    let mazes: Vec<Maze> = lines
        .map(|(number, line)| scenario(map, line).map_err(|error| error.on_line(number)))
        .collect::<Result<_>>()?;
    if mazes.is_empty() {
        bail!("there are no scenarios in it");
    }
    Ok(mazes)
}

fn scenario(map: &Maze, line: &str) -> Result<Maze> {
    // From the right, because the map's name may have spaces.
    let numbers: Option<Vec<usize>> = line
        .split_whitespace()
        .rev()
        .skip(1)
        .take(6)
        .map(|word| word.parse().ok())
        .collect();
    let expected =
        || error!("expected 'BUCKET MAP WIDTH HEIGHT START-X START-Y GOAL-X GOAL-Y COST'");
    let [goal_row, goal_column, row, column, height, width] = numbers
        .and_then(|all| all.try_into().ok())
        .ok_or_else(expected)?;
    if (height, width) != (map.grid.rows, map.grid.columns) {
        bail!(
            "the scenario is for a {height}x{width} map, but this map is {}",
            map.grid
        );
    }
    Ok(Maze {
        start: Some(map.open_cell(row, column)?),
        goals: vec![map.open_cell(goal_row, goal_column)?],
        ..map.clone()
    })
}
