package dev.groundline.art;

import dev.groundline.scene.Region;

/**
 * One named picture on a page of a packed sheet.
 *
 * @param page the page's path from the sheet's list, or empty where the picture's {@code image} is the page
 * @param cell its corner on the page, with the size and offset that it has when upright
 * @param turns the quarter turns, clockwise, by which the packer rotated it
 * @param premultiplied whether the page's colours are already multiplied by their alpha
 */
record PackedSprite(String name, String page, FrameList.SheetCell cell, int turns, boolean premultiplied) {
    /** The sprite as it was before it was trimmed and rotated. */
    Frame restore(Frame sheet) throws ArtException {
        Region source = cell.source();
        int width = source.width();
        int height = source.height();
        Region packed = turns % 2 == 0 ? source : new Region(source.x(), source.y(), height, width);
        Sheet.requireInside("image", "The sprite \"" + name + "\"", packed, sheet);
        int[] from = Cropping.pixels(sheet, packed).pixels();
        int[] upright = new int[from.length];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                int pixel = from[
                        switch (turns) {
                            case 1 -> x * height + height - 1 - y;
                            case 2 -> (height - 1 - y) * width + width - 1 - x;
                            case 3 -> (width - 1 - x) * height + y;
                            default -> y * width + x;
                        }];
                upright[y * width + x] = premultiplied ? Bitmap.unpremultiply(pixel) : pixel;
            }
        }
        Frame whole = Frame.of(new Bitmap(width, height, upright));
        return Cropping.place(whole, new Region(0, 0, width, height), cell.canvas(), 0);
    }
}
