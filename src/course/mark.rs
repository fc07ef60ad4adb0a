//! Marking a class's answers. No row can stop another from being marked.

use super::Verdict;
use super::class::Entry;
use super::exercise::{Exercise, Terms};
use super::roster::{Roster, Student, folded};
use crate::lab::Method;
use crate::notation::sheet::Row;
use crate::notation::{Named, Result, bail};
use crate::present::Table;
use crate::present::words::listed;
use crate::text::joined;
use std::collections::HashMap;

/// Whose problem is whose.
pub(crate) enum Problems {
    Shared(String),
    Own(Vec<Entry>),
}

#[derive(serde::Serialize)]
pub(crate) struct Mark {
    #[serde(flatten)]
    student: Student,
    pub verdict: &'static str,
    pub credit: f64,
    feedback: String,
    /// Each question's verdict.
    parts: Vec<&'static str>,
}

impl Mark {
    fn unmarked(student: &Student, verdict: &'static str, feedback: String) -> Self {
        Self {
            student: student.clone(),
            verdict,
            credit: 0.0,
            feedback,
            parts: Vec::new(),
        }
    }
}

/// The algorithms that head columns of the answers.
pub(crate) fn algorithms_asked(answers: &str) -> Result<Vec<crate::search::Algorithm>> {
    let header = Roster::read(answers)?
        .header
        .map_or(Vec::new(), |header| header.cells);
    Ok(header
        .iter()
        .filter_map(|title| method_in(title)?.algorithm())
        .filter(|algorithm| *algorithm != Default::default())
        .collect())
}

fn method_in(title: &str) -> Option<Method> {
    folded(title)
        .replace("a star", "astar")
        .replace("a-star", "astar")
        .split(|c: char| !c.is_alphanumeric() && !"*&".contains(c))
        .find_map(|word| Method::parse(word).ok())
}

/// Each question's column.
fn columns(header: Option<&Row>, questions: &[&str]) -> Result<Vec<usize>> {
    let Some(header) = header else {
        return Ok((1..=questions.len()).collect());
    };
    let column = |question: &&str| {
        let by_algorithm = header
            .cells
            .iter()
            .position(|title| method_in(title).is_some_and(|method| method.name() == *question));
        let general = header
            .column(&[
                "answer",
                "leaves",
                "leavesread",
                "order",
                "trace",
                "response",
                "alphabeta",
            ])
            .or((header.cells.len() == 2).then_some(1));
        match by_algorithm.or(general.filter(|_| questions.len() == 1)) {
            Some(column) => Ok(column),
            None => bail!(
                "line {} has no column for {question}; head one '{question}'",
                header.line
            ),
        }
    };
    questions.iter().map(column).collect()
}

pub(crate) fn mark(terms: &Terms, problems: &Problems, answers: &str) -> Result<Vec<Mark>> {
    let (roster, questions) = (Roster::read(answers)?, terms.questions());
    if roster.rows.is_empty() {
        bail!("there are no answers in it; write one student a row");
    }
    let columns = columns(roster.header.as_ref(), &questions)?;
    let width = roster
        .header
        .as_ref()
        .map_or(questions.len() + 1, |header| header.cells.len());
    let (shared, entries) = match problems {
        Problems::Shared(problem) => (Some(problem), &[][..]),
        Problems::Own(entries) => (None, &entries[..]),
    };
    shared
        .map(|problem| terms.exercise(problem)?.keys())
        .transpose()?;
    let mut groups: Vec<(Student, Option<&String>, Vec<&Row>)> = entries
        .iter()
        .map(|entry| (entry.student.clone(), Some(&entry.problem), Vec::new()))
        .collect();
    let mut by_key: HashMap<String, usize> = groups
        .iter()
        .enumerate()
        .map(|(index, group)| (group.0.key(), index))
        .collect();
    let mut by_name: HashMap<String, Option<usize>> = HashMap::new();
    for (index, group) in groups.iter().enumerate() {
        by_name
            .entry(folded(&group.0.name))
            .and_modify(|only| *only = None)
            .or_insert(Some(index));
    }
    for (student, row) in &roster.rows {
        let named = by_name
            .get(&folded(&student.name))
            .copied()
            .flatten()
            .filter(|index| student.id.is_empty() || groups[*index].0.id.is_empty());
        let index = by_key
            .get(&student.key())
            .copied()
            .or(named)
            .filter(|_| !student.key().is_empty())
            .unwrap_or_else(|| {
                by_key.insert(student.key(), groups.len());
                groups.push((student.clone(), shared, Vec::new()));
                groups.len() - 1
            });
        groups[index].2.push(row);
    }
    let one = |(student, problem, rows): (Student, Option<&String>, Vec<&Row>)| {
        let lines: Vec<usize> = rows.iter().map(|row| row.line).collect();
        let (row, problem) = match (rows.last(), problem) {
            (None, _) => {
                return Ok(Mark::unmarked(
                    &student,
                    "missing",
                    "There is no row for this student.".into(),
                ));
            }
            (Some(row), _) if student.key().is_empty() => {
                return Ok(Mark::unmarked(
                    &student,
                    "unreadable",
                    format!("Line {} names no student.", row.line),
                ));
            }
            (Some(row), None) => {
                return Ok(Mark::unmarked(
                    &student,
                    "unknown",
                    format!(
                        "Line {} matches no one student of the class list; check the name or id.",
                        row.line
                    ),
                ));
            }
            (Some(row), Some(problem)) => (row, problem),
        };
        let mut mark = match &columns[..] {
            // An answer typed with commas and no quotes spills into the cells after its own.
            [only] if only + 1 == width => grade(
                &student,
                &terms.exercise(problem)?,
                &questions,
                &[joined(row.cells.iter().skip(*only), ",")],
            )?,
            _ if row.cells.iter().skip(width).any(|cell| !cell.is_empty()) => Mark::unmarked(
                &student,
                "unreadable",
                format!(
                    "Line {} has more cells than the header; put quotes round answers with commas.",
                    row.line
                ),
            ),
            _ => grade(
                &student,
                &terms.exercise(problem)?,
                &questions,
                &columns
                    .iter()
                    .map(|column| row.cell(*column).to_owned())
                    .collect::<Vec<_>>(),
            )?,
        };
        if lines.len() > 1 {
            mark.feedback = format!(
                "Lines {} are the same student's; the last is {}. {}",
                listed(&lines, "and"),
                mark.verdict,
                mark.feedback
            );
            mark.verdict = "repeated";
        }
        Ok(mark)
    };
    groups.into_iter().map(one).collect()
}

fn grade(
    student: &Student,
    exercise: &Exercise,
    questions: &[&str],
    answers: &[String],
) -> Result<Mark> {
    let (mut mark, keys) = (Mark::unmarked(student, "", String::new()), exercise.keys()?);
    let mut remarks = Vec::new();
    for (index, answer) in answers.iter().enumerate() {
        let (verdict, credit, remark) = match exercise.check(index, answer) {
            _ if answer.chars().all(|c| c.is_whitespace() || c == ',') => {
                ("empty", 0.0, "No answer.".into())
            }
            Ok(diagnosis) => (
                diagnosis.verdict.name(),
                diagnosis.credit(keys[index].0.len()),
                diagnosis.feedback.join(" "),
            ),
            Err(error) => ("unreadable", 0.0, format!("Cannot read {error}.")),
        };
        mark.credit += credit / answers.len() as f64;
        mark.parts.push(verdict);
        remarks.extend((verdict != Verdict::Correct.name()).then(|| {
            if questions.len() > 1 {
                format!("[{}] {remark}", questions[index])
            } else {
                remark
            }
        }));
    }
    let worst = ["unreadable", "wrong", "empty", "other-rules"]
        .into_iter()
        .find(|verdict| mark.parts.contains(verdict));
    mark.verdict = match worst {
        Some("empty") if mark.parts.iter().any(|part| *part != "empty") => "incomplete",
        _ => worst.unwrap_or(Verdict::Correct.name()),
    };
    mark.feedback = if remarks.is_empty() {
        "Correct.".into()
    } else {
        remarks.join(" ")
    };
    mark.credit = (mark.credit * 100.0).round() / 100.0;
    Ok(mark)
}

pub(crate) fn table(marks: &[Mark], questions: &[&str]) -> Table {
    let parts = if questions.len() > 1 { questions } else { &[] };
    let row = |mark: &Mark| {
        let fixed = [
            mark.student.id.clone(),
            mark.student.name.clone(),
            mark.verdict.into(),
            format!("{:.2}", mark.credit),
            mark.feedback.clone(),
        ];
        fixed
            .into_iter()
            .chain((0..parts.len()).map(|part| mark.parts.get(part).copied().unwrap_or("").into()))
            .collect()
    };
    Table::new(
        ["id", "name", "verdict", "credit", "feedback"]
            .iter()
            .chain(parts),
        marks.iter().map(row),
    )
}
