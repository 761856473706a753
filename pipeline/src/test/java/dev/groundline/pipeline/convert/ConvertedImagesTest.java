package dev.groundline.pipeline.convert;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.groundline.art.Artwork;
import dev.groundline.art.ImageSource;
import dev.groundline.pipeline.Photos;
import dev.groundline.pipeline.Pictures;
import dev.groundline.scene.FilePath;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConvertedImagesTest {
    @TempDir
    Path art;

    @TempDir
    Path cache;

    private final List<Path> decoded = new ArrayList<>();
    private long mostBytes = CopyCache.USUAL_BYTES;

    private Artwork open(Path file) throws IOException {
        ImageSource plain = (image, layer) -> {
            decoded.add(image.toPath());
            return Artwork.of(Pictures.open(image.toPath()));
        };
        return new ConvertedImages(plain, new CopyCache(cache, mostBytes)).open(FilePath.of(file), null);
    }

    @Test
    void onlyPlainPngsReachTheGamesDecoder() throws IOException {
        Path plain = Pictures.save(art.resolve("plain.png"), Pictures.noise(3, 3, 1));
        ImageIO.write(
                new BufferedImage(2, 2, BufferedImage.TYPE_BYTE_GRAY),
                "png",
                art.resolve("grey.png").toFile());
        open(plain);
        assertThat(open(art.resolve("grey.png")).frames().get(0).bitmap().pixels())
                .containsOnly(0xff000000);
        assertThat(decoded).containsExactly(plain);
    }

    @Test
    void whatTheGamesDecoderRefusesIsReadAsTheChecksReadIt() throws IOException {
        Path file = Pictures.save(art.resolve("plain.png"), Pictures.noise(3, 3, 1));
        ImageSource strict = (image, layer) -> {
            throw new IOException("refused");
        };
        Artwork shown = new ConvertedImages(strict, new CopyCache(cache, mostBytes)).open(FilePath.of(file), null);
        assertThat(shown.frames().get(0).bitmap().pixels())
                .isEqualTo(Pictures.open(file).pixels());
    }

    @Test
    void aPlainPhotographReachesTheGamesDecoderWithNoCopy() throws IOException {
        Path photo = Files.write(art.resolve("photo.jpg"), Photos.jpeg(Pictures.noise(20, 10, 2)));
        assertThat(Pictures.difference(open(photo).frames().get(0).bitmap(), Pictures.open(photo)))
                .isZero();
        assertThat(decoded).containsExactly(photo);
        assertThat(cache).isEmptyDirectory();
    }

    @Test
    void aPhotographWithAProfileIsConvertedOnceWhateverItsName() throws IOException {
        Path photo = Files.write(
                art.resolve("photo.jpg"),
                Photos.withProfile(Photos.jpeg(Pictures.noise(20, 10, 2)), ColorSpace.CS_LINEAR_RGB));

        assertThat(Pictures.difference(open(photo).frames().get(0).bitmap(), Pictures.open(photo)))
                .isZero();
        open(Files.move(photo, art.resolve("moved.jpg")));

        assertThat(cache.toFile().list()).hasSize(1);
        assertThat(art.toFile().list()).containsExactly("moved.jpg");
        assertThat(decoded).hasSize(2).allMatch(copy -> copy.startsWith(cache));
    }

    @Test
    void aNewSaveTakesThePlaceOfTheLastAndTheLeastUsedCopiesMakeRoom() throws IOException {
        Path stranger = Files.writeString(cache.resolve("notes.txt"), "mine");
        Path superseded = copyOf("a.jpg", 1);
        Path used = copyOf("a.jpg", 2);
        assertThat(superseded).doesNotExist();

        Path unused = copyOf("b.jpg", 3);
        Files.setLastModifiedTime(unused, FileTime.from(Instant.now().minusSeconds(60)));
        Files.setLastModifiedTime(used, FileTime.from(Instant.now().minusSeconds(120)));
        open(art.resolve("a.jpg"));
        mostBytes = Files.size(used) * 5 / 2;
        Path latest = copyOf("c.jpg", 4);

        assertThat(cache.toFile().listFiles())
                .containsExactlyInAnyOrder(stranger.toFile(), used.toFile(), latest.toFile());
    }

    private Path copyOf(String name, int seed) throws IOException {
        byte[] jpeg = Photos.jpeg(Pictures.noise(20, 10, seed));
        open(Files.write(art.resolve(name), Photos.withProfile(jpeg, ColorSpace.CS_LINEAR_RGB)));
        return decoded.get(decoded.size() - 1);
    }

    @Test
    void aDamagedPhotographGivesTheDecodersOwnWords() throws IOException {
        Path photo = Files.write(
                art.resolve("photo.webp"), Arrays.copyOf("RIFFzzzzWEBP".getBytes(StandardCharsets.US_ASCII), 40));
        assertThatThrownBy(() -> open(photo)).hasMessageStartingWith("it is cut short");
    }
}
