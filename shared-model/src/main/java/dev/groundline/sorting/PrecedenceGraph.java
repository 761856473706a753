package dev.groundline.sorting;

import java.util.Arrays;
import java.util.BitSet;

/** A directed graph of which numbered node must come before which, in arrays that are used again for each frame. */
final class PrecedenceGraph {
    private final BitSet free = new BitSet();
    private final BitSet visited = new BitSet();
    private int[] firstEdge = new int[0];
    private int[] waitingFor = new int[0];
    private int[] stack = new int[0];
    private int[] edgeTarget = new int[64];
    private int[] nextEdge = new int[64];
    private int edges;

    void reset(int nodes) {
        if (firstEdge.length < nodes) {
            firstEdge = new int[2 * nodes];
            waitingFor = new int[2 * nodes];
            stack = new int[2 * nodes];
        }
        Arrays.fill(firstEdge, 0, nodes, -1);
        Arrays.fill(waitingFor, 0, nodes, 0);
        free.clear();
        free.set(0, nodes);
        edges = 0;
    }

    void add(int before, int after) {
        if (edges == edgeTarget.length) {
            edgeTarget = Arrays.copyOf(edgeTarget, 2 * edges);
            nextEdge = Arrays.copyOf(nextEdge, 2 * edges);
        }
        edgeTarget[edges] = after;
        nextEdge[edges] = firstEdge[before];
        firstEdge[before] = edges++;
        waitingFor[after]++;
        free.clear(after);
    }

    /** A node's first edge, or -1. */
    int firstEdge(int node) {
        return firstEdge[node];
    }

    /** The next edge from the same node, or -1. */
    int edgeAfter(int edge) {
        return nextEdge[edge];
    }

    int target(int edge) {
        return edgeTarget[edge];
    }

    /** Whether a chain of edges runs from one node to another without leaving their component. */
    boolean leads(int from, int to, StrongComponents components) {
        if (!components.join(from, to)) {
            return false;
        }
        visited.clear();
        int depth = 0;
        stack[depth++] = from;
        while (depth > 0 && !visited.get(to)) {
            for (int edge = firstEdge[stack[--depth]]; edge >= 0; edge = nextEdge[edge]) {
                if (!visited.get(edgeTarget[edge]) && components.join(edgeTarget[edge], to)) {
                    visited.set(edgeTarget[edge]);
                    stack[depth++] = edgeTarget[edge];
                }
            }
        }
        return visited.get(to);
    }

    /** Removes and returns the lowest node that waits for no other, or -1. */
    int takeFirstFree() {
        int node = free.nextSetBit(0);
        if (node >= 0) {
            free.clear(node);
            for (int edge = firstEdge[node]; edge >= 0; edge = nextEdge[edge]) {
                if (--waitingFor[edgeTarget[edge]] == 0) {
                    free.set(edgeTarget[edge]);
                }
            }
        }
        return node;
    }
}
