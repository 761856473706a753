package dev.groundline.benchmarks.command;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.util.List;

/** The baseline for a command's start: the least Java program that reads a record from a file with Jackson. */
public final class PlainReader {
    private PlainReader() {}

    public static void main(String[] args) throws IOException {
        System.out.println(
                new ObjectMapper().readValue(new File(args[0]), Sample.class).name());
    }

    /** What is read. */
    public record Sample(int version, String name, List<Integer> size) {}
}
