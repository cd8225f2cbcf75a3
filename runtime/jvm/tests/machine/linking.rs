//! Finding classes and members, as obfuscated and half-ported programs need it.

use crate::assembler::*;
use crate::rig::{Guest, OBJECT, main_class, run};

fn says(number: u8) -> impl FnOnce(&mut Class) -> Vec<u8> {
    move |c| code![BIPUSH, number, c.report("I"), RETURN]
}

#[test]
fn what_is_missing_fails_only_when_it_is_used() {
    let uses = [
        (NEW, "Gone", "NoClassDefFoundError"),
        (INVOKESTATIC, "Gone.run:()V", "NoClassDefFoundError"),
        (INVOKESTATIC, "Main.gone:()V", "NoSuchMethodError"),
        (GETSTATIC, "Main.gone:I", "NoSuchFieldError"),
        (NEW, "candybar/Secret", "NoClassDefFoundError"),
        (GETSTATIC, "java/lang/String.value:[C", "NoSuchFieldError"),
    ];
    for (opcode, name, error) in uses {
        let reports = run(|c| {
            let constant = if opcode == NEW { c.class(name) } else { c.member(name) };
            code![ICONST_1, c.report("I"), opcode, constant, RETURN]
        });
        assert_eq!(reports, ["1", error], "{name}");
    }
    assert_eq!(
        run(|c| code![ACONST_NULL, INSTANCEOF, c.class("Gone"), c.report("I"), RETURN]),
        ["0"]
    );
}

#[test]
fn members_may_differ_in_their_types_alone() {
    let mut main = main_class(|c| {
        let (int, long) = (c.member("Main.a:I"), c.member("Main.a:J"));
        let set = code![BIPUSH, 3, PUTSTATIC, int, LDC2_W, c.long(-4), PUTSTATIC, long];
        let calls = code![
            INVOKESTATIC,
            c.member("Main.a:()V"),
            INVOKESTATIC,
            c.member("Main.a:()I"),
            c.report("I")
        ];
        code![set, GETSTATIC, int, c.report("I"), GETSTATIC, long, c.report("J"), calls, RETURN]
    });
    main.field(STATIC, "a:J").field(STATIC, "a:I");
    main.method(STATIC, "a:()I", |_| code![BIPUSH, 6, IRETURN]).method(STATIC, "a:()V", says(5));
    assert_eq!(Guest::of(&[&main]).run(), ["3", "-4", "5", "6"]);
}

#[test]
fn a_super_call_reaches_the_nearest_override_whichever_class_it_names() {
    let top = Class::new("Top", OBJECT).method(PUBLIC, "f:()V", says(1)).clone();
    let middle = Class::new("Middle", "Top").method(PUBLIC, "f:()V", says(2)).clone();
    let mut bottom = Class::new("Bottom", "Middle");
    bottom
        .method(PUBLIC, "f:()V", |c| code![ALOAD, 0, INVOKESPECIAL, c.member("Top.f:()V"), RETURN]);
    let main =
        main_class(|c| code![NEW, c.class("Bottom"), INVOKEVIRTUAL, c.member("Top.f:()V"), RETURN]);
    assert_eq!(Guest::of(&[&main, &top, &middle, &bottom]).run(), ["2"]);
}

#[test]
fn a_package_private_method_is_overridden_only_from_its_own_package() {
    let top = Class::new("a/Top", OBJECT).method(0, "f:()V", says(1)).clone();
    let stranger = Class::new("b/Stranger", "a/Top").method(PUBLIC, "f:()V", says(2)).clone();
    let opener = Class::new("a/Opener", "a/Top").method(PUBLIC, "f:()V", says(3)).clone();
    let heir = Class::new("b/Heir", "a/Opener").method(PUBLIC, "f:()V", says(4)).clone();
    let main = main_class(|c| {
        let mut call = |class| code![NEW, c.class(class), INVOKEVIRTUAL, c.member("a/Top.f:()V")];
        code![call("b/Stranger"), call("a/Opener"), call("b/Heir"), RETURN]
    });
    assert_eq!(Guest::of(&[&main, &top, &stranger, &opener, &heir]).run(), ["1", "3", "4"]);
}

#[test]
fn classes_that_do_not_fit_together_are_errors() {
    let mut interface = Class::new("Face", OBJECT);
    interface.access = INTERFACE;
    interface.method(PUBLIC, "f:()V", |_| vec![]);
    let cases = [
        (Class::new("Odd", "Odd"), "ClassCircularityError"),
        (Class::new("Odd", "Face"), "IncompatibleClassChangeError"),
        (Class::new("Odd", "[I"), "IncompatibleClassChangeError"),
        (Class::new("Odd", ""), "IncompatibleClassChangeError"),
        (Class::new("Odd", OBJECT).implement("Main").clone(), "IncompatibleClassChangeError"),
        (Class::new("Odd", OBJECT), "IncompatibleClassChangeError"),
        (Class::new("Odd", OBJECT).implement("Face").clone(), "AbstractMethodError"),
        (
            Class::new("Odd", OBJECT)
                .implement("Face")
                .method(PUBLIC | NATIVE, "f:()V", |_| vec![])
                .clone(),
            "UnsatisfiedLinkError",
        ),
    ];
    let main =
        main_class(|c| code![NEW, c.class("Odd"), INVOKEVIRTUAL, c.member("Face.f:()V"), RETURN]);
    for (odd, error) in cases {
        assert_eq!(Guest::of(&[&main, &interface, &odd]).run(), [error]);
    }
}

#[test]
fn a_guest_has_no_natives_even_under_the_name_of_one() {
    let mut main =
        main_class(|c| code![ICONST_1, INVOKESTATIC, c.member("Main.report:(I)V"), RETURN]);
    main.method(STATIC | NATIVE, "report:(I)V", |_| vec![]);
    assert_eq!(Guest::of(&[&main]).run(), ["UnsatisfiedLinkError"]);
}

#[test]
fn a_string_keeps_its_zeros_and_lone_surrogates() {
    let reports = run(|c| {
        code![LDC_W, c.string(b"a\xC0\x80\xED\xA0\x80"), c.report("Ljava/lang/String;"), RETURN]
    });
    assert_eq!(reports, ["[61, 0, d800]"]);
}
