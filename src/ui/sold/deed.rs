//! Deeds on the screen: whole, and as tiles in a list.

use egui::{Align2, Color32, Context, CornerRadius, Rect, Response, Sense, Ui, Vec2, vec2};
use egui_phosphor::fill as icon;

use super::{art, controls::Controls, words};
use crate::{
    rules::{
        index::Index,
        sold::{Board, Buildings, Deed, Field, Kind, Money, Sold},
    },
    text::t,
    ui::kit::{
        probe,
        sketch::{Sketch, on_screen, part, spot},
        theme::{self, FADED_INK, INK, PAPER, bold, regular},
        widgets::{canvas, lit},
    },
};

pub const SIZE: Vec2 = vec2(236.0, 326.0);
const ROW: f32 = 23.0;

/// `level` is the line of the rents that applies now.
fn draw(sketch: &mut Sketch, rect: Rect, game: &Sold, field: Field, level: Option<usize>) {
    let board = game.board();
    let colour = art::field_colour(board, field);
    sketch.rect(rect, 10, PAPER);
    let inner = rect.shrink(8.0);
    let head = inner.with_max_y(inner.top() + 66.0);
    sketch.rect(head, 5, colour);
    sketch.outline(inner, 5, 1.5, INK);
    sketch.icon(spot(head, 0.14, 0.5), 38.0, art::field_icon(board, field), theme::ink_on(colour));
    sketch.paragraph(
        part(head, [0.26, 0.97], [0.05, 0.95]),
        &words::field_name(board, field),
        bold(23.0),
        theme::ink_on(colour),
    );

    let body = inner.shrink2(vec2(8.0, 0.0)).with_min_y(head.bottom() + 6.0);
    let rents = rents(board, field);
    if rents.is_empty() {
        return sketch.paragraph(body.shrink(4.0), &description(game, field), regular(18.0), INK);
    }
    let row = |sketch: &mut Sketch, top: f32, label: &str, value: &str, ink| {
        let line = Rect::from_min_size(egui::pos2(body.left(), top), vec2(body.width(), ROW));
        sketch.text(
            part(line, [0.0, 0.62], [0.0, 1.0]),
            Align2::LEFT_CENTER,
            label,
            regular(16.0),
            ink,
        );
        sketch.text(
            part(line, [0.64, 1.0], [0.0, 1.0]),
            Align2::RIGHT_CENTER,
            value,
            bold(16.0),
            ink,
        );
    };
    for (index, (label, value)) in rents.iter().enumerate() {
        let top = body.top() + index as f32 * ROW;
        if level == Some(index) {
            sketch.rect(
                Rect::from_x_y_ranges(body.expand(4.0).x_range(), top..=top + ROW),
                4,
                theme::BRASS,
            );
        }
        row(sketch, top, label, value, INK);
    }
    if board.street(field).is_none() {
        sketch.icon(
            spot(body, 0.5, 0.64),
            96.0,
            art::field_icon(board, field),
            PAPER.lerp_to_gamma(colour, 0.3),
        );
    }
    let building = board
        .street(field)
        .map(|street| [(t!("deed-house"), street.house), (t!("deed-hotel"), street.house)]);
    let costs: Vec<_> = building
        .into_iter()
        .flatten()
        .chain([(t!("deed-mortgage"), board.mortgage(field))])
        .collect();
    let top = body.bottom() - 3.0 - costs.len() as f32 * (ROW - 1.0);
    sketch.line(
        [egui::pos2(body.left(), top - 2.0), egui::pos2(body.right(), top - 2.0)],
        1.0,
        FADED_INK,
    );
    for (index, (label, amount)) in costs.into_iter().enumerate() {
        row(sketch, top + index as f32 * (ROW - 1.0), &label, &words::money(amount), FADED_INK);
    }
}

/// A street's rent doubles in a whole group, which is the second line.
fn rents(board: &Board, field: Field) -> Vec<(String, String)> {
    match board.kind(field) {
        Kind::Street(street) => {
            let bare = [
                (t!("deed-rent"), street.rents[0]),
                (t!("deed-whole-group"), street.rent_in_whole_group()),
            ];
            let houses =
                (1..=4).map(|count| (t!("deed-houses", count = count), street.rents[count]));
            let all =
                bare.into_iter().chain(houses).chain([(t!("deed-with-hotel"), street.rents[5])]);
            all.map(|(label, rent)| (label, words::money(rent))).collect()
        }
        Kind::Turnstile { .. } => (1..)
            .zip(board.turnstile_rents)
            .map(|(count, rent)| (t!("deed-turnstiles", count = count), words::money(rent)))
            .collect(),
        Kind::Utility { .. } => {
            let line = |(count, factor): (u8, u8)| {
                (t!("deed-utilities", count = count), t!("deed-times-roll", factor = factor))
            };
            (1..).zip(board.utility_factors).map(line).collect()
        }
        _ => Vec::new(),
    }
}

fn description(game: &Sold, field: Field) -> String {
    let board = game.board();
    match *board.kind(field) {
        Kind::Start => t!("field-start", amount = words::money(board.salary)),
        Kind::Fine { amount } => t!("field-fine", amount = words::money(amount)),
        Kind::Gulag => t!("field-gulag", amount = words::money(board.bail)),
        Kind::Pot if game.options().pot => t!("field-pot"),
        Kind::Pot => t!("field-no-pot"),
        Kind::Guardhouse => t!("field-guardhouse"),
        _ => t!("field-event"),
    }
}

/// Which line of the rents applies.
fn level(controls: &Controls, field: Field) -> Option<usize> {
    let (estate, board) = (&controls.animator.shown.estate, controls.game.board());
    let deed = estate.deed(field);
    let owned = estate.owned_by(deed.owner.filter(|_| !deed.mortgaged)?) & board.family(field);
    Some(match (board.street(field), deed.buildings.levels()) {
        (None, _) => owned.len() - 1,
        (Some(_), 0) => usize::from(owned == board.family(field)),
        (Some(_), levels) => levels + 1,
    })
}

pub fn show(ui: &mut Ui, controls: &Controls, field: Field) {
    canvas(ui, SIZE, |sketch, rect| {
        draw(sketch, rect, controls.game, field, level(controls, field))
    });
}

/// The deed, whose it is, and what landing there costs now.
pub fn show_pointed_at(ctx: &Context, controls: &Controls, field: Field) {
    let (board, deed) = (controls.game.board(), controls.animator.shown.estate.deed(field));
    let now = match level(controls, field) {
        Some(level) => Some(t!("deed-costs-now", amount = rents(board, field)[level].1.clone())),
        None if deed.mortgaged => Some(t!("deed-mortgaged")),
        None if field == Field::POT && controls.game.options().pot => {
            Some(t!("field-pot-holds", amount = words::money(controls.animator.shown.pot)))
        }
        None => board
            .has_deed(field)
            .then(|| t!("deed-for-sale", amount = words::money(board.price(field)))),
    };
    let is_in_the_way = ctx
        .pointer_hover_pos()
        .is_some_and(|pointer| pointer.x > ctx.screen_rect().right() - SIZE.x - 40.0);
    let (corner, x) =
        if is_in_the_way { (Align2::LEFT_TOP, 12.0) } else { (Align2::RIGHT_TOP, -12.0) };
    let area = egui::Area::new("pointed-at".into())
        .anchor(corner, vec2(x, 58.0))
        .order(egui::Order::Foreground);
    area.interactable(false).fade_in(false).show(ctx, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        show(ui, controls, field);
        let owner = deed.owner.map(|seat| controls.seating.player(seat));
        for (player, text) in owner
            .map(|owner| (Some(owner), owner.name.to_string()))
            .into_iter()
            .chain(now.map(|now| (None, now)))
        {
            let strip = canvas(ui, vec2(SIZE.x, 34.0), |sketch, rect| {
                sketch.rect(rect, theme::RADIUS, theme::PANEL);
                player.into_iter().for_each(|player| {
                    sketch.badge(rect.left_center() + vec2(19.0, 0.0), 12.0, player)
                });
                let room = rect.shrink2(vec2(if player.is_some() { 36.0 } else { 8.0 }, 0.0));
                sketch.text(
                    room,
                    Align2::CENTER_CENTER,
                    &text,
                    bold(17.0),
                    if player.is_some() { theme::TEXT } else { theme::BRASS },
                );
            });
            probe::note(ui, "pointed-at", &text, strip.rect, true);
        }
    });
}

/// A deed in a list.
pub struct Tile<'a> {
    pub board: &'a Board,
    pub field: Field,
    pub deed: Deed,
    pub is_picked: bool,
    /// What a piece of work here costs or brings.
    pub amount: Option<Money>,
}

impl Tile<'_> {
    pub const SIZE: Vec2 = vec2(126.0, 92.0);
    pub const SLIM: Vec2 = vec2(138.0, 28.0);

    pub fn id(&self) -> String {
        format!("deed-{}", self.field.index())
    }

    pub fn show(&self, ui: &mut Ui, sense: Sense) -> Response {
        let (rect, response) = ui.allocate_exact_size(Self::SIZE, sense);
        let (colour, paper) = (art::field_colour(self.board, self.field), self.paper(&response));
        on_screen(ui.painter(), |sketch| {
            sketch.rect(rect, 7, paper);
            let head = part(rect, [0.0, 1.0], [0.0, 0.4]);
            sketch.rect(head, CornerRadius { nw: 7, ne: 7, ..Default::default() }, colour);
            sketch.paragraph(
                head.shrink2(vec2(4.0, 1.0)),
                &words::field_name(self.board, self.field),
                bold(16.0),
                theme::ink_on(colour),
            );
            self.state(
                sketch,
                spot(rect, 0.5, if self.amount.is_some() { 0.56 } else { 0.7 }),
                20.0,
            );
            if let Some(amount) = self.amount {
                let sign = if amount > Money::ZERO { "+" } else { "" };
                sketch.text(
                    part(rect, [0.24, 0.76], [0.7, 1.0]),
                    Align2::CENTER_CENTER,
                    &format!("{sign}{}", words::money(amount)),
                    bold(16.0),
                    INK,
                );
            }
            if self.is_picked {
                sketch.outline(rect.expand(3.0), 9, 3.0, theme::BRASS);
            }
        });
        response
    }

    pub fn show_slim(&self, ui: &mut Ui, sense: Sense) -> Response {
        let (rect, response) = ui.allocate_exact_size(Self::SLIM, sense);
        let (fill, ink) = if self.is_picked {
            (self.paper(&response), INK)
        } else {
            (lit(theme::RAISED, &response), theme::TEXT)
        };
        on_screen(ui.painter(), |sketch| {
            sketch.rect(rect, 5, fill);
            let (tab, colour) =
                (rect.with_max_x(rect.left() + 20.0), art::field_colour(self.board, self.field));
            sketch.rect(tab, CornerRadius { nw: 5, sw: 5, ..Default::default() }, colour);
            if self.is_picked && sense.senses_click() {
                sketch.icon(tab.center(), 14.0, icon::CHECK_FAT, theme::ink_on(colour));
            }
            let mark = match self.deed.buildings.levels() {
                _ if self.deed.mortgaged => {
                    Some((icon::BANK, theme::BAD.lerp_to_gamma(ink, 0.2), String::new()))
                }
                0 => None,
                5 => Some((icon::BUILDING_APARTMENT, art::HOTEL, String::new())),
                houses => Some((icon::HOUSE_SIMPLE, art::HOUSE, houses.to_string())),
            };
            let name = Rect::from_x_y_ranges(
                tab.right() + 4.0..=rect.right() - if mark.is_some() { 24.0 } else { 3.0 },
                rect.y_range(),
            );
            sketch.text(
                name,
                Align2::LEFT_CENTER,
                &words::field_name(self.board, self.field),
                regular(15.0),
                ink,
            );
            if let Some((glyph, colour, count)) = mark {
                let place = Rect::from_center_size(
                    rect.right_center() - vec2(13.0, 0.0),
                    Vec2::splat(20.0),
                );
                sketch.icon(place.center(), 21.0, glyph, colour);
                sketch.text(
                    place.translate(vec2(0.0, 1.0)),
                    Align2::CENTER_CENTER,
                    &count,
                    bold(13.0),
                    Color32::WHITE,
                );
            }
        });
        response
    }

    fn paper(&self, response: &Response) -> Color32 {
        let paper = if self.deed.mortgaged { PAPER.lerp_to_gamma(FADED_INK, 0.3) } else { PAPER };
        if response.sense.senses_click() { lit(paper, response) } else { paper }
    }

    fn state(&self, sketch: &mut Sketch, centre: egui::Pos2, size: f32) {
        let Deed { mortgaged, buildings, .. } = self.deed;
        if mortgaged {
            let room = Rect::from_center_size(centre, vec2(Self::SIZE.x - 10.0, size));
            sketch.text(
                room,
                Align2::CENTER_CENTER,
                &t!("deed-mortgage").to_uppercase(),
                bold(15.0),
                theme::RED_INK,
            );
        } else if buildings == Buildings::HOTEL {
            sketch.icon(centre, size * 1.4, icon::BUILDING_APARTMENT, art::HOTEL);
        } else if buildings == Buildings::NONE {
            sketch.icon(centre, size * 1.2, art::field_icon(self.board, self.field), FADED_INK);
        }
        for house in 0..buildings.houses() {
            let x = (house as f32 - (buildings.houses() - 1) as f32 / 2.0) * (size + 2.0);
            sketch.icon(centre + vec2(x, 0.0), size, icon::HOUSE_SIMPLE, art::HOUSE);
        }
    }
}

/// Shows the whole deed beside a tile that is pointed at.
pub fn on_hover(response: &Response, controls: &Controls, field: Field) {
    response.clone().on_hover_ui(|ui| show(ui, controls, field));
}
