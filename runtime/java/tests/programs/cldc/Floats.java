package cldc;

import java.util.Random;
import support.Show;

/** Floating-point numbers as text and as bits, and Math. */
public class Floats {
    private static final double[] EDGES = {
        0.0, -0.0, 1, -1.5, 2.5, 0.1, 1.0 / 3, 0.001, 0.000999, 100, 1234567, 9999999, 1e7, 1.0E-5, 1e100,
        Double.MIN_VALUE, Double.MAX_VALUE, Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY,
    };

    public static void main(String[] args) {
        for (int i = 0; i < EDGES.length; i++) {
            double x = EDGES[i];
            float f = (float) x;
            Show.line(x + " " + f + " " + Double.doubleToLongBits(x) + " " + Float.floatToIntBits(f));
            Show.line(Math.abs(x) + " " + Math.abs(f) + " " + Math.floor(x) + " " + Math.ceil(x) + " " + Math.sqrt(x));
            Show.line(Double.isInfinite(x) + " " + Float.isInfinite(f) + " " + Double.isNaN(x) + " " + Float.isNaN(f));
            for (int j = 0; j < EDGES.length; j++) {
                double y = EDGES[j];
                float g = (float) y;
                Show.line(Math.max(x, y) + " " + Math.min(x, y) + " " + Math.max(f, g) + " " + Math.min(f, g));
            }
        }
        Show.line(Float.toString(Float.MIN_VALUE) + " " + new Float(Float.MAX_VALUE) + " " + new Float(39.3203125f));
        Show.line("" + Float.intBitsToFloat(0x40490fdb));
        Show.line(Double.longBitsToDouble(0x4005bf0a8b145769L) == Math.E ? "e" : "not e");
        Show.line(Math.abs(Integer.MIN_VALUE) + " " + Math.abs(-5L) + " " + Math.max(-1, 1) + " " + Math.min(-1, 1)
                + " " + Math.max(1L << 40, 1) + " " + Math.min(-1L << 40, 1));

        for (int degrees = -360; degrees <= 360; degrees += 15) {
            double angle = Math.toRadians(degrees);
            double sine = Math.sin(angle);
            Show.line(Math.toDegrees(angle) + " " + sine + " " + Math.cos(angle) + " " + Math.tan(angle));
            Show.line(Math.asin(sine) + " " + Math.acos(sine) + " " + Math.atan(angle) + " " + Math.atan2(sine, -1));
        }
        Random random = new Random(1);
        for (int i = 0; i < 500; i++) {
            double x = random.nextDouble() * random.nextInt(1 << i % 31);
            float f = random.nextFloat() * random.nextInt(1 << i % 23);
            Show.line(x + " " + f + " " + (Double.parseDouble("" + x) == x) + " " + (Float.parseFloat("" + f) == f));
        }

        String[] texts = {
            "1", "+1.", "-.5", " 2e3\n", "1E-2f", "3D", "1e400", "1e-400", "NaN", "-Infinity", "16777217.0000001",
            "", ".", "e1", "1e", "1ff", "inf", "nan", "infinity", "NaNd", "1 2", "1,5", "--1", null,
        };
        for (int i = 0; i < texts.length; i++) {
            try {
                Show.line(Double.parseDouble(texts[i]) + " " + Float.parseFloat(texts[i]));
            } catch (RuntimeException e) {
                Show.line(texts[i] + " " + Show.kind(e));
            }
        }
    }
}
