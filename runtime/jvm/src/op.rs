//! The register form that methods run in.
//!
//! A frame's registers are its locals, then its lock if the method is synchronized, then its
//! operand stack. A callee's frame starts at its arguments, and its result takes their place.

use crate::ClassId;
use crate::classes::MethodId;

/// A word of the current frame.
pub type Reg = u16;

/// An op's place in the machine's code.
pub type Address = u32;

/// A place in a method's bytecode.
pub type Pc = u16;

#[derive(Clone, Copy, Debug)]
pub struct Unary {
    pub to: Reg,
    pub a: Reg,
}

/// Two operands, of which the second is a register or a constant.
#[derive(Clone, Copy, Debug)]
pub struct Binary<B = Reg> {
    pub to: Reg,
    pub a: Reg,
    pub b: B,
}

#[derive(Clone, Copy, Debug)]
pub struct Store<I = Reg> {
    pub array: Reg,
    pub index: I,
    pub value: Reg,
}

#[derive(Clone, Copy, Debug)]
pub struct Jump {
    pub target: Address,
    /// How far it goes in the bytecode, which is how the executor counts what has run.
    pub distance: i32,
}

#[derive(Clone, Copy, Debug)]
pub struct Branch<B = Reg> {
    pub a: Reg,
    pub b: B,
    pub jump: Jump,
}

/// One way out of a switch.
#[derive(Clone, Copy, Debug)]
pub struct Case {
    pub key: i32,
    pub jump: Jump,
}

/// `len` cases from `first` on, in the order of their keys, and then the default.
#[derive(Clone, Copy, Debug)]
pub struct Switch {
    pub key: Reg,
    pub len: u16,
    pub first: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct Field {
    pub value: Reg,
    pub object: Reg,
    pub word: u16,
}

#[derive(Clone, Copy, Debug)]
pub struct Static {
    pub value: Reg,
    pub word: u16,
}

#[derive(Clone, Copy, Debug)]
pub struct Call {
    /// The first argument.
    pub base: Reg,
    /// Where the instruction ends.
    pub end: Pc,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dispatch {
    Static,
    Special,
    Virtual,
}

/// An op that names something in the constant pool, and becomes another when it first runs.
#[derive(Clone, Copy, Debug)]
pub enum Link {
    /// A string or a class. Constant 0 is the method's own class.
    Constant {
        to: Reg,
    },
    Get {
        to: Reg,
        object: Option<Reg>,
    },
    Put {
        value: Reg,
        object: Option<Reg>,
    },
    Invoke(Dispatch, Call),
    New {
        to: Reg,
    },
    NewArray(Unary),
    /// With its elements' descriptor letter in place of a constant.
    NewPrimitives(Unary),
    NewArrays {
        base: Reg,
        dimensions: u8,
    },
    CheckCast(Reg),
    InstanceOf(Unary),
}

#[derive(Clone, Copy, Debug)]
pub enum Op {
    Nop,
    Move(Unary),
    /// This and the next three mostly gather the arguments of a call.
    MoveTwo(Unary, Unary),
    MoveThree(Unary, Unary, Unary),
    MoveAndConst(Unary, Reg, u32),
    ConstTwo(Reg, u32, Reg, u32),
    MoveWide(Unary),
    Const(Reg, u32),
    ConstWide(Reg, i64),

    Add(Binary),
    Sub(Binary),
    Mul(Binary),
    Div(Binary),
    Rem(Binary),
    And(Binary),
    Or(Binary),
    Xor(Binary),
    Shl(Binary),
    Shr(Binary),
    Ushr(Binary),
    AddConst(Binary<i32>),
    MulConst(Binary<i32>),
    DivConst(Binary<i32>),
    RemConst(Binary<i32>),
    AndConst(Binary<i32>),
    OrConst(Binary<i32>),
    XorConst(Binary<i32>),
    ShlConst(Binary<i32>),
    ShrConst(Binary<i32>),
    UshrConst(Binary<i32>),
    Neg(Unary),

    LongAdd(Binary),
    LongSub(Binary),
    LongMul(Binary),
    LongDiv(Binary),
    LongRem(Binary),
    LongAnd(Binary),
    LongOr(Binary),
    LongXor(Binary),
    LongShl(Binary),
    LongShr(Binary),
    LongUshr(Binary),
    LongShlConst(Binary<i32>),
    LongShrConst(Binary<i32>),
    LongUshrConst(Binary<i32>),
    LongNeg(Unary),
    LongCompare(Binary),

    FloatAdd(Binary),
    FloatSub(Binary),
    FloatMul(Binary),
    FloatDiv(Binary),
    FloatRem(Binary),
    FloatNeg(Unary),
    /// With the result for a NaN.
    FloatCompare(Binary, i32),
    DoubleAdd(Binary),
    DoubleSub(Binary),
    DoubleMul(Binary),
    DoubleDiv(Binary),
    DoubleRem(Binary),
    DoubleNeg(Unary),
    DoubleCompare(Binary, i32),

    IntToByte(Unary),
    IntToChar(Unary),
    IntToShort(Unary),
    IntToLong(Unary),
    IntToFloat(Unary),
    IntToDouble(Unary),
    LongToFloat(Unary),
    LongToDouble(Unary),
    FloatToInt(Unary),
    FloatToLong(Unary),
    FloatToDouble(Unary),
    DoubleToInt(Unary),
    DoubleToLong(Unary),
    DoubleToFloat(Unary),

    Length(Unary),
    LoadByte(Binary),
    LoadChar(Binary),
    LoadShort(Binary),
    LoadWord(Binary),
    LoadWide(Binary),
    LoadByteAt(Binary<i32>),
    LoadShortAt(Binary<i32>),
    LoadWordAt(Binary<i32>),
    StoreByte(Store),
    StoreShort(Store),
    StoreWord(Store),
    StoreWide(Store),
    StoreRef(Store),
    StoreByteAt(Store<i32>),
    StoreShortAt(Store<i32>),
    StoreWordAt(Store<i32>),

    GetField(Field),
    GetFieldWide(Field),
    PutField(Field),
    PutFieldWide(Field),
    GetStatic(Static),
    GetStaticWide(Static),
    PutStatic(Static),
    PutStaticWide(Static),

    Goto(Jump),
    /// The end of a counted loop: adds to a register, and jumps.
    Step(Reg, i16, Jump),
    IfEq(Branch),
    IfNe(Branch),
    IfLt(Branch),
    IfGe(Branch),
    IfEqConst(Branch<i16>),
    IfNeConst(Branch<i16>),
    IfLtConst(Branch<i16>),
    IfGeConst(Branch<i16>),
    IfGtConst(Branch<i16>),
    IfLeConst(Branch<i16>),
    /// Its keys have no gaps, and start at this one.
    TableSwitch(Switch, i32),
    SearchSwitch(Switch),

    CallStatic(Call, Address),
    CallDirect(Call, Address),
    CallVirtual(Call, MethodId),
    /// With whether there is a `this`, which must not be null.
    CallNative(Call, u16, bool),
    /// Calls that need no frame. `Math.abs`, `min`, `max` and `sqrt`, with their first argument.
    Abs(Reg),
    Min(Reg),
    Max(Reg),
    Sqrt(Reg),
    /// `String.length`, with the word of the string's characters.
    StringLength(Reg, u16),
    /// `String.charAt`, with the same, and with the native that it leaves any failure to.
    CharAt(Call, u16, u16),
    /// With where the instruction ends.
    Return(Pc),
    ReturnWord(Reg, Pc),
    ReturnWide(Reg, Pc),
    Throw(Reg),
    Lock(Reg),
    Unlock(Reg),
    /// The end of a static initialiser.
    Initialized,

    /// With the object's size in words.
    New(Reg, ClassId, u16),
    /// With an element's size in bytes.
    NewArray(Unary, ClassId, u8),
    /// With the number of lengths, which start at the register.
    NewArrays(Reg, ClassId, u8),
    CheckCast(Reg, ClassId),
    InstanceOf(Unary, ClassId),

    /// With its constant.
    Unlinked(Link, u16),
}

const _: () = assert!(size_of::<Op>() == 16);

impl Op {
    /// One op that does the work of this and the next, if there is one.
    pub fn fused(self, next: Self) -> Option<Self> {
        Some(match (self, next) {
            (Self::Move(first), Self::Move(second)) => Self::MoveTwo(first, second),
            (Self::MoveTwo(first, second), Self::Move(third)) => {
                Self::MoveThree(first, second, third)
            }
            (Self::Move(first), Self::Const(to, value)) => Self::MoveAndConst(first, to, value),
            (Self::Const(to, value), Self::Move(second)) if second.a != to && second.to != to => {
                Self::MoveAndConst(second, to, value)
            }
            (Self::Const(first, a), Self::Const(second, b)) => Self::ConstTwo(first, a, second, b),
            // A jump to the next instruction is left alone, since it is dropped later.
            (Self::AddConst(Binary { to, a, b }), Self::Goto(jump))
                if to == a && jump.distance != 0 =>
            {
                Self::Step(to, b.try_into().ok()?, jump)
            }
            _ => return None,
        })
    }

    /// Where it may jump, unless it is a switch.
    pub fn jump_mut(&mut self) -> Option<&mut Jump> {
        match self {
            Self::Goto(jump) | Self::Step(.., jump) => Some(jump),
            Self::IfEq(branch) | Self::IfNe(branch) | Self::IfLt(branch) | Self::IfGe(branch) => {
                Some(&mut branch.jump)
            }
            Self::IfEqConst(branch)
            | Self::IfNeConst(branch)
            | Self::IfLtConst(branch)
            | Self::IfGeConst(branch)
            | Self::IfGtConst(branch)
            | Self::IfLeConst(branch) => Some(&mut branch.jump),
            _ => None,
        }
    }
}
