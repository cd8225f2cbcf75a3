package javax.microedition.io;

import javax.microedition.pki.Certificate;

/** What the two ends of a TLS connection agreed on. */
public interface SecurityInfo {
    Certificate getServerCertificate();

    String getProtocolVersion();

    String getProtocolName();

    String getCipherSuite();
}
