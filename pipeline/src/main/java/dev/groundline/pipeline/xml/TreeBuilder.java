package dev.groundline.pipeline.xml;

import dev.groundline.format.Words;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.ext.DefaultHandler2;
import org.xml.sax.helpers.LocatorImpl;

/** Builds elements from a parser's events. */
final class TreeBuilder extends DefaultHandler2 {
    private static final int DEEPEST = 100;

    /** The elements that have started and not ended, innermost first, over one that takes the root. */
    private final Deque<Open> open =
            new ArrayDeque<>(List.of(new Open(Map.of(), new ArrayList<>(), new StringBuilder())));

    private Locator place = new LocatorImpl();

    private record Open(Map<String, String> attributes, List<Element> children, StringBuilder text) {}

    static Element parse(byte[] xml) throws IOException {
        TreeBuilder tree = new TreeBuilder();
        try {
            SAXParserFactory factory = SAXParserFactory.newDefaultInstance();
            factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
            SAXParser parser = factory.newSAXParser();
            parser.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
            parser.setProperty("http://xml.org/sax/properties/declaration-handler", tree);
            parser.parse(new ByteArrayInputStream(xml), tree);
            return tree.open.getLast().children.get(0);
        } catch (SAXException | ParserConfigurationException | IOException e) {
            int line = e instanceof SAXParseException located ? located.getLineNumber() : 1;
            throw new IOException(
                    "its XML is broken at line " + Math.max(1, line) + ": "
                            + Words.oneLine(String.valueOf(e.getMessage())),
                    e);
        }
    }

    @Override
    public void setDocumentLocator(Locator locator) {
        place = locator;
    }

    @Override
    public void startElement(String uri, String localName, String name, Attributes given) throws SAXException {
        if (open.size() > DEEPEST) {
            throw new SAXParseException("Elements nest more than " + DEEPEST + " deep.", place);
        }
        Map<String, String> attributes = new HashMap<>();
        for (int i = 0; i < given.getLength(); i++) {
            attributes.put(given.getQName(i), given.getValue(i));
        }
        open.push(new Open(attributes, new ArrayList<>(), new StringBuilder()));
    }

    @Override
    public void characters(char[] text, int start, int length) {
        open.getFirst().text.append(text, start, length);
    }

    @Override
    public void endElement(String uri, String localName, String name) {
        Open ended = open.pop();
        open.getFirst().children.add(new Element(name, ended.attributes, ended.children, ended.text.toString()));
    }

    @Override
    public void internalEntityDecl(String name, String value) throws SAXException {
        throw new SAXParseException("Entities are not allowed.", place);
    }

    @Override
    public void externalEntityDecl(String name, @Nullable String publicId, String systemId) throws SAXException {
        internalEntityDecl(name, systemId);
    }
}
