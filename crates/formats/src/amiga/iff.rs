//! IFF: a `FORM` is a type and a list of named chunks, some of which may be forms again.

use vestige_asset::{Cursor, Error, Result, Sample, limits, text};

/// A chunk's name or a form's type.
pub(crate) type Id = [u8; 4];

/// A name and a size.
const CHUNK_HEADER: usize = 8;

/// Whether a file starts with a form of this type.
pub(crate) fn is_form(sample: &Sample, kind: &Id) -> bool {
    sample.has(0, b"FORM") && sample.has(CHUNK_HEADER, kind)
}

/// A chunk, or as much of it as is there.
#[derive(Clone, Copy)]
pub(crate) struct Chunk<'a> {
    pub(crate) id: Id,
    /// The offset of its content.
    pub(crate) start: usize,
    /// The file up to the chunk's end, so that errors carry true offsets.
    file: &'a [u8],
}

impl<'a> Chunk<'a> {
    pub(crate) fn name(&self) -> String {
        text::latin1(&self.id)
    }

    pub(crate) fn bytes(&self) -> &'a [u8] {
        self.cursor().rest()
    }

    pub(crate) fn cursor(&self) -> Cursor<'a> {
        Cursor::at(self.file, self.start)
    }

    /// The offset after its content.
    pub(crate) fn end(&self) -> usize {
        self.file.len()
    }

    /// Whether it is a form of this type.
    pub(crate) fn is_form(&self, kind: &Id) -> bool {
        self.id == *b"FORM" && self.bytes().starts_with(kind)
    }

    /// Reads it as a form.
    pub(crate) fn form(&self) -> Result<Form<'a>> {
        Form::at(self.file, self.start - CHUNK_HEADER)
    }
}

/// The chunks of a form, as far as they could be found.
pub(crate) struct Form<'a> {
    pub(crate) kind: Id,
    pub(crate) chunks: Vec<Chunk<'a>>,
    /// What ended the list before its time.
    pub(crate) fault: Option<Error>,
    start: usize,
}

impl<'a> Form<'a> {
    /// Reads the form at the start of `file`, which must have one of the types `kinds`.
    pub(crate) fn read(file: &'a [u8], kinds: &[&Id]) -> Result<Self> {
        let form = Self::at(file, 0)?;
        if kinds.contains(&&form.kind) {
            return Ok(form);
        }
        let names: Vec<String> = kinds.iter().map(|kind| text::latin1(*kind)).collect();
        let message = format!("the form's type is not {}", names.join(" or "));
        Err(Error::damaged(message).at(CHUNK_HEADER))
    }

    fn at(file: &'a [u8], start: usize) -> Result<Self> {
        let mut cursor = Cursor::at(file, start);
        if cursor.array()? != *b"FORM" {
            return Err(Error::damaged("the signature `FORM` is missing").at(start));
        }
        let end = (cursor.u32_be()? as usize).saturating_add(cursor.position());
        let mut form = Self { kind: cursor.array()?, chunks: Vec::new(), fault: None, start };
        form.fault = form.walk(file, cursor.position(), end).err();
        Ok(form)
    }

    fn walk(&mut self, file: &'a [u8], mut position: usize, end: usize) -> Result<()> {
        let is_id_at = |at: usize| {
            file.get(at..at + 4).is_some_and(|id| id.iter().all(|c| (b' '..=b'~').contains(c)))
        };
        // Some writers count the form's own header in its size, which leaves room for no chunk.
        while position + CHUNK_HEADER <= end && (position < file.len() || end - position > 8) {
            let mut cursor = Cursor::at(file, position);
            let (id, size) = (cursor.array()?, cursor.u32_be()? as usize);
            if !is_id_at(position) {
                let is_filler = file[position..end.min(file.len())].iter().all(|&byte| byte == 0);
                let lost = Error::damaged("no chunk starts where the last one ends").at(position);
                return if is_filler { Ok(()) } else { Err(lost) };
            }
            limits::ENTRIES.check(self.chunks.len() + 1)?;
            let start = cursor.position();
            position = start + size.min(cursor.rest().len());
            let chunk = Chunk { id, start, file: &file[..position] };
            self.chunks.push(chunk);
            cursor.skip(size).map_err(|error| error.within(format!("chunk {}", chunk.name())))?;
            // Not every writer pads an odd chunk.
            let lacks_pad = is_id_at(position) && !is_id_at(position + 1);
            position += usize::from(size % 2 == 1 && !lacks_pad);
        }
        Ok(())
    }

    /// The first chunk with this name.
    pub(crate) fn find(&self, id: &Id) -> Option<Chunk<'a>> {
        self.chunks.iter().find(|chunk| chunk.id == *id).copied()
    }

    /// The same, for a chunk that must be there.
    pub(crate) fn require(&self, id: &Id) -> Result<Chunk<'a>> {
        self.find(id).ok_or_else(|| {
            let missing = || Error::damaged(format!("there is no {} chunk", text::latin1(id)));
            self.fault.clone().unwrap_or_else(missing).at(self.start)
        })
    }
}

#[cfg(test)]
pub(crate) mod tests {
    use super::*;

    pub(crate) fn chunk(id: &Id, content: &[u8]) -> Vec<u8> {
        let size = (content.len() as u32).to_be_bytes();
        [id, &size, content, &[0][..content.len() % 2]].concat()
    }

    pub(crate) fn form(kind: &Id, chunks: &[Vec<u8>]) -> Vec<u8> {
        chunk(b"FORM", &[kind, &chunks.concat()[..]].concat())
    }

    fn contents(file: &[u8]) -> (Vec<&[u8]>, Option<u64>) {
        let form = Form::read(file, &[b"TEST"]).unwrap();
        (form.chunks.iter().map(Chunk::bytes).collect(), form.fault.and_then(|e| e.offset()))
    }

    #[test]
    fn an_odd_chunk_may_lack_its_pad() {
        for kept in [9, 10] {
            let file = form(b"TEST", &[chunk(b"ODD ", b"a")[..kept].to_vec(), chunk(b"NEXT", b"")]);
            assert_eq!(contents(&file), (vec![&b"a"[..], b""], None));
        }
    }

    #[test]
    fn a_cut_form_gives_what_is_there_and_a_fault() {
        let file = form(b"TEST", &[chunk(b"ONE ", b"ab"), chunk(b"TWO ", b"cdef")]);
        assert_eq!(contents(&file[..31]), (vec![&b"ab"[..], b"c"], Some(30)));
        assert_eq!(contents(&file[..22]), (vec![&b"ab"[..]], Some(22)));
    }

    #[test]
    fn a_size_that_counts_the_header_is_no_fault() {
        let mut file = form(b"TEST", &[chunk(b"ONE ", b"ab")]);
        file[7] += 8;
        assert_eq!(contents(&file), (vec![&b"ab"[..]], None));
    }
}
