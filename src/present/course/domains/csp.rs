//! A constraint problem's sheet and key.

use crate::course::domains::csp::{CspExercise, CspQuestion};
use crate::language::translated;
use crate::notation::Result;
use crate::present::course::Printable;
use crate::present::domains::csp::{self, SearchTree, wording};
use crate::present::words::paragraph;
use crate::present::{Block, Document};
use crate::session::domains::csp::Method;
use serde_json::{Map, Value};

const BACKTRACKING: &str = deferred!(
    "Run backtracking to its first solution. List every value that it \
    tries from a current domain, in order, as A=1; list those that fail too. A value fails if it \
    breaks a constraint with assigned variables, or if propagation empties a domain. Constraints \
    on one variable are applied first, and ties go by the order listed."
);
const AC3: &str = deferred!(
    "Run AC-3 from the full domains, and list the arcs in the order revised, as \
    A>B. The arc X>Y prunes X. The queue starts with both arcs of each constraint, in the order \
    listed: C < A gives C>A, then A>C. Arcs return in that order too, and one that is already \
    waiting keeps its place. Stop if a domain is emptied."
);

impl Printable for CspExercise {
    const ANSWER_LINES: usize = 3;

    fn question_title(question: CspQuestion) -> &'static str {
        match question {
            CspQuestion::Backtrack => phrase!("Backtracking"),
            CspQuestion::Ac3 => "AC-3",
        }
    }

    fn key_text(trace: &Vec<String>) -> String {
        trace.join(", ")
    }

    fn figure(&self) -> Block {
        Block::Code(self.task.problem.text.trim_end().to_owned())
    }

    fn statement(&self) -> Result<Document> {
        let mut statement = vec![self.figure()];
        for question in &self.questions {
            let (instructions, method) = match question {
                CspQuestion::Backtrack => (BACKTRACKING, Method::Backtrack),
                CspQuestion::Ac3 => (AC3, Method::Ac3),
            };
            let rules = wording::rules(&self.task.by(method)).unwrap_or_default();
            let rules = tr!("Rules: {}.", rules);
            statement.push(Block::Text(paragraph([translated(instructions), &rules])));
        }
        Ok(statement)
    }

    fn worked_answers(&self) -> Result<Document> {
        let mut answers = Document::new();
        for &question in &self.questions {
            let report = self.report(question)?;
            answers.extend(csp::document(&report));
            if question == CspQuestion::Backtrack {
                let tree = SearchTree::new(&self.task.problem, &report.steps);
                answers.push(Block::Figure(tree.figure));
            }
            answers.push(Block::Table(csp::steps_table(&report)));
        }
        Ok(answers)
    }

    fn answers_json(&self) -> Result<Map<String, Value>> {
        let mut answers = Map::new();
        for &question in &self.questions {
            let result = csp::json::result(&self.report(question)?);
            answers.insert(question.to_string(), result);
        }
        Ok(answers)
    }
}
