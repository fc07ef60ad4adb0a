//! Path searches as documents.

use super::figures;
use crate::lab::{Atlas, Kind, Report, Task, Trace};
use crate::present::words::{counted, duration, grouped};
use crate::present::{Block, Document, Table};
use crate::problems::Maze;
use crate::problems::maze::WALL;
use crate::search::Status;
use crate::text::joined;
use rustc_hash::FxHashMap;

/// Larger mazes are not drawn.
const MAX_DRAWN_CELLS: usize = 40_000;

/// More moves than this go below the summary, a dozen to a line.
const LONG_ANSWER: usize = 2000;

/// How many entries of a frontier or a closed list a table shows.
pub(crate) fn entries_shown(kind: Kind) -> usize {
    if kind.has_boards() { 6 } else { 40 }
}

/// The problem itself, as a sheet shows it.
pub(crate) fn statement(task: &Task) -> Block {
    match task {
        Task::Graph(graph) => Block::Figure(figures::graph(graph)),
        Task::Maze(maze) => Block::Code(maze_grid(maze, &FxHashMap::default())),
        Task::Puzzle(setup) => {
            let [start, goal] =
                [&setup.start, &setup.goal].map(|board| board_lines(&board.to_string()));
            let (length, rows) = (start[0].chars().count().max(5), start.iter().zip(goal));
            Block::Code(format!(
                "{:length$}    goal\n{}",
                "start",
                joined(
                    rows.map(|(start, goal)| format!("{start:length$}    {goal}")),
                    "\n"
                )
            ))
        }
        _ => Block::Code(task.text().replace('/', "\n")),
    }
}

/// A puzzle's or a Klotski's name as the rows of a small picture.
pub(crate) fn board_lines(name: &str) -> Vec<String> {
    if !name.contains(' ') && name.contains(char::is_alphabetic) {
        return name
            .split('/')
            .map(|row| joined(row.chars(), " "))
            .collect();
    }
    let digits = name.split([' ', '/']).map(str::len).max().unwrap_or(0);
    name.split('/')
        .map(|row| {
            joined(
                row.split(' ')
                    .map(|tile| format!("{:>digits$}", if tile == "0" { "·" } else { tile })),
                " ",
            )
        })
        .collect()
}

/// The maze with its rows and columns numbered, and `marks` on the cells that they name.
fn maze_grid(maze: &Maze, marks: &FxHashMap<usize, String>) -> String {
    let length = marks
        .values()
        .map(String::len)
        .fold((maze.grid.columns - 1).to_string().len(), usize::max);
    let cell = |index: usize| match marks.get(&index) {
        Some(mark) => format!("{mark:>length$}"),
        None if maze.ground[index] == WALL => "#".repeat(length),
        None => format!("{:>length$}", maze.symbol(index)),
    };
    let row = |row| {
        format!(
            "{row:3} │ {}",
            joined(
                (0..maze.grid.columns).map(|column| cell(maze.grid.cell(row, column))),
                " "
            )
        )
    };
    let heading = joined(
        (0..maze.grid.columns).map(|column| format!("{column:length$}")),
        " ",
    );
    format!(
        "      {heading}\n{}",
        joined((0..maze.grid.rows).map(row), "\n")
    )
}

/// The cells numbered in the order taken if that was recorded, or else the path.
fn maze_picture(maze: &Maze, report: &Report) -> Option<String> {
    let index = |name: &String| maze.read_cell(name).ok().map(|cell| maze.index(cell));
    if maze.grid.cells() > MAX_DRAWN_CELLS {
        return None;
    }
    if let Some(order) = &report.order {
        // In reverse, so that a cell taken twice keeps its first number.
        let numbers = order
            .iter()
            .enumerate()
            .rev()
            .filter_map(|(step, name)| Some((index(name)?, (step + 1).to_string())));
        let costly = (0..maze.grid.cells())
            .filter(|cell| maze.ground[*cell] > 1)
            .map(|cell| (cell, format!("({})", maze.ground[cell])));
        return Some(maze_grid(maze, &costly.chain(numbers).collect()));
    }
    let mut symbols: Vec<char> = (0..maze.grid.cells())
        .map(|cell| maze.symbol(cell))
        .collect();
    let path = &report.answer.as_ref()?.path;
    path.iter()
        .take(path.len() - 1)
        .skip(1)
        .filter_map(index)
        .for_each(|cell| symbols[cell] = '*');
    Some(joined(
        symbols.chunks(maze.grid.columns).map(String::from_iter),
        "\n",
    ))
}

/// What stands in place of an answer: why there is none, or what to try.
pub(crate) fn explanation(report: &Report) -> Option<String> {
    match report.status {
        Status::Stopped(limit) => {
            Some(limit.advice().to_owned()).filter(|advice| !advice.is_empty())
        }
        _ => report.proof.clone(),
    }
}

/// One algorithm's answer in full.
pub(crate) fn answer(task: &Task, report: &Report) -> Document {
    let mut lines: Vec<String> = explanation(report).into_iter().collect();
    match &report.answer {
        Some(answer) if answer.moves.is_empty() => lines.push("The start is a goal.".into()),
        Some(answer) if report.kind == Kind::Graph => {
            lines.push(format!("Path: {}", answer.path.join(" → ")))
        }
        Some(answer) if answer.moves.len() > LONG_ANSWER => {}
        Some(answer) if !answer.stages.is_empty() && answer.stages.len() <= 200 => {
            let ends = answer
                .stages
                .iter()
                .skip(1)
                .map(|stage| stage.0)
                .chain([answer.moves.len()]);
            lines.extend(answer.stages.iter().zip(ends).map(|((start, name), end)| {
                format!("{name}: {}", answer.moves[*start..end].join(" "))
            }));
        }
        Some(answer) => lines.push(format!(
            "Moves: {}",
            answer
                .moves
                .join(if matches!(report.kind, Kind::Puzzle | Kind::Maze) {
                    " "
                } else {
                    ", "
                })
        )),
        None => {}
    }
    let counts = report.counts;
    if report.proof.is_none() {
        let [expanded, generated, frontier] = [
            counts.expanded,
            counts.generated,
            counts.max_frontier as u64,
        ]
        .map(grouped);
        lines.push(format!(
            "Expanded {expanded}, generated {generated}, largest frontier {frontier}, in {}.",
            duration(report.seconds)
        ));
        lines.push(format!("Rules: {}.", report.rules_line()));
    }
    let mut document = vec![Block::Heading(report.headline())];
    document.extend(lines.into_iter().map(Block::Text));
    let long = report
        .answer
        .as_ref()
        .filter(|answer| answer.moves.len() > LONG_ANSWER && report.kind != Kind::Graph);
    document.extend(long.map(|answer| {
        Block::Code(joined(
            answer.moves.chunks(12).map(|moves| moves.join(" ")),
            "\n",
        ))
    }));
    document.extend(details(task, report));
    document
}

/// What was recorded of a search: its order, and a maze's picture.
pub(crate) fn details(task: &Task, report: &Report) -> Document {
    let separator = if matches!(report.kind, Kind::Maze | Kind::Riddle) {
        " "
    } else {
        ", "
    };
    let mut document: Document = match &report.order {
        Some(order) if report.kind.has_boards() => {
            vec![
                Block::Text("Order taken:".into()),
                Block::Code(order.join("\n")),
            ]
        }
        Some(order) => vec![Block::Text(format!(
            "Order taken: {}",
            order.join(separator)
        ))],
        None => Vec::new(),
    };
    if let Task::Maze(maze) = task {
        document.extend(maze_picture(maze, report).map(Block::Code));
    }
    document
}

/// With `exact`, numbers are written for a program to read.
pub(crate) fn comparison(reports: &[Report], exact: bool) -> Table {
    let count = |number: u64| {
        if exact {
            number.to_string()
        } else {
            grouped(number)
        }
    };
    let row = |report: &Report| {
        let answer = report.answer.as_ref();
        let result = match (report.status, answer) {
            (Status::Solved, Some(answer)) if answer.optimal => "optimal",
            _ => report.status_name(),
        };
        let mut row = vec![
            report.title(),
            result.into(),
            answer
                .map(|answer| count(answer.moves.len() as u64))
                .unwrap_or_default(),
            answer
                .map(|answer| answer.cost.to_string())
                .unwrap_or_default(),
            count(report.counts.expanded),
            count(report.counts.generated),
            count(report.counts.max_frontier as u64),
            report
                .branching()
                .map(|b| format!("{b:.2}"))
                .unwrap_or_default(),
            if exact {
                format!("{:.6}", report.seconds)
            } else {
                duration(report.seconds)
            },
        ];
        row.extend(exact.then(|| report.rules_line()));
        row
    };
    let header = [
        "algorithm",
        "result",
        "moves",
        "cost",
        "expanded",
        "generated",
        "frontier",
        "b*",
        if exact { "seconds" } else { "time" },
    ];
    Table::new(
        header.into_iter().chain(exact.then_some("rules")),
        reports.iter().map(row),
    )
}

/// The comparison, with each algorithm's rules and anything that stopped it.
pub(crate) fn compared(reports: &[Report]) -> Document {
    let note = |report: &Report| {
        let stop = if let Status::Stopped(limit) = report.status {
            format!(" It {}. {}", limit.cause(), limit.advice())
        } else {
            String::new()
        };
        Block::Text(format!(
            "{}: {}.{stop}",
            report.title(),
            report.rules_line()
        ))
    };
    let proof = reports.iter().find_map(|report| report.proof.clone());
    [Block::Table(comparison(reports, false))]
        .into_iter()
        .chain(proof.map_or_else(
            || reports.iter().map(note).collect(),
            |proof| vec![Block::Text(proof)],
        ))
        .collect()
}

/// At most `most` of `total` entries, and how many are left out.
pub(crate) fn shortened(
    entries: impl Iterator<Item = String>,
    total: usize,
    most: usize,
) -> String {
    let rest = (total > most).then(|| format!("{} more", grouped((total - most) as u64)));
    joined(entries.take(most).chain(rest), ", ")
}

/// The table that a lecturer writes: each node taken, then the frontier and the closed list.
pub(crate) fn steps(report: &Report, trace: &Trace, limit: usize) -> Document {
    let shown = trace.steps.len().min(limit);
    let (most, has_closed) = (entries_shown(report.kind), !report.kind.has_boards());
    let row = |done: usize| {
        let (frontier, waiting) = trace.frontier(done);
        let step = done.checked_sub(1).map(|step| &trace.steps[step]);
        let mut row = vec![
            done.to_string(),
            step.map(|step| trace.entry(step.node)).unwrap_or_default(),
        ];
        row.push(shortened(
            frontier.iter().map(|node| trace.entry(*node)),
            waiting,
            most.min(frontier.len()),
        ));
        if has_closed {
            let closed = trace.closed(done);
            let earlier = closed.len().saturating_sub(most);
            row.push(joined(
                (earlier > 0)
                    .then(|| format!("{earlier} earlier"))
                    .into_iter()
                    .chain(closed[earlier..].iter().map(|name| name.to_string())),
                ", ",
            ));
        }
        row.push(step.map(|step| trace.remark(step)).unwrap_or_default());
        row
    };
    let header = ["step", "taken", "frontier"]
        .into_iter()
        .chain(has_closed.then_some("closed"))
        .chain(["note"]);
    let table = Table {
        source: report.title(),
        ..Table::new(header, (0..=shown).map(row))
    };
    let ranking = trace
        .nodes
        .first()
        .and_then(|_| trace.score(0).chars().next());
    let ranking = ranking.map_or(String::new(), |letter| {
        format!(
            ", with {}",
            if letter == 'f' {
                "g+h=f".into()
            } else {
                letter.to_string()
            }
        )
    });
    let cut = if trace.is_cut || shown < trace.steps.len() {
        format!(
            " The search goes on after these {}.",
            counted(shown, "step")
        )
    } else {
        String::new()
    };
    vec![
        Block::Text(format!(
            "{} step by step. The frontier is a {}, next node first{ranking}.{cut}",
            report.title(),
            trace.container().to_lowercase()
        )),
        Block::Table(table),
    ]
}

pub(crate) fn order_table(report: &Report, order: &[String]) -> Table {
    Table {
        source: report.title(),
        ..Table::new(
            ["step", "state"],
            order
                .iter()
                .zip(1..)
                .map(|(state, step): (_, u64)| vec![step.to_string(), state.clone()]),
        )
    }
}

/// `listed` are the first of `count` loop-free solutions.
pub(crate) fn solutions(atlas: &Atlas, count: u64, listed: &[Vec<u32>]) -> Document {
    let first = if count > listed.len() as u64 {
        format!("; the first {} found", listed.len())
    } else {
        String::new()
    };
    let rows = listed.iter().map(|path| {
        vec![
            (path.len() - 1).to_string(),
            atlas.describe(path).join(", "),
        ]
    });
    vec![
        Block::Heading(format!("{}{first}", counted(count, "loop-free solution"))),
        Block::Table(Table::new(["moves", "solution"], rows)),
    ]
}
