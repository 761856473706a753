package dev.groundline.format;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.MinimalPrettyPrinter;
import java.io.IOException;
import java.util.BitSet;

/** Spaces JSON as people do: a space after each comma and colon, and line breaks only where they are asked for. */
final class JsonLayout extends MinimalPrettyPrinter {
    private static final long serialVersionUID = 1;

    /** By depth: whether the open list or object has one entry a line. */
    private final BitSet broken = new BitSet();

    private int depth;
    private int indent;

    void breakLines() {
        broken.set(depth);
        indent++;
    }

    @Override
    public void writeStartObject(JsonGenerator out) throws IOException {
        open(out, '{');
    }

    @Override
    public void writeStartArray(JsonGenerator out) throws IOException {
        open(out, '[');
    }

    @Override
    public void beforeObjectEntries(JsonGenerator out) throws IOException {
        beforeArrayValues(out);
    }

    @Override
    public void beforeArrayValues(JsonGenerator out) throws IOException {
        if (broken.get(depth)) {
            newLine(out);
        }
    }

    @Override
    public void writeObjectFieldValueSeparator(JsonGenerator out) throws IOException {
        out.writeRaw(':');
        out.writeRaw(' ');
    }

    @Override
    public void writeObjectEntrySeparator(JsonGenerator out) throws IOException {
        writeArrayValueSeparator(out);
    }

    @Override
    public void writeArrayValueSeparator(JsonGenerator out) throws IOException {
        out.writeRaw(',');
        if (broken.get(depth)) {
            newLine(out);
        } else {
            out.writeRaw(' ');
        }
    }

    @Override
    public void writeEndObject(JsonGenerator out, int entries) throws IOException {
        close(out, entries, '}');
    }

    @Override
    public void writeEndArray(JsonGenerator out, int entries) throws IOException {
        close(out, entries, ']');
    }

    private void open(JsonGenerator out, char bracket) throws IOException {
        out.writeRaw(bracket);
        broken.clear(++depth);
    }

    private void close(JsonGenerator out, int entries, char bracket) throws IOException {
        if (broken.get(depth--)) {
            indent--;
            if (entries > 0) {
                newLine(out);
            }
        }
        out.writeRaw(bracket);
    }

    private void newLine(JsonGenerator out) throws IOException {
        out.writeRaw('\n');
        for (int i = 0; i < 2 * indent; i++) {
            out.writeRaw(' ');
        }
    }
}
