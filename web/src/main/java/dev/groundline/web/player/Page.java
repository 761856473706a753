package dev.groundline.web.player;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.canvas.CanvasImageSource;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.typedarrays.Uint8Array;
import org.teavm.jso.webaudio.AudioBuffer;
import org.teavm.jso.webgl.WebGLRenderingContext;

/** What the page's script gives the player. Files are named by their paths in the manifest. */
public interface Page extends JSObject {
    @JSProperty
    HTMLCanvasElement getCanvas();

    @JSProperty
    WebGLRenderingContext getGl();

    /** The scene or game file to open. */
    @JSProperty
    String getStart();

    /** The file that holds the built-in font. A game that needs none has none. */
    @JSProperty
    String getFont();

    /** Null where the open scene and the next have no such file. */
    @Nullable
    Uint8Array bytes(String file);

    /** Null where the open scene and the next have no such picture. */
    @Nullable
    PagePicture picture(String file);

    /** Calls back once a sound is decoded, and never if it cannot be. */
    void sound(String file, PageCallback<AudioBuffer> decoded);

    /** Calls back once all that a scene needs is fetched and decoded, however many tries that takes. */
    void load(String scene, PageCallback<JSObject> loaded);

    /** Lets go of what only other scenes need, and fetches this one's neighbours. */
    void enter(String scene);

    /** Shows the loading bar until the scene that is being loaded is there. */
    void showLoading();

    /** Gives a spoken line to screen readers. */
    void said(String text);

    void emitted(String event);

    /** Tells the viewer why the game cannot go on as it should. */
    void failed(String message);

    /** A picture that the browser has decoded. */
    interface PagePicture extends CanvasImageSource {
        @JSProperty
        int getWidth();

        @JSProperty
        int getHeight();
    }

    @JSFunctor
    interface PageCallback<T extends JSObject> extends JSObject {
        void accept(T value);
    }
}
