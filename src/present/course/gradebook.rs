//! Marks as a file that a gradebook imports.

use super::marks::MarkRow;
use crate::course::Student;
use crate::course::mark::Standing;
use crate::present::Table;
use crate::text::joined;

/// A column that says whose row it is.
struct Column {
    heading: &'static str,
    cell: fn(&Student) -> &str,
}

const fn column(heading: &'static str, cell: fn(&Student) -> &str) -> Column {
    Column { heading, cell }
}

/// Canvas needs all five, in this order.
const CANVAS: [Column; 5] = [
    column("Student", |student| &student.name),
    column("ID", |student| &student.canvas_id),
    column("SIS User ID", Student::number),
    column("SIS Login ID", |student| &student.login),
    column("Section", |student| &student.section),
];

/// Moodle's names. It matches students by whichever of the last three the teacher picks.
const OTHERS: [Column; 4] = [
    column("Full name", |student| &student.name),
    column("ID number", Student::number),
    column("Username", |student| &student.login),
    column("Email address", |student| &student.email),
];

/// A mark that is not final is left blank, which a gradebook shows as not yet graded.
pub(crate) fn table(marks: &[MarkRow], title: &str, out_of: f64) -> Table {
    let is_listed =
        |mark: &&MarkRow| mark.standing != Standing::Unknown && !mark.student.key().is_empty();
    let marks: Vec<&MarkRow> = marks.iter().filter(is_listed).collect();
    let is_used = |column: &&Column| {
        marks
            .iter()
            .any(|mark| !(column.cell)(&mark.student).is_empty())
    };
    let is_canvas = marks.iter().any(|mark| !mark.student.canvas_id.is_empty());
    let columns: Vec<&Column> = if is_canvas {
        CANVAS.iter().collect()
    } else {
        OTHERS.iter().filter(is_used).collect()
    };

    let headings = columns.iter().map(|column| column.heading);
    let mut table = Table::new(headings.chain([title]), []);
    if is_canvas {
        let mut row = vec!["Points Possible".to_owned()];
        row.resize(columns.len(), String::new());
        row.push(out_of.to_string());
        table.rows.push(row);
    }
    for mark in marks {
        let cells = columns
            .iter()
            .map(|column| (column.cell)(&mark.student).to_owned());
        let points = joined(mark.points(out_of), "");
        table.rows.push(cells.chain([points]).collect());
    }
    table
}
