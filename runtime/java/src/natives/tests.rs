//! Matches the library's `native` methods to the functions in the tables.

use std::collections::BTreeMap;

use candybar_jvm::{ClassFile, Signature};

use super::ALL;
use crate::library;

const STATIC: u16 = 0x8;
const NATIVE: u16 = 0x100;

#[test]
fn each_native_method_has_one_function_of_its_types_and_no_function_is_spare() {
    let mut declared = BTreeMap::new();
    for class in library::class_names() {
        let file = ClassFile::parse(&library::class(class).unwrap()).unwrap();
        for method in file.methods().filter(|method| method.access & NATIVE != 0) {
            let signature = Signature::parse(method.descriptor, method.access & STATIC != 0);
            let name = format!("{class}.{}{}", method.name, method.descriptor);
            declared.insert(name, signature.unwrap());
        }
    }
    let mut faults = Vec::new();
    for native in ALL.iter() {
        let (name, found) = (format!("{}.{}", native.class, native.method), (native.signature)());
        match declared.remove(&name) {
            Some(wanted) if wanted == found => {}
            Some(wanted) => faults.push(format!("{name} needs {wanted:?}, and has {found:?}")),
            None => faults.push(format!("{name} is not native, or is in the tables twice")),
        }
    }
    faults.extend(declared.keys().map(|name| format!("{name} has no function")));
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
