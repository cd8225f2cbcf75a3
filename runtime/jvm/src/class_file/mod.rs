//! Class files. Obfuscators spoil whatever a phone ignores, so this ignores the same: stack maps,
//! unknown attributes, bad debug tables, and bytes after the end.

mod descriptor;
mod pool;
mod reader;
mod utf;

use std::ops::{Range, RangeInclusive};

pub use descriptor::Signature;
pub(crate) use descriptor::field_type;
pub use pool::Reference;
pub(crate) use pool::{Constant, Pool};
pub(crate) use reader::Reader;
pub use utf::decode_utf;

use crate::{Result, Throw};

/// From Java 1.0 to Java 8.
const VERSIONS: RangeInclusive<u16> = 45..=52;

/// The flags of a class or a member.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Access(pub u16);

impl Access {
    pub const PUBLIC: u16 = 0x1;
    pub const PRIVATE: u16 = 0x2;
    pub const PROTECTED: u16 = 0x4;
    pub const STATIC: u16 = 0x8;
    pub const FINAL: u16 = 0x10;
    pub const SYNCHRONIZED: u16 = 0x20;
    pub const NATIVE: u16 = 0x100;
    pub const INTERFACE: u16 = 0x200;
    pub const ABSTRACT: u16 = 0x400;

    /// Whether it has any of these flags.
    pub fn has(self, flags: u16) -> bool {
        self.0 & flags != 0
    }
}

/// A parsed class file.
#[derive(Debug, Default)]
pub struct ClassFile {
    bytes: Vec<u8>,
    pub(crate) pool: Pool,
    pub(crate) access: Access,
    name: u16,
    parent: u16,
    interfaces: Vec<u16>,
    pub(crate) fields: Vec<Declaration>,
    pub(crate) methods: Vec<Declaration>,
    source: u16,
}

/// A field or a method, as the machine needs it.
#[derive(Debug)]
pub(crate) struct Declaration {
    pub access: Access,
    name: u16,
    descriptor: u16,
    /// The constant that a static field starts with.
    pub value: Option<u16>,
    pub code: Option<Body>,
}

/// A method's bytecode.
#[derive(Debug)]
pub(crate) struct Body {
    pub max_stack: u16,
    pub max_locals: u16,
    bytes: Range<usize>,
    pub handlers: Vec<Handler>,
    /// Where each line of source starts, and its number.
    lines: Vec<(u16, u16)>,
}

#[derive(Debug)]
pub(crate) struct Handler {
    pub covers: Range<u16>,
    pub target: u16,
    /// The constant that names what it catches, or 0 for anything.
    pub class: u16,
}

/// A field or a method that a class file declares.
#[derive(Clone, Copy, Debug)]
pub struct Member<'a> {
    /// Its name.
    pub name: &'a str,
    /// Its descriptor.
    pub descriptor: &'a str,
    /// Its flags, as in the file.
    pub access: u16,
    /// Its bytecode, if it has any.
    pub code: Option<&'a [u8]>,
}

impl ClassFile {
    /// Parses a file, or gives a `ClassFormatError`.
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        let reader = &mut Reader::new(bytes);
        if reader.u32()? != 0xCAFE_BABE {
            return Err(Throw::bad_format("it is not a class file"));
        }
        let (_minor, version) = (reader.u16()?, reader.u16()?);
        if !VERSIONS.contains(&version) {
            let cause = format_args!("its version is {version}, and not one of {VERSIONS:?}");
            return Err(Throw::new("java/lang/UnsupportedClassVersionError", cause));
        }
        let pool = Pool::parse(reader)?;
        let (access, name, parent) = (Access(reader.u16()?), reader.u16()?, reader.u16()?);
        let interfaces = reader.list(Reader::u16)?;
        let mut classes = interfaces.iter().copied().chain([name]).chain(some(parent));
        classes.try_for_each(|class| pool.class(class).map(drop))?;
        let fields = reader.list(|reader| Declaration::parse(reader, &pool))?;
        let methods = reader.list(|reader| Declaration::parse(reader, &pool))?;
        let attributes = attributes(reader, &pool).unwrap_or_default();
        let source = attributes.into_iter().find(|(name, _)| *name == "SourceFile");
        let source = source.and_then(|(_, mut part)| part.u16().ok()).unwrap_or(0);
        let bytes = bytes.to_vec();
        Ok(Self { bytes, pool, access, name, parent, interfaces, fields, methods, source })
    }

    /// The class's name, with slashes.
    pub fn name(&self) -> &str {
        self.pool.class(self.name).unwrap_or_default()
    }

    /// The class's flags, as in the file.
    pub fn access(&self) -> u16 {
        self.access.0
    }

    /// The superclass's name.
    pub fn parent(&self) -> Option<&str> {
        self.pool.class(self.parent).ok()
    }

    /// The names of the interfaces that it declares.
    pub fn interfaces(&self) -> impl Iterator<Item = &str> {
        self.interfaces.iter().flat_map(|&interface| self.pool.class(interface))
    }

    /// The fields that it declares.
    pub fn fields(&self) -> impl Iterator<Item = Member<'_>> {
        self.fields.iter().map(|field| self.describe(field))
    }

    /// The methods that it declares.
    pub fn methods(&self) -> impl Iterator<Item = Member<'_>> {
        self.methods.iter().map(|method| self.describe(method))
    }

    /// The classes and members that it names.
    pub fn references(&self) -> impl Iterator<Item = Reference<'_>> {
        self.pool.references()
    }

    pub(crate) fn describe(&self, member: &Declaration) -> Member<'_> {
        let (name, descriptor) = self.key(member);
        let code = member.code.as_ref().map(|body| self.bytecode(body));
        Member { name, descriptor, access: member.access.0, code }
    }

    /// A member's name and descriptor.
    pub(crate) fn key(&self, member: &Declaration) -> (&str, &str) {
        let text = |index| self.pool.text(index).unwrap_or_default();
        (text(member.name), text(member.descriptor))
    }

    pub(crate) fn bytecode(&self, body: &Body) -> &[u8] {
        &self.bytes[body.bytes.clone()]
    }

    pub(crate) fn string(&self, constant: u16) -> Result<Vec<u16>> {
        self.pool.string(constant, &self.bytes)
    }

    /// The bytes that parsing has added to the file's own, roughly.
    pub(crate) fn footprint(&self) -> usize {
        self.pool.footprint() + size_of_val(&*self.fields) + size_of_val(&*self.methods)
    }

    pub(crate) fn source(&self) -> Option<&str> {
        self.pool.text(self.source).ok()
    }
}

impl Declaration {
    fn parse(reader: &mut Reader, pool: &Pool) -> Result<Self> {
        let (access, name, descriptor) = (Access(reader.u16()?), reader.u16()?, reader.u16()?);
        pool.text(name).and(pool.text(descriptor))?;
        let mut member = Self { access, name, descriptor, value: None, code: None };
        for (name, mut part) in attributes(reader, pool)? {
            match name {
                "ConstantValue" => member.value = Some(part.u16()?),
                "Code" => member.code = Some(Body::parse(&mut part, pool)?),
                _ => {}
            }
        }
        Ok(member)
    }
}

impl Body {
    fn parse(reader: &mut Reader, pool: &Pool) -> Result<Self> {
        let (max_stack, max_locals, len) = (reader.u16()?, reader.u16()?, reader.u32()?);
        let len = u16::try_from(len).map_err(|_| Throw::bad_format("a method is too long"))?;
        let bytes = reader.skip(len.into())?;
        let handlers = reader.list(|reader| {
            let covers = reader.u16()?..reader.u16()?;
            Ok(Handler { covers, target: reader.u16()?, class: reader.u16()? })
        })?;
        let attributes = attributes(reader, pool).unwrap_or_default().into_iter();
        let tables = attributes.filter(|(name, _)| *name == "LineNumberTable");
        let tables = tables.flat_map(|(_, mut part)| part.list(|r| Ok((r.u16()?, r.u16()?))));
        Ok(Self { max_stack, max_locals, bytes, handlers, lines: tables.flatten().collect() })
    }

    pub fn line_at(&self, pc: u16) -> Option<u16> {
        self.lines.iter().filter(|&&(start, _)| start <= pc).max().map(|&(_, line)| line)
    }
}

fn attributes<'a, 'p>(
    reader: &mut Reader<'a>,
    pool: &'p Pool,
) -> Result<Vec<(&'p str, Reader<'a>)>> {
    reader.list(|reader| {
        let (name, len) = (pool.text(reader.u16()?).unwrap_or_default(), reader.u32()?);
        Ok((name, reader.part(len as usize)?))
    })
}

/// A constant's index, unless it is the 0 that stands for none.
fn some(constant: u16) -> Option<u16> {
    (constant != 0).then_some(constant)
}
