import java.util.Date;
import java.util.TimeZone;
import javax.microedition.lcdui.Alert;
import javax.microedition.lcdui.AlertType;
import javax.microedition.lcdui.Choice;
import javax.microedition.lcdui.ChoiceGroup;
import javax.microedition.lcdui.Command;
import javax.microedition.lcdui.DateField;
import javax.microedition.lcdui.Font;
import javax.microedition.lcdui.Form;
import javax.microedition.lcdui.Gauge;
import javax.microedition.lcdui.Image;
import javax.microedition.lcdui.Item;
import javax.microedition.lcdui.List;
import javax.microedition.lcdui.Spacer;
import javax.microedition.lcdui.StringItem;
import javax.microedition.lcdui.TextBox;
import javax.microedition.lcdui.TextField;
import javax.microedition.lcdui.Ticker;

/** Checks what screens and items keep, and what they refuse. */
public class Widgets extends Case {
    void begin() {
        choices(new List("", Choice.EXCLUSIVE), new List("", Choice.MULTIPLE));
        choices(new ChoiceGroup("", Choice.POPUP), new ChoiceGroup("", Choice.MULTIPLE));
        texts();
        gauges();
        dates();
        forms();
        screens();
        say("checked");
    }

    void choices(Choice one, Choice many) {
        same(-1, one.getSelectedIndex());
        Image image = Image.createImage(2, 2);
        for (int i = 0; i < 3; i++) {
            same(i, one.append("e" + i, image));
            many.append("e" + i, null);
        }
        one.setSelectedIndex(1, true);
        one.insert(0, "first", null);
        one.set(3, "last", null);
        same("2 last", one.getSelectedIndex() + " " + one.getString(3));
        check(one.getImage(1) == image && one.getFont(0) == Font.getDefaultFont());
        one.setSelectedFlags(new boolean[4]);
        check(one.isSelected(0));
        many.setSelectedFlags(new boolean[] {true, false, true});
        many.delete(0);
        boolean[] flags = {true, true, true};
        same("1 false true false", many.getSelectedFlags(flags) + " " + flags[0] + " " + flags[1] + " " + flags[2]);
        try { many.getSelectedFlags(new boolean[1]); missed(); } catch (IllegalArgumentException e) {}
        try { one.isSelected(4); missed(); } catch (IndexOutOfBoundsException e) {}
        try { one.insert(-1, "", null); missed(); } catch (IndexOutOfBoundsException e) {}
        try { one.delete(4); missed(); } catch (IndexOutOfBoundsException e) {}
        try { one.append(null, null); missed(); } catch (NullPointerException e) {}
        try { one.setFitPolicy(3); missed(); } catch (IllegalArgumentException e) {}
        try { new List("", Choice.POPUP); missed(); } catch (IllegalArgumentException e) {}
        try { new ChoiceGroup("", Choice.IMPLICIT); missed(); } catch (IllegalArgumentException e) {}
        try { new List("", Choice.IMPLICIT, new String[0], new Image[1]); missed(); }
        catch (IllegalArgumentException e) {}
        same(4, one.size());
        one.deleteAll();
        same(0, one.size());
    }

    void texts() {
        TextBox box = new TextBox(null, "ad", 5, TextField.ANY);
        box.insert("bc", 1);
        box.insert(new char[] {'x', 'e'}, 1, 1, 99);
        box.delete(0, 1);
        same("bcde 4", box.getString() + " " + box.size());
        try { box.insert("xx", 0); missed(); } catch (IllegalArgumentException e) {}
        try { box.delete(3, 2); missed(); } catch (StringIndexOutOfBoundsException e) {}
        try { box.getChars(new char[3]); missed(); } catch (ArrayIndexOutOfBoundsException e) {}
        try { box.setChars(new char[3], 2, 2); missed(); } catch (ArrayIndexOutOfBoundsException e) {}
        same("2 bc", box.setMaxSize(2) + " " + box.getString());
        box.setConstraints(TextField.NUMERIC | TextField.PASSWORD);
        same("", box.getString());
        TextField field = new TextField(null, "-12", 9, TextField.NUMERIC);
        try { field.setString("x"); missed(); } catch (IllegalArgumentException e) {}
        try { field.delete(1, 2); missed(); } catch (IllegalArgumentException e) {}
        try { field.setMaxSize(1); missed(); } catch (IllegalArgumentException e) {}
        try { new TextField("", "", 3, TextField.DECIMAL).insert("-.", 0); missed(); } catch (IllegalArgumentException e) {}
        same(32768, new TextBox("", new String(new char[40000]), 50000, TextField.ANY).size());
        try { field.setConstraints(6); missed(); } catch (IllegalArgumentException e) {}
        try { new TextField("", null, 0, 0); missed(); } catch (IllegalArgumentException e) {}
        try { new TextField("", "long", 3, 0); missed(); } catch (IllegalArgumentException e) {}
        same("-12 2", field.getString() + " " + field.getConstraints());
    }

    void gauges() {
        Gauge gauge = new Gauge(null, false, 10, 12);
        same(10, gauge.getValue());
        gauge.setMaxValue(4);
        same(4, gauge.getValue());
        gauge.setMaxValue(Gauge.INDEFINITE);
        same(Gauge.CONTINUOUS_IDLE, gauge.getValue());
        gauge.setValue(Gauge.INCREMENTAL_UPDATING);
        same(Gauge.INCREMENTAL_UPDATING, gauge.getValue());
        try { gauge.setValue(4); missed(); } catch (IllegalArgumentException e) {}
        try { new Gauge("", true, Gauge.INDEFINITE, 0); missed(); } catch (IllegalArgumentException e) {}
        Alert alert = new Alert(null);
        try { alert.setIndicator(new Gauge("label", false, 1, 0)); missed(); } catch (IllegalArgumentException e) {}
        alert.setIndicator(gauge);
        try { gauge.setLabel(""); missed(); } catch (IllegalStateException e) {}
        try { new Form("").append(gauge); missed(); } catch (IllegalStateException e) {}
        try { display.setCurrentItem(gauge); missed(); } catch (IllegalStateException e) {}
        alert.setIndicator(null);
        gauge.setLabel("");
    }

    void dates() {
        long day = 24 * 3600000L;
        DateField field = new DateField("", DateField.DATE_TIME, TimeZone.getTimeZone("GMT"));
        check(field.getDate() == null);
        field.setDate(new Date(400 * day + 61500));
        same(400 * day + 60000, field.getDate().getTime());
        field.setInputMode(DateField.TIME);
        same(60000, field.getDate().getTime());
        field.setDate(new Date(day));
        check(field.getDate() == null);
        field.setInputMode(DateField.DATE);
        field.setDate(new Date(day + 60000));
        same(day, field.getDate().getTime());
        try { field.setInputMode(0); missed(); } catch (IllegalArgumentException e) {}
    }

    void forms() {
        Item text = new StringItem("label", null);
        Spacer spacer = new Spacer(7, 9);
        try { new Form("", new Item[] {text, text}); missed(); } catch (IllegalStateException e) {}
        try { new Form("", new Item[] {text, null}); missed(); } catch (NullPointerException e) {}
        Form form = new Form(null, new Item[] {text});
        same(1, form.append("more"));
        form.set(1, spacer);
        try { new Form("").append(text); missed(); } catch (IllegalStateException e) {}
        try { form.insert(3, new Spacer(0, 0)); missed(); } catch (IndexOutOfBoundsException e) {}
        try { form.get(2); missed(); } catch (IndexOutOfBoundsException e) {}
        try { form.append((String) null); missed(); } catch (NullPointerException e) {}
        try { spacer.setLabel(""); missed(); } catch (IllegalStateException e) {}
        try { text.setLayout(4); missed(); } catch (IllegalArgumentException e) {}
        try { text.setPreferredSize(-2, 0); missed(); } catch (IllegalArgumentException e) {}
        try { new StringItem("", "", 3); missed(); } catch (IllegalArgumentException e) {}
        same("7 9", spacer.getMinimumWidth() + " " + spacer.getPreferredHeight());
        text.setPreferredSize(100, 80);
        same("100 80", text.getPreferredWidth() + " " + text.getPreferredHeight());
        check(text.getMinimumHeight() < 80 && form.getWidth() < 240);
        text.setPreferredSize(5000, -1);
        spacer.setMinimumSize(5000, 1);
        same(form.getWidth(), text.getPreferredWidth());
        same(form.getWidth(), spacer.getMinimumWidth());
        form.deleteAll();
        try { text.notifyStateChanged(); missed(); } catch (IllegalStateException e) {}
        same(0, new Form("").append(text));
    }

    void screens() {
        Alert alert = new Alert("title");
        alert.addCommand(new Command("a", Command.OK, 0));
        same(alert.getDefaultTimeout(), alert.getTimeout());
        alert.addCommand(new Command("b", Command.OK, 0));
        same(Alert.FOREVER, alert.getTimeout());
        Alert tall = new Alert(null, new String(new char[50]).replace('\0', '\n') + "end", null, null);
        same(Alert.FOREVER, tall.getTimeout());
        check(display.getCurrent() == null && AlertType.ERROR.playSound(display));
        try { alert.setTimeout(0); missed(); } catch (IllegalArgumentException e) {}
        try { display.setCurrent(alert, alert); missed(); } catch (IllegalArgumentException e) {}
        try { alert.addCommand(null); missed(); } catch (NullPointerException e) {}
        try { new Command("", 9, 0); missed(); } catch (IllegalArgumentException e) {}
        try { new Ticker(null); missed(); } catch (NullPointerException e) {}
        try { display.getColor(6); missed(); } catch (IllegalArgumentException e) {}
        try { display.vibrate(-1); missed(); } catch (IllegalArgumentException e) {}
        try { new Widgets(); missed(); } catch (SecurityException e) {}
        same("Tests", getAppProperty("MIDlet-Name"));
    }
}
