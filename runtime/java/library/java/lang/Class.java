package java.lang;

import java.io.ByteArrayInputStream;
import java.io.InputStream;

/** A class, an interface or an array type. The virtual machine makes these objects. */
public final class Class {
    private int id;

    private Class() {}

    public static native Class forName(String name) throws ClassNotFoundException;

    public Object newInstance() throws InstantiationException, IllegalAccessException {
        Object instance = allocate();
        construct(instance);
        return instance;
    }

    public boolean isInstance(Object object) {
        return object != null && isAssignableFrom(object.getClass());
    }

    public native boolean isAssignableFrom(Class other);

    public native boolean isInterface();

    public boolean isArray() {
        return getName().charAt(0) == '[';
    }

    public native String getName();

    public InputStream getResourceAsStream(String name) {
        byte[] bytes = getResource(name);
        return bytes == null ? null : new ByteArrayInputStream(bytes);
    }

    public String toString() {
        return (isInterface() ? "interface " : "class ") + getName();
    }

    private native Object allocate() throws InstantiationException, IllegalAccessException;

    private static native void construct(Object instance);

    private native byte[] getResource(String name);
}
