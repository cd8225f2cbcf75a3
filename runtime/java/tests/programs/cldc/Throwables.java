package cldc;

import java.io.*;
import java.util.*;
import support.Show;

/** Every exception class: its text, and where it stands in the hierarchy. */
public class Throwables {
    public static void main(String[] args) throws Exception {
        Throwable[] all = {
            new Throwable("m"), new Exception("m"), new Error("m"), new RuntimeException("m"),
            new ArithmeticException("m"), new ArrayIndexOutOfBoundsException("m"), new ArrayStoreException("m"),
            new ClassCastException("m"), new ClassNotFoundException("m"), new IllegalAccessException("m"),
            new IllegalArgumentException("m"), new IllegalMonitorStateException("m"), new IllegalStateException("m"),
            new IllegalThreadStateException("m"), new IndexOutOfBoundsException("m"), new InstantiationException("m"),
            new InterruptedException("m"), new NegativeArraySizeException("m"), new NullPointerException("m"),
            new NumberFormatException("m"), new SecurityException("m"), new StringIndexOutOfBoundsException("m"),
            new UnsupportedOperationException("m"), new OutOfMemoryError("m"), new StackOverflowError("m"),
            new LinkageError("m"), new NoClassDefFoundError("m"), new ClassFormatError("m"), new VerifyError("m"),
            new UnsupportedClassVersionError("m"), new ClassCircularityError("m"), new UnsatisfiedLinkError("m"),
            new ExceptionInInitializerError("m"), new IncompatibleClassChangeError("m"), new NoSuchFieldError("m"),
            new NoSuchMethodError("m"), new AbstractMethodError("m"), new IllegalAccessError("m"),
            new InstantiationError("m"), new IOException("m"), new EOFException("m"), new InterruptedIOException("m"),
            new UTFDataFormatException("m"), new UnsupportedEncodingException("m"), new NoSuchElementException("m"),
            new EmptyStackException(), new ArrayIndexOutOfBoundsException(3), new StringIndexOutOfBoundsException(4),
        };
        for (int i = 0; i < all.length; i++) {
            StringBuffer kinds = new StringBuffer();
            for (int j = 0; j < all.length; j++) {
                kinds.append(all[j].getClass().isInstance(all[i]) ? 'x' : '.');
            }
            Show.line(kinds + " " + (all[i] instanceof VirtualMachineError) + " " + all[i]);
            Show.line(all[i].getClass().newInstance());
        }
        Show.line(new Exception("hidden") {
            public String getMessage() {
                return "overridden";
            }
        });
    }
}
