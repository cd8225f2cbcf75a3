//! Class files from bytecode that is written out as numbers.

pub const PUBLIC: u16 = 0x1;
pub const STATIC: u16 = 0x9;
pub const SYNCHRONIZED: u16 = 0x20;
pub const NATIVE: u16 = 0x100;
pub const INTERFACE: u16 = 0x601;

pub const ACONST_NULL: u8 = 1;
pub const ICONST_0: u8 = 3;
pub const ICONST_1: u8 = 4;
pub const BIPUSH: u8 = 16;
pub const SIPUSH: u8 = 17;
pub const LDC_W: u8 = 19;
pub const LDC2_W: u8 = 20;
pub const ILOAD: u8 = 21;
pub const LLOAD: u8 = 22;
pub const ALOAD: u8 = 25;
pub const IALOAD: u8 = 46;
pub const ISTORE: u8 = 54;
pub const LSTORE: u8 = 55;
pub const ASTORE: u8 = 58;
pub const IASTORE: u8 = 79;
pub const POP: u8 = 87;
pub const DUP: u8 = 89;
pub const SWAP: u8 = 95;
pub const IADD: u8 = 96;
pub const ISUB: u8 = 100;
pub const LSUB: u8 = 101;
pub const ISHL: u8 = 120;
pub const IINC: u8 = 132;
pub const I2L: u8 = 133;
pub const L2I: u8 = 136;
pub const IFEQ: u8 = 153;
pub const IFNE: u8 = 154;
pub const GOTO: u8 = 167;
pub const JSR: u8 = 168;
pub const RET: u8 = 169;
pub const IRETURN: u8 = 172;
pub const RETURN: u8 = 177;
pub const GETSTATIC: u8 = 178;
pub const PUTSTATIC: u8 = 179;
pub const GETFIELD: u8 = 180;
pub const PUTFIELD: u8 = 181;
pub const INVOKEVIRTUAL: u8 = 182;
pub const INVOKESPECIAL: u8 = 183;
pub const INVOKESTATIC: u8 = 184;
pub const NEW: u8 = 187;
pub const NEW_INTS: [u8; 2] = [188, 10];
pub const ARRAYLENGTH: u8 = 190;
pub const ATHROW: u8 = 191;
pub const INSTANCEOF: u8 = 193;
pub const MONITORENTER: u8 = 194;
pub const MONITOREXIT: u8 = 195;
pub const WIDE: u8 = 196;
pub const MULTIANEWARRAY: u8 = 197;
pub const GOTO_W: u8 = 200;
pub const JSR_W: u8 = 201;

/// Joins single bytes and lists of them.
macro_rules! code {
    ($($part:expr),* $(,)?) => { [$($crate::assembler::Bytes::bytes($part)),*].concat() };
}
pub(crate) use code;

pub trait Bytes {
    fn bytes(self) -> Vec<u8>;
}

impl Bytes for u8 {
    fn bytes(self) -> Vec<u8> {
        vec![self]
    }
}

impl Bytes for Vec<u8> {
    fn bytes(self) -> Vec<u8> {
        self
    }
}

impl<const N: usize> Bytes for [u8; N] {
    fn bytes(self) -> Vec<u8> {
        self.to_vec()
    }
}

/// An instruction with an operand of 16 bits.
pub fn with(opcode: u8, operand: i32) -> Vec<u8> {
    code![opcode, short(operand as usize)]
}

fn short(number: usize) -> [u8; 2] {
    (number as u16).to_be_bytes()
}

fn list(items: &[Vec<u8>]) -> Vec<u8> {
    code![short(items.len()), items.concat()]
}

#[derive(Clone, Default)]
pub struct Class {
    pub name: String,
    pub access: u16,
    pub version: u16,
    pub max_locals: usize,
    /// For the next method: start, end and target of handlers that catch anything.
    pub handlers: Vec<[usize; 3]>,
    constants: Vec<Vec<u8>>,
    supertypes: Vec<u8>,
    interfaces: Vec<Vec<u8>>,
    fields: Vec<Vec<u8>>,
    methods: Vec<Vec<u8>>,
}

impl Class {
    pub fn new(name: &str, parent: &str) -> Self {
        let mut class = Self {
            name: name.into(),
            access: PUBLIC,
            version: 45,
            max_locals: 16,
            ..Self::default()
        };
        let parent = if parent.is_empty() { [0, 0] } else { class.class(parent) };
        class.supertypes = code![class.class(name), parent];
        class
    }

    fn constant(&mut self, bytes: Vec<u8>) -> [u8; 2] {
        let known = self.constants.iter().position(|known| *known == bytes);
        short(known.unwrap_or_else(|| (self.constants.len(), self.constants.push(bytes)).0) + 1)
    }

    fn text(&mut self, text: &[u8]) -> [u8; 2] {
        self.constant(code![1, short(text.len()), text.to_vec()])
    }

    pub fn class(&mut self, name: &str) -> [u8; 2] {
        let name = self.text(name.as_bytes());
        self.constant(code![7, name])
    }

    pub fn string(&mut self, text: &[u8]) -> [u8; 2] {
        let text = self.text(text);
        self.constant(code![8, text])
    }

    pub fn long(&mut self, value: i64) -> [u8; 2] {
        let index = short(self.constants.len() + 1);
        self.constants.extend([code![5, value.to_be_bytes()], Vec::new()]);
        index
    }

    /// The constant for a member that is written `Class.name:descriptor`.
    pub fn member(&mut self, member: &str) -> [u8; 2] {
        let (class, rest) = member.split_once('.').unwrap();
        let name_and_type = code![12, self.name_and_type(rest)];
        let bytes = code![10, self.class(class), self.constant(name_and_type)];
        self.constant(bytes)
    }

    fn name_and_type(&mut self, member: &str) -> Vec<u8> {
        let (name, descriptor) = member.split_once(':').unwrap();
        code![self.text(name.as_bytes()), self.text(descriptor.as_bytes())]
    }

    /// Calls the rig's native that notes a value of the type with this descriptor.
    pub fn report(&mut self, descriptor: &str) -> Vec<u8> {
        code![INVOKESTATIC, self.member(&format!("Rig.report:({descriptor})V"))]
    }

    pub fn implement(&mut self, interface: &str) -> &mut Self {
        let interface = self.class(interface);
        self.interfaces.push(interface.to_vec());
        self
    }

    pub fn field(&mut self, access: u16, field: &str) -> &mut Self {
        let field = code![access.to_be_bytes(), self.name_and_type(field), list(&[])];
        self.fields.push(field);
        self
    }

    /// Adds a method, which has no body if `bytecode` gives nothing.
    pub fn method(
        &mut self,
        access: u16,
        method: &str,
        bytecode: impl FnOnce(&mut Self) -> Vec<u8>,
    ) -> &mut Self {
        let bytecode = bytecode(self);
        let handlers =
            self.handlers.drain(..).map(|handler| code![handler.map(short).concat(), [0, 0]]);
        let handlers = list(&handlers.collect::<Vec<_>>());
        let sized = |bytes: &[u8]| code![(bytes.len() as u32).to_be_bytes(), bytes.to_vec()];
        let body = code![short(64), short(self.max_locals), sized(&bytecode), handlers, list(&[])];
        let attributes =
            Vec::from_iter((!bytecode.is_empty()).then(|| code![self.text(b"Code"), sized(&body)]));
        let method = code![access.to_be_bytes(), self.name_and_type(method), list(&attributes)];
        self.methods.push(method);
        self
    }

    pub fn file(&self) -> Vec<u8> {
        code![
            [0xCA, 0xFE, 0xBA, 0xBE, 0, 3],
            self.version.to_be_bytes(),
            short(self.constants.len() + 1),
            self.constants.concat(),
            self.access.to_be_bytes(),
            self.supertypes.clone(),
            list(&self.interfaces),
            list(&self.fields),
            list(&self.methods),
            list(&[]),
        ]
    }
}
