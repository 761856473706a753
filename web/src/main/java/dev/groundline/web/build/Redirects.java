package dev.groundline.web.build;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.Files;
import com.badlogic.gdx.Graphics;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.utils.BufferUtils;
import com.fasterxml.jackson.core.io.NumberOutput;
import dev.groundline.text.Typeface;
import dev.groundline.web.gdx.WebBackend;
import dev.groundline.web.gdx.WebBuffers;
import dev.groundline.web.gdx.WebGl;
import dev.groundline.web.gdx.WebGlPrograms;
import dev.groundline.web.player.WebPlayer;
import dev.groundline.web.standin.BrowserNumbers;
import dev.groundline.web.standin.SceneLongReference;
import java.lang.ref.SoftReference;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.teavm.classlib.impl.text.DoubleAnalyzer;
import org.teavm.interop.Import;
import org.teavm.model.AccessLevel;
import org.teavm.model.AnnotationHolder;
import org.teavm.model.AnnotationValue;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.Instruction;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.instructions.ConstructInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;

/**
 * Sends calls to static methods of the same name and parameters in the player. So stock libGDX runs with no backend of
 * hundreds of unused methods, and a call that the browser lacks is a compile error that names its callers.
 */
public final class Redirects implements ClassHolderTransformer {
    /** Every call to one of these interfaces goes to the class that has the method. */
    private static final Map<String, List<Class<?>>> BACKEND = Map.of(
            GL20.class.getName(), List.of(WebGl.class, WebGlPrograms.class),
            Application.class.getName(), List.of(WebBackend.class),
            Graphics.class.getName(), List.of(WebBackend.class),
            Files.class.getName(), List.of(WebBackend.class));

    /** A call to one of these classes goes on as it was, unless the other has the method. */
    private static final Map<String, List<Class<?>>> PARTS = Map.of(
            BufferUtils.class.getName(), List.of(WebBuffers.class),
            DoubleAnalyzer.class.getName(), List.of(BrowserNumbers.class),
            NumberOutput.class.getName(), List.of(BrowserNumbers.class),
            Typeface.class.getName(), List.of(WebPlayer.class));

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (type.getName().equals(WebGl.class.getName())) {
            importPlainCalls(type);
        } else if (type.getName().equals(WebBackend.class.getName())) {
            type.getInterfaces().add(Application.class.getName());
        }
        boolean makesSoftReferences = !type.getName().equals(SceneLongReference.class.getName());
        JvmSemantics.forEachInstruction(type, (instruction, program) -> {
            if (instruction instanceof InvokeInstruction call) {
                redirect(call);
            }
            if (makesSoftReferences) {
                replaceSoftReference(instruction);
            }
        });
    }

    private static void redirect(InvokeInstruction call) {
        String owner = call.getMethod().getClassName();
        MethodDescriptor method = call.getMethod().getDescriptor();
        List<Class<?>> candidates = BACKEND.getOrDefault(owner, PARTS.getOrDefault(owner, List.of()));
        candidates.stream()
                .filter(candidate -> declares(candidate, method))
                .findFirst()
                .or(() -> BACKEND.containsKey(owner) ? candidates.stream().findFirst() : Optional.empty())
                .ifPresent(target -> {
                    call.setMethod(new MethodReference(target.getName(), method));
                    call.setType(InvocationType.SPECIAL);
                    call.setInstance(null);
                });
    }

    private static void replaceSoftReference(Instruction instruction) {
        String soft = SoftReference.class.getName();
        String standIn = SceneLongReference.class.getName();
        if (instruction instanceof ConstructInstruction construction
                && construction.getType().equals(soft)) {
            construction.setType(standIn);
        } else if (instruction instanceof InvokeInstruction call
                && call.getMethod().getClassName().equals(soft)
                && call.getMethod().getName().equals("<init>")) {
            call.setMethod(new MethodReference(standIn, call.getMethod().getDescriptor()));
        }
    }

    /** Declares each method that takes only numbers as an import: {@code glViewport} is the context's {@code viewport}. */
    private static void importPlainCalls(ClassHolder webGl) {
        for (Method method : GL20.class.getMethods()) {
            if (signatureOf(method).allMatch(Class::isPrimitive) && webGl.getMethod(descriptorOf(method)) == null) {
                String name = method.getName();
                AnnotationHolder imported = new AnnotationHolder(Import.class.getName());
                imported.getValues().put("module", new AnnotationValue("gl"));
                imported.getValues()
                        .put("name", new AnnotationValue(Character.toLowerCase(name.charAt(2)) + name.substring(3)));
                MethodHolder declared = new MethodHolder(descriptorOf(method));
                declared.setLevel(AccessLevel.PUBLIC);
                declared.getModifiers().addAll(List.of(ElementModifier.STATIC, ElementModifier.NATIVE));
                declared.getAnnotations().add(imported);
                webGl.addMethod(declared);
            }
        }
    }

    private static boolean declares(Class<?> type, MethodDescriptor wanted) {
        return Stream.of(type.getDeclaredMethods()).map(Redirects::descriptorOf).anyMatch(wanted::equals);
    }

    private static MethodDescriptor descriptorOf(Method method) {
        return new MethodDescriptor(method.getName(), signatureOf(method).toArray(Class<?>[]::new));
    }

    private static Stream<Class<?>> signatureOf(Method method) {
        return Stream.concat(Stream.of(method.getParameterTypes()), Stream.of(method.getReturnType()));
    }
}
