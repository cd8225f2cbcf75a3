/** Runs the checks that its mode names on a thread, and says so if they all hold. */
public abstract class Checks extends Case {
    abstract void check(String mode) throws Exception;

    void begin() { new Thread(this).start(); }

    void work() throws Exception {
        check(getAppProperty("Mode"));
        say("checked");
    }

    static void same(Object expected, Object actual) {
        if (expected != actual) throw new Error(actual + " is not " + expected);
    }
}
