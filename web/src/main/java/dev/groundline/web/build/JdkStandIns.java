package dev.groundline.web.build;

import org.teavm.extension.spi.substitution.SimpleSubstitutionPolicy;
import org.teavm.extension.spi.substitution.SubstitutionSink;

/** For {@code java.x.Name}, TeaVM takes {@code dev.groundline.web.standin.java.x.WebName} before a class of its own. */
public final class JdkStandIns extends SimpleSubstitutionPolicy {
    @Override
    public void contribute(SubstitutionSink sink) {
        sink.selectClasses(inPackage("java", true))
                .packagePrefix("dev.groundline.web.standin")
                .simpleNamePrefix("Web");
    }
}
