//! What the levels differ in, apart from looking ahead. The values of `hard` were found by self-play.

#[derive(Debug, Clone, Copy)]
pub struct Temper {
    /// Keeps a goal that is at hand from outshining all others, in the time that 36 rolls take.
    pub patience: f32,
    /// What it reckons on top of that for each card that a goal costs.
    pub thrift: f32,
    /// What these are worth to it, in points.
    pub settlement: f32,
    pub city: f32,
    /// The same, at the start and when it is about to win. The development card is one that may move a robber.
    pub card: [f32; 2],
    pub longest_road: [f32; 2],
    /// How much a building's income counts, at those two times.
    pub income: [f32; 2],
    /// By how much a development card's worth is multiplied when it nearly has the largest army, and when it has it.
    pub army: [f32; 2],
    /// How much each resource counts in a site.
    pub resources: [f32; 5],
    /// How much more a resource counts that it has little of.
    pub scarcity: f32,
    /// How much the cards count that a harbour saves.
    pub harbours: f32,
    /// It compares the sites that this many roads would reach, even if a nearer one is free.
    pub roads_to_a_site: usize,
    /// It goes for the longest road if this many roads would bring it.
    pub roads_to_the_award: usize,
    /// What any card is worth in a trade, in the time that 36 rolls take.
    pub spare_card: f32,
    /// It goes for ducks only if they are this many times as quick as points.
    pub duck_margin: f32,
    /// With more cards than this it spends what it can, for fear of the robber.
    pub comfortable_hand: usize,
    /// A monopoly is kept until it brings this many cards, or all that the goal lacks.
    pub monopoly_haul: f32,
    /// The higher, the more the robber goes for whoever leads.
    pub envy: i32,
    /// How much the robber goes for the cards that it lacks.
    pub greed: f32,
    /// It may make one offer, in one turn out of this many.
    pub turns_per_offer: usize,
    /// With the robber's rules, it picks its first two sites by their opening value.
    pub knows_openings: bool,
    /// It keeps a year of plenty until that lets it build, buys from the bank what it earns least of, and also
    /// asks players who only may hold a card.
    pub is_shrewd: bool,
    pub looks_for_wins: bool,
}

impl Temper {
    pub const NORMAL: Self = Self {
        patience: 0.25,
        thrift: 0.02,
        settlement: 1.0,
        city: 1.0,
        card: [1.2, 1.2],
        longest_road: [1.4, 1.4],
        income: [1.0, 1.0],
        army: [1.3, 1.0],
        resources: [1.0; 5],
        scarcity: 3.0,
        harbours: 1.0,
        roads_to_a_site: 1,
        roads_to_the_award: 2,
        spare_card: 0.03,
        duck_margin: 1.0,
        comfortable_hand: 6,
        monopoly_haul: 4.0,
        envy: 1,
        greed: 0.0,
        turns_per_offer: 2,
        knows_openings: false,
        is_shrewd: false,
        looks_for_wins: true,
    };
    pub const HARD: Self = Self {
        patience: 0.082,
        thrift: 0.0,
        settlement: 1.54,
        city: 0.88,
        card: [1.48, 1.82],
        longest_road: [-1.25, 3.18],
        income: [1.63, 0.11],
        army: [1.53, 0.67],
        resources: [0.79, 1.55, 0.97, 1.19, 1.05],
        scarcity: 7.5,
        harbours: 1.48,
        roads_to_a_site: 2,
        roads_to_the_award: 3,
        spare_card: 0.087,
        duck_margin: 1.4,
        comfortable_hand: 6,
        monopoly_haul: 6.3,
        envy: 3,
        greed: 9.2,
        turns_per_offer: 1,
        knows_openings: true,
        is_shrewd: true,
        looks_for_wins: true,
    };
}
