/** A MIDlet that can't even be loaded, since the phone lacks its interface. */
public class Heir extends Case implements javax.microedition.payment.TransactionListener {
    void begin() {}
}
