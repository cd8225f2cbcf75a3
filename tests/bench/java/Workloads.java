package bench;

/** Runs workloads and prints "name millis checksum" for each, or "name FAILED reason". */
public final class Workloads {
    private static final String[] NAMES = {
        "vm.sieve", "vm.calls", "vm.alloc", "vm.strings",
        "vm.states", "vm.wide", "vm.parse", "vm.except",
        "gfx.fill", "gfx.tiles", "gfx.sprites", "gfx.alpha",
        "gfx.shapes", "gfx.text", "gfx.layers",
        "game.frame", "rms.records",
    };

    /** The class behind each name; loaded only when it is selected. */
    private static final String[] CLASSES = {
        "Sieve", "Calls", "Alloc", "Strings",
        "States", "Wide", "Parse", "Except",
        "Fill", "Tiles", "Sprites", "Alpha",
        "Shapes", "Text", "Layers",
        "GameFrame", "Records",
    };

    /** For a desktop JVM, which can run the group "vm". */
    public static void main(String[] arguments) {
        run(arguments[0], 100, 20);
    }

    /** The first line, and the pause after each, let another process read the CPU time so far. */
    static void run(String only, int percent, int pause) {
        say("start", pause);
        for (int i = 0; i < NAMES.length; i++) {
            if (isSelected(NAMES[i], only)) {
                say(NAMES[i] + " " + measure(CLASSES[i], percent), pause);
            }
        }
    }

    private static void say(String line, int pause) {
        System.out.println(line);
        try {
            Thread.sleep(pause);
        } catch (InterruptedException e) {
            throw new IllegalStateException();
        }
    }

    private static boolean isSelected(String name, String only) {
        if (only.length() == 0) {
            return true;
        }
        String list = "," + only.replace(' ', ',') + ",";
        String group = name.substring(0, name.indexOf('.'));
        return list.indexOf("," + name + ",") >= 0 || list.indexOf("," + group + ",") >= 0;
    }

    private static String measure(String className, int percent) {
        try {
            Workload workload = (Workload) Class.forName("bench." + className).newInstance();
            int rounds = Math.max(1, (int) ((long) workload.rounds() * percent / 100));
            workload.setUp();
            long start = System.currentTimeMillis();
            workload.run(rounds);
            long millis = System.currentTimeMillis() - start;
            workload.finish();
            return millis + " " + hex(workload.checksum());
        } catch (Throwable failure) {
            return "FAILED " + failure;
        }
    }

    private static String hex(int value) {
        char[] digits = new char[8];
        for (int i = 7; i >= 0; i--) {
            digits[i] = "0123456789abcdef".charAt(value & 15);
            value >>>= 4;
        }
        return new String(digits);
    }
}
