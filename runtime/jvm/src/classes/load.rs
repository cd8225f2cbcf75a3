//! Loading a class by name, and laying out its fields.

use super::{Class, ClassId, Classes, Progress, STATICS, Shape};
use crate::class_file::{Access, ClassFile, Declaration, field_type};
use crate::{Result, Throw, Type};

const OBJECT: &str = "java/lang/Object";
const INTERNAL_PACKAGE: &str = "candybar/";
/// The class and the field that the collector treats as a weak reference.
const REFERENT: (&str, &str) = ("java/lang/ref/Reference", "referent");

/// The longest chain of supertypes, and the most dimensions of an array.
const MAX_NESTING: usize = 256;
const MAX_FOOTPRINT: usize = 64 << 20;

impl Classes {
    /// The class of this name, which is loaded if need be. An array's name is its descriptor.
    pub fn load(&mut self, name: &str) -> Result<ClassId> {
        if let Some(known) = self.by_name.get(name) {
            return known.clone();
        }
        if self.loading.len() >= MAX_NESTING || self.loading.iter().any(|other| **other == *name) {
            return Err(Throw::new("java/lang/ClassCircularityError", name));
        }
        if let Some(element) = name.strip_prefix('[') {
            let class = self.nested(name, |classes| classes.define_array(name, element))?;
            self.by_name.insert(name.into(), Ok(class));
            return Ok(class);
        }
        let (bytes, is_library) = self.read(name).ok_or_else(|| missing(name))?;
        let class = self.nested(name, |classes| classes.define(name, &bytes, is_library));
        self.by_name.insert(name.into(), class.clone());
        class
    }

    /// Adds the class that `define` makes, which may load others first.
    fn nested(
        &mut self,
        name: &str,
        define: impl FnOnce(&mut Self) -> Result<Class>,
    ) -> Result<ClassId> {
        self.loading.push(name.into());
        let class = define(self);
        self.loading.pop();
        self.add(class?)
    }

    /// The same for a class that a library class or a guest's class names.
    pub fn load_for(&mut self, is_library: bool, name: &str) -> Result<ClassId> {
        let id = self.load(name)?;
        let class = &self[id];
        let is_internal =
            class.name.starts_with(INTERNAL_PACKAGE) || !class.access.has(Access::PUBLIC);
        if class.is_library && is_internal && !is_library { Err(missing(name)) } else { Ok(id) }
    }

    /// The class of an array of this one.
    pub fn array_of(&mut self, component: ClassId) -> Result<ClassId> {
        let name = &self[component].name;
        self.load(&if name.starts_with('[') { format!("[{name}") } else { format!("[L{name};") })
    }

    /// The class of an array of the primitive type with this descriptor letter.
    pub fn array_of_primitives(&mut self, letter: u8) -> Result<ClassId> {
        self.load(str::from_utf8(&[b'[', letter]).unwrap_or_default())
    }

    fn read(&self, name: &str) -> Option<(Vec<u8>, bool)> {
        let library = self.path.library_class(name).map(|bytes| (bytes, true));
        library.or_else(|| Some((self.path.guest_class(name)?, false)))
    }

    fn define_array(&mut self, name: &str, element: &str) -> Result<Class> {
        let letter =
            field_type(element).map(|_| element.as_bytes()[0]).map_err(|_| missing(name))?;
        let component = match letter {
            b'[' => Some(self.load(element)?),
            b'L' if !element.starts_with("L[") => Some(self.load(&element[1..element.len() - 1])?),
            b'L' => return Err(missing(name)),
            _ => None,
        };
        Ok(Class {
            name: name.into(),
            access: Access(Access::PUBLIC | Access::FINAL | Access::ABSTRACT),
            parent: Some(self.load(OBJECT)?),
            shape: Shape::Array { letter, component },
            progress: Progress::Done,
            ..Class::default()
        })
    }

    fn define(&mut self, name: &str, bytes: &[u8], is_library: bool) -> Result<Class> {
        // Parsing counts even if it fails.
        self.spend(bytes.len())?;
        let file = ClassFile::parse(bytes).map_err(|fault| fault.within(name))?;
        self.spend(file.footprint())?;
        if file.name() != name {
            return Err(missing(name));
        }
        let parent = file.parent().map(|parent| self.load_for(is_library, parent)).transpose()?;
        let (mut shape, mut interfaces) = match parent.map(|parent| &self[parent]) {
            None if name == OBJECT => Default::default(),
            Some(parent) if !parent.access.has(Access::INTERFACE | Access::FINAL) => {
                (parent.shape.clone(), parent.interfaces.clone())
            }
            _ => {
                return Err(Throw::incompatible(format_args!(
                    "{name} can't extend its superclass"
                )));
            }
        };
        let mut absent_interface = parent.and_then(|parent| self[parent].absent_interface.clone());
        for interface in file.interfaces() {
            if self.path.is_optional(interface) && self.read(interface).is_none() {
                absent_interface = Some(interface.into());
                continue;
            }
            let id = self.load_for(is_library, interface)?;
            if !self[id].access.has(Access::INTERFACE) {
                return Err(Throw::incompatible(format_args!("{interface} is not an interface")));
            }
            self.spend(size_of_val(&*self[id].interfaces))?;
            interfaces.extend(self[id].interfaces.iter().chain([&id]));
        }
        interfaces.sort_unstable();
        interfaces.dedup();

        let mut statics = self.static_words..self.static_words;
        let place = |field| lay_out(&file, field, &mut shape, &mut statics.end);
        let field_words = file.fields.iter().map(place).collect::<Result<_>>();
        let sorted = |members: &[Declaration]| {
            let mut indices: Vec<u16> = (0..members.len() as u16).collect();
            indices.sort_by_cached_key(|&index| file.key(&members[usize::from(index)]));
            indices
        };
        Ok(Class {
            name: name.into(),
            is_library,
            access: file.access,
            parent,
            interfaces,
            absent_interface,
            field_words: field_words.map_err(|fault| fault.within(name))?,
            shape,
            statics,
            sorted_fields: sorted(&file.fields),
            sorted_methods: sorted(&file.methods),
            file,
            ..Class::default()
        })
    }

    fn add(&mut self, class: Class) -> Result<ClassId> {
        let id =
            u16::try_from(self.classes.len()).map_err(|_| Throw::past_limit("too many classes"))?;
        if class.parent.is_some_and(|parent| self.lineage(parent).count() >= MAX_NESTING) {
            return Err(Throw::new("java/lang/ClassCircularityError", &class.name));
        }
        let inherited = match &class.shape {
            Shape::Instance { references, referent, .. } => {
                self.has_weak_references |= referent.is_some();
                size_of_val(&**references)
            }
            Shape::Array { .. } => 0,
        };
        self.spend(
            size_of::<Class>() + class.name.len() + inherited + size_of_val(&*class.interfaces),
        )?;
        self.static_words += class.statics.len();
        for (field, &word) in class.file.fields.iter().zip(&class.field_words) {
            if field.access.has(Access::STATIC) && field_type(class.file.key(field).1)? == Type::Ref
            {
                self.static_references.push(word);
            }
        }
        self.classes.push(class);
        Ok(ClassId(id))
    }

    fn spend(&mut self, bytes: usize) -> Result<()> {
        let footprint = Some(self.footprint + bytes).filter(|&sum| sum <= MAX_FOOTPRINT);
        self.footprint = footprint.ok_or_else(|| Throw::past_limit("the classes are too large"))?;
        Ok(())
    }
}

/// Gives a field the next words of its object, or of the statics.
fn lay_out(
    file: &ClassFile,
    field: &Declaration,
    shape: &mut Shape,
    statics: &mut usize,
) -> Result<u16> {
    let (name, descriptor) = file.key(field);
    let value = field_type(descriptor)?;
    let too_many = || Throw::past_limit("too many fields");
    match shape {
        Shape::Instance { words, references, referent } if !field.access.has(Access::STATIC) => {
            let word = *words;
            *words = word.checked_add(value.words() as u16).ok_or_else(too_many)?;
            if (file.name(), name) == REFERENT {
                *referent = Some(word);
            } else if value == Type::Ref {
                references.push(word);
            }
            Ok(word)
        }
        _ if *statics + value.words() > STATICS => Err(too_many()),
        _ => Ok(std::mem::replace(statics, *statics + value.words()) as u16),
    }
}

fn missing(name: &str) -> Throw {
    Throw::new("java/lang/NoClassDefFoundError", name)
}
