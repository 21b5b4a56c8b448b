//! `vestige info`.

use vestige_asset::{Content, Error, Fields, Result, text};
use vestige_catalog::{Contents, Thing, View, find_format, find_games};
use vestige_convert::{Target, describe};
use vestige_vfs::Folder;

use super::games;
use super::outcome::placed_error;
use crate::arguments::Input;
use crate::console::Console;
use crate::table;

/// Longer tables are cut to this many rows.
const ROWS: usize = 16;

pub(crate) fn run(input: &Input, json: bool, console: &mut Console) -> Result<()> {
    let thing = input.examine(View::Stored)?;
    let survey = find_games(&thing);
    let mut fields = describe(&thing, thing.node.path());
    let mut errors = thing.faults.clone();
    errors.extend(thing.refusal().filter(|refusal| !thing.faults.contains(refusal)));
    if thing.is_container() {
        let contents = if thing.node.size().is_some() {
            Contents::inside(&thing)
        } else {
            Contents::of(thing.node.content())
        };
        fields["files"] = contents.files.into();
        fields["total_size"] = contents.bytes.into();
        match thing.enter() {
            Ok(folder) => find_damage(&folder, &mut errors),
            Err(error) => errors.push(error),
        }
    }
    if let Some(offered) = thing.asset().map(Target::offered).filter(|offered| !offered.is_empty())
    {
        fields["exports"] = offered.into_iter().map(Target::id).collect();
    }
    let printed = if json {
        games::add_fields(&survey, &mut fields);
        if !errors.is_empty() {
            fields["errors"] = errors.iter().map(placed_error).collect();
        }
        console.print_json(&fields)
    } else {
        console.print(&(render(&thing, fields) + &games::render(&survey)))
    };
    console.errors(&errors);
    printed
}

/// The damage that the directories themselves show. No file is opened.
fn find_damage(folder: &Folder, errors: &mut Vec<Error>) {
    errors.extend(folder.faults());
    for node in folder.entries().unwrap_or_default() {
        match node.content() {
            Content::Broken(error) => errors.push(node.explain(error.clone())),
            Content::Folder(inner) => {
                node.enter(inner.clone(), None).iter().for_each(|inner| find_damage(inner, errors))
            }
            _ => {}
        }
    }
}

/// Plain values first, then a table for each list of objects.
fn render(thing: &Thing, mut fields: Fields) -> String {
    if let Some(format) = find_format(thing.format_id()) {
        fields["format"] = format!("{}: {}", format.id, format.name).into();
    }
    let (mut plain, mut tables) = (Vec::new(), String::new());
    for (key, value) in fields.as_object().into_iter().flatten() {
        let label = key.replace('_', " ");
        match value {
            Fields::Array(rows) if rows.first().is_some_and(Fields::is_object) => {
                tables += &format!("\n{label}\n{}", render_rows(rows));
            }
            Fields::Number(bytes) if key.ends_with("size") && bytes.as_u64() >= Some(1024) => {
                plain.push(vec![
                    label,
                    format!("{} ({bytes} bytes)", text::size(bytes.as_u64().unwrap_or(0))),
                ]);
            }
            _ if cell(value).is_empty() => {}
            _ => plain.push(vec![label, cell(value)]),
        }
    }
    table::render(&plain, 0, |_| false) + &tables
}

fn render_rows(rows: &[Fields]) -> String {
    let shown = &rows[..rows.len().min(ROWS)];
    let mut keys: Vec<&String> = Vec::new();
    for key in shown.iter().filter_map(Fields::as_object).flat_map(|row| row.keys()) {
        if !keys.contains(&key) {
            keys.push(key);
        }
    }
    let heading = keys.iter().map(|key| key.replace('_', " ")).collect();
    let cells = shown.iter().map(|row| keys.iter().map(|key| cell(&row[key])).collect());
    let lines: Vec<Vec<String>> = std::iter::once(heading).chain(cells).collect();
    let text = table::render(&lines, 2, |column| shown[0][keys[column]].is_number());
    match rows.len() - shown.len() {
        0 => text,
        more => format!("{text}  and {more} more; --json gives them all\n"),
    }
}

fn cell(value: &Fields) -> String {
    match value {
        Fields::Null => String::new(),
        Fields::Bool(flag) => if *flag { "yes" } else { "no" }.to_owned(),
        Fields::Number(number) => number.to_string(),
        Fields::String(text) => text.clone(),
        Fields::Array(items) if items.iter().any(|item| item.is_object() || item.is_array()) => {
            format!("({})", items.len())
        }
        Fields::Array(items) => items.iter().map(cell).collect::<Vec<_>>().join(", "),
        Fields::Object(items) => items
            .iter()
            .map(|(key, item)| format!("{} {}", key.replace('_', " "), cell(item)))
            .collect::<Vec<_>>()
            .join(", "),
    }
}
