package dev.groundline.processor;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;

/** Finds the records that have keys, checks how they are declared, and writes the sources that describe them. */
@SupportedAnnotationTypes({Components.KEY, Components.INLINE, KeyProcessor.TEMPLATED})
public final class KeyProcessor extends AbstractProcessor {
    static final String TEMPLATED = "dev.groundline.scene.Templated";

    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        // Sorted, so that the same sources give the same jar.
        Set<TypeElement> records = new TreeSet<>(Comparator.comparing(TypeElement::toString));
        Set<? extends Element> marked = round.getElementsAnnotatedWithAny(annotations.toArray(TypeElement[]::new));
        for (RecordComponentElement component : ElementFilter.recordComponentsIn(marked)) {
            records.add((TypeElement) component.getEnclosingElement());
            records.addAll(Components.forms(component));
        }
        if (!records.isEmpty() && records.stream().allMatch(this::isWellDeclared)) {
            write(KeyTableSource.NAME, new KeyTableSource(processingEnv).of(records));
            write(TemplateSource.NAME, TemplateSource.of(List.copyOf(ElementFilter.typesIn(marked))));
        }
        return false;
    }

    private boolean isWellDeclared(TypeElement record) {
        for (RecordComponentElement component : record.getRecordComponents()) {
            if ((Components.key(component) == null) == (Components.inline(component) == null)) {
                return refuse(record, "The component " + component + " needs either @Key or @Inline.");
            }
        }
        return ElementFilter.fieldsIn(record.getEnclosedElements()).stream()
                        .anyMatch(field -> field.getSimpleName().contentEquals("DEFAULT"))
                || refuse(record, "A record with keys needs a constant DEFAULT, which holds the default of each.");
    }

    private boolean refuse(TypeElement record, String message) {
        processingEnv.getMessager().printMessage(Diagnostic.Kind.ERROR, message, record);
        return false;
    }

    private void write(String className, String source) {
        try (Writer out = processingEnv.getFiler().createSourceFile(className).openWriter()) {
            out.write(source);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
