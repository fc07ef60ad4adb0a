//! Checking the leaves that a student read in a game tree.

use super::{Diagnosis, Verdict, clause, right_if};
use crate::adversarial::{CutRule, Event, Fail, Score, Settings};
use crate::export::json;
use crate::games::tree::{self, Analysis, Read};
use crate::notation::{Named, Result, bail, normalize};
use crate::present::domains::tree::{self as wording, score};
use crate::present::words::counted;
use crate::search::Course;

pub(crate) fn diagnose(analysis: &Analysis, answer: &str) -> Result<Diagnosis> {
    let text = normalize(answer).replace("->", " ");
    let words = text
        .split(|c: char| c.is_whitespace() || ",;[]()→>\"".contains(c))
        .filter(|word| !word.is_empty());
    let given: Vec<Score> = (1..)
        .zip(words)
        .map(|(place, word)| {
            tree::leaf(word).map_err(|error| error.at(format_args!("leaf {place} of the answer")))
        })
        .collect::<Result<_>>()?;
    if given.is_empty() {
        bail!("the answer is empty; list the leaves in the order read, such as '10 6 100'");
    }
    let reads: Vec<Read> = analysis.reads().collect();
    let step = given
        .iter()
        .zip(&reads)
        .take_while(|(given, read)| **given == read.value)
        .count();
    if step == given.len() && step == reads.len() {
        return Ok(Diagnosis::correct(format!(
            "Correct: the search reads exactly these leaves, and makes {}.",
            counted(analysis.cuts().count(), "cut")
        )));
    }
    let expected = reads
        .get(step)
        .map(|read| json::number(read.value))
        .into_iter()
        .collect();
    let feedback = vec![
        format!("Wrong from leaf {}.", step + 1),
        slip(analysis, &reads, step, given.get(step).copied()),
    ];
    let mut diagnosis = Diagnosis {
        verdict: Verdict::Wrong,
        step: Some(step),
        expected,
        feedback,
        ..Diagnosis::default()
    };

    let own = analysis.settings;
    let others = [
        (own.cut.cycled(1), own.fail),
        (own.cut, own.fail.cycled(1)),
        (own.cut.cycled(1), own.fail.cycled(1)),
    ];
    let gives_it = |&(cut, fail): &(CutRule, Fail)| {
        Analysis::new(analysis.tree.clone(), Settings { cut, fail, ..own })
            .reads()
            .map(|read| read.value)
            .eq(given.iter().copied())
    };
    let fitting: Vec<(CutRule, Fail)> = others.into_iter().filter(gives_it).collect();
    if let Some(&(cut, fail)) = fitting.first() {
        let clauses: Vec<String> = [
            (cut != own.cut).then(|| clause("cut", cut.name())),
            (fail != own.fail).then(|| clause("fail", fail.name())),
        ]
        .into_iter()
        .flatten()
        .collect();
        diagnosis.courses = Course::ALL
            .iter()
            .copied()
            .filter(|course| {
                fitting.contains(&(
                    crate::session::domains::tree::cut_rule_of(Some(*course)),
                    Fail::Soft,
                ))
            })
            .collect();
        let users: Vec<&str> = diagnosis
            .courses
            .iter()
            .map(|course| course.title())
            .collect();
        diagnosis.feedback[0] = right_if(&clauses, &users, &format!("leaf {}", step + 1));
        diagnosis.matches = fitting
            .iter()
            .map(|(cut, fail)| vec![("cut", cut.to_string()), ("fail", fail.to_string())])
            .collect();
        diagnosis.verdict = Verdict::OtherRules;
    }
    Ok(diagnosis)
}

fn slip(analysis: &Analysis, reads: &[Read], step: usize, given: Option<Score>) -> String {
    let (tree, events) = (&analysis.tree, &analysis.steps);
    let (from, next) = (
        step.checked_sub(1).map_or(0, |last| reads[last].step),
        reads.get(step),
    );
    let between = from..next.map_or(events.len(), |read| read.step);
    let (last_leaf, next_leaf) = (
        if step == 0 { 0 } else { events[from].node },
        next.map_or(usize::MAX, |read| events[read.step].node),
    );
    let holds_given = |leaf: &usize| given.is_some() && tree.nodes[*leaf].value == given;
    let then = next.map_or("Nothing more is read.".into(), |read| {
        format!("Next is {}.", score(read.value))
    });
    if let Some(skipped) = tree
        .leaves()
        .filter(|leaf| (last_leaf + 1..next_leaf).contains(leaf))
        .find(holds_given)
    {
        let is_above = |node: usize| {
            std::iter::successors(Some(skipped), |node| tree.nodes[*node].parent)
                .any(|above| above == node)
        };
        if let Some(cut) = between.clone().find(|event| {
            matches!(events[*event].event, Event::Cut { .. }) && is_above(events[*event].node)
        }) {
            return format!("A missed cut. {} {then}", wording::explain(analysis, cut));
        }
    }
    let last_update = between.rev().find_map(|event| {
        if let Event::Update { window, .. } = events[event].event {
            Some((events[event].node, window))
        } else {
            None
        }
    });
    match last_update.filter(|_| {
        next.is_some()
            && (given.is_none()
                || tree
                    .leaves()
                    .filter(|leaf| *leaf > next_leaf)
                    .any(|leaf| holds_given(&leaf)))
    }) {
        Some(_) if !analysis.prunes() => format!("An extra cut: minimax reads every leaf. {then}"),
        Some((node, window)) => format!(
            "An extra cut: {} has {}, which leaves room, so it goes on. {then}",
            wording::node_name(&analysis.tree, node),
            wording::window_text(window)
        ),
        None => format!("The leaves are read from left to right. {then}"),
    }
}
