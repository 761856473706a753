package dev.groundline.editor.panels.character;

import dev.groundline.editor.controls.CoalescedRefresh;
import dev.groundline.editor.controls.FileDrops;
import dev.groundline.editor.controls.Fxml;
import dev.groundline.editor.controls.TextEditing;
import dev.groundline.editor.controls.Widgets;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.edit.IdAllocator;
import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.panels.character.CharacterModel.VariantState;
import dev.groundline.editor.project.FileChoices;
import dev.groundline.editor.project.InspectedParts;
import dev.groundline.editor.project.Project;
import dev.groundline.editor.workspace.FileType;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.scene.Actor;
import dev.groundline.scene.CharacterSpec;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.State;
import dev.groundline.scene.Ticks;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** Shows a {@link CharacterModel}: that of the selected actor, or whichever was picked. */
public final class CharacterPanel {
    private static final int FRAMES_A_SECOND = 24;

    private final Project project;
    private final Workspace workspace;
    private final VBox root;
    private final StateGrid states;
    private final FeetView feet = new FeetView(this);
    private final SheetView sheet = new SheetView(this);
    private final SheetBoard board;
    private final MissingArtList toDraw;
    private final CoalescedRefresh redraw;
    private final Timeline clock = new Timeline(new KeyFrame(Duration.seconds(1.0 / FRAMES_A_SECOND), event -> step()));
    private @Nullable FilePath wanted;
    private VariantState cell = new VariantState("", State.IDLE);
    private @Nullable CharacterModel drawn;
    private double ticks;

    @FXML
    private Button chooser;

    @FXML
    private Button create;

    @FXML
    private HBox tools;

    @FXML
    private Button addState;

    @FXML
    private Button addVariant;

    @FXML
    private Button addFar;

    @FXML
    private Button placeholders;

    @FXML
    private ToggleButton pause;

    @FXML
    private ToggleButton showSheet;

    @FXML
    private ScrollPane stateScroll;

    @FXML
    private ScrollPane sheetScroll;

    @FXML
    private Label gap;

    @FXML
    private Label empty;

    @FXML
    private HBox bench;

    @FXML
    private GridPane grid;

    @FXML
    private VBox slicer;

    @FXML
    private Label picked;

    @FXML
    private Button shareFeet;

    public CharacterPanel(Project project) {
        this.project = project;
        workspace = project.workspace();
        root = Widgets.panel(Fxml.load(this, VBox.class));
        states = new StateGrid(this, grid);
        board = new SheetBoard(this, sheetScroll);
        bench.getChildren().add(2, new VBox(4, feet.root(), Widgets.label("Drag the cross to the feet", "faint")));
        slicer.getChildren().add(1, sheet.root());
        redraw = new CoalescedRefresh(root, this::draw)
                .on(
                        workspace.ofActive(SceneDocument::assetRevisionProperty),
                        workspace.activeProperty(),
                        showSheet.selectedProperty(),
                        sheetScroll.widthProperty(),
                        sheetScroll.heightProperty());
        toDraw = new MissingArtList(workspace, placeholders, this::pick, redraw::soon);
        chooser.setOnAction(event -> choose(chooser, "Choose a character", FileType.CHARACTER, this::open));
        create.setOnAction(event -> workspace.commands().run("add.character"));
        addState.setOnAction(event ->
                choose(addState, "Choose the sheet of a new state", FileType.IMAGE, image -> take(List.of(image))));
        addVariant.setOnAction(
                event -> onModel(model -> model.addVariant(id -> pick(new VariantState(id, State.IDLE)))));
        addFar.setOnAction(event -> onModel(model ->
                new VariantGenerator(model).start(cell.variant(), id -> pick(new VariantState(id, cell.state())))));
        shareFeet.setOnAction(event -> onModel(model -> model.shareFeet(cell)));
        FileDrops.accept(root, file -> SheetReader.isSheet(file) || FileType.CHARACTER.matches(file), this::take);
        project.characterRequests().listen(this::open);
        workspace.ofActive(SceneDocument::selectionProperty).addListener((property, was, now) -> followSelection());
        workspace.activeProperty().addListener((property, was, now) -> wanted = null);
        root.addEventHandler(TextEditing.DONE, event -> workspace.commands().run("window.canvas"));
        clock.setCycleCount(Animation.INDEFINITE);
        pause.setOnAction(event -> runClock());
        root.sceneProperty().addListener((property, was, now) -> runClock());
        followSelection();
    }

    public Node root() {
        return root;
    }

    void onModel(Consumer<CharacterModel> action) {
        model().ifPresent(action);
    }

    void pick(VariantState next) {
        cell = next;
        redraw.now();
        onModel(model -> model.inspect(cell));
    }

    void pickState(String state) {
        pick(new VariantState(cell.variant(), state));
    }

    void showSheet() {
        showSheet.setSelected(true);
    }

    /** Acts on the picked state's sheet, where a grid cuts it. */
    void onSheet(Consumer<SheetCommands> action) {
        onModel(model ->
                model.grid(cell).ifPresent(grid -> action.accept(new SheetCommands(model, cell, grid, this::pick))));
        redraw.soon();
    }

    void chooseSheet(Node anchor, VariantState target) {
        choose(
                anchor,
                "Choose the sheet of " + target.title(),
                FileType.IMAGE,
                image -> onModel(
                        model -> model.addSheets(List.of(image), target.variant(), target.state(), this::pick)));
    }

    /** The character that was asked for, else the first that the scene has. */
    private Optional<CharacterModel> model() {
        return workspace.active().flatMap(document -> Stream.concat(
                        Stream.ofNullable(wanted),
                        document.scene().actors().stream()
                                .map(actor -> actor.character().from(document.file())))
                .flatMap(file -> CharacterModel.of(project, document, file).stream())
                .findFirst());
    }

    private void followSelection() {
        workspace.active().ifPresent(document -> document.selection()
                .single()
                .flatMap(ref ->
                        ref.kind() == ItemKind.ACTOR ? ref.find(document.scene(), Actor.class) : Optional.empty())
                .ifPresent(actor -> wanted = actor.character().from(document.file())));
        redraw.soon();
    }

    private void open(FilePath file) {
        wanted = file;
        if (model().filter(model -> model.file().equals(file)).isPresent()) {
            pick(cell);
            onModel(model -> showSheet.setSelected(
                    model.grid(cell).filter(grid -> grid.rows() > 1).isPresent()));
        } else {
            // The inspector says why it cannot be read.
            project.inspect(InspectedParts.whole(file, CharacterSpec.class));
        }
    }

    private void take(List<FilePath> files) {
        if (FileType.CHARACTER.matches(files.get(0))) {
            open(files.get(0));
        } else {
            model().ifPresentOrElse(
                            model -> model.addSheets(
                                    files.stream().filter(SheetReader::isSheet).toList(),
                                    cell.variant(),
                                    null,
                                    this::pick),
                            () -> make(files));
        }
    }

    private void make(List<FilePath> files) {
        workspace.active().ifPresent(document -> new NewCharacterCommand(project).from(document, files));
    }

    /** Lists first the folder of the art that the character has. */
    private void choose(Node anchor, String question, FileType type, Consumer<FilePath> chosen) {
        workspace.active().ifPresent(document -> {
            FilePath near = model().map(model ->
                            model.image(new VariantState(model.variants().get(0), State.IDLE)))
                    .orElse(document.file());
            new FileChoices(project, question, near, type).open(anchor, List.of(), chosen);
        });
    }

    private void draw() {
        CharacterModel model = model().orElse(null);
        Widgets.reveal(empty, model == null);
        Widgets.reveal(bench, model != null);
        tools.setDisable(model == null);
        chooser.setText(model == null ? "Open…" : IdAllocator.stemOf(model.file()));
        gap.setText(model == null ? "" : model.firstGap());
        Set<FilePath> undrawn = toDraw.show(model);
        if (model != null) {
            follow(model);
            Optional<GridSheet> grid = model.grid(cell).filter(SheetBoard::suits);
            GridSheet large = grid.filter(any -> showSheet.isSelected()).orElse(null);
            showSheet.setDisable(grid.isEmpty());
            Widgets.reveal(stateScroll, large == null);
            Widgets.reveal(sheetScroll, large != null);
            if (large != null) {
                board.show(model, cell, large);
            }
            states.show(model, cell, undrawn);
            feet.show(model, cell);
            sheet.show(model, cell, large);
            picked.setText(cell.title());
            play();
        }
    }

    /** Keeps to the picked state when it or its variant is renamed, and has the inspector do so too. */
    private void follow(CharacterModel model) {
        VariantState before = cell;
        cell = model.nearest(cell, drawn);
        drawn = model;
        InspectedParts inspected = project.inspectedProperty().get();
        if (!cell.equals(before) && inspected != null && inspected.file().equals(model.file())) {
            model.inspect(cell);
        }
    }

    private void runClock() {
        if (root.getScene() != null && !pause.isSelected()) {
            clock.play();
        } else {
            clock.stop();
        }
    }

    private void step() {
        ticks += (double) Ticks.PER_SECOND / FRAMES_A_SECOND;
        play();
    }

    private void play() {
        states.play(ticks);
        feet.play(ticks);
    }
}
