import dev.groundline.check.Validator;
import dev.groundline.format.FileSource;
import dev.groundline.pipeline.image.ImageFiles;
import dev.groundline.scene.FilePath;
import dev.groundline.world.Assets;
import java.nio.file.Path;

public class Check {
    public static void main(String[] args) {
        Validator validator = new Validator(new Assets(FileSource.DISK, new ImageFiles()));
        validator.check(FilePath.of(Path.of(args[0]))).forEach(System.out::println);
    }
}
