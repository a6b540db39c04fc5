//! The open offer with everyone's answers, which all can see.

use egui::{Align2, Context, Key, Rect, Ui, vec2};
use egui_phosphor::fill as icon;

use super::{Dialog, panel, trade::Draft, wide};
use crate::{
    rules::{
        Game, Seat,
        index::Index,
        settlers::{Action, Answer, Hand, Offer},
    },
    text::t,
    ui::{
        kit::{
            probe,
            sketch::{Sketch, part},
            theme::{self, bold, regular},
            widgets::{self, Button, button, canvas},
        },
        settlers::{cards, controls::Controls, words},
    },
};

const LINE: f32 = 19.0;
/// While the pointer moves on the panel, the player may be on the way to a counter-offer.
const POINTER_AT_REST_AFTER: f32 = 1.0;

pub fn show(ctx: &Context, controls: &mut Controls, offer: Offer) -> Option<Dialog> {
    let (is_ours, name) = (controls.viewer == Some(offer.from), controls.seating.name(offer.from));
    let title = if is_ours { t!("isle-own-offer") } else { t!("isle-offer-title", name = name) };
    let answers = controls.view.answers();
    let answer_of =
        |seat| answers.iter().find(|(other, _)| *other == seat).map(|&(_, answer)| answer);
    let partners =
        controls.view.playing().filter(|seat| offer.to.contains(seat) || answer_of(seat).is_some());
    panel(ctx, "offer", &title, |ui| {
        let captions = match controls.viewer {
            _ if is_ours => [t!("isle-you-give"), t!("isle-you-get")],
            Some(me) if partners.contains(me) => [t!("isle-you-get"), t!("isle-you-give")],
            _ => [t!("isle-gives"), t!("isle-wants")],
        };
        captions
            .iter()
            .zip([offer.terms.give, offer.terms.take])
            .for_each(|(caption, cards)| side(ui, caption, cards));
        for seat in partners.iter() {
            ui.horizontal(|ui| partner(ui, controls, offer, seat, answer_of(seat)));
        }
        if is_ours {
            controls.memory.last_terms = offer.terms;
            let withdraw = wide(button!("isle-withdraw").icon(icon::ARROW_U_UP_LEFT).key(Key::N));
            makers_choice(ui, controls, offer, withdraw, Action::Withdraw(offer.id));
            return None;
        }
        let me = controls.viewer.filter(|&me| offer.to.contains(me))?;
        answer(ui, controls, offer, me)
    })
}

fn side(ui: &mut Ui, caption: &str, cards: Hand) {
    let row = canvas(ui, vec2(cards::ROW_WIDTH, 28.0), |sketch, rect| {
        sketch.text(
            part(rect, [0.0, 0.44], [0.0, 1.0]),
            Align2::LEFT_CENTER,
            caption,
            regular(16.0),
            theme::MUTED,
        );
        cards::draw_row(sketch, part(rect, [0.46, 1.0], [0.0, 1.0]), cards);
    });
    probe::note(ui, "offer-side", &format!("{caption}: {}", words::hand(cards)), row.rect, true);
    widgets::tooltip(&row, &words::hand(cards));
}

fn partner(ui: &mut Ui, controls: &mut Controls, offer: Offer, seat: Seat, answer: Option<Answer>) {
    let may_choose = controls.viewer == Some(offer.from)
        && answer.and_then(|answer| offer.terms_of(answer)).is_some();
    let (text, colour) = match answer {
        None => (t!("isle-answer-none"), theme::MUTED),
        Some(Answer::Yes) => (t!("isle-answer-yes"), theme::GOOD),
        Some(Answer::No) => (t!("isle-answer-no"), theme::BAD),
        Some(Answer::Counter(terms)) => (
            t!(
                "isle-answer-counter",
                gives = words::hand(terms.give),
                gets = words::hand(terms.take)
            ),
            theme::BRASS,
        ),
    };
    let width = cards::ROW_WIDTH - if may_choose { 40.0 + cards::GAP } else { 0.0 };
    let lines = if matches!(answer, Some(Answer::Counter(_))) { 3.0 } else { 2.0 };
    let row = canvas(ui, vec2(width, lines * LINE + 7.0), |sketch, rect| {
        let player = controls.seating.player(seat);
        sketch.rect(rect, theme::RADIUS, theme::SUNKEN);
        sketch.badge(rect.min + vec2(14.0, 13.0), 9.0, player);
        let name = Rect::from_min_size(rect.min + vec2(28.0, 3.0), vec2(width - 32.0, 20.0));
        sketch.text(name, Align2::LEFT_CENTER, player.name.as_str(), bold(15.0), theme::TEXT);
        let below =
            Rect::from_min_size(rect.min + vec2(6.0, LINE + 4.0), vec2(width - 10.0, LINE - 1.0));
        match answer {
            Some(Answer::Counter(terms)) => counter(sketch, below, terms.give, terms.take),
            _ => sketch.text(below, Align2::LEFT_CENTER, &text, regular(15.0), colour),
        }
    });
    probe::note(ui, &format!("reply-{}", seat.index()), &text, row.rect, true);
    widgets::tooltip(&row, &text);
    if may_choose {
        let take = button!("isle-trade-with", name = controls.seating.name(seat))
            .named(format!("trade-with-{}", seat.index()));
        let take =
            take.icon_only(icon::HANDSHAKE, 40.0).primary().key(widgets::NUMBER_KEYS[seat.index()]);
        makers_choice(ui, controls, offer, take, Action::TradeWith(offer.id, seat));
    }
}

fn counter(sketch: &mut Sketch, rect: Rect, gives: Hand, wants: Hand) {
    for (down, label, cards) in
        [(0.0, t!("isle-answer-gives"), gives), (LINE, t!("isle-answer-for"), wants)]
    {
        let line = rect.translate(vec2(0.0, down));
        sketch.text(
            part(line, [0.0, 0.2], [0.0, 1.0]),
            Align2::LEFT_CENTER,
            &label,
            regular(14.0),
            theme::BRASS,
        );
        cards::draw_row(sketch, part(line, [0.21, 1.0], [0.0, 1.0]), cards);
    }
}

/// The maker may decide while the others are still asked.
fn makers_choice(
    ui: &mut Ui,
    controls: &mut Controls,
    offer: Offer,
    button: Button,
    action: Action,
) {
    let refusal = controls.animator.game().check(offer.from, &action).err();
    let why_not =
        refusal.map(words::refusal).or((!controls.seating.is_live).then(|| t!("one-moment")));
    if button.unless(why_not).show(ui) {
        controls.act_for(offer.from, &action);
    }
}

fn answer(ui: &mut Ui, controls: &mut Controls, offer: Offer, me: Seat) -> Option<Dialog> {
    let [accept, negotiate, decline] = widgets::in_one_size(
        ui,
        [
            button!("isle-accept").primary().key(Key::Y),
            button!("trade-negotiate").key(Key::V),
            button!("trade-decline").key(Key::N),
        ]
        .map(wide),
    );
    let (now, hand) = (ui.input(|input| input.time), controls.view.hand());
    let has_people = controls
        .view
        .playing()
        .without(me)
        .iter()
        .any(|seat| controls.seating.player(seat).bot.is_none());
    let due = controls.memory.reflex.see(offer.id, me, now, has_people);
    if !hand.covers(offer.terms.take) {
        widgets::line(
            ui,
            &t!("isle-cannot-pay", seconds = (due - now).ceil().max(0.0)),
            regular(15.0),
            theme::BRASS,
        );
        let is_on_the_way = ui.ui_contains_pointer()
            && ui.input(|input| input.pointer.time_since_last_movement() < POINTER_AT_REST_AFTER);
        if now >= due && !is_on_the_way {
            controls.act(&Action::Decline(offer.id));
        }
        ui.ctx().request_repaint_after_secs(0.05);
    }
    let accepts = controls.offer(ui, accept, &Action::Accept(offer.id));
    let counters = negotiate.show(ui);
    if controls.offer(ui, decline, &Action::Decline(offer.id)) || accepts {
        controls.memory.reflex.note_own_answer(now);
    }
    counters.then(|| Dialog::Trade(Draft::counter(offer, hand)))
}
