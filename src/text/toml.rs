//! What the TOML parser says about a file, for someone who has never heard of an i64.

use super::{list, t};
use crate::rules::is_control;

pub fn in_plain_words(message: &str) -> String {
    let message = message.replace(is_control, " ");
    let (found, expected) = message.split_once(", expected ").unwrap_or((&message, ""));
    let names = |text: &str| Vec::from_iter(text.split('`').skip(1).step_by(2).map(String::from));
    let (name, known) = (names(found).pop().unwrap_or_default(), list(names(expected)));
    let is_wrong_value = ["invalid type", "invalid value", "invalid length"]
        .iter()
        .any(|start| found.starts_with(start));
    match expected {
        _ if found.starts_with("unknown variant") => {
            t!("toml-unknown-word", word = name, known = known)
        }
        _ if found.starts_with("unknown field") => {
            t!("toml-unknown-key", key = name, known = known)
        }
        _ if found.starts_with("missing field") => t!("board-missing", key = name),
        _ if found.starts_with("duplicate") => t!("toml-twice"),
        _ if !is_wrong_value => t!("toml-syntax"),
        "i64" | "u8" | "u16" | "u32" | "u64" | "usize" => t!("toml-number"),
        "a sequence" => t!("toml-list"),
        "a boolean" => t!("toml-switch"),
        _ if expected.contains("string") => t!("toml-text"),
        _ => t!("toml-other-value"),
    }
}

#[cfg(test)]
mod tests {
    use crate::{
        rules::{
            Game,
            sold::{Board, Sold},
        },
        text::Explain,
    };

    #[test]
    fn a_boards_faults_are_told_without_a_programmers_words() {
        for (before, after, expected) in [
            ("salary = 200", "salary = \"200\"", "a whole number"),
            ("salary = 200", "salary = 2.5", "a whole number"),
            ("salary = 200", "salery = 200", "there is no entry “salery”"),
            ("salary = 200", "", "salary is missing"),
            ("salary = 200", "salary = 200\nsalary = 1", "twice"),
            ("salary = 200", "salary 200", "cannot be read"),
            ("\"brown\"", "\"beige\"", "“beige” is not known here"),
        ] {
            let told = Board::parse(&Sold::CONTENT.replacen(before, after, 1))
                .unwrap_err()
                .fault
                .explain();
            assert!(told.contains(expected), "{after}: {told}");
        }
    }
}
