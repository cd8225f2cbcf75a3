//! The types in field and method descriptors.

use crate::{Result, Throw, Type};

/// What a method takes and returns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Signature {
    /// Its arguments, in order.
    pub arguments: Vec<Type>,
    /// Its result, unless it is void.
    pub result: Option<Type>,
}

impl Signature {
    /// Reads a descriptor such as `(I[B)V`. Unless the method is static, `this` comes first.
    pub fn parse(descriptor: &str, is_static: bool) -> Result<Self> {
        let parse = || {
            let mut rest = descriptor.strip_prefix('(')?;
            let mut arguments = Vec::from_iter((!is_static).then_some(Type::Ref));
            while !rest.starts_with(')') {
                arguments.push(take_type(&mut rest)?);
            }
            let result = if rest == ")V" { None } else { Some(field_type(&rest[1..]).ok()?) };
            Some(Self { arguments, result })
        };
        parse().ok_or_else(|| malformed(descriptor))
    }
}

pub fn field_type(descriptor: &str) -> Result<Type> {
    let mut rest = descriptor;
    take_type(&mut rest).filter(|_| rest.is_empty()).ok_or_else(|| malformed(descriptor))
}

fn take_type(rest: &mut &str) -> Option<Type> {
    let whole = Type::of_letter(rest.bytes().next()?);
    let element = rest.trim_start_matches('[');
    *rest = match Type::of_letter(element.bytes().next()?)? {
        Type::Ref => element.split_once(';')?.1,
        Type::Word | Type::Wide => &element[1..],
    };
    whole
}

fn malformed(descriptor: &str) -> Throw {
    Throw::bad_format(format_args!("{descriptor:?} is not a descriptor"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_descriptor_gives_its_types_or_is_refused() {
        let signature = Signature::parse("(J[[DLa);Z)[I", false).unwrap();
        assert_eq!(signature.arguments, [Type::Ref, Type::Wide, Type::Ref, Type::Ref, Type::Word]);
        assert_eq!(signature.result, Some(Type::Ref));
        for bad in ["", "(", "()", "(V)V", "(La)V", "()II", "([)V", "(é)V", "I"] {
            assert!(Signature::parse(bad, true).is_err(), "{bad}");
        }
    }
}
