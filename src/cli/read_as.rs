//! Saying how the problem was read: once in an answer for a person, and in every JSON object.

use crate::present::reading::Account;
use serde_json::Value;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

#[derive(Default)]
pub(super) struct ReadAs {
    account: OnceLock<Account>,
    is_said: AtomicBool,
}

impl ReadAs {
    pub fn keep(&self, account: Account) {
        self.account.get_or_init(|| account);
    }

    /// The sentences, the first time that they are asked for.
    pub fn unsaid(&self) -> Option<String> {
        let account = self.account.get()?;
        let was_said = self.is_said.swap(true, Ordering::Relaxed);
        account.read_as().filter(|_| !was_said)
    }

    /// The sentences and the warnings, for a screen.
    pub fn paragraphs(&self) -> Vec<String> {
        self.is_said.store(true, Ordering::Relaxed);
        self.account
            .get()
            .map(Account::paragraphs)
            .unwrap_or_default()
    }

    /// A large answer is written straight to text, so the field is added before its last brace.
    pub fn add_field(&self, object: &mut String) {
        if let Some(read_as) = self.account.get().and_then(Account::read_as) {
            self.is_said.store(true, Ordering::Relaxed);
            let field = format!(",\"read_as\":{}", Value::from(read_as));
            object.insert_str(object.len() - 1, &field);
        }
    }
}
