use std::io::Cursor;

use calamine::{DataRef, ExcelDateTime, Reader, SheetType, SheetVisible, Xlsx};

use super::Sheets;
use crate::questions::{Format, Result, damaged};

/// Cell by cell: calamine's ranges fill in the whole rectangle, however empty it is.
pub fn read(bytes: &[u8], found: &mut Sheets) -> Result {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged(Format::Workbook))?;
    let sheets = workbook.sheets_metadata().to_vec();
    for sheet in sheets
        .iter()
        .filter(|sheet| sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible)
    {
        found.begin_sheet();
        let mut cells =
            workbook.worksheet_cells_reader(&sheet.name).map_err(damaged(Format::Workbook))?;
        while let Some(cell) = cells.next_cell().map_err(damaged(Format::Workbook))? {
            let (row, column) = cell.get_position();
            found.put(row as usize + 1, column as usize, &text(cell.get_value()))?;
        }
    }
    Ok(())
}

fn text(value: &DataRef) -> String {
    match value {
        DataRef::SharedString(text) => text.to_string(),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            text.clone()
        }
        DataRef::Int(number) => number.to_string(),
        // A spreadsheet shows 15 digits, so 0.1 + 0.2 is 0.3.
        DataRef::Float(number) => format!("{number:.14e}").parse().unwrap_or(*number).to_string(),
        DataRef::Bool(value) => value.to_string(),
        DataRef::DateTime(moment) => date_or_time(moment),
        DataRef::Error(_) | DataRef::Empty => String::new(),
    }
}

fn date_or_time(moment: &ExcelDateTime) -> String {
    const LAST_DAY: f64 = 2_958_465.0;
    let is_time = moment.is_duration() || !(1.0..=LAST_DAY).contains(&moment.as_f64());
    let days = if is_time { moment.as_f64() } else { moment.as_f64().fract() };
    let seconds = (days * 86_400.0).round() as u64;
    let time = format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
    let time = time.strip_suffix(":00").unwrap_or(&time);
    if is_time {
        return time.to_owned();
    }
    let (year, month, day, ..) = moment.to_ymd_hms_milli();
    format!("{year}-{month:02}-{day:02} {}", if seconds == 0 { "" } else { time })
}
