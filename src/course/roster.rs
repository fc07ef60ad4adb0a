//! Spreadsheets with one student a row: class lists and answers.

use crate::notation::sheet::{self, Row};
use crate::notation::{Result, bail, normalize, printable};
use crate::text::joined;

const MAX_STUDENTS: usize = 20_000;
const IDS: [&str; 12] = [
    "id",
    "studentid",
    "idnumber",
    "studentnumber",
    "number",
    "sid",
    "matriculation",
    "username",
    "login",
    "学号",
    "email",
    "emailaddress",
];
const NAMES: [&str; 8] = [
    "name",
    "student",
    "studentname",
    "fullname",
    "姓名",
    "nom",
    "nombre",
    "nome",
];

#[derive(Debug, Clone, Default, serde::Serialize, serde::Deserialize)]
pub(crate) struct Student {
    /// Empty if the list has none.
    pub id: String,
    pub name: String,
}

impl Student {
    /// What tells students apart: the id if there is one, whatever its case and spacing.
    pub fn key(&self) -> String {
        folded(if self.id.is_empty() {
            &self.name
        } else {
            &self.id
        })
    }

    pub fn label(&self) -> String {
        joined(
            [&self.name, &self.id]
                .into_iter()
                .filter(|part| !part.is_empty()),
            " ",
        )
    }
}

pub(super) fn folded(text: &str) -> String {
    joined(
        normalize(text)
            .to_lowercase()
            .trim_start_matches('\'')
            .split_whitespace(),
        " ",
    )
}

pub(super) struct Roster {
    /// With no header, the first column names the student.
    pub header: Option<Row>,
    pub rows: Vec<(Student, Row)>,
}

impl Roster {
    pub fn read(text: &str) -> Result<Self> {
        let text = without_open_quote(&text.replace("\r\n", "\n").replace('\r', "\n"));
        let mut rows: Vec<Row> = sheet::rows(&text, sheet::separator(&text))
            .take(MAX_STUDENTS + 2)
            .collect::<Result<_>>()?;
        if rows.len() > MAX_STUDENTS + 1 {
            bail!("it has more than the limit of {MAX_STUDENTS} students");
        }
        let name_columns = |row: &Row| match [
            row.column(&["firstname", "givenname", "forename"]),
            row.column(&["lastname", "surname", "familyname"]),
        ] {
            [Some(first), Some(last)] => vec![first, last],
            _ => row.column(&NAMES).into_iter().collect(),
        };
        let heading = rows
            .iter()
            .take(20)
            .position(|row| row.column(&IDS).is_some() || !name_columns(row).is_empty());
        let header = heading.and_then(|place| rows.drain(..=place).next_back());
        let (id, names) = header.as_ref().map_or((None, vec![0]), |header| {
            (header.column(&IDS), name_columns(header))
        });
        let text = |row: &Row, column: usize| printable(row.cell(column)).replace('\n', " ");
        let student = |row: &Row| Student {
            id: id
                .map(|column| plain_id(text(row, column)))
                .unwrap_or_default(),
            name: joined(names.iter().map(|column| text(row, *column)), " ")
                .trim()
                .into(),
        };
        Ok(Self {
            header,
            rows: rows.into_iter().map(|row| (student(&row), row)).collect(),
        })
    }
}

/// A spreadsheet may save the id 17 as 17.0.
fn plain_id(id: String) -> String {
    id.strip_suffix(".0")
        .filter(|whole| whole.parse::<u64>().is_ok())
        .map_or(id.clone(), String::from)
}

/// A quote that is never closed would swallow every later student's row.
fn without_open_quote(text: &str) -> String {
    let is_odd = |text: &str| text.matches('"').count() % 2 == 1;
    let mut lines: Vec<String> = text.lines().map(String::from).collect();
    if let Some(line) = lines
        .iter_mut()
        .rfind(|line| is_odd(line))
        .filter(|_| is_odd(text))
    {
        *line = line.replace('"', "");
    }
    lines.join("\n")
}
