//! What scripts rely on: commands, flags, ids and the keys of the JSON. `data/surface.txt` has all
//! that has been released, as lines of `place: word word`. Words are only ever added.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;
use vestige_asset::Song;
use vestige_formats::media::midi;

use crate::support::{DATA, Scratch, data, gzip, zip_of};

#[derive(Default)]
struct Surface(BTreeMap<String, BTreeSet<String>>);

impl Surface {
    fn add<'a>(&mut self, place: &str, words: impl IntoIterator<Item = &'a str>) {
        self.0.entry(place.to_owned()).or_default().extend(words.into_iter().map(str::to_owned));
    }

    /// The flags and their values, as `--help` shows them.
    fn add_command(&mut self, scratch: &Scratch, command: &str) {
        let help = String::from_utf8(scratch.ok(&[command, "--help"])).unwrap();
        let is_flag = |word: &&str| word.starts_with('-');
        let flags = help.lines().flat_map(|line| line.split_whitespace().take_while(is_flag));
        let lists = help.split("[possible values: ").skip(1).filter_map(|it| it.split(']').next());
        let words = flags.chain(lists.flat_map(str::split_whitespace));
        self.add(&format!("vestige {command}"), words.map(|word| word.trim_end_matches(',')));
    }

    /// Each key with the type of its value, since a count must not turn into a list.
    fn add_json(&mut self, place: &str, value: &Value) {
        value.as_array().into_iter().flatten().for_each(|item| self.add_json(place, item));
        for (key, inner) in value.as_object().into_iter().flatten() {
            let sign = match inner {
                Value::Array(_) => "[]",
                Value::Object(_) => "{}",
                _ => "",
            };
            self.add(place, [format!("{key}{sign}").as_str()]);
            self.add_json(&format!("{place}.{key}"), inner);
        }
    }

    /// Fails for what is missing of the released lines whose place starts with `start`.
    fn check(&self, start: &str) {
        let released = String::from_utf8(data("surface.txt")).unwrap();
        let lines = released.lines().filter(|line| line.starts_with(start));
        let words = lines.map(|line| line.split_once(": ").unwrap());
        let words: Vec<_> =
            words.flat_map(|(place, all)| all.split(' ').map(move |word| (place, word))).collect();
        let is_gone = |(place, word): &&(&str, &str)| {
            self.0.get(*place).is_none_or(|today| !today.contains(*word))
        };
        // `--nocapture` shows today's lines, for adding to the file.
        for (place, words) in &self.0 {
            println!("{place}: {}", Vec::from_iter(words.iter().map(String::as_str)).join(" "));
        }
        let gone = Vec::from_iter(words.iter().filter(is_gone));
        assert!(!words.is_empty() && gone.is_empty(), "these are gone: {gone:?}");
    }
}

#[test]
fn no_command_flag_or_id_has_gone() {
    let (scratch, mut surface) = (Scratch::new(), Surface::default());
    let help = String::from_utf8(scratch.ok(&["--help"])).unwrap();
    let commands = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let commands = commands.map_while(|line| line.split_whitespace().next());
    commands.filter(|it| *it != "help").for_each(|it| surface.add_command(&scratch, it));
    surface.add("vestige --as", vestige_catalog::formats().map(|format| format.id));
    surface.check("vestige ");
}

#[test]
fn no_key_of_a_commands_json_has_gone() {
    let (scratch, mut surface) = (crate::play::game(&["return"]), Surface::default());
    let members = [("cut.hqr", vec![1]), ("a.gz", gzip(&data("recordings/tone.ogg")))];
    scratch.put("game/a.zip", zip_of(&members)).put("game/b", "?").put("game/ress.hqr", "?");
    scratch.put("game/anim.hqr", data("models/lba1/ANIM.HQR"));
    scratch.put(
        "game/song.mid",
        midi::write(&Song { ticks_per_beat: 1, tracks: vec![vec![]], end: 1 }),
    );
    for call in [
        "formats",
        "ls -R game",
        "info",
        "info game",
        "info game/a.zip/a.gz",
        "info game/a.zip/cut.hqr",
        "verify game",
        "extract game -o extracted",
        "unpack game -o sources",
        "pack sources -o packed",
        "pack game -o packed",
        "transcode game -o transcoded",
    ] {
        let words = Vec::from_iter(call.split(' ').chain(["--json"]));
        let printed = scratch.command(&words).output().unwrap().stdout;
        let value = serde_json::from_slice(&printed).expect(call);
        surface.add_json(&format!("--json {}", words[0]), &value);
    }
    surface.check("--json ");
}

#[test]
fn no_key_of_a_formats_json_has_gone() {
    let (scratch, mut surface) = (Scratch::new(), Surface::default());
    scratch.messages(&["export", DATA, "--format", "json", "-o", "out"], 1);
    scratch.ok(&["export", "demo:", "--format", "json", "-o", "out"]);
    let exported =
        scratch.files("out").into_values().map(|it| serde_json::from_slice(&it).unwrap());
    for value in exported.chain(vestige_fuzz::descriptions()) {
        surface.add_json(&format!("format {}", value["format"].as_str().unwrap()), &value);
    }
    surface.check("format ");
}
