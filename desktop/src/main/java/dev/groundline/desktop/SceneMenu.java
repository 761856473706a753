package dev.groundline.desktop;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.InputAdapter;
import com.badlogic.gdx.InputProcessor;
import dev.groundline.art.Bitmap;
import dev.groundline.format.Problem;
import dev.groundline.format.ProblemException;
import dev.groundline.frame.DrawList;
import dev.groundline.runtime.gl.ScreenPresenter;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Region;
import dev.groundline.scene.Size;
import dev.groundline.shell.ShellPointer.PointerShape;
import dev.groundline.story.Game;
import dev.groundline.text.Typeface;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A grid of a folder's scenes, to pick from with the mouse or the keys. Two rows show at a time. */
final class SceneMenu extends InputAdapter implements PlayerScreen {
    private static final Size SIZE = new Size(800, 600);
    private static final int COLUMNS = 3;
    private static final int ROWS = 2;
    private static final int BACKGROUND = 0xff20242c;
    private static final int HIGHLIGHT = 0xfff0a04b;
    private static final String HINT = "Click one to play it. Escape comes back here.";

    private final StartScreen.Choose choice;
    private final Consumer<Game> onOpen;
    private final List<SceneCard> cards;
    private final ScreenPresenter screen = new ScreenPresenter();
    private final DrawList list = new DrawList();
    private final NoticeBanner notice;
    private @Nullable Bitmap hint;
    private int hintSize;
    private int selected;
    private int firstRow;
    private boolean hovering;

    SceneMenu(StartScreen.Choose choice, Consumer<Problem> log, Consumer<Game> onOpen) {
        this.choice = choice;
        this.onOpen = onOpen;
        cards = choice.files().stream().map(SceneCard::new).toList();
        notice = new NoticeBanner(log);
    }

    @Override
    public InputProcessor input() {
        return this;
    }

    @Override
    public String title() {
        return choice.title();
    }

    @Override
    public Size size() {
        return SIZE;
    }

    @Override
    public void update(float seconds) {
        loadShown(false);
    }

    @Override
    public void tick() {
        loadShown(true);
    }

    @Override
    public void draw() {
        list.begin(0, 0, Gdx.graphics.getBackBufferWidth(), Gdx.graphics.getBackBufferHeight());
        list.fill(BACKGROUND);
        list.style(null, 1, true);
        for (int card = firstRow * COLUMNS; card < endOfShown(); card++) {
            Region box = boxOf(card);
            if (card == selected) {
                int edge = 1 + box.width() / 80;
                list.fill(HIGHLIGHT, box.x() - edge, box.y() - edge, box.right() + edge, box.bottom() + edge);
            }
            cards.get(card).draw(list, box);
        }
        if (rows() > ROWS) {
            int top = firstRow * list.height() / rows();
            int bottom = (firstRow + ROWS) * list.height() / rows();
            list.fill(HIGHLIGHT, list.width() - 6, top, list.width(), bottom);
        }
        drawHint();
        screen.show(list);
        notice.draw();
    }

    @Override
    public PointerShape pointerShape() {
        return hovering ? PointerShape.HAND : PointerShape.ARROW;
    }

    @Override
    public Bitmap screenshot() {
        return screen.capture(list);
    }

    @Override
    public void reload(Set<FilePath> changed) {
        changed.forEach(choice.assets()::forget);
        cards.forEach(SceneCard::expire);
        notice.clear();
    }

    @Override
    public void dispose() {
        screen.dispose();
        notice.dispose();
    }

    @Override
    public boolean keyDown(int key) {
        switch (key) {
            case Keys.LEFT -> select(selected - 1);
            case Keys.RIGHT -> select(selected + 1);
            case Keys.UP -> select(selected - COLUMNS);
            case Keys.DOWN -> select(selected + COLUMNS);
            case Keys.ENTER, Keys.NUMPAD_ENTER, Keys.SPACE -> openSelected();
            default -> {
                return false;
            }
        }
        return true;
    }

    @Override
    public boolean scrolled(float sideways, float towardsUser) {
        select(selected + COLUMNS * (int) Math.signum(towardsUser));
        return true;
    }

    @Override
    public boolean mouseMoved(int screenX, int screenY) {
        double x = (double) screenX * list.width() / Gdx.graphics.getWidth();
        double y = (double) screenY * list.height() / Gdx.graphics.getHeight();
        hovering = false;
        for (int card = firstRow * COLUMNS; card < endOfShown(); card++) {
            Region box = boxOf(card);
            if (x >= box.x() && x < box.right() && y >= box.y() && y < box.y() + box.width()) {
                selected = card;
                hovering = true;
            }
        }
        return hovering;
    }

    @Override
    public boolean touchDown(int screenX, int screenY, int finger, int button) {
        if (mouseMoved(screenX, screenY)) {
            openSelected();
        }
        return true;
    }

    private void loadShown(boolean wait) {
        for (int card = firstRow * COLUMNS; card < endOfShown(); card++) {
            cards.get(card).load(choice.assets(), screen, wait);
        }
    }

    private void drawHint() {
        int size = Math.max(10, Math.min(list.width() / 56, list.height() / 42));
        if (hint == null || hintSize != size) {
            hintSize = size;
            hint = Typeface.builtIn().render(HINT, size, Integer.MAX_VALUE, SceneCard.NAME_COLOR);
        }
        int left = (list.width() - hint.width()) / 2;
        list.image(hint, left, list.height() - hint.height() - size);
    }

    private void openSelected() {
        notice.clear();
        try {
            onOpen.accept(Game.open(cards.get(selected).file, choice.assets()));
        } catch (ProblemException e) {
            notice.report(e);
        }
    }

    private void select(int card) {
        selected = Math.max(0, Math.min(cards.size() - 1, card));
        int row = selected / COLUMNS;
        firstRow = Math.max(row - ROWS + 1, Math.min(row, firstRow));
    }

    private int rows() {
        return (cards.size() + COLUMNS - 1) / COLUMNS;
    }

    private int endOfShown() {
        return Math.min(cards.size(), (firstRow + ROWS) * COLUMNS);
    }

    /** Where a card's picture goes. With its words, a card is about square. */
    private Region boxOf(int card) {
        int cell = Math.min(list.width() * 19 / 20 / COLUMNS, list.height() * 9 / 10 / ROWS);
        int width = Math.max(4, cell * 9 / 10);
        int left = (list.width() - cell * Math.min(COLUMNS, cards.size()) + cell - width) / 2;
        int top = (list.height() - cell * Math.min(ROWS, rows()) + cell - width) / 2;
        return new Region(left + card % COLUMNS * cell, top + (card / COLUMNS - firstRow) * cell, width, width * 3 / 4);
    }
}
