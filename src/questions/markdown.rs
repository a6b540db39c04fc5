//! Markdown's tables. The rest of a document is passed over.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::{
    Collector, ImportError, MAX_ROWS, Result, line_finder, markup::Markup, rows::Row, table::Table,
};

/// By the line of dashes under its header.
pub fn has_table(text: &str) -> bool {
    let is_rule = |line: &str| {
        line.contains('|') && line.contains("--") && line.chars().all(|c| "|-: \t".contains(c))
    };
    text.lines().take(2000).any(is_rule)
}

/// By its headings and lists.
pub fn is_document(text: &str) -> bool {
    let lines =
        Vec::from_iter(text.lines().map(str::trim).filter(|line| !line.is_empty()).take(200));
    let starts = ["# ", "## ", "### ", "#### ", "- ", "* ", "**", "> "];
    let marked = lines
        .iter()
        .filter(|line| starts.iter().any(|start| line.starts_with(start)) && !line.contains('\t'))
        .count();
    marked >= 2 && marked * 3 >= lines.len()
}

pub fn read(text: &str, collector: &mut Collector) -> Result {
    let (mut line_at, mut rows, mut tables) = (line_finder(text), Vec::<Row>::new(), 0);
    for (event, range) in Parser::new_ext(text, Options::ENABLE_TABLES).into_offset_iter() {
        match (event, rows.last_mut()) {
            (Event::Start(Tag::TableHead | Tag::TableRow), _) => {
                rows.push(Row::of(line_at(range.start), []))
            }
            (Event::Start(Tag::TableCell), Some(row)) => {
                row.push(text[range].trim().replace(r"\|", "|"))
            }
            (Event::End(TagEnd::Table), _) => {
                let rows = std::mem::take(&mut rows);
                tables += 1;
                Table {
                    has_header: true,
                    markup: Some(Markup::Markdown),
                    ..Table::of(plain_header(rows))
                }
                .read(collector)?;
            }
            _ => {}
        }
        if rows.len() > MAX_ROWS {
            return Err(ImportError::TooManyQuestions);
        }
    }
    (tables > 0).then_some(()).ok_or(ImportError::MarkdownWithoutTable)
}

/// Headings are often bold.
fn plain_header(mut rows: Vec<Row>) -> Vec<Row> {
    for cell in rows.iter_mut().take(1).flat_map(|header| &mut header.cells) {
        *cell = Markup::Markdown.strip(cell).unwrap_or_default();
    }
    rows
}
