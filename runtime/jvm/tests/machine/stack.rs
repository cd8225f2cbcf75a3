//! The translator leaves values where they are for as long as it can. Random loads, stores and
//! shuffles must still do what they would on a plain stack.

use proptest::prelude::*;

use crate::assembler::*;
use crate::rig::{Guest, main_class, seeded};

const LOCALS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Slot {
    Int(i32),
    Long(i64),
    /// The second word of a long.
    High,
}
use Slot::*;

/// A plain stack machine, and the bytecode that has led to its state.
struct Model<'a> {
    class: &'a mut Class,
    bytecode: Vec<u8>,
    stack: Vec<Slot>,
    locals: [Slot; LOCALS + 1],
    reports: Vec<String>,
}

impl Model<'_> {
    /// Whether a value starts so many words under the top.
    fn splits_at(&self, depth: usize) -> bool {
        depth == 0 || self.stack.len() >= depth && self.stack[self.stack.len() - depth] != High
    }

    fn replace(&mut self, words: usize, values: &[Slot], bytecode: Vec<u8>) {
        self.stack.truncate(self.stack.len() - words);
        self.stack.extend(values);
        self.bytecode.extend(bytecode);
    }

    /// Does one of the steps that are possible now, or nothing.
    fn step(&mut self, choice: u8, number: i16) {
        let (local, has_room) = (number.unsigned_abs() as usize % LOCALS, self.stack.len() < 40);
        let (words, under) = (local % 2 + 1, number.unsigned_abs() as usize / 8 % 3);
        match (choice, self.stack.clone().as_slice()) {
            (0, _) if has_room => {
                self.replace(0, &[Int(number.into())], with(SIPUSH, number.into()))
            }
            (1, _) if has_room => {
                let value = i64::from(number) * 0x1_2345_6789;
                let load = code![LDC2_W, self.class.long(value)];
                self.replace(0, &[Long(value), High], load);
            }
            (2..=4, _) if has_room => match self.locals[local..] {
                [int @ Int(_), ..] => self.replace(0, &[int], code![ILOAD, local as u8]),
                [long @ Long(_), High, ..] => {
                    self.replace(0, &[long, High], code![LLOAD, local as u8])
                }
                _ => {}
            },
            (5..=6, &[.., int @ Int(_)]) => {
                self.locals[local] = int;
                self.replace(1, &[], code![ISTORE, local as u8]);
            }
            (5..=6, &[.., long, High]) => {
                self.locals[local..local + 2].copy_from_slice(&[long, High]);
                self.replace(2, &[], code![LSTORE, local as u8]);
            }
            (7, _) => {
                if let Int(value) = &mut self.locals[local] {
                    *value = value.wrapping_add(number.into());
                    self.bytecode.extend(code![
                        WIDE,
                        with(IINC, local as i32),
                        number.to_be_bytes()
                    ]);
                }
            }
            (8..=10, stack)
                if has_room && self.splits_at(words) && self.splits_at(words + under) =>
            {
                let moved = &stack[stack.len() - words - under..];
                let opcode = DUP + (words as u8 - 1) * 3 + under as u8;
                self.replace(words + under, &[&moved[under..], moved].concat(), code![opcode]);
            }
            (11, &[.., a @ Int(_), b @ Int(_)]) => self.replace(2, &[b, a], code![SWAP]),
            (12, &[.., Int(a), Int(b)]) => self.replace(2, &[Int(a.wrapping_sub(b))], code![ISUB]),
            (13, &[.., Int(a), Int(b)]) => self.replace(2, &[Int(a.wrapping_add(b))], code![IADD]),
            (12, &[.., Long(a), High, Long(b), High]) => {
                self.replace(4, &[Long(a.wrapping_sub(b)), High], code![LSUB])
            }
            (14, &[.., Int(a)]) => self.replace(1, &[Long(a.into()), High], code![I2L]),
            (14, &[.., Long(a), High]) => self.replace(2, &[Int(a as i32)], code![L2I]),
            (15, _) if self.splits_at(words) => {
                self.replace(words, &[], code![POP + words as u8 - 1])
            }
            (16, &[.., Int(_)]) => self.replace(1, &[], with(IFEQ, 3)),
            (17, _) => self.report(),
            _ => {}
        }
    }

    fn report(&mut self) {
        let (words, descriptor, value) = match self.stack[..] {
            [.., Int(value)] => (1, "I", value.into()),
            [.., Long(value), High] => (2, "J", value),
            _ => return,
        };
        self.reports.push(value.to_string());
        let call = self.class.report(descriptor);
        self.replace(words, &[], call);
    }
}

fn program(steps: &[(u8, i16)]) -> (Guest, Vec<String>) {
    let mut expected = Vec::new();
    let main = main_class(|class| {
        let mut model = Model {
            class,
            bytecode: vec![],
            stack: vec![],
            locals: [High; LOCALS + 1],
            reports: vec![],
        };
        steps.iter().for_each(|&(choice, number)| model.step(choice, number));
        (0..LOCALS).for_each(|local| model.step(2, local as i16));
        while !model.stack.is_empty() {
            model.report();
        }
        expected = model.reports;
        code![model.bytecode, RETURN]
    });
    (Guest::of(&[&main]), expected)
}

fn steps() -> impl Strategy<Value = Vec<(u8, i16)>> {
    prop::collection::vec((0..18u8, any::<i16>()), 0..120)
}

proptest! {
    #![proptest_config(seeded(1500))]
    #[test]
    fn any_shuffle_of_the_stack_gives_what_a_plain_stack_does(steps in steps()) {
        let (guest, expected) = program(&steps);
        prop_assert_eq!(guest.run(), expected);
    }
}

proptest! {
    #![proptest_config(seeded(100))]
    #[test]
    fn a_snapshot_holds_the_values_that_were_left_where_they_were(steps in steps()) {
        let (guest, expected) = program(&steps);
        prop_assert_eq!(guest.run_in_hops(), expected);
    }
}
