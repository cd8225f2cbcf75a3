//! Exceptions on their way from Rust to Java.

use std::fmt;

use crate::Ref;

/// The result of anything that may throw in the guest.
pub type Result<T> = std::result::Result<T, Throw>;

const OUT_OF_MEMORY: &str = "java/lang/OutOfMemoryError";

/// A Java exception to throw in the current thread.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Throw(pub(crate) Box<Cause>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    /// One that is still to be made.
    New { class: &'static str, message: Option<String> },
    /// One that the guest has made.
    Object(Ref),
    /// None: the thread has something else to do first, and then tries the same step again.
    Retry,
}

impl Throw {
    /// An exception of a library class, such as `java/io/IOException`, with a message.
    #[cold]
    pub fn new(class: &'static str, message: impl fmt::Display) -> Self {
        Cause::New { class, message: Some(message.to_string()) }.into()
    }

    /// An exception of a library class, with no message.
    #[cold]
    pub fn bare(class: &'static str) -> Self {
        Cause::New { class, message: None }.into()
    }

    /// A `NullPointerException`.
    pub fn null_pointer() -> Self {
        Self::bare("java/lang/NullPointerException")
    }

    /// An `OutOfMemoryError`.
    pub fn out_of_memory() -> Self {
        Self::bare(OUT_OF_MEMORY)
    }

    /// The exception's class, if Rust named one.
    pub fn class(&self) -> Option<&'static str> {
        match *self.0 {
            Cause::New { class, .. } => Some(class),
            Cause::Object(_) | Cause::Retry => None,
        }
    }

    pub(crate) fn is_out_of_memory(&self) -> bool {
        self.class() == Some(OUT_OF_MEMORY)
    }

    pub(crate) fn past_limit(what: &str) -> Self {
        Self::new(OUT_OF_MEMORY, what)
    }

    pub(crate) fn bad_index(index: impl fmt::Display) -> Self {
        Self::new("java/lang/ArrayIndexOutOfBoundsException", index)
    }

    pub(crate) fn negative_size(len: i32) -> Self {
        Self::new("java/lang/NegativeArraySizeException", len)
    }

    pub(crate) fn bad_format(cause: impl fmt::Display) -> Self {
        Self::new("java/lang/ClassFormatError", cause)
    }

    pub(crate) fn bad_code(cause: impl fmt::Display) -> Self {
        Self::new("java/lang/VerifyError", cause)
    }

    pub(crate) fn incompatible(cause: impl fmt::Display) -> Self {
        Self::new("java/lang/IncompatibleClassChangeError", cause)
    }

    pub(crate) fn stack_overflow() -> Self {
        Self::bare("java/lang/StackOverflowError")
    }

    /// The same with the place of the fault before its message.
    pub(crate) fn within(mut self, place: impl fmt::Display) -> Self {
        if let Cause::New { message: Some(message), .. } = &mut *self.0 {
            *message = format!("{place}: {message}");
        }
        self
    }
}

impl Ref {
    /// Itself, or a `NullPointerException`.
    pub fn non_null(self) -> Result<Self> {
        self.some().ok_or_else(Throw::null_pointer)
    }
}

impl From<Cause> for Throw {
    fn from(cause: Cause) -> Self {
        Self(Box::new(cause))
    }
}

impl fmt::Display for Throw {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Cause::New { class, message } = &*self.0 else { return f.write_str("an exception") };
        f.write_str(&class.replace('/', "."))?;
        message.iter().try_for_each(|message| write!(f, ": {message}"))
    }
}

impl std::error::Error for Throw {}
