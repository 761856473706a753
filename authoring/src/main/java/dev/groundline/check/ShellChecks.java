package dev.groundline.check;

import dev.groundline.art.Sprite;
import dev.groundline.format.Words;
import dev.groundline.references.References;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameSpec;
import dev.groundline.scene.MenuSpec;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Point;
import dev.groundline.scene.Refers;
import dev.groundline.scene.Rgba;
import dev.groundline.scene.Scene;
import dev.groundline.scene.ThemeSpec;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks a game file's menu and theme, and the names that only the shell shows. */
final class ShellChecks {
    /** The least ratio of luminances that the Web Content Accessibility Guidelines allow for large text. */
    private static final double LEAST_CONTRAST = 3;

    private final CheckContext project;
    private final CheckReport report;

    private ShellChecks(CheckContext project, CheckReport report) {
        this.project = project;
        this.report = report;
    }

    /** {@code scenes} are those of the game, located. */
    static void check(GameSpec game, Collection<FilePath> scenes, CheckContext project, CheckReport report) {
        ShellChecks checks = new ShellChecks(project, report);
        PictureChecks pictures = new PictureChecks(project.assets().sprites(), report);
        References.forEach(game, named -> {
            if (named.refers() == Refers.IMAGE_FILE
                    && (named.owner() instanceof MenuSpec || named.owner() instanceof ThemeSpec)) {
                pictures.picture(Picture.DEFAULT.withImage(named.path()), named.pointer());
            }
        });
        LetterChecks letters = new LetterChecks(project, report);
        for (int i = 0; i < game.items().size(); i++) {
            if (game.items().get(i).name() == null) {
                letters.check(game.items().get(i).id(), "/items/" + i + "/id", "");
            }
        }
        for (FilePath file : game.menu() == null ? List.<FilePath>of() : scenes) {
            Scene scene = project.assets().documents().read(file, Scene.class).value();
            if (scene != null) {
                letters.check(
                        scene.title(file),
                        "/menu",
                        "Saved games show the name of " + Words.quote(file.fileName()) + ". ");
            }
        }
        if (game.theme() != null) {
            checks.colours(game.theme());
            checks.cursor(game.theme().cursor(), game.theme().cursorTip());
            checks.cursor(game.theme().hoverCursor(), game.theme().cursorTip());
        }
    }

    private void colours(ThemeSpec theme) {
        Rgba text = theme.text();
        if (text == null) {
            return;
        }
        double one = luminance(theme.panelColor().mix(text, text.alpha() / 255.0)) + 0.05;
        double other = luminance(theme.panelColor()) + 0.05;
        if (Math.max(one, other) < LEAST_CONTRAST * Math.min(one, other)) {
            report.add(
                    ProblemCode.FAINT_TEXT,
                    "/theme/text",
                    "Words in " + text + " are hard to read on a panel of " + theme.panelColor()
                            + ". Make one lighter or darker, or leave \"text\" out.");
        }
    }

    private void cursor(@Nullable FilePath image, Point tip) {
        Sprite sprite = image == null
                ? null
                : project.assets().sprites().get(Picture.DEFAULT.withImage(image.from(report.file())));
        if (image != null
                && sprite != null
                && sprite.problem() == null
                && (tip.x() >= sprite.width() || tip.y() >= sprite.height())) {
            report.add(
                    ProblemCode.OUTSIDE_SHEET,
                    "/theme/cursorTip",
                    "The tip lies outside " + Words.quote(image.fileName()) + ", which is " + sprite.width() + "x"
                            + sprite.height() + " pixels. Count it from the picture's top left.");
        }
    }

    private static double luminance(Rgba color) {
        int argb = color.argb();
        return 0.2126 * linear(argb >> 16 & 255) + 0.7152 * linear(argb >> 8 & 255) + 0.0722 * linear(argb & 255);
    }

    private static double linear(int channel) {
        double value = channel / 255.0;
        return value <= 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4);
    }
}
