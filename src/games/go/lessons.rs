//! A short course of problems, from the ladder to the ko.

use super::board::Colour::{self, Black, White};
use super::problem::{Problem, Region};
use super::{diagram, points};

pub(crate) struct Lesson {
    pub name: &'static str,
    rows: &'static str,
    target: &'static str,
    turn: Colour,
    /// Where the usual region would not do.
    region: Option<&'static str>,
}

const fn lesson(
    name: &'static str,
    turn: Colour,
    target: &'static str,
    rows: &'static str,
) -> Lesson {
    Lesson {
        name,
        rows,
        target,
        turn,
        region: None,
    }
}

pub(crate) const LESSONS: [Lesson; 13] = [
    lesson(
        "three-in-a-row",
        Black,
        "B6",
        "O...OX./OOOOOX./XXXXXX./......./......./......./.......",
    ),
    lesson(
        "ladder",
        Black,
        "F6",
        "........./........./....XX.../.....OX../........./........./........./........./.........",
    ),
    lesson(
        "net",
        Black,
        "F6",
        "........./........./....XX.../.....OX../......X../........./..O....../........./.........",
    ),
    Lesson {
        region: Some("A7:D5"),
        ..lesson(
            "snapback",
            Black,
            "C6",
            "XX..OO./XOOOXO./XXXXXO./......./......./......./.......",
        )
    },
    lesson(
        "bent-three",
        White,
        "C7",
        "..OX.../.OOX.../OOXX.../XXX..../......./......./.......",
    ),
    lesson(
        "square-four",
        White,
        "C7",
        "..OX.../..OX.../OOOX.../XXXX.../......./......./.......",
    ),
    lesson(
        "pyramid-four",
        Black,
        "B7",
        "XO...OX/XOO.OOX/XXOOOXX/.XXXXX./......./......./.......",
    ),
    lesson(
        "bulky-five",
        Black,
        "D7",
        "...OX../..OOX../OOOXX../XXXX.../......./......./.......",
    ),
    lesson(
        "rabbity-six",
        Black,
        "B7",
        "XO..OOX./XO...OX./XOO.OOX./XXOOOXX./.XXXXX../......../........",
    ),
    lesson(
        "six-in-the-corner",
        Black,
        "D7",
        "...OX../...OX../OOOOX../XXXXX../......./......./.......",
    ),
    lesson(
        "seki",
        White,
        "F7",
        ".XXX.OX/OOOOOOX/XXXXXXX/......./......./......./.......",
    ),
    lesson(
        "ko",
        Black,
        "D7",
        "...O.X./...OXX./OOOOX../XXXXX../......./......./.......",
    ),
    lesson(
        "hane",
        Black,
        "A6",
        "......X./OOOOOXX./XXXXXX../......../......../......../........",
    ),
];

pub(crate) fn named(text: &str) -> Option<&'static Lesson> {
    let name = text.trim().replace(' ', "-");
    LESSONS
        .iter()
        .find(|lesson| lesson.name.eq_ignore_ascii_case(&name))
}

impl Lesson {
    pub fn problem(&self) -> Problem {
        const VALID: &str = "the lessons are valid";

        let board = diagram::read(self.rows).expect(VALID);
        let grid = board.grid;
        let mut problem = Problem::new(board, self.turn);
        problem.name = Some(self.name.into());
        problem.target = Some(points::read(grid, self.target).expect(VALID));
        if let Some(region) = self.region {
            problem.region = Some(Region::Points(
                points::read_list(grid, region).expect(VALID),
            ));
        }
        problem
    }
}
