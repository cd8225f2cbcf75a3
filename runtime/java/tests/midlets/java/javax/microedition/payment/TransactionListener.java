package javax.microedition.payment;

/** It is here for the compiler, and is left out of the jar. */
public interface TransactionListener {}
