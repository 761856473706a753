package dev.groundline.solve;

import java.util.Arrays;

/**
 * The nodes of multi-valued decision diagrams. A node tests one variable and has a child for each value, the last of
 * which also serves all higher values. Equal nodes are made only once, so equal sets have the same number.
 */
final class DiagramNodes {
    static final int NONE = 0;
    static final int ALL = 1;

    /** A node is its variable, its number of children, and the children. */
    private static final int HEADER = 2;

    /** With the table, and a copy while they grow, they then take at most half of the heap. */
    private static final long MOST_CELLS =
            Math.min(1 << 27, Runtime.getRuntime().maxMemory() / 24);

    private int[] cells = new int[1 << 10];
    private int used = HEADER;
    /** Pairs of a node and its hash, so that a probe seldom has to fetch the node. */
    private int[] table = new int[1 << 9];

    private int count;

    /** The two leaves come after every variable. */
    int variable(int node) {
        return node <= ALL ? Integer.MAX_VALUE : cells[node];
    }

    /** How many values of a variable the node tells apart. It tests that variable, or a later one. */
    int width(int node, int variable) {
        return variable(node) == variable ? cells[node + 1] : 1;
    }

    int child(int node, int variable, int value) {
        return variable(node) == variable ? cells[node + HEADER + Math.min(value, cells[node + 1] - 1)] : node;
    }

    int count() {
        return count;
    }

    int of(int variable, int[] children) {
        int width = children.length;
        while (width > 1 && children[width - 1] == children[width - 2]) {
            width--;
        }
        if (width == 1) {
            return children[0];
        }
        int end = used + HEADER + width;
        if (end > MOST_CELLS) {
            throw new SearchCutShort("the story has more states than fit in memory");
        } else if (end > cells.length) {
            cells = Arrays.copyOf(cells, (int) Math.min(MOST_CELLS, 2L * end));
        }
        cells[used] = variable;
        cells[used + 1] = width;
        System.arraycopy(children, 0, cells, used + HEADER, width);
        int hash = variable;
        for (int i = 0; i < width; i++) {
            hash = Integer.rotateLeft((hash * 31 + children[i]) * 0x9e3779b9, 15);
        }
        int slot = firstSlot(hash);
        for (int node; (node = table[slot]) != NONE; slot = nextSlot(slot)) {
            if (table[slot + 1] == hash
                    && Arrays.equals(cells, used, end, cells, node, node + HEADER + cells[node + 1])) {
                return node;
            }
        }
        int node = used;
        table[slot] = node;
        table[slot + 1] = hash;
        used = end;
        if (++count > table.length / 8 * 3) {
            growTable();
        }
        return node;
    }

    private void growTable() {
        int[] old = table;
        table = new int[2 * old.length];
        for (int from = 0; from < old.length; from += 2) {
            if (old[from] != NONE) {
                int slot = firstSlot(old[from + 1]);
                while (table[slot] != NONE) {
                    slot = nextSlot(slot);
                }
                System.arraycopy(old, from, table, slot, 2);
            }
        }
    }

    private int firstSlot(int hash) {
        return (2 * hash) & (table.length - 1);
    }

    private int nextSlot(int slot) {
        return (slot + 2) & (table.length - 1);
    }
}
