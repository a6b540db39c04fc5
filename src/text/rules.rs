//! The rules of each game, as they hold at a table.

use super::{lookup, settings, t};
use crate::{
    rules::{RULEBOOKS, Rulebook, settings::Setting},
    table::Setup,
};

/// One paragraph each. One that begins with `# ` is a heading. With no table, it has all variants.
pub fn paragraphs(game: &str, table: Option<&Setup>) -> Vec<String> {
    let chosen = table.map(settings_of).unwrap_or_default();
    let values = chosen.iter().map(|(setting, value)| {
        format!("{}: {}", settings::name(setting), settings::in_words(setting, *value))
    });
    let this_table =
        [format!("# {}", t!("rules-this-table")), Vec::from_iter(values).join("  ·  ")];
    let rules = lookup(&format!("rules-{game}")).unwrap_or_default();
    let this_table = this_table.into_iter().filter(|_| !chosen.is_empty());
    this_table.chain(lines(&rules, &chosen).into_iter().map(String::from)).collect()
}

fn settings_of(setup: &Setup) -> Vec<(&'static Setting, u32)> {
    let known = Rulebook::find(RULEBOOKS, &setup.game).into_iter().flat_map(|it| it.settings);
    let listed = known.filter(|setting| settings::is_listed(setting, setup));
    listed.filter_map(|setting| Some((setting, setup.settings.get(setting).ok()?))).collect()
}

/// A line of the rules that begins with `@KEY=VALUE` holds only at a table that is set so.
fn lines<'a>(rules: &'a str, settings: &[(&Setting, u32)]) -> Vec<&'a str> {
    let holds = |condition: &str| {
        settings.iter().any(|(setting, value)| {
            condition == format!("{}={}", setting.key, setting.spell(*value))
        })
    };
    let kept = rules.lines().filter_map(|line| {
        match line.strip_prefix('@').and_then(|rest| rest.split_once(' ')) {
            Some((condition, text)) => (settings.is_empty() || holds(condition)).then_some(text),
            None => Some(line),
        }
    });
    kept.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rules_leave_out_what_does_not_hold_at_the_table() {
        let rules = lookup("rules-sold").unwrap();
        let tells_of = |topic: &str, switched_on: &str| {
            let settings = RULEBOOKS[0]
                .settings
                .iter()
                .map(|setting| (setting, u32::from(setting.key == switched_on)));
            lines(&rules, &Vec::from_iter(settings)).concat().contains(topic)
        };
        assert!(tells_of("highest bidder", "auctions") && !tells_of("highest bidder", "pot"));
        assert!(tells_of("Car Park", "pot") && !tells_of("Car Park", "auctions"));
        assert!(!lines(&rules, &[]).concat().contains('@'));
    }
}
