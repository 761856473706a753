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
    private int[] table = new int[1 << 8];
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
        int slot = slotOf(used);
        if (table[slot] != NONE) {
            return table[slot];
        }
        int node = used;
        table[slot] = node;
        used = end;
        if (++count > table.length / 2) {
            table = new int[2 * table.length];
            for (int each = HEADER; each < used; each = endOf(each)) {
                table[slotOf(each)] = each;
            }
        }
        return node;
    }

    /** Where the table has a node that is equal to this one, or else room for it. */
    private int slotOf(int node) {
        int hash = 0;
        for (int i = node; i < endOf(node); i++) {
            hash = Integer.rotateLeft((hash + cells[i]) * 0x9e3779b9, 15);
        }
        int slot = hash & (table.length - 1);
        while (table[slot] != NONE
                && !Arrays.equals(cells, node, endOf(node), cells, table[slot], endOf(table[slot]))) {
            slot = (slot + 1) & (table.length - 1);
        }
        return slot;
    }

    private int endOf(int node) {
        return node + HEADER + cells[node + 1];
    }
}
