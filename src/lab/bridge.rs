//! The old path screen's calls to the typed course.

use super::{Kind, Lesson, Task};
use crate::budget::Budget;
use crate::course::{self, Difficulty, Halt};
use crate::notation::{Result, bail};
use crate::present;
use crate::search::Algorithm;
use crate::session::domains::{graph, klotski, maze, puzzle, riddle};
use crate::session::paths::{Domain, SearchTask, Solvable};

fn typed<D: Solvable>(lesson: &Lesson) -> Result<SearchTask<D>> {
    SearchTask::new(D::read(&lesson.task.text(), None)?).with(&lesson.choices())
}

macro_rules! with_task {
    ($lesson:expr, |$task:ident| $body:expr) => {
        match $lesson.task.kind() {
            Kind::Graph => typed::<graph::GraphDomain>($lesson).map(|$task| $body),
            Kind::Maze => typed::<maze::MazeDomain>($lesson).map(|$task| $body),
            Kind::Puzzle => typed::<puzzle::PuzzleDomain>($lesson).map(|$task| $body),
            Kind::Riddle => typed::<riddle::RiddleDomain>($lesson).map(|$task| $body),
            Kind::Klotski => typed::<klotski::KlotskiDomain>($lesson).map(|$task| $body),
        }
    };
}

pub(crate) fn is_free(lesson: &Lesson, algorithm: Algorithm) -> bool {
    with_task!(lesson, |task| course::check::ties_are_free(
        &task, algorithm
    ))
    .unwrap_or(true)
}

pub(crate) fn audit(lesson: &Lesson, rival: Option<&str>, budget: &Budget) -> Result<Vec<String>> {
    let audited = with_task!(lesson, |task| course::audit::audit(&task, rival, budget)
        .map(|audit| present::course::audit::sentences(&audit)))?;
    match audited {
        Ok(sentences) => Ok(sentences),
        Err(Halt::Refused(error)) => Err(error),
        Err(Halt::Stopped(limit)) => bail!("the audit {}", limit.cause()),
    }
}

pub(crate) fn draw(kind: Kind, asked: &[Algorithm], level: Difficulty, seed: u64) -> Result<Task> {
    let text = match kind {
        Kind::Graph => course::draw_problem::<graph::GraphDomain>(asked, level, seed)?.write(),
        Kind::Maze => course::draw_problem::<maze::MazeDomain>(asked, level, seed)?.write(),
        Kind::Puzzle => course::draw_problem::<puzzle::PuzzleDomain>(asked, level, seed)?.write(),
        _ => bail!("there are no random problems of this kind"),
    };
    Task::parse(kind, &text, None)
}
