package dev.groundline.editor.io;

import dev.groundline.art.Sprite;
import dev.groundline.art.Sprites;
import dev.groundline.editor.document.ArtSource;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.SceneDraft;
import dev.groundline.editor.document.edit.CharacterEdits;
import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.document.edit.Rescale;
import dev.groundline.editor.project.FileEdits;
import dev.groundline.editor.workspace.MaskFiles;
import dev.groundline.pipeline.segment.Matte;
import dev.groundline.scene.CharacterSpec;
import dev.groundline.scene.Factor;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Frames;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Plane;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.PropTemplate;
import dev.groundline.scene.Scene;
import dev.groundline.scene.SheetTile;
import dev.groundline.scene.Size;
import dev.groundline.scene.State;
import dev.groundline.scene.TileSheet;
import dev.groundline.scene.Tileset;
import dev.groundline.scene.TilesetSource;
import dev.groundline.world.PlacedProp;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * Fits a scene to repainted pictures. A new backdrop scales the whole scene. A prop's new picture scales what was drawn
 * on that prop, or on its template. Either way each prop keeps standing on the same spot of the painting. A character's
 * new sheet scales its grid and its feet. So does a sheet of tiles, and if those fill their cells, the whole scene.
 */
final class PictureRefit {
    private final SceneDocument document;
    private final Map<FilePath, ArtSource.Resize> resized;
    private final MaskFiles masks;
    private final Scene scene;
    private final Tileset tileset;
    private final FilePath tilesetFile;
    private final Rescale ofCells;
    private final Rescale whole;

    PictureRefit(SceneDocument document, Map<FilePath, ArtSource.Resize> resized, MaskFiles masks) {
        this.masks = masks;
        this.document = document;
        this.resized = resized;
        this.scene = document.committed().scene();
        this.tileset = document.world().tiles().palette().tileset();
        this.tilesetFile = scene.tileset() instanceof TilesetSource.Shared shared
                ? shared.file().from(document.file())
                : document.file();
        this.ofCells = tileset.sheets().stream()
                .filter(sheet ->
                        sheet.tileSize(tileset.size()).width() == tileset.size().width())
                .map(this::scaleOf)
                .filter(scale -> !scale.equals(Rescale.NONE))
                .findFirst()
                .orElse(Rescale.NONE);
        this.whole = scene.planes().stream()
                .flatMap(plane -> backdropResize(plane).stream())
                .findFirst()
                .map(resize -> Rescale.between(resize.before(), resize.after()))
                .orElse(ofCells);
    }

    /** Where each point of the scene goes. */
    UnaryOperator<Point> move() {
        return whole.equals(Rescale.NONE) ? UnaryOperator.identity() : whole::point;
    }

    SceneDraft draft() {
        Scene scaled = whole.equals(Rescale.NONE) ? scene : whole.scene(scene);
        scaled = scaled.withPlanes(scaled.planes().stream().map(this::refit).toList());
        SceneDraft draft = document.committed()
                .withScene(ItemKind.PROP.withItems(
                        scaled, scene.props().stream().map(this::refitWithMask).toList()));
        for (FilePath use :
                scene.props().stream().map(Prop::use).filter(Objects::nonNull).collect(Collectors.toSet())) {
            FilePath file = use.from(document.file());
            PropTemplate template = document.linked(file, PropTemplate.class);
            Rescale own =
                    template == null ? Rescale.NONE : scaleOf(template.prop().picture(), file);
            if (template != null && !own.equals(Rescale.NONE)) {
                draft = draft.withFile(
                        file,
                        template.withProp(withMaskFitted(
                                own.inPicture(template.prop()),
                                own.inPicture(template.prop()).picture(),
                                file)));
            }
        }
        for (Map.Entry<FilePath, CharacterSpec> cast : FileEdits.cast(document).entrySet()) {
            CharacterSpec character = CharacterEdits.eachState(cast.getValue(), state -> refit(state, cast.getKey()));
            draft = character.equals(cast.getValue()) ? draft : draft.withFile(cast.getKey(), character);
        }
        Tileset fitted = refitTileset();
        if (fitted.equals(tileset)) {
            return draft;
        }
        return scene.tileset() instanceof Tileset
                ? draft.withScene(draft.scene().withTileset(fitted))
                : draft.withFile(tilesetFile, fitted);
    }

    private Tileset refitTileset() {
        Tileset grid = ofCells.inPicture(tileset.withKinds(Map.of()).withSheets(List.of()));
        return grid.withKinds(tileset.kinds())
                .withSheets(tileset.sheets().stream()
                        .map(sheet -> refit(sheet, grid.size()))
                        .toList());
    }

    /** A sheet that is not repainted keeps the size of its tiles, whatever becomes of the cells. */
    private TileSheet refit(TileSheet sheet, Size cell) {
        Rescale own = scaleOf(sheet);
        Map<String, SheetTile> tiles = new LinkedHashMap<>(sheet.tiles());
        tiles.replaceAll((name, tile) -> {
            Rescale scale = tile.picture().image() == null ? own : scaleOf(tile.picture(), tilesetFile);
            return scale.equals(Rescale.NONE) ? tile : scale.inPicture(tile);
        });
        TileSheet sized = sheet.withSize(sheet.tileSize(tileset.size()));
        TileSheet fitted = (own.equals(Rescale.NONE) ? sized : own.inPicture(sized)).withTiles(tiles);
        return sheet.size() == null && cell.equals(fitted.size()) ? fitted.withSize(null) : fitted;
    }

    /** One that has changed shape has gained or lost tiles, which are the size that they were. */
    private Rescale scaleOf(TileSheet sheet) {
        Rescale own = scaleOf(sheet.picture(), tilesetFile);
        return own.x() == own.y() ? own : Rescale.NONE;
    }

    /** A sheet that has changed shape has gained or lost frames, which are the size that they were. */
    private State refit(State state, FilePath character) {
        Rescale own = scaleOf(state.picture(), character);
        return own.x() == own.y() && !own.equals(Rescale.NONE) ? own.inPicture(state) : state;
    }

    /** A plane with no picture has its baseline in the scene's own pixels. */
    private Plane refit(Plane plane) {
        if (plane.content() instanceof PlaneContent.Image image) {
            Rescale own = scaleOf(image.picture(), document.file());
            return own.equals(Rescale.NONE) ? plane : own.inPicture(plane);
        }
        return whole.equals(Rescale.NONE)
                ? plane
                : plane.withBaseline(whole.inPicture(plane).baseline());
    }

    /** A backdrop is a plane that moves with the scene, and that spanned it. */
    private Optional<ArtSource.Resize> backdropResize(Plane plane) {
        return plane.content() instanceof PlaneContent.Image image
                        && plane.parallax().equals(Factor.ONE)
                ? resizeOf(image.picture(), document.file())
                        .filter(resize -> Pixels.round(resize.before().width()
                                                * image.scale().x())
                                        == scene.extent().width()
                                || Pixels.round(resize.before().height()
                                                * image.scale().y())
                                        == scene.extent().height())
                : Optional.empty();
    }

    private Prop refitWithMask(Prop prop) {
        Picture picture = document.resolved(prop).picture();
        Rescale own = scaleOf(picture, document.file());
        return own.equals(Rescale.NONE)
                ? refit(prop)
                : withMaskFitted(refit(prop), own.inPicture(picture), document.file());
    }

    /** Gives a prop of the file {@code namer} a copy of its mask at the size of its picture, if it is at another. */
    private Prop withMaskFitted(Prop prop, Picture picture, FilePath namer) {
        FilePath mask = prop.mask();
        if (mask == null) {
            return prop;
        }
        Sprites sprites = document.assets().sprites();
        Sprite art = sprites.get(picture.from(namer));
        Sprite old = sprites.get(Picture.DEFAULT.withImage(mask.from(namer)));
        if (art.isPlaceholder()
                || old.isPlaceholder()
                || (art.width() == old.width() && art.height() == old.height())) {
            return prop;
        }
        return masks.write(
                        document.file(),
                        picture,
                        Matte.of(old.frames().get(0), art.frames().get(0)))
                .map(file -> prop.withMask(file.relativeTo(namer)))
                .orElse(prop);
    }

    private Prop refit(Prop prop) {
        PlacedProp placed = document.world().prop(prop.id());
        Rescale own = placed == null ? Rescale.NONE : scaleOf(placed.keys().picture(), document.file());
        if (placed == null) {
            return prop;
        }
        PlacedProp parent = placed.parent();
        Point at = parent == null
                ? refitPlace(placed)
                : Rescale.NONE.point(refitPlace(placed).minus(refitPlace(parent)));
        Prop fitted = own.equals(Rescale.NONE) ? prop : own.inPicture(prop);
        return at.equals(placed.offset()) ? fitted : fitted.withAt(at);
    }

    /** Where a prop's top left goes, counted from the scene or its plane. */
    private Point refitPlace(PlacedProp placed) {
        Prop keys = placed.keys();
        Rescale own = scaleOf(keys.picture(), document.file());
        if (own.equals(whole)) {
            return whole.equals(Rescale.NONE) ? keys.position() : whole.point(keys.position());
        }
        // The world already shows the new picture, so a default pivot has moved, unless old keys still bound it.
        boolean stillOld = keys.pivot() != null
                || keys.cut() != null
                || keys.picture().region() != null
                || keys.picture().frames() instanceof Frames.Grid;
        Point pivot = stillOld ? placed.pivot() : new Rescale(1 / own.x(), 1 / own.y()).point(placed.pivot());
        Point at = whole.point(keys.position().plus(pivot)).minus(own.point(pivot));
        return new Point(Pixels.round(at.x()), Pixels.round(at.y()));
    }

    private Rescale scaleOf(Picture picture, FilePath namer) {
        return resizeOf(picture, namer)
                .map(resize -> Rescale.between(resize.before(), resize.after()))
                .orElse(Rescale.NONE);
    }

    private Optional<ArtSource.Resize> resizeOf(Picture picture, FilePath namer) {
        return Optional.ofNullable(picture.image()).map(image -> resized.get(image.from(namer)));
    }
}
