//! Random Java programs from a seed. They mix arithmetic of every type with branches, loops, arrays,
//! calls, allocation and exceptions, and print a running hash of all that they compute.

use candybar_midp::Random;

use crate::jdk::Source;

const METHODS: i32 = 12;

/// Each type, with its variables: locals, fields, statics, and elements at an index.
const TYPES: [(&str, &[&str]); 7] = [
    ("int", &["i", "j", "o.i", "si", "ints[#]", "grid[# & 3][#]"]),
    ("long", &["l", "o.l", "sl", "longs[#]"]),
    ("float", &["f", "o.f", "floats[#]"]),
    ("double", &["d", "sd", "doubles[#]"]),
    ("byte", &["b", "o.b", "bytes[#]"]),
    ("short", &["s", "shorts[#]"]),
    ("char", &["c", "chars[#]"]),
];
const INT: usize = 0;
const LONG: usize = 1;

const INTS: &[&str] = &[
    "0",
    "1",
    "-1",
    "2",
    "3",
    "7",
    "8",
    "31",
    "32",
    "-128",
    "255",
    "32767",
    "-32769",
    "65536",
    "0x7fffffff",
    "0x80000000",
];
const LONGS: &[&str] = &[
    "0L",
    "1L",
    "-1L",
    "64L",
    "0xffffffffL",
    "0x123456789abL",
    "Long.MAX_VALUE",
    "Long.MIN_VALUE",
];
const REALS: &[&str] =
    &["0", "-0.0", "1", "0.1", "-2.5", "3e9", "-1e19", "1e-40", "1e300", "0 / 0.0", "-1 / 0.0"];
const CAUGHT: &[&str] = &[
    "ArithmeticException",
    "IndexOutOfBoundsException",
    "NullPointerException",
    "ClassCastException",
    "RuntimeException",
];

pub fn program(seed: u64) -> Source {
    let mut writer =
        Writer { random: Random::new(seed.wrapping_mul(0x9E37_79B9)), method: 0, names: 0 };
    let methods: String = (0..METHODS).map(|method| writer.method(method)).collect();
    let calls: String = (0..METHODS)
        .map(|method| format!("case {method}: mix(me.m{method}(round, hash, me)); break;"))
        .collect();
    let arrays: String =
        TYPES.iter().map(|(name, _)| format!("static {name}[] {name}s = new {name}[8];")).collect();
    let text = format!(
        "package generated;
        public class Seed{seed} {{
            static class Node extends Seed{seed} {{ int i() {{ return ~super.i(); }} }}
            static long hash, sl; static int si; static double sd; static int[][] grid = new int[4][8];
            {arrays}
            int i; long l; float f; byte b; Object next;
            int i() {{ return i++; }}
            static void mix(long value) {{ hash = (hash ^ value) * 0x100000001b3L + (hash >>> 40); }}
            static void mix(double value) {{ mix(Double.doubleToLongBits(value)); }}
            static Seed{seed} make(int kind, Object next) {{
                Seed{seed} made = (kind & 1) == 0 ? new Node() : new Seed{seed}();
                made.next = (kind & 6) == 0 ? new long[kind & 4095] : next;
                return made;
            }}
            {methods}
            public static void main(String[] args) {{
                Seed{seed} me = new Node();
                for (int round = 0; round < {METHODS} * 40; round++) {{
                    try {{ switch (round % {METHODS}) {{ {calls} }} }}
                    catch (RuntimeException e) {{ mix(e.getClass().getName().hashCode()); }}
                    if (round % 16 == 0) System.out.println(hash);
                }}
            }}
        }}"
    );
    Source {
        class: format!("generated/Seed{seed}"),
        text: text.replace("Me ", &format!("Seed{seed} ")),
    }
}

struct Writer {
    random: Random,
    /// The method in hand. It calls only earlier ones, so every program ends.
    method: i32,
    names: u32,
}

impl Writer {
    fn below(&mut self, bound: usize) -> usize {
        self.random.below(bound as i32) as usize
    }

    fn pick(&mut self, choices: &[&'static str]) -> &'static str {
        choices[self.below(choices.len())]
    }

    fn name(&mut self) -> String {
        self.names += 1;
        format!("v{}", self.names)
    }

    fn method(&mut self, method: i32) -> String {
        self.method = method;
        let modifier = self.pick(&["", "static", "synchronized", "private", "final"]);
        let body: String = (0..6).map(|_| self.guarded(3)).collect();
        format!(
            "{modifier} long m{method}(int i, long l, Me o) {{
                int j = i * 7; float f = i; double d = l; byte b = (byte) l; short s = (short) j; char c = 'c';
                {body} mix(i + j + b + s + c); mix(f); mix(d); return l;
            }}\n"
        )
    }

    fn block(&mut self, depth: u32) -> String {
        let statements: String =
            (0..=self.below(3)).map(|_| self.statement(depth.saturating_sub(1))).collect();
        format!("{{\n{statements}}}")
    }

    fn guarded(&mut self, depth: u32) -> String {
        let (body, caught, name) = (self.block(depth), self.pick(CAUGHT), self.name());
        let last =
            if self.below(3) == 0 { format!("finally {}", self.block(0)) } else { String::new() };
        format!("try {body} catch ({caught} {name}) {} {last}\n", self.block(0))
    }

    fn statement(&mut self, depth: u32) -> String {
        let (kind, name) = (self.below(TYPES.len()), self.name());
        match self.below(if depth == 0 { 8 } else { 15 }) {
            0..=3 => format!("{};\n", self.assignment(kind, 3)),
            4..=5 => format!("mix({});\n", self.value(kind, 4)),
            6 => format!("o = make({}, o);\n", self.value(INT, 1)),
            7 => match self.below(8) {
                0 => format!("if ({}) return {};\n", self.test(1), self.value(LONG, 1)),
                1 => format!("if ({}) throw new IllegalArgumentException();\n", self.test(1)),
                2 => format!("if ({}) o = (Me ) o.next;\n", self.test(1)),
                _ if self.method == 0 => "mix(o.i());\n".into(),
                _ => format!(
                    "mix(o.m{}({}, {}, o));\n",
                    self.below(self.method as usize),
                    self.value(INT, 2),
                    self.value(LONG, 1)
                ),
            },
            8..=9 => {
                format!("if ({}) {} else {}\n", self.test(2), self.block(depth), self.block(depth))
            }
            10 => {
                let (leave, test, body) =
                    (self.pick(&["break", "continue"]), self.test(1), self.block(depth));
                format!(
                    "for (int {name} = 0; {name} < 3; {name}++) {{ j += {name}; if ({test}) {leave}; {body} }}\n"
                )
            }
            11 => {
                let step = [1, 1000][self.below(2)];
                let mut case = |n| {
                    format!(
                        "case {}: {} {}",
                        n * step,
                        self.block(depth - 1),
                        self.pick(&["break;", ""])
                    )
                };
                let cases: String = (-2..3).map(&mut case).collect();
                format!(
                    "switch ({} % 4 * {step}) {{ {cases} default: j++; }}\n",
                    self.value(INT, 1)
                )
            }
            12 => format!("synchronized (o) {}\n", self.block(depth)),
            _ => self.guarded(depth),
        }
    }

    fn variable(&mut self, kind: usize, depth: u32) -> String {
        let variable = self.pick(TYPES[kind].1);
        let index = match self.below(40) {
            _ if !variable.contains('#') => return variable.into(),
            0 => self.value(INT, 0),
            1..=10 => self.below(8).to_string(),
            _ => format!(
                "({} & 7)",
                if depth == 0 { "j++".into() } else { self.value(INT, depth - 1) }
            ),
        };
        variable.replace('#', &index)
    }

    fn assignment(&mut self, kind: usize, depth: u32) -> String {
        let variable = self.variable(kind, depth / 2);
        match self.below(6) {
            0 => format!("{variable}{}", self.pick(&["++", "--"])),
            1..=2 => format!("{variable} = {}", self.value(kind, depth)),
            _ => format!("{variable} {}= {}", self.operator(kind), self.value(kind, depth)),
        }
    }

    fn operator(&mut self, kind: usize) -> &'static str {
        let all = ["+", "-", "*", "+", "-", "*", "/", "%", "&", "|", "^", "<<", ">>", ">>>"];
        self.pick(if matches!(TYPES[kind].0, "float" | "double") { &all[..8] } else { &all })
    }

    fn value(&mut self, kind: usize, depth: u32) -> String {
        let (name, less, other) = (TYPES[kind].0, depth.saturating_sub(1), self.below(TYPES.len()));
        let value = match self.below(if depth == 0 { 3 } else { 12 }) {
            0 if matches!(name, "float" | "double") => self.pick(REALS).into(),
            0 => self.pick(if kind == LONG { LONGS } else { INTS }).into(),
            1..=2 => self.variable(kind, less),
            3..=7 => format!(
                "{} {} {}",
                self.value(kind, less),
                self.operator(kind),
                self.value(kind, less)
            ),
            8 => format!("-{}", self.value(kind, less)),
            9 => self.value(other, less),
            10 => self.assignment(kind, less),
            _ => format!(
                "{} ? {} : {}",
                self.test(less),
                self.value(kind, less),
                self.value(kind, less)
            ),
        };
        format!("(({name}) ({value}))")
    }

    fn test(&mut self, depth: u32) -> String {
        let (kind, less) = (self.below(TYPES.len()), depth.saturating_sub(1));
        match self.below(if depth == 0 { 5 } else { 7 }) {
            0 => self
                .pick(&[
                    "o instanceof Node",
                    "o.next == null",
                    "o.next != o",
                    "o.next instanceof long[]",
                ])
                .into(),
            1..=4 => format!(
                "{} {} {}",
                self.value(kind, less),
                self.pick(&["<", "<=", "==", "!=", ">=", ">"]),
                self.value(kind, less)
            ),
            _ => format!(
                "!({}) {} ({})",
                self.test(less),
                self.pick(&["&&", "||", "^"]),
                self.test(less)
            ),
        }
    }
}
