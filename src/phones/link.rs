//! What a phone scans or types.

use std::{fmt, net::SocketAddr};

use qrcode::{Color, QrCode};
use serde::{Deserialize, Serialize};

use super::room::PhoneSecret;
use crate::rules::Chance;

/// None of these is mistaken for another on a projector.
const SIGNS: &[u8] = b"abcdefghjkmnpqrstuvwxyz23456789";
const CODE_LENGTH: usize = 8;

/// Whoever has it may join.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Code(String);

impl Code {
    pub fn draw(chance: &mut Chance) -> Self {
        Self((0..CODE_LENGTH).map(|_| char::from(SIGNS[chance.below(SIGNS.len())])).collect())
    }

    /// A phone's keyboard may have put in capitals.
    pub fn is(&self, typed: &str) -> bool {
        self.0.eq_ignore_ascii_case(typed)
    }

    /// Browsers ask for icons and the like by themselves, and those are no guesses.
    pub fn could_be(typed: &str) -> bool {
        !typed.is_empty() && typed.bytes().all(|sign| sign.is_ascii_alphanumeric())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct JoinLink {
    pub address: SocketAddr,
    pub code: Code,
    /// Only in the lecturer's link. As the fragment, it is in no request for a file.
    pub desk_key: Option<PhoneSecret>,
}

impl JoinLink {
    /// The link as a person would type it.
    pub fn short(&self) -> String {
        format!("{}/{}", self.address, self.code.as_str())
    }

    /// The QR code's rows, without the light border that it needs. True is dark.
    pub fn squares(&self) -> Vec<Vec<bool>> {
        let code = self.qr_code();
        let is_dark = |row: &[Color]| row.iter().map(|&colour| colour == Color::Dark).collect();
        code.to_colors().chunks(code.width()).map(is_dark).collect()
    }

    /// For a terminal with light type on a dark ground.
    pub fn squares_as_text(&self) -> String {
        use qrcode::render::unicode::Dense1x2;
        self.qr_code().render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build()
    }

    fn qr_code(&self) -> QrCode {
        QrCode::new(self.to_string()).expect("a link is short")
    }
}

impl fmt::Display for JoinLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let key = self.desk_key.map(|key| format!("#{}", hex::encode(key.0))).unwrap_or_default();
        write!(f, "http://{}{key}", self.short())
    }
}
