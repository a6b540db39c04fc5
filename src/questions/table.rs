//! From the rows of any table to its entries.

use super::{
    Collector, Doubt, Key, Reading, Reason, Result, Role, Warning, cloze, columns,
    entry::{Candidate, Draft},
    export, header, headings,
    keys::{self, Keyed},
    labels,
    marks::Marks,
    markup::Markup,
    reshaping,
    rows::Row,
    sample::Sample,
    shorthand, witness,
};

/// Lines with one cell at the top are a title.
const MOST_TITLE_LINES: usize = 4;
const ROWS_FOR_KEY: usize = 2000;
const ROWS_FOR_WITNESS: usize = 200;
/// In fewer rows, the last choice is often never right.
const ROWS_TO_NAME_THE_LAST: usize = 8;

pub struct Table {
    pub rows: Vec<Row>,
    /// None where the file has cells of its own.
    pub separator: Option<String>,
    /// Whether the format says that the first row is the header.
    pub has_header: bool,
    /// A program wrote the table, so its keys may count from 0.
    pub is_from_program: bool,
    /// Our own export, whose cells mean just what they say.
    pub is_export: bool,
    /// None leaves it to the cells.
    pub markup: Option<Markup>,
}

impl Table {
    pub fn of(rows: Vec<Row>) -> Self {
        Self {
            rows,
            separator: None,
            has_header: false,
            is_from_program: false,
            is_export: false,
            markup: None,
        }
    }

    pub fn read(mut self, collector: &mut Collector) -> Result {
        let mut header = self.take_header(collector)?;
        if !self.is_export {
            let (separator, chosen) =
                (self.separator.as_deref(), collector.choices.roles.as_deref());
            reshaping::plain(&mut header, &mut self.rows, separator, chosen);
        }
        let reading = self.propose(header.as_ref(), collector);
        let cells = self.rows.iter().flat_map(|row| &row.cells).map(String::as_str);
        let by_cells = if self.is_from_program { Markup::of_program } else { Markup::of_plain };
        self.markup = Some(self.markup.unwrap_or_else(|| by_cells(cells)));
        let (mut misfits, mut entries) = (Vec::new(), 0);
        let is_entry = |row: &Row| {
            is_filled_in(row, &reading) && (self.has_header || !repeats_header(row, &reading))
        };
        for (place, row) in self.rows.iter().enumerate().filter(|(_, row)| is_entry(row)) {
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
            let all = self.gaps_or(entry, row, &reading);
            if matches!(all[0], Err(Reason::OneCell | Reason::ExtraCells | Reason::NoneRight)) {
                misfits.push(row.line);
            }
            entries += 1;
            all.into_iter()
                .try_for_each(|it| collector.add(row.line, it, || texts(row, &reading)))?;
        }
        if misfits.len() >= 2 && misfits.len() * 4 > entries && !collector.choices.skip_misfits {
            collector.doubt(Some(Doubt::Misfits { count: misfits.len(), first_line: misfits[0] }));
        }
        collector.note_reading(reading);
        Ok(())
    }

    /// Takes the header off the table, with all that stands above it.
    fn take_header(&mut self, collector: &mut Collector) -> Result<Option<Row>> {
        let by_format =
            (self.has_header && !self.rows.is_empty() && collector.choices.header.is_none())
                .then_some(0);
        let place = by_format.or_else(|| match collector.choices.header {
            Some(line) => self.rows.iter().position(|row| row.line >= line).filter(|_| line > 0),
            None => header::find(&self.rows),
        });
        let titles = self
            .rows
            .iter()
            .position(|row| row.filled() >= 2)
            .filter(|&titles| titles <= MOST_TITLE_LINES);
        // Right above a first choice stands its question.
        let is_choice = |it: usize| {
            labels::letter_place(self.rows[it].cell(0).trim_end_matches([')', '.'])) == Some(0)
        };
        let titles = titles.map(|it| it.saturating_sub(usize::from(is_choice(it))));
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

    fn propose(&mut self, header: Option<&Row>, collector: &mut Collector) -> Reading {
        let choices = collector.choices;
        let own = header.filter(|_| self.is_export).map(|header| headings::roles(&header.cells));
        let roles = choices.roles.clone().or(own).unwrap_or_else(|| {
            let layout = columns::propose(header, &Sample::of(&self.rows));
            collector.doubt(layout.doubt);
            layout.roles
        });
        let choice_columns =
            Vec::from_iter((0..roles.len()).filter(|&it| roles[it] == Role::Choice));
        shorthand::clear_missing_choices(&mut self.rows, &choice_columns);
        if let Some(column) = roles.iter().position(|&it| it == Role::Question && !self.is_export) {
            shorthand::clear_numbering(&mut self.rows, column);
        }
        if let Some(column) = roles.iter().position(|&role| role == Role::Picture) {
            shorthand::clear_stock_picture(&mut self.rows, column);
        }
        if !roles.contains(&Role::Answer) {
            self.turn_marks_into_stars(&choice_columns);
        }
        let key = roles.contains(&Role::Choice).then(|| {
            choices.key.unwrap_or_else(|| {
                let keyed = Vec::from_iter(
                    self.rows.iter().take(ROWS_FOR_KEY).map(|row| keyed(row, &roles)),
                );
                // Unless the headings number the choices, only a key for the last one shows how it counts.
                let is_numbered = header.is_some_and(|it| {
                    choice_columns.iter().any(|&column| it.cell(column).contains('1'))
                });
                let is_open = !is_numbered
                    && keyed.len() >= ROWS_TO_NAME_THE_LAST
                    && keyed.iter().any(|it| it.0 != keyed[0].0);
                let (key, _, doubt) = keys::propose(&keyed, self.is_from_program || is_open);
                let explanations =
                    self.rows.iter().map(|row| first_filled(row, &roles, Role::Explanation));
                let favoured = match doubt {
                    Some(Doubt::Key(rivals)) => witness::favoured(
                        rivals,
                        keyed.iter().zip(explanations).take(ROWS_FOR_WITNESS),
                    ),
                    _ => None,
                };
                collector.doubt(doubt.filter(|_| favoured.is_none()));
                favoured.unwrap_or(key)
            })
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

    fn turn_marks_into_stars(&mut self, columns: &[usize]) {
        let Some(marks) = Marks::find(&Sample::of(&self.rows).rows, columns) else { return };
        for row in &mut self.rows {
            let cells =
                row.cells.iter_mut().enumerate().filter(|(place, _)| columns.contains(place));
            for (_, cell) in cells {
                let (text, is_right) = marks.read(cell.trim());
                *cell = format!("{}{text}", if is_right { "*" } else { "" });
            }
        }
    }

    /// Anki's clozes keep their form in whatever table they are saved, and need no cell for their answers.
    fn gaps_or(&self, entry: Candidate, row: &Row, reading: &Reading) -> Vec<Candidate> {
        let first = |role| first_filled(row, &reading.roles, role);
        let is_whole =
            matches!(entry, Ok(_) | Err(Reason::EmptySide | Reason::OneCell | Reason::Continued));
        let mut sides = [Role::Question, Role::Answer].map(first);
        sides.sort_by_key(|side| !cloze::has_gap(side));
        let gaps = cloze::anki(sides[0], sides[1], self.markup.unwrap_or_default());
        match is_whole && !gaps.is_empty() && !self.is_export && reading.key.is_none() {
            true => gaps,
            false => vec![entry],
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
        let first = |role| first_filled(row, &reading.roles, role);
        let owned = |texts: Vec<&str>| Vec::from_iter(texts.into_iter().map(String::from));
        let has_moved = first(Role::Answer).ends_with('?') && !first(Role::Question).ends_with('?');
        if has_moved && can_shift && row.cells.len() > reading.example.len() && !self.is_export {
            return Err(Reason::ExtraCells);
        }
        let kind = first(Role::Kind).to_lowercase();
        let is_kind = |words: &[&str]| words.iter().any(|word| kind.contains(word));
        // Shorter is "none" or "-", which say that there is no picture.
        let has_picture = first(Role::Picture).len() > 4
            && first(Role::Picture).contains(|c: char| !c.is_alphabetic() && c != ' ');
        let names_a_choice = match (reading.key, first(Role::Answer).trim_start_matches('-')) {
            (Some(Key::Letter), answer) => labels::letter_place(answer).is_some(),
            (key, answer) => key.is_some_and(|key| key != Key::Text) && answer.len() == 1,
        };
        // A question in several parts has letters itself.
        let has_unkeyed_choices = || {
            labels::is_list(first(Role::Answer))
                && labels::unfolded(first(Role::Question)).is_none()
                && all(Role::Wrong).is_empty()
                && !self.is_export
        };
        let mut place = None;
        let (right, choices) = match reading.key.filter(|_| !all(Role::Choice).is_empty()) {
            _ if has_picture => return Err(Reason::NeedsPicture),
            _ if is_kind(&["poll", "open", "draw", "umfrage", "offen"]) => {
                return Err(Reason::OtherKind);
            }
            Some(_) if is_kind(&["fill", "lücke"]) => (all(Role::Choice), Vec::new()),
            Some(key) => {
                let mut keyed = keyed(row, &reading.roles);
                if key != Key::Star && keyed.0.is_empty() {
                    return Err(Reason::EmptySide);
                }
                let right = keyed.1.remove(*place.insert(key.choose(&keyed)?));
                (
                    vec![if key == Key::Star {
                        &right[usize::from(right.starts_with('*'))..]
                    } else {
                        right
                    }],
                    keyed.1,
                )
            }
            None if reading.key.is_some() && first(Role::Answer).is_empty() => {
                (Vec::new(), Vec::new())
            }
            None if first(Role::Answer).is_empty() || names_a_choice => {
                return Err(Reason::EmptySide);
            }
            None if has_unkeyed_choices() => return Err(Reason::NoneRight),
            None => (all(Role::Answer), Vec::new()),
        };
        let marked = first(Role::NeedsChoices).to_lowercase();
        let own_place = marked.parse::<usize>().ok().and_then(|place| place.checked_sub(1));
        let seconds = first(Role::Seconds).split(|c: char| !c.is_ascii_digit()).next();
        Ok(Draft {
            question: all(Role::Question).join(" "),
            right: owned([right, all(Role::Also)].concat()),
            wrong: owned([all(Role::Wrong), choices].concat()),
            seconds: seconds.and_then(|digits| digits.parse().ok()).filter(|&seconds| seconds > 0),
            explanation: first(Role::Explanation).into(),
            markup: self.markup.unwrap_or_default(),
            place: own_place.or(place.filter(|_| marked.is_empty())),
            needs_choices: (!marked.is_empty())
                .then(|| !["no", "nein", "false", "0"].contains(&&*marked)),
        })
    }
}

fn cells<'a>(row: &'a Row, roles: &[Role], wanted: Role) -> impl Iterator<Item = &'a str> {
    let columns = roles.iter().enumerate().filter(move |&(_, &role)| role == wanted);
    columns.map(|(column, _)| export::unguarded(row.cell(column)))
}

fn first_filled<'a>(row: &'a Row, roles: &[Role], wanted: Role) -> &'a str {
    cells(row, roles, wanted).find(|cell| !cell.is_empty()).unwrap_or_default()
}

fn keyed<'a>(row: &'a Row, roles: &[Role]) -> Keyed<'a> {
    (
        cells(row, roles, Role::Answer).next().unwrap_or_default(),
        cells(row, roles, Role::Choice).collect(),
    )
}

/// A template numbers its empty rows.
fn is_filled_in(row: &Row, reading: &Reading) -> bool {
    let is_unused = |(cell, role): (&String, &Role)| {
        cell.is_empty() || matches!(role, Role::Ignored | Role::Seconds | Role::Kind)
    };
    row.cells.len() > reading.roles.len() || !row.cells.iter().zip(&reading.roles).all(is_unused)
}

/// As a long table does that people have put together.
fn repeats_header(row: &Row, reading: &Reading) -> bool {
    let is_question_heading = || {
        cells(row, &reading.roles, Role::Question)
            .any(|cell| cell.len() < 80 && headings::role(cell) == Role::Question)
    };
    reading.header.is_some()
        && is_question_heading()
        && headings::are_whole(&headings::roles(&row.cells))
        && cells(row, &reading.roles, Role::Answer).all(|cell| headings::role(cell) == Role::Answer)
        && reading.roles.len() > 2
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
