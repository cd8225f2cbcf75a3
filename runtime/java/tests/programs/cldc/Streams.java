package cldc;

import java.io.*;
import support.Cases;
import support.Show;

/** Byte streams, data streams and PrintStream. */
public class Streams extends Cases {
    /** Has only the one method that a stream must have. */
    static class Trickle extends InputStream {
        private final InputStream source;

        Trickle(byte[] bytes) {
            source = new ByteArrayInputStream(bytes);
        }

        public int read() throws IOException {
            return source.read();
        }
    }

    static class Broken extends OutputStream {
        public void write(int value) throws IOException {
            throw new IOException();
        }
    }

    public static void main(String[] args) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream(0);
        DataOutputStream out = new DataOutputStream(bytes);
        out.writeBoolean(true);
        out.writeByte(-2);
        out.write(0x1fd);
        out.writeShort(-4);
        out.writeChar('蛇');
        out.writeChars("é");
        out.writeInt(-5);
        out.writeLong(0x81828384f5f6f7f8L);
        out.writeFloat(1.5f);
        out.writeDouble(-1e-300);
        out.writeUTF("a\0é蛇\ud83d");
        out.write(new byte[] {1, 2, 3, 4, 5});
        out.close();
        byte[] data = bytes.toByteArray();
        Show.line(bytes.size() + " " + Show.hex(data));
        readBack(new ByteArrayInputStream(data));
        readBack(new Trickle(data));
        System.out.println(new DataInputStream(new ByteArrayInputStream(data) {
            public int read() {
                return 7;
            }
        }).readByte());

        bytes.reset();
        print(new PrintStream(bytes));
        Show.line(bytes);
        print(System.out);
        new Streams().show();
    }

    private static void readBack(InputStream source) {
        DataInputStream in = new DataInputStream(source);
        try {
            Show.line(in.readBoolean() + " " + in.readByte() + " " + in.readUnsignedByte() + " " + in.readShort() + " "
                    + in.readChar() + " " + in.readUnsignedShort());
            Show.line(in.readInt() + " " + in.readLong() + " " + in.readFloat() + " " + in.readDouble());
            Show.line(Show.units(in.readUTF()) + in.skipBytes(2) + " " + in.available() + " " + in.markSupported());
            in.readInt();
        } catch (IOException e) {
            Show.line(Show.kind(e));
        }
    }

    private static void print(PrintStream out) {
        out.print(true);
        out.print('é');
        out.print(1);
        out.print(2L);
        out.print(3f);
        out.print(4d);
        out.print(new char[] {'c'});
        out.print((String) null);
        out.print((Object) null);
        out.write('w');
        out.write(new byte[] {'x', 'y', 'z'}, 1, 1);
        out.println();
        out.println(false);
        out.println('c');
        out.println(5);
        out.println(6L);
        out.println(7f);
        out.println(8d);
        out.println(new char[] {'d'});
        out.println("two\nlines");
        out.println(new Integer(9));
        Show.line("" + out.checkError());
    }

    private static String readUTF(int a, int b) throws IOException {
        byte[] bytes = {0, 2, (byte) a, (byte) b};
        return DataInputStream.readUTF(new DataInputStream(new ByteArrayInputStream(bytes)));
    }

    private final byte[] five = {1, 2, 3, 4, 5};
    private final byte[] room = new byte[4];
    private final ByteArrayInputStream part = new ByteArrayInputStream(five, 1, 99);
    private final InputStream trickle = new Trickle(five);
    private final PrintStream broken = new PrintStream(new Broken());

    protected Object run(int number) throws Throwable {
        switch (number) {
            case 0: return part.available() + " " + part.read() + " " + part.skip(-1) + " " + part.skip(1);
            case 1: part.reset(); return part.read(room, 1, 2) + Show.hex(room);
            case 2:
                part.mark(0);
                return part.read(room) + " " + part.read(room) + " " + part.read() + " " + part.skip(9);
            case 3: part.reset(); part.close(); return "" + part.read();
            case 4: return "" + part.read(null, 0, 1);
            case 5: return trickle.read(room, 0, 0) + " " + trickle.skip(2) + " " + trickle.available();
            case 6: return trickle.read(room) + Show.hex(room) + " " + trickle.read(room);
            case 7: trickle.mark(1); trickle.reset(); return null;
            case 8: new DataInputStream(new Trickle(five)).readFully(room); return Show.hex(room);
            case 9: new DataInputStream(new Trickle(room)).readFully(five); return null;
            case 10: return Show.units(readUTF(0xc0, 0x80));
            case 11: return readUTF(0xc3, 'a');
            case 12: return readUTF('a', 0xe8);
            case 13: return readUTF(0x80, 0x80);
            case 14: new DataOutputStream(new Broken()).writeUTF(new String(new char[32768])); return null;
            case 15: new Broken().write(room); return null;
            case 16: return new ByteArrayOutputStream(-1);
            case 17: broken.flush(); return "" + broken.checkError();
            case 18: broken.print("x"); broken.close(); return "" + broken.checkError();
            default: return END;
        }
    }
}
