//! `vestige formats`.

use vestige_asset::{Result, json};
use vestige_catalog::{Format, formats};

use crate::console::Console;
use crate::table;

pub(crate) fn run(json: bool, console: &mut Console) -> Result<()> {
    if json {
        let describe = |format: &Format| {
            json!({
                "id": format.id,
                "name": format.name,
                "role": format.role.id(),
                "names": ([format.claims, format.hints].concat()),
                "grade": format.grade.id(),
                "evidence": format.evidence,
            })
        };
        return console.print_json(&formats().map(describe).collect());
    }
    let rows =
        formats().map(|format| [format.id, format.name, format.role.id(), format.grade.id()]);
    let rows = [["ID", "FORMAT", "ROLE", "CHECKED ON"]].into_iter().chain(rows);
    console.print(&table::render(
        &rows.map(|row| row.map(str::to_owned).to_vec()).collect::<Vec<_>>(),
        0,
        |_| false,
    ))
}
