package dev.groundline.format;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.scene.Axes;
import dev.groundline.scene.BlendMode;
import dev.groundline.scene.Condition;
import dev.groundline.scene.Factor;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.PropTemplate;
import dev.groundline.scene.Rgba;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Size;
import dev.groundline.writing.DocumentWriter;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TemplatesTest {
    @Test
    void aPropsOwnKeysWinEvenWhereTheyAreTheDefaults() {
        Prop template =
                prop("'image': 'oak.png', 'loop': false, 'opacity': 0.5, 'baseline': 9, 'ignore': ['far-baseline']");

        assertThat(prop("'use': 't', 'loop': true, 'opacity': 1, 'at': [1, 2], 'note': 'Old'")
                        .over(template))
                .isEqualTo(prop(
                        "'image': 'oak.png', 'baseline': 9, 'ignore': ['far-baseline'], 'at': [1, 2], 'note': 'Old'"));
    }

    @Property(tries = 100, seed = "1")
    void everyKeyThatAPropLeavesOutComesFromItsTemplate(@ForAll long seed) {
        Prop template = ((PropTemplate) new RandomDocuments(seed).document(PropTemplate.class)).prop();

        assertThat(prop("'use': 't'").over(template)).isEqualTo(template.withId("p"));
    }

    /** It holds the defaults that a prop's constructor drops to those that its keys imply. */
    @ParameterizedTest
    @MethodSource("keysWhoseDefaultIsAValue")
    void aDefaultIsSavedOnlyWhereItOverridesATemplate(KeySpec key) {
        String member = "'" + key.name() + "': " + DocumentWriter.inline(Objects.requireNonNull(key.implied()));

        assertThat(key.get(prop("'image': 'a', " + member))).isNull();
        assertThat(key.get(prop("'use': 't', " + member))).isNotNull();
    }

    static Stream<KeySpec> keysWhoseDefaultIsAValue() {
        return Keys.of(Prop.class).all().stream().filter(key -> key.implied() != null);
    }

    @Test
    void aKeyThatIsLeftOutStandsForAValueOrForAnotherKey() {
        Map<String, Object> implied =
                keysWhoseDefaultIsAValue().collect(Collectors.toMap(KeySpec::name, KeySpec::implied));

        assertThat(implied)
                .isEqualTo(Map.ofEntries(
                        Map.entry("loop", true),
                        Map.entry("at", Point.ZERO),
                        Map.entry("visible", true),
                        Map.entry("flip", Axes.NONE),
                        Map.entry("scale", Factor.ONE),
                        Map.entry("rotation", 0.0),
                        Map.entry("scaleWithDepth", false),
                        Map.entry("blur", 0.0),
                        Map.entry("tint", Rgba.WHITE),
                        Map.entry("opacity", 1.0),
                        Map.entry("blend", BlendMode.NORMAL),
                        Map.entry("seeThrough", 1.0),
                        Map.entry("unlit", false),
                        Map.entry("when", Condition.ALWAYS)));
        assertThat(Keys.of(Scene.class).get("size").impliedIn(Scene.DEFAULT.withView(new Size(7, 5))))
                .isEqualTo(new Size(7, 5));
    }

    private static Prop prop(String members) {
        return Texts.scene(("'props': [{'id': 'p', " + members + "}]").replace('\'', '"'))
                .props()
                .get(0);
    }
}
