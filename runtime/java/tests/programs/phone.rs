//! The programs that need a phone of their own, or a look at standard error.

use candybar_midp::Clock;
use candybar_midp::host::Setup;
use libtest_mimic::Failed;

use crate::{Printed, run};

type Test = fn(&str) -> Result<(), Failed>;

pub const SPECIAL: &[(&str, Test)] = &[("phone/Failing", failing), ("phone/Regional", regional)];

fn failing(class: &str) -> Result<(), Failed> {
    let Printed { out, err } = run(class, Setup::default())?;
    let x = |count| "x".repeat(count);
    assert_eq!(out, ["to standard output", &x(16_384), &x(16_384), &x(7_232), "unfinished"]);
    let trace = "java.lang.IllegalStateException: on purpose\n\tat phone.Failing.run(Failing.java:";
    assert!(err.join("\n").starts_with(&format!("to standard error\n{trace}")), "{err:#?}");
    Ok(())
}

fn regional(class: &str) -> Result<(), Failed> {
    let properties = [("microedition.encoding", "gb2312"), ("microedition.platform", "Other/1.0")];
    let setup = Setup {
        clock: Clock::new(0, 8 * 3600),
        properties: properties.map(|(key, value)| (key.into(), value.into())).into(),
        ..Setup::default()
    };
    let date = "Thu Jan 01 08:00:00 GMT+08:00 1970 28800000";
    assert_eq!(run(class, setup)?.out, [date, "Other/1.0", "GBK c9df", "吃"]);
    Ok(())
}
