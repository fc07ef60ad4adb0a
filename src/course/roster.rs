//! Spreadsheets with one student a row: class lists and answers.

use crate::notation::sheet::{self, Row};
use crate::notation::{Result, bail, normalize, printable};
use crate::text::joined;

const MAX_STUDENTS: usize = 20_000;
/// How far down the header may be.
const MAX_TITLE_ROWS: usize = 20;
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

pub(super) struct Record {
    pub student: Student,
    pub row: Row,
}

pub(super) struct Roster {
    /// With no header, the first column names the student.
    pub header: Option<Row>,
    pub records: Vec<Record>,
}

impl Roster {
    pub fn read(text: &str) -> Result<Self> {
        let text = without_open_quote(&text.replace("\r\n", "\n").replace('\r', "\n"));
        let rows = sheet::rows(&text, sheet::separator(&text));
        let mut rows: Vec<Row> = rows.take(MAX_STUDENTS + 2).collect::<Result<_>>()?;
        if rows.len() > MAX_STUDENTS + 1 {
            bail!("it has more than the limit of {MAX_STUDENTS} students");
        }
        let is_header = |row: &Row| row.column(&IDS).is_some() || !name_columns(row).is_empty();
        let place = rows.iter().take(MAX_TITLE_ROWS).position(is_header);
        let header = place.and_then(|place| rows.drain(..=place).next_back());
        let id_column = header.as_ref().and_then(|header| header.column(&IDS));
        let name_columns = header.as_ref().map_or(vec![0], name_columns);

        let mut records = Vec::new();
        for row in rows {
            let text = |column: &usize| printable(row.cell(*column)).replace('\n', " ");
            let student = Student {
                id: plain_id(id_column.as_ref().map(text).unwrap_or_default()),
                name: joined(name_columns.iter().map(text), " ").trim().into(),
            };
            records.push(Record { student, row });
        }
        Ok(Self { header, records })
    }
}

fn name_columns(header: &Row) -> Vec<usize> {
    let first = header.column(&["firstname", "givenname", "forename"]);
    let last = header.column(&["lastname", "surname", "familyname"]);
    match (first, last) {
        (Some(first), Some(last)) => vec![first, last],
        _ => header.column(&NAMES).into_iter().collect(),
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
