//! `jsr`, `ret` and `wide`, which old compilers wrote.

use crate::assembler::*;
use crate::rig::{Guest, main_class, run};

#[test]
fn a_subroutine_leaves_alone_a_local_whose_type_differs_between_its_callers() {
    let main = main_class(|c| {
        let collect = code![INVOKESTATIC, c.member("Rig.collect:()V")];
        // Each half is 14 bytes long, and the subroutine follows the return.
        let with_int = code![BIPUSH, 7, ISTORE, 0, with(JSR, 25), ILOAD, 0, c.report("I"), 0, 0];
        let with_array = code![
            ICONST_1,
            NEW_INTS,
            ASTORE,
            0,
            with(JSR, 10),
            ALOAD,
            0,
            ARRAYLENGTH,
            c.report("I")
        ];
        code![with_int, with_array, RETURN, ASTORE, 1, collect, BIPUSH, 99, NEW_INTS, POP, RET, 1]
    });
    let guest = Guest::of(&[&main]);
    assert_eq!(guest.run(), ["7", "1"]);
    assert_eq!(guest.run_in_hops(), ["7", "1"]);
}

#[test]
fn nested_subroutines_return_in_turn_in_every_round_of_a_loop() {
    let main = main_class(|c| {
        let mut say = |number| code![BIPUSH, number, c.report("I")];
        let rounds = code![
            BIPUSH,
            2,
            ISTORE,
            0,
            with(JSR, 12),
            IINC,
            0,
            255,
            ILOAD,
            0,
            with(IFNE, -8),
            RETURN
        ];
        let outer = code![ASTORE, 1, with(JSR, 13), say(1), with(JSR, 5), RET, 1];
        code![rounds, outer, ASTORE, 2, say(2), RET, 2]
    });
    let guest = Guest::of(&[&main]);
    assert_eq!(guest.run(), ["2", "1", "2", "2", "1", "2"]);
    assert_eq!(guest.run_in_hops(), guest.run());
}

#[test]
fn an_exception_may_leave_a_subroutine() {
    let reports = run(|c| {
        c.handlers.push([0, 8, 8]);
        code![
            with(JSR, 4),
            RETURN,
            ASTORE,
            0,
            ACONST_NULL,
            ATHROW,
            c.report("Ljava/lang/Object;"),
            RETURN
        ]
    });
    assert_eq!(reports, ["NullPointerException"]);
}

#[test]
fn wide_instructions_reach_far_locals_and_far_code() {
    let reports = run(|c| {
        c.max_locals = 60_000;
        let far = |opcode, offset: i32| code![opcode, offset.to_be_bytes()];
        let count = code![BIPUSH, 5, WIDE, with(ISTORE, 59_999), far(JSR_W, 40_013)];
        let finish = code![WIDE, with(ILOAD, 59_999), c.report("I"), RETURN];
        let add = code![WIDE, with(IINC, 59_999), (-3000i16).to_be_bytes(), WIDE, with(RET, 300)];
        let subroutine = code![WIDE, with(ASTORE, 300), far(GOTO_W, -40_004)];
        code![count, finish, add, vec![0; 40_000 - 10], subroutine]
    });
    assert_eq!(reports, ["-2995"]);
}

#[test]
fn a_subroutine_that_calls_itself_is_refused_or_loops_but_is_never_expanded_for_ever() {
    assert_eq!(run(|_| with(JSR, 0)), ["VerifyError"]);
    let looping = main_class(|_| code![with(JSR, 3), ASTORE, 0, with(JSR, -2)]);
    assert!(Guest::of(&[&looping]).run_for(std::time::Duration::from_millis(1)).is_empty());
}

#[test]
fn subroutines_that_would_expand_exponentially_are_refused() {
    let reports = run(|c| {
        c.max_locals = 64;
        let either =
            |local| code![ICONST_0, with(IFEQ, 6), with(JSR, 6), with(JSR, 3), ASTORE, local];
        code![(0..64).flat_map(either).collect::<Vec<_>>(), RETURN]
    });
    assert_eq!(reports, ["VerifyError"]);
}
