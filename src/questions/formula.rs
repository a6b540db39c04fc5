//! Simple TeX as text that can stand on a card.

use std::{iter::Peekable, str::Chars};

use super::{Reason, words};

const DELIMITERS: [(&str, &str); 7] = [
    (r"\(", r"\)"),
    (r"\[", r"\]"),
    ("[latex]", "[/latex]"),
    ("[$$]", "[/$$]"),
    ("[$]", "[/$]"),
    ("$$", "$$"),
    ("<anki-mathjax>", "</anki-mathjax>"),
];
const SYMBOLS: &str = "alpha α beta β gamma γ delta δ epsilon ε varepsilon ε zeta ζ eta η theta θ \
    kappa κ lambda λ mu μ nu ν xi ξ pi π rho ρ sigma σ tau τ phi φ varphi φ chi χ psi ψ omega ω \
    Gamma Γ Delta Δ Theta Θ Lambda Λ Pi Π Sigma Σ Phi Φ Psi Ψ Omega Ω cdot · times × div ÷ pm ± \
    le ≤ leq ≤ ge ≥ geq ≥ ne ≠ neq ≠ approx ≈ infty ∞ to → rightarrow → partial ∂ circ ° dots … ldots … \
    cdots … in ∈ notin ∉ subset ⊂ subseteq ⊆ cup ∪ cap ∩ emptyset ∅ forall ∀ exists ∃ neg ¬ land ∧ \
    wedge ∧ lor ∨ vee ∨ Rightarrow ⇒ implies ⇒ Leftrightarrow ⇔ iff ⇔ leftarrow ← equiv ≡ sim ∼ \
    propto ∝ nabla ∇ mid | lt < gt >";
const FUNCTIONS: [&str; 9] = ["sin", "cos", "tan", "log", "ln", "exp", "lim", "min", "max"];
/// These only change the typeface.
const STYLES: &str =
    "text textbf textit mathrm mathbf mathit mathbb mathcal boldsymbol operatorname ce";
const MOST_NESTED: usize = 8;

pub fn readable(text: &str) -> Result<String, Reason> {
    let (mut plain, mut rest) = (String::new(), text);
    while let Some((before, formula, after)) = first_formula(rest) {
        plain += before;
        plain += &converted(&mut formula.trim().chars().peekable(), 0).ok_or(Reason::Formula)?;
        rest = after;
    }
    Ok(plain + rest)
}

fn first_formula(text: &str) -> Option<(&str, &str, &str)> {
    if !text.contains(['\\', '[', '$', '<']) {
        return None;
    }
    let enclosed = |(open, close): (&str, &str)| {
        let (before, rest) = text.split_once(open)?;
        rest.split_once(close).map(|(formula, after)| (before, formula, after))
    };
    // A dollar sign may also be a currency, or begin a variable's name.
    let in_dollars = enclosed(("$", "$")).filter(|(_, formula, after)| {
        let is_closed = formula.starts_with(|c: char| c.is_alphanumeric() || "(-".contains(c))
            && formula.ends_with(|c: char| c.is_alphanumeric() || ")}".contains(c))
            && (after.is_empty() || after.starts_with([' ', '.', ',', '?', ')']));
        (formula.contains(['\\', '^']) || is_closed) && formula.trim() == *formula
    });
    DELIMITERS
        .into_iter()
        .filter_map(enclosed)
        .chain(in_dollars)
        .min_by_key(|(before, ..)| before.len())
}

/// [`superscript`] or [`subscript`].
pub type Shift = fn(&str) -> String;

/// By the start of its name in HTML or in a workbook.
pub fn shift_named(name: &str) -> Option<Shift> {
    match name.get(..3)? {
        "sup" => Some(superscript),
        "sub" => Some(subscript),
        _ => None,
    }
}

/// The spaces around it stay as they are.
pub fn shifted(text: &str, shift: Shift) -> String {
    match text.trim() {
        "" => text.into(),
        bare => text.replacen(bare, &shift(bare), 1),
    }
}

fn superscript(text: &str) -> String {
    let raised = text.chars().map(|digit| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(digit.to_digit(10)? as usize));
    match raised.collect::<Option<String>>() {
        _ if ["°", "st", "nd", "rd", "th", "®", "™"].contains(&text) => text.into(),
        Some(digits) => digits,
        None => format!("^{}", grouped(text.into())),
    }
}

fn subscript(text: &str) -> String {
    let lowered = text.chars().map(|digit| "₀₁₂₃₄₅₆₇₈₉".chars().nth(digit.to_digit(10)? as usize));
    lowered.collect::<Option<String>>().unwrap_or_else(|| format!("_{}", grouped(text.into())))
}

fn grouped(text: String) -> String {
    let is_whole = text.chars().count() <= 1 || text.chars().all(|c| c.is_ascii_digit());
    if is_whole { text } else { format!("({text})") }
}

/// Up to the end, or to the brace that closes the group.
fn converted(tex: &mut Peekable<Chars>, depth: usize) -> Option<String> {
    let mut text = String::new();
    while tex.peek().is_some() && tex.next_if_eq(&'}').is_none() {
        text += &piece(tex, depth)?;
    }
    Some(text)
}

fn piece(tex: &mut Peekable<Chars>, depth: usize) -> Option<String> {
    let depth = Some(depth + 1).filter(|&depth| depth <= 2 * MOST_NESTED)?;
    Some(match tex.next()? {
        '{' => converted(tex, depth)?,
        '^' => superscript(&piece(tex, depth)?),
        '_' => subscript(&piece(tex, depth)?),
        '$' => String::new(),
        '\\' => command(tex, depth)?,
        other => other.into(),
    })
}

fn command(tex: &mut Peekable<Chars>, depth: usize) -> Option<String> {
    let name = String::from_iter(std::iter::from_fn(|| tex.next_if(char::is_ascii_alphabetic)));
    let has_space = !name.is_empty() && tex.next_if_eq(&' ').is_some();
    Some(match name.as_str() {
        "" => match tex.next()? {
            ',' | ';' | ' ' | '!' => " ".into(),
            sign @ ('%' | '{' | '}' | '$' | '&' | '#' | '_') => sign.into(),
            _ => return None,
        },
        "frac" | "dfrac" | "tfrac" => {
            format!("{}/{}", grouped(piece(tex, depth)?), grouped(piece(tex, depth)?))
        }
        "sqrt" if tex.peek() != Some(&'[') => format!("√{}", grouped(piece(tex, depth)?)),
        style if words::has(STYLES, style) => piece(tex, depth)?,
        "left" | "right" | "displaystyle" => String::new(),
        function if FUNCTIONS.contains(&function) => {
            name.clone() + if has_space { " " } else { "" }
        }
        _ => {
            let symbol = SYMBOLS.split_whitespace().skip_while(|word| *word != name).nth(1)?;
            // A letter stands close to the next, and a sign keeps its space.
            let is_letter = symbol.chars().all(char::is_alphabetic);
            symbol.to_owned() + if has_space && !is_letter { " " } else { "" }
        }
    })
}
