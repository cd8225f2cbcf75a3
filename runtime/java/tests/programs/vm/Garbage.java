package vm;

import java.lang.ref.WeakReference;
import support.Show;

/** What is reachable survives any number of collections, wherever its last reference is. */
public class Garbage {
    static final class Tree {
        final byte[] label;
        final long sum;
        final Tree[] children;

        Tree(int depth, int seed) {
            label = new byte[seed % 7 + 1];
            label[label.length - 1] = (byte) seed;
            children = depth == 0 ? null : new Tree[] {new Tree(depth - 1, seed * 2), new Tree(depth - 1, seed * 2 + 1)};
            sum = check();
        }

        long check() {
            long total = label[label.length - 1];
            return children == null ? total : total + children[0].sum * 3 + children[1].sum;
        }

        boolean isWhole() {
            return sum == check() && (children == null || children[0].isWhole() && children[1].isWhole());
        }
    }

    static Tree kept = new Tree(10, 1);

    static long churn() {
        long total = 0;
        for (int i = 0; i < 40; i++) {
            total += new Tree(9, i).sum;
        }
        return total;
    }

    static String both(Tree first, long between, Tree second) {
        return first.isWhole() + " " + first.sum + " " + between + " " + second.isWhole();
    }

    /** Its argument's word holds a number by the time of the collections. */
    static long reuse(Tree argument) {
        {
            Tree local = argument;
            argument = null;
            churn();
            Show.line("" + local.isWhole());
        }
        int number = 12345;
        return churn() + number;
    }

    static int recurse(int depth) {
        int[] mine = {depth};
        return (depth == 0 ? (int) churn() : recurse(depth - 1)) + mine[0];
    }

    public static void main(String[] args) throws InterruptedException {
        Thread sleeper = new Thread() {
            public synchronized void run() {
                Tree mine = new Tree(8, 5);
                try {
                    wait();
                } catch (InterruptedException e) {
                    Show.line(mine.isWhole() + " " + mine.sum);
                }
            }
        };
        sleeper.start();
        Object identity = new Object();
        int hash = identity.hashCode();
        Show.line(both(new Tree(6, 2), churn(), new Tree(6, 3)));
        Show.line(reuse(new Tree(5, 9)) + " " + recurse(2000));

        Object[] chain = null;
        for (int i = 0; i < 300000; i++) {
            chain = new Object[] {chain};
        }
        Object[] ring = {null};
        ring[0] = ring;
        WeakReference weak = new WeakReference(ring);
        ring = null;
        System.gc();
        int length = 0;
        for (; chain != null; chain = (Object[]) chain[0]) {
            length++;
        }
        Show.line(length + " " + weak.get() + " " + kept.isWhole() + " " + (hash == identity.hashCode()));
        sleeper.interrupt();
        sleeper.join();
    }
}
