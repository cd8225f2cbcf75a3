//! Builds the MIDlets into one jar, and launches them.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

use candybar_java::suite::Jar;
use candybar_java::{JarApp, library};
use candybar_midp::host::Setup;
use candybar_midp::{Device, Image};
use candybar_phone::{MemoryStorage, TestPhone};

static JAR: LazyLock<Jar> = LazyLock::new(|| {
    let (sources, build) = (
        Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/midlets/java"),
        tempfile::tempdir().unwrap(),
    );
    let files = fs::read_dir(&sources).unwrap().map(|entry| entry.unwrap().path());
    let files: Vec<_> = files.filter(|path| path.is_file()).collect();
    let classes = files.iter().map(|path| path.file_stem().unwrap().display());
    let midlets: String =
        (1..).zip(classes).map(|(n, class)| format!("MIDlet-{n}: {class},,{class}\n")).collect();
    let dots = Image::from_argb((3, 1), vec![0xFF00_0001, 0xFF00_0002, 0]).unwrap();
    let path = |name| build.path().join(name);
    fs::create_dir_all(path("classes/art")).unwrap();
    fs::write(path("classes/art/dots.png"), dots.to_png()).unwrap();
    fs::write(path("classes/tune.jts"), [0xFE, 1, 60, 16]).unwrap();
    fs::write(path("manifest"), format!("MIDlet-Name: Tests\nMIDlet-Vendor: Us\n{midlets}"))
        .unwrap();
    fs::write(path("library.jar"), library::JAR).unwrap();
    let run = |command: &mut Command| {
        assert!(command.current_dir(&build).status().expect("the JDK").success())
    };
    // Classes that are found on the source path are not written.
    let options = "-nowarn -source 8 -target 8 -bootclasspath library.jar -d classes -implicit:none -sourcepath";
    run(Command::new("javac").args(options.split(' ')).arg(sources).args(files));
    run(Command::new("jar").args("-c -f tests.jar -m manifest -C classes .".split(' ')));
    Jar::new(fs::read(path("tests.jar")).unwrap(), None).unwrap()
});

/// Launches a class with its property `Mode` set, and lets it settle.
pub fn launch(class: &str, mode: &str) -> TestPhone {
    launch_on(Device::default(), class, mode)
}

pub fn launch_on(device: Device, class: &str, mode: &str) -> TestPhone {
    let index = JAR.midlets().iter().position(|midlet| midlet.class == class).unwrap();
    let setup =
        Setup { device, properties: [("Mode".into(), mode.into())].into(), ..Setup::default() };
    let app = Box::new(JarApp::new(JAR.clone(), index));
    let mut phone = TestPhone::with_app(app, setup, MemoryStorage::default());
    wait(&mut phone, 100);
    phone
}

/// Lets time pass, whether or not the MIDlet survives it.
pub fn wait(phone: &mut TestPhone, millis: u64) {
    phone.run(&format!("wait {millis}ms # It may be destroyed."));
}

/// What has been printed since the last call, with commas between the lines.
pub fn said(phone: &mut TestPhone) -> String {
    std::mem::take(&mut phone.printed).join(", ")
}

/// What a script makes the MIDlet print, if it logs nothing.
#[track_caller]
pub fn after(phone: &mut TestPhone, script: &str) -> String {
    said(phone);
    phone.run(script).run("wait 100ms");
    assert_eq!(phone.messages, [""; 0]);
    said(phone)
}
