//! How an answer differs from the recorded one.

use crate::transcript::{Answer, Entry};
use serde_json::{Value, json};

const MOST_DIFFERENCES: usize = 6;
const MOST_CHARACTERS: usize = 200;

pub fn differences(entry: &Entry, now: &Answer) -> Vec<String> {
    let recorded = &entry.answer;
    let Some(status) = recorded.status else {
        return vec!["it has not been recorded".into()];
    };
    let mut found = in_json("exit status", &json!(status), &json!(now.status));
    if entry.is_json() {
        let objects = parsed(&recorded.stdout);
        found.extend(in_json("objects", &objects, &parsed(&now.stdout)));
    } else {
        found.extend(in_text("stdout", &recorded.stdout, &now.stdout));
        found.extend(in_text("stderr", &recorded.stderr, &now.stderr));
    }
    if found.len() > MOST_DIFFERENCES {
        let hidden = found.split_off(MOST_DIFFERENCES).len();
        found.push(format!("and {hidden} more"));
    }
    found
}

/// A line that is not JSON becomes a string, so that it shows as a difference.
fn parsed(lines: &[String]) -> Value {
    let parse = |line: &String| serde_json::from_str(line).unwrap_or(json!(line));
    lines.iter().map(parse).collect()
}

/// Every recorded field must still be there with the same value. New fields are welcome.
fn in_json(place: &str, recorded: &Value, now: &Value) -> Vec<String> {
    match (recorded, now) {
        (Value::Object(recorded), Value::Object(now)) => recorded
            .iter()
            .flat_map(|(name, field)| match now.get(name) {
                Some(new_field) => in_json(&format!("{place}.{name}"), field, new_field),
                None => vec![format!("{place}.{name} is gone")],
            })
            .collect(),
        (Value::Array(recorded), Value::Array(now)) if recorded.len() == now.len() => (0..now
            .len())
            .flat_map(|index| in_json(&format!("{place}[{index}]"), &recorded[index], &now[index]))
            .collect(),
        _ if recorded == now => Vec::new(),
        _ => vec![change(place, &recorded.to_string(), &now.to_string())],
    }
}

/// Only the first line that differs, since one added line shifts all the rest.
fn in_text(stream: &str, recorded: &[String], now: &[String]) -> Option<String> {
    let line_count = recorded.len().max(now.len());
    let index = (0..line_count).find(|&index| recorded.get(index) != now.get(index))?;
    Some(change(
        &format!("{stream}, from line {}", index + 1),
        recorded.get(index).map_or("<the end>", String::as_str),
        now.get(index).map_or("<the end>", String::as_str),
    ))
}

fn change(place: &str, recorded: &str, now: &str) -> String {
    format!("{place}\n    - {recorded:.MOST_CHARACTERS$}\n    + {now:.MOST_CHARACTERS$}")
}

#[test]
fn json_may_gain_a_field_but_not_lose_or_change_one() {
    let recorded = json!({"steps": [{"g": 1, "note": null}]});
    let is_accepted = |now: Value| in_json("", &recorded, &now).is_empty();
    assert!(is_accepted(
        json!({"steps": [{"g": 1, "h": 2, "note": null}], "new": 3})
    ));
    assert!(!is_accepted(json!({"steps": [{"g": 1}]})));
    assert!(!is_accepted(json!({"steps": [{"g": 2, "note": null}]})));
    assert!(!is_accepted(json!({"steps": [{"g": 1, "note": null}, {}]})));
}
