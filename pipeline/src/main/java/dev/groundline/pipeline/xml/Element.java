package dev.groundline.pipeline.xml;

import dev.groundline.format.Words;
import dev.groundline.scene.Pixels;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** An XML element with all that it holds. */
public record Element(String name, Map<String, String> attributes, List<Element> children, String text) {

    private static final Pattern NUMBER = Pattern.compile(" *+[-+]?+(\\d++\\.?+\\d*+|\\.\\d++)([eE][-+]?+\\d++)?+ *+");

    /** Returns the root. A document type is not fetched, and a file that declares an entity is refused. */
    public static Element parse(byte[] xml) throws IOException {
        return TreeBuilder.parse(xml);
    }

    public boolean has(String attribute) {
        return attributes.containsKey(attribute);
    }

    public String get(String attribute, String absent) {
        return attributes.getOrDefault(attribute, absent);
    }

    public double number(String attribute, double absent) throws IOException {
        String text = attributes.get(attribute);
        return text == null ? absent : toNumber(text, attribute);
    }

    public int whole(String attribute, int absent) throws IOException {
        return (int) Pixels.round(Pixels.clamp(number(attribute, absent), -1e9, 1e9));
    }

    /** Reads a finite number that is all or part of an attribute. */
    public double toNumber(String text, String attribute) throws IOException {
        if (!NUMBER.matcher(text).matches() || !Double.isFinite(Double.parseDouble(text))) {
            throw new IOException(
                    "the " + attribute + " of its " + name + " is " + Words.quote(text) + ", which is not a number.");
        }
        return Double.parseDouble(text);
    }

    public List<Element> all(String childName) {
        return children.stream().filter(child -> child.name.equals(childName)).toList();
    }

    public Optional<Element> first(String childName) {
        return children.stream().filter(child -> child.name.equals(childName)).findFirst();
    }
}
