package dev.groundline.pipeline.ldtk;

import com.fasterxml.jackson.databind.JsonNode;
import dev.groundline.pipeline.xml.Element;
import dev.groundline.scene.Region;
import dev.groundline.scene.Size;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** An element of a Tiled map, while it is put together. */
final class ElementDraft {
    private final String name;
    private final Map<String, String> attributes = new HashMap<>();
    private final List<ElementDraft> children = new ArrayList<>();
    private String text = "";

    ElementDraft(String name) {
        this.name = name;
    }

    ElementDraft set(String attribute, Object value) {
        attributes.put(attribute, value.toString());
        return this;
    }

    ElementDraft setIf(boolean wanted, String attribute, Object value) {
        return wanted ? set(attribute, value) : this;
    }

    ElementDraft set(Region box) {
        return set("x", box.x()).set("y", box.y()).set("width", box.width()).set("height", box.height());
    }

    /** Adds a child, and returns that. */
    ElementDraft add(String childName) {
        children.add(new ElementDraft(childName));
        return children.get(children.size() - 1);
    }

    ElementDraft property(String key, JsonNode value) {
        add("properties")
                .add("property")
                .set("name", key)
                .set("value", value.asText())
                .set("json", value.isMissingNode() ? "null" : value);
        return this;
    }

    /** Gives it the fields of a level or an entity, as properties. */
    ElementDraft fieldsOf(JsonNode owner) {
        owner.path("fieldInstances")
                .forEach(field -> property(field.path("__identifier").asText(), field.path("__value")));
        return this;
    }

    /** Gives a tile layer its global ids, row by row. */
    ElementDraft cells(Size size, int[] ids) {
        add("data").set("encoding", "csv").text =
                IntStream.of(ids).mapToObj(Integer::toUnsignedString).collect(Collectors.joining(","));
        return set("width", size.width()).set("height", size.height());
    }

    Element toElement() {
        return new Element(
                name, attributes, children.stream().map(ElementDraft::toElement).toList(), text);
    }
}
