//! The textbook's problems, in the language.

use crate::notation::{Result, bail, excerpt};
use crate::text::joined;

/// The highest power of ten that the language reads is 10^18.
const MAX_LETTERS_IN_A_WORD: usize = 19;

pub(super) fn australia(colours: &str) -> String {
    format!(
        "# Neighbouring regions of Australia have different colours.
WA, NT, Q, NSW, V, SA, T: {colours}
SA != WA
SA != NT
SA != Q
SA != NSW
SA != V
WA != NT
NT != Q
Q != NSW
NSW != V
"
    )
}

pub(super) const ZEBRA: &str = "# Five houses stand in a row. Each value is a house, from the left.
Red, Green, Ivory, Yellow, Blue: 1..5
English, Spaniard, Ukrainian, Norwegian, Japanese: 1..5
Coffee, Tea, Milk, Juice, Water: 1..5
OldGold, Kools, Chesterfield, LuckyStrike, Parliament: 1..5
Dog, Snails, Fox, Horse, Zebra: 1..5
alldiff(Red, Green, Ivory, Yellow, Blue)
alldiff(English, Spaniard, Ukrainian, Norwegian, Japanese)
alldiff(Coffee, Tea, Milk, Juice, Water)
alldiff(OldGold, Kools, Chesterfield, LuckyStrike, Parliament)
alldiff(Dog, Snails, Fox, Horse, Zebra)
English = Red
Spaniard = Dog
Coffee = Green
Ukrainian = Tea
Green = Ivory + 1
OldGold = Snails
Kools = Yellow
Milk = 3
Norwegian = 1
abs(Chesterfield - Fox) = 1
abs(Kools - Horse) = 1
LuckyStrike = Juice
Japanese = Parliament
abs(Norwegian - Blue) = 1
";

/// Whether it is a sum of words, such as `SEND+MORE=MONEY`.
pub(super) fn is_cryptarithm(text: &str) -> bool {
    let is_in_sum = |symbol: char| symbol.is_ascii_alphabetic() || "+= ".contains(symbol);
    text.contains('=') && text.chars().all(is_in_sum)
}

/// Letters are distinct digits, and no word of several letters begins with a zero.
pub(super) fn cryptarithm(sum: &str) -> Result<String> {
    let sum = sum.to_uppercase().replace("==", "=");
    let words: Vec<&str> = sum.split(['+', '=']).map(str::trim).collect();
    let is_word = |word: &&str| (1..=MAX_LETTERS_IN_A_WORD).contains(&word.len());
    let has_gap = words.iter().any(|word| word.contains(' '));
    if sum.matches('=').count() > 1 || has_gap || !words.iter().all(is_word) {
        let sum = excerpt(&sum);
        bail!(
            "'{sum}' is not a sum; write one such as SEND+MORE=MONEY, with 1 to \
             {MAX_LETTERS_IN_A_WORD} letters to a word",
            sum,
            MAX_LETTERS_IN_A_WORD
        );
    }
    let mut letters = Vec::new();
    for letter in sum.chars().filter(char::is_ascii_alphabetic) {
        if !letters.contains(&letter) {
            letters.push(letter);
        }
    }
    let listed = joined(&letters, ", ");
    let mut text = format!("# {sum}\n{listed}: 0..9\nalldiff({listed})\n");
    for letter in letters {
        let leads = |word: &&str| word.len() > 1 && word.starts_with(letter);
        if words.iter().any(leads) {
            text += &format!("{letter} != 0\n");
        }
    }
    let side = |side: &str| joined(side.split('+').map(place_values), " + ");
    Ok(text + &joined(sum.split('=').map(side), " = ") + "\n")
}

/// `100*T + 10*W + O`.
fn place_values(word: &str) -> String {
    let word = word.trim();
    let mut terms = Vec::new();
    for (place, letter) in word.chars().enumerate() {
        terms.push(match "0".repeat(word.len() - place - 1).as_str() {
            "" => letter.to_string(),
            zeros => format!("1{zeros}*{letter}"),
        });
    }
    terms.join(" + ")
}
