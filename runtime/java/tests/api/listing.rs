//! The public face of a set of classes, read from a text file or from the library's class files.

use std::collections::{BTreeMap, BTreeSet};

use cafebabe::attributes::{AttributeData, AttributeInfo, CodeData};
use cafebabe::bytecode::Opcode;
use cafebabe::constant_pool::LiteralConstant;
use candybar_java::library;

const PUBLIC: u16 = 0x1;
const PROTECTED: u16 = 0x4;
const INTERFACE: u16 = 0x200;
const ABSTRACT: u16 = 0x400;
const MODIFIERS: [(&str, u16); 6] = [
    ("public", PUBLIC),
    ("protected", PROTECTED),
    ("static", 0x8),
    ("final", 0x10),
    ("interface", INTERFACE),
    ("abstract", ABSTRACT),
];

/// Classes as `java/lang/Math`, and members as `java/lang/Math.PI:D` and `java/lang/Math.abs(I)I`.
#[derive(Default)]
pub struct Listing {
    pub entries: BTreeMap<String, Declaration>,
    /// The methods whose code does no work.
    pub trivial: BTreeSet<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Declaration {
    modifiers: Vec<&'static str>,
    supertypes: BTreeSet<String>,
    /// A constant's, unless it is a floating-point one.
    value: Option<String>,
    throws: BTreeSet<String>,
}

pub fn class_of(name: &str) -> &str {
    name.split_once('.').map_or(name, |(class, _)| class)
}

impl Listing {
    /// Reads a line for each class, each followed by an indented line for each member.
    pub fn parse(text: &str) -> Self {
        let (mut listing, mut class) = (Self::default(), "");
        for line in text.lines().filter(|line| !line.starts_with('#')) {
            let mut words = line.split_whitespace().filter(|&word| word != "class").peekable();
            let modifier = |word: &&str| MODIFIERS.iter().find(|(name, _)| name == word);
            let mut flags = 0;
            while let Some((_, flag)) = words.peek().and_then(modifier) {
                flags |= flag;
                words.next();
            }
            let (name, keyword) = (words.next().unwrap(), words.next());
            let mut rest = words.filter(|&word| word != "implements").map(String::from);
            let mut declaration = Declaration::new(flags);
            match keyword {
                Some("=") => declaration.value = rest.next(),
                Some("throws") => declaration.throws = rest.collect(),
                _ => declaration.supertypes = rest.collect(),
            }
            if line.starts_with(' ') {
                listing.entries.insert(format!("{class}.{name}"), declaration);
            } else {
                class = name;
                listing.entries.insert(class.into(), declaration);
            }
        }
        listing
    }

    /// All that a guest can link to.
    pub fn of_library() -> Self {
        let mut listing = Self::default();
        for name in library::class_names().filter(|name| !name.starts_with("candybar/")) {
            let bytes = library::class(name).unwrap();
            let class = cafebabe::parse_class(&bytes).unwrap();
            let flags = class.access_flags.bits();
            if flags & PUBLIC == 0 {
                continue;
            }
            let is_interface = flags & INTERFACE != 0;
            let implied = if is_interface { PUBLIC | ABSTRACT } else { PUBLIC };
            let supertypes = class.super_class.iter().filter(|_| !is_interface);
            let supertypes = supertypes.chain(&class.interfaces).map(ToString::to_string).collect();
            let declaration = Declaration { supertypes, ..Declaration::new(flags & !implied) };
            listing.entries.insert(name.into(), declaration);
            for field in &class.fields {
                let member = format!("{name}.{}:{}", field.name, field.descriptor);
                listing.add_member(member, field.access_flags.bits(), &field.attributes);
            }
            for method in &class.methods {
                let member = format!("{name}.{}{}", method.name, method.descriptor);
                listing.add_member(member, method.access_flags.bits(), &method.attributes);
            }
        }
        listing
    }

    fn add_member(&mut self, name: String, flags: u16, attributes: &[AttributeInfo]) {
        if flags & (PUBLIC | PROTECTED) == 0 {
            return;
        }
        let mut declaration = Declaration::new(flags);
        for attribute in attributes {
            match &attribute.data {
                AttributeData::ConstantValue(constant) => {
                    declaration.value = match constant {
                        LiteralConstant::Integer(value) => Some(value.to_string()),
                        LiteralConstant::Long(value) => Some(value.to_string()),
                        LiteralConstant::String(value) => Some(format!("{value:?}")),
                        _ => None,
                    };
                }
                AttributeData::Exceptions(classes) => {
                    declaration.throws = classes.iter().map(ToString::to_string).collect();
                }
                AttributeData::Code(code) if !name.contains(".<init>") && is_trivial(code) => {
                    self.trivial.insert(name.clone());
                }
                _ => {}
            }
        }
        self.entries.insert(name, declaration);
    }

    /// A class or a member, perhaps an inherited one, as a program written for `standard` sees it.
    pub fn find(&self, name: &str, standard: &Self) -> Option<Declaration> {
        let Some(declaration) = self.entries.get(name) else {
            let (class, member) = name.split_once('.').filter(|_| !name.contains(".<init>"))?;
            let mut supertypes = self.entries.get(class)?.supertypes.iter();
            return supertypes.find_map(|above| self.find(&format!("{above}.{member}"), standard));
        };
        let supertypes =
            declaration.supertypes.iter().flat_map(|above| match self.find(above, standard) {
                Some(added) if !standard.entries.contains_key(above) => added.supertypes,
                _ => [above.clone()].into(),
            });
        let is_checked = |class: &&String| !standard.inherits(class, "java/lang/RuntimeException");
        let throws = declaration.throws.iter().filter(is_checked).cloned().collect();
        let mut found =
            Declaration { supertypes: supertypes.collect(), throws, ..declaration.clone() };
        // Where no guest can subclass, a method may be final to make its calls direct.
        if name.contains('(') && !standard.has_constructor(class_of(name)) {
            found.modifiers.retain(|&modifier| modifier != "final");
        }
        Some(found)
    }

    fn has_constructor(&self, class: &str) -> bool {
        let prefix = format!("{class}.<init>");
        self.entries
            .range(prefix.clone()..)
            .next()
            .is_some_and(|(name, _)| name.starts_with(&prefix))
    }

    fn inherits(&self, class: &str, from: &str) -> bool {
        let mut supertypes =
            self.entries.get(class).into_iter().flat_map(|found| &found.supertypes);
        class == from || supertypes.any(|above| self.inherits(above, from))
    }
}

impl Declaration {
    fn new(flags: u16) -> Self {
        let modifiers = MODIFIERS.iter().filter(|(_, flag)| flags & flag != 0);
        Self { modifiers: modifiers.map(|(name, _)| *name).collect(), ..Self::default() }
    }
}

/// Whether code does no more than return a constant or throw a new exception.
fn is_trivial(code: &CodeData) -> bool {
    use Opcode::*;
    let code = &code.bytecode.as_ref().unwrap().opcodes;
    let throws = matches!(code.last(), Some((_, Athrow)));
    code.iter().all(|(_, opcode)| match opcode {
        Return | Ireturn | Lreturn | Freturn | Dreturn | Areturn => true,
        AconstNull | IconstM1 | Iconst0 | Iconst1 | Lconst0 | Fconst0 | Dconst0 => true,
        Iconst2 | Iconst3 | Iconst4 | Iconst5 | Bipush(_) | Sipush(_) => true,
        Ldc(_) | LdcW(_) | Ldc2W(_) => true,
        New(_) | Dup | Invokespecial(_) | Athrow => throws,
        _ => false,
    })
}
