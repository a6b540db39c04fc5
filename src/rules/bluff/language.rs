//! Which language a question is in, as far as its articles go. Stored matches depend on these lists.

use crate::rules::unicode::in_capitals;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Language {
    English,
    German,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::German];

    pub(super) fn articles(self) -> &'static [&'static str] {
        match self {
            Self::English => &["the", "a", "an"],
            Self::German => {
                &["der", "die", "das", "den", "dem", "ein", "eine", "einen", "einem", "einer"]
            }
        }
    }

    /// Common words that the other language lacks.
    fn cues(self) -> &'static [&'static str] {
        match self {
            Self::English => &[
                "THE", "WHAT", "WHICH", "WHO", "WHERE", "WHEN", "HOW", "WHY", "IS", "ARE", "OF",
                "DOES", "DID", "AND", "WITH", "FROM", "THIS", "THAT", "TO",
            ],
            Self::German => &[
                "DER", "DAS", "DEN", "DEM", "IST", "SIND", "WELCHE", "WELCHER", "WELCHES",
                "WELCHEN", "WELCHEM", "WER", "WIE", "WO", "WANN", "WARUM", "UND", "NICHT", "VON",
                "MIT", "EIN", "EINE", "HEISST", "NENNT", "FÜR", "IM", "ZU", "WIRD",
            ],
        }
    }

    /// None if neither is ahead.
    pub fn of<'a>(texts: impl Iterator<Item = &'a str>) -> Option<Self> {
        let mut counts = [0; 2];
        for text in texts.map(in_capitals) {
            for word in text.split(|c: char| c.is_ascii() && !c.is_ascii_alphabetic()) {
                for (count, language) in counts.iter_mut().zip(Self::ALL) {
                    *count += usize::from(language.cues().contains(&word));
                }
            }
        }
        let [english, german] = counts;
        (english != german).then_some(if english > german { Self::English } else { Self::German })
    }
}
