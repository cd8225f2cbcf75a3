//! Builds the MIDlets into one jar, and launches them.

use std::path::Path;
use std::sync::LazyLock;

use candybar_java::JarApp;
use candybar_java::suite::Jar;
use candybar_midp::host::Setup;
use candybar_midp::{Device, Image, Make};
use candybar_phone::{MemoryStorage, TestPhone};

use crate::javac;

static JAR: LazyLock<Jar> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/midlets/java");
    let sources = javac::read(&folder, ".java");
    // The classes in packages stand for APIs that the phone lacks, so the jar lacks them too.
    let is_own = |name: &str| !name.contains('/');
    let classes = sources.keys().filter_map(|name| name.strip_suffix(".java"));
    let midlets = (1..).zip(classes.filter(|class| is_own(class)));
    let midlets: String =
        midlets.map(|(n, class)| format!("MIDlet-{n}: {class},,{class}\n")).collect();
    let manifest = format!("MIDlet-Name: Tests\nMIDlet-Vendor: Us\n{midlets}");
    let dots = Image::from_argb((3, 1), vec![0xFF00_0001, 0xFF00_0002, 0]).unwrap();
    let mut files = javac::compile(&sources);
    files.retain(|name, _| is_own(name));
    files.insert("META-INF/MANIFEST.MF".into(), manifest.into());
    files.insert("art/dots.png".into(), dots.to_png());
    files.insert("tune.jts".into(), vec![0xFE, 1, 60, 16]);
    // Some of the classes use Nokia's, which would make it a Nokia for all of them.
    Jar::new(javac::pack(files), None).unwrap().with_file_name("generic.jar")
});

/// Launches a class with its property `Mode` set, and lets it settle.
pub fn launch(class: &str, mode: &str) -> TestPhone {
    launch_on(Device::default(), class, mode)
}

pub fn launch_on(device: Device, class: &str, mode: &str) -> TestPhone {
    let index = JAR.midlets().iter().position(|midlet| midlet.class == class).unwrap();
    let is_nokia = device.make == Make::Nokia;
    let jar = if is_nokia { JAR.clone().with_file_name("nokia.jar") } else { JAR.clone() };
    let setup =
        Setup { device, properties: [("Mode".into(), mode.into())].into(), ..Setup::default() };
    let app = Box::new(JarApp::new(jar, index));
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
