//! A machine with the least library that it runs on. It calls `Main.main`, and notes what that
//! reports and throws.

use std::collections::BTreeMap;
use std::time::Duration;

use candybar_jvm::{ClassPath, Host, NativeFn, Ref, Result, Snapshot, Vm};
use proptest::test_runner::{Config, RngSeed};

use crate::assembler::*;

pub const OBJECT: &str = "java/lang/Object";

/// Property tests that try the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// The class `Main`, with this `main`.
pub fn main_class(bytecode: impl FnOnce(&mut Class) -> Vec<u8>) -> Class {
    Class::new("Main", OBJECT).method(STATIC, "main:()V", bytecode).clone()
}

/// A guest's class files, by name.
#[derive(Clone)]
pub struct Guest(pub BTreeMap<String, Vec<u8>>);

impl Guest {
    pub fn of(classes: &[&Class]) -> Self {
        Self(classes.iter().map(|class| (class.name.clone(), class.file())).collect())
    }

    pub fn start(&self) -> Vm {
        let mut vm = Vm::new(Box::new(self.clone())).unwrap();
        vm.spawn(Ref::NULL, "Rig", "start", "()V").unwrap();
        vm
    }

    /// What it reports within some virtual time.
    pub fn run_for(&self, time: Duration) -> Vec<String> {
        let mut log = Log::default();
        self.start().run(&mut log, Duration::ZERO, time);
        log.0
    }

    pub fn run(&self) -> Vec<String> {
        self.run_for(Duration::from_secs(60))
    }

    /// The same, with the machine saved and restored at every chance.
    pub fn run_in_hops(&self) -> Vec<String> {
        let (mut vm, mut log) = (self.start(), Log::default());
        while let Some(now) = vm.next_wake() {
            vm.run(&mut log, now, now + Duration::from_nanos(1));
            let saved = vm.save();
            vm = Vm::restore(Box::new(self.clone()), &decode(&encode(&saved)).unwrap()).unwrap();
            assert_eq!(vm.save(), saved);
        }
        log.0
    }
}

pub fn encode(snapshot: &Snapshot) -> Vec<u8> {
    let mut bytes = Vec::new();
    ciborium::into_writer(snapshot, &mut bytes).unwrap();
    bytes
}

pub fn decode(bytes: &[u8]) -> Option<Snapshot> {
    ciborium::from_reader(bytes).ok()
}

/// What a `main` reports.
pub fn run(bytecode: impl FnOnce(&mut Class) -> Vec<u8>) -> Vec<String> {
    Guest::of(&[&main_class(bytecode)]).run()
}

const NATIVES: [&str; 5] = [
    "report:(I)V",
    "report:(J)V",
    "report:(Ljava/lang/Object;)V",
    "collect:()V",
    "report:(Ljava/lang/String;)V",
];

impl ClassPath for Guest {
    fn library_class(&self, name: &str) -> Option<Vec<u8>> {
        let parent = match name {
            OBJECT => "",
            "Rig"
            | "candybar/Secret"
            | "java/lang/String"
            | "java/lang/Class"
            | "java/lang/Throwable" => OBJECT,
            _ if name.ends_with("Error") || name.ends_with("Exception") => "java/lang/Throwable",
            _ => return None,
        };
        let mut class = Class::new(name, parent);
        match name {
            "java/lang/String" => class.field(0, "value:[C"),
            "java/lang/Class" => class.field(0, "id:I"),
            "java/lang/Throwable" => {
                class.field(0, "message:Ljava/lang/String;").field(0, "trace:[I")
            }
            "Rig" => NATIVES.iter().fold(&mut class, |class, native| {
                class.method(STATIC | NATIVE, native, |_| vec![])
            }),
            _ => &mut class,
        };
        class.method(STATIC, "start:()V", |c| {
            c.handlers.push([0, 3, 4]);
            code![
                INVOKESTATIC,
                c.member("Main.main:()V"),
                RETURN,
                c.report("Ljava/lang/Object;"),
                RETURN
            ]
        });
        Some(class.file())
    }

    fn guest_class(&self, name: &str) -> Option<Vec<u8>> {
        self.0.get(name).cloned()
    }
}

#[derive(Default)]
pub struct Log(pub Vec<String>);

impl Host for Log {
    fn find_native(&self, _: &str, name: &str, descriptor: &str) -> Option<u16> {
        NATIVES
            .iter()
            .position(|native| *native == format!("{name}:{descriptor}"))
            .map(|at| at as u16)
    }

    fn call_native(&mut self, native: u16, vm: &mut Vm) -> Result<()> {
        let mut note = |line: Result<String>| line.map(|line| self.0.push(line));
        let class =
            |vm: &Vm, object| Ok(vm.class_name(vm.class_of(object)?).replace("java/lang/", ""));
        match native {
            0 => (|_: &mut Vm, value: i32| note(Ok(value.to_string()))).call(vm),
            1 => (|_: &mut Vm, value: i64| note(Ok(value.to_string()))).call(vm),
            2 => (|vm: &mut Vm, object: Ref| note(class(vm, object))).call(vm),
            3 => {
                // A collection is granted once enough time has passed since the last.
                vm.charge(Duration::from_secs(1));
                vm.suggest_collection();
                Ok(())
            }
            _ => (|vm: &mut Vm, text: Ref| note(vm.chars(text).map(|chars| format!("{chars:x?}"))))
                .call(vm),
        }
    }

    fn release(&mut self, _: Ref) {}
}
