//! A CLDC 1.1 virtual machine that knows nothing of phones.
//!
//! The embedder supplies classes through a [`ClassPath`] and native methods through a [`Host`],
//! starts a thread with [`Vm::spawn`], and calls [`Vm::run`] for each span of virtual time. Java
//! frames are data and threads are green, so [`Vm::save`] works between any two calls.
//!
//! A method takes this way on its first call:
//!
//! | Module | Job |
//! |---|---|
//! | `class_file` | Parses the file |
//! | `classes` | Loads the class, lays it out, and finds its members |
//! | `bytecode`, `translate` | Check the method and turn it into the register form of `op` |
//! | `code` | Holds the result |
//! | `execute` | Runs it on the `heap`, and stops at whatever is not quick |
//! | `vm` | Deals with each stop: linking, natives, exceptions, threads and collection |
//!
//! Nothing is `unsafe`, and every access to the heap is checked. Code that the translator should
//! have refused can therefore spoil its own objects, and nothing else.

#![forbid(unsafe_code)]

mod bytecode;
mod class_file;
mod classes;
mod code;
mod damaged;
mod execute;
mod heap;
mod ids;
mod memo;
mod native;
mod op;
mod thread;
mod throw;
mod translate;
mod value;
mod vm;

pub use class_file::{ClassFile, Member, Reference, Signature, decode_utf};
pub use classes::{ClassId, ClassPath};
pub use damaged::Damaged;
pub use heap::HEAP_LIMIT;
pub use ids::{Ref, ThreadId};
pub use native::{NativeFn, Returned};
pub use thread::{MAX_DEPTH, MAX_THREADS};
pub use throw::{Result, Throw};
pub use value::{Element, Type, Value};
pub use vm::{Activity, Doing, Happening, Host, Memory, Population, Snapshot, Vm};
