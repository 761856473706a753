package dev.groundline.web.player;

import dev.groundline.save.SaveStore;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;

/** A store in the browser's localStorage, which all pages of one origin share, and which may be full or refused. */
final class PageStorage implements SaveStore {
    private final String prefix;
    private @Nullable String failure;

    private PageStorage(String prefix) {
        this.prefix = prefix;
    }

    /** That of the game with this id at this page's address. */
    static PageStorage of(String gameId) {
        return new PageStorage("groundline:" + address() + ":" + gameId + ":");
    }

    @Override
    public @Nullable String read(String name) {
        return get(prefix + name);
    }

    @Override
    public void write(String name, String text) {
        String refusal = set(prefix + name, text);
        failure = refusal != null ? refusal : failure;
    }

    @Override
    public @Nullable String takeFailure() {
        String taken = failure;
        failure = null;
        return taken;
    }

    /** itch.io serves each upload of a game from a new numbered folder, and an update must find the saves. */
    @JSBody(
            script =
                    "return location.pathname.replace(/index[.]html$/, '').replace(/^[/]html[/][0-9-]+[/]/, '/html/');")
    private static native String address();

    @JSBody(params = "key", script = "try { return localStorage.getItem(key); } catch (refused) { return null; }")
    private static native @Nullable String get(String key);

    @JSBody(
            params = {"key", "text"},
            script =
                    "try { localStorage.setItem(key, text); return null; } catch (refused) { return String(refused); }")
    private static native @Nullable String set(String key, String text);
}
