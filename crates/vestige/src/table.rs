//! Text in columns.

use unicode_width::UnicodeWidthStr;

use crate::console::printable;

/// Lines up `rows`. The columns for which `is_right` holds are set against their right edge.
pub(crate) fn render(
    rows: &[Vec<String>],
    indent: usize,
    is_right: impl Fn(usize) -> bool,
) -> String {
    let rows: Vec<Vec<String>> =
        rows.iter().map(|row| row.iter().map(|cell| printable(cell)).collect()).collect();
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let width_of = |column: usize| {
        rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.width()).max()
    };
    let widths: Vec<usize> = (0..columns).filter_map(width_of).collect();
    let mut text = String::new();
    for row in &rows {
        let mut line = " ".repeat(indent);
        for (column, cell) in row.iter().enumerate() {
            let gap = " ".repeat(widths[column] - cell.width());
            line.extend(if is_right(column) { [&gap, cell, "  "] } else { [cell, &gap, "  "] });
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
}
