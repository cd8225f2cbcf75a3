package java.lang;

/** Nothing uses this, but javac compiles no class without it. */
interface Deprecated {}
