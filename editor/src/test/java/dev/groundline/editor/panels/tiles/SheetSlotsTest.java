package dev.groundline.editor.panels.tiles;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.editor.document.tiles.Cells;
import dev.groundline.editor.panels.PanelTest;
import dev.groundline.editor.project.Project;
import dev.groundline.editor.workspace.Settings;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.scene.CellIndex;
import org.junit.jupiter.api.Test;

class SheetSlotsTest extends PanelTest {
    @Test
    void lettersLieInRowsThatAreNoHigherThanTheyNeed() {
        openDemo("house");
        SheetSlots slots = fx(() -> SheetSlots.of(
                new TilesModel(new Project(new Workspace(new Settings(settings), dialogs)), document()),
                Cells.LETTERS));

        assertThat(slots.boxOf(new CellIndex(0, 0)).height()).isEqualTo(24);
        assertThat(slots.tilesIn(slots.all())).hasSameSizeAs(slots.loose()).allSatisfy((slot, tile) -> {
            assertThat(slots.boxOf(slot).height())
                    .isGreaterThanOrEqualTo(slots.art().boundsOf(tile).height());
            assertThat(slots.nearest(slots.boxOf(slot).centre())).isEqualTo(slot);
        });
    }
}
