import java.io.*;
import javax.microedition.media.*;
import javax.microedition.media.control.*;

/** Players and tones. */
public class Sounds extends Checks implements PlayerListener {
    /** Middle C for half a second. */
    static final byte[] TUNE = {ToneControl.VERSION, 1, ToneControl.C4, 16};

    private String heard = "";

    void check(String name) throws Exception {
        switch (name) {
            case "formats": formats(); break;
            case "locators": locators(); break;
            case "states": states(); break;
            case "time": time(); break;
            case "loops": loops(); break;
            case "controls": controls(); break;
            case "unclosed": unclosed(); break;
            case "heap": heap(); break;
            case "tone": tone(); break;
            case "synthesizer": synthesizer(); break;
            default: throw new Error(name);
        }
    }

    static Player player(byte[] file) throws Exception {
        return Manager.createPlayer(new ByteArrayInputStream(file), "Audio/Wrong");
    }

    /** A WAV file of 8,000 samples a second. */
    static byte[] wav(int samples) {
        byte[] header = "RIFF\0\0\0\0WAVEfmt \20\0\0\0\1\0\1\0@\37\0\0@\37\0\0\1\0\10\0data".getBytes();
        byte[] file = new byte[header.length + 4 + samples];
        System.arraycopy(header, 0, file, 0, header.length);
        return file;
    }

    public void playerUpdate(Player player, String event, Object data) {
        // Times are in tenths of a second, rounded.
        Object detail = data instanceof Long ? "" + (((Long) data).longValue() + 50000) / 100000 : data;
        heard += event + ":" + (data instanceof VolumeControl ? "control" : detail) + " ";
    }

    void formats() throws Exception {
        byte[] midi = "MThd\0\0\0\6\0\0\0\1\0\140MTrk\0\0\0\4\140\377\57\0".getBytes();
        byte[][] files = {TUNE, midi, wav(4000), "#!AMR\n".getBytes()};
        String[] types = {"audio/x-tone-seq", "audio/midi", "audio/x-wav", "audio/amr"};
        for (int i = 0; i < files.length; i++) {
            Player player = player(files[i]);
            player.start();
            same(types[i], player.getContentType());
            same(i < 3 ? 500000 : 0, player.getDuration());
        }
        try { player("not a sound".getBytes()); missed(); } catch (MediaException e) {}
        try { player(new byte[0]); missed(); } catch (MediaException e) {}
        java.io.InputStream endless = new java.io.InputStream() {
            public int read() { return 0; }
            public int read(byte[] into, int offset, int length) { return length; }
        };
        try { Manager.createPlayer(endless, null); missed(); } catch (MediaException e) {}
        try { Manager.createPlayer(null, "audio/midi"); missed(); } catch (IllegalArgumentException e) {}
    }

    void locators() throws Exception {
        same(500000, Manager.createPlayer("resource:/tune.jts").getDuration());
        try { Manager.createPlayer("resource:/none.mid"); missed(); } catch (IOException e) {}
        try { Manager.createPlayer("http://example.invalid/a.mid"); missed(); } catch (IOException e) {}
        try { Manager.createPlayer("capture://audio"); missed(); } catch (MediaException e) {}
        try { Manager.createPlayer(null); missed(); } catch (IllegalArgumentException e) {}
        same(5, Manager.getSupportedContentTypes(null).length);
        same("audio/x-tone-seq", Manager.getSupportedContentTypes("device")[0]);
        same(0, Manager.getSupportedContentTypes("http").length);
        same("resource", Manager.getSupportedProtocols("audio/midi")[1]);
        same(0, Manager.getSupportedProtocols("video/mpeg").length);
    }

    void synthesizer() throws Exception {
        Player player = Manager.createPlayer(Manager.MIDI_DEVICE_LOCATOR);
        player.realize();
        MIDIControl midi = (MIDIControl) player.getControl("MIDIControl");
        try { midi.shortMidiEvent(0x90, 60, 1); missed(); } catch (IllegalStateException e) {}
        player.prefetch();
        try { midi.shortMidiEvent(0x90, 128, 1); missed(); } catch (IllegalArgumentException e) {}
        try { midi.setChannelVolume(16, 1); missed(); } catch (IllegalArgumentException e) {}
        midi.setProgram(2, -1, 40);
        midi.setChannelVolume(2, 90);
        same(90, midi.getChannelVolume(2));
        midi.shortMidiEvent(0x92, 60, 127);
        same(5, midi.longMidiEvent(new byte[] {0, (byte) 0x92, 60, 0, 64, 80}, 1, 5));
        player.close();
    }

    void states() throws Exception {
        Player player = player(TUNE);
        player.addPlayerListener(this);
        player.addPlayerListener(null);
        player.stop();
        player.deallocate();
        same(Player.UNREALIZED, player.getState());
        try { player.getContentType(); missed(); } catch (IllegalStateException e) {}
        try { player.getControls(); missed(); } catch (IllegalStateException e) {}
        try { player.setMediaTime(0); missed(); } catch (IllegalStateException e) {}
        player.start();
        player.start();
        player.prefetch();
        same(Player.STARTED, player.getState());
        try { player.setLoopCount(2); missed(); } catch (IllegalStateException e) {}
        player.stop();
        player.stop();
        player.realize();
        same(Player.PREFETCHED, player.getState());
        player.start();
        player.deallocate();
        same(Player.REALIZED, player.getState());
        player.close();
        player.close();
        same(Player.CLOSED, player.getState());
        try { player.start(); missed(); } catch (IllegalStateException e) {}
        try { player.getDuration(); missed(); } catch (IllegalStateException e) {}
        Thread.sleep(50);
        same("started:0 stopped:0 started:0 stopped:0 closed:null ", heard);
    }

    void time() throws Exception {
        Player player = player(TUNE);
        player.addPlayerListener(this);
        player.start();
        Thread.sleep(200);
        player.stop();
        check(Math.abs(player.getMediaTime() - 200000) < 20000);
        same(0, player.setMediaTime(-5));
        same(500000, player.setMediaTime(Long.MAX_VALUE));
        same(400000, player.setMediaTime(400000));
        player.start();
        // A loop that never sleeps sees the end too.
        while (player.getState() == Player.STARTED) {}
        player.start();
        Thread.sleep(50);
        same("started:0 stopped:2 started:4 endOfMedia:5 started:0 ", heard);
    }

    void loops() throws Exception {
        Player player = player(TUNE);
        try { player.setLoopCount(0); missed(); } catch (IllegalArgumentException e) {}
        try { player.setLoopCount(-2); missed(); } catch (IllegalArgumentException e) {}
        player.addPlayerListener(new PlayerListener() {
            public void playerUpdate(Player player, String event, Object data) {
                if (event == END_OF_MEDIA) throw new RuntimeException("this stops no other listener");
            }
        });
        player.addPlayerListener(this);
        player.setLoopCount(2);
        player.start();
        Thread.sleep(3000);
        same("started:0 endOfMedia:5 started:0 endOfMedia:5 ", heard);
        same(Player.PREFETCHED, player.getState());
        player.setLoopCount(-1);
        player.start();
        Thread.sleep(30000);
        same(Player.STARTED, player.getState());
    }

    void controls() throws Exception {
        Player player = Manager.createPlayer(Manager.TONE_DEVICE_LOCATOR);
        player.realize();
        player.addPlayerListener(this);
        same(0, player.getDuration());
        same(2, player.getControls().length);
        same(null, player.getControl("VideoControl"));
        VolumeControl volume = (VolumeControl) player.getControl("VolumeControl");
        same(volume, player.getControl("javax.microedition.media.control.VolumeControl"));
        same(100, volume.setLevel(900));
        same(0, volume.setLevel(-1));
        same(40, volume.setLevel(40));
        volume.setMute(true);

        ToneControl tones = (ToneControl) player.getControl("ToneControl");
        for (byte[] wrong : new byte[][] {null, {1, 2}, {ToneControl.VERSION, 1, 60}, wav(8)}) {
            try { tones.setSequence(wrong); missed(); } catch (IllegalArgumentException e) {}
        }
        tones.setSequence(TUNE);
        same(500000, player.getDuration());
        check(volume.isMuted() && volume.getLevel() == 40);
        player.prefetch();
        try { tones.setSequence(TUNE); missed(); } catch (IllegalStateException e) {}
        Thread.sleep(50);
        same("volumeChanged:control volumeChanged:control volumeChanged:control ", heard);
    }

    /** These sounds come to several heaps, and the one that plays has no reference left. */
    void unclosed() throws Exception {
        Player playing = player(TUNE);
        playing.setLoopCount(-1);
        playing.start();
        playing.addPlayerListener(this);
        playing = null;
        byte[] file = wav(1 << 20);
        for (int i = 0; i < 200; i++) {
            Player player = player(file);
            player.realize();
            player.setMediaTime(player.getDuration() - 1000);
            player.start();
            Thread.sleep(20);
        }
        heard = "";
        Thread.sleep(500);
        same("endOfMedia:5 started:0 ", heard);
    }

    void heap() throws Exception {
        byte[] file = wav(2 << 20);
        Player[] players = new Player[40];
        int count = 0;
        try { for (; ; count++) players[count] = player(file); } catch (MediaException e) {}
        check(count > 20 && count < 32);
        for (int i = 0; i < 5; i++) players[i].close();
        player(file);
    }

    void tone() throws Exception {
        try { Manager.playTone(128, 100, 100); missed(); } catch (IllegalArgumentException e) {}
        try { Manager.playTone(69, 0, 100); missed(); } catch (IllegalArgumentException e) {}
        Manager.playTone(69, 1000, 500);
    }
}
