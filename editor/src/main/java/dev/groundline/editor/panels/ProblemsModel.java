package dev.groundline.editor.panels;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.Selection;
import dev.groundline.editor.document.edit.Edits;
import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.project.FileEdits;
import dev.groundline.editor.project.Project;
import dev.groundline.format.FileKind;
import dev.groundline.format.KeySpec;
import dev.groundline.format.Keys;
import dev.groundline.format.Problem;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Scene;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** What a problem leads to, and what mends it. */
record ProblemsModel(Project project, SceneDocument document) {
    /** Something that the user can do about a problem. */
    record Remedy(String label, Runnable apply) {}

    /** Errors first, and otherwise in the order of the files. */
    List<Problem> problems() {
        return document.problemsProperty().get().stream()
                .sorted(Comparator.comparing(problem -> !problem.isError()))
                .toList();
    }

    /** The thing at fault, in a word or two. */
    String place(Problem problem) {
        if (!problem.file().equals(document.file())) {
            return problem.file().fileName();
        }
        return subject(problem).map(ref -> Selection.of(ref).describe()).orElse("scene");
    }

    /** Selects the thing at fault, or opens its file. */
    void show(Problem problem) {
        if (!problem.file().equals(document.file())) {
            FileKind.of(problem.file()).ifPresent(kind -> project.open(problem.file()));
            return;
        }
        Optional<ItemRef> subject = subject(problem);
        document.select(Selection.of(subject.stream().toList()));
        project.inspectedProperty().set(null);
        project.workspace().panelRequests().send("inspector");
        subject.ifPresent(project.workspace().reveals()::send);
    }

    List<Remedy> remedies(Problem problem) {
        List<Remedy> remedies = new ArrayList<>();
        Problem.Fix fix = problem.fix();
        if (fix != null) {
            remedies.add(new Remedy(fix.label(), () -> fix(problem, fix)));
        } else if (problem.code().equals("missing-file")) {
            remedies.add(
                    new Remedy("Relink…", () -> project.workspace().commands().run("file.relink")));
        }
        if (!problem.isError() && problem.file().equals(document.file())) {
            remedies.add(new Remedy("Silence", () -> silence(problem)));
        }
        return remedies;
    }

    /** The checks run a moment behind the scene, so an index may have moved; the id, where there is one, has not. */
    private Optional<ItemRef> subject(Problem problem) {
        Scene scene = document.scene();
        String id = problem.subject();
        return ItemRef.fromPointer(scene, problem.pointer())
                .map(ref -> id == null || ref.kind() == ItemKind.BAND ? ref : new ItemRef(ref.kind(), id))
                .filter(ref -> ref.indexIn(scene) >= 0)
                .or(() -> ItemRef.fromPointer(scene, problem.pointer()));
    }

    private void fix(Problem problem, Problem.Fix fix) {
        boolean moved = problem.file().equals(document.file())
                && !subject(problem).equals(ItemRef.fromPointer(document.scene(), problem.pointer()));
        if (!moved) {
            FileKind.of(problem.file()).ifPresent(kind -> apply(problem.file(), kind.type(), fix));
        }
    }

    private <T extends Document> void apply(FilePath file, Class<T> type, Problem.Fix fix) {
        FileEdits.apply(document, fix.label(), file, type, fix::applyTo);
    }

    private void silence(Problem problem) {
        UnaryOperator<Record> silenced = record -> {
            KeySpec key = Keys.of(record).get("ignore");
            Stream<?> codes = ((List<?>) Objects.requireNonNull(key.get(record))).stream();
            return key.with(
                    record,
                    Stream.concat(codes, Stream.of(problem.code())).distinct().toList());
        };
        document.apply("Silence " + problem.code(), scene -> subject(problem)
                .map(ref -> Edits.update(scene, ref, Record.class, silenced))
                .orElseGet(() -> (Scene) silenced.apply(scene)));
    }
}
