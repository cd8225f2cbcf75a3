//! Plain Rust functions as native methods.

use crate::{Result, Signature, Type, Value, Vm};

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
