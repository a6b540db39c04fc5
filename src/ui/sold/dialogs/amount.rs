//! Typing a sum of money, or stepping to it.

use std::ops::RangeInclusive;

use egui::Ui;
use egui_phosphor::fill as icon;

use crate::{
    rules::sold::Money,
    text::t,
    ui::kit::{
        inputs::{self, Field},
        widgets::{Button, button},
    },
};

/// For a row that fills from the right.
pub fn field(
    ui: &mut Ui,
    id: &str,
    typed: &mut String,
    allowed: RangeInclusive<Money>,
    step: Money,
) {
    let amount = parse(typed).unwrap_or_default().min(*allowed.end());
    ui.spacing_mut().item_spacing.x = 3.0;
    let arrow = |ui: &mut Ui, button: Button, glyph, to: Money, typed: &mut String| {
        let to = to.max(*allowed.start()).min(*allowed.end());
        if button
            .icon_only(glyph, 32.0)
            .counts_twice()
            .unless((to == amount).then(|| t!("stepper-end")))
            .show(ui)
        {
            *typed = to.0.to_string();
        }
    };
    arrow(
        ui,
        button!("stepper-more").named(format!("{id}-more")),
        icon::PLUS_CIRCLE,
        amount + step,
        typed,
    );
    Field { id, width: inputs::STEPPER_WIDTH - 70.0, max_chars: 13, hint: "0" }
        .show_plain(ui, typed);
    arrow(
        ui,
        button!("stepper-less").named(format!("{id}-less")),
        icon::MINUS_CIRCLE,
        amount - step,
        typed,
    );
}

/// Takes a whole amount as the screen shows one, but nothing that could mean cents.
pub fn parse(typed: &str) -> Option<Money> {
    let groups: Vec<_> = typed.trim_matches([' ', '€']).split(['.', ',', ' ']).collect();
    let digits = groups.concat();
    let is_whole = groups[1..].iter().all(|group| group.len() == 3)
        && digits.bytes().all(|byte| byte.is_ascii_digit());
    if digits.is_empty() {
        is_whole.then_some(Money::ZERO)
    } else {
        digits.parse().ok().filter(|_| is_whole).map(Money)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typed_money_is_whole_or_refused() {
        for (typed, amount) in
            [("", 0), ("250", 250), (" 1.500 €", 1500), ("€1,500", 1500), ("1 500", 1500)]
        {
            assert_eq!(parse(typed), Some(Money(amount)), "{typed}");
        }
        for typed in ["1,50", "12.5", "-5", "+5", "ten", ".", "99999999999999999999"] {
            assert_eq!(parse(typed), None, "{typed}");
        }
    }
}
