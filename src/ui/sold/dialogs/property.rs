//! A player's deeds: looking at them, and building, demolishing, mortgaging and repaying.

use egui::{Align2, Color32, Context, Key, Rect, Sense, Ui, Vec2, vec2};
use egui_phosphor::fill as icon;

use super::{Dialog, advice, track};
use crate::{
    rules::{
        Seat,
        index::Index,
        sold::{Action, Buildings, Estate, Field, FieldSet, Money, Sold, Work},
    },
    text::{sold::rents::rent_in, t, tell},
    ui::{
        kit::{
            dialog,
            double_press::Twice,
            probe,
            sketch::{part, spot},
            theme::{self, bold, regular},
            widgets::{self, Button, Control, button, canvas},
        },
        sold::{
            controls::Controls,
            deed,
            tile::{Tile, in_groups},
            words,
        },
    },
};

const COLUMNS: usize = 6;
const GRID_WIDTH: f32 = COLUMNS as f32 * (Tile::SIZE.x + theme::GAP) + 16.0;
const GRID_HEIGHT: f32 = 3.3 * (Tile::SIZE.y + theme::GAP);
pub const WIDTH: f32 = GRID_WIDTH + theme::GAP + deed::SIZE.x;

#[derive(Debug, Clone)]
pub enum Page {
    Overview,
    /// With what has been picked, a street once for each level.
    Work(Work, Vec<Field>),
}

pub fn holdings(ctx: &Context, controls: &mut Controls, seat: Seat) -> Option<Dialog> {
    let is_closed = dialog::modal(ctx, "holdings", WIDTH, |ui| {
        let by_x =
            title(ui, controls, seat, &tell!(controls.seating.reader(), "holdings-title", seat));
        track::show(ui, controls, controls.view.estate());
        overview(ui, controls, seat) || by_x
    });
    (!is_closed).then_some(Dialog::Holdings(seat))
}

pub fn manage(ctx: &Context, controls: &mut Controls, me: Seat, mut page: Page) -> Option<Dialog> {
    let is_closed = dialog::modal(ctx, "property", WIDTH, |ui| {
        let by_x = title(ui, controls, me, &t!("property-title"));
        track::show(ui, controls, controls.view.estate());
        ui.horizontal(|ui| tabs(ui, &mut page));
        let Page::Work(work, picked) = &mut page else { return overview(ui, controls, me) | by_x };
        let is_confirmed = work_page(ui, controls, me, *work, picked);
        if is_confirmed == Some(false) {
            page = Page::Overview;
        }
        by_x || is_confirmed == Some(true)
    });
    (!is_closed).then_some(Dialog::Property(page))
}

/// Returns whether its X was pressed.
pub fn title(ui: &mut Ui, controls: &Controls, seat: Seat, text: &str) -> bool {
    widgets::row_from_right(ui, 36.0, |ui| {
        let is_closed = button!("close").icon_only(icon::X_CIRCLE, 36.0).show(ui);
        canvas(ui, vec2(ui.available_width(), 36.0), |sketch, rect| {
            sketch.badge(rect.left_center() + vec2(17.0, 0.0), 17.0, controls.seating.player(seat));
            sketch.text(
                rect.with_min_x(rect.left() + 44.0),
                Align2::LEFT_CENTER,
                text,
                bold(27.0),
                theme::TEXT,
            );
        });
        is_closed
    })
}

fn tabs(ui: &mut Ui, page: &mut Page) {
    let current = if let Page::Work(work, _) = page { Some(*work) } else { None };
    let pages =
        [None, Some(Work::Build), Some(Work::Demolish), Some(Work::Mortgage), Some(Work::Repay)];
    let tabs: [Button; 5] = std::array::from_fn(|place| {
        let tab = match pages[place] {
            None => button!("work-overview"),
            Some(work) => {
                Button::new(format!("work-{work:?}").to_lowercase(), words::work_title(work))
            }
        };
        let width =
            (ui.available_width() - 4.0 * theme::GAP) * [0.21, 0.13, 0.16, 0.25, 0.25][place];
        tab.key(widgets::NUMBER_KEYS[place])
            .width(width.floor())
            .height(38.0)
            .chosen_if(pages[place] == current)
    });
    for (tab, work) in widgets::in_one_size(ui, tabs).into_iter().zip(pages) {
        if tab.show(ui) {
            *page = work.map_or(Page::Overview, |work| Page::Work(work, Vec::new()));
        }
    }
}

/// Keeps its height from page to page, so that the tabs stay under the pointer.
pub fn grid(
    ui: &mut Ui,
    controls: &mut Controls,
    (estate, fields): (&Estate, FieldSet),
    if_empty: &str,
    mut tile: impl FnMut(&mut Ui, &mut Controls, Field),
) {
    // The title, the track, the tabs and the buttons take the rest of a cramped window.
    let height = GRID_HEIGHT.min(ui.ctx().screen_rect().height() - 264.0);
    if fields.is_empty() {
        let shown = canvas(ui, vec2(ui.available_width(), height), |sketch, rect| {
            sketch.rect(rect, theme::RADIUS, theme::SUNKEN);
            sketch.icon(spot(rect, 0.5, 0.2), 72.0, icon::HOUSE_LINE, theme::FADED);
            sketch.paragraph(
                part(rect, [0.03, 0.97], [0.32, 0.9]),
                if_empty,
                regular(19.0),
                theme::TEXT,
            )
        });
        return probe::note(ui, "no-deeds", if_empty, shown.rect, true);
    }
    ui.horizontal_top(|ui| {
        let width = deed::beside_pane(ui);
        let columns = ((width - 15.0) / (Tile::SIZE.x + theme::GAP)) as usize;
        widgets::column(ui, width, |ui| {
            widgets::scrolling(ui, "deeds", height, |ui| {
                ui.add_space(4.0);
                for row in in_groups(controls.view.board(), fields).chunks(columns.max(1)) {
                    ui.horizontal(|ui| {
                        ui.add_space(4.0);
                        row.iter().for_each(|&field| tile(ui, controls, field))
                    });
                }
            });
        });
        deed::pane(ui, controls, estate, fields);
    });
}

/// Returns whether the player goes back.
fn overview(ui: &mut Ui, controls: &mut Controls, seat: Seat) -> bool {
    let game = controls.view;
    grid(
        ui,
        controls,
        (game.estate(), game.estate().owned_by(seat)),
        &t!("holdings-none"),
        |ui, controls, field| {
            let tile = Tile::of(game.board(), game.estate(), field);
            let response = tile.show(ui, Sense::focusable_noninteractive());
            probe::note(ui, &tile.id(), &tile.rent, response.rect, false);
            deed::inspect(controls, &response, field);
        },
    );
    widgets::footer(ui, |ui| {
        let back = button!("back").key(Key::Escape).show(ui);
        let (cash, worth) = (words::money(game.balance(seat)), words::money(game.worth(seat)));
        let cards = t!("sold-release-cards", count = game.player(seat).release_cards.len());
        summary(
            ui,
            &format!("{}  ·  {cards}", t!("holdings-summary", cash = cash, worth = worth)),
            None,
        );
        back
    })
}

pub fn summary(ui: &mut Ui, text: &str, note: Option<(String, Color32)>) {
    let shown = canvas(ui, vec2(ui.available_width(), theme::BUTTON_HEIGHT), |sketch, rect| {
        let align = if note.is_some() { Align2::LEFT_TOP } else { Align2::LEFT_CENTER };
        sketch.text(rect, align, text, bold(18.0), theme::TEXT);
        if let Some((note, colour)) = &note {
            sketch.text(rect, Align2::LEFT_BOTTOM, note, regular(15.0), *colour);
        }
    });
    probe::note(ui, "summary", text, shown.rect, true);
    note.into_iter().for_each(|(note, _)| probe::note(ui, "work-note", &note, shown.rect, true));
}

/// Says whether the work was confirmed or cancelled, once it is either.
fn work_page(
    ui: &mut Ui,
    controls: &mut Controls,
    me: Seat,
    work: Work,
    picked: &mut Vec<Field>,
) -> Option<bool> {
    let game = controls.view;
    let qualifying = game.workable(me, work);
    let if_empty = match work {
        Work::Build => [t!("work-build-none"), advice::lacking_streets(controls, me)].join("\n\n"),
        Work::Demolish => t!("work-demolish-none"),
        Work::Mortgage => t!("work-mortgage-none"),
        Work::Repay => t!("work-repay-none"),
    };
    let so_far = game.plan(me, work, picked).map_or(*game.estate(), |(estate, _)| estate);
    grid(ui, controls, (&so_far, qualifying), &if_empty, |ui, controls, field| {
        pick(ui, controls, me, work, field, picked)
    });

    let (planned, total) = game.plan(me, work, picked).unwrap_or((*game.estate(), Money::ZERO));
    widgets::footer(ui, |ui| {
        let confirmed = controls.offer(
            ui,
            button!("confirm").primary().key(Key::Enter),
            &Action::Work(work, picked.clone()),
        );
        let cancelled = button!("cancel").key(Key::Escape).show(ui);
        if work == Work::Build {
            levels(ui, game, me, qualifying, picked);
        }
        let after = words::money(game.balance(me) + total);
        let text = match work.costs_money() {
            true => t!("work-costs", amount = words::money(-total), after = after),
            false => t!("work-brings", amount = words::money(total), after = after),
        };
        let note = match work {
            Work::Build | Work::Demolish => {
                t!("work-stock", houses = planned.houses_left, hotels = planned.hotels_left)
            }
            Work::Mortgage | Work::Repay => t!("work-pick"),
        };
        let warning = advice::on_mortgages(controls, me, work, picked);
        summary(ui, &text, Some(warning.map_or((note, theme::MUTED), |text| (text, theme::BRASS))));
        (confirmed || cancelled).then_some(confirmed)
    })
}

/// For a row that fills from the right. Each button plans a whole group: the one that was picked last, or
/// else the first.
fn levels(ui: &mut Ui, game: &Sold, me: Seat, buildable: FieldSet, picked: &mut Vec<Field>) {
    let Some(street) = picked.last().copied().or(buildable.first()) else { return };
    let group = game.board().family(street);
    for level in (1..=Buildings::HOTEL.levels()).rev() {
        let steps = game.building_up_to(me, group, level);
        let (glyph, label) = match level == Buildings::HOTEL.levels() {
            true => (icon::BUILDINGS, String::new()),
            false => (icon::HOUSE, level.to_string()),
        };
        let names = words::field_names(game.board(), group);
        let button = Button::new(format!("build-level-{level}"), label).icon(glyph).width(62.0);
        let button = button.tip(t!("work-level", fields = names, level = level));
        if button.unless(steps.is_empty().then(|| t!("work-level-reached"))).show(ui) {
            picked.retain(|&field| !group.contains(field));
            picked.extend(steps);
        }
    }
}

/// Over a picked tile. Returns whether its last step is taken back.
pub fn undo_button(ui: &mut Ui, tile: Rect, field: Field) -> bool {
    let corner = Rect::from_min_size(tile.left_bottom() + vec2(3.0, -25.0), Vec2::splat(22.0));
    let undo = button!("work-undo")
        .named(format!("undo-{}", field.index()))
        .icon_only(icon::ARROW_U_UP_LEFT, 22.0)
        .counts_twice();
    undo.show(&mut ui.new_child(egui::UiBuilder::new().max_rect(corner)))
}

/// A tile that shows the deed as it would be afterwards.
fn pick(
    ui: &mut Ui,
    controls: &mut Controls,
    me: Seat,
    work: Work,
    field: Field,
    picked: &mut Vec<Field>,
) {
    let game = controls.view;
    let by_levels = matches!(work, Work::Build | Work::Demolish);
    let planned = game.plan(me, work, picked).map_or(*game.estate(), |(estate, _)| estate);
    let last_pick = picked.iter().rposition(|&other| other == field);
    let one_more = game.quote(me, work, &[&picked[..], &[field]].concat());
    let times = picked.iter().filter(|&&other| other == field).count().max(1);
    let amount =
        game.quote(me, work, &[field]).ok().map(|once| vec![once; times].into_iter().sum());
    let mut tile =
        Tile { is_picked: last_pick.is_some(), amount, ..Tile::of(game.board(), &planned, field) };
    if by_levels {
        // What is picked would bring, or else what one click would.
        let after = if tile.is_picked {
            Ok(planned)
        } else {
            game.plan(me, work, &[field]).map(|(estate, _)| estate)
        };
        let [now, then] = [game.estate(), &after.unwrap_or(planned)]
            .map(|estate| rent_in(game.board(), estate, field).unwrap_or_default());
        tile.rent = t!("tile-rent-change", now = now, then = then);
    } else if work == Work::Mortgage {
        tile.rent = t!("tile-repayment", amount = words::money(game.board().repayment(field)));
    }
    let response = tile.show(ui, Sense::click());
    deed::inspect(controls, &response, field);

    let takes_back = !by_levels && last_pick.is_some();
    let hint = one_more.err().filter(|_| !takes_back).map(|refusal| controls.explain(refusal));
    let control = Control { id: &tile.id(), text: &tile.rent, enabled: hint.is_none(), hint };
    // Each click plans one more house, and nothing is paid before the plan is confirmed.
    let twice = if by_levels { Twice::CountsTwice } else { Twice::CountsOnce };
    let pressed = widgets::finish_with(ui, &response, control, twice);
    let mut undone = pressed && takes_back;
    if by_levels && last_pick.is_some() {
        undone = undo_button(ui, response.rect, field);
    }
    match last_pick {
        Some(index) if undone => drop(picked.remove(index)),
        _ if pressed => picked.push(field),
        _ => {}
    }
}
