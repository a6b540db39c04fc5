//! What each column of a table is. A key that the cells prove goes before what the header says.

use std::collections::BTreeSet;

use super::{
    Doubt, Role, flags, headings, keys, labels, lists, marks, proof::Proof, rows::Row,
    sample::Sample, words,
};

const CODE: &str = "code snippet codigo código";

pub struct Layout {
    pub roles: Vec<Role>,
    pub doubt: Option<Doubt>,
}

pub fn propose(header: Option<&Row>, sample: &Sample) -> Layout {
    let mut layout = with_one_question(header, sample);
    // A bank may keep its flash cards' fronts in a column of their own, or the programs that it asks about.
    let Some(question) = layout.roles.iter().position(|&role| role == Role::Question) else {
        return layout;
    };
    let headings = header.iter().flat_map(|header| &header.cells).take(layout.roles.len());
    for (column, heading) in headings.enumerate() {
        let stands_in = headings::role(heading) == Role::Question
            && sample.is_filled(column)
            && sample.stands_in(column, question);
        // Unlike a question's own code, a piece of a program has several lines or brackets.
        let has_program = labels::words(heading).iter().all(|word| words::has(CODE, word))
            && !heading.is_empty()
            // Behind the answer, it may be the solution.
            && !layout.roles[..column].contains(&Role::Answer)
            && layout.roles[column] == Role::Ignored
            && sample.holds(column, |cell| cell.contains([' ', '\n', '(']))
            && sample.column(column).any(|cell| cell.contains(['\n', '{', ';', '=']));
        if stands_in || has_program {
            layout.roles[column] = Role::Question;
        }
    }
    layout
}

fn with_one_question(header: Option<&Row>, sample: &Sample) -> Layout {
    let mut roles =
        header.map(|header| headings::roles_with_sides(&header.cells)).unwrap_or_default();
    let is_named = roles.iter().any(|&role| role != Role::Ignored);
    let is_whole = headings::are_whole(&roles);
    roles.resize(
        if header.is_some() { roles.len().max(sample.width) } else { sample.widest() },
        Role::Ignored,
    );
    if let Some(start) = second_pair(&roles, sample) {
        roles[start..].fill(Role::Ignored);
    }
    // Of "Question no" and "Question", or of two that are called alike, the longer text asks.
    let named = (0..roles.len()).rev().filter(|&column| roles[column] == Role::Question);
    let named = named.max_by_key(|&column| sample.usual_length(column));
    let question = named.unwrap_or_else(|| sample.question_column(&roles));
    roles.iter_mut().filter(|role| **role == Role::Question).for_each(|role| *role = Role::Ignored);
    roles[question] = Role::Question;

    for column in
        (0..roles.len()).filter(|&it| sample.has_pictures(it) && sample.width.max(it + 1) > 2)
    {
        if roles[column] == Role::Ignored {
            roles[column] = Role::Picture;
        }
    }
    let has_own_lies = is_whole && roles.contains(&Role::Wrong);
    if let Some(mut proof) = sample.prove(&roles, question).filter(|_| !has_own_lies) {
        proof.is_loose |= header.is_some_and(|header| is_out_of_order(header, &proof.choices));
        return by_proof(roles, proof, sample, header.is_some());
    }
    // A number above a column of numbers is no heading. The first row is then an example, with its key.
    let is_key = |&column: &usize| {
        let has_number = header.is_some_and(|it| it.cell(column).parse::<u8>().is_ok());
        roles[column] == Role::Ignored && has_number && sample.has_numbers(column)
    };
    match header {
        Some(_) if has_own_lies && let Some(key) = (0..roles.len()).find(is_key) => {
            in_doubt(roles, Some(key))
        }
        Some(header) if is_whole => by_header(roles, header, sample),
        Some(header)
            if roles.len() > 2
                && let Some(roles) = by_elimination(&roles, named.is_some(), sample) =>
        {
            by_header(roles, header, sample)
        }
        Some(header) if roles.len() > 2 => {
            // Where the header is made of an entry's labels, it has no line of its own.
            let line =
                sample.rows.first().filter(|_| header.line == 0).map_or(header.line, |it| it.line);
            let role = if named.is_some() { Role::Answer } else { Role::Question };
            let roles = if is_named && roles.contains(&Role::Answer) {
                roles
            } else {
                by_place(question, sample).roles
            };
            Layout { roles, doubt: Some(Doubt::NoColumn { role, line }) }
        }
        _ => by_place(question, sample),
    }
}

/// Where a row has a second question with its own answer, such as a translation. The two must not be mixed.
fn second_pair(roles: &[Role], sample: &Sample) -> Option<usize> {
    let next = |start: usize, role| (start..roles.len()).find(|&it| roles[it] == role);
    let first = next(0, Role::Question)?;
    let second = next(next(first, Role::Answer)?, Role::Question)?;
    next(second, Role::Answer).and(Some(second)).filter(|&it| !sample.stands_in(it, first))
}

/// Where the header leaves the question or the answer unnamed, and only one column can be it.
fn by_elimination(roles: &[Role], is_question_named: bool, sample: &Sample) -> Option<Vec<Role>> {
    let question = roles.iter().position(|&role| role == Role::Question)?;
    let is_aside = |column| {
        let groups = sample.is_label(column) && !sample.has_truth_values(column);
        (groups || sample.has_numbers(column)) && !sample.may_be_key(column)
    };
    let open = (0..roles.len()).filter(|&it| roles[it] == Role::Ignored && sample.is_filled(it));
    let open = Vec::from_iter(open.filter(|&it| !sample.is_counting(it) && !is_aside(it)));
    // Beside a verdict, the other columns can only comment on it.
    let verdicts = Vec::from_iter(open.iter().copied().filter(|&it| sample.has_truth_values(it)));
    let open = if verdicts.len() == 1 && open.len() == 2 && verdicts[0] == question + 1 {
        verdicts
    } else {
        open
    };
    let mut roles = roles.to_vec();
    match open[..] {
        _ if sample.rows.len() < 3 => return None,
        [] if roles.contains(&Role::Answer) => {}
        _ if roles.contains(&Role::Answer) && sample.asks(question) > 0.5 => {}
        _ if roles.contains(&Role::Answer) || roles.contains(&Role::Choice) => return None,
        [only] if is_question_named || only > question => roles[only] = Role::Answer,
        _ => return None,
    }
    Some(roles)
}

/// Whether the choices' headings count otherwise than their places do, as "B, C, D" would.
fn is_out_of_order(header: &Row, choices: &[usize]) -> bool {
    let counted = choices.iter().map(|&column| Some(labels::in_series(header.cell(column))?.1));
    counted.collect::<Option<Vec<_>>>().is_some_and(|counted| {
        let is_numbered = header.cell(choices[0]).contains('1');
        !counted.iter().copied().eq((usize::from(is_numbered)..).take(choices.len()))
    })
}

fn in_doubt(roles: Vec<Role>, column: Option<usize>) -> Layout {
    Layout { roles, doubt: column.map(|column| Doubt::Column { column: column + 1 }) }
}

fn by_proof(mut roles: Vec<Role>, proof: Proof, sample: &Sample, has_header: bool) -> Layout {
    for (column, role) in roles.iter_mut().enumerate().filter(|it| *it.1 == Role::Answer) {
        // A bank may mix in questions with no choices, whose answers have a column of their own.
        let stands_in = |key| sample.stands_in(column, key);
        *role = if proof.key.is_some_and(stands_in) { Role::Also } else { Role::Ignored };
    }
    proof.choices.iter().for_each(|&column| roles[column] = Role::Choice);
    proof.key.into_iter().for_each(|column| roles[column] = Role::Answer);
    let question = roles.iter().position(|&role| role == Role::Question).unwrap_or(0);
    // With a header, its author has said that the other columns are something else.
    let is_unexplained = |&column: &usize| {
        let is_prose = column > question && sample.usual_length(column) > 30;
        // What stands beyond the key and its choices is none of them, as a long table shows.
        let is_beyond = proof.key.iter().chain(&proof.choices).all(|&other| other < column);
        let repeats_marks = proof.key.is_none() && sample.may_be_key(column);
        let is_aside = (is_beyond && sample.is_long()) || repeats_marks;
        roles[column] == Role::Ignored
            && !has_header
            && !is_aside
            && sample.share(column, |_| true) > 0.5
            && !(sample.is_counting(column) || sample.is_label(column) || is_prose)
    };
    let is_code = |cell: &str| cell.bytes().all(|byte| byte.is_ascii_graphic());
    // Sentences between the question and its choices may be the rest of the question.
    let may_ask = |&column: &usize| {
        let is_open = roles[column] == Role::Ignored
            || column == proof.choices[0]
                && proof.choices.get(1).is_some_and(|&next| sample.asks(next) < 0.1);
        is_open
            && (sample.asks(column) > 0.5
                || roles[column] == Role::Ignored
                    && sample.usual_length(column) > 30
                    && sample.asks(question) < 0.5
                    && !sample.is_topic(column)
                    && sample.share(column, |cell| !is_code(cell)) > 0.5)
    };
    let unclear = proof.key.filter(|_| proof.is_loose).or((0..roles.len()).find(is_unexplained));
    let unclear = unclear.or((question + 1..=proof.choices[0]).find(may_ask));
    in_doubt(roles, unclear)
}

/// The header names the answer, which is no key.
fn by_header<'a>(mut roles: Vec<Role>, header: &Row, sample: &Sample<'a>) -> Layout {
    let answer = roles.iter().position(|&role| role == Role::Answer).unwrap_or(0);
    let has_spare =
        roles.iter().filter(|role| matches!(role, Role::Choice | Role::Ignored)).count() >= 2;
    // In a table with ids, the choices may stand elsewhere in the file.
    let has_numbered_rows =
        (0..roles.len()).any(|it| roles[it] == Role::Ignored && sample.has_numbers(it));
    let names_choices = sample.has_letters(answer)
        || (has_spare && sample.has_places(answer))
        || (has_numbered_rows && sample.has_codes(answer));
    let choices = Vec::from_iter((0..roles.len()).filter(|&column| roles[column] == Role::Choice));
    let keyed =
        |row: &&'a Row| (row.cell(answer), choices.iter().map(|&it| row.cell(it)).collect());
    let (_, fitting, _) = keys::propose(&Vec::from_iter(sample.rows.iter().map(keyed)), false);
    // So few different answers are some code for the choices, such as their letters in Base64.
    let answers = BTreeSet::from_iter(sample.column(answer)).len();
    let names_choices =
        names_choices || (answers <= choices.len() && answers + 2 < sample.rows.len());
    // Options among which the answer never stands are the wrong answers. A series with an unknown
    // name may as well hold tags or examples.
    if !names_choices && fitting * 10 <= sample.rows.len() {
        for &column in &choices {
            let mut named =
                labels::words(header.cell(column)).into_iter().map(|it| headings::role(&it));
            let is_named = named.any(|role| matches!(role, Role::Choice | Role::Answer));
            roles[column] = if is_named { Role::Wrong } else { Role::Ignored };
        }
    }
    let is_unclear = names_choices && !roles.contains(&Role::Wrong) && fitting == 0;
    // Of "answers" and "correct", one may hold the choices, and the other their key.
    let is_key = |&column: &usize| {
        let is_code = sample.has_numbers(column) || sample.has_letters(column);
        let is_part = |row: &&&Row| {
            !row.cell(column).is_empty()
                && row.cell(answer).len() > 2 * row.cell(column).len()
                && row.cell(answer).contains(row.cell(column))
        };
        let are_parts = sample.rows.iter().filter(is_part).count() * 2 > sample.rows.len();
        roles[column] == Role::Answer && (is_code && !sample.has_numbers(answer) || are_parts)
    };
    let unclear = is_unclear.then_some(answer).or((answer + 1..roles.len()).find(is_key));
    in_doubt(roles, unclear)
}

/// The question, the answer, and then wrong answers, unless a column's cells show it to be something else.
fn by_place(question: usize, sample: &Sample) -> Layout {
    let has_pictures = |column| sample.width > 2 && sample.has_pictures(column);
    // Rows may be sorted by their topic, but never by their answer.
    let is_aside = |column| {
        let groups = sample.is_topic(column) && sample.is_sorted_by(column);
        has_pictures(column) || (groups && column + 1 < sample.width)
    };
    let verdict = question.checked_sub(1).filter(|&it| sample.has_truth_values(it));
    let verdict = verdict.filter(|&it| sample.is_long() && !sample.is_sorted_by(it));
    let has_own_answer =
        (question + 1..sample.width).any(|it| sample.is_filled(it) && !sample.is_label(it));
    let after = (question + 1..sample.width).find(|&it| sample.is_filled(it) && !is_aside(it));
    let answer = verdict.filter(|_| !has_own_answer).or(after).unwrap_or(question + 1);
    // Beside "true" or "false" there is no room for wrong answers or a key.
    let is_statement = sample.rows.len() > 2
        && sample.has_truth_values(answer)
        && !sample.has_truth_values(answer + 1);
    let role = |column: usize| match column {
        _ if column == question => Role::Question,
        _ if column == answer => Role::Answer,
        _ if has_pictures(column) => Role::Picture,
        _ if column < answer => Role::Ignored,
        _ if sample.is_topic(column) && sample.share(column, |it| it.ends_with('.')) < 0.5 => {
            Role::Ignored
        }
        _ if sample.rows.len() > 2 && sample.is_prose_beside(column, answer) => Role::Explanation,
        _ if is_statement => Role::Ignored,
        _ => Role::Wrong,
    };
    let mut roles = Vec::from_iter((0..sample.width.max(answer + 1)).map(role));
    // Wrong answers stand right behind the answer.
    let end = roles.iter().position(|&role| role == Role::Explanation).unwrap_or(roles.len());
    roles[end..].iter_mut().filter(|it| **it == Role::Wrong).for_each(|it| *it = Role::Ignored);
    // Otherwise a further cell is more likely a separator inside a text than a wrong answer.
    if roles.last() == Some(&Role::Wrong) {
        let further = (roles.len()..sample.widest()).map(has_pictures);
        roles.extend(further.map(|it| if it { Role::Picture } else { Role::Wrong }));
    }
    let asks = |column| sample.share(column, |cell| cell.ends_with('?'));
    let is_odd = |&column: &usize| match roles[column] {
        Role::Ignored if column < question && !is_statement => {
            sample.is_filled(column) && !sample.is_counting(column) && !sample.is_topic(column)
        }
        Role::Ignored if column > end => sample.may_be_key(column),
        Role::Answer | Role::Wrong if sample.has_letters(column) => true,
        Role::Answer if asks(question) > 0.5 && lists::are_even_lists(sample.column(column)) => {
            true
        }
        Role::Answer | Role::Wrong if asks(column) > 0.5 && asks(question) < 0.1 => true,
        Role::Wrong if sample.share(column, |it| marks::as_right(it).is_some()) > 0.15 => true,
        Role::Answer | Role::Wrong if sample.has_truth_values(column) => column > answer + 1,
        Role::Answer => sample.width > column + 1 && sample.is_label(column),
        Role::Wrong => {
            let counts = sample.has_places(column) && !sample.has_places(answer);
            counts || sample.is_label(column) || sample.is_unlike(column, answer)
        }
        _ => false,
    };
    // A last cell that repeats another is a key, in too few rows to be proved.
    let repeats = |row: &&&Row| {
        let others = row.cells.get(answer + 1..row.cells.len() - 1).unwrap_or_default();
        others.iter().any(|cell| cell.trim().eq_ignore_ascii_case(row.cell(row.cells.len() - 1)))
    };
    let repeating = (sample.rows.iter().filter(repeats).count() * 4 > sample.rows.len())
        .then(|| sample.width - 1);
    let odd = (0..sample.width).find(is_odd).or(repeating);
    if let Some(column) = odd.filter(|&column| column > answer && column < roles.len()) {
        roles[column] = Role::Ignored;
    }
    in_doubt(roles, odd)
}

/// Whether rows that were split in some way hold questions with choices, beyond doubt.
pub fn are_proved(mut rows: Vec<Row>) -> bool {
    lists::spread(None, &mut rows);
    flags::turn_into_stars(None, &mut rows, None);
    let sample = Sample::of(&rows);
    let Layout { roles, doubt } = propose(None, &sample);
    sample.rows.len() > 2
        && roles.contains(&Role::Choice)
        && doubt.is_none()
        && roles[0] == Role::Question
}
