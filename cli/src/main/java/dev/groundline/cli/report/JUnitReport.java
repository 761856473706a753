package dev.groundline.cli.report;

import dev.groundline.cli.support.DisplayPaths;
import dev.groundline.format.Problem;
import dev.groundline.format.Words;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Writes results as the JUnit XML that CI servers show: one suite, with a case for each playthrough. */
public final class JUnitReport {
    private final XMLStreamWriter xml;

    private JUnitReport(XMLStreamWriter xml) {
        this.xml = xml;
    }

    public static void write(List<TrialResult> results, OutputStream out) throws IOException {
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out, "UTF-8");
            new JUnitReport(xml).suite(results);
            xml.close();
        } catch (XMLStreamException e) {
            throw e.getCause() instanceof IOException cause ? cause : new IOException(e);
        }
    }

    /** Whether a file is such a report. */
    public static boolean isOne(byte[] file) {
        return new String(file, StandardCharsets.UTF_8).contains("?>\n<testsuite name=\"playthroughs\"");
    }

    private void suite(List<TrialResult> results) throws XMLStreamException {
        long errors = results.stream().filter(result -> !result.ran()).count();
        long failures = results.stream().filter(result -> !result.passed()).count() - errors;
        xml.writeStartDocument("UTF-8", "1.0");
        xml.writeCharacters("\n");
        xml.writeStartElement("testsuite");
        attribute("name", "playthroughs");
        attribute("tests", results.size());
        attribute("failures", failures);
        attribute("errors", errors);
        attribute("skipped", 0);
        attribute("time", seconds(results.stream().mapToLong(TrialResult::nanos).sum()));
        for (TrialResult result : results) {
            xml.writeCharacters("\n  ");
            testCase(result);
        }
        xml.writeCharacters("\n");
        xml.writeEndElement();
        xml.writeCharacters("\n");
        xml.flush();
    }

    private void testCase(TrialResult result) throws XMLStreamException {
        xml.writeStartElement("testcase");
        attribute("classname", "playthroughs");
        attribute("name", DisplayPaths.path(result.file()));
        attribute("time", seconds(result.nanos()));
        if (!result.passed()) {
            xml.writeStartElement(result.ran() ? "failure" : "error");
            attribute("type", result.problems().get(0).code());
            attribute("message", result.problems().get(0).message());
            for (Problem problem : result.problems()) {
                xml.writeCharacters(legal(DisplayPaths.problem(problem)) + "\n");
            }
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }

    private void attribute(String name, Object value) throws XMLStreamException {
        xml.writeAttribute(name, legal(value.toString()));
    }

    /** XML has no way to spell some characters that JSON text may hold. */
    private static String legal(String text) {
        return Words.oneLine(text).replaceAll("[\\p{Cs}\\x{fffe}\\x{ffff}]", "\ufffd");
    }

    private static String seconds(long nanos) {
        return String.format(Locale.ROOT, "%.3f", nanos / 1e9);
    }
}
