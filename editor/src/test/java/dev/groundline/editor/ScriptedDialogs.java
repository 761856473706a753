package dev.groundline.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.editor.workspace.Dialogs;
import dev.groundline.editor.workspace.FileType;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;

/** Answers the editor's questions from a list, since no robot can drive the system's file choosers. */
public final class ScriptedDialogs implements Dialogs {
    /** The answer that presses Cancel. */
    public static final Object CANCEL = new Object();

    private final Queue<Object> answers = new ConcurrentLinkedQueue<>();

    /** Each question that was asked, with its detail and its choices. */
    public final List<String> asked = new CopyOnWriteArrayList<>();

    /** Each error that was shown. A test that expects one takes it out. */
    public final List<String> errors = new CopyOnWriteArrayList<>();

    /** Each address that was handed to a browser. */
    public final List<URI> browsed = new CopyOnWriteArrayList<>();

    /** Queues answers: a path for a chooser, or the text of a field or a button. With none left, the user cancels. */
    public void answer(Object... next) {
        answers.addAll(List.of(next));
    }

    @Override
    public Optional<Path> chooseFile(String title, FileType type, Path folder) {
        return next(title, Path.class);
    }

    @Override
    public Optional<Path> chooseNewFile(String title, FileType type, Path suggestion) {
        return next(title, Path.class).map(type::withEnding);
    }

    @Override
    public Optional<Path> chooseFolder(String title, Path folder) {
        return next(title, Path.class);
    }

    @Override
    public Optional<String> askText(String title, String label, String initial) {
        return next(title, String.class);
    }

    @Override
    public Optional<String> ask(String question, String detail, String... choices) {
        Optional<String> answer = next(question + " " + detail + " " + List.of(choices), String.class);
        answer.ifPresent(choice -> assertThat(choices).contains(choice));
        return answer;
    }

    @Override
    public <T> Optional<T> waitFor(String title, Supplier<T> work) {
        return Optional.of(work.get());
    }

    @Override
    public boolean browse(URI address) {
        return browsed.add(address);
    }

    @Override
    public void error(String what, String why) {
        errors.add(what + ": " + why);
    }

    private <T> Optional<T> next(String question, Class<T> type) {
        Object answer = answers.poll();
        asked.add(question);
        return answer == null || CANCEL.equals(answer) ? Optional.empty() : Optional.of(type.cast(answer));
    }
}
