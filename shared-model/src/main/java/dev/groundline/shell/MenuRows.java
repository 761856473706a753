package dev.groundline.shell;

import dev.groundline.art.Bitmap;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Region;
import java.util.function.IntConsumer;

/** The kinds of row in a menu. Each has a {@code name} in the game's source language, and a {@code text} to show. */
final class MenuRows {
    /** The part of a row's width that its label takes, where a value follows. */
    private static final double LABEL = 0.42;

    private MenuRows() {}

    /** Centred text, as tall as it needs to be. */
    record TextRow(String name, String text, Runnable action) implements ListEntry {
        @Override
        public int length(Skin skin, int breadth, int room) {
            return Math.max(skin.target, render(skin, breadth, room).height() + 2 * skin.gap);
        }

        @Override
        public void paint(ShellLayout layout, Region box, boolean focused) {
            layout.stamp(render(layout.skin, box.width(), box.height()), layout.face(box, focused), box);
        }

        @Override
        public void activate() {
            action.run();
        }

        private Bitmap render(Skin skin, int width, int height) {
            return skin.text(text, 1, width - 4 * skin.gap, height - 2 * skin.gap);
        }
    }

    /** A saved game, with its time at the right. */
    record SlotRow(String name, String text, String detail, boolean empty, Runnable action) implements ListEntry {
        @Override
        public void paint(ShellLayout layout, Region box, boolean focused) {
            int ink = layout.face(box, focused);
            label(layout, text, empty ? Skin.faded(ink, 0.6) : ink, box, 0.76);
            Bitmap bitmap = layout.skin.text(detail, 0.85, box.width() / 4, box.height());
            layout.stamp(
                    bitmap,
                    Skin.faded(ink, 0.7),
                    box.right() - 3 * layout.skin.gap - bitmap.width() / 2.0,
                    box.y() + box.height() / 2.0);
        }

        @Override
        public void activate() {
            action.run();
        }
    }

    /** A value from 0 to {@code most}. */
    record SliderRow(String name, String text, int value, int most, IntConsumer change) implements ListEntry {
        private static final double START = LABEL + 0.04;
        private static final double END = 0.93;

        @Override
        public void paint(ShellLayout layout, Region box, boolean focused) {
            Skin skin = layout.skin;
            int ink = layout.face(box, focused);
            int fill = focused ? ink : skin.accent;
            label(layout, text, ink, box, LABEL);
            int left = box.x() + (int) (box.width() * START);
            int width = (int) (box.width() * (END - START));
            int filled = width * value / most;
            int top = box.y() + (box.height() - skin.gap) / 2;
            int knob = 4 * skin.gap;
            layout.box(new Region(left, top, width, skin.gap), Skin.faded(ink, 0.25), skin.radius);
            layout.box(new Region(left, top, filled, skin.gap), fill, skin.radius);
            layout.box(
                    new Region(left + filled - knob / 2, top + (skin.gap - knob) / 2, knob, knob),
                    fill,
                    2 * skin.radius);
        }

        @Override
        public void activate() {}

        @Override
        public void adjust(int step) {
            change.accept((int) Pixels.clamp(value + step, 0, most));
        }

        @Override
        public boolean slidesFrom(double part) {
            return part >= LABEL;
        }

        @Override
        public void slide(double part) {
            change.accept((int) Pixels.clamp(Pixels.round((part - START) / (END - START) * most), 0, most));
        }
    }

    /** One of a few values, between arrows that go round them. */
    record ChoiceRow(String name, String text, String value, IntConsumer step) implements ListEntry {
        @Override
        public void paint(ShellLayout layout, Region box, boolean focused) {
            int ink = layout.face(box, focused);
            int side = box.height();
            label(layout, text, ink, box, LABEL);
            int left = box.x() + (int) (box.width() * LABEL);
            Region between = new Region(left + side, box.y(), box.right() - left - 2 * side, side);
            layout.icon(ShellIcon.LEFT, ink, new Region(left, box.y(), side, side));
            layout.stamp(layout.skin.text(value, 1, between.width() + side / 2, side), ink, between);
            layout.icon(ShellIcon.RIGHT, ink, new Region(between.right(), box.y(), side, side));
        }

        @Override
        public void activate() {
            adjust(1);
        }

        @Override
        public void adjust(int by) {
            step.accept(by);
        }

        @Override
        public void tap(double part) {
            adjust(part >= LABEL && part < (1 + LABEL) / 2 ? -1 : 1);
        }
    }

    private static void label(ShellLayout layout, String text, int ink, Region box, double part) {
        int inset = 3 * layout.skin.gap;
        Bitmap bitmap = layout.skin.text(text, 1, (int) (box.width() * part) - inset, box.height());
        layout.stamp(bitmap, ink, box.x() + inset + bitmap.width() / 2.0, box.y() + box.height() / 2.0);
    }
}
