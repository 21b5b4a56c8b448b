//! One source on its way through its codec, in either direction.

use vestige_asset::{Error, Likeness, Result, Sample, Source};
use vestige_formats::media::{coded_audio, midi, smk, voc, wav, xmi};
use vestige_vfs::Node;

use super::codec::{Codec, Slot};
use super::codecs::codec_for;
use super::context::{Context, Remarks, Version};
use super::files::{File, Files};
use super::tree::{Edit, bytes_of};
use super::workshop::Station;

/// The ending of a file that is an entry's very bytes.
const RAW: &str = ".bin";

type Probe = fn(&Sample) -> Likeness;

/// The formats that editions and mods put in one another's place. A file whose extension is the
/// id of its entry's format is taken as it is, unless that is the source's own extension.
const SIGNED: [(&str, Probe); 9] = [
    ("voc", voc::probe),
    ("wav", wav::probe),
    ("wav", wav::probe_lba),
    ("xmi", xmi::probe),
    ("midi", midi::probe),
    ("smk", smk::probe),
    ("ogg", coded_audio::probe_ogg),
    ("flac", coded_audio::probe_flac),
    ("gif", |sample| {
        Likeness::Signature.when(sample.has(0, b"GIF87a") || sample.has(0, b"GIF89a"))
    }),
];

/// What a source has become.
#[derive(Default)]
pub(super) struct Encoded {
    /// Empty if there are mistakes.
    pub(super) slots: Vec<Slot>,
    /// What they replace.
    pub(super) originals: Vec<Slot>,
    pub(super) remarks: Remarks,
}

impl Station<'_> {
    /// The format of the entry, which is now `bytes`.
    fn format(&self, bytes: Option<&[u8]>) -> Option<&'static str> {
        let signed = |bytes: &[u8]| {
            let head = &bytes[..bytes.len().min(Sample::HEAD as usize)];
            let sample = Sample { head, source: &Source::from(head.to_vec()) };
            SIGNED.iter().find(|(_, probe)| probe(&sample) == Likeness::Signature).map(|row| row.0)
        };
        let may_differ = self.purpose.is_signed || self.purpose.format.is_none();
        bytes.filter(|_| may_differ).and_then(signed).or(self.purpose.format)
    }

    /// The number of entries that a source here covers, unless it is bare bytes.
    pub(super) fn charted_count(&self) -> usize {
        self.purpose.format.and_then(codec_for).map_or(1, Codec::count)
    }

    fn context<'a>(&'a self, originals: &'a [Slot]) -> Context<'a> {
        Context::new(self, &self.native.name, self.id.index, originals)
    }

    /// The source of `slots`, with what its codec said. `None` if their format has no codec.
    pub(super) fn decode(&self, slots: &[Slot]) -> Option<Result<(Vec<File>, Remarks)>> {
        let codec = codec_for(self.format(slots.first()?.as_deref())?)?;
        let context = self.context(slots);
        let files = (codec.count() == slots.len()).then(|| codec.unpack(slots, &context))?;
        Some(files.map(|files| (files, context.into_remarks())))
    }

    /// See [`Codec::abridge`].
    pub(super) fn abridge(&self, slots: &[Slot]) -> Option<Result<Vec<File>>> {
        let codec = codec_for(self.purpose.format?).filter(|codec| codec.count() == slots.len())?;
        codec.abridge(slots, &self.context(&self.originals()))
    }

    fn originals(&self) -> Vec<Slot> {
        let ids = self.id.and_next(self.charted_count());
        ids.map(|id| self.native.slot(id).ok().flatten()).collect()
    }

    /// The source of one entry that is kept as it is.
    pub(super) fn bare(&self, bytes: Vec<u8>) -> File {
        let own = self.native_ending(Some(&bytes)).filter(|_| !bytes.is_empty());
        File::new(own.unwrap_or_else(|| RAW.to_owned()), bytes)
    }

    fn native_ending(&self, bytes: Option<&[u8]>) -> Option<String> {
        let is_signed = |format: &&str| SIGNED.iter().any(|(id, _)| id == format);
        let format = self.format(bytes).filter(is_signed);
        format.filter(|format| !["wav", "midi"].contains(format)).map(|format| format!(".{format}"))
    }

    pub(super) fn first_slot(&self, edit: &Edit) -> Slot {
        self.encode(edit).slots.into_iter().next()?
    }

    pub(super) fn encode(&self, edit: &Edit) -> Encoded {
        let mut encoded = Encoded { originals: self.originals(), ..Encoded::default() };
        let slots = self.slots(edit, &encoded.originals, &mut encoded.remarks);
        let mistakes = &mut encoded.remarks.mistakes;
        match slots {
            Ok(slots) if mistakes.is_empty() => encoded.slots = slots,
            other => mistakes.extend(other.err()),
        }
        let path = edit.files.values().next().map_or(edit.stem.as_str(), |file| file.path());
        mistakes.iter_mut().for_each(|error| *error = error.clone().in_path(path));
        encoded
    }

    fn slots(&self, edit: &Edit, originals: &[Slot], remarks: &mut Remarks) -> Result<Vec<Slot>> {
        let read = |(ending, file): (&String, &Node)| {
            Ok(File {
                ending: ending.clone(),
                bytes: bytes_of(file)?,
                path: file.path().to_owned(),
            })
        };
        let mut files = edit.files.iter().map(read).collect::<Result<Vec<File>>>()?;
        let native_ending = self.native_ending(originals[0].as_deref());
        let is_bare =
            |file: &File| file.ending == RAW || Some(&file.ending) == native_ending.as_ref();
        match &files[..] {
            [] if edit.is_whole && !self.native.is_movie() => return Ok(vec![None]),
            [] => return Err(Error::mistake("expected files in this folder")),
            [only] if is_bare(only) => return Ok(vec![files.pop().map(|file| file.bytes)]),
            _ => {}
        }
        let Some(codec) = self.format(originals[0].as_deref()).and_then(codec_for) else {
            let ending = native_ending.as_deref().unwrap_or(RAW);
            let stray = files.iter().find(|file| !is_bare(file)).unwrap_or(&files[0]);
            return Err(stray.explain(Error::mistake(format!(
                "expected one `{ending}` file, since vestige makes this entry from nothing else"
            ))));
        };
        // Entries that have moved up or down have left others in their place.
        let was = self.workshop.purpose(self.native, self.id, Version::Original).format;
        let blanks = vec![None; originals.len()];
        let originals = if was == self.purpose.format { originals } else { &blanks };
        if !edit.is_whole
            && let Some(Ok((own, _))) = self.decode(originals)
        {
            files.extend(own.into_iter().filter(|file| !edit.files.contains_key(&file.ending)));
        }
        let (files, context) = (Files::new(&edit.stem, files), self.context(originals));
        let slots = codec.pack(&files, &context);
        *remarks = context.into_remarks();
        // A codec that has given up may not have come to all its files.
        if slots.is_ok() || files.unread().count() == files.endings().count() {
            let strays = files.unread().filter(|file| edit.files.contains_key(&file.ending));
            remarks.mistakes.extend(strays.map(|file| file.explain(stray(codec))));
        }
        slots
    }

    /// Whether the slots are just what the untouched source would have given, as they are when an
    /// editor has only saved it again.
    pub(super) fn is_unchanged(&self, Encoded { slots, originals, .. }: &Encoded) -> bool {
        let again = || {
            let codec = codec_for(self.format(originals[0].as_deref())?)?;
            let files = Files::new("", self.decode(originals)?.ok()?.0);
            codec.pack(&files, &self.context(originals)).ok()
        };
        again().as_ref() == Some(slots)
    }
}

fn stray(codec: &Codec) -> Error {
    Error::mistake(format!("an entry of format {} has no use for this file", codec.format))
        .advise("Check its number and its extension, or move it away")
}
