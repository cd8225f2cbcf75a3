package javax.microedition.m3g;

/** It is here for the compiler, and is left out of the jar. */
public class World {}
