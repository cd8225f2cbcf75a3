//! The inner loop. It runs ops until one needs more than the heap and the thread.
//!
//! Fuel is spent by the byte of original bytecode, yet only at jumps, calls and returns: while
//! this runs, `fuel` is too high by the place that has been reached in the method.

mod registers;
mod stop;

use std::cmp::Ordering;
use std::ops::{Add, BitAnd, BitOr, BitXor, Div, Mul, Neg, Rem, Sub};

use self::registers::{Operand, Registers};
pub use self::stop::Stop;
use crate::classes::words_for;
use crate::code::Code;
use crate::heap::{Allocator, Monitor, Tables};
use crate::memo::{Cast, Memo, Target};
use crate::op::{Address, Binary, Op, Unary};
use crate::thread::{Caller, Stack, Thread};
use crate::{Ref, Value};

/// What a frame costs, in bytes of bytecode. Without it, a loop of calls would keep the host busiest.
const CALL_COST: i32 = 16;

fn compare<T: PartialOrd>(unordered: i32) -> impl FnOnce(T, T) -> i32 {
    move |a, b| a.partial_cmp(&b).map_or(unordered, |order: Ordering| order as i32)
}

/// The fuel as the loop counts it at an op. A jump or a call to there stops if this is negative.
#[inline(always)]
pub fn fuel_at(code: &Code, at: Address, budget: i64) -> i64 {
    budget + i64::from(code.origins[at as usize])
}

/// Runs a thread, and takes what that costs from `budget`.
#[inline(never)]
pub fn execute(
    code: &Code,
    tables: &mut Tables,
    allocator: &mut Allocator,
    memo: &mut Memo,
    thread: &mut Thread,
    stack: &mut Stack,
    budget: &mut i64,
) -> Stop {
    let Thread { status, at, base, callers } = thread;
    let (ops, me) = (&code.ops[..], status.id.0);
    let mut next = ops[*at as usize..].iter();
    let mut fuel = fuel_at(code, *at, *budget);
    let mut r = Registers::at(stack, *base);

    let stop = 'run: loop {
        macro_rules! stop_unless {
            ($option:expr, $stop:expr) => {
                match $option {
                    Some(value) => value,
                    None => break 'run $stop,
                }
            };
        }
        macro_rules! go {
            ($target:expr, $cost:expr) => {{
                (next, fuel) = (ops[$target as usize..].iter(), fuel - i64::from($cost));
                if fuel < 0 {
                    next.next();
                    break 'run Stop::OutOfFuel;
                }
            }};
        }
        macro_rules! jump {
            ($jump:expr) => {
                go!($jump.target, -$jump.distance)
            };
            ($branch:expr, $holds:expr) => {
                if r.test($branch, $holds) {
                    jump!($branch.jump)
                }
            };
        }
        // Runs the next op at once if it is one of those that usually follow, which spares a dispatch.
        macro_rules! follow {
            ($($usual:ident($($part:ident),*) => $run:expr),*) => {
                $(if let Some(&Op::$usual($($part),*)) = next.as_slice().first() {
                    next.next();
                    $run;
                    continue;
                })*
            };
        }
        macro_rules! call {
            ($call:expr, $entry:expr) => {{
                let caller = Caller {
                    resume: (ops.len() - next.len()) as u32,
                    base: *base,
                    paid: $call.end,
                };
                *base = stop_unless!(caller.push(callers, $call.base), Stop::StackOverflow);
                r = Registers::at(stack, *base);
                go!($entry, i32::from($call.end) + CALL_COST)
            }};
        }
        macro_rules! leave {
            ($end:expr) => {{
                let caller = stop_unless!(callers.pop(), Stop::Finished);
                fuel += i64::from(caller.paid) - i64::from($end);
                (next, *base) = (ops[caller.resume as usize..].iter(), caller.base);
                r = Registers::at(stack, *base);
            }};
        }
        macro_rules! divide {
            ($op:expr, $f:expr) => {{
                let b =
                    stop_unless!(Some($op.b.value(&r)).filter(|&b| b != 0), Stop::DivisionByZero);
                r.set($op.to, $f(r.get($op.a), b))
            }};
        }
        macro_rules! element {
            ($kind:ident $(::<$type:ty>)?, $array:expr, $index:expr) => {{
                let (array, index): (Ref, i32) = (r.get($array), $index.value(&r));
                stop_unless!(tables.$kind$(::<$type>)?(array, index as u32), Stop::BadElement(array, index))
            }};
        }
        macro_rules! load {
            ($op:expr, $type:ty) => {{
                let value = *element!(element::<$type>, $op.a, $op.b);
                r.set($op.to, value)
            }};
        }
        macro_rules! store {
            ($op:expr, $type:ty) => {
                *element!(element::<$type>, $op.array, $op.index) = r.get($op.value)
            };
        }
        macro_rules! get {
            ($op:expr, $type:ty) => {{
                let value = tables.field::<$type>(r.get($op.object), $op.word.into());
                r.set($op.value, stop_unless!(value, Stop::NullPointer))
            }};
        }
        macro_rules! get_static {
            ($op:expr, $type:ty) => {
                r.set($op.value, <$type>::read(&tables.statics, $op.word.into()))
            };
        }
        macro_rules! put {
            ($op:expr, $type:ty) => {{
                let done =
                    tables.set_field::<$type>(r.get($op.object), $op.word.into(), r.get($op.value));
                stop_unless!(done, Stop::NullPointer)
            }};
        }
        macro_rules! holds {
            ($class:expr, $cast:expr) => {
                stop_unless!(
                    memo.casts.get($class, $cast.number()),
                    Stop::UnknownCast($class, $cast)
                )
            };
        }
        macro_rules! check {
            ($object:expr, $cast:expr) => {{
                let class = tables.header(r.get($object)).class;
                if !class.is_none() && !holds!(class, $cast) {
                    break 'run Stop::BadCast(class, $cast);
                }
            }};
        }
        macro_rules! allocate {
            ($to:expr, $class:expr, $len:expr, $words:expr) => {{
                let words: usize = $words;
                let object = allocator.allocate(tables, $class, $len, words);
                r.set($to, stop_unless!(object, Stop::Collect(words)));
                fuel -= (words / 16) as i64;
            }};
        }

        match *next.next().expect("every method ends with a jump, a return or a throw") {
            Op::Nop => {}
            Op::Move(op) => r.copy(op),
            Op::MoveTwo(first, second) => {
                r.copy(first);
                r.copy(second);
            }
            Op::MoveThree(first, second, third) => {
                r.copy(first);
                r.copy(second);
                r.copy(third);
            }
            Op::MoveAndConst(first, to, value) => {
                r.copy(first);
                r.set(to, value);
            }
            Op::ConstTwo(first, a, second, b) => {
                r.set(first, a);
                r.set(second, b);
            }
            Op::MoveWide(op) => r.unary(op, |a: i64| a),
            Op::Const(to, value) => r.set(to, value),
            Op::ConstWide(to, value) => r.set(to, value),

            Op::Add(op) => r.binary(op, i32::wrapping_add),
            Op::Sub(op) => r.binary(op, i32::wrapping_sub),
            Op::Mul(op) => r.binary(op, i32::wrapping_mul),
            Op::Div(op) => divide!(op, i32::wrapping_div),
            Op::Rem(op) => divide!(op, i32::wrapping_rem),
            Op::And(op) => r.binary(op, <i32 as BitAnd>::bitand),
            Op::Or(op) => r.binary(op, <i32 as BitOr>::bitor),
            Op::Xor(op) => r.binary(op, <i32 as BitXor>::bitxor),
            Op::Shl(op) => r.binary(op, i32::wrapping_shl),
            Op::Shr(op) => r.binary(op, i32::wrapping_shr),
            Op::Ushr(op) => r.binary(op, u32::wrapping_shr),
            Op::AddConst(op) => r.binary(op, i32::wrapping_add),
            Op::MulConst(op) => r.binary(op, i32::wrapping_mul),
            Op::DivConst(op) => divide!(op, i32::wrapping_div),
            Op::RemConst(op) => divide!(op, i32::wrapping_rem),
            Op::AndConst(op) => r.binary(op, <i32 as BitAnd>::bitand),
            Op::OrConst(op) => r.binary(op, <i32 as BitOr>::bitor),
            Op::XorConst(op) => r.binary(op, <i32 as BitXor>::bitxor),
            Op::ShlConst(op) => r.binary(op, |a: i32, b| a.wrapping_shl(b as u32)),
            Op::ShrConst(op) => r.binary(op, |a: i32, b| a.wrapping_shr(b as u32)),
            Op::UshrConst(op) => r.binary(op, |a: u32, b| a.wrapping_shr(b as u32)),
            Op::Neg(op) => r.unary(op, i32::wrapping_neg),

            Op::LongAdd(op) => r.binary(op, i64::wrapping_add),
            Op::LongSub(op) => r.binary(op, i64::wrapping_sub),
            Op::LongMul(op) => r.binary(op, i64::wrapping_mul),
            Op::LongDiv(op) => divide!(op, i64::wrapping_div),
            Op::LongRem(op) => divide!(op, i64::wrapping_rem),
            Op::LongAnd(op) => r.binary(op, <i64 as BitAnd>::bitand),
            Op::LongOr(op) => r.binary(op, <i64 as BitOr>::bitor),
            Op::LongXor(op) => r.binary(op, <i64 as BitXor>::bitxor),
            Op::LongShl(op) => r.binary(op, i64::wrapping_shl),
            Op::LongShr(op) => r.binary(op, i64::wrapping_shr),
            Op::LongUshr(op) => r.binary(op, |a: i64, b| (a as u64).wrapping_shr(b) as i64),
            Op::LongShlConst(op) => r.binary(op, |a: i64, b| a.wrapping_shl(b as u32)),
            Op::LongShrConst(op) => r.binary(op, |a: i64, b| a.wrapping_shr(b as u32)),
            Op::LongUshrConst(op) => {
                r.binary(op, |a: i64, b| (a as u64).wrapping_shr(b as u32) as i64)
            }
            Op::LongNeg(op) => r.unary(op, i64::wrapping_neg),
            Op::LongCompare(op) => r.binary(op, compare::<i64>(0)),

            Op::FloatAdd(op) => r.binary(op, <f32 as Add>::add),
            Op::FloatSub(op) => r.binary(op, <f32 as Sub>::sub),
            Op::FloatMul(op) => r.binary(op, <f32 as Mul>::mul),
            Op::FloatDiv(op) => r.binary(op, <f32 as Div>::div),
            Op::FloatRem(op) => r.binary(op, <f32 as Rem>::rem),
            Op::FloatNeg(op) => r.unary(op, f32::neg),
            Op::FloatCompare(op, unordered) => r.binary(op, compare::<f32>(unordered)),
            Op::DoubleAdd(op) => r.binary(op, <f64 as Add>::add),
            Op::DoubleSub(op) => r.binary(op, <f64 as Sub>::sub),
            Op::DoubleMul(op) => r.binary(op, <f64 as Mul>::mul),
            Op::DoubleDiv(op) => r.binary(op, <f64 as Div>::div),
            Op::DoubleRem(op) => r.binary(op, <f64 as Rem>::rem),
            Op::DoubleNeg(op) => r.unary(op, f64::neg),
            Op::DoubleCompare(op, unordered) => r.binary(op, compare::<f64>(unordered)),

            // Rust's casts round and saturate as Java's do.
            Op::IntToByte(op) => r.unary(op, |a: i8| a),
            Op::IntToChar(op) => r.unary(op, |a: u16| a),
            Op::IntToShort(op) => r.unary(op, |a: i16| a),
            Op::IntToLong(op) => r.unary(op, |a: i32| i64::from(a)),
            Op::IntToFloat(op) => r.unary(op, |a: i32| a as f32),
            Op::IntToDouble(op) => r.unary(op, |a: i32| f64::from(a)),
            Op::LongToFloat(op) => r.unary(op, |a: i64| a as f32),
            Op::LongToDouble(op) => r.unary(op, |a: i64| a as f64),
            Op::FloatToInt(op) => r.unary(op, |a: f32| a as i32),
            Op::FloatToLong(op) => r.unary(op, |a: f32| a as i64),
            Op::FloatToDouble(op) => r.unary(op, |a: f32| f64::from(a)),
            Op::DoubleToInt(op) => r.unary(op, |a: f64| a as i32),
            Op::DoubleToLong(op) => r.unary(op, |a: f64| a as i64),
            Op::DoubleToFloat(op) => r.unary(op, |a: f64| a as f32),

            Op::Length(op) => {
                let array = stop_unless!(r.get::<Ref>(op.a).some(), Stop::NullPointer);
                r.set(op.to, tables.header(array).len);
            }
            Op::LoadByte(op) => load!(op, i8),
            Op::LoadChar(op) => load!(op, u16),
            Op::LoadShort(op) => load!(op, i16),
            Op::LoadWord(op) => load!(op, u32),
            Op::LoadWide(op) => {
                let value = i64::read(element!(wide_element, op.a, op.b), 0);
                r.set(op.to, value);
            }
            Op::LoadByteAt(op) => load!(op, i8),
            Op::LoadShortAt(op) => load!(op, i16),
            Op::LoadWordAt(op) => load!(op, u32),
            Op::StoreByte(op) => store!(op, u8),
            Op::StoreShort(op) => store!(op, u16),
            Op::StoreWord(op) => store!(op, u32),
            Op::StoreWide(op) => {
                r.get::<i64>(op.value).write(element!(wide_element, op.array, op.index), 0)
            }
            Op::StoreRef(op) => {
                element!(element::<Ref>, op.array, op.index);
                check!(op.value, Cast::Into(tables.header(r.get(op.array)).class));
                store!(op, Ref);
            }
            Op::StoreByteAt(op) => store!(op, u8),
            Op::StoreShortAt(op) => store!(op, u16),
            Op::StoreWordAt(op) => store!(op, u32),

            Op::GetField(op) => {
                get!(op, u32);
                follow!(GetField(op) => get!(op, u32), LoadWord(op) => load!(op, u32));
            }
            Op::GetFieldWide(op) => get!(op, i64),
            Op::PutField(op) => {
                put!(op, u32);
                follow!(GetField(op) => get!(op, u32));
            }
            Op::PutFieldWide(op) => put!(op, i64),
            Op::GetStatic(op) => {
                get_static!(op, u32);
                follow!(GetStatic(op) => get_static!(op, u32), LoadWord(op) => load!(op, u32));
            }
            Op::GetStaticWide(op) => get_static!(op, i64),
            Op::PutStatic(op) => r.get::<u32>(op.value).write(&mut tables.statics, op.word.into()),
            Op::PutStaticWide(op) => {
                r.get::<i64>(op.value).write(&mut tables.statics, op.word.into())
            }

            Op::Goto(jump) => jump!(jump),
            Op::Step(to, b, jump) => {
                r.binary(Binary { to, a: to, b }, i32::wrapping_add);
                jump!(jump);
                follow!(IfGe(op) => jump!(op, i32::ge), IfGeConst(op) => jump!(op, i32::ge));
            }
            Op::IfEq(op) => jump!(op, i32::eq),
            Op::IfNe(op) => jump!(op, i32::ne),
            Op::IfLt(op) => jump!(op, i32::lt),
            Op::IfGe(op) => jump!(op, i32::ge),
            Op::IfEqConst(op) => jump!(op, i32::eq),
            Op::IfNeConst(op) => jump!(op, i32::ne),
            Op::IfLtConst(op) => jump!(op, i32::lt),
            Op::IfGeConst(op) => jump!(op, i32::ge),
            Op::IfGtConst(op) => jump!(op, i32::gt),
            Op::IfLeConst(op) => jump!(op, i32::le),
            Op::TableSwitch(op, lowest) => {
                let nth = (r.get::<i32>(op.key).wrapping_sub(lowest) as u32).min(op.len.into());
                let jump = code.cases[(op.first + nth) as usize].jump;
                jump!(jump);
            }
            Op::SearchSwitch(op) => {
                let (cases, len) = (&code.cases[op.first as usize..], usize::from(op.len));
                let nth = cases[..len].binary_search_by_key(&r.get(op.key), |case| case.key);
                let jump = cases[nth.unwrap_or(len)].jump;
                jump!(jump);
            }

            Op::CallStatic(call, entry) => call!(call, entry),
            Op::CallDirect(call, entry) => {
                stop_unless!(r.get::<Ref>(call.base).some(), Stop::NullPointer);
                call!(call, entry);
            }
            Op::CallVirtual(call, method) => {
                let class = tables.header(r.get(call.base)).class;
                match memo.calls.get(class, method.number()) {
                    Some(Target::Code(entry)) => call!(call, entry),
                    Some(Target::Native(native)) => break Stop::Native(call, native),
                    None if class.is_none() => break Stop::NullPointer,
                    None => break Stop::UnknownCall(class, method),
                }
            }
            Op::CallNative(call, _, true) if r.get::<Ref>(call.base).is_null() => {
                break Stop::NullPointer;
            }
            Op::CallNative(call, native, _) => break Stop::Native(call, native),
            Op::Abs(a) => r.unary(Unary { to: a, a }, i32::wrapping_abs),
            Op::Min(a) => r.binary(Binary { to: a, a, b: a + 1 }, <i32 as Ord>::min),
            Op::Max(a) => r.binary(Binary { to: a, a, b: a + 1 }, <i32 as Ord>::max),
            Op::Sqrt(a) => r.unary(Unary { to: a, a }, f64::sqrt),
            Op::StringLength(a, word) => {
                let chars = stop_unless!(tables.field(r.get(a), word.into()), Stop::NullPointer);
                r.set(a, tables.header(chars).len);
            }
            Op::CharAt(call, word, native) => {
                let chars = tables.field(r.get(call.base), word.into());
                let char =
                    chars.and_then(|chars| tables.element::<u16>(chars, r.get(call.base + 1)));
                r.set(call.base, *stop_unless!(char, Stop::Native(call, native)));
            }
            Op::Return(end) => leave!(end),
            Op::ReturnWord(a, end) => {
                r.copy(Unary { to: 0, a });
                leave!(end);
            }
            Op::ReturnWide(a, end) => {
                r.unary(Unary { to: 0, a }, |a: i64| a);
                leave!(end);
            }
            Op::Lock(object) => {
                let object = stop_unless!(r.get::<Ref>(object).some(), Stop::NullPointer);
                stop_unless!(tables.monitor(object).enter(me), Stop::Slow);
            }
            Op::Unlock(object) => match tables.monitor(r.get(object)) {
                monitor @ Monitor { is_wanted: false, .. } => {
                    stop_unless!(monitor.exit(me), Stop::Slow)
                }
                _ => break Stop::Slow,
            },

            Op::New(to, class, words) => allocate!(to, class, words.into(), words.into()),
            Op::NewArray(op, class, size) => {
                let len = stop_unless!(
                    u32::try_from(r.get::<i32>(op.a)).ok(),
                    Stop::NegativeSize(r.get(op.a))
                );
                allocate!(op.to, class, len, words_for(len, size));
            }
            Op::CheckCast(object, class) => check!(object, Cast::To(class)),
            Op::InstanceOf(op, wanted) => {
                let class = tables.header(r.get(op.a)).class;
                let is = !class.is_none() && holds!(class, Cast::To(wanted));
                r.set(op.to, is);
            }

            Op::Throw(_) | Op::Initialized | Op::NewArrays(..) | Op::Unlinked(..) => {
                break Stop::Slow;
            }
        }
    };

    *at = (ops.len() - next.len() - 1) as u32;
    *budget = fuel - i64::from(code.origins[*at as usize]);
    stop
}
