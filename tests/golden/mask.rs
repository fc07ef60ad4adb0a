//! Hides the one thing that differs between runs: how long the work took.

use serde_json::Value;

/// Sets each `seconds` to 0, so that the field must still be there and be a number.
pub fn times_in_json(line: &str) -> String {
    let Ok(mut value) = serde_json::from_str(line) else {
        return line.to_owned();
    };
    hide_times(&mut value);
    value.to_string()
}

fn hide_times(value: &mut Value) {
    match value {
        Value::String(message) => *message = times_in_text(message),
        Value::Array(items) => items.iter_mut().for_each(hide_times),
        Value::Object(fields) => {
            for (name, field) in fields {
                if name == "seconds" && field.is_number() {
                    *field = 0.into();
                }
                hide_times(field);
            }
        }
        _ => {}
    }
}

/// Writes `<time>` for `0.25 ms` or `1.5 s`, and `<cr>` for a carriage return, which editors lose.
pub fn times_in_text(line: &str) -> String {
    let line = line.replace('\r', "<cr>");
    let in_milliseconds = without_times(&line, " ms");
    without_padding(without_times(&in_milliseconds, " s"))
}

/// A table's last column is as wide as its longest time.
fn without_padding(line: String) -> String {
    match line.rsplit_once("  ") {
        Some((others, last @ ("time" | "<time>"))) => format!("{}  {last}", others.trim_end()),
        _ => line,
    }
}

fn without_times(line: &str, unit: &str) -> String {
    let mut masked = String::new();
    let mut rest = line;
    while let Some((before, after)) = rest.split_once(unit) {
        let before_number = before.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
        let follows_a_number = before.ends_with(|c: char| c.is_ascii_digit());
        let ends_a_word = !after.starts_with(char::is_alphanumeric);
        if follows_a_number && ends_a_word {
            masked += &format!("{before_number}<time>");
        } else {
            masked += &format!("{before}{unit}");
        }
        rest = after;
    }
    masked + rest
}

#[test]
fn only_times_are_masked() {
    assert_eq!(
        times_in_text("4 steps in 0.25 ms, 3 states in 1.5 s."),
        "4 steps in <time>, 3 states in <time>."
    );
    assert_eq!(
        times_in_json(r#"{"cost":1.5,"bfs":{"seconds":1.5}}"#),
        r#"{"cost":1.5,"bfs":{"seconds":0}}"#
    );
}
