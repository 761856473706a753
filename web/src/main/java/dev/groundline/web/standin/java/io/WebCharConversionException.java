package dev.groundline.web.standin.java.io;

import java.io.IOException;

/** For Jackson. */
public final class WebCharConversionException extends IOException {
    private static final long serialVersionUID = 1;

    public WebCharConversionException(String message) {
        super(message);
    }
}
