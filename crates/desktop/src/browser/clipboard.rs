//! The system's clipboard, for text. eframe's own would bring a dozen more crates, for pictures.

use eframe::egui::{Context, Event, FullOutput, OutputCommand, Plugin, RawInput};

pub(super) struct Clipboard {
    system: arboard::Clipboard,
    is_primed: bool,
}

impl Clipboard {
    /// `None` where there is none. Text can then be copied only within the window.
    pub(super) fn open() -> Option<Self> {
        Some(Self { system: arboard::Clipboard::new().ok()?, is_primed: false })
    }
}

impl Plugin for Clipboard {
    fn debug_name(&self) -> &'static str {
        "clipboard"
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        for event in &mut input.events {
            if let Event::Paste(text) = event {
                *text = self.system.get_text().unwrap_or_default();
            }
        }
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        let commands = &mut output.platform_output.commands;
        for command in commands.iter() {
            if let OutputCommand::CopyText(text) = command {
                self.system.set_text(text).ok();
            }
        }
        // eframe reports a paste only while it holds some text of its own.
        if !std::mem::replace(&mut self.is_primed, true) {
            commands.push(OutputCommand::CopyText(" ".into()));
        }
    }
}
