package dev.groundline.navigation;

import java.util.Arrays;

/** A binary heap of nodes by rising key, with the keys unboxed. A node may be in it more than once. */
final class NodeQueue {
    private double[] keys = new double[64];
    private NavNode[] nodes = new NavNode[64];
    private int size;

    void clear() {
        size = 0;
    }

    /** Infinite when the queue is empty. */
    double leastKey() {
        return size == 0 ? Double.POSITIVE_INFINITY : keys[0];
    }

    void add(NavNode node, double key) {
        if (size == keys.length) {
            keys = Arrays.copyOf(keys, 2 * size);
            nodes = Arrays.copyOf(nodes, 2 * size);
        }
        int at = size++;
        while (at > 0 && keys[(at - 1) / 2] > key) {
            at = move((at - 1) / 2, at);
        }
        keys[at] = key;
        nodes[at] = node;
    }

    NavNode removeLeast() {
        NavNode least = nodes[0];
        double key = keys[--size];
        int at = 0;
        for (int child = 1; child < size; child = 2 * at + 1) {
            child += child + 1 < size && keys[child + 1] < keys[child] ? 1 : 0;
            if (keys[child] >= key) {
                break;
            }
            at = move(child, at);
        }
        move(size, at);
        return least;
    }

    private int move(int from, int to) {
        keys[to] = keys[from];
        nodes[to] = nodes[from];
        return from;
    }
}
