//! Runs every `tests/*/*.script` through the real command, headless.
//!
//! A script says how to run it in comments of the form `# NAME: candybar ARGS`, one for each run.
//! A run's screenshots, side by side, must match `NAME.png`, and what it prints must match
//! `NAME.txt`. A picture that differs is written as `NAME.new.png`; with `BLESS=1` it replaces the
//! old one. Look at it before you commit it.
//!
//! Each manifest `NAME.mf` beside a script becomes `NAME.jar` in the run's working folder, with the
//! classes of `jars/java` and the files in `res`.

mod jars;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use image::{Rgba, RgbaImage, imageops};
use libtest_mimic::{Arguments, Failed, Trial};

const SHEET_WIDTH: u32 = 1500;
const GAP: u32 = 6;

fn main() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests");
    let scripts = entries(&root).into_iter().flat_map(|folder| entries(&folder));
    let mut trials = Vec::new();
    for script in
        scripts.filter(|path| path.extension().is_some_and(|extension| extension == "script"))
    {
        let (text, before) = (fs::read_to_string(&script).unwrap(), trials.len());
        for (name, args) in
            text.lines().filter_map(|line| line.strip_prefix("# ")?.split_once(": candybar"))
        {
            let (script, golden, args) =
                (script.clone(), script.with_file_name(name), shlex::split(args).unwrap());
            let title = golden.strip_prefix(&root).unwrap().display().to_string();
            trials.push(Trial::test(title, move || run(&script, &args, &golden)));
        }
        assert!(trials.len() > before, "{} has no `# NAME: candybar ARGS` line", script.display());
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> =
        fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

fn run(script: &Path, args: &[String], golden: &Path) -> Result<(), Failed> {
    let temporary = tempfile::tempdir()?;
    // The file browser shows this folder's name.
    let scratch = temporary.path().join("Downloads");
    fs::create_dir(&scratch)?;
    make_jars(script, &scratch)?;
    let mut command = Command::new(env!("CARGO_BIN_EXE_candybar"));
    let output = command
        .args(args)
        .args(["--headless", "--script"])
        .arg(script)
        .current_dir(&scratch)
        .output()?;
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).into());
    }
    let blessing = std::env::var_os("BLESS").is_some();

    let (printed, path) = (String::from_utf8(output.stdout)?, golden.with_extension("txt"));
    if printed != fs::read_to_string(&path).unwrap_or_default() {
        if !blessing {
            return Err(
                format!("it printed this, which is not {}:\n{printed}", path.display()).into()
            );
        }
        fs::write(path, printed)?;
    }

    let steps = fs::read_to_string(script)?;
    let files = steps.lines().filter_map(|line| line.strip_prefix("screenshot "));
    let shots: Vec<_> =
        files.map(|file| image::open(scratch.join(file)).unwrap().into_rgba8()).collect();
    let (sheet, path) = (contact_sheet(&shots), golden.with_extension("png"));
    if sheet != image::open(&path).ok().map(|old| old.into_rgba8()) {
        let sheet =
            sheet.ok_or_else(|| format!("there is no screenshot for {}", path.display()))?;
        let new = if blessing { path.clone() } else { golden.with_extension("new.png") };
        sheet.save(&new)?;
        if !blessing {
            return Err(format!("{} differs from {}", new.display(), path.display()).into());
        }
    }
    Ok(())
}

fn make_jars(script: &Path, folder: &Path) -> Result<(), Failed> {
    let name = |path: &Path| path.file_name().unwrap().to_str().unwrap().to_owned();
    let resources = entries(&script.with_file_name("res"));
    let resources: Vec<_> = resources.iter().map(|it| (name(it), fs::read(it).unwrap())).collect();
    let resources: Vec<_> = resources.iter().map(|(name, bytes)| (&**name, &**bytes)).collect();
    for path in entries(script.parent().unwrap()) {
        if let Some(stem) = name(&path).strip_suffix(".mf") {
            let jar = jars::jar(&fs::read_to_string(&path)?, &resources);
            fs::write(folder.join(format!("{stem}.jar")), jar)?;
        }
    }
    Ok(())
}

/// The pictures in rows, with small ones enlarged so that a person can judge them.
fn contact_sheet(shots: &[RgbaImage]) -> Option<RgbaImage> {
    let (width, height) =
        (shots.iter().map(RgbaImage::width).max()?, shots.iter().map(RgbaImage::height).max()?);
    let zoom = (300 / width.max(height)).max(1);
    let cell = (width * zoom + GAP, height * zoom + GAP);
    let columns = (SHEET_WIDTH / cell.0).clamp(1, shots.len() as u32);
    let rows = (shots.len() as u32).div_ceil(columns);
    let mut sheet = RgbaImage::from_pixel(
        columns * cell.0 + GAP,
        rows * cell.1 + GAP,
        Rgba([128, 128, 128, 255]),
    );
    for (index, shot) in (0..).zip(shots) {
        let shot =
            imageops::resize(shot, shot.width() * zoom, shot.height() * zoom, imageops::Nearest);
        imageops::replace(
            &mut sheet,
            &shot,
            (GAP + index % columns * cell.0).into(),
            (GAP + index / columns * cell.1).into(),
        );
    }
    Some(sheet)
}
