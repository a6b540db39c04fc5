//! The two halves of a trade: who gives what, and what that comes to.

use egui::{Align2, Sense, Ui, vec2};

use crate::{
    rules::{
        Seat,
        sold::{Bundle, FieldSet, Money, Offer, Sold, Terms},
    },
    text::{t, tell},
    ui::{
        kit::{
            fit, probe,
            sketch::part,
            theme::{self, bold, regular},
            widgets::{self, Control, canvas},
        },
        sold::{
            controls::Controls,
            deed,
            tile::{Tile, in_groups},
            words,
        },
    },
};

/// The half of a row shows that there are more.
const ROWS_WHEN_CRAMPED: f32 = 2.5;

/// What a half's frame takes of its width.
const FRAME: f32 = 28.0;

/// Of both halves, each with that many columns of deeds, and the whole deed beside them.
pub fn dialog_width(columns: usize) -> f32 {
    let half = columns as f32 * (Tile::SLIM.x + 4.0) + 8.0;
    2.0 * (half + FRAME + theme::GAP) + deed::SIZE.x
}

/// Of what is inside each half, if both are to fill that width.
pub fn half_of(width: f32) -> f32 {
    ((width - theme::GAP) / 2.0 - FRAME).floor()
}

/// One player's half of a trade dialog, framed in their colour.
pub fn frame(
    ui: &mut Ui,
    controls: &mut Controls,
    seat: Seat,
    width: f32,
    add: impl FnOnce(&mut Ui, &mut Controls),
) {
    let player = controls.seating.player(seat);
    let colour = theme::colour(player.colour);
    theme::well().stroke(egui::Stroke::new(2.0, colour)).show(ui, |ui| {
        widgets::column(ui, width, |ui| {
            canvas(ui, vec2(width, 36.0), |sketch, rect| {
                let ink = theme::ink_on(colour);
                sketch.rect(rect, 6, colour);
                sketch.icon(
                    rect.left_center() + vec2(20.0, 0.0),
                    24.0,
                    theme::token_icon(player.token),
                    ink,
                );
                let title = tell!(controls.seating.reader(), "trade-gives", seat);
                sketch.text(
                    part(rect, [38.0 / width, 0.66], [0.0, 1.0]),
                    Align2::LEFT_CENTER,
                    &title,
                    bold(19.0),
                    ink,
                );
                let cash = t!("trade-has", amount = words::money(controls.view.balance(seat)));
                sketch.text(
                    part(rect, [0.68, 0.98], [0.0, 1.0]),
                    Align2::RIGHT_CENTER,
                    &cash,
                    regular(16.0),
                    ink,
                );
            });
            add(ui, controls);
        });
    });
}

/// Gives `picked`, changed by a click if there may be one. It is as high as `most_deeds` need, so that
/// both halves match.
pub fn deeds(
    ui: &mut Ui,
    controls: &mut Controls,
    [listed, mut picked]: [FieldSet; 2],
    [fewest_rows, most_deeds]: [usize; 2],
    sense: Sense,
) -> FieldSet {
    let (game, room) = (controls.view, ui.available_width() - 8.0);
    let columns = (((room + 2.0) / (Tile::SLIM.x + 4.0)) as usize).max(1);
    let rows = match fit::is_cramped(ui.ctx()) {
        true => ROWS_WHEN_CRAMPED,
        false => most_deeds.div_ceil(columns).clamp(fewest_rows, fewest_rows + 2) as f32,
    };
    let height = rows * (Tile::SLIM.y + 4.0);
    if listed.is_empty() {
        canvas(ui, vec2(room, height), |sketch, rect| {
            sketch.paragraph(rect, &t!("holdings-none"), regular(17.0), theme::FADED)
        });
        return picked;
    }
    widgets::scrolling(ui, &format!("{listed:?}"), height, |ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        for row in in_groups(game.board(), listed).chunks(columns) {
            ui.horizontal(|ui| {
                for &field in row {
                    let tile = Tile {
                        is_picked: picked.contains(field),
                        ..Tile::of(game.board(), game.estate(), field)
                    };
                    let response = tile.show_slim(ui, (room / columns as f32).floor() - 4.0, sense);
                    let control = Control {
                        id: &tile.id(),
                        text: &tile.is_picked.to_string(),
                        enabled: sense.senses_click(),
                        hint: deed::in_place_of_pane(ui.ctx(), game, field),
                    };
                    if widgets::finish(ui, &response, control) {
                        picked = if tile.is_picked {
                            picked.without(field)
                        } else {
                            picked | FieldSet::of(field)
                        };
                    }
                    deed::inspect(controls, &response, field);
                }
            });
        }
    });
    picked
}

/// Money, and deeds as they count for a player's worth.
fn worth(game: &Sold, bundle: Bundle) -> Money {
    bundle.money + bundle.deeds.iter().map(|field| game.worth_of(field)).sum::<Money>()
}

pub fn total(ui: &mut Ui, game: &Sold, id: &str, bundle: Bundle) {
    let text = t!("trade-total", amount = words::money(worth(game, bundle)));
    widgets::line(ui, &text, bold(18.0), theme::BRASS);
    probe::note(ui, id, &text, ui.min_rect(), true);
}

/// In the rest of a row of buttons: the cash that `terms` would leave the seat that sees them so.
pub fn cash_afterwards(ui: &mut Ui, game: &Sold, [seat, partner]: [Seat; 2], terms: Terms) {
    let paid = (terms.give.money - game.claim_on(partner, seat)).max(Money::ZERO);
    let cash = game.balance(seat) - paid + terms.take.money;
    let text = t!("trade-leaves", amount = words::money(cash));
    let shown = widgets::rest_of_row(ui, &text, regular(17.0), theme::TEXT);
    probe::note(ui, "trade-leaves", &text, shown.rect, true);
}

/// What is worth knowing about `terms`, which are as the first of `seats` sees them.
pub fn remarks(
    controls: &Controls,
    seats: [Seat; 2],
    terms: Terms,
    countered: Option<Offer>,
) -> Vec<String> {
    let mut remarks = completions(controls, seats, terms);
    remarks.extend(set_off(controls, seats, terms));
    remarks.extend(change_of_worth(controls, seats, terms));
    remarks.extend(
        countered.and_then(|offer| changes(controls, seats, offer.terms.mirrored(), terms)),
    );
    remarks
}

/// The groups that the trade would make whole, and for whom. `terms` are as `from` sees them.
pub fn completions(controls: &Controls, [from, to]: [Seat; 2], terms: Terms) -> Vec<String> {
    let (board, estate, reader) =
        (controls.view.board(), controls.view.estate(), controls.seating.reader());
    let for_side = |(seat, Terms { give, take }): (Seat, Terms)| {
        let after = (estate.owned_by(seat) - give.deeds) | take.deeds;
        let whole = board
            .groups
            .iter()
            .filter(move |group| group.is_subset(after) && group.meets(take.deeds));
        whole.map(move |group| {
            tell!(reader, "trade-completes", seat, fields = words::field_names(board, *group))
        })
    };
    [(from, terms), (to, terms.mirrored())].into_iter().flat_map(for_side).collect()
}

/// What the price does to a debt between the two. `terms` are as `from` sees them.
fn set_off(controls: &Controls, [from, to]: [Seat; 2], terms: Terms) -> Option<String> {
    [(from, to, terms.take.money), (to, from, terms.give.money)].into_iter().find_map(
        |(debtor, creditor, price)| {
            let debt = Some(controls.view.claim_on(debtor, creditor))
                .filter(|&it| it.min(price) > Money::ZERO)?;
            Some(match price >= debt {
                true => t!("trade-clears-debt", debt = words::money(debt)),
                false => t!(
                    "trade-lowers-debt",
                    debt = words::money(debt),
                    left = words::money(debt - price)
                ),
            })
        },
    )
}

/// Where a turn limit makes worth the goal. `terms` are as `from` sees them.
fn change_of_worth(controls: &Controls, [from, to]: [Seat; 2], terms: Terms) -> Option<String> {
    let (game, me) = (controls.view, controls.viewer.filter(|me| [from, to].contains(me))?);
    game.options().round_limit?;
    let Terms { give, take } = if me == from { terms } else { terms.mirrored() };
    let (before, change) = (game.worth(me), worth(game, take) - worth(game, give));
    Some(t!("trade-worth", before = words::money(before), after = words::money(before + change)))
}

/// What differs from the offer that is countered. Both are as `from` sees them.
fn changes(
    controls: &Controls,
    [from, to]: [Seat; 2],
    before: Terms,
    now: Terms,
) -> Option<String> {
    let beyond = |one: Bundle, other: Bundle| Bundle {
        money: Money::ZERO,
        deeds: one.deeds - other.deeds,
        release_cards: one.release_cards.saturating_sub(other.release_cards),
    };
    let (reader, mut said) = (controls.seating.reader(), Vec::new());
    let in_words = |bundle| {
        (bundle != Bundle::default()).then(|| words::bundle(controls.view.board(), bundle))
    };
    for (seat, before, now) in [(from, before.give, now.give), (to, before.take, now.take)] {
        if now.money != before.money {
            let [now, before] = [now.money, before.money].map(words::money);
            said.push(tell!(reader, "trade-pays-instead", seat, now = now, before = before));
        }
        said.extend(
            in_words(beyond(now, before))
                .map(|things| tell!(reader, "trade-adds", seat, things = things)),
        );
        said.extend(
            in_words(beyond(before, now))
                .map(|things| tell!(reader, "trade-keeps", seat, things = things)),
        );
    }
    (!said.is_empty()).then(|| t!("trade-changed", changes = said.join(" ")))
}

/// Keeps its height, so that the buttons below stay under the pointer.
pub fn show_remarks(ui: &mut Ui, remarks: &[String], height: f32) {
    let text = remarks.join("\n");
    let shown = canvas(ui, vec2(ui.available_width(), height), |sketch, rect| {
        sketch.paragraph(rect, &text, regular(17.0), theme::BRASS)
    });
    probe::note(ui, "trade-notes", &text, shown.rect, true);
}
