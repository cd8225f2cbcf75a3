//! Bytecode as a short list of instructions. Those that differ only in their op carry that op.

use crate::Type::{self, Ref, Wide, Word};
use crate::class_file::Reader;
use crate::op::{Binary, Dispatch, Op, Pc, Store, Unary};
use crate::{Result, Throw};

#[derive(Clone, Copy, Debug)]
pub enum Test {
    Eq,
    Ne,
    Lt,
    Ge,
    Gt,
    Le,
}

/// An instruction that takes two values and gives one.
#[derive(Clone, Copy, Debug)]
pub struct Operator {
    /// The operands, then the result.
    pub types: [Type; 3],
    pub op: fn(Binary) -> Op,
    /// The op for a second operand that is known.
    pub with_constant: Option<fn(Binary<i32>) -> Op>,
    pub commutes: bool,
    pub throws: bool,
}

#[derive(Clone, Debug)]
pub enum Instruction {
    Push(Type, u64),
    PushConstant(u16),
    Load(Type, u16),
    Store(Type, u16),
    Increment(u16, i32),
    Pop(usize),
    /// Copies the top `words` to below the next `under`.
    Duplicate {
        words: usize,
        under: usize,
    },
    Swap,
    LongToInt,
    Unary(Type, Type, fn(Unary) -> Op),
    Binary(Operator),
    Length,
    StoreElement(Type, fn(Store) -> Op, Option<fn(Store<i32>) -> Op>),
    If {
        test: Test,
        of: Type,
        with_zero: bool,
        target: Pc,
    },
    Goto(Pc),
    Jsr(Pc),
    Ret(u16),
    Switch {
        cases: Vec<(i32, Pc)>,
        default: Pc,
    },
    Return(Option<Type>),
    Raise,
    Get {
        constant: u16,
        is_static: bool,
    },
    Put {
        constant: u16,
        is_static: bool,
    },
    Invoke(Dispatch, u16),
    New(u16),
    /// With the descriptor letter of its elements.
    NewPrimitives(u8),
    NewArray(u16),
    NewArrays(u16, u8),
    CheckCast(u16),
    InstanceOf(u16),
    Lock,
    Unlock,
}

/// The order of the types in a family of opcodes: `int`, `long`, `float`, `double`, reference.
const TYPES: [Type; 5] = [Word, Wide, Word, Wide, Ref];
const TESTS: [Test; 6] = [Test::Eq, Test::Ne, Test::Lt, Test::Ge, Test::Gt, Test::Le];

/// Each instruction of a method, with its place.
pub fn decode(bytecode: &[u8]) -> Result<Vec<(Pc, Instruction)>> {
    let mut reader = Reader::new(bytecode);
    let mut instructions = Vec::with_capacity(bytecode.len() / 2);
    while !reader.is_at_end() {
        let pc = reader.position() as Pc;
        instructions.push((pc, instruction(&mut reader, pc)?));
    }
    Ok(instructions)
}

fn instruction(r: &mut Reader, pc: Pc) -> Result<Instruction> {
    use Instruction::*;
    let near = |r: &mut Reader| target(pc, (r.u16()? as i16).into());
    let first = r.u8()?;
    let is_wide = first == 196;
    let local = |r: &mut Reader| if is_wide { r.u16() } else { r.u8().map(u16::from) };
    let opcode = if is_wide { r.u8()? } else { first };
    let nth = |first: u8| usize::from(opcode - first);
    Ok(match opcode {
        21..=25 => Load(TYPES[nth(21)], local(r)?),
        54..=58 => Store(TYPES[nth(54)], local(r)?),
        132 if is_wide => Increment(local(r)?, (r.u16()? as i16).into()),
        132 => Increment(local(r)?, (r.u8()? as i8).into()),
        169 => Ret(local(r)?),
        _ if is_wide => return Err(Throw::bad_code(format_args!("opcode {opcode} can't be wide"))),
        0 => Pop(0),
        1 => Push(Ref, 0),
        2..=8 => Push(Word, (nth(2) as i32 - 1) as u64),
        9..=10 => Push(Wide, nth(9) as u64),
        11..=13 => Push(Word, (nth(11) as f32).to_bits().into()),
        14..=15 => Push(Wide, (nth(14) as f64).to_bits()),
        16 => Push(Word, r.u8()? as i8 as u64),
        17 => Push(Word, r.u16()? as i16 as u64),
        18 => PushConstant(r.u8()?.into()),
        19..=20 => PushConstant(r.u16()?),
        26..=45 => Load(TYPES[nth(26) / 4], nth(26) as u16 % 4),
        59..=78 => Store(TYPES[nth(59) / 4], nth(59) as u16 % 4),
        79 | 81 => StoreElement(Word, Op::StoreWord, Some(Op::StoreWordAt)),
        80 | 82 => StoreElement(Wide, Op::StoreWide, None),
        83 => StoreElement(Ref, Op::StoreRef, None),
        84 => StoreElement(Word, Op::StoreByte, Some(Op::StoreByteAt)),
        85 | 86 => StoreElement(Word, Op::StoreShort, Some(Op::StoreShortAt)),
        87..=88 => Pop(nth(87) + 1),
        89..=94 => Duplicate { words: nth(89) / 3 + 1, under: nth(89) % 3 },
        95 => Swap,
        136 => LongToInt,
        153..=158 => If { test: TESTS[nth(153)], of: Word, with_zero: true, target: near(r)? },
        159..=164 => If { test: TESTS[nth(159)], of: Word, with_zero: false, target: near(r)? },
        165..=166 => If { test: TESTS[nth(165)], of: Ref, with_zero: false, target: near(r)? },
        198..=199 => If { test: TESTS[nth(198)], of: Ref, with_zero: true, target: near(r)? },
        167 => Goto(near(r)?),
        168 => Jsr(near(r)?),
        200 => Goto(target(pc, r.i32()?)?),
        201 => Jsr(target(pc, r.i32()?)?),
        170..=171 => switch(r, pc, opcode == 170)?,
        172..=177 => Return(TYPES.get(nth(172)).copied()),
        178 | 180 => Get { constant: r.u16()?, is_static: opcode == 178 },
        179 | 181 => Put { constant: r.u16()?, is_static: opcode == 179 },
        182 => Invoke(Dispatch::Virtual, r.u16()?),
        183 => Invoke(Dispatch::Special, r.u16()?),
        184 => Invoke(Dispatch::Static, r.u16()?),
        185 => Invoke(Dispatch::Virtual, (r.u32()? >> 16) as u16),
        186 => return Err(Throw::bad_code("it uses invokedynamic, which no phone has")),
        187 => New(r.u16()?),
        188 => match r.u8()? {
            code @ 4..=11 => NewPrimitives(b"ZCFDBSIJ"[usize::from(code - 4)]),
            code => return Err(Throw::bad_code(format_args!("no array has the type {code}"))),
        },
        189 => NewArray(r.u16()?),
        190 => Length,
        191 => Raise,
        192 => CheckCast(r.u16()?),
        193 => InstanceOf(r.u16()?),
        194 => Lock,
        195 => Unlock,
        197 => NewArrays(r.u16()?, r.u8()?),
        _ => (unary(opcode).or_else(|| operator(opcode).map(Binary)))
            .ok_or_else(|| Throw::bad_code(format_args!("there is no opcode {opcode}")))?,
    })
}

fn target(pc: Pc, offset: i32) -> Result<Pc> {
    let target = Pc::try_from(i64::from(pc) + i64::from(offset));
    target.map_err(|_| Throw::bad_code("a jump leaves the method"))
}

fn switch(r: &mut Reader, pc: Pc, is_table: bool) -> Result<Instruction> {
    r.skip(r.position().wrapping_neg() % 4)?;
    let default = target(pc, r.i32()?)?;
    let cases: Result<Vec<_>> = if is_table {
        (r.i32()?..=r.i32()?).map(|key| Ok((key, target(pc, r.i32()?)?))).collect()
    } else {
        (0..r.u32()?).map(|_| Ok((r.i32()?, target(pc, r.i32()?)?))).collect()
    };
    let mut cases = cases?;
    cases.sort_by_key(|&(key, _)| key);
    Ok(Instruction::Switch { cases, default })
}

fn unary(opcode: u8) -> Option<Instruction> {
    let (from, to, op): (_, _, fn(Unary) -> Op) = match opcode {
        116 => (Word, Word, Op::Neg),
        117 => (Wide, Wide, Op::LongNeg),
        118 => (Word, Word, Op::FloatNeg),
        119 => (Wide, Wide, Op::DoubleNeg),
        133 => (Word, Wide, Op::IntToLong),
        134 => (Word, Word, Op::IntToFloat),
        135 => (Word, Wide, Op::IntToDouble),
        137 => (Wide, Word, Op::LongToFloat),
        138 => (Wide, Wide, Op::LongToDouble),
        139 => (Word, Word, Op::FloatToInt),
        140 => (Word, Wide, Op::FloatToLong),
        141 => (Word, Wide, Op::FloatToDouble),
        142 => (Wide, Word, Op::DoubleToInt),
        143 => (Wide, Wide, Op::DoubleToLong),
        144 => (Wide, Word, Op::DoubleToFloat),
        145 => (Word, Word, Op::IntToByte),
        146 => (Word, Word, Op::IntToChar),
        147 => (Word, Word, Op::IntToShort),
        _ => return None,
    };
    Some(Instruction::Unary(from, to, op))
}

fn operator(opcode: u8) -> Option<Operator> {
    let of =
        |types, op| Operator { types, op, with_constant: None, commutes: false, throws: false };
    let (word, wide) = (|op| of([Word; 3], op), |op| of([Wide; 3], op));
    let (shift, compare) = (|op| of([Wide, Word, Wide], op), |op| of([Wide, Wide, Word], op));
    let load = |element, op| of([Ref, Word, element], op).throwing();
    Some(match opcode {
        46 | 48 => load(Word, Op::LoadWord).or(Op::LoadWordAt),
        47 | 49 => load(Wide, Op::LoadWide),
        50 => load(Ref, Op::LoadWord).or(Op::LoadWordAt),
        51 => load(Word, Op::LoadByte).or(Op::LoadByteAt),
        52 => load(Word, Op::LoadChar),
        53 => load(Word, Op::LoadShort).or(Op::LoadShortAt),
        96 => word(Op::Add).or(Op::AddConst).commuting(),
        97 => wide(Op::LongAdd),
        98 => word(Op::FloatAdd),
        99 => wide(Op::DoubleAdd),
        100 => word(Op::Sub).or(|o| Op::AddConst(Binary { b: o.b.wrapping_neg(), ..o })),
        101 => wide(Op::LongSub),
        102 => word(Op::FloatSub),
        103 => wide(Op::DoubleSub),
        104 => word(Op::Mul).or(Op::MulConst).commuting(),
        105 => wide(Op::LongMul),
        106 => word(Op::FloatMul),
        107 => wide(Op::DoubleMul),
        108 => word(Op::Div).or(Op::DivConst).throwing(),
        109 => wide(Op::LongDiv).throwing(),
        110 => word(Op::FloatDiv),
        111 => wide(Op::DoubleDiv),
        112 => word(Op::Rem).or(Op::RemConst).throwing(),
        113 => wide(Op::LongRem).throwing(),
        114 => word(Op::FloatRem),
        115 => wide(Op::DoubleRem),
        120 => word(Op::Shl).or(Op::ShlConst),
        121 => shift(Op::LongShl).or(Op::LongShlConst),
        122 => word(Op::Shr).or(Op::ShrConst),
        123 => shift(Op::LongShr).or(Op::LongShrConst),
        124 => word(Op::Ushr).or(Op::UshrConst),
        125 => shift(Op::LongUshr).or(Op::LongUshrConst),
        126 => word(Op::And).or(Op::AndConst).commuting(),
        127 => wide(Op::LongAnd),
        128 => word(Op::Or).or(Op::OrConst).commuting(),
        129 => wide(Op::LongOr),
        130 => word(Op::Xor).or(Op::XorConst).commuting(),
        131 => wide(Op::LongXor),
        148 => compare(Op::LongCompare),
        149 => word(|o| Op::FloatCompare(o, -1)),
        150 => word(|o| Op::FloatCompare(o, 1)),
        151 => compare(|o| Op::DoubleCompare(o, -1)),
        152 => compare(|o| Op::DoubleCompare(o, 1)),
        _ => return None,
    })
}

impl Operator {
    fn or(self, with_constant: fn(Binary<i32>) -> Op) -> Self {
        Self { with_constant: Some(with_constant), ..self }
    }

    fn commuting(self) -> Self {
        Self { commutes: true, ..self }
    }

    fn throwing(self) -> Self {
        Self { throws: true, ..self }
    }
}

impl Instruction {
    /// The places that it names.
    pub fn targets(&self) -> impl Iterator<Item = Pc> {
        let (target, cases) = match self {
            Self::If { target, .. } | Self::Goto(target) | Self::Jsr(target) => {
                (Some(*target), &[][..])
            }
            Self::Switch { cases, default } => (Some(*default), &cases[..]),
            _ => (None, &[][..]),
        };
        target.into_iter().chain(cases.iter().map(|&(_, target)| target))
    }
}
