//! Past a limit, a guest gets a Java error, and the host gets its turn back.

use std::time::Duration;

use candybar_jvm::{HEAP_LIMIT, MAX_DEPTH, MAX_THREADS, Ref};

use crate::assembler::*;
use crate::rig::{Guest, Log, main_class, run};

#[test]
fn endless_recursion_overflows_at_the_stated_depth() {
    let mut main = main_class(|c| {
        c.max_locals = 0;
        code![ICONST_1, c.report("I"), INVOKESTATIC, c.member("Main.main:()V"), RETURN]
    });
    let mut reports = Guest::of(&[&main]).run();
    assert_eq!(reports.pop().unwrap(), "StackOverflowError");
    assert_eq!(reports.len(), MAX_DEPTH);

    main = main_class(|c| {
        c.max_locals = 60_000;
        code![INVOKESTATIC, c.member("Main.main:()V"), RETURN]
    });
    assert_eq!(Guest::of(&[&main]).run(), ["StackOverflowError"]);
}

#[test]
fn an_array_fits_up_to_the_heap_s_limit() {
    let ints = |shift| {
        run(|c| code![ICONST_1, BIPUSH, shift, ISHL, NEW_INTS, ARRAYLENGTH, c.report("I"), RETURN])
    };
    assert_eq!(ints(23), [(HEAP_LIMIT / 8).to_string()]);
    assert_eq!(ints(24), ["OutOfMemoryError"]);
    assert_eq!(ints(30), ["OutOfMemoryError"]);
    assert_eq!(ints(31), ["NegativeArraySizeException"]);
    let cube =
        run(|c| code![with(SIPUSH, 30_000), DUP, DUP, MULTIANEWARRAY, c.class("[[[J"), 3, RETURN]);
    assert_eq!(cube, ["OutOfMemoryError"]);
}

#[test]
fn a_heap_that_is_full_of_small_objects_still_throws_and_then_recovers() {
    let mut main = main_class(|c| {
        c.handlers.push([0, 19, 19]);
        let (head, next) = (c.member("Main.head:LMain;"), c.member("Main.next:LMain;"));
        let grow =
            code![NEW, c.class("Main"), DUP, GETSTATIC, head, PUTFIELD, next, PUTSTATIC, head];
        let recover = code![c.report("Ljava/lang/Object;"), ACONST_NULL, PUTSTATIC, head];
        code![
            grow,
            0,
            0,
            0,
            with(GOTO, -16),
            recover,
            BIPUSH,
            100,
            NEW_INTS,
            ARRAYLENGTH,
            c.report("I"),
            RETURN
        ]
    });
    main.field(STATIC, "head:LMain;").field(PUBLIC, "next:LMain;");
    assert_eq!(Guest::of(&[&main]).run(), ["OutOfMemoryError", "100"]);
}

#[test]
fn no_endless_loop_outlasts_its_span_of_time() {
    let loops = [
        main_class(|_| with(GOTO, 0)),
        main_class(|c| {
            c.handlers.push([0, 2, 1]);
            code![ACONST_NULL, ATHROW]
        }),
        main_class(|_| code![with(SIPUSH, 30_000), NEW_INTS, POP, with(GOTO, -6)]),
    ];
    for endless in loops {
        let mut vm = Guest::of(&[&endless]).start();
        vm.run(&mut Log::default(), Duration::ZERO, Duration::from_millis(20));
        assert!((20..22).contains(&vm.now().as_millis()));
        assert_eq!(vm.next_wake(), Some(vm.now()));
        assert!(vm.memory().used < 1 << 20);
    }
}

#[test]
fn threads_stop_at_the_stated_number() {
    let mut vm = Guest::of(&[]).start();
    let mut spawn = || vm.spawn(Ref::NULL, "Rig", "start", "()V");
    assert!((1..MAX_THREADS).all(|_| spawn().is_ok()));
    assert_eq!(spawn().unwrap_err().to_string(), "java.lang.OutOfMemoryError: too many threads");
}

#[test]
fn a_monitor_must_be_held_to_be_left_and_has_a_greatest_depth() {
    let object = |c: &mut Class| code![NEW, c.class("Main")];
    assert_eq!(run(|c| code![object(c), MONITOREXIT, RETURN]), ["IllegalMonitorStateException"]);
    assert_eq!(
        run(|c| code![object(c), DUP, MONITORENTER, with(GOTO, -2)]),
        ["StackOverflowError"]
    );
}
