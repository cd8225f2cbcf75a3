//! Lazy linking: an op that names a constant is replaced by a quick one when it first runs.

use super::Vm;
use super::run::Then;
use crate::class_file::{Access, Constant, field_type};
use crate::classes::{MethodId, Shape};
use crate::memo::Target;
use crate::op::{Call, Dispatch, Field, Link, Op, Reg, Static, Unary};
use crate::{ClassId, Host, Ref, Result, Throw, Type};

impl Vm {
    pub(super) fn link(&mut self, host: &impl Host, link: Link, constant: u16) -> Result<Then> {
        let at = self.threads.current().at;
        let user = self.methods.owner(at).class;
        let op = match link {
            Link::Constant { to } => {
                Op::Const(to, self.with_room(|vm| vm.constant(user, constant))?.0)
            }
            Link::Get { to, object } => self.link_field(user, constant, to, object, false)?,
            Link::Put { value, object } => self.link_field(user, constant, value, object, true)?,
            Link::Invoke(dispatch, call) => self.link_call(host, user, constant, dispatch, call)?,
            Link::New { to } => {
                let class = self.named_class(user, constant)?;
                let words = self.instance_words(class, "java/lang/InstantiationError")?;
                self.initialize_for_link(class)?;
                Op::New(to, class, words)
            }
            Link::NewArray(op) => {
                let component = self.named_class(user, constant)?;
                Op::NewArray(op, self.classes.array_of(component)?, 4)
            }
            Link::NewPrimitives(op) => {
                let class = self.classes.array_of_primitives(constant as u8)?;
                Op::NewArray(op, class, self.classes[class].shape.element_size())
            }
            Link::NewArrays { base, dimensions } => {
                Op::NewArrays(base, self.named_class(user, constant)?, dimensions)
            }
            // A test of null needs no class, and so succeeds even if that is missing.
            Link::CheckCast(object) if self.register::<Ref>(object).is_null() => {
                return Ok(self.step_over());
            }
            Link::InstanceOf(Unary { to, a }) if self.register::<Ref>(a).is_null() => {
                self.set_register(to, false);
                return Ok(self.step_over());
            }
            Link::CheckCast(object) => Op::CheckCast(object, self.named_class(user, constant)?),
            Link::InstanceOf(op) => Op::InstanceOf(op, self.named_class(user, constant)?),
        };
        self.methods.code.ops[at as usize] = op;
        Ok(Then::Continue)
    }

    fn named_class(&mut self, user: ClassId, constant: u16) -> Result<ClassId> {
        let name = self.classes[user].file.pool.class(constant)?.to_owned();
        self.classes.load_for(self.classes[user].is_library, &name)
    }

    /// The class in a constant that names a member.
    fn named_owner(&mut self, user: ClassId, constant: u16) -> Result<ClassId> {
        match *self.classes[user].file.pool.get(constant) {
            Constant::Member(class, _) => self.named_class(user, class),
            _ => unreachable!("the translator has read the member's descriptor"),
        }
    }

    /// The string or the class that a constant stands for. Constant 0 is the user's own class.
    pub(super) fn constant(&mut self, user: ClassId, constant: u16) -> Result<Ref> {
        let class = match self.classes[user].file.pool.get(constant) {
            _ if constant == 0 => user,
            Constant::Class(_) => self.named_class(user, constant)?,
            _ => return self.literal(&self.classes[user].file.string(constant)?),
        };
        self.mirror(class)
    }

    /// The size of a class's objects, or an exception of the class `refusal` if it can have none.
    pub(super) fn instance_words(&self, class: ClassId, refusal: &'static str) -> Result<u16> {
        let class = &self.classes[class];
        match class.shape {
            Shape::Instance { words, .. }
                if !class.access.has(Access::ABSTRACT | Access::INTERFACE) =>
            {
                Ok(words)
            }
            _ => Err(Throw::new(refusal, class.java_name())),
        }
    }

    fn link_field(
        &mut self,
        user: ClassId,
        constant: u16,
        value: Reg,
        object: Option<Reg>,
        puts: bool,
    ) -> Result<Op> {
        let class = self.named_owner(user, constant)?;
        let user = &self.classes[user];
        let (_, name, descriptor) = user.file.pool.member(constant)?;
        let field = self.classes.find_field(user.is_library, class, (name, descriptor))?;
        if self.classes.field(field).access.has(Access::STATIC) != object.is_none() {
            return Err(wrongly_static(name));
        }
        let (word, is_wide) =
            (self.classes.field_word(field), field_type(descriptor)? == Type::Wide);
        if object.is_none() {
            self.initialize_for_link(field.class)?;
        }
        Ok(match (object.map(|object| Field { value, object, word }), puts, is_wide) {
            (Some(field), false, false) => Op::GetField(field),
            (Some(field), false, true) => Op::GetFieldWide(field),
            (Some(field), true, false) => Op::PutField(field),
            (Some(field), true, true) => Op::PutFieldWide(field),
            (None, false, false) => Op::GetStatic(Static { value, word }),
            (None, false, true) => Op::GetStaticWide(Static { value, word }),
            (None, true, false) => Op::PutStatic(Static { value, word }),
            (None, true, true) => Op::PutStaticWide(Static { value, word }),
        })
    }

    fn link_call(
        &mut self,
        host: &impl Host,
        user: ClassId,
        constant: u16,
        dispatch: Dispatch,
        call: Call,
    ) -> Result<Op> {
        let class = self.named_owner(user, constant)?;
        let (_, name, descriptor) = self.classes[user].file.pool.member(constant)?;
        let method =
            self.classes.find_method(self.classes[user].is_library, class, (name, descriptor))?;
        let access = self.classes.method(method).access;
        if access.has(Access::STATIC) != (dispatch == Dispatch::Static) {
            return Err(wrongly_static(name));
        }
        let is_fixed = access.has(Access::PRIVATE) || name == "<init>";
        let is_final =
            access.has(Access::FINAL) || self.classes[method.class].access.has(Access::FINAL);
        let method = match dispatch {
            Dispatch::Static => self.initialize_for_link(method.class).map(|()| method)?,
            Dispatch::Special if !is_fixed => self.super_method(user, class, method)?,
            Dispatch::Virtual if !is_fixed && !is_final => {
                return Ok(Op::CallVirtual(call, method));
            }
            Dispatch::Special | Dispatch::Virtual => method,
        };
        let target = self.methods.target(&self.classes, host, method)?;
        Ok(self.intrinsic(method, target, call).unwrap_or(match target {
            Target::Native(native) => Op::CallNative(call, native, dispatch != Dispatch::Static),
            Target::Code(entry) if dispatch == Dispatch::Static => Op::CallStatic(call, entry),
            Target::Code(entry) => Op::CallDirect(call, entry),
        }))
    }

    /// The op that does the work of one of the library's smallest and busiest methods.
    fn intrinsic(&self, method: MethodId, target: Target, call: Call) -> Option<Op> {
        let class = Some(&self.classes[method.class]).filter(|class| class.is_library)?;
        let chars = self.known.string_value as u16;
        Some(match (&*class.name, self.classes.method_key(method), target) {
            ("java/lang/Math", ("abs", "(I)I"), _) => Op::Abs(call.base),
            ("java/lang/Math", ("min", "(II)I"), _) => Op::Min(call.base),
            ("java/lang/Math", ("max", "(II)I"), _) => Op::Max(call.base),
            ("java/lang/Math", ("sqrt", "(D)D"), _) => Op::Sqrt(call.base),
            ("java/lang/String", ("length", "()I"), _) => Op::StringLength(call.base, chars),
            ("java/lang/String", ("charAt", "(I)C"), Target::Native(native)) => {
                Op::CharAt(call, chars, native)
            }
            _ => return None,
        })
    }

    /// What `super.method()` runs. Old compilers name the class that first declared the method, so
    /// the search starts at the user's own superclass.
    fn super_method(&self, user: ClassId, named: ClassId, method: MethodId) -> Result<MethodId> {
        let parent = self.classes[user].parent;
        let parent =
            parent.filter(|&parent| self.classes.lineage(parent).any(|class| class == named));
        self.classes.select(parent.unwrap_or(named), method)
    }
}

fn wrongly_static(name: &str) -> Throw {
    Throw::incompatible(format_args!("{name} is used as static and is not, or the reverse"))
}
