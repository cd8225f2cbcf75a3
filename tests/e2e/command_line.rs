//! Commands, options, exit statuses and messages.

use std::fs;

use crate::program::{Home, feed, finish};

#[test]
fn list_and_skins_name_what_there_is() {
    let home = Home::new();
    let firsts = |args| {
        home.run(args)
            .ok()
            .lines()
            .map(|line| line.split(' ').next().unwrap().to_owned())
            .collect::<Vec<_>>()
    };
    assert_eq!(firsts("list"), ["snake", "snake-brew", "gallery"]);
    assert_eq!(firsts("skins"), ["slate", "classic", "pocket", "bare"]);
    assert!(home.run("skins").ok().contains("classic  96x65"));
    assert!(home.run("completions bash").ok().contains("--headless"));
}

#[test]
fn a_midlets_name_follows_the_locale_on_the_phone_and_not_on_the_command_line() {
    let home = Home::new();
    let script = "press red\nexpect text 要关闭贪吃蛇吗\npress fire\nprint text";
    let launcher = home.script("snake --locale zh-CN", script).ok();
    assert!(launcher.contains("\n贪吃蛇\n贪吃蛇 BREW\n功能演示\n"), "{launcher}");

    home.write(home.save().to_str().unwrap(), "damaged");
    let notice = home.script("snake --locale zh-CN", "print text").ends(0, "data of Snake was");
    assert!(notice.contains("贪吃蛇的存档已损坏"), "{notice}");

    let list = finish(home.command("list").env("LANG", "zh_CN.UTF-8").spawn().unwrap()).ok();
    assert_eq!(list, home.run("list").ok());
}

#[test]
fn standard_output_has_only_what_is_printed() {
    let home = Home::new();
    let script =
        "print state\ncommand 'High scores'\nprint text\ncommand Back\ncommand Exit\nprint state";
    assert_eq!(
        home.script("", script).ok(),
        "active\nHigh scores\nNo scores yet\nBack\ndestroyed\n"
    );
}

#[test]
fn a_headless_run_with_no_data_dir_ends_by_itself_and_touches_no_file() {
    let home = Home::new();
    home.write(".config/candybar/settings.toml", "not TOML");
    assert_eq!(home.run("--headless").ok(), "");
    finish(feed(&mut home.command("run SNAKE --headless --script -"), "command 'Sound off'")).ok();
    assert_eq!(fs::read_dir(home.path("")).unwrap().count(), 1);
}

#[test]
fn for_sets_the_runs_length_but_a_script_runs_to_its_last_step() {
    let home = Home::new();
    let seconds =
        || f64::from(hound::WavReader::open(home.path("a.wav")).unwrap().duration()) / 44_100.0;
    home.run("--headless --for 1500ms --wav a.wav").ok();
    assert_eq!(seconds(), 1.5);
    home.script("--for 3s --wav a.wav", "wait 1s").ok();
    assert_eq!(seconds(), 3.0);
    assert_eq!(home.script("--for 1s --wav a.wav", "wait 2s\nprint state").ok(), "active\n");
    assert_eq!(seconds(), 2.0);
}

#[test]
fn a_failed_expectation_names_the_file_the_line_and_the_screen() {
    let home = Home::new();
    home.write("a.script", "\u{FEFF}# Comment\r\n\r\nexpect text 'Game over'\r\n");
    let message = "a.script:3: expected the text \"Game over\"; the screen shows \"Snake\"";
    home.run("--headless --script a.script").ends(1, message);
    home.script("", "command Fly").ends(1, "<stdin>:1: expected a command \"Fly\"");
    home.script("", "type hello").ends(1, "<stdin>:1: expected a text field");
}

#[test]
fn a_bad_call_or_an_unusable_file_is_status_2_with_its_cause() {
    let home = Home::new();
    assert_eq!(
        home.script("", "print state\njump").ends(2, "<stdin>:2: \"jump\" is not a step"),
        ""
    );
    home.script("", "tap 240 0").ends(2, "<stdin>:1: 240 0 is off the 240x320 screen");
    home.script("", "screenshot no/a.png").ends(2, "<stdin>:1: can't write no/a.png");
    home.write("file", "");
    for (args, message) in [
        ("tetris", "no MIDlet named \"tetris\""),
        ("--headless --script none", "can't read none"),
        ("--headless --skin gold", "no skin or folder named \"gold\""),
        ("--headless --screen 10x10", "a screen is from 84x48"),
        ("--headless --wav no/a.wav", "can't write no/a.wav"),
        ("--headless --data-dir file", "file is not a folder"),
        ("--headless run", "put the command first"),
        ("instal game.jar", "\"instal\" is not a command"),
        ("info snake", "snake is built in"),
        ("--frame-rate 0", "give a whole number from 1 to 255"),
        ("--zoom 1.5", "give a whole number from 1 to 4"),
    ] {
        home.run(args).ends(2, message);
    }
}

#[test]
fn an_option_without_its_file_writes_over_neither_the_game_nor_the_script() {
    let home = Home::new();
    for option in ["--record", "--gif", "--wav", "--profile"] {
        for (file, before, message) in
            [("a.JAR", "", "that is a game"), ("a", "--script ./a", "a is the script")]
        {
            home.write(file, "# Mine");
            home.run(&format!("--headless {before} {option} {file}")).ends(2, message);
            assert_eq!(fs::read(home.path(file)).unwrap(), b"# Mine");
        }
    }
}

#[test]
fn emptied_settings_files_are_the_defaults() {
    let home = Home::new();
    home.write("data/settings.toml", "");
    home.write("data/game-settings.toml", "");
    assert_eq!(home.script("", "print state").ok(), "active\n");
}

#[test]
fn a_screenshots_path_shows_only_where_it_leaves_the_game_in_sight() {
    let script = "press green\ncommand Screenshot\nprint text";
    let shown = |skin: &str| Home::new().script(skin, script).ends(0, "Saved as data");
    assert!(shown("--skin slate").contains("\nSaved as data"));
    assert!(shown("--skin classic").ends_with("\nSaved\n"));
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_it_points_to_headless() {
    Home::new().run("").ends(2, "--headless");
}

#[test]
fn bad_settings_and_skins_are_named_with_file_and_line() {
    let home = Home::new();
    home.write("data/settings.toml", "\nskin = 'gold'");
    home.script("", "").ends(2, "settings.toml:2: there is no skin or folder named \"gold\"");
    home.write("data/skins/gold/skin.toml", "[device]\nscreen = 'big'");
    home.script("", "").ends(2, "skin.toml:2: \"big\" is not a size");
}

#[test]
fn a_users_skin_loads_from_a_path_or_from_the_skins_folder() {
    let home = Home::new();
    home.write("data/skins/tiny/skin.toml", "\u{FEFF}[device]\r\nscreen = '101X80'\r\n");
    for skin in ["tiny", "data/skins/tiny", "data/skins/tiny/skin.toml"] {
        home.script(&format!("--skin {skin}"), "screenshot a.png").ok();
        assert_eq!(image::image_dimensions(home.path("a.png")).unwrap(), (101, 80));
    }
    assert!(home.run("skins --data-dir data").ok().contains("101x80"));
}

#[test]
fn the_phones_menu_remembers_its_choices_and_keeps_the_users_comments() {
    let home = Home::new();
    home.write("data/settings.toml", "# Mine\nzoom = 1 # for now\n");
    home.script("", "press green\ncommand Zoom\ncommand 2x\ncommand Sound\nexpect text Off\ncommand Skin\ncommand pocket").ok();
    let expected = "# Mine\nzoom = 2 # for now\nsound = false\nskin = \"pocket\"\n";
    assert_eq!(fs::read_to_string(home.path("data/settings.toml")).unwrap(), expected);
    home.script("", "press green\ncommand Screenshot\nexpect state active")
        .ends(0, "snake-2007-01-01-1.png");
    assert_eq!(
        image::image_dimensions(home.path("data/screenshots/snake-2007-01-01-1.png")).unwrap(),
        (128, 128)
    );
}

#[test]
fn the_language_comes_from_the_option_or_the_menu() {
    let home = Home::new();
    home.script("--locale zh_CN.UTF-8", "expect text 贪吃蛇\nexpect text 选项").ok();
    home.script("", "press green\ncommand Language\ncommand 简体中文\npress green\nexpect text 贪吃蛇\nexpect text 开始").ok();
}
