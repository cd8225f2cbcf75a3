package javax.microedition.pki;

import java.io.IOException;

/** A certificate was not accepted. */
public class CertificateException extends IOException {
    public static final byte BAD_EXTENSIONS = 1;
    public static final byte CERTIFICATE_CHAIN_TOO_LONG = 2;
    public static final byte EXPIRED = 3;
    public static final byte UNAUTHORIZED_INTERMEDIATE_CA = 4;
    public static final byte MISSING_SIGNATURE = 5;
    public static final byte NOT_YET_VALID = 6;
    public static final byte SITENAME_MISMATCH = 7;
    public static final byte UNRECOGNIZED_ISSUER = 8;
    public static final byte UNSUPPORTED_SIGALG = 9;
    public static final byte INAPPROPRIATE_KEY_USAGE = 10;
    public static final byte BROKEN_CHAIN = 11;
    public static final byte ROOT_CA_EXPIRED = 12;
    public static final byte UNSUPPORTED_PUBLIC_KEY_TYPE = 13;
    public static final byte VERIFICATION_FAILED = 14;

    /** In the order of the reasons. */
    private static final String[] FAULTS = {
        "has an extension that is not understood",
        "ends too long a chain",
        "has expired",
        "comes from an issuer that may not issue",
        "is unsigned",
        "is not valid yet",
        "is for another site",
        "comes from an unknown issuer",
        "is signed by an unsupported algorithm",
        "is not meant for this use",
        "is part of a broken chain",
        "has a root that has expired",
        "has an unsupported kind of key",
        "has a wrong signature",
    };

    private final Certificate certificate;
    private final byte reason;

    public CertificateException(Certificate certificate, byte status) {
        this(describe(status), certificate, status);
    }

    public CertificateException(String message, Certificate certificate, byte status) {
        super(message);
        this.certificate = certificate;
        reason = status;
    }

    public Certificate getCertificate() {
        return certificate;
    }

    public byte getReason() {
        return reason;
    }

    private static String describe(byte status) {
        boolean isKnown = status >= BAD_EXTENSIONS && status <= VERIFICATION_FAILED;
        return "the certificate " + (isKnown ? FAULTS[status - BAD_EXTENSIONS] : "was refused");
    }
}
