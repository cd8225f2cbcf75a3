//! Naming files, reading text, and writing files so that a crash leaves the old one or the new.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

/// The largest script, settings file, skin file, save or state. Any that is written here is below it.
const MAX_BYTES: u64 = 192 << 20;

pub fn read(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if source.take(MAX_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_BYTES {
        return Err(io::Error::other(format!("it is larger than {} MiB", MAX_BYTES >> 20)));
    }
    Ok(bytes)
}

/// Reads text in UTF-8, or in the encoding that its byte-order mark gives.
pub fn read_text(source: impl Read) -> io::Result<String> {
    let bytes = read(source)?;
    let (text, encoding, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    // A zero is half of a letter in UTF-16 that lacks its mark.
    let is_stray = |it: char| it == '\0' || (is_malformed && it == char::REPLACEMENT_CHARACTER);
    match text.lines().position(|line| line.contains(is_stray)) {
        Some(at) => Err(io::Error::other(format!("line {} is not {}", at + 1, encoding.name()))),
        // DOS ended a file with Ctrl-Z, and `copy` still does.
        None => Ok(text.trim_end_matches('\x1a').into()),
    }
}

pub fn read_text_file(path: &Path) -> io::Result<String> {
    read_text(File::open(path)?)
}

/// Writes a file that the user has named. What it held is safe until all is written.
pub fn write(path: &Path, contents: &[u8]) -> io::Result<()> {
    match File::create_new(path) {
        Ok(file) => fill(path, file, contents),
        Err(_) if path.is_file() => replace(path, contents),
        // A device or a pipe can't be replaced.
        Err(_) => fs::write(path, contents),
    }
}

/// Writes a file that has just been created, and leaves no part of it if that fails.
pub fn fill(path: &Path, mut file: File, contents: &[u8]) -> io::Result<()> {
    let written = file.write_all(contents);
    drop(file);
    written.inspect_err(|_| drop(fs::remove_file(path)))
}

pub fn cannot_write(path: &Path) -> String {
    format!("can't write {}", path.display())
}

/// Replaces a file, atomically and durably. A link is followed, and permissions are kept.
pub fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    let path = &fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().unwrap_or(path);
    let mut file = tempfile::Builder::new()
        .prefix(&draft_prefix(path))
        .make_in(folder, |draft| File::create_new(draft))?;
    if let Ok(old) = fs::metadata(path) {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.as_file_mut().write_all(contents)?;
    file.as_file().sync_all()?;
    // Unlike tempfile's `persist`, this replaces a file that is open on Windows too.
    fs::rename(file.path(), path)?;
    file.disable_cleanup(true);
    // Windows keeps a new name once the file is synced, and the others once its folder is.
    if cfg!(windows) { file.as_file().sync_all() } else { sync_folder(folder) }
}

/// Removes the drafts that killed writers of a file have left. No writer may be at work.
pub fn sweep_drafts(path: &Path) {
    for draft in siblings(path, &draft_prefix(path)) {
        // One that can't be removed does no harm.
        fs::remove_file(draft).ok();
    }
}

fn draft_prefix(path: &Path) -> String {
    format!(".{}.draft-", name(path))
}

/// Creates a folder and those above it, durably.
pub fn create_folder(folder: &Path) -> io::Result<()> {
    let folder = std::path::absolute(folder)?;
    let missing = folder.ancestors().take_while(|above| !above.exists()).count();
    fs::create_dir_all(&folder)?;
    folder.ancestors().skip(1).take(missing).try_for_each(sync_folder)
}

/// Makes a folder's entries durable, as far as the disk can be asked to.
fn sync_folder(folder: &Path) -> io::Result<()> {
    if cfg!(windows) {
        return Ok(());
    }
    match File::open(folder)?.sync_all() {
        // Shared folders, such as SMB's and VirtualBox's, have no such call.
        Err(error) if matches!(error.kind(), ErrorKind::InvalidInput | ErrorKind::Unsupported) => {
            Ok(())
        }
        synced => synced,
    }
}

/// Opens or creates a file that is only there to be locked. NFS locks only a file that is open for
/// writing, and a read-only disk opens none so.
pub fn lock_file(path: &Path) -> io::Result<File> {
    create_folder(path.parent().unwrap_or(path))?;
    let writable = File::options().write(true).create(true).truncate(false).open(path);
    writable.or_else(|error| File::open(path).map_err(|_| error))
}

/// The files named like `path` with `.KIND-N` after it, lowest number first.
pub fn numbered(path: &Path, kind: &str) -> Vec<(u64, PathBuf)> {
    let prefix = format!("{}.{kind}-", name(path));
    let number = |copy: &Path| name(copy).strip_prefix(&prefix)?.parse().ok();
    let mut copies: Vec<_> = siblings(path, &prefix)
        .into_iter()
        .filter_map(|copy| Some((number(&copy)?, copy)))
        .collect();
    copies.sort();
    copies
}

/// Writes the next of the [`numbered`] files, and returns its path.
pub fn keep_numbered(path: &Path, kind: &str, contents: &[u8]) -> io::Result<PathBuf> {
    let next = numbered(path, kind).last().map_or(1, |(last, _)| last + 1);
    let copy = path.with_file_name(format!("{}.{kind}-{next}", name(path)));
    replace(&copy, contents).map(|()| copy)
}

/// What is in a folder, in order; nothing if it can't be read.
pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> =
        fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

fn siblings(path: &Path, prefix: &str) -> Vec<PathBuf> {
    let mut all = path.parent().map(entries).unwrap_or_default();
    all.retain(|sibling| name(sibling).starts_with(prefix));
    all
}

/// The last part of a path.
pub fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

pub fn is_jar_or_jad(path: &Path) -> bool {
    has_extension(path, "jar") || has_extension(path, "jad")
}

/// The name for what is kept of a game: readable, and different for each `identity`.
pub fn stem(name: &str, identity: &[&str]) -> String {
    format!("{}-{:08x}", slug(name), crc32fast::hash(identity.join("\0").as_bytes()))
}

/// Any text as a safe part of a file's name or a command: `Snake BREW` becomes `snake-brew`.
pub fn slug(text: &str) -> String {
    let words = text
        .split(|character: char| !character.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty());
    let slug: String =
        words.collect::<Vec<_>>().join("-").to_ascii_lowercase().chars().take(40).collect();
    if slug.is_empty() { "app".into() } else { slug }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slug_is_never_a_path() {
        assert_eq!(slug("Snake BREW"), "snake-brew");
        assert_eq!(slug("../../etc/\0passwd"), "etc-passwd");
        assert_eq!(slug("贪吃蛇"), "app");
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_folder_that_cannot_be_synced_is_no_failure() {
        assert!(File::open("/proc").unwrap().sync_all().is_err());
        sync_folder(Path::new("/proc")).unwrap();
    }

    #[test]
    fn a_lock_file_is_open_for_writing_also_when_it_was_there_before() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("new/a.lock");
        let [first, second] = [(); 2].map(|()| lock_file(&path).unwrap());
        second.set_len(0).unwrap();
        first.try_lock().unwrap();
        assert!(second.try_lock().is_err());
    }

    #[test]
    fn byte_order_marks_are_read_and_other_encodings_are_named() {
        assert_eq!(read_text(&b"\xEF\xBB\xBFhi"[..]).unwrap(), "hi");
        assert_eq!(read_text(&b"\xFF\xFEh\0i\0"[..]).unwrap(), "hi");
        assert_eq!(read_text(&b"a\ncaf\xE9"[..]).unwrap_err().to_string(), "line 2 is not UTF-8");
    }
}
