//! The files that the program writes.

use super::failure::Failure;
use super::terminal::quoted;
use same_file::Handle;
use std::fs::{self, File, OpenOptions};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

/// The name that stands for standard output.
pub const STANDARD: &str = "-";

/// A file that is open for adding to, and has not been changed yet. If it was made for this and is dropped with nothing
/// written, it is removed, so a refusal leaves nothing behind.
pub struct Output {
    /// What a sentence calls it.
    pub name: String,
    handle: Handle,
    is_standard: bool,
    unused: Option<PathBuf>,
}

impl Output {
    /// Opens the file at `path`, which must not be one of the `others` that the program has open.
    pub fn open<'a>(path: &Path, mut others: impl Iterator<Item = &'a Handle>) -> Result<Self, Failure> {
        let (is_standard, is_new) = (path == Path::new(STANDARD), fs::symlink_metadata(path).is_err());
        let name = if is_standard { "Standard output".into() } else { quoted(path) };
        // A named pipe that is open for reading here would never be seen to close.
        let can_be_read = fs::metadata(path).map_or(true, |metadata| metadata.is_file());
        let open = || OpenOptions::new().read(can_be_read).write(true).create(true).truncate(false).open(path);
        let handle = if is_standard { Handle::stdout() } else { open().and_then(Handle::from_file) };
        let handle = handle.map_err(|cause| Failure::Refused(format!("{name} cannot be written: {cause}.")))?;
        let output = Self { name, handle, is_standard, unused: (is_new && !is_standard).then(|| path.into()) };
        if (output.is_a_file() || is_standard) && others.any(|other| *other == output.handle) {
            let reason = "is already the scene or another output. Give each output a file of its own";
            return Err(Failure::Refused(format!("{} {reason}.", output.name)));
        }
        Ok(output)
    }

    fn is_a_file(&self) -> bool {
        self.handle.as_file().metadata().is_ok_and(|metadata| metadata.is_file())
    }

    /// What tells it from other files.
    pub fn handle(&self) -> &Handle {
        &self.handle
    }

    /// The file, if it is one that can be read back and cut short, as a pipe or a device cannot.
    pub fn file(&self) -> Option<&File> {
        (!self.is_standard && self.is_a_file()).then(|| self.handle.as_file())
    }

    /// Keeps the file, even if nothing is written to it.
    pub fn keep(&mut self) {
        self.unused = None;
    }

    /// Drops all but its first `bytes`. What is written next follows those.
    pub fn truncate(&mut self, bytes: u64) -> Result<(), Failure> {
        let cut = |mut file: &File| file.set_len(bytes).and_then(|()| file.seek(SeekFrom::Start(bytes)).map(drop));
        self.file().map_or(Ok(()), cut).map_err(|cause| self.failure(cause))
    }

    /// Writes `text` at once, with no buffer in between.
    pub fn write(&mut self, text: &str) -> Result<(), Failure> {
        self.keep();
        self.handle.as_file().write_all(text.as_bytes()).map_err(|cause| self.failure(cause))
    }

    fn failure(&self, cause: io::Error) -> Failure {
        Failure::Unwritten(self.name.clone(), cause)
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        self.unused.iter().for_each(|path| _ = fs::remove_file(path));
    }
}
