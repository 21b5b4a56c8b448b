//! The words of a recording's lines. Bytes and free text are in hexadecimal.

use std::str::FromStr;

use vestige_asset::text::hex;
use vestige_asset::{Error, Result};

use crate::Button;
use crate::settings::{Device, Physical};
use crate::shell::Input;

pub(in crate::shell) fn number<T: FromStr>(word: &str) -> Result<T> {
    word.parse().map_err(|_| unexpected(word, "a number"))
}

pub(super) fn read_bytes(word: &str) -> Result<Vec<u8>> {
    let byte = |at: usize| u8::from_str_radix(word.get(at..at + 2)?, 16).ok();
    let bytes: Option<_> = (0..word.len()).step_by(2).map(byte).collect();
    bytes.ok_or_else(|| Error::mistake("expected pairs of hexadecimal digits"))
}

pub(super) fn read_text(word: &str) -> Result<String> {
    String::from_utf8(read_bytes(word)?).map_err(|_| unexpected(word, "UTF-8 in hexadecimal"))
}

pub(super) fn read_input(words: &[&str]) -> Result<Input> {
    let mut input = Input::default();
    for word in words {
        let unknown = || unexpected(word, "a control");
        match word.split_once('=') {
            Some(("stick", lean)) => input.controls.stick = Some(number(lean)?),
            Some(("type", text)) => input.typed = read_text(text)?,
            Some((device, name)) => {
                let device = Device::named(device).ok_or_else(unknown)?;
                input.physical = Some(Physical { device, name: name.to_owned() });
            }
            None => {
                input.controls.held =
                    input.controls.held.with(Button::named(word).ok_or_else(unknown)?)
            }
        }
    }
    Ok(input)
}

/// Each word has a space before it.
pub(super) fn write_input(Input { controls, typed, physical }: &Input) -> String {
    let others = [
        controls.stick.map(|lean| format!("stick={lean}")),
        (!typed.is_empty()).then(|| format!("type={}", hex(typed.as_bytes()))),
        physical.as_ref().map(|Physical { device, name }| format!("{}={name}", device.word())),
    ];
    let buttons = controls.held.iter().map(|button| button.word().to_owned());
    buttons.chain(others.into_iter().flatten()).fold(String::new(), |line, word| line + " " + &word)
}

fn unexpected(word: &str, expected: &str) -> Error {
    Error::mistake(format!("found `{word}`, expected {expected}"))
}
