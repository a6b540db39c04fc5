use std::io::Cursor;

use calamine::{DataRef, Reader, SheetType, SheetVisible, Style, Xlsx};
use ssfmt::{DateSystem, FormatOptions, NumberFormat};

use super::Sheets;
use crate::questions::{Format, Result, damaged};

/// Far longer than any real one.
const LONGEST_CODE: usize = 200;

/// Cell by cell: calamine's ranges fill in the whole rectangle, however empty it is.
pub fn read(bytes: &[u8], found: &mut Sheets) -> Result {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged(Format::Workbook))?;
    let date_system =
        if workbook.has_1904_epoch() { DateSystem::Date1904 } else { DateSystem::Date1900 };
    let options = FormatOptions { date_system, ..FormatOptions::default() };
    let sheets = workbook.sheets_metadata().to_vec();
    for sheet in sheets
        .iter()
        .filter(|sheet| sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible)
    {
        found.begin_sheet();
        let mut cells =
            workbook.worksheet_cells_reader(&sheet.name).map_err(damaged(Format::Workbook))?;
        let formats = Vec::from_iter(cells.styles().iter().map(number_format));
        let highlights = Vec::from_iter(cells.styles().iter().map(is_highlight));
        while let Some((cell, style)) =
            cells.next_cell_with_style_id().map_err(damaged(Format::Workbook))?
        {
            let (row, column) = cell.get_position();
            let format = formats.get(style).and_then(Option::as_ref);
            found.put(
                row as usize + 1,
                column as usize,
                &text(cell.get_value(), format, &options),
            )?;
            if highlights.get(style) == Some(&true) {
                found.highlight(row as usize + 1, column as usize);
            }
        }
    }
    Ok(())
}

fn is_highlight(style: &Style) -> bool {
    let colour = style
        .fill
        .as_ref()
        .and_then(|fill| fill.get_color())
        .filter(|_| style.fill.as_ref().is_some_and(|fill| fill.is_visible()));
    style.font.as_ref().is_some_and(|font| font.is_bold())
        || colour.is_some_and(|it| !it.is_white())
}

/// None for the general one.
fn number_format(style: &Style) -> Option<NumberFormat> {
    let format = style.number_format.as_ref()?;
    // These built-in formats follow the computer's region, which the file does not name.
    let regional = match format.format_id {
        Some(14 | 27..=31 | 36 | 50..=54 | 57 | 58) => Some("yyyy-mm-dd"),
        Some(22) => Some("yyyy-mm-dd h:mm"),
        Some(32..=35 | 55 | 56) => Some("h:mm"),
        _ => None,
    };
    let code = regional
        .or(format.format_id.and_then(ssfmt::format_code_from_id))
        .unwrap_or(&format.format_code);
    let is_own = code.len() <= LONGEST_CODE && !code.eq_ignore_ascii_case("general") && code != "@";
    is_own.then(|| NumberFormat::parse(code).ok())?
}

/// As the spreadsheet shows it.
fn text(value: &DataRef, format: Option<&NumberFormat>, options: &FormatOptions) -> String {
    let number = match value {
        DataRef::SharedString(text) => return text.to_string(),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            return text.clone();
        }
        DataRef::Bool(value) => return value.to_string().to_uppercase(),
        DataRef::Error(_) | DataRef::Empty => return String::new(),
        DataRef::Int(number) => *number as f64,
        DataRef::Float(number) => *number,
        DataRef::DateTime(moment) => moment.as_f64(),
    };
    let formatted =
        format.filter(|_| number.abs() < 1e15).and_then(|it| it.try_format(number, options).ok());
    // A spreadsheet shows 15 digits, so 0.1 + 0.2 is 0.3.
    formatted.unwrap_or_else(|| format!("{number:.14e}").parse().unwrap_or(number).to_string())
}
