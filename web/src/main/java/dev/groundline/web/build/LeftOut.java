package dev.groundline.web.build;

import java.util.regex.Pattern;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.Instruction;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.instructions.AssignInstruction;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.StringConstantInstruction;

/** Keeps the module small, by cutting the ways that TeaVM finds to code that a page never runs. */
public final class LeftOut implements ClassHolderTransformer {
    /** These throw. Each is matched against {@code package.Class#method}. */
    private static final Pattern NEVER_RUN = Pattern.compile(
            String.join(
                    "|",
                    // Pixmaps need libGDX's native library. Our textures are filled from buffers.
                    "com.badlogic.gdx.graphics.(Pixmap|glutils.MipMapGenerator)#(?!<clinit>).*",
                    // Meshes always take buffer objects of OpenGL ES 2.0.
                    "com.badlogic.gdx.graphics.glutils.(\\w+WithVAO|\\w+SubData|VertexArray|IndexArray)#<init>",
                    // An exported game has no code of its own.
                    "dev.groundline.runtime.OwnSprites#draw",
                    // Nor has it a key for the overlay.
                    "dev.groundline.compose.DebugOverlay#draw",
                    // Export gives each line that has a voice its "seconds".
                    "dev.groundline.world.Assets#soundSeconds",
                    // Export writes UTF-8, as does the engine, and decimals are read by PortableMath.
                    "com.fasterxml.jackson.core.JsonFactory#(_createGenerator|_createWriter)",
                    "com.fasterxml.jackson.core.json.ByteSourceJsonBootstrapper#constructReader",
                    "com.fasterxml.jackson.core.io.NumberInput#parse(Double|Float|Big\\w+)",
                    "java.lang.Double#parseDouble",
                    // JTS prints nothing unless a system property asks.
                    "org.locationtech.jts.util.Debug#instance\\w+",
                    // JTS has two of each of these. We call the new overlay, and only a system property picks the new
                    // relate.
                    "org.locationtech.jts.(geom.GeometryOverlay|operation.overlay.snap.\\w+|operation.relateng.\\w+)#(?!<clinit>).*"));

    /** These do nothing, and give an empty text if they must give one. */
    private static final Pattern UNREAD = Pattern.compile(String.join(
            "|",
            // JTS spells out shapes for exceptions that it catches itself.
            "org.locationtech.jts.(io.WKTWriter#to\\w+|geom.Geometry#toText|.*#toString)",
            // These would bring the name of every class.
            "java.lang.(Object|Class)#toString",
            // Export has checked these rules. The reader still refuses a file that it cannot read.
            "dev.groundline.format.DocumentRules#check"));

    private static final MethodReference FORMAT =
            new MethodReference(String.class, "format", String.class, Object[].class, String.class);

    private static final MethodReference GET_NAME = new MethodReference(Class.class, "getName", String.class);
    private static final MethodDescriptor CAST = new MethodDescriptor("cast", Object.class, Object.class);

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        for (MethodHolder method : type.getMethods()) {
            String name = type.getName() + "#" + method.getName();
            if (NEVER_RUN.matcher(name).matches() && !method.hasModifier(ElementModifier.ABSTRACT)) {
                method.getModifiers().remove(ElementModifier.NATIVE);
                ProgramEmitter body = ProgramEmitter.create(method, context.getHierarchy());
                body.construct(UnsupportedOperationException.class, body.constant(name + " is left out of the player."))
                        .raise();
            } else if (UNREAD.matcher(name).matches()) {
                ProgramEmitter body = ProgramEmitter.create(method, context.getHierarchy());
                if (method.getResultType() == ValueType.VOID) {
                    body.exit();
                } else {
                    body.constant("").returnValue();
                }
            }
        }
        if (type.getName().startsWith("com.fasterxml.")) {
            JvmSemantics.forEachInstruction(type, (instruction, program) -> {
                skipFormatting(instruction);
                skipClassName(instruction);
            });
        } else if (type.getName().equals(Class.class.getName())) {
            type.getMethod(CAST).getProgram().getBasicBlocks().forEach(block -> block.forEach(LeftOut::skipClassName));
        } else if (type.getName().startsWith("dev.groundline.format.KeyTable")) {
            JvmSemantics.forEachInstruction(type, (instruction, program) -> dropDescription(instruction));
        }
    }

    /** The sentences in the table of keys are for the manual and the inspector. */
    private static void dropDescription(Instruction instruction) {
        if (instruction instanceof StringConstantInstruction text
                && text.getConstant().matches("(?s).* .*\\.")) {
            text.setConstant("");
        }
    }

    /** A message that may name any object's class would bring the names of them all. */
    private static void skipClassName(Instruction instruction) {
        if (instruction instanceof InvokeInstruction call && call.getMethod().equals(GET_NAME)) {
            StringConstantInstruction name = new StringConstantInstruction();
            name.setConstant("a class");
            name.setReceiver(call.getReceiver());
            call.replace(name);
        }
    }

    /** Jackson formats only its syntax errors, and an export has none. A formatter would bring its locales. */
    private static void skipFormatting(Instruction instruction) {
        if (instruction instanceof InvokeInstruction call && call.getMethod().equals(FORMAT)) {
            AssignInstruction unformatted = new AssignInstruction();
            unformatted.setAssignee(call.getArguments().get(0));
            unformatted.setReceiver(call.getReceiver());
            call.replace(unformatted);
        }
    }
}
