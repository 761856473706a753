package dev.groundline.format;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.format.ValueType.ValueKind;
import dev.groundline.scene.Unit;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class KeyDeclarationsTest {
    private static final Set<ValueKind> NUMERIC = EnumSet.of(
            ValueKind.NUMBER,
            ValueKind.WHOLE,
            ValueKind.POINT,
            ValueKind.SIZE,
            ValueKind.REGION,
            ValueKind.FACTOR,
            ValueKind.BASELINE,
            ValueKind.FRAMES,
            ValueKind.WAYPOINT);

    @Test
    void everyKeyWithNumbersStatesItsUnitAndNoOtherDoes() {
        assertThat(everyKey())
                .anyMatch(key -> key.name().equals("span"))
                .filteredOn(key -> NUMERIC.contains(innermost(key.type()).kind()) == (key.unit() == Unit.NONE))
                .isEmpty();
    }

    @Test
    void aKeyFollowsOneThatSomeObjectHasBesideIt() {
        Set<String> matched = new HashSet<>();
        for (Keys keys : everyForm()) {
            keys.all().stream()
                    .filter(key -> keys.find(key.after()) != null)
                    .forEach(key -> matched.add(key.group() + key.name()));
        }
        assertThat(everyKey())
                .filteredOn(key -> !key.after().isEmpty())
                .isNotEmpty()
                .allMatch(key -> matched.contains(key.group() + key.name()));
    }

    @Test
    void theStandInForAnUnreadableItemIsOfTheItemsType() {
        for (KeySpec key : everyKey()) {
            for (ValueType item = key.type().element(); item != null; item = item.element()) {
                assertThat(ObjectReader.standIn(item, key, List.of()))
                        .as(key.name())
                        .isInstanceOf(item.javaType());
            }
        }
    }

    @Test
    void theReaderHasABitForEachKeyOfAnObjectAndForItsTag() {
        assertThat(everyForm()).allMatch(keys -> keys.all().size() < Long.SIZE);
    }

    private static List<KeySpec> everyKey() {
        return everyForm().stream().flatMap(keys -> keys.all().stream()).toList();
    }

    private static Set<Keys> everyForm() {
        Set<Keys> found = new HashSet<>();
        for (FileKind kind : FileKind.values()) {
            collect(kind.type(), found);
        }
        return found;
    }

    private static void collect(Class<?> type, Set<Keys> found) {
        Choice choice = Keys.of(type).choice();
        for (Class<?> form : choice == null ? List.of(type) : choice.options()) {
            Keys keys = Keys.of(type, form);
            if (found.add(keys)) {
                keys.all().stream()
                        .map(key -> innermost(key.type()).javaType())
                        .filter(Keys::isKeyed)
                        .forEach(held -> collect(held, found));
            }
        }
    }

    private static ValueType innermost(ValueType type) {
        return type.element() == null ? type : innermost(type.item());
    }
}
