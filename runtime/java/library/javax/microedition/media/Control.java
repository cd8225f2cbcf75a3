package javax.microedition.media;

/** One aspect of a player that can be adjusted. */
public interface Control {}
