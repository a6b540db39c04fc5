//! Lies from the set's own stock, and picks without knowing the truth.

use super::{Playable, Tally};
use crate::rules::{
    Chance, Level, Seat,
    bluff::{Action, Answer, Bluff, CardId, Claim, Event, Phase, View},
};

/// How many answers to other questions it looks through for one that fits.
const LIES_CONSIDERED: usize = 12;
/// From here on, two answers differ only as by a slip of the finger.
const NEARLY_ALIKE: f64 = 0.8;

impl Playable for Bluff {
    type Tally = Rounds;

    fn decide(view: View, _: Seat, level: Level, chance: &mut Chance) -> Action {
        let action = match view.phase() {
            Phase::Writing => {
                lie(view, level, chance).map(|lie| Action::Write(lie.as_str().into()))
            }
            Phase::Picking => pick(view, level, chance).map(Action::Pick),
            Phase::Voting => {
                // It cannot judge meaning, so it also trusts what two players have said.
                let sound = view
                    .proposals()
                    .filter(|&(_, claim, sponsors)| sponsors > 1 || is_a_slip(view, claim));
                Some(Action::Vote(sound.map(|(id, ..)| id).collect()))
            }
            _ => None,
        };
        action.filter(|action| view.check(action).is_ok()).unwrap_or(Action::Pass)
    }
}

fn lie(view: View, level: Level, chance: &mut Chance) -> Option<Answer> {
    let mut stock = view.stock(chance);
    stock.truncate(LIES_CONSIDERED);
    let asks_for_number = |text: &str| {
        ["how many", "how much", "year", "wie viel", "jahr", "wann ", "when "]
            .iter()
            .any(|cue| text.contains(cue))
    };
    let wants_number = view.question().is_some_and(|text| asks_for_number(&text.to_lowercase()));
    let fitting = stock
        .iter()
        .find(|lie| lie.as_str().contains(|c: char| c.is_ascii_digit()) == wants_number);
    match level {
        Level::Random => chance.pick(stock.iter()),
        _ if view.tailored_stock() > 0 || level == Level::Easy => stock.first(),
        _ => fitting.or(stock.first()),
    }
    .cloned()
}

fn pick(view: View, level: Level, chance: &mut Chance) -> Option<CardId> {
    let is_own = |answer: &Answer| view.own_answer().is_some_and(|own| own.is_like(answer));
    // An earlier round's truth is here only to fill the table.
    let is_used = |answer: &Answer| {
        view.outcomes().any(|(question, _)| question.is_answered_by(answer, view.spelling()))
    };
    let likely = view.cards().filter(|(_, answer)| match level {
        Level::Random => true,
        Level::Hard if !view.is_choice_round() => !is_own(answer) && !is_used(answer),
        _ => !is_own(answer),
    });
    chance.pick(likely).map(|(card, _)| card)
}

fn is_a_slip(view: View, claim: Claim) -> bool {
    let truth = view.truth().filter(|_| matches!(claim, Claim::Truth(_)));
    let named =
        view.cards().filter(|&(card, _)| claim.cards().contains(card) || Some(card) == truth);
    let texts: Vec<String> = named.map(|(_, answer)| answer.essence().collect()).collect();
    let digits = |text: &str| text.replace(|c: char| !c.is_ascii_digit(), "");
    matches!(&texts[..], [one, other]
        if digits(one) == digits(other) && strsim::normalized_damerau_levenshtein(one, other) >= NEARLY_ALIKE)
}

#[derive(Default)]
pub struct Rounds(u64);

impl Tally<Bluff> for Rounds {
    fn count(&mut self, event: &Event) {
        self.0 += u64::from(*event == Event::Scored);
    }

    fn merge(&mut self, other: Self) {
        self.0 += other.0;
    }

    fn turns(&self) -> u64 {
        self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Game, bluff::tests::*};

    fn decisions(game: &Bluff, seat: Seat) -> impl Iterator<Item = Action> {
        (0..600).map(move |seed| {
            Bluff::decide(game.view(Some(seat)), seat, Level::Hard, &mut Chance::numbered(seed, 0))
        })
    }

    #[test]
    fn it_lies_with_the_questions_own_wrong_answers() {
        let is_stock = |action| matches!(action, Action::Write(lie) if ["BERN", "BASEL", "CHUR"].contains(&lie.as_str()));
        assert!(decisions(&Scene::new(2), a()).all(is_stock));
    }

    #[test]
    fn it_finds_the_truth_no_more_often_than_luck_does() {
        let game = Scene::new(2).writing(&["Bern", "Basel"]);
        let truth = Scene(game.clone()).picking(&["Bern", "Bern"]).view(None).truth().unwrap();
        let found = decisions(&game, a()).filter(|action| *action == Action::Pick(truth)).count();
        assert!(found.abs_diff(200) < 40, "{found}");
    }

    #[test]
    fn it_votes_for_a_slip_of_the_finger_and_against_a_different_answer() {
        let mut game =
            Scene::first_version(3).writing(&["Zürrich", "Geneva", ""]).picking(&["Zürich"; 3]).0;
        for (seat, text) in [(a(), "ZÜRRICH"), (b(), "GENEVA")] {
            let (card, _) =
                game.view(None).cards().find(|(_, answer)| answer.as_str() == text).unwrap();
            game.act(seat, &Action::Propose(Claim::Truth(card)), &mut Vec::new()).unwrap();
        }
        game.time_out(&mut Vec::new());
        let Some(Action::Vote(votes)) = decisions(&game, c()).next() else { panic!() };
        let backed = game.view(None).proposals().filter(|(id, ..)| votes.contains(*id));
        let backed: Vec<_> = backed
            .flat_map(|(_, claim, _)| {
                game.view(None).cards().filter(move |(card, _)| claim.cards().contains(*card))
            })
            .collect();
        assert_eq!(
            backed.iter().map(|(_, answer)| answer.as_str()).collect::<Vec<_>>(),
            ["ZÜRRICH"]
        );
    }
}
