//! Each catalogue has every message of the program, no other, and the same placeholders.

use super::{Language, SCREEN_TITLE, SETTING_NAME, SETTING_VALUE};
use crate::{catalog, cli};
use polib::message::MessageView;
use proc_macro2::{TokenStream, TokenTree};
use std::cell::RefCell;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

const FORMATTING_MACROS: [&str; 3] = ["tr", "error", "bail"];
const OTHER_MACROS: [&str; 3] = ["phrase", "deferred", "counted"];
const ONLY_FOR_TESTS: [&str; 3] = ["tests", "fuzz", "nim"];

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Message {
    context: String,
    text: String,
}

impl Message {
    fn new(context: &str, text: &str) -> Self {
        Self {
            context: context.into(),
            text: text.into(),
        }
    }

    /// An entry to paste into a catalogue.
    fn entry(&self) -> String {
        let Self { context, text } = self;
        match context.as_str() {
            "" => format!("msgid {text:?}\nmsgstr \"\"\n"),
            _ => format!("msgctxt {context:?}\nmsgid {text:?}\nmsgstr \"\"\n"),
        }
    }
}

/// What the program's code holds.
#[derive(Default)]
struct Source {
    messages: BTreeSet<Message>,
    /// Every string, for the values of settings and the keys that no usual screen shows.
    strings: BTreeSet<String>,
    /// The messages that have a placeholder with no argument, or an argument with none.
    unmatched: Vec<String>,
}

impl Source {
    fn read() -> Self {
        let mut source = Self::default();
        source.read_folder(&in_project("src"));
        source
    }

    fn read_folder(&mut self, folder: &Path) {
        for entry in std::fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            let stem = path.file_stem().unwrap();
            if ONLY_FOR_TESTS.iter().any(|name| stem == *name) {
                continue;
            }
            if path.is_dir() {
                self.read_folder(&path);
            } else if path.extension().is_some_and(|it| it == "rs") {
                let code = std::fs::read_to_string(path).unwrap();
                let code = code.split("#[cfg(test)]\nmod tests {").next().unwrap();
                self.read_tokens(code.parse().unwrap());
            }
        }
    }

    fn read_tokens(&mut self, tokens: TokenStream) {
        let tokens: Vec<TokenTree> = tokens.into_iter().collect();
        for (place, token) in tokens.iter().enumerate() {
            self.strings.extend(string(token));
            let TokenTree::Group(group) = token else {
                continue;
            };
            if let [.., TokenTree::Ident(name), mark] = &tokens[..place]
                && is_sign(mark, '!')
            {
                self.read_call(&name.to_string(), group.stream());
            }
            self.read_tokens(group.stream());
        }
    }

    fn read_call(&mut self, name: &str, inside: TokenStream) {
        if !FORMATTING_MACROS.contains(&name) && !OTHER_MACROS.contains(&name) {
            return;
        }
        let tokens: Vec<TokenTree> = inside.into_iter().collect();
        let parts = tokens.split(|token| is_sign(token, ','));
        let parts: Vec<&[TokenTree]> = parts.filter(|part| !part.is_empty()).collect();
        let is_counted = name == "counted";
        let wording = parts[if is_counted { parts.len() - 1 } else { 0 }];
        let strings: Vec<String> = wording.iter().filter_map(string).collect();
        let message = match &strings[..] {
            [] => return,
            [context, text] if !is_counted => Message::new(context, text),
            [text, ..] => Message::new("", text),
        };
        if FORMATTING_MACROS.contains(&name) && !are_matched(&message.text, &parts[1..]) {
            self.unmatched.push(message.text.clone());
        }
        self.messages.insert(message);
    }
}

fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn is_sign(token: &TokenTree, sign: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == sign)
}

fn string(token: &TokenTree) -> Option<String> {
    let TokenTree::Literal(literal) = token else {
        return None;
    };
    match syn::Lit::new(literal.clone()) {
        syn::Lit::Str(text) => Some(text.value()),
        _ => None,
    }
}

/// `{}` counts as its number, since a translation may change the order.
fn placeholders(text: &str) -> BTreeSet<String> {
    let text = text.replace("{{", "");
    let mut numbers = 0..;
    let insides = text.split('{').skip(1).filter_map(|it| it.split_once('}'));
    let names = insides.map(|(inside, _)| match inside {
        "" => numbers.next().unwrap().to_string(),
        name => name.to_owned(),
    });
    names.collect()
}

/// The compiler checks this for `format!`, but cannot for a message that is looked up.
fn are_matched(text: &str, arguments: &[&[TokenTree]]) -> bool {
    let wanted = placeholders(text);
    let mut given = BTreeSet::new();
    for (place, argument) in arguments.iter().enumerate() {
        let name = argument[0].to_string();
        let is_named = argument.get(1).is_none_or(|next| is_sign(next, '='));
        if is_named && wanted.contains(&name) {
            given.insert(name);
        } else {
            given.insert(place.to_string());
        }
    }
    wanted == given
}

/// The texts of help, the screens' titles and the settings' names.
fn shown_texts() -> BTreeSet<Message> {
    let messages = RefCell::new(BTreeSet::new());
    let note = |context: &str, text: &str| {
        messages.borrow_mut().insert(Message::new(context, text));
        text.to_owned()
    };
    let program = cli::definition(&catalog::commands());
    cli::help::reworded(program, &|text| note("", text));
    for screen in catalog::screens() {
        note(SCREEN_TITLE, screen.english_title);
        for key in screen.setting_keys() {
            note(SETTING_NAME, key);
        }
    }
    messages.into_inner()
}

fn translations(entry: &dyn MessageView) -> Vec<&str> {
    match entry.msgstr_plural() {
        Ok(forms) => forms.iter().map(String::as_str).collect(),
        Err(_) => vec![entry.msgstr().unwrap()],
    }
}

#[test]
fn every_catalogue_is_complete_and_has_nothing_left_over() {
    let source = Source::read();
    let mut faults = Vec::new();
    for language in Language::all().filter(|it| *it != Language::ENGLISH) {
        let file = format!("locales/{}.po", language.code());
        let mut fault =
            |what, it: &Message| faults.push(format!("# {file} {what}\n{}", it.entry()));
        let catalogue = polib::po_file::parse(&in_project(&file)).unwrap();
        // No macro has marked these, or they would differ.
        let unmarked = &shown_texts() & &language.during(shown_texts);
        let mut missing = &source.messages | &unmarked;
        for entry in catalogue.messages().filter(|it| it.is_translated()) {
            let message = Message::new(entry.msgctxt().unwrap_or_default(), entry.msgid());
            let is_of_setting = [SETTING_NAME, SETTING_VALUE].contains(&message.context.as_str())
                && source.strings.contains(&message.text);
            if !missing.remove(&message) && !is_of_setting {
                fault("no longer needs:", &message);
            }
            let wanted = placeholders(entry.msgid_plural().unwrap_or(entry.msgid()));
            if translations(entry)
                .iter()
                .any(|it| placeholders(it) != wanted)
            {
                fault("has other placeholders for:", &message);
            }
        }
        for message in &missing {
            fault("lacks:", message);
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn every_placeholder_has_its_argument() {
    let source = Source::read();
    assert!(source.messages.len() > 1000);
    assert!(source.unmatched.is_empty(), "{:#?}", source.unmatched);
}

#[test]
fn a_space_beside_a_placeholder_goes_only_between_chinese_characters() {
    Language::from_code("zh").unwrap().select();
    let both = |others, last| tr!("{others} and {last}", others, last);
    assert_eq!(both("A", "B"), "A 和 B");
    assert_eq!(both("北京", "B"), "北京和 B");
    assert_eq!(both("上 左", "下 右"), "上 左和下 右");
}

#[test]
fn a_locale_names_its_language() {
    for locale in ["zh", "ZH", "zh_CN.UTF-8", "zh-Hans", "zh_SG"] {
        assert_eq!(Language::from_code(locale).map(Language::code), Some("zh"));
    }
    for locale in ["", "C", "zu_ZA", "de_DE.UTF-8"] {
        assert_eq!(Language::from_code(locale), None);
    }
}
