//! From the rows of any table to its entries.

use super::{
    Collector, Doubt, Key, Reading, Reason, Result, Role, Warning, columns,
    entry::{Candidate, Draft},
    export, headings,
    keys::{self, Keyed},
    markup::Markup,
    rows::{self, Row},
};

/// Lines with one cell at the top are a title.
const MOST_TITLE_LINES: usize = 4;

pub struct Table {
    pub rows: Vec<Row>,
    /// None where the file has cells of its own.
    pub separator: Option<String>,
    /// Whether the format says that the first row is the header.
    pub has_header: bool,
    pub markup: Markup,
}

impl Table {
    pub fn of(rows: Vec<Row>) -> Self {
        Self { rows, separator: None, has_header: false, markup: Markup::Unknown }
    }

    pub fn read(mut self, collector: &mut Collector) -> Result {
        let header = self.take_header(collector)?;
        if let Some(separator) =
            self.separator.as_deref().filter(|separator| [",", ";"].contains(separator))
        {
            rows::rejoin_sentences(
                &mut self.rows,
                separator,
                header.as_ref().map(|header| header.fields),
            );
        }
        let reading = self.propose(header.as_ref(), collector);
        let (mut misfits, mut entries) = (Vec::new(), 0);
        for (place, row) in
            self.rows.iter().enumerate().filter(|(_, row)| is_an_entry(row, &reading))
        {
            // Only a text without a header is typed so loosely.
            let is_continued = self.separator.is_some()
                && header.is_none()
                && self
                    .rows
                    .get(place + 1)
                    .is_some_and(|next| next.fields == 1 && next.line == row.line + 1);
            let entry = match row.fields {
                1 if self.separator.is_some() => Err(Reason::OneCell),
                _ if is_continued => Err(Reason::Continued),
                _ => self.entry(row, &reading, collector.choices.roles.is_some()),
            };
            if matches!(entry, Err(Reason::OneCell | Reason::ExtraCells | Reason::NoneRight)) {
                misfits.push(row.line);
            }
            entries += 1;
            collector.add(row.line, entry, || texts(row, &reading))?;
        }
        if misfits.len() >= 2 && misfits.len() * 4 > entries && !collector.choices.skip_misfits {
            collector.doubt(Some(Doubt::Misfits { count: misfits.len(), first_line: misfits[0] }));
        }
        collector.note_reading(reading);
        Ok(())
    }

    /// With all that stands above it.
    fn take_header(&mut self, collector: &mut Collector) -> Result<Option<Row>> {
        let by_format =
            (self.has_header && !self.rows.is_empty() && collector.choices.header.is_none())
                .then_some(0);
        let place = by_format.or(columns::find_header(&self.rows, collector.choices));
        let titles = self
            .rows
            .iter()
            .position(|row| row.filled() >= 2)
            .filter(|&titles| titles <= MOST_TITLE_LINES);
        for row in self.rows.drain(..place.or(titles).unwrap_or(0)) {
            if row.filled() > 1 || place.is_none() {
                let reason = if place.is_some() { Reason::AboveHeader } else { Reason::OneCell };
                collector.add(row.line, Err(reason), || row.cells.clone())?;
            }
        }
        let is_label = |cell: &String| {
            cell.split_whitespace().count() <= 3
                && !cell.contains(|c: char| c == '?' || c.is_ascii_digit())
        };
        if let Some(first) = self.rows.first().filter(|first| first.cells.iter().all(is_label))
            && place.or(collector.choices.header).is_none()
        {
            collector.warn(Warning::MayBeHeader { line: first.line });
        }
        Ok(place.map(|_| self.rows.remove(0)))
    }

    fn propose(&self, header: Option<&Row>, collector: &mut Collector) -> Reading {
        let choices = collector.choices;
        let (roles, doubt) = choices
            .roles
            .clone()
            .map_or_else(|| columns::propose(header, &self.rows), |roles| (roles, None));
        collector.doubt(doubt);
        let key = roles.contains(&Role::Choice).then(|| {
            let keyed = Vec::from_iter(self.rows.iter().map(|row| keyed(row, &roles)));
            let (key, doubt) = choices.key.map_or_else(|| keys::propose(&keyed), |key| (key, None));
            collector.doubt(doubt);
            key
        });
        let example = self.rows.iter().find(|row| row.filled() >= 2).or(self.rows.first());
        Reading {
            separator: self.separator.clone(),
            header: header.map(|header| header.line),
            roles,
            key,
            example: example.map(|row| row.cells.clone()).unwrap_or_default(),
        }
    }

    fn entry(&self, row: &Row, reading: &Reading, are_roles_chosen: bool) -> Candidate {
        // A cell too many may come from a separator inside a text, and then the others have moved.
        let can_shift = self.separator.as_ref().is_some_and(|separator| separator != "\t");
        if row.cells.len() > reading.roles.len()
            && can_shift
            && (!are_roles_chosen || row.cells.len() > reading.example.len())
        {
            return Err(Reason::ExtraCells);
        }
        let all =
            |role| Vec::from_iter(cells(row, &reading.roles, role).filter(|text| !text.is_empty()));
        let first = |role| cells(row, &reading.roles, role).next().unwrap_or_default();
        let owned = |texts: Vec<&str>| Vec::from_iter(texts.into_iter().map(String::from));
        let kind = first(Role::Kind).to_lowercase();
        let is_kind = |words: &[&str]| words.iter().any(|word| kind.contains(word));
        let (right, mut choices) = match reading.key.filter(|_| !all(Role::Choice).is_empty()) {
            _ if !first(Role::Picture).is_empty() => return Err(Reason::NeedsPicture),
            _ if is_kind(&["poll", "open", "draw", "umfrage", "offen"]) => {
                return Err(Reason::OtherKind);
            }
            Some(_) if is_kind(&["fill", "lücke"]) => (all(Role::Choice), Vec::new()),
            Some(key) => {
                let mut keyed = keyed(row, &reading.roles);
                let place = key.choose(&keyed)?;
                let right = keyed.1.remove(place);
                (
                    vec![if key == Key::Star { right.trim_start_matches('*') } else { right }],
                    keyed.1,
                )
            }
            None if first(Role::Answer).is_empty() => return Err(Reason::EmptySide),
            None => (all(Role::Answer), Vec::new()),
        };
        choices.retain(|choice| !choice.is_empty());
        let seconds = first(Role::Seconds).split(|c: char| !c.is_ascii_digit()).next();
        Ok(Draft {
            question: first(Role::Question).into(),
            right: owned([right, all(Role::Also)].concat()),
            wrong: owned([all(Role::Wrong), choices].concat()),
            seconds: seconds.and_then(|digits| digits.parse().ok()).filter(|&seconds| seconds > 0),
            explanation: first(Role::Explanation).into(),
            markup: self.markup,
        })
    }
}

fn cells<'a>(row: &'a Row, roles: &[Role], wanted: Role) -> impl Iterator<Item = &'a str> {
    let columns = roles.iter().enumerate().filter(move |&(_, &role)| role == wanted);
    columns.map(|(column, _)| export::unguarded(row.cell(column)))
}

fn keyed<'a>(row: &'a Row, roles: &[Role]) -> Keyed<'a> {
    (
        cells(row, roles, Role::Answer).next().unwrap_or_default(),
        cells(row, roles, Role::Choice).collect(),
    )
}

/// A template numbers its empty rows, and a long table may repeat its header.
fn is_an_entry(row: &Row, reading: &Reading) -> bool {
    let is_unused = |(cell, role): (&String, &Role)| {
        cell.is_empty() || matches!(role, Role::Ignored | Role::Seconds | Role::Kind)
    };
    let is_question_heading = || {
        cells(row, &reading.roles, Role::Question)
            .any(|cell| cell.len() < 80 && headings::role(cell) == Role::Question)
    };
    let is_header = reading.header.is_some()
        && is_question_heading()
        && headings::roles(&row.cells).as_ref() == Some(&reading.roles);
    !is_header
        && (row.cells.len() > reading.roles.len()
            || !row.cells.iter().zip(&reading.roles).all(is_unused))
}

/// Of a skipped row, from its question on.
fn texts(row: &Row, reading: &Reading) -> Vec<String> {
    let question = reading
        .roles
        .iter()
        .position(|&role| role == Role::Question)
        .filter(|&place| place < row.cells.len());
    row.cells[question.unwrap_or(0)..].to_vec()
}
