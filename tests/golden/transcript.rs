//! The files in `transcripts/`. A line's first character says what it is.
//!
//! ```text
//! # a comment
//! $ a shell line
//! ? its exit status
//! | a line of its standard output
//! ! a line of its standard error
//! ```

#[derive(Default)]
pub struct Entry {
    pub comments: Vec<String>,
    pub command: String,
    pub answer: Answer,
}

#[derive(Default)]
pub struct Answer {
    pub status: Option<i32>,
    pub stdout: Vec<String>,
    pub stderr: Vec<String>,
}

impl Entry {
    pub fn is_json(&self) -> bool {
        self.command.ends_with(" --json")
    }
}

pub fn read(text: &str) -> Vec<Entry> {
    let mut entries: Vec<Entry> = Vec::new();
    let mut comments = Vec::new();
    for line in text.lines().filter(|line| !line.is_empty()) {
        let (sign, rest) = line.split_at(1);
        let content = rest.strip_prefix(' ').unwrap_or(rest).to_owned();
        match (sign, entries.last_mut()) {
            ("#", _) => comments.push(content),
            ("$", _) => entries.push(Entry {
                comments: std::mem::take(&mut comments),
                command: content,
                answer: Answer::default(),
            }),
            ("?", Some(entry)) => entry.answer.status = Some(content.parse().unwrap()),
            ("|", Some(entry)) => entry.answer.stdout.push(content),
            ("!", Some(entry)) => entry.answer.stderr.push(content),
            _ => panic!("a transcript cannot have the line {line:?}"),
        }
    }
    entries
}

pub fn write(entries: &[Entry]) -> String {
    let paragraphs: Vec<String> = entries.iter().map(paragraph).collect();
    paragraphs.join("\n")
}

fn paragraph(entry: &Entry) -> String {
    let status = entry.answer.status.expect("no signal ended the command");
    [
        signed('#', &entry.comments),
        format!("$ {}\n? {status}\n", entry.command),
        signed('|', &entry.answer.stdout),
        signed('!', &entry.answer.stderr),
    ]
    .concat()
}

fn signed(sign: char, lines: &[String]) -> String {
    let with_sign = |line: &String| match line.as_str() {
        "" => format!("{sign}\n"),
        _ => format!("{sign} {line}\n"),
    };
    lines.iter().map(with_sign).collect()
}
