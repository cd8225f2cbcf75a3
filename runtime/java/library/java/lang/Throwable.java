package java.lang;

/** What can be thrown: a message, and the calls that were under way when it was made. */
public class Throwable {
    // The virtual machine sets both when it throws, and runs no constructor.
    private String message;
    private int[] trace;

    public Throwable() {
        fillInStackTrace();
    }

    public Throwable(String message) {
        this.message = message;
        fillInStackTrace();
    }

    public String getMessage() {
        return message;
    }

    public String toString() {
        String name = getClass().getName();
        String detail = getMessage();
        return detail == null ? name : name + ": " + detail;
    }

    public void printStackTrace() {
        StringBuffer text = new StringBuffer().append(this);
        String[] calls = getStackTrace();
        for (int i = 0; i < calls.length; i++) {
            text.append("\n\tat ").append(calls[i]);
        }
        System.err.println(text);
    }

    private native void fillInStackTrace();

    private native String[] getStackTrace();
}
