package java.lang;

/** Numeric functions, which give the same bits on every host. */
public final class Math {
    public static final double E = 2.718281828459045;
    public static final double PI = 3.141592653589793;

    private Math() {}

    public static native double sin(double angle);

    public static native double cos(double angle);

    public static native double tan(double angle);

    public static native double asin(double value);

    public static native double acos(double value);

    public static native double atan(double value);

    public static native double atan2(double y, double x);

    public static double toRadians(double degrees) {
        return degrees * (PI / 180);
    }

    public static double toDegrees(double radians) {
        return radians * (180 / PI);
    }

    public static native double sqrt(double value);

    public static native double ceil(double value);

    public static native double floor(double value);

    public static int abs(int value) {
        return value < 0 ? -value : value;
    }

    public static long abs(long value) {
        return value < 0 ? -value : value;
    }

    public static native float abs(float value);

    public static native double abs(double value);

    public static int max(int a, int b) {
        return a > b ? a : b;
    }

    public static long max(long a, long b) {
        return a > b ? a : b;
    }

    public static float max(float a, float b) {
        return (float) max((double) a, (double) b);
    }

    public static native double max(double a, double b);

    public static int min(int a, int b) {
        return a < b ? a : b;
    }

    public static long min(long a, long b) {
        return a < b ? a : b;
    }

    public static float min(float a, float b) {
        return (float) min((double) a, (double) b);
    }

    public static double min(double a, double b) {
        return -max(-a, -b);
    }
}
