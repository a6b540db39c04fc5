//! Choosing a partner, drafting an offer, and answering one.

use egui::{Align2, Context, Key, Sense, Ui, vec2};
use egui_phosphor::fill as icon;

use super::{Dialog, amount, property::in_groups};
use crate::{
    rules::{
        Game, Seat,
        index::Index,
        sold::{Action, Bundle, FieldSet, Money, Offer, Terms},
    },
    text::t,
    ui::{
        kit::{
            dialog,
            inputs::{self, labelled},
            probe,
            sketch::{on_screen, part},
            theme::{self, bold, regular},
            widgets::{self, Control, button, canvas, lit},
        },
        sold::{
            controls::Controls,
            deed::{self, Tile},
            words,
        },
    },
};

const COLUMNS: usize = 3;
const SIDE_WIDTH: f32 = COLUMNS as f32 * (Tile::SLIM.x + 4.0) - 4.0;
const WIDTH: f32 = 2.0 * (SIDE_WIDTH + 28.0) + theme::GAP;
const MONEY_STEP: Money = Money(50);

#[derive(Debug, Clone)]
pub struct Draft {
    /// Our side, then the partner's.
    sides: [Side; 2],
    /// The offer that this one counters.
    answers: Option<Offer>,
}

#[derive(Debug, Clone)]
struct Side {
    seat: Seat,
    deeds: FieldSet,
    /// As typed.
    money: String,
    release_cards: u8,
}

impl Side {
    fn new(seat: Seat, Bundle { money, deeds, release_cards }: Bundle) -> Self {
        let money = if money == Money::ZERO { String::new() } else { money.0.to_string() };
        Self { seat, deeds, money, release_cards }
    }

    fn bundle(&self) -> Option<Bundle> {
        Some(Bundle {
            money: amount::parse(&self.money)?,
            deeds: self.deeds,
            release_cards: self.release_cards,
        })
    }
}

impl Draft {
    fn new(me: Seat, partner: Seat, terms: Terms, answers: Option<Offer>) -> Self {
        Self { sides: [Side::new(me, terms.give), Side::new(partner, terms.take)], answers }
    }

    pub fn is_by(&self, seat: Seat) -> bool {
        self.sides[0].seat == seat
    }

    fn action(&self) -> Option<Action> {
        let terms = Terms { give: self.sides[0].bundle()?, take: self.sides[1].bundle()? };
        Some(match self.answers {
            Some(offer) => Action::Counter(offer.id, terms),
            None => Action::Offer { to: self.sides[1].seat, terms },
        })
    }
}

pub fn choose_partner(
    ctx: &Context,
    controls: &Controls,
    me: Seat,
    chosen: Option<Seat>,
) -> Option<Dialog> {
    let game = controls.game;
    let partners = game.playing().without(me);
    let mut chosen = chosen
        .filter(|&seat| partners.contains(seat))
        .or(partners.first().filter(|_| partners.len() == 1));
    let (confirmed, cancelled) = dialog::modal(ctx, "partner", 520.0, |ui| {
        widgets::heading(ui, &t!("trade-partner"));
        for seat in game.order().iter().copied().filter(|&seat| partners.contains(seat)) {
            let (rect, response) = ui.allocate_exact_size(vec2(520.0, 52.0), Sense::click());
            let (player, fill) = (controls.seating.player(seat), lit(theme::RAISED, &response));
            let about = format!(
                "{}  ·  {}",
                words::money(game.balance(seat)),
                t!("sold-deeds", count = game.estate().owned_by(seat).len())
            );
            on_screen(ui.painter(), |sketch| {
                sketch.rect(rect, theme::RADIUS, fill);
                sketch.badge(rect.left_center() + vec2(28.0, 0.0), 18.0, player);
                sketch.text(
                    part(rect, [0.11, 0.5], [0.0, 1.0]),
                    Align2::LEFT_CENTER,
                    player.name.as_str(),
                    bold(19.0),
                    theme::TEXT,
                );
                sketch.text(
                    part(rect, [0.52, 0.9], [0.0, 1.0]),
                    Align2::RIGHT_CENTER,
                    &about,
                    regular(16.0),
                    theme::MUTED,
                );
                if chosen == Some(seat) {
                    sketch.outline(rect, theme::RADIUS, 3.0, theme::colour(player.colour));
                    sketch.icon(
                        rect.right_center() - vec2(26.0, 0.0),
                        24.0,
                        icon::CHECK_CIRCLE,
                        theme::TEXT,
                    );
                }
            });
            let control = Control {
                id: &format!("partner-{}", seat.index()),
                text: player.name.as_str(),
                enabled: true,
                hint: None,
            };
            chosen = widgets::finish(ui, &response, control).then_some(seat).or(chosen);
        }
        widgets::footer(ui, |ui| {
            let confirm = button!("confirm")
                .primary()
                .key(Key::Enter)
                .unless(chosen.is_none().then(|| t!("trade-choose-first")));
            (confirm.show(ui), button!("cancel").key(Key::Escape).show(ui))
        })
    });
    match chosen {
        Some(partner) if confirmed => {
            Some(Dialog::Trade(Draft::new(me, partner, Terms::default(), None)))
        }
        _ => (!cancelled).then_some(Dialog::Partner(chosen)),
    }
}

/// One player's half of a trade dialog, framed in their colour.
fn side(ui: &mut Ui, controls: &Controls, seat: Seat, add: impl FnOnce(&mut Ui)) {
    let player = controls.seating.player(seat);
    let colour = theme::colour(player.colour);
    theme::well().stroke(egui::Stroke::new(2.0, colour)).show(ui, |ui| {
        widgets::column(ui, SIDE_WIDTH, |ui| {
            canvas(ui, vec2(SIDE_WIDTH, 36.0), |sketch, rect| {
                let ink = theme::ink_on(colour);
                sketch.rect(rect, 6, colour);
                sketch.icon(
                    rect.left_center() + vec2(20.0, 0.0),
                    24.0,
                    theme::token_icon(player.token),
                    ink,
                );
                let title = t!("trade-gives", name = player.name.to_string());
                sketch.text(
                    part(rect, [0.1, 0.7], [0.0, 1.0]),
                    Align2::LEFT_CENTER,
                    &title,
                    bold(19.0),
                    ink,
                );
                let cash = t!("trade-has", amount = words::money(controls.game.balance(seat)));
                sketch.text(
                    part(rect, [0.72, 0.98], [0.0, 1.0]),
                    Align2::RIGHT_CENTER,
                    &cash,
                    regular(16.0),
                    ink,
                );
            });
            add(ui);
        });
    });
}

/// Gives `picked`, changed by a click if there may be one.
fn deeds(
    ui: &mut Ui,
    controls: &Controls,
    listed: FieldSet,
    mut picked: FieldSet,
    rows: usize,
    sense: Sense,
) -> FieldSet {
    let size = vec2(SIDE_WIDTH, rows.max(2) as f32 * (Tile::SLIM.y + 4.0));
    if listed.is_empty() {
        canvas(ui, size, |sketch, rect| {
            sketch.paragraph(rect, &t!("holdings-none"), regular(17.0), theme::FADED)
        });
        return picked;
    }
    ui.allocate_ui(size, |ui| {
        ui.set_min_size(size);
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        for row in in_groups(controls, listed).chunks(COLUMNS) {
            ui.horizontal(|ui| {
                for &field in row {
                    let (board, deed) = (controls.game.board(), controls.game.estate().deed(field));
                    let tile = Tile {
                        board,
                        field,
                        deed,
                        is_picked: picked.contains(field),
                        amount: None,
                    };
                    let response = tile.show_slim(ui, sense);
                    let control = Control {
                        id: &tile.id(),
                        text: &tile.is_picked.to_string(),
                        enabled: sense.senses_click(),
                        hint: None,
                    };
                    if widgets::finish(ui, &response, control) {
                        picked = if tile.is_picked {
                            picked.without(field)
                        } else {
                            picked | FieldSet::of(field)
                        };
                    }
                    if !sense.senses_click() {
                        deed::on_hover(&response, controls, field);
                    }
                }
            });
        }
    });
    picked
}

pub fn edit(ctx: &Context, controls: &mut Controls, mut draft: Draft) -> Option<Dialog> {
    let game = controls.game;
    let rows = draft
        .sides
        .iter()
        .map(|side| game.estate().owned_by(side.seat).len().div_ceil(COLUMNS))
        .max()
        .unwrap_or(0);
    let is_closed = dialog::modal(ctx, "trade", WIDTH, |ui| {
        widgets::heading(
            ui,
            &if draft.answers.is_some() { t!("trade-counter-title") } else { t!("trade-title") },
        );
        ui.horizontal_top(|ui| {
            for (draft, id) in draft.sides.iter_mut().zip(["give", "take"]) {
                side(ui, controls, draft.seat, |ui| {
                    draft.deeds = deeds(
                        ui,
                        controls,
                        game.estate().owned_by(draft.seat),
                        draft.deeds,
                        rows,
                        Sense::click(),
                    );
                    loose_things(ui, controls, draft, id);
                });
            }
        });
        widgets::footer(ui, |ui| {
            let action = draft.action();
            let obstacle = action
                .as_ref()
                .map_or_else(|| Some(t!("refusal-amount")), |action| controls.why_not(action));
            let send = button!("turn-trade")
                .named("trade-send".into())
                .icon(icon::HANDSHAKE)
                .primary()
                .key(Key::Enter);
            let sent = send.unless(obstacle.clone()).show(ui);
            action.iter().filter(|_| sent).for_each(|action| controls.act(action));
            let cancelled = button!("cancel").key(Key::Escape).show(ui);
            canvas(ui, vec2(ui.available_width(), widgets::BUTTON_HEIGHT), |sketch, rect| {
                sketch.text(
                    rect,
                    Align2::LEFT_CENTER,
                    &obstacle.unwrap_or_default(),
                    regular(17.0),
                    theme::BRASS,
                );
            });
            sent || cancelled
        })
    });
    (!is_closed).then_some(Dialog::Trade(draft))
}

fn loose_things(ui: &mut Ui, controls: &Controls, side: &mut Side, id: &str) {
    let player = controls.game.player(side.seat);
    labelled(ui, &t!("trade-money"), |ui| {
        amount::field(
            ui,
            &format!("{id}-money"),
            &mut side.money,
            Money::ZERO..=player.cash,
            MONEY_STEP,
        )
    });
    let count = side.release_cards;
    let neighbours = [
        count.checked_sub(1),
        Some(count + 1).filter(|&more| usize::from(more) <= player.release_cards.len()),
    ];
    let text = format!("{count} / {}", player.release_cards.len());
    let chosen = labelled(ui, &t!("trade-cards"), |ui| {
        inputs::stepper(ui, &format!("{id}-cards"), &text, neighbours)
    });
    side.release_cards = chosen.unwrap_or(count);
}

pub fn answer(ctx: &Context, controls: &mut Controls, offer: &Offer) {
    let halves = [(offer.from, offer.terms.give), (offer.to, offer.terms.take)];
    let rows =
        halves.iter().map(|(_, bundle)| bundle.deeds.len().div_ceil(COLUMNS)).max().unwrap_or(0);
    // It leaves the toolbar uncovered, so that the player can look at everyone's holdings first.
    dialog::floating(ctx, "offer", (Align2::CENTER_TOP, vec2(0.0, 62.0)), WIDTH, |ui| {
        widgets::heading(
            ui,
            &t!(
                "trade-offer-title",
                name = controls.seating.name(offer.from),
                other = controls.seating.name(offer.to)
            ),
        );
        ui.horizontal_top(|ui| {
            for (seat, bundle) in halves {
                side(ui, controls, seat, |ui| {
                    deeds(ui, controls, bundle.deeds, bundle.deeds, rows, Sense::hover());
                    let cards = (bundle.release_cards > 0)
                        .then(|| t!("sold-release-cards", count = bundle.release_cards));
                    let rest =
                        crate::text::list([words::money(bundle.money)].into_iter().chain(cards));
                    widgets::line(
                        ui,
                        &rest,
                        bold(24.0),
                        if bundle == Bundle::default() { theme::FADED } else { theme::TEXT },
                    );
                    probe::note(
                        ui,
                        &format!("offered-by-{}", seat.index()),
                        &rest,
                        ui.min_rect(),
                        true,
                    );
                });
            }
        });
        widgets::footer(ui, |ui| {
            controls.offer(
                ui,
                button!("confirm").icon(icon::HANDSHAKE).primary().key(Key::Y),
                &Action::Accept(offer.id),
            );
            let counter = Draft::new(offer.to, offer.from, offer.terms.mirrored(), Some(*offer));
            let may_counter = counter.action().and_then(|action| controls.why_not(&action));
            if button!("trade-negotiate")
                .icon(icon::ARROWS_LEFT_RIGHT)
                .key(Key::V)
                .unless(may_counter)
                .show(ui)
            {
                controls.dialog = Some(Dialog::Trade(counter));
            }
            controls.offer(
                ui,
                button!("trade-decline").icon(icon::THUMBS_DOWN).key(Key::N),
                &Action::Decline(offer.id),
            );
        });
    });
}
