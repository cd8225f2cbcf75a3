/** A MIDlet with an interface that the phone lacks. */
public class Heir extends Case implements javax.microedition.payment.TransactionListener {
    void begin() {
        try {
            Class.forName("Heir");
        } catch (ClassNotFoundException absent) {
            say(absent.getMessage());
        }
    }
}
