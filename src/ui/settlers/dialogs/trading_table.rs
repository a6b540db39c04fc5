//! The open offer with everyone's answers, which all can see.

use egui::{Align2, Context, Key, Rect, Ui, vec2};
use egui_phosphor::fill as icon;

use super::{Dialog, panel, trade::Draft, wide};
use crate::{
    rules::{
        Game, Seat, SeatSet,
        index::Index,
        settlers::{Action, Answer, Hand, Offer},
    },
    text::t,
    ui::{
        kit::{
            fit, probe,
            sketch::{Sketch, part},
            theme::{self, bold, regular},
            widgets::{self, Button, button, canvas},
        },
        settlers::{cards, controls::Controls, declining, words},
    },
};

const LINE: f32 = 19.0;
/// While the pointer moves on the panel, the player may be on the way to a counter-offer.
const POINTER_AT_REST_AFTER: f32 = 1.0;

pub fn show(ctx: &Context, controls: &mut Controls, offer: Offer) -> Option<Dialog> {
    let (is_ours, name) = (controls.viewer == Some(offer.from), controls.seating.name(offer.from));
    let title = if is_ours { t!("isle-own-offer") } else { t!("isle-offer-title", name = name) };
    panel(ctx, "offer", &title, |ui| {
        let captions = match controls.viewer {
            _ if is_ours => [t!("isle-you-give"), t!("isle-you-get")],
            Some(me) if partners(controls, offer).contains(me) => {
                [t!("isle-you-get"), t!("isle-you-give")]
            }
            _ => [t!("isle-gives"), t!("isle-wants")],
        };
        sides(ui, captions, offer);
        let is_asked = controls.viewer.is_some_and(|me| offer.to.contains(me));
        // In a cramped window they would push the buttons about.
        if !(is_asked && fit::is_cramped(ctx)) {
            replies(ui, controls, offer, is_ours);
        }
        if is_ours {
            withdraw(ui, controls, offer, Key::N);
            return None;
        }
        let me = controls.viewer.filter(|&me| offer.to.contains(me))?;
        answer(ui, controls, offer, me)
    })
}

fn partners(controls: &Controls, offer: Offer) -> SeatSet {
    offer.to | controls.view.answers().iter().map(|&(seat, _)| seat).collect()
}

/// What the offer's maker gives, and then what they take.
pub fn sides(ui: &mut Ui, captions: [String; 2], offer: Offer) {
    for (caption, cards) in captions.iter().zip([offer.terms.give, offer.terms.take]) {
        side(ui, caption, cards);
    }
}

pub fn replies(ui: &mut Ui, controls: &mut Controls, offer: Offer, is_for_maker: bool) {
    // Nobody needs to be told that they are thinking.
    let undecided_viewer = offer.to.filter(|seat| Some(seat) == controls.viewer);
    for seat in (partners(controls, offer) - undecided_viewer).iter() {
        ui.horizontal(|ui| partner(ui, controls, offer, seat, is_for_maker));
    }
}

pub fn withdraw(ui: &mut Ui, controls: &mut Controls, offer: Offer, key: Key) {
    let withdraw = wide(button!("isle-withdraw").icon(icon::ARROW_U_UP_LEFT).key(key));
    makers_choice(ui, controls, offer, withdraw, Action::Withdraw(offer.id));
}

fn side(ui: &mut Ui, caption: &str, cards: Hand) {
    let text = words::side(cards, words::hand);
    let row = canvas(ui, vec2(cards::ROW_WIDTH, 28.0), |sketch, rect| {
        sketch.text(
            part(rect, [0.0, 0.44], [0.0, 1.0]),
            Align2::LEFT_CENTER,
            caption,
            regular(16.0),
            theme::MUTED,
        );
        let beside = part(rect, [0.46, 1.0], [0.0, 1.0]);
        match cards {
            Hand::EMPTY => {
                sketch.text(beside, Align2::LEFT_CENTER, &text, bold(16.0), theme::BRASS)
            }
            _ => cards::draw_row(sketch, beside, cards),
        }
    });
    probe::note(ui, "offer-side", &format!("{caption}: {text}"), row.rect, true);
    widgets::tooltip(&row, &text);
}

fn partner(ui: &mut Ui, controls: &mut Controls, offer: Offer, seat: Seat, is_for_maker: bool) {
    let answers = controls.view.answers();
    let answer = answers.iter().find(|(other, _)| *other == seat).map(|&(_, answer)| answer);
    let may_choose = is_for_maker && answer.and_then(|answer| offer.terms_of(answer)).is_some();
    let text = words::answer(answer);
    let colour = match answer {
        None => theme::MUTED,
        Some(Answer::Yes) => theme::GOOD,
        Some(Answer::No) => theme::BAD,
        Some(Answer::Counter(_)) => theme::BRASS,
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
    let is_open = offer.terms.has_open_side();
    let negotiate = match is_open {
        true => button!("isle-name-cards").named("trade-negotiate".into()).primary(),
        false => button!("trade-negotiate"),
    };
    let [accept, negotiate, decline] = widgets::in_one_size(
        ui,
        [
            button!("isle-accept").primary().key(Key::Y),
            negotiate.key(Key::V),
            button!("trade-decline").key(Key::N),
        ]
        .map(wide),
    );
    let (now, hand) = (ui.input(|input| input.time), controls.view.hand());
    let due = controls.memory.reflex.see(offer.id, me, now);
    if !declining::can_pay(controls, me, offer) {
        widgets::line(
            ui,
            &t!("isle-cannot-pay", seconds = (due - now).ceil().max(0.0)),
            regular(15.0),
            theme::BRASS,
        );
        let is_on_the_way = ui.ui_contains_pointer()
            && ui.input(|input| input.pointer.time_since_last_movement() < POINTER_AT_REST_AFTER);
        if now >= due && !is_on_the_way {
            declining::decline(controls, me, offer.id);
        }
        ui.ctx().request_repaint_after_secs(0.05);
    }
    let accepts = !is_open && controls.offer(ui, accept, &Action::Accept(offer.id));
    let counters = negotiate.show(ui);
    if controls.offer(ui, decline, &Action::Decline(offer.id)) || accepts {
        controls.memory.reflex.note_own_answer(now);
    }
    decline_more(ui, controls, offer, me);
    counters.then(|| Dialog::Trade(Draft::counter(offer, hand)))
}

fn decline_more(ui: &mut Ui, controls: &mut Controls, offer: Offer, me: Seat) {
    let (small, declining) = (|button| wide(button).height(28.0), &mut controls.memory.declining);
    if small(button!("isle-decline-turn")).show(ui) {
        declining.for_this_turn.insert(me);
    }
    let shun = button!("isle-decline-bot", name = controls.seating.name(offer.from));
    if controls.seating.is_bot(offer.from) && small(shun).show(ui) {
        declining.bots[me.index()].insert(offer.from);
    }
}
