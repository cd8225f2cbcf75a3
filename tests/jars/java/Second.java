/** Another MIDlet for a suite. */
public class Second extends Counter {
    public Second() throws Exception {}
}
