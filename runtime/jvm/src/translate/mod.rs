//! From bytecode to register form. A block is translated again whenever more is learnt of the frame
//! that it starts with, so checking the code and emitting it are one piece of logic.

mod block;
mod control;
mod flow;
mod frame;

use self::block::Block;
use self::flow::{Flow, Kind};
use self::frame::{Frame, Layout};
use crate::bytecode::{self, Instruction};
use crate::class_file::{Access, Body, ClassFile, Declaration, Signature};
use crate::code::{Code, ENTRY};
use crate::op::{Jump, Link, Op, Pc, Reg, Unary};
use crate::{Result, Throw, Type};

/// The steps that a byte of bytecode may take to translate. Compilers' output needs under 100.
const STEPS_PER_BYTE: usize = 2048;

/// What all of a method's blocks share.
struct Method<'a> {
    file: &'a ClassFile,
    body: &'a Body,
    instructions: Vec<(Pc, Instruction)>,
    /// For each place in the bytecode, whether something jumps to it.
    is_target: Vec<bool>,
    layout: Layout,
    result: Option<Type>,
    lock: Option<Reg>,
    is_initializer: bool,
}

/// Whether a method is the one that initialises its class.
pub fn is_initializer(file: &ClassFile, method: &Declaration) -> bool {
    file.key(method) == ("<clinit>", "()V")
}

/// The register that holds a synchronized method's lock.
pub fn lock_register(file: &ClassFile, method: &Declaration) -> Option<Reg> {
    let locks = method.access.has(Access::SYNCHRONIZED) && !is_initializer(file, method);
    method.code.as_ref().filter(|_| locks).map(|body| body.max_locals)
}

/// Appends a method to `code`, or gives a `VerifyError` and leaves that as it was.
pub fn translate(
    file: &ClassFile,
    declaration: &Declaration,
    body: &Body,
    code: &mut Code,
) -> Result<()> {
    let is_initializer = is_initializer(file, declaration);
    let is_static = is_initializer || declaration.access.has(Access::STATIC);
    let Signature { arguments, result } = Signature::parse(file.key(declaration).1, is_static)?;
    let (lock, locals) = (lock_register(file, declaration), usize::from(body.max_locals));
    let stack_start = locals + usize::from(lock.is_some());
    // `swap` needs one register more than the file declares.
    let stack_end = stack_start + usize::from(body.max_stack) + 1;
    let mut kinds: Vec<Kind> = arguments.into_iter().flat_map(Kind::of).copied().collect();
    if kinds.len() > locals || stack_end >= usize::from(Reg::MAX) {
        return Err(Throw::bad_code("its frame has an impossible size"));
    }
    kinds.resize(stack_start, Kind::Unusable);

    let bytecode = file.bytecode(body);
    let instructions = bytecode::decode(bytecode)?;
    let mut is_target = vec![false; bytecode.len()];
    let targets = instructions.iter().flat_map(|(_, instruction)| instruction.targets());
    for target in targets.chain(body.handlers.iter().map(|handler| handler.target)) {
        // A jump out of the method is refused when it is reached.
        is_target.get_mut(usize::from(target)).into_iter().for_each(|flag| *flag = true);
    }
    let layout = Layout { locals, stack_start, stack_end };
    let method =
        Method { file, body, instructions, is_target, layout, result, lock, is_initializer };

    let mut flow = Flow::new(STEPS_PER_BYTE * (bytecode.len() + 64 + stack_end / 64));
    let prologue = method.prologue(kinds, is_static, &mut flow)?;
    while let Some((pc, label, kinds)) = flow.next_stale() {
        let block = Block::translate(&method, &mut flow, Frame::new(layout, kinds, pc))?;
        flow.finish(label, block);
    }
    flow.lay_out(prologue, code);
    Ok(())
}

impl Method<'_> {
    /// What comes before the first instruction, where no handler covers it.
    fn prologue(&self, kinds: Vec<Kind>, is_static: bool, flow: &mut Flow) -> Result<Code> {
        let mut frame = Frame::new(self.layout, kinds, 0);
        let emit = |frame: &mut Frame, op| {
            let site = frame.describe(ENTRY);
            frame.code.add_site(site);
            frame.emit(op);
        };
        if let Some(to) = self.lock {
            let own_class = Op::Unlinked(Link::Constant { to }, 0);
            emit(&mut frame, if is_static { own_class } else { Op::Move(Unary { to, a: 0 }) });
            frame.kinds[usize::from(to)] = Kind::Ref;
            emit(&mut frame, Op::Lock(to));
        } else if self.is_initializer {
            // It waits here while its superclass is initialised.
            emit(&mut frame, Op::Nop);
        }
        let target = flow.reach(0, &frame.kinds)?;
        frame.emit(Op::Goto(Jump { target, distance: 0 }));
        Ok(frame.code)
    }
}
