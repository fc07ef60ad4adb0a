//! The columns that say whose row it is.

use super::student::{Student, folded};
use crate::notation::sheet::Row;
use crate::notation::{Result, bail, excerpt, printable, unknown};
use crate::text::joined;

// Headings in lower case and without spaces, the surest first.
const NUMBERS: [&str; 11] = [
    "sisuserid",
    "sisid",
    "studentid",
    "studentnumber",
    "studentno",
    "idnumber",
    "学号",
    "學號",
    "sid",
    "matriculation",
    "matriculationnumber",
];
/// A form's question that holds one of these asks for the student's number.
const NUMBER_QUESTIONS: [&str; 4] = ["student id", "student number", "id number", "学号"];
const LOGINS: [&str; 5] = ["sisloginid", "username", "login", "netid", "用户名"];
const EMAILS: [&str; 5] = ["email", "emailaddress", "电子邮件", "电子邮件地址", "邮箱"];
const NAMES: [&str; 13] = [
    "name",
    "student",
    "studentname",
    "fullname",
    "yourname",
    "whatisyourname",
    "name1",
    "name2",
    "姓名",
    "名称",
    "nom",
    "nombre",
    "nome",
];
const ONLY_IN_CANVAS: [&str; 4] = ["sisuserid", "sisloginid", "sisid", "sectionid"];
const ONLY_IN_MICROSOFT_FORMS: [&str; 4] = ["starttime", "completiontime", "开始时间", "完成时间"];

/// What `--column WHAT=HEADING` says.
#[derive(Default)]
pub(crate) struct ChosenColumns(Vec<(String, String)>);

impl ChosenColumns {
    pub fn parse(arguments: &[String]) -> Result<Self> {
        let mut chosen = Vec::new();
        for argument in arguments {
            let Some((what, heading)) = argument.split_once('=') else {
                let argument = excerpt(argument);
                bail!(
                    "--column '{argument}' needs an equals sign, as in bfs=Q3 or id=Email",
                    argument
                );
            };
            chosen.push((folded(what), heading.trim().to_owned()));
        }
        Ok(Self(chosen))
    }

    /// What each of the other columns is for, with its heading.
    pub fn of_questions(&self) -> impl Iterator<Item = &(String, String)> {
        let Self(chosen) = self;
        chosen
            .iter()
            .filter(|(what, _)| what != "id" && what != "name")
    }

    pub fn is_header(&self, row: &Row) -> bool {
        let Self(chosen) = self;
        let is_in_row = |(_, heading): &(String, String)| Self::find(heading, row).is_ok();
        !chosen.is_empty() && chosen.iter().all(is_in_row)
    }

    pub fn is_empty(&self) -> bool {
        let Self(chosen) = self;
        chosen.is_empty()
    }

    fn column(&self, wanted: &str, header: &Row) -> Result<Option<usize>> {
        let Self(chosen) = self;
        let found = chosen.iter().find(|(what, _)| what == wanted);
        found
            .map(|(_, heading)| Self::find(heading, header))
            .transpose()
    }

    /// The column with this heading, or else the only one whose heading holds it.
    pub fn find(heading: &str, header: &Row) -> Result<usize> {
        let wanted = folded(heading);
        let headings: Vec<String> = header.cells.iter().map(|cell| folded(cell)).collect();
        if let Some(column) = headings.iter().position(|other| *other == wanted) {
            return Ok(column);
        }
        let holding = (0..headings.len()).filter(|column| headings[*column].contains(&wanted));
        match holding.collect::<Vec<_>>()[..] {
            [only] => Ok(only),
            [] => Err(unknown(
                phrase!("of a column" => "heading"),
                heading,
                header.cells.iter().map(String::as_str),
            )),
            _ => bail!(
                "several headings hold '{}'; give one in full",
                excerpt(heading)
            ),
        }
    }
}

#[derive(Default)]
pub(crate) struct IdentityColumns {
    number: Option<usize>,
    login: Option<usize>,
    email: Option<usize>,
    canvas_id: Option<usize>,
    section: Option<usize>,
    /// Each way to the name, as the columns of its parts. A row uses the first that it fills.
    names: Vec<Vec<usize>>,
}

impl IdentityColumns {
    /// For a file with no header.
    pub(super) fn name_first() -> Self {
        Self {
            names: vec![vec![0]],
            ..Self::default()
        }
    }

    pub(super) fn new(header: &Row, chosen: &ChosenColumns) -> Result<Self> {
        let mut columns = Self::by_headings(header);
        if let Some(column) = chosen.column("id", header)? {
            columns = Self {
                number: Some(column),
                names: columns.names,
                ..Self::default()
            };
        }
        if let Some(column) = chosen.column("name", header)? {
            columns.names = vec![vec![column]];
        }
        Ok(columns)
    }

    pub(super) fn by_headings(header: &Row) -> Self {
        let has = |headings: &[&str]| header.column(headings).is_some();
        let is_canvas = has(&ONLY_IN_CANVAS) || (has(&["student"]) && has(&["section"]));
        // In these two, a plain ID is the system's own, or only counts the rows.
        let has_own_id = is_canvas || has(&ONLY_IN_MICROSOFT_FORMS);
        let asks_for_number = |heading: &String| {
            let heading = folded(heading);
            NUMBER_QUESTIONS.iter().any(|words| heading.contains(words))
        };
        let number = header
            .column(&NUMBERS)
            .or_else(|| header.column(&["id", "number"]).filter(|_| !has_own_id))
            .or_else(|| header.cells.iter().position(asks_for_number));
        Self {
            number,
            login: header.column(&LOGINS),
            email: header.column(&EMAILS),
            canvas_id: header.column(&["id"]).filter(|_| is_canvas),
            section: header.column(&["section"]).filter(|_| is_canvas),
            names: name_columns(header),
        }
    }

    /// The surest of the columns that give an id.
    pub fn id(&self) -> Option<usize> {
        self.number.or(self.login).or(self.email).or(self.canvas_id)
    }

    pub fn name(&self) -> &[usize] {
        self.names.first().map_or(&[], Vec::as_slice)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.id().is_none() && self.names.is_empty()
    }

    pub fn includes(&self, column: usize) -> bool {
        let ids = [
            self.number,
            self.login,
            self.email,
            self.canvas_id,
            self.section,
        ];
        ids.contains(&Some(column)) || self.names.iter().any(|parts| parts.contains(&column))
    }

    pub(super) fn student(&self, row: &Row) -> Student {
        let text = |column: usize| printable(row.cell(column)).replace('\n', " ");
        let id_in = |column: Option<usize>| column.map(text).map(plain_id).unwrap_or_default();
        let name_in = |parts: &Vec<usize>| {
            joined(parts.iter().copied().map(text), " ")
                .trim()
                .to_owned()
        };
        let mut names = self.names.iter().map(name_in);
        let mut student = Student {
            id: id_in(self.number),
            name: names.find(|name| !name.is_empty()).unwrap_or_default(),
            login: id_in(self.login),
            email: id_in(self.email),
            canvas_id: id_in(self.canvas_id),
            section: self.section.map(text).unwrap_or_default(),
        };
        for stand_in in [&student.login, &student.email, &student.canvas_id] {
            if student.id.is_empty() {
                student.id.clone_from(stand_in);
            }
        }
        student
    }
}

fn name_columns(header: &Row) -> Vec<Vec<usize>> {
    let mut names = Vec::new();
    let first = header.column(&["firstname", "givenname", "forename", "名"]);
    let last = header.column(&["lastname", "surname", "familyname", "姓"]);
    if let (Some(first), Some(last)) = (first, last) {
        names.push(vec![first, last]);
    }
    for heading in NAMES {
        names.extend(header.column(&[heading]).map(|column| vec![column]));
    }
    names
}

/// An id without what a spreadsheet or a form made of it.
fn plain_id(id: String) -> String {
    let as_formula = id.strip_prefix("=\"").and_then(|id| id.strip_suffix('"'));
    let as_decimal = id
        .strip_suffix(".0")
        .filter(|whole| whole.parse::<u64>().is_ok());
    if id.eq_ignore_ascii_case("anonymous") || id == "匿名" {
        return String::new();
    }
    as_formula.or(as_decimal).unwrap_or(&id).to_owned()
}
