use super::*;
use crate::{
    bots::{Playable, Tally, simulation::trial},
    rules::{Level, playout::Testable, tests::a},
};

fn magician(experience: u32, spells: &[(Spell, u8)]) -> Magic {
    let spells = spells.iter().map(|&(spell, level)| Known { spell, level }).collect();
    Magic::resume(Magician { name: "Ada".into(), experience, spells, ..Magician::new(false) })
        .unwrap()
}

#[track_caller]
fn play(game: &mut Magic, action: Action) -> Events {
    let mut events = Vec::new();
    game.act(a(), &action, &mut events).unwrap();
    game.draw(&mut Chance::numbered(1, 0), &mut events);
    events
}

/// Drizzle never misses, and nor does a plain monster.
fn fight(life: i64, level: u8, monster: Monster) -> (Magic, Events) {
    let mut game = magician(0, &[(Spell::Drizzle, level)]);
    (game.magician.life, game.situation) = (life, Situation::Fighting(monster));
    let events = play(&mut game, Action::Cast(Spell::Drizzle));
    (game, events)
}

fn recite(game: &mut Magic, text: &str, milliseconds: u64) -> Event {
    play(game, Action::Train(Spell::Ember, Drill::Incantation(Tongue::German)));
    play(game, Action::Answer { text: text.into(), milliseconds })[0]
}

#[test]
fn a_new_magician_has_level_0_and_meets_only_monsters_of_level_1() {
    let mut game = Magic::newest(1, &Settings::default(), "").unwrap();
    assert_eq!(
        game.check(a(), &Action::Begin { name: "\u{1b}[2J".into(), spell: Spell::Bolt }),
        Err(Refusal::BadName)
    );
    play(&mut game, Action::Begin { name: "Ada".into(), spell: Spell::Bolt });
    assert_eq!(
        (game.magician.life, &game),
        (1000, &Magic { prompt: game.prompt, ..magician(0, &[(Spell::Bolt, 1)]) })
    );
    assert_eq!(
        [0, 1, 3, 4, 24, 25]
            .map(|experience| magician(experience, &[(Spell::Bolt, 1)]).magician.level()),
        [0, 1, 1, 2, 4, 5]
    );
    let levels = |own| {
        std::collections::BTreeSet::from_iter(
            (0..60).map(|seed| Monster::draw(own, &mut Chance::numbered(seed, 0)).level),
        )
    };
    assert_eq!(
        [0, 1, 4].map(|own| Vec::from_iter(levels(own))),
        [vec![1], vec![1, 2], vec![3, 4, 5]]
    );
}

#[test]
fn damage_grows_by_half_the_base_and_is_doubled_or_halved_by_type() {
    assert_eq!(
        [1, 2, 5].map(|level| Known { spell: Spell::Ember, level }.damage()),
        [100, 150, 300]
    );
    for (species, damage, potency) in [
        (Species::Dragon, 240, Potency::Double),
        (Species::Troll, 120, Potency::Normal),
        (Species::Raven, 60, Potency::Half),
    ] {
        assert_eq!(
            fight(1000, 2, Monster::new(species, 9)).1[0],
            Event::Hit { spell: Spell::Drizzle, damage, potency }
        );
    }
}

#[test]
fn a_plain_monster_has_100_life_and_50_attack_a_level_and_falls_at_exactly_0() {
    let troll = Monster::new(Species::Troll, 2);
    assert_eq!((troll.life, troll.attack(), troll.hit_chance()), (200, 100, 100));
    let (game, events) = fight(1000, 4, troll);
    assert_eq!(
        events[1..],
        [
            Event::Slew { species: Species::Troll, experience: 2 },
            Event::LevelChanged { from: 0, to: 1 }
        ]
    );
    assert_eq!((game.magician.life, game.situation), (1000, Situation::AtHome));
}

#[test]
fn the_magician_lives_at_exactly_0_life_and_falls_below_it() {
    let troll = Monster::new(Species::Troll, 2);
    assert_eq!(
        fight(100, 1, troll).0.situation,
        Situation::Fighting(Monster { life: 120, ..troll })
    );
    let (fallen, _) = fight(99, 1, troll);
    assert_eq!(fallen.awaiting().winners(), Some(SeatSet::EMPTY));
    assert!(Magic::resume(fallen.magician).is_none());
}

#[test]
fn a_rest_costs_experience_may_lower_the_level_and_has_no_cap() {
    let mut game = magician(1, &[(Spell::Ember, 1)]);
    assert_eq!(
        play(&mut game, Action::Rest),
        [Event::Rested, Event::LevelChanged { from: 1, to: 0 }]
    );
    assert_eq!(
        (game.magician.life, game.check(a(), &Action::Rest)),
        (1100, Err(Refusal::NoExperience))
    );
}

#[test]
fn learning_takes_a_level_above_the_spells_known_and_stops_at_five() {
    let learn = |experience, count: usize, spell| {
        let spells: Vec<_> = Spell::ALL[..count].iter().map(|&spell| (spell, 1)).collect();
        magician(experience, &spells).check(a(), &Action::Learn(spell))
    };
    assert_eq!(
        [learn(3, 1, Spell::Comet), learn(4, 1, Spell::Comet)],
        [Err(Refusal::LevelTooLow), Ok(())]
    );
    assert_eq!(
        [learn(4, 1, Spell::Ember), learn(900, 5, Spell::Comet)],
        [Err(Refusal::KnownAlready), Err(Refusal::HeadIsFull)]
    );
}

#[test]
fn an_incantation_counts_letters_not_bytes_and_may_take_exactly_its_time() {
    let attempt =
        |text, milliseconds| recite(&mut magician(0, &[(Spell::Ember, 3)]), text, milliseconds);
    let improved = Event::Improved(Known { spell: Spell::Ember, level: 4 });
    assert_eq!(attempt("glühe und sprühe", 16 * 1000 / 4), improved);
    assert_eq!(attempt("glu\u{308}he und spru\u{308}he", 0), improved);
    assert_eq!(attempt("glühe und sprühe", 4001), Event::Fumbled { was_late: true });
    for wrong in ["gluehe und spruehe", "Glühe und sprühe", "glühe und sprühe "] {
        assert_eq!(attempt(wrong, 0), Event::Fumbled { was_late: false });
    }
    let mut relaxed = magician(0, &[(Spell::Ember, 3)]);
    play(&mut relaxed, Action::Relax(true));
    assert_eq!(recite(&mut relaxed, "glühe und sprühe", 8000), improved);
}

#[test]
fn after_a_failure_no_spell_improves_until_the_next_adventure() {
    let (mut game, other) = (
        magician(0, &[(Spell::Ember, 1), (Spell::Drizzle, 4)]),
        Action::Train(Spell::Drizzle, Drill::Cauldron),
    );
    recite(&mut game, "", 0);
    assert_eq!(game.check(a(), &other), Err(Refusal::Exhausted));
    play(&mut game, Action::Venture);
    while game.situation != Situation::AtHome {
        play(&mut game, Action::Cast(Spell::Drizzle));
    }
    assert_eq!(game.check(a(), &other), Ok(()));
}

#[test]
fn the_cauldron_and_the_rune_path_have_the_solutions_that_a_person_works_out() {
    assert_eq!(
        Task::Cauldron(vec![Ingredient::Add(7), Ingredient::Double, Ingredient::Spill(3)])
            .solution(),
        "11"
    );
    let path = Task::RunePath(
        ('A'..='Y').collect(),
        vec![Direction::Up, Direction::Up, Direction::Left, Direction::Down],
    );
    assert!(path.is_solved_by(" g ") && !path.is_solved_by("M"));
}

#[test]
fn mastering_the_fifth_spell_wins() {
    let mut game = magician(
        0,
        &[
            (Spell::Ember, 4),
            (Spell::Bolt, 5),
            (Spell::Anvil, 5),
            (Spell::Comet, 5),
            (Spell::Torrent, 5),
        ],
    );
    assert_eq!(
        game.check(a(), &Action::Train(Spell::Bolt, Drill::RunePath)),
        Err(Refusal::Mastered)
    );
    recite(&mut game, "glühe und sprühe", 1);
    assert_eq!(game.awaiting().winners(), Some(SeatSet::of(a())));
}

#[test]
fn a_sensible_bot_that_trains_mostly_wins_and_one_that_never_trains_rarely_learns_five_spells() {
    let (trained, untrained) =
        (trial::<Magic>(&[Level::Normal], 2000, &[]), trial::<Magic>(&[Level::Passive], 2000, &[]));
    let learned_five = untrained.extras["fifth spells"][0];
    println!(
        "of 2000: {} grandmasters; untrained, {learned_five} learned five spells",
        trained.wins[0]
    );
    assert!(
        (1200..=1900).contains(&trained.wins[0]) && learned_five < 100,
        "{} {learned_five}",
        trained.wins[0]
    );
}

fn on_hard_road(experience: u32, spells: &[(Spell, u8)]) -> Magic {
    let mut game = magician(experience, spells);
    game.magician.journey.road = Road::Hard;
    game
}

#[test]
fn the_hard_road_has_one_drill_for_each_victory_and_none_for_a_flight() {
    let mut game = on_hard_road(5, &[(Spell::Ember, 1), (Spell::Drizzle, 5)]);
    assert!(matches!(recite(&mut game, "glühe und sprühe", 0), Event::Improved(_)));
    play(&mut game, Action::Venture);
    game.situation = Situation::Fighting(Monster::new(Species::Troll, 2));
    assert_eq!(play(&mut game, Action::Flee)[0], Event::Fled { experience: 2 });
    assert_eq!((game.magician.experience, game.magician.may_train()), (3, Err(Refusal::Exhausted)));
    play(&mut game, Action::Venture);
    play(&mut game, Action::Cast(Spell::Drizzle));
    assert_eq!(game.magician.may_train(), Ok(()));

    let (gentle, _) = fight(1000, 1, Monster::new(Species::Troll, 5));
    assert_eq!(gentle.allows(&Action::Flee), Err(Refusal::NotNow));
}

#[test]
fn a_spell_is_learned_from_its_guardian_who_grows_with_time() {
    let mut game = on_hard_road(4, &[(Spell::Drizzle, 5)]);
    game.magician.journey.adventures = 3;
    assert_eq!(
        play(&mut game, Action::Learn(Spell::Comet)),
        [Event::Met(Monster::guardian(Spell::Comet, 3))]
    );
    assert_eq!(game.magician.known(Spell::Comet), None);
    assert_eq!(
        play(&mut game, Action::Cast(Spell::Drizzle)).last(),
        Some(&Event::Learned(Spell::Comet))
    );
}

#[test]
fn a_score_counts_spell_levels_and_a_quick_win() {
    let mut magician = magician(0, &[(Spell::Ember, 3), (Spell::Bolt, 1)]).magician;
    assert_eq!(magician.score(), 400);
    magician.spells =
        Spell::ALL[..5].iter().map(|&spell| Known { spell, level: MASTERED }).collect();
    let scores = [20, 500].map(|adventures| {
        magician.journey.adventures = adventures;
        magician.score()
    });
    assert_eq!(scores, [4500, 3000]);
}

/// `Normal` fails one drill in five, as a person might. `Passive` plays the same but never trains.
impl Playable for Magic {
    const LEVELS: &'static [Level] = &[Level::Normal, Level::Passive];

    type Tally = Lessons;

    fn decide(game: &Self, seat: Seat, level: Level, chance: &mut Chance) -> Action {
        let magician = &game.magician;
        match &game.situation {
            Situation::Meeting => {
                Action::Begin { name: "Bot".into(), spell: Spell::ALL[chance.below(5)] }
            }
            Situation::Training(_, task) => Action::Answer {
                text: task.solution(),
                milliseconds: if chance.one_in(5) { u64::MAX } else { 1000 },
            },
            Situation::Fighting(monster) => {
                let worth = |known: &&Known| {
                    known.damage_to(*monster).min(monster.life) * known.spell.hit_chance() as i64
                };
                Action::Cast(magician.spells.iter().max_by_key(worth).unwrap().spell)
            }
            _ => {
                let drills = magician
                    .spells
                    .iter()
                    .map(|known| Action::Train(known.spell, Drill::Cauldron))
                    .filter(|_| level == Level::Normal);
                // Enough for two blows from the strongest plain monster that it could meet.
                let rest = (magician.life < 100 * (i64::from(magician.level()) + 1))
                    .then_some(Action::Rest);
                let mut wishes =
                    Spell::ALL.map(Action::Learn).into_iter().chain(drills).chain(rest);
                wishes.find(|action| game.check(seat, action).is_ok()).unwrap_or(Action::Venture)
            }
        }
    }

    fn is_overlong(&self) -> bool {
        self.prompt.0 > 5000
    }
}

#[derive(Default)]
pub struct Lessons {
    learned: u64,
    fifth_spells: u64,
}

impl Tally<Magic> for Lessons {
    fn count(&mut self, event: &Event) {
        self.learned += u64::from(matches!(event, Event::Learned(_)));
        self.fifth_spells = (self.learned == 5).into();
    }

    fn merge(&mut self, other: Self) {
        self.fifth_spells += other.fifth_spells;
    }

    fn turns(&self) -> u64 {
        self.learned
    }

    fn extras(&self) -> std::collections::BTreeMap<&'static str, Vec<u64>> {
        [("fifth spells", vec![self.fifth_spells])].into()
    }
}

impl Testable for Magic {
    fn any_action(&self, chance: &mut Chance) -> Action {
        let spell = Spell::ALL[chance.below(Spell::ALL.len())];
        let drill = [Drill::Incantation(Tongue::English), Drill::Cauldron, Drill::RunePath]
            [chance.below(3)];
        let answer = Action::Answer { text: "A".into(), milliseconds: 5 };
        let all = [
            Action::Venture,
            Action::Rest,
            Action::Flee,
            Action::Relax(true),
            Action::Cast(spell),
            Action::Learn(spell),
            Action::Train(spell, drill),
            answer,
        ];
        chance.pick(all.into_iter()).unwrap()
    }

    fn assert_invariants(&self) {
        assert!(
            matches!(
                self.situation,
                Situation::Meeting | Situation::Fallen | Situation::Grandmaster
            ) || self.magician.is_plausible()
        );
    }
}

#[test]
fn it_is_known_beforehand_when_a_rest_costs_a_level() {
    let after_rest =
        |experience| Magician { experience, ..Magician::new(false) }.lower_level_after_rest();
    assert_eq!([0, 1, 2, 4, 5, 9].map(after_rest), [None, Some(0), None, Some(1), None, Some(2)]);
}

#[test]
fn a_fight_leaves_no_choice_only_with_one_spell_and_no_way_to_flee() {
    let only_move = |road, spells: &[Spell]| {
        let spells = spells.iter().map(|&spell| Known { spell, level: 1 }).collect();
        let mut game = Magic::begin(road, false);
        (game.magician.spells, game.magician.experience, game.situation) =
            (spells, 1, Situation::AtHome);
        assert_eq!(game.only_move(), None);
        game.play(&Action::Venture, &mut Chance::numbered(1, 0)).unwrap();
        game.only_move()
    };
    assert_eq!(only_move(Road::Gentle, &[Spell::Bolt]), Some(Spell::Bolt));
    assert_eq!(only_move(Road::Gentle, &[Spell::Bolt, Spell::Ember]), None);
    assert_eq!(only_move(Road::Hard, &[Spell::Bolt]), None);
}
