//! The quiz: the student takes a search's next step, and is told whether it was right and why.

use crate::notation::Result;

/// A search that can be followed one question at a time.
pub(crate) trait Questions {
    type Question;
    type Answer;
    /// Why an answer is right or wrong.
    type Reason;

    /// What is asked now. There is nothing once the search is over.
    fn question(&self) -> Option<Self::Question>;

    /// The answers to pick from. There are none if the answer is to be typed.
    fn choices(&self) -> Vec<Self::Answer>;

    /// Judges an answer, and goes on to the next question as the search itself does. After a
    /// refusal the question is still open.
    fn judge(&mut self, answer: Self::Answer) -> Result<Feedback<Self::Reason>>;
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Feedback<Reason> {
    pub is_right: bool,
    pub reason: Reason,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Score {
    pub right: u32,
    pub asked: u32,
}

pub(crate) struct Quiz<Q: Questions> {
    pub questions: Q,
    /// The place among the choices of the one pointed at.
    pub pointed: usize,
    /// On the latest answer.
    pub feedback: Option<Feedback<Q::Reason>>,
    pub score: Score,
}

impl<Q: Questions> Quiz<Q> {
    /// `score` is carried over from earlier quizzes.
    pub fn new(questions: Q, score: Score) -> Self {
        Self {
            questions,
            pointed: 0,
            feedback: None,
            score,
        }
    }

    pub fn answer(&mut self, answer: Q::Answer) -> Result<()> {
        let feedback = self.questions.judge(answer)?;
        self.score.asked += 1;
        if feedback.is_right {
            self.score.right += 1;
        }
        self.feedback = Some(feedback);
        self.pointed = 0;
        Ok(())
    }

    /// Points at the choice `offset` places on, wrapping round.
    pub fn move_pointer(&mut self, offset: isize) {
        let count = self.questions.choices().len().max(1);
        let moved = self.pointed as isize + offset;
        self.pointed = moved.rem_euclid(count as isize) as usize;
    }

    /// Answers with the choice pointed at, if there is one.
    pub fn answer_pointed(&mut self) -> Result<()> {
        match self.questions.choices().into_iter().nth(self.pointed) {
            Some(choice) => self.answer(choice),
            None => Ok(()),
        }
    }
}
