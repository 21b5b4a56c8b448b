//! Pictures and models that are made on demand, with other files of the game that may be missing.

use std::collections::HashSet;

use vestige_asset::{Drawn, Error, ErrorKind, Modelled, Result};

use super::Writer;
use crate::{Target, gltf};

impl Writer<'_> {
    pub(super) fn drawn(&mut self, drawn: Result<Drawn>) {
        match drawn {
            Ok(Drawn { image, notes, faults, .. }) => {
                self.images(&[image]);
                let (lacks, faults): (Vec<_>, _) = faults.into_iter().partition(is_lack);
                let note = |lack: &Error| format!("the picture is not whole: {}", lack.message());
                self.remark(notes.into_iter().chain(lacks.iter().map(note)).collect(), faults);
            }
            Err(error) => self.do_without("picture", error),
        }
    }

    pub(super) fn model(&mut self, built: Result<Modelled>, target: Target) {
        let file = built.and_then(|Modelled { model, notes, faults }| {
            self.remark(notes, faults);
            if target == Target::Glb { gltf::binary(&model) } else { gltf::text(&model) }
        });
        match file {
            Ok(file) => self.bytes(target, &file),
            Err(error) => self.do_without("model", error),
        }
    }

    /// The lack of something is an error only where this one file is all that was asked for.
    fn do_without(&mut self, product: &str, error: Error) {
        let is_needed = self.is_all_asked_for && self.record.outputs.is_empty();
        if is_lack(&error) && !is_needed {
            self.record.notes.push(format!("there is no {product}: {}", error.message()));
        } else {
            self.remark(Vec::new(), vec![error]);
        }
    }

    /// A picture and a model often have the same to say, which is said once.
    fn remark(&mut self, notes: Vec<String>, mut faults: Vec<Error>) {
        let said: HashSet<&str> = self.record.errors.iter().map(Error::message).collect();
        faults.retain(|fault| !said.contains(fault.message()));
        self.record.notes.extend(notes);
        self.note_faults(faults);
    }
}

fn is_lack(error: &Error) -> bool {
    error.kind() == ErrorKind::NotFound
}
