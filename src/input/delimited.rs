//! CSV with any of the usual delimiters, and plain lists.

use super::Row;
use crate::base::error::{Error, Result};

/// The comma comes last because it is also a decimal mark and ordinary punctuation.
const DELIMITERS: [u8; 4] = *b"\t;|,";
const SAMPLE_ROWS: usize = 200;

pub(super) fn rows(text: &str) -> Result<Vec<Row>> {
    // A plain list is read with a delimiter that no text holds, so that quotes still count.
    let mut reader = reader(text, delimiter_of(text).unwrap_or(0));
    let mut rows = Vec::new();
    let (mut line, mut counted) = (1, 0);
    let mut record = csv::StringRecord::new();
    let mut start = 0;
    while reader
        .read_record(&mut record)
        .map_err(|error| Error::new(msg!("system-error", detail = error.to_string())))?
    {
        let end = reader.position().byte() as usize;
        let source = text.get(start..end).unwrap_or_default().trim_start_matches('\n');
        let first_byte = end - source.len();
        line += text.get(counted..first_byte).unwrap_or_default().matches('\n').count();
        (counted, start) = (first_byte, end);
        if source.trim_end().contains('\n') && source.matches('"').count() % 2 == 1 {
            return Err(Error::new(msg!("table-open-quote"))
                .hint(msg!("table-open-quote-hint"))
                .at(msg!("place-row", number = line)));
        }
        if declared_delimiter(source).is_none() {
            rows.push(Row::new(line, record.iter().map(unquoted)));
        }
    }
    Ok(rows)
}

/// The delimiter that splits most rows, or `None` for a plain list.
pub fn delimiter_of(text: &str) -> Option<u8> {
    if let Some(declared) = declared_delimiter(text) {
        return Some(declared);
    }
    let widths = |delimiter: u8| {
        let records = reader(text, delimiter).into_records().flatten();
        let filled = records.filter(|record| record.iter().any(|cell| !cell.trim().is_empty()));
        filled.take(SAMPLE_ROWS).map(|record| record.len()).collect::<Vec<_>>()
    };
    let widths = DELIMITERS.map(widths);
    let split = widths.each_ref().map(|widths| {
        let count = widths.iter().filter(|&&width| width > 1).count();
        if count * 3 > widths.len() { count } else { 0 }
    });
    let most = split.into_iter().max().filter(|&most| most > 0)?;
    let first = split.iter().position(|count| count * 5 >= most * 4)?;
    let [.., by_commas] = &widths;
    Some(if is_better_table(by_commas, &widths[first]) { b',' } else { DELIMITERS[first] })
}

/// Whether rows of these widths are even, and wider than the others, which are ragged. So it is
/// with commas when most rows merely hold a semicolon, as questions on programming do.
fn is_better_table(widths: &[usize], others: &[usize]) -> bool {
    let is_even = |widths: &[usize]| widths.windows(2).all(|pair| pair[0] == pair[1]);
    is_even(widths) && !is_even(others) && widths.first() > others.iter().max()
}

/// Excel's `sep=;` line.
fn declared_delimiter(text: &str) -> Option<u8> {
    match text.lines().next()?.trim_matches('"').strip_prefix("sep=")?.as_bytes() {
        &[delimiter] => Some(delimiter),
        _ => None,
    }
}

fn reader(text: &str, delimiter: u8) -> csv::Reader<&[u8]> {
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(delimiter).from_reader(text.as_bytes())
}

/// Undoes the quoting that the parser leaves: after a space, and Excel's `="007"`.
fn unquoted(cell: &str) -> &str {
    let opened = cell.strip_prefix(" \"").or_else(|| cell.strip_prefix("=\""));
    let inside = opened.and_then(|rest| rest.trim_end().strip_suffix('"'));
    inside.filter(|inside| !inside.contains('"')).unwrap_or(cell)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn decimal_commas_and_a_stray_comma_are_not_delimiters() {
        assert_eq!(delimiter_of("Cup, 2025\na;1,5\nb;2,5\nc;3,5\nd;4,5\ne;5,5"), Some(b';'));
        assert_eq!(delimiter_of("a;b,1\nc,2\nd,3"), Some(b','));
        assert_eq!(delimiter_of("Class 9, list\nAnn\nBob\nEve"), None);
    }

    #[test]
    fn a_semicolon_in_every_question_is_not_a_delimiter() {
        let rows = "What does x++; do?,a,b,c,d,1\n".repeat(15);
        assert_eq!(delimiter_of(&format!("question,A,B,C,D,right\n{rows}")), Some(b','));
        assert_eq!(delimiter_of("Surname, name, patronymic;class\nA, B, C;9"), Some(b';'));
    }

    #[test]
    fn rows_keep_the_line_on_which_they_start() {
        let rows = rows("sep=;\n\n\na;\"b\nc\"\n\nd;e").unwrap();
        assert_eq!(rows, [Row::new(4, ["a", "b c"]), Row::new(7, ["d", "e"])]);
    }

    #[test]
    fn an_unclosed_quote_does_not_swallow_the_rest() {
        let error = rows("a,1\n\"b,2\nc,3\n").unwrap_err().to_string();
        assert!(error.starts_with("row 2: a quotation mark"), "{error}");
    }
}
