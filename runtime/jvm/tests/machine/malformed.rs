//! Whatever a class file or a snapshot holds, the result is a Java error or a refusal, never a panic.

use std::time::Duration;

use candybar_jvm::Vm;
use proptest::prelude::*;
use proptest::sample::Index;

use crate::assembler::*;
use crate::rig::{Guest, Log, OBJECT, decode, encode, main_class, run, seeded};

#[test]
fn code_that_breaks_the_rules_is_a_verify_error() {
    let cases = [
        code![POP, RETURN],
        code![ICONST_0],
        code![ICONST_0, IRETURN],
        code![ICONST_0, ARRAYLENGTH, RETURN],
        code![ACONST_NULL, ICONST_1, IADD, RETURN],
        code![ILOAD, 3, RETURN],
        code![ICONST_0, ISTORE, 16, RETURN],
        code![ICONST_0, I2L, LSTORE, 0, ICONST_0, ISTORE, 1, LLOAD, 0, RETURN],
        code![with(GOTO, 1), RETURN],
        code![with(GOTO, -1)],
        code![with(GOTO, 100)],
        code![ICONST_0, with(GOTO, -1)],
        code![ICONST_0, ISTORE, 0, RET, 0],
        code![vec![ICONST_0; 70], RETURN],
        code![WIDE, RETURN],
        code![186, [0; 4], RETURN],
        code![254, RETURN],
    ];
    for bytecode in cases {
        assert_eq!(run(|_| bytecode.clone()), ["VerifyError"], "{bytecode:?}");
    }
}

#[test]
fn versions_from_45_to_52_run() {
    for version in 44..=53 {
        let mut main = main_class(|c| code![ICONST_1, c.report("I"), RETURN]);
        main.version = version;
        let expected =
            if (45..=52).contains(&version) { "1" } else { "UnsupportedClassVersionError" };
        assert_eq!(Guest::of(&[&main]).run(), [expected]);
    }
}

/// A program with a little of everything, which never ends.
fn sample() -> Guest {
    let mut main = main_class(|c| {
        c.handlers.push([12, 30, 30]);
        let made = code![NEW, c.class("Main"), ASTORE, 0, BIPUSH, 9, NEW_INTS, ASTORE, 1, 0];
        let used =
            code![ALOAD, 0, ALOAD, 1, INVOKEVIRTUAL, c.member("Main.f:([I)I"), c.report("I")];
        code![
            made,
            used,
            with(JSR, 12),
            ACONST_NULL,
            ATHROW,
            0,
            0,
            0,
            POP,
            with(GOTO, -31),
            ASTORE,
            2,
            RET,
            2
        ]
    });
    main.field(PUBLIC, "text:Ljava/lang/String;").field(STATIC, "wide:J");
    main.method(STATIC, "<clinit>:()V", |c| {
        code![LDC2_W, c.long(5), PUTSTATIC, c.member("Main.wide:J"), RETURN]
    });
    main.method(PUBLIC | SYNCHRONIZED, "f:([I)I", |c| {
        let text = c.member("Main.text:Ljava/lang/String;");
        let fields = code![
            ALOAD,
            0,
            LDC_W,
            c.string(b"text"),
            PUTFIELD,
            text,
            ALOAD,
            0,
            GETFIELD,
            text,
            POP
        ];
        let arrays = code![
            ICONST_1,
            DUP,
            MULTIANEWARRAY,
            c.class("[[I"),
            2,
            INSTANCEOF,
            c.class(OBJECT),
            ISTORE,
            2
        ];
        let collect = code![INVOKESTATIC, c.member("Rig.collect:()V")];
        code![
            fields, arrays, collect, ALOAD, 1, ILOAD, 2, BIPUSH, 7, IASTORE, ALOAD, 1, ICONST_1,
            IALOAD, IRETURN
        ]
    });
    Guest::of(&[&main])
}

#[test]
fn a_file_that_is_cut_short_is_a_format_error_unless_only_its_attributes_are_lost() {
    let whole = sample().0["Main"].clone();
    assert_eq!(sample().run_for(Duration::from_millis(2500)), ["7", "7"]);
    for len in 0..whole.len() - 2 {
        assert_eq!(
            Guest([("Main".into(), whole[..len].to_vec())].into()).run(),
            ["ClassFormatError"]
        );
    }
}

fn damage() -> impl Strategy<Value = Vec<(Index, u8)>> {
    prop::collection::vec((any::<Index>(), prop_oneof![any::<u8>(), 0..40u8]), 1..4)
}

/// Runs a machine on for a while. It must keep to its time, and be fit to save at the end.
fn survives(guest: &Guest, mut vm: Vm) {
    for _ in 0..6 {
        let now = vm.now();
        vm.run(&mut Log::default(), now, now + Duration::from_micros(20));
        assert!(vm.now() < now + Duration::from_secs(2));
    }
    Vm::restore(Box::new(guest.clone()), &vm.save()).unwrap();
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_damaged_class_does_no_harm(damage in damage()) {
        let mut guest = sample();
        let file = guest.0.get_mut("Main").unwrap();
        damage.iter().for_each(|(at, byte)| *at.get_mut(file) = *byte);
        survives(&guest, guest.start());
    }

    #[test]
    fn a_damaged_snapshot_does_no_harm(damage in damage(), turns in 1..12) {
        let (guest, mut vm) = (sample(), sample().start());
        for _ in 0..turns {
            vm.run(&mut Log::default(), vm.now(), vm.now() + Duration::from_nanos(1));
        }
        let mut bytes = encode(&vm.save());
        damage.iter().for_each(|(at, byte)| *at.get_mut(&mut bytes) = *byte);
        if let Some(vm) = decode(&bytes).and_then(|saved| Vm::restore(Box::new(guest.clone()), &saved).ok()) {
            survives(&guest, vm);
        }
    }
}
