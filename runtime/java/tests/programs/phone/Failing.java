package phone;

/** What goes to standard error, and what becomes of long and unfinished lines. */
public class Failing extends Thread {
    public static void main(String[] args) throws Exception {
        System.err.print("to standard ");
        System.out.println("to standard output\r");
        System.err.println("error");
        Thread thread = new Failing();
        thread.start();
        thread.join();
        System.out.println(new String(new char[40000]).replace('\0', 'x'));
        System.out.print("unfinished");
    }

    public void run() {
        throw new IllegalStateException("on purpose");
    }
}
