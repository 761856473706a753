package dev.groundline.desugar;

import dev.groundline.disk.SafeFiles;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Copies jars, with plain code in place of their lambdas and their records' generated methods. */
public final class Desugarer {
    private static final String CLASS = ".class";

    /** Fixed, so that the same sources give the same jar. */
    private static final LocalDateTime DATE = LocalDateTime.of(2027, 1, 1, 0, 0);

    private Desugarer() {}

    /** Takes the folder to write to, and then the jars. */
    public static void main(String[] args) throws IOException {
        Path folder = Path.of(args[0]);
        for (String name : List.of(args).subList(1, args.length)) {
            Path jar = Path.of(name);
            SafeFiles.write(folder.resolve(jar.getFileName()), out -> write(desugar(read(jar)), out));
        }
    }

    /** Takes and gives the files of a jar, by name. */
    static Map<String, byte[]> desugar(Map<String, byte[]> files) {
        Map<String, ClassNode> classes = new LinkedHashMap<>();
        files.forEach((name, bytes) -> {
            if (name.endsWith(CLASS)) {
                ClassNode type = new ClassNode();
                new ClassReader(bytes).accept(type, ClassReader.EXPAND_FRAMES);
                classes.put(type.name, type);
            }
        });
        List.copyOf(classes.values()).forEach(type -> desugar(type, classes));

        Map<String, byte[]> result = new LinkedHashMap<>(files);
        classes.forEach((name, type) -> {
            ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
            type.accept(writer);
            result.put(name + CLASS, writer.toByteArray());
        });
        return result;
    }

    private static void desugar(ClassNode type, Map<String, ClassNode> classes) {
        ClassNode nest = type.nestHostClass == null ? type : Objects.requireNonNull(classes.get(type.nestHostClass));
        int lambdas = 0;
        for (MethodNode method : type.methods) {
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                if (instruction instanceof InvokeDynamicInsnNode call && RecordMethods.replaces(call)) {
                    RecordMethods.rewrite(method, call);
                } else if (instruction instanceof InvokeDynamicInsnNode call && LambdaClass.replaces(call)) {
                    LambdaClass lambda = new LambdaClass(type.name + "$$Lambda" + ++lambdas, call);
                    ClassNode written = lambda.inNest(nest);
                    classes.put(written.name, written);
                    method.instructions.set(call, lambda.creation());
                }
            }
        }
    }

    private static Map<String, byte[]> read(Path jar) throws IOException {
        Map<String, byte[]> files = new LinkedHashMap<>();
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(Files.readAllBytes(jar)))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                files.put(entry.getName(), zip.readAllBytes());
            }
        }
        return files;
    }

    private static void write(Map<String, byte[]> files, OutputStream jar) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(jar)) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                ZipEntry entry = new ZipEntry(file.getKey());
                entry.setTimeLocal(DATE);
                zip.putNextEntry(entry);
                zip.write(file.getValue());
            }
        }
    }
}
