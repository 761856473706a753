package dev.groundline.editor.panels;

import dev.groundline.editor.controls.CoalescedRefresh;
import dev.groundline.editor.controls.Fxml;
import dev.groundline.editor.controls.ListViews;
import dev.groundline.editor.controls.RowReordering;
import dev.groundline.editor.controls.Widgets;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.Selection;
import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.workspace.CommandRegistry;
import dev.groundline.editor.workspace.OpenScenes;
import dev.groundline.editor.workspace.Signal;
import dev.groundline.format.Problem;
import dev.groundline.scene.Scene;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Shows the {@link OutlineModel}. The document's selection is the only one, so selecting many costs the list nothing. */
public final class OutlinePanel {
    private final OpenScenes scenes;
    private final CommandRegistry commands;
    private final Signal<ItemRef> reveals;
    private final OutlineModel model = new OutlineModel();
    private final OutlineMenus menus;
    private final SoloPlane solo;
    private final Set<OutlineCell> cells = Collections.newSetFromMap(new WeakHashMap<>());
    private final VBox root;
    private final RowReordering<OutlineRow> reordering = new RowReordering<>(this::canDrop, this::drop);
    private Set<ItemRef> faulty = Set.of();
    private Set<ItemRef> broken = Set.of();
    private Selection followed = Selection.NONE;

    @FXML
    private TextField search;

    @FXML
    private ListView<OutlineRow> list;

    public OutlinePanel(OpenScenes scenes, CommandRegistry commands, Signal<ItemRef> reveals, SoloPlane solo) {
        this.solo = solo;
        this.scenes = scenes;
        this.commands = commands;
        this.reveals = reveals;
        menus = new OutlineMenus(scenes, commands, reveals, solo);
        root = Widgets.panel(Fxml.load(this, VBox.class));
        list.itemsProperty().bind(model.rowsProperty());
        list.setCellFactory(view -> cell());
        list.addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
        ListViews.leaveKeysToWindow(list);
        ListViews.searchedBy(list, search);
        search.textProperty().addListener((property, was, typed) -> model.search(typed));
        search.setOnAction(event -> select(model.everything()));
        scenes.activeProperty().subscribe((before, now) -> {
            list.scrollTo(0);
            followed = Selection.NONE;
        });
        new CoalescedRefresh(root, this::draw)
                .on(
                        scenes.activeProperty(),
                        scenes.ofActive(SceneDocument::committedProperty),
                        scenes.ofActive(SceneDocument::selectionProperty),
                        scenes.ofActive(SceneDocument::problemsProperty),
                        scenes.ofActive(
                                document -> document.viewState().hidden().property()),
                        scenes.ofActive(document -> document.viewState().flags().property()),
                        scenes.ofActive(
                                document -> document.viewState().locked().property()));
    }

    public Node root() {
        return root;
    }

    public void focusSearch() {
        search.requestFocus();
    }

    OutlineModel model() {
        return model;
    }

    SoloPlane solo() {
        return solo;
    }

    @Nullable
    SceneDocument document() {
        return scenes.activeProperty().get();
    }

    /** Whether an item has a problem of any kind. */
    boolean isFaulty(ItemRef ref) {
        return faulty.contains(ref);
    }

    /** Whether it has an error. */
    boolean isBroken(ItemRef ref) {
        return broken.contains(ref);
    }

    void add(OutlineRow row, Node button) {
        List<String> adders = menus.adders(row);
        if (row instanceof OutlineRow.Heading heading) {
            model.fold(heading.kind(), false);
        }
        if (adders.size() == 1) {
            commands.run(adders.get(0));
        } else {
            menus.of(adders).show(button, Side.BOTTOM, 0, 0);
        }
    }

    private void draw() {
        SceneDocument document = document();
        Scene scene = document == null ? Scene.DEFAULT : document.committed().scene();
        model.show(scene);
        if (document != null) {
            faulty = subjects(document, any -> true);
            broken = subjects(document, Problem::isError);
            follow(document.selection());
        }
        cells.forEach(OutlineCell::draw);
    }

    private static Set<ItemRef> subjects(SceneDocument document, Predicate<Problem> wanted) {
        return document.problemsProperty().get().stream()
                .filter(problem -> problem.file().equals(document.file()) && wanted.test(problem))
                .flatMap(problem -> ItemRef.fromPointer(document.committed().scene(), problem.pointer()).stream())
                .collect(Collectors.toSet());
    }

    /** Brings an item that was selected elsewhere into view. */
    private void follow(Selection selection) {
        if (selection.size() == 1 && !selection.equals(followed)) {
            int index = model.indexOf(selection.single().orElseThrow());
            if (index >= 0) {
                model.startAt(index);
                // Scrolling a long list takes as long as making its rows, so the window gets a turn between them.
                Platform.runLater(() -> ListViews.bringIntoView(list, index));
            }
        }
        followed = selection;
    }

    private ListCell<OutlineRow> cell() {
        OutlineCell cell = new OutlineCell(this);
        cells.add(cell);
        cell.setOnMousePressed(event -> clicked(cell.getItem(), event));
        cell.setOnContextMenuRequested(event -> {
            menus.of(cell.getItem(), model.refOf(cell.getItem()))
                    .show(list.getScene().getWindow(), event.getScreenX(), event.getScreenY());
            event.consume();
        });
        reordering.install(cell);
        return cell;
    }

    private void clicked(@Nullable OutlineRow row, MouseEvent event) {
        SceneDocument document = document();
        ItemRef ref = model.refOf(row);
        boolean primary = event.getButton() == MouseButton.PRIMARY;
        if (row == null || document == null || row instanceof OutlineRow.ActionLayerRow) {
            return;
        }
        if (row instanceof OutlineRow.Heading heading) {
            if (primary) {
                model.fold(heading.kind(), !model.isFolded(heading.kind()));
                cells.forEach(OutlineCell::draw);
            }
        } else if (primary && ref != null && event.getClickCount() == 2) {
            reveals.send(ref);
        } else if (primary || ref == null || !document.selection().contains(ref)) {
            select(model.click(document.selection(), row, event.isShortcutDown(), event.isShiftDown()));
        }
    }

    private void pressed(KeyEvent key) {
        if (key.getCode() == KeyCode.UP || key.getCode() == KeyCode.DOWN) {
            int index = model.step(key.getCode() == KeyCode.UP ? -1 : 1);
            if (index >= 0) {
                select(model.click(followed, model.rows().get(index), false, key.isShiftDown()));
                ListViews.bringIntoView(list, index);
            }
            key.consume();
        } else if (key.getCode() == KeyCode.ENTER) {
            followed.single().ifPresent(reveals::send);
            key.consume();
        }
    }

    private void select(Selection selection) {
        followed = selection;
        scenes.active().ifPresent(document -> document.select(selection));
    }

    private boolean canDrop(RowReordering.RowDrop<OutlineRow> drop) {
        // Props may be very many, so their new order is not worked out until the drop.
        if (drop.dragged() instanceof OutlineRow.Item item && item.kind() == ItemKind.PROP) {
            return drop.target() instanceof OutlineRow.Item other
                    ? other.kind() == ItemKind.PROP
                    : model.folderAt(drop.target()) != null;
        }
        return model.dropped(drop.dragged(), drop.target(), drop.above()) != null;
    }

    private void drop(RowReordering.RowDrop<OutlineRow> drop) {
        Scene moved = model.dropped(drop.dragged(), drop.target(), drop.above());
        ItemRef ref = model.refOf(drop.dragged());
        if (moved != null && ref != null) {
            scenes.active().ifPresent(document -> document.apply("Reorder " + ref.id(), scene -> moved));
        }
    }
}
