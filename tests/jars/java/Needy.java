/** Names what Candybar lacks, once a test has renamed these stand-ins in its class file. */
public class Needy {
    Object[][] use(String text) {
        text.trim();
        return new Needy_stands_in_for_3D_World[1][1];
    }
}

class Needy_stands_in_for_3D_World {}
