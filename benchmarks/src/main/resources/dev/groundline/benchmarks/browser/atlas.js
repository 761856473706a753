// What a texture packer would have made beforehand, and what both libraries are to draw from it. None of it is timed.

/** The camera keeps up with a walking fox. */
const PIXELS_A_FRAME = 2.4;

/** One canvas with every picture on it, trimmed of its clear margins, and each one's place there. */
async function packAtlas() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 2048, height: 2048 });
  const cells = {};
  let [x, y, rowHeight] = [0, 0, 0];
  for (const name of new Set([...scene.planes, ...scene.props].map(thing => thing.image))) {
    const picture = await createImageBitmap(await (await fetch(name)).blob());
    const { width, height } = picture;
    const reader = new OffscreenCanvas(width, height).getContext("2d");
    reader.drawImage(picture, 0, 0);
    const { data } = reader.getImageData(0, 0, width, height);
    let [left, top, right, bottom] = [width, height, 0, 0];
    for (let i = 0; i < width * height; i++) {
      if (data[4 * i + 3]) {
        [left, right] = [Math.min(left, i % width), Math.max(right, i % width + 1)];
        [top, bottom] = [Math.min(top, Math.floor(i / width)), Math.floor(i / width) + 1];
      }
    }
    const [w, h] = [right - left, bottom - top];
    if (x + w > canvas.width) {
      [x, y, rowHeight] = [0, y + rowHeight, 0];
    }
    canvas.getContext("2d").drawImage(picture, left, top, w, h, x, y, w, h);
    cells[name] = { x, y, w, h, left, top, width, height };
    [x, rowHeight] = [x + w, Math.max(rowHeight, h)];
  }
  return { canvas, cells };
}

/**
 * Makes a sprite for each prop and two for each plane, from back to front, so that nothing is sorted again. Returns
 * what places them for the next frame, and hides those that are out of view.
 */
function arrange(cells, addSprite) {
  const add = ({ image, at, parallax = 1 }, offset, span) =>
    ({ sprite: addSprite(image, at.y + cells[image].top), x: at.x + cells[image].left + offset, w: cells[image].w, parallax, span });
  const planes = front => scene.planes.filter(plane => plane.front === front)
    .flatMap(plane => [0, 1].map(copy => add(plane, copy * cells[plane.image].width, cells[plane.image].width)));
  const base = prop => prop.at.y + cells[prop.image].height;
  const things = [
    ...planes(false),
    ...scene.props.toSorted((a, b) => base(a) - base(b)).map(prop => add(prop, 0, Infinity)),
    ...planes(true),
  ];
  let camera = 0;
  return () => {
    camera += PIXELS_A_FRAME;
    for (const { sprite, x, w, parallax, span } of things) {
      const shown = x - Math.round(camera * parallax) % span;
      sprite.visible = shown + w > 0 && shown < scene.view.width;
      if (sprite.visible) {
        sprite.x = shown;
      }
    }
  };
}
