package dev.groundline.web.build;

import dev.groundline.runtime.gl.GdxPainter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collection;
import org.teavm.extension.spi.resources.ResourcesPolicy;

/** TeaVM packs only the resources that it is told of: here, all that lie beside the GL painter. */
public final class ShaderResources implements ResourcesPolicy {
    @Override
    public String[] supplyResources(Collection<? extends String> reachableClasses) {
        String folder = GdxPainter.class.getPackageName().replace('.', '/');
        try {
            return ModuleFiles.beside(GdxPainter.class).keySet().stream()
                    .filter(name -> name.startsWith(folder) && !name.endsWith(".class"))
                    .toArray(String[]::new);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
