//! A problem with the steps played on it, and the edits that can be undone.

use super::Playable;
use crate::notation::Result;
use crate::search::Cost;
use crate::session::History;
use crate::session::paths::SearchTask;
use crate::text::joined;

const EDITS_KEPT: usize = 200;

/// Takes an edit back. It holds only what the edit changed.
pub(crate) type Undo<D> = Box<dyn FnOnce(&mut D)>;

struct Edit<D: Playable> {
    undo: Undo<D>,
    /// What had been played before it.
    steps: Vec<D::Step>,
}

pub(crate) struct Play<D: Playable> {
    task: SearchTask<D>,
    position: D::Position,
    steps: History<D::Step>,
    tally: Tally,
    edits: History<Edit<D>>,
}

/// What the steps played add up to.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Tally {
    pub moves: usize,
    pub cost: Cost,
}

/// What [`Play::undo`] took back.
#[derive(Debug, PartialEq)]
pub(crate) enum Undone {
    Step,
    Edit,
    Nothing,
}

impl<D: Playable> Play<D> {
    pub fn new(task: SearchTask<D>) -> Result<Self> {
        Ok(Self {
            position: task.problem.start()?,
            task,
            steps: History::default(),
            tally: Tally::default(),
            edits: History::keeping(EDITS_KEPT),
        })
    }

    pub fn task(&self) -> &SearchTask<D> {
        &self.task
    }

    pub fn problem(&self) -> &D {
        &self.task.problem
    }

    pub fn position(&self) -> &D::Position {
        &self.position
    }

    pub fn is_solved(&self) -> bool {
        self.problem().is_solved_at(&self.position)
    }

    pub fn steps(&self) -> impl ExactSizeIterator<Item = &D::Step> {
        self.steps.done()
    }

    pub fn tally(&self) -> Tally {
        self.tally
    }

    /// The task from where the player stands, or from the start once that is a goal.
    pub fn remaining(&self) -> SearchTask<D> {
        let mut task = self.task.clone();
        if self.steps.latest().is_some() && !self.is_solved() {
            task.problem = task.problem.starting_at(&self.position);
        }
        task
    }

    pub fn step(&mut self, step: D::Step) -> Result<()> {
        self.position = self.problem().after(&self.position, &step)?;
        let problem = &self.task.problem;
        let before = self.steps.latest();
        if !before.is_some_and(|before| problem.continues_move(before, &step)) {
            self.tally.moves += 1;
            self.tally.cost = self.tally.cost + problem.cost_of_reaching(&self.position);
        }
        self.steps.push(step);
        Ok(())
    }

    /// Takes the same problem under other rules. The steps played still stand.
    pub fn change_rules(&mut self, task: SearchTask<D>) {
        self.task = task;
    }

    pub fn replace(&mut self, problem: D) -> Result<()> {
        self.edit(|current| {
            let earlier = std::mem::replace(current, problem);
            Ok(Box::new(move |current| *current = earlier))
        })
    }

    /// Changes the problem in place, and starts on it afresh. A refusal changes nothing.
    pub fn edit(&mut self, edit: impl FnOnce(&mut D) -> Result<Undo<D>>) -> Result<()> {
        let undo = edit(&mut self.task.problem)?;
        let steps = self.steps().cloned().collect();
        if let Err(refusal) = self.play_from_start(Vec::new()) {
            undo(&mut self.task.problem);
            return Err(refusal);
        }
        self.edits.push(Edit { undo, steps });
        Ok(())
    }

    /// Goes back to the start. That too can be undone.
    pub fn reset(&mut self) -> Result<()> {
        self.edit(|_| Ok(Box::new(|_| ())))
    }

    /// Takes back the latest step, or else the latest edit.
    pub fn undo(&mut self) -> Result<Undone> {
        if self.steps.undo().is_some() {
            self.play_from_start(self.steps().cloned().collect())?;
            return Ok(Undone::Step);
        }
        let Some(Edit { undo, steps }) = self.edits.undo() else {
            return Ok(Undone::Nothing);
        };
        undo(&mut self.task.problem);
        self.play_from_start(steps)?;
        Ok(Undone::Edit)
    }

    fn play_from_start(&mut self, steps: Vec<D::Step>) -> Result<()> {
        self.position = self.problem().start()?;
        self.steps = History::default();
        self.tally = Tally::default();
        for step in steps {
            self.step(step)?;
        }
        Ok(())
    }

    pub(super) fn write_steps(&self) -> String {
        joined(self.steps().map(D::write_step), D::STEP_SEPARATOR)
    }

    /// Plays what [`Self::write_steps`] wrote.
    pub(super) fn play_written(&mut self, steps: &str) -> Result<()> {
        for text in steps.split(D::STEP_SEPARATOR) {
            if !text.is_empty() {
                self.step(self.problem().read_step(&self.position, text)?)?;
            }
        }
        Ok(())
    }
}
