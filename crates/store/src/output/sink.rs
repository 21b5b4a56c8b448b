//! A file being written.

use std::fs::File;
use std::io::{self, BufWriter, Seek, SeekFrom, Write};
use std::path::Path;

use vestige_asset::{Error, Result};

use super::Output;

/// A file being written. Its errors carry its final path.
pub struct Sink<'a> {
    file: BufWriter<&'a File>,
    output: &'a Output,
    path: &'a Path,
}

impl Sink<'_> {
    /// Lets `fill` write `file`, which is to become `path`.
    pub(super) fn fill<T>(
        output: &Output,
        file: &File,
        path: &Path,
        fill: impl FnOnce(&mut Sink<'_>) -> Result<T>,
    ) -> Result<T> {
        let mut sink = Sink { file: BufWriter::new(file), output, path };
        let value = fill(&mut sink)?;
        sink.flush().map(|()| value).map_err(Error::writing)
    }

    fn explain<T>(&self, result: io::Result<T>) -> io::Result<T> {
        result.map_err(|error| match error.kind() {
            io::ErrorKind::Interrupted => error,
            _ => self.output.failure(error, self.path).into(),
        })
    }
}

impl Write for Sink<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.output.check()?;
        let result = self.file.write(bytes);
        self.explain(result)
    }

    fn flush(&mut self) -> io::Result<()> {
        let result = self.file.flush();
        self.explain(result)
    }
}

impl Seek for Sink<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let result = self.file.seek(to);
        self.explain(result)
    }
}
