package dev.groundline.web.teavm;

import dev.groundline.text.Typeface;
import java.util.Collection;
import org.teavm.extension.spi.resources.ResourcesPolicy;

/** TeaVM packs only the resources that it is told of. */
public final class BuiltInFont implements ResourcesPolicy {
    @Override
    public String[] supplyResources(Collection<? extends String> reachableClasses) {
        return new String[] {Typeface.BUILT_IN_FILE.substring(1)};
    }
}
