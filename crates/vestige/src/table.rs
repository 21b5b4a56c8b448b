//! Text in columns.

use unicode_width::UnicodeWidthStr;

use crate::console::printable;

/// A wider cell pushes only its own row aside, or one long name would fill every row with spaces.
const WIDEST: usize = 160;

/// Lines up `rows`. The columns for which `is_right` holds are set against their right edge.
pub(crate) fn render(
    rows: &[Vec<String>],
    indent: usize,
    is_right: impl Fn(usize) -> bool,
) -> String {
    let column = |index: usize| {
        let widths = rows.iter().filter_map(|row| Some(printable(row.get(index)?).width()));
        (widths.filter(|width| *width <= WIDEST).max().unwrap_or(0), is_right(index))
    };
    let columns: Vec<_> = (0..rows.iter().map(Vec::len).max().unwrap_or(0)).map(column).collect();
    let mut text = String::new();
    for row in rows {
        let mut line = " ".repeat(indent);
        for (cell, &(width, is_right)) in row.iter().zip(&columns) {
            let cell = printable(cell);
            let gap = " ".repeat(width.saturating_sub(cell.width()));
            line.extend(if is_right { [&gap, &cell, "  "] } else { [&cell, &gap, "  "] });
        }
        text.extend([line.trim_end(), "\n"]);
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_line_up_around_accents_and_escapes() {
        let rows = [["é", "1"], ["\x1b", "22"]].map(|row| row.map(str::to_owned).to_vec());
        assert_eq!(render(&rows, 1, |column| column == 1), " é        1\n \\u{1b}  22\n");
    }

    #[test]
    fn one_long_cell_widens_no_other_row() {
        let rows = ["a", &"b".repeat(60_000)].map(|name| vec![name.to_owned(), "1".to_owned()]);
        assert!(render(&rows, 0, |_| false).starts_with("a  1\nbbb"));
    }
}
