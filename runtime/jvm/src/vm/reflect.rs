//! Classes for natives: what `java.lang.Class` needs.

use super::Vm;
use crate::class_file::Access;
use crate::classes::MethodId;
use crate::throw::Cause;
use crate::{ClassId, Ref, Result, Throw};

impl Vm {
    /// An object's class.
    #[inline]
    pub fn class_of(&self, object: Ref) -> Result<ClassId> {
        Some(self.heap.tables.header(object).class)
            .filter(|class| !class.is_none())
            .ok_or_else(Throw::null_pointer)
    }

    /// A class's name, with slashes. An array's is its descriptor.
    pub fn class_name(&self, class: ClassId) -> &str {
        &self.classes[class].name
    }

    /// Whether a class is an interface.
    pub fn is_interface(&self, class: ClassId) -> bool {
        self.classes[class].access.has(Access::INTERFACE)
    }

    /// An interface that a class was loaded without, because it is absent and optional.
    pub fn absent_interface(&self, class: ClassId) -> Option<&str> {
        self.classes[class].absent_interface.as_deref()
    }

    /// Whether an object of one class may be used as one of another.
    pub fn is_subclass(&self, class: ClassId, of: ClassId) -> bool {
        self.classes.is_subclass(class, of)
    }

    #[inline]
    pub(super) fn is_instance(&self, object: Ref, of: ClassId) -> bool {
        let class = self.heap.tables.header(object).class;
        class == of || self.is_subclass(class, of)
    }

    #[inline]
    pub(super) fn expect(&self, object: Ref, wanted: ClassId) -> Result<()> {
        if self.is_instance(object, wanted) {
            return Ok(());
        }
        Err(self.bad_cast(self.class_of(object)?, &self.classes[wanted].java_name()))
    }

    #[cold]
    pub(super) fn bad_cast(&self, class: ClassId, wanted: &str) -> Throw {
        let class = self.classes[class].java_name();
        Throw::new("java/lang/ClassCastException", format_args!("{class} is not {wanted}"))
    }

    pub(super) fn bad_store(&self, class: ClassId) -> Throw {
        Throw::new("java/lang/ArrayStoreException", self.classes[class].java_name())
    }

    /// A class's `java.lang.Class`.
    pub fn mirror(&mut self, class: ClassId) -> Result<Ref> {
        if self.classes[class].mirror.is_null() {
            let mirror = self.new_object(self.known.class)?;
            self.heap.tables.set_field(mirror, self.known.class_id, class.0);
            self.classes[class].mirror = mirror;
        }
        Ok(self.classes[class].mirror)
    }

    /// The class that a `java.lang.Class` stands for.
    pub fn mirrored(&self, mirror: Ref) -> Result<ClassId> {
        self.expect(mirror, self.known.class)?;
        self.classes
            .checked(self.field(mirror, self.known.class_id as usize)?)
            .ok_or_else(Throw::null_pointer)
    }

    /// `Class.forName`, for a name with dots or slashes. If the class has yet to be initialised,
    /// the error that this gives has that done and the native called again.
    pub fn class_for_name(&mut self, name: &str) -> Result<ClassId> {
        let internal = name.replace('.', "/");
        let class = self.classes.load_for(false, &internal).map_err(|throw| match &*throw.0 {
            Cause::New { class: "java/lang/NoClassDefFoundError", message } => {
                // What is missing may be one of its supertypes.
                let other = message.as_ref().filter(|&missing| *missing != internal);
                let missing = other.map_or(name.into(), |other| other.replace('/', "."));
                Throw::new("java/lang/ClassNotFoundException", missing)
            }
            _ => throw,
        })?;
        self.initialize(class).map(|_| class)
    }

    /// The first half of `Class.newInstance`: an object that has yet to be constructed. Access is
    /// that of whoever called the Java method which called this native.
    pub fn instantiate(&mut self, class: ClassId, checks_access: bool) -> Result<Ref> {
        self.instance_words(class, "java/lang/InstantiationException")?;
        let access = self.classes.method(self.constructor(class)?).access;
        let caller = self.methods.frames(&self.classes, self.threads.current()).nth(1);
        let made = &self.classes[class];
        let may = caller.filter(|_| checks_access).is_none_or(|caller| {
            let is_neighbour = made.shares_package_with(&self.classes[caller.method.class]);
            caller.method.class == class
                || is_neighbour && !access.has(Access::PRIVATE)
                || made.access.has(Access::PUBLIC) && access.has(Access::PUBLIC)
        });
        if !may {
            return Err(Throw::new("java/lang/IllegalAccessException", made.java_name()));
        }
        self.initialize(class)?;
        self.new_object(class)
    }

    /// The second half: has the object's constructor run in place of the native, which must be
    /// static and void, and take the object alone.
    pub fn construct(&mut self, object: Ref) -> Result<()> {
        self.tail_call = Some(self.constructor(self.class_of(object)?)?);
        Ok(())
    }

    fn constructor(&self, class: ClassId) -> Result<MethodId> {
        let constructor = self.classes.declared_method(class, ("<init>", "()V"));
        constructor.ok_or_else(|| {
            Throw::new("java/lang/InstantiationException", self.classes[class].java_name())
        })
    }
}
