//! Class initialisation. Static initialisers run as frames on top of the op that needs them, and
//! that op then runs again.

use super::Vm;
use crate::class_file::{Access, Constant, field_type};
use crate::classes::{MethodId, Progress};
use crate::thread::Wait;
use crate::throw::Cause;
use crate::{ClassId, Result, Throw, Type, Value};

impl Vm {
    /// Succeeds if the running thread may use a class now, and says whether every thread may.
    /// Otherwise the thread starts the initialisers or waits for them, and tries again.
    pub(super) fn initialize(&mut self, class: ClassId) -> Result<bool> {
        let (me, mut is_done, mut fresh) = (self.current_thread(), true, Vec::new());
        for class in self.to_initialize(class) {
            match self.classes[class].progress {
                Progress::Loaded => fresh.push(class),
                Progress::Done => {}
                Progress::Running(thread) if thread == me => is_done = false,
                Progress::Running(_) => {
                    self.threads.current_mut().status.wait = Some(Wait::Initialization);
                    return Err(Cause::Retry.into());
                }
                Progress::Failed => {
                    let cause = format!("{} failed to initialise", self.classes[class].java_name());
                    return Err(Throw::new("java/lang/NoClassDefFoundError", cause));
                }
            }
        }
        fresh.iter().try_for_each(|&class| self.with_room(|vm| vm.set_constants(class)))?;
        let at = self.threads.current().at;
        for class in fresh {
            self.classes[class].progress = match self.initializer(class) {
                Some(method) => self.push_initializer(method).map(|()| Progress::Running(me))?,
                None => Progress::Done,
            };
        }
        if self.threads.current().at == at { Ok(is_done) } else { Err(Cause::Retry.into()) }
    }

    /// The same for the op in hand, whose link holds only for this turn if others must still wait.
    pub(super) fn initialize_for_link(&mut self, class: ClassId) -> Result<()> {
        if !self.initialize(class)? {
            let at = self.threads.current().at;
            self.provisional.push((at, self.methods.code.ops[at as usize]));
        }
        Ok(())
    }

    pub(super) fn forget_provisional_links(&mut self) {
        for (at, op) in self.provisional.drain(..) {
            self.methods.code.ops[at as usize] = op;
        }
    }

    pub(super) fn end_initialization(&mut self, class: ClassId, succeeded: bool) {
        self.classes[class].progress = if succeeded { Progress::Done } else { Progress::Failed };
        self.forget_provisional_links();
        for other in self.threads.others() {
            other.wait.take_if(|wait| *wait == Wait::Initialization);
        }
    }

    /// The classes that must be ready before this one is used, with the first to run last. A class
    /// whose own initialiser has been started answers for its supertypes.
    fn to_initialize(&self, class: ClassId) -> Vec<ClassId> {
        let mut needed = Vec::new();
        for id in self.classes.lineage(class) {
            let class = &self.classes[id];
            needed.push(id);
            if class.access.has(Access::INTERFACE)
                || class.progress != Progress::Loaded && self.initializer(id).is_some()
            {
                break;
            }
            let inherited = class.parent.map_or(&[][..], |parent| &self.classes[parent].interfaces);
            needed.extend(class.interfaces.iter().rev().filter(|&&interface| {
                let mut methods = self.classes[interface].file.methods.iter();
                inherited.binary_search(&interface).is_err()
                    && methods
                        .any(|method| method.code.is_some() && !method.access.has(Access::STATIC))
            }));
        }
        needed
    }

    fn initializer(&self, class: ClassId) -> Option<MethodId> {
        self.classes.declared_method(class, ("<clinit>", "()V"))
    }

    fn push_initializer(&mut self, method: MethodId) -> Result<()> {
        let entry = self.methods.entry(&self.classes, method)?;
        let (at, code) = (self.threads.current().at, &self.methods.code);
        self.push_frame(entry, code.site(at).height, at, code.origins[at as usize])
    }

    /// Gives static fields the values that the class file has for them.
    fn set_constants(&mut self, id: ClassId) -> Result<()> {
        for index in 0..self.classes[id].field_words.len() {
            let class = &self.classes[id];
            let (field, word) = (&class.file.fields[index], usize::from(class.field_words[index]));
            let Some(constant) = field.value.filter(|_| field.access.has(Access::STATIC)) else {
                continue;
            };
            let statics = &mut self.heap.tables.statics;
            match (field_type(class.file.key(field).1)?, class.file.pool.get(constant)) {
                (Type::Word, &Constant::Number(Type::Word, bits)) => {
                    (bits as u32).write(statics, word)
                }
                (Type::Wide, &Constant::Number(Type::Wide, bits)) => {
                    (bits as i64).write(statics, word)
                }
                (Type::Ref, Constant::String(_)) => {
                    self.constant(id, constant)?.write(&mut self.heap.tables.statics, word)
                }
                _ => {
                    return Err(
                        Throw::bad_format("a field's value has the wrong type").within(&class.name)
                    );
                }
            }
        }
        Ok(())
    }
}
