// The layered scene in PixiJS: one atlas, a shader for one texture, no multisampling and no filtering, and a sky that is not blended.
const stage = new PIXI.Container();
let renderer;
let advance;
window.rival = {
  ready: packAtlas().then(async ({ canvas, cells }) => {
    renderer = await PIXI.autoDetectRenderer({ ...scene.view, preference: "webgl", antialias: false });
    renderer.limits.maxBatchableTextures = 1;
    document.body.append(renderer.canvas);
    const source = new PIXI.CanvasSource({ resource: canvas, scaleMode: "nearest" });
    const textures = Object.fromEntries(Object.entries(cells)
      .map(([name, { x, y, w, h }]) => [name, new PIXI.Texture({ source, frame: new PIXI.Rectangle(x, y, w, h) })]));
    advance = arrange(cells, (name, y) => stage.addChild(
      new PIXI.Sprite({ texture: textures[name], y, blendMode: name === scene.planes[0].image ? "none" : "normal" })));
    rival.step();
  }),
  step() {
    advance();
    renderer.render(stage);
  },
};
