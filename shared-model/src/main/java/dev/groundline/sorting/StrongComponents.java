package dev.groundline.sorting;

import java.util.Arrays;
import java.util.BitSet;

/**
 * The strongly connected components of a {@link PrecedenceGraph}, by Tarjan's algorithm: two nodes are in one component if each
 * leads to the other. A cycle never leaves its component, so a search for one need not either.
 */
final class StrongComponents {
    private static final int UNSEEN = -1;

    private int[] component = new int[0];
    private int[] arrival = new int[0];

    /** The earliest arrival that a node is known to lead back to. */
    private int[] earliest = new int[0];

    private int[] edgeToTry = new int[0];
    private int[] path = new int[0];

    /** The nodes that have been reached and are in no component yet. */
    private int[] loose = new int[0];

    private final BitSet tangled = new BitSet();
    private int looseCount;
    private int arrivals;

    boolean join(int some, int other) {
        return component[some] == component[other];
    }

    /** Whether a node is on any cycle. */
    boolean isTangled(int node) {
        return tangled.get(component[node]);
    }

    void find(PrecedenceGraph graph, int nodes) {
        if (component.length < nodes) {
            component = new int[2 * nodes];
            arrival = new int[2 * nodes];
            earliest = new int[2 * nodes];
            edgeToTry = new int[2 * nodes];
            path = new int[2 * nodes];
            loose = new int[2 * nodes];
        }
        Arrays.fill(component, 0, nodes, UNSEEN);
        Arrays.fill(arrival, 0, nodes, UNSEEN);
        tangled.clear();
        arrivals = 0;
        for (int node = 0; node < nodes; node++) {
            if (arrival[node] == UNSEEN) {
                searchFrom(graph, node);
            }
        }
    }

    private void searchFrom(PrecedenceGraph graph, int start) {
        int depth = 0;
        path[0] = arrive(graph, start);
        while (depth >= 0) {
            int node = path[depth];
            int edge = edgeToTry[node];
            if (edge >= 0) {
                edgeToTry[node] = graph.edgeAfter(edge);
                int next = graph.target(edge);
                if (arrival[next] == UNSEEN) {
                    path[++depth] = arrive(graph, next);
                } else if (component[next] == UNSEEN) {
                    earliest[node] = Math.min(earliest[node], arrival[next]);
                }
            } else if (earliest[node] == arrival[node]) {
                tangled.set(node, loose[looseCount - 1] != node);
                while (component[node] == UNSEEN) {
                    component[loose[--looseCount]] = node;
                }
                depth--;
            } else {
                int parent = path[--depth];
                earliest[parent] = Math.min(earliest[parent], earliest[node]);
            }
        }
    }

    private int arrive(PrecedenceGraph graph, int node) {
        arrival[node] = arrivals++;
        earliest[node] = arrival[node];
        edgeToTry[node] = graph.firstEdge(node);
        loose[looseCount++] = node;
        return node;
    }
}
