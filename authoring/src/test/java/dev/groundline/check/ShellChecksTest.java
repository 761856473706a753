package dev.groundline.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ShellChecksTest extends Workshop {
    @Test
    void theMenusAndTheThemesPicturesMustBeThereAndWhole() {
        write("cut.png", "80");

        assertThat(
                        game(
                                "'menu': {'logo': 'bush.png', 'background': 'cut.png'}, 'theme': {'icon': 'gone.png', 'cursor': 'fox.png', 'cursorTip': [20, 0]}"))
                .containsExactlyInAnyOrder(
                        "bad-picture /menu/background", "missing-file /theme/icon", "outside-sheet /theme/cursorTip");
    }

    @Test
    void wordsMustStandOutFromTheirPanel() {
        assertThat(game("'theme': {'text': '#303030'}")).containsExactly("faint-text /theme/text");
        assertThat(game("'theme': {'text': '#303030', 'panel': '#f0e0c0'}")).isEmpty();
    }

    @Test
    void aTitleAndASceneNameAreDrawnOnlyByAMenu() {
        assertThat(game("'title': 'ثعلب'", "'name': '森'")).isEmpty();
        assertThat(game("'title': 'ثعلب', 'menu': {}", "'name': '森'"))
                .containsExactly("unsupported-script /title", "missing-letter /menu");
    }

    private List<String> game(String keys, String... scene) {
        document("test.scene.json", scene);
        return check(document("a.game.json", "'scene': 'test.scene.json', " + keys)).stream()
                .map(problem -> problem.code() + " " + problem.pointer())
                .toList();
    }
}
