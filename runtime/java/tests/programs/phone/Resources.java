package phone;

import java.io.InputStream;
import support.Show;

/** Names of resources. The programs' own sources are in the jar. */
public class Resources {
    public static void main(String[] args) throws Exception {
        String[] names = {
            "Resources.java", "/phone/Resources.java", "./../support/Show.java", "\\phone\\Resources.java",
            "//phone//RESOURCES.JAVA", "/Resources.java", "phone/Resources.java", "Resources", "",
        };
        for (int i = 0; i < names.length; i++) {
            InputStream in = Resources.class.getResourceAsStream(names[i]);
            Show.line("\"" + names[i] + "\": " + (in == null ? "null" : start(in)));
        }
        Show.line(start("".getClass().getResourceAsStream("/support/Show.java")));
        Show.line("".getClass().getResourceAsStream("String.class"));
    }

    private static String start(InputStream in) throws Exception {
        byte[] all = new byte[in.available()];
        boolean isWhole = in.read(all) == all.length && in.read() < 0;
        String text = new String(all);
        return text.substring(0, text.indexOf(';')) + (isWhole ? ", whole" : ", in part");
    }
}
