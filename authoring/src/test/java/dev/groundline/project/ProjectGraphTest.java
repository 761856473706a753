package dev.groundline.project;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.scene.FilePath;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ProjectGraphTest {
    private static final int FILES = 9;

    @Test
    void itAgreesWithTheTransitiveClosureOfRandomLinks() {
        Random random = new Random(1);
        List<FilePath> files =
                IntStream.range(0, FILES).mapToObj(i -> new FilePath("/" + i)).toList();
        for (int round = 0; round < 100; round++) {
            boolean[][] oneWay = new boolean[FILES][FILES];
            boolean[][] eitherWay = new boolean[FILES][FILES];
            Map<FilePath, List<FilePath>> links = new HashMap<>();
            files.forEach(file -> links.put(file, new ArrayList<>()));
            for (int link = 0; link < FILES; link++) {
                int from = random.nextInt(FILES);
                int to = random.nextInt(FILES);
                links.get(files.get(from)).add(files.get(to));
                oneWay[from][to] = eitherWay[from][to] = eitherWay[to][from] = true;
            }
            close(oneWay);
            close(eitherWay);

            ProjectGraph graph = new ProjectGraph(files, links::get);
            for (int i = 0; i < FILES; i++) {
                List<FilePath> reached = new ProjectGraph(List.of(files.get(i)), links::get).files();
                for (int j = 0; j < FILES; j++) {
                    assertThat(graph.leadsTo(files.get(i), files.get(j))).isEqualTo(oneWay[i][j]);
                    assertThat(reached.contains(files.get(j))).isEqualTo(i == j || oneWay[i][j]);
                    assertThat(graph.connectedTo(files.get(i)).contains(files.get(j)))
                            .isEqualTo(i == j || eitherWay[i][j]);
                }
            }
        }
    }

    private static void close(boolean[][] linked) {
        for (int via = 0; via < FILES; via++) {
            for (int from = 0; from < FILES; from++) {
                for (int to = 0; to < FILES; to++) {
                    linked[from][to] |= linked[from][via] && linked[via][to];
                }
            }
        }
    }
}
