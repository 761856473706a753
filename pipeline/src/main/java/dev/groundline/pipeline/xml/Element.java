package dev.groundline.pipeline.xml;

import dev.groundline.format.Words;
import dev.groundline.scene.Pixels;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** An XML element with all that it holds. */
public record Element(String name, Map<String, String> attributes, List<Element> children, String text) {
    /** How deep elements may nest. */
    public static final int DEEPEST = 100;

    private static final Pattern NUMBER = Pattern.compile(" *+[-+]?+(\\d++\\.?+\\d*+|\\.\\d++)([eE][-+]?+\\d++)?+ *+");

    /** Returns the root. A document type is skipped unread, so no entity is ever declared or fetched. */
    public static Element parse(byte[] xml) throws IOException {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
        try {
            XMLStreamReader reader = factory.createXMLStreamReader(new ByteArrayInputStream(xml));
            while (!reader.isStartElement()) {
                reader.next();
            }
            return read(reader, 1);
        } catch (XMLStreamException e) {
            String place =
                    e.getLocation() == null ? "" : " at line " + e.getLocation().getLineNumber();
            String cause = String.valueOf(e.getMessage()).replaceFirst("(?s).*Message: ", "");
            throw new IOException("its XML is broken" + place + ": " + Words.oneLine(cause), e);
        }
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

    private static Element read(XMLStreamReader reader, int depth) throws XMLStreamException {
        if (depth > DEEPEST) {
            throw new XMLStreamException("it nests more than " + DEEPEST + " deep.", reader.getLocation());
        }
        String name = reader.getLocalName();
        Map<String, String> attributes = new HashMap<>();
        for (int i = 0; i < reader.getAttributeCount(); i++) {
            attributes.put(reader.getAttributeLocalName(i), reader.getAttributeValue(i));
        }
        List<Element> children = new ArrayList<>();
        StringBuilder text = new StringBuilder();
        while (reader.next() != XMLStreamConstants.END_ELEMENT) {
            if (reader.isStartElement()) {
                children.add(read(reader, depth + 1));
            } else if (reader.isCharacters()) {
                text.append(reader.getText());
            }
        }
        return new Element(name, attributes, children, text.toString());
    }
}
