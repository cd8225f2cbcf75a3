import javax.microedition.io.*;
import javax.microedition.pki.CertificateException;

/** A phone with no signal. */
public class Signal extends Checks {
    void check(String name) throws Exception {
        switch (name) {
            case "connector": connector(); break;
            case "push": push(); break;
            case "certificates": certificates(); break;
            default: throw new Error(name);
        }
    }

    void connector() throws Exception {
        for (String url : new String[] {"http://example.invalid/", "file:///game.jar", "sms://555", "comm:0"}) {
            try { Connector.open(url); missed(); } catch (ConnectionNotFoundException e) {}
            try { Connector.open(url, Connector.READ, true); missed(); } catch (ConnectionNotFoundException e) {}
            try { Connector.openDataInputStream(url); missed(); } catch (ConnectionNotFoundException e) {}
            try { Connector.openOutputStream(url); missed(); } catch (ConnectionNotFoundException e) {}
            try { Connector.open(url, 9); missed(); } catch (IllegalArgumentException e) {}
        }
        try { Connector.open(null); missed(); } catch (IllegalArgumentException e) {}
        try { Connector.open("no scheme"); missed(); } catch (IllegalArgumentException e) {}
    }

    void push() throws Exception {
        try { PushRegistry.registerAlarm("Signal", 1); missed(); } catch (ConnectionNotFoundException e) {}
        try { PushRegistry.registerAlarm("java.lang.String", 1); missed(); } catch (ClassNotFoundException e) {}
        try { PushRegistry.registerConnection("sms://:1", "Signal", "*"); missed(); } catch (ConnectionNotFoundException e) {}
        try { PushRegistry.registerConnection("sms://:1", null, "*"); missed(); } catch (ClassNotFoundException e) {}
        try { PushRegistry.registerConnection("sms://:1", "Signal", null); missed(); } catch (IllegalArgumentException e) {}
        same(0, PushRegistry.listConnections(false).length);
        check(PushRegistry.getMIDlet("sms://:1") == null);
        check(!PushRegistry.unregisterConnection("sms://:1"));
    }

    void certificates() {
        CertificateException expired = new CertificateException(null, CertificateException.EXPIRED);
        same(CertificateException.EXPIRED, expired.getReason());
        same("the certificate has expired", expired.getMessage());
        same("the certificate was refused", new CertificateException(null, (byte) 99).getMessage());
    }
}
