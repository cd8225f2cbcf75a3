package java.util;

/** Java's 48-bit linear congruential generator. Every number is drawn through {@link #next}. */
public class Random {
    private static final long MULTIPLIER = 0x5DEECE66DL;
    private static final long MASK = (1L << 48) - 1;

    private long state;

    public Random() {
        this(nextSeed());
    }

    public Random(long seed) {
        setSeed(seed);
    }

    public void setSeed(long seed) {
        state = (seed ^ MULTIPLIER) & MASK;
    }

    protected int next(int bits) {
        state = state * MULTIPLIER + 11 & MASK;
        return (int) (state >>> 48 - bits);
    }

    public int nextInt() {
        return next(32);
    }

    public int nextInt(int bound) {
        if (bound <= 0) {
            throw new IllegalArgumentException("bound must be positive");
        }
        if ((bound & bound - 1) == 0) {
            return (int) ((long) bound * next(31) >> 31);
        }
        while (true) {
            int drawn = next(31);
            int value = drawn % bound;
            // A draw from the last, incomplete run of `bound` numbers would favour small values.
            if (drawn - value + (bound - 1) >= 0) {
                return value;
            }
        }
    }

    public long nextLong() {
        return ((long) next(32) << 32) + next(32);
    }

    public float nextFloat() {
        return next(24) / (float) (1 << 24);
    }

    public double nextDouble() {
        return (((long) next(26) << 27) + next(27)) / (double) (1L << 53);
    }

    /** Draws on the run's seed, not on the clock, so that a game can be varied and replayed. */
    private static native long nextSeed();
}
