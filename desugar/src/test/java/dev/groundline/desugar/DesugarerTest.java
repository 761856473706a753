package dev.groundline.desugar;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;

/** Runs the same code as Java links it, and desugared. */
class DesugarerTest {
    @Test
    void lambdasAndMethodReferencesGiveWhatTheyGave() throws Exception {
        assertThat(callDesugared(LambdaSamples.class)).isEqualTo(new LambdaSamples().call());
    }

    @Test
    void recordsCompareAndHashAsTheyDid() throws Exception {
        assertThat(callDesugared(RecordSamples.class)).isEqualTo(new RecordSamples().call());
    }

    @Test
    void nothingIsLeftToLinkButTheTextOfARecord() throws IOException {
        Map<String, byte[]> files = desugaredNest();

        List<String> linked = new ArrayList<>();
        for (byte[] bytes : files.values()) {
            ClassNode type = new ClassNode();
            new ClassReader(bytes).accept(type, 0);
            type.methods.forEach(method -> method.instructions.forEach(instruction -> {
                if (instruction instanceof InvokeDynamicInsnNode call) {
                    linked.add(call.name);
                }
            }));
        }

        assertThat(linked).containsOnly("toString");
    }

    private static Object callDesugared(Class<?> samples) throws Exception {
        Map<String, byte[]> files = desugaredNest();
        ClassLoader loader = new ClassLoader(null) {
            @Override
            protected Class<?> findClass(String name) {
                byte[] bytes = files.get(name.replace('.', '/') + ".class");
                return defineClass(name, bytes, 0, bytes.length);
            }
        };
        return ((Callable<?>)
                        loader.loadClass(samples.getName()).getConstructor().newInstance())
                .call();
    }

    private static Map<String, byte[]> desugaredNest() throws IOException {
        Map<String, byte[]> files = new HashMap<>();
        for (Class<?> member : DesugarerTest.class.getNestMembers()) {
            String name = member.getName().replace('.', '/') + ".class";
            try (var in = DesugarerTest.class.getResourceAsStream("/" + name)) {
                files.put(name, in.readAllBytes());
            }
        }
        return Desugarer.desugar(files);
    }

    private interface Named {
        private String secret() {
            return "private";
        }

        default List<String> later() {
            return Stream.of("a ").map(start -> start + secret()).toList();
        }
    }

    public static final class LambdaSamples implements Callable<List<Object>>, Named {
        private long total = 5;

        @Override
        public List<Object> call() {
            List<Object> results = new ArrayList<>();
            double half = total / 2.0;
            long large = total << 40;
            DoubleSupplier capturing = () -> half + large + total++;
            Consumer<Object> resultDropped = results::add;
            Function<Integer, Long> unboxedAndWidened = LambdaSamples::twice;
            IntToDoubleFunction resultWidened = LambdaSamples::twice;
            ToLongFunction<Character> letter = LambdaSamples::twice;
            ToIntFunction<Supplier<Integer>> genericUnboxed = Supplier::get;
            BiFunction<String, Integer, Character> unbound = String::charAt;
            Function<String, StringBuilder> constructor = StringBuilder::new;
            IntFunction<int[]> array = int[]::new;

            resultDropped.accept(capturing.getAsDouble() + capturing.getAsDouble());
            results.add(unboxedAndWidened.apply(4));
            results.add(resultWidened.applyAsDouble(3));
            results.add(letter.applyAsLong('a'));
            results.add(genericUnboxed.applyAsInt(() -> 7));
            results.add(unbound.apply("fox", 2));
            results.add(constructor.apply("den").reverse().toString());
            results.add(array.apply(3).length);
            results.add(later());
            results.add(capturingNothing().equals(capturingNothing()));
            return results;
        }

        private static long twice(long value) {
            return 2 * value;
        }

        private static Runnable capturingNothing() {
            return () -> {};
        }
    }

    private record Blank() {}

    private record Mixed(boolean on, char letter, byte small, int whole, long large, float f, double d, String text) {}

    public static final class RecordSamples implements Callable<List<Object>> {
        @Override
        public List<Object> call() {
            List<Object> results = new ArrayList<>();
            for (Object one : values()) {
                results.add(one.hashCode());
                results.add(one.toString());
                results.add(Objects.equals(one, null));
                values().forEach(other -> results.add(one.equals(other)));
            }
            return results;
        }

        private static List<Object> values() {
            return List.of(
                    new Blank(),
                    new Mixed(true, 'a', (byte) -1, 2, 1L << 40, 0f, 0, "a"),
                    new Mixed(false, 'a', (byte) -1, 2, 1L << 40, 0f, 0, "a"),
                    new Mixed(true, 'a', (byte) -1, 2, 1L << 41, 0f, 0, "a"),
                    new Mixed(true, 'a', (byte) -1, 2, 1L << 40, -0f, 0, "a"),
                    new Mixed(true, 'a', (byte) -1, 2, 1L << 40, 0f, -0.0, "a"),
                    new Mixed(true, 'b', (byte) 1, 3, 0, Float.NaN, Double.NaN, "a"),
                    new Mixed(true, 'a', (byte) -1, 2, 1L << 40, 0f, 0, null));
        }
    }
}
