package dev.groundline.pipeline.convert;

import dev.groundline.art.Bitmap;
import dev.groundline.art.Cropping;
import dev.groundline.disk.SafeFiles;
import dev.groundline.format.Words;
import dev.groundline.pipeline.image.ImageFormat;
import dev.groundline.pipeline.png.PngWriter;
import dev.groundline.pipeline.work.ExternalProgram;
import dev.groundline.platform.JavaProcess;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** A process that turns the JPEG or WebP on its standard input into a PNG file. */
final class PhotoConverter {
    private PhotoConverter() {}

    static void run(ImageFormat format, byte[] original, Path copy) throws IOException {
        List<String> java =
                JavaProcess.command(PhotoConverter.class.getName(), "-Djava.awt.headless=true", "-XX:+UseSerialGC");
        ExternalProgram.run(JavaProcess.call(java, List.of(format.name(), copy.toString())), original, () -> {});
    }

    /** Takes the format and the file to write. A failure's cause is the last line that it prints. */
    public static void main(String[] given) {
        String[] arguments = JavaProcess.arguments(given);
        try {
            Bitmap picture = Cropping.canvas(ImageFormat.valueOf(arguments[0])
                    .decode(System.in.readAllBytes())
                    .frames()
                    .get(0));
            SafeFiles.write(Path.of(arguments[1]), PngWriter.write(picture));
        } catch (IOException e) {
            System.err.println(Words.oneLine(String.valueOf(e.getMessage())));
            System.exit(1);
        }
    }
}
