//! Finding a row's student in the class list.

use super::student::{Student, folded};
use std::collections::HashMap;

/// Students by some text of theirs. A text that several share finds nobody.
#[derive(Default)]
struct Index(HashMap<String, Option<usize>>);

impl Index {
    fn add(&mut self, text: String, student: usize) {
        let Self(students) = self;
        if !text.is_empty() {
            let owner = students.entry(text).or_insert(Some(student));
            owner.take_if(|owner| *owner != student);
        }
    }

    fn find(&self, text: &str) -> Option<usize> {
        let Self(students) = self;
        *students.get(text)?
    }
}

pub(crate) struct Register<'a> {
    class: &'a [Student],
    by_canvas_id: Index,
    /// Numbers, logins and emails together, since a form may ask for any of them as the id.
    by_id: Index,
    by_short_id: Index,
    by_name: Index,
}

impl<'a> Register<'a> {
    pub fn new(class: &'a [Student]) -> Self {
        let mut register = Self {
            class,
            by_canvas_id: Index::default(),
            by_id: Index::default(),
            by_short_id: Index::default(),
            by_name: Index::default(),
        };
        for (index, student) in class.iter().enumerate() {
            register.by_canvas_id.add(student.canvas_id.clone(), index);
            register.by_name.add(name_key(&student.name), index);
            for id in ids(student) {
                register.by_short_id.add(short(&id).to_owned(), index);
                register.by_id.add(id, index);
            }
        }
        register
    }

    /// Nobody, if the row's cells point to two students: a mark must never go to the wrong one.
    pub fn find(&self, row: &Student) -> Option<usize> {
        if let Some(student) = self.by_canvas_id.find(&row.canvas_id) {
            return Some(student);
        }
        let by_id = |id: String| {
            self.by_id
                .find(&id)
                .or_else(|| self.by_short_id.find(short(&id)))
        };
        let mut found = ids(row).filter_map(by_id);
        let namesake = self.by_name.find(&name_key(&row.name));
        match found.next() {
            Some(student) => {
                let is_disputed = found.chain(namesake).any(|other| other != student);
                (!is_disputed).then_some(student)
            }
            None => namesake.filter(|namesake| !numbers_differ(row, &self.class[*namesake])),
        }
    }

    /// What tells apart two rows that are not in the class list.
    pub fn stranger_key(row: &Student) -> String {
        without_zeros(&row.key()).to_owned()
    }
}

fn ids(student: &Student) -> impl Iterator<Item = String> {
    let ids = [&student.id, &student.login, &student.email];
    ids.into_iter().map(|id| folded(id))
}

/// Spreadsheets drop a number's leading zeros.
fn without_zeros(id: &str) -> &str {
    match id.trim_start_matches('0') {
        "" => id,
        digits => digits,
    }
}

/// An email begins with the login or the number.
fn short(id: &str) -> &str {
    without_zeros(id.split('@').next().unwrap_or(id))
}

/// `One, Student` is `Student One`.
fn name_key(name: &str) -> String {
    let name = folded(name).replace(',', " ");
    let mut words: Vec<&str> = name.split_whitespace().collect();
    words.sort_unstable();
    words.join(" ")
}

fn numbers_differ(row: &Student, listed: &Student) -> bool {
    // An old folder may know a student only by Canvas's id.
    !row.number().is_empty() && !listed.number().is_empty() && row.canvas_id != listed.id
}
