//! Problems and proofs as SGF.

use super::{ESCAPE, KO_BAN, REGION};
use crate::games::go::board::{Colour, Point};
use crate::games::go::problem::{Problem, Region};
use crate::games::go::proof::Proof;
use crate::games::go::rules::Move;
use crate::grid::Grid;

/// The version of our private properties.
const VERSION: u32 = 1;

pub(crate) fn problem_text(problem: &Problem) -> String {
    format!("({})\n", root(problem))
}

/// The problem with its proof as variations. `comment` is what to say at a node.
pub(crate) fn proof_text(
    problem: &Problem,
    proof: &Proof,
    comment: &dyn Fn(usize) -> String,
) -> String {
    enum Next {
        Variation(usize),
        Node(usize),
        Close,
    }
    let grid = problem.start.board.grid;
    let mut text = String::new();
    let mut stack = vec![Next::Variation(0)];
    while let Some(next) = stack.pop() {
        match next {
            Next::Close => text.push(')'),
            Next::Variation(node) => {
                text += "\n(";
                stack.extend([Next::Close, Next::Node(node)]);
            }
            Next::Node(index) => {
                let node = &proof.nodes[index];
                text += &match node.reached_by {
                    None => root(problem),
                    Some(chosen) => move_node(grid, node.position.turn.other(), chosen),
                };
                text += &text_property("C", &comment(index));
                match node.children[..] {
                    [only] => stack.push(Next::Node(only)),
                    _ => stack.extend(node.children.iter().rev().copied().map(Next::Variation)),
                }
            }
        }
    }
    format!("{}\n", text.trim_start())
}

fn root(problem: &Problem) -> String {
    let board = &problem.start.board;
    let grid = board.grid;
    let size = if grid.rows == grid.columns {
        grid.rows.to_string()
    } else {
        format!("{}:{}", grid.columns, grid.rows)
    };
    let stones = |colour| {
        let points = board
            .points()
            .filter(|point| board.stones[*point] == Some(colour));
        points.collect::<Vec<Point>>()
    };
    let mut text = format!(";GM[1]FF[4]CA[UTF-8]AP[searchlab:{VERSION}]SZ[{size}]");
    text += &text_property("GN", problem.name.as_deref().unwrap_or_default());
    text += &point_property("AB", grid, &stones(Colour::Black));
    text += &point_property("AW", grid, &stones(Colour::White));
    text += &point_property("MA", grid, problem.target.as_slice());
    text += &format!("PL[{}]", letter(problem.start.turn));
    text += &point_property(KO_BAN, grid, problem.start.ban.as_slice());
    match &problem.region {
        Some(Region::All) => text += &format!("{REGION}[all]"),
        Some(Region::Points(points)) if points.is_empty() => text += &format!("{REGION}[]"),
        Some(Region::Points(points)) => text += &point_property(REGION, grid, points),
        None => {}
    }
    if let Some(liberties) = problem.escape {
        text += &format!("{ESCAPE}[{liberties}]");
    }
    text
}

fn move_node(grid: Grid, mover: Colour, chosen: Move) -> String {
    match chosen {
        Move::Play(point) => format!(";{}", point_property(letter(mover), grid, &[point])),
        Move::Pass => format!(";{}[]", letter(mover)),
    }
}

fn letter(colour: Colour) -> &'static str {
    match colour {
        Colour::Black => "B",
        Colour::White => "W",
    }
}

/// Nothing, if there are no points.
fn point_property(name: &str, grid: Grid, points: &[Point]) -> String {
    let value = |point: &Point| {
        let [column, row] = [point % grid.columns, point / grid.columns]
            .map(|index| char::from(b'a' + index as u8));
        format!("[{column}{row}]")
    };
    match points {
        [] => String::new(),
        _ => name.to_owned() + &points.iter().map(value).collect::<String>(),
    }
}

/// Nothing, if the text is empty.
fn text_property(name: &str, text: &str) -> String {
    if text.is_empty() {
        return String::new();
    }
    let escaped = text.replace('\\', "\\\\").replace(']', "\\]");
    format!("{name}[{escaped}]")
}
