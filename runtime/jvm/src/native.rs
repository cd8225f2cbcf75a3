//! Native methods: how the embedder supplies them, and plain Rust functions as such.

use crate::{Ref, Result, Signature, Type, Value, Vm};

/// The embedder's side of a running machine.
pub trait Host {
    /// The number by which to call a native method of the library.
    fn find_native(&self, class: &str, name: &str, descriptor: &str) -> Option<u16>;

    /// Runs a native method. It returns, throws or suspends its thread, and never runs Java code.
    fn call_native(&mut self, native: u16, vm: &mut Vm) -> Result<()>;

    /// An object that was given to [`Vm::attach`] has been collected. Its `Ref` will be reused.
    fn release(&mut self, object: Ref);
}

/// What a native method may return: a [`Value`], or nothing.
pub trait Returned {
    /// What the machine takes it for.
    const RESULT: Option<Type>;

    /// Puts it where the caller expects it.
    fn deliver(self, vm: &mut Vm);
}

impl Returned for () {
    const RESULT: Option<Type> = None;

    fn deliver(self, _: &mut Vm) {}
}

impl<T: Value> Returned for T {
    const RESULT: Option<Type> = Some(T::TYPE);

    #[inline]
    fn deliver(self, vm: &mut Vm) {
        self.write(vm.arguments(), 0);
    }
}

/// A function that can be a native method: it takes a context `C`, `this` unless the method is
/// static, and then the method's arguments.
pub trait NativeFn<C, Arguments> {
    /// Calls it with the arguments of the native call in progress, and delivers its result.
    fn call(self, cx: &mut C) -> Result<()>;

    /// What it takes, `this` included, and what it returns.
    fn signature(&self) -> Signature;
}

macro_rules! native_fn {
    ($($argument:ident)*) => {
        impl<Function, Context, Output, $($argument: Value),*> NativeFn<Context, ($($argument,)*)>
            for Function
        where
            Function: FnOnce(&mut Context, $($argument),*) -> Result<Output>,
            Context: AsMut<Vm>,
            Output: Returned,
        {
            #[inline]
            #[allow(non_snake_case, unused, reason = "the arguments are named after their types")]
            fn call(self, cx: &mut Context) -> Result<()> {
                let (words, mut at) = (cx.as_mut().arguments(), 0);
                $(
                    let $argument = $argument::read(words, at);
                    at += $argument::TYPE.words();
                )*
                self(cx, $($argument),*).map(|result| result.deliver(cx.as_mut()))
            }

            fn signature(&self) -> Signature {
                Signature { arguments: vec![$($argument::TYPE),*], result: Output::RESULT }
            }
        }
    };
}

macro_rules! native_fns {
    () => { native_fn!(); };
    ($first:ident $($rest:ident)*) => { native_fn!($first $($rest)*); native_fns!($($rest)*); };
}

native_fns!(A B C D E F G H I J K L M N);
