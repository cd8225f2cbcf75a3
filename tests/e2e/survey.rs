//! Surveying a folder of jars.

use std::fs;

use crate::jars::jar;
use crate::program::Home;

fn subject(kind: &str) -> Vec<u8> {
    jar(&format!("MIDlet-Name: Test\nMIDlet-1: Test,,Subject\nKind: {kind}\n"), &[])
}

/// The cells of each jar's line.
fn report(home: &Home) -> Vec<Vec<String>> {
    let report = fs::read_to_string(home.path("survey/report.tsv")).unwrap();
    report.lines().skip(1).map(|line| line.split('\t').map(String::from).collect()).collect()
}

#[test]
fn a_survey_tells_how_each_jar_behaves() {
    let home = Home::new();
    for kind in ["blank", "clumsy", "deaf", "doomed", "lively", "shy"] {
        home.write(&format!("games/{kind}.jar"), subject(kind));
    }
    home.write("games/torn/game.JAR", "PK");
    home.write("survey/sheet-2.png", "of an earlier survey");
    home.write("opening.script", "wait 1s");
    let totals = home.run("survey games --for 3s --script opening.script").ends(0, "7/7 ");
    assert!(totals.contains("Started             5\nDrew                4\n"), "{totals}");

    let lines = report(&home);
    let brief: Vec<_> = lines.iter().map(|line| [0, 2, 3, 4, 9].map(|n| &*line[n])).collect();
    let expected = [
        ["blank.jar", "yes", "no", "no", "4"],
        ["clumsy.jar", "yes", "yes", "no", "4"],
        ["deaf.jar", "yes", "yes", "no", "4"],
        ["doomed.jar", "no", "no", "no", "0"],
        ["lively.jar", "yes", "yes", "yes", "4"],
        ["shy.jar", "yes", "yes", "yes", "4"],
        ["torn/game.JAR", "no", "no", "no", "0"],
    ];
    assert_eq!(brief, expected);
    assert!(lines[1][5].starts_with("java.lang.ArithmeticException: key -5 at Subject$Screen.key"));
    assert!(lines[3][7].contains("IllegalStateException: no start"), "{:?}", lines[3]);
    assert!(lines[6][7].starts_with("can't be opened"), "{:?}", lines[6]);

    assert_eq!(image::image_dimensions(home.path("survey/sheet-1.png")).unwrap(), (1392, 864));
    assert!(!home.path("survey/sheet-2.png").exists());
    home.run("games/clumsy.jar --headless --script survey/keys.script").ends(0, "key -5");
}

#[test]
fn a_jars_own_script_is_checked_and_writes_no_file() {
    let home = Home::new();
    home.write("game.jar", subject("lively"));
    home.write("game.script", "wait 1s\nscreenshot a.png\nexpect text Menu");
    home.run("survey game.jar").ends(0, "1/1 game.jar: game.script:3: expected the text \"Menu\"");
    assert!(!home.path("a.png").exists());
}

#[test]
fn a_survey_that_cannot_work_says_so_at_once() {
    let home = Home::new();
    home.run("survey nowhere").ends(2, "can't read nowhere");
    home.run("survey .").ends(2, "there is no .jar file in .");
    home.write("game.jar", subject("lively"));
    home.write("bad.script", "jump");
    home.run("survey . --script bad.script").ends(2, "bad.script:1:");
    home.run("survey . --out game.jar/x").ends(2, "can't write the report in game.jar/x");
}
