//! Files in `tests/data`, against what other people's decoders made of them. The README there has
//! the form of a case.

use std::fs;

use serde_json::{Value, json};
use vestige_asset::Depth;
use vestige_formats::media::wav;

use crate::support::{DATA, Png, Scratch, hash};

#[test]
fn every_case_gives_what_its_oracle_gave() {
    let mut count = 0;
    for folder in fs::read_dir(DATA).unwrap().map(|entry| entry.unwrap().path()) {
        for line in fs::read_to_string(folder.join("cases.jsonl")).unwrap_or_default().lines() {
            let case: Value = serde_json::from_str(line).unwrap();
            println!("{}", case["id"]);
            check(&case, folder.join(case["path"].as_str().unwrap()).to_str().unwrap());
            count += 1;
        }
    }
    assert!(count > 0, "the cases were not found");
}

fn check(case: &Value, path: &str) {
    let scratch = Scratch::new();
    let extra: Vec<&str> =
        items(&case["args"]).map(|argument| argument.as_str().unwrap()).collect();
    let call = |verb: &'static str, flags: &[&'static str]| [&[verb, path], flags, &extra].concat();
    let export = |format: &'static str| {
        scratch.ok(&call("export", &["--format", format, "-o", "out"]));
        scratch.files("out").into_values().collect::<Vec<_>>()
    };
    let pictures = || export("png").iter().map(|file| Png::read(file)).collect::<Vec<_>>();
    let got = match case["check"].as_str().unwrap() {
        "bytes" => {
            let bytes = scratch.ok(&call("cat", &[]));
            json!({ "size": bytes.len(), "hash": hash(&bytes) })
        }
        "tree" => {
            scratch.ok(&call("extract", &["--raw", "-o", "out"]));
            let files: Value =
                scratch.files("out").into_iter().map(|(name, bytes)| (name, hash(bytes))).collect();
            let line =
                |(name, hash): (&String, &Value)| format!("{name}\t{}\n", hash.as_str().unwrap());
            let mut lines: Vec<String> = files.as_object().unwrap().iter().map(line).collect();
            lines.sort();
            json!({ "files": files, "count": lines.len(), "digest": hash(lines.concat()) })
        }
        "frames" => {
            let frames = pictures();
            let hashes = |part: fn(&Png) -> &[u8]| {
                frames.iter().map(|frame| hash(part(frame))).collect::<Value>()
            };
            let [width, height] = frames[0].size;
            json!({ "width": width, "height": height, "frames": hashes(|png| &png.indices), "rgb": hashes(|png| &png.rgb) })
        }
        "images" => {
            let images = pictures();
            assert_eq!(images.len(), items(&case["images"]).count());
            for (Png { size, indices, rgb }, wanted) in
                images.into_iter().zip(items(&case["images"]))
            {
                compare(
                    &json!({ "w": size[0], "h": size[1], "hash": hash(indices), "rgb": hash(rgb) }),
                    wanted,
                );
            }
            return;
        }
        "pcm" => {
            let file = export("wav").swap_remove(case["index"].as_u64().unwrap_or(0) as usize);
            let sound = wav::sound(&file.into()).unwrap();
            let mut samples = sound.samples.all().unwrap().into_owned();
            if sound.pcm.depth == Depth::U8 {
                samples = samples.iter().flat_map(|sample| [0, sample ^ 128]).collect();
            }
            assert!(case["rate"].as_u64().unwrap().abs_diff(sound.pcm.rate.into()) <= 1);
            json!({ "channels": sound.pcm.channels, "hash": hash(samples) })
        }
        "facts" => {
            let info = scratch.json(&call("info", &[]));
            for (key, wanted) in case["facts"].as_object().unwrap() {
                let at = |key: &str| {
                    info.pointer(&format!("/{}", key.replace('.', "/")))
                        .cloned()
                        .unwrap_or_default()
                };
                let got = key
                    .strip_suffix(".#")
                    .map_or_else(|| at(key), |list| json!(at(list).as_array().map(Vec::len)));
                assert_eq!(got, *wanted, "{key}");
            }
            return;
        }
        "refuse" => {
            return assert!(
                scratch.messages(&call("extract", &["-o", "out"]), 1).contains("error: ")
            );
        }
        other => panic!("there is no check `{other}`"),
    };
    compare(&got, case);
}

/// Compares the keys that both have, which must be some.
fn compare(got: &Value, wanted: &Value) {
    let shared: Vec<_> =
        got.as_object().unwrap().iter().filter(|(key, _)| !wanted[key].is_null()).collect();
    assert!(!shared.is_empty());
    shared.into_iter().for_each(|(key, value)| assert_eq!(*value, wanted[key], "{key}"));
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}
