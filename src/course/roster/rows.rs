//! A file's header, and the rows that are students.

use super::identity::{ChosenColumns, IdentityColumns};
use super::quotes;
use super::student::{Student, folded};
use crate::notation::sheet::{self, Row};
use crate::notation::{Result, bail};

const MAX_STUDENTS: usize = 100_000;
/// How far down the header may be.
const MAX_TITLE_ROWS: usize = 20;
/// What Canvas and Moodle write in rows that are no student's.
const NO_STUDENTS: [&str; 6] = [
    "points possible",
    "manual posting",
    "automatic posting",
    "muted",
    "overall average",
    "group average",
];
/// Canvas adds this user when a teacher tries the students' view.
const TEST_STUDENT: [&str; 2] = ["student, test", "test student"];

pub(crate) struct Record {
    pub student: Student,
    pub row: Row,
}

pub(crate) struct Roster {
    /// With no header, the first column names the student.
    pub header: Option<Row>,
    pub identity: IdentityColumns,
    pub records: Vec<Record>,
}

impl Roster {
    pub fn read(text: &str, chosen: &ChosenColumns) -> Result<Self> {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let separator = sheet::separator(&text);
        let text = quotes::without_strays(&text, separator.into());
        let rows = sheet::rows(&text, separator).take(MAX_TITLE_ROWS + MAX_STUDENTS + 1);
        let mut rows: Vec<Row> = rows.collect::<Result<_>>()?;

        let header = header_place(&rows, chosen).and_then(|place| rows.drain(..=place).next_back());
        if rows.len() > MAX_STUDENTS {
            bail!(
                "it has more than the limit of {MAX_STUDENTS} students",
                MAX_STUDENTS
            );
        }
        let mut identity = IdentityColumns::name_first();
        if let Some(header) = &header {
            let headed = IdentityColumns::new(header, chosen)?;
            if !headed.is_empty() {
                identity = headed;
            }
        }
        let mut records = Vec::new();
        for row in rows {
            let student = identity.student(&row);
            if is_student(&student, &row) {
                records.push(Record { student, row });
            }
        }
        Ok(Self {
            header,
            identity,
            records,
        })
    }
}

fn header_place(rows: &[Row], chosen: &ChosenColumns) -> Option<usize> {
    let first_rows = || rows.iter().take(MAX_TITLE_ROWS);
    let names_students = |row: &Row| !IdentityColumns::by_headings(row).is_empty();
    let place = first_rows().position(|row| chosen.is_header(row));
    let place = place.or_else(|| first_rows().position(names_students));
    // A user who names a heading says that there is a header.
    place.or((!chosen.is_empty() && !rows.is_empty()).then_some(0))
}

fn is_student(student: &Student, row: &Row) -> bool {
    let is_remark = |cell: &String| NO_STUDENTS.contains(&folded(cell).as_str());
    let first_cell = row.cells.iter().find(|cell| !cell.is_empty());
    let is_test =
        !student.canvas_id.is_empty() && TEST_STUDENT.contains(&folded(&student.name).as_str());
    !first_cell.is_some_and(is_remark) && !is_remark(&student.name) && !is_test
}
