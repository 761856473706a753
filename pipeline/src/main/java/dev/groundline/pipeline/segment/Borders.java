package dev.groundline.pipeline.segment;

import java.util.stream.IntStream;

/** How likely each border between patches is to be a thing's outline, and what follows from that for paths and cuts. */
final class Borders {
    private final PatchGraph graph;

    /** For each arc, the odds that it crosses an outline. */
    private final float[] odds;

    /** An edge counts for less amid rough texture, and between colours that meet all over, as in leaves or bark. */
    Borders(PatchGraph graph, ColourOdds colours) {
        this.graph = graph;
        float[] strength = graph.perArc(arc -> Math.log(graph.contrast[arc] + 2));
        float[] roughness = graph.blurred(graph.meanOverArcs(arc -> strength[arc]), 2);
        float[] association = colours.association();
        double usual = Math.log(2
                + IntStream.range(0, strength.length)
                                .mapToDouble(arc -> Math.min(60, graph.contrast[arc]) * graph.border[arc])
                                .sum()
                        / (1e-9
                                + IntStream.range(0, strength.length)
                                        .mapToDouble(arc -> graph.border[arc])
                                        .sum()));
        odds = graph.perArc(arc -> {
            int one = graph.origin(arc);
            int other = graph.target[arc];
            return Math.exp(-4.05
                    + strength[arc]
                    + 0.72 * Math.log(graph.colours.hueDistance(one, other) + 2)
                    - 0.27 * association[arc]
                    - 0.17 * (roughness[one] + roughness[other])
                    - 0.66 * Math.abs(roughness[one] - roughness[other])
                    - 0.83 * usual);
        });
    }

    /** The length of each arc, where crossing a sure outline adds {@code toll}. */
    float[] pathCosts(double toll) {
        return graph.perArc(arc -> graph.span[arc] + toll * Math.min(1, odds[arc]));
    }

    /** What it costs to cut each arc: less at a likely outline, and where the colours speak for different sides. */
    float[] cutCosts(float[] colourOdds, double smoothness) {
        return graph.perArc(arc -> {
            double split = colourOdds[graph.origin(arc)] - colourOdds[graph.target[arc]];
            return smoothness * graph.border[arc] * (0.004 + 1 / (1 + 200 * odds[arc] + 0.6 * split * split));
        });
    }
}
